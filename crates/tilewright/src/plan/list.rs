//! Which tilings are there?

use std::ops::ControlFlow;

use crate::budget::{Budget, Meter};
use crate::cover::BoardCover;
use crate::engines::Halt;
use crate::engines::search::Search;
use crate::error::Result;
use crate::puzzle::{Puzzle, Tiling};
use crate::symmetry::{Action, Breaker, OnePerClass, Symmetries, symmetries};

/// The most work to spend on estimating each way of splitting the search. It is small, because
/// somebody may want only the first few tilings.
pub(super) const PATIENCE: f64 = 1e7;

impl Puzzle {
    /// Shows `visit` every tiling, or one of each class under some symmetries, until it breaks off.
    ///
    /// It runs on the calling thread. The order depends on the puzzle alone, and the memory used
    /// does not grow with the number of tilings.
    pub fn list(
        &self,
        up_to: Option<Symmetries>,
        budget: &Budget,
        mut visit: impl FnMut(Tiling) -> ControlFlow<()>,
    ) -> Result<()> {
        self.check_import(up_to)?;
        let meter = Meter::start(budget);
        if super::is_plainly_impossible(self, &meter)? {
            return Ok(());
        }
        list(&BoardCover::new(self, &meter)?, up_to, &meter, &mut visit)
    }
}

pub(crate) fn list(
    board: &BoardCover,
    up_to: Option<Symmetries>,
    meter: &Meter,
    visit: &mut dyn FnMut(Tiling) -> ControlFlow<()>,
) -> Result<()> {
    let group = symmetries(board.puzzle, Symmetries::All);
    let action = Action::new(board, &group, meter)?;
    let mut filter = up_to.map(|which| {
        OnePerClass::new(
            &action,
            (0..group.len()).filter(|&symmetry| group[symmetry].is_among(which)).collect(),
        )
    });
    let search = Search::tune(&board.cover, &Breaker(Some(&action)), PATIENCE, meter)?;
    meter.note(|| format!("engine: search, which meets every tiling; {}", search.describe()));
    search.list(&mut |branch, solution| {
        for copy in branch.copies.iter().map(|&symmetry| action.image(symmetry, solution)) {
            if filter.as_mut().is_none_or(|filter| filter.accepts(&copy))
                && visit(board.tiling(&copy)).is_break()
            {
                return Err(Halt::Enough);
            }
        }
        Ok(())
    })
}
