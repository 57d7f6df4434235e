//! The straight lines of a grid, and the pieces that cross them.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Items, Puzzle, Supply, Tiling, Wrap};
use crate::lattice::{Bounds, Cell, Grid};

/// Neighbouring grid lines: their axis, and the bands that they follow.
pub(crate) type Lines = (usize, Range<i32>);

/// The lines with cells on both sides that no piece crosses. The pieces must lie on the board.
pub(crate) fn fault_lines(puzzle: &Puzzle, tiling: &Tiling) -> Vec<Lines> {
    if puzzle.wrap.is_some() {
        return LineItems::all_open(puzzle, Supply::ANY).uncrossed_by(tiling);
    }
    let boxes: Vec<Bounds> =
        tiling.placements.iter().map(|placed| puzzle.grid.bands(placed.cells.iter().copied())).collect();
    uncrossed(puzzle.grid.bands(puzzle.cells().iter().copied()), &boxes)
}

/// The lines inside `whole` that cut none of the boxes in it, in ascending order.
pub(crate) fn uncrossed(whole: Bounds, boxes: &[Bounds]) -> Vec<Lines> {
    let mut lines = Vec::new();
    for axis in 0..3 {
        let mut spans: Vec<(i32, i32)> =
            boxes.iter().map(|piece| (piece.low[axis], piece.high[axis])).collect();
        spans.sort_unstable();
        let mut reach = whole.low[axis];
        for (low, high) in spans.into_iter().chain([(whole.high[axis], whole.high[axis])]) {
            if reach < low {
                lines.push((axis, reach..low));
            }
            reach = reach.max(high);
        }
    }
    lines
}

/// An item for each grid line, which the pieces that cross it use. Lines with no cell between them are one.
///
/// A seam is a line too. On a Möbius strip, the line between two rows goes on between their mirror images.
pub(crate) struct LineItems {
    grid: Grid,
    wrap: Option<Wrap>,
    /// For each axis, the first line's item and the bands that the board has.
    axes: Vec<(u32, Vec<i32>)>,
    /// For each item, how many grid lines it stands for; 0 if a given piece crosses them.
    pub(crate) open: Vec<u32>,
    supply: Supply,
}

impl LineItems {
    /// `supply` says how many pieces cross each line that no given piece does.
    pub(crate) fn new(puzzle: &Puzzle, supply: Supply) -> Self {
        let lines = Self::all_open(puzzle, supply);
        let mut open = lines.open.clone();
        for given in puzzle.given() {
            lines.used_by(Some(given.piece), given.on_plane(), &mut |item| open[item as usize] = 0);
        }
        Self { open, ..lines }
    }

    fn all_open(puzzle: &Puzzle, supply: Supply) -> Self {
        let (grid, wrap, mut axes, mut open) = (puzzle.grid, puzzle.wrap, Vec::new(), Vec::new());
        for axis in 0..3 {
            let bands: Vec<i32> = match wrap.map(|wrap| (wrap, wrap.frame.low[axis], wrap.frame.high[axis])) {
                Some((wrap, low, high)) if wrap.joins(axis) => (low..=high + 1).collect(),
                Some((wrap, low, high)) if wrap.is_twisted() && axis == 0 => {
                    (low..=low + (high - low + 1) / 2).collect()
                }
                _ => {
                    let bands = puzzle.cells().iter().map(|&cell| grid.bands([cell]).low[axis]);
                    BTreeSet::from_iter(bands).into_iter().collect()
                }
            };
            let first = open.len() as u32;
            open.extend(bands.windows(2).map(|pair| pair[1].abs_diff(pair[0])));
            axes.push((first, bands));
        }
        Self { grid, wrap, axes, open, supply }
    }

    fn uncrossed_by(mut self, tiling: &Tiling) -> Vec<Lines> {
        let mut open = std::mem::take(&mut self.open);
        for placed in &tiling.placements {
            self.used_by(None, placed.on_plane(), &mut |item| open[item as usize] = 0);
        }
        let all =
            (0..3).flat_map(|axis| self.axes[axis].1.windows(2).map(move |pair| (axis, pair[0]..pair[1])));
        all.zip(open).filter(|&(_, lines)| lines > 0).map(|(lines, _)| lines).collect()
    }
}

impl Items for LineItems {
    fn supplies(&self) -> Vec<Supply> {
        self.open.iter().map(|&lines| if lines > 0 { self.supply } else { Supply::ANY }).collect()
    }

    fn used_by(&self, _: Option<usize>, cells: &[Cell], visit: &mut dyn FnMut(u32)) {
        let piece = self.grid.bands(cells.iter().copied());
        for (axis, (first, bands)) in self.axes.iter().enumerate() {
            let (low, high, count) = (piece.low[axis], piece.high[axis], bands.len() as i32 - 1);
            let after = |band: i32| first + bands.partition_point(|&other| other < band) as u32;
            match self.wrap {
                Some(wrap) if wrap.joins(axis) => (low..high.min(low + count))
                    .for_each(|band| visit(first + (band - bands[0]).rem_euclid(count) as u32)),
                Some(wrap) if wrap.is_twisted() && axis == 0 => {
                    let mirror = wrap.frame.low[0] + wrap.frame.high[0] - 1;
                    (low..high).for_each(|band| visit(after(band.min(mirror - band))));
                }
                _ => (after(low)..after(high)).for_each(&mut *visit),
            }
        }
    }
}
