//! Turns failures into the exceptions of `tilewright._errors`.

use std::fmt::Display;

use pyo3::prelude::*;
use tilewright::ErrorKind;

use crate::wording::KEYWORDS;

pub type Result<T> = std::result::Result<T, Failure>;

/// An exception that has yet to be made, so a thread without the GIL can hold it.
pub struct Failure {
    class: &'static str,
    message: String,
}

impl Failure {
    pub fn input(message: impl Display) -> Self {
        Self { class: "InputError", message: message.to_string() }
    }

    pub fn internal(what: &str) -> Self {
        Self { class: "InternalError", message: format!("internal error, please report it: {what}") }
    }
}

impl From<tilewright::Error> for Failure {
    fn from(error: tilewright::Error) -> Self {
        let class = match error.kind() {
            ErrorKind::Input => "InputError",
            ErrorKind::TimeLimit => "TimeLimitError",
            ErrorKind::MemoryLimit => "MemoryLimitError",
            ErrorKind::Internal => "InternalError",
            _ => "Error",
        };
        Self { class, message: KEYWORDS.say(error.message()) }
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        let made = Python::attach(|py| {
            let errors = py.import("tilewright._errors")?;
            let message = errors.call_method1("reworded", (failure.message,))?;
            errors.call_method1(failure.class, (message,)).map(Self::from_value)
        });
        made.unwrap_or_else(|error| error)
    }
}
