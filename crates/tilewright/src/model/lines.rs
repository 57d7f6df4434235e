//! The straight lines of a grid, and the pieces that cross them.

use std::ops::Range;

use super::{Items, Puzzle, Supply, Tiling};
use crate::lattice::{Bounds, Cell, Grid};

/// Neighbouring grid lines: their axis, and the bands that they follow.
pub(crate) type Lines = (usize, Range<i32>);

/// The lines with cells on both sides that no piece crosses. The pieces must lie on the board.
pub(crate) fn fault_lines(puzzle: &Puzzle, tiling: &Tiling) -> Vec<Lines> {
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
pub(crate) struct LineItems {
    grid: Grid,
    /// For each axis, the first line's item and the bands that the board has.
    axes: Vec<(u32, Vec<i32>)>,
    /// For each item, how many grid lines it stands for; 0 if a given piece crosses them.
    pub(crate) open: Vec<u32>,
    supply: Supply,
}

impl LineItems {
    /// `supply` says how many pieces cross each line that no given piece does.
    pub(crate) fn new(puzzle: &Puzzle, supply: Supply) -> Self {
        let (grid, mut axes, mut open) = (puzzle.grid, Vec::new(), Vec::new());
        for axis in 0..3 {
            let mut bands: Vec<i32> =
                puzzle.cells().iter().map(|&cell| grid.bands([cell]).low[axis]).collect();
            bands.sort_unstable();
            bands.dedup();
            let first = open.len() as u32;
            open.extend(bands.windows(2).map(|pair| pair[1].abs_diff(pair[0])));
            axes.push((first, bands));
        }
        let lines = Self { grid, axes, open: Vec::new(), supply };
        for given in puzzle.given() {
            lines.used_by(Some(given.piece), &given.cells, &mut |item| open[item as usize] = 0);
        }
        Self { open, ..lines }
    }
}

impl Items for LineItems {
    fn supplies(&self) -> Vec<Supply> {
        self.open.iter().map(|&lines| if lines > 0 { self.supply } else { Supply::ANY }).collect()
    }

    fn used_by(&self, _: Option<usize>, cells: &[Cell], visit: &mut dyn FnMut(u32)) {
        let piece = self.grid.bands(cells.iter().copied());
        for (axis, (first, bands)) in self.axes.iter().enumerate() {
            let item = |band: i32| first + bands.partition_point(|&other| other < band) as u32;
            (item(piece.low[axis])..item(piece.high[axis])).for_each(&mut *visit);
        }
    }
}
