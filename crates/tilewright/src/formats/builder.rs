//! Puts a puzzle together from words, files and options.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::arguments::Reader;
use super::date::Date;
use super::draft::Draft;
use super::encoding::Encoding;
use super::figure::{Role, Size};
use super::foreign::{self, AnyPuzzle, dlx, matrix};
use super::source::{Origin, Source};
use super::spots::Spot;
use super::staggered::Overlay;
use super::{catalog, family, given, puzzle_file, section, words};
use crate::cover::ExactCover;
use crate::error::{Error, Result};
use crate::lattice::{Grid, Moves};
use crate::model::{Piece, Puzzle};
use crate::questions::Series;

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
    board: Option<BoardInput>,
    pieces: Vec<String>,
    removed: Vec<String>,
    date: Option<String>,
    grid: Option<Grid>,
    moves: Option<Moves>,
    gaps: Option<String>,
    fault_free: Option<bool>,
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
        self.board = Some(BoardInput::File(Source::read(name, content, self.reader.encoding)?));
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

    /// Whether some piece must cross every grid line.
    pub fn fault_free(mut self, fault_free: bool) -> Self {
        self.fault_free = Some(fault_free);
        self
    }

    /// Reads the puzzle as [`Puzzle::pack`] does: supplies are only upper limits, so they need not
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
        self.given.push(Source::read(name, content, self.reader.encoding)?);
        Ok(self)
    }

    /// The puzzle.
    ///
    /// # Errors
    ///
    /// If some part is missing, malformed, ambiguous or past a limit.
    pub fn build(&self) -> Result<Puzzle> {
        self.puzzle_from(self.source()?.as_deref())
    }

    /// The puzzle, or the exact-cover problem if the file is DLX text or a [`matrix`](Self::matrix), which
    /// [`build`](Self::build) refuses.
    ///
    /// # Errors
    ///
    /// As for [`build`](Self::build); also if an exact-cover problem has pieces or options beside it.
    pub fn build_any(&self) -> Result<AnyPuzzle> {
        let source = self.source()?;
        let read = match source.as_deref() {
            Some(source) if self.is_exact_cover(source) => {
                self.exact_cover(source).map(AnyPuzzle::ExactCover)
            }
            source => self.puzzle_from(source).map(AnyPuzzle::Puzzle),
        };
        read.map_err(|error| match source {
            Some(source) if !self.is_matrix && self.pieces.is_empty() && matrix::is_likely(&source) => error
                .followed_by("\nnote: to read the rows of 0 and 1 as an exact-cover matrix, add --matrix"),
            _ => error,
        })
    }

    /// The text that holds the board. `None` if the word itself describes it.
    fn source(&self) -> Result<Option<Cow<'_, Source>>> {
        let word = match self.board.as_ref().ok_or_else(|| Error::input("there is no board"))? {
            BoardInput::File(source) => return Ok(Some(Cow::Borrowed(source))),
            BoardInput::Word(word) => word,
        };
        let is_file = self.reader.names_file(word);
        let source = match catalog::source(word).filter(|_| !self.is_matrix) {
            Some(built_in) if is_file && self.is_rival(word, &built_in) => {
                return Err(Error::input(format!(
                    "{} is both a built-in puzzle and a file; write ./{word} for the file, or rename the file",
                    words::quoted(word)
                )));
            }
            Some(built_in) => built_in,
            None if is_file => self.reader.open(word)?,
            None if self.is_matrix => {
                return Err(Error::input(format!(
                    "--matrix reads a file, and there is no file {}",
                    words::quoted(word)
                )));
            }
            None => return Ok(None),
        };
        Ok(Some(Cow::Owned(source)))
    }

    /// Whether a file holds some other board than the built-in puzzle of its name.
    fn is_rival(&self, path: &str, built_in: &Source) -> bool {
        let differs =
            |file: Source| file.text.trim() != built_in.text.trim() && self.draft_from(&file).is_ok();
        Path::new(path).is_file() && self.reader.open(path).is_ok_and(differs)
    }

    fn puzzle_from(&self, source: Option<&Source>) -> Result<Puzzle> {
        let mut draft = source.map_or_else(|| Ok(Draft::default()), |source| self.draft_from(source))?;
        if let (None, Some(BoardInput::Word(word))) = (source, &self.board) {
            foreign::refuse_problem(self.problem)?;
            draft.board = self.reader.board(word)?;
        }
        self.with_options(draft)?.finish()
    }

    fn exact_cover(&self, source: &Source) -> Result<ExactCover> {
        foreign::refuse_problem(self.problem)?;
        let options = [
            ("pieces", !self.pieces.is_empty()),
            ("--remove", !self.removed.is_empty()),
            ("--date", self.date.is_some()),
            ("--grid", self.grid.is_some()),
            ("--moves", self.moves.is_some()),
            ("--gaps", self.gaps.is_some()),
            ("--fault-free", self.fault_free == Some(true)),
            ("--given", !self.given.is_empty()),
            ("--cell", self.reader.cell_mark.is_some()),
            ("packing", self.is_packing),
        ];
        match options.into_iter().find(|&(_, is_set)| is_set) {
            Some((option, _)) => Err(dlx::has_no_board(source, option)),
            None if self.is_matrix => matrix::read(source),
            None => dlx::read(source),
        }
    }

    /// With pieces beside it, a file that might be DLX text or a drawing is meant as a drawing.
    fn is_exact_cover(&self, source: &Source) -> bool {
        self.is_matrix || dlx::is_one(source, self.pieces.is_empty())
    }

    /// The pieces alone, and the grid that they lie on. The board plays no part.
    ///
    /// # Errors
    ///
    /// If there are no pieces, or they are malformed, ambiguous or past a limit.
    pub fn build_pieces(&self) -> Result<(Grid, Vec<Piece>)> {
        let (grid, stock) = self.with_options(Draft::default())?.stock()?;
        Ok((grid, stock.pieces))
    }

    /// The series of strips whose section is given as the [`board`](Self::board): `4` for the boards
    /// 4xn, `2x3` for the boxes 2x3xn. A supply that is left out is `any`.
    ///
    /// # Errors
    ///
    /// As for [`build`](Self::build); also with removed cells, given pieces or `fault_free`.
    pub fn build_series(&self) -> Result<Series> {
        let Some(BoardInput::Word(word)) = &self.board else {
            return Err(Error::input("a series needs the section of its strips, such as 4 or 2x3"));
        };
        if !self.removed.is_empty()
            || self.date.is_some()
            || !self.given.is_empty()
            || self.fault_free == Some(true)
        {
            return Err(Error::input("a series cannot have removed cells or given pieces, or be fault-free"));
        }
        let (board, axis) = section::read(word, self.reader.staggered())?;
        let draft = Draft { board, unlimited_by_default: true, ..Draft::default() };
        Ok(Series::new(self.with_options(draft)?.finish()?, axis))
    }

    fn draft_from<'a>(&self, source: &'a Source) -> Result<Draft<'a>> {
        if self.is_exact_cover(source) {
            return Err(dlx::has_no_board(source, "this command; use solve, count, list or convert"));
        }
        if let Some(draft) = foreign::draft(source, self.problem)? {
            return Ok(draft);
        }
        if let Some(draft) = puzzle_file::read(source, self.reader)? {
            return Ok(draft);
        }
        let board = match Size::parse(&source.text) {
            Some(size) => size.figure_on(self.reader.staggered(), Role::Board),
            None => self.reader.drawing(&source.text, Role::Board),
        };
        Ok(Draft { board: board.map_err(|error| source.blame(error))?, ..Draft::default() })
    }

    fn with_options<'a>(&'a self, mut draft: Draft<'a>) -> Result<Draft<'a>> {
        let reader = Reader { grid: draft.entries.staggered.or(self.reader.grid), ..self.reader };
        draft.entries.staggered = reader.staggered();
        for pieces in &self.pieces {
            reader.pieces(pieces, Origin::default(), &mut draft.entries)?;
        }
        for source in &self.given {
            // A saved tiling of a puzzle file repeats the pieces that the file gives.
            let known: rustc_hash::FxHashSet<_> = draft.given.iter().map(|placed| &placed.cells).collect();
            let mut added = match reader.staggered() {
                Some(grid) => Overlay { grid, board: &draft.board.cells }.read_source(source)?,
                None => given::from_source(source)?,
            };
            added.retain(|placed| !known.contains(&placed.cells));
            draft.given.extend(added);
        }
        draft.removed.extend(self.removed.iter().map(|text| Spot::Text(text.clone(), Origin::default())));
        draft.date = self.date.as_deref().map(Date::parse).transpose()?;
        draft.grid = self.grid.or(draft.grid);
        draft.moves = self.moves.or(draft.moves);
        draft.gaps = self.gaps.as_deref().map(words::supply).transpose()?.or(draft.gaps);
        draft.is_packing = self.is_packing;
        draft.fault_free = self.fault_free.unwrap_or(draft.fault_free);
        Ok(draft)
    }
}
