//! What the commands that run a user's program share.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Args;
use tilewright::{Message, message};

use super::arguments::SizeName;
use crate::console::printable;
use crate::context::Context;
use crate::files;
use crate::judge::{Built, Limits, NotBuilt, Program};
use crate::options::{CommonOptions, bytes, seconds};
use crate::outcome::{Failure, Result};
use crate::wording::worded;

const SHOWN_LINES: usize = 30;
const SHOWN_COLUMNS: usize = 200;

#[derive(Args)]
pub struct RunOptions {
    /// The processor time for one input; by the clock it may take three times that
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    case_time: Duration,
    /// The memory for one input, all of which may be stack
    #[arg(long, value_name = "SIZE", default_value = "512M", value_parser = bytes)]
    case_memory: u64,
    /// The output for one input [default: 64M, or 256M beyond the judge's limits]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    case_output: Option<u64>,
    /// The program reads NAME.in and writes NAME.out
    #[arg(long, value_name = "NAME")]
    file_io: Option<String>,
}

#[derive(Args)]
pub struct ProgramName {
    /// A source file to build (.cpp, .c, .py, .pas, .java or .rs), or a program
    #[arg(value_name = "FILE", conflicts_with = "command")]
    pub file: Option<PathBuf>,
    /// Or else a program and its arguments, run with no shell
    #[arg(last = true, value_name = "COMMAND")]
    pub command: Vec<OsString>,
}

impl RunOptions {
    /// `file` comes before `command`.
    pub fn program(&self, file: Option<&Path>, command: &[OsString], size: SizeName) -> Result<Built> {
        let usual_output =
            if matches!(size, SizeName::Small | SizeName::Judge) { 64 << 20 } else { 256 << 20 };
        let output = self.case_output.unwrap_or(usual_output);
        let limits = Limits { time: self.case_time, memory: self.case_memory, output };
        // The report must not replace the program.
        for path in command.iter().map(Path::new).chain(file).filter(|path| path.is_file()) {
            files::refuse_as_output(path)?;
        }
        match file {
            Some(path) => Program::from_file(path, self.file_io.clone(), limits),
            None if command.is_empty() => Err(message!(stress_no_program).into()),
            None => Program::new(command, self.file_io.clone(), limits).map(Ok),
        }
    }
}

/// Returns what fails once `--time-limit` has passed, for calling between inputs.
pub fn deadline(options: &CommonOptions) -> impl Fn() -> Result<()> + Sync + use<> {
    let (started, limit) = (Instant::now(), options.time_limit);
    move || {
        limit
            .filter(|&limit| started.elapsed() > limit)
            .map_or(Ok(()), |limit| Err(Failure::out_of_time(limit)))
    }
}

pub fn verdict_in_words(verdict: &str) -> Message {
    message!(stress_verdict, verdict)
}

pub fn say_verdict(context: &Context, verdict: &str, reason: &str) -> Result<()> {
    context.output.say(message!(within, place = verdict_in_words(verdict), cause = printable(reason)))
}

pub fn say_part(context: &Context, part: &str, text: &str) -> Result<()> {
    context.output.line(format_args!("\n{}\n{}", worded(&message!(stress_heading, part)), excerpt(text)))
}

pub fn say_not_built(context: &Context, refused: &NotBuilt) -> Result<()> {
    say_verdict(context, "compile-error", &worded(&message!(stress_not_built)))?;
    say_part(context, "compiler", &refused.errors)
}

fn excerpt(text: &str) -> String {
    let shown = text.lines().take(SHOWN_LINES).map(|line| match line.char_indices().nth(SHOWN_COLUMNS) {
        Some((end, _)) => format!("  {} …", printable(&line[..end])),
        None => format!("  {}", printable(line)),
    });
    let note = match text.lines().count() {
        0 => Some(message!(stress_nothing)),
        lines => (lines > SHOWN_LINES).then(|| message!(stress_more_lines, lines)),
    };
    shown.chain(note.map(|note| format!("  {}", worded(&note)))).collect::<Vec<_>>().join("\n")
}
