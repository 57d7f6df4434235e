//! Answers as Python objects. Tilings, proofs and packings keep the puzzle that they are drawn on.

use std::sync::Arc;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use tilewright::{Cell, CensusRow, Grid, Number, Puzzle, Recurrence, SurveyKey, SurveyRow};
use tilewright_api::{Answer, Claim, Found, Packed, Question, Subject, Surveyed, TakenApart, Terms, ask};

use crate::error::Failure;
use crate::picture::Picture;
use crate::plan::Plan;
use crate::worker::{Limits, run};

type Tuple<'py> = Bound<'py, PyTuple>;
/// Its piece, its cells, where they lie unrolled, and their colours.
type Placed<'py> = (String, Tuple<'py>, Option<Tuple<'py>>, Option<Vec<Option<char>>>);

/// What has no form of its own here crosses as its JSON.
pub fn into_python(py: Python<'_>, subject: &Subject, answer: Answer) -> PyResult<Py<PyAny>> {
    let puzzle = if let Subject::Puzzle(puzzle) = subject { Some(puzzle.clone()) } else { None };
    let counts = |tilings: &Number, distinct: Option<&Number>| {
        (tilings.to_signed_bytes_le(), distinct.map(Number::to_signed_bytes_le))
    };
    let numbers = |numbers: &[Number]| Vec::from_iter(numbers.iter().map(Number::to_signed_bytes_le));
    match (answer, puzzle) {
        (Answer::Solved(Found::Tiling(tiling)), Some(puzzle)) => {
            Tiling { puzzle, tiling: tiling.into() }.into_py_any(py)
        }
        (Answer::Valid(valid), Some(puzzle)) => {
            Tiling { puzzle, tiling: valid.description.tiling().clone().into() }.into_py_any(py)
        }
        (Answer::Solved(Found::Options(options)), _) => PyTuple::new(py, options.chosen)?.into_py_any(py),
        (Answer::Impossible { proof: Some(proof), .. } | Answer::Proved { proof, .. }, Some(puzzle)) => {
            Proof { puzzle, proof: proof.into() }.into_py_any(py)
        }
        (Answer::Impossible { reason, .. }, Some(_)) => reason.into_py_any(py),
        (Answer::Impossible { .. }, _) => Ok(py.None()),
        (Answer::Packed(packed), Some(puzzle)) => Packing { puzzle, packed: packed.into() }.into_py_any(py),
        (Answer::Best(found), Some(puzzle)) => {
            let tiling = Tiling { puzzle, tiling: found.best.tiling().clone().into() };
            (tiling, found.best.objective(), found.best.bound(), found.reason).into_py_any(py)
        }
        (Answer::Planned(plan), Some(puzzle)) => Plan { puzzle, plan: plan.into() }.into_py_any(py),
        (Answer::TakenApart(TakenApart { found, reason }), Some(puzzle)) => {
            let best = found.best().map(|plan| Plan { puzzle, plan: plan.clone().into() });
            (found.assemblies(), found.solutions(), best, reason).into_py_any(py)
        }
        (answer @ Answer::Survey(_), _) => Survey(answer.into()).into_py_any(py),
        (Answer::Counted { tilings, distinct }, _) => counts(&tilings, distinct.as_ref()).into_py_any(py),
        (ref answer @ Answer::Census { ref rows }, _) => {
            let row = |row: &CensusRow| (row.key().to_vec(), counts(row.tilings(), row.distinct()));
            (Vec::from_iter(rows.rows.iter().map(row)), answer.to_csv()).into_py_any(py)
        }
        (Answer::Series(Terms { series, .. }), _) => {
            let recurrence = |rule: &Recurrence| {
                let lists = [rule.coefficients(), rule.numerator(), rule.denominator()];
                (lists.map(|list| numbers(&list)), rule.holds_from(), rule.is_proved())
            };
            let value = series.value().map(Number::to_signed_bytes_le);
            (numbers(series.terms()), value, series.recurrence().map(recurrence)).into_py_any(py)
        }
        (Answer::Designs { designs }, _) => {
            let each = designs.into_iter().map(|design| {
                let puzzle = Arc::new(design.puzzle().clone());
                let tiling = Tiling { puzzle: puzzle.clone(), tiling: design.tiling().clone().into() };
                let subject = crate::subject::Subject(Subject::Puzzle(puzzle));
                (subject, tiling, design.difficulty().to_string(), design.wrong_moves())
            });
            Vec::from_iter(each).into_py_any(py)
        }
        (Answer::File { content }, _) => content.into_py_any(py),
        (answer, _) => answer.to_json().into_py_any(py),
    }
}

/// A tuple of cells, each with as many coordinates as the grid has.
pub fn cell_tuples<'py>(py: Python<'py>, grid: Grid, cells: &[Cell]) -> PyResult<Tuple<'py>> {
    let dimensions = grid.dimensions();
    let tuples = cells.iter().map(|cell| PyTuple::new(py, &cell[..dimensions]));
    PyTuple::new(py, tuples.collect::<PyResult<Vec<_>>>()?)
}

fn placements<'py>(
    py: Python<'py>,
    puzzle: &Puzzle,
    tiling: &tilewright::Tiling,
) -> PyResult<Vec<Placed<'py>>> {
    let each = tiling.placements().iter().map(|placed| {
        let unrolled = placed.unrolled().map(|cells| cell_tuples(py, puzzle.grid(), cells)).transpose()?;
        Ok((
            placed.piece().to_owned(),
            cell_tuples(py, puzzle.grid(), placed.cells())?,
            unrolled,
            placed.colours().map(Vec::from),
        ))
    });
    each.collect()
}

#[pyclass(frozen, module = "tilewright._core")]
pub struct Tiling {
    pub puzzle: Arc<Puzzle>,
    pub tiling: Arc<tilewright::Tiling>,
}

#[pymethods]
impl Tiling {
    fn placements<'py>(&self, py: Python<'py>) -> PyResult<Vec<Placed<'py>>> {
        placements(py, &self.puzzle, &self.tiling)
    }

    fn value(&self) -> i64 {
        self.puzzle.value_of(&self.tiling)
    }

    fn json(&self, py: Python<'_>) -> String {
        py.detach(|| self.tiling.to_json())
    }

    fn steps(&self) -> PyResult<Picture> {
        Picture::composed(tilewright::Picture::of_steps(&self.puzzle, &self.tiling))
    }

    /// Its fault lines, its symmetries and its rearrangements.
    fn describe(&self, py: Python<'_>) -> PyResult<(usize, usize, Option<Vec<u8>>)> {
        let (subject, tiling) = (Subject::Puzzle(self.puzzle.clone()), self.tiling.clone());
        run(py, Limits::default(), move |budget| {
            let answer = Claim::Read(Arc::unwrap_or_clone(tiling).into());
            let Answer::Valid(valid) = ask(&subject, Question::Check { answer }, budget)? else {
                return Err(Failure::internal("a tiling failed its check"));
            };
            let facts = valid.description;
            Ok((facts.faults(), facts.symmetries(), facts.rearrangements().map(Number::to_signed_bytes_le)))
        })
    }

    fn picture(&self) -> Picture {
        let (puzzle, tiling) = (self.puzzle.clone(), self.tiling.clone());
        Picture::new(move || tilewright::Picture::of_tiling(&puzzle, &tiling))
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
        Ok(Some((cell_tuples(py, self.puzzle.grid(), &cells)?, weights)))
    }

    fn json(&self) -> String {
        let (reason, sentences) = (self.reason().to_owned(), self.sentences());
        Answer::Proved { reason, sentences, proof: (*self.proof).clone() }.to_json()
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
    packed: Arc<Packed>,
}

#[pymethods]
impl Packing {
    fn placements<'py>(&self, py: Python<'py>) -> PyResult<Vec<Placed<'py>>> {
        placements(py, &self.puzzle, self.packed.packing.tiling())
    }

    fn covered(&self) -> usize {
        self.packed.packing.covered()
    }

    fn bound(&self) -> usize {
        self.packed.packing.bound()
    }

    fn reason(&self) -> &str {
        self.packed.packing.reason()
    }

    fn stopped_by(&self) -> Option<&'static str> {
        self.packed.stopped_by()
    }

    fn summary(&self) -> String {
        self.packed.packing.to_string()
    }

    fn picture(&self) -> Picture {
        let (puzzle, packed) = (self.puzzle.clone(), self.packed.clone());
        Picture::new(move || tilewright::Picture::of_packing(&puzzle, &packed.packing))
    }
}

/// Its key, its count and whether it has a tiling.
type SurveyedRow = (Py<PyAny>, Option<Vec<u8>>, Option<bool>);

#[pyclass(frozen, module = "tilewright._core")]
pub struct Survey(Arc<Answer>);

fn surveyed(answer: &Answer) -> &Surveyed {
    let Answer::Survey(surveyed) = answer else { unreachable!("a survey is made of no other answer") };
    surveyed
}

#[pymethods]
impl Survey {
    fn rows(&self, py: Python<'_>) -> PyResult<Vec<SurveyedRow>> {
        let answer = &surveyed(&self.0).answer;
        let row = |row: &SurveyRow| {
            let key = match row.key() {
                SurveyKey::Hole(cell) => {
                    PyTuple::new(py, &cell[..answer.grid().dimensions()])?.into_py_any(py)
                }
                SurveyKey::Date { month, day, weekday: None } => (month, day).into_py_any(py),
                SurveyKey::Date { month, day, weekday } => (month, day, weekday).into_py_any(py),
                SurveyKey::Rectangle { rows, columns } => (rows, columns).into_py_any(py),
                _ => Err(Failure::internal("an unknown sort of row").into()),
            };
            Ok((key?, row.tilings().map(Number::to_signed_bytes_le), row.is_tileable()))
        };
        answer.rows().iter().map(row).collect()
    }

    fn stopped_by(&self) -> Option<&str> {
        surveyed(&self.0).reason.as_deref()
    }

    fn csv(&self) -> Vec<u8> {
        self.0.to_csv().unwrap_or_default()
    }

    fn picture(&self) -> Picture {
        let answer = self.0.clone();
        Picture::new(move || tilewright::Picture::of_survey(&surveyed(&answer).answer))
    }
}
