//! The determinant, as a job for the planner.

use super::{Determinant, LANES, batches_for};
use crate::budget::Meter;
use crate::engines::{Engine, Goal, Job, Jobs, Outcome, Problem, Progress, Stage, Turn};
use crate::error::Result;
use crate::words::{Message, message};

pub(crate) struct Kasteleyn;

struct DeterminantJob<'p>(Determinant, &'p Meter);

impl Engine for Kasteleyn {
    fn name(&self) -> Option<&'static str> {
        Some("matching")
    }

    fn stage(&self) -> Stage {
        Stage::Cover
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        if !matches!(goal, Goal::Count | Goal::CountTo(_) | Goal::Shard { .. }) {
            return Ok(Vec::new());
        }
        let planned = Determinant::plan(problem.cover()?, problem.meter)?;
        Ok(Vec::from_iter(planned.map(|planned| Box::new(DeterminantJob(planned, problem.meter)) as _)))
    }
}

impl Job for DeterminantJob<'_> {
    fn describe(&self) -> Message {
        message!(
            job_determinant,
            order = self.0.matrix.sites.len() / 2,
            primes = LANES * batches_for(self.0.bits)
        )
    }

    fn estimate(&self) -> Option<f64> {
        Some(self.0.work())
    }

    fn advance(&mut self, _: &mut Turn) -> Result<Progress> {
        Ok(Progress::Done(Outcome::Count(self.0.count(self.1)?)))
    }
}
