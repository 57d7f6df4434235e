//! The determinant, as a job for the planner.

use super::surface::Surface;
use super::{Determinant, LANES, PRIME_BITS, batches_for, graph};
use crate::budget::Meter;
use crate::engines::remainders::{Share, primes};
use crate::engines::{Engine, Goal, Job, Jobs, Problem, Profile, Progress, Split, Stage, Turn};
use crate::error::Result;
use crate::words::{Message, message};

pub(crate) struct Kasteleyn;

struct DeterminantJob<'p> {
    determinant: Determinant,
    share: Share,
    meter: &'p Meter,
}

impl Engine for Kasteleyn {
    fn profile(&self) -> Profile {
        Profile::named("matching", Stage::Cover)
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        if !matches!(goal, Goal::Count | Goal::CountTo(_) | Goal::Shard { .. }) {
            return Ok(Vec::new());
        }
        let Some(determinant) = Determinant::plan(problem.cover()?, problem.meter)? else {
            let board = problem.board()?.filter(|board| graph::is_matching(&board.cover));
            let surface = board.and_then(|board| Surface::new(board, goal, problem.meter));
            return Ok(Vec::from_iter(surface.map(|surface| Box::new(surface) as _)));
        };
        let share = Share::first(goal, determinant.work(Share::ALL), batches_for(determinant.bits));
        Ok(vec![Box::new(DeterminantJob { determinant, share, meter: problem.meter })])
    }
}

impl Job for DeterminantJob<'_> {
    fn describe(&self) -> Message {
        message!(
            job_determinant,
            order = self.determinant.matrix.sites.len() / 2,
            primes = LANES * batches_for(self.determinant.bits)
        )
    }

    fn estimate(&self) -> Option<f64> {
        Some(self.determinant.work(self.share))
    }

    fn advance(&mut self, turn: &mut Turn) -> Result<Progress> {
        let Self { determinant, share, meter } = self;
        share
            .outcome(|| determinant.evaluate(&mut primes(PRIME_BITS), *share, turn.checkpoint, meter))
            .map(Progress::Done)
    }

    fn split(&mut self, index: u32) -> Result<Option<Split>> {
        Ok(self.share.split(index))
    }
}
