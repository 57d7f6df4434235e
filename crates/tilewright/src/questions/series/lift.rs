//! Finds a recurrence over the integers from its images modulo primes.
//!
//! By Fatou's lemma, a rational generating function of whole numbers has, in lowest terms, a
//! denominator with whole coefficients that starts with 1. So Chinese remaindering is enough.

use dashu_int::IBig;
use dashu_int::ops::BitTest;
use num_modular::ModularCoreOps;

use super::Recurrence;
use super::massey::{Massey, inverse, residue};
use super::polynomial::{Support, bits, product};
use crate::budget::Meter;
use crate::error::Result;

/// The recurrence that all of `terms` obey from index `length` on, checked over the integers.
///
/// Modulo some prime, the terms must have no shorter one, and they must number at least twice
/// `length`. `None` if that prime or these have misled, or more terms are needed.
pub(super) fn lift(
    terms: &[IBig],
    length: usize,
    primes: &mut impl Iterator<Item = u64>,
    meter: &Meter,
) -> Result<Option<Recurrence>> {
    let Some(denominator) = denominator(terms, length, primes, meter)? else { return Ok(None) };
    let numerator = product(&denominator, terms, terms.len(), meter)?;
    Ok(Some(Recurrence::conjecture(numerator, denominator)).filter(|found| found.holds_from() == length))
}

fn denominator(
    terms: &[IBig],
    length: usize,
    primes: &mut impl Iterator<Item = u64>,
    meter: &Meter,
) -> Result<Option<Vec<IBig>>> {
    let support = Support::of(terms);
    let period = support.period();
    let terms = &terms[..terms.len().min(2 * (length + period))];
    // Hadamard's bound on Cramer's rule. Coefficients that have not settled by then are fractions.
    let most_bits = length * (bits(terms) + 32) + 128;
    let mut denominator = vec![IBig::ZERO; length + 1];
    let mut modulus = IBig::ONE;
    for prime in primes {
        let mut image = Massey::new(prime);
        for (index, term) in
            terms.iter().enumerate().skip(support.first.unwrap_or(0) % period).step_by(period)
        {
            meter.check()?;
            image.push(index, term);
        }
        if image.length > length || modulus.bit_len() > most_bits {
            break;
        }
        if image.length < length {
            // An unlucky prime, modulo which the generating function cancels further.
            continue;
        }
        let scale = inverse(residue(&modulus, prime), prime);
        let mut has_settled = true;
        let images = image.denominator.into_iter().chain(std::iter::repeat(0));
        for (coefficient, wanted) in denominator.iter_mut().step_by(period).zip(images) {
            let digit = wanted.subm(residue(coefficient, prime), &prime).mulm(scale, &prime);
            has_settled &= digit == 0;
            *coefficient += &modulus * (digit as i64 - if digit > prime / 2 { prime as i64 } else { 0 });
        }
        if has_settled {
            return Ok(Some(denominator));
        }
        modulus *= prime;
    }
    Ok(None)
}
