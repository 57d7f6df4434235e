//! One thread's state: the searcher for the job that it last worked on.

use super::fewest::{Fewest, Visitor};
use super::scan::{self, Scan};
use super::tasks::Task;
use super::tuning::{Job, Method};
use crate::budget::{Flow, WorkClock};

enum Searcher<'a> {
    Scan(Box<dyn Scan + 'a>),
    Fewest(Box<Fewest<'a>>),
}

pub(super) struct Worker<'a> {
    jobs: &'a [Job<'a>],
    current: Option<(usize, Searcher<'a>)>,
    clock: WorkClock<'a>,
}

impl<'a> Worker<'a> {
    pub(super) fn new(jobs: &'a [Job<'a>], clock: WorkClock<'a>) -> Self {
        Self { jobs, current: None, clock }
    }

    /// About how much memory a worker takes.
    pub(super) fn bytes(jobs: &[Job]) -> usize {
        let bytes = |job: &Job| match job.method {
            Method::Scan(_, format) => format.bytes(),
            Method::Fewest(_) => Fewest::bytes(&job.residual),
        };
        jobs.iter().map(bytes).max().unwrap_or(0)
    }

    pub(super) fn count(&mut self, task: &Task) -> Flow<u64> {
        match self.ready_for(task) {
            (Searcher::Scan(scan), clock) => scan.count(&task.prefix, clock),
            (Searcher::Fewest(fewest), clock) => fewest.search(&task.prefix, None, clock),
        }
    }

    /// Shows each solution, without the placements that its branch has made.
    pub(super) fn list(&mut self, task: &Task, visit: Visitor) -> Flow {
        match self.ready_for(task) {
            (Searcher::Scan(scan), clock) => scan.list(&task.prefix, visit, clock),
            (Searcher::Fewest(fewest), clock) => fewest.search(&task.prefix, Some(visit), clock).map(drop),
        }
    }

    fn ready_for(&mut self, task: &Task) -> (&mut Searcher<'a>, &mut WorkClock<'a>) {
        self.current.take_if(|(job, _)| *job != task.job);
        let job = &self.jobs[task.job];
        let (_, searcher) = self.current.get_or_insert_with(|| match &job.method {
            Method::Scan(moves, format) => (task.job, Searcher::Scan(scan::prepare(moves, *format))),
            Method::Fewest(order) => {
                (task.job, Searcher::Fewest(Box::new(Fewest::new(&job.residual, *order))))
            }
        });
        (searcher, &mut self.clock)
    }
}
