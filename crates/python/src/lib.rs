//! `tilewright._core`, the private half of the Python package. The Python half checks the arguments and
//! shapes the answers. Large numbers cross as signed little-endian bytes.

mod answers;
mod error;
mod picture;
mod plan;
mod recipe;
mod subject;
mod wording;
mod worker;

/// For the command, which ends with a message if the system refuses it memory.
#[global_allocator]
static ALLOCATOR: tilewright_cli::Guarded<std::alloc::System> = tilewright_cli::Guarded(std::alloc::System);

#[pyo3::pymodule]
mod _core {
    use std::ffi::OsString;
    use std::path::PathBuf;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        answers::{Packing, Proof, Survey, Tiling},
        picture::Picture,
        plan::Plan,
        recipe::puzzle_file,
        subject::{Solutions, Subject, merge},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const ARGUMENTS: &str = crate::error::ARGUMENTS;

    #[pyfunction]
    fn rules() -> Vec<&'static str> {
        tilewright::RuleKind::all().iter().map(tilewright::RuleKind::key).collect()
    }

    /// As JSON.
    #[pyfunction]
    fn catalog() -> crate::error::Result<String> {
        use tilewright_api::{Question, Subject, ask};
        Ok(ask(&Subject::Nothing, Question::Catalog { name: None }, &Default::default())?.to_json())
    }

    #[pyfunction]
    fn is_in_catalog(name: &str) -> bool {
        tilewright::CatalogEntry::find(name).is_ok()
    }

    #[pyfunction]
    fn save(py: Python<'_>, path: PathBuf, content: &[u8]) -> PyResult<()> {
        Ok(py.detach(|| tilewright::OutputFile::save(path, content))?)
    }

    #[pyfunction]
    fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| tilewright_cli::run(arguments))
    }
}
