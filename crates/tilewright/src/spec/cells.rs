//! Cells as they are written: with two coordinates, or with three.

use std::fmt;

use crate::lattice::{Bounds, Cell};

/// One cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenCell {
    /// Its coordinates.
    pub cell: Cell,
    /// How many of them are written: 2 or 3.
    pub dimensions: usize,
}

/// Different cells, all written with the same number of coordinates.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CellList {
    /// In any order.
    pub cells: Vec<Cell>,
    /// How many coordinates are written: 2 or 3.
    pub dimensions: usize,
}

/// Points at cells of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spot {
    /// One cell, which must be on the board.
    Cell(WrittenCell),
    /// The cells of the board from one corner of a block to the other, both included.
    Block(WrittenCell, WrittenCell),
}

impl WrittenCell {
    pub(crate) fn coordinates(&self) -> &[i32] {
        &self.cell[..self.dimensions.min(3)]
    }
}

impl CellList {
    pub(crate) fn written(&self) -> impl Iterator<Item = WrittenCell> + Clone {
        self.cells.iter().map(|&cell| WrittenCell { cell, dimensions: self.dimensions })
    }
}

impl Spot {
    pub(crate) fn contains(self, cell: Cell) -> bool {
        match self {
            Self::Cell(own) => own.cell == cell,
            Self::Block(low, high) => Bounds { low: low.cell, high: high.cell }.contains(cell),
        }
    }
}

/// As users type it: `3,4`.
impl fmt::Display for WrittenCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.coordinates().iter().map(i32::to_string)).join(","))
    }
}

/// As users type it: `3,4` or `3..4,3..4`.
impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, last) = match self {
            Self::Cell(cell) => return cell.fmt(f),
            Self::Block(first, last) => (first, last),
        };
        let range = |(low, high)| match low == high && first.cell != last.cell {
            true => format!("{low}"),
            false => format!("{low}..{high}"),
        };
        f.write_str(&Vec::from_iter(first.coordinates().iter().zip(&last.cell).map(range)).join(","))
    }
}
