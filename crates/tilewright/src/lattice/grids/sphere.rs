//! Balls, packed as a grocer stacks them: square layers, each half a ball up and to the left of the layer above.

use super::cube;
use crate::lattice::table::{Body, Families, NamedBoard, Runs, Table};
use crate::lattice::{Cell, Grid, Turn};

const MIRROR: Turn = Turn::mirror([[1, 0, 0, 0], [0, -1, 1, 0], [0, 0, 1, 0]]);

pub(super) const TABLE: Table = Table {
    name: "sphere",
    has_boxes: false,
    steps: &[
        [0, 1, 0],
        [1, 0, 0],
        [0, -1, 0],
        [-1, 0, 0],
        [0, 0, 1],
        [0, 1, 1],
        [1, 0, 1],
        [1, 1, 1],
        [0, 0, -1],
        [0, -1, -1],
        [-1, 0, -1],
        [-1, -1, -1],
    ],
    axis_orders: &[[0, 1, 2]],
    // On the axes of `middle`: a cycle of all three, a swap of two, and the reversal of each.
    generators: &[
        Turn::rotation([[1, 0, 0, 0], [1, 0, -1, 0], [1, 1, -1, 0]]),
        MIRROR,
        Turn::mirror([[1, 0, -1, 0], [0, 1, -1, 0], [0, 0, -1, 0]]),
        Turn::mirror([[0, 1, 0, 0], [1, 0, 0, 0], [0, 0, 1, 0]]),
        Turn::mirror([[0, -1, 1, 0], [-1, 0, 1, 0], [0, 0, 1, 0]]),
    ],
    mirror: MIRROR,
    // Each row of the layers is a plane of triangles. This is the half turn about the line at right angles to them.
    twin: Some(|[row, column, layer]| {
        (row % 3 == 0).then_some([row, row / 3 * 2 - column, row / 3 * 4 - layer])
    }),
    lines: &[],
    axes: &[],
    body: Body::Ball(middle),
    families: Families {
        names: &["monosphere", "disphere", "trisphere", "tetrasphere", "pentasphere", "hexasphere"],
        plural_ending: "s",
        other_names: &[],
    },
    boards: &[
        NamedBoard { name: "pyramid", examples: &["5"], runs: pyramid },
        NamedBoard { name: "tetrahedron", examples: &["4"], runs: tetrahedron },
    ],
    ..cube::TABLE
};

fn middle([row, column, layer]: Cell) -> Cell {
    [row + column - layer, row - column, layer]
}

fn pyramid(_: Grid, sides: &[i64]) -> Option<Runs> {
    let &[side] = sides else { return None };
    Some(Box::new((0..side).flat_map(|layer| (0..=layer).map(move |row| (row, 0..layer + 1, layer)))))
}

/// Its layers run from one edge to the opposite one.
fn tetrahedron(_: Grid, sides: &[i64]) -> Option<Runs> {
    let &[side] = sides else { return None };
    Some(Box::new((0..side).flat_map(move |layer| (0..=layer).map(move |row| (row, layer..side, layer)))))
}
