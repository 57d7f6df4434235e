//! The time that a run has taken. The clock stands still while it waits for someone to type.

use std::io::{self, IsTerminal, Read};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

static RUN: Stopwatch = Stopwatch::new();
static WRITING: Stopwatch = Stopwatch::new();

/// The time of earlier laps, and the start of this one.
struct Stopwatch(Mutex<(Duration, Option<Instant>)>);

impl Stopwatch {
    const fn new() -> Self {
        Self(Mutex::new((Duration::ZERO, None)))
    }

    fn state(&self) -> MutexGuard<'_, (Duration, Option<Instant>)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn start(&self) {
        self.state().1 = Some(Instant::now());
    }

    fn stop(&self) {
        let total = self.total();
        *self.state() = (total, None);
    }

    fn total(&self) -> Duration {
        let (earlier, lap) = *self.state();
        earlier + lap.map_or(Duration::ZERO, |start| start.elapsed())
    }
}

pub(super) fn start() {
    RUN.start();
}

pub(super) fn spent() -> Duration {
    RUN.total()
}

/// Less the waits for the reader of the output, who would otherwise be left with half a line.
pub(super) fn spent_at_work() -> Duration {
    spent().saturating_sub(WRITING.total())
}

pub fn waiting_for_reader<T>(write: impl FnOnce() -> T) -> T {
    WRITING.start();
    let result = write();
    WRITING.stop();
    result
}

/// Standard input, which every command must read through this.
pub fn stdin() -> impl Read {
    Input { source: io::stdin(), is_typed: io::stdin().is_terminal() }
}

struct Input<R> {
    source: R,
    is_typed: bool,
}

impl<R: Read> Read for Input<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.is_typed {
            return self.source.read(buffer);
        }
        RUN.stop();
        let length = self.source.read(buffer);
        RUN.start();
        length
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives a byte that says whether the clock is running.
    struct Probe;

    impl Read for Probe {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            [u8::from(RUN.state().1.is_some())].as_slice().read(buffer)
        }
    }

    #[test]
    fn only_typing_stops_the_clock() {
        start();
        let runs = [true, false].map(|is_typed| {
            let mut byte = [9];
            Input { source: Probe, is_typed }.read_exact(&mut byte).unwrap();
            byte
        });
        assert_eq!(runs, [[0], [1]]);
    }
}
