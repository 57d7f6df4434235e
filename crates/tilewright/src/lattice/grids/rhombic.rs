//! Cubes cut into 24 tetrahedra, of which rhombic dodecahedra can be built. Each joins the middle of its cube to
//! that of a face and to one edge. As in BurrTools, a cube is 5x5x5 coordinates, of which the cells take those that
//! lie nearest to them.

use super::{cube, square};
use crate::lattice::table::{Body, Families, NamedBoard, Runs, Sort, Table};
use crate::lattice::{Bounds, Cell, Grid, Turn};

const SIDE: i32 = 5;

pub(super) const TABLE: Table = Table {
    name: "rhombic",
    slides: [SIDE; 3],
    has_boxes: false,
    layer: None,
    sorts: &SORTS,
    sort_of: |cell| SORTS.iter().position(|sort| sort.cell == cell.map(|along| along.rem_euclid(SIDE))),
    steps: &steps::<18>([1, 2]),
    generators: &[reversal(2), reversal(1), reversal(0)],
    mirror: reversal(1),
    lines: &[],
    axes: &[],
    body: Body::Tetrahedron(corners),
    families: Families::NONE,
    boards: &[NamedBoard { name: "box", examples: &["2x2x3"], runs: |grid, sides| cubes(grid, sides, SIDE) }],
    ..cube::TABLE
};

/// The cells are 0, 1 and 2 from the middle of the cube, in any order.
const SORTS: [Sort; 24] = {
    let (mut sorts, mut found, mut place) = ([square::TABLE.sorts[0]; 24], 0, 0);
    while place < SIDE.pow(3) {
        let cell = [place / SIDE / SIDE, place / SIDE % SIDE, place % SIDE];
        if (1 << (cell[0] - 2).abs()) | (1 << (cell[1] - 2).abs()) | (1 << (cell[2] - 2).abs()) == 0b111 {
            sorts[found].cell = cell;
            found += 1;
        }
        place += 1;
    }
    sorts
};

/// Those that change either number of coordinates, each by 1.
pub(super) const fn steps<const COUNT: usize>(changed: [i32; 2]) -> [Cell; COUNT] {
    let (mut steps, mut found, mut place) = ([[0; 3]; COUNT], 0, 0i32);
    while place < 27 {
        let step = [place / 9 - 1, place / 3 % 3 - 1, place % 3 - 1];
        let length = step[0].abs() + step[1].abs() + step[2].abs();
        if length == changed[0] || length == changed[1] {
            steps[found] = step;
            found += 1;
        }
        place += 1;
    }
    assert!(found == COUNT);
    steps
}

/// In a face of the cubes.
const fn reversal(axis: usize) -> Turn {
    let mut rows = [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0]];
    (rows[axis][axis], rows[axis][3]) = (-1, -1);
    Turn::mirror(rows)
}

fn corners(cell: Cell) -> [Cell; 4] {
    // How far a corner lies from the middle of the cube along the axes on which the cell lies 0, 1 and 2 from it.
    [[0, 0, 0], [0, 0, 1], [1, 1, 1], [-1, 1, 1]].map(|out: Cell| {
        cell.map(|along| {
            let off = along.rem_euclid(SIDE) - 2;
            2 * along.div_euclid(SIDE) + 1 + out[off.unsigned_abs() as usize] * if off < 0 { -1 } else { 1 }
        })
    })
}

/// All the cells in a box of cubes that are `side` coordinates wide.
pub(super) fn cubes(grid: Grid, sides: &[i64], side: i32) -> Option<Runs> {
    let sides: [i64; 3] = sides.try_into().ok()?;
    let high = sides.map(|cubes| (cubes as i32).saturating_mul(side) - 1);
    let cells = Bounds { low: [0; 3], high }.cells().filter(move |&cell| grid.sort_of(cell).is_some());
    Some(Box::new(cells.map(|cell| cell.map(i64::from)).map(|[row, at, layer]| (row, at..at + 1, layer))))
}
