//! Improves a packing by lifting the pieces round an empty cell and packing that window again. This is large
//! neighbourhood search, after Shaw (1998).
//!
//! A window that is packed as well as before is kept too, with its empty cells drawn towards one
//! spot of the board. So they gather, until together they make room for a piece.

use fastrand::Rng;

use super::Packer;
use super::beam::{Beam, CELL, Prices};
use super::partial::Partial;
use super::patch::{Patch, sort_for_scan};
use super::task::Laid;
use crate::budget::Meter;
use crate::engines::Stage;
use crate::error::Result;
use crate::lattice::{Bounds, Cell};
use crate::random::index;

/// The most look-ups that listing the placements of one window may take.
const LARGEST_WINDOW: u64 = 20_000_000;
/// How many pieces the smallest windows hold, and the width of their beam.
const PIECES: u32 = 8;
const WIDTH: usize = 8;
/// How many windows each empty cell gets, on average, before another spot is picked.
const WINDOWS_PER_GAP: usize = 40;

pub(crate) const WINDOWS: Packer = Packer::new("windows", Stage::Board, || {
    // Windows spend less while nobody finds a fuller packing.
    let (mut idle_turns, mut covered) = (0, 0);
    Box::new(move |attempt| {
        let (best, turn) = (&mut *attempt.best, attempt.turn);
        let mut partial = Partial::new(attempt.task, &best.pieces);
        idle_turns = if best.covered > covered { 0 } else { idle_turns };
        let (goal, work) = (best.bound.cells, turn.work >> idle_turns);
        let improved = improve(&mut partial, goal, turn.round, work, &mut best.random, attempt.meter);
        best.pieces = partial.pieces();
        idle_turns = if attempt.offer(partial.pieces()) { 0 } else { 2.min(idle_turns + 1) };
        covered = attempt.best.covered;
        improved
    })
});

/// Works until `goal` cells are covered or the allowance is spent. Windows grow with `level`.
fn improve(
    partial: &mut Partial,
    goal: usize,
    level: u32,
    allowance: u64,
    random: &mut Rng,
    meter: &Meter,
) -> Result<()> {
    let task = partial.task;
    let mut work = 0;
    while partial.covered < goal && work < allowance {
        let mut gaps: Vec<u32> = task.live.iter().copied().filter(|&cell| partial.is_empty(cell)).collect();
        let spot = task.cell(gaps[index(gaps.len(), random)]);
        work += task.live.len() as u64;
        for _ in 0..WINDOWS_PER_GAP * gaps.len() {
            if partial.covered >= goal || work >= allowance || gaps.is_empty() {
                break;
            }
            let centre = gaps.swap_remove(index(gaps.len(), random));
            if !partial.is_empty(centre) {
                continue;
            }
            // Each step up takes about four times the work, and is a third as likely.
            let scale = (0..level).take_while(|_| random.u32(..3) == 0).count();
            let pieces = PIECES * (2 + scale as u32) / 2;
            let volume = task.largest_size() * random.u32(pieces / 2..=pieces) as usize;
            if volume as u64 * task.oriented_cells() > LARGEST_WINDOW {
                return Ok(());
            }
            let window = Window::open(partial, around(partial, centre, volume, random));
            let were_empty = window.cells[..window.gaps].to_vec();
            let cells = window.cells.clone();
            work += window.pack(partial, spot, WIDTH << scale, random, meter)?;
            let is_new_gap = |cell: &&u32| {
                partial.is_empty(**cell) && (**cell == centre || were_empty.binary_search(cell).is_err())
            };
            gaps.extend(cells.iter().filter(is_new_gap));
        }
    }
    Ok(())
}

/// A box of about this volume that holds the cell, within the box of the board.
fn around(partial: &Partial, centre: u32, volume: usize, random: &mut Rng) -> Bounds {
    let (task, whole) = (partial.task, partial.task.board().bounds());
    let mut sides = whole.sides();
    sides[..task.axes()].fill(1);
    while sides.iter().product::<usize>() < volume && sides != whole.sides() {
        let axis = index(task.axes(), random);
        sides[axis] = whole.sides()[axis].min(sides[axis] + 1);
    }
    let low = [0, 1, 2].map(|axis| {
        let side = sides[axis] as i32;
        (task.cell(centre)[axis] - random.i32(0..side)).clamp(whole.low[axis], whole.high[axis] + 1 - side)
    });
    Bounds { low, high: [0, 1, 2].map(|axis| low[axis] + sides[axis] as i32 - 1) }
}

struct Window {
    /// First those that were empty, ascending, and then those of the lifted pieces.
    cells: Vec<u32>,
    gaps: usize,
    lifted: Vec<Laid>,
}

impl Window {
    /// Lifts every piece that reaches into the box.
    fn open(partial: &mut Partial, bounds: Bounds) -> Self {
        let task = partial.task;
        let inside = || bounds.cells().filter_map(|cell| task.placer.open_number(cell));
        let mut cells: Vec<u32> = inside().filter(|&cell| partial.is_empty(cell)).collect();
        let (gaps, mut lifted) = (cells.len(), Vec::new());
        for cell in inside() {
            if let Some(laid) = partial.piece_on(cell) {
                partial.lift(laid);
                lifted.push(laid);
                cells.extend(task.cells_of(laid).filter_map(|cell| task.placer.open_number(cell)));
            }
        }
        Self { cells, gaps, lifted }
    }

    /// Covers at least as many cells as before, whatever happens. Returns the work.
    fn pack(
        self,
        partial: &mut Partial,
        spot: Cell,
        width: usize,
        random: &mut Rng,
        meter: &Meter,
    ) -> Result<u64> {
        let task = partial.task;
        let mut cells: Vec<Cell> = self.cells.iter().map(|&cell| task.cell(cell)).collect();
        sort_for_scan(task, &mut cells, random.u32(..));
        let outcome = Patch::new(task, cells, partial.spare.clone(), meter).and_then(|patch| {
            let distance =
                |cell: Cell| (0..3).map(|axis| i64::from(cell[axis].abs_diff(spot[axis]))).sum::<i64>();
            let nearest = patch.cells.iter().map(|&cell| distance(cell)).min().unwrap_or(0);
            let pull = |&cell: &Cell| (distance(cell) - nearest) * CELL / 32;
            let prices = Prices {
                of_empty_cells: patch.cells.iter().map(pull).collect(),
                of_placements: patch.placements.iter().map(|_| random.i64(0..CELL / 32)).collect(),
                ..Prices::flat(&patch)
            };
            let (target, seed) = (task.area_of(&self.lifted), random.u64(..));
            let beam =
                Beam { task, patch: &patch, prices: &prices, target, width, exhaustive_within: None, seed };
            beam.run(meter).map(|outcome| (outcome.pieces, outcome.work + patch.work()))
        });
        let found = outcome.as_ref().ok().and_then(|(pieces, _)| pieces.as_ref());
        found.unwrap_or(&self.lifted).iter().for_each(|&laid| _ = partial.place(laid));
        outcome.map(|(_, work)| work + 2 * task.orientations.len() as u64)
    }
}
