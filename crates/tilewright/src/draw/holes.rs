//! Finds the holes of a panel, for pictures in which blank paper could be taken for a cell.

use rustc_hash::FxHashSet;

use super::colour::Colour;
use super::lattice;
use super::scene::{Panel, Region, Role};
use crate::lattice::{Bounds, Cell, Grid};

impl Panel {
    /// Crosses out what its cells enclose. If they nearly fill their box, it crosses out the rest of that too.
    pub(super) fn cross_out_holes(&mut self, grid: Grid) {
        self.cross_out(grid, true);
    }

    pub(super) fn cross_out_enclosed(&mut self, grid: Grid) {
        self.cross_out(grid, false);
    }

    fn cross_out(&mut self, grid: Grid, takes_notches: bool) {
        let (cells, bounds) = (FxHashSet::from_iter(self.cells()), Bounds::around(self.cells()));
        // So much blank paper looks like no cell.
        if cells.is_empty() || bounds.volume() > 4 * cells.len() {
            return;
        }
        let missing = Vec::from_iter(bounds.cells().filter(|cell| !cells.contains(cell)));
        let is_nearly_full = takes_notches && 8 * missing.len() <= bounds.volume();
        let is_inside = |&cell: &Cell| lattice::sides(grid, cell).all(|side| bounds.contains(side.neighbour));
        let holes =
            lattice::patches(grid, &missing).filter(|patch| is_nearly_full || patch.iter().all(is_inside));
        self.regions.extend(Region::of_holes(holes.flatten().collect()));
    }
}

impl Region {
    pub(super) fn of_holes(mut cells: Vec<Cell>) -> Option<Self> {
        cells.sort_unstable();
        let (role, fill) = (Role::Hole, Colour::PAPER);
        (!cells.is_empty()).then(|| Self { cells, role, fill, mark: "×".to_owned(), lettered: false })
    }
}
