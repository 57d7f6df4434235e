//! Puts a puzzle together from words, files and options.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::mem::take;
use std::path::Path;

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::date::Date;
use super::encoding::Encoding;
use super::figure::{Role, Size};
use super::foreign::{self, AnyPuzzle, dlx, matrix};
use super::reader::Reader;
use super::reading::Reading;
use super::source::{Origin, Source};
use super::spots::Labels;
use super::staggered::Overlay;
use super::{catalog, given, load, puzzle_file, section};
use crate::cover::ExactCover;
use crate::error::{Error, Result};
use crate::lattice::{Grid, Moves};
use crate::model::{Piece, Puzzle, fault_free};
use crate::questions::Series;
use crate::spec::{PuzzleSpec, ShapeSpec, Spot, Supply, family};
use crate::words::{message, plain, quoted};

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
        self.given.push(load::read(name, Ok(content), self.reader.encoding)?);
        Ok(self)
    }

    /// Whether a word names pieces and can be no board, with the options so far.
    pub fn names_pieces(&self, word: &str) -> bool {
        // A drawing that is refused as a board is a mistake to report, unless a supply makes it a piece.
        let is_name = plain(word).contains(':')
            || plain(word).chars().all(|sign| sign.is_alphanumeric() || "-, ".contains(sign));
        let is_board =
            |grid| Reader { grid: Some(self.grid.unwrap_or(grid)), ..self.reader }.board(word).is_ok();
        let reader = Reader { grid: self.grid, ..self.reader };
        let alone = Self { reader, grid: self.grid, moves: self.moves, ..Self::default() };
        is_name
            && !(reader.names_file(word) && Path::new(word).is_file())
            && catalog::source(word).is_none()
            && alone.pieces(word).build_pieces().is_ok()
            && !Grid::ALL.into_iter().any(is_board)
    }

    /// What was said, as plain data that states its grid. It is checked in all but its area, and it may have
    /// a board alone or pieces alone.
    ///
    /// # Errors
    ///
    /// If some part is malformed, ambiguous or past a limit.
    pub fn spec(&self) -> Result<PuzzleSpec> {
        let source = self.source()?;
        let mut reading = self.reading(source.as_deref())?;
        take(&mut reading.spec).settled(reading.own_pieces).map_err(|error| reading.blame(error))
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
            Some(source) if !self.is_matrix && self.pieces.is_empty() && matrix::is_likely(&source) => {
                error.reworded(|refusal| message!(perhaps_a_matrix, refusal))
            }
            _ => error,
        })
    }

    /// The pieces alone, and the grid that they lie on. The board plays no part.
    ///
    /// # Errors
    ///
    /// If there are no pieces, or they are malformed, ambiguous or past a limit.
    pub fn build_pieces(&self) -> Result<(Grid, Vec<Piece>)> {
        let reading = self.with_options(Reading::default())?;
        reading.spec.pieces_on_top(reading.own_pieces)
    }

    /// The series of strips whose section is given as the [`board`](Self::board): `4` for the boards
    /// 4xn, `2x3` for the boxes 2x3xn. A supply that is left out is `any`.
    ///
    /// # Errors
    ///
    /// As for [`build`](Self::build); also with removed cells, given pieces or a rule.
    pub fn build_series(&self) -> Result<Series> {
        let Some(BoardInput::Word(word)) = &self.board else {
            return Err(Error::input(message!(series_without_section)));
        };
        let (board, axis) = section::read(word, self.reader.staggered())?;
        let mut reading = self.with_options(Reading::of_board(board))?;
        let spec = &mut reading.spec;
        if !spec.remove.is_empty() || !spec.optional.is_empty() || !spec.given.is_empty() {
            return Err(Error::input(message!(series_with_cells)));
        }
        if let Some(key) = first_rule(&spec.rules) {
            return Err(Error::input(message!(series_with_rule, key)));
        }
        spec.pieces.iter_mut().for_each(|piece| _ = piece.supply.get_or_insert(Supply::ANY));
        Ok(Series::new(self.finish(reading)?, axis))
    }

    /// The text that holds the board. `None` if there is none, or the word itself describes it.
    fn source(&self) -> Result<Option<Cow<'_, Source>>> {
        let word = match &self.board {
            None => return Ok(None),
            Some(BoardInput::File(source)) => return Ok(Some(Cow::Borrowed(source))),
            Some(BoardInput::Word(word)) => word,
        };
        let is_file = self.reader.names_file(word);
        let source = match catalog::source(word).filter(|_| !self.is_matrix) {
            Some(built_in) if is_file && self.is_rival(word, &built_in) => {
                return Err(Error::input(message!(built_in_and_file, word)));
            }
            Some(built_in) => built_in,
            None if is_file => self.reader.open(word)?,
            None if self.is_matrix => {
                return Err(Error::input(message!(matrix_without_file, word = quoted(word))));
            }
            None => return Ok(None),
        };
        Ok(Some(Cow::Owned(source)))
    }

    /// Whether a file holds some other board than the built-in puzzle of its name.
    fn is_rival(&self, path: &str, built_in: &Source) -> bool {
        let has_board = |reading: Reading| !reading.spec.board.cells.is_empty();
        let differs =
            |file: Source| file.text.trim() != built_in.text.trim() && self.file(&file).is_ok_and(has_board);
        Path::new(path).is_file() && self.reader.open(path).is_ok_and(differs)
    }

    fn puzzle_from(&self, source: Option<&Source>) -> Result<Puzzle> {
        let reading = self.reading(source)?;
        if reading.spec.board.cells.is_empty() {
            let missing = if source.is_some() { message!(file_without_board) } else { message!(no_board) };
            return Err(reading.blame(Error::input(missing).in_spec("board", None)));
        }
        self.finish(reading)
    }

    fn finish(&self, mut reading: Reading) -> Result<Puzzle> {
        let (gaps, spec) = (reading.spec.gaps, take(&mut reading.spec));
        let assembled = spec.assemble(reading.own_pieces).map_err(|error| reading.blame(error))?;
        if self.is_packing {
            return assembled.puzzle.into_packing(gaps);
        }
        match reading.inverse.and_then(|inverse| inverse.advice(&assembled.puzzle)) {
            Some(advice) => Err(Error::input(advice)),
            None => assembled.with_area_checked(),
        }
    }

    fn exact_cover(&self, source: &Source) -> Result<ExactCover> {
        foreign::refuse_problem(self.problem)?;
        let settings = [
            ("remove", !self.removed.is_empty()),
            ("date", self.date.is_some()),
            ("grid", self.grid.is_some()),
            ("moves", self.moves.is_some()),
            ("gaps", self.gaps.is_some()),
            ("given", !self.given.is_empty()),
            ("cell", self.reader.cell_mark.is_some()),
        ];
        let setting = settings.into_iter().find(|&(_, is_set)| is_set).map(|(key, _)| key);
        let refusal = match setting.or(first_rule(&self.rules)) {
            _ if self.has_pieces() => message!(no_board_for_pieces),
            Some(key) => message!(no_board_for_setting, key),
            None if self.is_packing => message!(no_board_for_packing),
            None if self.is_matrix => return matrix::read(source),
            None => return dlx::read(source),
        };
        Err(source.blame(Error::input(refusal)))
    }

    fn has_pieces(&self) -> bool {
        !self.pieces.is_empty() || self.base.is_some()
    }

    /// With pieces beside it, a file that might be DLX text or a drawing is meant as a drawing.
    fn is_exact_cover(&self, source: &Source) -> bool {
        self.is_matrix || dlx::is_one(source, !self.has_pieces())
    }

    fn reading<'a>(&'a self, source: Option<&'a Source>) -> Result<Reading<'a>> {
        if source.is_none() {
            foreign::refuse_problem(self.problem)?;
        }
        self.with_options(match (source, &self.board) {
            (Some(source), _) => self.file(source)?,
            (None, Some(BoardInput::Word(word))) => Reading::of_board(self.reader.board(word)?),
            (None, _) => Reading::default(),
        })
    }

    fn file<'a>(&self, source: &'a Source) -> Result<Reading<'a>> {
        if self.is_exact_cover(source) {
            return Err(source.blame(Error::input(message!(no_board_for_question))));
        }
        if let Some(reading) = foreign::read(source, self.problem)? {
            // Its squares and cubes must not be taken for other cells.
            let Some(grid) = self.reader.staggered() else { return Ok(reading) };
            let own = if reading.spec.board.dimensions == 3 { Grid::Cube } else { Grid::Square };
            let (what, own, grid) = (message!(this_file), own.to_string(), grid.to_string());
            return Err(source.blame(Error::input(message!(needs_other_grid, what, own, grid))));
        }
        if let Some(reading) = puzzle_file::read(source, self.reader)? {
            return Ok(reading);
        }
        let board = match Size::parse(&source.text) {
            Some(size) => size.figure_on(self.reader.staggered(), Role::Board),
            None => self.reader.drawing(&source.text, Role::Board),
        };
        board.map(Reading::of_board).map_err(|error| source.blame(error))
    }

    fn with_options<'a>(&'a self, mut reading: Reading<'a>) -> Result<Reading<'a>> {
        let in_file = reading.spec.pieces.len();
        self.base.iter().for_each(|base| reading.add_spec(base.clone()));
        reading.own_pieces = if in_file > 0 { in_file } else { reading.spec.pieces.len() };
        let reader = Reader { grid: self.reader.grid.or(reading.spec.grid), ..self.reader };
        for pieces in &self.pieces {
            reader.pieces(pieces, Origin::default(), &mut reading)?;
        }
        for source in &self.given {
            let mut added = match reader.staggered() {
                Some(grid) => Overlay { grid, board: &reading.spec.board.cells }.read_source(source)?,
                None => given::from_source(source)?,
            };
            // A saved tiling of a puzzle file repeats the pieces that the file gives.
            let known = FxHashSet::from_iter(reading.spec.given.iter().map(|given| &given.cells.cells));
            added.retain(|placed| !known.contains(&placed.cells));
            added.into_iter().for_each(|placed| reading.add_given(placed));
        }
        let spec = &mut reading.spec;
        let labels = Labels::new(&spec.labels);
        for text in &self.removed {
            spec.remove.extend(labels.spots(text, "remove")?);
        }
        if let Some(date) = &self.date {
            let cells = Date::parse(date)?.cells(&spec.labels, &spec.remove)?;
            spec.remove.extend(cells.into_iter().map(Spot::Cell));
        }
        let grid = self.grid.or(spec.grid).or(reader.staggered());
        let gaps = self.gaps.as_deref().map(str::parse).transpose()?;
        reading.add_spec(PuzzleSpec {
            grid,
            moves: self.moves,
            gaps,
            rules: self.rules.clone(),
            ..PuzzleSpec::default()
        });
        Ok(reading)
    }
}

/// The key of the first rule that is not turned off.
fn first_rule(rules: &BTreeMap<String, Value>) -> Option<&str> {
    rules.iter().find(|(_, value)| **value != false).map(|(key, _)| &**key)
}
