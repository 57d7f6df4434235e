//! Which side to decide next.
//!
//! The farthest from a focus come first, so the tiling grows as one front. A side that had a part in a recent
//! dead end moves up. Left to those alone, as in a SAT solver, the search wanders in the open middle of the
//! board, where nothing can be ruled out.

use std::collections::BinaryHeap;

use fastrand::Rng;

use super::sides::{Fact, Sides};
use super::trail::Trail;

/// One step of distance weighs as much as so many dead ends.
const STEP: i64 = 400;
const ABSENT: i64 = -1;

#[derive(Default)]
pub(super) struct DecisionOrder {
    /// For each side, the part of its priority that is due to its distance.
    heads: Vec<i64>,
    priorities: Vec<i64>,
    /// For each side, the priority of its one entry in the queue that is not stale.
    queued: Vec<i64>,
    queue: BinaryHeap<(i64, u32)>,
    dead_ends: i64,
}

impl DecisionOrder {
    pub(super) fn new(sides: &Sides, distances: &[u32], random: &mut Rng) -> Self {
        let head = |cells: &[u32; 2]| {
            let twice: i64 = cells.iter().map(|&cell| i64::from(distances[cell as usize])).sum();
            twice * STEP / 2 + random.i64(0..STEP / 3)
        };
        let heads: Vec<i64> = sides.cells.iter().map(head).collect();
        let mut order = Self { priorities: heads.clone(), heads, ..Self::default() };
        order.requeue();
        order
    }

    fn requeue(&mut self) {
        self.queued.clone_from(&self.priorities);
        self.queue = self.priorities.iter().copied().zip(0..).collect();
    }

    /// Takes the facts that led to a dead end.
    pub(super) fn promote(&mut self, facts: &[Fact]) {
        self.dead_ends += 1;
        facts.iter().for_each(|fact| self.priorities[fact.side()] = self.heads[fact.side()] + self.dead_ends);
        if self.queue.len() > 4 * self.heads.len() {
            self.requeue();
        }
    }

    /// The fact's side is undecided again.
    pub(super) fn restore(&mut self, fact: Fact) {
        let (side, priority) = (fact.side(), self.priorities[fact.side()]);
        if std::mem::replace(&mut self.queued[side], priority) != priority {
            self.queue.push((priority, side as u32));
        }
    }

    /// Open sides are tried first, since they rule out more than walls do.
    pub(super) fn next(&mut self, trail: &Trail) -> Option<Fact> {
        while let Some((priority, side)) = self.queue.pop() {
            let (open, queued) = (Fact::open(side as usize), &mut self.queued[side as usize]);
            if *queued == priority {
                *queued = ABSENT;
                if !trail.is_decided(open) {
                    return Some(open);
                }
            }
        }
        None
    }
}
