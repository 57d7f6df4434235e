//! The free cells and the unused pieces, part of the way through a tiling.

use super::fit_tables::{Group, MOVES_PER_GROUP};
use super::flat::{FlatPuzzle, GAP, OPTIONAL, Placed};
use super::padded::{Spot, Spots, slid};
use crate::budget::{Flow, WorkClock};
use crate::engines::bits;
use crate::model::Supply;

/// Room for more copies than any board has cells.
const AMPLE: i32 = i32::MAX / 2;

/// How many more copies of a kind must be used (none, if negative), and how many may be.
#[derive(Clone, Copy)]
pub(super) struct Left {
    pub(super) need: i32,
    pub(super) room: i32,
}

impl Left {
    pub(super) fn is_limited(self) -> bool {
        self.room < AMPLE / 2
    }
}

/// A kind is on offer only while the free area can hold it beside the pieces that must be used. So
/// once no cell is free, every supply is met.
#[derive(Clone)]
pub(super) struct Position<'k> {
    pub(super) flat: &'k FlatPuzzle<'k>,
    pub(super) free: Spots,
    pub(super) area: usize,
    pub(super) left: Vec<Left>,
    /// Of the covered cells and the counts that matter.
    pub(super) hash: u64,
    /// While set, no gap is on offer.
    pub(super) saves_gaps: bool,
    /// The free area less that of the pieces that must be used.
    slack: i64,
    on_offer: Vec<Group>,
}

/// What the cells next to a placement have left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outlook {
    Dead,
    /// There is only one way to cover this cell.
    Forced(Spot),
    Open,
}

impl<'k> Position<'k> {
    pub(super) fn start(flat: &'k FlatPuzzle<'k>) -> Self {
        Self::new(flat, flat.open.clone(), flat.spots.len(), flat.kinds.iter().map(|kind| kind.supply))
    }

    pub(super) fn new(
        flat: &'k FlatPuzzle<'k>,
        free: Spots,
        area: usize,
        supplies: impl Iterator<Item = Supply>,
    ) -> Self {
        let left = supplies.zip(&flat.kinds).map(|(supply, kind)| Left {
            need: supply.least as i32,
            room: if supply.most > 0 && supply.most as usize >= area / kind.size {
                AMPLE
            } else {
                supply.most as i32
            },
        });
        let left: Vec<Left> = left.collect();
        let owed: i64 =
            left.iter().zip(&flat.kinds).map(|(left, kind)| i64::from(left.need) * kind.size as i64).sum();
        let on_offer = vec![[0; 4]; flat.moves.len().div_ceil(MOVES_PER_GROUP)];
        let slack = area as i64 - owed;
        let mut position = Self { flat, free, area, left, hash: 0, saves_gaps: false, slack, on_offer };
        (0..flat.kinds.len()).for_each(|kind| position.review(kind));
        position
    }

    pub(super) fn offers(&self, kind: usize) -> bool {
        let Left { need, room } = self.left[kind];
        room > 0 && (need > 0 || self.flat.kinds[kind].size as i64 <= self.slack)
    }

    fn review(&mut self, kind: usize) {
        let (is_offered, moves) = (self.offers(kind), &self.flat.kinds[kind].moves);
        let (words, mut next) = (self.on_offer.as_flattened_mut(), moves.start);
        while next < moves.end {
            let count = (moves.end - next).min(64 - next % 64);
            let (word, mask) = (&mut words[next / 64], u64::MAX >> (64 - count) << (next % 64));
            *word = if is_offered { *word | mask } else { *word & !mask };
            next += count;
        }
    }

    pub(super) fn place(&mut self, placed: Placed) {
        let (kind, key) = (self.flat.orientation(placed).kind, self.key(placed));
        self.hash = self.hash.wrapping_add(key);
        self.account(placed, -1, self.left[kind].need <= 0);
    }

    pub(super) fn lift(&mut self, placed: Placed) {
        self.account(placed, 1, self.left[self.flat.orientation(placed).kind].need < 0);
        self.hash = self.hash.wrapping_sub(self.key(placed));
    }

    fn account(&mut self, placed: Placed, change: i32, is_spare: bool) {
        let (flat, slack) = (self.flat, self.slack);
        let orientation = flat.orientation(placed);
        flat.spots_of(placed).for_each(|spot| self.free.flip(spot));
        let area = change as isize * orientation.cells.len() as isize;
        self.area = self.area.wrapping_add_signed(area);
        self.slack += if is_spare { area as i64 } else { 0 };
        let left = &mut self.left[orientation.kind];
        (left.need, left.room) = (left.need + change, left.room + change);
        if is_spare && slack.min(self.slack) < flat.largest as i64 {
            (0..flat.kinds.len()).for_each(|kind| self.review(kind));
        } else {
            self.review(orientation.kind);
        }
    }

    /// What a placement would add to the hash.
    pub(super) fn key(&self, placed: Placed) -> u64 {
        let kind = self.flat.orientation(placed).kind;
        let counts = self.left[kind].need > 0 || self.left[kind].is_limited();
        let of_kind = if counts { scatter(!(kind as u64)) } else { 0 };
        self.flat.spots_of(placed).fold(of_kind, |key, spot| key.wrapping_add(scatter(spot.into())))
    }

    /// The moves on offer that cover a free spot, group by group.
    #[inline(always)]
    fn fitting(&self, spot: Spot) -> impl Iterator<Item = (usize, Group)> {
        let barred = if self.flat.optional.has(spot) {
            1 << GAP
        } else {
            1 << OPTIONAL | u64::from(self.saves_gaps) << GAP
        };
        let offered = self.on_offer.iter().enumerate().filter(|(_, moves)| **moves != [0; 4]);
        offered.map(move |(group, &(mut moves))| {
            moves[0] &= if group == 0 { !barred } else { u64::MAX };
            (group, self.flat.fit_tables.fitting(group, moves, &self.free, spot))
        })
    }

    /// Shows each way to cover a free spot.
    #[inline(always)]
    pub(super) fn each_option(
        &self,
        spot: Spot,
        clock: &mut WorkClock,
        mut visit: impl FnMut(Placed),
    ) -> Flow {
        let mut work = 0;
        for (group, words) in self.fitting(spot) {
            work += self.flat.fit_tables.work_per_group();
            for (index, word) in words.into_iter().enumerate() {
                for bit in bits(word) {
                    work += 6 * self.flat.largest as u64;
                    visit(self.flat.placed(group * MOVES_PER_GROUP + 64 * index + bit, spot));
                }
            }
        }
        clock.spend(work)
    }

    /// How many ways there are to cover a free spot. It may stop counting at `enough`.
    pub(super) fn option_count(&self, spot: Spot, enough: u32, clock: &mut WorkClock) -> Flow<u32> {
        let mut count = 0;
        for (_, words) in self.fitting(spot) {
            clock.spend(self.flat.fit_tables.work_per_group())?;
            count += words.iter().filter(|&&word| word != 0).map(|word| word.count_ones()).sum::<u32>();
            if count >= enough {
                break;
            }
        }
        Ok(count)
    }

    /// Looks round a placement that was just made.
    pub(super) fn outlook(&self, placed: Placed, clock: &mut WorkClock) -> Flow<Outlook> {
        clock.spend(20 + 8 * self.flat.largest as u64)?;
        let mut outlook = Outlook::Open;
        for &(offset, _) in &self.flat.orientation(placed).rim {
            let spot = slid(placed.origin, offset);
            if self.free.has(spot) {
                match self.option_count(spot, 2, clock)? {
                    0 => return Ok(Outlook::Dead),
                    1 if outlook == Outlook::Open => outlook = Outlook::Forced(spot),
                    _ => {}
                }
            }
        }
        Ok(outlook)
    }

    /// By how many sides a placement would lengthen the outline of the free cells.
    #[inline(always)]
    pub(super) fn roughening(&self, placed: Placed) -> i32 {
        let rim = self.flat.orientation(placed).rim.iter();
        rim.map(|&(offset, sides)| sides * (2 * i32::from(self.free.has(slid(placed.origin, offset))) - 1))
            .sum()
    }
}

/// A fixed pseudo-random number for each number.
#[inline(always)]
fn scatter(number: u64) -> u64 {
    let product = u128::from(number ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    let mixed = (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93);
    mixed ^ mixed >> 32
}
