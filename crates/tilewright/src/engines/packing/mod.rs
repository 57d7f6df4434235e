//! The engines that cover as many cells as possible. Some raise the [`Best`] packing and some lower its bound, each
//! building on what the others have found, until the two meet.

mod beam;
mod best;
mod bits;
mod bound;
mod boxes;
mod pallet;
mod partial;
mod patch;
mod periodic;
mod scan;
mod solver;
mod task;
mod whole;
mod windows;

use std::sync::Mutex;

pub(crate) use best::Best;
pub(super) use bound::COLOURINGS;
#[cfg(feature = "lp")]
pub(super) use bound::LINEAR_PROGRAMS;
pub(super) use boxes::BOXES;
pub(super) use pallet::{PALLET_BOUND, PALLETS};
pub(super) use periodic::PATTERNS;
pub(super) use scan::{FIRST_SCAN, SCANS};
pub(super) use solver::{REFUTATION, SOLVER};
pub(super) use task::Task;
pub(super) use whole::{BEAM, EXHAUSTIVE};
pub(super) use windows::WINDOWS;

use super::{Engine, Goal, Jobs, Outcome, Problem, Profile, Progress, Stage, Turn, job};
use crate::budget::Meter;
use crate::error::Result;
use crate::model::{Puzzle, Tiling};
use crate::words::{Message, message};
use bound::Bound;
use partial::Partial;
use task::Laid;

/// A board with more cells than this is also packed from small boxes and repeating patterns.
const SMALL_BOARD: usize = 150;

/// One method, as an engine. None of them meets any rule.
#[derive(Clone, Copy)]
pub(crate) struct Packer {
    /// As `packing_method` knows it.
    method: &'static str,
    stage: Stage,
    /// Whether it waits for the survey, which looks at every placement.
    needs_survey: bool,
    /// Makes what takes its turns.
    start: fn() -> Method,
}

type Method = Box<dyn FnMut(&mut Attempt) -> Result<()> + Send>;

impl Packer {
    const fn new(method: &'static str, stage: Stage, start: fn() -> Method) -> Self {
        Self { method, stage, needs_survey: true, start }
    }
}

impl Engine for Packer {
    fn profile(&self) -> Profile {
        Profile::unnamed(self.stage)
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let (Some(puzzle), Goal::Pack(best)) = (problem.puzzle(), goal) else { return Ok(Vec::new()) };
        let (Self { method, needs_survey, start, .. }, meter) = (*self, problem.meter);
        let mut take_turn = start();
        let advance = move |turn: &mut Turn| {
            let task = if needs_survey { problem.task()? } else { &Task::new(puzzle) };
            let best = &mut *best.lock().expect("no job panics");
            best.limit(bound::by_area(task, best.open), "area", meter);
            if !best.is_settled() {
                meter.check()?;
                take_turn(&mut Attempt { task, best, meter, method, turn: &*turn })?;
            }
            Ok(if best.is_settled() { Progress::Done(Outcome::Settled) } else { Progress::Paused })
        };
        Ok(vec![job(message!(packing_method, method), advance)])
    }
}

/// What a method has for one turn.
struct Attempt<'a, 't> {
    task: &'a Task<'a>,
    best: &'a mut Best,
    meter: &'a Meter,
    method: &'static str,
    turn: &'a Turn<'t>,
}

impl Attempt<'_, '_> {
    /// Keeps the pieces if they cover more, and returns whether they do.
    fn offer(&mut self, pieces: Vec<Laid>) -> bool {
        let is_fuller = self.task.area_of(&pieces) > self.best.covered;
        if is_fuller {
            self.best.adopt(self.task.tiling(&pieces), self.method, self.meter);
            self.best.pieces = pieces;
        }
        is_fuller
    }

    /// Offers those of the pieces that fit, with any more that do.
    fn offer_filled(&mut self, pieces: &[Laid], variant: usize) -> Result<()> {
        let mut partial = Partial::new(self.task, pieces);
        let filled = partial.fill_greedily(variant, self.meter);
        self.offer(partial.pieces());
        filled
    }

    fn limit(&mut self, bound: Bound) {
        self.best.limit(bound, self.method, self.meter);
    }
}

/// Takes a packing that is optimal for some reason, and looks for a simpler reason.
pub(super) fn settle<'m>(
    problem: &Problem<'m>,
    puzzle: &'m Puzzle,
    best: &Mutex<Best>,
    tiling: Tiling,
    reason: Message,
) -> Result<Outcome> {
    let (best, meter) = (&mut *best.lock().expect("no job panics"), problem.meter);
    best.adopt(tiling, "direct", meter);
    best.limit(bound::by_area(&Task::new(puzzle), best.open), "area", meter);
    if !best.is_settled() {
        let covered = best.covered;
        best.bound = Bound::new(covered, reason);
        let task = problem.task()?;
        let by_area = bound::by_area(task, best.open);
        if by_area.cells == covered {
            best.bound = by_area;
        } else if let Some((bound, _)) = bound::by_colouring(task, covered, covered + 1, meter)? {
            best.bound = bound;
        }
    }
    Ok(Outcome::Settled)
}
