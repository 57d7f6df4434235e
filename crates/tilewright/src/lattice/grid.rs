//! The grids, and the moves that a piece may make on them.

use std::fmt;
use std::sync::LazyLock;

use super::{Bounds, Cell, Turn, add};

/// The lattice that cells lie on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Grid {
    /// Squares, addressed by row and column.
    Square,
    /// Cubes, addressed by row, column and layer.
    Cube,
    /// Hexagons, addressed by row and column. Each row lies half a cell to the right of the row above.
    Hex,
    /// Triangles, addressed by row, column, and 0 for pointing down or 1 for pointing up. Each row lies
    /// half a side to the right of the row above.
    Triangle,
}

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
    /// In the order of the variants.
    pub(crate) const ALL: [Self; 4] = [Self::Square, Self::Cube, Self::Hex, Self::Triangle];

    /// How many coordinates a cell is written with. The rest of a [`Cell`] is 0.
    pub fn dimensions(self) -> usize {
        match self {
            Self::Square | Self::Hex => 2,
            Self::Cube | Self::Triangle => 3,
        }
    }

    pub(crate) fn default_moves(self) -> Moves {
        if self == Self::Cube { Moves::Rotate } else { Moves::Free }
    }

    /// From a cell to its neighbours. Half of a triangle's steps lead off the grid.
    pub(crate) fn steps(self) -> &'static [Cell] {
        const STRAIGHT: [Cell; 6] = [[0, 1, 0], [1, 0, 0], [0, -1, 0], [-1, 0, 0], [0, 0, 1], [0, 0, -1]];
        match self {
            Self::Square => &STRAIGHT[..4],
            Self::Cube => &STRAIGHT,
            Self::Hex => &[[0, 1, 0], [1, 0, 0], [1, -1, 0], [0, -1, 0], [-1, 0, 0], [-1, 1, 0]],
            Self::Triangle => &[[0, 0, 1], [0, -1, 1], [-1, 0, 1], [0, 0, -1], [0, 1, -1], [1, 0, -1]],
        }
    }

    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let is_on_grid = move |next: &Cell| self != Self::Triangle || matches!(next[2], 0 | 1);
        self.steps().iter().map(move |&step| add(cell, step)).filter(is_on_grid)
    }

    /// The turns that `moves` allows, the identity first.
    pub(crate) fn turns(self, moves: Moves) -> impl Iterator<Item = Turn> {
        let allowed = move |turn: &Turn| match moves {
            Moves::Free => true,
            Moves::Rotate => turn.is_rotation(),
            Moves::Fixed => *turn == Turn::IDENTITY,
        };
        static TURNS: LazyLock<[Vec<Turn>; 4]> = LazyLock::new(|| Grid::ALL.map(Turn::all));
        TURNS[self as usize].iter().copied().filter(allowed)
    }

    /// Whether each row is shifted against the row above, so that the grid has no rectangles.
    pub(crate) fn is_staggered(self) -> bool {
        matches!(self, Self::Hex | Self::Triangle)
    }

    /// On a staggered grid, how many half sides a cell lies to the right of the origin.
    pub(crate) fn across(self, [row, column, pointing]: Cell) -> i32 {
        row + 2 * column + pointing
    }

    /// The inverse of [`Self::across`]. Only every other place of a row has a hexagon.
    pub(crate) fn cell_at(self, row: i32, across: i32) -> Option<Cell> {
        let cell = [row, (across - row).div_euclid(2), (across - row).rem_euclid(2)];
        (self == Self::Triangle || cell[2] == 0).then_some(cell)
    }

    /// The range of bands that some cells lie in, for each direction of grid lines. A band is the space
    /// between two neighbouring lines. The hex grid has no lines.
    pub(crate) fn bands(self, cells: impl IntoIterator<Item = Cell>) -> Bounds {
        Bounds::around(cells.into_iter().map(|cell| match self {
            Self::Square | Self::Cube => cell,
            Self::Hex => [0; 3],
            Self::Triangle => [cell[0], cell[1], cell[0] + cell[1] + cell[2]],
        }))
    }

    /// A cell as users type it: `3,4`.
    pub(crate) fn spell(self, cell: Cell) -> String {
        cell[..self.dimensions()].iter().map(i32::to_string).collect::<Vec<_>>().join(",")
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Square => "square",
            Self::Cube => "cube",
            Self::Hex => "hex",
            Self::Triangle => "triangle",
        })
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
