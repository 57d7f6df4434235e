//! Ctrl-C cancels the work, and ends the process if that is not enough.
//! Neither it nor SIGTERM leaves a temporary file, or a program under test running.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Child;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tilewright::{Budget, OutputFile};

use crate::outcome::Exit;

/// How long the main thread gets to stop. It may be blocked on input or output.
const GRACE: Duration = Duration::from_millis(300);
/// How long it gets if it has work to save.
const GRACE_TO_SAVE: Duration = Duration::from_secs(20);

static HAS_COME: AtomicBool = AtomicBool::new(false);
static MUST_SAVE: AtomicBool = AtomicBool::new(false);
#[cfg(unix)]
static IS_TERMINATED: AtomicBool = AtomicBool::new(false);
/// The programs under test, and the folders that they run in.
static CHILDREN: Mutex<Vec<u32>> = Mutex::new(Vec::new());
static SCRATCH: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// SIGTERM, as from `kill` or `timeout`, still ends the process in the system's own way, and at once
/// unless there is work to save.
#[cfg(unix)]
pub fn watch(budget: Budget) {
    use signal_hook::consts::{SIGINT, SIGTERM};
    use signal_hook::{flag, iterator::Signals};

    // If no handler can be set, the signals end the process as they always do.
    let Ok(mut signals) = Signals::new([SIGINT, SIGTERM]) else { return };
    let watcher = std::thread::Builder::new().spawn(move || {
        IS_TERMINATED.store(signals.forever().next() == Some(SIGTERM), Ordering::SeqCst);
        if !MUST_SAVE.load(Ordering::SeqCst) {
            end_if_terminated();
        }
        interrupt(&budget);
    });
    // With no thread to hear them, they would be lost.
    for signal in [SIGINT, SIGTERM].into_iter().filter(|_| watcher.is_err()) {
        let _ = flag::register_conditional_default(signal, std::sync::Arc::new(AtomicBool::new(true)));
    }
}

#[cfg(not(unix))]
pub fn watch(budget: Budget) {
    // If no handler can be set, Ctrl-C still ends the process in the system's own way.
    let _ = ctrlc::set_handler(move || interrupt(&budget));
}

fn interrupt(budget: &Budget) {
    HAS_COME.store(true, Ordering::SeqCst);
    budget.cancel();
    std::thread::sleep(if MUST_SAVE.load(Ordering::SeqCst) { GRACE_TO_SAVE } else { GRACE });
    end_if_terminated();
    tidy_and(|| std::process::exit(Exit::Interrupted as i32));
}

/// Runs work that saves itself when it is cancelled, and so must be left to end.
pub fn saving<T>(work: impl FnOnce() -> T) -> T {
    MUST_SAVE.store(true, Ordering::SeqCst);
    let result = work();
    MUST_SAVE.store(false, Ordering::SeqCst);
    result
}

pub fn end_if_terminated() {
    #[cfg(unix)]
    if IS_TERMINATED.load(Ordering::SeqCst) {
        tidy_and(|| drop(signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTERM)));
    }
}

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::SeqCst)
}

/// Ending the process runs no destructor, so the folders must be known here too.
pub fn add_scratch(folder: &Path) {
    locked(&SCRATCH).push(folder.to_owned());
}

pub fn start_child(spawn: impl FnOnce() -> io::Result<Child>) -> io::Result<Child> {
    let mut known = locked(&CHILDREN);
    spawn().inspect(|child| known.push(child.id()))
}

/// For a child that has been waited for. Whatever it has left behind ends too.
pub fn forget_child(child: u32) {
    let mut known = locked(&CHILDREN);
    known.retain(|&other| other != child);
    crate::judge::end_orphans(&known);
}

/// Keeps the locks to the end, so that no other file or program is begun meanwhile.
pub fn tidy_and(end: impl FnOnce()) {
    let (children, folders) = (locked(&CHILDREN), locked(&SCRATCH));
    children.iter().for_each(|&leader| crate::judge::end_group(leader, true));
    if !children.is_empty() {
        crate::judge::end_orphans(&[]);
    }
    for folder in &*folders {
        let _ = std::fs::remove_dir_all(folder);
    }
    OutputFile::discard_all_and(end);
}

fn locked<T>(list: &Mutex<T>) -> MutexGuard<'_, T> {
    list.lock().unwrap_or_else(PoisonError::into_inner)
}
