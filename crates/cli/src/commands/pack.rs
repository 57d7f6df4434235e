//! `tilewright pack`.

use clap::Args;
use serde_json::{Value, json};
use tilewright::{ErrorKind, Packing, Picture, Puzzle};

use crate::console;
use crate::context::Context;
use crate::options::{CommonOptions, PuzzleOptions};
use crate::outcome::{Exit, Result};
use crate::output::Format;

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
        let packing = context.work_to_keep(|budget| puzzle.pack(budget))?;
        let (output, reason) = (&context.output, console::printable(packing.reason()));
        if output.format() == Format::Json {
            output.line(to_json(&puzzle, &packing))?;
        } else {
            output.picture(&Picture::of_packing(&puzzle, &packing))?;
            if output.format() == Format::Text {
                output.line(reason)?;
            } else {
                context.note(format_args!("{packing}\n{reason}"));
            }
        }
        if let Some(cause) = packing.stopped_by() {
            context.note(format_args!("note: there may be a fuller packing; {cause}"));
        }
        Ok(Exit::Answered)
    }
}

fn to_json(puzzle: &Puzzle, packing: &Packing) -> String {
    let dimensions = puzzle.grid().dimensions();
    let entry = |&(cell, weight): &([i32; 3], u32)| {
        Value::from_iter(cell[..dimensions].iter().map(|&value| i64::from(value)).chain([weight.into()]))
    };
    let weights = match packing.weights() {
        [] => Value::Null,
        weights => weights.iter().map(entry).collect(),
    };
    let stopped_by = match packing.limit_reached() {
        Some(ErrorKind::MemoryLimit) => json!("memory"),
        Some(_) => json!("time"),
        None => json!((!packing.is_optimal()).then_some("work")),
    };
    format!(
        r#"{{"status":"{}","covered":{},"bound":{},"stopped_by":{stopped_by},"reason":{},"weights":{weights},"tiling":{}}}"#,
        if packing.is_optimal() { "optimal" } else { "best" },
        packing.covered(),
        packing.bound(),
        json!(packing.reason()),
        packing.tiling().to_json()
    )
}
