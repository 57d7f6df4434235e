//! The Pfaffian of a skew matrix whose entries lie near the diagonal, with its sign, modulo a prime.

use crate::budget::Meter;
use crate::error::Result;

/// An odd prime below 2³⁰, so that two products and a reduction fit in 64 bits.
#[derive(Clone, Copy)]
pub(super) struct Prime(pub(super) u32);

impl Prime {
    pub(super) const BITS: u32 = 30;

    pub(super) fn times(self, a: u32, b: u32) -> u32 {
        (u64::from(a) * u64::from(b) % u64::from(self.0)) as u32
    }

    pub(super) fn plus(self, a: u32, b: u32) -> u32 {
        (a + b).min((a + b).wrapping_sub(self.0))
    }

    pub(super) fn negated(self, a: u32) -> u32 {
        (self.0 - a) % self.0
    }

    pub(super) fn power(self, base: u32, exponent: u32) -> u32 {
        let step = |power, bit: u32| {
            self.times(self.times(power, power), if exponent >> bit & 1 == 1 { base } else { 1 })
        };
        (0..Self::BITS).rev().fold(1, step)
    }

    pub(super) fn inverse(self, a: u32) -> u32 {
        self.power(a, self.0 - 2)
    }

    /// Adds `a·u + b·v` to a row, by Montgomery's reduction, which needs no division.
    fn add_to(self, row: &mut [u32], (a, u): (u32, &[u32]), (b, v): (u32, &[u32])) {
        let newton = |x: u32, _| x.wrapping_mul(2u32.wrapping_sub(self.0.wrapping_mul(x)));
        let factor = (0..4).fold(self.0, newton).wrapping_neg();
        let [a, b] = [a, b].map(|own| (u64::from(own) << 32) % u64::from(self.0));
        for ((entry, &u), &v) in row.iter_mut().zip(u).zip(v) {
            let sum = a * u64::from(u) + b * u64::from(v);
            let sum = ((sum + u64::from((sum as u32).wrapping_mul(factor)) * u64::from(self.0)) >> 32) as u32;
            *entry = self.plus(*entry, self.plus(sum, 0));
        }
    }
}

/// `rows[i][k]` is the entry in column `i + k`, and a row may end early.
pub(super) fn pfaffian(mut rows: Vec<Vec<u32>>, prime: Prime, meter: &Meter) -> Result<u32> {
    let (mut is_gone, mut product) = (vec![false; rows.len()], 1);
    for first in 0..rows.len() {
        if is_gone[first] {
            continue;
        }
        meter.check()?;
        // `own` and `other` are the two rows that go, both from column `first` on.
        let mut own = std::mem::take(&mut rows[first]);
        let Some(gap) = own.iter().position(|&entry| entry != 0) else { return Ok(0) };
        let pivot = std::mem::take(&mut own[gap]);
        let above = |at: usize| prime.negated(rows[first + at].get_mut(gap - at).map_or(0, std::mem::take));
        let mut other = Vec::from_iter((0..gap).map(above));
        other.append(&mut std::mem::take(&mut rows[first + gap]));
        let passed = is_gone[first + 1..first + gap].iter().filter(|&&is_gone| !is_gone).count();
        product = prime.times(product, if passed % 2 == 0 { pivot } else { prime.negated(pivot) });
        is_gone[first + gap] = true;

        let (width, scale) = (own.len().max(other.len()), prime.inverse(pivot));
        own.resize(width, 0);
        other.resize(width, 0);
        for at in (1..width).filter(|&at| own[at] != 0 || other[at] != 0) {
            let row = &mut rows[first + at];
            row.resize(row.len().max(width - at), 0);
            let (a, b) = (prime.times(other[at], scale), prime.negated(prime.times(own[at], scale)));
            prime.add_to(&mut row[1..], (a, &own[at + 1..]), (b, &other[at + 1..]));
        }
    }
    Ok(product)
}
