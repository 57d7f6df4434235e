//! A puzzle, a series, a survey or an exact-cover problem, and the way to ask it questions.

use std::ops::ControlFlow;
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use tilewright::{Grid, Piece, Puzzle, Shard, Survey};
use tilewright_api::{self as api, Answer, Claim, Found, Question, ask, serve};

use crate::answers::{Tiling, cell_tuples, into_python};
use crate::error::{Failure, Result};
use crate::picture::Picture;
use crate::recipe::{Recipe, json};
use crate::worker::{Limits, Worker, run};

#[pyclass(frozen, module = "tilewright._core")]
pub struct Subject(pub api::Subject);

#[pymethods]
impl Subject {
    #[staticmethod]
    fn puzzle(py: Python<'_>, recipe: Recipe) -> PyResult<Self> {
        run(py, Limits::default(), move |_| Ok(Self(recipe.builder()?.build()?.into())))
    }

    #[staticmethod]
    fn series(py: Python<'_>, recipe: Recipe, step: usize) -> PyResult<Self> {
        let series = run(py, Limits::default(), move |_| Ok(recipe.builder()?.build_series()?))?;
        Ok(Self(api::Subject::Series(series.with_step(step).into())))
    }

    #[staticmethod]
    fn holes(py: Python<'_>, recipe: Recipe, dates: bool) -> PyResult<Self> {
        run(py, Limits::default(), move |_| {
            let spec = recipe.builder()?.spec()?;
            let survey = if dates { Survey::of_dates(&spec) } else { Survey::of_holes(&spec) }?;
            Ok(Self(api::Subject::Survey(survey.into())))
        })
    }

    /// The recipe's board is of no account.
    #[staticmethod]
    fn table(
        py: Python<'_>,
        recipe: Recipe,
        rows: (usize, usize),
        columns: (usize, usize),
    ) -> PyResult<Self> {
        run(py, Limits::default(), move |_| {
            let mut spec = recipe.builder()?.spec()?;
            spec.board.cells.clear();
            let survey = Survey::of_rectangles(&spec, rows.0..=rows.1, columns.0..=columns.1)?;
            Ok(Self(api::Subject::Survey(survey.into())))
        })
    }

    #[staticmethod]
    fn exact_cover(py: Python<'_>, recipe: Recipe) -> PyResult<Self> {
        run(py, Limits::default(), move |_| match recipe.builder()?.build_any()?.try_into()? {
            problem @ api::Subject::ExactCover(_) => Ok(Self(problem)),
            _ => Err(Failure::input("this has a board and pieces; read it as a Puzzle")),
        })
    }

    #[staticmethod]
    fn of_pieces(py: Python<'_>, recipe: Recipe) -> PyResult<Self> {
        let (grid, pieces) = run(py, Limits::default(), move |_| Ok(recipe.builder()?.build_pieces()?))?;
        Ok(Self(api::Subject::Pieces(grid, pieces)))
    }

    #[staticmethod]
    fn of_puzzles(puzzles: Vec<Py<Self>>) -> PyResult<Self> {
        let puzzles = puzzles.iter().map(|subject| subject.get().as_puzzle());
        Ok(Self(api::Subject::Puzzles(puzzles.collect::<Result<_>>()?)))
    }

    /// `name` is what errors call the answer.
    fn check(&self, py: Python<'_>, name: String, answer: Vec<u8>, budget: Limits) -> PyResult<Py<PyAny>> {
        let (subject, puzzle) = (self.0.clone(), self.as_puzzle()?);
        let verdict = run(py, budget, move |budget| {
            let answer = Claim::Read(tilewright::Answer::read(&puzzle, &name, &answer[..])?);
            Ok(ask(&subject, Question::Check { answer }, budget)?)
        })?;
        into_python(py, &self.0, verdict)
    }

    /// The question is in JSON.
    fn ask(&self, py: Python<'_>, question: &str, budget: Limits) -> PyResult<Py<PyAny>> {
        let (subject, question) = (self.0.clone(), read(question)?);
        into_python(py, &self.0, run(py, budget, move |budget| Ok(ask(&subject, question, budget)?))?)
    }

    /// For a question whose solutions come one by one.
    fn stream(&self, question: &str, budget: Limits) -> PyResult<Solutions> {
        let (subject, question) = (self.0.clone(), read(question)?);
        let worker = Worker::start(budget, move |budget, give| {
            let mut sink =
                |found| if give(found) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
            Ok(serve(&subject, question, budget, &mut sink).map(drop)?)
        })?;
        Ok(Solutions { subject: self.0.clone(), worker })
    }

    fn summary(&self) -> PyResult<String> {
        Ok(match &self.0 {
            api::Subject::ExactCover(problem) => problem.to_string(),
            api::Subject::Series(series) => series.to_string(),
            api::Subject::Survey(survey) => format!("{}\n{}", survey.whole(), survey.summary()),
            _ => self.as_puzzle()?.to_string(),
        })
    }

    fn puzzle_file(&self, py: Python<'_>) -> PyResult<String> {
        let puzzle = self.as_puzzle()?;
        run(py, Limits::default(), move |_| json(&puzzle.to_spec()))
    }

    fn options(&self) -> Vec<Vec<&str>> {
        let api::Subject::ExactCover(problem) = &self.0 else { return Vec::new() };
        (0..).map_while(|number| problem.option(number)).collect()
    }

    fn grid(&self) -> PyResult<String> {
        Ok(self.as_puzzle()?.grid().to_string())
    }

    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let puzzle = self.as_puzzle()?;
        cell_tuples(py, puzzle.grid(), puzzle.cells())
    }

    fn colours<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyTuple>, Vec<char>)> {
        let puzzle = self.as_puzzle()?;
        let (cells, colours): (Vec<_>, _) =
            puzzle.to_spec().colours.iter().map(|&(at, colour)| (at.cell, colour)).unzip();
        Ok((cell_tuples(py, puzzle.grid(), &cells)?, colours))
    }

    fn values<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyTuple>, Vec<i64>)> {
        let puzzle = self.as_puzzle()?;
        let (cells, values): (Vec<_>, _) =
            puzzle.to_spec().values.iter().map(|&(at, value)| (at.cell, value)).unzip();
        Ok((cell_tuples(py, puzzle.grid(), &cells)?, values))
    }

    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<Vec<(String, Bound<'py, PyTuple>)>> {
        let (grid, pieces) = self.as_pieces()?;
        pieces
            .iter()
            .map(|piece| Ok((piece.name().to_owned(), cell_tuples(py, grid, &piece.cells())?)))
            .collect()
    }

    fn picture(&self) -> PyResult<Picture> {
        let puzzle = self.as_puzzle()?;
        Ok(Picture::new(move || tilewright::Picture::of_board(&puzzle)))
    }

    fn picture_of_pieces(&self) -> PyResult<Picture> {
        let (grid, pieces) = self.as_pieces()?;
        Ok(Picture::new(move || tilewright::Picture::of_pieces(grid, &pieces)))
    }

    fn picture_of_tilings(&self, tilings: Vec<Py<Tiling>>) -> PyResult<Picture> {
        let puzzle = self.as_puzzle()?;
        let tilings = Vec::from_iter(tilings.iter().map(|tiling| (*tiling.get().tiling).clone()));
        Ok(Picture::new(move || tilewright::Picture::of_tilings(&puzzle, &tilings)))
    }
}

impl Subject {
    fn as_pieces(&self) -> Result<(Grid, Vec<Piece>)> {
        match &self.0 {
            api::Subject::Pieces(grid, pieces) => Ok((*grid, pieces.clone())),
            _ => self.as_puzzle().map(|puzzle| (puzzle.grid(), puzzle.pieces().to_vec())),
        }
    }

    fn as_puzzle(&self) -> Result<Arc<Puzzle>> {
        match &self.0 {
            api::Subject::Puzzle(puzzle) => Ok(puzzle.clone()),
            _ => Err(Failure::internal("this is no puzzle")),
        }
    }
}

#[pyclass(module = "tilewright._core")]
pub struct Solutions {
    subject: api::Subject,
    worker: Worker<Found>,
}

#[pymethods]
impl Solutions {
    fn next(&mut self, py: Python<'_>) -> PyResult<Option<Py<PyAny>>> {
        self.worker.next(py)?.map(|found| into_python(py, &self.subject, Answer::Solved(found))).transpose()
    }
}

#[pyfunction]
pub fn merge(py: Python<'_>, shards: Vec<String>) -> PyResult<Py<PyAny>> {
    let count = run(py, Limits::default(), move |budget| {
        let mut read = Vec::new();
        for json in &shards {
            read.extend(Shard::read("shard", json.as_bytes())?);
        }
        Ok(ask(&api::Subject::Shards(read), Question::Merge {}, budget)?)
    })?;
    into_python(py, &api::Subject::Nothing, count)
}

/// By way of a value, so that an error names no place in a text of our making.
fn read(question: &str) -> Result<Question> {
    serde_json::from_str(question).and_then(serde_json::from_value).map_err(Failure::input)
}
