//! Where the seams of a wrapped board cut its pieces into parts.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::lattice::{Cell, add};
use crate::model::{Placement, Wrap};

#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub(super) struct Seams {
    pub(super) wrap: Option<Wrap>,
    /// Of a piece that crosses a seam, the cells on one copy of the board are one part. Two parts may lie side by
    /// side without being joined there.
    parts: FxHashMap<Cell, u32>,
    /// The sides through which a piece goes on, each as a cell and the one beyond the edge.
    open: FxHashSet<(Cell, Cell)>,
}

impl Seams {
    pub(super) fn new(wrap: Option<Wrap>, placements: &[Placement]) -> Self {
        let mut seams = Self { wrap, ..Self::default() };
        let Some(wrap) = wrap else { return seams };
        for placement in placements {
            let Some(unrolled) = placement.unrolled() else { continue };
            let (on_plane, mut copies) = (FxHashSet::from_iter(unrolled), FxHashMap::default());
            for (&cell, &lying) in placement.cells.iter().zip(unrolled) {
                let (homeward, next) = (wrap.homeward(lying), copies.len() as u32);
                seams.parts.insert(cell, *copies.entry(homeward([0; 3])).or_insert(next));
                let around = [[0, 1, 0], [1, 0, 0], [0, -1, 0], [-1, 0, 0]].map(|step| add(lying, step));
                let onward = around.into_iter().filter(|next| on_plane.contains(next)).map(homeward);
                seams.open.extend(onward.filter(|&next| !wrap.frame.contains(next)).map(|next| (cell, next)));
            }
        }
        seams
    }

    pub(super) fn part(&self, cell: Cell) -> u32 {
        self.parts.get(&cell).copied().unwrap_or(0)
    }

    pub(super) fn is_open(&self, cell: Cell, beyond: Cell) -> bool {
        self.open.contains(&(cell, beyond))
    }

    /// The cells of each part of a region, in ascending order.
    pub(super) fn split(&self, cells: &[Cell]) -> Vec<Vec<Cell>> {
        let mut parts =
            vec![Vec::new(); cells.iter().map(|&cell| self.part(cell) as usize + 1).max().unwrap_or(0)];
        cells.iter().for_each(|&cell| parts[self.part(cell) as usize].push(cell));
        parts.retain(|part| !part.is_empty());
        parts
    }

    pub(super) fn joins(&self, axis: usize) -> bool {
        self.wrap.is_some_and(|wrap| wrap.joins(axis))
    }

    pub(super) fn is_twisted(&self) -> bool {
        self.wrap.is_some_and(Wrap::is_twisted)
    }

    /// The cell itself, unless it lies beyond a seam.
    pub(super) fn home(&self, cell: Cell) -> Cell {
        self.wrap.map_or(cell, |wrap| wrap.home(cell))
    }
}
