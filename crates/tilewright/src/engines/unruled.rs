//! Solves the puzzle without its rules, for which there are far more engines, and sees whether that is of any use.
//!
//! A tiling of the flat board is one of the wrapped board, and any packing can be filled up to a maximal one. If there
//! is no tiling, a rule that only takes tilings away makes none.

use super::{Engine, Goal, Jobs, Outcome, Problem, Profile, Progress, Stage, job};
use crate::error::Result;
use crate::verify;
use crate::words::message;

pub(super) struct Unruled;

impl Engine for Unruled {
    fn profile(&self) -> Profile {
        Profile::unnamed(Stage::Board).keeping_rules()
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let puzzle = problem.puzzle().filter(|_| matches!(goal, Goal::Find));
        let Some((puzzle, plain)) = puzzle.and_then(|own| Some((own, own.without_rules()?))) else {
            return Ok(Vec::new());
        };
        Ok(vec![job(message!(job_unruled), move |turn| {
            Ok(match (turn.answer_part)(&Problem::of_puzzle(&plain, problem.meter), Goal::Find, turn.work)? {
                Outcome::Tiling(mut tiling) => {
                    puzzle.rules.iter().for_each(|rule| rule.mend(puzzle, &mut tiling));
                    Progress::of_try(
                        verify::first_flaw(puzzle, &tiling).is_none().then_some(Outcome::Tiling(tiling)),
                    )
                }
                Outcome::Unknown => Progress::Paused,
                none => {
                    Progress::of_try(puzzle.rules.iter().all(|rule| rule.only_takes_away()).then_some(none))
                }
            })
        })])
    }
}
