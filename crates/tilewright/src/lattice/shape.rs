//! Sets of cells, up to sliding.

use super::{Cell, Grid, Moves, Turn, add, subtract};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Shape {
    offsets: Vec<Cell>,
    /// On the triangle grid, the third coordinate of the first cell, which no slide changes.
    pointing: Option<i32>,
}

impl Shape {
    pub(crate) fn new(grid: Grid, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::of(cells.into_iter().collect(), grid == Grid::Triangle)
    }

    /// One cell that may lie on any cell of any grid.
    pub(crate) fn any_cell() -> Self {
        Self::of(vec![[0; 3]], false)
    }

    fn of(mut cells: Vec<Cell>, are_triangles: bool) -> Self {
        cells.sort_unstable();
        cells.dedup();
        let first = cells.first().copied().unwrap_or_default();
        cells.iter_mut().for_each(|cell| *cell = subtract(*cell, first));
        Self { offsets: cells, pointing: are_triangles.then_some(first[2]) }
    }

    /// From the first cell to each cell, in ascending order. [`Self::at`] places them.
    pub(crate) fn cells(&self) -> &[Cell] {
        &self.offsets
    }

    pub(crate) fn size(&self) -> usize {
        self.offsets.len()
    }

    /// Whether a slide can bring the first cell to `origin`.
    pub(crate) fn can_start_at(&self, origin: Cell) -> bool {
        self.pointing.is_none_or(|pointing| pointing == origin[2])
    }

    /// Its cells when the first lies on `origin`. If no slide does that, they are on no board.
    #[inline]
    pub(crate) fn at(&self, mut origin: Cell) -> impl Iterator<Item = Cell> + Clone {
        if !self.can_start_at(origin) {
            origin[2] = -2;
        }
        self.offsets.iter().map(move |&offset| add(origin, offset))
    }

    /// Its cells, with the first as near to the origin as a slide can bring it.
    pub(crate) fn placed(&self) -> impl Iterator<Item = Cell> + Clone {
        self.at([0, 0, self.pointing.unwrap_or(0)])
    }

    /// Whether it is of triangles that all point one way. Only then can its offsets, added to a cell
    /// where it cannot start, all lead to cells of the grid.
    pub(crate) fn points_one_way(&self) -> bool {
        self.pointing.is_some() && self.offsets.iter().all(|offset| offset[2] == 0)
    }

    pub(crate) fn turned(&self, turn: Turn) -> Self {
        Self::of(self.placed().map(|cell| turn.apply(cell)).collect(), self.pointing.is_some())
    }

    /// Every different way that the shape can lie, in ascending order.
    pub(crate) fn orientations(&self, grid: Grid, moves: Moves) -> Vec<Self> {
        let mut all: Vec<Self> = grid.turns(moves).map(|turn| self.turned(turn)).collect();
        all.sort_unstable();
        all.dedup();
        all
    }

    /// The least orientation: equal for two shapes exactly when the moves take one to the other.
    pub(crate) fn canonical(&self, grid: Grid, moves: Moves) -> Self {
        grid.turns(moves).map(|turn| self.turned(turn)).min().unwrap_or_else(|| self.clone())
    }
}
