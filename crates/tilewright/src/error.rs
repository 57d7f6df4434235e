//! The one error type of the library.

use std::fmt;

use crate::words::{Argument, Message, message};

/// Why a question was not answered. Its text names the cause and is fit to show to a user.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

/// Boxed, so that a result is small in the loops that pass one up at every step.
#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    message: Message,
    file: Option<String>,
    place: Option<(usize, usize)>,
    path: Option<SpecPath>,
}

/// A key of a puzzle file, and a position in its list if it has one.
pub(crate) type SpecPath = (&'static str, Option<usize>);

/// The sorts of [`Error`]. None of them says anything about whether a tiling exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is malformed, ambiguous or past a stated limit.
    Input,
    /// The budget's time ran out.
    TimeLimit,
    /// The budget's memory would not be enough.
    MemoryLimit,
    /// The budget was cancelled.
    Cancelled,
    /// An answer failed its own check and was withheld. This is a bug in Tilewright.
    Internal,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// The sort of error.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What it says, for a [`Wording`](crate::Wording) to put in the terms of a front end.
    pub fn message(&self) -> &Message {
        &self.0.message
    }

    /// The name of the file that is at fault, if one is.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The line and the column of the fault, both from 1, where they are known.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.0.place
    }

    /// The part of a [`PuzzleSpec`](crate::PuzzleSpec) that is at fault: its key, and its position from 0 if
    /// it is in a list. So `pieces[2]` is `("pieces", Some(2))`.
    pub fn path(&self) -> Option<(&'static str, Option<usize>)> {
        self.0.path
    }

    pub(crate) fn new(kind: ErrorKind, message: Message) -> Self {
        Self(Box::new(Details { kind, message, file: None, place: None, path: None }))
    }

    pub(crate) fn input(message: Message) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    /// `what` is for the maintainers, so it is not in the catalogue.
    pub(crate) fn internal(what: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Internal, message!(internal_error, what = what.to_string()))
    }

    pub(crate) fn in_file(mut self, name: &str) -> Self {
        self.0.file = Some(name.into());
        self
    }

    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        self.0.place = Some((line, column));
        self
    }

    pub(crate) fn in_spec(mut self, key: &'static str, position: impl Into<Option<usize>>) -> Self {
        self.0.path = Some((key, position.into()));
        self
    }

    /// Makes its message a part of another.
    pub(crate) fn reworded(mut self, reword: impl FnOnce(Message) -> Message) -> Self {
        self.0.message = reword(self.0.message);
        self
    }

    pub(crate) fn followed_by(self, then: impl Into<Argument>) -> Self {
        self.reworded(|first| message!(followed_by, first, then = then.into()))
    }

    /// Says where the error arose, such as in which file.
    pub(crate) fn within(self, place: impl Into<Argument>) -> Self {
        self.reworded(|cause| message!(within, place = place.into(), cause))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.message.fmt(f)
    }
}

impl std::error::Error for Error {}
