//! Pictures, which are composed only when they are rendered.

use std::sync::Arc;

use pyo3::prelude::*;

use crate::error::Result;
use crate::worker::{Limits, run};

#[pyclass(frozen, module = "tilewright._core")]
pub struct Picture(Arc<dyn Fn() -> tilewright::Picture + Send + Sync>);

impl Picture {
    pub fn new(compose: impl Fn() -> tilewright::Picture + Send + Sync + 'static) -> Self {
        Self(Arc::new(compose))
    }

    fn render<T: Send + 'static>(
        &self,
        py: Python<'_>,
        render: fn(&tilewright::Picture) -> Result<T>,
    ) -> PyResult<T> {
        let compose = self.0.clone();
        run(py, Limits::default(), move |_| render(&compose()))
    }
}

#[pymethods]
impl Picture {
    fn text(&self, py: Python<'_>) -> PyResult<String> {
        self.render(py, |picture| Ok(picture.to_text()))
    }

    fn svg(&self, py: Python<'_>) -> PyResult<String> {
        self.render(py, |picture| Ok(picture.to_svg()))
    }

    fn png(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        self.render(py, |picture| Ok(picture.to_png()?))
    }

    fn pdf(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        self.render(py, |picture| Ok(picture.to_pdf()?))
    }
}
