//! What each box is worth if it is cut in two, again and again: the cells that are covered, or minus the cost. This is
//! the dynamic program for guillotine cutting of Gilmore and Gomory (1966).

use crate::budget::{Meter, Reservation};
use crate::error::Result;
use crate::lattice::Cell;
use crate::words::message;

pub(super) type Sides = [usize; 3];

/// The worth of a box that cannot be filled.
pub(super) const UNFILLED: i64 = i64::MIN;

/// The lengths along one axis that are worth telling apart.
#[derive(Clone)]
pub(super) struct Lengths {
    /// Ascending, from 0.
    pub(super) all: Vec<usize>,
    /// For each length up to the longest, the index of the greatest of those that is within it.
    within: Vec<usize>,
}

impl Lengths {
    pub(super) fn new(longest: usize, is_kept: impl Fn(usize) -> bool) -> Self {
        let (mut all, mut within) = (Vec::new(), Vec::new());
        for length in 0..=longest {
            all.extend((length == 0 || is_kept(length)).then_some(length));
            within.push(all.len() - 1);
        }
        Self { all, within }
    }

    #[inline]
    pub(super) fn floor(&self, length: usize) -> usize {
        self.all[self.within[length]]
    }

    /// Those from `least`, which is one of them, up to `most`.
    #[inline]
    pub(super) fn between(&self, least: usize, most: usize) -> &[usize] {
        &self.all[self.within[least]..=self.within[most]]
    }
}

pub(super) struct Cuts {
    pub(super) lengths: [Lengths; 3],
    /// No thicker slice is cut off.
    thickest: usize,
    /// The worth of a box that is left empty.
    empty: i64,
    worths: Vec<i64>,
}

impl Cuts {
    pub(super) fn reserve<'m>(lengths: &[Lengths; 3], meter: &'m Meter) -> Result<Reservation<'m>> {
        meter.reserve(size_of::<i64>() * boxes(lengths), || message!(memory_table_of_boxes))
    }

    /// `whole` is told what the best cut of each box is worth, and returns that or what is worth more without a cut.
    pub(super) fn new(
        lengths: [Lengths; 3],
        thickest: usize,
        empty: i64,
        meter: &Meter,
        whole: &mut dyn FnMut(Sides, i64) -> Result<i64>,
    ) -> Result<Self> {
        let [_, columns, layers] = lengths.each_ref().map(|lengths| lengths.all.len() - 1);
        let (boxes, mut cuts) = (boxes(&lengths), Self { lengths, thickest, empty, worths: Vec::new() });
        cuts.worths.reserve_exact(boxes);
        for index in 0..boxes {
            if index % 4096 == 0 {
                meter.check()?;
            }
            let place = [index / layers / columns, index / layers % columns, index % layers];
            let sides = [0, 1, 2].map(|axis| cuts.lengths[axis].all[place[axis] + 1]);
            let worth = whole(sides, cuts.best_cut(sides, index).0)?;
            cuts.worths.push(worth);
        }
        Ok(cuts)
    }

    /// `None` for a box with no cells.
    #[inline]
    fn index(&self, sides: Sides) -> Option<usize> {
        (0..3).try_fold(0, |index, axis| {
            let Lengths { all, within } = &self.lengths[axis];
            Some(index * (all.len() - 1) + within[sides[axis]].checked_sub(1)?)
        })
    }

    #[inline]
    pub(super) fn worth(&self, sides: Sides) -> i64 {
        self.index(sides).map_or(0, |index| self.worths[index])
    }

    /// The worth, the axis and the thickness, which is 0 if the box is as well left empty.
    fn best_cut(&self, sides: Sides, index: usize) -> (i64, usize, usize) {
        let (mut best, mut stride) = ((self.empty, 0, 0), boxes(&self.lengths));
        for (axis, (lengths, side)) in self.lengths.iter().zip(sides).enumerate() {
            stride /= lengths.all.len() - 1;
            let shortened =
                |length: usize| self.worths[index - (lengths.within[side] - lengths.within[length]) * stride];
            for &thickness in &lengths.between(0, self.thickest.min(side / 2))[1..] {
                let (slice, rest) = (shortened(thickness), shortened(side - thickness));
                if slice.min(rest) > UNFILLED && slice + rest > best.0 {
                    best = (slice + rest, axis, thickness);
                }
            }
        }
        best
    }

    /// The parts of a box that are filled without a cut, each with its slide from the first corner.
    pub(super) fn blocks(&self, sides: Sides) -> Vec<(Cell, Sides)> {
        let (mut blocks, mut pending) = (Vec::new(), vec![([0; 3], sides)]);
        while let Some((slide, sides)) = pending.pop() {
            let sides = [0, 1, 2].map(|axis| self.lengths[axis].floor(sides[axis]));
            let Some(index) = self.index(sides) else { continue };
            let (worth, axis, thickness) = self.best_cut(sides, index);
            if worth < self.worths[index] {
                blocks.push((slide, sides));
            } else if thickness > 0 {
                let ([mut slice, mut rest], mut beyond) = ([sides; 2], slide);
                (slice[axis], rest[axis]) = (thickness, sides[axis] - thickness);
                beyond[axis] += thickness as i32;
                pending.extend([(beyond, rest), (slide, slice)]);
            }
        }
        blocks
    }
}

fn boxes(lengths: &[Lengths; 3]) -> usize {
    lengths.iter().map(|lengths| lengths.all.len() - 1).product()
}
