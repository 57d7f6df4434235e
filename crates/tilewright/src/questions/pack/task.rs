//! What there is to pack: the pieces that are left, and the cells that they can reach.

use std::ops::Range;
use std::sync::Arc;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::budget::Meter;
use crate::error::Result;
use crate::lattice::{Cell, Shape};
use crate::model::{Board, Puzzle, Supply, area};

/// Past this many look-ups, every open cell is taken to be within reach.
const LONGEST_SURVEY: u64 = 500_000_000;
const NO_REGION: u32 = u32::MAX;

/// A placement, as an orientation and the cell that its origin lies on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Laid {
    pub(super) orientation: u32,
    pub(super) origin: Cell,
}

/// A piece that may still be placed.
pub(super) struct Kind<'a> {
    pub(super) name: &'a Arc<str>,
    pub(super) size: usize,
    pub(super) supply: u32,
    pub(super) orientations: Range<u32>,
}

pub(super) struct Task<'a> {
    pub(super) puzzle: &'a Puzzle,
    /// The largest first.
    pub(super) kinds: Vec<Kind<'a>>,
    /// Each with the number of its kind.
    pub(super) orientations: Vec<(usize, &'a Shape)>,
    /// The numbers of the cells that some placement covers, ascending.
    pub(super) live: Vec<u32>,
    /// For each cell of the board. No placement lies in two regions.
    regions: Vec<u32>,
    /// Bit `n` says whether some of the pieces add up to `n` cells.
    sums: UBig,
}

impl<'a> Task<'a> {
    /// Every open cell counts as live, and all as one region, until the survey.
    pub(super) fn new(puzzle: &'a Puzzle) -> Self {
        let open = puzzle.open_cells();
        let live: Vec<u32> = (0..open.len() as u32).filter(|&number| open[number as usize]).collect();
        let regions = open.iter().map(|&open| if open { 0 } else { NO_REGION }).collect();
        let mut task =
            Self { puzzle, kinds: Vec::new(), orientations: Vec::new(), live, regions, sums: UBig::ONE };
        let mut pieces: Vec<_> = puzzle.pieces.iter().zip(puzzle.open_supplies()).collect();
        pieces.retain(|(piece, supply)| supply.most > 0 && piece.size() <= task.live.len());
        pieces.sort_by_key(|(piece, _)| std::cmp::Reverse(piece.size()));
        for (piece, supply) in pieces {
            let first = task.orientations.len() as u32;
            task.orientations.extend(piece.orientations.iter().map(|shape| (task.kinds.len(), shape)));
            let orientations = first..task.orientations.len() as u32;
            task.kinds.push(Kind {
                name: &piece.name,
                size: piece.size(),
                supply: supply.most,
                orientations,
            });
        }
        task.sums = task.sums_of_sizes();
        task
    }

    fn sums_of_sizes(&self) -> UBig {
        let stock = self.kinds.iter().map(|kind| (kind.size, Supply { least: 0, most: kind.supply }));
        area::spare_totals(&stock.collect::<Vec<_>>(), self.live.len())
    }

    /// Finds the regions, and drops the cells and pieces that have no placement.
    pub(super) fn survey(&mut self, meter: &Meter) -> Result<()> {
        if self.look_ups() > LONGEST_SURVEY {
            return Ok(());
        }
        let mut leaders = vec![NO_REGION; self.regions.len()];
        let mut fits = vec![false; self.kinds.len()];
        self.each_placement(meter, |kind, cells| {
            fits[kind] = true;
            let mut joined = leader(&mut leaders, cells[0]);
            for &cell in &cells[1..] {
                let other = leader(&mut leaders, cell);
                leaders[other.max(joined) as usize] = other.min(joined);
                joined = other.min(joined);
            }
        })?;
        self.live.retain(|&cell| leaders[cell as usize] != NO_REGION);
        for &cell in &self.live {
            leaders[cell as usize] = leader(&mut leaders, cell);
        }
        self.regions = leaders;
        self.kinds.iter_mut().zip(fits).filter(|(_, fits)| !fits).for_each(|(kind, _)| kind.supply = 0);
        self.sums = self.sums_of_sizes();
        Ok(())
    }

    /// Shows the kind and the cell numbers of every placement.
    pub(super) fn each_placement(&self, meter: &Meter, mut visit: impl FnMut(usize, &[u32])) -> Result<()> {
        let (mut cells, stride) = (Vec::new(), self.cells_between_checks());
        for (index, &origin) in self.live.iter().enumerate() {
            if index % stride == 0 {
                meter.check()?;
            }
            for (orientation, &(kind, shape)) in (0..).zip(&self.orientations) {
                let laid = Laid { orientation, origin: self.cell(origin) };
                cells.clear();
                cells.extend(self.cells_of(laid).map_while(|cell| self.live_number(cell)));
                if cells.len() == shape.size() {
                    visit(kind, &cells);
                }
            }
        }
        Ok(())
    }

    /// At how many cells every orientation can be tried in about a millisecond.
    pub(super) fn cells_between_checks(&self) -> usize {
        (200_000 / self.oriented_cells().max(1)).max(1) as usize
    }

    pub(super) fn oriented_cells(&self) -> u64 {
        self.kinds.iter().map(|kind| (kind.size * kind.orientations.len()) as u64).sum()
    }

    /// At most how many cells all the placements have together.
    pub(super) fn look_ups(&self) -> u64 {
        self.oriented_cells() * self.live.len() as u64
    }

    pub(super) fn board(&self) -> &'a Board {
        &self.puzzle.board
    }

    pub(super) fn cell(&self, number: u32) -> Cell {
        self.board().cells()[number as usize]
    }

    pub(super) fn live_number(&self, cell: Cell) -> Option<u32> {
        self.board()
            .number(cell)
            .filter(|&number| self.regions[number] != NO_REGION)
            .map(|number| number as u32)
    }

    pub(super) fn region(&self, number: u32) -> u32 {
        self.regions[number as usize]
    }

    pub(super) fn cells_of(&self, laid: Laid) -> impl Iterator<Item = Cell> + use<'a> {
        self.orientations[laid.orientation as usize].1.at(laid.origin)
    }

    pub(super) fn kind_of(&self, laid: Laid) -> usize {
        self.orientations[laid.orientation as usize].0
    }

    pub(super) fn area_of(&self, pieces: &[Laid]) -> usize {
        pieces.iter().map(|&laid| self.kinds[self.kind_of(laid)].size).sum()
    }

    pub(super) fn supplies(&self) -> Vec<u32> {
        self.kinds.iter().map(|kind| kind.supply).collect()
    }

    /// Whether the board has room for more copies than there are.
    pub(super) fn is_scarce(&self, kind: &Kind) -> bool {
        (kind.supply as usize) < self.live.len() / kind.size
    }

    pub(super) fn largest_size(&self) -> usize {
        self.kinds.iter().find(|kind| kind.supply > 0).map_or(1, |kind| kind.size)
    }

    /// The greatest area up to `cells` that some of the pieces add up to.
    pub(super) fn sum_within(&self, cells: usize) -> usize {
        (0..=cells.min(self.sums.bit_len())).rev().find(|&sum| self.sums.bit(sum)).unwrap_or(0)
    }

    /// The least such area above `cells`.
    pub(super) fn sum_above(&self, cells: usize) -> usize {
        (cells + 1..self.sums.bit_len()).find(|&sum| self.sums.bit(sum)).unwrap_or(cells + 1)
    }

    /// How many of the coordinates, from the first on, a piece slides along.
    pub(super) fn axes(&self) -> usize {
        if self.puzzle.grid.is_solid() { 3 } else { 2 }
    }
}

/// The least cell that is known to share a region with this one.
fn leader(leaders: &mut [u32], mut cell: u32) -> u32 {
    if leaders[cell as usize] == NO_REGION {
        leaders[cell as usize] = cell;
    }
    while leaders[cell as usize] != cell {
        leaders[cell as usize] = leaders[leaders[cell as usize] as usize];
        cell = leaders[cell as usize];
    }
    cell
}
