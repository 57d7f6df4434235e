//! The cells to be covered.

use crate::error::{Error, Result};
use crate::lattice::{Bounds, Cell, Grid, subtract};
use crate::words::message;

const NO_CELL: u32 = u32::MAX;

/// Cells numbered in ascending order, some of which may stay empty.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    cells: Vec<Cell>,
    optional: Vec<bool>,
    bounds: Bounds,
    lookup: Lookup,
}

#[derive(Clone, Debug)]
enum Lookup {
    /// The board fills its box, so a cell's number is its place in the box.
    WholeBox,
    Table(Vec<u32>),
    /// The box is mostly empty, and may be far too large for a table.
    BinarySearch,
}

impl Board {
    /// The caller keeps to the limits on cells and coordinates. A repeated cell counts once.
    pub(crate) fn new(grid: Grid, mut cells: Vec<Cell>, optional: &[Cell]) -> Result<Self> {
        if cells.is_empty() {
            return Err(Error::input(message!(board_without_cells)));
        }
        cells.sort_unstable();
        cells.dedup();
        let bounds = Bounds::around(cells.iter().copied());
        let lookup = match bounds.volume() {
            volume if volume == cells.len() => Lookup::WholeBox,
            volume if volume <= 4 * cells.len() + 4096 => {
                let mut table = vec![NO_CELL; volume];
                for (number, &cell) in cells.iter().enumerate() {
                    table[place_in(bounds, cell)] = number as u32;
                }
                Lookup::Table(table)
            }
            _ => Lookup::BinarySearch,
        };
        let mut board = Self { optional: vec![false; cells.len()], cells, bounds, lookup };
        for &cell in optional {
            let missing = || Error::input(message!(optional_off_board, cell = grid.spell(cell)));
            let number = board.number(cell).ok_or_else(missing)?;
            board.optional[number] = true;
        }
        Ok(board)
    }

    pub(crate) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(crate) fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The cell's place in [`Self::cells`], if it is on the board.
    #[inline]
    pub(crate) fn number(&self, cell: Cell) -> Option<usize> {
        if !self.bounds.contains(cell) {
            return None;
        }
        match &self.lookup {
            Lookup::WholeBox => Some(place_in(self.bounds, cell)),
            Lookup::Table(table) => {
                Some(table[place_in(self.bounds, cell)]).filter(|&n| n != NO_CELL).map(|n| n as usize)
            }
            Lookup::BinarySearch => self.cells.binary_search(&cell).ok(),
        }
    }

    pub(crate) fn is_optional(&self, number: usize) -> bool {
        self.optional[number]
    }

    pub(crate) fn optional_count(&self) -> usize {
        self.optional.iter().filter(|&&optional| optional).count()
    }
}

fn place_in(bounds: Bounds, cell: Cell) -> usize {
    let [row, column, layer] = subtract(cell, bounds.low).map(|offset| offset as usize);
    let [_, columns, layers] = bounds.sides();
    (row * columns + column) * layers + layer
}
