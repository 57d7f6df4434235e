//! The ways to fill a board, as jobs for the planner.

use std::sync::Arc;

use super::{Filled, Filler};
use crate::budget::{Halt, WorkClock};
use crate::engines::{Engine, Goal, Jobs, Outcome, Problem, Progress, Stage, Turn, job};
use crate::error::Result;
use crate::model::{Rule, fault_free};
use crate::words::message;

pub(crate) struct Fill;

impl Engine for Fill {
    fn name(&self) -> Option<&'static str> {
        Some("fill")
    }

    fn stage(&self) -> Stage {
        Stage::Board
    }

    fn meets(&self, rule: &dyn Rule) -> bool {
        rule.key() == fault_free::KEY
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let puzzle = problem.puzzle().filter(|puzzle| matches!(goal, Goal::Find) && puzzle.area_can_match());
        let filler = puzzle.map(|puzzle| Filler::new(puzzle, problem.meter)).transpose()?;
        let Some(filler) = filler.flatten().map(Arc::new) else { return Ok(Vec::new()) };
        let job_for = |method| {
            let filler = filler.clone();
            job(message!(job_fill, way = format!("{method:?}")), move |turn: &mut Turn| {
                let mut clock = WorkClock::new(problem.meter, turn.stop, u64::MAX);
                Ok(match Halt::settle(filler.fill(method, turn.round.into(), turn.work, &mut clock))? {
                    Some(Filled::Found(tiling)) => Progress::Done(Outcome::Tiling(tiling)),
                    Some(Filled::Hopeless) => Progress::Hopeless,
                    Some(Filled::OutOfWork) if clock.work() / 2 > turn.work => {
                        Progress::Overran(clock.work())
                    }
                    Some(Filled::OutOfWork) | None => Progress::Paused,
                })
            })
        };
        Ok(filler.methods().into_iter().map(job_for).collect())
    }
}
