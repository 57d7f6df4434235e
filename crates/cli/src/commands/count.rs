//! `tilewright count`.

use clap::Args;
use serde_json::json;

use crate::console::counted;
use crate::context::{Context, Input};
use crate::exact;
use crate::json::with_counts;
use crate::options::{CommonOptions, DistinctOption, PuzzleOptions};
use crate::outcome::{Exit, Failure, Result};
use crate::output::Format;

const EXAMPLES: &str = "\
Examples:
  tilewright count 6x10 pentominoes --distinct
  tilewright count 6x6 tetrominoes:1+ T4:4
  tilewright count 3x3x3 soma --distinct=rotations --json
  tilewright count 5x6 dominoes --fault-free
  tilewright count burrs.xmpuzzle --problem 2 --distinct";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Count {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    distinct: DistinctOption,
    #[command(flatten)]
    pub common: CommonOptions,
}

impl Count {
    pub fn run(&self, context: &Context) -> Result {
        let output = &context.output;
        if output.format().is_image() {
            return Err(Failure::input(
                "a count is not a picture; write it to .txt or .json, or draw the tilings with `list`",
            ));
        }
        let symmetries = self.distinct.symmetries();
        let puzzle = match context.input(&self.puzzle, symmetries)? {
            Input::Puzzle(puzzle) => puzzle,
            Input::ExactCover(problem) => return exact::count(&problem, context),
        };
        let count = context.work(|budget| match symmetries {
            Some(symmetries) => puzzle.count_up_to(symmetries, budget),
            None => puzzle.count(budget),
        })?;
        if output.format() == Format::Json {
            output.line(with_counts(json!({"status": "counted"}), count.tilings(), count.distinct()))?;
        } else {
            let distinct = count.distinct().map(|distinct| format!(", {distinct} distinct"));
            output.line(counted(count.tilings(), "tiling") + &distinct.unwrap_or_default())?;
        }
        Ok(Exit::Answered)
    }
}
