//! Ctrl-C cancels the work, and ends the process if that is not enough.
//! Nothing that asks the process to end leaves a temporary file, or a program under test running.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io;
use std::path::{Path, PathBuf};
use std::process::Child;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tilewright::{Budget, OutputFile};

pub use system::{end_if_terminated, survive_size_limit, watch};

use crate::judge::Group;
use crate::outcome::Exit;

/// How long the main thread gets to stop. It may be blocked on input or output.
const GRACE: Duration = Duration::from_millis(300);
/// How long it gets if it has work to save.
const GRACE_TO_SAVE: Duration = Duration::from_secs(20);

static HAS_COME: AtomicBool = AtomicBool::new(false);
static MUST_SAVE: AtomicBool = AtomicBool::new(false);
/// The programs under test, and the folders that they run in.
static CHILDREN: Mutex<Vec<Group>> = Mutex::new(Vec::new());
static SCRATCH: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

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

pub fn has_come() -> bool {
    HAS_COME.load(Ordering::SeqCst)
}

/// Ending the process runs no destructor, so the folders must be known here too.
pub fn add_scratch(folder: &Path) {
    locked(&SCRATCH).push(folder.to_owned());
}

pub fn start_child(spawn: impl FnOnce() -> io::Result<(Child, Group)>) -> io::Result<(Child, Group)> {
    let mut known = locked(&CHILDREN);
    spawn().inspect(|(_, group)| known.push(group.clone()))
}

/// For a child that has been waited for. Whatever it has left behind ends too.
pub fn forget_child(group: &Group) {
    let mut known = locked(&CHILDREN);
    known.retain(|other| other != group);
    Group::end_orphans(&known);
}

/// Keeps the locks to the end, so that no other file or program is begun meanwhile.
pub fn tidy_and(end: impl FnOnce()) {
    let (children, folders) = (locked(&CHILDREN), locked(&SCRATCH));
    children.iter().for_each(Group::end);
    if !children.is_empty() {
        Group::end_orphans(&[]);
    }
    for folder in &*folders {
        let _ = std::fs::remove_dir_all(folder);
    }
    OutputFile::discard_all_and(end);
}

fn locked<T>(list: &Mutex<T>) -> MutexGuard<'_, T> {
    list.lock().unwrap_or_else(PoisonError::into_inner)
}
