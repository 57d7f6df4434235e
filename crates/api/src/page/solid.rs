//! A tiling as the page shows it in three dimensions.

use serde::Serialize;
use tilewright::{Budget, Grid, Move, Puzzle, Solution, Surface, Tiling};

use crate::error::Result;

/// Lengths are in cells, and z is up.
#[derive(Default, Serialize)]
pub struct Solid {
    can_take_apart: bool,
    /// `None` if there is none.
    tiling: Option<Tiling>,
    surfaces: Vec<Surface>,
    /// The rest is for a puzzle that was taken apart.
    assemblies: Option<String>,
    solutions: Option<String>,
    level: Option<usize>,
    moves: Vec<Slide>,
}

#[derive(Serialize)]
struct Slide {
    pieces: Vec<usize>,
    by: [f64; 3],
    frees: bool,
}

impl Solid {
    pub fn new(puzzle: &Puzzle, takes_apart: bool, budget: &Budget) -> Result<Self> {
        let grid = puzzle.grid();
        let mut solid = Self { can_take_apart: matches!(grid, Grid::Cube | Grid::Prism), ..Self::default() };
        if takes_apart {
            let found = puzzle.take_apart(budget)?;
            found.stopped_by().map_or(Ok(()), |limit| Err(limit.clone()))?;
            let slide = |made: &Move| Slide {
                pieces: made.pieces().into(),
                by: Surface::slide(grid, made),
                frees: made.frees(),
            };
            (solid.assemblies, solid.solutions) =
                (Some(found.assemblies().to_string()), Some(found.solutions().to_string()));
            if let Some(plan) = found.best() {
                (solid.tiling, solid.level) = (Some(plan.tiling().clone()), Some(plan.level()));
                solid.moves = plan.moves().iter().map(slide).collect();
            }
        }
        if solid.tiling.is_none()
            && let Solution::Solved(tiling) = puzzle.solve(budget)?
        {
            solid.tiling = Some(tiling);
        }
        solid.surfaces = solid.tiling.as_ref().map(Surface::of_pieces).transpose()?.unwrap_or_default();
        Ok(solid)
    }
}
