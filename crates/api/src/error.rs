//! Why a question got no answer.

use tilewright::{ErrorKind, Wording};

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why a question got no answer.
#[derive(Debug)]
pub enum Error {
    /// The library gave up, or refused the input.
    Library(tilewright::Error),
    /// The request cannot be served as it stands.
    Request(String),
    /// The library gave a sort of answer that is newer than this crate.
    UnknownAnswer,
}

impl Error {
    /// The sort of error.
    pub fn kind(&self) -> ErrorKind {
        match self {
            Self::Library(error) => error.kind(),
            Self::Request(_) => ErrorKind::Input,
            Self::UnknownAnswer => ErrorKind::Internal,
        }
    }

    /// The cause, in the terms of a front end.
    pub fn say(&self, wording: &Wording) -> String {
        match self {
            Self::Library(error) => wording.say(error.message()),
            Self::Request(cause) => cause.clone(),
            Self::UnknownAnswer => "internal error, please report it: an unknown sort of answer".into(),
        }
    }
}

impl From<tilewright::Error> for Error {
    fn from(error: tilewright::Error) -> Self {
        Self::Library(error)
    }
}

pub(crate) fn refuse<T>(cause: impl Into<String>) -> Result<T> {
    Err(Error::Request(cause.into()))
}
