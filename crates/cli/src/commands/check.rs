//! `tilewright check`.

use std::io::Read;

use clap::Args;
use tilewright::{Symmetries, message};
use tilewright_api::{Answer, Claim, Question};

use crate::context::Context;
use crate::options::{CommonOptions, PuzzleOptions, STANDARD_INPUT, open, standard_input};
use crate::outcome::{Exit, Failure, Result};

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
    /// A lettered picture, a JSON tiling, what `solve` printed, or the JSON of `why` or `take-apart`; - for standard input
    #[arg(long, value_name = "FILE")]
    answer: String,
    #[command(flatten)]
    pub common: CommonOptions,
}

impl Check {
    pub fn run(&self, context: &Context) -> Result {
        if self.answer == "-" && self.puzzle.uses_standard_input() {
            return Err(message!(both_piped_answer).into());
        }
        let puzzle = context.puzzle(&self.puzzle, Some(Symmetries::All))?;
        let (read, encoding) = (tilewright::Answer::read_encoded, self.puzzle.encoding());
        let claim = match self.answer.as_str() {
            "-" => read(&puzzle, STANDARD_INPUT, Box::new(standard_input()) as Box<dyn Read>, encoding),
            path => read(&puzzle, path, Box::new(open(path)?), encoding),
        };
        let (question, subject) = (Question::Check { answer: Claim::Read(claim?) }, puzzle.into());
        let answer = context.ask(&subject, question)?;
        let exit = match answer {
            Answer::Unknown { reason } => {
                return Err(Failure::new(Exit::Limit, message!(verbatim, text = reason)));
            }
            Answer::Invalid { .. } => Exit::Negative,
            _ => Exit::Answered,
        };
        context.output.answer(&subject, &answer).map(|()| exit)
    }
}
