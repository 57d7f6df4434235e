//! A coloured cell of a piece lies only on its own colour or on none, unless a table names other colours for it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde_json::{Value, json};

use super::{Form, Rule, RuleKind};
use crate::error::Error;
use crate::lattice::{Cell, Motion, Shape};
use crate::model::{Piece, Puzzle, Tiling};
use crate::words::{Message, message, printable};

pub(crate) const KEY: &str = "colours";
pub(crate) const TABLE_KEY: &str = "lies_on";

/// It holds wherever the board or a piece has colours.
pub(super) const KIND: RuleKind = RuleKind {
    key: TABLE_KEY,
    about: || message!(colour_table_about),
    form: Form::Table,
    read: |value, _, puzzle| {
        let rule = Colours::read(value).ok_or_else(|| Error::input(message!(colour_table_malformed)))?;
        let has_colours =
            !puzzle.colours.is_empty() || puzzle.pieces.iter().any(|piece| piece.shape.has_colours());
        Ok(has_colours.then(|| Arc::new(rule) as _))
    },
};

/// For some colours of pieces, those of the board that they lie on.
#[derive(Debug, Default)]
pub(crate) struct Colours(BTreeMap<char, String>);

impl Puzzle {
    /// Of the cell with this number.
    pub(crate) fn colour(&self, number: usize) -> Option<char> {
        self.colours.get(&self.cells()[number]).copied()
    }

    pub(crate) fn colour_table(&self) -> Colours {
        self.settings().get(TABLE_KEY).and_then(Colours::read).unwrap_or_default()
    }
}

impl Colours {
    fn read(value: &Value) -> Option<Self> {
        let table: BTreeMap<char, String> =
            if *value == false { BTreeMap::new() } else { serde_json::from_value(value.clone()).ok()? };
        let are_letters =
            table.iter().all(|(own, under)| under.chars().chain([*own]).all(char::is_alphanumeric));
        are_letters.then_some(Self(table))
    }

    pub(crate) fn allows(&self, own: char, under: char) -> bool {
        self.0.get(&own).map_or(own == under, |allowed| allowed.contains(under))
    }

    fn clash(&self, own: Option<char>, under: Option<char>) -> Option<(char, char)> {
        own.zip(under).filter(|&(own, under)| !self.allows(own, under))
    }
}

impl Rule for Colours {
    fn key(&self) -> &'static str {
        KEY
    }

    fn settings(&self) -> Vec<(&'static str, Value)> {
        Vec::from_iter((!self.0.is_empty()).then(|| (TABLE_KEY, json!(self.0))))
    }

    fn name(&self) -> Message {
        message!(colours)
    }

    fn instruction(&self) -> Message {
        let row = |(own, under): (&char, &String)| {
            message!(
                colour_table_row,
                own = printable(&own.to_string()),
                under = printable(under),
                count = under.len()
            )
        };
        let rows = Message::joined(self.0.iter().map(row), |first, then| message!(followed_by, first, then));
        rows.map_or(message!(colours_instruction), |then| {
            message!(followed_by, first = message!(colours_instruction), then)
        })
    }

    fn allows(&self, puzzle: &Puzzle, _: usize, shape: &Shape, cells: &[u32]) -> bool {
        shape
            .colours()
            .iter()
            .zip(cells)
            .all(|(&own, &cell)| self.clash(own, puzzle.colour(cell as usize)).is_none())
    }

    fn is_only_decoration(&self, puzzle: &Puzzle) -> bool {
        let under = BTreeSet::from_iter(puzzle.colours.values().copied());
        let lies_anywhere = |piece: &Piece| {
            piece
                .shape
                .colours()
                .iter()
                .flatten()
                .all(|&own| under.iter().all(|&under| self.allows(own, under)))
        };
        let ways = || puzzle.pieces.iter().flat_map(|piece| &piece.orientations);
        puzzle.imported.is_some()
            && puzzle.pieces.iter().all(lies_anywhere)
            && BTreeSet::from_iter(ways().map(Shape::outline)).len() == ways().count()
    }

    fn refines_placements(&self) -> bool {
        true
    }

    fn is_kept_by(&self, puzzle: &Puzzle, motion: Motion) -> bool {
        let keeps = |(&cell, colour): (&Cell, _)| {
            puzzle.board.number(cell).is_none()
                || puzzle.colours.get(&puzzle.home(motion.apply(cell))) == Some(colour)
        };
        puzzle.colours.iter().all(keeps)
    }

    fn against_strips(&self, section: &Puzzle, _: usize) -> Option<Message> {
        (!section.colours.is_empty()).then(|| message!(series_with_rule, key = KEY))
    }

    fn is_blind_to_holes(&self) -> bool {
        true
    }

    fn flaw(&self, puzzle: &Puzzle, tiling: &Tiling) -> Option<Message> {
        let mut cells = tiling
            .placements
            .iter()
            .flat_map(|placed| placed.cells.iter().zip(placed.colours().unwrap_or_default()));
        cells.find_map(|(cell, &own)| {
            let [own, under] = <[char; 2]>::from(self.clash(own, puzzle.colours.get(cell).copied())?)
                .map(|colour| printable(&colour.to_string()));
            Some(message!(colours_clash, cell = puzzle.grid.spell(*cell), own, under))
        })
    }

    fn is_broken_for_good(&self) -> bool {
        true
    }
}
