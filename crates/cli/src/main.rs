//! The `tilewright` binary.

/// Short counts spend a tenth of their time in the system's allocator, and more on several threads.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    let code = tilewright_cli::run(std::env::args_os()).into();
    // This skips the exit handlers, in which the allocator would hand back its pages a few at a time.
    #[cfg(unix)]
    signal_hook::low_level::exit(code);
    #[cfg(not(unix))]
    std::process::exit(code);
}
