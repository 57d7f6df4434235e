//! Regular tetrahedra, and the octahedra between them cut into eighths. So each cube holds a tetrahedron and four
//! corners. As in BurrTools, a cube is 3x3x3 coordinates, and the tetrahedron takes the middle.

use super::{rhombic, square};
use crate::lattice::table::{Body, NamedBoard, Sort, Table};
use crate::lattice::{Cell, add};

const SIDE: i32 = 3;

pub(super) const TABLE: Table = Table {
    name: "tetra-octa",
    slides: [2 * SIDE; 3],
    sorts: &SORTS,
    sort_of: |cell| {
        let own = add(within_cube(cell), [SIDE * parity(cell), 0, 0]);
        SORTS.iter().position(|sort| sort.cell == own)
    },
    steps: &rhombic::steps::<14>([1, 3]),
    // Opposite eighths of an octahedron only meet at a point.
    joins: |from, to| (0..3).any(|axis| from[axis] == to[axis]) || is_regular(from) || is_regular(to),
    body: Body::Tetrahedron(corners),
    boards: &[NamedBoard {
        runs: |grid, sides| rhombic::cubes(grid, sides, SIDE),
        ..rhombic::TABLE.boards[0]
    }],
    ..rhombic::TABLE
};

/// The cells of one cube, and of the next, which is its mirror image.
const SORTS: [Sort; 10] = [
    at([1, 1, 1]),
    at([2, 0, 0]),
    at([0, 2, 0]),
    at([0, 0, 2]),
    at([2, 2, 2]),
    at([4, 1, 1]),
    at([3, 0, 0]),
    at([5, 2, 0]),
    at([5, 0, 2]),
    at([3, 2, 2]),
];

const fn at(cell: Cell) -> Sort {
    Sort { cell, ..square::TABLE.sorts[0] }
}

fn within_cube(cell: Cell) -> Cell {
    cell.map(|along| along.rem_euclid(SIDE))
}

fn parity(cell: Cell) -> i32 {
    cell.iter().map(|along| along.div_euclid(SIDE)).sum::<i32>() & 1
}

fn is_regular(cell: Cell) -> bool {
    within_cube(cell) == [1; 3]
}

fn corners(cell: Cell) -> [Cell; 4] {
    // Each corner of the cube is 0 or 2 along each axis.
    let (first, flips) = match is_regular(cell) {
        true => ([2 * parity(cell), 0, 0], [[0, 0, 0], [0, 2, 2], [2, 0, 2], [2, 2, 0]]),
        false => (within_cube(cell), [[0, 0, 0], [2, 0, 0], [0, 2, 0], [0, 0, 2]]),
    };
    flips.map(|flip| [0, 1, 2].map(|axis| 2 * cell[axis].div_euclid(SIDE) + (first[axis] ^ flip[axis])))
}
