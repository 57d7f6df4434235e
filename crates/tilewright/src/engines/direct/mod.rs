//! Answers that need no cover: L-trominoes on rectangles, and two-cell pieces by matching.
//!
//! Neither aims at any rule. Each gives up if the tiling that it finds breaks one.

mod pairs;
mod stock;
#[cfg(test)]
mod tests;
mod trominoes;

use super::{Engine, Goal, Jobs, Outcome, Problem, Profile, Progress, Stage, job, packing};
use crate::budget::Meter;
use crate::error::Result;
use crate::model::{Piece, Rule, Tiling};
use crate::words::{Message, message};
use stock::Stock;

#[derive(Clone, Copy)]
pub(super) struct Direct {
    name: &'static str,
    describe: fn() -> Message,
    is_kind: fn(&Piece) -> bool,
    solve: fn(&Stock, &Meter) -> Result<Option<Outcome>>,
    /// Pieces, the given ones included, that cover as many cells as any can; and why that is so.
    pack: fn(&Stock, &Meter) -> Result<Option<Tiling>>,
    why_fullest: fn() -> Message,
}

pub(super) const TROMINOES: Direct = Direct {
    name: "construct",
    describe: || message!(job_construct),
    is_kind: trominoes::is_tromino,
    solve: trominoes::solve,
    pack: trominoes::pack,
    why_fullest: || message!(packing_by_construction),
};

pub(super) const PAIRS: Direct = Direct {
    name: "matching",
    describe: || message!(job_bipartite),
    is_kind: pairs::is_pair,
    solve: pairs::solve,
    pack: pairs::pack,
    why_fullest: || message!(packing_by_matching),
};

impl Engine for Direct {
    fn profile(&self) -> Profile {
        Profile::named(self.name, Stage::Opening)
    }

    fn meets(&self, rule: &dyn Rule) -> bool {
        rule.is_in_cover() && !rule.refines_placements()
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let (Self { describe, is_kind, solve, pack, why_fullest, .. }, meter) = (*self, problem.meter);
        Ok(Vec::from_iter(problem.puzzle().and_then(|puzzle| match goal {
            Goal::Find => {
                let stock = Stock::enough(puzzle, is_kind).filter(|_| puzzle.area_can_match())?;
                Some(job(describe(), move |_| solve(&stock, meter).map(Progress::of_try)))
            }
            Goal::Pack(best) if puzzle.rules.is_empty() => {
                let stock = Stock::alone(puzzle, is_kind)?;
                let settle = move |tiling| packing::settle(problem, puzzle, best, tiling, why_fullest());
                Some(job(describe(), move |_| {
                    pack(&stock, meter)?.map(settle).transpose().map(Progress::of_try)
                }))
            }
            _ => None,
        })))
    }
}
