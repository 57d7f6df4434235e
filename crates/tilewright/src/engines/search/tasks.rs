//! Cuts the subproblems into a fixed list of tasks, the same whatever the number of threads.

use std::collections::VecDeque;

use super::fewest::Fewest;
use super::tuning::{Method, Subproblem, total_work};
use crate::budget::Meter;
use crate::error::Result;
use crate::random::shuffle;

/// Tasks should be long beside the cost of starting one, and many enough to share out and to
/// measure progress by.
const WORK_PER_TASK: f64 = 500_000.0;
const MOST_TASKS: f64 = 4096.0;
/// A task that is under way is lost in a crash, so saved work has more tasks where they would be longer than this.
const WORK_PER_SAVED_TASK: f64 = 1e9;
const MOST_SAVED_TASKS: f64 = 65_536.0;
const TASKS_PER_SHARD: f64 = 6.0;

/// What the tasks are for.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Threads,
    Saving,
    /// So many of them. The tasks of a subproblem are then all of one depth, and so of about one size.
    Shards(u32),
}

/// The solutions of one subproblem that begin with some placements.
#[derive(Clone)]
pub(super) struct Task {
    pub(super) subproblem: usize,
    pub(super) prefix: Vec<u32>,
    /// Its expected part of the whole search.
    pub(super) share: f64,
}

/// A subproblem's tasks come in shuffled order, so that those done are a fair sample of those to come.
pub(super) fn cut(subproblems: &[Subproblem], purpose: Purpose, meter: &Meter) -> Result<Vec<Task>> {
    let total = total_work(subproblems);
    let mut random = fastrand::Rng::with_seed(0);
    let for_threads = (total / WORK_PER_TASK).min(MOST_TASKS);
    let for_saving = (total / WORK_PER_SAVED_TASK).min(MOST_SAVED_TASKS);
    let (all_wanted, is_level) = match purpose {
        Purpose::Threads => (for_threads, false),
        Purpose::Saving => (for_threads.max(for_saving), false),
        Purpose::Shards(count) => (for_saving.max(TASKS_PER_SHARD * f64::from(count)).max(64.0), true),
    };
    let mut tasks = Vec::new();
    for (index, subproblem) in subproblems.iter().enumerate() {
        let wanted = (all_wanted * subproblem.work / total) as usize;
        let mut prefixes = if wanted <= 1 {
            vec![Vec::new()]
        } else {
            deepen(wanted, is_level, meter, options(subproblem))?
        };
        shuffle(&mut prefixes, &mut random);
        let share = subproblem.work / total / prefixes.len() as f64;
        tasks.extend(prefixes.into_iter().map(|prefix| Task { subproblem: index, prefix, share }));
    }
    Ok(tasks)
}

/// Gives the placements that can follow a prefix, or `None` when it fills the board.
pub(super) type Options<'a> = Box<dyn FnMut(&[u32]) -> Option<Vec<u32>> + 'a>;

pub(super) fn options<'a>(subproblem: &'a Subproblem) -> Options<'a> {
    match &subproblem.method {
        Method::Scan(moves, _) => Box::new(|prefix| moves.options(prefix)),
        Method::Fewest(order) => {
            let mut fewest = Fewest::new(&subproblem.residual, *order);
            Box::new(move |prefix| fewest.options(prefix))
        }
    }
}

/// Extends the shortest prefixes until there are enough, and with `is_level` a good way further to end a level.
fn deepen(wanted: usize, is_level: bool, meter: &Meter, mut options: Options) -> Result<Vec<Vec<u32>>> {
    let mut open = VecDeque::from([Vec::new()]);
    let mut complete = Vec::new();
    // Forced moves add no prefixes, and there may be a whole board of them.
    for _ in 0..4 * wanted {
        meter.check()?;
        let Some(prefix) = open.pop_front() else { break };
        match options(&prefix) {
            Some(options) => open.extend(options.into_iter().map(|option| [&prefix[..], &[option]].concat())),
            None => complete.push(prefix),
        }
        let has_one_depth = open.front().map(Vec::len) == open.back().map(Vec::len);
        if open.len() + complete.len() >= if is_level && !has_one_depth { 32 * wanted } else { wanted } {
            break;
        }
    }
    complete.extend(open);
    Ok(complete)
}
