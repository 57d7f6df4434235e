//! The Berlekamp–Massey algorithm: the shortest recurrence of a sequence modulo a prime.

use dashu_int::IBig;
use dashu_int::ops::RemEuclid;
use num_modular::{ModularCoreOps, ModularUnaryOps};

/// Primes stay below this, so that 256 products of residues add up within 128 bits.
const PRIME_LIMIT: u64 = 1 << 60;

pub(super) fn primes() -> impl Iterator<Item = u64> {
    (0..PRIME_LIMIT).rev().filter(|&number| primal_check::miller_rabin(number))
}

pub(super) fn residue(number: &IBig, prime: u64) -> u64 {
    u64::try_from(number.rem_euclid(IBig::from(prime))).expect("a residue is less than its prime")
}

pub(super) fn inverse(residue: u64, prime: u64) -> u64 {
    residue.invm(&prime).expect("only zero has no inverse modulo a prime")
}

pub(super) struct Massey {
    pub(super) prime: u64,
    /// The recurrence holds from this index on, and none holds from an earlier one.
    pub(super) length: usize,
    /// 1, −c₁, −c₂ …
    pub(super) denominator: Vec<u64>,
    residues: Vec<u64>,
    last_failure: Option<Failure>,
}

/// The denominator from before the length last grew, which cancels later errors.
struct Failure {
    denominator: Vec<u64>,
    inverse_error: u64,
    terms_seen: usize,
}

impl Massey {
    pub(super) fn new(prime: u64) -> Self {
        Self { prime, length: 0, denominator: vec![1], residues: Vec::new(), last_failure: None }
    }

    /// Takes the next term, and says whether the recurrence foretold it.
    ///
    /// If only every gth term can differ from zero, the caller may give just those. The denominator
    /// is then a polynomial in xᵍ, while `index` and the length still count all terms.
    pub(super) fn push(&mut self, index: usize, term: &IBig) -> bool {
        self.residues.push(residue(term, self.prime));
        let error = self.error();
        if error == 0 {
            return true;
        }
        let (prime, terms_seen) = (self.prime, self.residues.len());
        let outgrown = (2 * self.length <= index).then(|| self.denominator.clone());
        if let Some(failure) = &self.last_failure {
            let shift = terms_seen - failure.terms_seen;
            self.denominator.resize(self.denominator.len().max(shift + failure.denominator.len()), 0);
            let factor = prime - error.mulm(failure.inverse_error, &prime);
            add_multiple(&mut self.denominator[shift..], &failure.denominator, factor, prime);
        }
        if let Some(denominator) = outgrown {
            self.length = index + 1 - self.length;
            self.last_failure =
                Some(Failure { denominator, inverse_error: inverse(error, prime), terms_seen });
        }
        false
    }

    fn error(&self) -> u64 {
        let runs = self.denominator.chunks(255).zip(self.residues.rchunks(255));
        runs.fold(0, |carried, (coefficients, terms)| {
            let products =
                coefficients.iter().zip(terms.iter().rev()).map(|(&c, &a)| u128::from(c) * u128::from(a));
            (carried + products.sum::<u128>()) % u128::from(self.prime)
        }) as u64
    }
}

/// Shoup's trick: with factor / prime worked out once, no product needs a division.
fn add_multiple(sums: &mut [u64], values: &[u64], factor: u64, prime: u64) {
    let ratio = (u128::from(factor) << 64) / u128::from(prime);
    let lowered = |value: u64| value.min(value.wrapping_sub(prime));
    for (sum, &value) in sums.iter_mut().zip(values) {
        let quotient = (ratio.wrapping_mul(u128::from(value)) >> 64) as u64;
        *sum = lowered(*sum + lowered(factor.wrapping_mul(value).wrapping_sub(quotient.wrapping_mul(prime))));
    }
}
