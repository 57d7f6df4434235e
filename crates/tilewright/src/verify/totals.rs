//! Can some addends reach an area and a weight at once? The arithmetic of checking a proof.
//!
//! Weights fit in 64 bits and areas in 25, so every product here fits in 128.

use dashu_int::IBig;
use dashu_int::ops::Gcd;

use super::proof::Finding;
use crate::budget::{Meter, Reservation};
use crate::error::Result;
use crate::sorting::Arrange;
use crate::words::{Message, message};

/// Steps that each table may take.
const MOST_STEPS: usize = 100_000_000;
/// Sums that the table of sums may hold.
const MOST_SUMS: usize = 8_000_000;
pub(super) const PURPOSE: fn() -> Message = || message!(memory_checking_the_proof);

/// A piece, seen only as its size, its supply and the weights that it can have.
pub(super) struct Addend {
    pub(super) size: i128,
    pub(super) least: i128,
    pub(super) most: i128,
    /// Ascending.
    pub(super) values: Vec<i128>,
}

pub(super) struct Sum {
    pub(super) addends: Vec<Addend>,
    pub(super) area: i128,
    pub(super) weight: i128,
    pub(super) modulus: Option<i128>,
}

impl Addend {
    fn spare(&self) -> i128 {
        self.most - self.least
    }

    /// The greatest weight that it can have once all weights are multiplied by `sign`.
    fn top(&self, sign: i128) -> i128 {
        (sign * self.values[0]).max(sign * self.values[self.values.len() - 1])
    }
}

impl Sum {
    pub(super) fn judge(mut self, meter: &Meter) -> Result<Finding> {
        if !self.trim_supplies() || self.misses_the_lattice() {
            return Ok(Finding::NoTiling);
        }
        let signs = if self.modulus.is_none() { &[1, -1][..] } else { &[] };
        if signs.iter().any(|&sign| self.is_too_light_even_if_cut(sign)) || self.misses_the_area(meter)? {
            return Ok(Finding::NoTiling);
        }
        for &sign in signs {
            if self.is_too_light(sign, meter)? {
                return Ok(Finding::NoTiling);
            }
        }
        Table { sum: &self, meter, steps: 0, held: 0, memory: Reservation::empty(meter) }.judge()
    }

    /// Whether every choice with the right area weighs too little.
    pub(super) fn falls_short(mut self, meter: &Meter) -> Result<bool> {
        Ok(!self.trim_supplies() || self.is_too_light_even_if_cut(1) || self.is_too_light(1, meter)?)
    }

    /// The area that is left once every addend has its least count.
    fn rest(&self) -> i128 {
        self.area - self.addends.iter().map(|addend| addend.least * addend.size).sum::<i128>()
    }

    fn flexible(&self) -> impl Iterator<Item = &Addend> + Clone {
        self.addends.iter().filter(|addend| addend.spare() > 0)
    }

    /// Cuts the supplies down to what the area allows. False if it allows nothing.
    fn trim_supplies(&mut self) -> bool {
        let rest = self.rest();
        if rest < 0 || self.addends.iter().any(|addend| addend.values.is_empty() && addend.least > 0) {
            return false;
        }
        self.addends.iter_mut().for_each(|it| it.most = it.most.min(it.least + rest / it.size));
        self.addends.retain(|addend| !addend.values.is_empty() && addend.most > 0);
        let surplus = self.addends.iter().map(|addend| addend.most * addend.size).sum::<i128>() - self.area;
        if surplus < 0 {
            return false;
        }
        self.addends.iter_mut().for_each(|it| it.least = it.least.max(it.most - surplus / it.size));
        self.rest() >= 0
    }

    /// Residues: even if counts could be negative, the area and the weight would not both be met.
    fn misses_the_lattice(&self) -> bool {
        let gcd = |a: IBig, b: IBig| if b == IBig::ZERO { a } else { a.gcd(b).into() };
        // The steps that are open to us are the multiples of `(area, weight)` and of `(0, period)`.
        let mut period = IBig::from(self.modulus.unwrap_or(0));
        for addend in &self.addends {
            period =
                addend.values.iter().fold(period, |gap, value| gcd(gap, (value - addend.values[0]).into()));
        }
        let mut step = (0, IBig::ZERO);
        for addend in self.flexible() {
            let mut other = (addend.size, IBig::from(addend.values[0]));
            while other.0 != 0 {
                let times = step.0 / other.0;
                step = (step.0 - times * other.0, step.1 - times * &other.1);
                std::mem::swap(&mut step, &mut other);
            }
            period = gcd(period, other.1);
        }
        let times = self.rest().checked_div(step.0).unwrap_or(0);
        let base: i128 = self.addends.iter().map(|addend| addend.least * addend.values[0]).sum();
        let missing = IBig::from(self.weight - base) - times * step.1;
        times * step.0 != self.rest()
            || if period == IBig::ZERO { missing } else { missing % period } != IBig::ZERO
    }

    /// The weight, times `sign`, that the spare copies must bring at the least.
    fn shortfall(&self, sign: i128) -> i128 {
        sign * self.weight - self.addends.iter().map(|addend| addend.least * addend.top(sign)).sum::<i128>()
    }

    /// The range of totals: the densest addends fall short, even if the last may be cut to fit.
    fn is_too_light_even_if_cut(&self, sign: i128) -> bool {
        let mut densest = Vec::from_iter(self.flexible());
        densest.arrange_by(|a, b| (b.top(sign) * a.size).cmp(&(a.top(sign) * b.size)));
        let (mut rest, mut wanted) = (self.rest(), self.shortfall(sign));
        for addend in densest {
            if addend.spare() * addend.size >= rest {
                return addend.top(sign) * rest < wanted * addend.size;
            }
            rest -= addend.spare() * addend.size;
            wanted -= addend.spare() * addend.top(sign);
        }
        wanted > 0
    }

    fn misses_the_area(&self, meter: &Meter) -> Result<bool> {
        let rest = self.rest() as usize;
        let mut sizes = std::collections::BTreeMap::<usize, i128>::new();
        self.flexible().for_each(|addend| *sizes.entry(addend.size as usize).or_default() += addend.spare());
        let _memory = meter.reserve(4 * rest, PURPOSE)?;
        // For each area that can be reached, how many copies of the present size are then left.
        let mut left = vec![-1; rest + 1];
        left[0] = 0;
        for (size, copies) in sizes {
            meter.check()?;
            for area in 0..=rest {
                if left[area] >= 0 {
                    left[area] = copies.min(rest as i128) as i32;
                } else if area >= size {
                    left[area] = (left[area - size] - 1).max(-1);
                }
            }
            if left[rest] >= 0 {
                break;
            }
        }
        Ok(left[rest] < 0)
    }

    /// The range of totals with whole addends. False also if that takes too many steps.
    fn is_too_light(&self, sign: i128, meter: &Meter) -> Result<bool> {
        let rest = self.rest() as usize;
        let passes: usize = self.flexible().map(|addend| addend.spare().ilog2() as usize + 1).sum();
        if rest > MOST_SUMS || passes * rest > MOST_STEPS {
            return Ok(false);
        }
        let _memory = meter.reserve(16 * rest, PURPOSE)?;
        let mut heaviest = vec![i128::MIN; rest + 1];
        heaviest[0] = 0;
        for addend in self.flexible() {
            let (mut copies, mut lot) = (addend.spare(), 1);
            while copies > 0 {
                meter.check()?;
                let (size, weight) = ((lot * addend.size) as usize, lot * addend.top(sign));
                for area in (size..=rest).rev() {
                    if heaviest[area - size] != i128::MIN {
                        heaviest[area] = heaviest[area].max(heaviest[area - size] + weight);
                    }
                }
                copies -= lot;
                lot = copies.min(2 * lot);
            }
        }
        Ok(heaviest[rest] < self.shortfall(sign))
    }
}

/// For each area, every weight that can be reached with it. This alone can show that weights prove nothing.
struct Table<'a> {
    sum: &'a Sum,
    meter: &'a Meter,
    steps: usize,
    held: usize,
    memory: Reservation<'a>,
}

impl Table<'_> {
    fn judge(mut self) -> Result<Finding> {
        Ok(match self.last_row()? {
            None => Finding::Unsettled,
            Some(sums) if sums.contains(&self.sum.weight) => Finding::Nothing,
            Some(_) => Finding::NoTiling,
        })
    }

    fn last_row(&mut self) -> Result<Option<Vec<i128>>> {
        let sum = self.sum;
        let densest = [1, -1].map(|sign| {
            let rates = sum.addends.iter().map(|addend| (addend.top(sign), addend.size));
            (sign, rates.max_by(|a, b| (a.0 * b.1).cmp(&(b.0 * a.1))).unwrap_or((0, 1)))
        });
        // Whether the weight is still within reach, with so much area to come.
        let is_alive = |total: i128, to_come: i128| {
            sum.modulus.is_some()
                || densest
                    .iter()
                    .all(|&(sign, (top, size))| sign * (sum.weight - total) * size <= top * to_come)
        };
        let (mut first, mut to_come) = (vec![0], sum.area);
        for addend in sum.addends.iter().flat_map(|addend| (0..addend.least).map(move |_| addend)) {
            to_come -= addend.size;
            self.held = 0;
            let Some(next) = self.grow(Vec::new(), &first, addend, |total| is_alive(total, to_come))? else {
                return Ok(None);
            };
            first = next;
        }
        let rest = to_come as usize;
        if rest > MOST_SUMS {
            return Ok(None);
        }
        let _memory = self.meter.reserve(24 * rest, PURPOSE)?;
        let mut rows = vec![Vec::new(); rest + 1];
        rows[0] = first;
        for addend in sum.flexible() {
            let size = addend.size as usize;
            // Going up, a pass adds any number of copies; going down, it adds at most one.
            let is_plenty = addend.spare() >= to_come / addend.size;
            for _ in 0..if is_plenty { 1 } else { addend.spare() } {
                for area in (size..=rest).map(|area| if is_plenty { area } else { rest + size - area }) {
                    let row = std::mem::take(&mut rows[area]);
                    let keeps = |total| is_alive(total, (rest - area) as i128);
                    let Some(row) = self.grow(row, &rows[area - size], addend, keeps)? else {
                        return Ok(None);
                    };
                    rows[area] = row;
                }
            }
        }
        Ok(rows.pop())
    }

    /// Adds to `row` the sums of `from` with one more addend. `None` past the allowance.
    fn grow(
        &mut self,
        mut row: Vec<i128>,
        from: &[i128],
        addend: &Addend,
        keeps: impl Fn(i128) -> bool,
    ) -> Result<Option<Vec<i128>>> {
        let (before, new) = (row.len(), from.len() * addend.values.len());
        let steps = self.steps + 1 + before + new;
        if steps > MOST_STEPS || self.held + new > MOST_SUMS {
            return Ok(None);
        }
        if std::mem::replace(&mut self.steps, steps) >> 16 != steps >> 16 {
            self.meter.check()?;
        }
        if new == 0 {
            return Ok(Some(row));
        }
        self.memory.grow_to(24 * (self.held + new), PURPOSE)?;
        let sums = addend.values.iter().flat_map(|value| from.iter().map(move |total| total + value));
        let reduced = |total| self.sum.modulus.map_or(total, |m| if total >= m { total - m } else { total });
        row.extend(sums.map(reduced).filter(|&total| keeps(total)));
        // The stable sort merges the runs that are sorted already.
        row.sort();
        row.dedup();
        row.shrink_to_fit();
        self.held += row.len() - before;
        Ok(Some(row))
    }
}
