//! The text of a file, and places in it.

use std::path::Path;

use super::place::Place;
use crate::error::{Error, Result};
use crate::words::{Message, message, printable};

#[derive(Clone, Debug)]
pub(super) struct Source {
    pub(super) name: String,
    pub(super) text: String,
    /// The encoding that some of its bytes are not in. Each of those is U+FFFD in the text.
    pub(super) unfit: Option<&'static str>,
}

impl Source {
    pub(super) fn new(name: &str, text: String) -> Self {
        Self { name: name.to_owned(), text, unfit: None }
    }

    /// Pipes and devices count as files. Folders do not, since `.` and `x/x` may be drawings.
    pub(super) fn exists(path: &str) -> bool {
        Path::new(path).metadata().is_ok_and(|file| !file.is_dir())
    }

    pub(super) fn has_ending(&self, ending: &str) -> bool {
        Path::new(&self.name).extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
    }

    pub(super) fn blame(&self, error: Error) -> Error {
        error.within(printable(&self.name)).in_file(&self.name)
    }

    pub(super) fn at(&self, offset: usize) -> Origin<'_> {
        Origin(Some((self, offset)))
    }
}

/// Where something was written: a byte of a file, or by default an argument.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Origin<'a>(Option<(&'a Source, usize)>);

impl Origin<'_> {
    /// Puts the file, line and column in front of an error, and that line after it.
    pub(super) fn blame(self, error: Error) -> Error {
        let Some((source, offset)) = self.0 else { return error };
        let place = Place::at(&source.text, offset);
        place
            .show(error.within(message!(
                place_in_file,
                name = printable(&source.name),
                place = place.message()
            )))
            .in_file(&source.name)
    }

    /// Refuses text from here that holds bytes which were not in the file's encoding.
    pub(super) fn check_decoded(self, text: &str) -> Result<()> {
        match self.0.and_then(|(source, _)| source.unfit) {
            Some(encoding) if text.contains(char::REPLACEMENT_CHARACTER) => {
                Err(self.error(message!(other_encoding, encoding)))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn error(self, message: Message) -> Error {
        self.blame(Error::input(message))
    }
}
