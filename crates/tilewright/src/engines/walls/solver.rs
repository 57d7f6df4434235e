//! Chooses, draws the consequences, and learns from each dead end.

use fastrand::Rng;

use super::Resume;
use super::analysis::ConflictAnalysis;
use super::cells::Cells;
use super::order::DecisionOrder;
use super::sides::Sides;
use crate::budget::{Flow, Halt, Meter, Reservation, WorkClock};
use crate::cover::{Cover, Lists};
use crate::engines::learning::{Clauses, Outcome, Reason, Trail};
use crate::error::Result;
use crate::random;
use crate::words::message;

/// After so many dead ends with no new record, the front starts afresh towards another focus. The time that
/// one focus takes has a heavy tail.
const PATIENCE: u64 = 3_000;
/// What each fresh start adds to that.
const MORE_PATIENCE: u64 = 30;
/// The dead ends between two thinnings of the clauses, besides a share that grows with the run.
const THINNING: u64 = 2_000;
const BYTES_PER_SIDE: usize = 250;
const WORK_PER_SIDE: u64 = 30;
const WORK_PER_BLAME: u64 = 100;

pub(super) struct Solver<'a, const WORDS: usize> {
    sides: Sides,
    cells: Cells<'a, WORDS>,
    clauses: Clauses,
    trail: Trail,
    order: DecisionOrder,
    analysis: ConflictAnalysis,
    random: Rng,
    /// How many facts the cells have heeded, and how many the clauses.
    heeded: [usize; 2],
    starts: u64,
    /// The most facts that have held since the last start.
    record: usize,
    /// These three count dead ends.
    dead_ends: u64,
    next_start: u64,
    next_thinning: u64,
    memory: Reservation<'a>,
}

impl<'a, const WORDS: usize> Solver<'a, WORDS> {
    pub(super) fn new(
        cover: &Cover,
        placements: Lists,
        sides: Sides,
        meter: &'a Meter,
    ) -> Result<Option<Self>> {
        let Some(cells) = Cells::new(cover, placements, &sides, meter)? else { return Ok(None) };
        let count = sides.cells.len();
        let memory = meter.reserve(BYTES_PER_SIDE * count, || message!(memory_search_for_walls))?;
        let mut trail = Trail::new(count);
        (0..cover.cell_count as u32).for_each(|cell| cells.conclude(cell, &mut trail));
        Ok(Some(Self {
            sides,
            cells,
            clauses: Clauses::new(count),
            trail,
            order: DecisionOrder::default(),
            analysis: ConflictAnalysis::new(count),
            random: Rng::with_seed(0),
            heeded: [0; 2],
            starts: 0,
            record: 0,
            dead_ends: 0,
            next_start: 0,
            next_thinning: THINNING,
            memory,
        }))
    }

    /// Draws all the consequences of the facts.
    fn propagate(&mut self, work: &mut u64) -> Outcome {
        let [by_cells, by_clauses] = &mut self.heeded;
        while let Some(&fact) = self.trail.facts.get(*by_clauses) {
            while *by_cells < self.trail.facts.len() {
                self.cells.heed(*by_cells, &mut self.trail, work)?;
                *by_cells += 1;
            }
            self.clauses.heed(fact, &mut self.trail, work)?;
            *by_clauses += 1;
        }
        Ok(())
    }

    fn retreat(&mut self, level: u32) {
        self.trail.retreat(level, |fact| self.order.queue.restore(fact));
        self.cells.retreat(self.trail.facts.len());
        self.heeded = [self.trail.facts.len(); 2];
    }

    /// Goes back to the earliest level on which the clause learnt from the dead end forces a fact.
    fn learn(&mut self, dead_end: Reason, work: &mut u64) {
        self.dead_ends += 1;
        self.analysis.draw(dead_end, &self.trail, &self.cells, &mut self.clauses);
        *work += WORK_PER_BLAME * self.analysis.blame.facts.len() as u64;
        self.order.promote(&self.analysis.blame.facts);
        let (clause, level) = (&self.analysis.clause, |&fact: &_| self.trail.origin(fact).level);
        let glue = clause.chunk_by(|one, other| level(one) == level(other)).count();
        let (forced, back_to) = (clause[0], clause.get(1).map_or(0, level));
        let reason = if clause.len() > 1 { self.clauses.add(clause, glue as u32, 0) } else { Reason::None };
        self.retreat(back_to);
        self.trail.add(forced, reason);
    }

    /// The focus is in turn a far corner and any cell.
    fn start_afresh(&mut self) {
        self.retreat(0);
        let mut distances = self.sides.distances(random::index(self.sides.of_cell.len(), &mut self.random));
        if self.starts.is_multiple_of(2) {
            let corner = (0..distances.len()).max_by_key(|&cell| distances[cell]);
            distances = self.sides.distances(corner.unwrap_or(0));
        }
        self.order = DecisionOrder::new(&self.sides, &distances, &mut self.random);
        (self.starts, self.record) = (self.starts + 1, 0);
    }
}

impl<const WORDS: usize> Resume for Solver<'_, WORDS> {
    fn resume(&mut self, clock: &mut WorkClock) -> Flow<Option<Vec<u32>>> {
        let (count, mut work) = (self.sides.cells.len(), 0);
        loop {
            clock.spend(std::mem::take(&mut work))?;
            match self.propagate(&mut work) {
                Err(_) if self.trail.level() == 0 => return Ok(None),
                Err(dead_end) => {
                    self.learn(dead_end, &mut work);
                    let bytes = BYTES_PER_SIDE * count + self.clauses.bytes;
                    self.memory.grow_to(bytes, || message!(memory_search_for_walls)).map_err(Halt::Failed)?;
                    continue;
                }
                Ok(()) if self.trail.facts.len() == count => return Ok(Some(self.cells.solution())),
                Ok(()) => {}
            }
            if self.dead_ends >= self.next_start {
                self.start_afresh();
                work += WORK_PER_SIDE * count as u64;
            }
            if self.trail.facts.len() >= self.record {
                self.record = self.trail.facts.len() + 1;
                self.next_start = self.dead_ends + PATIENCE + MORE_PATIENCE * self.starts;
            }
            if self.dead_ends >= self.next_thinning {
                work += self.clauses.bytes as u64 + 2 * count as u64;
                self.clauses.thin_out(&mut self.trail);
                self.next_thinning = self.dead_ends + THINNING + 5 * self.dead_ends.isqrt();
            }
            // Open sides are tried first, since they rule out more than walls do.
            self.trail.choose(self.order.queue.next(&self.trail).expect("every undecided side is queued"));
            work += WORK_PER_SIDE;
        }
    }
}
