//! Says which puzzle a shard or a checkpoint belongs to. Saved work depends on every detail here.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::budget::journal::Subject;
use crate::cover::ExactCover;
use crate::digest::digest;
use crate::model::{Piece, Puzzle, Supply, fault_free};

fn bounds(supply: Supply) -> [u32; 2] {
    [supply.least, supply.most]
}

impl Puzzle {
    /// Titles, labels and names play no part. The order of the pieces does, since it numbers the items.
    pub(super) fn subject(&self) -> Subject {
        let piece = |piece: &Piece| {
            let mut ways =
                Vec::from_iter(piece.orientations.iter().map(|shape| Vec::from_iter(shape.placed())));
            ways.sort_unstable();
            (ways, bounds(piece.supply))
        };
        let optional = (0..self.cells().len()).filter(|&number| self.board.is_optional(number));
        let mut given = Vec::from_iter(self.given().iter().map(|given| &given.cells));
        given.sort_unstable();
        let parts = (
            self.grid.to_string(),
            self.cells(),
            Vec::from_iter(optional),
            Vec::from_iter(self.pieces.iter().map(piece)),
            bounds(self.gaps),
            given,
            self.has_rule(fault_free::KEY),
        );
        // Format 1 has a place for that rule alone, so all else comes after.
        let is_plain = !self.has_values()
            && self.rules.iter().all(|rule| rule.key() == fault_free::KEY || rule.is_only_decoration(self));
        let fingerprint = if is_plain { digest(&parts) } else { digest(&(parts, self.further_parts())) };
        let summary = self.to_string();
        let lines = summary.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" "));
        Subject { fingerprint, description: Vec::from_iter(lines).join("; ") }
    }

    fn further_parts(&self) -> impl Serialize {
        let pieces = self.pieces.iter().map(|piece| {
            (piece.value, Vec::from_iter(piece.orientations.iter().map(|shape| shape.colours())))
        });
        let cells = (0..self.cells().len()).map(|number| (self.colour(number), self.cell_value(number)));
        let given =
            self.given().iter().map(|given| (&given.cells, given.piece, given.unrolled(), given.colours()));
        let frame = self.wrap.map(|wrap| [wrap.frame.low, wrap.frame.high]);
        (self.settings(), frame, Vec::from_iter(pieces), Vec::from_iter(cells), BTreeSet::from_iter(given))
    }
}

impl ExactCover {
    pub(super) fn subject(&self) -> Subject {
        let items = Vec::from_iter(self.items.iter().map(|item| bounds(item.bounds)));
        let options = Vec::from_iter((0..self.options.len()).map(|option| self.options.get(option)));
        let parts = ("exact cover", items, self.primary_count, options);
        let colours = &self.colours.of_options;
        let colours = Vec::from_iter((0..colours.len()).map(|option| colours.get(option)));
        let fingerprint = if colours.is_empty() { digest(&parts) } else { digest(&(parts, colours)) };
        Subject { fingerprint, description: self.to_string() }
    }
}
