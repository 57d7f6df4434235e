//! The `tilewright` command. It parses arguments, asks `tilewright-api` and prints.

mod commands;
mod console;
mod context;
mod files;
mod gallery;
mod interrupt;
mod judge;
mod limits;
mod options;
mod outcome;
mod output;
mod progress;
#[cfg(feature = "studio")]
mod studio;
#[cfg(windows)]
mod windows;
mod wording;

use std::ffi::OsString;
use std::io::Write;

use clap::Parser;
use tilewright::message;

pub use limits::{Guarded, release_memory_with};
use outcome::{Exit, Failure};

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
    /// The language of messages, pictures and worksheets: en, zh or zh-TW [default: TILEWRIGHT_LANG, or en]
    // `wording::choose_language` has read it already.
    #[arg(long, global = true, value_name = "LANGUAGE", help_heading = "Language")]
    lang: Option<String>,
}

/// Runs the command and returns its exit code. The first argument is the name of the program.
///
/// It takes over Ctrl-C and the signals that end a process, and may end the process, so call it once and then exit.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let arguments = Vec::from_iter(arguments);
    #[cfg(windows)]
    return windows::run(arguments, run_here);
    #[cfg(not(windows))]
    run_here(arguments)
}

fn run_here(arguments: Vec<OsString>) -> u8 {
    interrupt::survive_size_limit();
    let chosen = wording::choose_language(&arguments);
    let command = match options::parse_plainly::<Arguments>(&arguments) {
        Ok(arguments) => arguments.command,
        Err(error) => return refuse(&error, &arguments),
    };
    let outcome = chosen.and_then(|()| {
        std::panic::catch_unwind(|| command.run()).unwrap_or_else(|_| Err(Failure::bug("a panic")))
    });
    // A command has already reported any failure to write its answer.
    let _ = std::io::stdout().flush();
    interrupt::end_if_terminated();
    let exit = match outcome {
        _ if interrupt::has_come() => Exit::Interrupted,
        Ok(exit) => exit,
        Err(failure) => {
            if asks_for_json(&arguments) {
                failure.print_json();
            }
            failure.report()
        }
    };
    exit as u8
}

/// It looks at the words themselves, since they may not parse.
fn asks_for_json(arguments: &[OsString]) -> bool {
    arguments.iter().take_while(|&word| word != "--").any(|word| word == "--json")
}

/// `--help` and `--version` end here too.
fn refuse(error: &clap::Error, arguments: &[OsString]) -> u8 {
    if error.use_stderr() && asks_for_json(arguments) {
        let text = error.to_string();
        let cause = text.split("\n\n").next().unwrap_or_default();
        Failure::input(message!(verbatim, text = cause.trim_start_matches("error: "))).print_json();
    }
    if let Some(exit) = commands::classic::refuse_arguments(error, arguments) {
        return exit as u8;
    }
    // With the output closed there is no one left to tell.
    let _ = error.print().and_then(|()| std::io::stdout().flush());
    error.exit_code() as u8
}
