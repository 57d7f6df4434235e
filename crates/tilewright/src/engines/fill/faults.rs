//! Removes the fault lines of a tiling, by laying windows across them anew.

use std::ops::Range;

use super::flat::{FIRST_PIECE, FlatPuzzle, Placed};
use super::partial::PartialTiling;
use crate::budget::{Flow, WorkClock};
use crate::lattice::{Bounds, Cell};

/// Removing a fault line earns the right to this many steps.
const STEPS_EARNED: u64 = 20_000;

/// For each axis, how many pieces cross each grid line.
struct Crossings<'k> {
    flat: &'k FlatPuzzle<'k>,
    /// The bands of the whole board.
    bands: Bounds,
    counts: [Vec<u32>; 3],
    faults: usize,
}

impl Crossings<'_> {
    fn count_piece(&mut self, cells: impl Iterator<Item = Cell>, change: i32) {
        let (low, piece) = (self.bands.low, self.flat.puzzle.grid.bands(cells));
        for (axis, counts) in self.counts.iter_mut().enumerate() {
            let lines: Range<usize> =
                (piece.low[axis] - low[axis]) as usize..(piece.high[axis] - low[axis]) as usize;
            for count in &mut counts[lines] {
                self.faults -= usize::from(*count == 0);
                *count = count.wrapping_add_signed(change);
                self.faults += usize::from(*count == 0);
            }
        }
    }

    fn count(&mut self, placements: &[Placed], change: i32) {
        let flat = self.flat;
        for &placed in placements.iter().filter(|&&placed| flat.orientation(placed).kind >= FIRST_PIECE) {
            self.count_piece(flat.spots_of(placed).map(|spot| flat.padded.cell(spot)), change);
        }
    }
}

/// Whether the finished tiling was made fault-free, within about `work` more than was earned.
pub(super) fn remove(partial: &mut PartialTiling, work: u64, clock: &mut WorkClock) -> Flow<bool> {
    let flat = partial.position.flat;
    let bounds = flat.padded.bounds;
    let bands = flat.puzzle.grid.bands(flat.puzzle.cells().iter().copied());
    let counts = bands.sides().map(|side| vec![0; side - 1]);
    let mut crossings = Crossings { flat, bands, faults: counts.iter().map(Vec::len).sum(), counts };
    for given in flat.puzzle.given() {
        crossings.count_piece(given.cells.iter().copied(), 1);
    }
    crossings.count(&partial.solution(), 1);
    let mut deadline = clock.work().saturating_add(work);
    // A window may open a line that was dealt with, if it closes two others.
    while crossings.faults > 0 {
        for (axis, line) in (0..3).flat_map(|axis| (0..bands.sides()[axis] - 1).map(move |line| (axis, line)))
        {
            let mut tries = 0;
            while crossings.counts[axis][line] == 0 {
                clock.spend(100)?;
                if clock.work() > deadline {
                    return Ok(false);
                }
                let mut cell = [0, 1, 2]
                    .map(|other| partial.depth_first.random.i32(bounds.low[other]..=bounds.high[other]));
                let along = flat.puzzle.grid.lines()[axis].crossed_along;
                cell[along] += bands.low[axis] + line as i32 - flat.puzzle.grid.bands([cell]).low[axis];
                if !bounds.contains(cell) {
                    continue;
                }
                tries += 1;
                let lifted = partial.window(flat.padded.spot(cell), tries, clock)?;
                let before = crossings.faults;
                crossings.count(&lifted, -1);
                // Now and then any tiling that is no worse is taken, so that a rigid pattern loosens.
                let to_beat = before + usize::from(tries % 4 == 0);
                let is_better = |laid: &[Placed]| {
                    crossings.count(laid, 1);
                    let is_better = crossings.faults < to_beat;
                    if !is_better {
                        crossings.count(laid, -1);
                    }
                    is_better
                };
                if !partial.relay(&lifted, None, tries, is_better, clock)? {
                    crossings.count(&lifted, 1);
                }
                let removed = (before - crossings.faults) as u64;
                deadline = deadline.saturating_add(removed * STEPS_EARNED * flat.work_per_step());
            }
        }
    }
    Ok(true)
}
