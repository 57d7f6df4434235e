//! Linear programs, solved in floating point by an interior point method. Whoever uses an answer must check it in
//! integers.
//!
//! The simplex libraries give a corner, where the middle of the best solutions makes the plainer proof. Clarabel gives
//! that, but took a tenth of the whole build, and could be charged for its steps only from a second thread.

mod factor;
mod interior;

use crate::budget::{Flow, Halt, Meter, WorkClock};
use crate::sorting::Arrange;
use crate::words::message;
use factor::Factor;
use interior::Iterate;

/// Limits that keep the steps which cannot be interrupted, ordering and one factorisation, well under a second.
pub(crate) const MOST_ENTRIES: usize = 600_000;
const MOST_STEP_WORK: u64 = 200_000_000;
const MOST_STEPS: u32 = 60;
/// Steps near the end that bring it no nearer, since rounding has the upper hand.
const MOST_SETBACKS: u32 = 3;
const SETUP_WORK_PER_ENTRY: u64 = 200;
const STEP_WORK_PER_ENTRY: u64 = 32;
const BYTES_PER_ENTRY: usize = 250;
/// The error at which it stops, and the greatest with which an answer is still worth rounding.
const PRECISE: f64 = 1e-9;
const ROUGH: f64 = 1e-4;

/// Minimise the cost of some real variables, of either sign, under constraints "at most".
pub(crate) struct Program {
    variables: usize,
    /// The costs, and then the limits.
    data: Vec<f64>,
    /// The place of a limit, a variable and its factor.
    entries: Vec<(usize, usize, f64)>,
}

impl Program {
    /// A variable for each cost.
    pub(crate) fn minimising(costs: Vec<f64>) -> Self {
        Self { variables: costs.len(), data: costs, entries: Vec::new() }
    }

    /// Demands that the variables, each times its factor, add up to at most `limit`. One may come several times.
    pub(crate) fn at_most(&mut self, terms: impl IntoIterator<Item = (usize, f64)>, limit: f64) {
        let mut terms = Vec::from_iter(terms);
        terms.arrange_by_key(|term| term.0);
        for same in terms.chunk_by(|one, other| one.0 == other.0) {
            self.entries.push((self.data.len(), same[0].0, same.iter().map(|term| term.1).sum()));
        }
        self.data.push(limit);
    }

    /// The values of the variables, near the middle of the best solutions. `None` if there are none,
    /// or if the program is too large or too hard.
    pub(crate) fn solve(mut self, meter: &Meter, clock: &mut WorkClock) -> Flow<Option<Vec<f64>>> {
        let entries = self.entries.len() + self.data.len();
        if entries > MOST_ENTRIES {
            return Ok(None);
        }
        clock.spend(20_000 + SETUP_WORK_PER_ENTRY * entries as u64)?;
        let reserve = |bytes| meter.reserve(bytes, || message!(memory_linear_program)).map_err(Halt::Failed);
        let _matrices = reserve(BYTES_PER_ENTRY * entries)?;
        let scales = self.balance();
        let most_fill = (MOST_STEP_WORK / STEP_WORK_PER_ENTRY) as usize;
        let Some(mut factor) = Factor::new(self.data.len(), &self.entries, most_fill) else {
            return Ok(None);
        };
        let (fill, entries) = (factor.fill() as u64, entries as u64);
        let dense_part = fill.saturating_sub(entries);
        let step_work = STEP_WORK_PER_ENTRY * (fill + entries)
            + dense_part * dense_part / (self.variables as u64).max(1) / 2;
        if step_work > MOST_STEP_WORK {
            return Ok(None);
        }
        let _factor = reserve(16 * factor.fill())?;
        let mut iterate = Iterate::new(&self.entries, &self.data, self.variables);
        let (mut least_error, mut best, mut setbacks) = (ROUGH, None, 0);
        for _ in 0..MOST_STEPS {
            clock.spend(10_000 + step_work)?;
            iterate.step(&mut factor);
            let error = iterate.error();
            if error < least_error {
                let values = iterate.values().zip(&scales).map(|(value, scale)| value * scale);
                (least_error, best) = (error, Some(values.collect()));
            } else if best.is_some() {
                setbacks += 1;
            }
            if error < PRECISE || setbacks == MOST_SETBACKS || iterate.is_hopeless() {
                break;
            }
        }
        Ok(best)
    }

    /// Scales the variables and constraints until the largest factor of each is near 1 (Ruiz, 2001), and the costs
    /// likewise. Returns the scales.
    fn balance(&mut self) -> Vec<f64> {
        let mut scales = vec![1.0; self.data.len()];
        for _ in 0..6 {
            let mut largest = vec![0.0f64; scales.len()];
            for &(constraint, variable, factor) in &self.entries {
                let size = (factor * scales[constraint] * scales[variable]).abs();
                [constraint, variable].into_iter().for_each(|at| largest[at] = largest[at].max(size));
            }
            let pairs = scales.iter_mut().zip(largest).filter(|(_, largest)| *largest > 0.0);
            pairs.for_each(|(scale, largest)| *scale /= largest.sqrt());
        }
        self.entries.iter_mut().for_each(|(one, other, factor)| *factor *= scales[*one] * scales[*other]);
        self.data.iter_mut().zip(&scales).for_each(|(value, scale)| *value *= scale);
        let costs = &mut self.data[..self.variables];
        let dearest = costs.iter().fold(1.0, |dearest, cost| cost.abs().max(dearest));
        costs.iter_mut().for_each(|cost| *cost /= dearest);
        scales
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Budget;

    /// Each row is the factors of two variables and a limit. Neither variable may be negative.
    fn solved(costs: [f64; 2], rows: &[[f64; 3]]) -> Option<Vec<i64>> {
        let mut program = Program::minimising(costs.to_vec());
        for &[x, y, limit] in rows.iter().chain(&[[-1.0, 0.0, 0.0], [0.0, -1.0, 0.0]]) {
            program.at_most([(0, x / 2.0), (1, y), (0, x / 2.0)], limit);
        }
        let meter = Meter::start(&Budget::default());
        let values =
            Halt::settle(program.solve(&meter, &mut WorkClock::alone(&meter, u64::MAX))).unwrap()??;
        Some(values.iter().map(|value| (1e4 * value).round() as i64).collect())
    }

    #[test]
    fn it_finds_a_corner_the_middle_of_an_edge_or_nothing() {
        let rows = [[1.0, 0.0, 4.0], [0.0, 2.0, 12.0], [3e6, 2e6, 18e6]];
        assert_eq!(solved([-3.0, -5.0], &rows), Some(vec![20_000, 60_000]));
        assert_eq!(solved([-1.0, -1.0], &[[1.0, 1.0, 1.0]]), Some(vec![5_000, 5_000]));
        assert_eq!(solved([1.0, 1.0], &[]), Some(vec![0, 0]));
        assert_eq!(solved([1.0, 1.0], &[[1.0, 1.0, -1.0]]), None, "nothing is allowed");
        assert_eq!(solved([-1.0, 0.0], &[[-1.0, 1.0, 1.0]]), None, "nothing is best");
    }
}
