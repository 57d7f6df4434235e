//! Exhaustive search: it meets every solution of a cover, so it suits listing, and counting when
//! there are few copies of each piece.

mod agenda;
mod fewest;
mod pool;
mod prune;
mod residual;
mod saved;
mod scan;
mod shard;
mod tasks;
mod tuning;
mod worker;

pub(crate) use agenda::Agenda;
use fewest::Fewest;
use pool::Pool;
pub(crate) use residual::{Branch, Residual};
pub(crate) use shard::Split;
use tasks::Purpose;
use tuning::{Job, Method, Tuner};
use worker::Worker;

use super::{Flow, Halt, Pulse, bits, seconds};
use crate::budget::{Meter, Reservation};
use crate::cover::Cover;
use crate::error::Result;
use crate::geometry::ScanOrder;

/// Ways to split the solutions of a cover into branches, the most promising first.
pub(crate) trait Splitter {
    /// There is at least one split, and each accounts for every solution exactly once.
    fn splits(&self, whole: &Residual, meter: &Meter) -> impl Iterator<Item = Vec<Branch>> + Send;
}

/// A search that is tuned to its cover.
pub(crate) struct Search<'a> {
    jobs: Vec<Job<'a>>,
    meter: &'a Meter,
    _memory: Reservation<'a>,
}

impl<'a> Search<'a> {
    /// `patience` limits the work spent on estimates for each split.
    pub(crate) fn tune(
        cover: &'a Cover,
        splitter: &impl Splitter,
        patience: f64,
        meter: &'a Meter,
    ) -> Result<Self> {
        let _memory = reserve(cover, meter)?;
        let tuner = Tuner::new(cover, patience, meter)?;
        let jobs = tuner.best_of(splitter.splits(tuner.whole(), meter))?;
        // A spent budget leaves out splits, and a choice that depends on the clock must not be used.
        meter.check().map(|()| Self { jobs, meter, _memory })
    }

    /// Estimated, in units of one or two nanoseconds.
    pub(crate) fn work(&self) -> f64 {
        tuning::total_work(&self.jobs)
    }

    pub(crate) fn describe(&self) -> String {
        let scans = self.jobs.iter().filter(|job| matches!(job.method, Method::Scan(..))).count();
        let (branches, seconds) = (self.jobs.len(), seconds(self.work()));
        format!(
            "branches: {branches} ({scans} by first empty cell, {} by fewest options), estimated at {seconds:.1e} s on one core",
            branches - scans
        )
    }

    /// Shows each branch's solutions, in an order that depends on the cover alone.
    pub(crate) fn list(&self, visit: &mut dyn FnMut(&Branch, &[u32]) -> Flow) -> Result<()> {
        self.list_within(u64::MAX, visit).map(drop)
    }

    /// The first solution in the order of the tasks.
    pub(crate) fn first(&self, pulse: Pulse) -> Result<Attempt> {
        let mut found = None;
        let outcome = self.list_alone(pulse, &mut |solution| {
            found = Some(solution.to_vec());
            Err(Halt::Enough)
        });
        Attempt::of(found, outcome)
    }

    /// Shows the branches' own solutions, and not their copies. It runs on this thread alone, so that
    /// where the work runs out depends on nothing but the cover.
    pub(crate) fn list_alone(&self, pulse: Pulse, visit: &mut dyn FnMut(&[u32]) -> Flow) -> Flow {
        let tasks = tasks::cut(&self.jobs, Purpose::Threads, self.meter).map_err(Halt::Failed)?;
        let _memory = self.meter.reserve(Worker::bytes(&self.jobs), "the search").map_err(Halt::Failed)?;
        let mut worker = Worker::new(&self.jobs, pulse);
        tasks.iter().try_for_each(|task| {
            worker.list(task, &mut |rest| visit(&[&self.jobs[task.job].branch.placed, rest].concat()))
        })
    }

    /// Returns whether every solution was shown.
    pub(crate) fn list_within(
        &self,
        allowance: u64,
        visit: &mut dyn FnMut(&Branch, &[u32]) -> Flow,
    ) -> Result<bool> {
        let tasks = tasks::cut(&self.jobs, Purpose::Threads, self.meter)?;
        Ok(Halt::settle(Pool::new(&self.jobs, &tasks, allowance, self.meter)?.list(visit))?.is_some())
    }
}

fn reserve<'a>(cover: &Cover, meter: &'a Meter) -> Result<Reservation<'a>> {
    meter.reserve(64 * cover.placements().len(), "the search")
}

/// How a search for one solution ended.
pub(crate) enum Attempt {
    Found(Vec<u32>),
    NoSolution,
    OutOfWork,
}

impl Attempt {
    fn of(found: Option<Vec<u32>>, outcome: Flow) -> Result<Self> {
        let unsolved = if Halt::settle(outcome)?.is_some() { Self::NoSolution } else { Self::OutOfWork };
        Ok(found.map_or(unsolved, Self::Found))
    }
}

/// Looks for one solution with no tuning, on one thread, for a limited amount of work.
pub(crate) fn attempt(cover: &Cover, order: ScanOrder, allowance: u64, meter: &Meter) -> Result<Attempt> {
    let residual = Residual::whole(cover);
    let _memory = meter.reserve(Fewest::bytes(&residual), "the search")?;
    let mut found = None;
    let mut keep = |solution: &[u32]| {
        found = Some(solution.to_vec());
        Err(Halt::Enough)
    };
    let outcome =
        Fewest::new(&residual, order).search(&[], Some(&mut keep), &mut Pulse::alone(meter, allowance));
    Attempt::of(found, outcome.map(drop))
}
