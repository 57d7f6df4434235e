//! What does a random tiling look like?
//!
//! The tilings are numbered from 0, and a number is drawn for each sample. The numbering depends on
//! the engine, so the choice of engine here goes by the puzzle alone.

use std::ops::ControlFlow;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use rand_chacha::ChaCha12Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::choice::{FEW_COUNTER_BITS, FIRST_ALLOWANCE, PATIENCE, QUICK_SEARCH, QUICK_SWEEP};
use crate::budget::{Budget, Meter};
use crate::cover::BoardCover;
use crate::engines::Halt;
use crate::engines::search::Search;
use crate::engines::sweep::{Planned, Question, Ranking, Sweep, counter_bits};
use crate::error::{Error, ErrorKind, Result};
use crate::puzzle::{Puzzle, Tiling};
use crate::symmetry::{Action, Breaker, Symmetries, symmetries};

/// Cells summed over the tilings that are found in one pass of an engine.
const CELLS_PER_BATCH: usize = 4 << 20;
/// Work that no machine would get through.
const HOPELESS: f64 = 1e14;

impl Puzzle {
    /// Shows `visit` `count` independent tilings, each drawn exactly uniformly from all of them, or
    /// none if there is no tiling. The same puzzle, seed and version of Tilewright give the same
    /// tilings, and a larger `count` only adds more.
    pub fn sample(
        &self,
        count: u64,
        seed: u64,
        budget: &Budget,
        mut visit: impl FnMut(Tiling) -> ControlFlow<()>,
    ) -> Result<()> {
        let meter = Meter::start(budget);
        if count == 0 || super::is_plainly_impossible(self, &meter)? {
            return Ok(());
        }
        let board = BoardCover::new(self, &meter)?;
        if board.cover.dead_cell().is_some() {
            return Ok(());
        }
        sample(
            Draws { board: &board, count, random: ChaCha12Rng::seed_from_u64(seed), visit: &mut visit },
            f64::INFINITY,
            &meter,
        )
    }
}

/// No tilings if that looks like more work than `most_work`. The puzzle must have a tiling.
pub(crate) fn sample_if_cheap(
    puzzle: &Puzzle,
    count: u64,
    seed: u64,
    most_work: f64,
    meter: &Meter,
) -> Result<Vec<Tiling>> {
    let (board, mut tilings) = (BoardCover::new(puzzle, meter)?, Vec::new());
    let mut visit = |tiling| {
        tilings.push(tiling);
        ControlFlow::Continue(())
    };
    sample(
        Draws { board: &board, count, random: ChaCha12Rng::seed_from_u64(seed), visit: &mut visit },
        most_work,
        meter,
    )?;
    Ok(tilings)
}

fn sample(draws: Draws, most_work: f64, meter: &Meter) -> Result<()> {
    let (board, asked) = (draws.board, meter.preferred_engine());
    let plan = |allowance: f64, work_to_beat: f64| match Sweep::plan(
        &board.cover,
        Question::Ranks,
        allowance as u64,
        work_to_beat,
        meter,
    )? {
        Planned::Ready(sweep) => Ok(Some(sweep)),
        Planned::TooLarge(error) => Err(error),
        Planned::OutOfWork | Planned::Beaten => Ok(None),
    };
    let quick = match asked {
        Some("search") => None,
        Some("sweep") => plan(f64::INFINITY, HOPELESS)?,
        _ if counter_bits(&board.cover, Question::Ranks) <= FEW_COUNTER_BITS => {
            plan(most_work.min(FIRST_ALLOWANCE as f64), most_work.min(QUICK_SWEEP))?
        }
        _ => None,
    };
    if let Some(sweep) = quick {
        return draws.by_sweep(&sweep, meter);
    }
    let action = Action::new(board, &symmetries(board.puzzle, Symmetries::All), meter)?;
    let search = Search::tune(&board.cover, &Breaker(Some(&action)), PATIENCE, meter)?;
    if search.work() > most_work {
        return Ok(());
    }
    if asked != Some("search") && search.work() > QUICK_SEARCH {
        if let Some(sweep) = plan(search.work() / 4.0, search.work().min(HOPELESS))? {
            return draws.by_sweep(&sweep, meter);
        }
        if search.work() > 100.0 * HOPELESS {
            let advice = "the board is too wide to number its tilings in any memory; try a smaller puzzle";
            return Err(Error::new(ErrorKind::MemoryLimit, advice));
        }
    }
    draws.by_search(&search, &action, meter)
}

struct Draws<'a> {
    board: &'a BoardCover<'a>,
    count: u64,
    random: ChaCha12Rng,
    visit: &'a mut dyn FnMut(Tiling) -> ControlFlow<()>,
}

impl Draws<'_> {
    fn by_sweep(self, sweep: &Sweep, meter: &Meter) -> Result<()> {
        meter.note(|| format!("engine: sweep, walked backwards; {}", sweep.describe()));
        let mut ranking = Ranking::new(sweep)?;
        self.draw(&ranking.total(), meter, |ranks| ranking.solutions(ranks))
    }

    fn by_search(self, search: &Search, action: &Action, meter: &Meter) -> Result<()> {
        meter.note(|| format!("engine: search, once to count and once to pick; {}", search.describe()));
        let total = UBig::from(search.count()?);
        self.draw(&total, meter, |ranks| {
            let mut solutions = vec![Vec::new(); ranks.len()];
            let mut wanted: Vec<(UBig, usize)> = ranks.into_iter().zip(0..).collect();
            wanted.sort_unstable_by(|a, b| b.cmp(a));
            let mut rank = UBig::ZERO;
            search.list(&mut |branch, solution| {
                for &symmetry in &branch.copies {
                    while let Some((_, draw)) = wanted.pop_if(|next| next.0 == rank) {
                        solutions[draw] = action.image(symmetry, solution);
                    }
                    rank += 1u8;
                }
                if wanted.is_empty() { Err(Halt::Enough) } else { Ok(()) }
            })?;
            if wanted.is_empty() {
                Ok(solutions)
            } else {
                Err(Error::internal("listing found fewer tilings than counting"))
            }
        })
    }

    fn draw(
        mut self,
        total: &UBig,
        meter: &Meter,
        mut find: impl FnMut(Vec<UBig>) -> Result<Vec<Vec<u32>>>,
    ) -> Result<()> {
        let batch = (CELLS_PER_BATCH / (self.board.cover.cell_count + 32)).max(1) as u64;
        while self.count > 0 && *total != UBig::ZERO {
            let size = batch.min(self.count);
            self.count -= size;
            for solution in find((0..size).map(|_| below(total, &mut self.random)).collect())? {
                meter.check()?;
                if (self.visit)(super::solve::verified(self.board.puzzle, self.board.tiling(&solution))?)
                    .is_break()
                {
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}

/// Draws as many bits as `bound` has until they are below it, which favours no number.
fn below(bound: &UBig, random: &mut ChaCha12Rng) -> UBig {
    let mut bytes = vec![0; bound.bit_len().div_ceil(8)];
    loop {
        random.fill_bytes(&mut bytes);
        let number = UBig::from_le_bytes(&bytes) >> (8 * bytes.len() - bound.bit_len());
        if number < *bound {
            return number;
        }
    }
}
