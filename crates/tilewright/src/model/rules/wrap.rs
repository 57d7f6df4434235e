//! Edges of the board are joined, which makes a cylinder, a torus or a Möbius strip.
//!
//! Copies of the board then fill the unrolled plane, every other one upside down for a Möbius strip. A piece is laid
//! on that plane, and each of its cells has its home on the board.

use std::sync::Arc;

use serde_json::Value;

use super::{Form, Rule, RuleKind, Settings};
use crate::error::{Error, Result};
use crate::lattice::{Bounds, Cell, Grid};
use crate::limits;
use crate::model::Puzzle;
use crate::spec::PuzzleSpec;
use crate::words::{Message, message};

pub(super) const KIND: RuleKind = RuleKind {
    key: "wrap",
    about: || message!(wrap_about),
    form: Form::Choice(&["cylinder", "torus", "mobius"]),
    read: |_, _, puzzle| Ok(puzzle.wrap.map(|wrap| Arc::new(wrap.surface) as _)),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
enum Surface {
    Cylinder,
    Torus,
    Mobius,
}

impl Surface {
    fn stated(settings: &Settings) -> Result<Option<Self>> {
        let choice = settings.get(KIND.key).map_or(Ok(None), |value| KIND.choice(value))?;
        Ok(choice.map(|choice| [Self::Cylinder, Self::Torus, Self::Mobius][choice]))
    }

    fn word(self) -> &'static str {
        KIND.choices()[self as usize]
    }
}

/// Whether a piece that slides once round the board comes back upside down.
pub(in crate::model) fn turns_pieces_over(settings: &Settings) -> Result<bool> {
    Ok(Surface::stated(settings)? == Some(Surface::Mobius))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Wrap {
    /// The box round the board before any cell is removed. Its edges are those that join.
    pub(crate) frame: Bounds,
    surface: Surface,
}

impl Wrap {
    pub(crate) fn of(spec: &PuzzleSpec) -> Result<Option<Self>> {
        let frame = || Bounds::around(spec.board.cells.iter().copied());
        Ok(Surface::stated(&spec.rules)?.map(|surface| Self { frame: frame(), surface }))
    }

    pub(in crate::model) fn check(self, grid: Grid) -> Result<()> {
        let refusal = if !grid.has_boxes() {
            message!(wrap_without_boxes, grid = grid.name())
        } else if self.frame.volume() > limits::WRAPPED_CELLS {
            message!(wrap_too_large, limit = limits::WRAPPED_CELLS)
        } else {
            return Ok(());
        };
        Err(Error::input(refusal).in_spec(KIND.key, None))
    }

    /// Whether the last row (axis 0), column (1) or layer (2) joins the first.
    pub(crate) fn joins(self, axis: usize) -> bool {
        axis == 1 || axis == 0 && self.surface == Surface::Torus
    }

    pub(crate) fn is_twisted(self) -> bool {
        self.surface == Surface::Mobius
    }

    /// Where a cell of the unrolled plane falls on the board.
    pub(crate) fn home(self, cell: Cell) -> Cell {
        self.homeward(cell)(cell)
    }

    /// The motion of the whole plane that takes this cell home.
    pub(crate) fn homeward(self, at: Cell) -> impl Fn(Cell) -> Cell {
        let (Bounds { low, high }, sides) = (self.frame, self.frame.sides().map(|side| side as i32));
        let [down, across] = [0, 1]
            .map(|axis| if self.joins(axis) { (at[axis] - low[axis]).div_euclid(sides[axis]) } else { 0 });
        let is_reversed = self.is_twisted() && across % 2 != 0;
        move |[row, column, layer]| {
            let row = if is_reversed { low[0] + high[0] - row } else { row - down * sides[0] };
            [row, column - across * sides[1], layer]
        }
    }

    /// The frame along the axes that the joins move, and `cells` along the others.
    pub(crate) fn span(self, mut cells: Bounds) -> Bounds {
        for axis in (0..2).filter(|&axis| self.joins(axis) || self.is_twisted()) {
            (cells.low[axis], cells.high[axis]) = (self.frame.low[axis], self.frame.high[axis]);
        }
        cells
    }
}

impl Puzzle {
    /// The cell itself, unless it lies beyond a seam.
    pub(crate) fn home(&self, cell: Cell) -> Cell {
        self.wrap.map_or(cell, |wrap| wrap.home(cell))
    }
}

impl Rule for Surface {
    fn key(&self) -> &'static str {
        KIND.key
    }

    fn settings(&self) -> Vec<(&'static str, Value)> {
        vec![(KIND.key, self.word().into())]
    }

    fn name(&self) -> Message {
        message!(wrap, surface = self.word())
    }

    fn instruction(&self) -> Message {
        message!(wrap_instruction, surface = self.word())
    }

    fn only_takes_away(&self) -> bool {
        false
    }

    fn against_strips(&self, _: &Puzzle, axis: usize) -> Option<Message> {
        (*self != Self::Cylinder || axis == 1).then(|| message!(series_wrapped_along))
    }

    fn is_blind_to_holes(&self) -> bool {
        true
    }

    fn refines_placements(&self) -> bool {
        true
    }
}
