//! Writes puzzles as files, ours and other programs'.

mod burrtools;
mod dlx;
mod layout;
mod puzzle_file;

use std::fmt;
use std::io::{self, Write};

use super::encoding::is_no_character;
use crate::budget::{Budget, Meter};
use crate::cover::{BoardCover, ExactCover, OptionCover};
use crate::engines::sat::{Cnf, Watched, write_formula};
use crate::error::{Error, Result};
use crate::model::Puzzle;
use crate::spec::PuzzleSpec;
use crate::symmetry::Symmetries;
use crate::words::message;

/// The kinds of file that a puzzle can be written as. All are text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileFormat {
    /// A puzzle file in TOML.
    Toml,
    /// A puzzle file in JSON.
    Json,
    /// A BurrTools `.xmpuzzle`, not gzipped.
    BurrTools,
    /// The input of Knuth's DLX programs, with one solution for each tiling.
    Dlx,
    /// A DIMACS formula, with one model for each tiling.
    Cnf,
}

impl fmt::Display for FileFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Toml => "TOML",
            Self::Json => "JSON",
            Self::BurrTools => "BurrTools",
            Self::Dlx => "DLX",
            Self::Cnf => "DIMACS CNF",
        })
    }
}

impl PuzzleSpec {
    /// The text of a puzzle file in TOML, or else in JSON. It is not checked, so it may lack its pieces.
    ///
    /// # Errors
    ///
    /// If it is past the limit of the format.
    pub fn to_file(&self, is_toml: bool, budget: &Budget) -> Result<String> {
        let format = if is_toml { FileFormat::Toml } else { FileFormat::Json };
        puzzle_file::write(self.clone(), format, &Meter::start(budget))
    }
}

impl Puzzle {
    /// As [`to_spec`](Self::to_spec), but it says that it came from BurrTools only where that changes a count.
    #[doc(hidden)]
    pub fn to_plain_spec(&self) -> PuzzleSpec {
        let spec = self.to_spec();
        let imported = spec.imported.filter(|imported| {
            !imported.filled.is_empty() || self.check_import(Some(Symmetries::All)).is_err()
        });
        PuzzleSpec { imported, ..spec }
    }

    /// The text of a file for a puzzle with as many tilings.
    ///
    /// ```
    /// use tilewright::{FileFormat, Puzzle, PuzzleBuilder};
    /// let text = Puzzle::parse("6x10", "pentominoes")?.export(FileFormat::Toml, &Default::default())?;
    /// assert_eq!(PuzzleBuilder::new().read("p.toml", text.as_bytes())?.build()?.pieces().len(), 12);
    /// # Ok::<(), tilewright::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the format cannot hold some rule of the puzzle, which the error names, or the budget runs out.
    pub fn export(&self, format: FileFormat, budget: &Budget) -> Result<String> {
        let meter = Meter::start(budget);
        match format {
            FileFormat::Toml | FileFormat::Json => puzzle_file::write(self.to_plain_spec(), format, &meter),
            FileFormat::BurrTools => burrtools::write(self, &meter),
            FileFormat::Dlx => dlx::of_board(&BoardCover::new(self, &meter)?, &meter),
            FileFormat::Cnf => {
                let board = BoardCover::new(self, &meter)?;
                let cnf = Cnf::new(&board.cover, &meter)?;
                text(&meter, |out| write_formula(&board, &cnf, out))
            }
        }
    }
}

impl ExactCover {
    /// The text of a file for a problem with as many solutions.
    ///
    /// # Errors
    ///
    /// If the format is neither DLX nor CNF, since the others need a board, or the budget runs out.
    pub fn export(&self, format: FileFormat, budget: &Budget) -> Result<String> {
        let meter = Meter::start(budget);
        match format {
            FileFormat::Dlx => text(&meter, |out| dlx::write(self, out)),
            FileFormat::Cnf => {
                let built = OptionCover::new(self, &meter)?;
                let cnf = Cnf::new(&built.cover, &meter)?;
                text(&meter, |mut out| {
                    writeln!(out, "c Each variable below chooses an option. The others follow from them.")?;
                    for (variable, &option) in (1..).zip(&built.options) {
                        writeln!(out, "c {variable}: {}", Vec::from_iter(self.names(option)).join(" "))?;
                    }
                    cnf.write_dimacs(&mut out)
                })
            }
            _ => Err(Error::input(message!(cover_not_written, format = format.to_string()))),
        }
    }
}

/// Collects what `write` writes, within the budget.
fn text(meter: &Meter, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<String> {
    let mut held = Held { bytes: Vec::new(), meter };
    let mut out = io::BufWriter::with_capacity(1 << 16, Watched(&mut held, meter));
    let written = write(&mut out).and_then(|()| out.flush());
    drop(out);
    written.map_err(|cause| cause.downcast().unwrap_or_else(Error::internal))?;
    String::from_utf8(held.bytes).map_err(Error::internal)
}

/// A buffer that keeps to the memory limit.
struct Held<'a> {
    bytes: Vec<u8>,
    meter: &'a Meter,
}

impl Write for Held<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let room = 2 * (self.bytes.len() + bytes.len());
        let _memory = self.meter.reserve(room, || message!(memory_file)).map_err(io::Error::other)?;
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A user's text on one line. What XML cannot hold or a terminal would obey is spelt out.
fn on_one_line(text: &str) -> String {
    let spelt = |letter: char| match letter.is_control()
        || is_no_character(letter)
        || matches!(letter, '\u{fffe}' | '\u{ffff}')
    {
        true => letter.escape_default().to_string(),
        false => letter.to_string(),
    };
    text.chars().map(spelt).collect()
}
