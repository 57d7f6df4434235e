//! Which pieces are in each other's way in one position, and so which sets of them can slide.

use rustc_hash::FxHashMap;

use super::gaps::{CLEAR, Packed, Placed, Solids, WAYS};
use crate::budget::{Meter, Reservation};
use crate::engines::bits;
use crate::error::Result;
use crate::words::message;

/// Pieces, as a bit for each.
pub(super) type Members = u64;

/// When so many gaps are known, they are forgotten.
const MOST_KNOWN: usize = 1 << 19;
/// No two pieces lie so far apart.
const UNKNOWN: Packed = Packed::MAX;

/// How two pieces lie to each other.
#[derive(Clone, Copy)]
struct Pair {
    apart: Packed,
    gaps: Gaps,
}

/// Those of the later piece, for each way.
#[derive(Clone, Copy)]
struct Gaps {
    steps: [u16; WAYS],
    /// A bit for each way in which it cannot move at all, and above those for each in which it cannot go on for ever.
    barred: u16,
}

pub(super) struct Contacts<'a> {
    solids: &'a Solids,
    known: FxHashMap<([u32; 2], Packed), Gaps>,
    /// The solid of each piece.
    lying: Vec<u32>,
    /// Those of a piece with all earlier ones follow each other. Most stay as they are from one position to the next.
    pairs: Vec<Pair>,
    /// For each way and piece, those that it touches on that side. Then likewise those that it would ever meet.
    ahead: [[Members; Members::BITS as usize]; 2 * WAYS],
    memory: Reservation<'a>,
}

fn first_pair(piece: usize) -> usize {
    piece * piece.saturating_sub(1) / 2
}

impl<'a> Contacts<'a> {
    pub(super) fn new(solids: &'a Solids, meter: &'a Meter) -> Self {
        let (known, lying, pairs) = Default::default();
        Self { solids, known, lying, pairs, ahead: [[0; _]; _], memory: Reservation::empty(meter) }
    }

    pub(super) fn solids(&self) -> &'a Solids {
        self.solids
    }

    pub(super) fn set_pieces(&mut self, pieces: &[Placed]) -> Result<()> {
        if self.lying.len() < pieces.len() {
            self.lying.resize(pieces.len(), u32::MAX);
            let pair = Pair { apart: UNKNOWN, gaps: Gaps { steps: [CLEAR; WAYS], barred: 0 } };
            self.pairs.resize(first_pair(pieces.len()), pair);
        }
        for (piece, placed) in pieces.iter().enumerate() {
            if std::mem::replace(&mut self.lying[piece], placed.solid) != placed.solid {
                for other in (0..self.lying.len()).filter(|&other| other != piece) {
                    self.pairs[first_pair(piece.max(other)) + piece.min(other)].apart = UNKNOWN;
                }
            }
        }
        self.memory.grow_to(80 * self.known.len(), || message!(memory_positions))
    }

    /// Puts the pieces of a part where `at` says.
    pub(super) fn set_position(&mut self, part: Members, at: &[Packed]) {
        for later in bits(part) {
            for earlier in bits(part & ((1 << later) - 1)) {
                let apart = at[earlier] - at[later];
                if self.pairs[first_pair(later) + earlier].apart != apart {
                    self.set_pair(later, earlier, apart);
                }
            }
        }
    }

    fn set_pair(&mut self, later: usize, earlier: usize, apart: Packed) {
        if self.known.len() == MOST_KNOWN {
            self.known.clear();
        }
        let solids = [self.lying[later], self.lying[earlier]];
        let gaps = *self.known.entry((solids, apart)).or_insert_with(|| {
            let steps = self.solids.gaps(solids, apart);
            let barred =
                |way: usize| (u16::from(steps[way] == 0) | u16::from(steps[way] != CLEAR) << WAYS) << way;
            Gaps { steps, barred: (0..WAYS).map(barred).sum() }
        });
        let before = std::mem::replace(&mut self.pairs[first_pair(later) + earlier], Pair { apart, gaps });
        for changed in bits((before.gaps.barred ^ gaps.barred).into()) {
            self.ahead[changed][later] ^= 1 << earlier;
            self.ahead[changed ^ 1][earlier] ^= 1 << later;
        }
    }

    /// The pieces of `among` that the lowest of them pushes, itself included. `kind` is a place in `ahead`.
    fn pushed(&self, kind: usize, first: Members, among: Members) -> Members {
        let (ahead, mut found, mut fresh) = (&self.ahead[kind], first, first);
        while fresh != 0 && found != among {
            fresh = bits(fresh).fold(0, |all, piece| all | ahead[piece]) & among & !found;
            found |= fresh;
        }
        found
    }

    /// Whether each piece of the part pushes all the others, both ways along an axis.
    fn is_locked(&self, kind: usize, part: Members) -> bool {
        let first = part & part.wrapping_neg();
        self.pushed(kind, first, part) == part && self.pushed(kind ^ 1, first, part) == part
    }

    /// A bit for each way along a step in which some of the part can move.
    pub(super) fn loose_ways(&self, part: Members) -> u64 {
        (0..self.solids.way_count()).step_by(2).map(|way| u64::from(!self.is_locked(way, part)) << way).sum()
    }

    /// The fewest pieces that can slide away for ever along the axis of one of these ways, and their way.
    pub(super) fn leaving(&self, part: Members, ways: u64) -> Option<(Members, u8)> {
        let open = bits(ways).filter(|way| !self.is_locked(WAYS + way, part)).flat_map(|way| [way, way ^ 1]);
        let sets = open.flat_map(|way| {
            bits(part).map(move |piece| (self.pushed(WAYS + way, 1 << piece, part), way as u8))
        });
        sets.min_by_key(|(members, _)| members.count_ones())
    }

    /// Shows each set of the part that can slide one way while the rest stay, and how far. None may be [`Self::leaving`].
    pub(super) fn each_slide(
        &self,
        way: usize,
        [moving, open]: [Members; 2],
        part: Members,
        visit: &mut impl FnMut(Members, u16) -> Result<()>,
    ) -> Result<()> {
        if open != 0 {
            // A piece either moves with all that it pushes, or stays with all that would push it.
            let first = open & open.wrapping_neg();
            let (pushed, pushing) = (self.pushed(way, first, open), self.pushed(way ^ 1, first, open));
            self.each_slide(way, [moving | pushed, open & !pushed], part, visit)?;
            return self.each_slide(way, [moving, open & !pushing], part, visit);
        }
        if moving == 0 || moving == part {
            return Ok(());
        }
        let mut room = CLEAR;
        for own in bits(moving) {
            for other in bits(self.ahead[WAYS + way][own] & part & !moving) {
                let gaps = &self.pairs[first_pair(own.max(other)) + own.min(other)].gaps;
                room = room.min(gaps.steps[way ^ usize::from(own < other)]);
            }
        }
        visit(moving, room)
    }
}
