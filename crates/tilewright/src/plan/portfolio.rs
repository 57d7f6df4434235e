//! Takes turns among the methods that look for one tiling, since no one of them suits every puzzle.
//!
//! In each round every method gets its shares of an allowance of work, and the allowance doubles from round
//! to round. The first method in the fixed order that has an answer gives it.

use super::Solution;
use super::methods::{Bench, Finding, Method, Turn};
use super::race::race;
use crate::budget::Meter;
use crate::cover::BoardCover;
use crate::engines::fill::Filler;
use crate::engines::seconds;
use crate::error::Result;
use crate::puzzle::{Proof, Puzzle};
use crate::{limits, proofs};

/// The first allowance, and what each cell of the board adds to it.
const FIRST_WORK: u64 = 1_000_000;
const FIRST_WORK_PER_CELL: u64 = 100;
/// A cover of up to this size is searched before anything else is set up.
const SMALL_COVER: u64 = 30_000;
/// A cover is built once the allowance is this many times its size.
const WORK_PER_PLACED_CELL: u64 = 100;
/// From this allowance on, a board that is still too large for a cover gets the weights that need none.
const WORK_FOR_REPEATING_WEIGHTS: u64 = 50_000_000;
const WORK_FOR_THREADS: u64 = 4_000_000;
/// What weights are given to replace a proof by search, which nobody can check by hand.
const WORK_FOR_A_BETTER_PROOF: u64 = 50_000_000;

struct Portfolio<'a> {
    puzzle: &'a Puzzle,
    meter: &'a Meter,
    bench: Bench<'a>,
    /// The work that may still be handed out; `u64::MAX` for no limit.
    left: u64,
    round: u32,
    /// The most that a method has overrun to. Its rivals get as much in the next round.
    overrun: u64,
}

/// The area must match. `None` if about `allowance` of work gives no answer.
pub(super) fn solve(puzzle: &Puzzle, allowance: u64, meter: &Meter) -> Result<Option<Solution>> {
    let mut portfolio =
        Portfolio { puzzle, meter, bench: Bench::default(), left: allowance, round: 0, overrun: 0 };
    let asked: &[Method] = match meter.preferred_engine() {
        Some("search") => &[Method::Fewest, Method::Search],
        Some("walls") => &[Method::Walls],
        #[cfg(feature = "sat")]
        Some("sat") => &[Method::Sat],
        _ => return portfolio.rotate(),
    };
    if let Some(solution) = portfolio.build_cover()? {
        return Ok(Some(solution));
    }
    for (number, &method) in asked.iter().enumerate() {
        let work =
            if number + 1 < asked.len() { WORK_PER_PLACED_CELL * cover_size(puzzle) } else { u64::MAX };
        if let Some(solution) = portfolio.run(&mut vec![method], work)? {
            return Ok(Some(solution));
        }
    }
    // The engine that was asked for does not apply, or the allowance is spent.
    portfolio.rotate()
}

/// At most how many cells the placements have in all, up to the limit on that.
fn cover_size(puzzle: &Puzzle) -> u64 {
    let moves: usize = puzzle.pieces.iter().map(|piece| piece.orientations.len() * piece.size()).sum();
    ((moves as u64 + 1) * puzzle.cells().len() as u64).min(limits::PLACED_CELLS as u64)
}

impl Portfolio<'_> {
    fn rotate(&mut self) -> Result<Option<Solution>> {
        if self.left == 0 {
            return Ok(None);
        }
        let size = cover_size(self.puzzle);
        let mut work = FIRST_WORK + FIRST_WORK_PER_CELL * self.puzzle.cells().len() as u64;
        if size <= SMALL_COVER && self.meter.preferred_engine() != Some("fill") {
            if let Some(solution) = self.build_cover()? {
                return Ok(Some(solution));
            }
            if let Some(solution) = self.run(&mut vec![Method::Fewest], work)? {
                return Ok(Some(solution));
            }
        }
        self.bench.filler = Filler::new(self.puzzle, self.meter)?;
        let mut fillers: Vec<Method> =
            self.bench.filler.iter().flat_map(Filler::ways).map(Method::Fill).collect();
        let (mut on_covers, mut has_tried_weights) = (None, false);
        while self.left > 0 {
            if let Some(solution) = self.run(&mut fillers, work)? {
                return Ok(Some(solution));
            }
            if self.bench.board.is_none()
                && self.left > 0
                && work >= WORK_FOR_REPEATING_WEIGHTS
                && !std::mem::replace(&mut has_tried_weights, true)
                && let Some(proof) = proofs::repeating(self.puzzle, self.meter)?
            {
                return Ok(Some(Solution::Impossible(proof)));
            }
            if self.left > 0 && work >= WORK_PER_PLACED_CELL * size {
                if let Some(solution) = self.build_cover()? {
                    return Ok(Some(solution));
                }
                let suited = || self.bench.board.iter().flat_map(Method::on_cover).collect();
                let on_covers = on_covers.get_or_insert_with(suited);
                if let Some(solution) = self.run(on_covers, work)? {
                    return Ok(Some(solution));
                }
            }
            (self.round, work) = (self.round + 1, work.saturating_mul(2).max(self.overrun));
        }
        Ok(None)
    }

    /// A dead cell settles the question.
    fn build_cover(&mut self) -> Result<Option<Solution>> {
        if self.bench.board.is_some() {
            return Ok(None);
        }
        let board = self.bench.board.insert(BoardCover::new(self.puzzle, self.meter)?);
        let Some(cell) = board.cover.dead_cell() else { return Ok(None) };
        let reason = format!("No piece can cover the cell {}.", self.puzzle.grid.spell(board.site(cell)));
        self.best_proof(reason).map(Some)
    }

    /// Gives each method `work` for each of its shares, and drops from the list those that are of no more use.
    fn run(&mut self, methods: &mut Vec<Method>, work: u64) -> Result<Option<Solution>> {
        let (meter, round, count) = (self.meter, self.round, methods.len() as u64);
        if count == 0 || self.left == 0 {
            return Ok(None);
        }
        let shares: u64 = methods.iter().map(|method| method.shares()).sum();
        let work = if self.left < u64::MAX { work.min(self.left.div_ceil(shares)) } else { work };
        if self.left < u64::MAX {
            self.left = self.left.saturating_sub(work.saturating_mul(shares));
        }
        let findings = race(
            methods,
            work >= WORK_FOR_THREADS && count > 1 && round > 0,
            meter,
            |&method, stop| {
                Turn { round, work: work.saturating_mul(method.shares()), stop, meter }
                    .take(method, &self.bench)
            },
            |finding| !matches!(finding, Finding::OutOfWork | Finding::Overran(_) | Finding::Useless),
        )?;
        for (method, finding) in methods.clone().into_iter().zip(findings) {
            let solution = match finding {
                Finding::Tiling(tiling) => Some(Solution::Solved(tiling)),
                Finding::Proof(proof) => Some(Solution::Impossible(proof)),
                Finding::Exhausted => Some(self.best_proof("An exhaustive search found no tiling.".into())?),
                Finding::Hopeless => {
                    methods.clear();
                    None
                }
                Finding::Useless => {
                    methods.retain(|&other| other != method);
                    None
                }
                Finding::Overran(spent) => {
                    self.overrun = self.overrun.max(spent);
                    None
                }
                Finding::OutOfWork => None,
            };
            if solution.is_some() {
                meter.note(|| {
                    format!("engine: {}; the first to answer, in round {}", method.describe(), round + 1)
                });
                return Ok(solution);
            }
        }
        meter.note(|| {
            if methods.is_empty() {
                return format!("round {}: no answer, and more work would not help", round + 1);
            }
            format!(
                "round {}: no answer from {count} methods in about {:.1e} s",
                round + 1,
                seconds(work as f64 * shares as f64)
            )
        });
        Ok(None)
    }

    /// There is no tiling. Weights show that better than `reason` does, if some are soon found.
    fn best_proof(&self, reason: String) -> Result<Solution> {
        let allowance = WORK_FOR_A_BETTER_PROOF.min(self.left);
        let proof =
            self.bench.board.as_ref().map_or(Ok(None), |board| proofs::find(board, allowance, self.meter))?;
        Ok(Solution::Impossible(proof.unwrap_or_else(|| Proof::by_search(reason))))
    }
}
