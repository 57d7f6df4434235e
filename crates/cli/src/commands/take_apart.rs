//! `tilewright take-apart`.

use clap::Args;
use tilewright::{Picture, Symmetries};
use tilewright_api::{Answer, Question, Subject};

use crate::context::Context;
use crate::options::{CommonOptions, PuzzleOptions};
use crate::outcome::{Exit, Failure, Result};
use crate::output::Format;
use crate::wording::worded;

const EXAMPLES: &str = "\
A move slides some pieces along one axis, by any distance. The level is the fewest moves that free a first piece or group.

Examples:
  tilewright take-apart 3x3x3 soma
  tilewright take-apart six-piece-burr --steps -o moves.svg
  tilewright take-apart six-piece-burr --json | tilewright check six-piece-burr --answer -";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct TakeApart {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    /// Draw a frame for each move
    #[arg(long, conflicts_with = "json")]
    steps: bool,
    #[command(flatten)]
    pub common: CommonOptions,
}

impl TakeApart {
    pub fn run(&self, context: &Context) -> Result {
        let (output, subject) =
            (&context.output, context.puzzle(&self.puzzle, Some(Symmetries::All))?.into());
        let answer = context.ask_for_part(&subject, Question::TakeApart {})?;
        let (Answer::TakenApart(taken), Subject::Puzzle(puzzle)) = (&answer, &subject) else {
            return Err(Failure::unknown_answer());
        };
        let (found, summary) = (&taken.found, taken.found.summary_message());
        match (output.format(), found.best()) {
            (Format::Json, _) => output.answer(&subject, &answer)?,
            (_, None) => output.instead(worded(&summary))?,
            (format, Some(plan)) => {
                output.picture(if self.steps {
                    Picture::of_moves(puzzle, plan)?
                } else {
                    Picture::of_plan(puzzle, plan)
                })?;
                if format == Format::Text { output.say(summary)? } else { context.note(summary) }
            }
        }
        Ok(match found.stopped_by() {
            None if found.solutions() == 0 => Exit::Negative,
            limit => context.end_part(limit),
        })
    }
}
