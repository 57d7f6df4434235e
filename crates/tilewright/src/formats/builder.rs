//! Puts a puzzle together from words, files and options.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::arguments::Reader;
use super::draft::{Draft, Spot};
use super::encoding::Encoding;
use super::figure::{Role, Size};
use super::foreign::{self, AnyPuzzle, dlx};
use super::source::{Origin, Source};
use super::staggered::Overlay;
use super::{catalog, family, given, puzzle_file, section, words};
use crate::analysis::Series;
use crate::error::{Error, Result};
use crate::geometry::{Grid, Moves};
use crate::puzzle::{Piece, Puzzle};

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
    grid: Option<Grid>,
    moves: Option<Moves>,
    gaps: Option<String>,
    fault_free: Option<bool>,
    is_packing: bool,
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
        self.board =
            Some(catalog::source(board).map_or_else(|| BoardInput::Word(board.to_owned()), BoardInput::File));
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

    /// Takes a cell off the board: `3,4`, or on a labelled board a label.
    pub fn remove(mut self, cell: &str) -> Self {
        self.removed.push(cell.to_owned());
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
        let opened;
        let draft = match self.board.as_ref().ok_or_else(|| Error::input("there is no board"))? {
            BoardInput::Word(path) if self.reader.names_file(path) => {
                opened = self.reader.open(path)?;
                self.draft_from(&opened)?
            }
            BoardInput::Word(word) => {
                foreign::refuse_problem(self.problem)?;
                Draft { board: self.reader.board(word)?, ..Draft::default() }
            }
            BoardInput::File(source) => self.draft_from(source)?,
        };
        self.with_options(draft)?.finish()
    }

    /// The puzzle, or the exact-cover problem if the file is DLX text, which [`build`](Self::build) refuses.
    ///
    /// # Errors
    ///
    /// As for [`build`](Self::build); also if a DLX file has pieces or options beside it.
    pub fn build_any(&self) -> Result<AnyPuzzle> {
        match &self.board {
            Some(BoardInput::Word(path)) if self.reader.names_file(path) => {
                Self { board: Some(BoardInput::File(self.reader.open(path)?)), ..self.clone() }.build_any()
            }
            Some(BoardInput::File(source)) if self.is_dlx(source) => {
                foreign::refuse_problem(self.problem)?;
                let options = [
                    ("pieces", !self.pieces.is_empty()),
                    ("--remove", !self.removed.is_empty()),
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
                    None => dlx::read(source).map(AnyPuzzle::ExactCover),
                }
            }
            _ => self.build().map(AnyPuzzle::Puzzle),
        }
    }

    /// With pieces beside it, a file that might be either is meant as a drawing.
    fn is_dlx(&self, source: &Source) -> bool {
        dlx::is_one(source, self.pieces.is_empty())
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
        if !self.removed.is_empty() || !self.given.is_empty() || self.fault_free == Some(true) {
            return Err(Error::input("a series cannot have removed cells or given pieces, or be fault-free"));
        }
        let (board, axis) = section::read(word, self.reader.staggered())?;
        let draft = Draft { board, unlimited_by_default: true, ..Draft::default() };
        Ok(Series::new(self.with_options(draft)?.finish()?, axis))
    }

    fn draft_from<'a>(&self, source: &'a Source) -> Result<Draft<'a>> {
        if self.is_dlx(source) {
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
        draft.grid = self.grid.or(draft.grid);
        draft.moves = self.moves.or(draft.moves);
        draft.gaps = self.gaps.as_deref().map(words::supply).transpose()?.or(draft.gaps);
        draft.is_packing = self.is_packing;
        draft.fault_free = self.fault_free.unwrap_or(draft.fault_free);
        Ok(draft)
    }
}
