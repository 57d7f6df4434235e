//! The turns that ask whether there is a tiling that meets the bound, with the other cells as gaps.

use super::super::bound::Bound;
use super::Rounds;
use crate::engines::weights;
use crate::error::{ErrorKind, Result};
use crate::model::{Board, Proof, Puzzle, Supply};
use crate::questions::solve::{Solution, solve_within};

const SEARCHED: &str = " But an exhaustive search found no packing that covers ";

impl Rounds<'_, '_> {
    pub(super) fn solver(&mut self) -> Result<()> {
        if 20 * self.task.look_ups() > self.effort() {
            return Ok(());
        }
        match solve_within(&self.at_the_bound()?, self.effort(), self.meter) {
            Ok(Some(Solution::Solved(tiling))) => self.standing.adopt(tiling, "the solver", self.meter),
            Ok(Some(Solution::Impossible(proof))) => self.lower_the_bound(&proof),
            // The puzzle is past a limit of the solver's, which the other methods do not share.
            Err(error) if error.kind() == ErrorKind::Input => {}
            other => drop(other?),
        }
        Ok(())
    }

    /// Parity arguments need no list of placements, so they reach boards that the solver does not.
    pub(super) fn refutation(&mut self) -> Result<()> {
        let (area, cells) = (self.standing.bound.cells, self.task.live.len() as u64);
        let is_last_step = self.task.sum_above(self.standing.covered) == area;
        if is_last_step && self.unrefuted != Some(area) && 5_000_000 + 100 * cells <= self.effort() {
            match weights::repeating(&self.at_the_bound()?, self.meter)? {
                Some(proof) => self.lower_the_bound(&proof),
                None => self.unrefuted = Some(area),
            }
        }
        Ok(())
    }

    fn gaps(&self) -> usize {
        self.standing.open_cells() - self.standing.bound.cells
    }

    fn at_the_bound(&self) -> Result<Puzzle> {
        let mut exact = self.task.puzzle.clone();
        // Optional cells would stay empty without counting as gaps.
        exact.board = Board::new(exact.grid, exact.cells().to_vec(), &[])?;
        exact.gaps = Supply::exactly(self.gaps() as u32);
        Ok(exact)
    }

    fn lower_the_bound(&mut self, proof: &Proof) {
        let Bound { cells, reason, weights } = &self.standing.bound;
        let reason = match reason.rsplit_once(SEARCHED) {
            _ if proof.weights.is_some() => {
                format!(
                    "{reason} But no packing covers exactly {cells}, with {} empty. {}",
                    self.gaps(),
                    proof.reason()
                )
            }
            // Several searches in a row make one sentence.
            Some((before, rest)) if !rest.contains(". ") => format!("{before}{SEARCHED}{cells} or more."),
            _ => format!("{reason}{SEARCHED}{cells} or more."),
        };
        let bound = Bound { cells: self.task.sum_within(cells - 1), reason, weights: weights.clone() };
        self.standing.limit(bound, "a proof that no tiling meets the last one", self.meter);
    }
}
