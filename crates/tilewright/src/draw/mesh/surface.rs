//! The pieces of a tiling where they lie, for a page that shows them in three dimensions.

use serde::Serialize;

use super::Maker;
use crate::error::Result;
use crate::lattice::body::between;
use crate::lattice::{Grid, add};
use crate::model::{Move, Tiling};

/// In cells: enough to show where one piece ends.
const CLEARANCE: f64 = 0.03;

/// Lengths are in cells, and z is up.
#[derive(Clone, Debug, Serialize)]
#[doc(hidden)]
pub struct Surface {
    /// Three coordinates for each.
    points: Vec<f32>,
    /// Three points for each.
    triangles: Vec<usize>,
}

impl Surface {
    pub fn of_pieces(tiling: &Tiling) -> Result<Vec<Self>> {
        let maker = Maker { grid: tiling.grid, cell_size: 1.0, clearance: CLEARANCE };
        maker.check_size(tiling.placements.iter().map(|placed| placed.cells.len()).sum())?;
        let meshes = tiling.placements.iter().map(|placed| maker.in_place(&placed.cells));
        Ok(Vec::from_iter(meshes.map(|mesh| Self {
            points:
                mesh.points.as_flattened().iter().map(|&along| (along * 1e4).round() as f32 / 1e4).collect(),
            triangles: mesh.triangles.into_flattened(),
        })))
    }

    /// How far a move takes its pieces.
    pub fn slide(grid: Grid, made: &Move) -> [f64; 3] {
        let corner = |cell| grid.in_space(grid.faces(cell, 0).concat().into_iter().min().unwrap_or_default());
        let first = grid.sorts()[0].cell;
        let [x, y, z] = between(corner(first), corner(add(first, made.by)));
        [x, -y, -z]
    }
}
