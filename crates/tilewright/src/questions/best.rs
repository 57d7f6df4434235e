//! Which tiling is the best, by its number of pieces or by its value?

use std::fmt;
use std::str::FromStr;

use crate::budget::{Budget, Meter};
use crate::engines::{Costs, Goal, Incumbent, Outcome, Problem, Record};
use crate::error::{Error, ErrorKind, Result};
use crate::model::{Piece, Proof, Puzzle, Tiling};
use crate::plan::{Planner, verified};
use crate::words::{Message, message, printable};

/// What a tiling is judged by. Given pieces count. It prints and parses as `pieces` or `value`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    /// How many pieces it has.
    Pieces,
    /// The values of its pieces, and of the cells that they cover.
    Value,
}

impl FromStr for Measure {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let known = [Self::Pieces, Self::Value].into_iter().find(|measure| measure.to_string() == text);
        known.ok_or_else(|| Error::input(message!(unknown_measure, text = printable(text))))
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Pieces => "pieces",
            Self::Value => "value",
        })
    }
}

/// What makes one tiling better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Objective {
    /// Less is better.
    Minimize(Measure),
    /// More is better.
    Maximize(Measure),
}

impl Objective {
    fn measure(self) -> Measure {
        let (Self::Minimize(measure) | Self::Maximize(measure)) = self;
        measure
    }

    fn maximizes(self) -> bool {
        matches!(self, Self::Maximize(_))
    }
}

/// The best tiling that was found, or the reason that there is none.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Optimum {
    /// It is the best of all only if it [is optimal](BestTiling::is_optimal).
    Found(BestTiling),
    /// There is no tiling.
    Impossible(Proof),
}

/// The best tiling that was found, and how good one can be.
#[derive(Clone, Debug)]
pub struct BestTiling {
    tiling: Tiling,
    sought: Objective,
    objective: i64,
    bound: i64,
    stopped_by: Option<Error>,
}

impl BestTiling {
    /// It has passed a verifier that shares nothing with the engines.
    pub fn tiling(&self) -> &Tiling {
        &self.tiling
    }

    /// Its number of pieces, or its value.
    pub fn objective(&self) -> i64 {
        self.objective
    }

    /// No tiling does better than this.
    pub fn bound(&self) -> i64 {
        self.bound
    }

    /// Whether the bound is met.
    pub fn is_optimal(&self) -> bool {
        self.objective == self.bound
    }

    /// What ended the search short of the bound: a limit, or cancelling. `None` if the tiling is optimal.
    pub fn stopped_by(&self) -> Option<&Error> {
        self.stopped_by.as_ref()
    }

    /// The line that it displays as, for a [`Wording`](crate::Wording) to say.
    pub fn summary_message(&self) -> Message {
        let objective = match self.sought.measure() {
            Measure::Pieces => message!(best_pieces, pieces = self.tiling.placements.len()),
            Measure::Value => message!(best_value, value = self.objective.to_string()),
        };
        if self.is_optimal() {
            return message!(best_optimal, objective);
        }
        let sense = if self.sought.maximizes() { "most" } else { "least" };
        message!(best_so_far, objective, sense, bound = self.bound.to_string())
    }
}

/// One line, such as `Optimal: 6 pieces`.
impl fmt::Display for BestTiling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.summary_message().fmt(f)
    }
}

impl Puzzle {
    /// Finds the best tiling and proves it so. If the budget ends first, it gives the best so far.
    ///
    /// ```
    /// use tilewright::{Budget, Measure, Objective, Optimum, Puzzle};
    ///
    /// let puzzle = Puzzle::parse("5x5", "1x1:any 2x2:any 3x3:any 4x4:any")?;
    /// let Optimum::Found(best) = puzzle.best(Objective::Minimize(Measure::Pieces), &Budget::default())? else {
    ///     panic!()
    /// };
    /// assert_eq!((best.objective(), best.is_optimal()), (8, true));
    /// # Ok::<(), tilewright::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a limit comes, or the budget is cancelled, before any tiling is found.
    pub fn best(&self, sought: Objective, budget: &Budget) -> Result<Optimum> {
        let costs = match sought.measure() {
            Measure::Pieces => Costs::new(self, sought.maximizes(), &|_| 1, &|_| 0),
            Measure::Value => {
                Costs::new(self, sought.maximizes(), &Piece::value, &|cell| self.cell_value(cell))
            }
        };
        let measure = |tiling: &Tiling| match sought.measure() {
            Measure::Pieces => tiling.placements.len() as i64,
            Measure::Value => self.value_of(tiling),
        };
        let Reached { tiling, objective, bound, stopped_by, .. } =
            match self.reach(costs, &measure, u64::MAX, &Meter::start(budget))? {
                Ok(reached) => reached,
                Err(proof) => return Ok(Optimum::Impossible(proof)),
            };
        let out_of_reach = || Error::input(message!(best_out_of_reach));
        let stopped_by = (objective != bound).then(|| stopped_by.unwrap_or_else(out_of_reach));
        Ok(Optimum::Found(BestTiling { tiling, sought, objective, bound, stopped_by }))
    }

    /// The best tiling within some work, or the proof that there is none. `measure` checks its objective.
    pub(super) fn reach(
        &self,
        costs: Costs,
        measure: &dyn Fn(&Tiling) -> i64,
        work: u64,
        meter: &Meter,
    ) -> Result<std::result::Result<Reached, Proof>> {
        let record = Record::new(costs, meter);
        let ending = Planner::new(&Problem::of_puzzle(self, meter)).within(work).answer(Goal::Best(&record));
        let Incumbent { tiling, cost, bound, bound_by } = &mut *record.incumbent();
        let (tiling, stopped_by) = match (tiling.take(), ending) {
            (None, Ok(Outcome::Impossible(proof))) => {
                return Ok(Err(proof.unwrap_or_else(|| Proof::by_search(message!(proof_by_search)))));
            }
            (None, ending) => return Err(ending.err().unwrap_or(Error::input(message!(best_out_of_reach)))),
            (_, Err(error)) if error.kind() == ErrorKind::Internal => return Err(error),
            (Some(tiling), ending) => (verified(self, tiling)?, ending.err()),
        };
        let objective = measure(&tiling);
        if cost < bound || objective != record.costs.objective(*cost) {
            return Err(Error::internal(format!("a tiling of {objective} beats the bound, or is misjudged")));
        }
        let (bound, bound_by) = (record.costs.objective(*bound), bound_by.clone());
        Ok(Ok(Reached { tiling, objective, bound, bound_by, stopped_by }))
    }
}

pub(super) struct Reached {
    pub(super) tiling: Tiling,
    pub(super) objective: i64,
    pub(super) bound: i64,
    pub(super) bound_by: Message,
    /// `None` if the bound is met, or the work is spent.
    pub(super) stopped_by: Option<Error>,
}
