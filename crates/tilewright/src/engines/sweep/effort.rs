//! Charges the work and memory of diagram operations to the budget.

use crate::budget::{Meter, Reservation};
use crate::engines::{Flow, Halt, Pulse};

pub(super) const WORK_PER_EDGE: u64 = 20;
const BYTES_PER_EDGE: usize = 48;
const LEAST_CLAIM: usize = 1 << 12;

pub(super) struct Effort<'a> {
    pub(super) pulse: Pulse<'a>,
    /// Whether the counts will have to fit in this machine's memory.
    pub(super) is_for_here: bool,
    meter: &'a Meter,
    allowance: u64,
    /// The memory of the operation under way, which is claimed ahead as the operation grows.
    bytes: usize,
    claimed: usize,
    claims: Vec<Reservation<'a>>,
}

impl<'a> Effort<'a> {
    pub(super) fn new(meter: &'a Meter, allowance: u64) -> Self {
        Self {
            pulse: Pulse::alone(meter, allowance),
            is_for_here: true,
            meter,
            allowance,
            bytes: 0,
            claimed: 0,
            claims: Vec::new(),
        }
    }

    /// Gives up now if so much more work would be too much.
    pub(super) fn foresee(&self, work: u64) -> Flow {
        if self.pulse.work().saturating_add(work) > self.allowance { Err(Halt::OutOfWork) } else { Ok(()) }
    }

    /// The last operation has freed its tables.
    pub(super) fn begin(&mut self) {
        self.bytes = 0;
    }

    #[inline(always)]
    pub(super) fn spend(&mut self, edges: usize) -> Flow {
        self.bytes += BYTES_PER_EDGE * edges;
        if self.bytes > self.claimed {
            self.claim()?;
        }
        self.pulse.spend(WORK_PER_EDGE * (edges as u64 + 1))
    }

    #[cold]
    fn claim(&mut self) -> Flow {
        // Nodes and edges are numbered in 32 bits.
        if self.bytes / BYTES_PER_EDGE > 1 << 31 {
            return Err(Halt::OutOfWork);
        }
        let more = (self.bytes - self.claimed).max(self.claimed / 4).max(LEAST_CLAIM);
        self.claims.push(self.meter.reserve(more, "the sweep's sets of states").map_err(Halt::Failed)?);
        self.claimed += more;
        Ok(())
    }
}
