//! Lists the solutions by their numbers, where they lie so far apart that a search is slow to meet them.

use super::{Effort, FEW_COUNTER_BITS, Planned, Question, Ranking, Sweep, counter_bits, engine};
use crate::cover::Cover;
use crate::engines::{Engine, Goal, Job, Jobs, Problem, Profile, Progress, Prospect, Stage, Turn, numbering};
use crate::error::{ErrorKind, Result};
use crate::words::{Message, message};

/// A run ends once it passes its memory limit, where the search would have gone on. So a chart needs room to spare.
const BYTES_PER_WORK: f64 = 2.0;
const SPARE_BYTES: f64 = 32e6;
/// For one solution, at each step of the sweep.
const WORK_PER_STEP_BACK: f64 = 100.0;

/// It has no name, so that a list which asks for the sweep is still searched where this gives up.
pub(crate) struct SweptList;

struct ListJob<'p, 'm> {
    problem: &'p Problem<'m>,
    cover: &'p Cover,
    /// With the work of the whole list.
    charted: Option<(Box<Sweep<'p>>, f64)>,
}

impl Engine for SweptList {
    fn profile(&self) -> Profile {
        Profile::unnamed(Stage::Cover)
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let cover = problem.cover()?;
        let suits = matches!(goal, Goal::List) && counter_bits(cover, Question::Ranks) <= FEW_COUNTER_BITS;
        Ok(Vec::from_iter(suits.then(|| Box::new(ListJob { problem, cover, charted: None }) as _)))
    }
}

impl ListJob<'_, '_> {
    fn chart(&mut self, work: u64) -> Result<Progress> {
        let meter = self.problem.meter;
        let has_room = |&work: &u64| {
            meter
                .reserve((SPARE_BYTES + BYTES_PER_WORK * work as f64) as usize, || message!(memory_sweep))
                .is_ok()
        };
        let allowance = (0..u64::BITS).map(|halvings| work >> halvings).find(has_room).unwrap_or(0);
        let effort = Effort { allowance, work_to_beat: allowance as f64, ..Effort::UNLIMITED };
        let Planned::Ready(sweep) = Sweep::plan(self.cover, Question::Ranks, effort, meter)? else {
            return Ok(Progress::GivesUp(None));
        };
        // A count would give the total, but not show that the ranking fits while this job may still give up.
        let total = Ranking::new(&sweep)?.total().to_f64().value();
        // One pass makes the ranking, and each batch takes another.
        let passes = 1.0 + numbering::batches(self.problem, total);
        let work = passes * sweep.work() + total * sweep.plan.steps.len() as f64 * WORK_PER_STEP_BACK;
        self.charted = Some((sweep, work));
        Ok(Progress::Paused)
    }
}

impl Job for ListJob<'_, '_> {
    fn describe(&self) -> Message {
        self.charted.as_ref().map_or_else(|| message!(job_sweep), |(sweep, _)| sweep.describe())
    }

    fn estimate(&self) -> Option<f64> {
        self.charted.as_ref().map(|&(_, work)| work)
    }

    fn prospect(&self) -> (Prospect, f64) {
        (Prospect::Doubtful, engine::LEAST_CHARTING)
    }

    fn advance(&mut self, turn: &mut Turn) -> Result<Progress> {
        let Some((sweep, _)) = &self.charted else {
            return match self.chart(turn.work) {
                Err(error) if error.kind() == ErrorKind::MemoryLimit => Ok(Progress::GivesUp(None)),
                other => other,
            };
        };
        let mut ranking = Ranking::new(sweep)?;
        numbering::list(self.problem, &ranking.total(), &mut |ranks| ranking.solutions(ranks), turn.show)
    }
}
