//! Grids, cells, shapes, symmetries, scan orders and generated families.

pub(crate) mod body;
mod family;
mod grid;
mod grids;
mod patches;
mod scan;
mod shape;
mod table;
#[cfg(test)]
mod tests;
mod turn;

pub(crate) use family::polyforms;
pub use grid::Moves;
pub use grids::Grid;
pub(crate) use patches::patches;
pub(crate) use scan::ScanOrder;
pub(crate) use shape::Shape;
pub(crate) use table::{Axis, CELL, Layout, NamedBoard, Point, Sort};
pub(crate) use turn::{Motion, Turn};

/// A cell's coordinates, as its [`Grid`] describes them. Squares and hexagons have 0 as the third.
pub type Cell = [i32; 3];

pub(crate) fn add(a: Cell, b: Cell) -> Cell {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
}

pub(crate) fn subtract(a: Cell, b: Cell) -> Cell {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

/// The smallest box around some cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub(crate) struct Bounds {
    pub(crate) low: Cell,
    pub(crate) high: Cell,
}

impl Bounds {
    /// No cells give the box of the origin alone.
    pub(crate) fn around(cells: impl IntoIterator<Item = Cell>) -> Self {
        cells
            .into_iter()
            .map(|cell| Self { low: cell, high: cell })
            .reduce(Self::union)
            .unwrap_or(Self { low: [0; 3], high: [0; 3] })
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            low: [0, 1, 2].map(|axis| self.low[axis].min(other.low[axis])),
            high: [0, 1, 2].map(|axis| self.high[axis].max(other.high[axis])),
        }
    }

    pub(crate) fn sides(&self) -> [usize; 3] {
        subtract(self.high, self.low).map(|span| span as usize + 1)
    }

    pub(crate) fn volume(&self) -> usize {
        self.sides().into_iter().fold(1, usize::saturating_mul)
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        (0..3).all(|axis| self.low[axis] <= cell[axis] && cell[axis] <= self.high[axis])
    }

    /// Every cell of the box, in ascending order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        let along = move |axis: usize| self.low[axis]..=self.high[axis];
        along(0).flat_map(move |row| {
            along(1).flat_map(move |column| along(2).map(move |layer| [row, column, layer]))
        })
    }
}
