//! All that a problem's file needs: the trait that it implements, and the tools for doing so.

mod canvas;
mod classic;
mod decode;
mod limit;
mod mistake;
mod printer;
mod scanner;
mod verdict;
mod witness;

pub(crate) use canvas::{Canvas, MOST_DRAWN, Part, Tone};
#[cfg(test)]
pub(crate) use classic::solved;
pub(crate) use classic::{About, Checker, Classic, Example, Generator, Judged, Text};
pub(crate) use decode::{decode_input, decode_output};
pub(crate) use limit::{Limit, Rules, ensure};
pub(crate) use mistake::{Mistake, diagnose, overflow};
pub(crate) use printer::Printer;
pub(crate) use scanner::{Scanner, Wanted};
pub use verdict::Verdict;
pub(crate) use verdict::{Checked, insist, near};
pub(crate) use witness::{Witness, row};

pub(crate) use crate::cases::Dice;
pub(crate) use crate::error::{Error, Result};
pub(crate) use crate::natural::Natural;
