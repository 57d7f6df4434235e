//! Finds the best weights by a linear program. It only proposes them: `Weights` does the proving.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::super::task::Task;
use super::{Bound, Weights};
use crate::budget::{Halt, Meter, WorkClock};
use crate::engines::weights::lp::{MOST_ENTRIES, Program};
use crate::error::Result;
use crate::lattice::Cell;

/// The weight of the heaviest cell, from the easiest to check to the closest to the program's own.
const HEAVIEST: [u32; 10] = [1, 2, 3, 4, 6, 8, 12, 60, 1_000, 1 << 16];

/// Which cells must weigh the same: those that lie whole periods apart, except near the sides of
/// the board's box.
#[derive(Clone, Copy)]
struct Classes {
    period: i32,
    margin: i32,
}

impl Classes {
    const EACH_CELL: Self = Self { period: 1, margin: i32::MAX };

    fn of(self, task: &Task, cell: Cell) -> Cell {
        let bounds = task.board().bounds();
        [0, 1, 2].map(|axis| {
            let (before, after) = (cell[axis] - bounds.low[axis], bounds.high[axis] - cell[axis]);
            if before.min(after) < self.margin { before } else { -1 - before % self.period }
        })
    }

    fn count(self, task: &Task) -> u64 {
        let along = |side: usize| (side as u64).min(2 * self.margin as u64 + self.period as u64);
        task.board()
            .bounds()
            .sides()
            .map(along)
            .into_iter()
            .fold(1, u64::saturating_mul)
            .min(task.live.len() as u64)
    }

    fn work(self, task: &Task) -> u64 {
        let classes = self.count(task);
        // Factoring is what costs: it grows with the square of the classes in one slice of the board.
        let slice = (classes
            / classes.isqrt().min(task.board().bounds().sides().into_iter().max().unwrap_or(1) as u64))
        .pow(2);
        30 * task.look_ups() + classes * (200 * task.oriented_cells() + 20 * slice)
    }
}

/// The programs that are yet to be solved, the cheapest last.
pub(in super::super) struct Programs(Vec<Classes>);

impl Programs {
    pub(in super::super) fn new(task: &Task) -> Self {
        let size = task.largest_size().min(12) as i32;
        let periods = (2..=size).filter(|period| size % period == 0 || *period <= 3);
        let mut all: Vec<Classes> =
            periods.flat_map(|period| [0, size].map(|margin| Classes { period, margin })).collect();
        all.retain(|classes| 4 * classes.count(task) <= task.live.len() as u64);
        all.push(Classes::EACH_CELL);
        all.retain(|classes| classes.count(task) * task.oriented_cells() <= MOST_ENTRIES as u64);
        all.sort_by_key(|classes| std::cmp::Reverse(classes.work(task)));
        Self(all)
    }

    /// Solves the next program that is within the allowance, if any. Returns its bound, in the
    /// smallest weights that give it if it is below `known`, and finer weights to steer a search by.
    pub(in super::super) fn next(
        &mut self,
        task: &Task,
        allowance: u64,
        known: usize,
        meter: &Meter,
    ) -> Result<Option<(Bound, Weights)>> {
        while let Some(classes) = self.0.pop_if(|classes| classes.work(task) <= allowance) {
            let mut numbers = FxHashMap::default();
            let mut class_of = vec![0; task.board().cells().len()];
            for &cell in &task.live {
                let next = numbers.len();
                class_of[cell as usize] = *numbers.entry(classes.of(task, task.cell(cell))).or_insert(next);
            }
            let Some(shares) = solve(task, &class_of, numbers.len(), meter)? else { continue };
            let rounded = |heaviest: u32| {
                Weights::new(
                    task,
                    |cell| (shares[class_of[cell as usize]] * f64::from(heaviest)).round() as u32,
                    meter,
                )
            };
            let finest = rounded(HEAVIEST[HEAVIEST.len() - 1])?;
            let mut bound = describe(task, &finest);
            let rougher = if bound.cells < known { &HEAVIEST[..HEAVIEST.len() - 1] } else { &[] };
            for &heaviest in rougher {
                let simpler = describe(task, &rounded(heaviest)?);
                if simpler.cells <= bound.cells {
                    bound = simpler;
                    break;
                }
            }
            return Ok(Some((bound, finest)));
        }
        Ok(None)
    }
}

fn describe(task: &Task, weights: &Weights) -> Bound {
    weights.bound(
        task,
        &format!("A linear program gives the cells whole weights that add up to {}", weights.balance.total),
    )
}

/// The weight of each class as a share of the heaviest, if the board limits the packing at all.
///
/// Each placement must weigh at least its size, less a discount for its kind if that is scarce.
/// The weight of the board and the discounts of all the pieces are to be as small as can be.
fn solve(task: &Task, class_of: &[usize], classes: usize, meter: &Meter) -> Result<Option<Vec<f64>>> {
    let mut costs = vec![0.0; classes];
    task.live.iter().for_each(|&cell| costs[class_of[cell as usize]] += 1.0);
    let mut discounts = Vec::new();
    for kind in &task.kinds {
        discounts.push(task.is_scarce(kind).then_some(costs.len()));
        costs.extend(task.is_scarce(kind).then_some(f64::from(kind.supply)));
    }
    let (mut rows, mut row) = (BTreeSet::new(), (0, Vec::new()));
    task.each_placement(meter, |kind, cells| {
        row.0 = cells.len();
        row.1.clear();
        row.1.extend(cells.iter().map(|&cell| class_of[cell as usize]).chain(discounts[kind]));
        row.1.sort_unstable();
        if rows.len() < MOST_ENTRIES && !rows.contains(&row) {
            rows.insert(row.clone());
        }
    })?;
    let mut program = Program::minimising(costs.clone());
    (0..costs.len()).for_each(|variable| program.at_most([(variable, -1.0)], 0.0));
    for (size, variables) in rows {
        program.at_most(variables.into_iter().map(|variable| (variable, -1.0)), -(size as f64));
    }
    let solved = Halt::settle(program.solve(meter, &mut WorkClock::alone(meter, u64::MAX)))?;
    let Some(mut weights) = solved.flatten() else { return Ok(None) };
    weights.truncate(classes);
    let heaviest = weights.iter().copied().fold(0.0, f64::max);
    Ok((heaviest > 1e-3).then(|| weights.iter().map(|weight| weight / heaviest).collect()))
}
