//! Some cells in a scan order, with every placement that lies within them.

use super::task::{Laid, Task};
use crate::budget::Meter;
use crate::cover::Lists;
use crate::error::Result;
use crate::lattice::{Bounds, Cell, ScanOrder};
use crate::model::{Board, Placer};

const UNREACHED: u32 = u32::MAX;

/// A cell goes by its place in the scan.
pub(super) struct Patch {
    /// Those that no placement covers are left out.
    pub(super) cells: Vec<Cell>,
    pub(super) placements: Vec<Laid>,
    /// The cells of each placement, ascending.
    pub(super) members: Lists,
    /// For each cell, the placements that begin there.
    pub(super) beginning: Lists,
    /// For each cell, the first cell and the number of each placement on it, the latest first.
    pub(super) covering: Lists<(u32, u32)>,
    pub(super) neighbours: Lists,
    /// The longest stretch of the scan that a placement takes.
    pub(super) span: usize,
    pub(super) supplies: Vec<u32>,
}

impl Patch {
    /// There is at least one cell, and they are in the order of the scan.
    pub(super) fn new(task: &Task, mut cells: Vec<Cell>, supplies: Vec<u32>, meter: &Meter) -> Result<Self> {
        let grid = task.puzzle.grid;
        let board = Board::new(grid, cells.clone(), &[])?;
        let (mut placements, mut numbered, mut found) = (Vec::new(), Lists::<u32>::default(), Vec::new());
        let (placer, mut places) = (Placer::bare(&board), vec![UNREACHED; cells.len()]);
        for (kind, _) in task.kinds.iter().zip(&supplies).filter(|(_, supply)| **supply > 0) {
            for orientation in kind.orientations.clone() {
                meter.check()?;
                let (_, shape) = task.orientations[orientation as usize];
                for &origin in &cells {
                    if placer.lay(kind.piece, shape, origin, &mut found) {
                        found.iter().for_each(|&number| places[number as usize] = 0);
                        numbered.push(found.iter().copied());
                        placements.push(Laid { orientation, origin });
                    }
                }
            }
        }
        cells.retain(|&cell| board.number(cell).is_some_and(|number| places[number] != UNREACHED));
        let numbers = cells.iter().filter_map(|&cell| board.number(cell));
        numbers.zip(0..).for_each(|(number, place)| places[number] = place);

        let (mut members, mut span) = (Lists::with_capacity(numbered.len(), numbered.total()), 1);
        for placement in 0..numbered.len() {
            found.clear();
            found.extend(numbered.get(placement).iter().map(|&number| places[number as usize]));
            found.sort_unstable();
            span = span.max((found[found.len() - 1] - found[0]) as usize + 1);
            members.push(found.iter().copied());
        }
        let firsts = (0..members.len()).map(|placement| (members.get(placement)[0], placement as u32));
        let beginning = Lists::grouped(cells.len(), firsts);
        let latest_first = (0..cells.len()).rev().flat_map(|cell| beginning.get(cell));
        let pairs = latest_first.flat_map(|&placement| {
            let cells = members.get(placement as usize);
            cells.iter().map(move |&cell| (cell, (cells[0], placement)))
        });
        let covering = Lists::grouped(cells.len(), pairs);
        let mut neighbours = Lists::default();
        for &cell in &cells {
            let near = grid.neighbours(cell).filter_map(|cell| board.number(cell));
            neighbours.push(near.map(|number| places[number]).filter(|&place| place != UNREACHED));
        }
        Ok(Self { cells, placements, members, beginning, covering, neighbours, span, supplies })
    }

    /// The work that building it took.
    pub(super) fn work(&self) -> u64 {
        2_000 + 100 * self.cells.len() as u64 + 25 * self.members.total() as u64
    }
}

/// Sorts cells into slices across their longest side. The bits of `flips` pick the corner to start from.
pub(super) fn sort_for_scan(task: &Task, cells: &mut [Cell], flips: u32) {
    let bounds = Bounds::around(cells.iter().copied());
    let longest =
        (0..task.axes()).max_by_key(|&axis| (bounds.sides()[axis], (axis + flips as usize / 8) % 3));
    let order = ScanOrder::along(&bounds, longest.unwrap_or(0));
    cells.sort_by_cached_key(|&cell| {
        let key = order.key(cell);
        [0, 1, 2].map(|axis| if flips >> axis & 1 == 1 { -key[axis] } else { key[axis] })
    });
}
