//! Fills the cells in the order of a scan. Of the partial solutions that have the same future it keeps the one that
//! has wasted least, and it drops those that have wasted too much to beat the best so far.
//!
//! Only so many go on from each step. The others are dropped, and then the least that they have wasted is a bound.
//! Or they wait on a stack, which makes the search complete, as in Zhou and Hansen's beam-stack search (2005).

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::fields::Fields;
use super::prices::Prices;
use super::{NO_TILING, Record};
use crate::budget::{Flow, Halt, Meter, Reservation, WorkClock};
use crate::cover::{BoardCover, Cover};
use crate::model::Supply;
use crate::words::message;

const NONE: u32 = u32::MAX;
const WORK_PER_STATE: u64 = 40;

#[derive(Clone, Copy)]
struct Partial {
    waste: u64,
    /// Its place in the trail, but for the placement that it has just made, if any.
    trail: u32,
    placement: u32,
}

/// The partial solutions before one step.
#[derive(Default)]
struct Layer {
    step: usize,
    partials: Vec<Partial>,
    states: Vec<u64>,
    /// How much of the trail they refer to.
    trail: usize,
}

impl Layer {
    fn bytes(&self) -> usize {
        size_of::<Partial>() * self.partials.capacity() + 8 * self.states.capacity()
    }
}

pub(super) struct Beam<'m> {
    fields: Fields,
    width: usize,
    is_complete: bool,
    stack: Vec<Layer>,
    stack_bytes: usize,
    /// Each entry is the place of the one before it, and a placement.
    trail: Vec<[u32; 2]>,
    least_dropped: Option<u64>,
    memory: Reservation<'m>,
}

/// What a beam searches.
#[derive(Clone, Copy)]
pub(super) struct Market<'a> {
    pub(super) board: &'a BoardCover<'a>,
    pub(super) supplies: &'a [Supply],
    pub(super) prices: &'a Prices,
}

impl<'m> Beam<'m> {
    pub(super) fn new(fields: Fields, width: usize, is_complete: bool, meter: &'m Meter) -> Self {
        let partials = vec![Partial { waste: 0, trail: NONE, placement: NONE }];
        let start = Layer { partials, states: vec![0; fields.words], ..Layer::default() };
        let (stack_bytes, memory) = (start.bytes(), Reservation::empty(meter));
        let (stack, trail) = (vec![start], Vec::new());
        Self { fields, width, is_complete, stack, stack_bytes, trail, least_dropped: None, memory }
    }

    /// Goes on where it stopped. At its end it has told the record all that it can.
    pub(super) fn resume(&mut self, market: Market, record: &Record, clock: &mut WorkClock) -> Flow {
        while let Some(most_waste) = market.prices.most_waste_below(record.cost())
            && !record.is_settled()
            && let Some(layer) = self.stack.pop()
        {
            self.stack_bytes -= layer.bytes();
            self.trail.truncate(layer.trail);
            let mut work = WORK_PER_STATE * (4 + layer.partials.len() as u64);
            let layer = self.narrow(layer, most_waste);
            if layer.step < self.fields.scan.len() {
                let next = self.expand(&layer, market, most_waste, &mut work)?;
                self.push(next);
            } else if let Some(last) = layer.partials.first() {
                let entry = |place: u32| self.trail.get(place as usize);
                let made = std::iter::successors(entry(last.trail), |&&[before, _]| entry(before));
                record.offer(market.board.tiling(&Vec::from_iter(made.map(|entry| entry[1]))), "beam");
            }
            clock.spend(work)?;
        }
        if !record.is_settled() {
            record.raise(self.least_dropped.map_or(NO_TILING, |waste| market.prices.cost(waste)), "beam");
        }
        Ok(())
    }

    fn push(&mut self, layer: Layer) {
        if !layer.partials.is_empty() {
            self.stack_bytes += layer.bytes();
            self.stack.push(layer);
        }
    }

    /// Those that go on, with their last placements moved to the trail. Of two that waste the same, it prefers the one
    /// with the shorter outline.
    fn narrow(&mut self, mut layer: Layer, most_waste: u64) -> Layer {
        let words = self.fields.words;
        if layer.partials.len() > self.width {
            let outline = |state: &[u64]| state.iter().map(|word| word.count_ones()).sum::<u32>();
            let ranked = layer.partials.iter().zip(layer.states.chunks(words)).zip(0u32..);
            let ranked = ranked.map(|((partial, state), number)| (partial.waste, outline(state), number));
            let mut ranked = Vec::from_iter(ranked.filter(|rank| rank.0 <= most_waste));
            if ranked.len() > self.width {
                ranked.select_nth_unstable(self.width);
            }
            let part = |ranked: &[(u64, u32, u32)]| {
                let numbers = ranked.iter().map(|rank| rank.2 as usize);
                let mut states = Vec::with_capacity(words * ranked.len());
                numbers.clone().for_each(|number| states.extend(&layer.states[number * words..][..words]));
                Layer { partials: numbers.map(|number| layer.partials[number]).collect(), states, ..layer }
            };
            let (first, rest) = ranked.split_at(self.width.min(ranked.len()));
            if self.is_complete {
                self.push(part(rest));
            } else if let Some(&(waste, ..)) = rest.first() {
                self.least_dropped = Some(self.least_dropped.map_or(waste, |least| least.min(waste)));
            }
            layer = part(first);
        }
        for partial in layer.partials.iter_mut().filter(|partial| partial.placement != NONE) {
            self.trail.push([partial.trail, std::mem::replace(&mut partial.placement, NONE)]);
            partial.trail = self.trail.len() as u32 - 1;
        }
        layer
    }

    fn expand(&mut self, layer: &Layer, market: Market, most_waste: u64, work: &mut u64) -> Flow<Layer> {
        let (fields, cover, step) = (&self.fields, &market.board.cover, layer.step);
        let (words, own) = (fields.words, fields.cells[fields.scan[step] as usize]);
        let moves = Moves::new(fields, cover, market.prices, step, most_waste);
        let mut next = Layer { step: step + 1, trail: self.trail.len(), ..Layer::default() };
        let (mut known, mut after) = (HashTable::<u32>::with_capacity(layer.partials.len()), vec![0; words]);
        let held = self.stack_bytes + 8 * self.trail.capacity() + layer.bytes();
        let mut enter = |next: &mut Layer, state: &mut [u64], partial: Partial| {
            own.set(state, 0);
            let waste = market.close(fields, step, state).map(|waste| waste.saturating_add(partial.waste));
            let Some(waste) = waste.filter(|&waste| waste <= most_waste) else { return };
            let state_of = |&number: &u32| &next.states[number as usize * words..][..words];
            let hash = FxBuildHasher.hash_one(&*state);
            match known.find(hash, |number| state_of(number) == state) {
                Some(&number) if next.partials[number as usize].waste <= waste => {}
                Some(&number) => next.partials[number as usize] = Partial { waste, ..partial },
                None => {
                    let number = next.partials.len() as u32;
                    known.insert_unique(hash, number, |number| FxBuildHasher.hash_one(state_of(number)));
                    next.partials.push(Partial { waste, ..partial });
                    next.states.extend_from_slice(state);
                }
            }
        };
        *work += (words as u64 + 8) * fields.placements.get(step).len() as u64;
        for (&partial, state) in layer.partials.iter().zip(layer.states.chunks(words)) {
            self.memory
                .grow_to(held + 2 * next.bytes(), || message!(memory_beam_search))
                .map_err(Halt::Failed)?;
            if own.get(state) == 1 {
                after.copy_from_slice(state);
                enter(&mut next, &mut after, partial);
                continue;
            }
            *work += 2 * moves.placements.len() as u64;
            for (&placement, cells) in moves.placements.iter().zip(moves.cells.chunks(words)) {
                let waste = partial.waste.saturating_add(market.prices.wastes[placement as usize]);
                if waste <= most_waste && state.iter().zip(cells).all(|(state, cells)| state & cells == 0) {
                    *work += WORK_PER_STATE / 2 + words as u64 + 4 * cover.uses(placement).len() as u64;
                    (0..words).for_each(|word| after[word] = state[word] | cells[word]);
                    if let Some(more) = market.count_uses(fields, placement, &mut after) {
                        let waste = waste.saturating_add(more);
                        enter(&mut next, &mut after, Partial { waste, placement, ..partial });
                    }
                }
            }
        }
        Ok(next)
    }
}

/// The placements of one step that may pay, each with its cells as a state.
struct Moves {
    placements: Vec<u32>,
    cells: Vec<u64>,
}

impl Moves {
    fn new(fields: &Fields, cover: &Cover, prices: &Prices, step: usize, most_waste: u64) -> Self {
        let mut placements = fields.placements.get(step).to_vec();
        placements.retain(|&placement| prices.wastes[placement as usize] <= most_waste);
        let mut cells = vec![0; placements.len() * fields.words];
        for (&placement, state) in placements.iter().zip(cells.chunks_mut(fields.words)) {
            cover.cells(placement).iter().for_each(|&cell| fields.cells[cell as usize].set(state, 1));
        }
        Self { placements, cells }
    }
}

impl Market<'_> {
    /// Returns what the uses of a placement waste, unless they pass a supply.
    #[inline]
    fn count_uses(self, fields: &Fields, placement: u32, state: &mut [u64]) -> Option<u64> {
        self.board.cover.uses(placement).iter().try_fold(0u64, |waste, used| {
            let item = used.item as usize;
            let (Supply { least, most }, field) = (self.supplies[item], fields.items[item]);
            let (before, least) = (field.get(state), u64::from(least));
            let after = before + u64::from(used.times);
            (after <= u64::from(most)).then_some(())?;
            field.set(state, if most == Supply::UNLIMITED { after.min(least) } else { after });
            let beyond = after.max(least) - before.max(least);
            Some(waste.saturating_add(beyond.saturating_mul(self.prices.items[item].max(0) as u64)))
        })
    }

    /// Returns what the items that a step is the last for waste, unless one is used too little.
    #[inline]
    fn close(self, fields: &Fields, step: usize, state: &mut [u64]) -> Option<u64> {
        fields.closing.get(step).iter().try_fold(0u64, |waste, &item| {
            let (Supply { least, most }, field) = (self.supplies[item as usize], fields.items[item as usize]);
            let (count, price) = (field.get(state), self.prices.items[item as usize].min(0).unsigned_abs());
            field.set(state, 0);
            (count >= u64::from(least))
                .then(|| waste.saturating_add(price.saturating_mul(u64::from(most) - count)))
        })
    }
}
