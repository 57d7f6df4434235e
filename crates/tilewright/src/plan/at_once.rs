//! Runs rival jobs at once, with the outcome that running them in turn would have.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use crate::budget::Meter;
use crate::error::Result;

/// The findings of the entries in order, up to the first error or finding that `is_final`.
///
/// An entry is told to stop once an earlier one has ended the race, so what it returns then is never seen.
pub(super) fn at_once<E: Send, F: Send>(
    entries: &mut [E],
    is_long: bool,
    meter: &Meter,
    run: impl Fn(&mut E, &AtomicBool) -> Result<F> + Sync,
    is_final: impl Fn(&F) -> bool + Sync,
) -> Result<Vec<F>> {
    let stops: Vec<AtomicBool> = entries.iter().map(|_| AtomicBool::new(false)).collect();
    let entries = Vec::from_iter(entries.iter_mut().map(Mutex::new));
    let (next, outcomes) = (AtomicUsize::new(0), Mutex::new(Vec::from_iter(entries.iter().map(|_| None))));
    let take_turns = |_| {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for number in
            numbers.take_while(|&number| stops.get(number).is_some_and(|stop| !stop.load(Ordering::Relaxed)))
        {
            let outcome = run(&mut entries[number].lock().expect("no thread panics"), &stops[number]);
            if outcome.as_ref().map_or(true, &is_final) {
                stops[number + 1..].iter().for_each(|stop| stop.store(true, Ordering::Relaxed));
            }
            outcomes.lock().expect("no thread panics")[number] = Some(outcome);
        }
    };
    meter.with_pool(is_long, |pool| pool.map((0..pool.size().min(entries.len())).collect(), take_turns));
    let mut findings = Vec::new();
    for outcome in outcomes.into_inner().expect("no thread panics").into_iter().flatten() {
        findings.push(outcome?);
        if findings.last().is_some_and(&is_final) {
            break;
        }
    }
    Ok(findings)
}
