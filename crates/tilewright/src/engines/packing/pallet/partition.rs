//! Cuts a rectangle or an L into two of either, again and again: the L-approach of Lins, Lins and Morabito (2003), with
//! the two further cuts of Birgin, Lobato and Morabito (2010). It takes in the five-block patterns.
//!
//! It asks only whether a part can reach what the goal needs of it, so a tight goal rules out most cuts at a glance.

use rustc_hash::FxHashMap;

use super::colours::most_covered;
use crate::budget::{Flow, Halt, Reservation, WorkClock};
use crate::engines::cuts::Cuts;
use crate::words::message;

const WORK_PER_CUT: u64 = 12;
const WORK_PER_LOOK_UP: u64 = 25;
const WORK_PER_NEW_PART: u64 = 200;
const BYTES_PER_PART: usize = 80;
/// These keep it to half a gigabyte.
const MOST_PARTS: usize = 1 << 22;
const MOST_OPEN_CUTS: usize = 1 << 17;
/// With more places for a corner, only a rectangle is searched, and only by cutting a rectangle from its corner.
const MOST_CORNERS: usize = 20_000;

pub(super) type Pair = [usize; 2];

/// Two rectangles with the same first corner: `outer[0]` by `inner[1]`, and `inner[0]` by `outer[1]`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Ell {
    pub(super) outer: Pair,
    pub(super) inner: Pair,
}

impl Ell {
    pub(super) fn rectangle(sides: Pair) -> Self {
        Self { outer: sides, inner: sides }
    }

    pub(super) fn area(self) -> usize {
        self.outer[0] * self.inner[1] + self.inner[0] * (self.outer[1] - self.inner[1])
    }

    fn swapped(self) -> Self {
        Self { outer: swapped(self.outer), inner: swapped(self.inner) }
    }

    fn key(self) -> u64 {
        self.outer.into_iter().chain(self.inner).fold(0, |key, length| key << 16 | length as u64)
    }
}

fn swapped<T>([a, b]: [T; 2]) -> [T; 2] {
    [b, a]
}

/// An L within another: where its corner is, and along which axes it runs backwards from there.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) ell: Ell,
    pub(super) corner: Pair,
    pub(super) is_backwards: [bool; 2],
}

impl Part {
    pub(super) fn whole(ell: Ell) -> Self {
        Self { ell, corner: [0; 2], is_backwards: [false; 2] }
    }

    /// A part of this part, as a part of the whole.
    fn holding(self, part: Self) -> Self {
        let along = |axis: usize| {
            if self.is_backwards[axis] {
                self.corner[axis] - part.corner[axis]
            } else {
                self.corner[axis] + part.corner[axis]
            }
        };
        Self {
            ell: part.ell,
            corner: [0, 1].map(along),
            is_backwards: [0, 1].map(|axis| self.is_backwards[axis] != part.is_backwards[axis]),
        }
    }
}

/// The way that a cut runs, as it would in the L itself or else in its transpose.
#[derive(Clone, Copy)]
enum Way {
    /// From side to side of a rectangle, with one step.
    Step(u16),
    /// Round the corner, from the end of one arm to the end of the other.
    Nested,
    /// From the inner corner to a long side, with a step.
    Notch,
    /// From the inner corner into an arm, and across the rest of that.
    Hook,
    /// From an arm to the far long side.
    Shelf,
}

#[derive(Clone, Copy)]
struct Cut {
    way: Way,
    is_transposed: bool,
    /// Where it turns.
    at: [u16; 2],
}

impl Cut {
    #[inline(always)]
    fn parts(self, ell: Ell) -> [Part; 2] {
        let Ell { outer: [long, high], inner: [x, y] } = if self.is_transposed { ell.swapped() } else { ell };
        let [u, v] = self.at.map(usize::from);
        let part = |outer, inner, corner, is_backwards| match self.is_transposed {
            true => Part {
                ell: Ell { outer, inner }.swapped(),
                corner: swapped(corner),
                is_backwards: swapped(is_backwards),
            },
            false => Part { ell: Ell { outer, inner }, corner, is_backwards },
        };
        let (forth, back) = (false, true);
        match self.way {
            Way::Step(far) => {
                let far = usize::from(far);
                [
                    part([far, high], [u, v], [0, 0], [forth; 2]),
                    part([long - u, high], [long - far, high - v], [long, high], [back; 2]),
                ]
            }
            Way::Nested => [
                part([long, high], [u, v], [0, 0], [forth; 2]),
                part([long - u, high - v], [x - u, y - v], [u, v], [forth; 2]),
            ],
            Way::Notch => [
                part([x, high - v], [u, high - y], [0, high], [forth, back]),
                part([long, y], [long - u, v], [long, 0], [back, forth]),
            ],
            Way::Hook => [
                part([long, v], [u, y], [0, 0], [forth; 2]),
                part([x, high - y], [x - u, high - v], [x, high], [back; 2]),
            ],
            Way::Shelf => [
                part([x, high], [u, high - v], [0, high], [forth, back]),
                part([long - u, v], [x - u, y], [u, 0], [forth; 2]),
            ],
        }
    }
}

/// What this method covers of an L is within these.
#[derive(Clone, Copy)]
struct Known {
    least: u32,
    most: u32,
    /// It gives the least. Without one, straight cuts do.
    cut: Option<Cut>,
}

pub(super) struct Partition {
    pub(super) cuts: Cuts,
    known: FxHashMap<u64, Known>,
    /// It divides the area of every piece.
    unit: u32,
    /// Each divides a side of every piece.
    moduli: Vec<usize>,
}

impl Partition {
    /// The sides must be below 2^16.
    pub(super) fn new(cuts: Cuts, unit: usize, moduli: Vec<usize>) -> Self {
        Self { cuts, known: FxHashMap::default(), unit: unit as u32, moduli }
    }

    fn is_huge(&self, ell: Ell) -> bool {
        (0..2).map(|axis| self.cuts.lengths[axis].between(0, ell.outer[axis]).len()).product::<usize>()
            > MOST_CORNERS
    }

    /// Pieces can be pushed towards the corner, so each length may as well be a sum of their sides.
    #[inline(always)]
    fn shrunk(&self, ell: Ell) -> Ell {
        let floor = |pair: Pair| [0, 1].map(|axis| self.cuts.lengths[axis].floor(pair[axis]));
        match (floor(ell.outer), floor(ell.inner)) {
            ([long, _], [0, y]) => Ell::rectangle([long, y]),
            ([_, high], [x, 0]) => Ell::rectangle([x, high]),
            (outer, inner) if outer[0] == inner[0] || outer[1] == inner[1] => Ell::rectangle(outer),
            (outer, inner) => Ell { outer, inner },
        }
    }

    /// The better way to cut an L into two rectangles, and what straight cuts cover of those.
    fn straight(&self, Ell { outer: [long, high], inner: [x, y] }: Ell) -> (usize, [Part; 2]) {
        let part = |sides, corner| Part { corner, ..Part::whole(Ell::rectangle(sides)) };
        let ways = [
            [part([long, y], [0, 0]), part([x, high - y], [0, y])],
            [part([x, high], [0, 0]), part([long - x, y], [x, 0])],
        ];
        let covered = |part: &Part| self.cuts.worth([part.ell.outer[0], part.ell.outer[1], 1]) as usize;
        let [first, second] = ways.map(|parts| (parts.iter().map(covered).sum(), parts));
        if first.0 >= second.0 { first } else { second }
    }

    fn known(&mut self, ell: Ell) -> Known {
        if let Some(&known) = self.known.get(&ell.key()) {
            return known;
        }
        let (least, is_searched) =
            (self.straight(ell).0 as u32, ell.inner == ell.outer || !self.is_huge(ell));
        let most = if is_searched {
            most_covered(ell, &self.moduli).0 as u32 / self.unit * self.unit
        } else {
            least
        };
        let known = Known { least, most, cut: None };
        self.known.insert(ell.key(), known);
        known
    }

    /// Whether it finds a packing that covers more than the best that it knows, and more than `covered`.
    /// If the work runs out, what it has learnt is kept.
    pub(super) fn improves(
        &mut self,
        ell: Ell,
        covered: usize,
        clock: &mut WorkClock,
        memory: &mut Reservation,
    ) -> Flow<bool> {
        let ell = self.shrunk(ell);
        let goal = self.known(ell).least.max(covered as u32) + 1;
        self.reaches(ell, goal, clock, memory)
    }

    /// Whether so many cells of a shrunk L can be covered.
    fn reaches(
        &mut self,
        ell: Ell,
        goal: u32,
        clock: &mut WorkClock,
        memory: &mut Reservation,
    ) -> Flow<bool> {
        let (known, goal) = (self.known(ell), goal.next_multiple_of(self.unit));
        if !(known.least + 1..=known.most).contains(&goal) {
            return Ok(goal <= known.least);
        }
        // First come the cuts that need no further search, and then those with the least to search.
        let mut open = Vec::new();
        let (lengths, is_huge) = (self.cuts.lengths.clone(), self.is_huge(ell));
        let mut consider = |way, is_transposed, u: usize, v: usize| -> Flow<bool> {
            let cut = Cut { way, is_transposed, at: [u as u16, v as u16] };
            let parts = cut.parts(ell).map(|part| self.shrunk(part.ell));
            let areas = parts.map(|part| part.area() as u32);
            clock.spend(WORK_PER_CUT)?;
            if areas[0] + areas[1] < goal
                || areas[0] / self.unit + areas[1] / self.unit < goal / self.unit
                || parts.contains(&ell)
            {
                return Ok(false);
            }
            let before = self.known.len();
            let [a, b] = parts.map(|part| self.known(part));
            clock.spend(2 * WORK_PER_LOOK_UP + WORK_PER_NEW_PART * (self.known.len() - before) as u64)?;
            memory
                .grow_to(BYTES_PER_PART * before, || message!(memory_table_of_boxes))
                .map_err(Halt::Failed)?;
            if before > MOST_PARTS {
                return Err(Halt::OutOfWork);
            }
            if a.least + b.least >= goal {
                self.known.insert(ell.key(), Known { least: a.least + b.least, cut: Some(cut), ..known });
                return Ok(true);
            }
            if a.most + b.most >= goal && open.len() < MOST_OPEN_CUTS {
                let to_search = |part: Known, area: u32| if part.least < part.most { area } else { 0 };
                open.push((to_search(a, areas[0]).max(to_search(b, areas[1])), cut));
            }
            Ok(false)
        };
        for is_transposed in [false, true] {
            let Ell { outer: [_, high], inner: [x, y] } = if is_transposed { ell.swapped() } else { ell };
            let (across, along) =
                (&lengths[usize::from(is_transposed)], &lengths[usize::from(!is_transposed)]);
            for &u in across.between(0, x) {
                if ell.inner == ell.outer && !is_huge {
                    // The others are these, turned half round.
                    for &far in across.between(u, x).iter().take_while(|&far| u + far <= x) {
                        for &v in along.between(0, high) {
                            if consider(Way::Step(far as u16), is_transposed, u, v)? {
                                return Ok(true);
                            }
                        }
                    }
                    continue;
                }
                for &v in along.between(0, y) {
                    if !is_huge && consider(Way::Notch, is_transposed, u, v)?
                        || !is_transposed && consider(Way::Nested, false, u, v)?
                    {
                        return Ok(true);
                    }
                }
                for &v in along.between(y, high).iter().filter(|_| !is_huge) {
                    if consider(Way::Hook, is_transposed, u, v)? || consider(Way::Shelf, is_transposed, u, v)?
                    {
                        return Ok(true);
                    }
                }
            }
        }
        open.sort_by_key(|&(larger, _)| larger);
        for (_, cut) in open {
            if let Some(least) =
                self.together(cut.parts(ell).map(|part| self.shrunk(part.ell)), goal, clock, memory)?
            {
                self.known.insert(ell.key(), Known { least, cut: Some(cut), ..known });
                return Ok(true);
            }
        }
        self.known.insert(ell.key(), Known { most: goal - self.unit, ..known });
        Ok(false)
    }

    /// What two parts cover, if they can reach the goal.
    fn together(
        &mut self,
        mut parts: [Ell; 2],
        goal: u32,
        clock: &mut WorkClock,
        memory: &mut Reservation,
    ) -> Flow<Option<u32>> {
        parts.sort_by_key(|part| part.area());
        loop {
            clock.spend(2 * WORK_PER_LOOK_UP)?;
            let [a, b] = parts.map(|part| self.known(part));
            if a.least + b.least >= goal || a.most + b.most < goal {
                return Ok(Some(a.least + b.least).filter(|&covered| covered >= goal));
            }
            let (part, own, other) = if a.least < a.most { (parts[0], a, b) } else { (parts[1], b, a) };
            self.reaches(part, goal.saturating_sub(other.most).max(own.least + 1), clock, memory)?;
        }
    }

    /// The rectangles of the best packing that is known, each to be packed by straight cuts.
    pub(super) fn rectangles(&self, whole: Part) -> Vec<Part> {
        let ell = self.shrunk(whole.ell);
        match self.known.get(&ell.key()).and_then(|known| known.cut) {
            Some(cut) => {
                cut.parts(ell).into_iter().flat_map(|part| self.rectangles(whole.holding(part))).collect()
            }
            None => self.straight(ell).1.map(|part| whole.holding(part)).into(),
        }
    }
}
