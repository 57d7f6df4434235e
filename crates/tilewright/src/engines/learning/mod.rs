//! What the searches that learn from dead ends share: facts, their trail, and watched clauses.

mod blame;
mod clauses;
mod queue;
mod trail;

use std::ops::Not;

pub(super) use blame::{Blame, Mark};
pub(super) use clauses::Clauses;
pub(super) use queue::Queue;
pub(super) use trail::{Outcome, Reason, Trail};

/// That a variable is true, or that it is false: a literal.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fact(pub(super) u32);

impl Fact {
    pub(super) fn positive(variable: usize) -> Self {
        Self(2 * variable as u32)
    }

    pub(super) fn variable(self) -> usize {
        self.index() / 2
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Fact {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
