//! Linear programs, solved in floating point by Clarabel. Whoever uses an answer must check it in integers.

use std::sync::mpsc::channel;
use std::sync::{Mutex, OnceLock};

use clarabel::algebra::CscMatrix;
use clarabel::solver::{
    DefaultInfo, DefaultSettings, DefaultSolver, IPSolver, NonnegativeConeT, SolverStatus,
};

use crate::budget::{Flow, Halt, Meter, WorkClock, with_helpers};
use crate::error::Error;
use crate::words::message;

/// Limits that keep the steps which cannot be interrupted, ordering and one factorisation, well under a second.
pub(crate) const MOST_ENTRIES: usize = 600_000;
const MOST_STEP_WORK: u64 = 200_000_000;
const MOST_STEPS: u32 = 60;
const SETUP_WORK_PER_ENTRY: u64 = 200;
const BYTES_PER_ENTRY: usize = 250;

/// Minimise the cost of some real variables, of either sign, under constraints "at most".
pub(crate) struct Program {
    costs: Vec<f64>,
    limits: Vec<f64>,
    rows: Vec<usize>,
    columns: Vec<usize>,
    factors: Vec<f64>,
}

impl Program {
    /// A variable for each cost.
    pub(crate) fn minimising(costs: Vec<f64>) -> Self {
        Self { costs, limits: Vec::new(), rows: Vec::new(), columns: Vec::new(), factors: Vec::new() }
    }

    /// Demands that the variables, each times its factor, add up to at most `limit`. One may come several times.
    pub(crate) fn at_most(&mut self, terms: impl IntoIterator<Item = (usize, f64)>, limit: f64) {
        for (variable, factor) in terms {
            self.rows.push(self.limits.len());
            self.columns.push(variable);
            self.factors.push(factor);
        }
        self.limits.push(limit);
    }

    /// The values of the variables, near the middle of the best solutions. `None` if there are none,
    /// or if the program is too large or too hard.
    pub(crate) fn solve(self, meter: &Meter, clock: &mut WorkClock) -> Flow<Option<Vec<f64>>> {
        let entries = self.factors.len() + self.limits.len() + self.costs.len();
        if entries > MOST_ENTRIES {
            return Ok(None);
        }
        clock.spend(20_000 + SETUP_WORK_PER_ENTRY * entries as u64)?;
        let reserve = |bytes| meter.reserve(bytes, || message!(memory_linear_program)).map_err(Halt::Failed);
        let _matrices = reserve(BYTES_PER_ENTRY * entries)?;
        let (variables, constraints) = (self.costs.len(), self.limits.len());
        let matrix =
            CscMatrix::new_from_triplets(constraints, variables, self.rows, self.columns, self.factors);
        let settings = DefaultSettings { verbose: false, max_iter: MOST_STEPS, ..DefaultSettings::default() };
        let (squares, cones) = (CscMatrix::zeros((variables, variables)), [NonnegativeConeT(constraints)]);
        let mut solver = DefaultSolver::new(&squares, &self.costs, &matrix, &self.limits, &cones, settings)
            .map_err(|error| Halt::Failed(Error::internal(error)))?;

        // The factor is allocated by now, but its pages are not touched until the first step.
        let fill = solver.info.linsolver.nnzL as u64;
        let dense_part = fill.saturating_sub(entries as u64);
        let step_work =
            40 * (fill + entries as u64) + dense_part * dense_part / (variables as u64).max(1) / 2;
        if step_work > MOST_STEP_WORK {
            return Ok(None);
        }
        let _factor = reserve(16 * fill as usize)?;
        clock.spend(step_work)?;

        // The callback may borrow nothing, so a helper solves, and asks this thread before each step whether to go on.
        let ((asks, asked), (answers, answered)) = (channel(), channel());
        let (answered, alarm) = (Mutex::new(answered), meter.alarm());
        solver.set_termination_callback(move |_: &DefaultInfo<f64>| {
            alarm()
                || asks.send(()).is_err()
                || answered.lock().is_ok_and(|answered| answered.recv() == Ok(false))
        });
        let (solver, mut values) = (Mutex::new(Some(solver)), OnceLock::new());
        let solve = || {
            let Some(mut solver) = solver.lock().ok().and_then(|mut solver| solver.take()) else { return };
            solver.solve();
            if matches!(solver.solution.status, SolverStatus::Solved | SolverStatus::AlmostSolved) {
                _ = values.set(std::mem::take(&mut solver.solution.x));
            }
        };
        with_helpers(1, &solve, |has_helper| {
            let answers = has_helper.then_some(answers);
            if !has_helper {
                // Then nobody answers, and the steps are charged afterwards.
                solve();
            }
            for () in asked {
                let charged =
                    meter.check().map_err(Halt::Failed).and_then(|()| clock.spend(10_000 + step_work));
                answers.iter().for_each(|answers| _ = answers.send(charged.is_ok()));
                charged?;
            }
            meter.check().map_err(Halt::Failed)
        })?;
        Ok(values.take())
    }
}
