//! Search that always fills the first empty cell of a scan order.
//!
//! Only a window of cells ahead can be full, so a position fits in one key on a board of any
//! length. Each byte of the key indexes a table of the moves that it allows, and a few ANDs give
//! exactly the moves that fit.

mod estimate;
mod format;
mod kernel;
mod key;
mod moves;
mod palette;
mod tables;

pub(super) use format::Format;
use kernel::Kernel;
use key::Key;
pub(super) use moves::Moves;

use super::fewest::Visitor;
use crate::budget::{Flow, WorkClock};

/// Searches the solutions that begin with a prefix.
pub(super) trait Scan {
    fn count(&self, prefix: &[u32], clock: &mut WorkClock) -> Flow<u64>;
    fn list(&self, prefix: &[u32], visit: Visitor, clock: &mut WorkClock) -> Flow;
}

/// Builds the tables, for the kernel that is compiled for their format.
pub(super) fn prepare(moves: &Moves, format: Format) -> Box<dyn Scan + '_> {
    match format.key_bytes {
        4 => with_key::<u64, 4>(moves, format),
        5 => with_key::<u64, 5>(moves, format),
        6 => with_key::<u64, 6>(moves, format),
        8 => with_key::<u64, 8>(moves, format),
        10 => with_key::<u128, 10>(moves, format),
        12 => with_key::<u128, 12>(moves, format),
        _ => with_key::<u128, 16>(moves, format),
    }
}

fn with_key<K: Key, const BYTES: usize>(moves: &Moves, format: Format) -> Box<dyn Scan + '_> {
    match format.words {
        1 => Box::new(Kernel::<K, BYTES, 1>::new(moves, format)),
        2 => Box::new(Kernel::<K, BYTES, 2>::new(moves, format)),
        _ => Box::new(Kernel::<K, BYTES, 4>::new(moves, format)),
    }
}
