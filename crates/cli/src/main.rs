//! The `tilewright` command. It parses arguments, calls the library and prints.

mod commands;
mod console;
mod context;
mod exact;
mod gallery;
mod interrupt;
mod json;
mod judge;
mod options;
mod outcome;
mod output;
mod progress;
mod studio;

use std::process::ExitCode;

use clap::Parser;

use outcome::Exit;

/// Short counts spend a tenth of their time in the system's allocator, and more on several threads.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const EXAMPLES: &str = "\
Examples:
  tilewright solve 6x10 pentominoes
  tilewright count 3x4x5 pentominoes --distinct
  tilewright list 5x8 tetrominoes:2 --distinct -o sheet.svg
  tilewright solve 8x8 dominoes --remove 0,0 --remove 7,0
  tilewright pieces hexominoes
  tilewright classic stress inversions -- ./my-program

Exit codes: 0 answered, 1 no tiling, 2 bad input, 3 out of time or memory, 70 a bug, 130 Ctrl-C";

/// Find a tiling, count them all exactly, or learn why there is none.
#[derive(Parser)]
#[command(name = "tilewright", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    let command = match Arguments::try_parse() {
        Ok(arguments) => arguments.command,
        Err(error) => {
            return ExitCode::from(
                commands::classic::refuse_arguments(&error).unwrap_or_else(|| error.exit()) as u8,
            );
        }
    };
    let exit = match std::panic::catch_unwind(|| command.run()) {
        _ if interrupt::has_come() => Exit::Interrupted,
        Ok(Ok(exit)) => exit,
        Ok(Err(failure)) => failure.report(),
        Err(_) => Exit::Bug,
    };
    leave(exit)
}

/// Skips the exit handlers, in which the allocator would hand back its pages a few at a time.
#[cfg(unix)]
fn leave(exit: Exit) -> ExitCode {
    // A command has already reported any failure to write its answer.
    let _ = std::io::Write::flush(&mut std::io::stdout());
    signal_hook::low_level::exit(exit as i32)
}

#[cfg(not(unix))]
fn leave(exit: Exit) -> ExitCode {
    ExitCode::from(exit as u8)
}
