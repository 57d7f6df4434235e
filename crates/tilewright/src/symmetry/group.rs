//! Finds the symmetries of a puzzle.

use rustc_hash::FxHashSet;

use crate::lattice::{Cell, Motion, Moves, Turn};
use crate::model::{Puzzle, by_orientation};

/// Which symmetries of a puzzle make two tilings the same.
///
/// A symmetry is a turn or mirror of the board that keeps its optional cells and given pieces, and
/// maps the pieces with their supplies onto themselves.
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
    pub(crate) motion: Motion,
    is_rotation: bool,
}

impl Symmetry {
    pub(crate) fn is_among(self, which: Symmetries) -> bool {
        self.is_rotation || which == Symmetries::All
    }
}

/// The identity comes first. Motions that move every cell alike, as some do on a board of one row
/// or one layer, are one symmetry.
pub(crate) fn symmetries(puzzle: &Puzzle, which: Symmetries) -> Vec<Symmetry> {
    let mut found: Vec<Symmetry> = Vec::new();
    for turn in puzzle.grid.turns(Moves::Free) {
        let Some(motion) = Motion::keeping(puzzle.grid, puzzle.cells(), puzzle.board.bounds(), turn) else {
            continue;
        };
        let keeps_rules = || puzzle.rules.iter().all(|rule| rule.is_kept_by(puzzle, motion));
        if turn != Turn::IDENTITY
            && !(keeps_board(puzzle, motion)
                && keeps_given(puzzle, motion)
                && keeps_pieces(puzzle, turn)
                && keeps_rules())
        {
            continue;
        }
        let acts_alike = |other: &&mut Symmetry| {
            puzzle.cells().iter().all(|&cell| other.motion.apply(cell) == motion.apply(cell))
        };
        match found.iter_mut().find(acts_alike) {
            Some(same) => same.is_rotation |= turn.is_rotation(),
            None => found.push(Symmetry { motion, is_rotation: turn.is_rotation() }),
        }
    }
    found.retain(|symmetry| symmetry.is_among(which));
    found
}

fn keeps_board(puzzle: &Puzzle, motion: Motion) -> bool {
    let board = &puzzle.board;
    let image_is_optional =
        |cell: Cell| board.number(motion.apply(cell)).map(|image| board.is_optional(image));
    board
        .cells()
        .iter()
        .enumerate()
        .all(|(number, &cell)| image_is_optional(cell) == Some(board.is_optional(number)))
}

fn keeps_given(puzzle: &Puzzle, motion: Motion) -> bool {
    let given: FxHashSet<&[Cell]> = puzzle.given().iter().map(|given| given.cells.as_slice()).collect();
    given.iter().all(|cells| given.contains(motion.image(cells).as_slice()))
}

/// A piece with a supply of 0 is as good as absent.
fn keeps_pieces(puzzle: &Puzzle, turn: Turn) -> bool {
    let owners = by_orientation(&puzzle.pieces);
    puzzle.pieces.iter().filter(|piece| piece.supply.most > 0).all(|piece| {
        let mut images = piece.orientations.iter().map(|shape| owners.get(&shape.turned(turn)));
        let Some(Some(&image)) = images.next() else { return false };
        let other = &puzzle.pieces[image];
        other.supply == piece.supply
            && other.orientations.len() == piece.orientations.len()
            && images.all(|next| next == Some(&image))
    })
}
