//! Reads what a builder has collected into a spec, and has the model build that.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::mem::take;
use std::path::Path;

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::{BoardInput, PuzzleBuilder};
use crate::cover::ExactCover;
use crate::error::{Error, Result};
use crate::formats::date::Date;
use crate::formats::figure::{Role, Size};
use crate::formats::foreign::{self, AnyPuzzle, dlx, matrix};
use crate::formats::reader::Reader;
use crate::formats::reading::Reading;
use crate::formats::source::{Origin, Source};
use crate::formats::spots::Labels;
use crate::formats::staggered::Overlay;
use crate::formats::{catalog, given, puzzle_file, section};
use crate::lattice::Grid;
use crate::model::{Piece, Puzzle, Wrap};
use crate::questions::Series;
use crate::spec::{PuzzleSpec, Spot, Supply};
use crate::words::{message, plain, quoted};

impl PuzzleBuilder {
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
    /// As for [`build`](Self::build); also with removed cells, given pieces or a rule that is not local.
    /// A cylinder is wrapped across its width, so that `4` stands for the boards nx4.
    pub fn build_series(&self) -> Result<Series> {
        let Some(BoardInput::Word(word)) = &self.board else {
            return Err(Error::input(message!(series_without_section)));
        };
        self.reader.grid.map_or(Ok(()), Grid::check_rectangles)?;
        let (board, axis) = section::read(word, self.reader.staggered())?;
        let mut reading = self.with_options(Reading::of_board(board))?;
        let spec = &mut reading.spec;
        if !spec.remove.is_empty() || !spec.optional.is_empty() || !spec.given.is_empty() {
            return Err(Error::input(message!(series_with_cells)));
        }
        spec.pieces.iter_mut().for_each(|piece| _ = piece.supply.get_or_insert(Supply::ANY));
        Series::new(self.finish(reading)?, axis)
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
            // Its cells must not be taken for others.
            let plain = if reading.spec.board.dimensions == 3 { Grid::Cube } else { Grid::Square };
            let own = reading.spec.grid.unwrap_or(plain);
            let is_other = |&grid: &Grid| grid != own && !(grid.has_boxes() && own.has_boxes());
            let Some(grid) = self.reader.grid.filter(is_other) else { return Ok(reading) };
            let (what, own, grid) = (message!(this_file), own.to_string(), grid.to_string());
            return Err(source.blame(Error::input(message!(needs_other_grid, what, own, grid))));
        }
        if let Some(reading) = puzzle_file::read(source, self.reader)? {
            return Ok(reading);
        }
        let board = match Size::parse(&source.text) {
            Some(size) => size.figure_on(self.reader.unboxed(), Role::Board),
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
        reading.add_spec(PuzzleSpec { rules: self.rules.clone(), ..PuzzleSpec::default() });
        for source in &self.given {
            let overlay = Overlay::of(reader.staggered(), &reading.spec.board.cells);
            let wrap = Wrap::of(&reading.spec).map_err(|error| reading.blame(error))?;
            let mut added = given::from_source(source, given::Ground { grid: reader.grid, overlay, wrap })?;
            // A saved tiling of a puzzle file repeats the pieces that the file gives.
            let known = FxHashSet::from_iter(reading.spec.given.iter().map(|given| &given.cells.cells));
            added.retain(|placed| !known.contains(&placed.spec.cells.cells));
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
        let grid = self.grid.or(spec.grid).or(reader.unboxed());
        let gaps = self.gaps.as_deref().map(str::parse).transpose()?;
        reading.add_spec(PuzzleSpec { grid, moves: self.moves, gaps, ..PuzzleSpec::default() });
        Ok(reading)
    }
}

/// The key of the first rule that is not turned off.
fn first_rule(rules: &BTreeMap<String, Value>) -> Option<&str> {
    rules.iter().find(|(_, value)| **value != false).map(|(key, _)| &**key)
}
