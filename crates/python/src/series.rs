//! The strips of one section, and the questions that can be asked of them.

use pyo3::prelude::*;
use tilewright::{Number, SeriesAnswer};

use crate::error::Failure;
use crate::recipe::Recipe;
use crate::worker::{Limits, run};

type Numbers = Vec<Vec<u8>>;
/// The coefficients, where it holds from, whether it is proved, the numerator and the denominator.
type Recurrence = (Numbers, usize, bool, Numbers, Numbers);

#[pyclass(frozen, module = "tilewright._core")]
pub struct Series(tilewright::Series);

#[pymethods]
impl Series {
    #[new]
    fn new(py: Python<'_>, recipe: Recipe, step: usize) -> PyResult<Self> {
        run(py, Limits::default(), move |_| Ok(Self(recipe.builder()?.build_series()?.with_step(step))))
    }

    fn summary(&self) -> String {
        self.0.to_string()
    }

    fn terms(&self, py: Python<'_>, count: usize, budget: Limits) -> PyResult<Numbers> {
        Ok(numbers(answer(py, self.0.clone().with_terms(count), budget)?.terms()))
    }

    fn term(
        &self,
        py: Python<'_>,
        index: &[u8],
        modulus: Option<&[u8]>,
        budget: Limits,
    ) -> PyResult<Vec<u8>> {
        let (index, modulus) =
            (Number::from_signed_bytes_le(index), modulus.map(Number::from_signed_bytes_le));
        let answer = answer(py, self.0.clone().with_value_at(index, modulus), budget)?;
        Ok(answer.value().ok_or_else(|| Failure::internal("the term is missing"))?.to_signed_bytes_le())
    }

    fn recurrence(&self, py: Python<'_>, prove: bool, budget: Limits) -> PyResult<Option<Recurrence>> {
        let series = self.0.clone();
        let series = if prove { series.with_recurrence_at_any_cost() } else { series.with_recurrence() };
        Ok(answer(py, series, budget)?.recurrence().map(|rule| {
            let [coefficients, numerator, denominator] =
                [rule.coefficients(), rule.numerator(), rule.denominator()].map(|list| numbers(&list));
            (coefficients, rule.holds_from(), rule.is_proved(), numerator, denominator)
        }))
    }
}

fn answer(py: Python<'_>, series: tilewright::Series, limits: Limits) -> PyResult<SeriesAnswer> {
    run(py, limits, move |budget| Ok(series.answer(budget)?))
}

fn numbers(numbers: &[Number]) -> Numbers {
    numbers.iter().map(Number::to_signed_bytes_le).collect()
}
