//! `tilewright solve`.

use clap::Args;
use tilewright_api::{Answer, Question};

use crate::context::Context;
use crate::options::{CommonOptions, PuzzleOptions};
use crate::outcome::{Exit, Result};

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
        let subject = context.input(&self.puzzle, None)?;
        let answer = context.ask(&subject, Question::Solve {})?;
        context.output.answer(&subject, &answer)?;
        Ok(if matches!(answer, Answer::Solved(_)) { Exit::Answered } else { Exit::Negative })
    }
}
