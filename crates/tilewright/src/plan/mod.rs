//! The one planner: a problem and a goal go in, and an outcome comes out.
//!
//! It knows the engines only through [`Engine`] and [`Job`]. It alone hands out work, cuts shards and keeps
//! checkpoints. One solution is sought by a [race](race) with growing allowances. All the solutions go to the
//! job with the least estimate, in a [contest](contest), while a race for one of them runs on the side.

mod at_once;
mod contest;
mod race;
mod shard;
mod strip;
#[cfg(test)]
mod tests;

use std::sync::atomic::AtomicBool;

use dashu_int::UBig;

pub(crate) use shard::{Part, Portion};
pub(crate) use strip::Strip;

use crate::budget::NEVER;
use crate::budget::journal::{Journal, Term};
use crate::engines::{ENGINES, Engine, Found, Goal, Job, Outcome, Problem, Progress, Show, Stage, Turn};
use crate::error::{Error, ErrorKind, Result};
use crate::model::{Proof, Puzzle, Tiling};
use crate::verify;
use crate::words::message;

/// A checkpoint's name for the count of all the solutions.
pub(crate) const WHOLE: &str = "all";
/// The first allowance, and what each cell adds to it.
const FIRST_WORK: u64 = 1_000_000;
const FIRST_WORK_PER_CELL: u64 = 100;
/// A cover is built once the work at stake is this many times its size.
const WORK_PER_PLACED_CELL: u64 = 100;
/// A fifth of a second, which is not worth planning for.
const QUICK_WORK: f64 = 1e8;

#[derive(Clone, Copy)]
pub(crate) struct Planner<'p, 'm> {
    problem: &'p Problem<'m>,
    engines: &'p [&'static dyn Engine],
    preferred: Option<&'p str>,
    /// The most work to hand out.
    limit: u64,
    journal: Option<&'p Journal<'p>>,
}

/// A job with the engine that it comes from.
type Offer<'p> = (&'static dyn Engine, Box<dyn Job + 'p>);

/// An early end to planning.
enum Stop {
    Answered(Outcome),
    Failed(Error),
}

type Step<T = ()> = std::result::Result<T, Stop>;

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

fn outcome_of(step: Step) -> Result<Outcome> {
    match step {
        Ok(()) => Ok(Outcome::Unknown),
        Err(Stop::Answered(outcome)) => Ok(outcome),
        Err(Stop::Failed(error)) => Err(error),
    }
}

impl<'p, 'm> Planner<'p, 'm> {
    pub(crate) fn new(problem: &'p Problem<'m>) -> Self {
        let is_known = |&name: &&str| ENGINES.iter().any(|engine| engine.profile().name == Some(name));
        let preferred = problem.meter.preferred_engine().filter(is_known);
        Self { problem, engines: ENGINES, preferred, limit: u64::MAX, journal: None }
    }

    /// Gives [`Outcome::Unknown`] rather than spend much more than this.
    pub(crate) fn within(self, limit: u64) -> Self {
        Self { limit, ..self }
    }

    pub(crate) fn saving(self, journal: Option<&'p Journal<'p>>) -> Self {
        Self { journal, ..self }
    }

    /// A tiling has passed the verifier.
    pub(crate) fn answer(self, goal: Goal<'p>) -> Result<Outcome> {
        self.show(goal, &mut |_| Ok(()))
    }

    /// The same for a goal that shows solutions.
    pub(crate) fn show(self, goal: Goal<'p>, show: Show) -> Result<Outcome> {
        self.meet(goal, None, show)
    }

    /// The count, which the checkpoint knows by this name.
    pub(crate) fn count(self, name: &str) -> Result<UBig> {
        Journal::term(self.journal, name, |term| self.meet(Goal::Count, term, &mut |_| Ok(()))?.count())
    }

    /// Whether there is no solution, for a reason that takes far less work than a cover.
    pub(crate) fn is_plainly_impossible(self) -> Result<bool> {
        let checks = self.open(Goal::List, None).and_then(|()| self.look_before_cover());
        Ok(matches!(outcome_of(checks)?, Outcome::Impossible(_)))
    }

    fn meet(self, goal: Goal<'p>, checkpoint: Option<&Term>, show: Show) -> Result<Outcome> {
        let outcome = outcome_of(match goal {
            Goal::Find | Goal::Best(_) => race::run(self, goal),
            Goal::Refute => self.refute(),
            Goal::Explain(_) => self.open(goal, None),
            Goal::Pack(_) => race::pack(self, goal),
            _ => contest::run(self, goal, checkpoint, show),
        })?;
        let tiling = match outcome {
            Outcome::Tiling(tiling) => tiling,
            Outcome::Solution(solution) => {
                self.problem.mark_solved();
                let Some(board) = self.problem.board()? else { return Ok(Outcome::Solution(solution)) };
                board.tiling(&solution)
            }
            Outcome::Unknown
                if self.limit == u64::MAX && (matches!(goal, Goal::Find) || goal.takes_all_solutions()) =>
            {
                return Err(Error::input(message!(no_engine_applies)));
            }
            other => return Ok(other),
        };
        self.problem.mark_solved();
        verified(self.problem.own_puzzle()?, tiling).map(Outcome::Tiling)
    }

    /// Each engine gets one turn, with all the work.
    fn refute(self) -> Step {
        for stage in [Stage::Board, Stage::Cover] {
            for (_, mut job) in self.offers(stage, Goal::Refute, &|_| true)? {
                if let Progress::Done(outcome) = self.turn(&mut *job, self.limit, Terms::default())? {
                    return Err(Stop::Answered(outcome));
                }
            }
        }
        Ok(())
    }

    /// Gives each opening engine its single turn, but for those that the user has passed over.
    fn open(self, goal: Goal<'p>, checkpoint: Option<&Term>) -> Step {
        for &engine in self
            .engines
            .iter()
            .filter(|&&engine| engine.profile().stage == Stage::Opening && self.admits(engine))
        {
            let try_jobs = || {
                for mut job in engine.offer(self.problem, goal)? {
                    let work = job.estimate().map_or(self.first_work(), |work| overrun(work) as u64);
                    let progress =
                        self.turn(&mut *job, work.min(self.limit), Terms { checkpoint, ..Terms::default() })?;
                    if let Progress::Done(outcome) = progress {
                        self.problem.meter.note(|| match &outcome {
                            Outcome::Impossible(Some(proof)) => {
                                message!(no_engine_needed, reason = proof.reason_message().clone())
                            }
                            _ => message!(engine_answered, job = job.describe()),
                        });
                        return Err(Stop::Answered(outcome));
                    }
                }
                Ok(())
            };
            match try_jobs() {
                // It is only a short cut, unless the memory would then decide which solution is found.
                Err(Stop::Failed(error))
                    if is_too_large(&error) && !matches!(goal, Goal::Find | Goal::Pack(_)) => {}
                other => other?,
            }
        }
        Ok(())
    }

    /// Building a large cover takes long enough for a race to be worth a try first.
    fn look_before_cover(self) -> Step {
        const LARGE_COVER: u64 = 1_000_000;
        let size = self.problem.cover_size();
        if size < LARGE_COVER
            || self.problem.has_cover()
            || self.problem.has_bulky_pieces() && size < 10 * LARGE_COVER
        {
            Ok(())
        } else {
            self.look_for_solution(20 * size)
        }
    }

    /// A race on the side of another goal, which it settles if there is no solution.
    fn look_for_solution(self, work: u64) -> Step {
        if self.problem.is_solved() {
            return Ok(());
        }
        match (Self { preferred: None, journal: None, limit: work.min(self.limit), ..self })
            .answer(Goal::Find)
        {
            Ok(outcome @ Outcome::Impossible(_)) => Err(Stop::Answered(outcome)),
            Err(error) if !is_too_large(&error) => Err(error.into()),
            _ => Ok(()),
        }
    }

    fn admits(self, engine: &dyn Engine) -> bool {
        engine.profile().name.zip(self.preferred).is_none_or(|(name, preferred)| name == preferred)
    }

    fn first_work(self) -> u64 {
        FIRST_WORK + FIRST_WORK_PER_CELL * self.problem.cell_count() as u64
    }

    /// The jobs of some engines. A dead cell settles every goal before any engine meets the cover.
    fn offers(
        self,
        stage: Stage,
        goal: Goal<'p>,
        is_wanted: &dyn Fn(&dyn Engine) -> bool,
    ) -> Step<Vec<Offer<'p>>> {
        let mut engines = self
            .engines
            .iter()
            .copied()
            .filter(|&engine| engine.profile().stage == stage && is_wanted(engine))
            .peekable();
        if stage == Stage::Cover
            && !matches!(goal, Goal::Refute)
            && engines.peek().is_some()
            && let Some(cell) = self.problem.cover()?.dead_cell()
        {
            let proof = self.problem.board()?.map(|board| {
                Proof::by_search(message!(proof_dead_cell, cell = board.puzzle.grid.spell(board.site(cell))))
            });
            return Err(Stop::Answered(Outcome::Impossible(proof)));
        }
        let mut offers = Vec::new();
        for engine in engines {
            offers.extend(engine.offer(self.problem, goal)?.into_iter().map(|job| (engine, job)));
        }
        Ok(offers)
    }

    fn turn(self, job: &mut dyn Job, work: u64, terms: Terms) -> Result<Progress> {
        let Terms { round, to_beat, stop, checkpoint, show } = terms;
        let (meter, journal) = (self.problem.meter, self.journal);
        let count_part = &|part: &Puzzle, name: &str| {
            Planner::new(&Problem::of_puzzle(part, meter)).saving(journal).count(name)
        };
        let mut ignore = |_: Found| Ok(());
        let show: Show = match show {
            Some(show) => show,
            None => &mut ignore,
        };
        let (to_beat, stop) = (to_beat.unwrap_or(f64::INFINITY), stop.unwrap_or(&NEVER));
        job.advance(&mut Turn { round, work, to_beat, stop, checkpoint, show, count_part, answer_part })
    }
}

fn answer_part<'p>(part: &'p Problem<'_>, goal: Goal<'p>, work: u64) -> Result<Outcome> {
    Planner::new(part).within(work).answer(goal)
}

/// The parts of a [`Turn`] that only some turns have.
#[derive(Default)]
struct Terms<'t> {
    round: u32,
    to_beat: Option<f64>,
    stop: Option<&'t AtomicBool>,
    checkpoint: Option<&'t Term<'t>>,
    show: Option<Show<'t>>,
}

/// The work after which an estimate is no longer believed.
fn overrun(estimate: f64) -> f64 {
    (16.0 * estimate).max(2.0 * QUICK_WORK)
}

/// Whether the problem is past the memory or a stated limit, which another method may not need.
pub(crate) fn is_too_large(error: &Error) -> bool {
    matches!(error.kind(), ErrorKind::Input | ErrorKind::MemoryLimit)
}

pub(crate) fn verified(puzzle: &Puzzle, tiling: Tiling) -> Result<Tiling> {
    match verify::first_flaw(puzzle, &tiling) {
        Some(flaw) => Err(Error::internal(format!("the tiling found is wrong: {flaw}"))),
        None => Ok(puzzle.named(tiling)),
    }
}
