//! All that tells one grid from another, as data.

use std::ops::Range;

use super::{Cell, Grid, Moves, Turn};

/// The side of a square, in the units of a figure.
pub(crate) const CELL: i64 = 20;

/// `[x, y]` in a figure, with y running down.
pub(crate) type Point = [i64; 2];

/// Three sums of a cell's coordinates, by their factors.
pub(super) type Matrix = [[i8; 3]; 3];

pub(super) struct Table {
    pub(super) name: &'static str,
    /// How many coordinates a cell is written with.
    pub(super) dimensions: usize,
    /// The shortest slide along each axis, or 0 where there is none.
    pub(super) slides: Cell,
    /// Whether the cells are the unit squares or cubes of their coordinates.
    pub(super) has_boxes: bool,
    /// Of a solid grid: the flat one that each layer is, whose pieces it takes too.
    pub(super) layer: Option<Grid>,
    /// A slide takes a cell to the cells of its own sort, and to no other.
    pub(super) sorts: &'static [Sort],
    /// A place in `sorts`, or `None` for coordinates that are no cell.
    pub(super) sort_of: fn(Cell) -> Option<usize>,
    /// To the neighbours of every sort of cell.
    pub(super) steps: &'static [Cell],
    /// Whether two cells that are a step apart are neighbours.
    pub(super) joins: fn(Cell, Cell) -> bool,
    /// A turn is one of these orders of the axes, and then some power of each of `generators` in turn.
    /// Checkpoints and shards depend on the order of both lists.
    pub(super) axis_orders: &'static [[usize; 3]],
    pub(super) generators: &'static [Turn],
    /// Swaps left and right, and so makes the other hand of a one-sided piece.
    pub(super) mirror: Turn,
    /// A rotation that keeps only some steps on the grid, and so turns only the pieces that are made of those.
    pub(super) twin: Option<fn(Cell) -> Option<Cell>>,
    pub(super) default_moves: Moves,
    /// At most three directions.
    pub(super) lines: &'static [Lines],
    /// The sort key of a scan that does not go row by row.
    pub(super) oblique_scan: Matrix,
    /// At most four. A grid has none unless pieces can be taken apart on it.
    pub(super) axes: &'static [Axis],
    pub(super) body: Body,
    pub(super) layout: Layout,
    pub(super) families: Families,
    pub(super) boards: &'static [NamedBoard],
}

/// One sort of cell, such as the triangles that point up. Its points are measured from its top left.
#[derive(Clone, Copy)]
pub(crate) struct Sort {
    /// The one that is nearest to the origin.
    pub(crate) cell: Cell,
    pub(crate) middle: Point,
    /// Clockwise, each corner with the step across the side that starts there.
    pub(crate) outline: &'static [(Point, Cell)],
}

/// The straight grid lines of one direction. A band is the space between two neighbouring ones.
pub(crate) struct Lines {
    /// What a band is called.
    pub(crate) name: &'static str,
    /// The number of a cell's band.
    pub(super) band: fn(Cell) -> i32,
    /// An axis on which each step enters the next band.
    pub(crate) crossed_along: usize,
}

/// A direction in which pieces slide.
#[derive(Clone, Copy)]
pub(crate) struct Axis {
    /// The shortest slide.
    pub(crate) step: Cell,
    /// What messages call that way, and the opposite one.
    pub(crate) ways: [&'static str; 2],
    /// The line of cells that a cell slides through, and its place in that line. A slide adds its own to both.
    pub(crate) locate: fn(Cell) -> ([i32; 2], i32),
}

/// What a cell is in space.
#[derive(Clone, Copy)]
pub(super) enum Body {
    /// Its outline, one layer thick.
    Upright,
    /// With its middle.
    Ball(fn(Cell) -> Cell),
    /// With its corners, by row, column and layer in halves of a cube.
    Tetrahedron(fn(Cell) -> [Cell; 4]),
}

/// How a layer lies on paper, in rows and columns.
pub(crate) struct Layout {
    /// Gives a cell's row, first column and layer.
    pub(super) place: fn(Cell) -> Cell,
    /// The cell of the first layer that starts at a row and a column, if one does.
    pub(super) cell_at: fn(i32, i32) -> Option<Cell>,
    /// How many columns a cell takes.
    pub(crate) width: i32,
    /// The squares of the true distances between rows, columns and layers, in proportion.
    pub(crate) squared_spacing: [i32; 3],
    /// From one column to the next, and from one row to the next: whole numbers within 2% of the true ratio.
    pub(crate) step: Point,
    /// How far a cell reaches into the next row.
    pub(crate) overhang: i64,
    /// The width of text that fits in a cell.
    pub(crate) room: i64,
}

/// What the connected shapes of each size are called.
pub(crate) struct Families {
    /// From one cell up.
    pub(crate) names: &'static [&'static str],
    pub(crate) plural_ending: &'static str,
    /// Each with its size.
    pub(crate) other_names: &'static [(&'static str, usize)],
}

impl Families {
    pub(super) const NONE: Self = Self { names: &[], plural_ending: "", other_names: &[] };
}

/// A board such as `hexagon:4`.
#[derive(Clone, Copy)]
pub(crate) struct NamedBoard {
    pub(crate) name: &'static str,
    /// Sizes that it takes, as they are typed.
    pub(crate) examples: &'static [&'static str],
    /// Its cells, unless it does not take this many sides.
    pub(crate) runs: fn(Grid, &[i64]) -> Option<Runs>,
}

/// Each is a row, some columns and a third coordinate. They come lazily, so that a huge board is refused early.
pub(crate) type Runs = Box<dyn Iterator<Item = (i64, Range<i64>, i64)>>;
