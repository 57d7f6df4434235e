//! The progress bar. There is one terminal, so there is one bar.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{HumanBytes, HumanDuration, ProgressBar, ProgressStyle};
use tilewright::{Message, message};

use crate::wording::worded;

const DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);
const STEPS: u64 = 1000;
/// From this share of the work on, the pace so far says more than the forecast.
const TELLING_SHARE: f64 = 0.05;

/// Apart from the bar, so that a stalled terminal never holds up an engine.
static FORECAST: Mutex<Option<Forecast>> = Mutex::new(None);
static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// How far one run of an engine has come, and what it needs in all.
#[derive(Clone, Copy)]
struct Forecast {
    started: Instant,
    share: f64,
    /// What the planner expected of it.
    seconds: Option<f64>,
    bytes: Option<u64>,
}

impl Forecast {
    fn new(seconds: Option<f64>, bytes: Option<u64>) -> Self {
        Self { started: Instant::now(), share: 0.0, seconds, bytes }
    }

    fn seconds_left(self, spent: f64) -> Option<f64> {
        let expected =
            self.seconds.map(|all| all - spent).filter(|&left| left > 0.0 && self.share < TELLING_SHARE);
        expected.or((self.share > 0.0).then(|| spent * (1.0 - self.share) / self.share))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Shows the bar if [`stop`] has not been called after a short delay.
pub fn start() {
    *lock(&FORECAST) = Some(Forecast::new(None, None));
    // The answer matters more than the bar, so go on without one if there is no thread to be had.
    let _ = std::thread::Builder::new().spawn(|| {
        std::thread::sleep(DELAY);
        while draw() {
            std::thread::sleep(TICK);
        }
    });
}

pub fn forecast(seconds: f64, bytes: Option<u64>) {
    if let Some(run) = lock(&FORECAST).as_mut() {
        *run = Forecast::new(Some(seconds), bytes);
    }
}

pub fn update(share: f64) {
    if let Some(run) = lock(&FORECAST).as_mut() {
        // A small step back is two threads reporting out of turn; a large one is a new run.
        if share < run.share / 2.0 {
            run.started = Instant::now();
        }
        run.share = share;
    }
}

pub fn stop() {
    *lock(&FORECAST) = None;
    if let Some(bar) = lock(&BAR).take() {
        bar.finish_and_clear();
    }
}

/// Takes the bar off the terminal while something else is written there.
pub fn hidden_during<T>(write: impl FnOnce() -> T) -> T {
    match lock(&BAR).as_ref() {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

/// Returns whether the work goes on.
fn draw() -> bool {
    let mut bar = lock(&BAR);
    let Some(run) = *lock(&FORECAST) else { return false };
    let bar = bar.get_or_insert_with(|| {
        let style = ProgressStyle::with_template("{spinner} {bar:30} {percent:>3}%  {msg}");
        ProgressBar::new(STEPS).with_style(style.expect("the template is well formed")).with_elapsed(DELAY)
    });
    bar.set_position((run.share * STEPS as f64) as u64);
    let elapsed = format!("{:#}", HumanDuration(bar.elapsed()));
    let left = time_left(run.seconds_left(run.started.elapsed().as_secs_f64()));
    bar.set_message(worded(&match run.bytes {
        Some(bytes) => message!(progress_with_memory, elapsed, left, memory = HumanBytes(bytes).to_string()),
        None => message!(progress, elapsed, left),
    }));
    bar.tick();
    true
}

fn time_left(seconds: Option<f64>) -> Message {
    const CENTURY: f64 = 100.0 * 365.0 * 86_400.0;
    match seconds {
        None => message!(progress_no_estimate),
        Some(left) if left < CENTURY => {
            message!(progress_left, time = HumanDuration(Duration::from_secs_f64(left.max(1.0))).to_string())
        }
        _ => message!(progress_over_a_century),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_estimate_scales_the_time_spent() {
        let after_a_minute = |seconds, share| {
            worded(&time_left(Forecast { share, ..Forecast::new(seconds, None) }.seconds_left(60.0)))
        };
        assert_eq!(after_a_minute(Some(1e6), 0.25), "about 3 minutes left");
        assert_eq!(after_a_minute(Some(660.0), 0.0), "about 10 minutes left");
        assert_eq!(after_a_minute(None, 0.0), "no estimate yet");
        assert_eq!(after_a_minute(Some(1.0), 1e-300), "over a century left");
    }
}
