//! `tilewright classic show`.

use clap::Args;

use super::arguments::{ProblemName, language};
use crate::context::Context;
use crate::options::CommonOptions;
use crate::outcome::{Exit, Result};
use crate::output::Format;

const WIDEST_TEXT: usize = 100;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  tilewright classic show merge-fruit\n  tilewright classic show P1090 --lang zh"
)]
pub struct Show {
    #[command(flatten)]
    problem: ProblemName,
    #[command(flatten)]
    pub common: CommonOptions,
}

impl Show {
    pub fn run(&self, context: &Context) -> Result {
        let (problem, output) = (self.problem.find()?, &context.output);
        let statement = problem.statement(language());
        if output.format() == Format::Json {
            let mut answer = super::list::to_json(problem, language());
            answer["statement"] = statement.into();
            return output.line(answer).map(|()| Exit::Answered);
        }
        for line in statement.lines() {
            match output.is_terminal() && !line.starts_with("    ") {
                true => output.line(textwrap::fill(line, textwrap::termwidth().min(WIDEST_TEXT)))?,
                false => output.line(line)?,
            }
        }
        Ok(Exit::Answered)
    }
}
