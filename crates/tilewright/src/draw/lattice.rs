//! How the cells of each grid lie on paper.

use crate::lattice::{self, Cell, Grid, Point, Sort, add};

fn sort(grid: Grid, cell: Cell) -> &'static Sort {
    &grid.sorts()[grid.sort_of(cell).unwrap_or(0)]
}

/// The centre of a cell, from its top left.
pub(super) fn middle(grid: Grid, cell: Cell) -> Point {
    sort(grid, cell).middle
}

/// One side of a cell. Its ends are measured from the cell's top left, and run clockwise.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub(super) neighbour: Cell,
    pub(super) from: Point,
    pub(super) to: Point,
}

/// The sides that a cell has within its layer.
pub(super) fn sides(grid: Grid, cell: Cell) -> impl Iterator<Item = Side> {
    let outline = sort(grid, cell).outline;
    let ends = outline.iter().zip(outline.iter().cycle().skip(1));
    ends.map(move |(&(from, step), &(to, _))| Side { neighbour: add(cell, step), from, to })
}

pub(super) fn shifted(point: Point, by: Point) -> Point {
    [point[0] + by[0], point[1] + by[1]]
}

/// The groups of cells that hang together on paper.
pub(super) fn patches(grid: Grid, cells: &[Cell]) -> impl Iterator<Item = Vec<Cell>> {
    lattice::patches(cells, move |cell| sides(grid, cell).map(|side| side.neighbour))
}
