//! The moves that take a tiling apart.

use std::sync::Arc;

use pyo3::prelude::*;
use tilewright::Puzzle;

use crate::answers::Tiling;
use crate::error::Failure;
use crate::picture::Picture;

#[pyclass(frozen, module = "tilewright._core")]
pub struct Plan {
    pub puzzle: Arc<Puzzle>,
    pub plan: Arc<tilewright::Plan>,
}

#[pymethods]
impl Plan {
    fn tiling(&self) -> Tiling {
        Tiling { puzzle: self.puzzle.clone(), tiling: self.plan.tiling().clone().into() }
    }

    fn json(&self) -> PyResult<String> {
        Ok(serde_json::to_string(&*self.plan).map_err(Failure::input)?)
    }

    fn picture(&self) -> Picture {
        let (puzzle, plan) = (self.puzzle.clone(), self.plan.clone());
        Picture::new(move || tilewright::Picture::of_plan(&puzzle, &plan))
    }

    fn steps(&self) -> PyResult<Picture> {
        Picture::composed(tilewright::Picture::of_moves(&self.puzzle, &self.plan))
    }
}
