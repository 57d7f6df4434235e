//! The dimensions of a scan's tables, and what they cost.

use super::moves::Moves;

/// Past this, building the tables and missing the cache cost more than they gain.
const MOST_BYTES: usize = 32 << 20;

/// The dimensions of the tables, rounded up to those that the kernels are compiled for.
#[derive(Clone, Copy)]
pub(in crate::engines::search) struct Format {
    pub(super) key_bytes: usize,
    /// Words in a set of moves.
    pub(super) words: usize,
    cells: usize,
}

impl Format {
    /// A quick test that rules out covers far too large for tables.
    pub(in crate::engines::search) fn may_hold(cells: usize, placements: usize) -> bool {
        Self { key_bytes: 4, words: 1, cells }.bytes() <= MOST_BYTES && placements <= 256 * cells
    }

    pub(in crate::engines::search) fn of(moves: &Moves) -> Option<Self> {
        // The window needs a zero bit above it.
        let key_bits = moves.key_bits.max(moves.window_bits + 1) as usize;
        let busiest = (0..moves.at.len()).map(|cell| moves.at.get(cell).len()).max().unwrap_or(0);
        let format = Self {
            key_bytes: [4, 5, 6, 8, 10, 12, 16].into_iter().find(|bytes| 8 * bytes >= key_bits)?,
            words: [1, 2, 4].into_iter().find(|words| 64 * words >= busiest)?,
            cells: moves.at.len() + 1,
        };
        (format.bytes() <= MOST_BYTES).then_some(format)
    }

    /// If no cells share their tables.
    pub(in crate::engines::search) fn bytes(self) -> usize {
        self.cells * self.key_bytes * 256 * self.words * 8
    }

    /// Whether the moves of every cell fit in one word.
    pub(in crate::engines::search) fn is_narrow(self) -> bool {
        self.words == 1
    }

    /// In the units of the other methods, as measured on boxes of pentominoes and polycubes.
    pub(in crate::engines::search) fn work_per_move(self) -> f64 {
        1.2 + 0.32 * self.key_bytes as f64 * (1.0 + 0.3 * self.words as f64)
            + if self.key_bytes > 8 { 2.0 } else { 0.0 }
    }

    pub(in crate::engines::search) fn work_to_build(self) -> f64 {
        self.bytes() as f64 / 24.0
    }
}
