//! Takes turns among the jobs that look for one solution, since no one of them suits every problem.
//!
//! In each round every job gets its shares of an allowance of work, and the allowance doubles from round to
//! round. The first job in the fixed order that has an answer gives it. This is an algorithm portfolio, after
//! Huberman, Lukose and Hogg (1997).

use std::sync::atomic::{AtomicUsize, Ordering};

use super::at_once::at_once;
use super::{Offer, Planner, Step, Stop, Terms, WORK_PER_PLACED_CELL};
use crate::engines::{Engine, Goal, Progress, Stage, seconds};
use crate::error::ErrorKind;
use crate::words::message;

const WORK_FOR_THREADS: u64 = 4_000_000;
/// An engine that the user prefers, but that may never answer, has so many first allowances to itself.
const HEAD_START: u64 = 8;
/// What each job gets in the first round of a packing, and how that grows.
const FIRST_PACKING_WORK: u64 = 2_000_000;
const PACKING_GROWTH: u64 = 4;
/// How many rounds a packing has when there is no time limit.
const PACKING_ROUNDS: u32 = 6;
/// Later rounds take no more than this one, and differ only in their random choices.
const HARDEST_PACKING_ROUND: u32 = 12;

pub(super) fn run<'p>(planner: Planner<'p, '_>, goal: Goal<'p>) -> Step {
    let (mut left, is_relay) = (planner.limit, matches!(goal, Goal::Best(_)));
    if let Some(name) = planner.preferred {
        let is_preferred = |engine: &dyn Engine| engine.profile().name.map_or(is_relay, |own| own == name);
        let is_complete = is_relay
            || planner.engines.iter().any(|&engine| is_preferred(engine) && engine.profile().is_complete);
        let own = if is_complete { left } else { left.min(HEAD_START * planner.first_work()) };
        let unspent = Race::new(planner, goal, own).run(goal, &is_preferred)?;
        left = if left == u64::MAX { left } else { left - (own - unspent) };
    }
    Race::new(Planner { preferred: None, ..planner }, goal, left).run(goal, &|_| true).map(drop)
}

/// A packing is an answer at any moment, so its race has an end. Every engine takes part.
pub(super) fn pack<'p>(planner: Planner<'p, '_>, goal: Goal<'p>) -> Step {
    let (planner, meter) = (Planner { preferred: None, ..planner }, planner.problem.meter);
    planner.open(goal, None)?;
    let mut jobs = planner.offers(Stage::Board, goal, &|_| true)?;
    let mut race = Race::new(planner, goal, planner.limit);
    while race.left > 0
        && !jobs.is_empty()
        && (race.round < PACKING_ROUNDS || meter.share_of_time().is_some())
    {
        race.heat(&mut jobs, FIRST_PACKING_WORK * PACKING_GROWTH.pow(race.round.min(HARDEST_PACKING_ROUND)))?;
        race.round = race.round.saturating_add(1);
    }
    Ok(())
}

struct Race<'p, 'm> {
    planner: Planner<'p, 'm>,
    /// The work that may still be handed out; `u64::MAX` for no limit.
    left: u64,
    round: u32,
    /// The most that a job has overrun to. Its rivals get as much in the next round.
    overrun: u64,
    /// Whether each job builds on what the one before has found, so that they must run in turn.
    is_relay: bool,
    /// Whether it has a fixed number of rounds, or a time limit.
    has_end: bool,
}

impl<'p, 'm> Race<'p, 'm> {
    fn new(planner: Planner<'p, 'm>, goal: Goal, left: u64) -> Self {
        let has_end = matches!(goal, Goal::Pack(_));
        Self {
            planner,
            left,
            round: 0,
            overrun: 0,
            is_relay: has_end || matches!(goal, Goal::Best(_)),
            has_end,
        }
    }

    /// Returns the work that is left when every job has given up.
    fn run(mut self, goal: Goal<'p>, is_wanted: &dyn Fn(&dyn Engine) -> bool) -> Step<u64> {
        let planner = self.planner;
        planner.open(goal, None)?;
        if self.left == 0 {
            return Ok(0);
        }
        let (mut on_board, mut on_cover) =
            (planner.offers(Stage::Board, goal, is_wanted)?, None::<Vec<Offer>>);
        let (mut work, work_for_cover) =
            (planner.first_work(), WORK_PER_PLACED_CELL * planner.problem.cover_size());
        while self.left > 0 && !(on_board.is_empty() && on_cover.as_ref().is_some_and(Vec::is_empty)) {
            self.heat(&mut on_board, work)?;
            if self.left > 0 && work >= work_for_cover {
                let jobs =
                    match on_cover.take().map_or_else(|| planner.offers(Stage::Cover, goal, is_wanted), Ok) {
                        // Those on the board may still better the tiling.
                        Err(Stop::Failed(error))
                            if error.kind() == ErrorKind::Input && self.is_relay && !on_board.is_empty() =>
                        {
                            Vec::new()
                        }
                        jobs => jobs?,
                    };
                let is_alone =
                    on_board.is_empty() && matches!(&jobs[..], [(engine, _)] if engine.profile().is_complete);
                self.heat(on_cover.insert(jobs), if is_alone { u64::MAX } else { work })?;
            }
            (self.round, work) = (self.round + 1, work.saturating_mul(2).max(self.overrun));
        }
        Ok(self.left)
    }

    /// Gives each job `work` for each of its shares, and drops those that are of no more use.
    fn heat(&mut self, jobs: &mut Vec<Offer<'p>>, mut work: u64) -> Step {
        let (planner, round, count) = (self.planner, self.round, jobs.len());
        if count == 0 {
            return Ok(());
        }
        let shares: u64 = jobs.iter().map(|(_, job)| job.shares()).sum();
        if self.left < u64::MAX {
            work = work.min(self.left.div_ceil(shares));
            self.left = self.left.saturating_sub(work.saturating_mul(shares));
        }
        let (meter, has_end, turns) = (planner.problem.meter, self.has_end, AtomicUsize::new(0));
        let progress = at_once(
            jobs,
            work >= WORK_FOR_THREADS && count > 1 && round > 0 && !self.is_relay,
            meter,
            |(_, job), stop| {
                if has_end {
                    let rounds =
                        f64::from(round) + turns.fetch_add(1, Ordering::Relaxed) as f64 / count as f64;
                    let share_of_work = (PACKING_GROWTH as f64).powf(rounds - f64::from(PACKING_ROUNDS));
                    meter.progress(meter.share_of_time().unwrap_or(share_of_work));
                }
                let work = work.saturating_mul(job.shares());
                planner.turn(&mut **job, work, Terms { round, stop: Some(stop), ..Terms::default() })
            },
            |progress| matches!(progress, Progress::Done(_) | Progress::Hopeless),
        )?;
        for ((engine, job), progress) in std::mem::take(jobs).into_iter().zip(progress) {
            match progress {
                Progress::Done(outcome) => {
                    meter.note(|| message!(engine_won, job = job.describe(), round = round + 1));
                    return Err(Stop::Answered(outcome));
                }
                Progress::Hopeless => jobs.clear(),
                Progress::GivesUp(_) => {}
                Progress::Overran(spent) => {
                    self.overrun = self.overrun.max(spent);
                    jobs.push((engine, job));
                }
                Progress::Paused => jobs.push((engine, job)),
            }
        }
        let seconds = || format!("{:.1e}", seconds(work as f64 * shares as f64));
        meter.note(|| message!(round_without_answer, round = round + 1, jobs = count, seconds = seconds()));
        Ok(())
    }
}
