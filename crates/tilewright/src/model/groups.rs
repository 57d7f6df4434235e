//! Pieces that need not come apart from each other, such as the parts of a frame that is glued.

use std::collections::BTreeMap;

use super::{Piece, Puzzle};

impl Piece {
    /// The group that all its copies are in, if they are in no other.
    pub(crate) fn only_group(&self) -> Option<&str> {
        let (name, &copies) = self.groups.first_key_value()?;
        (self.groups.len() == 1 && copies >= self.supply.most).then_some(name)
    }
}

impl Puzzle {
    /// Whether each set of copies, by the numbers of their pieces, can be put within one group.
    pub(crate) fn may_stay_together(&self, sets: &[Vec<usize>]) -> bool {
        self.has_room(sets, &BTreeMap::new())
    }

    fn has_room<'a>(&'a self, sets: &[Vec<usize>], taken: &BTreeMap<(usize, &'a str), u32>) -> bool {
        let [set, others @ ..] = sets else { return true };
        self.pieces[set[0]].groups.keys().any(|group| {
            let mut taken = taken.clone();
            let take = |&piece: &usize| {
                let copies = taken.entry((piece, group)).or_default();
                *copies += 1;
                self.pieces[piece].groups.get(group).is_some_and(|room| *room >= *copies)
            };
            set.iter().all(take) && self.has_room(others, &taken)
        })
    }
}
