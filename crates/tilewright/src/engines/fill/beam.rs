//! Beam search: of the positions with the same free area, only the best few go on.
//!
//! It suits sets of many different pieces, where the awkward ones must be used early and a
//! depth-first search never gets back to undo that mistake.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::depth_first::tightest;
use super::flat::{FlatPuzzle, Placed};
use super::heuristic::{DOUBLING, Heuristic, SIDE, log};
use super::orders::{WORK_PER_SPOT, scanned};
use super::padded::Spot;
use super::position::{Outlook, Position};
use crate::budget::{Flow, Halt, WorkClock};
use crate::words::message;

const NARROWEST: usize = 8;
const WIDEST: usize = 1 << 15;
const NOISE: i32 = DOUBLING / 4;
const HORIZON: usize = 12;
/// So many candidates are kept for each place in the beam, since many are repeats or dead ends.
const CANDIDATES: usize = 8;

struct Node<'k> {
    position: Position<'k>,
    first_target: usize,
    /// Its last placement's place in the trail.
    last: Option<u32>,
}

struct Candidate<'k> {
    score: i64,
    parent: Rc<Node<'k>>,
    placed: Placed,
}

/// The candidates that leave the same area free.
struct Level<'k> {
    candidates: Vec<Candidate<'k>>,
    /// Lower scores have no chance.
    floor: i64,
}

impl Level<'_> {
    fn keep_best(&mut self, count: usize) {
        self.candidates.sort_by_key(|candidate| Reverse(candidate.score));
        self.floor = self.candidates.get(count).map_or(self.floor, |first_out| first_out.score);
        self.candidates.truncate(count);
    }
}

struct Beam<'k> {
    flat: &'k FlatPuzzle<'k>,
    heuristic: Heuristic,
    random: Rng,
    /// For each kind: how often it was on offer, and its placements then, each weighed by its fit.
    record: Vec<(u64, u64)>,
}

/// Runs ever wider beams until about `work` is spent.
pub(super) fn cover(
    flat: &FlatPuzzle,
    seed: u64,
    work: u64,
    clock: &mut WorkClock,
) -> Flow<Option<Vec<Placed>>> {
    let record = vec![(0, 0); flat.kinds.len()];
    let mut beam = Beam { flat, heuristic: Heuristic::new(flat), random: Rng::with_seed(seed), record };
    let (deadline, mut width) = (clock.work().saturating_add(work), NARROWEST);
    loop {
        let before = clock.work();
        if let Some(solution) = beam.run(width, clock)? {
            return Ok(Some(solution));
        }
        let (spent, left) = (clock.work() - before, deadline.saturating_sub(clock.work()));
        if left < spent {
            return Ok(None);
        }
        width = WIDEST.min(if left > 8 * spent { 2 * width } else { width });
        beam.learn();
    }
}

impl<'k> Beam<'k> {
    /// A piece is as awkward as its good placements have been rare.
    fn learn(&mut self) {
        let measure = |&(offers, fits): &(u64, u64)| (offers > 0).then(|| log(offers) - log(fits + 1));
        self.heuristic = Heuristic::from_awkwardness(self.record.iter().map(measure).collect());
    }

    fn run(&mut self, width: usize, clock: &mut WorkClock) -> Flow<Option<Vec<Placed>>> {
        let flat = self.flat;
        let node_bytes = 200 + flat.padded.len / 8 + flat.moves.len() / 8 + 8 * flat.kinds.len();
        let mut sizes: Vec<usize> =
            flat.kinds.iter().filter(|kind| kind.supply.most > 0).map(|kind| kind.size).collect();
        sizes.sort_unstable();
        sizes.dedup();
        let levels_alive = if sizes.len() > 1 { flat.largest + 1 } else { 2 };
        let depth = if sizes.len() > 1 { flat.spots.len() } else { flat.spots.len() / flat.largest };
        let bytes = width * (levels_alive * (node_bytes + 64 * CANDIDATES) + 32 * depth);
        let _memory = flat.meter.reserve(bytes, || message!(memory_beam_search)).map_err(Halt::Failed)?;
        clock.spend(WORK_PER_SPOT * flat.spots.len() as u64)?;
        let targets = scanned(flat, &flat.spots, self.random.bool(), &mut self.random);

        let (mut levels, mut trail) = (BTreeMap::new(), Vec::new());
        let root = Node { position: Position::start(flat), first_target: 0, last: None };
        self.expand(root, 0, &targets, width, &mut levels, clock)?;
        while let Some((area, mut level)) = levels.pop_last() {
            level.keep_best(CANDIDATES * width);
            let (mut seen, mut kept) = (FxHashSet::default(), 0);
            for Candidate { score, parent, placed } in level.candidates {
                clock.spend(60)?;
                if !seen.insert(parent.position.hash.wrapping_add(parent.position.key(placed))) {
                    continue;
                }
                clock.spend(node_bytes as u64 / 4)?;
                let mut position = parent.position.clone();
                position.place(placed);
                if position.outlook(placed, clock)? == Outlook::Dead {
                    continue;
                }
                trail.push((parent.last, placed));
                if area == 0 {
                    let steps =
                        std::iter::successors(trail.last(), |(before, _)| trail.get((*before)? as usize));
                    return Ok(Some(steps.map(|&(_, placed)| placed).collect()));
                }
                let node =
                    Node { position, first_target: parent.first_target, last: Some(trail.len() as u32 - 1) };
                self.expand(node, score, &targets, width, &mut levels, clock)?;
                kept += 1;
                if kept == width {
                    break;
                }
            }
        }
        Ok(None)
    }

    fn expand(
        &mut self,
        mut node: Node<'k>,
        score: i64,
        targets: &[Spot],
        width: usize,
        levels: &mut BTreeMap<usize, Level<'k>>,
        clock: &mut WorkClock,
    ) -> Flow {
        let is_covered = |&&spot: &&Spot| !node.position.free.has(spot);
        node.first_target += targets[node.first_target..].iter().take_while(is_covered).count();
        let spot = tightest(&node.position, &targets[node.first_target..], HORIZON, clock)?;
        let parent = Rc::new(node);
        let position = &parent.position;
        clock.spend(2 * self.record.len() as u64)?;
        for (kind, (offers, _)) in self.record.iter_mut().enumerate() {
            *offers += u64::from(position.offers(kind));
        }
        position.each_option(spot, clock, |placed| {
            let orientation = self.flat.orientation(placed);
            let doublings = -SIDE * position.roughening(placed) / DOUBLING;
            self.record[orientation.kind].1 += 1 << (16 + doublings.clamp(-16, 2));
            let score = score + i64::from(self.heuristic.score(position, placed) + self.random.i32(0..NOISE));
            let empty = || Level { candidates: Vec::new(), floor: i64::MIN };
            let level = levels.entry(position.area - orientation.cells.len()).or_insert_with(empty);
            if score > level.floor {
                level.candidates.push(Candidate { score, parent: parent.clone(), placed });
                if level.candidates.len() == 2 * CANDIDATES * width {
                    level.keep_best(CANDIDATES * width);
                }
            }
        })
    }
}
