//! Items that stand for small sets of cells, and count the pieces that reach into them.

use rustc_hash::FxHashMap;

use super::Items;
use super::wrap::Wrap;
use crate::lattice::Cell;
use crate::model::{Puzzle, Supply};

pub(super) struct Zones {
    wrap: Option<Wrap>,
    supplies: Vec<Supply>,
    /// The items on each cell, and the one piece that counts there if not all do.
    on_cell: FxHashMap<Cell, Vec<(u32, Option<u32>)>>,
    /// On how many of a zone's cells a piece must lie to count.
    depth: usize,
}

impl Zones {
    pub(super) fn new(puzzle: &Puzzle, depth: usize) -> Self {
        Self { wrap: puzzle.wrap, supplies: Vec::new(), on_cell: FxHashMap::default(), depth }
    }

    /// Starts a zone.
    pub(super) fn add(&mut self, supply: Supply, cells: &[Cell], piece: Option<usize>) {
        self.supplies.push(supply);
        self.widen(cells, piece);
    }

    /// Adds cells to the latest zone.
    pub(super) fn widen(&mut self, cells: &[Cell], piece: Option<usize>) {
        let entry = (self.supplies.len() as u32 - 1, piece.map(|piece| piece as u32));
        cells.iter().for_each(|&cell| self.on_cell.entry(cell).or_default().push(entry));
    }
}

impl Items for Zones {
    fn supplies(&self) -> Vec<Supply> {
        self.supplies.clone()
    }

    fn used_by(&self, piece: Option<usize>, cells: &[Cell], visit: &mut dyn FnMut(u32)) {
        let Some(piece) = piece else { return };
        let on = |&cell: &Cell| self.on_cell.get(&self.wrap.map_or(cell, |wrap| wrap.home(cell)));
        let met = cells.iter().filter_map(on).flatten();
        let counted = met.filter(|(_, only)| only.is_none_or(|only| only as usize == piece));
        let mut items = Vec::from_iter(counted.map(|&(item, _)| item));
        items.sort_unstable();
        items.chunk_by(u32::eq).filter(|run| run.len() >= self.depth).for_each(|run| visit(run[0]));
    }

    fn are_local(&self) -> bool {
        true
    }
}

impl Puzzle {
    /// The different cells of the board that these fall on, in ascending order.
    pub(super) fn homes(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
        let homes = cells.into_iter().map(|cell| self.home(cell));
        let mut homes = Vec::from_iter(homes.filter(|&cell| self.board.number(cell).is_some()));
        homes.sort_unstable();
        homes.dedup();
        homes
    }
}
