//! Orders in which to go through the cells of a board.

use super::{Bounds, Cell, Grid, Moves, Turn};

/// Row by row or diagonal by diagonal, starting from one corner.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ScanOrder {
    turn: Turn,
    slices: Slices,
}

#[derive(Clone, Copy, Debug)]
enum Slices {
    Rows,
    Diagonals,
    /// At right angles to the rows of a staggered grid, which are then the lanes.
    Upright(Grid),
}

impl ScanOrder {
    /// Plain reading order comes first.
    pub(crate) fn all(grid: Grid) -> impl Iterator<Item = Self> {
        [Slices::Rows, if grid.is_staggered() { Slices::Upright(grid) } else { Slices::Diagonals }]
            .into_iter()
            .flat_map(move |slices| grid.turns(Moves::Free).map(move |turn| Self { turn, slices }))
    }

    /// Slice by slice along an axis, the longer of the other sides of `bounds` running slower.
    pub(crate) fn along(bounds: &Bounds, axis: usize) -> Self {
        let (mut axes, sides) = ([0, 1, 2], bounds.sides());
        axes.sort_by_key(|&other| (other != axis, std::cmp::Reverse(sides[other])));
        Self { turn: Turn::reordering(axes), slices: Slices::Rows }
    }

    pub(crate) fn is_straight(self) -> bool {
        matches!(self.slices, Slices::Rows)
    }

    /// The keys of a few cells, which tell it from the other orders whatever its place among them.
    pub(crate) fn name(self) -> [Cell; 4] {
        [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]].map(|cell| self.key(cell))
    }

    pub(crate) fn named(grid: Grid, name: [Cell; 4]) -> Option<Self> {
        Self::all(grid).find(|order| order.name() == name)
    }

    /// Cells are visited by ascending key.
    pub(crate) fn key(self, cell: Cell) -> Cell {
        let [a, b, c] = self.turn.apply(cell);
        match self.slices {
            Slices::Rows => [a, b, c],
            Slices::Diagonals => [a + b, a, c],
            Slices::Upright(grid) => [grid.across([a, b, c]), a, 0],
        }
    }
}
