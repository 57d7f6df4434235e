//! Chooses which pieces of a tiling to give.

use std::ops::ControlFlow;

use fastrand::Rng;

use crate::budget::Meter;
use crate::error::Result;
use crate::model::{Placement, Puzzle, Tiling};
use crate::questions::count::is_unique;
use crate::questions::list::list;
use crate::random::shuffle;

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
        if is_unique(&puzzle.with_given(fewer.iter().copied())?, meter)? {
            given = fewer;
        }
    }
    Ok((puzzle.with_given(given)?, tiling))
}

/// Where cells may stay empty, one tiling can be part of another, and then no given pieces single it out.
fn filled_up(puzzle: &Puzzle, mut tiling: Tiling, meter: &Meter) -> Result<Tiling> {
    loop {
        let (settled, mut larger) = (puzzle.with_given(&tiling.placements)?, None);
        list(&settled, None, meter, &mut |found| {
            larger = (found != tiling).then_some(found);
            if larger.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        let Some(larger) = larger else { return Ok(tiling) };
        tiling = larger;
    }
}
