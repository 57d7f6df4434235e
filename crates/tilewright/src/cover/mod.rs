//! Numbered items and the placements that use them: a puzzle as the engines see it.
//!
//! A solution is a set of placements that covers each cell once and uses each item as often as
//! its supply allows. Pieces and gaps are items, and rules add more.

mod build;
mod exact;
mod lists;
mod names;
mod orders;
mod supplies;
mod tally;

use rustc_hash::FxHashMap;

pub(crate) use build::BoardCover;
pub use exact::ExactCover;
pub(crate) use exact::{Item, OptionCover};
pub(crate) use lists::Lists;
pub(crate) use names::PlacementName;
pub(crate) use orders::ranks;
pub(crate) use tally::{Tally, Totals};

use crate::lattice::{Cell, Grid};
use crate::model::Supply;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Use {
    pub(crate) item: u32,
    pub(crate) times: u32,
}

impl Use {
    /// Puts uses in ascending order, each item once.
    pub(crate) fn gather(uses: &mut Vec<Self>) {
        uses.sort_unstable();
        uses.dedup_by(|next, kept| {
            let is_same = next.item == kept.item;
            kept.times += if is_same { next.times } else { 0 };
            is_same
        });
    }
}

pub(crate) struct Cover {
    pub(crate) cell_count: usize,
    pub(crate) supplies: Vec<Supply>,
    pub(crate) grid: Grid,
    /// Where the cells lie, for scan orders. A cell may stand for several board cells.
    pub(crate) sites: Vec<(Cell, u32)>,
    /// Items that are each used near one spot only.
    pub(crate) local_items: Vec<std::ops::Range<u32>>,
    cells: Lists,
    /// Placements that use the same items are of one kind.
    kinds: Vec<u32>,
    uses_of_kind: Vec<Vec<Use>>,
    kind_of_uses: FxHashMap<Vec<Use>, u32>,
}

impl Cover {
    pub(crate) fn new(grid: Grid, sites: Vec<(Cell, u32)>, supplies: Vec<Supply>) -> Self {
        Self {
            cell_count: sites.iter().map(|&(_, cell)| cell as usize + 1).max().unwrap_or(0),
            supplies,
            grid,
            sites,
            local_items: Vec::new(),
            cells: Lists::default(),
            kinds: Vec::new(),
            uses_of_kind: Vec::new(),
            kind_of_uses: FxHashMap::default(),
        }
    }

    /// Adds a placement, unless it alone would exceed a supply. Both slices must be ascending.
    pub(crate) fn add(&mut self, cells: &[u32], uses: &[Use]) {
        if uses.iter().any(|used| used.times > self.supplies[used.item as usize].most) {
            return;
        }
        let kind = self.kind_of_uses.get(uses).copied().unwrap_or_else(|| {
            let kind = self.uses_of_kind.len() as u32;
            self.uses_of_kind.push(uses.to_vec());
            self.kind_of_uses.insert(uses.to_vec(), kind);
            kind
        });
        self.kinds.push(kind);
        self.cells.push(cells.iter().copied());
    }

    pub(crate) fn is_local(&self, item: u32) -> bool {
        self.local_items.iter().any(|items| items.contains(&item))
    }

    pub(crate) fn placements(&self) -> std::ops::Range<u32> {
        0..self.kinds.len() as u32
    }

    pub(crate) fn cells(&self, placement: u32) -> &[u32] {
        self.cells.get(placement as usize)
    }

    pub(crate) fn uses(&self, placement: u32) -> &[Use] {
        &self.uses_of_kind[self.kinds[placement as usize] as usize]
    }

    /// For each cell, the placements that cover it, ascending.
    pub(crate) fn covering(&self) -> Lists {
        let on_cells = |placement| self.cells(placement).iter().map(move |&cell| (cell, placement));
        Lists::grouped(self.cell_count, self.placements().flat_map(on_cells))
    }

    /// Cells summed over all placements.
    pub(crate) fn size(&self) -> usize {
        self.cells.total()
    }

    /// A cell that no placement covers.
    pub(crate) fn dead_cell(&self) -> Option<u32> {
        let mut covered = vec![false; self.cell_count];
        self.placements()
            .flat_map(|placement| self.cells(placement))
            .for_each(|&cell| covered[cell as usize] = true);
        covered.iter().position(|&covered| !covered).map(|cell| cell as u32)
    }
}
