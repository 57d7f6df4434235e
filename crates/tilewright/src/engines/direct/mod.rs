//! Answers that need no cover: L-trominoes on rectangles, and two-cell pieces by matching.
//!
//! Neither aims at any rule. Each gives up if the tiling that it finds breaks one.

mod pairs;
mod stock;
#[cfg(test)]
mod tests;
mod trominoes;

use super::{Engine, Goal, Jobs, Outcome, Problem, Progress, Stage, job};
use crate::budget::Meter;
use crate::error::Result;
use crate::model::{Piece, Puzzle, Rule, Tiling};
use crate::words::{Message, message};
use stock::Stock;

pub(super) struct Direct {
    name: &'static str,
    describe: fn() -> Message,
    is_kind: fn(&Piece) -> bool,
    solve: fn(&Stock, &Meter) -> Result<Option<Outcome>>,
}

pub(super) const TROMINOES: Direct = Direct {
    name: "construct",
    describe: || message!(job_construct),
    is_kind: trominoes::is_tromino,
    solve: trominoes::solve,
};

pub(super) const PAIRS: Direct = Direct {
    name: "matching",
    describe: || message!(job_bipartite),
    is_kind: pairs::is_pair,
    solve: pairs::solve,
};

impl Engine for Direct {
    fn name(&self) -> Option<&'static str> {
        Some(self.name)
    }

    fn stage(&self) -> Stage {
        Stage::Opening
    }

    fn meets(&self, rule: &dyn Rule) -> bool {
        rule.is_in_cover()
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let puzzle = problem.puzzle().filter(|_| matches!(goal, Goal::Find));
        let stock = puzzle.and_then(|puzzle| Stock::enough(puzzle, self.is_kind));
        let Some(stock) = stock.filter(|stock| stock.puzzle.area_can_match()) else { return Ok(Vec::new()) };
        let solve = self.solve;
        Ok(vec![job((self.describe)(), move |_| solve(&stock, problem.meter).map(Progress::of_try))])
    }
}

/// Pieces, the given ones included, that cover as many cells as any can. So their area is also the bound.
/// Supplies are only upper limits, and any cell may stay empty.
pub(crate) fn pack_directly(puzzle: &Puzzle, meter: &Meter) -> Result<Option<Tiling>> {
    if matches!(meter.preferred_engine(), Some("search" | "walls" | "sat")) || !puzzle.rules.is_empty() {
        return Ok(None);
    }
    if let Some(stock) = Stock::alone(puzzle, trominoes::is_tromino) {
        return trominoes::pack(&stock, meter);
    }
    Stock::alone(puzzle, pairs::is_pair).map_or(Ok(None), |stock| pairs::pack(&stock, meter))
}
