//! Some piece must cross every grid line that has cells on both sides.

use std::sync::Arc;

use super::{Form, Items, Rule, RuleKind};
use crate::error::Error;
use crate::model::lines::{LineItems, fault_lines};
use crate::model::{Puzzle, Supply, Tiling};
use crate::words::{Message, message};

pub(crate) const KEY: &str = "fault_free";

pub(super) const KIND: RuleKind = RuleKind {
    key: KEY,
    about: || FaultFree.instruction(),
    form: Form::Switch,
    read: |value, _, puzzle| match KIND.is_on(value)? {
        true if !puzzle.grid.has_lines() => Err(Error::input(message!(fault_free_without_lines))),
        is_on => Ok(is_on.then(|| Arc::new(FaultFree) as _)),
    },
};

#[derive(Debug)]
struct FaultFree;

impl Rule for FaultFree {
    fn key(&self) -> &'static str {
        KEY
    }

    fn name(&self) -> Message {
        message!(fault_free)
    }

    fn instruction(&self) -> Message {
        message!(fault_free_instruction)
    }

    fn items(&self, puzzle: &Puzzle) -> Option<Box<dyn Items>> {
        Some(Box::new(LineItems::new(puzzle, Supply::at_least(1))))
    }

    fn flaw(&self, puzzle: &Puzzle, tiling: &Tiling) -> Option<Message> {
        let (axis, lines) = fault_lines(puzzle, tiling).into_iter().next()?;
        let band = puzzle.grid.lines()[axis].name;
        Some(message!(fault_line, band, number = lines.start))
    }
}
