//! Signals.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};
use tilewright::Budget;

use super::{MUST_SAVE, interrupt, tidy_and};

/// The first that came.
static SIGNAL: AtomicI32 = AtomicI32::new(0);

/// Other signals than Ctrl-C's still end the process in the system's own way, and at once unless there is work to save.
pub fn watch(budget: Budget) {
    let hang_up = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    let watched = Vec::from_iter([SIGINT, SIGTERM, SIGQUIT, SIGXCPU].into_iter().chain(hang_up));
    // If no handler can be set, the signals end the process as they always do.
    let Ok(mut signals) = Signals::new(&watched) else { return };
    let watcher = std::thread::Builder::new().spawn(move || {
        SIGNAL.store(signals.forever().next().unwrap_or(SIGINT), Ordering::SeqCst);
        if !MUST_SAVE.load(Ordering::SeqCst) {
            end_if_terminated();
        }
        interrupt(&budget);
    });
    // With no thread to hear them, they would be lost.
    for signal in watched.into_iter().filter(|_| watcher.is_err()) {
        let _ = flag::register_conditional_default(signal, Arc::new(AtomicBool::new(true)));
    }
}

/// As under `nohup`, which a handler would undo.
#[expect(unsafe_code, reason = "neither signal-hook nor rustix tells how a signal is handled")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: zero is valid for each field, and with no new action the call only writes to the old one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

/// A write past `ulimit -f` then fails as on a full disk. Programs under test would inherit it if it were ignored.
pub fn survive_size_limit() {
    let _ = flag::register(SIGXFSZ, Arc::default());
}

pub fn end_if_terminated() {
    match SIGNAL.load(Ordering::SeqCst) {
        0 | SIGINT => {}
        signal => tidy_and(|| drop(low_level::emulate_default_handler(signal))),
    }
}
