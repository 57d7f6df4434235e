//! The finder of weights as three engines, from the cheapest to the most thorough.

use super::{Engine, Goal, Jobs, Outcome, Problem, Progress, Stage, Turn, job};
use crate::error::Result;
use crate::proofs;
use crate::puzzle::{Proof, Rule};
use crate::words::message;

/// The allowance from which a board that has no cover yet gets the weights that need none.
const WORK_FOR_REPEATING_WEIGHTS: u64 = 50_000_000;

/// Area, dead cells and small colourings, before any goal.
pub(super) struct Quick;
/// Weights with a short period, which need no cover.
pub(super) struct Repeating;
/// Any small weights.
pub(super) struct Thorough;

fn refuted(proof: Option<Proof>) -> Option<Outcome> {
    proof.map(|proof| Outcome::Impossible(Some(proof)))
}

impl Engine for Quick {
    fn name(&self) -> Option<&'static str> {
        None
    }

    fn stage(&self) -> Stage {
        Stage::Opening
    }

    fn meets(&self, rule: &dyn Rule) -> bool {
        Thorough.meets(rule)
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let Some(puzzle) = problem.puzzle().filter(|_| !matches!(goal, Goal::Refute)) else {
            return Ok(Vec::new());
        };
        let look = if matches!(goal, Goal::Find) { proofs::quick } else { proofs::before_cover };
        Ok(vec![job(message!(job_weights), move |_| {
            Ok(Progress::of_try(refuted(look(puzzle, problem.meter)?)))
        })])
    }
}

impl Engine for Repeating {
    fn name(&self) -> Option<&'static str> {
        None
    }

    fn stage(&self) -> Stage {
        Stage::Board
    }

    fn meets(&self, rule: &dyn Rule) -> bool {
        Thorough.meets(rule)
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let (Some(puzzle), Goal::Find | Goal::Refute) = (problem.puzzle(), goal) else {
            return Ok(Vec::new());
        };
        let advance = move |turn: &mut Turn| {
            Ok(match problem.has_cover() {
                true => Progress::GivesUp(None),
                false if turn.work < WORK_FOR_REPEATING_WEIGHTS => Progress::Paused,
                false => Progress::of_try(refuted(proofs::repeating(puzzle, problem.meter)?)),
            })
        };
        Ok(vec![job(message!(job_weights), advance)])
    }
}

impl Engine for Thorough {
    fn name(&self) -> Option<&'static str> {
        None
    }

    fn stage(&self) -> Stage {
        Stage::Cover
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let (Some(board), Goal::Find | Goal::Refute) = (problem.board()?, goal) else {
            return Ok(Vec::new());
        };
        let advance = move |turn: &mut Turn| {
            let otherwise =
                if turn.work < proofs::THOROUGH { Progress::Paused } else { Progress::GivesUp(None) };
            Ok(refuted(proofs::find(board, turn.work, problem.meter)?).map_or(otherwise, Progress::Done))
        };
        Ok(vec![job(message!(job_weights), advance)])
    }
}
