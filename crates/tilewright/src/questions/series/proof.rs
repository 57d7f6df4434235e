//! Takes terms until they suggest a recurrence, then more until they prove it.
//!
//! Let a(n) = u·Aⁿ·v with A of order N, and let a recurrence claim to hold from n = d on. Its error
//! at n = d + m is u·Aᵐ·w for one fixed vector w. By Cayley–Hamilton each such error is a combination
//! of the N before it, so if those for m < N vanish, all do. That takes a(0) to a(N + d − 1).
//!
//! None is shorter, because it would hold modulo every prime as well, and Berlekamp–Massey has found
//! a prime modulo which nothing holds from before d. The denominator of any other recurrence is a
//! multiple of this one's, so the order is the least too.

use dashu_int::IBig;

use super::Recurrence;
use super::lift::lift;
use super::massey::{self, Massey};
use super::polynomial::{Support, product};
use super::terms::{Source, Terms};
use crate::budget::Meter;
use crate::error::{Error, ErrorKind, Result};
use crate::words::message;

/// A conjecture must foretell this many terms, not counting zeros that come with a period.
const CONFIRMATIONS: usize = 20;
/// With enough terms only bad luck with primes can fail, and not this often.
const MOST_FAILURES: usize = 16;

/// The shortest recurrence; a conjecture or nothing if the allowance of work or the time ends first.
pub(super) fn search(
    terms: &mut Terms<impl Source>,
    allowance: f64,
    meter: &Meter,
) -> Result<Option<Recurrence>> {
    let mut search = Search::new(massey::primes(), meter);
    match search.run(terms, allowance) {
        Err(error) if error.kind() != ErrorKind::TimeLimit => return Err(error),
        _ => {}
    }
    // A run of zeros confirms nothing: a supply may just need a longer strip.
    Ok(search.found.filter(|found| found.is_proved || found.order() > 0))
}

/// The shortest recurrence, proved.
pub(super) fn prove(terms: &mut Terms<impl Source>, meter: &Meter) -> Result<Recurrence> {
    let mut search = Search::new(massey::primes(), meter);
    search.run(terms, f64::INFINITY)?;
    search.found.filter(Recurrence::is_proved).ok_or_else(|| Error::internal("the series has no proof"))
}

struct Search<'a, P> {
    primes: P,
    /// Follows the terms modulo one prime, which is cheap, and tells when exact work is worth while.
    scout: Massey,
    seen: usize,
    support: Support,
    found: Option<Recurrence>,
    /// How many terms `found` has been checked on over the integers.
    checked: usize,
    meter: &'a Meter,
}

impl<'a, P: Iterator<Item = u64>> Search<'a, P> {
    fn new(mut primes: P, meter: &'a Meter) -> Self {
        let scout = new_scout(&mut primes);
        Self { primes, scout, seen: 0, support: Support::default(), found: None, checked: 0, meter }
    }

    fn run(&mut self, terms: &mut Terms<impl Source>, allowance: f64) -> Result<()> {
        let (mut work, mut failures, mut retry_at) = (0.0, 0, 0);
        loop {
            self.meter.check()?;
            let length = self.scout.length;
            if length > terms.order() || failures > MOST_FAILURES {
                return Err(Error::internal("the terms do not fit the number of live states"));
            }
            let needed = terms.order() + length;
            let is_confirmed = self.seen >= 2 * length + CONFIRMATIONS * self.support.period();
            let is_due = self.seen >= needed || (is_confirmed && self.found.is_none());
            if is_due && self.seen >= retry_at {
                self.check_exactly(&terms.known()[..self.seen])?;
                match &mut self.found {
                    Some(found) if self.seen >= needed => {
                        found.is_proved = true;
                        self.meter.note(|| message!(recurrence_proved, order = found.order(), needed));
                        return Ok(());
                    }
                    Some(found) => self.meter.note(|| {
                        message!(recurrence_suggested, terms = self.seen, order = found.order(), needed)
                    }),
                    None => {
                        failures += usize::from(self.seen == terms.enough());
                        retry_at = terms.enough().min(self.seen + CONFIRMATIONS);
                        self.change_scout(&terms.known()[..self.seen])?;
                        continue;
                    }
                }
            }
            match terms.work_for(self.seen).map(|next| work + next + length as f64) {
                Some(total) if total <= allowance => work = total,
                _ => {
                    self.meter.note(|| message!(recurrence_given_up, terms = self.seen, needed));
                    return Ok(());
                }
            }
            self.see(terms.get(self.seen)?);
            self.meter.progress((self.seen as f64 / needed as f64).powi(2).max(work / allowance));
        }
    }

    fn see(&mut self, term: &IBig) {
        self.support.add(self.seen, term);
        if !self.scout.push(self.seen, term) {
            self.found = None;
        }
        self.seen += 1;
    }

    /// Leaves in `found` a recurrence that all of `terms` obey over the integers, or nothing.
    fn check_exactly(&mut self, terms: &[IBig]) -> Result<()> {
        if let Some(found) = &self.found {
            let unchecked = &terms[self.checked - found.order()..];
            let errors = product(&found.denominator, unchecked, unchecked.len(), self.meter)?;
            if !errors[found.order()..].iter().all(IBig::is_zero) {
                self.found = None;
            }
        } else {
            self.found = lift(terms, self.scout.length, &mut self.primes, self.meter)?;
        }
        self.checked = terms.len();
        Ok(())
    }

    fn change_scout(&mut self, terms: &[IBig]) -> Result<()> {
        self.scout = new_scout(&mut self.primes);
        for (index, term) in terms.iter().enumerate() {
            self.meter.check()?;
            self.scout.push(index, term);
        }
        Ok(())
    }
}

fn new_scout(primes: &mut impl Iterator<Item = u64>) -> Massey {
    Massey::new(primes.next().expect("the primes outlast any run"))
}
