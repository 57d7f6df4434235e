//! Polynomials with whole coefficients, as lists from the constant up.

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, Sign, UBig};
use num_integer::gcd;

use crate::budget::Meter;
use crate::error::Result;
use crate::words::message;

/// The most bytes in a factor of one multiplication, which the meter cannot interrupt.
const FACTOR_BYTES: usize = 1 << 20;

pub(super) fn words(number: &IBig) -> usize {
    number.bit_len().div_ceil(64)
}

/// Enough bits for the size of any coefficient.
pub(super) fn bits(polynomial: &[IBig]) -> usize {
    polynomial.iter().map(|coefficient| coefficient.bit_len() + 1).max().unwrap_or(0)
}

pub(super) fn trimmed(mut polynomial: Vec<IBig>) -> Vec<IBig> {
    while polynomial.pop_if(|last| last.is_zero()).is_some() {}
    polynomial
}

/// The entries of a list that are not zero lie at `first` plus multiples of `period`.
#[derive(Clone, Copy, Default)]
pub(super) struct Support {
    pub(super) first: Option<usize>,
    /// 0 for fewer than two such entries.
    period: usize,
}

impl Support {
    pub(super) fn of(list: &[IBig]) -> Self {
        let mut support = Self::default();
        list.iter().enumerate().for_each(|(index, entry)| support.add(index, entry));
        support
    }

    /// Entries must come in order.
    pub(super) fn add(&mut self, index: usize, entry: &IBig) {
        if !entry.is_zero() {
            self.period = gcd(self.period, index - *self.first.get_or_insert(index));
        }
    }

    pub(super) fn period(self) -> usize {
        self.period.max(1)
    }
}

/// The first `length` coefficients of a product.
///
/// By Kronecker substitution: a run of coefficients, spaced widely enough, is one long number, and
/// one fast multiplication of two such numbers does the work of all the small ones.
pub(super) fn product(left: &[IBig], right: &[IBig], length: usize, meter: &Meter) -> Result<Vec<IBig>> {
    let mut result = vec![IBig::ZERO; length];
    let [left_support, right_support] = [left, right].map(Support::of);
    let (Some(left_first), Some(right_first)) = (left_support.first, right_support.first) else {
        return Ok(result);
    };
    let period = gcd(left_support.period, right_support.period).max(1);
    let slot_for = |left, right| (bits(left) + bits(right) + 32).div_ceil(8);
    let widest = slot_for(left, right);
    let _memory = meter
        .reserve((length / period + 1).saturating_mul(widest), || message!(memory_product_of_polynomials))?;
    let run = (FACTOR_BYTES / widest).max(1) * period;
    for (left_start, left) in (left_first..).step_by(run).zip(left[left_first..].chunks(run)) {
        let starts = (left_start + right_first..length).step_by(run);
        for (start, right) in starts.zip(right[right_first..].chunks(run)) {
            meter.check()?;
            let slot = slot_for(left, right);
            let packed = pack(left, period, slot) * pack(right, period, slot);
            for (sum, part) in result[start..].iter_mut().step_by(period).zip(unpack(packed, slot)) {
                *sum += part;
            }
        }
    }
    Ok(result)
}

/// Every `period`th coefficient, as the digits of a number in base 256^`slot`.
fn pack(coefficients: &[IBig], period: usize, slot: usize) -> IBig {
    let [mut positive, mut negative] = [(); 2].map(|()| vec![0; coefficients.len().div_ceil(period) * slot]);
    for (place, coefficient) in coefficients.iter().step_by(period).enumerate() {
        let side = if coefficient.sign() == Sign::Negative { &mut negative } else { &mut positive };
        let bytes = coefficient.unsigned_abs().to_le_bytes();
        side[place * slot..][..bytes.len()].copy_from_slice(&bytes);
    }
    IBig::from(UBig::from_le_bytes(&positive)) - UBig::from_le_bytes(&negative)
}

/// The digits in base 256^`slot`, each between minus and plus half the base.
fn unpack(packed: IBig, slot: usize) -> Vec<IBig> {
    let (sign, size) = packed.into_parts();
    let mut bytes = size.to_le_bytes().into_vec();
    bytes.resize(bytes.len().next_multiple_of(slot) + slot, 0);
    let mut borrowed = false;
    let digit = |bytes: &[u8]| {
        let digit = IBig::from_le_bytes(bytes) + u8::from(borrowed);
        borrowed = bytes[slot - 1] >= 0x80;
        digit * sign
    };
    bytes.chunks(slot).map(digit).collect()
}
