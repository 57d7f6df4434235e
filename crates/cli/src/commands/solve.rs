//! `tilewright solve`.

use clap::Args;
use serde_json::json;
use tilewright::{Picture, Puzzle, Solution, Tiling};

use crate::console;
use crate::context::{Context, Input};
use crate::exact;
use crate::options::{CommonOptions, PuzzleOptions};
use crate::outcome::{Exit, Failure, Result};
use crate::output::Format;

const EXAMPLES: &str = "\
Examples:
  tilewright solve 6x10 pentominoes
  tilewright solve 3x3x3 soma -o soma.png
  tilewright solve 8x8 L3 --remove 2,5 --json
  tilewright solve \"xxxx/xxxx/xx../xx..\" \"xx/x.\"";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    pub common: CommonOptions,
}

impl Solve {
    pub fn run(&self, context: &Context) -> Result {
        let puzzle = match context.input(&self.puzzle, None)? {
            Input::Puzzle(puzzle) => puzzle,
            Input::ExactCover(problem) => return exact::solve(&problem, context),
        };
        let output = &context.output;
        match context.work(|budget| puzzle.solve(budget))? {
            Solution::Solved(tiling) => {
                print_tiling(context, &puzzle, &tiling)?;
                Ok(Exit::Answered)
            }
            Solution::Impossible(proof) => {
                let sentence = format!("No tiling: {}", console::printable(proof.reason()));
                match output.format() {
                    Format::Json => output.line(json!({"status": "impossible", "reason": proof.reason()}))?,
                    Format::Text => output.line(sentence)?,
                    Format::Svg | Format::Png | Format::Pdf => output.instead(sentence)?,
                }
                Ok(Exit::Negative)
            }
            _ => Err(Failure::unknown_answer()),
        }
    }
}

pub fn print_tiling(context: &Context, puzzle: &Puzzle, tiling: &Tiling) -> Result<()> {
    let output = &context.output;
    match output.format() {
        Format::Json => output.line(format_args!(r#"{{"status":"solved","tiling":{}}}"#, tiling.to_json())),
        _ => output.picture(&Picture::of_tiling(puzzle, tiling)),
    }
}
