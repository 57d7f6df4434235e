//! Triangles: each rhombus of the hex grid's coordinates is one that points down and one that points up.

use super::{hex, square};
use crate::lattice::Turn;
use crate::lattice::table::{Families, Layout, Lines, Sort, Table};

pub(super) const TABLE: Table = Table {
    name: "triangle",
    dimensions: 3,
    sorts: &[
        Sort {
            cell: [0, 0, 0],
            middle: [15, 9],
            outline: &[([0, 0], [-1, 0, 1]), ([30, 0], [0, 0, 1]), ([15, 26], [0, -1, 1])],
        },
        Sort {
            cell: [0, 0, 1],
            middle: [15, 17],
            outline: &[([15, 0], [0, 1, -1]), ([30, 26], [1, 0, -1]), ([0, 26], [0, 0, -1])],
        },
    ],
    sort_of: |cell| matches!(cell[2], 0 | 1).then_some(cell[2] as usize),
    steps: &[[0, 0, 1], [0, -1, 1], [-1, 0, 1], [0, 0, -1], [0, 1, -1], [1, 0, -1]],
    generators: &[Turn::rotation([[0, -1, 0, -1], [1, 1, 1, 0], [0, 0, -1, 1]])],
    mirror: Turn::mirror([[1, 0, 0, 0], [-1, -1, -1, 0], [0, 0, 1, 0]]),
    lines: &[
        square::ROWS,
        square::COLUMNS,
        Lines { name: "diagonal", band: |cell| cell.iter().sum(), crossed_along: 1 },
    ],
    layout: Layout {
        place: |[row, column, pointing]| [row, row + 2 * column + pointing, 0],
        cell_at: |row, across| Some([row, (across - row).div_euclid(2), (across - row).rem_euclid(2)]),
        step: [15, 26],
        overhang: 0,
        room: 14,
        ..hex::TABLE.layout
    },
    families: Families {
        names: &[
            "moniamond",
            "diamond",
            "triamond",
            "tetriamond",
            "pentiamond",
            "hexiamond",
            "heptiamond",
            "octiamond",
            "noniamond",
            "deciamond",
        ],
        plural_ending: "s",
        other_names: &[("monoiamond", 1), ("lozenge", 2), ("enneiamond", 9)],
    },
    ..hex::TABLE
};
