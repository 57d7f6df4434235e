//! Pictures, which are composed only when they are rendered.

use std::sync::Arc;

use pyo3::prelude::*;
use tilewright_api::PictureFormat;

use crate::error::Failure;
use crate::worker::{Limits, run};

#[pyclass(frozen, module = "tilewright._core")]
pub struct Picture(Arc<dyn Fn() -> tilewright::Picture + Send + Sync>);

impl Picture {
    pub fn new(compose: impl Fn() -> tilewright::Picture + Send + Sync + 'static) -> Self {
        Self(Arc::new(compose))
    }
}

#[pymethods]
impl Picture {
    /// In `text`, `svg`, `png` or `pdf`.
    fn render(&self, py: Python<'_>, format: &str) -> PyResult<Vec<u8>> {
        let format: PictureFormat = serde_json::from_value(format.into()).map_err(Failure::input)?;
        let compose = self.0.clone();
        run(py, Limits::default(), move |_| Ok(format.render(&compose())?))
    }
}
