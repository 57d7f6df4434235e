//! Carries the least cost of each state along a plan. The moves of a step that cost the same make one program, whose
//! additions become minima. The costs of one step differ little, so they are kept above a floor, mostly in a byte.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::ops::Range;

use bytemuck::Pod;
use multiversion::multiversion;
use rustc_hash::FxHashMap;

use super::account::Account;
use super::plan::SweepPlan;
use super::program::{Feed, Program, compile};
use super::relation::Relation;
use super::step::{placements, relation_of};
use super::transfer::transfer;
use crate::budget::{Buffer, Flow, Halt, Meter, ThreadPool};
use crate::error::Result;

/// Where cells have costs of their own, few programs come again, and they are forgotten at so many for each stage.
const PROGRAMS_PER_STAGE: usize = 4;

pub(super) trait Number: Pod + Ord + Send + Sync + Into<u64> {
    /// For a state that nothing leads to.
    const NEVER: Self;
    fn of(number: u64) -> Self;
    fn plus(self, other: Self) -> Self;
}

macro_rules! number {
    ($($type:ty),*) => {$(
        impl Number for $type {
            const NEVER: Self = Self::MAX;

            #[inline(always)]
            fn of(number: u64) -> Self {
                number as Self
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.saturating_add(other)
            }
        }
    )*};
}
number!(u8, u16, u64);

pub(super) struct LeastCosts<'a, N> {
    buffer: Buffer<'a>,
    states: usize,
    floor: i64,
    /// No number is greater, but for those that are [`Number::NEVER`].
    ceiling: u64,
    number: PhantomData<N>,
}

impl<N: Number> LeastCosts<'_, N> {
    fn numbers(&self) -> &[N] {
        &bytemuck::cast_slice(self.buffer.words())[..self.states]
    }

    fn numbers_mut(&mut self) -> &mut [N] {
        &mut bytemuck::cast_slice_mut(self.buffer.words_mut())[..self.states]
    }

    pub(super) fn get(&self, index: usize) -> Option<i64> {
        let number = self.numbers()[index];
        (number != N::NEVER).then(|| self.floor + number.into() as i64)
    }

    /// Raises the floor to the least cost, and lowers the ceiling to the greatest.
    fn level(&mut self) {
        let (least, mut most) = (self.numbers().iter().fold(N::NEVER, |least, &it| least.min(it)), N::of(0));
        for number in self.numbers_mut() {
            let is_reached = *number != N::NEVER;
            *number = if is_reached { N::of((*number).into() - least.into()) } else { N::NEVER };
            most = most.max(if is_reached { *number } else { N::of(0) });
        }
        (self.floor, self.ceiling) = (self.floor.wrapping_add(least.into() as i64), most.into());
    }
}

pub(super) struct Adder<'a, 'm, N> {
    plan: &'a SweepPlan<'m>,
    costs: &'a [i64],
    pool: ThreadPool,
    meter: &'a Meter,
    /// By stage and moves.
    programs: FxHashMap<(usize, Relation), (Program, Account<'a>)>,
    spare: Vec<Buffer<'a>>,
    /// The states that it has written, and about how many it will.
    written: [f64; 2],
    number: PhantomData<N>,
}

impl<'a, 'm, N: Number> Adder<'a, 'm, N> {
    /// It will take each step about so many `times`.
    pub(super) fn new(
        plan: &'a SweepPlan<'m>,
        costs: &'a [i64],
        times: u32,
        pool: ThreadPool,
        meter: &'a Meter,
    ) -> Self {
        plan.programs.lock().expect("no thread panics").clear();
        let written = [0.0, plan.sets.iter().map(|set| set.states() as f64 * f64::from(times)).sum()];
        let (programs, spare, number) = Default::default();
        Self { plan, costs, pool, meter, programs, spare, written, number }
    }

    pub(super) fn start(&mut self) -> Result<LeastCosts<'a, N>> {
        let mut start = self.blank(1)?;
        start.numbers_mut()[0] = N::of(0);
        Ok(start)
    }

    pub(super) fn give_back(&mut self, costs: LeastCosts<'a, N>) {
        self.spare.push(costs.buffer);
    }

    fn blank(&mut self, states: usize) -> Result<LeastCosts<'a, N>> {
        let [words, room] =
            [states, self.plan.most_states()].map(|states| states.div_ceil(8 / size_of::<N>()));
        let mut buffer = self.spare.pop().unwrap_or(Buffer::NONE);
        if buffer.capacity() < words {
            buffer = buffer.grown(words, room, self.meter)?;
        }
        buffer.blank(words, self.pool, self.meter)?;
        Ok(LeastCosts { buffer, states, floor: 0, ceiling: 0, number: PhantomData })
    }

    /// The costs after one step or more. It halts if they differ by more than a number holds.
    pub(super) fn after(
        &mut self,
        first: &mut LeastCosts<'a, N>,
        steps: Range<usize>,
    ) -> Flow<LeastCosts<'a, N>> {
        let mut latest = self.step(first, steps.start)?;
        for step in steps.skip(1) {
            let next = self.step(&mut latest, step)?;
            self.give_back(std::mem::replace(&mut latest, next));
        }
        Ok(latest)
    }

    fn step(&mut self, before: &mut LeastCosts<'a, N>, step: usize) -> Flow<LeastCosts<'a, N>> {
        let (plan, pool, meter) = (self.plan, self.pool, self.meter);
        let mut moves = BTreeMap::from([(0, vec![None])]);
        for &placement in placements(&plan.layout, step) {
            moves.entry(self.costs[placement as usize]).or_default().push(Some(placement));
        }
        let least = moves.keys().copied().fold(0, i64::min);
        let spread = moves.keys().copied().fold(0, i64::max).abs_diff(least);
        if before.ceiling + spread >= N::NEVER.into() {
            before.level();
        }
        if before.ceiling + spread >= N::NEVER.into() {
            return Err(Halt::Enough);
        }
        if self.programs.len() > PROGRAMS_PER_STAGE * plan.stages.len() {
            self.programs.clear();
        }
        let (source, target) = (&plan.sets[step], &plan.sets[step + 1]);
        let keys = Vec::from_iter(
            moves.values().map(|moves| (plan.steps[step], relation_of(&plan.layout, step, moves))),
        );
        let lacking = keys.iter().filter(|&key| !self.programs.contains_key(key)).collect();
        for compiled in pool.map(lacking, |key| Ok((key.clone(), compile(source, &key.1, target, meter)?))) {
            self.programs.extend([compiled.map_err(Halt::Failed)?]);
        }
        let mut after = self.blank(target.states()).map_err(Halt::Failed)?;
        (after.floor, after.ceiling) = (before.floor + least, before.ceiling + spread);
        for (pass, (cost, key)) in moves.keys().zip(&keys).enumerate() {
            let (program, source, cost) =
                (&self.programs[key].0, before.numbers(), N::of(cost.abs_diff(least)));
            let fill = |target: &mut [N], feeds: &[Feed]| {
                if pass == 0 {
                    target.fill(N::NEVER);
                }
                lower(program, source, cost, target, feeds);
                0
            };
            transfer(program, target, after.numbers_mut(), 1, pool, meter, &fill).map_err(Halt::Failed)?;
        }
        self.written[0] += target.states() as f64;
        meter.progress(self.written[0] / self.written[1]);
        Ok(after)
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn lower<N: Number>(program: &Program, source: &[N], cost: N, target: &mut [N], feeds: &[Feed]) {
    for (block, start) in program.blocks_of(feeds) {
        let source = &source[start..];
        for addition in &block.additions {
            let target = &mut target[addition.target..][..addition.length];
            let source = &source[addition.source..][..addition.length];
            match addition.length {
                32.. => lower_run::<N, 32>(target, source, cost),
                8.. => lower_run::<N, 8>(target, source, cost),
                4.. => lower_run::<N, 4>(target, source, cost),
                _ => lower_run::<N, 1>(target, source, cost),
            }
        }
        for (to, from) in block.singles() {
            target[to] = target[to].min(source[from].plus(cost));
        }
    }
}

/// To take a minimum twice does no harm, so the last vector may overlap the one before.
#[inline(always)]
fn lower_run<N: Number, const LANES: usize>(target: &mut [N], source: &[N], cost: N) {
    let lowered = |target: &[N; LANES], source: &[N; LANES]| -> [N; LANES] {
        std::array::from_fn(|lane| target[lane].min(source[lane].plus(cost)))
    };
    let Some(last) =
        target.last_chunk().zip(source.last_chunk()).map(|(target, source)| lowered(target, source))
    else {
        return;
    };
    for (target, source) in target.as_chunks_mut().0.iter_mut().zip(source.as_chunks().0) {
        *target = lowered(target, source);
    }
    if let Some(end) = target.last_chunk_mut() {
        *end = last;
    }
}
