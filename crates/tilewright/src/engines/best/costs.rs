//! Any objective as a cost to be made small, in the largest unit that keeps it whole.

use num_integer::Integer;

use crate::cover::BoardCover;
use crate::lattice::Cell;
use crate::model::{Piece, Puzzle, Tiling, by_name};

/// A cost leaves out what every tiling has, such as the given pieces.
pub(crate) struct Costs<'p> {
    pub(super) puzzle: &'p Puzzle,
    /// For a copy of each piece.
    pub(super) pieces: Vec<i64>,
    /// For covering each cell of the board. Empty if it makes no difference which are covered.
    pub(super) cells: Vec<i64>,
    /// The objective of a tiling that costs 0, and what each unit of cost adds.
    fixed: i64,
    unit: i64,
}

impl<'p> Costs<'p> {
    /// The objective is a sum over the pieces of a tiling and over the cells that they cover.
    pub(crate) fn new(
        puzzle: &'p Puzzle,
        maximizes: bool,
        of_piece: &dyn Fn(&Piece) -> i64,
        of_cell: &dyn Fn(usize) -> i64,
    ) -> Self {
        let is_all_covered = puzzle.gaps.most == 0 && puzzle.board.optional_count() == 0;
        let mut pieces = Vec::from_iter(puzzle.pieces.iter().map(of_piece));
        let mut fixed: i64 = puzzle.given().iter().map(|given| pieces[given.piece]).sum();
        let mut cells = Vec::from_iter((0..puzzle.cells().len()).map(of_cell));
        for (cell, _) in cells.iter_mut().zip(puzzle.open_cells()).filter(|cell| is_all_covered || !cell.1) {
            fixed += std::mem::take(cell);
        }
        if cells.iter().all(|&cell| cell == 0) {
            cells = Vec::new();
        }
        let divisor = pieces.iter().chain(&cells).fold(0, |divisor, term| term.gcd(&divisor)).max(1);
        let unit = if maximizes { -divisor } else { divisor };
        pieces.iter_mut().chain(&mut cells).for_each(|term| *term /= unit);
        Self { puzzle, pieces, cells, fixed, unit }
    }

    pub(crate) fn objective(&self, cost: i64) -> i64 {
        self.fixed + self.unit * cost
    }

    pub(crate) fn of_tiling(&self, tiling: &Tiling) -> i64 {
        let numbers = by_name(&self.puzzle.pieces);
        let all = tiling.placements.iter().map(|placed| {
            self.pieces[numbers[placed.piece()]]
                + placed.cells.iter().map(|&cell| self.of_cell(cell)).sum::<i64>()
        });
        all.sum::<i64>() - self.puzzle.given().iter().map(|given| self.pieces[given.piece]).sum::<i64>()
    }

    pub(crate) fn of_placements(&self, board: &BoardCover) -> Vec<i64> {
        let of_placement = |placement| {
            let cells = board.cover.cells(placement).iter().map(|&cell| self.of_cell(board.site(cell)));
            board.piece(placement).map_or(0, |piece| self.pieces[piece] + cells.sum::<i64>())
        };
        board.cover.placements().map(of_placement).collect()
    }

    fn of_cell(&self, cell: Cell) -> i64 {
        if self.cells.is_empty() {
            0
        } else {
            self.puzzle.board.number(cell).map_or(0, |cell| self.cells[cell])
        }
    }
}
