//! `tilewright catalog`.

use clap::Args;
use tilewright::{CatalogEntry, Picture, PuzzleBuilder, message};
use tilewright_api::{Answer, Question, Subject, ask};

use crate::context::Context;
use crate::options::CommonOptions;
use crate::outcome::{Exit, Result};
use crate::output::Format;

const EXAMPLES: &str = "\
A name works wherever a puzzle does, and flags apply on top of it.

Examples:
  tilewright catalog
  tilewright catalog meteor
  tilewright catalog calendar -o board.svg
  tilewright solve calendar --date today";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Catalog {
    /// Print the file of this puzzle, or with -o FILE.svg draw its board
    name: Option<String>,
    #[command(flatten)]
    pub common: CommonOptions,
}

impl Catalog {
    pub fn run(&self, context: &Context) -> Result {
        let (output, question) = (&context.output, Question::Catalog { name: self.name.clone() });
        match (ask(&Subject::Nothing, question, &context.budget)?, output.format()) {
            (answer, Format::Json) => output.line(answer.to_json())?,
            (Answer::Catalog { puzzles }, Format::Text) => output.line(table(&puzzles))?,
            (Answer::Entry(entry), Format::Text) => output.bytes(entry.file().as_bytes())?,
            (Answer::Entry(entry), _) => {
                // The calendar has the area of its pieces only once a date is taken off.
                let puzzle = PuzzleBuilder::new().board(entry.name()).for_packing().build()?;
                output.picture(Picture::of_board(&puzzle))?;
            }
            _ => return Err(message!(catalog_needs_name).into()),
        }
        Ok(Exit::Answered)
    }
}

fn table(all: &[CatalogEntry]) -> String {
    let width = all.iter().map(|entry| entry.name().len()).max().unwrap_or(0);
    let line =
        |entry: &CatalogEntry| format!("{:width$}  {}: {}", entry.name(), entry.title(), entry.count());
    Vec::from_iter(all.iter().map(line)).join("\n")
}
