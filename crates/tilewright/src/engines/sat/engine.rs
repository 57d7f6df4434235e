//! The SAT solver, as a job for the planner.

use super::{Cnf, Solver};
use crate::engines::{Engine, Goal, Jobs, Problem, Profile, Progress, Stage, Turn, job};
use crate::error::Result;
use crate::words::message;

/// With less work for each cell of each placement, it would hardly have read the formula.
const LEAST_WORK: u64 = 2_000;

pub(crate) struct Sat;

impl Engine for Sat {
    fn profile(&self) -> Profile {
        Profile::named("sat", Stage::Cover).complete()
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        if !(cfg!(feature = "sat") && matches!(goal, Goal::Find)) {
            return Ok(Vec::new());
        }
        let (cover, meter) = (problem.cover()?, problem.meter);
        let mut started = None;
        let advance = move |turn: &mut Turn| {
            if turn.work < LEAST_WORK * cover.size() as u64 {
                return Ok(Progress::Paused);
            }
            let solver = match &mut started {
                Some(solver) => solver,
                None => started.insert(Solver::new(&Cnf::new(cover, meter)?, false, meter)?),
            };
            Progress::of_search(solver.resume(&mut |_| Ok(()), &mut turn.clock(meter)))
        };
        Ok(vec![job(message!(job_sat), advance)])
    }
}
