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

    /// For a picture that may be refused.
    pub fn composed(picture: Result<tilewright::Picture, tilewright::Error>) -> PyResult<Self> {
        let picture = picture.map_err(Failure::from)?;
        Ok(Self::new(move || picture.clone()))
    }
}

#[pymethods]
impl Picture {
    /// From what [`Self::__getnewargs__`] gave.
    #[new]
    fn unpickle(state: &[u8]) -> PyResult<Self> {
        Self::composed(Ok(postcard::from_bytes(state).map_err(Failure::input)?))
    }

    fn __getnewargs__(&self, py: Python<'_>) -> PyResult<(Vec<u8>,)> {
        Ok((py.detach(|| postcard::to_extend(&self.0(), Vec::new())).map_err(Failure::input)?,))
    }

    fn with_style(&self, style: &str) -> PyResult<Self> {
        let (compose, style) = (self.0.clone(), style.parse().map_err(Failure::from)?);
        Ok(Self::new(move || compose().with_style(style)))
    }

    /// In `text`, `svg`, `png`, `pdf` or `tikz`.
    fn render(&self, py: Python<'_>, format: &str) -> PyResult<Vec<u8>> {
        let format: PictureFormat = serde_json::from_value(format.into()).map_err(Failure::input)?;
        let compose = self.0.clone();
        run(py, Limits::default(), move |_| Ok(format.render(&compose())?))
    }
}
