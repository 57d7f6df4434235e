//! Counts the tilings that are reached by turning or mirroring rectangles of whole pieces.

use rustc_hash::{FxHashMap, FxHashSet};

use super::layout::Layout;
use crate::budget::{Flow, Halt, Meter, Reservation, WorkClock};
use crate::error::Result;
use crate::lattice::{Bounds, Cell, Motion, Moves, Shape};
use crate::model::{Placement, Puzzle, Tiling, by_orientation};
use crate::symmetry::Symmetry;
use crate::verify;
use crate::words::message;

/// In cells looked at. It is the same on every machine, so the answer is too.
const MOST_WORK: usize = 40_000_000;
/// The work of remembering a cell, which holds the memory under 40 MB.
const STORING: usize = 6;
const VERIFYING: usize = 20;

struct Walk<'a> {
    puzzle: &'a Puzzle,
    group: &'a [Symmetry],
    meter: &'a Meter,
    owners: FxHashMap<&'a Shape, usize>,
    /// Every member of every class that has been reached.
    seen: FxHashSet<Layout>,
    /// One member of each class whose rectangles have yet to be moved.
    waiting: Vec<Layout>,
    legal: u64,
    clock: WorkClock<'a>,
    memory: Vec<Reservation<'a>>,
}

/// The number of classes of legal tilings reached, or `None` past a fixed amount of work.
pub(super) fn rearrangements(
    puzzle: &Puzzle,
    group: &[Symmetry],
    start: Layout,
    meter: &Meter,
) -> Result<Option<u64>> {
    let (seen, waiting, memory) = Default::default();
    let owners = by_orientation(&puzzle.pieces);
    let clock = WorkClock::alone(meter, MOST_WORK as u64 + 1);
    let mut walk = Walk { puzzle, group, meter, owners, seen, waiting, legal: 0, clock, memory };
    Ok(Halt::settle(walk.run(start))?.map(|()| walk.legal))
}

impl Walk<'_> {
    fn run(&mut self, start: Layout) -> Flow {
        let board = &self.puzzle.board;
        let turns: Vec<_> = self.puzzle.grid.turns(Moves::Free).skip(1).collect();
        self.reach(start)?;
        while let Some(layout) = self.waiting.pop() {
            for rectangle in self.rectangles(&layout)? {
                for motion in turns.iter().filter_map(|&turn| Motion::within(rectangle, turn)) {
                    self.spend(board.cells().len())?;
                    self.reach(layout.moved(board, rectangle, motion))?;
                }
            }
        }
        Ok(())
    }

    fn spend(&mut self, work: usize) -> Flow {
        self.clock.spend(work.min(MOST_WORK + 1) as u64)
    }

    fn reach(&mut self, layout: Layout) -> Flow {
        if self.seen.contains(&layout) {
            return Ok(());
        }
        let board = &self.puzzle.board;
        // A set's entry costs about as much as 24 cells.
        let stored = (board.cells().len() + 24).saturating_mul(self.group.len() + 1);
        self.spend(stored.saturating_mul(STORING).saturating_add(VERIFYING * board.cells().len()))?;
        self.memory
            .push(self.meter.reserve(4 * stored, || message!(memory_rearrangements)).map_err(Halt::Failed)?);
        self.seen
            .extend(self.group.iter().map(|symmetry| layout.moved(board, board.bounds(), symmetry.motion)));
        self.legal += u64::from(self.is_legal(&layout));
        self.waiting.push(layout);
        Ok(())
    }

    /// A mirror may have made a piece that the puzzle lacks, or a move may have broken a rule.
    fn is_legal(&self, layout: &Layout) -> bool {
        let named = |cells: Vec<Cell>| {
            let piece = *self.owners.get(&Shape::new(self.puzzle.grid, cells.iter().copied()))?;
            Some(Placement::new(self.puzzle.pieces[piece].name.clone(), cells))
        };
        let placements: Option<Vec<Placement>> =
            layout.pieces(&self.puzzle.board).into_iter().map(named).collect();
        placements
            .is_some_and(|all| verify::first_flaw(self.puzzle, &Tiling::new(self.puzzle.grid, all)).is_none())
    }

    /// The boxes that two or more whole pieces fill.
    fn rectangles(&mut self, layout: &Layout) -> Flow<Vec<Bounds>> {
        let pieces = layout.pieces(&self.puzzle.board);
        let boxes: Vec<Bounds> = pieces.iter().map(|cells| Bounds::around(cells.iter().copied())).collect();
        let mut found = Vec::new();
        for (cells, own) in pieces.iter().zip(&boxes).filter(|(cells, own)| cells[0] == own.low) {
            let filled = self.filled_from(own.low, layout, &boxes)?;
            found.extend(filled.into_iter().filter(|rectangle| rectangle.volume() > cells.len()));
        }
        Ok(found)
    }

    /// Grows boxes from a corner, for as long as they are covered by pieces that stay beyond it.
    fn filled_from(&mut self, low: Cell, layout: &Layout, boxes: &[Bounds]) -> Flow<Vec<Bounds>> {
        let board = &self.puzzle.board;
        // For each far corner, the box around the pieces that the box up to it meets.
        let mut spreads: FxHashMap<Cell, Bounds> = FxHashMap::default();
        let mut filled = Vec::new();
        let (mut corners, mut next) = (vec![low], 0);
        while let Some(&high) = corners.get(next) {
            next += 1;
            self.spend(8)?;
            let step =
                |axis: usize, by: i32| std::array::from_fn(|own| high[own] + by * i32::from(own == axis));
            let own = board.number(high).and_then(|cell| layout.owner(cell)).map(|piece| boxes[piece]);
            let mut smaller =
                (0..3).filter(|&axis| high[axis] > low[axis]).map(|axis| spreads.get(&step(axis, -1)));
            let spread =
                own.and_then(|own| smaller.try_fold(own, |spread, other| Some(spread.union(*other?))));
            let Some(spread) = spread.filter(|spread| spread.low == low) else { continue };
            spreads.insert(high, spread);
            filled.extend((spread.high == high).then_some(spread));
            // Each corner is queued once, after all that are nearer: by a step along its last long axis.
            let last_long = (0..3).rfind(|&axis| high[axis] > low[axis]).unwrap_or(0);
            corners.extend((last_long..self.puzzle.grid.dimensions()).map(|axis| step(axis, 1)));
        }
        Ok(filled)
    }
}
