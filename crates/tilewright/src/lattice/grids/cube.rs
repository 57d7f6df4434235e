//! Cubes: layers of squares.

use super::square;
use crate::lattice::table::{Axis, Families, Lines, Table};
use crate::lattice::{Grid, Moves, Turn};

pub(super) const TABLE: Table = Table {
    name: "cube",
    dimensions: 3,
    slides: [1, 1, 1],
    layer: Some(Grid::Square),
    sort_of: |_| Some(0),
    steps: &[[0, 1, 0], [1, 0, 0], [0, -1, 0], [-1, 0, 0], [0, 0, 1], [0, 0, -1]],
    axis_orders: &[[0, 1, 2], [1, 0, 2], [0, 2, 1], [1, 2, 0], [2, 0, 1], [2, 1, 0]],
    generators: &[Turn::reversal(2), Turn::reversal(1), Turn::reversal(0)],
    default_moves: Moves::Rotate,
    lines: &[square::ROWS, square::COLUMNS, Lines { name: "layer", band: |cell| cell[2], crossed_along: 2 }],
    axes: &[
        Axis {
            step: [1, 0, 0],
            ways: ["front", "back"],
            locate: |[row, column, layer]| ([column, layer], row),
        },
        Axis {
            step: [0, 1, 0],
            ways: ["right", "left"],
            locate: |[row, column, layer]| ([row, layer], column),
        },
        Axis { step: [0, 0, 1], ways: ["down", "up"], locate: |[row, column, layer]| ([row, column], layer) },
    ],
    families: Families {
        names: &[
            "monocube",
            "dicube",
            "tricube",
            "tetracube",
            "pentacube",
            "hexacube",
            "heptacube",
            "octacube",
            "nonacube",
            "decacube",
        ],
        plural_ending: "s",
        other_names: &[],
    },
    boards: &[],
    ..square::TABLE
};
