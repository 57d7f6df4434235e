//! Which tilings are there?
//!
//! A list begins with the tiling that `solve` finds. On a large board it goes on with the tilings that differ
//! from that one only in a window at one corner, and the window doubles until it is the whole board. So the first
//! few come quickly even where a search of the whole would not meet one in years.

use std::ops::ControlFlow;

use crate::budget::{Budget, Halt, Meter};
use crate::engines::{Found, Goal, Outcome, Problem};
use crate::error::Result;
use crate::lattice::{Cell, subtract};
use crate::model::{Placement, Puzzle, Tiling};
use crate::plan::Planner;
use crate::symmetry::{Images, OnePerClass, OnePerPair, Symmetries, Symmetry};

/// How many pieces the first window holds.
const FIRST_WINDOW: usize = 16;

type Visit<'v> = &'v mut dyn FnMut(Tiling) -> ControlFlow<()>;

impl Puzzle {
    /// Shows `visit` every tiling, or one of each class under some symmetries, until it breaks off.
    ///
    /// It runs on the calling thread. The order depends on the puzzle alone, unless the memory is too short
    /// for a sweep that would be quicker. The memory used does not grow with the number of tilings.
    pub fn list(
        &self,
        up_to: Option<Symmetries>,
        budget: &Budget,
        mut visit: impl FnMut(Tiling) -> ControlFlow<()>,
    ) -> Result<()> {
        let part = self.mirrorable_part(up_to)?;
        let pairs = part.as_ref().map(OnePerPair::new);
        list(self, up_to, &Meter::start(budget), &mut |tiling| match &pairs {
            Some(pairs) if !pairs.accepts(&tiling) => ControlFlow::Continue(()),
            _ => visit(tiling),
        })
    }
}

pub(super) fn list(puzzle: &Puzzle, up_to: Option<Symmetries>, meter: &Meter, visit: Visit) -> Result<()> {
    let problem = Problem::of_puzzle(puzzle, meter);
    let Outcome::Tiling(first) = Planner::new(&problem).answer(Goal::Find)? else { return Ok(()) };
    let first = puzzle.named(first);
    if visit(first.clone()).is_break() {
        return Ok(());
    }
    let group = Group::new(&problem, puzzle, up_to);
    let (given, pieces) = (Vec::from_iter(puzzle.given_placements()), from_the_corner(puzzle, &first));
    // The tilings that hold these pieces have been shown, and at first only the one that has no more.
    let mut settled = &pieces[..];
    let is_shown = |tiling: &Tiling, settled: &[&Placement]| {
        (settled.len() < pieces.len() || tiling.placements.len() == first.placements.len())
            && group.members.iter().any(|&symmetry| group.holds(tiling, symmetry, settled))
    };
    let windows = std::iter::successors(Some(FIRST_WINDOW), |size| Some(2 * size));
    for kept in windows.take_while(|size| 2 * size <= pieces.len()).map(|size| &pieces[size..]) {
        let window = puzzle.with_given(given.iter().chain(kept.iter().copied()))?;
        let window_problem = Problem::of_puzzle(&window, meter);
        window_problem.mark_solved();
        let mut visit_new = |tiling: Tiling| {
            let is_new = !is_shown(&tiling, settled) && group.is_least(&tiling, kept);
            if is_new { visit(puzzle.named(tiling)) } else { ControlFlow::Continue(()) }
        };
        if search(&window_problem, None, &mut visit_new)?.is_break() {
            return Ok(());
        }
        settled = kept;
    }
    let mut visit_new = |tiling: Tiling| {
        if is_shown(&tiling, settled) { ControlFlow::Continue(()) } else { visit(tiling) }
    };
    search(&problem, up_to, &mut visit_new).map(drop)
}

/// Lists in the order of a search, and returns whether `visit` broke off.
fn search(problem: &Problem, up_to: Option<Symmetries>, visit: Visit) -> Result<ControlFlow<()>> {
    let group = Group::new(problem, problem.own_puzzle()?, up_to);
    let (mut filter, mut flow) = (None, ControlFlow::Continue(()));
    Planner::new(problem).show(Goal::List, &mut |found| {
        let is_first_of_class = match (&found, up_to) {
            (_, None) => true,
            (Found::Tiling(tiling), _) => group.is_least(tiling, &[]),
            (Found::Placements(solution), Some(which)) => {
                let action = problem.own_action().map_err(Halt::Failed)?;
                filter.get_or_insert_with(|| OnePerClass::new(action, problem.among(which))).accepts(solution)
            }
        };
        if is_first_of_class {
            flow = visit(problem.tiling(found).map_err(Halt::Failed)?);
        }
        flow.continue_value().ok_or(Halt::Enough)
    })?;
    Ok(flow)
}

/// The pieces that are not given, those nearest to the board's first cell first.
fn from_the_corner<'t>(puzzle: &Puzzle, tiling: &'t Tiling) -> Vec<&'t Placement> {
    let open = puzzle.open_cells();
    let is_open =
        |placed: &&Placement| puzzle.board.number(placed.cells[0]).is_some_and(|number| open[number]);
    let distance = |&cell: &Cell| subtract(cell, puzzle.cells()[0]).map(i32::abs).into_iter().max();
    let mut pieces = Vec::from_iter(tiling.placements.iter().filter(is_open));
    pieces.sort_by_cached_key(|placed| placed.cells.iter().map(distance).max());
    pieces
}

/// The symmetries that make two tilings the same.
struct Group<'p> {
    /// The identity comes first.
    members: Vec<Symmetry>,
    images: Images<'p>,
}

impl<'p> Group<'p> {
    fn new(problem: &Problem, puzzle: &'p Puzzle, up_to: Option<Symmetries>) -> Self {
        let among = |which| problem.among(which).into_iter().map(|at| problem.group()[at]).collect();
        Self {
            members: up_to.map_or_else(|| vec![Symmetry::identity(puzzle)], among),
            images: Images::new(puzzle),
        }
    }

    /// Whether the tiling has the image of each of these pieces.
    fn holds(&self, tiling: &Tiling, symmetry: Symmetry, pieces: &[&Placement]) -> bool {
        pieces.iter().all(|piece| self.images.is_in(tiling, piece, symmetry))
    }

    /// Whether no symmetric tiling that holds the kept pieces too comes before this one.
    fn is_least(&self, tiling: &Tiling, kept: &[&Placement]) -> bool {
        let identity = self.members[0];
        if !self.members[1..].iter().any(|&symmetry| self.holds(tiling, symmetry, kept)) {
            return true;
        }
        let image = |&symmetry: &Symmetry| {
            Tiling::new(
                tiling.grid,
                tiling.placements.iter().map(|own| self.images.of(own, symmetry)).collect(),
            )
        };
        let rivals = self.members.iter().map(image).filter(|image| self.holds(image, identity, kept));
        rivals.map(|image| image.placements).min() == Some(image(&identity).placements)
    }
}
