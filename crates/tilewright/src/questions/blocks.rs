//! How a tiling falls apart along its fault lines, and its parts along theirs.

use crate::budget::Meter;
use crate::error::Result;
use crate::lattice::{Bounds, Cell};
use crate::model::Tiling;
use crate::model::lines::{Lines, uncrossed};

const MOST_BLOCKS: usize = 10_000;
/// Pieces summed over the blocks.
const MOST_WORK: usize = 5_000_000;

/// Some whole pieces of a tiling that straight cuts set apart from the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    bounds: Bounds,
    depth: usize,
    is_full: bool,
}

impl Block {
    /// The least coordinates of the box around it.
    pub fn corner(&self) -> Cell {
        self.bounds.low
    }

    /// The rows, columns and layers of that box.
    pub fn sides(&self) -> [usize; 3] {
        self.bounds.sides()
    }

    /// How many rounds of cutting set it apart: 0 for the whole tiling.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Whether its pieces fill the box. Holes and empty cells keep them from it.
    pub fn is_full(&self) -> bool {
        self.is_full
    }
}

/// A piece's box and its number of cells.
type Boxed = (Bounds, usize);

/// Each block comes just before its parts. `None` past a fixed amount of work.
pub(super) fn blocks(tiling: &Tiling, meter: &Meter) -> Result<Option<Vec<Block>>> {
    let pieces = tiling.placements.iter();
    let whole = pieces.map(|placed| (Bounds::around(placed.cells.iter().copied()), placed.cells.len()));
    let mut uncut: Vec<(Vec<Boxed>, usize)> = vec![(whole.collect(), 0)];
    let (mut blocks, mut work) = (Vec::new(), 0);
    while let Some((mut pieces, depth)) = uncut.pop() {
        meter.check()?;
        work += pieces.len();
        if work > MOST_WORK || blocks.len() + uncut.len() >= MOST_BLOCKS {
            return Ok(None);
        }
        let boxes: Vec<Bounds> = pieces.iter().map(|&(bounds, _)| bounds).collect();
        let Some(bounds) = boxes.iter().copied().reduce(Bounds::union) else { continue };
        let is_full = pieces.iter().map(|(_, size)| size).sum::<usize>() == bounds.volume();
        blocks.push(Block { bounds, depth, is_full });
        let cuts = uncrossed(bounds, &boxes);
        if !cuts.is_empty() {
            let part = |(piece, _): &Boxed| part_of(piece.low, &cuts);
            pieces.sort_by_cached_key(part);
            let parts = pieces.chunk_by(|a, b| part(a) == part(b)).rev();
            uncut.extend(parts.take(MOST_BLOCKS + 1).map(|part| (part.to_vec(), depth + 1)));
        }
    }
    Ok(Some(blocks))
}

fn part_of(cell: Cell, cuts: &[Lines]) -> [usize; 3] {
    [0, 1, 2].map(|axis| cuts.partition_point(|(own, lines)| (*own, lines.start) < (axis, cell[axis])))
}
