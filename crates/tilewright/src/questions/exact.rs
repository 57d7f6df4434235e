//! `solve`, `count` and `list` for an exact-cover problem.

use std::ops::ControlFlow;

use crate::budget::journal::Journal;
use crate::budget::{Budget, Halt, Meter};
use crate::cover::{ExactCover, OptionCover};
use crate::engines::{Found, Goal, Outcome, Problem};
use crate::error::{Error, Result};
use crate::number::Number;
use crate::plan::{Planner, WHOLE};
use crate::words::message;

impl ExactCover {
    /// The options of one solution, ascending and the same every time; `None` if there is no solution.
    pub fn solve(&self, budget: &Budget) -> Result<Option<Vec<usize>>> {
        let meter = Meter::start(budget);
        let Some(built) = self.cover_unless_short(&meter)? else { return Ok(None) };
        let problem = Problem::of_cover(&built.cover, &meter);
        let Outcome::Solution(solution) = Planner::new(&problem).answer(Goal::Find)? else { return Ok(None) };
        let chosen = built.chosen(&solution);
        match self.broken_item(&chosen) {
            Some(item) => {
                Err(Error::internal(format!("the solution found is wrong in the item {}", item.name)))
            }
            None => Ok(Some(chosen)),
        }
    }

    /// Counts the solutions. Options that hold the same items are told apart.
    pub fn count(&self, budget: &Budget) -> Result<Number> {
        let meter = Meter::start(budget);
        Journal::keep(
            || self.subject(),
            None,
            &meter,
            |journal| {
                let Some(built) = self.cover_unless_short(&meter)? else { return Ok(Number::default()) };
                Planner::new(&Problem::of_cover(&built.cover, &meter))
                    .saving(journal)
                    .count(WHOLE)
                    .map(Number::new)
            },
        )
    }

    /// Shows `visit` the options of every solution, ascending, until it breaks off.
    ///
    /// It runs on the calling thread. The order is as steady as that of [`Puzzle::list`](crate::Puzzle::list).
    pub fn list(&self, budget: &Budget, mut visit: impl FnMut(Vec<usize>) -> ControlFlow<()>) -> Result<()> {
        let meter = Meter::start(budget);
        let Some(built) = self.cover_unless_short(&meter)? else { return Ok(()) };
        let problem = Problem::of_cover(&built.cover, &meter);
        let Outcome::Solution(first) = Planner::new(&problem).answer(Goal::Find)? else { return Ok(()) };
        let first = built.chosen(&first);
        if visit(first.clone()).is_break() {
            return Ok(());
        }
        let show = &mut |found: Found| {
            let Found::Placements(solution) = found else { unreachable!("there is no board") };
            match built.chosen(&solution) {
                chosen if chosen == first => Ok(()),
                chosen => visit(chosen).continue_value().ok_or(Halt::Enough),
            }
        };
        Planner::new(&problem).show(Goal::List, show).map(drop)
    }

    /// `None` if too few options hold some item.
    pub(super) fn cover_unless_short<'a>(&self, meter: &'a Meter) -> Result<Option<OptionCover<'a>>> {
        let mut holders = self.items.iter().zip(self.tally(self.usable_options()));
        if let Some((item, _)) = holders.find(|(item, count)| *count < item.bounds.least as usize) {
            meter.note(|| message!(item_is_short, item = &item.name));
            return Ok(None);
        }
        OptionCover::new(self, meter).map(Some)
    }
}
