//! A puzzle, and the questions that can be asked of it.

use std::ops::ControlFlow;
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use tilewright::{
    Answer, Budget, CensusBy, CensusRow, Count, FileFormat, Number, Shard, Solution, Symmetries,
};

use crate::answers::{Packing, Proof, Tiling, Tilings, cell_tuples, describe};
use crate::error::{Failure, Result};
use crate::picture::Picture;
use crate::recipe::Recipe;
use crate::worker::{Limits, Worker, run};

type Shared = Arc<tilewright::Puzzle>;
type Visit<'a> = &'a mut dyn FnMut(tilewright::Tiling) -> ControlFlow<()>;
/// All tilings, and the distinct ones.
type Counts = (Vec<u8>, Option<Vec<u8>>);

#[pyclass(frozen, module = "tilewright._core")]
pub struct Puzzle(Shared);

#[derive(IntoPyObject)]
enum TilingOrProof {
    Tiling(Tiling),
    Proof(Proof),
}

#[pymethods]
impl Puzzle {
    #[new]
    fn new(py: Python<'_>, recipe: Recipe) -> PyResult<Self> {
        run(py, Limits::default(), move |_| Ok(Self(Arc::new(recipe.builder()?.build()?))))
    }

    fn summary(&self) -> String {
        self.0.to_string()
    }

    fn grid(&self) -> String {
        self.0.grid().to_string()
    }

    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        cell_tuples(py, &self.0, self.0.cells())
    }

    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<Vec<(String, Bound<'py, PyTuple>)>> {
        let pieces = self.0.pieces().iter();
        pieces.map(|piece| Ok((piece.name().to_owned(), cell_tuples(py, &self.0, &piece.cells())?))).collect()
    }

    fn json(&self, py: Python<'_>) -> PyResult<String> {
        self.ask(py, Limits::default(), |puzzle, budget| Ok(puzzle.export(FileFormat::Json, budget)?))
    }

    fn picture(&self) -> Picture {
        let puzzle = self.0.clone();
        Picture::new(move || tilewright::Picture::of_board(&puzzle))
    }

    fn picture_of_pieces(&self) -> Picture {
        let puzzle = self.0.clone();
        Picture::new(move || tilewright::Picture::of_pieces(puzzle.grid(), puzzle.pieces()))
    }

    fn picture_of_tilings(&self, tilings: Vec<Py<Tiling>>) -> Picture {
        let puzzle = self.0.clone();
        let tilings = Vec::from_iter(tilings.iter().map(|tiling| (*tiling.get().tiling).clone()));
        Picture::new(move || tilewright::Picture::of_tilings(&puzzle, &tilings))
    }

    fn read_tiling(&self, py: Python<'_>, json: String) -> PyResult<Tiling> {
        self.ask(py, Limits::default(), move |puzzle, budget| {
            let answer = Answer::read(puzzle, "the tiling", json.as_bytes())?;
            Ok(Tiling::new(puzzle, describe(puzzle, answer, budget)?.tiling().clone()))
        })
    }

    fn solve(&self, py: Python<'_>, budget: Limits) -> PyResult<TilingOrProof> {
        self.ask(py, budget, |puzzle, budget| tiling_or_proof(puzzle, puzzle.solve(budget)?))
    }

    fn why(&self, py: Python<'_>, budget: Limits) -> PyResult<TilingOrProof> {
        self.ask(py, budget, |puzzle, budget| tiling_or_proof(puzzle, puzzle.why(budget)?))
    }

    fn pack(&self, py: Python<'_>, budget: Limits) -> PyResult<Packing> {
        self.ask(py, budget, |puzzle, budget| {
            Ok(Packing { puzzle: puzzle.clone(), packing: Arc::new(puzzle.pack(budget)?) })
        })
    }

    fn count(&self, py: Python<'_>, up_to: Option<&str>, budget: Limits) -> PyResult<Counts> {
        let up_to = symmetries(up_to);
        self.ask(py, budget, move |puzzle, budget| {
            let count = match up_to {
                Some(symmetries) => puzzle.count_up_to(symmetries, budget)?,
                None => puzzle.count(budget)?,
            };
            Ok(counts(count.tilings(), count.distinct()))
        })
    }

    fn count_shard(
        &self,
        py: Python<'_>,
        index: u32,
        of: u32,
        up_to: Option<&str>,
        budget: Limits,
    ) -> PyResult<String> {
        let up_to = symmetries(up_to);
        self.ask(py, budget, move |puzzle, budget| {
            Ok(puzzle.count_shard(index, of, up_to, budget)?.to_json())
        })
    }

    fn census(
        &self,
        py: Python<'_>,
        by: &str,
        up_to: Option<&str>,
        budget: Limits,
    ) -> PyResult<Vec<(Vec<u32>, Counts)>> {
        let by = match by {
            "pieces" => CensusBy::Pieces,
            "faults" => CensusBy::Faults,
            "symmetry" => CensusBy::Symmetry,
            _ => Err(Failure::input(format!(
                r#"a census is by "pieces", "faults" or "symmetry", not {by:?}"#
            )))?,
        };
        let up_to = symmetries(up_to);
        let row = |row: &CensusRow| (row.key().to_vec(), counts(row.tilings(), row.distinct()));
        self.ask(py, budget, move |puzzle, budget| {
            Ok(puzzle.census(by, up_to, budget)?.iter().map(row).collect())
        })
    }

    fn tilings(&self, up_to: Option<&str>, budget: Limits) -> PyResult<Tilings> {
        let up_to = symmetries(up_to);
        self.stream(budget, move |puzzle, budget, visit| Ok(puzzle.list(up_to, budget, visit)?))
    }

    fn sample(&self, count: u64, seed: u64, budget: Limits) -> PyResult<Tilings> {
        self.stream(budget, move |puzzle, budget, visit| Ok(puzzle.sample(count, seed, budget, visit)?))
    }
}

impl Puzzle {
    fn ask<T: Send + 'static>(
        &self,
        py: Python<'_>,
        limits: Limits,
        question: impl FnOnce(&Shared, &Budget) -> Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let puzzle = self.0.clone();
        run(py, limits, move |budget| question(&puzzle, budget))
    }

    fn stream(
        &self,
        limits: Limits,
        source: impl FnOnce(&Shared, &Budget, Visit<'_>) -> Result<()> + Send + 'static,
    ) -> PyResult<Tilings> {
        let puzzle = self.0.clone();
        let worker = Worker::start(limits, move |budget, give| {
            source(&puzzle, budget, &mut |tiling| match give(Tiling::new(&puzzle, tiling)) {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            })
        });
        worker.map(Tilings)
    }
}

#[pyfunction]
pub fn merge(py: Python<'_>, shards: Vec<String>) -> PyResult<Counts> {
    run(py, Limits::default(), move |_| {
        let mut read = Vec::new();
        for json in &shards {
            read.extend(Shard::read("a worker's answer", json.as_bytes())?);
        }
        let count = Count::merge(&read)?;
        Ok(counts(count.tilings(), count.distinct()))
    })
}

fn symmetries(up_to: Option<&str>) -> Option<Symmetries> {
    up_to.map(|name| if name == "rotations" { Symmetries::Rotations } else { Symmetries::All })
}

fn counts(tilings: &Number, distinct: Option<&Number>) -> Counts {
    (tilings.to_signed_bytes_le(), distinct.map(Number::to_signed_bytes_le))
}

fn tiling_or_proof(puzzle: &Shared, solution: Solution) -> Result<TilingOrProof> {
    match solution {
        Solution::Solved(tiling) => Ok(TilingOrProof::Tiling(Tiling::new(puzzle, tiling))),
        Solution::Impossible(proof) => {
            Ok(TilingOrProof::Proof(Proof { puzzle: puzzle.clone(), proof: Arc::new(proof) }))
        }
        _ => Err(Failure::internal("an unknown kind of answer")),
    }
}
