//! The fewest rectangles that fill a box: the search in [valleys](super::valleys) tries each number in turn.

use super::Record;
use super::rectangles::Rectangles;
use super::valleys::{Lane, MOST_PIECES, Tables};
use crate::engines::{Engine, Goal, Job, Jobs, Problem, Profile, Progress, Stage, Turn};
use crate::error::Result;
use crate::words::{Message, message};

/// Every lane gets the same work between two looks at them all, so the threads have no say in which tiling is found.
const LANES: u64 = 64;
const WORK_BETWEEN_LOOKS: [u64; 2] = [2_000, 1_000_000];
const WORK_FOR_THREADS: u64 = 30_000_000;
/// Up to so many pieces, no other engine is a match for it.
const FEW_PIECES: u32 = 20;
const SHARES: u64 = 32;

pub(crate) struct FewestRectangles;

impl Engine for FewestRectangles {
    fn profile(&self) -> Profile {
        Profile::named("skyline", Stage::Board)
    }

    fn jobs<'p>(&self, _: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let Goal::Best(record) = goal else { return Ok(Vec::new()) };
        let costs = &record.costs;
        let counts_pieces = costs.puzzle.gaps.most == 0 && costs.pieces.iter().all(|&cost| cost == 1);
        let Some(rectangles) = counts_pieces.then(|| Rectangles::new(costs)).flatten() else {
            return Ok(Vec::new());
        };
        Ok(vec![Box::new(Deepening {
            record,
            tables: Tables::new(rectangles),
            most: 0,
            lanes: Vec::new(),
            looks: 0,
        })])
    }
}

struct Deepening<'p> {
    record: &'p Record<'p>,
    tables: Tables<'p>,
    /// The lanes look for a tiling with at most so many pieces.
    most: u32,
    lanes: Vec<Lane>,
    looks: u64,
}

impl Job for Deepening<'_> {
    fn describe(&self) -> Message {
        message!(job_skyline)
    }

    fn shares(&self) -> u64 {
        if self.most <= FEW_PIECES { SHARES } else { 1 }
    }

    fn advance(&mut self, turn: &mut Turn) -> Result<Progress> {
        let (record, mut left) = (self.record, turn.work);
        let has_more = || !record.is_settled() && record.bound() <= i64::from(MOST_PIECES);
        while left > 0 && has_more() {
            record.meter.check()?;
            if i64::from(self.most) < record.bound().max(1) {
                (self.most, self.looks) = (record.bound().max(1) as u32, 0);
                self.lanes =
                    (0..LANES).map(|lane| Lane::new(&self.tables, self.most, [lane, LANES])).collect();
            }
            self.looks += 1;
            let (tables, work) =
                (&self.tables, (self.looks * WORK_BETWEEN_LOOKS[0]).min(WORK_BETWEEN_LOOKS[1]));
            let lanes = Vec::from_iter(&mut self.lanes);
            left = left.saturating_sub(work * lanes.len() as u64);
            let found = record.meter.with_pool(turn.work > WORK_FOR_THREADS, |pool| {
                pool.map(lanes, |lane| lane.resume(tables, work))
            });
            self.lanes.retain(|lane| !lane.is_finished());
            if let Some(laid) = found.into_iter().flatten().next() {
                record.offer(tables.rectangles.tiling(&laid), "skyline");
            } else if self.lanes.is_empty() {
                record.raise(i64::from(self.most) + 1, "skyline");
            }
        }
        Ok(record.progress(has_more()))
    }
}
