//! Whole numbers of any size.

use std::fmt;
use std::str::FromStr;

use dashu_int::IBig;

use crate::error::Error;
use crate::words::message;

/// An exact whole number of any size. It prints in decimal.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(pub(crate) IBig);

impl Number {
    pub(crate) fn new(value: impl Into<IBig>) -> Self {
        Self(value.into())
    }

    /// The value, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    /// The value in two's complement, with the low byte first.
    pub fn to_signed_bytes_le(&self) -> Vec<u8> {
        self.0.to_le_bytes().into()
    }

    /// The inverse of [`Self::to_signed_bytes_le`].
    pub fn from_signed_bytes_le(bytes: &[u8]) -> Self {
        Self(IBig::from_le_bytes(bytes))
    }
}

impl From<u64> for Number {
    fn from(value: u64) -> Self {
        Self::new(value)
    }
}

/// Reads decimal digits, and nothing else.
impl FromStr for Number {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let number = text.parse().ok().filter(|_| text.bytes().all(|byte| byte.is_ascii_digit()));
        number.map(Self).ok_or_else(|| Error::input(message!(not_a_whole_number)))
    }
}

impl PartialEq<u64> for Number {
    fn eq(&self, other: &u64) -> bool {
        self.to_u128() == Some(u128::from(*other))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
