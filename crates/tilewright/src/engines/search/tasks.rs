//! Cuts the jobs into a fixed list of tasks, the same whatever the number of threads.

use std::collections::VecDeque;

use super::fewest::Fewest;
use super::tuning::{Job, Method, total_work};
use crate::budget::Meter;
use crate::error::Result;
use crate::random::shuffle;

/// Tasks should be long beside the cost of starting one, and many enough to share out and to
/// measure progress by.
const WORK_PER_TASK: f64 = 500_000.0;
const MOST_TASKS: f64 = 4096.0;

/// The solutions of one job that begin with some placements.
pub(super) struct Task {
    pub(super) job: usize,
    pub(super) prefix: Vec<u32>,
    /// Its expected part of the whole search.
    pub(super) share: f64,
}

/// A job's tasks come in shuffled order, so that those done are a fair sample of those to come.
pub(super) fn cut(jobs: &[Job], meter: &Meter) -> Result<Vec<Task>> {
    let total = total_work(jobs);
    let mut random = fastrand::Rng::with_seed(0);
    let mut tasks = Vec::new();
    for (index, job) in jobs.iter().enumerate() {
        let wanted = (job.work / WORK_PER_TASK).min(MOST_TASKS * job.work / total) as usize;
        let mut prefixes = match &job.method {
            _ if wanted <= 1 => vec![Vec::new()],
            Method::Scan(moves, _) => deepen(wanted, meter, |prefix| moves.options(prefix))?,
            Method::Fewest(order) => {
                let mut fewest = Fewest::new(&job.residual, *order);
                deepen(wanted, meter, |prefix| fewest.options(prefix))?
            }
        };
        shuffle(&mut prefixes, &mut random);
        let share = job.work / total / prefixes.len() as f64;
        tasks.extend(prefixes.into_iter().map(|prefix| Task { job: index, prefix, share }));
    }
    Ok(tasks)
}

/// Extends the shortest prefixes until there are enough.
fn deepen(
    wanted: usize,
    meter: &Meter,
    mut options: impl FnMut(&[u32]) -> Option<Vec<u32>>,
) -> Result<Vec<Vec<u32>>> {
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
        if open.len() + complete.len() >= wanted {
            break;
        }
    }
    complete.extend(open);
    Ok(complete)
}
