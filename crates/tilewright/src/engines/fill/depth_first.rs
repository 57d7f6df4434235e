//! Depth-first search that covers some cells, with dead-cell tests and a memo of failed positions.

use fastrand::Rng;

use super::flat::{FlatPuzzle, Placed};
use super::heuristic::{DOUBLING, Heuristic};
use super::padded::Spot;
use super::position::{Outlook, Position};
use crate::budget::{Flow, Halt, Reservation, WorkClock};
use crate::words::message;

/// What to cover, and how.
pub(super) struct Task<'t> {
    /// In scan order. Pieces may reach beyond them.
    pub(super) targets: &'t [Spot],
    /// Of this many free targets, the one with the fewest options is covered next.
    pub(super) horizon: usize,
    /// Up to this much is added to each score at random.
    pub(super) noise: i32,
    pub(super) work: u64,
    /// Tasks with the same name share the memo, so they must have the same solutions.
    pub(super) name: u64,
}

pub(super) enum Outcome {
    /// The placements have been made.
    Covered(Vec<Placed>),
    /// The memo holds only hashes, so this is a strong hint and no proof.
    Exhausted,
    OutOfWork,
}

/// A choice that is being made.
struct Fork {
    first_option: usize,
    first_target: usize,
}

pub(super) struct DepthFirst<'k> {
    pub(super) random: Rng,
    heuristic: Heuristic,
    failed: Vec<u64>,
    options: Vec<(i32, Placed)>,
    forks: Vec<Fork>,
    _memory: Reservation<'k>,
}

impl<'k> DepthFirst<'k> {
    /// The memo suits about `work`.
    pub(super) fn new(flat: &FlatPuzzle<'k>, seed: u64, work: u64) -> Flow<Self> {
        let slots = (work / flat.work_per_step()).clamp(1 << 8, 1 << 22).next_power_of_two() as usize;
        let _memory = flat
            .meter
            .reserve(8 * slots, || message!(memory_memo_of_failed_positions))
            .map_err(Halt::Failed)?;
        let (random, heuristic) = (Rng::with_seed(seed), Heuristic::new(flat));
        Ok(Self {
            random,
            heuristic,
            failed: vec![0; slots],
            options: Vec::new(),
            forks: Vec::new(),
            _memory,
        })
    }

    /// A task with a name of its own, and a horizon and noise picked at random.
    pub(super) fn some_task<'t>(&mut self, targets: &'t [Spot], work: u64) -> Task<'t> {
        let horizon = [1, 1, 6, 24][self.random.u32(..4) as usize];
        Task { targets, horizon, noise: DOUBLING << self.random.u32(..4), work, name: self.random.u64(..) }
    }

    /// Covers the targets in a way that `accept` takes, or leaves the position as it was.
    pub(super) fn cover(
        &mut self,
        position: &mut Position,
        task: &Task,
        mut accept: impl FnMut(&[Placed]) -> bool,
        clock: &mut WorkClock,
    ) -> Flow<Outcome> {
        let deadline = clock.work().saturating_add(task.work);
        let (mut path, mut first_target, mut outlook) = (Vec::new(), 0, Outlook::Open);
        self.options.clear();
        self.forks.clear();
        loop {
            first_target +=
                task.targets[first_target..].iter().take_while(|&&spot| !position.free.has(spot)).count();
            self.forks.push(Fork { first_option: self.options.len(), first_target });
            if first_target < task.targets.len() {
                let spot = match outlook {
                    Outlook::Forced(spot) => spot,
                    _ => tightest(position, &task.targets[first_target..], task.horizon, clock)?,
                };
                self.list_options(position, spot, task.noise, clock)?;
            } else if accept(&path) {
                return Ok(Outcome::Covered(path));
            }
            if clock.work() > deadline {
                path.into_iter().rev().for_each(|placed| position.lift(placed));
                return Ok(Outcome::OutOfWork);
            }
            let Some(next) = self.advance(position, &mut path, task.name, clock)? else {
                return Ok(Outcome::Exhausted);
            };
            (first_target, outlook) = next;
        }
    }

    fn list_options(&mut self, position: &Position, spot: Spot, noise: i32, clock: &mut WorkClock) -> Flow {
        let first = self.options.len();
        position.each_option(spot, clock, |placed| {
            self.options.push((self.heuristic.score(position, placed) + self.random.i32(0..noise), placed));
        })?;
        self.options[first..]
            .sort_unstable_by_key(|&(score, placed)| (score, placed.orientation, placed.origin));
        Ok(())
    }

    /// Makes the next placement that may lead somewhere, backing up as far as needed.
    fn advance(
        &mut self,
        position: &mut Position,
        path: &mut Vec<Placed>,
        name: u64,
        clock: &mut WorkClock,
    ) -> Flow<Option<(usize, Outlook)>> {
        let slots = self.failed.len() as u64;
        let entry = |position: &Position| {
            let key = position.hash ^ name;
            ((key & (slots - 1)) as usize, key | 1)
        };
        while let Some(fork) = self.forks.last() {
            if self.options.len() == fork.first_option {
                let (slot, key) = entry(position);
                self.failed[slot] = key;
                self.forks.pop();
                path.pop().into_iter().for_each(|placed| position.lift(placed));
            } else if let Some((_, placed)) = self.options.pop() {
                position.place(placed);
                let (outlook, (slot, key)) = (position.outlook(placed, clock)?, entry(position));
                if outlook != Outlook::Dead && self.failed[slot] != key {
                    path.push(placed);
                    return Ok(Some((fork.first_target, outlook)));
                }
                position.lift(placed);
            }
        }
        Ok(None)
    }
}

/// Of the first few free targets, the one with the fewest options. The very first must be free.
pub(super) fn tightest(
    position: &Position,
    targets: &[Spot],
    horizon: usize,
    clock: &mut WorkClock,
) -> Flow<Spot> {
    let (mut fewest, mut best) = (u32::MAX, targets[0]);
    if horizon > 1 {
        for &spot in targets.iter().take(8 * horizon).filter(|&&spot| position.free.has(spot)).take(horizon) {
            let count = position.option_count(spot, fewest, clock)?;
            if count < fewest {
                (fewest, best) = (count, spot);
            }
            if fewest <= 1 {
                break;
            }
        }
    }
    Ok(best)
}
