//! `tilewright solve`.

use clap::Args;
use tilewright::{Measure, Picture, message};
use tilewright_api::{Answer, Claim, Question, Subject};

use crate::context::Context;
use crate::options::{CommonOptions, MeshOptions, PuzzleOptions};
use crate::outcome::{Exit, Result};
use crate::output::Format;

const EXAMPLES: &str = "\
Examples:
  tilewright solve 6x10 pentominoes
  tilewright solve 3x3x3 soma -o soma.png
  tilewright solve 8x8 L3 --remove 2,5 --json
  tilewright solve 6x6 dominoes --maximal --minimize pieces
  tilewright solve \"xxxx/xxxx/xx../xx..\" \"xx/x.\"";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    /// Find the tiling with the fewest `pieces` or the least `value`, and prove it best
    #[arg(long, alias = "minimise", value_name = "WHAT", conflicts_with = "maximize")]
    minimize: Option<Measure>,
    /// The same for the most
    #[arg(long, alias = "maximise", value_name = "WHAT")]
    maximize: Option<Measure>,
    /// Find a solid that comes apart by straight moves, and give the moves
    #[arg(long, conflicts_with_all = ["minimize", "maximize"])]
    comes_apart: bool,
    /// Draw a frame for each piece that is put in, or with --comes-apart for each move
    #[arg(long, conflicts_with = "json")]
    steps: bool,
    #[command(flatten)]
    mesh: MeshOptions,
    #[command(flatten)]
    pub common: CommonOptions,
}

impl Solve {
    pub fn run(&self, context: &Context) -> Result {
        let mesh = self.mesh.question(context.output.format())?;
        if self.steps && mesh.is_some() {
            return Err(message!(mesh_with_steps).into());
        }
        let subject = context.input(&self.puzzle, None)?;
        if let (Subject::Puzzle(puzzle), Some(_)) = (&subject, &mesh) {
            self.mesh.check(puzzle)?;
        }
        let answer = match self.minimize.or(self.maximize) {
            _ if matches!(subject, Subject::ExactCover(_)) && (self.steps || self.comes_apart) => {
                return Err(message!(
                    needs_board_and_pieces,
                    flag = if self.steps { "--steps" } else { "--comes-apart" }
                )
                .into());
            }
            None if self.comes_apart => context.ask(&subject, Question::SolveApart {})?,
            None => context.ask(&subject, Question::Solve {})?,
            Some(_) if matches!(subject, Subject::ExactCover(_)) => {
                return Err(message!(best_needs_board).into());
            }
            Some(measure) => context
                .ask_for_part(&subject, Question::Best { measure, maximize: self.maximize.is_some() })?,
        };
        match (&subject, &answer, answer.tiling(), mesh) {
            (_, _, Some(tiling), Some(mesh)) => {
                let question = mesh(Some(Claim::Read(tiling.clone().into())));
                context.output.answer(&subject, &context.ask(&subject, question)?)
            }
            (Subject::Puzzle(puzzle), Answer::Planned(plan), ..) if self.steps => {
                context.output.picture(Picture::of_moves(puzzle, plan)?)
            }
            (Subject::Puzzle(puzzle), _, Some(tiling), _) if self.steps => {
                context.output.picture(Picture::of_steps(puzzle, tiling)?)
            }
            _ => context.output.answer(&subject, &answer),
        }?;
        let Answer::Best(found) = &answer else {
            return Ok(if matches!(answer, Answer::Solved(_) | Answer::Planned(_)) {
                Exit::Answered
            } else {
                Exit::Negative
            });
        };
        match context.output.format() {
            Format::Json => {}
            Format::Text => context.output.say(found.best.summary_message())?,
            _ => context.note(found.best.summary_message()),
        }
        Ok(context.end_part(found.best.stopped_by()))
    }
}
