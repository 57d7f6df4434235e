//! Text and other programs' files, to and from a [`PuzzleSpec`](crate::PuzzleSpec). The model checks what it says.

mod answer;
mod arguments;
mod array;
mod boards;
mod builder;
mod catalog;
mod date;
mod document;
mod drawing;
mod encoding;
mod export;
mod figure;
mod foreign;
mod given;
mod json;
mod load;
mod outlined;
mod paint;
mod place;
mod plan;
mod proof;
mod puzzle_file;
mod reader;
mod reading;
mod section;
mod shard;
mod source;
mod spots;
mod staggered;
mod summary;
#[cfg(test)]
mod tests;
mod voxels;
mod words;

pub use builder::PuzzleBuilder;
pub use catalog::CatalogEntry;
pub use encoding::Encoding;
pub use export::FileFormat;
pub use foreign::AnyPuzzle;

use crate::cover::ExactCover;
use crate::error::Error;
use crate::model::Puzzle;
use crate::questions::Series;
use crate::words::message;

impl Puzzle {
    /// Reads a board and its pieces as the command line takes them. It opens no file;
    /// [`PuzzleBuilder`] has that and every other option.
    ///
    /// ```
    /// let puzzle = tilewright::Puzzle::parse("6x6", "tetrominoes:1+ T4:4")?;
    /// assert_eq!((puzzle.cells().len(), puzzle.pieces().len()), (36, 5));
    /// # Ok::<(), tilewright::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is malformed, ambiguous or past a limit.
    pub fn parse(board: &str, pieces: &str) -> Result<Self, Error> {
        PuzzleBuilder::new().board(board).pieces(pieces).build()
    }
}

impl Series {
    /// Reads a section, such as `4` or `2x3`, and pieces. [`PuzzleBuilder::build_series`] has the options.
    ///
    /// # Errors
    ///
    /// If the text is malformed, ambiguous or past a limit.
    pub fn parse(section: &str, pieces: &str) -> Result<Self, Error> {
        PuzzleBuilder::new().board(section).pieces(pieces).build_series()
    }
}

impl ExactCover {
    /// Reads DLX text, with bounds on primary items but without colours.
    /// [`PuzzleBuilder::build_any`](crate::PuzzleBuilder::build_any) reads a file.
    ///
    /// # Errors
    ///
    /// If the text is malformed or past a limit.
    pub fn parse(text: &str) -> Result<Self, Error> {
        foreign::dlx::read(&load::text(message!(the_dlx_text), text)?)
    }

    /// Reads rows of 0 and 1, perhaps after a line with the number of columns. A solution is a set of rows
    /// with exactly one 1 in each column. The items are named by their columns, from `0`.
    ///
    /// ```
    /// let problem = tilewright::ExactCover::parse_matrix("1 1 0\n0 1 1\n0 0 1")?;
    /// assert_eq!(problem.solve(&Default::default())?, Some(vec![0, 2]));
    /// # Ok::<(), tilewright::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is malformed, ambiguous or past a limit.
    pub fn parse_matrix(text: &str) -> Result<Self, Error> {
        foreign::matrix::read(&load::text(message!(the_matrix), text)?)
    }
}
