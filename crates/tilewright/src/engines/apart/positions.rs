//! The breadth-first search for the fewest moves that split one part.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use super::contacts::{Contacts, Members};
use super::gaps::{Packed, packed};
use crate::budget::{Meter, Reservation};
use crate::engines::bits;
use crate::error::Result;
use crate::words::message;

/// So many moves are tried between two looks at the clock.
const MOVES_PER_CHECK: u32 = 1 << 10;
/// A larger table is not kept for the next search, which would spend its time on emptying it.
const KEPT_CAPACITY: usize = 1 << 10;

#[derive(Clone, Copy)]
pub(super) struct Slide {
    pub(super) members: Members,
    pub(super) way: u8,
    /// In steps. `None` if they go on for ever.
    pub(super) distance: Option<u16>,
}

/// How a position was first reached.
struct Arrival {
    from: u32,
    slide: Slide,
    /// It is linear in the places of the pieces, so a slide just adds to it.
    hash: u64,
}

/// The positions so far, in the order found. The first piece of the part never moves.
pub(super) struct Positions<'a> {
    meter: &'a Meter,
    /// Where each piece lies, for one position after another.
    places: Vec<Packed>,
    arrivals: Vec<Arrival>,
    numbers: HashTable<u32>,
    /// What a piece's place is multiplied by in a hash.
    factors: [u64; Members::BITS as usize],
    tried: u32,
    memory: Reservation<'a>,
}

impl<'a> Positions<'a> {
    pub(super) fn new(meter: &'a Meter) -> Self {
        let (places, arrivals, numbers) = Default::default();
        let mut random = fastrand::Rng::with_seed(0);
        let factors = [(); _].map(|()| random.u64(..));
        Self { meter, places, arrivals, numbers, factors, tried: 0, memory: Reservation::empty(meter) }
    }

    /// The last slide is the one that frees. `at` is moved on to the position before it.
    pub(super) fn shortest_split(
        &mut self,
        contacts: &mut Contacts,
        part: Members,
        at: &mut [Packed],
    ) -> Result<Option<Vec<Slide>>> {
        self.start(at);
        let (count, mut from) = (at.len(), 0);
        while from < self.arrivals.len() {
            let position = &self.places[from * count..][..count];
            contacts.set_position(part, position);
            let ways = contacts.loose_ways(part);
            if let Some((members, way)) = contacts.leaving(part, ways) {
                at.copy_from_slice(position);
                return Ok(Some(self.path_to(from, Slide { members, way, distance: None })));
            }
            for way in bits(ways) {
                let step = packed(contacts.solids().step(way as u8));
                contacts.each_slide(way, [0, part], part, &mut |moving, room| {
                    let (members, way, step) = match moving & part & part.wrapping_neg() {
                        0 => (moving, way as u8, step),
                        _ => (part & !moving, way as u8 ^ 1, -step),
                    };
                    (1..=room).try_for_each(|steps| {
                        let slide = Slide { members, way, distance: Some(steps) };
                        self.reach(from, count, slide, step * Packed::from(steps))
                    })
                })?;
            }
            from += 1;
        }
        Ok(None)
    }

    fn start(&mut self, at: &[Packed]) {
        if self.numbers.capacity() > KEPT_CAPACITY {
            self.numbers = HashTable::new();
        }
        self.numbers.clear();
        self.numbers.insert_unique(FxBuildHasher.hash_one(0u64), 0, |_| FxBuildHasher.hash_one(0u64));
        self.places.clear();
        self.places.extend_from_slice(at);
        self.arrivals.clear();
        self.arrivals.push(Arrival { from: 0, slide: Slide { members: 0, way: 0, distance: None }, hash: 0 });
    }

    /// Adds the position after a slide, unless it is known.
    fn reach(&mut self, from: usize, count: usize, slide: Slide, by: Packed) -> Result<()> {
        self.tried = self.tried.wrapping_add(1);
        if self.tried.is_multiple_of(MOVES_PER_CHECK) {
            self.meter.check()?;
            // Lists that double are for a moment there three times.
            let bytes = 3 * self.arrivals.len() * (8 * count + size_of::<Arrival>() + 8);
            self.memory.grow_to(bytes, || message!(memory_positions))?;
        }
        let Self { places, arrivals, numbers, factors, .. } = self;
        let factor = bits(slide.members).fold(0u64, |sum, piece| sum.wrapping_add(factors[piece]));
        let (hash, end) = (arrivals[from].hash.wrapping_add(factor.wrapping_mul(by as u64)), places.len());
        places.extend_from_within(from * count..(from + 1) * count);
        bits(slide.members).for_each(|piece| places[end + piece] += by);
        let is_same = |&known: &u32| places[known as usize * count..][..count] == places[end..];
        let rehash = |&known: &u32| FxBuildHasher.hash_one(arrivals[known as usize].hash);
        match numbers.entry(FxBuildHasher.hash_one(hash), is_same, rehash) {
            Entry::Occupied(_) => places.truncate(end),
            Entry::Vacant(slot) => {
                slot.insert(arrivals.len() as u32);
                arrivals.push(Arrival { from: from as u32, slide, hash });
            }
        }
        Ok(())
    }

    fn path_to(&self, mut position: usize, last: Slide) -> Vec<Slide> {
        let mut path = vec![last];
        while position > 0 {
            path.push(self.arrivals[position].slide);
            position = self.arrivals[position].from as usize;
        }
        path.reverse();
        path
    }
}
