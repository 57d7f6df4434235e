//! Checks a proof by weights, in exact integers. It uses the model alone.
//!
//! The weights prove that there is no tiling when no choice of pieces that the supplies allow, each
//! lying anywhere on the board, adds up to both the board's area and its weight. Every tiling is such
//! a choice. All of a rule is ignored here but the placements that it forbids or adds, since the rest only takes
//! tilings away.

use std::collections::BTreeSet;

use super::proof::Finding;
use super::totals::{Addend, PURPOSE, Sum};
use crate::budget::{Meter, Reservation};
use crate::error::Result;
use crate::lattice::Shape;
use crate::model::{Placer, Puzzle, Supply, Weights};

/// Different weights that the placements of all pieces may have. No table could use more.
const MOST_VALUES: usize = 1 << 22;

pub(super) fn judge(puzzle: &Puzzle, weights: &Weights, meter: &Meter) -> Result<Finding> {
    let board = &puzzle.board;
    let _memory = meter.reserve(9 * board.cells().len(), PURPOSE)?;
    let (placer, mut weight_of) = (Placer::new(puzzle), vec![0; board.cells().len()]);
    for &(cell, weight) in &weights.cells {
        if let Some(number) = placer.open_number(cell) {
            weight_of[number as usize] = weight;
        }
    }
    let reduced = |value: i128| weights.modulus.map_or(value, |modulus| value.rem_euclid(modulus.into()));
    let (mut addends, mut held, mut memory) = (Vec::new(), 0, Reservation::empty(meter));
    let mut include = |size: usize, supply: Supply, values: BTreeSet<i128>| -> Result<bool> {
        held += values.len();
        if held > MOST_VALUES {
            return Ok(false);
        }
        memory.grow_to(48 * held, PURPOSE)?;
        let (least, most) = (supply.least.into(), supply.most.into());
        addends.push(Addend { size: size as i128, least, most, values: values.into_iter().collect() });
        Ok(true)
    };
    for (number, (piece, supply)) in puzzle.pieces.iter().zip(puzzle.open_supplies()).enumerate() {
        let values = || placed_weights(&placer, number, &piece.orientations, &weight_of, reduced, meter);
        if supply.most > 0 && !include(piece.size(), supply, values()?)? {
            return Ok(Finding::Unsettled);
        }
    }
    let open = (0..weight_of.len()).filter(|&number| placer.open[number]);
    for are_optional in [false, true] {
        let empty = open.clone().filter(|&number| board.is_optional(number) == are_optional);
        let supply =
            if are_optional { Supply { least: 0, most: empty.clone().count() as u32 } } else { puzzle.gaps };
        let values = empty.map(|number| reduced(weight_of[number].into()));
        if supply.most > 0 && !include(1, supply, values.collect())? {
            return Ok(Finding::Unsettled);
        }
    }
    let (area, weight) = (open.count() as i128, weight_of.iter().map(|&weight| i128::from(weight)).sum());
    Sum { addends, area, weight: reduced(weight), modulus: weights.modulus.map(i128::from) }.judge(meter)
}

/// The weights that a piece can have on the board, or else more than [`MOST_VALUES`] of them.
fn placed_weights(
    placer: &Placer,
    piece: usize,
    orientations: &[Shape],
    weight_of: &[i64],
    reduced: impl Fn(i128) -> i128,
    meter: &Meter,
) -> Result<BTreeSet<i128>> {
    // Neighbouring placements mostly repeat each other's weights.
    let (mut found, mut recent) = (BTreeSet::new(), [None; 2]);
    for shape in orientations {
        let weigh = |cells: &[u32]| {
            let weight = cells.iter().map(|&cell| i128::from(weight_of[cell as usize])).sum();
            if !recent.contains(&Some(weight)) && found.len() <= MOST_VALUES {
                recent = [Some(weight), recent[0]];
                found.insert(reduced(weight));
            }
            Ok(())
        };
        placer.each(piece, shape, |_| meter.check(), weigh)?;
    }
    Ok(found)
}
