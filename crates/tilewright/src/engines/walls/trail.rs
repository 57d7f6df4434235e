//! The facts that hold so far, in order, and why each does.

use super::sides::Fact;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    /// It was chosen, or it holds in every tiling.
    None,
    /// The options that this cell has left all agree on it.
    Cell(u32),
    Clause(u32),
}

/// It fails with a dead end: a cell or a clause that has nothing left.
pub(super) type Outcome = Result<(), Reason>;

#[derive(Clone, Copy)]
pub(super) struct Origin {
    /// How many choices had been made.
    pub(super) level: u32,
    /// How many facts came before.
    pub(super) place: u32,
    pub(super) reason: Reason,
}

pub(super) struct Trail {
    pub(super) facts: Vec<Fact>,
    /// By side. Those of undecided sides are stale.
    pub(super) origins: Vec<Origin>,
    holds: Vec<bool>,
    /// The place of each choice.
    choices: Vec<usize>,
}

impl Trail {
    pub(super) fn new(sides: usize) -> Self {
        let origins = vec![Origin { level: 0, place: 0, reason: Reason::None }; sides];
        Self { facts: Vec::new(), origins, holds: vec![false; 2 * sides], choices: Vec::new() }
    }

    pub(super) fn level(&self) -> u32 {
        self.choices.len() as u32
    }

    #[inline(always)]
    pub(super) fn holds(&self, fact: Fact) -> bool {
        self.holds[fact.index()]
    }

    #[inline(always)]
    pub(super) fn is_decided(&self, fact: Fact) -> bool {
        self.holds(fact) | self.holds(!fact)
    }

    #[inline(always)]
    pub(super) fn origin(&self, fact: Fact) -> Origin {
        self.origins[fact.side()]
    }

    pub(super) fn choose(&mut self, fact: Fact) {
        self.choices.push(self.facts.len());
        self.add(fact, Reason::None);
    }

    #[inline(always)]
    pub(super) fn add(&mut self, fact: Fact, reason: Reason) {
        self.holds[fact.index()] = true;
        self.origins[fact.side()] = Origin { level: self.level(), place: self.facts.len() as u32, reason };
        self.facts.push(fact);
    }

    /// Takes back all but the first `level` choices, and shows the facts that go with them.
    pub(super) fn retreat(&mut self, level: u32, mut dropped: impl FnMut(Fact)) {
        let kept = self.choices.get(level as usize).copied().unwrap_or(self.facts.len());
        self.choices.truncate(level as usize);
        for fact in self.facts.drain(kept..) {
            self.holds[fact.index()] = false;
            dropped(fact);
        }
    }
}
