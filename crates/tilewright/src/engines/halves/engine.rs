//! The count by halves, as a job. Where the sets would take too much memory, it is split into passes by the half
//! that some pieces lie in. A checkpoint holds the passes that are left.

use serde_json::json;

use super::graph::{Charted, Graph};
use super::meeting::{Meeting, Pass, Setback};
use super::sets::Sets;
use crate::budget::ThreadPool;
use crate::budget::journal::{Saved, Term};
use crate::cover::{Cover, ranks};
use crate::digest::digest;
use crate::engines::sweep::FEW_COUNTER_BITS;
use crate::engines::{Engine, Goal, Job, Jobs, Outcome, Problem, Profile, Progress, Prospect, Stage, Turn};
use crate::error::{ErrorKind, Result};
use crate::model::Supply;
use crate::words::{Message, message};

const NAME: &str = "halves";
const MOST_CELLS: usize = 1024;
/// On more cells, a few supplies are for the sweep, whose counts have no bound.
const FEW_CELLS: usize = 64;
/// The opening takes a count whose cover, graph and sets are within these. Tuning a search would be a good part of it.
const SMALL_COVER: u64 = 100_000;
const QUICK_CHART: f64 = 2.4e6;
const QUICK_COUNT: f64 = 1e9;
/// A chart that is too long is seen to be so after about this share of its allowance.
const SHARE_TO_FORESEE: f64 = 0.2;
/// The most for the sets of one pass, however much memory there is.
const BYTES_PER_PASS: usize = 256 << 20;
/// Passes repeat one another's first layers, so with more of them a search is the better way.
const MOST_FIXED: u32 = 8;
const WORK_FOR_THREADS: f64 = 3e6;
/// The allocator gives each thread pages of its own, which a tight limit cannot spare.
const BYTES_FOR_THREADS: usize = 12 << 20;

/// At the opening it takes what is quick, and later it contests the rest.
pub(crate) struct Halves(pub(crate) Stage);

impl Engine for Halves {
    fn profile(&self) -> Profile {
        Profile::named(NAME, self.0).keeping_rules()
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        // If it is asked for, it has all the work at the opening, so that the others take over should it give up.
        let (is_asked_for, is_opening) =
            (problem.meter.preferred_engine() == Some(NAME), self.0 == Stage::Opening);
        let is_due =
            if is_opening { is_asked_for || problem.cover_size() <= SMALL_COVER } else { !is_asked_for };
        let has_supplies = problem
            .puzzle()
            .is_none_or(|puzzle| puzzle.pieces.iter().any(|piece| piece.supply != Supply::ANY));
        let cells = problem.cell_count();
        if !(matches!(goal, Goal::Count) && is_due && has_supplies && (1..=MOST_CELLS).contains(&cells)) {
            return Ok(Vec::new());
        }
        let pays = |sets: &Sets| is_asked_for || cells <= FEW_CELLS || sets.count.log2() > FEW_COUNTER_BITS;
        let Some(sets) = Sets::new(problem.cover()?).filter(pays) else { return Ok(Vec::new()) };
        let mut job = HalvesJob::new(problem, sets)?;
        if is_opening {
            job.chart(if is_asked_for { f64::INFINITY } else { QUICK_CHART })?;
            if !job.estimate().is_some_and(|work| is_asked_for || work <= QUICK_COUNT) {
                return Ok(Vec::new());
            }
        }
        Ok(vec![Box::new(job)])
    }

    /// Passes that were made in another way are dropped, and the count starts again.
    fn resume<'p>(&self, problem: &'p Problem<'_>, saved: &mut Option<Saved>) -> Result<Jobs<'p>> {
        let Some(saved) = saved.take() else { return Ok(Vec::new()) };
        let foreign = || saved.refusal(message!(checkpoint_foreign_tasks));
        let mut job = HalvesJob::new(problem, Sets::new(problem.cover()?).ok_or_else(foreign)?)?;
        job.chart(f64::INFINITY)?;
        if saved.get::<String>("layout")? == job.layout() {
            let total = saved.get::<String>("total")?.parse().map_err(|_| foreign())?;
            (job.middle, job.passes, job.total) = (saved.get("middle")?, saved.get("passes")?, total);
        }
        Ok(vec![Box::new(job)])
    }
}

struct HalvesJob<'p, 'm> {
    problem: &'p Problem<'m>,
    cover: &'p Cover,
    /// For each cell, its place in the scan.
    ranks: Vec<u32>,
    sets: Sets,
    graph: Option<Graph<'m>>,
    middle: Option<usize>,
    /// Those that are left, and the solutions of the others.
    passes: Vec<Pass>,
    total: u128,
}

impl<'p, 'm> HalvesJob<'p, 'm> {
    fn new(problem: &'p Problem<'m>, mut sets: Sets) -> Result<Self> {
        let cover = problem.cover()?;
        let ranks = ranks(&cover.scanned(cover.narrowest_orders(problem.meter)?[0]));
        problem.action()?.inspect(|action| sets.break_symmetry(cover, action, &ranks));
        Ok(Self { problem, cover, ranks, sets, graph: None, middle: None, passes: vec![[0; 2]], total: 0 })
    }

    fn chart(&mut self, allowance: f64) -> Result<Progress> {
        match Graph::chart(self.cover, &self.sets, &self.ranks, allowance, self.problem.meter) {
            Ok(Charted::Ready(graph)) => self.graph = Some(*graph),
            Ok(Charted::OutOfWork) => {}
            Ok(Charted::TooLarge) => return Ok(Progress::GivesUp(None)),
            Err(error) if error.kind() == ErrorKind::MemoryLimit => return Ok(Progress::GivesUp(None)),
            Err(error) => return Err(error),
        }
        Ok(Progress::Paused)
    }

    /// Names all that the meaning of a pass rests on.
    fn layout(&self) -> String {
        let kinds = Vec::from_iter(self.sets.kinds.iter().map(|kind| (kind.unit, kind.weight)));
        digest(&(&self.ranks, kinds, &self.sets.kind_of))
    }

    fn count(&mut self, work: u64, checkpoint: Option<&Term>, pool: ThreadPool) -> Result<Progress> {
        let (Some(graph), meter) = (&self.graph, self.problem.meter) else { return Ok(Progress::Paused) };
        let layout = checkpoint.map(|_| self.layout());
        let mut meeting = Meeting::new(graph, &self.sets, self.middle, work, meter);
        // A pass with no more pieces fixed than a crowded one is not worth trying.
        let mut least_fixed = 0;
        while let Some(&[first, second]) = self.passes.last() {
            let share_left: f64 = self.passes.iter().map(|&pass| 0.5f64.powi(fixed(pass) as i32)).sum();
            meter.progress(1.0 - share_left);
            let outcome = match fixed([first, second]) < least_fixed {
                true => Err(Setback::Crowded),
                false => meeting.count([first, second], BYTES_PER_PASS, pool),
            };
            self.middle = meeting.middle;
            let free = self.sets.singles & !(self.sets.pivot | first | second);
            let (piece, mut failure) = (free & free.wrapping_neg(), None);
            match outcome {
                Ok(count) => {
                    self.passes.pop();
                    self.total += count;
                }
                Err(Setback::Crowded) if piece != 0 && fixed([first, second]) < MOST_FIXED => {
                    least_fixed = least_fixed.max(fixed([first, second]) + 1);
                    self.passes.pop();
                    self.passes.extend([[first | piece, second], [first, second | piece]]);
                }
                Err(Setback::Crowded | Setback::Overflow) => return Ok(Progress::GivesUp(None)),
                Err(Setback::OutOfWork) => return Ok(Progress::Paused),
                Err(Setback::Failed(error)) => failure = Some(error),
            }
            if let Some(term) = checkpoint.filter(|term| failure.is_some() || term.is_due()) {
                let (middle, passes, total) = (self.middle, &self.passes, self.total.to_string());
                let saved = json!({"engine": NAME, "layout": layout, "middle": middle, "passes": passes, "total": total});
                term.save(saved, &[]);
            }
            failure.map_or(Ok(()), Err)?;
        }
        Ok(Progress::Done(Outcome::Count(self.total.into())))
    }
}

/// How many pieces a pass keeps to one half.
fn fixed([first, second]: Pass) -> u32 {
    (first | second).count_ones()
}

impl Job for HalvesJob<'_, '_> {
    fn describe(&self) -> Message {
        message!(job_halves, frontiers = self.graph.as_ref().map_or(0, |graph| graph.layers.total()))
    }

    fn estimate(&self) -> Option<f64> {
        self.graph.as_ref().map(|graph| graph.work)
    }

    fn prospect(&self) -> (Prospect, f64) {
        (Prospect::Doubtful, SHARE_TO_FORESEE * QUICK_CHART)
    }

    fn advance(&mut self, turn: &mut Turn) -> Result<Progress> {
        // A solid that was too wide for the opening is mostly far too wide.
        let share = if self.cover.grid.is_solid() { 1.0 } else { SHARE_TO_FORESEE };
        let Some(estimate) = self.estimate() else { return self.chart(turn.work as f64 / share) };
        let (work, checkpoint) = (turn.work, turn.checkpoint);
        let meter = self.problem.meter;
        let has_room = || meter.reserve(BYTES_FOR_THREADS, || message!(memory_halves)).is_ok();
        meter.with_pool(estimate > WORK_FOR_THREADS && has_room(), |pool| self.count(work, checkpoint, pool))
    }
}
