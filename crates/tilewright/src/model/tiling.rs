//! Pieces lying on a board.

use std::sync::Arc;

use crate::lattice::{Cell, Grid};

/// One piece on the board.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    pub(crate) cells: Vec<Cell>,
    pub(crate) piece: Arc<str>,
}

impl Placement {
    pub(crate) fn new(piece: Arc<str>, mut cells: Vec<Cell>) -> Self {
        cells.sort_unstable();
        Self { cells, piece }
    }

    /// The name of the piece.
    pub fn piece(&self) -> &str {
        &self.piece
    }

    /// The cells that it covers, in ascending order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

/// A set of placed pieces, the given ones included.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tiling {
    pub(crate) grid: Grid,
    pub(crate) placements: Vec<Placement>,
}

impl Tiling {
    pub(crate) fn new(grid: Grid, mut placements: Vec<Placement>) -> Self {
        placements.sort_unstable();
        Self { grid, placements }
    }

    /// The pieces, in the order of their first cells.
    pub fn placements(&self) -> &[Placement] {
        &self.placements
    }
}
