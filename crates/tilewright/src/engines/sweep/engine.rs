//! The sweep, as jobs for the planner. Charting it gives the estimate, which is then all but exact.

use super::{
    Effort, Planned, Question, Ranking, Reach, Sweep, cheapest, counter_bits, reach, whole_shortage,
};
use crate::budget::journal::Saved;
use crate::cover::Cover;
use crate::engines::{
    Engine, Goal, Job, Jobs, Outcome, Problem, Profile, Progress, Prospect, Split, Stage, Turn, job,
    numbering,
};
use crate::error::{Error, ErrorKind, Result};
use crate::words::{Message, message};

/// With no more bits of state for the supplies, a sweep mostly pays.
pub(crate) const FEW_COUNTER_BITS: f64 = 8.0;
/// With more, it is no match for a search that wants one solution.
const MOST_COUNTER_BITS: f64 = 24.0;
/// Less work charts no sweep that would beat its rival.
pub(super) const LEAST_CHARTING: f64 = 5e6;
/// In a race, a count that needs no more than this many allowances is given the work to finish.
const COUNT_WITHIN_REACH: f64 = 8.0;
/// The same for a sweep without counts, which mostly sees early that it would not finish.
const CHART_WITHIN_REACH: u64 = 32;
/// The most work for a sweep without counts, where those would not fit in memory.
const MOST_TO_REACH: u64 = 5_000_000_000;
/// A longer sweep would not fit in the memory of most machines, or with what a sample keeps, of any.
const LONGEST_FOR_SHARDS: f64 = 2e11;
const LONGEST_FOR_SAMPLES: f64 = 1e14;

pub(crate) struct FrontierSweep;

struct SweepJob<'p, 'm> {
    problem: &'p Problem<'m>,
    cover: &'p Cover,
    goal: Goal<'p>,
    question: Question<'p>,
    prospect: Prospect,
    charted: Option<Box<Sweep<'p>>>,
    /// Set once the counts are known not to fit.
    too_large: Option<Error>,
}

impl Engine for FrontierSweep {
    fn profile(&self) -> Profile {
        Profile::named("sweep", Stage::Cover)
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let cover = problem.cover()?;
        let question = match goal {
            Goal::Find if problem.has_bulky_pieces() && problem.meter.preferred_engine().is_none() => {
                return Ok(Vec::new());
            }
            Goal::Find if counter_bits(cover, Question::Total) <= MOST_COUNTER_BITS => {
                return Ok(vec![job(message!(job_sweep), move |turn| refute(cover, problem, turn))]);
            }
            Goal::Best(record) if cover.cell_count > 0 => {
                let board = problem.own_board()?;
                return Ok(vec![job(message!(job_sweep), move |turn| {
                    cheapest::take_turn(board, record, turn)
                })]);
            }
            Goal::Count | Goal::CountTo(_) => Question::Total,
            Goal::Tally(tally) => Question::Split(tally),
            Goal::Shard { .. } => Question::Cost,
            Goal::Sample { .. } => Question::Ranks,
            _ => return Ok(Vec::new()),
        };
        let has_few_states = counter_bits(cover, question) <= FEW_COUNTER_BITS && !problem.has_bulky_pieces();
        let prospect = if has_few_states { Prospect::Promising } else { Prospect::Doubtful };
        Ok(vec![Box::new(SweepJob {
            problem,
            cover,
            goal,
            question,
            prospect,
            charted: None,
            too_large: None,
        })])
    }

    fn resume<'p>(&self, problem: &'p Problem<'_>, saved: &mut Option<Saved>) -> Result<Jobs<'p>> {
        let (cover, mut saved) = (problem.cover()?, saved.take());
        let advance = move |turn: &mut Turn| {
            let Some((saved, term)) = saved.take().zip(turn.checkpoint) else {
                return Ok(Progress::GivesUp(None));
            };
            Ok(Progress::Done(Outcome::Count(Sweep::resume(cover, saved, term, problem.meter)?)))
        };
        Ok(vec![job(message!(job_sweep), advance)])
    }
}

/// It never gives the solution, so the free memory has no say in which one is found.
fn refute(cover: &Cover, problem: &Problem, turn: &Turn) -> Result<Progress> {
    // A count may need only half of a symmetric board, which can be far less work than reaching its end.
    let work = COUNT_WITHIN_REACH * turn.work as f64;
    let effort = Effort { allowance: work as u64, work_to_beat: work, stop: turn.stop, ..Effort::UNLIMITED };
    if let Planned::Ready(sweep) = Sweep::plan(cover, Question::Total, effort, problem.meter)? {
        match sweep.count() {
            Ok(count) => return Ok(Progress::of_try(count.is_zero().then_some(Outcome::Impossible(None)))),
            Err(error) if error.kind() != ErrorKind::MemoryLimit => return Err(error),
            Err(_) => {}
        }
    }
    Ok(match reach(cover, turn.work.saturating_mul(CHART_WITHIN_REACH), turn.stop, problem.meter)? {
        Reach::Blocked => Progress::Done(Outcome::Impossible(None)),
        Reach::NoProof => Progress::GivesUp(None),
        Reach::OutOfWork => Progress::Paused,
    })
}

impl SweepJob<'_, '_> {
    fn chart(&mut self, turn: &Turn) -> Result<Progress> {
        let (to_beat, longest) = match self.goal {
            Goal::Shard { of } if turn.to_beat.is_finite() => {
                (turn.to_beat * f64::from(of.min(8)), LONGEST_FOR_SHARDS)
            }
            Goal::Sample { .. } => (turn.to_beat, LONGEST_FOR_SAMPLES),
            _ => (turn.to_beat, f64::INFINITY),
        };
        let effort = Effort { allowance: turn.work, work_to_beat: to_beat.min(longest), ..Effort::UNLIMITED };
        Ok(match Sweep::plan(self.cover, self.question, effort, self.problem.meter)? {
            Planned::Ready(mut sweep) => {
                sweep.choose_method(self.goal)?;
                self.charted = Some(sweep);
                Progress::Paused
            }
            Planned::TooLarge(error) => self.reach_without_counts(error, turn)?,
            Planned::Beaten if to_beat >= longest => Progress::GivesUp(None),
            Planned::Beaten | Planned::OutOfWork => Progress::Paused,
        })
    }

    /// With no counts a sweep needs little memory, and may still show that there is nothing to count.
    fn reach_without_counts(&mut self, error: Error, turn: &Turn) -> Result<Progress> {
        let work = turn.work.saturating_mul(8).min(MOST_TO_REACH);
        let may_go_on = work < MOST_TO_REACH && matches!(self.question, Question::Total | Question::Split(_));
        let reached = match self.problem.is_solved() {
            true => Reach::NoProof,
            false => reach(self.cover, work, turn.stop, self.problem.meter)?,
        };
        Ok(match reached {
            Reach::Blocked => Progress::Done(Outcome::Impossible(None)),
            Reach::OutOfWork if may_go_on => {
                self.too_large = Some(error);
                Progress::Paused
            }
            Reach::OutOfWork | Reach::NoProof => {
                let is_last_hope = turn.to_beat.is_infinite() && matches!(self.question, Question::Total);
                let whole = is_last_hope.then(|| whole_shortage(self.cover, self.problem.meter)).flatten();
                Progress::GivesUp(whole.or(Some(error)))
            }
        })
    }

    fn run(&self, sweep: &Sweep, turn: &mut Turn) -> Result<Progress> {
        let outcome = match (self.goal, turn.checkpoint) {
            (Goal::Sample { count, seed }, _) => {
                let mut ranking = Ranking::new(sweep)?;
                let total = ranking.total();
                let find = &mut |ranks| ranking.solutions(ranks);
                return numbering::sample(self.problem, (count, seed), &total, find, turn.show);
            }
            (Goal::Tally(_), _) => sweep.tally().map(Outcome::Totals),
            (_, checkpoint) => sweep.count_by_method(checkpoint),
        };
        match outcome {
            Err(error) if error.kind() == ErrorKind::MemoryLimit => Ok(Progress::GivesUp(Some(error))),
            outcome => outcome.map(Progress::Done),
        }
    }
}

impl Job for SweepJob<'_, '_> {
    fn describe(&self) -> Message {
        self.charted.as_ref().map_or_else(|| message!(job_sweep), |sweep| sweep.describe())
    }

    fn estimate(&self) -> Option<f64> {
        self.charted.as_ref().map(|sweep| sweep.work())
    }

    fn memory(&self) -> Option<u64> {
        Some(self.charted.as_ref()?.method.bytes? as u64)
    }

    fn split(&mut self, index: u32) -> Result<Option<Split>> {
        let remainders = self.charted.as_mut().and_then(|sweep| sweep.method.remainders.as_mut());
        Ok(remainders.and_then(|(_, share)| share.split(index)))
    }

    fn prospect(&self) -> (Prospect, f64) {
        (self.prospect, LEAST_CHARTING)
    }

    fn advance(&mut self, turn: &mut Turn) -> Result<Progress> {
        match (&self.charted, self.too_large.take()) {
            (Some(sweep), _) => self.run(sweep, turn),
            (None, Some(error)) => self.reach_without_counts(error, turn),
            (None, None) => self.chart(turn),
        }
    }
}
