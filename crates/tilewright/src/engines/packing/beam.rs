//! Packs a patch by a beam search (Lowerre, 1976), which is exhaustive whenever the beam is wide enough.
//!
//! The first undecided cell gets a piece or stays empty. Partial packings that agree on the cells
//! ahead and on the scarce pieces used have the same future, so only the fullest is kept. A cell
//! that nothing can cover any more counts as empty at once.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::bits::Bits;
use super::patch::Patch;
use super::task::{Laid, Task};
use crate::budget::Meter;
use crate::error::Result;
use crate::words::message;

/// What an empty cell adds to a state's rank, when nothing else is known.
pub(super) const CELL: i64 = 1 << 10;
/// About the work of extending one state in every way.
pub(super) const STATE_WORK: u64 = 400;
const NOTHING: u32 = u32::MAX;

/// Steers the search. Packings whose prices add up to more than the ceiling are not looked at.
pub(super) struct Prices {
    pub(super) of_empty_cells: Vec<i64>,
    pub(super) of_placements: Vec<i64>,
    pub(super) ceiling: i64,
    /// A state is ranked by its prices, plus so much for each empty cell and each exposed side.
    pub(super) per_gap: i64,
    pub(super) per_side: i64,
}

impl Prices {
    pub(super) fn flat(patch: &Patch) -> Self {
        Self {
            of_empty_cells: vec![0; patch.cells.len()],
            of_placements: vec![0; patch.placements.len()],
            ceiling: i64::MAX,
            per_gap: CELL,
            per_side: CELL / 6,
        }
    }
}

pub(super) struct Beam<'a> {
    pub(super) task: &'a Task<'a>,
    pub(super) patch: &'a Patch,
    pub(super) prices: &'a Prices,
    /// The fewest cells that are worth covering.
    pub(super) target: usize,
    /// How many states are kept at each cell.
    pub(super) width: usize,
    /// Only an exhaustive search is wanted, within this much work.
    pub(super) exhaustive_within: Option<u64>,
    pub(super) seed: u64,
}

#[derive(Default)]
pub(super) struct Outcome {
    /// The fullest packing found that meets the target.
    pub(super) pieces: Option<Vec<Laid>>,
    /// If so, no packing that meets the target is fuller.
    pub(super) is_exhaustive: bool,
    pub(super) work: u64,
}

impl Beam<'_> {
    pub(super) fn run(&self, meter: &Meter) -> Result<Outcome> {
        match self.patch.span {
            _ if self.target > self.patch.cells.len() => {
                Ok(Outcome { is_exhaustive: true, ..Outcome::default() })
            }
            ..=64 => BeamSearch::<1>::new(self).finish(meter),
            65..=128 => BeamSearch::<2>::new(self).finish(meter),
            129..=256 => BeamSearch::<4>::new(self).finish(meter),
            257..=1024 => BeamSearch::<16>::new(self).finish(meter),
            _ => Ok(Outcome::default()),
        }
    }
}

#[derive(Clone, Copy)]
struct State<const WORDS: usize> {
    /// The decided cells, from the first undecided one on.
    ahead: Bits<WORDS>,
    /// A field for each scarce kind.
    used: [u64; 2],
    price: i64,
    rank: i64,
    gaps: u32,
    /// How many sides lie between decided and undecided cells.
    sides: i32,
    /// The entry of the trail that led here, and the placement made since.
    step: (u32, u32),
}

impl<const WORDS: usize> State<WORDS> {
    fn hash(&self, seed: u64) -> u64 {
        self.ahead.0.iter().chain(&self.used).fold(seed, |hash, word| {
            let mixed = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            mixed ^ mixed >> 29
        })
    }
}

/// Where the copies of a kind are counted. A kind that cannot run out has a field of no bits.
#[derive(Clone, Copy)]
struct Counter {
    word: usize,
    one: u64,
    field: u64,
    full: u64,
}

struct BeamSearch<'a, const WORDS: usize> {
    beam: &'a Beam<'a>,
    masks: Vec<Bits<WORDS>>,
    counters: Vec<Counter>,
    /// The states by their first undecided cell, and the rank that a state must beat to join them.
    waiting: Vec<(Vec<State<WORDS>>, i64)>,
    seen: HashTable<u32>,
    outcome: Outcome,
}

impl<'a, const WORDS: usize> BeamSearch<'a, WORDS> {
    fn new(beam: &'a Beam<'a>) -> Self {
        let patch = beam.patch;
        let mask = |placement| {
            let (cells, mut mask) = (patch.members.get(placement), Bits::NONE);
            cells.iter().for_each(|cell| mask.set(cell - cells[0]));
            mask
        };
        let (counters, is_exhaustive) = counters(beam);
        Self {
            beam,
            masks: (0..patch.placements.len()).map(mask).collect(),
            counters,
            waiting: vec![(Vec::new(), i64::MAX); patch.cells.len() + 1],
            seen: HashTable::new(),
            outcome: Outcome { pieces: None, is_exhaustive, work: 5 * patch.members.total() as u64 },
        }
    }

    fn finish(mut self, meter: &Meter) -> Result<Outcome> {
        let (patch, end) = (self.beam.patch, self.beam.patch.cells.len());
        let (mut trail, mut next_check, mut memory) = (Vec::new(), 0, None);
        let step = (NOTHING, NOTHING);
        self.waiting[0].0.push(State {
            ahead: Bits::NONE,
            used: [0; 2],
            price: 0,
            rank: 0,
            gaps: 0,
            sides: 0,
            step,
        });
        for cell in 0..end {
            self.trim(cell);
            for state in std::mem::take(&mut self.waiting[cell].0) {
                let Outcome { is_exhaustive, work, .. } = self.outcome;
                if self.beam.exhaustive_within.is_some_and(|allowance| !is_exhaustive || work > allowance) {
                    return Ok(Outcome { work, ..Outcome::default() });
                }
                if self.outcome.work >= next_check {
                    meter.check()?;
                    let states =
                        self.waiting[cell..].iter().take(64 * WORDS + 1).map(|(states, _)| states.capacity());
                    let bytes = size_of::<State<WORDS>>() * states.sum::<usize>() + 8 * trail.capacity();
                    drop(memory.take());
                    memory = Some(meter.reserve(2 * bytes, || message!(memory_partial_packings))?);
                    next_check = self.outcome.work + 1_000_000;
                }
                self.extend(cell as u32, &state, trail.len() as u32);
                trail.push(state.step);
            }
        }
        if let Some(best) = self.waiting[end].0.iter().min_by_key(|state| (state.gaps, state.rank)) {
            let steps = std::iter::successors(Some(best.step), |step| trail.get(step.0 as usize).copied());
            self.outcome.pieces =
                Some(steps.filter_map(|step| patch.placements.get(step.1 as usize).copied()).collect());
        }
        Ok(self.outcome)
    }

    fn extend(&mut self, cell: u32, state: &State<WORDS>, entry: u32) {
        let Beam { task, patch, prices, .. } = *self.beam;
        self.outcome.work += 20 + 2 * patch.beginning.get(cell as usize).len() as u64;
        for &placement in patch.beginning.get(cell as usize) {
            if state.ahead.meets(&self.masks[placement as usize]) {
                continue;
            }
            let counter = self.counters[task.kind_of(patch.placements[placement as usize])];
            if state.used[counter.word] & counter.field != counter.full {
                let price = state.price + prices.of_placements[placement as usize];
                let mut next = State { price, step: (entry, placement), ..*state };
                next.used[counter.word] += counter.one;
                self.decide(cell, patch.members.get(placement as usize), next);
            }
        }
        let price = state.price + prices.of_empty_cells[cell as usize];
        self.decide(cell, &[cell], State { price, gaps: state.gaps + 1, step: (entry, NOTHING), ..*state });
    }

    /// Marks the cells as decided, and keeps the state if it may still meet the target.
    fn decide(&mut self, first: u32, cells: &[u32], mut state: State<WORDS>) {
        let Beam { patch, prices, target, width, seed, .. } = *self.beam;
        let is_lost = |state: &State<WORDS>| {
            state.gaps as usize + target > patch.cells.len() || state.price > prices.ceiling
        };
        if is_lost(&state) {
            return;
        }
        let mut near = Bits::NONE;
        cells.iter().for_each(|&cell| self.mark(first, cell, &mut state, &mut near));
        self.outcome.work += 30 + 8 * cells.len() as u64;
        for offset in near.ones() {
            if state.ahead.has(offset) {
                continue;
            }
            let mut open =
                patch.covering.get((first + offset) as usize).iter().take_while(|(start, _)| *start > first);
            let can_be_covered = open.any(|&(start, placement)| {
                self.outcome.work += WORDS as u64;
                !state.ahead.after(start - first).meets(&self.masks[placement as usize])
            });
            if !can_be_covered {
                state.gaps += 1;
                state.price += prices.of_empty_cells[(first + offset) as usize];
                if is_lost(&state) {
                    return;
                }
                self.mark(first, first + offset, &mut state, &mut near);
            }
        }
        let skipped = state.ahead.first_clear();
        state.ahead = state.ahead.after(skipped);
        let noise = (((state.hash(seed) >> 48) * prices.per_side as u64) >> 15) as i64;
        state.rank = state.price
            + prices.per_gap * i64::from(state.gaps)
            + prices.per_side * i64::from(state.sides)
            + noise;
        let next = (first + skipped) as usize;
        let (states, cutoff) = &mut self.waiting[next];
        if state.rank < *cutoff {
            states.push(state);
            if states.len() >= 2 * width + 8 {
                self.trim(next);
            }
        }
    }

    /// Decides one cell, and adds its undecided neighbours to `near`.
    #[inline]
    fn mark(&self, first: u32, cell: u32, state: &mut State<WORDS>, near: &mut Bits<WORDS>) {
        state.ahead.set(cell - first);
        for &neighbour in self.beam.patch.neighbours.get(cell as usize) {
            match neighbour.checked_sub(first).filter(|&offset| !state.ahead.has(offset)) {
                None => state.sides -= 1,
                Some(offset) => {
                    state.sides += 1;
                    if offset < Bits::<WORDS>::LENGTH {
                        near.set(offset);
                    }
                }
            }
        }
    }

    /// Merges the states at a cell that have the same future, and keeps the best of them.
    fn trim(&mut self, cell: usize) {
        let (states, cutoff) = &mut self.waiting[cell];
        self.outcome.work += 20 * states.len() as u64;
        self.seen.clear();
        let mut kept = 0;
        for index in 0..states.len() {
            let state = states[index];
            let is_same = |&other: &u32| {
                (states[other as usize].ahead, states[other as usize].used) == (state.ahead, state.used)
            };
            match self.seen.entry(state.hash(0), is_same, |&other| states[other as usize].hash(0)) {
                Entry::Occupied(twin) => {
                    let twin = &mut states[*twin.get() as usize];
                    if (state.gaps, state.price) < (twin.gaps, twin.price) {
                        *twin = state;
                    }
                }
                Entry::Vacant(slot) => {
                    slot.insert(kept as u32);
                    states[kept] = state;
                    kept += 1;
                }
            }
        }
        states.truncate(kept);
        if kept > self.beam.width {
            *cutoff = states.select_nth_unstable_by_key(self.beam.width, |state| state.rank).1.rank;
            states.truncate(self.beam.width);
            self.outcome.is_exhaustive = false;
        }
    }
}

/// Also returns whether every kind has one. Those that find no room are not placed.
fn counters(beam: &Beam) -> (Vec<Counter>, bool) {
    let kinds = &beam.task.kinds;
    let mut counters = vec![Counter { word: 0, one: 0, field: 0, full: 0 }; kinds.len()];
    let (mut taken, mut has_all) = ([0; 2], true);
    for kind in (0..kinds.len()).map(|kind| (kind + beam.seed as u16 as usize) % kinds.len()) {
        let supply = u64::from(beam.patch.supplies[kind]);
        let bits = u64::BITS - supply.leading_zeros();
        if supply >= (beam.patch.cells.len() / kinds[kind].size) as u64 {
            counters[kind].full = 1;
        } else if let Some(word) = taken.iter().position(|&taken| taken + bits < u64::BITS) {
            let one = 1 << taken[word];
            counters[kind] = Counter { word, one, field: ((1 << bits) - 1) * one, full: supply * one };
            taken[word] += bits;
        } else {
            has_all = false;
        }
    }
    (counters, has_all)
}
