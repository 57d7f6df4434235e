//! How the command starts on Windows.

use std::ffi::OsString;
use std::thread;

use windows_sys::Win32::System::Console::GetConsoleProcessList;

use crate::outcome::Failure;

/// What the main thread has on other systems. Here it has 1 MB.
const STACK_BYTES: usize = 8 << 20;

pub fn run(mut arguments: Vec<OsString>, command: fn(Vec<OsString>) -> u8) -> u8 {
    if cfg!(feature = "studio") && arguments.len() == 1 && was_double_clicked() {
        arguments.push("studio".into());
    }
    let started = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || command(arguments));
    let code = started.ok().and_then(|thread| thread.join().ok());
    code.unwrap_or_else(|| Failure::bug("the main thread failed").report() as u8)
}

/// A shell would share its console with us.
#[expect(unsafe_code, reason = "the standard library does not tell whose the console is")]
fn was_double_clicked() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the length is that of the array.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 }
}
