//! The methods that look for one tiling, each behind the same call.

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

use dashu_int::UBig;

use crate::budget::Meter;
use crate::cover::{BoardCover, Cover};
use crate::engines::fill::{Filled, Filler, Way};
use crate::engines::search::{Attempt, Search, attempt};
use crate::engines::sweep::{Planned, Question, Reach, Sweep, counter_bits, reach};
use crate::engines::walls::Walls;
use crate::engines::{Flow, Halt, Pulse};
use crate::error::{ErrorKind, Result};
use crate::proofs;
use crate::puzzle::{Proof, Tiling};
use crate::symmetry::{Action, Breaker, Symmetries, symmetries};

/// With more bits of state for the supplies, a sweep is no match for a search.
const MOST_COUNTER_BITS: f64 = 24.0;
/// A search or a count that is estimated at no more than this many allowances is given the work to finish.
const WITHIN_REACH: f64 = 8.0;
/// The same for a sweep without counts, which mostly sees early that it would not finish.
const SWEEP_WITHIN_REACH: u64 = 32;
const WORK_FOR_THREADS: f64 = 1e8;
/// Where walls apply, a puzzle that outlasts the first rounds mostly falls to them.
const SHARES_FOR_WALLS: u64 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    Fill(Way),
    Weights,
    Walls,
    Fewest,
    Search,
    Sweep,
    #[cfg(feature = "sat")]
    Sat,
}

pub(super) enum Finding {
    Tiling(Tiling),
    Proof(Proof),
    /// A complete method has found no tiling.
    Exhausted,
    /// There is almost surely no tiling, so only a complete method is worth running.
    Hopeless,
    /// More work would not help this method.
    Useless,
    /// A method that was making progress went on to this much work, and failed.
    Overran(u64),
    OutOfWork,
}

impl Method {
    /// Those that work on the list of placements.
    pub(super) fn on_cover(board: &BoardCover) -> Vec<Self> {
        let all = [
            Self::Weights,
            Self::Walls,
            Self::Fewest,
            Self::Sweep,
            Self::Search,
            #[cfg(feature = "sat")]
            Self::Sat,
        ];
        all.into_iter().filter(|&method| method != Self::Walls || Walls::suit(board)).collect()
    }

    /// How many times the allowance of a round it gets.
    pub(super) fn shares(self) -> u64 {
        if self == Self::Walls { SHARES_FOR_WALLS } else { 1 }
    }

    pub(super) fn describe(self) -> &'static str {
        match self {
            Self::Fill(Way::Blocks) => "fill, with copies of small boxes",
            Self::Fill(Way::Repair) => "fill, greedily with local repair",
            Self::Fill(Way::Beam) => "fill, by beam search",
            Self::Fill(Way::Restarts) => "fill, by restarts in several scan orders",
            Self::Weights => "weights",
            Self::Walls => "walls, learning from each dead end",
            Self::Fewest => "search, by the cell with the fewest options",
            Self::Search => "search, tuned and with symmetry broken",
            Self::Sweep => "sweep",
            #[cfg(feature = "sat")]
            Self::Sat => "sat",
        }
    }
}

/// What the methods work on, as far as it has been set up.
#[derive(Default)]
pub(super) struct Bench<'a> {
    pub(super) filler: Option<Filler<'a>>,
    pub(super) board: Option<BoardCover<'a>>,
    /// The one method that goes on where it stopped.
    walls: Mutex<Option<Walls<'a>>>,
}

/// One go at a puzzle.
pub(super) struct Turn<'a, 's> {
    pub(super) round: u32,
    pub(super) work: u64,
    pub(super) stop: &'s AtomicBool,
    pub(super) meter: &'a Meter,
}

impl<'a> Turn<'a, '_> {
    /// The method's filler or cover must be there.
    pub(super) fn take(&self, method: Method, bench: &Bench<'a>) -> Result<Finding> {
        match (method, &bench.filler, &bench.board) {
            (Method::Fill(way), Some(filler), _) => self.fill(filler, way),
            (Method::Weights, _, Some(board)) => {
                Ok(proofs::find(board, self.work, self.meter)?.map_or(Finding::OutOfWork, Finding::Proof))
            }
            (Method::Walls, _, Some(board)) if Walls::suit(board) => {
                self.walls(board, &mut bench.walls.lock().expect("no thread panics"))
            }
            (Method::Fewest, _, Some(board)) => Ok(finding(board, self.fewest(&board.cover)?)),
            (Method::Search, _, Some(board)) => {
                let action = Action::new(board, &symmetries(board.puzzle, Symmetries::All), self.meter)?;
                Ok(finding(board, self.search(&board.cover, Some(&action))?))
            }
            (Method::Sweep, _, Some(board)) => self.sweep(&board.cover),
            #[cfg(feature = "sat")]
            (Method::Sat, _, Some(board)) => Ok(finding(board, self.sat(&board.cover)?)),
            _ => Ok(Finding::Useless),
        }
    }

    fn fill(&self, filler: &Filler, way: Way) -> Result<Finding> {
        let mut pulse = Pulse::new(self.meter, self.stop, u64::MAX);
        Ok(match Halt::settle(filler.fill(way, self.round.into(), self.work, &mut pulse))? {
            Some(Filled::Found(tiling)) => Finding::Tiling(tiling),
            Some(Filled::Hopeless) => Finding::Hopeless,
            Some(Filled::OutOfWork) if pulse.work() / 2 > self.work => Finding::Overran(pulse.work()),
            Some(Filled::OutOfWork) | None => Finding::OutOfWork,
        })
    }

    fn walls(&self, board: &BoardCover, walls: &mut Option<Walls<'a>>) -> Result<Finding> {
        if walls.is_none() {
            *walls = Walls::new(board, self.meter)?;
        }
        let Some(walls) = walls else { return Ok(Finding::Useless) };
        let outcome = walls.resume(&mut Pulse::new(self.meter, self.stop, self.work));
        Ok(finding(board, settled(outcome)?))
    }

    pub(super) fn fewest(&self, cover: &Cover) -> Result<Attempt> {
        let orders = cover.narrowest_orders(self.meter)?;
        attempt(cover, orders[self.round as usize % orders.len()], self.work, self.meter)
    }

    pub(super) fn search(&self, cover: &Cover, action: Option<&Action>) -> Result<Attempt> {
        let patience = (self.work as f64 / 20.0).min(super::choice::PATIENCE);
        let search = Search::tune(cover, &Breaker(action), patience, self.meter)?;
        let mut work = self.work;
        if search.work() <= WITHIN_REACH * work as f64 {
            work = work.max((3.0 * search.work()) as u64);
            // Where several threads stop depends on their number, so only their "none" is taken.
            if search.work() > WORK_FOR_THREADS && search.list_within(work, &mut |_, _| Err(Halt::Enough))? {
                return Ok(Attempt::NoSolution);
            }
        }
        search.first(Pulse::new(self.meter, self.stop, work))
    }

    /// It never gives the tiling, so the free memory has no say in which one is found.
    pub(super) fn sweep(&self, cover: &Cover) -> Result<Finding> {
        if counter_bits(cover, Question::Total) > MOST_COUNTER_BITS {
            return Ok(Finding::Useless);
        }
        // A count may need only half of a symmetric board, which can be far less work than reaching its end.
        let work = WITHIN_REACH * self.work as f64;
        if let Planned::Ready(sweep) = Sweep::plan(cover, Question::Total, work as u64, work, self.meter)? {
            match sweep.count() {
                Ok(count) if count == UBig::ZERO => return Ok(Finding::Exhausted),
                Ok(_) => return Ok(Finding::Useless),
                Err(error) if error.kind() != ErrorKind::MemoryLimit => return Err(error),
                Err(_) => {}
            }
        }
        Ok(match reach(cover, self.work.saturating_mul(SWEEP_WITHIN_REACH), self.stop, self.meter)? {
            Reach::Blocked => Finding::Exhausted,
            Reach::NoProof => Finding::Useless,
            Reach::OutOfWork => Finding::OutOfWork,
        })
    }

    #[cfg(feature = "sat")]
    pub(super) fn sat(&self, cover: &Cover) -> Result<Attempt> {
        use crate::engines::sat::{Cnf, solve};

        /// With less for each cell of each placement, it would hardly have read the formula.
        const LEAST_WORK: u64 = 2_000;
        if self.work < LEAST_WORK * cover.size() as u64 {
            return Ok(Attempt::OutOfWork);
        }
        let cnf = Cnf::new(cover, self.meter)?;
        settled(solve(cover, &cnf, None, self.meter, &mut Pulse::new(self.meter, self.stop, self.work)))
    }
}

fn settled(outcome: Flow<Option<Vec<u32>>>) -> Result<Attempt> {
    let attempt = |solution: Option<Vec<u32>>| solution.map_or(Attempt::NoSolution, Attempt::Found);
    Ok(Halt::settle(outcome)?.map_or(Attempt::OutOfWork, attempt))
}

fn finding(board: &BoardCover, attempt: Attempt) -> Finding {
    match attempt {
        Attempt::Found(solution) => Finding::Tiling(board.tiling(&solution)),
        Attempt::NoSolution => Finding::Exhausted,
        Attempt::OutOfWork => Finding::OutOfWork,
    }
}
