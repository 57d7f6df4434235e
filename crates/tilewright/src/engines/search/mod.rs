//! Exhaustive search: it meets every solution of a cover, so it suits listing, and counting when
//! there are few copies of each piece.
//!
//! It is backtracking for exact cover, with two rules for where to branch: the first empty cell of a scan, as
//! in Fletcher's pentomino program (1965), and the item with the fewest options, as in Knuth's "Dancing Links"
//! (2000). Symmetry splits the search into subproblems, and random estimates of their trees (after Knuth,
//! "Estimating the efficiency of backtrack programs", 1975) choose a rule for each.

mod breaking;
mod engine;
mod fewest;
mod parallel;
mod prune;
mod residual;
mod saved;
mod scan;
mod shard;
mod task_list;
mod tasks;
mod tuning;
mod worker;

use breaking::SymmetryBreaker;
pub(super) use engine::{FewestOptions, Short, TunedSearch};
use fewest::Fewest;
use parallel::Workers;
use residual::{Branch, Residual};
use task_list::TaskList;
use tasks::Purpose;
use tuning::{Method, Subproblem, Tuner};
use worker::Worker;

use super::bits;
use crate::budget::{Flow, Halt, Meter, Reservation, WorkClock};
use crate::cover::Cover;
use crate::error::Result;
use crate::lattice::ScanOrder;
use crate::symmetry::Action;
use crate::words::{Message, message};

/// A search that is tuned to its cover.
pub(crate) struct Search<'a> {
    subproblems: Vec<Subproblem<'a>>,
    meter: &'a Meter,
    _memory: Reservation<'a>,
}

impl<'a> Search<'a> {
    /// `patience` limits the work spent on estimates for each split.
    pub(crate) fn tune(
        cover: &'a Cover,
        action: Option<&Action>,
        patience: f64,
        meter: &'a Meter,
    ) -> Result<Self> {
        let _memory = reserve(cover, meter)?;
        let tuner = Tuner::new(cover, patience, meter)?;
        let subproblems = tuner.best_of(SymmetryBreaker(action).splits(tuner.whole(), meter))?;
        // A spent budget leaves out splits, and a choice that depends on the clock must not be used.
        meter.check().map(|()| Self { subproblems, meter, _memory })
    }

    /// Estimated, in units of one or two nanoseconds.
    pub(crate) fn work(&self) -> f64 {
        tuning::total_work(&self.subproblems)
    }

    fn describe(&self) -> Message {
        let scans = self
            .subproblems
            .iter()
            .filter(|subproblem| matches!(subproblem.method, Method::Scan(..)))
            .count();
        message!(
            job_tuned_search,
            branches = self.subproblems.len(),
            scans,
            others = self.subproblems.len() - scans
        )
    }

    /// Shows the branches' own solutions, and not their copies. It runs on this thread alone, so that
    /// where the work runs out depends on nothing but the cover.
    pub(crate) fn list_alone(
        &self,
        clock: WorkClock,
        visit: &mut dyn FnMut(&Branch, &[u32]) -> Flow,
    ) -> Flow {
        let tasks = tasks::cut(&self.subproblems, Purpose::Threads, self.meter).map_err(Halt::Failed)?;
        let _memory = self
            .meter
            .reserve(Worker::bytes(&self.subproblems), || message!(memory_search))
            .map_err(Halt::Failed)?;
        let mut worker = Worker::new(&self.subproblems, clock);
        tasks.iter().try_for_each(|task| {
            let branch = &self.subproblems[task.subproblem].branch;
            worker.list(task, &mut |rest| visit(branch, &[&branch.placed, rest].concat()))
        })
    }

    /// Shows each branch's solutions, in an order that depends on the cover alone. Returns whether every solution was shown.
    pub(crate) fn list_within(
        &self,
        allowance: u64,
        visit: &mut dyn FnMut(&Branch, &[u32]) -> Flow,
    ) -> Result<bool> {
        let tasks = tasks::cut(&self.subproblems, Purpose::Threads, self.meter)?;
        Ok(Halt::settle(Workers::new(&self.subproblems, &tasks, allowance, self.meter)?.list(visit))?
            .is_some())
    }
}

fn reserve<'a>(cover: &Cover, meter: &'a Meter) -> Result<Reservation<'a>> {
    meter.reserve(64 * cover.placements().len(), || message!(memory_search))
}

/// Up to `wanted` solutions, with no tuning and on one thread.
fn first_solutions(
    cover: &Cover,
    order: ScanOrder,
    wanted: usize,
    meter: &Meter,
    clock: &mut WorkClock,
) -> Flow<Vec<Vec<u32>>> {
    let residual = Residual::whole(cover);
    let _memory =
        meter.reserve(Fewest::bytes(&residual), || message!(memory_search)).map_err(Halt::Failed)?;
    let mut found = Vec::new();
    let mut keep = |solution: &[u32]| {
        found.push(solution.to_vec());
        if found.len() < wanted { Ok(()) } else { Err(Halt::Enough) }
    };
    let outcome = Fewest::new(&residual, order).search(&[], Some(&mut keep), clock);
    if found.len() == wanted { Ok(found) } else { outcome.map(|_| found) }
}
