//! How a tiling comes apart.

use serde::{Deserialize, Serialize};

use super::{Placement, Tiling};
use crate::lattice::{Cell, Grid};
use crate::words::{Message, message};

/// Some pieces slide together in a straight line.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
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

    /// As [`Plan::levels`].
    pub(crate) fn levels(moves: &[Self]) -> Vec<usize> {
        let count = moves.iter().flat_map(|made| &made.pieces).max().map_or(0, |last| last + 1);
        let (mut parts, mut spent, mut levels) = (vec![0; count], vec![0], Vec::new());
        for made in moves {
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
}

/// A tiling, and the moves that take it apart.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plan {
    pub(crate) tiling: Tiling,
    pub(crate) moves: Vec<Move>,
}

impl Plan {
    /// The moves name pieces by their places in `placements`, which may be in any order.
    pub(crate) fn new(grid: Grid, placements: Vec<Placement>, mut moves: Vec<Move>) -> Self {
        let mut numbered = Vec::from_iter(placements.into_iter().zip(0..));
        numbered.sort_unstable();
        let mut places = vec![0; numbered.len()];
        numbered.iter().enumerate().for_each(|(place, &(_, stated))| places[stated] = place);
        for made in &mut moves {
            made.pieces.iter_mut().for_each(|piece| *piece = places[*piece]);
            made.pieces.sort_unstable();
        }
        Self {
            tiling: Tiling { grid, placements: numbered.into_iter().map(|(placed, _)| placed).collect() },
            moves,
        }
    }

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
        Move::levels(&self.moves)
    }

    /// As in `level 9 (9.5.1)`.
    pub fn level_message(&self) -> Message {
        let levels = Vec::from_iter(self.levels().iter().map(usize::to_string));
        message!(plan_level, level = self.level(), splits = levels.len(), levels = levels.join("."))
    }
}
