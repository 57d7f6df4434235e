//! The one generator of placements: where a piece can lie, under the puzzle's rules.

use super::Puzzle;
use crate::lattice::{Bounds, Cell, Shape};

/// The cells that no given piece covers, and the ways to lay a piece on them. Cells go by their number on the board.
pub(crate) struct Placer<'a> {
    puzzle: &'a Puzzle,
    pub(crate) open: Vec<bool>,
    open_count: usize,
}

impl<'a> Placer<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle) -> Self {
        let open = puzzle.open_cells();
        Self { puzzle, open_count: open.iter().filter(|&&open| open).count(), open }
    }

    /// Lays an orientation of a piece with its first cell on `origin`. If it fits, `cells` holds it, ascending.
    #[inline]
    pub(crate) fn lay(&self, piece: usize, shape: &Shape, origin: Cell, cells: &mut Vec<u32>) -> bool {
        let open_number = |cell| self.puzzle.board.number(cell).filter(|&number| self.open[number]);
        cells.clear();
        cells.extend(shape.at(origin).map_while(open_number).map(|number| number as u32));
        cells.len() == shape.size()
            && self.puzzle.rules.iter().all(|rule| rule.allows(self.puzzle, piece, cells))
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
        const TRIES: usize = 4096;
        if self.most_positions(shape) == 0 {
            return Ok(());
        }
        let mut cells = Vec::with_capacity(shape.size());
        for origins in self.puzzle.cells().chunks(TRIES) {
            pause(origins.len())?;
            for &origin in origins {
                if self.lay(piece, shape, origin, &mut cells) {
                    visit(&cells)?;
                }
            }
        }
        Ok(())
    }

    /// At most how many placements an orientation has.
    pub(crate) fn most_positions(&self, shape: &Shape) -> usize {
        let (board, piece) =
            (self.puzzle.board.bounds().sides(), Bounds::around(shape.cells().iter().copied()).sides());
        let along = |axis: usize| (board[axis] + 1).saturating_sub(piece[axis]);
        (0..3).map(along).fold(1, usize::saturating_mul).min(self.open_count)
    }
}
