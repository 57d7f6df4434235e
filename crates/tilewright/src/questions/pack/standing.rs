//! The best packing and the best bound so far. They are an answer at any moment.

use super::bound::{self, Bound};
use super::task::{Laid, Task};
use crate::budget::Meter;
use crate::model::{Placement, Puzzle, Tiling};

pub(super) struct Standing<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) tiling: Tiling,
    /// The cells of the given pieces, which neither `covered` nor the bound counts.
    pub(super) given: usize,
    pub(super) covered: usize,
    pub(super) bound: Bound,
}

impl<'a> Standing<'a> {
    pub(super) fn new(puzzle: &'a Puzzle) -> Self {
        let given = puzzle.given().iter().map(|given| given.cells.len()).sum();
        let open = puzzle.cells().len() - given;
        let tiling = Tiling::new(puzzle.grid, puzzle.given_placements().collect());
        Self { puzzle, tiling, given, covered: 0, bound: bound::by_room(open) }
    }

    pub(super) fn open_cells(&self) -> usize {
        self.puzzle.cells().len() - self.given
    }

    pub(super) fn is_settled(&self) -> bool {
        self.covered >= self.bound.cells
    }

    /// Keeps the pieces if they cover more, and returns whether they do.
    pub(super) fn offer(&mut self, task: &Task, pieces: &[Laid], method: &str, meter: &Meter) -> bool {
        let is_fuller = task.area_of(pieces) > self.covered;
        if is_fuller {
            let placed = |&laid: &Laid| {
                Placement::new(task.kinds[task.kind_of(laid)].name.clone(), task.cells_of(laid).collect())
            };
            let placements = pieces.iter().map(placed).chain(self.puzzle.given_placements());
            self.adopt(Tiling::new(self.puzzle.grid, placements.collect()), method, meter);
        }
        is_fuller
    }

    pub(super) fn adopt(&mut self, tiling: Tiling, method: &str, meter: &Meter) {
        let covered: usize = tiling.placements.iter().map(|placed| placed.cells.len()).sum();
        meter.note(|| format!("covered: {covered}, by {method}").into());
        (self.tiling, self.covered) = (tiling, covered - self.given);
    }

    /// Keeps the bound if it is lower.
    pub(super) fn limit(&mut self, bound: Bound, method: &str, meter: &Meter) {
        if bound.cells < self.bound.cells {
            meter.note(|| format!("bound: {}, by {method}", self.given + bound.cells).into());
            self.bound = bound;
        }
    }
}
