//! Quick ways to one tiling, straight on the board. They list no placements, so a board may have
//! millions of cells. None of them can prove that there is no tiling.

mod beam;
mod blocks;
mod boxes;
mod canvas;
mod descent;
mod engine;
mod faults;
mod field;
mod heuristic;
mod kit;
mod orders;
mod position;
mod restarts;
mod stencil;

use canvas::Canvas;
use descent::{Descent, Outcome};
pub(super) use engine::Fill;
use kit::{Kit, Placed};
use position::Position;

use crate::budget::{Flow, Halt, Meter, WorkClock};
use crate::error::Result;
use crate::model::{Puzzle, Tiling, fault_free};

/// Smaller boards are no harder than their blocks.
const SMALLEST_FOR_BLOCKS: usize = 100;
/// On larger boards a search never gets back to its early mistakes.
const LARGEST_FOR_BEAMS: usize = 5_000;
const LARGEST_FOR_RESTARTS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Blocks,
    Repair,
    Beam,
    Restarts,
}

pub(crate) enum Filled {
    Found(Tiling),
    /// A search has run through every position, so there is almost surely no tiling.
    Hopeless,
    OutOfWork,
}

pub(crate) struct Filler<'a>(Kit<'a>);

impl<'a> Filler<'a> {
    /// The area must match. `None` if no cell is open, the board is very sparse or the pieces are very many.
    pub(crate) fn new(puzzle: &'a Puzzle, meter: &'a Meter) -> Result<Option<Self>> {
        Ok(Kit::new(puzzle, meter)?.filter(|kit| !kit.spots.is_empty()).map(Self))
    }

    /// The ways that suit the puzzle, the most promising first.
    pub(crate) fn ways(&self) -> Vec<Way> {
        let area = self.0.spots.len();
        let has_blocks = area >= SMALLEST_FOR_BLOCKS && boxes::Boxes::new(&self.0).is_some();
        let ways = [
            (Way::Blocks, has_blocks),
            (Way::Repair, true),
            (Way::Beam, area <= LARGEST_FOR_BEAMS),
            (Way::Restarts, area <= LARGEST_FOR_RESTARTS),
        ];
        ways.into_iter().filter(|&(_, suits)| suits).map(|(way, _)| way).collect()
    }

    /// Spends about `work`, or more for as long as it makes steady progress. Each seed is a new try.
    pub(crate) fn fill(&self, way: Way, seed: u64, work: u64, clock: &mut WorkClock) -> Flow<Filled> {
        let kit = &self.0;
        let solution = match way {
            Way::Blocks => blocks::cover(kit, seed, work, clock)?.map(|canvas| canvas.solution()),
            Way::Repair => self.repair(seed, work, clock)?,
            Way::Beam => beam::cover(kit, seed, work, clock)?,
            Way::Restarts => {
                let mut descent = Descent::new(kit, seed, work)?;
                match restarts::cover(&mut descent, &mut Position::start(kit), &kit.spots, work, clock)? {
                    Outcome::Covered(solution) => Some(solution),
                    Outcome::Exhausted => return Ok(Filled::Hopeless),
                    Outcome::OutOfWork => None,
                }
            }
        };
        let solution = match solution {
            Some(solution) if kit.puzzle.has_rule(fault_free::KEY) => {
                self.without_faults(solution, seed, work, clock)?
            }
            other => other,
        };
        let Some(solution) = solution else { return Ok(Filled::OutOfWork) };
        let bytes = 64 * solution.len() + 12 * kit.spots.len();
        let _memory = kit.meter.reserve(bytes, "the tiling").map_err(Halt::Failed)?;
        Ok(Filled::Found(kit.tiling(&solution)))
    }

    /// Covers the board greedily with local repair, and starts afresh when a repair is stuck.
    fn repair(&self, seed: u64, work: u64, clock: &mut WorkClock) -> Flow<Option<Vec<Placed>>> {
        let (kit, deadline) = (&self.0, clock.work().saturating_add(work));
        let mut random = fastrand::Rng::with_seed(seed);
        while clock.work() < deadline {
            clock.spend(orders::WORK_PER_SPOT * kit.spots.len() as u64)?;
            let mut canvas = Canvas::new(kit, random.u64(..), work / 256)?;
            if canvas.complete(&orders::retreating(kit, &mut random), work / 3, clock)? {
                return Ok(Some(canvas.solution()));
            }
        }
        Ok(None)
    }

    fn without_faults(
        &self,
        solution: Vec<Placed>,
        seed: u64,
        work: u64,
        clock: &mut WorkClock,
    ) -> Flow<Option<Vec<Placed>>> {
        let mut canvas = Canvas::new(&self.0, seed, work / 256)?;
        solution.into_iter().for_each(|placed| canvas.lay(placed));
        Ok(faults::remove(&mut canvas, work, clock)?.then(|| canvas.solution()))
    }
}
