//! Ctrl-C, Ctrl-Break and the closing of the console.

use std::sync::OnceLock;

use tilewright::Budget;
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;

static BUDGET: OnceLock<Budget> = OnceLock::new();

#[expect(
    unsafe_code,
    reason = "the ctrlc crate returns at once, which lets a closing console end the process untidied"
)]
pub fn watch(budget: Budget) {
    BUDGET.get_or_init(|| budget);
    // SAFETY: the handler is a plain function. If it cannot be set, Ctrl-C ends the process as it always does.
    unsafe {
        SetConsoleCtrlHandler(Some(hear), 1);
        // A process that leads a new group starts with Ctrl-C ignored.
        SetConsoleCtrlHandler(None, 0);
    }
}

/// Windows gives it a thread of its own.
extern "system" fn hear(_event: u32) -> i32 {
    BUDGET.get().map(super::interrupt).is_some().into()
}

/// Windows has no such limit.
pub fn survive_size_limit() {}

/// Windows has no signals to end by.
pub fn end_if_terminated() {}
