//! Groups the cells of a scan so that each group can share one set of tables.
//!
//! On a regular board most cells have nearly the same moves. Shared tables are quicker to build, and
//! stay in the first cache.

use super::moves::{Move, Moves};

/// The moves of some consecutive cells, each in a numbered slot.
#[derive(Default)]
pub(super) struct Palette {
    pub(super) slots: Vec<Move>,
    pub(super) cell_count: usize,
    /// The counter bits of the needed items that these cells or later ones can use.
    pub(super) still_usable: u128,
}

impl Palette {
    /// The slot of each of a cell's moves, if it has one. Equal moves get different slots.
    pub(super) fn find<'a>(&'a self, moves: &'a [Move]) -> impl Iterator<Item = Option<usize>> + 'a {
        let (mut is_taken, mut next) = ([false; 256], 0);
        moves.iter().map(move |wanted| {
            // Cells list their moves in much the same order, so the slot is seldom far from the last.
            let mut slots = (next..self.slots.len()).chain(0..next);
            let slot = slots.find(|&slot| self.slots[slot].addend == wanted.addend && !is_taken[slot])?;
            (is_taken[slot], next) = (true, slot + 1);
            Some(slot)
        })
    }

    /// Takes in one more cell, if its moves leave no more than `capacity` slots.
    fn admit(&mut self, moves: &[Move], capacity: usize) -> bool {
        let lacking = self.find(moves).zip(moves).filter(|(slot, _)| slot.is_none());
        let lacking: Vec<Move> = lacking.map(|(_, &lacking)| lacking).collect();
        let has_room = self.slots.len() + lacking.len() <= capacity;
        if has_room {
            self.slots.extend(lacking);
            self.slots.sort_by_key(|slot| slot.placement);
            self.cell_count += 1;
        }
        has_room
    }
}

/// In the order of the scan, its end included.
pub(super) fn palettes(moves: &Moves, capacity: usize) -> Vec<Palette> {
    let needed = moves.counters.iter().filter(|counter| counter.supply.least > 0);
    let needed = needed.fold(0, |bits, counter| bits | 1 << counter.shift);
    let (mut palettes, mut still_usable) = (Vec::<Palette>::new(), 0);
    for here in (0..=moves.at.len()).rev().map(|cell| moves.starting_at(cell)) {
        still_usable = here.iter().fold(still_usable, |bits, next| bits | next.addend & needed);
        let shared = palettes.last_mut().filter(|last| last.still_usable == still_usable);
        if !shared.is_some_and(|shared| shared.admit(here, capacity)) {
            palettes.push(Palette { slots: here.to_vec(), cell_count: 1, still_usable });
        }
    }
    palettes.reverse();
    palettes
}
