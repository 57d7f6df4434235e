//! Carries the counts along a plan.

use std::collections::BTreeMap;
use std::ops::Range;

use dashu_int::UBig;
use rustc_hash::FxHashSet;

use super::counters::Fate;
use super::counts::{Counts, Spare};
use super::layout::{Layout, TALLY_LEVEL};
use super::plan::SweepPlan;
use super::program::{Programs, compile};
use super::step::reflection;
use crate::budget::{Meter, ThreadPool};
use crate::cover::Tally;
use crate::error::Result;
use crate::words::message;

/// Steps are compiled ahead of their use, as many at a time as have this many edges.
const EDGES_AHEAD: usize = 2_000;

/// The counts before a step. Past the turning step, `top` holds those of that step.
pub(super) struct Position<'a> {
    pub(super) step: usize,
    pub(super) top: Counts<'a>,
    pub(super) middle: Option<Counts<'a>>,
}

pub(super) struct Counting<'c, 'a> {
    pub(super) plan: &'c SweepPlan<'a>,
    pub(super) spare: Spare<'a>,
    pub(super) pool: ThreadPool,
    meter: &'a Meter,
    /// Those of the stages that are under way.
    programs: Programs<'a>,
    /// For each step, the states summed over those before it.
    states_before: Vec<f64>,
}

impl<'c, 'a> Counting<'c, 'a> {
    pub(super) fn new(plan: &'c SweepPlan<'a>, pool: ThreadPool, meter: &'a Meter) -> Self {
        let sums = plan.sets.iter().zip(0..).scan(0.0, |sum, (set, step)| {
            *sum += (set.states() + 40 * set.edge_count()) as f64 * (1.0 + f64::from(step) / 64.0);
            Some(*sum)
        });
        Self {
            plan,
            spare: Spare::new(plan.most_states(), meter),
            pool,
            meter,
            programs: std::mem::take(&mut plan.programs.lock().expect("no thread panics")),
            states_before: sums.collect(),
        }
    }

    pub(super) fn start(&self) -> Result<Counts<'a>> {
        self.meter.progress(0.0);
        Counts::unit(1, 0, self.plan.digit_bits, self.meter)
    }

    /// The counts after some steps. `passed` is handed those before each step but the first.
    pub(super) fn steps(
        &mut self,
        start: &mut Counts<'a>,
        steps: Range<usize>,
        passed: &mut (dyn FnMut(Counts<'a>, &mut Spare<'a>) + Send),
    ) -> Result<Option<Counts<'a>>> {
        let (plan, pool, meter) = (self.plan, self.pool, self.meter);
        let SweepPlan { sets, stages, .. } = plan;
        // Returns the step after a batch, and the programs that the batch lacks.
        let compile_from = |first: usize, claimed: &mut FxHashSet<usize>| {
            let (mut edges, mut end, mut lacking) = (0, first, Vec::new());
            while end < steps.end && edges < EDGES_AHEAD {
                edges += sets[end].edge_count();
                lacking.extend(claimed.insert(plan.steps[end]).then_some(end));
                end += 1;
            }
            let programs = pool.map(lacking, |step| {
                let stage = plan.steps[step];
                Ok((stage, compile(&sets[step], &stages[stage].relation, &sets[step + 1], meter)?))
            });
            (end, programs)
        };
        let (mut latest, mut step) = (None::<Counts>, steps.start);
        let mut claimed = self.programs.keys().copied().collect();
        let (mut end, mut programs) = compile_from(step, &mut claimed);
        while step < end {
            let follow = || -> Result<()> {
                self.programs.extend(programs.into_iter().collect::<Result<Vec<_>>>()?);
                for step in step..end {
                    let stage = plan.steps[step];
                    let program = &self.programs[&stage].0;
                    let next = latest.as_mut().unwrap_or(start).after(
                        program,
                        &sets[step + 1],
                        &mut self.spare,
                        pool,
                    )?;
                    if let Some(before) = latest.replace(next) {
                        passed(before, &mut self.spare);
                    }
                    if stages[stage].last_step == step {
                        self.programs.remove(&stage);
                    }
                    meter.progress(self.states_before[step + 1] / self.states_before[plan.steps.len()]);
                }
                Ok(())
            };
            let (followed, next) = pool.join(follow, || compile_from(end, &mut claimed));
            followed?;
            (step, (end, programs)) = (end, next);
        }
        Ok(latest)
    }

    fn advance(&mut self, mut counts: Counts<'a>, steps: Range<usize>) -> Result<Counts<'a>> {
        Ok(self.steps(&mut counts, steps, &mut |before, spare| spare.give(before))?.unwrap_or(counts))
    }

    /// Goes on from a position, or from the start. With `each_step`, it stops to show each position on the way.
    pub(super) fn count(
        mut self,
        from: Option<Position<'a>>,
        each_step: Option<&(dyn Fn(&Position) + Sync)>,
    ) -> Result<UBig> {
        let (end, turn) = (self.plan.steps.len(), self.plan.turning_step());
        let mut at =
            from.map_or_else(|| self.start().map(|top| Position { step: 0, top, middle: None }), Ok)?;
        while at.step < end {
            let leg_end = if at.step < turn { turn } else { end };
            let steps = at.step..each_step.map_or(leg_end, |_| at.step + 1);
            at.step = steps.end;
            match at.middle {
                _ if steps.start < turn => at.top = self.advance(at.top, steps)?,
                Some(middle) => at.middle = Some(self.advance(middle, steps)?),
                None => {
                    at.middle = self.steps(&mut at.top, steps, &mut |before, spare| spare.give(before))?
                }
            }
            each_step.inspect(|show| show(&at));
        }
        self.total(at)
    }

    fn total(mut self, Position { mut top, mut middle, .. }: Position<'a>) -> Result<UBig> {
        let (plan, pool, meter) = (self.plan, self.pool, self.meter);
        let Some(halves) = plan.layout.halves() else {
            return Ok(self.sums(&top, None)?.into_values().sum());
        };
        let (program, _memory) =
            compile(plan.last(), &reflection(&plan.layout, halves), &plan.sets[halves.top], meter)?;
        middle
            .as_mut()
            .unwrap_or(&mut top)
            .after(&program, &plan.sets[halves.top], &mut self.spare, pool)?
            .dot(&top, pool, meter)
    }

    pub(super) fn tally(mut self, tally: Option<&Tally>) -> Result<BTreeMap<Vec<u32>, UBig>> {
        let counts = self.advance(self.start()?, 0..self.plan.steps.len())?;
        self.sums(&counts, tally)
    }

    fn sums(&self, counts: &Counts, tally: Option<&Tally>) -> Result<BTreeMap<Vec<u32>, UBig>> {
        let (plan, layout) = (self.plan, &self.plan.layout);
        let key_length = if let Some(Tally::Uses(items)) = tally { items.len() } else { 1 };
        let _memory = self
            .meter
            .reserve(plan.last().states().saturating_mul(8 * key_length + 200), || message!(memory_census))?;
        let mut totals = BTreeMap::<Vec<u32>, UBig>::new();
        let supplied = Supplied::new(layout);
        plan.last().each_state(&|level, label| supplied.admits(level, label), &mut |index, labels| {
            let uses = |&item: &u32| {
                layout.counter_of_item[item as usize]
                    .map_or(0, |counter| labels[layout.counters[counter].1 as usize] as u32)
            };
            let key = match tally {
                None => Vec::new(),
                Some(Tally::Uses(items)) => items.iter().map(uses).collect(),
                Some(Tally::Unused(items)) if items.is_empty() => vec![0],
                Some(Tally::Unused(_)) => vec![labels[TALLY_LEVEL as usize] as u32],
            };
            *totals.entry(key).or_default() += counts.get(index);
        });
        Ok(totals)
    }
}

/// For each level, the least count that a final state needs for the counters that no step has settled.
pub(super) struct Supplied(Vec<u32>);

impl Supplied {
    pub(super) fn new(layout: &Layout) -> Self {
        let mut least = vec![0; layout.level_count()];
        for (counter, level, life) in &layout.counters {
            if counter.fate == Fate::Kept || life.first > life.last {
                least[*level as usize] = counter.supply.least;
            }
        }
        Self(least)
    }

    pub(super) fn admits(&self, level: usize, label: u64) -> bool {
        label >= u64::from(self.0[level])
    }
}
