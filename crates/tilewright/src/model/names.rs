//! The names of a piece that was listed several times, and which copy gets which.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Piece, Puzzle, Supply, Tiling};

impl Piece {
    pub(crate) fn all_names(&self) -> impl Iterator<Item = &Arc<str>> {
        [&self.name].into_iter().chain(self.entries.iter().map(|(name, _)| name))
    }

    /// The one of its names that is meant, in any case.
    pub(crate) fn own_name(&self, stated: &str) -> Option<&Arc<str>> {
        self.all_names().find(|&name| **name == *stated || name.to_lowercase() == stated.to_lowercase())
    }
}

/// The number of the piece that each name in a tiling stands for.
pub(crate) fn by_name(pieces: &[Piece]) -> FxHashMap<&str, usize> {
    let numbered = pieces.iter().enumerate();
    numbered.flat_map(|(number, piece)| piece.all_names().map(move |name| (&**name, number))).collect()
}

impl Puzzle {
    /// The place in [`Self::pieces`] of the piece that a tiling calls by this name.
    pub fn piece_named(&self, name: &str) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.all_names().any(|own| **own == *name))
    }

    /// Deals out the names of each piece's entries to its copies, as their supplies ask.
    pub(crate) fn named(&self, mut tiling: Tiling) -> Tiling {
        let mut listed_twice = self.pieces.iter().filter(|piece| !piece.entries.is_empty()).peekable();
        if listed_twice.peek().is_none() {
            return tiling;
        }
        let fixed = FxHashSet::from_iter(
            self.given.iter().filter(|given| given.is_named).map(|given| given.cells[0]),
        );
        for piece in listed_twice {
            let copies = tiling
                .placements
                .iter_mut()
                .filter(|placed| piece.all_names().any(|own| *own == placed.piece));
            let (fixed, free): (Vec<_>, Vec<_>) = copies.partition(|placed| fixed.contains(&placed.cells[0]));
            let left = |(name, supply): &(Arc<str>, Supply)| {
                let used = fixed.iter().filter(|placed| placed.piece == *name).count();
                supply.after(used as u32).unwrap_or(Supply::exactly(0))
            };
            let mut left = Vec::from_iter(piece.entries.iter().map(|entry| (left(entry), 0)));
            for placed in free {
                // First the copies that are due, and then each name in turn.
                let rank = |&at: &usize| {
                    let (supply, used) = left[at];
                    (used >= supply.least, used >= supply.most, used)
                };
                let next = (0..left.len()).min_by_key(rank).unwrap_or(0);
                left[next].1 += 1;
                placed.piece = piece.entries[next].0.clone();
            }
        }
        tiling
    }
}
