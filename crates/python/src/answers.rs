//! Tilings, proofs and packings, each with the puzzle that it is drawn on.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use tilewright::{Answer, Budget, Cell, Description, Number, Puzzle, Verdict};

use crate::error::{Failure, Result};
use crate::picture::Picture;
use crate::worker::{Limits, Worker, run};

type Tuple<'py> = Bound<'py, PyTuple>;

/// A tuple of cells, each with as many coordinates as the puzzle's grid has.
pub fn cell_tuples<'py>(py: Python<'py>, puzzle: &Puzzle, cells: &[Cell]) -> PyResult<Tuple<'py>> {
    let dimensions = puzzle.grid().dimensions();
    let tuples = cells.iter().map(|cell| PyTuple::new(py, &cell[..dimensions]));
    PyTuple::new(py, tuples.collect::<PyResult<Vec<_>>>()?)
}

fn placements<'py>(
    py: Python<'py>,
    puzzle: &Puzzle,
    tiling: &tilewright::Tiling,
) -> PyResult<Vec<(String, Tuple<'py>)>> {
    let placements = tiling.placements().iter();
    placements
        .map(|placed| Ok((placed.piece().to_owned(), cell_tuples(py, puzzle, placed.cells())?)))
        .collect()
}

pub fn describe(puzzle: &Puzzle, tiling: Answer, budget: &Budget) -> Result<Description> {
    match puzzle.check(tiling, budget)? {
        Verdict::Tiling(description) => Ok(description),
        Verdict::Invalid(flaw) => Err(Failure::input(flaw)),
        _ => Err(Failure::input("this is not a tiling")),
    }
}

#[pyclass(frozen, module = "tilewright._core")]
pub struct Tiling {
    pub puzzle: Arc<Puzzle>,
    pub tiling: Arc<tilewright::Tiling>,
}

impl Tiling {
    pub fn new(puzzle: &Arc<Puzzle>, tiling: tilewright::Tiling) -> Self {
        Self { puzzle: puzzle.clone(), tiling: Arc::new(tiling) }
    }
}

#[pymethods]
impl Tiling {
    fn placements<'py>(&self, py: Python<'py>) -> PyResult<Vec<(String, Tuple<'py>)>> {
        placements(py, &self.puzzle, &self.tiling)
    }

    fn json(&self, py: Python<'_>) -> String {
        py.detach(|| self.tiling.to_json())
    }

    /// Its fault lines, its symmetries and its rearrangements.
    fn describe(&self, py: Python<'_>) -> PyResult<(usize, usize, Option<Vec<u8>>)> {
        let (puzzle, tiling) = (self.puzzle.clone(), self.tiling.clone());
        run(py, Limits::default(), move |budget| {
            let facts = describe(&puzzle, Arc::unwrap_or_clone(tiling).into(), budget)?;
            Ok((facts.faults(), facts.symmetries(), facts.rearrangements().map(Number::to_signed_bytes_le)))
        })
    }

    fn picture(&self) -> Picture {
        let (puzzle, tiling) = (self.puzzle.clone(), self.tiling.clone());
        Picture::new(move || tilewright::Picture::of_tiling(&puzzle, &tiling))
    }
}

#[pyclass(module = "tilewright._core")]
pub struct Tilings(pub Worker<Tiling>);

#[pymethods]
impl Tilings {
    fn next(&mut self, py: Python<'_>) -> PyResult<Option<Tiling>> {
        self.0.next(py)
    }
}

#[pyclass(frozen, module = "tilewright._core")]
pub struct Proof {
    pub puzzle: Arc<Puzzle>,
    pub proof: Arc<tilewright::Proof>,
}

#[pymethods]
impl Proof {
    fn reason(&self) -> &str {
        self.proof.reason()
    }

    fn sentences(&self) -> Vec<String> {
        self.proof.sentences().to_vec()
    }

    /// The cells, and their weights in the same order.
    fn weights<'py>(&self, py: Python<'py>) -> PyResult<Option<(Tuple<'py>, Vec<i64>)>> {
        let Some(weighted) = self.proof.weights() else { return Ok(None) };
        let (cells, weights): (Vec<Cell>, _) = weighted.iter().copied().unzip();
        Ok(Some((cell_tuples(py, &self.puzzle, &cells)?, weights)))
    }

    fn modulus(&self) -> Option<i64> {
        self.proof.modulus()
    }

    fn picture(&self) -> Picture {
        let (puzzle, proof) = (self.puzzle.clone(), self.proof.clone());
        Picture::new(move || tilewright::Picture::of_proof(&puzzle, &proof))
    }
}

#[pyclass(frozen, module = "tilewright._core")]
pub struct Packing {
    pub puzzle: Arc<Puzzle>,
    pub packing: Arc<tilewright::Packing>,
}

#[pymethods]
impl Packing {
    fn placements<'py>(&self, py: Python<'py>) -> PyResult<Vec<(String, Tuple<'py>)>> {
        placements(py, &self.puzzle, self.packing.tiling())
    }

    fn covered(&self) -> usize {
        self.packing.covered()
    }

    fn bound(&self) -> usize {
        self.packing.bound()
    }

    fn reason(&self) -> &str {
        self.packing.reason()
    }

    fn stopped_by(&self) -> Option<&'static str> {
        match self.packing.limit_reached() {
            Some(tilewright::ErrorKind::MemoryLimit) => Some("memory"),
            Some(_) => Some("time"),
            None => (!self.packing.is_optimal()).then_some("work"),
        }
    }

    fn summary(&self) -> String {
        self.packing.to_string()
    }

    fn picture(&self) -> Picture {
        let (puzzle, packing) = (self.puzzle.clone(), self.packing.clone());
        Picture::new(move || tilewright::Picture::of_packing(&puzzle, &packing))
    }
}
