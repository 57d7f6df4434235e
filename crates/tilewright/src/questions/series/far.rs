//! One term from a recurrence, in as many steps as its index has bits.

use dashu_int::ops::{BitTest, DivRem, RemEuclid};
use dashu_int::{IBig, UBig};

use super::Recurrence;
use super::polynomial::{Support, bits, product};
use crate::budget::Meter;
use crate::error::{Error, Result};
use crate::limits;
use crate::words::message;

pub(super) fn reduced(number: IBig, modulus: Option<&UBig>) -> IBig {
    match modulus {
        Some(modulus) => number.rem_euclid(IBig::from(modulus.clone())).into(),
        None => number,
    }
}

/// `known` holds at least the terms from before the recurrence holds.
pub(super) fn term(
    recurrence: &Recurrence,
    known: &[IBig],
    index: &UBig,
    modulus: Option<&UBig>,
    meter: &Meter,
) -> Result<IBig> {
    if let Some(term) = usize::try_from(index).ok().and_then(|index| known.get(index)) {
        return Ok(reduced(term.clone(), modulus));
    }
    // Leave out the terms that the recurrence never looks at: those at the start and, if it looks
    // only at every gth term, those of the other classes modulo g.
    let (end, period) = (recurrence.holds_from(), Support::of(&recurrence.denominator).period());
    let start = end - recurrence.order();
    let (index, class) = (index - start).div_rem(period);
    let first: Vec<IBig> = known[start..end].iter().skip(class).step_by(period).cloned().collect();
    let denominator: Vec<IBig> = recurrence.denominator.iter().step_by(period).cloned().collect();
    if first.iter().all(IBig::is_zero) {
        return Ok(IBig::ZERO);
    }
    match modulus {
        Some(modulus) => bostan_mori(&first, denominator, &index, modulus, meter),
        None => by_powering(&first, &denominator, &index, meter),
    }
}

/// P(x)/Q(x) = P(x)·Q(−x) / Q(x)·Q(−x), whose denominator is even, so half of the numerator can go
/// and the index halves. Q(0) stays 1: nothing is divided, and any modulus will do.
fn bostan_mori(
    first: &[IBig],
    denominator: Vec<IBig>,
    index: &UBig,
    modulus: &UBig,
    meter: &Meter,
) -> Result<IBig> {
    let order = first.len();
    let reduce = |coefficient| reduced(coefficient, Some(modulus));
    let mut numerator: Vec<IBig> =
        product(first, &denominator, order, meter)?.into_iter().map(reduce).collect();
    let mut denominator: Vec<IBig> = denominator.into_iter().map(reduce).collect();
    for bit in 0..index.bit_len() {
        meter.progress(bit as f64 / index.bit_len() as f64);
        let mut mirrored = denominator.clone();
        mirrored.iter_mut().skip(1).step_by(2).for_each(|coefficient| *coefficient *= -1);
        let half = |polynomial: &[IBig], parity: bool| -> Result<Vec<IBig>> {
            let whole = product(polynomial, &mirrored, polynomial.len() + order, meter)?;
            Ok(whole.into_iter().skip(parity.into()).step_by(2).map(reduce).collect())
        };
        (numerator, denominator) = (half(&numerator, index.bit(bit))?, half(&denominator, false)?);
    }
    Ok(numerator.swap_remove(0))
}

/// xⁿ modulo the characteristic polynomial gives term n as a combination of the first terms.
/// Its coefficients grow only as the terms do, whereas those of Bostan–Mori grow much faster.
fn by_powering(first: &[IBig], denominator: &[IBig], index: &UBig, meter: &Meter) -> Result<IBig> {
    let order = first.len();
    let mut power = vec![IBig::ONE];
    for bit in (0..index.bit_len()).rev() {
        refuse_if_too_large(&power, order, index, bit + 1)?;
        meter.progress(0.5f64.powi(bit as i32 + 1));
        power = product(&power, &power, 2 * power.len() - 1, meter)?;
        if index.bit(bit) {
            power.insert(0, IBig::ZERO);
        }
        while power.len() > order {
            meter.check()?;
            let top = power.pop().unwrap_or_default();
            power.iter_mut().rev().zip(&denominator[1..]).for_each(|(lower, factor)| *lower -= factor * &top);
        }
    }
    Ok(power.iter().zip(first).map(|(factor, term)| factor * term).sum())
}

/// Foresees the size of the term from `power`, whose exponent is `index` less its last `bits_left` bits.
fn refuse_if_too_large(power: &[IBig], order: usize, index: &UBig, bits_left: usize) -> Result<()> {
    let exponent = index >> bits_left;
    // Terms that grow like a polynomial stay below this, and are small at any index.
    let is_exponential = bits(power) > order * ((&exponent + order).bit_len() + 2) + 4096;
    // A bit is 0.30103 digits.
    if is_exponential && index * bits(power) * 30_103u32 > exponent * limits::SERIES_DIGITS * 100_000u32 {
        return Err(Error::input(message!(series_digits, limit = limits::SERIES_DIGITS)));
    }
    Ok(())
}
