//! The one generator of placements: where a piece can lie, under the puzzle's rules.

use rustc_hash::FxHashSet;

use super::{Board, Puzzle, Wrap};
use crate::lattice::{Bounds, Cell, Shape, subtract};

/// About how many cells are looked up between two pauses.
const LOOK_UPS_BETWEEN_PAUSES: usize = 1 << 15;

/// The cells that no given piece covers, and the ways to lay a piece on them. Cells go by their number on the board.
pub(crate) struct Placer<'a> {
    pub(crate) board: &'a Board,
    /// `None` if there is no rule to ask.
    ruled: Option<&'a Puzzle>,
    wrap: Option<Wrap>,
    pub(crate) open: Vec<bool>,
    open_count: usize,
}

impl<'a> Placer<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle) -> Self {
        let (open, ruled) = (puzzle.open_cells(), Some(puzzle).filter(|puzzle| !puzzle.rules.is_empty()));
        let open_count = open.iter().filter(|&&open| open).count();
        Self { board: &puzzle.board, ruled, wrap: puzzle.wrap, open_count, open }
    }

    /// For a board with no given pieces and no rules.
    pub(crate) fn bare(board: &'a Board) -> Self {
        let open_count = board.cells().len();
        Self { board, ruled: None, wrap: None, open: vec![true; open_count], open_count }
    }

    #[inline]
    pub(crate) fn open_number(&self, cell: Cell) -> Option<u32> {
        self.board.number(cell).filter(|&number| self.open[number]).map(|number| number as u32)
    }

    /// Lays an orientation of a piece with its first cell on `origin`. If it fits, `cells` holds it in the order
    /// of the shape, which is ascending unless the board wraps.
    #[inline]
    pub(crate) fn lay(&self, piece: usize, shape: &Shape, origin: Cell, cells: &mut Vec<u32>) -> bool {
        self.lay_where(piece, shape, origin, |_| true, cells)
    }

    /// The same, on those of the open cells that are free.
    #[inline]
    pub(crate) fn lay_where(
        &self,
        piece: usize,
        shape: &Shape,
        origin: Cell,
        is_free: impl Fn(u32) -> bool,
        cells: &mut Vec<u32>,
    ) -> bool {
        cells.clear();
        for cell in shape.at(origin) {
            match self.open_number(self.wrap.map_or(cell, |wrap| wrap.home(cell))) {
                Some(number) if is_free(number) => cells.push(number),
                _ => return false,
            }
        }
        self.is_allowed(piece, shape, cells)
    }

    #[inline]
    fn is_allowed(&self, piece: usize, shape: &Shape, cells: &[u32]) -> bool {
        self.ruled.is_none_or(|puzzle| {
            let mut rules = puzzle.rules.iter();
            !self.meets_itself(shape, cells) && rules.all(|rule| rule.allows(puzzle, piece, shape, cells))
        })
    }

    /// Whether the piece reaches so far round a wrapped board that it lies on some cell twice.
    fn meets_itself(&self, shape: &Shape, cells: &[u32]) -> bool {
        self.wrap.is_some_and(|wrap| {
            let (own, room) = (Bounds::around(shape.cells().iter().copied()).sides(), wrap.frame.sides());
            (own[0] > room[0] || own[1] > room[1]) && FxHashSet::from_iter(cells).len() < cells.len()
        })
    }

    /// The cell of a shape that [`Self::each`] puts on every cell of the board, by its place. On a Möbius strip it
    /// must stay in its column when the piece is upside down, or else a placement would come twice or never.
    fn anchor(&self, shape: &Shape) -> usize {
        let leftmost = || (0..shape.size()).min_by_key(|&at| shape.cells()[at][1]);
        self.wrap.and_then(|_| leftmost()).unwrap_or(0)
    }

    /// Where the first cell of a placement from [`Self::each`] lies on the unrolled plane.
    pub(crate) fn origin(&self, shape: &Shape, cells: &[u32]) -> Cell {
        let anchor = self.anchor(shape);
        subtract(self.board.cells()[cells[anchor] as usize], shape.cells()[anchor])
    }

    /// Shows every placement of an orientation, in the order of their first cells. `pause` is called
    /// before every few thousand tries, with their number, and may end the work as `visit` may.
    pub(crate) fn each<E>(
        &self,
        piece: usize,
        shape: &Shape,
        mut pause: impl FnMut(usize) -> Result<(), E>,
        mut visit: impl FnMut(&[u32]) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.most_positions(shape) == 0 {
            return Ok(());
        }
        let (slides, tries) = (self.slides(shape), 1 + LOOK_UPS_BETWEEN_PAUSES / shape.size());
        let (whole, own) = (self.board.bounds(), Bounds::around(shape.cells().iter().copied()));
        let room = Bounds { low: subtract(whole.low, own.low), high: subtract(whole.high, own.high) };
        let (mut cells, anchor) = (vec![0; shape.size()], shape.cells()[self.anchor(shape)]);
        for (start, origins) in (0..).step_by(tries).zip(self.board.cells().chunks(tries)) {
            pause(origins.len())?;
            for (first, &origin) in (start..).zip(origins) {
                let fits = match &slides {
                    _ if self.wrap.is_none() && !(room.contains(origin) && shape.can_start_at(origin)) => {
                        false
                    }
                    Some(steps) => {
                        cells.iter_mut().zip(steps).for_each(|(cell, step)| *cell = first + step);
                        cells.iter().all(|&cell| self.open[cell as usize])
                            && self.is_allowed(piece, shape, &cells)
                    }
                    None => self.lay(piece, shape, subtract(origin, anchor), &mut cells),
                };
                if fits {
                    visit(&cells)?;
                }
            }
        }
        Ok(())
    }

    /// On a board that fills its box, no cell need be looked up: this is what each cell adds to the number of the
    /// first. The shape must fit in the board's box.
    fn slides(&self, shape: &Shape) -> Option<Vec<u32>> {
        let whole = self.board.bounds();
        let [_, columns, layers] = whole.sides().map(|side| side as i32);
        let step = |&[row, column, layer]: &Cell| ((row * columns + column) * layers + layer) as u32;
        (whole.volume() == self.open.len() && self.wrap.is_none())
            .then(|| shape.cells().iter().map(step).collect())
    }

    /// At most how many placements an orientation has.
    pub(crate) fn most_positions(&self, shape: &Shape) -> usize {
        let board = self.wrap.map_or(self.board.bounds(), |wrap| wrap.span(self.board.bounds())).sides();
        let piece = Bounds::around(shape.cells().iter().copied()).sides();
        let along = |axis: usize| match self.wrap.is_some_and(|wrap| wrap.joins(axis)) {
            true => board[axis],
            false => (board[axis] + 1).saturating_sub(piece[axis]),
        };
        (0..3).map(along).fold(1, usize::saturating_mul).min(self.open_count)
    }
}
