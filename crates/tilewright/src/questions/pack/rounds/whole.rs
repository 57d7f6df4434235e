//! The turns of the beam search on the whole board.

use super::super::beam::{Beam, Prices, STATE_WORK};
use super::super::bound::{self, Bound};
use super::super::patch::{Patch, sort_for_scan};
use super::Rounds;
use crate::error::Result;
use crate::words::message;

/// These keep a beam search to about a gigabyte.
const WIDEST_BEAM: u64 = 1 << 19;
const MOST_STATES: u64 = 1 << 25;

impl Rounds<'_, '_> {
    pub(super) fn beam(&mut self) -> Result<()> {
        let cells = self.task.live.len() as u64;
        let states = (self.effort() / self.state_work).min(MOST_STATES);
        let width = (states / cells).min(WIDEST_BEAM);
        // A wide board needs a wide beam, or the beam forgets one end of a slice before it is back there.
        if width >= 4 + cells / 50 {
            let (target, flips) = (self.task.sum_above(self.standing.covered), self.random.u32(..));
            let work = self.search(&self.whole_board(flips)?, target, width, None)?;
            self.state_work = (work / (width * cells)).max(self.state_work / 2).max(STATE_WORK / 4);
        }
        Ok(())
    }

    /// Searches for each area from the bound down. The fewer cells may stay empty, the sooner that ends.
    pub(super) fn exhaustively(&mut self) -> Result<()> {
        let mut allowance = self.effort();
        if (100 + self.task.live.len() as u64 / 2).saturating_mul(self.task.look_ups()) > allowance {
            return Ok(());
        }
        let (patch, width) = (self.whole_board(0)?, (allowance / 2_000).min(4 * WIDEST_BEAM));
        while !self.standing.is_settled() && allowance > 0 {
            let before = self.standing.bound.cells;
            let work = self.search(&patch, before, width, Some(allowance))?;
            allowance = if self.standing.bound.cells < before {
                allowance.saturating_sub(work + patch.work())
            } else {
                0
            };
        }
        Ok(())
    }

    /// Region after region, each scanned along its own longest side.
    fn whole_board(&self, flips: u32) -> Result<Patch> {
        let (task, mut live) = (self.task, self.task.live.clone());
        let _memory = self.meter.reserve(32 * task.look_ups() as usize, || message!(memory_placements))?;
        live.sort_by_key(|&cell| task.region(cell));
        let mut cells = Vec::new();
        for region in live.chunk_by(|&a, &b| task.region(a) == task.region(b)) {
            let start = cells.len();
            cells.extend(region.iter().map(|&cell| task.cell(cell)));
            sort_for_scan(task, &mut cells[start..], flips);
        }
        Patch::new(task, cells, task.supplies(), self.meter)
    }

    /// Looks for a packing of `target` cells or more on the whole board. Returns the work.
    fn search(
        &mut self,
        patch: &Patch,
        target: usize,
        width: u64,
        exhaustive_within: Option<u64>,
    ) -> Result<u64> {
        let task = self.task;
        let prices = &self
            .guide
            .as_ref()
            .map_or_else(|| Prices::flat(patch), |guide| guide.prices(task, patch, target));
        let (width, seed) = (width as usize, self.random.u64(..));
        let outcome = Beam { task, patch, prices, target, width, exhaustive_within, seed }.run(self.meter)?;
        if let Some(pieces) = outcome.pieces {
            self.offer(pieces, "a beam search");
        }
        if outcome.is_exhaustive {
            let cells = task.sum_within(target - 1).max(self.standing.covered);
            let reason =
                format!("An exhaustive search found no packing of more than {}.", bound::cells(cells));
            self.standing.limit(Bound::new(cells, reason), "an exhaustive search", self.meter);
        }
        Ok(outcome.work)
    }
}
