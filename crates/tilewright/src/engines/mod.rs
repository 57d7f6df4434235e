//! The methods that answer questions, a folder each.

pub(crate) mod construct;
pub(crate) mod fill;
pub(crate) mod matching;
mod pulse;
pub(crate) mod sat;
pub(crate) mod search;
pub(crate) mod sweep;
pub(crate) mod walls;

pub(crate) use pulse::{Flow, Halt, Pulse};

/// About how long some work takes on one core.
pub(crate) fn seconds(work: f64) -> f64 {
    2e-9 * work
}

/// The positions of the ones in a word, ascending.
#[inline(always)]
fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = std::num::NonZeroU64::new(word)?.trailing_zeros();
        word &= word - 1;
        Some(bit as usize)
    })
}
