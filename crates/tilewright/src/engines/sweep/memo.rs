//! Remembers where steps lead, since on a regular board the same step soon meets the same states again.

use std::collections::hash_map::{Entry, OccupiedEntry};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::account::Account;
use super::diagram::Diagram;
use super::step::Step;
use crate::budget::{Flow, Halt, Meter, Reservation};
use crate::words::message;

/// A step, and the states before it.
type Key = (Step, Arc<Diagram>);

pub(super) struct Known {
    /// How many others were remembered before it.
    pub(super) number: usize,
    pub(super) after: Arc<Diagram>,
}

pub(super) struct StepMemo<'a> {
    known: FxHashMap<Key, Known>,
    bytes: usize,
    most_bytes: usize,
    pub(super) memory: Reservation<'a>,
}

impl<'a> StepMemo<'a> {
    /// It forgets everything whenever it holds more than `most_bytes`.
    pub(super) fn new(most_bytes: usize, meter: &'a Meter) -> Self {
        Self { known: FxHashMap::default(), bytes: 0, most_bytes, memory: Reservation::empty(meter) }
    }

    pub(super) fn take(&mut self, key: Key, account: &mut Account) -> Flow<OccupiedEntry<'_, Key, Known>> {
        if self.bytes > self.most_bytes && !self.known.contains_key(&key) {
            self.known.clear();
            self.bytes = 0;
        }
        let number = self.known.len();
        match self.known.entry(key) {
            Entry::Occupied(known) => Ok(known),
            Entry::Vacant(new) => {
                let (step, before) = new.key();
                let after = Arc::new(step.after(before, account)?);
                self.bytes += step.bytes() + after.bytes();
                self.memory
                    .grow_to(self.bytes, || message!(memory_sweep_sets_of_states))
                    .map_err(Halt::Failed)?;
                Ok(new.insert_entry(Known { number, after }))
            }
        }
    }
}
