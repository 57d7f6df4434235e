//! `tilewright check`.

use clap::Args;
use serde_json::{Value, json};
use tilewright::{Answer, Block, Description, Picture, Puzzle, Symmetries, Verdict};

use crate::console::printable;
use crate::context::Context;
use crate::json::named_mix;
use crate::options::{CommonOptions, PuzzleOptions, STANDARD_INPUT, open, standard_input};
use crate::outcome::{Exit, Failure, Result};
use crate::output::Format;

/// Text names this many fault lines and blocks. JSON has them all.
const LINES_SHOWN: usize = 10;
const BLOCKS_SHOWN: usize = 30;
const TOO_MUCH_WORK: &str = "not worked out (past the limit on work)";

const EXAMPLES: &str = "\
Examples:
  tilewright check 6x6 tetrominoes:1+ --answer mine.txt
  tilewright check 2x3 dominoes --answer mine.txt -o mine.svg
  tilewright solve 6x10 pentominoes | tilewright check 6x10 pentominoes --answer -
  tilewright why 10x10 T4 --json | tilewright check 10x10 T4 --answer -";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    /// A lettered picture, a JSON tiling, what `solve` printed or the JSON of `why`; - for standard input
    #[arg(long, value_name = "FILE")]
    answer: String,
    #[command(flatten)]
    pub common: CommonOptions,
}

impl Check {
    pub fn run(&self, context: &Context) -> Result {
        if self.answer == "-" && self.puzzle.uses_standard_input() {
            return Err(Failure::input("the puzzle and --answer cannot both come from standard input"));
        }
        let puzzle = context.puzzle(&self.puzzle, Some(Symmetries::All))?;
        let answer = match self.answer.as_str() {
            "-" => Answer::read_encoded(&puzzle, STANDARD_INPUT, standard_input(), self.puzzle.encoding())?,
            path => Answer::read_encoded(&puzzle, path, open(path)?, self.puzzle.encoding())?,
        };
        let output = &context.output;
        match context.work(|budget| puzzle.check(answer, budget))? {
            Verdict::Tiling(described) => {
                match output.format() {
                    Format::Json => output.line(as_json(&puzzle, &described))?,
                    Format::Text => output.line(in_words(&puzzle, &described))?,
                    _ => output.picture(&Picture::of_tiling(&puzzle, described.tiling()))?,
                }
                Ok(Exit::Answered)
            }
            Verdict::Proof(reason) => {
                let sentence = format!("Valid proof: {reason}");
                match output.format() {
                    Format::Json => output.line(json!({"status": "valid", "reason": reason}))?,
                    Format::Text => output.line(sentence)?,
                    _ => output.instead(sentence)?,
                }
                Ok(Exit::Answered)
            }
            Verdict::Unknown(message) => Err(Failure::new(Exit::Limit, message)),
            Verdict::Invalid(reason) => {
                let sentence = format!("Invalid: {}", printable(&reason));
                match output.format() {
                    Format::Json => output.line(json!({"status": "invalid", "reason": reason}))?,
                    Format::Text => output.line(sentence)?,
                    _ => output.instead(sentence)?,
                }
                Ok(Exit::Negative)
            }
            _ => Err(Failure::unknown_answer()),
        }
    }
}

fn axis_name(puzzle: &Puzzle, axis: usize) -> &'static str {
    puzzle.grid().band_name(axis).unwrap_or_default()
}

fn as_json(puzzle: &Puzzle, described: &Description) -> Value {
    let fault_lines = described.fault_lines().iter();
    let block = |block: &Block| {
        json!({
            "corner": block.corner()[..puzzle.grid().dimensions()],
            "sides": block.sides()[..puzzle.grid().dimensions()],
            "depth": block.depth(),
            "full": block.is_full(),
        })
    };
    json!({
        "status": "valid",
        "pieces": Value::from_iter(named_mix(puzzle, described.mix())),
        "symmetries": described.symmetries(),
        "faults": described.faults(),
        "fault_lines": Value::from_iter(
            fault_lines.map(|(axis, lines)| json!({"axis": axis_name(puzzle, *axis), "after": lines.start, "lines": lines.len()}))
        ),
        "blocks": described.blocks().map(|blocks| Value::from_iter(blocks.iter().map(block))),
        "rearrangements": described.rearrangements().map(ToString::to_string),
    })
}

fn in_words(puzzle: &Puzzle, described: &Description) -> String {
    let used = named_mix(puzzle, described.mix()).filter(|&(_, copies)| copies > 0);
    let mix = used.map(|(name, copies)| format!("{}:{copies}", printable(name)));
    let mix = Some(Vec::from_iter(mix).join(" ")).filter(|mix| !mix.is_empty());
    let mix = mix.as_deref().unwrap_or("none");
    let mut text = format!("Valid tiling\npieces: {mix}\nsymmetries: {}", described.symmetries());
    if puzzle.grid().has_lines() {
        text += &format!("\nfault lines: {}", faults_in_words(puzzle, described));
    }
    if puzzle.grid().has_boxes() {
        text += &format!(
            "\nrearrangements: {}\nblocks:{}",
            described.rearrangements().map_or(TOO_MUCH_WORK.to_owned(), ToString::to_string),
            described.blocks().map_or(format!(" {TOO_MUCH_WORK}"), |blocks| blocks_in_words(puzzle, blocks)),
        );
    }
    text
}

fn faults_in_words(puzzle: &Puzzle, described: &Description) -> String {
    let runs = described.fault_lines().iter();
    let lines = runs
        .flat_map(|(axis, lines)| lines.clone().map(|after| format!("{} {after}", axis_name(puzzle, *axis))));
    let shown = Vec::from_iter(lines.take(LINES_SHOWN)).join(", ");
    match described.faults() {
        0 => "0".into(),
        faults => format!("{faults} (after {shown}{})", if faults > LINES_SHOWN { ", …" } else { "" }),
    }
}

/// A line for each block, indented under the one that it is a part of.
fn blocks_in_words(puzzle: &Puzzle, blocks: &[Block]) -> String {
    let line = |block: &Block| {
        let sides = block.sides().map(|side| side.to_string())[..puzzle.grid().dimensions()].join("x");
        let corner =
            block.corner().map(|coordinate| coordinate.to_string())[..puzzle.grid().dimensions()].join(",");
        let extent = if block.is_full() { "" } else { "part of " };
        format!("\n{}{extent}{sides} at {corner}", "  ".repeat(block.depth() + 1))
    };
    let shown: String = blocks.iter().take(BLOCKS_SHOWN).map(line).collect();
    match blocks.len() {
        0 => " none".into(),
        1..=BLOCKS_SHOWN => shown,
        all => format!("{shown}\n  … and {} more, which --json lists", all - BLOCKS_SHOWN),
    }
}
