//! A budget whose clock is running.

use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::{Budget, Instant, memory};
use crate::error::{Error, ErrorKind, Result};
use crate::words::{Message, message};

/// Below this many bytes the default memory limit is not worth looking up.
const ALWAYS_AVAILABLE: u64 = 16 << 20;
/// More than any machine has, and little enough that claims add up without overflow.
const MOST_CLAIMED: u64 = 1 << 52;

pub(crate) struct Meter {
    budget: Budget,
    deadline: Option<Instant>,
    memory_limit: OnceLock<u64>,
    reserved: AtomicU64,
    pub(super) pool: OnceLock<Option<rayon_core::ThreadPool>>,
}

impl Meter {
    pub(crate) fn start(budget: &Budget) -> Self {
        Self {
            budget: budget.clone(),
            deadline: budget
                .time_limit
                .and_then(|limit| Instant::now().checked_add(limit.saturating_sub(budget.time_spent))),
            memory_limit: budget.memory_limit.map_or_else(OnceLock::new, OnceLock::from),
            reserved: AtomicU64::new(budget.memory_spent.min(MOST_CLAIMED)),
            pool: OnceLock::new(),
        }
    }

    pub(crate) fn threads(&self) -> usize {
        self.budget.threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
    }

    pub(crate) fn preferred_engine(&self) -> Option<&str> {
        self.budget.engine.as_deref()
    }

    pub(crate) fn checkpoint(&self) -> Option<&Path> {
        self.budget.checkpoint.as_deref()
    }

    pub(crate) fn checkpoint_interval(&self) -> Option<Duration> {
        self.budget.checkpoint_interval
    }

    /// Fails once time is up or the budget is cancelled. It reads the clock, so call it every
    /// few milliseconds rather than at every step.
    pub(crate) fn check(&self) -> Result<()> {
        if let Some(error) = self.budget.ending.get() {
            return Err(error.clone());
        }
        match (self.deadline, self.budget.time_limit) {
            (Some(deadline), Some(limit)) if Instant::now() >= deadline => Err(Error::new(
                ErrorKind::TimeLimit,
                message!(time_is_up, seconds = limit.as_secs_f64().to_string()),
            )),
            _ => Ok(()),
        }
    }

    /// How much of the time limit is spent, from 0 to 1, if there is one.
    pub(crate) fn share_of_time(&self) -> Option<f64> {
        let limit = self.budget.time_limit?;
        let left = self.deadline.map_or(limit, |deadline| deadline.saturating_duration_since(Instant::now()));
        Some(1.0 - left.as_secs_f64() / limit.as_secs_f64().max(f64::MIN_POSITIVE))
    }

    pub(crate) fn progress(&self, share_done: f64) {
        if let Some(listener) = &self.budget.on_progress {
            listener(share_done.clamp(0.0, 1.0));
        }
    }

    pub(crate) fn note(&self, message: impl FnOnce() -> Message) {
        if let Some(listener) = &self.budget.on_note {
            listener(&self.budget.wording.say(&message()));
        }
    }

    /// Says what a job that is about to start will take, with its seconds on one core.
    pub(crate) fn forecast(&self, job: impl FnOnce() -> Message, seconds: f64, bytes: Option<u64>) {
        self.note(|| {
            let (job, time) = (job(), time_in_words(seconds));
            match bytes.map(memory::in_words) {
                Some(memory) => message!(engine_chosen_with_memory, job, time, memory),
                None => message!(engine_chosen, job, time),
            }
        });
        if let Some(listener) = &self.budget.on_forecast {
            listener(seconds / self.threads() as f64, bytes);
        }
    }

    pub(crate) fn warn(&self, message: &Message) {
        if let Some(listener) = &self.budget.on_warning {
            listener(&self.budget.wording.say(message));
        }
    }

    /// Claims memory before it is allocated. The claim ends when the result is dropped.
    /// `purpose` says what it is for, and is called only if the claim fails.
    pub(crate) fn reserve(&self, bytes: usize, purpose: impl Fn() -> Message) -> Result<Reservation<'_>> {
        self.claim(bytes, &purpose)
    }

    fn claim(&self, bytes: usize, purpose: &dyn Fn() -> Message) -> Result<Reservation<'_>> {
        let claim = Reservation { meter: self, bytes: (bytes as u64).min(MOST_CLAIMED) };
        let total = self.reserved.fetch_add(claim.bytes, Ordering::Relaxed) + claim.bytes;
        if total <= ALWAYS_AVAILABLE && self.memory_limit.get().is_none() {
            return Ok(claim);
        }
        let limit = *self.memory_limit.get_or_init(memory::default_limit);
        if total <= limit {
            return Ok(claim);
        }
        let [limit, needed] = [limit, total].map(memory::in_words);
        Err(Error::new(
            ErrorKind::MemoryLimit,
            message!(memory_too_small, limit, purpose = purpose(), needed),
        ))
    }
}

fn time_in_words(seconds: f64) -> Message {
    let units = [(31_557_600.0, "years"), (86_400.0, "days"), (3_600.0, "hours"), (60.0, "minutes")];
    let (length, unit) = units.into_iter().find(|unit| seconds >= 2.0 * unit.0).unwrap_or((1.0, "seconds"));
    let number = match seconds / length {
        number if number < 0.095 => format!("{:.3}", number.max(0.001)),
        number if number < 10.0 => format!("{number:.1}"),
        number if number < 1e4 => format!("{number:.0}"),
        number => format!("{number:.0e}"),
    };
    message!(time_in_units, number, unit)
}

#[must_use]
pub(crate) struct Reservation<'a> {
    meter: &'a Meter,
    bytes: u64,
}

impl<'a> Reservation<'a> {
    pub(crate) fn empty(meter: &'a Meter) -> Self {
        Self { meter, bytes: 0 }
    }

    /// Claims at least `bytes` in all. It claims a little ahead, so it may be called at every small step.
    #[inline(always)]
    pub(crate) fn grow_to(&mut self, bytes: usize, purpose: fn() -> Message) -> Result<()> {
        if bytes as u64 <= self.bytes { Ok(()) } else { self.grow(bytes as u64, purpose) }
    }

    #[cold]
    fn grow(&mut self, bytes: u64, purpose: fn() -> Message) -> Result<()> {
        self.meter.check()?;
        let more = (bytes - self.bytes).max((self.bytes / 4).clamp(1 << 12, 1 << 25));
        self.bytes += std::mem::take(&mut self.meter.claim(more as usize, &purpose)?.bytes);
        Ok(())
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        self.meter.reserved.fetch_sub(self.bytes, Ordering::Relaxed);
    }
}
