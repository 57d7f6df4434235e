//! A linear recurrence, and the generating function that says the same.

use dashu_int::IBig;

use super::polynomial::trimmed;
use crate::number::Number;

/// The shortest rule a(n) = c₁·a(n−1) + … + c_k·a(n−k) that the terms obey from some n on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recurrence {
    /// Neither polynomial ends in a zero.
    pub(super) numerator: Vec<IBig>,
    pub(super) denominator: Vec<IBig>,
    pub(super) is_proved: bool,
}

impl Recurrence {
    pub(super) fn conjecture(numerator: Vec<IBig>, denominator: Vec<IBig>) -> Self {
        Self { numerator: trimmed(numerator), denominator: trimmed(denominator), is_proved: false }
    }

    pub(super) fn order(&self) -> usize {
        self.denominator.len() - 1
    }

    /// c₁ to c_k, the last of which is not 0. There are none if the terms end in zeros for ever.
    pub fn coefficients(&self) -> Vec<Number> {
        self.denominator[1..].iter().map(|coefficient| Number(-coefficient)).collect()
    }

    /// The least n, no less than k, from which on the rule holds.
    pub fn holds_from(&self) -> usize {
        self.order().max(self.numerator.len())
    }

    /// Whether it holds for certain. If not, it is a conjecture that has foretold at least 20 terms.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }

    /// The numerator of the generating function in lowest terms, from the constant up.
    pub fn numerator(&self) -> Vec<Number> {
        if self.numerator.is_empty() {
            return vec![Number::default()];
        }
        self.numerator.iter().cloned().map(Number).collect()
    }

    /// The denominator of the generating function, from the constant up, which is 1.
    pub fn denominator(&self) -> Vec<Number> {
        self.denominator.iter().cloned().map(Number).collect()
    }
}
