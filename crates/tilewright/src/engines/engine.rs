//! What every engine looks like to the planner. Work is in the units of [`WorkClock`].

use std::borrow::Cow;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

use dashu_int::UBig;

use super::{Best, Congruence, Explanation, Operator, Problem, Record};
use crate::budget::journal::{Saved, Term};
use crate::budget::{Flow, Halt, Meter, WorkClock};
use crate::cover::{Tally, Totals};
use crate::error::{Error, Result};
use crate::model::{Proof, Puzzle, Rule, Tiling};
use crate::words::Message;

#[derive(Clone, Copy)]
pub(crate) enum Goal<'a> {
    /// One solution, or that there is none.
    Find,
    /// A proof that a person can check.
    Refute,
    /// The proof that is easiest to follow. Each job in turn betters what the others have found.
    Explain(&'a Mutex<Explanation>),
    Count,
    /// The count, or any number from this one up to it.
    CountTo(u32),
    /// The count for each key.
    Tally(&'a Tally),
    /// A count that so many machines share.
    Shard {
        of: u32,
    },
    /// Every solution, shown as it is found.
    List,
    /// One solution of each class under all the symmetries, likewise. They come in the order of a search.
    Classes,
    /// Solutions that are drawn uniformly, and shown.
    Sample {
        count: u64,
        seed: u64,
    },
    /// The counts of all the strips that have the board as their section, and grow along this axis.
    Strip {
        axis: usize,
    },
    /// The fullest packing. Jobs better the one so far and its bound, which outlast a limit.
    Pack(&'a Mutex<Best>),
    /// The tiling of least cost, in the same way.
    Best(&'a Record<'a>),
}

impl Goal<'_> {
    /// Whether it counts, lists or samples the solutions of the problem.
    pub(crate) fn takes_all_solutions(self) -> bool {
        matches!(self, Self::Count | Self::CountTo(_) | Self::Tally(_) | Self::Shard { .. })
            || self.shows_solutions()
    }

    /// Whether a job may meet it long before it has been through all the solutions.
    pub(crate) fn may_stop_early(self) -> bool {
        matches!(self, Self::List | Self::Classes | Self::CountTo(_))
    }

    /// What has been shown cannot be taken back, so a job that has begun must go on to the end.
    pub(crate) fn shows_solutions(self) -> bool {
        matches!(self, Self::List | Self::Classes | Self::Sample { .. })
    }

    /// Whether the choice of a job shows in the answer, so that neither the threads nor the memory may sway it.
    pub(crate) fn is_reproducible(self) -> bool {
        matches!(self, Self::Shard { .. } | Self::Sample { .. })
    }
}

/// How a goal was met.
pub(crate) enum Outcome {
    Tiling(Tiling),
    /// The placements of a solution. For a puzzle, the planner makes a tiling of them.
    Solution(Vec<u32>),
    /// With no proof, a complete method has found nothing.
    Impossible(Option<Proof>),
    Count(UBig),
    /// One shard's part of a count that is split by remainders.
    Congruence(Congruence),
    Totals(Totals),
    Shown,
    /// The best packing or tiling meets its bound.
    Settled,
    /// The work that was allowed is spent.
    Unknown,
}

impl Outcome {
    /// Of a goal that counts.
    pub(crate) fn count(self) -> Result<UBig> {
        match self {
            Self::Count(count) => Ok(count),
            Self::Impossible(_) => Ok(UBig::ZERO),
            _ => Err(Error::internal("a count ended without a number")),
        }
    }
}

/// When the planner sets an engine up.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Stage {
    /// At once, for a single turn: it is quick, or it is sure to answer.
    Opening,
    /// It works on the board, and lists no placements.
    Board,
    /// Once the work at stake is worth a cover. That cover has no dead cell.
    Cover,
}

pub(crate) type Jobs<'p> = Vec<Box<dyn Job + 'p>>;

/// What the planner knows of an engine before it asks for jobs.
#[derive(Clone, Copy)]
pub(crate) struct Profile {
    /// The name by which users ask for it. One with none takes part whichever they ask for.
    pub(crate) name: Option<&'static str>,
    pub(crate) stage: Stage,
    /// Whether, given the work, it always finds a solution or shows that there is none.
    pub(crate) is_complete: bool,
    /// Whether its answers hold under any rule that the cover states.
    keeps_rules: bool,
}

impl Profile {
    pub(super) fn named(name: &'static str, stage: Stage) -> Self {
        Self { name: Some(name), ..Self::unnamed(stage) }
    }

    pub(super) fn unnamed(stage: Stage) -> Self {
        Self { name: None, stage, is_complete: false, keeps_rules: stage == Stage::Cover }
    }

    pub(super) fn complete(self) -> Self {
        Self { is_complete: true, ..self }
    }

    /// For an engine that starts before the cover is built, but leaves the rules to a cover or to the verifier.
    pub(super) fn keeping_rules(self) -> Self {
        Self { keeps_rules: true, ..self }
    }
}

pub(crate) trait Engine: Sync {
    fn profile(&self) -> Profile;

    /// Whether its answers hold under a rule. Unless its profile keeps them all, an engine must name each rule.
    fn meets(&self, rule: &dyn Rule) -> bool {
        self.profile().keeps_rules && rule.is_in_cover()
    }

    /// Its ways to meet the goal, the most promising first. Only [`Self::offer`] calls this.
    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>>;

    /// No jobs means that it declines.
    fn offer<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        if problem.rules().iter().all(|rule| self.meets(&**rule)) {
            self.jobs(problem, goal)
        } else {
            Ok(Vec::new())
        }
    }

    /// Takes up a count that one of its jobs saved under its name.
    fn resume<'p>(&self, _problem: &'p Problem<'_>, _saved: &mut Option<Saved>) -> Result<Jobs<'p>> {
        Ok(Vec::new())
    }
}

/// How likely a job is to arrive at an estimate that is worth having.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Prospect {
    Promising,
    Doubtful,
    /// It always has one after its first turn.
    Certain,
}

/// One engine at work on one problem.
pub(crate) trait Job: Send {
    fn describe(&self) -> Message;

    /// Does about the turn's work, and can go on later. If the goal takes all the solutions and the job has no
    /// estimate, that work goes into getting one.
    fn advance(&mut self, turn: &mut Turn) -> Result<Progress>;

    /// The work that it needs to meet a goal that takes all the solutions.
    fn estimate(&self) -> Option<f64> {
        None
    }

    /// About how many bytes that takes, if it is much.
    fn memory(&self) -> Option<u64> {
        None
    }

    /// Until it has an estimate: how good one may be, and the least work that is worth spending on it.
    fn prospect(&self) -> (Prospect, f64) {
        (Prospect::Doubtful, 0.0)
    }

    /// How many times the allowance of a round it is worth, in a race.
    fn shares(&self) -> u64 {
        1
    }

    /// Narrows a job for [`Goal::Shard`] to one shard's part. `None` if it cannot be shared.
    fn split(&mut self, _index: u32) -> Result<Option<Split>> {
        Ok(None)
    }

    /// What a job for [`Goal::Strip`] has made, if its turn was long enough.
    fn operator<'o>(self: Box<Self>) -> Option<Box<dyn Operator + 'o>>
    where
        Self: 'o,
    {
        None
    }
}

/// Lets a merge see that its shards all made the same cuts.
pub(crate) struct Split {
    /// Of the parts that every shard cuts.
    pub(crate) name: String,
    /// The seals of all shards add up to 0, modulo 2^64, if they agreed on any further cuts.
    pub(crate) seal: u64,
}

pub(crate) enum Progress {
    Done(Outcome),
    /// It can go on.
    Paused,
    /// The same, after this much work: it went on while it made progress.
    Overran(u64),
    /// There is almost surely no solution, so only a complete engine is worth running.
    Hopeless,
    /// More work would not help, perhaps for want of memory.
    GivesUp(Option<Error>),
}

impl Progress {
    /// For a complete search for one solution.
    pub(super) fn of_search(outcome: Flow<Option<Vec<u32>>>) -> Result<Self> {
        let done = |found: Option<_>| Self::Done(found.map_or(Outcome::Impossible(None), Outcome::Solution));
        Ok(Halt::settle(outcome)?.map_or(Self::Paused, done))
    }

    /// For a job that has a single try.
    pub(super) fn of_try(outcome: Option<Outcome>) -> Self {
        outcome.map_or(Self::GivesUp(None), Self::Done)
    }
}

/// A solution of a list or a sample.
pub(crate) enum Found<'s> {
    Placements(Cow<'s, [u32]>),
    /// From an engine that works on the board.
    Tiling(Tiling),
}

impl From<Vec<u32>> for Found<'_> {
    fn from(solution: Vec<u32>) -> Self {
        Self::Placements(solution.into())
    }
}

pub(crate) type Show<'t> = &'t mut dyn FnMut(Found) -> Flow;

/// What the planner hands a job for one go.
pub(crate) struct Turn<'t> {
    /// Each round is a new try, for a job that draws random numbers.
    pub(crate) round: u32,
    pub(crate) work: u64,
    /// An estimate above this would be of no use.
    pub(crate) to_beat: f64,
    /// Set once another job has answered.
    pub(crate) stop: &'t AtomicBool,
    pub(crate) checkpoint: Option<&'t Term<'t>>,
    /// Takes the solutions of a list or a sample.
    pub(crate) show: Show<'t>,
    /// Has the planner count another puzzle, which a checkpoint knows by this name.
    pub(crate) count_part: &'t dyn Fn(&Puzzle, &str) -> Result<UBig>,
    /// Has the planner meet a goal of another problem, within some work.
    pub(crate) answer_part: for<'p, 'm> fn(&'p Problem<'m>, Goal<'p>, u64) -> Result<Outcome>,
}

impl Turn<'_> {
    pub(super) fn clock<'a>(&'a self, meter: &'a Meter) -> WorkClock<'a> {
        WorkClock::new(meter, self.stop, self.work)
    }
}

/// A job with nothing to say but how it advances.
pub(super) fn job<'p>(
    description: Message,
    advance: impl FnMut(&mut Turn) -> Result<Progress> + Send + 'p,
) -> Box<dyn Job + 'p> {
    struct Plain<F>(Message, F);
    impl<F: FnMut(&mut Turn) -> Result<Progress> + Send> Job for Plain<F> {
        fn describe(&self) -> Message {
            self.0.clone()
        }

        fn advance(&mut self, turn: &mut Turn) -> Result<Progress> {
            self.1(turn)
        }
    }
    Box::new(Plain(description, advance))
}
