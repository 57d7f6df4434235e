//! The counts of ever longer strips: their terms, their recurrence, and terms far beyond any sweep.

mod far;
mod lift;
mod massey;
mod polynomial;
mod proof;
mod recurrence;
mod terms;
#[cfg(test)]
mod tests;

use std::time::Duration;

use dashu_int::UBig;

pub use recurrence::Recurrence;
use terms::{Stepped, Terms};

use crate::budget::{Budget, Meter};
use crate::engines::Problem;
use crate::error::{Error, Result};
use crate::limits;
use crate::model::Puzzle;
use crate::number::Number;
use crate::plan::Planner;
use crate::words::{Message, message};

/// The work, in units of 2 ns, that may go into further terms for the sake of a recurrence.
const ALLOWANCE: f64 = 1e10;
/// The time for carrying a recurrence over to every Kth term, once the time limit has come.
const GRACE: Duration = Duration::from_millis(250);

/// A question about the tilings of strips with one section and every length.
///
/// ```
/// use tilewright::{Budget, Series};
///
/// let answer = Series::parse("2", "dominoes")?.with_terms(6).with_recurrence().answer(&Budget::default())?;
/// assert_eq!(answer.terms(), [1, 1, 2, 3, 5, 8]);
/// assert_eq!(answer.recurrence().unwrap().coefficients(), [1, 1]);
/// # Ok::<(), tilewright::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Series {
    /// Its board is the strip of length 1.
    pub(crate) section: Puzzle,
    /// The coordinate along which the strip grows.
    pub(crate) axis: usize,
    pub(crate) step: usize,
    terms: usize,
    /// Set if the recurrence is asked for.
    allowance: Option<f64>,
    /// An index, and perhaps a modulus.
    value_at: Option<(Number, Option<Number>)>,
}

/// What a [`Series`] asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeriesAnswer {
    terms: Vec<Number>,
    recurrence: Option<Recurrence>,
    value: Option<Number>,
}

impl SeriesAnswer {
    /// The first terms, all exact.
    pub fn terms(&self) -> &[Number] {
        &self.terms
    }

    /// The shortest recurrence, if it was asked for and found. Every series has one.
    pub fn recurrence(&self) -> Option<&Recurrence> {
        self.recurrence.as_ref()
    }

    /// The term that [`Series::with_value_at`] asked for. It never rests on a conjecture.
    pub fn value(&self) -> Option<&Number> {
        self.value.as_ref()
    }
}

impl Series {
    /// The columns of a cylinder join, so there the section is a row, and the strip grows downwards.
    pub(crate) fn new(mut section: Puzzle, mut axis: usize) -> Result<Self> {
        if section.wrap.is_some() && axis == 1 {
            let row = section.cells().iter().map(|&[row, column, layer]| [column, row, layer]);
            (section, axis) = (section.on_board(row.collect())?, 0);
        }
        match section.rule_against_strips(axis) {
            None => Ok(Self { section, axis, step: 1, terms: 0, allowance: None, value_at: None }),
            Some(refusal) => Err(Error::input(refusal)),
        }
    }

    /// Makes term n the count for length `step` × n, in all that is asked for.
    pub fn with_step(mut self, step: usize) -> Self {
        self.step = step;
        self
    }

    /// Asks for this many terms, from term 0 on.
    pub fn with_terms(mut self, count: usize) -> Self {
        self.terms = count;
        self
    }

    /// Asks for the shortest recurrence. If a fixed amount of work or the time limit comes first,
    /// the answer has a conjectured one, or none.
    pub fn with_recurrence(mut self) -> Self {
        self.allowance = Some(ALLOWANCE);
        self
    }

    /// As [`with_recurrence`](Self::with_recurrence), but only the budget limits the work.
    pub fn with_recurrence_at_any_cost(mut self) -> Self {
        self.allowance = Some(f64::INFINITY);
        self
    }

    /// Asks for one term, or for its remainder after division by `modulus`.
    pub fn with_value_at(mut self, index: Number, modulus: Option<Number>) -> Self {
        self.value_at = Some((index, modulus));
        self
    }

    /// Works out what was asked for.
    ///
    /// # Errors
    ///
    /// If a number is past its limit, or the budget ends before the terms and the value are known.
    pub fn answer(&self, budget: &Budget) -> Result<SeriesAnswer> {
        self.check_limits()?;
        let wanted = self.wanted_length()?;
        let meter = Meter::start(budget);
        let problem = Problem::of_puzzle(&self.section, &meter);
        let strip = Planner::new(&problem).strip(self.axis)?;
        let mut by_length =
            Terms::new((strip.ok_or_else(|| Error::input(message!(strip_too_large)))?, 0), &meter);
        meter.note(|| message!(series_live_states, states = by_length.order()));
        let (terms, _memory) = by_length.every(self.step, self.terms)?;

        let mut found = None;
        let mut value = None;
        if let Some((length, modulus)) = wanted {
            value = Some(match usize::try_from(&length) {
                Ok(near) if near < by_length.enough() => {
                    far::reduced(by_length.get(near)?.clone(), modulus.as_ref())
                }
                _ => {
                    meter.note(|| message!(series_needs_proof));
                    let proved = proof::prove(&mut by_length, &meter)?;
                    far::term(found.insert(proved), by_length.known(), &length, modulus.as_ref(), &meter)?
                }
            });
        }

        let mut recurrence = None;
        if let Some(allowance) = self.allowance {
            recurrence = match found {
                None => proof::search(&mut by_length, allowance, &meter)?,
                proved => proved,
            };
            if self.step > 1 {
                let grace =
                    meter.check().is_err().then(|| Meter::start(&budget.clone().with_time_limit(GRACE)));
                let meter = grace.as_ref().unwrap_or(&meter);
                let stepped =
                    Stepped::new(&by_length, recurrence.filter(Recurrence::is_proved), self.step, meter);
                recurrence = proof::search(&mut Terms::new(stepped, meter), allowance, meter)?;
            }
        }
        Ok(SeriesAnswer { terms, recurrence, value: value.map(Number) })
    }

    fn check_limits(&self) -> Result<()> {
        let flaw = if !(1..=limits::SERIES_STEP).contains(&self.step) {
            message!(series_step, limit = limits::SERIES_STEP)
        } else if self.terms > limits::SERIES_TERMS {
            message!(series_terms, terms = self.terms, limit = limits::SERIES_TERMS)
        } else {
            return Ok(());
        };
        Err(Error::input(flaw))
    }

    /// The length of the strip whose count is the value, and the modulus.
    fn wanted_length(&self) -> Result<Option<(UBig, Option<UBig>)>> {
        let Some((index, modulus)) = &self.value_at else { return Ok(None) };
        let exponent = limits::SERIES_EXPONENT;
        let checked = |number: &Number, least: u8, refusal: Message| {
            let range = UBig::from(least)..=UBig::from(10u8).pow(exponent);
            UBig::try_from(number.0.clone())
                .ok()
                .filter(|number| range.contains(number))
                .ok_or(Error::input(refusal))
        };
        let modulus = modulus
            .as_ref()
            .map(|modulus| checked(modulus, 1, message!(series_modulus, exponent)))
            .transpose()?;
        Ok(Some((checked(index, 0, message!(series_index, exponent))? * self.step, modulus)))
    }
}
