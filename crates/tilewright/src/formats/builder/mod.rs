//! Collects the words, files and options that describe a puzzle.

mod build;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde_json::Value;

use super::encoding::Encoding;
use super::load;
use super::reader::Reader;
use super::source::Source;
use crate::error::Result;
use crate::lattice::{Grid, Moves};
use crate::model::fault_free;
use crate::spec::{PuzzleSpec, ShapeSpec, family};

/// Describes a puzzle in the words of the command line. Options apply on top of a puzzle file.
///
/// It opens no file unless [`allow_files`](Self::allow_files) is called, so the text may come from strangers.
///
/// ```
/// let builder = tilewright::PuzzleBuilder::new().board("8x8").pieces("dominoes");
/// let puzzle = builder.remove("0,0").remove("7,7").build()?;
/// assert_eq!(puzzle.cells().len(), 62);
/// # Ok::<(), tilewright::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct PuzzleBuilder {
    reader: Reader,
    base: Option<PuzzleSpec>,
    board: Option<BoardInput>,
    pieces: Vec<String>,
    removed: Vec<String>,
    date: Option<String>,
    grid: Option<Grid>,
    moves: Option<Moves>,
    gaps: Option<String>,
    rules: BTreeMap<String, Value>,
    is_packing: bool,
    is_matrix: bool,
    problem: Option<usize>,
    given: Vec<Source>,
}

#[derive(Clone, Debug)]
enum BoardInput {
    Word(String),
    File(Source),
}

impl PuzzleBuilder {
    /// No board and no pieces yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts from a spec. Options apply on top of it, as on a puzzle file. If a [`board`](Self::board) or a file
    /// is named too, that has the board, and the rest of the spec comes on top of it.
    pub fn from_spec(spec: PuzzleSpec) -> Self {
        let implied = spec.pieces.iter().find_map(|piece| match &piece.shape {
            ShapeSpec::BuiltIn(word) => family::implied_grid(word),
            ShapeSpec::Cells(_) => None,
        });
        let reader = Reader { grid: spec.grid.or(implied), ..Reader::default() };
        Self { reader, base: Some(spec), ..Self::default() }
    }

    /// Lets [`board`](Self::board) and [`pieces`](Self::pieces) name files, which are then opened.
    pub fn allow_files(self) -> Self {
        self.open_files_with(|path| File::open(path))
    }

    /// As [`allow_files`](Self::allow_files), through a function that may refuse some files.
    pub fn open_files_with(mut self, opener: fn(&Path) -> io::Result<File>) -> Self {
        self.reader.opener = Some(opener);
        self
    }

    /// Whether a drawing in a file of pieces is one piece even if it falls into several parts. By default it is refused.
    pub fn one_piece(mut self, is_one: bool) -> Self {
        self.reader.keeps_parts = is_one;
        self
    }

    /// A size, a named board, a drawing or the name of a [`CatalogEntry`](crate::CatalogEntry); if files are allowed,
    /// also the path of a drawing or of a puzzle file.
    pub fn board(mut self, board: &str) -> Self {
        self.board = Some(BoardInput::Word(board.to_owned()));
        self
    }

    /// Reads a drawing of the board, or a whole puzzle file. Errors call it `name`.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is not text or is too long.
    pub fn read(mut self, name: &str, content: impl Read) -> Result<Self> {
        self.board = Some(BoardInput::File(load::read(name, Ok(content), self.reader.encoding)?));
        Ok(self)
    }

    /// Picks among the problems of a BurrTools or Polycube file, counting from 1. The default is the first.
    pub fn problem(mut self, number: usize) -> Self {
        self.problem = Some(number);
        self
    }

    /// Adds pieces, with blanks or commas between them: `tetrominoes:1+ T4:4`.
    pub fn pieces(mut self, pieces: &str) -> Self {
        self.pieces.push(pieces.to_owned());
        self.reader.grid = self.reader.grid.or_else(|| family::implied_grid(pieces));
        self
    }

    /// Takes cells off the board: `3,4`, `0,0 7,7`, the block `3..4,3..4`, or on a labelled board labels.
    pub fn remove(mut self, cells: &str) -> Self {
        self.removed.push(cells.to_owned());
        self
    }

    /// Takes the month and the day off a calendar, and the weekday if it has one: `12-25` or `2026-12-25`.
    pub fn date(mut self, date: &str) -> Self {
        self.date = Some(date.to_owned());
        self
    }

    /// Whether the file is an exact-cover matrix, as for [`ExactCover::parse_matrix`](crate::ExactCover::parse_matrix).
    /// [`build_any`](Self::build_any) then reads it.
    pub fn matrix(mut self, is_matrix: bool) -> Self {
        self.is_matrix = is_matrix;
        self
    }

    /// Sets the grid, which otherwise follows from the board and the pieces.
    pub fn grid(mut self, grid: Grid) -> Self {
        (self.grid, self.reader.grid) = (Some(grid), Some(grid));
        self
    }

    /// Sets the moves, which are otherwise `Free` on flat grids and `Rotate` on the cube grid.
    pub fn moves(mut self, moves: Moves) -> Self {
        self.moves = Some(moves);
        self
    }

    /// How many cells stay empty besides optional ones: `2`, `0..2`, `1+` or `any`.
    pub fn gaps(mut self, supply: &str) -> Self {
        self.gaps = Some(supply.to_owned());
        self
    }

    /// Sets a rule as a puzzle file does. [`RuleKind::all`](crate::RuleKind::all) lists the keys.
    pub fn rule(mut self, key: &str, value: Value) -> Self {
        self.rules.insert(key.to_owned(), value);
        self
    }

    /// Whether some piece must cross every grid line. Short for the [`rule`](Self::rule) `fault_free`.
    pub fn fault_free(self, fault_free: bool) -> Self {
        self.rule(fault_free::KEY, fault_free.into())
    }

    /// Reads the puzzle as [`Puzzle::pack`](crate::Puzzle::pack) does: supplies are only upper limits, so they need not
    /// match the area, and any cell may stay empty.
    pub fn for_packing(mut self) -> Self {
        self.is_packing = true;
        self
    }

    /// The mark that is a cell in drawings. Every other mark but `?` is then a gap.
    pub fn cell_mark(mut self, mark: char) -> Self {
        self.reader.cell_mark = Some(mark);
        self
    }

    /// The encoding of the files that are read from here on, unless they have a byte order mark.
    pub fn encoding(mut self, encoding: Encoding) -> Self {
        self.reader.encoding = encoding;
        self
    }

    /// Reads pieces that are already in place, as a lettered picture or a JSON tiling. Errors call it `name`.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is not text or is too long.
    pub fn read_given(mut self, name: &str, content: impl Read) -> Result<Self> {
        self.given.push(load::read(name, Ok(content), self.reader.encoding)?);
        Ok(self)
    }
}
