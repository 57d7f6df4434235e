//! An exact-cover problem with no geometry, and the questions that can be asked of it.

use std::ops::ControlFlow;
use std::sync::Arc;

use pyo3::prelude::*;
use tilewright::AnyPuzzle;

use crate::error::Failure;
use crate::recipe::Recipe;
use crate::worker::{Limits, Worker, run};

#[pyclass(frozen, module = "tilewright._core")]
pub struct ExactCover(Arc<tilewright::ExactCover>);

#[pymethods]
impl ExactCover {
    #[new]
    fn new(py: Python<'_>, recipe: Recipe) -> PyResult<Self> {
        run(py, Limits::default(), move |_| match recipe.builder()?.build_any()? {
            AnyPuzzle::ExactCover(problem) => Ok(Self(Arc::new(problem))),
            _ => Err(Failure::input("this has a board and pieces; read it as a Puzzle".to_owned())),
        })
    }

    fn summary(&self) -> String {
        self.0.to_string()
    }

    fn options(&self) -> Vec<Vec<&str>> {
        (0..).map_while(|number| self.0.option(number)).collect()
    }

    fn solve(&self, py: Python<'_>, budget: Limits) -> PyResult<Option<Vec<usize>>> {
        let problem = self.0.clone();
        run(py, budget, move |budget| Ok(problem.solve(budget)?))
    }

    fn count(&self, py: Python<'_>, budget: Limits) -> PyResult<Vec<u8>> {
        let problem = self.0.clone();
        run(py, budget, move |budget| Ok(problem.count(budget)?.to_signed_bytes_le()))
    }

    fn solutions(&self, budget: Limits) -> PyResult<Solutions> {
        let problem = self.0.clone();
        let worker = Worker::start(budget, move |budget, give| {
            let visit =
                |chosen| if give(chosen) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
            Ok(problem.list(budget, visit)?)
        });
        worker.map(Solutions)
    }
}

#[pyclass(module = "tilewright._core")]
pub struct Solutions(Worker<Vec<usize>>);

#[pymethods]
impl Solutions {
    fn next(&mut self, py: Python<'_>) -> PyResult<Option<Vec<usize>>> {
        self.0.next(py)
    }
}
