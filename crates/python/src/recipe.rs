//! A puzzle or a series in the words that the library reads.

use std::fs::File;

use pyo3::prelude::*;
use tilewright::{PuzzleBuilder, PuzzleSpec};

use crate::error::{ARGUMENTS, Failure, Result};
use crate::worker::{Limits, run};

/// The fields of `tilewright._recipe.Recipe`.
#[derive(FromPyObject)]
pub struct Recipe {
    board: Option<String>,
    /// If set, `board` is only what errors call this puzzle file.
    document: Option<String>,
    pieces: Vec<String>,
    remove: Vec<String>,
    date: Option<String>,
    gaps: Option<String>,
    moves: Option<String>,
    grid: Option<String>,
    /// Each key, with its value in JSON.
    rules: Vec<(String, String)>,
    given_file: Option<String>,
    given_text: Option<String>,
    cell: Option<char>,
    encoding: Option<String>,
    problem: Option<usize>,
    one_piece: bool,
    matrix: bool,
    opens_files: bool,
}

/// The board of a recipe, with any pieces that come with it, as a puzzle file.
#[pyfunction]
pub fn puzzle_file(py: Python<'_>, recipe: Recipe) -> PyResult<String> {
    run(py, Limits::default(), move |_| json(&recipe.builder()?.spec()?))
}

pub fn json(spec: &PuzzleSpec) -> Result<String> {
    serde_json::to_string(spec).map_err(Failure::input)
}

impl Recipe {
    pub fn builder(&self) -> Result<PuzzleBuilder> {
        let mut builder = PuzzleBuilder::new().one_piece(self.one_piece).matrix(self.matrix);
        if self.opens_files {
            builder = builder.allow_files();
        }
        // Text from Python is UTF-8, so it is read before the encoding of files is set.
        builder = match &self.document {
            Some(document) => {
                builder.read(self.board.as_deref().unwrap_or(ARGUMENTS), document.as_bytes())?
            }
            None => self.board.as_deref().into_iter().fold(builder, PuzzleBuilder::board),
        };
        if let Some(text) = &self.given_text {
            builder = builder.read_given("given", text.as_bytes())?;
        }
        if let Some(encoding) = &self.encoding {
            builder = builder.encoding(encoding.parse()?);
        }
        if let Some(path) = &self.given_file {
            let file =
                File::open(path).map_err(|cause| Failure::input(format!("cannot read {path}: {cause}")))?;
            builder = builder.read_given(path, file)?;
        }
        builder = self.pieces.iter().map(String::as_str).fold(builder, PuzzleBuilder::pieces);
        builder = self.remove.iter().map(String::as_str).fold(builder, PuzzleBuilder::remove);
        builder = self.date.as_deref().into_iter().fold(builder, PuzzleBuilder::date);
        builder = self.gaps.as_deref().into_iter().fold(builder, PuzzleBuilder::gaps);
        for (key, value) in &self.rules {
            builder = builder.rule(key, value.parse().map_err(Failure::input)?);
        }
        builder = self.cell.into_iter().fold(builder, PuzzleBuilder::cell_mark);
        builder = self.problem.into_iter().fold(builder, PuzzleBuilder::problem);
        if let Some(moves) = &self.moves {
            builder = builder.moves(moves.parse()?);
        }
        if let Some(grid) = &self.grid {
            builder = builder.grid(grid.parse()?);
        }
        Ok(builder)
    }
}
