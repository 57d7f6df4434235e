//! The best packing and the best bound so far. They are an answer at any moment.

use fastrand::Rng;

use super::bound::{Bound, Weights};
use super::task::Laid;
use crate::budget::Meter;
use crate::model::{Puzzle, Tiling};
use crate::words::message;

pub(crate) struct Best {
    pub(crate) tiling: Tiling,
    /// The cells of the given pieces, which neither `covered` nor the bound counts.
    pub(crate) given: usize,
    /// The other cells.
    pub(super) open: usize,
    pub(crate) covered: usize,
    pub(crate) bound: Bound,
    /// As full as the best packing, which windows move on from.
    pub(super) pieces: Vec<Laid>,
    /// The weights that know most about where empty cells belong.
    pub(super) guide: Option<Weights>,
    pub(super) random: Rng,
}

impl Best {
    /// The puzzle allows any number of gaps, and demands no piece.
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let given = puzzle.given().iter().map(|given| given.cells.len()).sum();
        let open = puzzle.cells().len() - given;
        Self {
            tiling: Tiling::new(puzzle.grid, puzzle.given_placements().collect()),
            given,
            open,
            covered: 0,
            bound: Bound::new(open, message!(packing_room, room = open)),
            pieces: Vec::new(),
            guide: None,
            random: Rng::with_seed(0),
        }
    }

    pub(crate) fn is_settled(&self) -> bool {
        self.covered >= self.bound.cells
    }

    pub(super) fn adopt(&mut self, tiling: Tiling, method: &str, meter: &Meter) {
        let cells: usize = tiling.placements.iter().map(|placed| placed.cells.len()).sum();
        meter.note(|| message!(packing_covered, cells, method = message!(packing_method, method)));
        (self.tiling, self.covered) = (tiling, cells - self.given);
    }

    /// Keeps the bound if it is lower.
    pub(super) fn limit(&mut self, bound: Bound, method: &str, meter: &Meter) {
        if bound.cells < self.bound.cells {
            let cells = self.given + bound.cells;
            meter.note(|| message!(packing_bound, cells, method = message!(packing_method, method)));
            self.bound = bound;
        }
    }
}
