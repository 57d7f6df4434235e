//! Values of flags that are typed with full-width digits and signs.

use std::ffi::OsString;

use clap::Parser;
use clap::error::{ContextKind, ContextValue};
use tilewright::plain_signs;

/// Makes a value plain only if it is refused as typed, so that names of files and the like stay as they are.
pub fn parse_plainly<T: Parser>(arguments: &[OsString]) -> Result<T, clap::Error> {
    T::try_parse_from(arguments).or_else(|error| {
        let Some(ContextValue::String(typed)) = error.get(ContextKind::InvalidValue) else {
            return Err(error);
        };
        let mut retries = (0..arguments.len()).filter_map(|at| {
            let flag = arguments[at].to_str()?.strip_suffix(typed.as_str())?;
            let mut retry = arguments.to_vec();
            retry[at] = format!("{flag}{}", plain_signs(typed)).into();
            Some(retry)
        });
        let is_as_before = |again: clap::Error| again.to_string() == error.to_string();
        match retries.find(|retry| !T::try_parse_from(retry).is_err_and(is_as_before)) {
            Some(retry) => parse_plainly(&retry),
            None => Err(error),
        }
    })
}
