//! What can be asked of a grid, answered from its table; and the moves that a piece may make.

use std::fmt;
use std::sync::LazyLock;

use super::table::{Axis, Families, Layout, Lines, NamedBoard, Sort};
use super::{Bounds, Cell, Grid, Turn, add, subtract};
use crate::error::{Error, Result};
use crate::words::message;

/// How a piece may be moved, besides sliding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// Turned and mirrored.
    Free,
    /// Turned. On the cube grid that includes turning a flat piece over.
    Rotate,
    /// Neither.
    Fixed,
}

impl Grid {
    /// What files and options call it.
    pub fn name(self) -> &'static str {
        self.table().name
    }

    /// How many coordinates a cell is written with. The rest of a [`Cell`] is 0.
    pub fn dimensions(self) -> usize {
        self.table().dimensions
    }

    /// Whether its cells lie in layers.
    pub fn is_solid(self) -> bool {
        self.table().slides[2] != 0
    }

    /// Whether its cells are squares or cubes, and so make up rectangles or boxes.
    pub fn has_boxes(self) -> bool {
        self.table().has_boxes
    }

    /// Whether any straight line runs between its cells.
    pub fn has_lines(self) -> bool {
        !self.lines().is_empty()
    }

    /// What lies between two neighbouring grid lines of the direction with this number: `row`, `column`,
    /// `layer` or `diagonal`.
    pub fn band_name(self, direction: usize) -> Option<&'static str> {
        self.lines().get(direction).map(|lines| lines.name)
    }

    pub(crate) fn lines(self) -> &'static [Lines] {
        self.table().lines
    }

    /// The range of bands that some cells lie in, for each direction of grid lines.
    pub(crate) fn bands(self, cells: impl IntoIterator<Item = Cell>) -> Bounds {
        if self.has_boxes() {
            return Bounds::around(cells);
        }
        let band =
            |cell, direction| self.lines().get(direction).map_or(0, |lines: &Lines| (lines.band)(cell));
        Bounds::around(cells.into_iter().map(|cell| [0, 1, 2].map(|direction| band(cell, direction))))
    }

    /// The flat grid that each of its layers is. A flat grid is its own.
    pub(crate) fn flat(self) -> Self {
        self.table().layer.unwrap_or(self)
    }

    pub(crate) fn default_moves(self) -> Moves {
        self.table().default_moves
    }

    pub(crate) fn sorts(self) -> &'static [Sort] {
        self.table().sorts
    }

    /// A place in [`Self::sorts`], or `None` for coordinates that are no cell.
    #[inline]
    pub(crate) fn sort_of(self, cell: Cell) -> Option<usize> {
        (self.table().sort_of)(cell)
    }

    /// The slide that brings the origin as near to the corner of some cells as it can come.
    pub(crate) fn corner(self, cells: impl IntoIterator<Item = Cell>) -> Cell {
        let (low, slides) = (Bounds::around(cells).low, self.table().slides);
        [0, 1, 2].map(|axis| low[axis].checked_div_euclid(slides[axis]).unwrap_or(0) * slides[axis])
    }

    /// From a cell to its neighbours. With several sorts of cell, some lead elsewhere.
    pub(crate) fn steps(self) -> &'static [Cell] {
        self.table().steps
    }

    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let is_joined = move |&next: &Cell| {
            self.sorts().len() == 1 || (self.sort_of(next).is_some() && (self.table().joins)(cell, next))
        };
        self.steps().iter().map(move |&step| add(cell, step)).filter(is_joined)
    }

    /// The directions in which pieces are taken apart, if they can be.
    pub(crate) fn axes(self) -> &'static [Axis] {
        self.table().axes
    }

    /// Whether it is one of the solid grids other than cubes, which have no rectangles to build on.
    pub(crate) fn is_odd_solid(self) -> bool {
        self.is_solid() && !self.has_boxes()
    }

    /// Refuses a grid on which there are no strips, and no tables of rectangles.
    pub(crate) fn check_rectangles(self) -> Result<()> {
        match self.is_odd_solid() {
            true => Err(Error::input(message!(grid_without_rectangles, grid = self.name()))),
            false => Ok(()),
        }
    }

    /// The cell that lies where a cell of the grid of its layers does. Its own cells stay as they are.
    pub(crate) fn lifted(self, from: Self, cell: Cell) -> Cell {
        let [row, column, _] = from.on_paper(cell);
        self.cell_at(row, column).filter(|_| from != self).unwrap_or(cell)
    }

    /// Coordinates in which its turns are linear.
    pub(crate) fn straightened(self, cell: Cell) -> Cell {
        self.mirror().read(cell)
    }

    /// For each corner of a cell, all the cells that meet there. It is not for an [odd solid](Self::is_odd_solid).
    pub(crate) fn round_corners(self, cell: Cell) -> Vec<Vec<Cell>> {
        if self.has_boxes() {
            let unit = Bounds { low: [0; 3], high: [1, 1, i32::from(self.is_solid())] };
            let round = |corner| unit.cells().map(|step| subtract(add(cell, corner), step)).collect();
            return unit.cells().map(round).collect();
        }
        let outline = |cell| self.sort_of(cell).map_or(&[][..], |sort| self.sorts()[sort].outline);
        // Outlines run clockwise, so the side after the one just crossed starts at the same corner.
        let onward = |&(here, side): &(Cell, usize)| {
            let next = add(here, outline(here)[side].1);
            let back = outline(next).iter().position(|&(_, step)| add(next, step) == here)?;
            Some((next, (back + 1) % outline(next).len())).filter(|_| next != cell)
        };
        let round = |side| std::iter::successors(Some((cell, side)), onward).map(|(cell, _)| cell).collect();
        (0..outline(cell).len()).map(round).collect()
    }

    /// The turns that `moves` allows, the identity first.
    pub(crate) fn turns(self, moves: Moves) -> impl Iterator<Item = Turn> {
        let allowed = move |turn: &Turn| match moves {
            Moves::Free => true,
            Moves::Rotate => turn.is_rotation(),
            Moves::Fixed => *turn == Turn::IDENTITY,
        };
        static TURNS: LazyLock<Vec<Vec<Turn>>> =
            LazyLock::new(|| Grid::ALL.iter().map(|grid| Turn::all(grid.table())).collect());
        TURNS[self as usize].iter().copied().filter(allowed)
    }

    /// Swaps left and right.
    pub(crate) fn mirror(self) -> Turn {
        self.table().mirror
    }

    pub(crate) fn layout(self) -> &'static Layout {
        &self.table().layout
    }

    /// Whether each row is drawn and typed shifted against the row above.
    pub(crate) fn is_staggered(self) -> bool {
        self.layout().width > 1
    }

    /// A cell's row, first column and layer on paper.
    pub(crate) fn on_paper(self, cell: Cell) -> Cell {
        (self.layout().place)(cell)
    }

    /// The cell that starts at this row and column of the paper, in the first layer, if one does.
    pub(crate) fn cell_at(self, row: i32, column: i32) -> Option<Cell> {
        (self.layout().cell_at)(row, column)
    }

    pub(crate) fn families(self) -> &'static Families {
        &self.table().families
    }

    pub(crate) fn boards(self) -> &'static [NamedBoard] {
        self.table().boards
    }

    /// A cell as users type it: `3,4`.
    pub(crate) fn spell(self, cell: Cell) -> String {
        cell[..self.dimensions()].iter().map(i32::to_string).collect::<Vec<_>>().join(",")
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Free => "free",
            Self::Rotate => "rotate",
            Self::Fixed => "fixed",
        })
    }
}
