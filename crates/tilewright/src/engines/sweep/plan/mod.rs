//! Every set of states that a sweep will pass through, found before anything is counted.

mod trim;

use std::ops::Range;
use std::sync::{Arc, Mutex};

use super::account::Account;
use super::counts::digit_bits;
use super::diagram::Diagram;
use super::layout::Layout;
use super::memo::{Known, StepMemo};
use super::program::{Programs, compile};
use super::relation::Relation;
use super::step::Step;
use crate::budget::{Flow, Halt, Meter, Reservation, ThreadPool};
use crate::words::message;

/// Steps are worked out this many at a time, ahead of their use.
const BATCH: usize = 8;

/// A rough cost, in the units of [`WorkClock`](crate::budget::WorkClock).
const WORK_PER_LIMB: f64 = 0.5;
/// Past this, programs take much memory and compiling is a small part of the work.
const MOST_WORK_TO_COMPILE_EARLY: f64 = 5e7;
/// On a regular board the sets of states repeat after about so many slices.
const SLICES_TO_REPEAT: usize = 8;
/// A guess: counts gain a limb every so many steps.
const STEPS_PER_LIMB: f64 = 64.0;

pub(super) struct SweepPlan<'a> {
    pub(super) layout: Layout<'a>,
    /// The states before each step and after the last. They stop early at an empty set.
    pub(super) sets: Vec<Arc<Diagram>>,
    /// For each step, its number among the stages.
    pub(super) steps: Vec<usize>,
    pub(super) stages: Vec<Stage>,
    /// Some that are compiled already, for the first run to take.
    pub(super) programs: Mutex<Programs<'a>>,
    pub(super) digit_bits: u32,
    /// The estimated work of counting along it.
    pub(super) work: f64,
    _memory: Vec<Reservation<'a>>,
}

/// Steps that do the same to the same states, as most do in the middle of a regular board.
pub(super) struct Stage {
    pub(super) relation: Arc<Relation>,
    pub(super) first_step: usize,
    pub(super) last_step: usize,
}

impl<'a> SweepPlan<'a> {
    /// Ends with [`Halt::Enough`] once counting would take more than `work_to_beat`.
    pub(super) fn chart(
        layout: Layout<'a>,
        work_to_beat: f64,
        account: &mut Account,
        pool: ThreadPool,
        meter: &'a Meter,
    ) -> Flow<Self> {
        if layout.counters.iter().all(|(counter, ..)| !counter.is_local) {
            return Self::chart_forwards(layout, work_to_beat, account, pool, meter);
        }
        // The guards know nothing of rules, so the number of states means little until the doomed ones are gone.
        let bytes_per_state = std::mem::take(&mut account.bytes_per_state);
        let plan = Self::chart_forwards(layout, f64::INFINITY, account, ThreadPool::ALONE, meter)?;
        account.bytes_per_state = bytes_per_state;
        plan.without_doomed_states(work_to_beat, account, meter)
    }

    fn chart_forwards(
        layout: Layout<'a>,
        work_to_beat: f64,
        account: &mut Account,
        pool: ThreadPool,
        meter: &'a Meter,
    ) -> Flow<Self> {
        let length = layout.halves().map_or(layout.steps.len(), |halves| halves.middle);
        let batch = |start: usize| start.min(length)..(start + BATCH).min(length);
        let work_out = |steps: Range<usize>| pool.map(steps.collect(), |step| Step::new(&layout, step));
        let mut chart = PlanBuilder {
            sets: vec![Arc::new(Diagram::of_state(&vec![0; layout.level_count()]))],
            digit_bits: digit_bits(1).ok_or(Halt::Enough)?,
            ..PlanBuilder::default()
        };
        // The plan keeps every set of states, so forgetting one would free nothing.
        let mut memo = StepMemo::new(usize::MAX, meter);
        let (mut steps, mut programs, mut stages_offered) = (work_out(batch(0)), Programs::default(), 0);
        while !steps.is_empty() && chart.sets[chart.steps.len()].states() > 0 {
            let ahead = batch(chart.steps.len() + BATCH);
            // Charting is serial, so other threads get a start on compiling.
            let to_compile: Vec<_> = (stages_offered..chart.stages.len())
                .map(|number| (number, &chart.stages[number]))
                .filter(|_| pool.size() > 1 && chart.work < MOST_WORK_TO_COMPILE_EARLY)
                .map(|(number, Stage { relation, first_step: step, .. })| {
                    (number, chart.sets[*step].clone(), relation.clone(), chart.sets[step + 1].clone())
                })
                .collect();
            stages_offered = chart.stages.len();
            let follow = || {
                steps.into_iter().try_for_each(|step| {
                    let spent = account.clock.work();
                    chart.take(step, &mut memo, account, meter)?;
                    // Steps seldom get much cheaper until they repeat, or the far edge is in reach.
                    let steps_left =
                        (length - chart.steps.len()).min(SLICES_TO_REPEAT * layout.level_count());
                    account.foresee((account.clock.work() - spent) * steps_left as u64 / 2)?;
                    if chart.work > work_to_beat { Err(Halt::Enough) } else { Ok(()) }
                })
            };
            let prepare = || {
                let compile =
                    |(stage, before, relation, after): (usize, Arc<Diagram>, Arc<Relation>, Arc<Diagram>)| {
                        Some((stage, compile(&before, &relation, &after, meter).ok()?))
                    };
                let (steps, compiled) = pool.join(|| work_out(ahead), || pool.map(to_compile, compile));
                programs.extend(compiled.into_iter().flatten());
                steps
            };
            let followed;
            (followed, steps) = pool.join(follow, prepare);
            followed?;
        }
        let PlanBuilder { sets, steps, stages, digit_bits, work, mut memory } = chart;
        memory.push(memo.memory);
        Ok(Self {
            layout,
            sets,
            steps,
            stages,
            programs: Mutex::new(programs),
            digit_bits,
            work,
            _memory: memory,
        })
    }

    pub(super) fn relation(&self, step: usize) -> &Relation {
        &self.stages[self.steps[step]].relation
    }

    pub(super) fn last(&self) -> &Diagram {
        &self.sets[self.steps.len()]
    }

    /// The step before which the counts are kept for the end: the last, unless the board is halved.
    pub(super) fn turning_step(&self) -> usize {
        self.layout.halves().map_or(self.steps.len(), |halves| halves.top)
    }

    pub(super) fn most_states(&self) -> usize {
        self.sets.iter().map(|set| set.states()).max().unwrap_or(1)
    }
}

fn work_to_count(after: &Diagram, step: usize) -> f64 {
    WORK_PER_LIMB * after.states() as f64 * (1.0 + step as f64 / STEPS_PER_LIMB)
}

/// Fails if there is no room to count on these states.
fn check_room(set: &Diagram, account: &Account, meter: &Meter) -> Flow {
    let purpose = || message!(memory_sweep_of_states, states = set.states());
    meter
        .reserve(set.states().saturating_mul(account.bytes_per_state), purpose)
        .map(drop)
        .map_err(Halt::Failed)
}

/// A plan in the making.
#[derive(Default)]
struct PlanBuilder<'a> {
    sets: Vec<Arc<Diagram>>,
    steps: Vec<usize>,
    stages: Vec<Stage>,
    digit_bits: u32,
    work: f64,
    memory: Vec<Reservation<'a>>,
}

impl<'a> PlanBuilder<'a> {
    fn take(&mut self, step: Step, memo: &mut StepMemo, account: &mut Account, meter: &'a Meter) -> Flow {
        let number = self.steps.len();
        account.clock.spend(step.work_to_make())?;
        let spent = account.clock.work();
        let taken = memo.take((step, self.sets[number].clone()), account)?;
        let Known { number: stage, after } = taken.get();
        if *stage == self.stages.len() {
            // Compiling the step will cost about half as much again.
            self.work += (account.clock.work() - spent) as f64 / 2.0;
            check_room(after, account, meter)?;
            self.add_stage(&taken.key().0, meter)?;
        }
        self.stages[*stage].last_step = number;
        self.steps.push(*stage);
        self.sets.push(after.clone());
        self.work += work_to_count(after, number);
        Ok(())
    }

    fn add_stage(&mut self, step: &Step, meter: &'a Meter) -> Flow {
        let number = self.steps.len();
        let claim = meter.reserve(step.relation.bytes(), || message!(memory_sweep_sets_of_states));
        self.memory.push(claim.map_err(Halt::Failed)?);
        let fan_in = step
            .relation
            .fan_in
            .min((self.sets[number].states() as u64).saturating_mul(step.move_count as u64));
        self.digit_bits = self.digit_bits.min(digit_bits(fan_in).ok_or(Halt::Enough)?);
        let relation = Arc::new(step.relation.clone().with_fan_in(fan_in));
        self.stages.push(Stage { relation, first_step: number, last_step: number });
        Ok(())
    }
}
