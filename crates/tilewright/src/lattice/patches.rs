//! Splits cells into the groups that hang together.

use rustc_hash::FxHashSet;

use super::{Cell, Grid};

/// In the order of their first cells, and each from that cell outwards. `joined` gives the cells that one may be
/// joined to; those that are not among `cells` count for nothing.
pub(crate) fn patches<Joined: Iterator<Item = Cell>>(
    cells: &[Cell],
    joined: impl Fn(Cell) -> Joined,
) -> impl Iterator<Item = Vec<Cell>> {
    let mut unseen: FxHashSet<Cell> = cells.iter().copied().collect();
    cells.iter().filter_map(move |start| {
        let (mut patch, mut done) = (vec![unseen.take(start)?], 0);
        while let Some(&cell) = patch.get(done) {
            patch.extend(joined(cell).filter(|next| unseen.remove(next)));
            done += 1;
        }
        Some(patch)
    })
}

impl Grid {
    pub(crate) fn patches(self, cells: &[Cell]) -> impl Iterator<Item = Vec<Cell>> {
        patches(cells, move |cell| self.neighbours(cell))
    }

    /// Whether the cells are one patch.
    pub(crate) fn connects(self, cells: &[Cell]) -> bool {
        self.patches(cells).next().is_some_and(|patch| patch.len() == cells.len())
    }
}
