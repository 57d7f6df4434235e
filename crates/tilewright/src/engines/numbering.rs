//! Samples and lists from an engine that can number its solutions. For an exactly uniform sample, the numbers are drawn.

use chacha20::ChaCha12Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::{Found, Outcome, Problem, Progress, Show};
use crate::budget::Halt;
use crate::error::Result;

/// Cells summed over the solutions that are found in one pass of an engine.
const CELLS_PER_BATCH: usize = 4 << 20;
/// Somebody may want only the first few.
const FIRST_BATCH_OF_A_LIST: usize = 128;

/// Gives the solutions with some numbers, each of which is below the total.
type Find<'f, T> = &'f mut dyn FnMut(Vec<UBig>) -> Result<Vec<T>>;

pub(super) fn sample<T: Into<Found<'static>>>(
    problem: &Problem,
    (count, seed): (u64, u64),
    total: &UBig,
    find: Find<T>,
    show: Show,
) -> Result<Progress> {
    if total.is_zero() {
        return Ok(Progress::Done(Outcome::Impossible(None)));
    }
    let mut random = ChaCha12Rng::seed_from_u64(seed);
    show_all(problem, &mut (0..count).map(|_| below(total, &mut random)), batch_size(problem), find, show)
}

pub(super) fn list(problem: &Problem, total: &UBig, find: Find<Vec<u32>>, show: Show) -> Result<Progress> {
    let mut numbers = (0u64..).map(UBig::from).take_while(|number| number < total);
    show_all(problem, &mut numbers, FIRST_BATCH_OF_A_LIST, find, show)
}

/// About how many passes of an engine so many solutions take.
pub(super) fn batches(problem: &Problem, solutions: f64) -> f64 {
    (solutions / batch_size(problem) as f64).ceil()
}

fn batch_size(problem: &Problem) -> usize {
    (CELLS_PER_BATCH / (problem.cell_count() + 32)).max(1)
}

fn show_all<T: Into<Found<'static>>>(
    problem: &Problem,
    numbers: &mut dyn Iterator<Item = UBig>,
    first_batch: usize,
    find: Find<T>,
    show: Show,
) -> Result<Progress> {
    let mut batch = Vec::from_iter(numbers.take(first_batch.min(batch_size(problem))));
    while !batch.is_empty() {
        for solution in find(batch)? {
            problem.meter.check()?;
            if Halt::settle(show(solution.into()))?.is_none() {
                return Ok(Progress::Done(Outcome::Shown));
            }
        }
        batch = numbers.take(batch_size(problem)).collect();
    }
    Ok(Progress::Done(Outcome::Shown))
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
