//! Pieces lying on a board.

use std::sync::Arc;

use super::{Board, Wrap};
use crate::lattice::{Cell, Grid, Shape};
use crate::spec::GivenSpec;

/// One piece on the board.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    pub(crate) cells: Vec<Cell>,
    pub(crate) piece: Arc<str>,
    pub(crate) pose: Option<Box<Pose>>,
}

/// What the cells of a placement leave unsaid. A list has an entry for each cell, or is empty.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pose {
    /// Of all the copies on the unrolled plane, the one whose first cell is at home.
    unrolled: Vec<Cell>,
    colours: Vec<Option<char>>,
}

impl Placement {
    pub(crate) fn new(piece: Arc<str>, mut cells: Vec<Cell>) -> Self {
        cells.sort_unstable();
        Self { cells, piece, pose: None }
    }

    /// A piece whose cells, with their colours, lie anywhere on the unrolled plane.
    pub(crate) fn laid(
        piece: Arc<str>,
        wrap: Option<Wrap>,
        lying: &mut dyn Iterator<Item = (Cell, Option<char>)>,
    ) -> Self {
        let home = |cell| wrap.map_or(cell, |wrap| wrap.home(cell));
        let mut all = Vec::from_iter(lying.map(|(cell, colour)| (home(cell), cell, colour)));
        all.sort_unstable();
        let cells = Vec::from_iter(all.iter().map(|&(home, ..)| home));
        let homeward = wrap.zip(all.first()).map(|(wrap, first)| wrap.homeward(first.1));
        let unrolled = homeward.map(|homeward| Vec::from_iter(all.iter().map(|own| homeward(own.1))));
        let unrolled = unrolled.filter(|unrolled| *unrolled != cells).unwrap_or_default();
        let colours = match all.iter().any(|own| own.2.is_some()) {
            true => all.iter().map(|own| own.2).collect(),
            false => Vec::new(),
        };
        let pose = (unrolled.len() + colours.len() > 0).then(|| Box::new(Pose { unrolled, colours }));
        Self { cells, piece, pose }
    }

    /// For the verifier to find fault with. The cells must be ascending.
    pub(crate) fn as_stated(piece: Arc<str>, GivenSpec { cells, unrolled, colours, .. }: GivenSpec) -> Self {
        let pose = (unrolled.len() + colours.len() > 0).then(|| Box::new(Pose { unrolled, colours }));
        Self { cells: cells.cells, piece, pose }
    }

    /// The name of the piece.
    pub fn piece(&self) -> &str {
        &self.piece
    }

    /// The cells that it covers, in ascending order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// If it crosses a seam of a wrapped board: where each of its [`cells`](Self::cells) lies on the unrolled plane.
    /// The first is on the board.
    pub fn unrolled(&self) -> Option<&[Cell]> {
        Some(&self.pose.as_ref()?.unrolled[..]).filter(|cells| !cells.is_empty())
    }

    /// If the piece has colours: the one that it shows on each of its [`cells`](Self::cells).
    pub fn colours(&self) -> Option<&[Option<char>]> {
        Some(&self.pose.as_ref()?.colours[..]).filter(|colours| !colours.is_empty())
    }

    /// Its cells where they hang together, seam or no seam.
    pub(crate) fn on_plane(&self) -> &[Cell] {
        self.unrolled().unwrap_or(&self.cells)
    }

    /// [`Self::on_plane`], with the colours.
    pub(crate) fn lying(&self) -> impl Iterator<Item = (Cell, Option<char>)> {
        let colours = self.colours().unwrap_or_default().iter().copied().chain(std::iter::repeat(None));
        self.on_plane().iter().copied().zip(colours)
    }

    /// The orientation that it lies in.
    pub(crate) fn shape(&self, grid: Grid) -> Shape {
        match self.colours() {
            Some(_) => Shape::coloured(grid, self.lying().collect()),
            None => Shape::new(grid, self.on_plane().iter().copied()),
        }
    }
}

/// A set of placed pieces, the given ones included.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tiling {
    pub(crate) grid: Grid,
    pub(crate) placements: Vec<Placement>,
}

impl Tiling {
    pub(crate) fn new(grid: Grid, mut placements: Vec<Placement>) -> Self {
        placements.sort_unstable();
        Self { grid, placements }
    }

    /// The pieces, in the order of their first cells.
    pub fn placements(&self) -> &[Placement] {
        &self.placements
    }

    /// Gives the number of the placement on a cell.
    pub(crate) fn owners<'b>(&self, board: &'b Board) -> impl Fn(Cell) -> Option<usize> + use<'b> {
        let mut owners = vec![None; board.cells().len()];
        for (owner, placed) in (0u32..).zip(&self.placements) {
            placed
                .cells
                .iter()
                .filter_map(|&cell| board.number(cell))
                .for_each(|at| owners[at] = Some(owner));
        }
        move |cell| owners[board.number(cell)?].map(|owner| owner as usize)
    }
}
