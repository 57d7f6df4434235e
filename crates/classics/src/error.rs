//! Why there is no answer.

use std::fmt;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Input that is malformed or beyond a limit, or a search that outgrew its stated bound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    message: String,
    place: Option<(usize, usize)>,
    is_exhaustion: bool,
    is_undecodable: bool,
}

impl Error {
    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None, is_exhaustion: false, is_undecodable: false }
    }

    pub(crate) fn exhaustion(message: impl Into<String>) -> Self {
        Self { is_exhaustion: true, ..Self::input(message) }
    }

    pub(crate) fn undecodable(message: impl Into<String>) -> Self {
        Self { is_undecodable: true, ..Self::input(message) }
    }

    /// Points just past `before`, the text up to the fault, unless it points somewhere already.
    pub(crate) fn after(self, before: &str) -> Self {
        let line = before.rsplit('\n').next().unwrap_or_default();
        let place = (1 + before.matches('\n').count(), 1 + line.chars().count());
        Self { place: self.place.or(Some(place)), ..self }
    }

    /// The line and column in the text, both from 1.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.place
    }

    /// Whether the input was valid, and its answer is unknown because a search grew too large.
    pub fn is_exhaustion(&self) -> bool {
        self.is_exhaustion
    }

    /// Whether the bytes are not text in the encoding, so that [another](crate::Problem::with_encoding) may help.
    pub fn is_undecodable(&self) -> bool {
        self.is_undecodable
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(formatter, "line {line}, column {column}: ")?;
        }
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
