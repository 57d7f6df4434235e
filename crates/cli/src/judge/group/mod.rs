//! A program with all the processes that it starts.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::process::ExitStatus;
use std::time::Duration;

pub use system::Group;

/// How a program ended, and what it used with the children that it waited for. What is unknown is 0.
pub struct Account {
    pub status: ExitStatus,
    pub processor_time: Duration,
    pub peak_bytes: u64,
}
