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

/// The corners of a cell whose top left is `at`, shrunk about its centre to `per_cent` of its size.
pub(super) fn corners(grid: Grid, cell: Cell, at: Point, per_cent: i64) -> Vec<Point> {
    let (middle, share) = (middle(grid, cell), per_cent as f64 / 100.0);
    let shrunk = |from: Point| {
        [0, 1].map(|axis| middle[axis] + ((from[axis] - middle[axis]) as f64 * share).round() as i64)
    };
    sides(grid, cell).map(|side| shifted(at, shrunk(side.from))).collect()
}

pub(super) fn shifted(point: Point, by: Point) -> Point {
    [point[0] + by[0], point[1] + by[1]]
}

/// The groups of cells that hang together on paper.
pub(super) fn patches(grid: Grid, cells: &[Cell]) -> impl Iterator<Item = Vec<Cell>> {
    lattice::patches(cells, move |cell| sides(grid, cell).map(|side| side.neighbour))
}
