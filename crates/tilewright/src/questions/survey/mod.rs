//! One question, asked of many boards: a board less each of its cells, a calendar less each date, or rectangles.
//!
//! Rows that a symmetry makes alike are asked once. The others are tried with a growing allowance of work, so that the
//! easy ones are known when a limit comes. With each allowance, a method that settles many rows at once goes first.

mod holes;
mod rectangles;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use crate::budget::{Budget, Meter};
use crate::engines::{Goal, Outcome, Problem};
use crate::error::{Error, ErrorKind, Result};
use crate::lattice::{Cell, Grid};
use crate::model::{Puzzle, area};
use crate::number::Number;
use crate::plan::{Planner, is_too_large};
use crate::sorting::Arrange;
use crate::words::{Message, message};

/// What each row gets in each pass: from 8 ms to 4 minutes, and then all that it needs.
const ALLOWANCES: [u64; 7] = [1 << 22, 1 << 25, 1 << 28, 1 << 31, 1 << 34, 1 << 37, u64::MAX];
/// Up to this allowance, each thread takes a row of its own.
const MOST_SIDE_BY_SIDE: u64 = 1 << 28;
/// A method for many rows may take this share of their allowances.
const SHARED: f64 = 0.25;

/// Many boards with the same pieces and rules.
///
/// ```
/// use tilewright::{Budget, PuzzleBuilder, Survey};
///
/// let spec = PuzzleBuilder::new().board("5x5").pieces("L3").spec()?;
/// let answer = Survey::of_holes(&spec)?.count(&Budget::default())?;
/// assert_eq!(answer.rows()[12].tilings(), Some(&32.into()));
/// # Ok::<(), tilewright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Survey {
    /// With every cell that some row has.
    puzzle: Puzzle,
    keys: Vec<SurveyKey>,
    /// For each row, the cells that it takes off. Rectangles have no such list.
    removed: Vec<Vec<Cell>>,
}

/// Which board a row of a [`Survey`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SurveyKey {
    /// The board less this cell.
    Hole(Cell),
    /// A calendar less a date. Both numbers count from 1. It has a weekday, in English, if the board has them.
    Date {
        month: u8,
        day: u8,
        weekday: Option<&'static str>,
    },
    Rectangle {
        rows: usize,
        columns: usize,
    },
}

/// What is known of one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SurveyRow {
    key: SurveyKey,
    tileable: Option<bool>,
    tilings: Option<Number>,
}

/// A row for each board of a [`Survey`].
#[derive(Clone, Debug)]
pub struct SurveyAnswer {
    pub(crate) puzzle: Puzzle,
    rows: Vec<SurveyRow>,
    has_counts: bool,
    stopped_by: Option<Error>,
}

impl SurveyKey {
    /// Picks the sentences for a survey of such rows.
    pub(crate) fn kind(self) -> &'static str {
        match self {
            Self::Hole(_) => "holes",
            Self::Date { weekday: None, .. } => "dates",
            Self::Date { .. } => "weekdays",
            Self::Rectangle { .. } => "rectangles",
        }
    }
}

impl SurveyRow {
    /// Its board.
    pub fn key(&self) -> SurveyKey {
        self.key
    }

    /// Whether it has a tiling. `None` if a limit came first.
    pub fn is_tileable(&self) -> Option<bool> {
        self.tileable
    }

    /// How many tilings it has. `None` if a limit came first, or that was not asked.
    pub fn tilings(&self) -> Option<&Number> {
        self.tilings.as_ref()
    }
}

impl SurveyAnswer {
    /// In the order of the cells, of the year, or of the rows and then the columns.
    pub fn rows(&self) -> &[SurveyRow] {
        &self.rows
    }

    /// Whether the tilings were counted.
    pub fn has_counts(&self) -> bool {
        self.has_counts
    }

    /// The limit, or the cancelling, that left some rows unknown.
    pub fn stopped_by(&self) -> Option<&Error> {
        self.stopped_by.as_ref()
    }

    /// The grid that the boards lie on.
    pub fn grid(&self) -> Grid {
        self.puzzle.grid
    }

    /// The names that the board has for some of its cells.
    pub fn labels(&self) -> &[(String, Cell)] {
        &self.puzzle.labels
    }
}

impl Survey {
    /// Counts the tilings of each board. If the budget ends first, some rows of the answer are unknown.
    pub fn count(&self, budget: &Budget) -> Result<SurveyAnswer> {
        self.answer(true, budget)
    }

    /// Finds out which boards have a tiling, which reaches far larger ones.
    pub fn exists(&self, budget: &Budget) -> Result<SurveyAnswer> {
        self.answer(false, budget)
    }

    /// The puzzle with every cell that some board has.
    pub fn whole(&self) -> &Puzzle {
        &self.puzzle
    }

    /// A line on which boards there are, to follow the summary of the [whole](Self::whole).
    pub fn summary(&self) -> Message {
        message!(survey_summary, kind = self.keys[0].kind(), count = self.keys.len())
    }

    fn answer(&self, wants_counts: bool, budget: &Budget) -> Result<SurveyAnswer> {
        // The progress is that of the rows, not of any one engine.
        let meter = Meter::start(&budget.clone().on_progress(|_| {}).on_forecast(|_, _| {}));
        let alike = if self.removed.is_empty() { self.alike_rectangles()? } else { self.alike_holes() };
        let found = vec![OnceLock::new(); alike.len()];
        let run =
            Surveyor { survey: self, wants_counts, alike, found, failure: OnceLock::new(), meter: &meter };
        let limit = match run.settle(&Meter::start(budget)) {
            Err(error) if error.kind() != ErrorKind::Internal => Some(error),
            ending => ending.map(|()| run.failure.get().cloned())?,
        };
        let rows = Vec::from_iter(self.keys.iter().enumerate().map(|(row, &key)| {
            let tilings = run.known(row).filter(|_| wants_counts).cloned().map(Number::new);
            SurveyRow { key, tileable: run.known(row).map(|count| !count.is_zero()), tilings }
        }));
        let stopped_by = limit.filter(|_| rows.iter().any(|row| row.tileable.is_none()));
        Ok(SurveyAnswer { puzzle: self.puzzle.clone(), rows, has_counts: wants_counts, stopped_by })
    }
}

/// Fills in the rows of one survey.
struct Surveyor<'a> {
    survey: &'a Survey,
    wants_counts: bool,
    /// For each row, the row that is asked in its place.
    alike: Vec<usize>,
    /// Without counts, any number but 0 means that there is a tiling.
    found: Vec<OnceLock<UBig>>,
    /// Why the first row was given up.
    failure: OnceLock<Error>,
    meter: &'a Meter,
}

impl Surveyor<'_> {
    fn known(&self, row: usize) -> Option<&UBig> {
        self.found[self.alike[row]].get()
    }

    fn record(&self, row: usize, count: UBig) {
        self.found[self.alike[row]].get_or_init(|| count);
    }

    fn settle(&self, watcher: &Meter) -> Result<()> {
        let Self { survey, meter, .. } = *self;
        let (area, stock) = survey.puzzle.open_stock();
        let area = |row: usize| match survey.keys[row] {
            SurveyKey::Rectangle { rows, columns } => rows * columns * survey.puzzle.grid.sorts().len(),
            _ => area.saturating_sub(survey.removed[row].len()),
        };
        let mut open = Vec::from_iter((0..self.alike.len()).filter(|&row| self.alike[row] == row));
        let mut areas = FxHashMap::default();
        for &row in &open {
            meter.check()?;
            if !*areas.entry(area(row)).or_insert_with(|| area::can_total(&stock, area(row))) {
                self.record(row, UBig::ZERO);
            }
        }
        open.retain(|&row| self.known(row).is_none());
        open.arrange_by_key(|&row| area(row));
        let all = open.len();
        for work in ALLOWANCES {
            let shared = |rows: usize| (SHARED * rows as f64 * work as f64) as u64;
            if work < u64::MAX && !open.is_empty() {
                let sharing = if survey.removed.is_empty() {
                    self.sweep_strips(&open, &shared)
                } else {
                    self.tally_holes(&open, shared(open.len()))
                };
                sharing.or_else(|error| if is_too_large(&error) { Ok(()) } else { Err(error) })?;
                open.retain(|&row| self.known(row).is_none());
            }
            let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(all - open.len()));
            let take_rows = |_| -> Result<()> {
                while let Some(&row) = open.get(next.fetch_add(1, Ordering::Relaxed)) {
                    meter.check()?;
                    match self.ask(row, work) {
                        Ok(Some(count)) => {
                            self.record(row, count);
                            watcher.progress((done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / all as f64);
                        }
                        Err(error) if !is_too_large(&error) => return Err(error),
                        Err(error) if work == u64::MAX => _ = self.failure.set(error),
                        _ => {}
                    }
                }
                Ok(())
            };
            let endings = meter.with_pool(open.len() > 1 && work <= MOST_SIDE_BY_SIDE, |pool| {
                pool.map(vec![(); pool.size()], take_rows)
            });
            endings.into_iter().collect::<Result<()>>()?;
            open.retain(|&row| self.known(row).is_none());
        }
        Ok(())
    }

    /// `None` if that takes more work.
    fn ask(&self, row: usize, work: u64) -> Result<Option<UBig>> {
        let puzzle = match self.survey.keys[row] {
            SurveyKey::Rectangle { rows, columns } if self.is_joined_of_two(rows, columns) => {
                return Ok(Some(UBig::ONE));
            }
            SurveyKey::Rectangle { rows, columns } => self.survey.rectangle(rows, columns)?,
            _ => match self.survey.less(row)? {
                Ok(puzzle) => puzzle,
                Err(count) => return Ok(Some(count.into())),
            },
        };
        let problem = Problem::of_puzzle(&puzzle, self.meter);
        let planner = Planner::new(&problem);
        if self.wants_counts {
            match planner.within(work).answer(Goal::Count)? {
                Outcome::Unknown => {}
                outcome => return outcome.count().map(Some),
            }
        }
        // Within an allowance, a count does not look for the reasons that there may be no tiling.
        Ok(match planner.within(if self.wants_counts { work / 4 } else { work }).answer(Goal::Find)? {
            Outcome::Impossible(_) => Some(UBig::ZERO),
            Outcome::Tiling(_) if !self.wants_counts => Some(UBig::ONE),
            _ => None,
        })
    }
}
