//! `tilewright classic show`.

use clap::Args;

use super::arguments::ProblemName;
use crate::context::Context;
use crate::options::CommonOptions;
use crate::outcome::{Exit, Result};
use crate::output::Format;
use crate::wording::classics_language;

const WIDEST_TEXT: usize = 100;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  tilewright classic show merge-fruit\n  tilewright classic show P1090 --lang zh --hint 1"
)]
pub struct Show {
    #[command(flatten)]
    problem: ProblemName,
    /// Add the first N hints
    #[arg(long, value_name = "N", default_value_t = 0, num_args = 0..=1, default_missing_value = "1")]
    hint: usize,
    /// Add the method and a common mistake
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    pub common: CommonOptions,
}

impl Show {
    pub fn run(&self, context: &Context) -> Result {
        let (problem, output) = (self.problem.find()?, &context.output);
        let hints = problem.hints(classics_language()).into_iter().take(self.hint);
        let sections = [problem.statement(classics_language())].into_iter().chain(hints);
        let statement =
            Vec::from_iter(sections.chain(self.solution.then(|| problem.solution(classics_language()))))
                .join("\n");
        if output.format() == Format::Json {
            let mut answer = super::list::to_json(problem, classics_language());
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
