//! Searches a whole region again and again, each time in another order.
//!
//! The time that one order takes has a heavy tail, so many short runs beat a long one. Their lengths
//! follow Luby's sequence, and they share one memo of failed positions.

use super::depth_first::{DepthFirst, Outcome, Task};
use super::orders::{WORK_PER_SPOT, scanned};
use super::padded::Spot;
use super::position::Position;
use crate::budget::{Flow, WorkClock};

/// The steps of the shortest run, besides one for each spot.
const SHORTEST_RUN: u64 = 300;

/// Covers `spots`, which are all that the position has free, within about `work`.
pub(super) fn cover(
    depth_first: &mut DepthFirst,
    position: &mut Position,
    spots: &[Spot],
    work: u64,
    clock: &mut WorkClock,
) -> Flow<Outcome> {
    let (flat, deadline, name) =
        (position.flat, clock.work().saturating_add(work), depth_first.random.u64(..));
    let unit = (SHORTEST_RUN + spots.len() as u64) * flat.work_per_step();
    let mut run = 0;
    while clock.work() < deadline {
        let work = unit.saturating_mul(luby(run)).min(deadline - clock.work());
        clock.spend(WORK_PER_SPOT * spots.len() as u64)?;
        let is_diagonal = run == 0 || depth_first.random.bool();
        let targets = scanned(flat, spots, is_diagonal, &mut depth_first.random);
        let task = Task { name, ..depth_first.some_task(&targets, work) };
        match depth_first.cover(position, &task, |_| true, clock)? {
            Outcome::OutOfWork => run += 1,
            settled => return Ok(settled),
        }
    }
    Ok(Outcome::OutOfWork)
}

/// 1, 1, 2, 1, 1, 2, 4, 1, …
fn luby(index: u64) -> u64 {
    let power = (index + 2).ilog2();
    if (index + 2).is_power_of_two() { 1 << (power - 1) } else { luby(index + 1 - (1 << power)) }
}
