//! No two pieces, or no two copies of one, share a side; with `corners`, nor a corner.
//!
//! So at most one of them lies on the cells beside each side, or round each point.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::zones::Zones;
use super::{Form, Items, Margin, Rule, RuleKind};
use crate::error::Error;
use crate::lattice::Cell;
use crate::model::{Puzzle, Supply, Tiling, by_name};
use crate::words::{Message, message};

pub(super) const KIND: RuleKind = RuleKind {
    key: "no_touch",
    about: || message!(no_touch_about),
    form: Form::Choice(&["all", "same"]),
    read: |value, settings, puzzle| {
        let corners = CORNERS.is_on_in(settings)?;
        if corners && puzzle.grid.is_odd_solid() {
            return Err(Error::input(message!(corners_on_other_grid, grid = puzzle.grid.name())));
        }
        Ok(KIND.choice(value)?.map(|choice| Arc::new(NoTouch { is_for_copies: choice == 1, corners }) as _))
    },
};

pub(super) const CORNERS: RuleKind = RuleKind {
    key: "corners",
    about: || message!(corners_about),
    form: Form::Switch,
    read: |value, _, puzzle| match CORNERS.is_on(value)? && !puzzle.has_rule(KIND.key) {
        true => Err(Error::input(message!(corners_alone))),
        false => Ok(None),
    },
};

#[derive(Debug)]
struct NoTouch {
    is_for_copies: bool,
    corners: bool,
}

impl NoTouch {
    /// Sets of cells that all touch each other, and that hold this cell and all that it touches.
    fn contacts(&self, puzzle: &Puzzle, cell: Cell) -> Vec<Vec<Cell>> {
        match self.corners {
            true => puzzle.grid.round_corners(cell).into_iter().map(|cells| puzzle.homes(cells)).collect(),
            false => puzzle.grid.neighbours(cell).map(|next| puzzle.homes([cell, next])).collect(),
        }
    }

    fn which(&self) -> &'static str {
        KIND.choices()[usize::from(self.is_for_copies)]
    }

    fn at(&self) -> &'static str {
        if self.corners { "corners" } else { "sides" }
    }
}

impl Rule for NoTouch {
    fn key(&self) -> &'static str {
        KIND.key
    }

    fn settings(&self) -> Vec<(&'static str, Value)> {
        let corners = self.corners.then(|| (CORNERS.key, true.into()));
        [(KIND.key, self.which().into())].into_iter().chain(corners).collect()
    }

    fn name(&self) -> Message {
        message!(no_touch, which = self.which(), at = self.at())
    }

    fn instruction(&self) -> Message {
        message!(no_touch_instruction, which = self.which(), at = self.at())
    }

    fn items(&self, puzzle: &Puzzle) -> Option<Box<dyn Items>> {
        let pieces = match self.is_for_copies {
            true => {
                (0..puzzle.pieces.len()).filter(|&at| puzzle.pieces[at].supply.most > 1).map(Some).collect()
            }
            false => vec![None],
        };
        let mut zones = Zones::new(puzzle, 1);
        for &cell in puzzle.cells() {
            let (all, mut seen) = (self.contacts(puzzle, cell), FxHashSet::default());
            let is_within = |part: &[Cell], whole: &[Cell]| part.iter().all(|cell| whole.contains(cell));
            let is_needed =
                |own: &[Cell]| !all.iter().any(|other| other.len() > own.len() && is_within(own, other));
            for own in all
                .iter()
                .filter(|&own| own.len() > 1 && own[0] == cell && is_needed(own) && seen.insert(own))
            {
                pieces.iter().for_each(|&piece| zones.add(Supply { least: 0, most: 1 }, own, piece));
            }
        }
        Some(Box::new(zones))
    }

    fn against_strips(&self, _: &Puzzle, _: usize) -> Option<Message> {
        None
    }

    fn is_blind_to_holes(&self) -> bool {
        true
    }

    fn flaw(&self, puzzle: &Puzzle, tiling: &Tiling) -> Option<Message> {
        let (owner, pieces) = (tiling.owners(&puzzle.board), by_name(&puzzle.pieces));
        let piece = |placed: usize| pieces.get(tiling.placements[placed].piece());
        let clash =
            |own: usize, other: usize| own != other && (!self.is_for_copies || piece(own) == piece(other));
        puzzle.cells().iter().find_map(|&cell| {
            let own = owner(cell)?;
            let mut near = self.contacts(puzzle, cell).into_iter().flatten();
            let other = near.find(|&next| owner(next).is_some_and(|other| clash(own, other)))?;
            Some(message!(pieces_touch, cell = puzzle.grid.spell(cell), other = puzzle.grid.spell(other)))
        })
    }

    fn is_broken_for_good(&self) -> bool {
        true
    }

    fn margin(&self, puzzle: &Puzzle, cells: &[Cell]) -> Option<Margin> {
        let mut near = puzzle.homes(cells.iter().flat_map(|&cell| self.contacts(puzzle, cell)).flatten());
        near.retain(|cell| !cells.contains(cell));
        Some(Margin { cells: near, is_for_copies: self.is_for_copies })
    }
}
