//! Triangular prisms: layers of triangles. The second coordinate counts the triangles of a row, two to a column.

use std::ops::Range;

use super::{cube, triangle};
use crate::lattice::table::{Axis, Families, Layout, NamedBoard, Runs, Sort, Table};
use crate::lattice::{Cell, Grid, Moves, Turn};

const MIRROR: Turn = Turn::mirror([[1, 0, 0, 0], [-1, -1, 0, 0], [0, 0, 1, 0]]).of_prisms();

pub(super) const TABLE: Table = Table {
    name: "prism",
    slides: [1, 2, 1],
    layer: Some(Grid::Triangle),
    sorts: &[
        Sort {
            outline: &[([0, 0], [-1, 1, 0]), ([30, 0], [0, 1, 0]), ([15, 26], [0, -1, 0])],
            ..triangle::TABLE.sorts[0]
        },
        Sort {
            cell: [0, 1, 0],
            outline: &[([15, 0], [0, 1, 0]), ([30, 26], [1, -1, 0]), ([0, 26], [0, -1, 0])],
            ..triangle::TABLE.sorts[1]
        },
    ],
    sort_of: |cell| Some((cell[1] & 1) as usize),
    steps: &[[0, 1, 0], [0, -1, 0], [-1, 1, 0], [1, -1, 0], [0, 0, 1], [0, 0, -1]],
    // Only a triangle that points up has a side on the row below.
    joins: |from, to| from[0] == to[0] || from.min(to)[1] & 1 == 1,
    axis_orders: &[[0, 1, 2]],
    generators: &[
        Turn::reversal(2).of_prisms(),
        MIRROR,
        Turn::rotation([[0, -1, 0, 0], [1, 1, 0, 0], [0, 0, 1, 0]]).of_prisms(),
    ],
    mirror: MIRROR,
    default_moves: Moves::Rotate,
    lines: &[],
    oblique_scan: [[0, 0, 1], [1, 0, 0], [0, 1, 0]],
    axes: &[
        Axis {
            step: [1, 0, 0],
            ways: ["front_right", "back_left"],
            locate: |[row, place, layer]| ([place >> 1, layer], 2 * row + (place & 1)),
        },
        Axis { step: [0, 2, 0], ..cube::TABLE.axes[1] },
        cube::TABLE.axes[2],
        Axis {
            step: [1, -2, 0],
            ways: ["front_left", "back_right"],
            locate: |[row, place, layer]| ([row + ((place + 1) >> 1), layer], 2 * row + (place & 1)),
        },
    ],
    layout: Layout {
        place: |[row, place, layer]| [row, row + place, layer],
        cell_at: |row, across| Some([row, across - row, 0]),
        squared_spacing: [3, 1, 4],
        ..triangle::TABLE.layout
    },
    families: Families::NONE,
    boards: &[
        NamedBoard { name: "hexagon", examples: &["2x3"], runs: hexagon },
        NamedBoard { name: "triangle", examples: &["4x3"], runs: triangle },
        NamedBoard { name: "rhombus", examples: &["3x4x2"], runs: rhombus },
    ],
    ..triangle::TABLE
};

/// Thirds of a row and of a column from the origin to the middle, and the layer. Turns are linear in these.
pub(in crate::lattice) fn middle([row, place, layer]: Cell) -> Cell {
    [3 * row + 1 + (place & 1), 3 * (place >> 1) + 1 + (place & 1), layer]
}

pub(in crate::lattice) fn around([down, across, layer]: Cell) -> Cell {
    [down.div_euclid(3), 2 * across.div_euclid(3) + across.rem_euclid(3) - 1, layer]
}

fn hexagon(_: Grid, sides: &[i64]) -> Option<Runs> {
    let &[side, layers] = sides else { return None };
    Some(stack([2 * side, 2 * side, layers], side..3 * side))
}

fn triangle(_: Grid, sides: &[i64]) -> Option<Runs> {
    let &[side, layers] = sides else { return None };
    Some(stack([side, side, layers], 0..side))
}

fn rhombus(_: Grid, sides: &[i64]) -> Option<Runs> {
    let [rows, columns, layers] = match *sides {
        [rows, columns] => [rows, columns, 1],
        _ => sides.try_into().ok()?,
    };
    Some(stack([rows, columns, layers], 0..rows + columns))
}

/// Layers of a rhombus, less the triangles outside some diagonals.
fn stack([rows, columns, layers]: [i64; 3], diagonals: Range<i64>) -> Runs {
    let run = move |row: i64| {
        let [first, end] = [diagonals.start, diagonals.end].map(|diagonal| 2 * (diagonal - row) - 1);
        first.max(0)..end.min(2 * columns)
    };
    Box::new(
        (0..rows)
            .map(run)
            .zip(0..)
            .flat_map(move |(run, row)| (0..layers).map(move |layer| (row, run.clone(), layer))),
    )
}
