//! `tilewright pack`.

use clap::Args;
use tilewright_api::{Answer, Packed, Question, ask};

use crate::console;
use crate::context::Context;
use crate::options::{CommonOptions, PuzzleOptions};
use crate::outcome::{Exit, Failure, Result};
use crate::output::Format;
use crate::wording::FLAGS;

const EXAMPLES: &str = "\
Supplies are only upper limits. Without --time-limit, pack stops after a fixed amount of work.

Examples:
  tilewright pack 10x10 I4
  tilewright pack 7x7 pentominoes -o packing.png
  tilewright pack 7x7x7 1x2x4 --time-limit 60 --json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Pack {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    pub common: CommonOptions,
}

impl Pack {
    pub fn run(&self, context: &Context) -> Result {
        let puzzle = self.puzzle.builder()?.for_packing().build()?;
        context.note(&puzzle);
        let (output, subject) = (&context.output, puzzle.into());
        let answer = context.work_to_keep(|budget| ask(&subject, Question::Pack {}, budget))?;
        let Answer::Packed(Packed { packing, .. }) = &answer else { return Err(Failure::unknown_answer()) };
        output.answer(&subject, &answer)?;
        let reason = console::printable(packing.reason());
        match output.format() {
            Format::Json => {}
            Format::Text => output.line(reason)?,
            _ => context.note(format_args!("{packing}\n{reason}")),
        }
        if let Some(cause) = packing.stopped_by_message() {
            context.note(format_args!("note: there may be a fuller packing; {}", FLAGS.say(cause)));
        }
        Ok(Exit::Answered)
    }
}
