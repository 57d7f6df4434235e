//! Packs a partial solution into a few words. A scan fills one cell at each step, and a cell or item has some bits
//! only from the first step that can use it to the last.

use crate::cover::{Cover, Lists, ranks};
use crate::lattice::ScanOrder;
use crate::model::Supply;

/// Where the uses of a cell or an item are counted.
#[derive(Clone, Copy, Default)]
pub(super) struct Field {
    pub(super) word: usize,
    pub(super) shift: u32,
    /// 0 if they need no counting.
    pub(super) mask: u64,
}

impl Field {
    #[inline]
    pub(super) fn get(self, state: &[u64]) -> u64 {
        (state[self.word] & self.mask) >> self.shift
    }

    #[inline]
    pub(super) fn set(self, state: &mut [u64], count: u64) {
        state[self.word] = state[self.word] & !self.mask | count << self.shift;
    }
}

pub(super) struct Fields {
    pub(super) scan: Vec<u32>,
    pub(super) words: usize,
    pub(super) cells: Vec<Field>,
    pub(super) items: Vec<Field>,
    /// For each step, the placements whose first cell it fills, and the items that no later step can use.
    pub(super) placements: Lists,
    pub(super) closing: Lists,
}

impl Fields {
    pub(super) fn new(cover: &Cover, supplies: &[Supply], order: ScanOrder) -> Self {
        let (scan, steps) = (cover.scanned(order), cover.cell_count);
        let rank = ranks(&scan);
        let step_of = |placement| cover.cells(placement).iter().map(|&cell| rank[cell as usize]).min();
        let firsts = Vec::from_iter(cover.placements().map(|placement| step_of(placement).unwrap_or(0)));
        // The cells, and then the items.
        let mut lives = Vec::from_iter(rank.iter().map(|&step| (step, step)));
        lives.resize(steps + supplies.len(), (u32::MAX, 0));
        for (&step, placement) in firsts.iter().zip(0..) {
            let items = cover.uses(placement).iter().map(|used| steps as u32 + used.item);
            for owner in cover.cells(placement).iter().copied().chain(items) {
                let life = &mut lives[owner as usize];
                *life = (life.0.min(step), life.1.max(step));
            }
        }
        let bits = |owner: u32| match (owner as usize).checked_sub(steps).map(|item| supplies[item]) {
            None => 1,
            Some(Supply { least, most: Supply::UNLIMITED }) => u32::BITS - least.leading_zeros(),
            Some(Supply { most, .. }) => u32::BITS - most.leading_zeros(),
        };
        let counted = lives.iter().zip(0..).filter(|&(_, owner)| bits(owner) > 0);
        let born = Lists::grouped(steps, counted.clone().map(|(life, owner)| (life.0.min(life.1), owner)));
        let dying = Lists::grouped(steps, counted.map(|(life, owner)| (life.1, owner)));
        let (mut fields, mut free, mut end) = (vec![Field::default(); lives.len()], vec![Vec::new(); 33], 0);
        let mut closing = Lists::default();
        for step in 0..steps {
            for &owner in born.get(step) {
                let length = bits(owner);
                fields[owner as usize] = free[length as usize].pop().unwrap_or_else(|| {
                    let start: u32 =
                        if end % 64 + length > 64 { u32::next_multiple_of(end, 64) } else { end };
                    end = start + length;
                    Field {
                        word: start as usize / 64,
                        shift: start % 64,
                        mask: ((1 << length) - 1) << (start % 64),
                    }
                });
            }
            dying.get(step).iter().for_each(|&owner| free[bits(owner) as usize].push(fields[owner as usize]));
            closing.push(dying.get(step).iter().filter_map(|owner| owner.checked_sub(steps as u32)));
        }
        let (items, placements) =
            (fields.split_off(steps), Lists::grouped(steps, firsts.iter().copied().zip(0..)));
        Self { scan, words: end.div_ceil(64) as usize, cells: fields, items, placements, closing }
    }
}
