//! Closed meshes of pieces and trays, for a 3D printer.

mod balls;
mod files;
mod shell;
mod surface;

use std::cmp::Reverse;
use std::collections::BTreeSet;

pub use surface::Surface;

use crate::error::{Error, Result};
use crate::lattice::body::Vector;
use crate::lattice::{Cell, Grid, Moves, subtract};
use crate::limits;
use crate::model::{Piece, Puzzle, Tiling};
use crate::words::{Wording, message};

/// In millimetres.
const CELL_SIZES: [f64; 2] = [1.0, 200.0];
const USUAL_CELL_SIZE: f64 = 15.0;
const USUAL_CLEARANCE: f64 = 0.3;
const ROOM_BETWEEN: f64 = 4.0;
/// In cells. With no clearance at all, cells that meet along an edge would share it.
const LEAST_CLEARANCE: f64 = 0.002;
const FLAT_THICKNESS: f64 = 0.5;
const FLOOR_THICKNESS: f64 = 0.15;

/// Objects to print, laid out side by side. Each is closed, and each of its edges has exactly two faces.
///
/// ```
/// let soma = tilewright::Puzzle::parse("3x3x3", "soma")?;
/// let meshes = tilewright::Meshes::of_pieces(soma.grid(), soma.pieces(), Some(20.0), None)?;
/// assert_eq!(meshes.to_stl().len() % 50, 84 % 50);
/// # Ok::<(), tilewright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Meshes {
    objects: Vec<(String, Mesh)>,
}

#[derive(Clone, Debug, Default)]
struct Mesh {
    points: Vec<Vector>,
    /// Anticlockwise from outside.
    triangles: Vec<[usize; 3]>,
}

/// Lengths in millimetres.
#[derive(Clone, Copy)]
struct Maker {
    grid: Grid,
    cell_size: f64,
    clearance: f64,
}

impl Meshes {
    /// As many copies of each piece as must be used, and at least one. Sizes are in millimetres: the side of a cell,
    /// 15 by default, and the gap between two pieces that touch, 0.3 by default.
    ///
    /// # Errors
    /// If a size is out of range, or the pieces have over 20,000 cells.
    pub fn of_pieces(
        grid: Grid,
        pieces: &[Piece],
        cell_size: Option<f64>,
        clearance: Option<f64>,
    ) -> Result<Self> {
        let maker = Maker::new(grid, cell_size, clearance)?;
        let copies = |piece: &Piece| piece.supply.least.max(1).min(piece.supply.most) as usize;
        maker.check_size(
            pieces
                .iter()
                .map(|piece| piece.size().saturating_mul(copies(piece)))
                .fold(0, usize::saturating_add),
        )?;
        let objects =
            |piece: &Piece| vec![(piece.name().to_owned(), maker.piece(&piece.cells())); copies(piece)];
        Ok(Self::laid_out(pieces.iter().flat_map(objects).collect()))
    }

    /// The pieces of a tiling, and a tray if the board is flat.
    ///
    /// # Errors
    /// If a size is out of range, or the board has over 20,000 cells.
    pub fn of_tiling(
        puzzle: &Puzzle,
        tiling: &Tiling,
        cell_size: Option<f64>,
        clearance: Option<f64>,
    ) -> Result<Self> {
        let maker = Maker::new(puzzle.grid, cell_size, clearance)?;
        maker.check_size(puzzle.cells().len())?;
        let pieces = tiling
            .placements
            .iter()
            .map(|placed| (placed.piece().to_owned(), maker.piece(placed.on_plane())));
        let has_tray = !puzzle.grid.is_solid() && puzzle.wrap.is_none();
        let tray = has_tray.then(|| (Wording::default().say(&message!(mesh_tray)), maker.tray(puzzle)));
        Ok(Self::laid_out(pieces.chain(tray).collect()))
    }

    /// For calling before a tiling is sought.
    ///
    /// # Errors
    /// If [`Self::of_tiling`] would fail.
    pub fn check(puzzle: &Puzzle, cell_size: Option<f64>, clearance: Option<f64>) -> Result<()> {
        Maker::new(puzzle.grid, cell_size, clearance)?.check_size(puzzle.cells().len())
    }

    /// In rows that about fill a square, each object standing at height 0.
    fn laid_out(mut objects: Vec<(String, Mesh)>) -> Self {
        let boxes = Vec::from_iter(objects.iter().map(|(_, mesh)| mesh.bounds()));
        let room = |[low, high]: [Vector; 2], axis: usize| high[axis] - low[axis] + ROOM_BETWEEN;
        let area: f64 = boxes.iter().map(|&bounds| room(bounds, 0) * room(bounds, 1)).sum();
        let width = boxes.iter().map(|&bounds| room(bounds, 0)).fold(1.1 * area.sqrt(), f64::max);
        let (mut at, mut next_row) = ([0.0; 3], 0.0);
        for ((_, mesh), bounds) in objects.iter_mut().zip(boxes) {
            if at[0] + room(bounds, 0) > width {
                at = [0.0, next_row, 0.0];
            }
            mesh.points
                .iter_mut()
                .for_each(|point| *point = [0, 1, 2].map(|axis| point[axis] - bounds[0][axis] + at[axis]));
            next_row = f64::max(next_row, at[1] + room(bounds, 1));
            at[0] += room(bounds, 0);
        }
        Self { objects }
    }
}

impl Maker {
    fn new(grid: Grid, cell_size: Option<f64>, clearance: Option<f64>) -> Result<Self> {
        let ([least, most], cell_size) = (CELL_SIZES, cell_size.unwrap_or(USUAL_CELL_SIZE));
        if !(least..=most).contains(&cell_size) {
            return Err(Error::input(message!(
                mesh_size,
                least = least.to_string(),
                most = most.to_string()
            )));
        }
        let most = cell_size / 10.0;
        match clearance.unwrap_or(USUAL_CLEARANCE.min(most)) {
            clearance if (0.0..=most).contains(&clearance) => Ok(Self { grid, cell_size, clearance }),
            _ => Err(Error::input(message!(mesh_clearance, most = most.to_string()))),
        }
    }

    /// A ball has as many faces as a hundred cubes.
    fn check_size(self, cells: usize) -> Result<()> {
        let limit = limits::MESH_CELLS / if self.grid.has_balls() { 20 } else { 1 };
        if cells > limit { Err(Error::input(message!(mesh_past_limit, limit))) } else { Ok(()) }
    }

    /// How far each surface is set back, in cells.
    fn inset(self) -> f64 {
        (self.clearance / self.cell_size).max(LEAST_CLEARANCE) / 2.0
    }

    /// It is turned so as to lie low, on many cells.
    fn piece(self, cells: &[Cell]) -> Mesh {
        let grid = self.grid;
        let corner = grid.corner(cells.iter().copied());
        let near = || cells.iter().map(|&cell| subtract(cell, corner));
        let turns = grid.turns(if grid.is_solid() { Moves::Rotate } else { Moves::Fixed });
        let ways = turns.map(|turn| Vec::from_iter(near().map(|cell| turn.apply(cell))));
        let height = |cells: &Vec<Cell>| {
            let (top, bottom) =
                (cells.iter().map(|cell| cell[2]).min(), cells.iter().map(|cell| cell[2]).max());
            (
                bottom.zip(top).map(|(bottom, top)| bottom - top),
                Reverse(cells.iter().filter(|cell| Some(cell[2]) == bottom).count()),
            )
        };
        self.in_place(&ways.min_by_key(height).unwrap_or_default())
    }

    fn in_place(self, cells: &[Cell]) -> Mesh {
        let grid = self.grid;
        let mesh = match grid.has_balls() {
            true => balls::joined(grid, cells, self.inset()),
            false => shell::around(
                grid,
                &Vec::from_iter(cells.iter().map(|&cell| grid.faces(cell, 0))),
                self.inset(),
            ),
        };
        self.to_print(mesh, |depth| if grid.is_solid() { depth } else { depth * FLAT_THICKNESS })
    }

    /// A floor, and on it a wall of the cells that touch the board.
    fn tray(self, puzzle: &Puzzle) -> Mesh {
        let near = puzzle.cells().iter().flat_map(|&cell| self.grid.round_corners(cell).concat());
        let floor = BTreeSet::from_iter(near);
        let wall = floor.iter().filter(|&&cell| puzzle.board.number(cell).is_none());
        let layers = wall
            .map(|&cell| self.grid.faces(cell, 0))
            .chain(floor.iter().map(|&cell| self.grid.faces(cell, 1)));
        let mesh = shell::around(self.grid, &Vec::from_iter(layers), self.inset());
        self.to_print(mesh, |depth| {
            depth.min(1.0) * FLAT_THICKNESS + (depth - 1.0).max(0.0) * FLOOR_THICKNESS
        })
    }

    /// In millimetres, and turned so that z is up.
    fn to_print(self, mut mesh: Mesh, squashed: impl Fn(f64) -> f64) -> Mesh {
        for point in &mut mesh.points {
            *point = [point[0], -point[1], -squashed(point[2])].map(|along| along * self.cell_size);
        }
        mesh
    }
}

impl Mesh {
    fn bounds(&self) -> [Vector; 2] {
        let end = |pick: fn(f64, f64) -> f64| {
            [0, 1, 2].map(|axis| self.points.iter().map(|point| point[axis]).reduce(pick).unwrap_or(0.0))
        };
        [end(f64::min), end(f64::max)]
    }

    /// It must be convex.
    fn add_polygon(&mut self, corners: &[usize]) {
        self.triangles.extend(corners[1..].windows(2).map(|side| [corners[0], side[0], side[1]]));
    }
}
