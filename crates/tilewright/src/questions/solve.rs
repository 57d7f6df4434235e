//! Is there a tiling, and if not, why?

use std::sync::Mutex;

use crate::budget::{Budget, Meter};
use crate::engines::{Explanation, Goal, Outcome, Problem, weights};
use crate::error::{Error, Result};
use crate::model::{Proof, Puzzle, Tiling};
use crate::plan::{Planner, is_too_large};
use crate::words::message;

/// What `why` spends on finding a tiling before it looks hard for weights, and what each cell adds.
const FIRST_TRY: u64 = 100_000_000;
const FIRST_TRY_PER_CELL: u64 = 2_000;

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
        settle(&Problem::of_puzzle(self, &Meter::start(budget)))
    }

    /// Like [`Self::solve`], but it takes more trouble to find a proof that can be checked by hand.
    ///
    /// ```
    /// use tilewright::{Budget, Puzzle, Solution};
    ///
    /// let puzzle = Puzzle::parse("10x10", "T4")?;
    /// let Solution::Impossible(proof) = puzzle.why(&Budget::default())? else { panic!() };
    /// assert_eq!((proof.weights().map(<[_]>::len), proof.modulus()), (Some(50), Some(2)));
    /// # Ok::<(), tilewright::Error>(())
    /// ```
    pub fn why(&self, budget: &Budget) -> Result<Solution> {
        let meter = Meter::start(budget);
        let problem = &Problem::of_puzzle(self, &meter);
        // Weights may need no cover. If none are found, the last try meets the same limit again.
        let known = match solve(problem, FIRST_TRY + FIRST_TRY_PER_CELL * self.cells().len() as u64) {
            Ok(Some(Solution::Impossible(proof))) => Some(proof),
            Ok(Some(solved)) => return Ok(solved),
            Err(error) if !is_too_large(&error) => return Err(error),
            _ => None,
        };
        let explanation = Mutex::new(Explanation::new(known));
        Planner::new(problem).answer(Goal::Explain(&explanation))?;
        let easiest = explanation.into_inner().expect("no job panics").easiest().map(Solution::Impossible);
        Ok(match easiest.map_or_else(|| settle(problem), Ok)? {
            Solution::Impossible(search) if search.difficulty == usize::MAX => {
                let preface = message!(proof_without_weights, bound = weights::LARGEST_WEIGHT);
                Solution::Impossible(search.preceded_by(preface))
            }
            answer => answer,
        })
    }
}

/// A verified tiling or a proof; `None` if about `allowance` of work gives neither.
pub(super) fn solve_within(puzzle: &Puzzle, allowance: u64, meter: &Meter) -> Result<Option<Solution>> {
    solve(&Problem::of_puzzle(puzzle, meter), allowance)
}

fn settle(problem: &Problem) -> Result<Solution> {
    solve(problem, u64::MAX)?.ok_or_else(|| Error::internal("an unlimited search ran out of work"))
}

fn solve(problem: &Problem, allowance: u64) -> Result<Option<Solution>> {
    let proof = match Planner::new(problem).within(allowance).answer(Goal::Find)? {
        Outcome::Tiling(tiling) => return Ok(Some(Solution::Solved(tiling))),
        Outcome::Impossible(proof) => proof,
        _ => return Ok(None),
    };
    let wants_better = problem.has_cover() && proof.as_ref().is_none_or(|proof| proof.weights().is_none());
    let better = if wants_better { by_weights(problem, weights::BRIEF.min(allowance))? } else { None };
    let by_search = || Proof::by_search(message!(proof_by_search));
    Ok(Some(Solution::Impossible(better.or(proof).unwrap_or_else(by_search))))
}

fn by_weights(problem: &Problem, allowance: u64) -> Result<Option<Proof>> {
    let outcome = Planner::new(problem).within(allowance).answer(Goal::Refute)?;
    Ok(if let Outcome::Impossible(proof) = outcome { proof } else { None })
}
