//! The text of a file, and places in it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::encoding::Encoding;
use super::place::Place;
use super::words::printable;
use crate::error::{Error, Result};
use crate::limits;
use crate::words::Message;

pub(super) type Opener = fn(&Path) -> std::io::Result<File>;

#[derive(Clone, Debug)]
pub(super) struct Source {
    pub(super) name: String,
    pub(super) text: String,
    /// The encoding that some of its bytes are not in. Each of those is U+FFFD in the text.
    unfit: Option<&'static str>,
}

impl Source {
    pub(super) fn read(name: &str, reader: impl Read, encoding: Encoding) -> Result<Self> {
        let mut bytes = Vec::new();
        reader
            .take(limits::FILE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|cause| unreadable(name, cause))?;
        if bytes.len() > limits::FILE_BYTES {
            return Err(unreadable(name, format!("it is past the limit of {} MB", limits::FILE_BYTES >> 20)));
        }
        let bytes = super::foreign::unpacked(bytes).map_err(|cause| unreadable(name, cause))?;
        let (text, unfit) = encoding.decode_all(&bytes).map_err(|cause| unreadable(name, cause))?;
        let source = Self { name: name.to_owned(), text, unfit };
        if let Some(offset) = unfit.and_then(|_| super::undecoded::first(&source)) {
            source.at(offset).check_decoded(&source.text[offset..])?;
        }
        Ok(source)
    }

    pub(super) fn new(name: &str, text: String) -> Self {
        Self { name: name.to_owned(), text, unfit: None }
    }

    pub(super) fn open(path: &str, opener: Opener, encoding: Encoding) -> Result<Self> {
        Self::read(path, opener(path.as_ref()).map_err(|cause| unreadable(path, cause))?, encoding)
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

fn unreadable(name: &str, cause: impl std::fmt::Display) -> Error {
    Error::input(format!("cannot read {}: {cause}", printable(name))).in_file(name)
}

/// Where something was written: a byte of a file, or by default an argument.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Origin<'a>(Option<(&'a Source, usize)>);

impl Origin<'_> {
    /// Puts the file, line and column in front of an error, and that line after it.
    pub(super) fn blame(self, error: Error) -> Error {
        let Some((source, offset)) = self.0 else { return error };
        let place = Place::at(&source.text, offset);
        place.show(error.within(format!("{}, {place}", printable(&source.name)))).in_file(&source.name)
    }

    /// Refuses text from here that holds bytes which were not in the file's encoding.
    pub(super) fn check_decoded(self, text: &str) -> Result<()> {
        match self.0.and_then(|(source, _)| source.unfit) {
            Some(encoding) if text.contains(char::REPLACEMENT_CHARACTER) => Err(self.error(format!(
                "this is not {encoding}; save it as UTF-8, or name its encoding, as in \
                 --encoding gbk, --encoding big5 or --encoding windows-1252"
            ))),
            _ => Ok(()),
        }
    }

    pub(super) fn error(self, message: impl Into<Message>) -> Error {
        self.blame(Error::input(message))
    }
}
