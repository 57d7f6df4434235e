//! What pieces and cells are worth. Values rule out no tiling, but a symmetry keeps them.

use super::{Puzzle, Tiling, by_name};
use crate::error::{Error, Result};
use crate::limits;
use crate::words::message;

pub(super) fn checked(value: i64) -> Result<i64> {
    match value.unsigned_abs() <= limits::VALUE {
        true => Ok(value),
        false => Err(Error::input(message!(value_too_large, value, limit = limits::VALUE))),
    }
}

impl Puzzle {
    /// Of the cell with this number, if a piece covers it.
    pub(crate) fn cell_value(&self, number: usize) -> i64 {
        self.values.get(&self.cells()[number]).copied().unwrap_or(0)
    }

    pub(crate) fn has_values(&self) -> bool {
        !self.values.is_empty() || self.pieces.iter().any(|piece| piece.value != 0)
    }

    /// The values of a tiling's pieces and of the cells that they cover, added up.
    pub fn value_of(&self, tiling: &Tiling) -> i64 {
        let numbers = by_name(&self.pieces);
        let pieces = tiling.placements.iter().filter_map(|placed| numbers.get(placed.piece()));
        let cells = tiling.placements.iter().flat_map(|placed| &placed.cells);
        let of_cells: i64 = cells.filter_map(|&cell| Some(self.cell_value(self.board.number(cell)?))).sum();
        pieces.map(|&piece| self.pieces[piece].value).sum::<i64>() + of_cells
    }
}
