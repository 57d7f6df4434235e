//! The surface of convex cells, set back by the same distance everywhere.
//!
//! Each cell is shrunk by itself. A slab then fills the gap at each face that two cells share, a rod that along each
//! edge that cells surround, and a knot that at each corner that they surround. Cells that only share an edge or a
//! corner stay apart there, so the surface never meets itself.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Mesh;
use crate::lattice::Grid;
use crate::lattice::body::{Corner, between, cross, dot, normal};

type Side = [Corner; 2];

fn sides(face: &[Corner]) -> impl Iterator<Item = Side> {
    (0..face.len()).map(|at| [face[at], face[(at + 1) % face.len()]])
}

fn sorted(face: &[Corner]) -> Vec<Corner> {
    let mut corners = face.to_vec();
    corners.sort_unstable();
    corners
}

/// Each cell is its faces.
pub(super) fn around(grid: Grid, cells: &[Vec<Vec<Corner>>], inset: f64) -> Mesh {
    let all =
        || cells.iter().enumerate().flat_map(|(cell, faces)| faces.iter().map(move |face| (cell, face)));
    let mut sharers = FxHashMap::<_, Vec<usize>>::default();
    all().for_each(|(cell, face)| sharers.entry(sorted(face)).or_default().push(cell));
    let beyond =
        |cell: usize, face: &[Corner]| sharers[&sorted(face)].iter().copied().find(|&other| other != cell);
    let outer = || all().filter(|&(cell, face)| beyond(cell, face).is_none());
    let outer_sides = FxHashSet::from_iter(outer().flat_map(|(_, face)| sides(face)));
    let outer_corners = FxHashSet::from_iter(outer_sides.iter().map(|side| side[0]));

    let (mut mesh, mut numbers) = (Mesh::default(), FxHashMap::default());
    let mut add = |corners: &[(usize, Corner)]| {
        let number = |&(cell, corner): &(usize, Corner)| {
            *numbers.entry((cell, corner)).or_insert_with(|| {
                mesh.points.push(shrunk(grid, &cells[cell], corner, inset));
                mesh.points.len() - 1
            })
        };
        let polygon = Vec::from_iter(corners.iter().map(number));
        mesh.add_polygon(&polygon);
    };
    // For the end of each rod that shows, the cell that follows each cell round it.
    let mut ends = BTreeMap::<Side, BTreeMap<usize, usize>>::new();
    for (cell, face) in all() {
        let Some(other) = beyond(cell, face) else {
            add(&Vec::from_iter(face.iter().map(|&corner| (cell, corner))));
            continue;
        };
        for [from, to] in sides(face) {
            if !outer_sides.contains(&[from, to]) && outer_corners.contains(&from) {
                ends.entry([from, to]).or_default().insert(other, cell);
            } else if outer_sides.contains(&[from, to]) && cell < other {
                add(&[(cell, from), (cell, to), (other, to), (other, from)]);
            }
        }
    }
    for ([corner, _], next) in ends {
        let round = std::iter::successors(next.keys().next(), |cell| next.get(cell)).take(next.len());
        add(&Vec::from_iter(round.map(|&cell| (cell, corner))));
    }
    mesh
}

/// Where the three faces at a corner meet, once each is set back.
fn shrunk(grid: Grid, faces: &[Vec<Corner>], corner: Corner, inset: f64) -> [f64; 3] {
    let out =
        |face: &Vec<Corner>| normal(grid.in_space(face[0]), grid.in_space(face[1]), grid.in_space(face[2]));
    let normals = Vec::from_iter(faces.iter().filter(|face| face.contains(&corner)).map(out));
    let crossed = [0, 1, 2].map(|at| cross(normals[(at + 1) % 3], normals[(at + 2) % 3]));
    let scale = inset / dot(normals[0], crossed[0]);
    between(
        [0, 1, 2].map(|axis| scale * crossed.iter().map(|way| way[axis]).sum::<f64>()),
        grid.in_space(corner),
    )
}
