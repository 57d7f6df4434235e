//! One thread's state: the searcher for the subproblem that it last worked on.

use super::fewest::{Fewest, Visitor};
use super::scan::{self, Scan};
use super::tasks::Task;
use super::tuning::{Method, Subproblem};
use crate::budget::{Flow, WorkClock};

enum Searcher<'a> {
    Scan(Box<dyn Scan + 'a>),
    Fewest(Box<Fewest<'a>>),
}

pub(super) struct Worker<'a> {
    subproblems: &'a [Subproblem<'a>],
    current: Option<(usize, Searcher<'a>)>,
    clock: WorkClock<'a>,
}

impl<'a> Worker<'a> {
    pub(super) fn new(subproblems: &'a [Subproblem<'a>], clock: WorkClock<'a>) -> Self {
        Self { subproblems, current: None, clock }
    }

    /// About how much memory a worker takes.
    pub(super) fn bytes(subproblems: &[Subproblem]) -> usize {
        let bytes = |subproblem: &Subproblem| match subproblem.method {
            Method::Scan(_, format) => format.bytes(),
            Method::Fewest(_) => Fewest::bytes(&subproblem.residual),
        };
        subproblems.iter().map(bytes).max().unwrap_or(0)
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
        self.current.take_if(|(subproblem, _)| *subproblem != task.subproblem);
        let subproblem = &self.subproblems[task.subproblem];
        let (_, searcher) = self.current.get_or_insert_with(|| match &subproblem.method {
            Method::Scan(moves, format) => (task.subproblem, Searcher::Scan(scan::prepare(moves, *format))),
            Method::Fewest(order) => {
                (task.subproblem, Searcher::Fewest(Box::new(Fewest::new(&subproblem.residual, *order))))
            }
        });
        (searcher, &mut self.clock)
    }
}
