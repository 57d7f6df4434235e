//! Entries of one shape stay different pieces, so swapping them gives another tiling.
//!
//! Entries that differ in their moves or their value are different pieces without being asked.

use std::sync::Arc;

use serde_json::Value;

use super::{Form, Rule, RuleKind, Settings};
use crate::error::Result;
use crate::model::{Puzzle, by_orientation};
use crate::words::{Message, message};

pub(crate) const KEY: &str = "tell_apart";

pub(super) const KIND: RuleKind = RuleKind {
    key: KEY,
    about: || message!(tell_apart_about),
    form: Form::Switch,
    read: |value, _, puzzle| {
        let is_stated = KIND.is_on(value)?;
        let orientations = || puzzle.pieces.iter().map(|piece| piece.orientations.len()).sum();
        let has_twins = || by_orientation(&puzzle.pieces).len() < orientations();
        Ok((is_stated || has_twins()).then(|| Arc::new(TellApart { is_stated }) as _))
    },
};

pub(in crate::model) fn is_stated(settings: &Settings) -> Result<bool> {
    KIND.is_on_in(settings)
}

#[derive(Debug)]
struct TellApart {
    is_stated: bool,
}

impl Rule for TellApart {
    fn key(&self) -> &'static str {
        KIND.key
    }

    fn settings(&self) -> Vec<(&'static str, Value)> {
        Vec::from_iter(self.is_stated.then(|| (KIND.key, true.into())))
    }

    fn name(&self) -> Message {
        message!(tell_apart)
    }

    fn instruction(&self) -> Message {
        message!(tell_apart_instruction)
    }

    fn against_strips(&self, _: &Puzzle, _: usize) -> Option<Message> {
        None
    }

    fn is_blind_to_holes(&self) -> bool {
        true
    }

    fn refines_placements(&self) -> bool {
        true
    }
}
