//! Answers that need no cover: L-trominoes on rectangles, and two-cell pieces by matching.

mod pairs;
mod stock;
#[cfg(test)]
mod tests;
mod trominoes;

use super::Solution;
use crate::budget::Meter;
use crate::error::Result;
use crate::puzzle::{Puzzle, Tiling};
use stock::Stock;

/// `None` where neither method settles the puzzle. The caller verifies a tiling.
pub(crate) fn solve_directly(puzzle: &Puzzle, meter: &Meter) -> Result<Option<Solution>> {
    if is_unwanted(meter) {
        return Ok(None);
    }
    if let Some(stock) = Stock::enough(puzzle, trominoes::is_tromino)
        && let Some(solution) = trominoes::solve(&stock, meter)?
    {
        return Ok(Some(solution));
    }
    Stock::enough(puzzle, pairs::is_pair).map_or(Ok(None), |stock| pairs::solve(&stock, meter))
}

/// Pieces, the given ones included, that cover as many cells as any can. So their area is also the bound.
/// Supplies are only upper limits, and any cell may stay empty.
pub(crate) fn pack_directly(puzzle: &Puzzle, meter: &Meter) -> Result<Option<Tiling>> {
    if is_unwanted(meter) || puzzle.fault_free {
        return Ok(None);
    }
    if let Some(stock) = Stock::alone(puzzle, trominoes::is_tromino) {
        return trominoes::pack(&stock, meter);
    }
    Stock::alone(puzzle, pairs::is_pair).map_or(Ok(None), |stock| pairs::pack(&stock, meter))
}

/// Whether the user asked for one of the general engines.
fn is_unwanted(meter: &Meter) -> bool {
    matches!(meter.preferred_engine(), Some("search" | "walls" | "sat"))
}
