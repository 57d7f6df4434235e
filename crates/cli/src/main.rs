//! The `tilewright` binary.

use mimalloc::MiMalloc;
use tilewright_cli::Guarded;

/// Short counts spend a tenth of their time in the system's allocator, and more on several threads.
#[global_allocator]
static ALLOCATOR: Guarded<MiMalloc> = Guarded(MiMalloc);

fn main() {
    tilewright_cli::release_memory_with(|| mimalloc::collect(true));
    let code = tilewright_cli::run(std::env::args_os()).into();
    // This skips the exit handlers, in which the allocator would hand back its pages a few at a time.
    #[cfg(unix)]
    signal_hook::low_level::exit(code);
    #[cfg(not(unix))]
    std::process::exit(code);
}
