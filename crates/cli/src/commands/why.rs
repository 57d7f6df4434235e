//! `tilewright why`.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use tilewright::message;
use tilewright_api::{Answer, Question, Subject};

use crate::context::Context;
use crate::options::{CommonOptions, PuzzleOptions};
use crate::outcome::{Exit, Result};

const EXAMPLES: &str = "\
Examples:
  tilewright why 8x8 dominoes --remove 0,0 --remove 7,7
  tilewright why 6x6 tetrominoes:1+ T4:3
  tilewright why 6x6 dominoes --fault-free
  tilewright why 8x8 Z4
  tilewright why 10x10 I4 -o proof.svg
  tilewright why 4x6 T4 --lrat proof
  tilewright why 10x10 L4 --json | tilewright check 10x10 L4 --answer -";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Why {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    /// Also write puzzle.cnf and proof.lrat into this folder, for any LRAT checker
    #[arg(long, value_name = "DIR")]
    lrat: Option<PathBuf>,
    #[command(flatten)]
    pub common: CommonOptions,
}

impl Why {
    pub fn run(&self, context: &Context) -> Result {
        let lrat = self.lrat.as_deref().map(crate::output::LratFolder::new).transpose()?;
        let puzzle = Arc::new(context.puzzle(&self.puzzle, None)?);
        let subject = Subject::Puzzle(puzzle.clone());
        let answer = context.ask(&subject, Question::Why {})?;
        if let (Some(folder), Answer::Proved { proof, .. }) = (lrat, &answer) {
            if proof.weights().is_some() {
                context.note(message!(why_lrat_may_be_slow));
            }
            let [formula, proof] = context.work(|budget| folder.write(&puzzle, budget))?;
            context.note(message!(why_wrote_lrat, formula, proof));
        }
        let is_solved = matches!(answer, Answer::Solved(_));
        if is_solved {
            context.note(message!(why_there_is_a_tiling));
        }
        context.output.answer(&subject, &answer)?;
        Ok(if is_solved { Exit::Negative } else { Exit::Answered })
    }
}
