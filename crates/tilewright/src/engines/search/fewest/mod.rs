//! Search that fills the cell, or places the piece, with the fewest placements left.
//!
//! It works on any cover. Its tree is far smaller than a scan's on solids, on irregular boards and
//! on boards with optional cells. Once 64 columns are left, the endgame takes over. Large solid pieces have a
//! search of their own.

mod bulky;
mod endgame;
mod lanes;
mod sample;
mod state;

use bulky::Bulky;
use endgame::{Endgame, Goal};
use sample::Sample;
use state::State;

use super::Residual;
use crate::budget::{Flow, WorkClock};
use crate::lattice::ScanOrder;
use crate::model::Supply;
use crate::random::index;

/// How many open cells are compared at each step. It keeps a step cheap on large boards.
const HORIZON: usize = 256;

pub(super) type Visitor<'a> = &'a mut dyn FnMut(&[u32]) -> Flow;

pub(super) struct Fewest<'a> {
    state: State<'a>,
    /// The columns of the pieces that are used exactly once.
    single_pieces: Vec<u32>,
    endgame: Endgame,
    /// Set up by the first search.
    bulky: Option<Option<Bulky<'a>>>,
}

impl<'a> Fewest<'a> {
    pub(super) fn new(residual: &'a Residual<'a>, order: ScanOrder) -> Self {
        let items = residual.cover.cell_count as u32..residual.column_count() as u32;
        Self {
            state: State::new(residual, &residual.cover.scanned(order)),
            single_pieces: items
                .filter(|&column| residual.demand(column) == Supply::exactly(1))
                .take(HORIZON)
                .collect(),
            endgame: Endgame::default(),
            bulky: None,
        }
    }

    /// About how much memory one searcher takes.
    pub(super) fn bytes(residual: &Residual) -> usize {
        4 * residual.cover.size() + 16 * residual.cover.placements().len() + 64 * residual.column_count()
    }

    fn go_to(&mut self, prefix: &[u32]) -> u64 {
        let shared = self.state.path.iter().zip(prefix).take_while(|(made, wanted)| made == wanted).count();
        self.state.unwind(shared);
        prefix[shared..].iter().map(|&placement| self.state.place(placement)).sum()
    }

    /// The placements to try next; `None` when the board is tiled.
    fn next_options(&self) -> Option<impl Iterator<Item = u32>> {
        let state = &self.state;
        let column = if state.is_dead_end() {
            None
        } else {
            let pieces = self.single_pieces.iter().copied().filter(|&column| state.demand(column).least == 1);
            let (mut fewest, mut rarest) = (u32::MAX, None);
            for column in state.open_cells().take(HORIZON).chain(pieces) {
                if state.alive_in[column as usize] < fewest {
                    (fewest, rarest) = (state.alive_in[column as usize], Some(column));
                    if fewest <= 1 {
                        break;
                    }
                }
            }
            Some(rarest?)
        };
        Some(column.into_iter().flat_map(|column| state.alive_members(column)))
    }

    /// The placements that can follow a prefix; `None` when it tiles the board.
    pub(super) fn options(&mut self, prefix: &[u32]) -> Option<Vec<u32>> {
        self.go_to(prefix);
        self.next_options().map(Iterator::collect)
    }

    /// Counts the solutions that begin with `prefix`, and shows each to `visit` if there is one.
    pub(super) fn search(
        &mut self,
        prefix: &[u32],
        mut visit: Option<Visitor>,
        clock: &mut WorkClock,
    ) -> Flow<u64> {
        clock.spend(self.go_to(prefix))?;
        if let Some(bulky) = self.bulky.get_or_insert_with(|| Bulky::new(self.state.residual)) {
            return bulky.search(&self.state, visit, clock);
        }
        let mut solutions = 0;
        let mut untried: Vec<(usize, u32)> = Vec::new();
        loop {
            if self.endgame.load(&self.state, visit.is_some()) {
                clock.spend(self.endgame.work_to_load())?;
                let goal = match &mut visit {
                    Some(visit) => Goal::List { prefix: &self.state.path, visit: &mut **visit },
                    None => Goal::Count,
                };
                solutions += self.endgame.search(goal, clock)?;
            } else if let Some(options) = self.next_options() {
                let start = untried.len();
                untried.extend(options.map(|placement| (self.state.path.len(), placement)));
                untried[start..].reverse();
            } else {
                solutions += 1;
                visit.as_mut().map_or(Ok(()), |visit| visit(&self.state.path))?;
            }
            let Some((depth, placement)) = untried.pop() else { return Ok(solutions) };
            self.state.unwind(depth);
            clock.spend(self.state.place(placement) + 2 * self.state.open_count.min(HORIZON) as u64)?;
        }
    }

    /// Knuth's estimate of the whole search's work from one random path, and the work that it took.
    pub(super) fn probe(&mut self, random: &mut fastrand::Rng, clock: &mut WorkClock) -> Flow<(f64, u64)> {
        self.state.unwind(0);
        let (mut weight, mut estimate, mut spent) = (1.0, 0.0, 0);
        while let Some(options) = self.next_options().map(Iterator::collect::<Vec<u32>>)
            && !options.is_empty()
            && weight < 1e30
        {
            if self.endgame.load(&self.state, false) {
                let mut sample = Sample::new(random);
                self.endgame.search(Goal::Estimate(&mut sample), clock)?;
                let loading = self.endgame.work_to_load();
                return Ok((
                    estimate + weight * (sample.estimate + loading as f64),
                    spent + sample.spent + loading,
                ));
            }
            let work = self.state.place(options[index(options.len(), random)]);
            clock.spend(work)?;
            spent += work;
            weight *= options.len() as f64;
            estimate += weight * work as f64;
        }
        Ok((estimate, spent))
    }
}
