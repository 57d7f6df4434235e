//! Squares.

use crate::lattice::table::{Body, CELL, Families, Layout, Lines, NamedBoard, Runs, Sort, Table};
use crate::lattice::{Grid, Moves, Turn};

pub(super) const ROWS: Lines = Lines { name: "row", band: |cell| cell[0], crossed_along: 0 };
pub(super) const COLUMNS: Lines = Lines { name: "column", band: |cell| cell[1], crossed_along: 1 };

pub(super) const TABLE: Table = Table {
    name: "square",
    dimensions: 2,
    slides: [1, 1, 0],
    has_boxes: true,
    layer: None,
    sorts: &[Sort {
        cell: [0; 3],
        middle: [CELL / 2; 2],
        outline: &[
            ([0, 0], [-1, 0, 0]),
            ([CELL, 0], [0, 1, 0]),
            ([CELL, CELL], [1, 0, 0]),
            ([0, CELL], [0, -1, 0]),
        ],
    }],
    sort_of: |cell| (cell[2] == 0).then_some(0),
    steps: &[[0, 1, 0], [1, 0, 0], [0, -1, 0], [-1, 0, 0]],
    joins: |_, _| true,
    axis_orders: &[[0, 1, 2], [1, 0, 2]],
    generators: &[Turn::reversal(1), Turn::reversal(0)],
    mirror: Turn::reversal(1),
    twin: None,
    default_moves: Moves::Free,
    lines: &[ROWS, COLUMNS],
    oblique_scan: [[1, 1, 0], [1, 0, 0], [0, 0, 1]],
    axes: &[],
    body: Body::Upright,
    layout: Layout {
        place: |cell| cell,
        cell_at: |row, column| Some([row, column, 0]),
        width: 1,
        squared_spacing: [1; 3],
        step: [CELL; 2],
        overhang: 0,
        room: CELL - 4,
    },
    families: Families {
        names: &[
            "monomino",
            "domino",
            "tromino",
            "tetromino",
            "pentomino",
            "hexomino",
            "heptomino",
            "octomino",
            "nonomino",
            "decomino",
        ],
        plural_ending: "es",
        other_names: &[("triomino", 3)],
    },
    boards: &[NamedBoard { name: "aztec", examples: &["8"], runs: aztec_diamond }],
};

fn aztec_diamond(_: Grid, sides: &[i64]) -> Option<Runs> {
    let &[order] = sides else { return None };
    Some(Box::new((0..2 * order).map(move |row| {
        let half = (row + 1).min(2 * order - row);
        (row, order - half..order + half, 0)
    })))
}
