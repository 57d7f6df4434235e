//! Any tiling at all, or that there is none, from the engines that `solve` has.

use super::NO_TILING;
use crate::engines::{Engine, Goal, Jobs, Outcome, Problem, Profile, Progress, Stage, Turn, job};
use crate::error::Result;
use crate::words::message;

pub(crate) struct FirstTiling;

impl Engine for FirstTiling {
    fn profile(&self) -> Profile {
        Profile::unnamed(Stage::Board).keeping_rules()
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let Goal::Best(record) = goal else { return Ok(Vec::new()) };
        let advance = move |turn: &mut Turn| {
            if record.cost() == NO_TILING {
                match (turn.answer_part)(problem, Goal::Find, turn.work)? {
                    Outcome::Tiling(tiling) => record.offer(tiling, "solver"),
                    Outcome::Impossible(proof) => return Ok(Progress::Done(Outcome::Impossible(proof))),
                    _ => {}
                }
            }
            Ok(record.progress(record.cost() == NO_TILING))
        };
        Ok(vec![job(message!(best_method, method = "solver"), advance)])
    }
}
