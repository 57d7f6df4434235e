//! Whether the cells of a drawing hang together.

use rustc_hash::FxHashSet;

use crate::lattice::{Cell, Grid};

/// The groups of cells that hang together through neighbours which are joined, each in ascending order.
pub(in crate::formats) fn joined_patches(
    grid: Grid,
    cells: &[Cell],
    are_joined: impl Fn(Cell, Cell) -> bool,
) -> impl Iterator<Item = Vec<Cell>> {
    let mut unseen: FxHashSet<Cell> = cells.iter().copied().collect();
    cells.iter().filter_map(move |start| {
        let (mut patch, mut pending) = (Vec::new(), vec![unseen.take(start)?]);
        while let Some(cell) = pending.pop() {
            patch.push(cell);
            let joins =
                |&next: &Cell| unseen.contains(&next) && are_joined(cell, next) && unseen.remove(&next);
            pending.extend(grid.neighbours(cell).filter(joins));
        }
        patch.sort_unstable();
        Some(patch)
    })
}

pub(in crate::formats) fn patches_on(grid: Grid, cells: &[Cell]) -> impl Iterator<Item = Vec<Cell>> {
    joined_patches(grid, cells, |_, _| true)
}
