//! The one generator of placements: where a piece can lie, under the puzzle's rules.

use super::{Board, Puzzle};
use crate::lattice::{Bounds, Cell, Shape, subtract};

/// About how many cells are looked up between two pauses.
const LOOK_UPS_BETWEEN_PAUSES: usize = 1 << 15;

/// The cells that no given piece covers, and the ways to lay a piece on them. Cells go by their number on the board.
pub(crate) struct Placer<'a> {
    pub(crate) board: &'a Board,
    /// `None` if there is no rule to ask.
    ruled: Option<&'a Puzzle>,
    pub(crate) open: Vec<bool>,
    open_count: usize,
}

impl<'a> Placer<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle) -> Self {
        let (open, ruled) = (puzzle.open_cells(), Some(puzzle).filter(|puzzle| !puzzle.rules.is_empty()));
        Self { board: &puzzle.board, ruled, open_count: open.iter().filter(|&&open| open).count(), open }
    }

    /// For a board with no given pieces and no rules.
    pub(crate) fn bare(board: &'a Board) -> Self {
        let open_count = board.cells().len();
        Self { board, ruled: None, open: vec![true; open_count], open_count }
    }

    #[inline]
    pub(crate) fn open_number(&self, cell: Cell) -> Option<u32> {
        self.board.number(cell).filter(|&number| self.open[number]).map(|number| number as u32)
    }

    /// Lays an orientation of a piece with its first cell on `origin`. If it fits, `cells` holds it, ascending.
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
            match self.open_number(cell) {
                Some(number) if is_free(number) => cells.push(number),
                _ => return false,
            }
        }
        self.is_allowed(piece, cells)
    }

    #[inline]
    fn is_allowed(&self, piece: usize, cells: &[u32]) -> bool {
        self.ruled.is_none_or(|puzzle| puzzle.rules.iter().all(|rule| rule.allows(puzzle, piece, cells)))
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
        let mut cells = vec![0; shape.size()];
        for (start, origins) in (0..).step_by(tries).zip(self.board.cells().chunks(tries)) {
            pause(origins.len())?;
            for (first, &origin) in (start..).zip(origins) {
                let fits = match &slides {
                    Some((room, steps)) if room.contains(origin) && shape.can_start_at(origin) => {
                        cells.iter_mut().zip(steps).for_each(|(cell, step)| *cell = first + step);
                        cells.iter().all(|&cell| self.open[cell as usize]) && self.is_allowed(piece, &cells)
                    }
                    Some(_) => false,
                    None => self.lay(piece, shape, origin, &mut cells),
                };
                if fits {
                    visit(&cells)?;
                }
            }
        }
        Ok(())
    }

    /// On a board that fills its box, no cell need be looked up: these are the box that the first cell can lie in,
    /// and what each cell adds to the number of the first. The shape must fit in the board's box.
    fn slides(&self, shape: &Shape) -> Option<(Bounds, Vec<u32>)> {
        let (whole, own) = (self.board.bounds(), Bounds::around(shape.cells().iter().copied()));
        let [_, columns, layers] = whole.sides().map(|side| side as i32);
        let step = |&[row, column, layer]: &Cell| ((row * columns + column) * layers + layer) as u32;
        let room = Bounds { low: subtract(whole.low, own.low), high: subtract(whole.high, own.high) };
        (whole.volume() == self.open.len()).then(|| (room, shape.cells().iter().map(step).collect()))
    }

    /// At most how many placements an orientation has.
    pub(crate) fn most_positions(&self, shape: &Shape) -> usize {
        let (board, piece) =
            (self.board.bounds().sides(), Bounds::around(shape.cells().iter().copied()).sides());
        let along = |axis: usize| (board[axis] + 1).saturating_sub(piece[axis]);
        (0..3).map(along).fold(1, usize::saturating_mul).min(self.open_count)
    }
}
