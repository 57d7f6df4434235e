//! The finder of weights as three engines, from the cheapest to the most thorough.

use crate::engines::{Engine, Goal, Jobs, Outcome, Problem, Profile, Progress, Stage, Turn, job};
use crate::error::Result;
use crate::model::Proof;
use crate::words::message;

/// The allowance from which a board that has no cover yet gets the weights that need none.
const WORK_FOR_REPEATING_WEIGHTS: u64 = 50_000_000;

/// Area, dead cells and small colourings, before any goal.
pub(crate) struct Quick;
/// Weights with a short period, which need no cover.
pub(crate) struct Repeating;
/// Any small weights.
pub(crate) struct Thorough;

fn refuted(proof: Option<Proof>) -> Option<Outcome> {
    proof.map(|proof| Outcome::Impossible(Some(proof)))
}

impl Engine for Quick {
    fn profile(&self) -> Profile {
        Profile::unnamed(Stage::Opening).keeping_rules()
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let is_wanted = matches!(goal, Goal::Find | Goal::Best(_)) || goal.takes_all_solutions();
        let Some(puzzle) = problem.puzzle().filter(|_| is_wanted) else { return Ok(Vec::new()) };
        let look = match goal {
            _ if problem.has_bulky_pieces() => super::at_a_glance,
            Goal::Find => super::quick,
            _ => super::before_cover,
        };
        Ok(vec![job(message!(job_weights), move |_| {
            Ok(Progress::of_try(refuted(look(puzzle, problem.meter)?)))
        })])
    }
}

impl Engine for Repeating {
    fn profile(&self) -> Profile {
        Profile::unnamed(Stage::Board).keeping_rules()
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let (Some(puzzle), Goal::Find | Goal::Refute) = (problem.puzzle(), goal) else {
            return Ok(Vec::new());
        };
        let advance = move |turn: &mut Turn| {
            Ok(match problem.has_cover() {
                true => Progress::GivesUp(None),
                false if turn.work < WORK_FOR_REPEATING_WEIGHTS => Progress::Paused,
                false => Progress::of_try(refuted(super::repeating(puzzle, problem.meter)?)),
            })
        };
        Ok(vec![job(message!(job_weights), advance)])
    }
}

impl Engine for Thorough {
    fn profile(&self) -> Profile {
        Profile::unnamed(Stage::Cover)
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let (Some(board), Goal::Find | Goal::Refute) = (problem.board()?, goal) else {
            return Ok(Vec::new());
        };
        let advance = move |turn: &mut Turn| {
            let otherwise =
                if turn.work < super::THOROUGH { Progress::Paused } else { Progress::GivesUp(None) };
            Ok(refuted(super::find(board, turn.work, problem.meter)?).map_or(otherwise, Progress::Done))
        };
        Ok(vec![job(message!(job_weights), advance)])
    }
}
