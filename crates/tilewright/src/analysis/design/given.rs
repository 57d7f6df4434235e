//! Chooses which pieces of a tiling to give.

use std::ops::ControlFlow;

use fastrand::Rng;

use crate::budget::Meter;
use crate::cover::BoardCover;
use crate::error::{Error, Result};
use crate::plan;
use crate::puzzle::{Placement, Puzzle, Tiling};
use crate::random::shuffle;

/// The puzzle with these pieces given, and no others.
pub(super) fn with_given<'a>(
    puzzle: &Puzzle,
    given: impl IntoIterator<Item = &'a Placement>,
) -> Result<Puzzle> {
    let mut puzzle = puzzle.clone();
    let cells = given.into_iter().map(|placement| placement.cells.clone()).collect();
    puzzle.set_given(cells).map_err(|(_, error)| Error::internal(error))?;
    Ok(puzzle)
}

pub(super) fn is_given(puzzle: &Puzzle, placement: &Placement) -> bool {
    puzzle.given().iter().any(|given| given.cells == placement.cells)
}

/// Gives every piece, then takes each away if one tiling is still left. Fewer given pieces can only
/// allow more tilings, so a piece that was needed stays needed.
pub(super) fn fewest(
    puzzle: &Puzzle,
    tiling: Tiling,
    random: &mut Rng,
    meter: &Meter,
) -> Result<(Puzzle, Tiling)> {
    let tiling = filled_up(puzzle, tiling, meter)?;
    let mut given: Vec<&Placement> = tiling.placements.iter().collect();
    let mut turns: Vec<&Placement> = given.iter().copied().filter(|own| !is_given(puzzle, own)).collect();
    shuffle(&mut turns, random);
    for dropped in turns {
        let fewer: Vec<&Placement> = given.iter().copied().filter(|&other| other != dropped).collect();
        if *plan::count(&with_given(puzzle, fewer.iter().copied())?, None, meter)?.tilings() == 1 {
            given = fewer;
        }
    }
    Ok((with_given(puzzle, given)?, tiling))
}

/// Where cells may stay empty, one tiling can be part of another, and then no given pieces single it out.
fn filled_up(puzzle: &Puzzle, mut tiling: Tiling, meter: &Meter) -> Result<Tiling> {
    loop {
        let (settled, mut larger) = (with_given(puzzle, &tiling.placements)?, None);
        plan::list(&BoardCover::new(&settled, meter)?, None, meter, &mut |found| {
            larger = (found != tiling).then_some(found);
            if larger.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        let Some(larger) = larger else { return Ok(tiling) };
        tiling = larger;
    }
}
