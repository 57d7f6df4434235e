//! Hexagons, each standing on a corner.

use super::polygons;
use crate::lattice::table::{Body, Families, Layout, Sort, Table};
use crate::lattice::{Moves, Turn};

pub(super) const TABLE: Table = Table {
    name: "hex",
    dimensions: 2,
    slides: [1, 1, 0],
    has_boxes: false,
    layer: None,
    sorts: &[Sort {
        cell: [0; 3],
        middle: [12, 14],
        outline: &[
            ([12, 0], [-1, 1, 0]),
            ([24, 7], [0, 1, 0]),
            ([24, 21], [1, 0, 0]),
            ([12, 28], [1, -1, 0]),
            ([0, 21], [0, -1, 0]),
            ([0, 7], [-1, 0, 0]),
        ],
    }],
    sort_of: |cell| (cell[2] == 0).then_some(0),
    steps: &[[0, 1, 0], [1, 0, 0], [1, -1, 0], [0, -1, 0], [-1, 0, 0], [-1, 1, 0]],
    joins: |_, _| true,
    axis_orders: &[[0, 1, 2], [1, 0, 2]],
    generators: &[Turn::rotation([[0, -1, 0, 0], [1, 1, 0, 0], [0, 0, 1, 0]])],
    mirror: Turn::mirror([[1, 0, 0, 0], [-1, -1, 0, 0], [0, 0, 1, 0]]),
    twin: None,
    default_moves: Moves::Free,
    lines: &[],
    oblique_scan: [[1, 2, 1], [1, 0, 0], [0, 0, 0]],
    axes: &[],
    body: Body::Upright,
    layout: Layout {
        place: |[row, column, _]| [row, row + 2 * column, 0],
        cell_at: |row, across| ((across - row) % 2 == 0).then_some([row, (across - row) / 2, 0]),
        width: 2,
        squared_spacing: [3, 1, 0],
        step: [12, 21],
        overhang: 7,
        room: 20,
    },
    families: Families {
        names: &[
            "monohex", "dihex", "trihex", "tetrahex", "pentahex", "hexahex", "heptahex", "octahex",
            "nonahex", "decahex",
        ],
        plural_ending: "es",
        other_names: &[("enneahex", 9)],
    },
    boards: polygons::BOARDS,
};
