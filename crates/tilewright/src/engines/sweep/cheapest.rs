//! The cheapest solution: a sweep that keeps the least cost of each state in place of its count, and a walk back.
//!
//! The walk needs the costs before every step. It keeps those of a few steps and works out the others again, on as
//! many levels as the memory makes necessary.

use std::ops::Range;

use super::counting::Supplied;
use super::least_costs::{Adder, LeastCosts, Number};
use super::plan::SweepPlan;
use super::step::placements;
use super::unrank::Back;
use super::{Effort, Planned, Question, Sweep, WORK_FOR_THREADS};
use crate::budget::{Flow, Halt};
use crate::cover::BoardCover;
use crate::engines::best::NO_TILING;
use crate::engines::{Progress, Record, Turn};
use crate::error::{Error, Result};
use crate::words::message;

/// It is sure to answer, so it runs once it needs no more than so many turns.
const WITHIN_REACH: f64 = 64.0;
/// What charting gets, in turns.
const CHARTING: u64 = 2;
/// Up to so many bytes, it keeps the costs of every step.
const LITTLE_MEMORY: usize = 256 << 20;

pub(super) fn take_turn(board: &BoardCover, record: &Record, turn: &Turn) -> Result<Progress> {
    let (meter, allowance) = (record.meter, turn.work.saturating_mul(CHARTING));
    let work_to_beat = WITHIN_REACH * turn.work as f64;
    let effort = Effort { allowance, work_to_beat, stop: turn.stop, ..Effort::UNLIMITED };
    let sweep = match Sweep::plan(&board.cover, Question::Ranks, effort, meter)? {
        Planned::Ready(sweep) => sweep,
        Planned::OutOfWork | Planned::Beaten => return Ok(record.progress(turn.work < u64::MAX)),
        Planned::TooLarge(error) => return Err(error),
    };
    meter.note(|| message!(engine_answered, job = sweep.describe()));
    let (plan, costs) = (&sweep.plan, &record.costs.of_placements(board));
    if plan.last().states() == 0 {
        record.raise(NO_TILING, "sweep");
    }
    for solve in [solve::<u8>, solve::<u16>, solve::<u64>] {
        if !record.is_settled()
            && let Some(solution) = Halt::settle(solve(plan, costs, record))?
        {
            record.offer(board.tiling(&solution), "sweep");
        }
    }
    Ok(record.progress(false))
}

/// It halts if the numbers are too narrow, or if its bound settles the record.
fn solve<N: Number>(plan: &SweepPlan, costs: &[i64], record: &Record) -> Flow<Vec<u32>> {
    let (meter, length, states) = (record.meter, plan.steps.len(), plan.most_states());
    let bytes = |levels: u32| {
        let arrays = 2 + levels as usize * (length as f64).powf(1.0 / f64::from(levels)).ceil() as usize;
        states.saturating_mul(arrays * size_of::<N>())
    };
    // The rest is for the programs.
    let claim = |bytes: usize| {
        meter.reserve(bytes.saturating_add(bytes / 8), || message!(memory_sweep_of_states, states)).map(drop)
    };
    let (fewest, most) = (if bytes(1) <= LITTLE_MEMORY { 1 } else { 2 }, length.ilog2().max(3) - 1);
    let levels = (fewest..most).find(|&levels| claim(bytes(levels)).is_ok()).unwrap_or(most);
    claim(bytes(levels)).map_err(Halt::Failed)?;
    meter.with_pool(plan.work > WORK_FOR_THREADS, |pool| {
        let adder = Adder::<N>::new(plan, costs, levels, pool, meter);
        let mut walk = Walk { plan, costs, record, adder, state: None, solution: Vec::new() };
        let start = walk.adder.start().map_err(Halt::Failed)?;
        walk.back_through(0..length, start, levels)?;
        Ok(walk.solution)
    })
}

struct Walk<'w, 'm, N> {
    plan: &'w SweepPlan<'m>,
    costs: &'w [i64],
    record: &'w Record<'w>,
    adder: Adder<'w, 'm, N>,
    /// Its labels and its least cost, once the sweep has come to its end.
    state: Option<(Vec<u64>, i64)>,
    solution: Vec<u32>,
}

impl<'w, N: Number> Walk<'w, '_, N> {
    fn back_through(&mut self, steps: Range<usize>, mut first: LeastCosts<'w, N>, levels: u32) -> Flow {
        if steps.len() == 1 {
            if self.state.is_none() {
                let last = self.adder.after(&mut first, steps.clone())?;
                self.turn_round(&last)?;
                self.adder.give_back(last);
            }
            self.step_back(steps.start, &first)?;
            self.adder.give_back(first);
            return Ok(());
        }
        let stride = (steps.len() as f64).powf(1.0 - 1.0 / f64::from(levels)).ceil() as usize;
        let (stride, mut kept) = (stride.min(steps.len() - 1), Vec::new());
        for start in steps.clone().step_by(stride) {
            if start + stride >= steps.end {
                kept.push((start..steps.end, first));
                break;
            }
            let next = self.adder.after(&mut first, start..start + stride)?;
            kept.push((start..start + stride, std::mem::replace(&mut first, next)));
        }
        kept.into_iter()
            .rev()
            .try_for_each(|(steps, first)| self.back_through(steps, first, levels.max(2) - 1))
    }

    fn turn_round(&mut self, last: &LeastCosts<N>) -> Flow {
        let (supplied, mut least) = (Supplied::new(&self.plan.layout), NO_TILING);
        self.plan.last().each_state(&|level, label| supplied.admits(level, label), &mut |index, labels| {
            if let Some(cost) = last.get(index).filter(|&cost| cost < least) {
                (self.state, least) = (Some((labels.to_vec(), cost)), cost);
            }
        });
        self.record.raise(least, "sweep");
        if self.record.is_settled() { Err(Halt::Enough) } else { Ok(()) }
    }

    fn step_back(&mut self, step: usize, before: &LeastCosts<N>) -> Flow {
        let lost = || Halt::Failed(Error::internal("the least cost leads to no tiling"));
        let (labels, cost) = self.state.as_mut().ok_or_else(lost)?;
        let placements = placements(&self.plan.layout, step);
        let rest = |made: usize| *cost - placements.get(made).map_or(0, |&made| self.costs[made as usize]);
        let made =
            Back::new(self.plan, step).find(labels, &mut |index, made| before.get(index) == Some(rest(made)));
        let made = made.ok_or_else(lost)?;
        *cost = rest(made);
        self.solution.extend(placements.get(made));
        Ok(())
    }
}
