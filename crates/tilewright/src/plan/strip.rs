//! How many tilings has a strip of each length?

use dashu_int::UBig;

use super::{Planner, Terms, WHOLE};
use crate::budget::Meter;
use crate::engines::{Goal, Operator, Problem, Stage};
use crate::error::Result;
use crate::model::Puzzle;

pub(crate) struct Strip<'p> {
    section: &'p Puzzle,
    axis: usize,
    operator: Box<dyn Operator + 'p>,
    /// The length that the operator has reached.
    length: usize,
    meter: &'p Meter,
}

impl<'p> Planner<'p, '_> {
    /// The strips that have the board as their section, and grow along this axis. `None` if no engine finds their
    /// states within the work.
    pub(crate) fn strip(self, axis: usize) -> Result<Option<Strip<'p>>> {
        let (section, meter) = (self.problem.own_puzzle()?, self.problem.meter);
        for engine in self.engines.iter().filter(|engine| engine.profile().stage == Stage::Board) {
            for mut job in engine.offer(self.problem, Goal::Strip { axis })? {
                self.turn(&mut *job, self.limit, Terms::default())?;
                if let Some(operator) = job.operator() {
                    return Ok(Some(Strip {
                        section,
                        axis,
                        length: operator.first_length(),
                        operator,
                        meter,
                    }));
                }
            }
        }
        Ok(None)
    }
}

impl Strip<'_> {
    /// An N such that the terms are u·Aⁿ·v for a whole-number matrix A of order N, for all n ≥ 0.
    pub(crate) fn live_states(&self) -> usize {
        self.operator.first_length() + self.operator.states()
    }

    /// The exact count for a length, which is no less than any that was asked for before.
    pub(crate) fn term(&mut self, length: usize) -> Result<UBig> {
        let Self { section, meter, .. } = self;
        if length == 0 {
            let mut supplies = section.pieces.iter().map(|piece| piece.supply).chain([section.gaps]);
            return Ok(supplies.all(|supply| supply.least == 0).into());
        }
        if length < self.operator.first_length() {
            let short = section.slices(self.axis, 0..length as i32)?;
            let problem = Problem::of_puzzle(&short, meter);
            // The longer strips have been charted, so no estimate is needed to know that a sweep will do.
            return Planner { preferred: Some("sweep"), ..Planner::new(&problem) }.count(WHOLE);
        }
        while self.length < length {
            meter.check()?;
            self.operator.pass_slice()?;
            self.length += 1;
        }
        Ok(self.operator.count())
    }

    /// About how much work the next slice will take.
    pub(crate) fn work_per_term(&self) -> f64 {
        self.operator.work_per_slice()
    }
}
