//! A partial tiling that knows which piece lies where, so that any window of it can be laid anew.

use rustc_hash::FxHashSet;

use super::depth_first::{DepthFirst, Outcome, Task};
use super::flat::{FlatPuzzle, GAP, Placed};
use super::heuristic::DOUBLING;
use super::padded::Spot;
use super::position::Position;
use crate::budget::{Flow, Halt, Reservation, WorkClock};
use crate::random::index;
use crate::words::message;

const NO_MOVE: u32 = u32::MAX;
/// So many windows are tried before a cell is left as a gap.
const TRIES_BEFORE_A_GAP: u32 = 12;
/// Covering a cell earns the right to this many steps of repair.
const STEPS_EARNED: u64 = 10;

pub(super) struct PartialTiling<'k> {
    pub(super) position: Position<'k>,
    pub(super) depth_first: DepthFirst<'k>,
    /// For each covered spot, the move that has its marked cell there.
    moves: Vec<u32>,
    /// For each spot, when it is to be covered.
    ranks: Vec<u32>,
    _memory: Reservation<'k>,
}

impl<'k> PartialTiling<'k> {
    pub(super) fn new(flat: &'k FlatPuzzle<'k>, seed: u64, work: u64) -> Flow<Self> {
        let bytes = 8 * flat.padded.len + 12 * flat.spots.len();
        let _memory = flat.meter.reserve(bytes, || message!(memory_tiling)).map_err(Halt::Failed)?;
        let (moves, ranks) = (vec![NO_MOVE; flat.padded.len], vec![0; flat.padded.len]);
        Ok(Self {
            position: Position::start(flat),
            depth_first: DepthFirst::new(flat, seed, work)?,
            moves,
            ranks,
            _memory,
        })
    }

    pub(super) fn lay(&mut self, placed: Placed) {
        self.position.place(placed);
        self.record(placed);
    }

    /// Notes a placement that the position already has.
    pub(super) fn record(&mut self, placed: Placed) {
        let flat = self.position.flat;
        for (number, spot) in (flat.orientation(placed).first_move..).zip(flat.spots_of(placed)) {
            self.moves[spot as usize] = number;
        }
    }

    pub(super) fn solution(&self) -> Vec<Placed> {
        let flat = self.position.flat;
        let placed = |&spot: &Spot| Some(self.placed_on(spot)?).filter(|placed| placed.origin == spot);
        flat.spots.iter().filter_map(placed).collect()
    }

    fn placed_on(&self, spot: Spot) -> Option<Placed> {
        let number = Some(self.moves[spot as usize]).filter(|&number| number != NO_MOVE)?;
        Some(self.position.flat.placed(number as usize, spot))
    }

    /// Covers the free spots in order, each with the best piece that leaves no dead cell. Where there
    /// is none, it repairs. It gives up once the repairs have taken `work` more than was earned.
    pub(super) fn complete(&mut self, order: &[Spot], work: u64, clock: &mut WorkClock) -> Flow<bool> {
        let flat = self.position.flat;
        (0..).zip(order).for_each(|(rank, &spot)| self.ranks[spot as usize] = rank);
        let (start, area) = (clock.work(), self.position.area);
        for &spot in order {
            let mut tries = 0;
            while self.position.free.has(spot) {
                let covered = (area - self.position.area) as u64;
                if clock.work() - start > work.saturating_add(covered * STEPS_EARNED * flat.work_per_step()) {
                    return Ok(false);
                }
                self.position.saves_gaps = tries < TRIES_BEFORE_A_GAP && !self.can_spare_a_gap();
                let lifted = if tries == 0 { Vec::new() } else { self.window(spot, tries, clock)? };
                self.relay(&lifted, Some(spot), tries, |_| true, clock)?;
                tries += 1;
            }
        }
        self.position.saves_gaps = false;
        Ok(true)
    }

    /// Whether gaps are being used up more slowly than the board, with one to spare for the end.
    fn can_spare_a_gap(&self) -> bool {
        let (flat, left) = (self.position.flat, self.position.left[GAP]);
        let at_first = u64::from(flat.kinds[GAP].supply.most);
        !left.is_limited()
            || self.position.area <= 4 * flat.largest + left.room as usize
            || (left.room as u64).saturating_sub(1) * flat.spots.len() as u64
                > at_first * self.position.area as u64
    }

    /// The placements nearest to a spot: the more `tries` have failed, the more there may be.
    pub(super) fn window(&mut self, centre: Spot, tries: u32, clock: &mut WorkClock) -> Flow<Vec<Placed>> {
        let flat = self.position.flat;
        let wanted = 2 + self.depth_first.random.u32(tries.min(6)..=2 * tries.min(6) + tries / 2) as usize;
        let (mut near, mut seen) = (vec![centre], FxHashSet::from_iter([centre]));
        let (mut window, mut origins, mut next) = (Vec::new(), FxHashSet::default(), 0);
        while window.len() < wanted && next < near.len().min(8 * wanted * flat.largest) {
            let drawn = next + index((near.len() - next).min(4), &mut self.depth_first.random);
            near.swap(next, drawn);
            let spot = near[next];
            window.extend(self.placed_on(spot).filter(|placed| origins.insert(placed.origin)));
            near.extend(
                flat.padded.neighbours(spot).filter(|&other| flat.open.has(other) && seen.insert(other)),
            );
            next += 1;
        }
        clock.spend(60 * next as u64)?;
        Ok(window)
    }

    /// Lifts some placements and covers their spots, and `also`, in a way that `accept` takes. If it
    /// finds none, it puts them back.
    pub(super) fn relay(
        &mut self,
        lifted: &[Placed],
        also: Option<Spot>,
        tries: u32,
        accept: impl FnMut(&[Placed]) -> bool,
        clock: &mut WorkClock,
    ) -> Flow<bool> {
        let flat = self.position.flat;
        lifted.iter().for_each(|&placed| self.position.lift(placed));
        let mut targets: Vec<Spot> =
            lifted.iter().flat_map(|&placed| flat.spots_of(placed)).chain(also).collect();
        targets.sort_unstable_by_key(|&spot| (self.ranks[spot as usize], spot));
        clock.spend(50 + 40 * targets.len() as u64)?;
        let steps = (10 + lifted.len() as u64) * (4 + u64::from(tries));
        let mut task = self.depth_first.some_task(&targets, steps * flat.work_per_step());
        if tries == 0 {
            task = Task { horizon: 1, noise: DOUBLING / 2, ..task };
        }
        if let Outcome::Covered(path) = self.depth_first.cover(&mut self.position, &task, accept, clock)? {
            path.into_iter().for_each(|placed| self.record(placed));
            return Ok(true);
        }
        lifted.iter().for_each(|&placed| self.position.place(placed));
        Ok(false)
    }
}
