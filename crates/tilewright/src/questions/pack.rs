//! Covers as many cells as possible, and says why no packing covers more.

use std::fmt;
use std::sync::Mutex;

use super::best::Reached;
use crate::budget::{Budget, Meter};
use crate::engines::{Best, Costs, Goal, Problem};
use crate::error::{Error, ErrorKind, Result};
use crate::lattice::Cell;
use crate::model::{Puzzle, Tiling};
use crate::plan::{Planner, verified};
use crate::words::{Message, message};

/// What a packing under rules gets when there is no time limit.
const WORK_UNDER_RULES: u64 = 10_000_000_000;

/// The fullest packing that was found, and how full one can be.
#[derive(Clone, Debug)]
pub struct Packing {
    tiling: Tiling,
    covered: usize,
    bound: usize,
    board: usize,
    /// As data, and in the wording of the budget.
    reason: (Message, String),
    weights: Vec<(Cell, u32)>,
    stopped_by: Option<(Message, String)>,
    limit: Option<ErrorKind>,
}

impl Packing {
    /// The pieces, the given ones included. They have passed a verifier that shares nothing with the search.
    pub fn tiling(&self) -> &Tiling {
        &self.tiling
    }

    /// How many cells they cover.
    pub fn covered(&self) -> usize {
        self.covered
    }

    /// No packing covers more cells than this.
    pub fn bound(&self) -> usize {
        self.bound
    }

    /// Whether the bound is met.
    pub fn is_optimal(&self) -> bool {
        self.covered == self.bound
    }

    /// Why the bound holds, in a few sentences.
    pub fn reason(&self) -> &str {
        &self.reason.1
    }

    /// [`Self::reason`], for a [`Wording`](crate::Wording) to say.
    pub fn reason_message(&self) -> &Message {
        &self.reason.0
    }

    /// The marks or weights that the reason speaks of, if any. Cells of weight 0 are left out.
    pub fn weights(&self) -> &[(Cell, u32)] {
        &self.weights
    }

    /// What ended the search short of the bound, in words. `None` if the packing is optimal.
    pub fn stopped_by(&self) -> Option<&str> {
        self.stopped_by.as_ref().map(|(_, text)| text.as_str())
    }

    /// [`Self::stopped_by`], for a [`Wording`](crate::Wording) to say.
    pub fn stopped_by_message(&self) -> Option<&Message> {
        self.stopped_by.as_ref().map(|(message, _)| message)
    }

    /// [`ErrorKind::TimeLimit`] or [`ErrorKind::MemoryLimit`], if that is what ended it short of the bound.
    pub fn limit_reached(&self) -> Option<ErrorKind> {
        self.limit
    }

    /// The line that it displays as, for a [`Wording`](crate::Wording) to say.
    pub fn summary_message(&self) -> Message {
        let Self { covered, bound, board, .. } = *self;
        if self.is_optimal() {
            message!(packing_optimal, covered, board)
        } else {
            message!(packing_best, covered, board, bound)
        }
    }
}

/// One line, such as `Optimal: 96 of 100 cells covered`.
impl fmt::Display for Packing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.summary_message().fmt(f)
    }
}

impl Puzzle {
    /// Covers as many cells as possible. Supplies are only upper limits, and given pieces stay.
    ///
    /// It works until the packing is optimal, or else until the budget's time or memory runs out. With
    /// no time limit it stops after a fixed amount of work, which is the same on every machine.
    ///
    /// ```
    /// use tilewright::{Budget, Puzzle};
    /// let packing = Puzzle::parse("10x10", "I4")?.pack(&Budget::default())?;
    /// assert_eq!((packing.covered(), packing.bound()), (96, 96));
    /// # Ok::<(), tilewright::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a limit comes before any piece is placed, the budget is cancelled, no packing keeps the rules,
    /// or the puzzle sets a number of gaps other than 0 or `any`.
    pub fn pack(&self, budget: &Budget) -> Result<Packing> {
        let meter = Meter::start(budget);
        let shapes = self.pieces.iter().flat_map(|piece| &piece.orientations);
        let piece_bytes: usize = shapes.map(|shape| 48 + size_of_val(shape.cells())).sum();
        // With the copy of the puzzle.
        let _memory = meter.reserve(100 * self.cells().len() + piece_bytes, || message!(memory_packing))?;
        let puzzle = self.clone().into_packing(Some(self.gaps).filter(|gaps| gaps.most > 0))?;
        if !puzzle.rules.is_empty() {
            return puzzle.pack_by_rules(budget, &meter);
        }
        let best = Mutex::new(Best::new(&puzzle));
        let ending = Planner::new(&Problem::of_puzzle(&puzzle, &meter)).answer(Goal::Pack(&best));
        let best = best.into_inner().expect("no job panics");
        let (limit, stopped_by) = shortfall(ending.err(), best.covered > 0 || best.is_settled())?;
        let tiling = verified(&puzzle, best.tiling)?;
        let covered = tiling.placements.iter().map(|placed| placed.cells.len()).sum();
        let bound = best.given + best.bound.cells;
        if covered > bound {
            return Err(Error::internal(format!("a packing of {covered} cells beats the bound of {bound}")));
        }
        let given = (best.given > 0).then(|| message!(packing_given, cells = best.given));
        let sentences = given.into_iter().chain(best.bound.sentences);
        let reason = sentences.reduce(|first, then| message!(packing_sentences, first, then));
        let worded = |message: Message| (message.clone(), budget.wording().say(&message));
        let weights = self.cells().iter().copied().zip(best.bound.weights);
        Ok(Packing {
            tiling,
            covered,
            bound,
            board: self.cells().len(),
            reason: worded(reason.ok_or_else(|| Error::internal("a bound has no reason"))?),
            weights: weights.filter(|&(_, weight)| weight > 0).collect(),
            stopped_by: (covered < bound).then(|| worded(stopped_by)),
            limit: limit.filter(|_| covered < bound),
        })
    }

    /// The engines for packings know no rules, but a packing is also the tiling that is best by its area.
    fn pack_by_rules(&self, budget: &Budget, meter: &Meter) -> Result<Packing> {
        let costs = Costs::new(self, true, &|piece| piece.size() as i64, &|_| 0);
        let area = |tiling: &Tiling| tiling.placements.iter().map(|placed| placed.cells.len() as i64).sum();
        let work = if meter.share_of_time().is_some() { u64::MAX } else { WORK_UNDER_RULES };
        let reached = self.reach(costs, &area, work, meter)?;
        let Reached { tiling, objective, bound, bound_by, stopped_by } =
            reached.map_err(|_| Error::input(message!(packing_breaks_rules)))?;
        let (covered, bound) = (objective as usize, bound as usize);
        let (limit, stopped_by) = shortfall(stopped_by, covered > 0 || covered == bound)?;
        let worded = |message: Message| (message.clone(), budget.wording().say(&message));
        Ok(Packing {
            tiling,
            covered,
            bound,
            board: self.cells().len(),
            reason: worded(message!(packing_by_method, cells = bound, method = bound_by)),
            weights: Vec::new(),
            stopped_by: (covered < bound).then(|| worded(stopped_by)),
            limit: limit.filter(|_| covered < bound),
        })
    }
}

/// The limit that ended a search, if any, and what to say of it. It is an error unless there is something to show.
fn shortfall(ending: Option<Error>, has_result: bool) -> Result<(Option<ErrorKind>, Message)> {
    let Some(error) = ending else { return Ok((None, message!(packing_work_spent))) };
    match error.kind() {
        ErrorKind::TimeLimit if has_result => Ok((Some(error.kind()), message!(packing_time_spent))),
        ErrorKind::MemoryLimit if has_result => Ok((Some(error.kind()), error.message().clone())),
        _ => Err(error),
    }
}
