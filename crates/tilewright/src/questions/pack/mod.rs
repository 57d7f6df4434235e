//! Covers as many cells as possible: `rounds` raises the packing and lowers the bound until they meet.

mod beam;
mod bits;
mod bound;
mod boxes;
mod partial;
mod patch;
mod periodic;
mod rounds;
mod standing;
mod task;
mod windows;

use std::fmt;

use crate::budget::{Budget, Meter};
use crate::error::{Error, ErrorKind, Result};
use crate::lattice::Cell;
use crate::model::{Puzzle, Tiling};
use crate::verify;
use crate::words::message;
use bound::Bound;
use standing::Standing;

/// The fullest packing that was found, and how full one can be.
#[derive(Clone, Debug)]
pub struct Packing {
    tiling: Tiling,
    covered: usize,
    bound: usize,
    board: usize,
    reason: String,
    weights: Vec<(Cell, u32)>,
    stopped_by: Option<String>,
    limit: Option<ErrorKind>,
}

impl Packing {
    /// The pieces, the given ones included. They have passed a verifier that shares nothing with the search.
    pub fn tiling(&self) -> &Tiling {
        &self.tiling
    }

    /// How many cells they cover.
    pub fn covered(&self) -> usize {
        self.covered
    }

    /// No packing covers more cells than this.
    pub fn bound(&self) -> usize {
        self.bound
    }

    /// Whether the bound is met.
    pub fn is_optimal(&self) -> bool {
        self.covered == self.bound
    }

    /// Why the bound holds, in a few sentences.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The marks or weights that the reason speaks of, if any. Cells of weight 0 are left out.
    pub fn weights(&self) -> &[(Cell, u32)] {
        &self.weights
    }

    /// What ended the search short of the bound, in words. `None` if the packing is optimal.
    pub fn stopped_by(&self) -> Option<&str> {
        self.stopped_by.as_deref()
    }

    /// [`ErrorKind::TimeLimit`] or [`ErrorKind::MemoryLimit`], if that is what ended it short of the bound.
    pub fn limit_reached(&self) -> Option<ErrorKind> {
        self.limit
    }
}

/// One line, such as `Optimal: 96 of 100 cells covered`.
impl fmt::Display for Packing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { covered, bound, .. } = self;
        let board = bound::cells(self.board);
        if self.is_optimal() {
            write!(f, "Optimal: {covered} of {board} covered")
        } else {
            write!(f, "Best found: {covered} of {board} covered; at most {bound} can be")
        }
    }
}

impl Puzzle {
    /// Covers as many cells as possible. Supplies are only upper limits, and given pieces stay.
    ///
    /// It works until the packing is optimal, or else until the budget's time or memory runs out. With
    /// no time limit it stops after a fixed amount of work, which is the same on every machine.
    ///
    /// ```
    /// use tilewright::{Budget, Puzzle};
    /// let packing = Puzzle::parse("10x10", "I4")?.pack(&Budget::default())?;
    /// assert_eq!((packing.covered(), packing.bound()), (96, 96));
    /// # Ok::<(), tilewright::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a limit comes before any piece is placed, the budget is cancelled, or the puzzle
    /// is fault-free or sets a number of gaps other than 0 or `any`.
    pub fn pack(&self, budget: &Budget) -> Result<Packing> {
        let meter = Meter::start(budget);
        let shapes = self.pieces.iter().flat_map(|piece| &piece.orientations);
        let piece_bytes: usize = shapes.map(|shape| 48 + size_of_val(shape.cells())).sum();
        // With the copy of the puzzle.
        let _memory = meter.reserve(100 * self.cells().len() + piece_bytes, || message!(memory_packing))?;
        let puzzle = self.clone().into_packing(Some(self.gaps).filter(|gaps| gaps.most > 0))?;
        let mut standing = Standing::new(&puzzle);
        let ending = rounds::run(&mut standing, &meter);
        let limit = ending.as_ref().err().map(Error::kind);
        let stopped_by = match ending {
            Ok(()) => "the fixed amount of work is spent, and --time-limit lets the search go on".to_owned(),
            Err(error) if standing.covered == 0 && !standing.is_settled() => return Err(error),
            Err(error) if error.kind() == ErrorKind::TimeLimit => "the time limit came first".to_owned(),
            Err(error) if error.kind() == ErrorKind::MemoryLimit => error.to_string(),
            Err(error) => return Err(error),
        };
        let Standing { tiling, given, bound: Bound { cells, mut reason, weights }, .. } = standing;
        let covered = tiling.placements.iter().map(|placed| placed.cells.len()).sum();
        if let Some(flaw) = verify::first_flaw(&puzzle, &tiling) {
            return Err(Error::internal(format!("the packing found is wrong: {flaw}")));
        }
        let bound = given + cells;
        if covered > bound {
            return Err(Error::internal(format!("a packing of {covered} cells beats the bound of {bound}")));
        }
        if given > 0 {
            reason = format!("Leave aside the given pieces, which cover {}. {reason}", bound::cells(given));
        }
        Ok(Packing {
            tiling,
            covered,
            bound,
            board: self.cells().len(),
            reason,
            weights: self.cells().iter().copied().zip(weights).filter(|&(_, weight)| weight > 0).collect(),
            stopped_by: (covered < bound).then_some(stopped_by),
            limit: limit.filter(|_| covered < bound),
        })
    }
}
