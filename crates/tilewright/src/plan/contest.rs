//! Gives a goal that takes all the solutions to the job that looks cheapest.
//!
//! An estimate costs work too. So a job gets a share of the best estimate so far in which to make its own, and
//! another chance if the leader overruns. Before any long step, a race for one solution gets a share as well: so
//! whatever can be shown to have no solution is never searched or swept at length.

use super::{Offer, Planner, QUICK_WORK, Step, Stop, Terms, WORK_PER_PLACED_CELL, is_too_large, overrun};
use crate::budget::Halt;
use crate::budget::journal::Term;
use crate::engines::{Engine, Found, Goal, Job, Outcome, Progress, Prospect, Show, Stage, seconds};
use crate::error::{Error, ErrorKind, Result};
use crate::words::message;

/// What a promising job gets while no job has an estimate.
const FIRST_ALLOWANCE: f64 = 1e8;
/// Work from this on is worth some trouble to avoid.
const LONG_WORK: f64 = 2e9;
/// Weeks of work.
const ENDLESS_WORK: f64 = 1e15;
/// The share of the leader's work that goes into another estimate, and into a race for one solution.
const SHARE: f64 = 0.05;
/// The share for a promising job, against a long search.
const PROMISING_SHARE: f64 = 0.25;
/// The most for the race: about a minute.
const MOST_FOR_ONE_SOLUTION: f64 = 3e10;
/// The most for an estimate that a list must wait for: some seconds.
const MOST_BEFORE_A_LIST: f64 = 1e9;
/// Before that, the leader gets as much work in which to list so many solutions.
const TRIAL_SOLUTIONS: u32 = 32;

pub(super) fn run<'p>(
    planner: Planner<'p, '_>,
    goal: Goal<'p>,
    checkpoint: Option<&Term>,
    show: Show,
) -> Step {
    let mut contest = Contest::new(planner, goal);
    let step = contest.play(checkpoint, show);
    contest.unless_impossible(step)
}

pub(super) struct Contest<'p, 'm> {
    planner: Planner<'p, 'm>,
    goal: Goal<'p>,
    entries: Vec<Entry<'p>>,
    /// Whether the engines that need a cover have yet to be asked.
    awaits_cover: bool,
    /// Whether the user's preference has shut out the other engines.
    is_asked_for: bool,
    /// The allowance of the last race for one solution.
    raced: f64,
    /// Why a job gave up.
    failure: Option<Error>,
}

struct Entry<'p> {
    engine: &'static dyn Engine,
    job: Box<dyn Job + 'p>,
    /// The most that it has had for an estimate.
    allowance: f64,
    /// What its overruns have shown it to need.
    least_work: f64,
}

impl Entry<'_> {
    fn estimate(&self) -> Option<f64> {
        self.job.estimate().map(|work| work.max(self.least_work))
    }
}

impl<'p, 'm> Contest<'p, 'm> {
    pub(super) fn new(planner: Planner<'p, 'm>, goal: Goal<'p>) -> Self {
        Self {
            planner,
            goal,
            entries: Vec::new(),
            awaits_cover: true,
            is_asked_for: false,
            raced: 0.0,
            failure: None,
        }
    }

    fn play(&mut self, checkpoint: Option<&Term>, show: Show) -> Step {
        if self.resume(checkpoint)? {
            self.run(0, checkpoint, show)?;
        } else {
            self.open(checkpoint)?;
        }
        loop {
            let leader = self.choose()?;
            let work = leader.map_or(f64::INFINITY, |(_, work)| work);
            match leader {
                Some((leader, _))
                    if self.goal.may_stop_early() || work <= self.limit() && !self.is_endless(work) =>
                {
                    self.run(leader, checkpoint, show)?;
                }
                _ if self.limit().is_finite() => return Ok(()),
                None if self.failure.is_none() && !self.is_asked_for => return Ok(()),
                _ => {
                    let too_wide = || Error::new(ErrorKind::MemoryLimit, message!(too_wide_to_sweep));
                    return Err(self.failure.take().unwrap_or_else(too_wide).into());
                }
            }
        }
    }

    /// A problem that is too large to count may still be seen to have no solution.
    pub(super) fn unless_impossible<T>(&mut self, step: Step<T>) -> Step<T> {
        if matches!(&step, Err(Stop::Failed(error)) if is_too_large(error)) {
            self.entries.clear();
            self.race(MOST_FOR_ONE_SOLUTION)?;
        }
        step
    }

    pub(super) fn open(&mut self, checkpoint: Option<&Term>) -> Step {
        let planner = self.planner;
        planner.open(self.goal, checkpoint)?;
        self.enter(planner.offers(Stage::Board, self.goal, &|engine| planner.admits(engine))?);
        Ok(())
    }

    /// Enters the job that the checkpoint has under way, and returns whether there is one.
    pub(super) fn resume(&mut self, checkpoint: Option<&Term>) -> Result<bool> {
        let Some(saved) = checkpoint.and_then(Term::take_saved) else { return Ok(false) };
        let (name, unknown) =
            (saved.get::<String>("engine")?, saved.refusal(message!(checkpoint_unknown_engine)));
        self.planner.problem.meter.note(|| message!(engine_resumed, engine = &name));
        let mut saved = Some(saved);
        for &engine in self.planner.engines.iter().filter(|engine| engine.profile().name == Some(&name)) {
            self.enter(engine.resume(self.planner.problem, &mut saved)?.into_iter().map(|job| (engine, job)));
        }
        if self.entries.is_empty() { Err(unknown) } else { Ok(true) }
    }

    fn enter(&mut self, offers: impl IntoIterator<Item = Offer<'p>>) {
        let entry = |(engine, job)| Entry { engine, job, allowance: 0.0, least_work: 0.0 };
        self.entries.extend(offers.into_iter().map(entry));
    }

    fn enter_cover(&mut self) -> Step {
        let planner = self.planner;
        planner.look_before_cover()?;
        let resumed = Vec::from_iter(self.entries.iter().filter_map(|entry| entry.engine.profile().name));
        let is_new = |engine: &dyn Engine| engine.profile().name.is_none_or(|name| !resumed.contains(&name));
        if let Some(name) = planner.preferred {
            self.enter(planner.offers(Stage::Cover, self.goal, &|engine| {
                is_new(engine) && engine.profile().name == Some(name)
            })?);
            self.is_asked_for = self.entries.iter().any(|entry| entry.engine.profile().name == Some(name));
        }
        if !self.is_asked_for {
            self.enter(planner.offers(Stage::Cover, self.goal, &is_new)?);
        }
        Ok(())
    }

    /// Has the jobs make their estimates, for as long as that pays. Returns the least, with the number of its job.
    pub(super) fn choose(&mut self) -> Step<Option<(usize, f64)>> {
        loop {
            let estimates = self
                .entries
                .iter()
                .enumerate()
                .filter_map(|(number, entry)| Some((number, entry.estimate()?)));
            let leader = estimates.min_by(|a, b| a.1.total_cmp(&b.1));
            let work_for_cover = (WORK_PER_PLACED_CELL * self.planner.problem.cover_size()) as f64;
            if self.awaits_cover && leader.is_none_or(|(_, work)| work > work_for_cover) {
                self.awaits_cover = false;
                self.enter_cover()?;
                continue;
            }
            let Some((number, mut work)) = self.next_to_estimate(leader) else { return Ok(leader) };
            if matches!(self.goal, Goal::List) && self.entries[number].job.prospect().0 != Prospect::Certain {
                work = work.min(MOST_BEFORE_A_LIST);
                if let Some((first, _)) = leader
                    && self.starts_quickly(first, work)?
                {
                    return Ok(leader);
                }
            }
            // An estimate may take long itself, so it too grows by steps beside the race.
            let step = (4.0 * self.raced).max(LONG_WORK / 2.0);
            if step < work && self.race(step)? {
                work = step;
            } else {
                self.entries[number].allowance = work;
            }
            let first_to_beat = if self.goal.is_reproducible() && work <= FIRST_ALLOWANCE {
                LONG_WORK
            } else {
                f64::INFINITY
            };
            let rival = leader
                .map_or(first_to_beat, |(_, work)| if self.is_endless(work) { f64::INFINITY } else { work });
            let to_beat = if matches!(self.goal, Goal::List | Goal::Classes) {
                self.limit()
            } else {
                rival.min(self.limit())
            };
            self.advance(number, work, Terms { to_beat: Some(to_beat), ..Terms::default() })?;
        }
    }

    /// Whether a job lists its first solutions within the work, so that no other estimate is worth waiting for. Nobody
    /// sees them, and it starts again when it runs.
    fn starts_quickly(&mut self, number: usize, work: f64) -> Result<bool> {
        let mut wanted = TRIAL_SOLUTIONS;
        let show = &mut |_: Found| {
            wanted -= 1;
            if wanted > 0 { Ok(()) } else { Err(Halt::Enough) }
        };
        let terms = Terms { show: Some(show), ..Terms::default() };
        match self.planner.turn(&mut *self.entries[number].job, work as u64, terms) {
            Err(error) if is_too_large(&error) => Ok(true),
            progress => Ok(matches!(progress?, Progress::Done(Outcome::Shown))),
        }
    }

    /// The job that should work on its estimate now, and its allowance.
    fn next_to_estimate(&self, leader: Option<(usize, f64)>) -> Option<(usize, f64)> {
        let first = |allowance: &dyn Fn(Prospect, f64) -> Option<f64>| {
            self.entries.iter().enumerate().filter(|(_, entry)| entry.estimate().is_none()).find_map(
                |(number, entry)| {
                    let (prospect, least) = entry.job.prospect();
                    let work = allowance(prospect, least)?.min(self.limit());
                    (work > 2.0 * entry.allowance).then_some((number, work))
                },
            )
        };
        let Some((leader, work)) = leader else {
            // Every shard repeats the planning, so there the job that can be shared comes first.
            let goes_first = !self.is_asked_for && !matches!(self.goal, Goal::Shard { .. });
            return first(&|prospect, _| {
                (goes_first && prospect == Prospect::Promising).then_some(FIRST_ALLOWANCE)
            })
            .or_else(|| first(&|prospect, least| (prospect == Prospect::Certain).then_some(least)))
            .or_else(|| first(&|_, _| Some(f64::INFINITY)));
        };
        first(&|prospect, least| {
            Some(self.allowance(prospect, &*self.entries[leader].job, work)).filter(|&work| work >= least)
        })
    }

    /// What a job may spend on its estimate, when the leader needs `work`.
    fn allowance(&self, prospect: Prospect, leader: &dyn Job, work: f64) -> f64 {
        if work > ENDLESS_WORK {
            return f64::INFINITY;
        }
        let (is_promising, is_rough) =
            (prospect == Prospect::Promising, leader.prospect().0 == Prospect::Certain);
        if let Goal::Shard { of } = self.goal {
            let is_worth_it = is_rough && work * f64::from(of) > QUICK_WORK;
            let least = if is_promising { FIRST_ALLOWANCE } else { 0.0 };
            return if is_worth_it { (SHARE * work).clamp(least, LONG_WORK) } else { 0.0 };
        }
        let share = if is_promising && is_rough && work > LONG_WORK { PROMISING_SHARE } else { SHARE };
        // Most estimates are made on one thread, which a leader on many would feel.
        let feels_threads =
            prospect != Prospect::Certain && !self.goal.is_reproducible() && !self.goal.shows_solutions();
        let threads =
            if feels_threads && work > QUICK_WORK { self.planner.problem.meter.threads() } else { 1 };
        share * work / (threads as f64 / 2.0).max(1.0)
    }

    /// Lets a job go for the answer. It comes back only if it overruns or gives up.
    pub(super) fn run(&mut self, number: usize, checkpoint: Option<&Term>, show: Show) -> Step {
        let entry = &self.entries[number];
        let (estimate, has_overrun) = (entry.estimate().unwrap_or(0.0), entry.least_work > 0.0);
        let may_be_impossible = match self.goal {
            // A sample cannot be paused, so it does not rest on an estimate that may be far too low.
            Goal::Sample { .. } if entry.job.prospect().0 == Prospect::Certain => self.race(f64::INFINITY)?,
            _ if has_overrun => self.race(estimate / 4.0)?,
            _ if estimate > LONG_WORK / 2.0 => self.race(SHARE * estimate)?,
            _ => self.may_be_impossible(),
        };
        let work = match self.goal {
            goal if goal.shows_solutions() => self.limit(),
            _ if may_be_impossible && has_overrun => estimate,
            _ if may_be_impossible || self.entries.len() > 1 || self.awaits_cover => overrun(estimate),
            _ => f64::INFINITY,
        };
        let (meter, entry) = (self.planner.problem.meter, &mut self.entries[number]);
        meter.forecast(|| entry.job.describe(), seconds(estimate), entry.job.memory());
        entry.least_work = 4.0 * work;
        if self.advance(number, work, Terms { checkpoint, show: Some(show), ..Terms::default() })? {
            meter.note(|| message!(estimate_overrun));
        }
        Ok(())
    }

    /// Leaves only this job, narrowed to one shard's part.
    pub(super) fn split(
        &mut self,
        leader: (usize, f64),
        index: u32,
    ) -> Result<Option<crate::engines::Split>> {
        self.entries = vec![self.entries.swap_remove(leader.0)];
        self.close();
        if self.is_endless(leader.1) { Ok(None) } else { self.entries[0].job.split(index) }
    }

    /// No other job is to enter.
    pub(super) fn close(&mut self) {
        self.awaits_cover = false;
    }

    /// Returns whether the job goes on.
    fn advance(&mut self, number: usize, work: f64, terms: Terms) -> Step<bool> {
        match self.planner.turn(&mut *self.entries[number].job, work as u64, terms)? {
            Progress::Done(outcome) => Err(Stop::Answered(outcome)),
            Progress::GivesUp(Some(error)) if self.goal.is_reproducible() => Err(error.into()),
            Progress::GivesUp(error) => {
                self.entries.remove(number);
                self.failure = self.failure.take().or(error);
                Ok(false)
            }
            Progress::Paused | Progress::Overran(_) | Progress::Hopeless => Ok(true),
        }
    }

    /// Looks for one solution, unless that was done with nearly as much work. Returns whether it is worth going on.
    fn race(&mut self, work: f64) -> Step<bool> {
        let work = work.min(MOST_FOR_ONE_SOLUTION);
        if self.may_be_impossible() && (work >= 4.0 * self.raced || work == MOST_FOR_ONE_SOLUTION) {
            self.raced = work;
            self.planner.look_for_solution(work as u64)?;
        }
        Ok(self.may_be_impossible())
    }

    fn may_be_impossible(&self) -> bool {
        !self.planner.problem.is_solved() && self.raced < MOST_FOR_ONE_SOLUTION && self.limit().is_infinite()
    }

    fn is_endless(&self, work: f64) -> bool {
        work > ENDLESS_WORK && !self.is_asked_for
    }

    fn limit(&self) -> f64 {
        if self.planner.limit == u64::MAX { f64::INFINITY } else { self.planner.limit as f64 }
    }
}
