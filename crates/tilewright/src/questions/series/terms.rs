//! Where terms come from, and those known so far.

use std::collections::VecDeque;

use dashu_int::IBig;

use super::Recurrence;
use super::polynomial::words;
use crate::budget::{Meter, Reservation};
use crate::error::{Error, Result};
use crate::number::Number;
use crate::plan::Strip;
use crate::words::message;

/// A sequence u·Aⁿ·v, where the matrix A and the vectors u and v hold whole numbers.
pub(super) trait Source {
    /// The order of A.
    fn order(&self) -> usize;
    /// The work that the next term will take, in units of 2 ns, or `None` if it is out of reach.
    fn work_per_term(&self) -> Option<f64>;
    fn next_term(&mut self) -> Result<IBig>;
}

/// A strip, and the length whose count comes next.
impl Source for (Strip<'_>, usize) {
    fn order(&self) -> usize {
        // Twice the order must not overflow; no strip gets anywhere near that many terms.
        self.0.live_states().min(usize::MAX / 4)
    }

    fn work_per_term(&self) -> Option<f64> {
        Some(self.0.work_per_term())
    }

    fn next_term(&mut self) -> Result<IBig> {
        self.1 += 1;
        self.0.term(self.1 - 1).map(IBig::from)
    }
}

/// Keeps as many terms of a source as a proof can need.
pub(super) struct Terms<'a, S> {
    source: S,
    known: Vec<IBig>,
    memory: Vec<Reservation<'a>>,
    meter: &'a Meter,
}

impl<'a, S: Source> Terms<'a, S> {
    pub(super) fn new(source: S, meter: &'a Meter) -> Self {
        Self { source, known: Vec::new(), memory: Vec::new(), meter }
    }

    pub(super) fn order(&self) -> usize {
        self.source.order()
    }

    /// So many terms settle the recurrence, however long it is.
    pub(super) fn enough(&self) -> usize {
        2 * self.order()
    }

    pub(super) fn known(&self) -> &[IBig] {
        &self.known
    }

    /// The work for a term that is at most one past the known ones.
    pub(super) fn work_for(&self, index: usize) -> Option<f64> {
        if index < self.known.len() { Some(0.0) } else { self.source.work_per_term() }
    }

    /// The index must be less than [`Self::enough`].
    pub(super) fn get(&mut self, index: usize) -> Result<&IBig> {
        while self.known.len() <= index {
            self.meter.check()?;
            let term = self.source.next_term()?;
            self.memory.push(self.reserve(&term)?);
            self.known.push(term);
        }
        Ok(&self.known[index])
    }

    /// Terms 0, `step`, 2·`step` …, and the claim on their memory. Call it first, and only once.
    pub(super) fn every(&mut self, step: usize, count: usize) -> Result<(Vec<Number>, Vec<Reservation<'a>>)> {
        let (mut chosen, mut memory) = (Vec::new(), Vec::new());
        let end = count.checked_sub(1).map_or(0, |last| last * step + 1);
        for index in 0..end {
            self.meter.check()?;
            self.meter.progress((index as f64 / end as f64).powi(2));
            let term =
                if index < self.enough() { self.get(index)?.clone() } else { self.source.next_term()? };
            if index % step == 0 {
                memory.push(self.reserve(&term)?);
                chosen.push(Number(term));
            }
        }
        Ok((chosen, memory))
    }

    fn reserve(&self, term: &IBig) -> Result<Reservation<'a>> {
        self.meter.reserve(8 * words(term) + 64, || message!(memory_terms_of_the_series))
    }
}

/// Every Kth term of another sequence, without more work from that one's source.
///
/// These are u·(Aᴷ)ⁿ·v, so the order stays. A proved recurrence both gives all further terms and
/// lowers the order: its companion matrix will do for A.
pub(super) struct Stepped<'a> {
    known: &'a [IBig],
    proved: Option<Recurrence>,
    order: usize,
    step: usize,
    /// How many terms of the other sequence have gone by, and the last of them, newest first.
    passed: usize,
    recent: VecDeque<IBig>,
    meter: &'a Meter,
}

impl<'a> Stepped<'a> {
    pub(super) fn new(
        terms: &'a Terms<impl Source>,
        proved: Option<Recurrence>,
        step: usize,
        meter: &'a Meter,
    ) -> Self {
        let order = proved.as_ref().map_or(terms.order(), Recurrence::holds_from);
        Self { known: terms.known(), proved, order, step, passed: 0, recent: VecDeque::new(), meter }
    }

    fn next_index(&self) -> usize {
        self.passed.next_multiple_of(self.step)
    }
}

impl Source for Stepped<'_> {
    fn order(&self) -> usize {
        self.order
    }

    fn work_per_term(&self) -> Option<f64> {
        if self.next_index() < self.known.len() {
            return Some(0.0);
        }
        let factors = self.proved.as_ref()?.denominator[1..].iter().zip(&self.recent);
        let work: usize = factors.map(|(coefficient, term)| 20 + words(coefficient) * words(term)).sum();
        Some(work as f64 * self.step as f64)
    }

    fn next_term(&mut self) -> Result<IBig> {
        for index in self.passed..=self.next_index() {
            self.meter.check()?;
            let term = match (self.known.get(index), &self.proved) {
                (Some(term), _) => term.clone(),
                (None, Some(rule)) => {
                    -rule.denominator[1..].iter().zip(&self.recent).map(|(c, a)| c * a).sum::<IBig>()
                }
                (None, None) => return Err(Error::internal("a term of the series is out of reach")),
            };
            self.recent.truncate(self.proved.as_ref().map_or(0, Recurrence::order));
            self.recent.push_front(term);
            self.passed += 1;
        }
        Ok(self.recent[0].clone())
    }
}
