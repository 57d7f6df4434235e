//! What is known of each fact while a dead end is traced back.

use super::{Fact, Trail};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::engines) enum Mark {
    None,
    Blamed,
    /// It follows from the blamed facts.
    Implied,
    NotImplied,
}

pub(in crate::engines) struct Blame {
    /// Every fact that had a part in the dead end.
    pub(in crate::engines) facts: Vec<Fact>,
    marks: Vec<Mark>,
    /// The other facts that have a mark.
    examined: Vec<Fact>,
}

impl Blame {
    pub(in crate::engines) fn new(variables: usize) -> Self {
        Self { facts: Vec::new(), marks: vec![Mark::None; variables], examined: Vec::new() }
    }

    pub(in crate::engines) fn mark(&self, fact: Fact) -> Mark {
        self.marks[fact.variable()]
    }

    pub(in crate::engines) fn set_mark(&mut self, fact: Fact, mark: Mark) {
        self.marks[fact.variable()] = mark;
        self.examined.push(fact);
    }

    /// Whether a clause may take the fact for granted.
    pub(in crate::engines) fn grants(&self, fact: Fact, trail: &Trail) -> bool {
        matches!(self.mark(fact), Mark::Blamed | Mark::Implied) || trail.origin(fact).level == 0
    }

    /// Returns whether the fact is new to it.
    pub(in crate::engines) fn add(&mut self, fact: Fact, trail: &Trail) -> bool {
        let is_new = !self.grants(fact, trail);
        if is_new {
            self.marks[fact.variable()] = Mark::Blamed;
            self.facts.push(fact);
        }
        is_new
    }

    /// The next blamed fact on a walk back along the trail.
    pub(in crate::engines) fn next<'t>(&self, earlier: &mut impl Iterator<Item = &'t Fact>) -> Option<Fact> {
        earlier.copied().find(|&fact| self.mark(fact) == Mark::Blamed)
    }

    /// The blamed facts stay listed.
    pub(in crate::engines) fn clear_marks(&mut self) {
        for fact in self.facts.iter().copied().chain(self.examined.drain(..)) {
            self.marks[fact.variable()] = Mark::None;
        }
    }
}
