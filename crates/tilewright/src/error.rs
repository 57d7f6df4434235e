//! The one error type of the library.

/// Why a question was not answered. Its text names the cause and is fit to show to a user.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
    file: Option<Box<str>>,
    place: Option<(u32, u32)>,
}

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
        self.kind
    }

    /// The name of the file that is at fault, if one is.
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// The line and the column of the fault, both from 1, where they are known.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.place.map(|(line, column)| (line as usize, column as usize))
    }

    pub(crate) fn in_file(self, name: &str) -> Self {
        Self { file: Some(name.into()), ..self }
    }

    pub(crate) fn at(self, line: usize, column: usize) -> Self {
        Self { place: Some((line as u32, column as u32)), ..self }
    }

    pub(crate) fn followed_by(self, text: impl std::fmt::Display) -> Self {
        Self { message: format!("{}{text}", self.message), ..self }
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), file: None, place: None }
    }

    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    pub(crate) fn internal(what: impl std::fmt::Display) -> Self {
        Self::new(ErrorKind::Internal, format!("internal error, please report it: {what}"))
    }

    /// Says where the error arose, such as in which file.
    pub(crate) fn within(self, place: impl std::fmt::Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }
}
