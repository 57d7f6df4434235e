//! How a tiling comes apart.

use super::Tiling;
use crate::lattice::{Cell, add};

/// Some pieces slide together in a straight line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) pieces: Vec<usize>,
    pub(crate) by: Cell,
    pub(crate) frees: bool,
}

impl Move {
    /// Places in the [placements](Tiling::placements) of the plan's tiling, in ascending order.
    pub fn pieces(&self) -> &[usize] {
        &self.pieces
    }

    /// What is added to each of their cells.
    pub fn by(&self) -> Cell {
        self.by
    }

    /// Whether they could slide on for ever. They are then a part of their own, and no longer in the way of the rest.
    pub fn frees(&self) -> bool {
        self.frees
    }
}

/// A tiling, and the moves that take it apart.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plan {
    pub(crate) tiling: Tiling,
    pub(crate) moves: Vec<Move>,
}

impl Plan {
    /// The pieces before the first move.
    pub fn tiling(&self) -> &Tiling {
        &self.tiling
    }

    /// Each is a move within one part, and takes no notice of the other parts.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many moves free the first piece or group, that last move included.
    pub fn level(&self) -> usize {
        self.levels().first().copied().unwrap_or(0)
    }

    /// For each move that frees, how many moves its part took to split.
    pub fn levels(&self) -> Vec<usize> {
        let (mut parts, mut spent) = (vec![0; self.tiling.placements.len()], vec![0]);
        let mut levels = Vec::new();
        for made in &self.moves {
            let part = parts[made.pieces[0]];
            spent[part] += 1;
            if made.frees {
                levels.push(std::mem::take(&mut spent[part]));
                made.pieces.iter().for_each(|&piece| parts[piece] = spent.len());
                spent.push(0);
            }
        }
        levels
    }

    /// How far each piece has slid after this many moves.
    pub fn offsets_after(&self, moves: usize) -> Vec<Cell> {
        let mut offsets = vec![[0; 3]; self.tiling.placements.len()];
        for made in self.moves.iter().take(moves) {
            made.pieces.iter().for_each(|&piece| offsets[piece] = add(offsets[piece], made.by));
        }
        offsets
    }

    /// The sets of pieces that are still together after this many moves, in the order in which they were freed.
    pub fn parts_after(&self, moves: usize) -> Vec<Vec<usize>> {
        let mut parts = vec![Vec::from_iter(0..self.tiling.placements.len())];
        for made in self.moves.iter().take(moves).filter(|made| made.frees) {
            parts.iter_mut().for_each(|part| part.retain(|piece| !made.pieces.contains(piece)));
            parts.push(made.pieces.clone());
        }
        parts
    }
}
