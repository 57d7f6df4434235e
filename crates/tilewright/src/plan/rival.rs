//! The sweep as a rival to the other engines.

use super::choice::{Totals, total};
use crate::budget::Meter;
use crate::cover::{Cover, Tally};
use crate::engines::sweep::{Planned, Question, Sweep};
use crate::error::{Error, ErrorKind, Result};
use crate::journal::Term;

/// The sweep, as far as it has been planned.
pub(super) struct Rival<'a> {
    pub(super) cover: &'a Cover,
    pub(super) tally: Option<&'a Tally>,
    pub(super) term: Option<&'a Term<'a>>,
    pub(super) meter: &'a Meter,
    pub(super) state: Planned<'a>,
    pub(super) allowance: u64,
}

impl<'a> Rival<'a> {
    pub(super) fn question(&self) -> Question<'a> {
        self.tally.map_or(Question::Total, Question::Split)
    }

    pub(super) fn plan(&mut self, allowance: f64, work_to_beat: f64) -> Result<()> {
        if matches!(self.state, Planned::OutOfWork) && allowance as u64 / 2 > self.allowance {
            self.allowance = allowance as u64;
            self.state = Sweep::plan(self.cover, self.question(), self.allowance, work_to_beat, self.meter)?;
        }
        Ok(())
    }

    pub(super) fn work(&self) -> f64 {
        if let Planned::Ready(sweep) = &self.state { sweep.work() } else { f64::INFINITY }
    }

    /// `None` if the sweep is not ready, or its counts outgrow the memory.
    pub(super) fn run(&mut self, reason: &str) -> Result<Option<Totals>> {
        let Planned::Ready(sweep) = &self.state else { return Ok(None) };
        self.meter.note(|| format!("engine: sweep, {reason}; {}", sweep.describe()));
        let totals = match (self.tally, self.term) {
            (Some(_), _) => sweep.tally(),
            (None, Some(term)) => sweep.count_saving(term).map(total),
            (None, None) => sweep.count().map(total),
        };
        match totals {
            Err(error) if error.kind() == ErrorKind::MemoryLimit => {
                self.state = Planned::TooLarge(error);
                Ok(None)
            }
            totals => totals.map(Some),
        }
    }

    pub(super) fn failure(&self) -> Error {
        match &self.state {
            Planned::TooLarge(error) => error.clone(),
            _ => Error::new(
                ErrorKind::MemoryLimit,
                "the board is too wide for a sweep in any memory; try a smaller puzzle",
            ),
        }
    }
}
