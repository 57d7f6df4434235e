//! Picks the engines for each question, and says why.

mod assemblies;
mod choice;
mod count;
pub(crate) mod direct;
mod exact;
mod fault_free;
mod formula;
mod list;
#[cfg(feature = "sat")]
mod lrat;
mod merge;
mod methods;
mod portfolio;
mod race;
mod rival;
mod sample;
mod shard;
mod solve;
mod strip;
mod subject;
mod tally;
mod why;

pub(crate) use choice::{count_cover, tally_cover};
pub use count::Count;
pub(crate) use count::{count, is_plainly_impossible};
pub(crate) use formula::{Watched, write_formula};
pub(crate) use list::list;
pub(crate) use sample::sample_if_cheap;
pub use shard::Shard;
pub use solve::Solution;
pub(crate) use solve::{solve_within, verified};
pub(crate) use strip::Strip;

use crate::puzzle::Puzzle;
use crate::symmetry::{Symmetries, symmetries};

/// The names that [`Budget::with_engine`](crate::Budget::with_engine) knows.
pub fn engines() -> &'static [&'static str] {
    &[
        "search",
        "sweep",
        "matching",
        "construct",
        "fill",
        "walls",
        #[cfg(feature = "sat")]
        "sat",
    ]
}

impl Puzzle {
    /// How many symmetries the puzzle has, the identity included.
    pub fn symmetry_count(&self, which: Symmetries) -> usize {
        symmetries(self, which).len()
    }
}
