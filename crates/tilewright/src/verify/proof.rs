//! Checks a proof by weights, in exact integers. It shares no code with the finder.
//!
//! The weights prove that there is no tiling when no choice of pieces that the supplies allow, each
//! lying anywhere on the board, adds up to both the board's area and its weight. Every tiling is such
//! a choice, so a rule that is ignored here, such as fault-free, cannot make a false proof pass.

use std::collections::BTreeSet;

use super::totals::{Addend, Sum};
use crate::budget::Meter;
use crate::error::Result;
use crate::model::{Piece, Puzzle, Supply, Weights};
use crate::words::message;

/// Different weights that the placements of all pieces may have. No table could use more.
const MOST_VALUES: usize = 1 << 22;

/// What some weights show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    NoTiling,
    /// The pieces can add up to the board's area and weight.
    Nothing,
    /// The fixed allowance of work ran out.
    Unsettled,
}

pub(crate) fn judge_weights(puzzle: &Puzzle, weights: &Weights, meter: &Meter) -> Result<Finding> {
    let board = &puzzle.board;
    let _memory = meter.reserve(16 * board.cells().len(), || message!(memory_checking_the_proof))?;
    // `None` under a given piece.
    let mut weight_of = Vec::from_iter(puzzle.open_cells().into_iter().map(|open| open.then_some(0)));
    for &(cell, weight) in &weights.cells {
        if let Some(Some(slot)) = board.number(cell).map(|number| &mut weight_of[number]) {
            *slot = weight;
        }
    }
    let reduced = |value: i128| weights.modulus.map_or(value, |modulus| value.rem_euclid(modulus.into()));
    let mut addends = Vec::new();
    let mut claims = Vec::new();
    let mut room = MOST_VALUES;
    let mut include = |size: usize, supply: Supply, values: Option<BTreeSet<i128>>| -> Result<bool> {
        let Some(values) = values.filter(|values| values.len() <= room) else { return Ok(false) };
        room -= values.len();
        claims.push(meter.reserve(48 * values.len(), || message!(memory_checking_the_proof))?);
        let (least, most) = (supply.least.into(), supply.most.into());
        addends.push(Addend { size: size as i128, least, most, values: values.into_iter().collect() });
        Ok(true)
    };
    for (piece, supply) in puzzle.pieces.iter().zip(puzzle.open_supplies()) {
        if supply.most > 0
            && !include(piece.size(), supply, placed_weights(puzzle, piece, &weight_of, reduced, meter)?)?
        {
            return Ok(Finding::Unsettled);
        }
    }
    for are_optional in [false, true] {
        let cells =
            weight_of.iter().enumerate().filter(|&(number, _)| board.is_optional(number) == are_optional);
        let empty = cells.filter_map(|(_, weight)| weight.map(|weight| reduced(weight.into())));
        let supply =
            if are_optional { Supply { least: 0, most: empty.clone().count() as u32 } } else { puzzle.gaps };
        if supply.most > 0 && !include(1, supply, Some(empty.collect()))? {
            return Ok(Finding::Unsettled);
        }
    }
    let open = weight_of.iter().flatten();
    let (area, weight) = (open.clone().count() as i128, open.map(|&weight| i128::from(weight)).sum());
    Sum { addends, area, weight: reduced(weight), modulus: weights.modulus.map(i128::from) }.judge(meter)
}

/// The weights that a piece can have on the board. `None` if there are too many.
fn placed_weights(
    puzzle: &Puzzle,
    piece: &Piece,
    weight_of: &[Option<i64>],
    reduced: impl Fn(i128) -> i128,
    meter: &Meter,
) -> Result<Option<BTreeSet<i128>>> {
    let mut found = BTreeSet::new();
    for shape in &piece.orientations {
        // Neighbouring placements mostly repeat each other's weights.
        let mut recent = [None; 2];
        for origins in puzzle.cells().chunks(1 + (1 << 18) / shape.size()) {
            meter.check()?;
            for &origin in origins {
                let weight = shape.at(origin).try_fold(0, |sum: i128, cell| {
                    Some(sum + i128::from(weight_of[puzzle.board.number(cell)?]?))
                });
                if let Some(sum) = weight.filter(|_| !recent.contains(&weight)) {
                    recent = [weight, recent[0]];
                    found.insert(reduced(sum));
                }
            }
            if found.len() > MOST_VALUES {
                return Ok(None);
            }
        }
    }
    Ok(Some(found))
}
