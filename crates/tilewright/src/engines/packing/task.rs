//! What there is to pack: the pieces that are left, and the cells that they can reach.

use std::ops::Range;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::budget::{Flow, Meter, WorkClock};
use crate::engines::union_find::UnionFind;
use crate::engines::weights::{Classes, Fold};
use crate::error::Result;
use crate::lattice::{Cell, Shape};
use crate::model::{Board, Placement, Placer, Puzzle, Supply, Tiling, area};
use crate::sorting::Arrange;

/// Past this many look-ups, every open cell is taken to be within reach.
const LONGEST_SURVEY: u64 = 500_000_000;

/// A placement, as an orientation and the cell that its origin lies on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Laid {
    pub(super) orientation: u32,
    pub(super) origin: Cell,
}

/// A piece that may still be placed.
pub(super) struct Kind {
    /// Its number in the puzzle.
    pub(super) piece: usize,
    pub(super) size: usize,
    pub(super) supply: u32,
    pub(super) orientations: Range<u32>,
}

pub(crate) struct Task<'a> {
    pub(super) puzzle: &'a Puzzle,
    /// Only the live cells are open.
    pub(super) placer: Placer<'a>,
    /// The largest first.
    pub(super) kinds: Vec<Kind>,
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
        let placer = Placer::new(puzzle);
        let live = (0..).zip(&placer.open).filter_map(|(number, &open)| open.then_some(number)).collect();
        let (kinds, orientations, regions) = (Vec::new(), Vec::new(), vec![0; placer.open.len()]);
        let mut task = Self { puzzle, placer, kinds, orientations, live, regions, sums: UBig::ONE };
        let mut pieces: Vec<_> = puzzle.pieces.iter().zip(puzzle.open_supplies()).enumerate().collect();
        pieces.retain(|(_, (piece, supply))| supply.most > 0 && piece.size() <= task.live.len());
        pieces.arrange_by_key(|(_, (piece, _))| std::cmp::Reverse(piece.size()));
        for (number, (piece, supply)) in pieces {
            let first = task.orientations.len() as u32;
            task.orientations.extend(piece.orientations.iter().map(|shape| (task.kinds.len(), shape)));
            let orientations = first..task.orientations.len() as u32;
            task.kinds.push(Kind { piece: number, size: piece.size(), supply: supply.most, orientations });
        }
        task.sums = task.sums_of_sizes();
        task
    }

    fn sums_of_sizes(&self) -> UBig {
        let stock = self.kinds.iter().map(|kind| (kind.size, Supply { least: 0, most: kind.supply }));
        area::spare_totals(&stock.collect::<Vec<_>>(), self.live.len())
    }

    /// With its regions, and without the cells and pieces that have no placement.
    pub(crate) fn surveyed(puzzle: &'a Puzzle, meter: &Meter) -> Result<Self> {
        let mut task = Self::new(puzzle);
        if task.look_ups() > LONGEST_SURVEY {
            return Ok(task);
        }
        let (mut parts, mut is_live) = (UnionFind::new(task.regions.len()), vec![false; task.regions.len()]);
        let mut fits = vec![false; task.kinds.len()];
        task.each_placement(meter, |kind, cells| {
            fits[kind] = true;
            for &cell in cells {
                is_live[cell as usize] = true;
                parts.join(cells[0], cell);
            }
        })?;
        task.live.retain(|&cell| is_live[cell as usize]);
        task.live.iter().for_each(|&cell| task.regions[cell as usize] = parts.root(cell));
        task.placer.open = is_live;
        task.kinds.iter_mut().zip(fits).filter(|(_, fits)| !fits).for_each(|(kind, _)| kind.supply = 0);
        task.sums = task.sums_of_sizes();
        Ok(task)
    }

    /// Shows the kind and the cell numbers of every placement.
    pub(super) fn each_placement(&self, meter: &Meter, mut visit: impl FnMut(usize, &[u32])) -> Result<()> {
        self.orientations.iter().try_for_each(|&(kind, shape)| {
            let show = |cells: &[u32]| {
                visit(kind, cells);
                Ok(())
            };
            self.placer.each(self.kinds[kind].piece, shape, |_| meter.check(), show)
        })
    }

    /// The live cells folded, with the placements of each kind.
    pub(super) fn classes(&self, fold: Fold, clock: &mut WorkClock) -> Flow<Classes> {
        let (placer, cells) = (&self.placer, self.board().cells());
        let mut classes = Classes::new(placer, fold, clock)?;
        for &Kind { piece, .. } in &self.kinds {
            let shapes = self.puzzle.pieces[piece].orientations.iter();
            let shapes = Vec::from_iter(shapes.filter(|shape| placer.most_positions(shape) > 0));
            let lay =
                |shape: &Shape, origin: usize, under: &mut _| placer.lay(piece, shape, cells[origin], under);
            classes.add(placer, &shapes, lay, clock)?;
        }
        Ok(classes)
    }

    pub(super) fn most_classes(&self, fold: Fold) -> u64 {
        let most = fold.period.map_or(u64::MAX, |period| (2 * fold.margin + period) as u64);
        let along = self.board().bounds().sides().map(|side| most.min(side as u64));
        along.into_iter().fold(1, u64::saturating_mul).min(self.live.len() as u64)
    }

    /// With the given pieces.
    pub(super) fn tiling(&self, pieces: &[Laid]) -> Tiling {
        let placed = |&laid: &Laid| {
            let piece = &self.puzzle.pieces[self.kinds[self.kind_of(laid)].piece];
            Placement::new(piece.name.clone(), self.cells_of(laid).collect())
        };
        Tiling::new(
            self.puzzle.grid,
            pieces.iter().map(placed).chain(self.puzzle.given_placements()).collect(),
        )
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
