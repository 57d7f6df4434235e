//! How the cells of each grid lie on paper.

use crate::lattice::{Cell, Grid, add};

/// `[x, y]`, with y running down.
pub(super) type Point = [i64; 2];

/// The side of a square, in the units of a figure.
pub(super) const CELL: i64 = 20;

/// The measures of a grid. Those of hexagons and triangles are whole numbers within 2% of the true ratios.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    /// From one column of a frame to the next, and from one row to the next.
    pub(super) step: Point,
    /// How far a cell reaches into the next row.
    pub(super) overhang: i64,
    /// The width of text that fits in a cell.
    pub(super) room: i64,
}

impl Lattice {
    pub(super) fn of(grid: Grid) -> Self {
        match grid {
            Grid::Square | Grid::Cube => Self { step: [CELL, CELL], overhang: 0, room: CELL - 4 },
            Grid::Hex => Self { step: [12, 21], overhang: 7, room: 20 },
            Grid::Triangle => Self { step: [15, 26], overhang: 0, room: 14 },
        }
    }
}

/// The centre of a cell, from its top left.
pub(super) fn middle(grid: Grid, cell: Cell) -> Point {
    match grid {
        Grid::Square | Grid::Cube => [CELL / 2; 2],
        Grid::Hex => [12, 14],
        Grid::Triangle => [15, if cell[2] == 0 { 9 } else { 17 }],
    }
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
    let sides: &[(Cell, Point, Point)] = match grid {
        Grid::Square | Grid::Cube => &[
            ([-1, 0, 0], [0, 0], [CELL, 0]),
            ([0, 1, 0], [CELL, 0], [CELL, CELL]),
            ([1, 0, 0], [CELL, CELL], [0, CELL]),
            ([0, -1, 0], [0, CELL], [0, 0]),
        ],
        Grid::Hex => &[
            ([-1, 1, 0], [12, 0], [24, 7]),
            ([0, 1, 0], [24, 7], [24, 21]),
            ([1, 0, 0], [24, 21], [12, 28]),
            ([1, -1, 0], [12, 28], [0, 21]),
            ([0, -1, 0], [0, 21], [0, 7]),
            ([-1, 0, 0], [0, 7], [12, 0]),
        ],
        Grid::Triangle if cell[2] == 0 => {
            &[([-1, 0, 1], [0, 0], [30, 0]), ([0, 0, 1], [30, 0], [15, 26]), ([0, -1, 1], [15, 26], [0, 0])]
        }
        Grid::Triangle => &[
            ([0, 1, -1], [15, 0], [30, 26]),
            ([1, 0, -1], [30, 26], [0, 26]),
            ([0, 0, -1], [0, 26], [15, 0]),
        ],
    };
    sides.iter().map(move |&(step, from, to)| Side { neighbour: add(cell, step), from, to })
}

pub(super) fn shifted(point: Point, by: Point) -> Point {
    [point[0] + by[0], point[1] + by[1]]
}

/// Splits cells, in ascending order, into the groups that hang together on paper.
pub(super) fn patches(grid: Grid, cells: &[Cell]) -> Vec<Vec<Cell>> {
    let mut seen = vec![false; cells.len()];
    let mut patches = Vec::new();
    for start in 0..cells.len() {
        if std::mem::replace(&mut seen[start], true) {
            continue;
        }
        let (mut patch, mut done) = (vec![cells[start]], 0);
        while let Some(&cell) = patch.get(done) {
            let touching = sides(grid, cell).filter_map(|side| cells.binary_search(&side.neighbour).ok());
            patch.extend(touching.filter(|&n| !std::mem::replace(&mut seen[n], true)).map(|n| cells[n]));
            done += 1;
        }
        patches.push(patch);
    }
    patches
}
