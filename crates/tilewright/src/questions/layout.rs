//! A tiling as a number on each cell of the board, which is quick to move and to compare.

use crate::lattice::{Bounds, Cell, Motion};
use crate::model::{Board, Tiling};

const UNCOVERED: u32 = u32::MAX;

/// Pieces are numbered in the order of their first cells, so equal tilings have equal layouts.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Layout {
    owners: Vec<u32>,
    pieces: usize,
}

impl Layout {
    /// The pieces must lie on the board without overlapping.
    pub(super) fn new(board: &Board, tiling: &Tiling) -> Self {
        let mut owners = vec![UNCOVERED; board.cells().len()];
        for (piece, placed) in (0..).zip(&tiling.placements) {
            placed.cells.iter().filter_map(|&cell| board.number(cell)).for_each(|cell| owners[cell] = piece);
        }
        Self { owners, pieces: tiling.placements.len() }
    }

    /// The piece on a numbered cell.
    pub(super) fn owner(&self, cell: usize) -> Option<usize> {
        Some(self.owners[cell]).filter(|&owner| owner != UNCOVERED).map(|owner| owner as usize)
    }

    /// The cells of each piece.
    pub(super) fn pieces(&self, board: &Board) -> Vec<Vec<Cell>> {
        let mut pieces = vec![Vec::new(); self.pieces];
        for (number, &cell) in board.cells().iter().enumerate() {
            if let Some(owner) = self.owner(number) {
                pieces[owner].push(cell);
            }
        }
        pieces
    }

    /// Moves what lies in `part`, which must hold whole pieces and cells that the motion permutes.
    pub(super) fn moved(&self, board: &Board, part: Bounds, motion: Motion) -> Self {
        let mut owners = self.owners.clone();
        for (&cell, &owner) in
            board.cells().iter().zip(&self.owners).filter(|(cell, _)| part.contains(**cell))
        {
            owners[board.number(motion.apply(cell)).expect("the motion keeps the cells")] = owner;
        }
        let (mut renumbered, mut next) = (vec![UNCOVERED; self.pieces], 0);
        for owner in owners.iter_mut().filter(|owner| **owner != UNCOVERED) {
            let number = &mut renumbered[*owner as usize];
            if *number == UNCOVERED {
                (*number, next) = (next, next + 1);
            }
            *owner = *number;
        }
        Self { owners, pieces: self.pieces }
    }
}
