//! At most so many optional cells stay empty.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::{Form, Items, Rule, RuleKind};
use crate::error::Error;
use crate::lattice::Cell;
use crate::model::{Puzzle, Supply, Tiling};
use crate::words::{Message, message, printable};

pub(crate) const KEY: &str = "max_holes";

pub(super) const KIND: RuleKind = RuleKind {
    key: KEY,
    about: || message!(max_holes_about),
    form: Form::Number,
    read: |value, _, _| match value.as_u64() {
        Some(most) => Ok(Some(Arc::new(MaxHoles(most.min(u64::from(u32::MAX)) as u32)))),
        None if *value == false || *value == "none" => Ok(None),
        None => {
            Err(Error::input(message!(rule_is_a_number, key = KEY, value = printable(&value.to_string()))))
        }
    },
};

#[derive(Debug)]
struct MaxHoles(u32);

/// One item, which each empty optional cell uses.
struct Holes {
    most: u32,
    optional: FxHashSet<Cell>,
}

fn optional(puzzle: &Puzzle) -> impl Iterator<Item = Cell> {
    (0..).zip(puzzle.cells()).filter(|&(number, _)| puzzle.board.is_optional(number)).map(|(_, &cell)| cell)
}

impl Rule for MaxHoles {
    fn key(&self) -> &'static str {
        KEY
    }

    fn settings(&self) -> Vec<(&'static str, Value)> {
        vec![(KEY, self.0.into())]
    }

    fn name(&self) -> Message {
        message!(max_holes, most = self.0)
    }

    fn instruction(&self) -> Message {
        message!(max_holes_instruction, most = self.0)
    }

    fn items(&self, puzzle: &Puzzle) -> Option<Box<dyn Items>> {
        Some(Box::new(Holes { most: self.0, optional: optional(puzzle).collect() }))
    }

    fn flaw(&self, puzzle: &Puzzle, tiling: &Tiling) -> Option<Message> {
        let owner = tiling.owners(&puzzle.board);
        let count = optional(puzzle).filter(|&cell| owner(cell).is_none()).count();
        (count > self.0 as usize).then(|| message!(too_many_holes, count, most = self.0))
    }
}

impl Items for Holes {
    fn supplies(&self) -> Vec<Supply> {
        vec![Supply { least: 0, most: self.most }]
    }

    fn used_by(&self, piece: Option<usize>, cells: &[Cell], visit: &mut dyn FnMut(u32)) {
        if piece.is_none() && self.optional.contains(&cells[0]) {
            visit(0);
        }
    }
}
