//! Is there a tiling?

use crate::budget::{Budget, Meter};
use crate::error::{Error, Result};
use crate::proofs;
use crate::puzzle::{Proof, Puzzle, Tiling};
use crate::verify;

/// A tiling, or the reason that there is none.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Solution {
    /// It has passed a verifier that shares nothing with the engines.
    Solved(Tiling),
    /// There is no tiling.
    Impossible(Proof),
}

impl Puzzle {
    /// Finds one tiling, the same one every time, or the reason that there is none.
    pub fn solve(&self, budget: &Budget) -> Result<Solution> {
        solve_within(self, u64::MAX, &Meter::start(budget))?
            .ok_or_else(|| Error::internal("an unlimited search ran out of work"))
    }
}

/// A verified tiling or a proof; `None` if about `allowance` of work gives neither.
pub(crate) fn solve_within(puzzle: &Puzzle, allowance: u64, meter: &Meter) -> Result<Option<Solution>> {
    match solve(puzzle, allowance, meter)? {
        Some(Solution::Solved(tiling)) => Ok(Some(Solution::Solved(verified(puzzle, tiling)?))),
        unsolved => Ok(unsolved),
    }
}

pub(crate) fn verified(puzzle: &Puzzle, tiling: Tiling) -> Result<Tiling> {
    match verify::first_flaw(puzzle, &tiling) {
        Some(flaw) => Err(Error::internal(format!("the tiling found is wrong: {flaw}"))),
        None => Ok(tiling),
    }
}

fn solve(puzzle: &Puzzle, allowance: u64, meter: &Meter) -> Result<Option<Solution>> {
    if puzzle.area_can_match()
        && let Some(solution) = super::direct::solve_directly(puzzle, meter)?
    {
        return Ok(Some(solution));
    }
    if let Some(proof) = proofs::quick(puzzle, meter)? {
        return Ok(Some(Solution::Impossible(proof)));
    }
    super::portfolio::solve(puzzle, allowance, meter)
}
