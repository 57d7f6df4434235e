//! Sets of cells, perhaps coloured, up to sliding.

use super::{Bounds, Cell, Grid, Moves, Turn, add, subtract};
use crate::limits;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Shape {
    offsets: Vec<Cell>,
    /// On a grid with several sorts of cell: that of the first cell, which no slide changes.
    sort: Option<(Grid, u8)>,
    /// For each cell, or empty if none has one.
    colours: Box<[Option<char>]>,
}

impl Shape {
    pub(crate) fn new(grid: Grid, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::of(cells.into_iter().collect(), Some(grid).filter(|grid| grid.sorts().len() > 1))
    }

    /// The cells must be different.
    pub(crate) fn coloured(grid: Grid, cells: Vec<(Cell, Option<char>)>) -> Self {
        Self::of_coloured(cells, Some(grid).filter(|grid| grid.sorts().len() > 1))
    }

    fn of_coloured(mut cells: Vec<(Cell, Option<char>)>, grid_with_sorts: Option<Grid>) -> Self {
        cells.sort_unstable();
        let (cells, mut colours): (Vec<_>, Vec<_>) = cells.into_iter().unzip();
        if colours.iter().all(Option::is_none) {
            colours.clear();
        }
        Self { colours: colours.into(), ..Self::of(cells, grid_with_sorts) }
    }

    /// For each of [`Self::cells`], or empty if it has no colours.
    pub(crate) fn colours(&self) -> &[Option<char>] {
        &self.colours
    }

    pub(crate) fn has_colours(&self) -> bool {
        !self.colours.is_empty()
    }

    /// Without its colours.
    pub(crate) fn outline(&self) -> Self {
        Self { offsets: self.offsets.clone(), sort: self.sort, colours: Box::default() }
    }

    /// One cell that may lie on any cell of any grid.
    pub(crate) fn any_cell() -> Self {
        Self::of(vec![[0; 3]], None)
    }

    fn of(mut cells: Vec<Cell>, grid_with_sorts: Option<Grid>) -> Self {
        cells.sort_unstable();
        cells.dedup();
        let first = cells.first().copied().unwrap_or_default();
        cells.iter_mut().for_each(|cell| *cell = subtract(*cell, first));
        let sort = grid_with_sorts.map(|grid| (grid, grid.sort_of(first).map_or(u8::MAX, |sort| sort as u8)));
        Self { offsets: cells, sort, colours: Box::default() }
    }

    /// From the first cell to each cell, in ascending order. [`Self::at`] places them.
    pub(crate) fn cells(&self) -> &[Cell] {
        &self.offsets
    }

    pub(crate) fn size(&self) -> usize {
        self.offsets.len()
    }

    /// The sides of its box, if it fills that.
    pub(crate) fn as_box(&self) -> Option<[usize; 3]> {
        Some(Bounds::around(self.placed())).filter(|own| own.volume() == self.size()).map(|own| own.sides())
    }

    /// Whether a slide can bring the first cell to `origin`.
    pub(crate) fn can_start_at(&self, origin: Cell) -> bool {
        self.sort.is_none_or(|(grid, sort)| grid.sort_of(origin) == Some(sort.into()))
    }

    /// Its cells when the first lies on `origin`. If no slide does that, they are on no board.
    #[inline]
    pub(crate) fn at(&self, mut origin: Cell) -> impl Iterator<Item = Cell> + Clone {
        if !self.can_start_at(origin) {
            origin[2] = -4 * limits::COORDINATE;
        }
        self.offsets.iter().map(move |&offset| add(origin, offset))
    }

    /// Its cells, with the first as near to the origin as a slide can bring it.
    pub(crate) fn placed(&self) -> impl Iterator<Item = Cell> + Clone {
        let sort = self.sort.and_then(|(grid, sort)| grid.sorts().get(usize::from(sort)));
        self.at(sort.map_or([0; 3], |sort| sort.cell))
    }

    /// Its cells, slid so that the least row, column and layer are as near to 0 as they can be.
    pub(crate) fn in_corner(&self) -> Vec<Cell> {
        let corner = match self.sort {
            Some((grid, _)) => grid.corner(self.placed()),
            None => Bounds::around(self.placed()).low,
        };
        self.placed().map(|cell| subtract(cell, corner)).collect()
    }

    /// Whether its offsets, added to a cell where it cannot start, may all lead to cells of the grid. Among triangles
    /// that takes a piece in which all point one way.
    pub(crate) fn needs_its_sort(&self) -> bool {
        self.sort
            .is_some_and(|(grid, _)| grid.is_solid() || self.placed().all(|cell| self.can_start_at(cell)))
    }

    /// How many sorts of cell its grid has.
    pub(crate) fn sort_count(&self) -> usize {
        self.sort.map_or(1, |(grid, _)| grid.sorts().len())
    }

    /// The same shape on a solid grid, whose layers are the grid that it is on.
    pub(crate) fn lifted(&self, from: Grid, to: Grid) -> Self {
        Self::coloured(to, self.painted(self.placed().map(|cell| to.lifted(from, cell))))
    }

    /// An image of each cell, with its colour.
    fn painted(&self, cells: impl Iterator<Item = Cell>) -> Vec<(Cell, Option<char>)> {
        cells.zip(self.colours.iter().copied().chain(std::iter::repeat(None))).collect()
    }

    pub(crate) fn turned(&self, turn: Turn) -> Self {
        let (cells, grid) = (self.placed().map(|cell| turn.apply(cell)), self.sort.map(|(grid, _)| grid));
        match self.has_colours() {
            true => Self::of_coloured(self.painted(cells), grid),
            false => Self::of(cells.collect(), grid),
        }
    }

    /// Every different way that the shape can lie, in ascending order.
    pub(crate) fn orientations(&self, grid: Grid, moves: Moves) -> Vec<Self> {
        let mut all: Vec<Self> = grid.turns(moves).map(|turn| self.turned(turn)).collect();
        let (twin, mut done) = (grid.table().twin.filter(|_| moves != Moves::Fixed), 0);
        while let Some((twin, shape)) = twin.zip(all.get(done)) {
            let cells: Option<Vec<Cell>> = shape.placed().map(twin).collect();
            let other = cells.map(|cells| Self::coloured(grid, shape.painted(cells.into_iter())));
            if let Some(other) = other.filter(|other| !all.contains(other)) {
                all.extend(grid.turns(moves).map(|turn| other.turned(turn)));
            }
            done += 1;
        }
        all.sort_unstable();
        all.dedup();
        all
    }

    /// The least orientation: equal for two shapes exactly when the moves take one to the other.
    pub(crate) fn canonical(&self, grid: Grid, moves: Moves) -> Self {
        self.orientations(grid, moves).swap_remove(0)
    }
}
