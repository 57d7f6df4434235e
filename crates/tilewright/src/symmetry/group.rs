//! Finds the symmetries of a puzzle.

use rustc_hash::FxHashMap;

use super::images::Images;
use super::products::{Products, probes};
use crate::lattice::{Bounds, Cell, Motion, Moves, Turn, subtract};
use crate::model::{Puzzle, Wrap};

/// Which symmetries of a puzzle make two tilings the same.
///
/// A symmetry is a turn or mirror of the board that keeps its optional cells, colours, values and given pieces, and
/// maps the pieces with their supplies onto themselves. On a wrapped board it may also slide along a joined direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetries {
    /// Turns and mirrors.
    All,
    /// Turns alone.
    Rotations,
}

#[derive(Clone, Copy)]
pub(crate) struct Symmetry {
    /// Of the unrolled plane.
    pub(crate) motion: Motion,
    pub(super) wrap: Option<Wrap>,
    is_rotation: bool,
}

impl Symmetry {
    pub(crate) fn identity(puzzle: &Puzzle) -> Self {
        Self { motion: Motion::IDENTITY, wrap: puzzle.wrap, is_rotation: true }
    }

    pub(crate) fn is_among(self, which: Symmetries) -> bool {
        self.is_rotation || which == Symmetries::All
    }

    /// From a cell of the board to a cell of the board.
    pub(crate) fn apply(self, cell: Cell) -> Cell {
        let moved = self.motion.apply(cell);
        self.wrap.map_or(moved, |wrap| wrap.home(moved))
    }
}

/// The identity comes first. Motions that move every cell alike, as some do on a board of one row
/// or one layer, are one symmetry.
pub(crate) fn symmetries(puzzle: &Puzzle, which: Symmetries) -> Vec<Symmetry> {
    let turns = puzzle.grid.turns(Moves::Free);
    let images = Images::new(puzzle);
    let turns = turns.filter(|&turn| turn == Turn::IDENTITY || may_turn(puzzle, turn, &images));
    let mut found = match puzzle.wrap {
        None => {
            let motion = |turn| Motion::keeping(puzzle.grid, puzzle.cells(), puzzle.board.bounds(), turn);
            let all = turns.filter_map(motion).map(|motion| Symmetry {
                motion,
                wrap: None,
                is_rotation: motion.turn.is_rotation(),
            });
            let is_kept = |symmetry: &Symmetry| {
                symmetry.motion.turn == Turn::IDENTITY || keeps(puzzle, *symmetry, puzzle.cells(), &images)
            };
            merged(puzzle, all.filter(is_kept).collect())
        }
        Some(wrap) => {
            let span = wrap.span(puzzle.board.bounds());
            let all = merged(puzzle, turns.flat_map(|turn| slides(wrap, span, turn)).collect());
            let is_special =
                |&cell: &Cell| puzzle.board.number(cell).is_none_or(|at| puzzle.board.is_optional(at));
            let special = Vec::from_iter(span.cells().filter(is_special));
            let kept = Products::new(&all, puzzle).span(&mut |at| keeps(puzzle, all[at], &special, &images));
            let mut kept = Vec::from_iter(kept.into_iter().map(|(at, _)| at).chain([0]));
            kept.sort_unstable();
            kept.into_iter().map(|at| all[at]).collect()
        }
    };
    found.retain(|symmetry| symmetry.is_among(which));
    found
}

/// Whether the turn keeps the pieces, and on a wrapped board what each axis does.
fn may_turn(puzzle: &Puzzle, turn: Turn, images: &Images) -> bool {
    let keeps_axes = |wrap: Wrap| {
        let role = |axis: usize| (wrap.joins(axis), wrap.is_twisted() && axis == 0);
        let moved = turn.apply([1, 2, 3]).map(|axis| axis.unsigned_abs() as usize - 1);
        (0..3).all(|axis| role(axis) == role(moved[axis]))
    };
    let fits = || {
        !puzzle.grid.has_boxes()
            || puzzle.wrap.is_some()
            || Motion::within(puzzle.board.bounds(), turn).is_some()
    };
    puzzle.wrap.is_none_or(keeps_axes) && fits() && images.of_pieces(turn).is_some()
}

/// The turn of the box in place, followed by each slide along the joined directions.
fn slides(wrap: Wrap, span: Bounds, turn: Turn) -> Vec<Symmetry> {
    let Some(motion) = Motion::within(span, turn) else { return Vec::new() };
    let reach = subtract(span.high, span.low);
    let steps =
        Bounds { low: [0; 3], high: [0, 1, 2].map(|axis| if wrap.joins(axis) { reach[axis] } else { 0 }) };
    // A slide once round a Möbius strip mirrors it.
    let is_rotation = turn.is_rotation() || wrap.is_twisted();
    steps
        .cells()
        .map(|step| Symmetry { motion: motion.then_slid(step), wrap: Some(wrap), is_rotation })
        .collect()
}

fn merged(puzzle: &Puzzle, all: Vec<Symmetry>) -> Vec<Symmetry> {
    let (probes, mut places) = (probes(puzzle), FxHashMap::default());
    let mut found: Vec<Symmetry> = Vec::new();
    for symmetry in all {
        let place = *places.entry(symmetry.after(probes)).or_insert(found.len());
        match found.get_mut(place) {
            Some(same) => same.is_rotation |= symmetry.is_rotation,
            None => found.push(symmetry),
        }
    }
    found
}

/// `cells` are enough to show that it keeps the board and its optional cells.
fn keeps(puzzle: &Puzzle, symmetry: Symmetry, cells: &[Cell], images: &Images) -> bool {
    let board = &puzzle.board;
    let state = |cell: Cell| board.number(cell).map(|number| board.is_optional(number));
    let keeps_value =
        |(&cell, value)| state(cell).is_none() || puzzle.values.get(&symmetry.apply(cell)) == Some(value);
    cells.iter().all(|&cell| state(symmetry.apply(cell)) == state(cell))
        && puzzle.values.iter().all(keeps_value)
        && puzzle.imported.as_ref().is_none_or(|imported| {
            imported.filled.iter().all(|&cell| imported.filled.binary_search(&symmetry.apply(cell)).is_ok())
        })
        && images.keeps_given(symmetry)
        && puzzle.rules.iter().all(|rule| rule.is_kept_by(puzzle, symmetry.motion))
}
