//! `tilewright why`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use tilewright::{Picture, Proof, Puzzle, Solution};

use crate::context::Context;
use crate::options::{CommonOptions, PuzzleOptions};
use crate::outcome::{Exit, Failure, Result};
use crate::output::{Format, LratFolder};

const EXAMPLES: &str = "\
Examples:
  tilewright why 8x8 dominoes --remove 0,0 --remove 7,7
  tilewright why 6x6 tetrominoes:1+ T4:3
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
        let lrat = self.lrat.as_deref().map(LratFolder::new).transpose()?;
        let puzzle = context.puzzle(&self.puzzle, None)?;
        let output = &context.output;
        match context.work(|budget| puzzle.why(budget))? {
            Solution::Impossible(proof) => {
                if let Some(folder) = &lrat {
                    Self::save_lrat(context, &puzzle, &proof, folder)?;
                }
                match output.format() {
                    Format::Json => output.line(format_args!(
                        r#"{{"status":"impossible","reason":{},"sentences":{},"proof":{}}}"#,
                        json!(proof.reason()),
                        json!(proof.sentences()),
                        proof.to_json()
                    ))?,
                    _ => output.picture(&Picture::of_proof(&puzzle, &proof))?,
                }
                Ok(Exit::Answered)
            }
            Solution::Solved(tiling) => {
                context.note("There is no proof, because there is a tiling.");
                super::solve::print_tiling(context, &puzzle, &tiling)?;
                Ok(Exit::Negative)
            }
            _ => Err(Failure::unknown_answer()),
        }
    }

    fn save_lrat(context: &Context, puzzle: &Puzzle, proof: &Proof, folder: &LratFolder) -> Result<()> {
        if proof.weights().is_some() {
            context.note("Weights show that there is no tiling. An LRAT proof of that may take very long.");
        }
        let [formula, proof] = context.work(|budget| folder.write(puzzle, budget))?;
        context.note(format_args!("Wrote {formula} and {proof}."));
        Ok(())
    }
}
