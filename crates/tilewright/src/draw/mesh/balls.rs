//! The surface of balls that are joined by necks.
//!
//! A ball is a rhombic dodecahedron, with a face towards each neighbour, that is ruled into small facets and blown up.
//! Where the neighbour belongs to the piece, the facets in the middle of the face give way to a tube.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Mesh;
use crate::lattice::body::{dot, normal, of_length};
use crate::lattice::{Cell, Grid, add, subtract};

/// Facets along the side of a face, and the ones that a neck takes.
const FACETS: i32 = 8;
const NECK: std::ops::Range<i32> = 2..6;

pub(super) fn joined(grid: Grid, cells: &[Cell], inset: f64) -> Mesh {
    let middle = |cell| grid.ball(cell).unwrap_or(cell);
    let own = FxHashSet::from_iter(cells);
    let (mut mesh, mut numbers) = (Mesh::default(), FxHashMap::default());
    // A point is a ball, and the way from its middle to a point of the dodecahedron.
    let mut add_facet = |corners: [(Cell, Cell); 4]| {
        let polygon = corners.map(|(ball, way)| {
            *numbers.entry((ball, way)).or_insert_with(|| {
                let (from, out) =
                    (grid.in_space(ball.map(i64::from)), of_length(0.5 - inset, way.map(f64::from)));
                mesh.points.push([0, 1, 2].map(|axis| from[axis] + out[axis]));
                mesh.points.len() - 1
            })
        });
        mesh.add_polygon(&polygon);
    };
    for (&cell, next) in cells.iter().flat_map(|cell| grid.neighbours(*cell).map(move |next| (cell, next))) {
        let (ball, other) = (middle(cell), middle(next));
        let way = way_through_face(subtract(other, ball));
        let is_open = |[u, v]: [i32; 2]| own.contains(&next) && NECK.contains(&u) && NECK.contains(&v);
        let beyond = |way: Cell| (other, add(way, subtract(ball, other).map(|along| 2 * FACETS * along)));
        for [u, v] in (0..FACETS).flat_map(|u| (0..FACETS).map(move |v| [u, v])) {
            let corners = [[u, v], [u + 1, v], [u + 1, v + 1], [u, v + 1]].map(way);
            if !is_open([u, v]) {
                add_facet(corners.map(|way| (ball, way)));
                continue;
            }
            for (side, facet) in [[u, v - 1], [u + 1, v], [u, v + 1], [u - 1, v]].into_iter().enumerate() {
                let [from, to] = [corners[side], corners[(side + 1) % 4]];
                if cell < next && !is_open(facet) {
                    add_facet([(ball, from), (ball, to), beyond(to), beyond(from)]);
                }
            }
        }
    }
    mesh
}

/// The way to each point of the face that lies towards a neighbour. Its two coordinates run anticlockwise.
fn way_through_face(towards: Cell) -> impl Fn([i32; 2]) -> Cell + Copy {
    let first = towards.iter().position(|&along| along != 0);
    let sharp: Cell = std::array::from_fn(|axis| if Some(axis) == first { 2 * towards[axis] } else { 0 });
    let mut sides =
        [1, -1].map(|sign| subtract(towards.map(|along| if along == 0 { sign } else { along }), sharp));
    if dot(normal([0.0; 3], sides[0].map(f64::from), sides[1].map(f64::from)), towards.map(f64::from)) < 0.0 {
        sides.reverse();
    }
    move |[u, v]| std::array::from_fn(|axis| FACETS * sharp[axis] + u * sides[0][axis] + v * sides[1][axis])
}
