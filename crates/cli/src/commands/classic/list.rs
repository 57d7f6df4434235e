//! `tilewright classic list`.

use clap::Args;
use serde_json::{Value, json};
use textwrap::core::display_width;
use tilewright_classics::{Language, Problem};

use crate::context::Context;
use crate::options::CommonOptions;
use crate::outcome::{Exit, Result};
use crate::output::Format;
use crate::wording::classics_language;

#[derive(Args)]
#[command(after_help = "Examples:\n  tilewright classic list\n  tilewright classic list --lang zh")]
pub struct List {
    #[command(flatten)]
    pub common: CommonOptions,
}

impl List {
    pub fn run(&self, context: &Context) -> Result {
        let (language, problems) = (classics_language(), Vec::from_iter(Problem::all()));
        if context.output.format() == Format::Json {
            let problems: Vec<Value> = problems.iter().map(|&problem| to_json(problem, language)).collect();
            return context.output.line(json!({"problems": problems})).map(|()| Exit::Answered);
        }
        let widest = |text: &dyn Fn(Problem) -> &'static str| {
            problems.iter().map(|&problem| display_width(text(problem))).fold(0, usize::max)
        };
        let (slug_width, title_width) = (widest(&Problem::slug), widest(&|problem| problem.title(language)));
        for topic in problems.chunk_by(|a, b| a.topic(language) == b.topic(language)) {
            context.output.line(topic[0].topic(language))?;
            for problem in topic {
                let (title, judge) = (problem.title(language), problem.judges().first().unwrap_or(&""));
                let padding = " ".repeat(title_width - display_width(title));
                context.output.line(
                    format!("  {:slug_width$}  {title}{padding}  {judge}", problem.slug()).trim_end(),
                )?;
            }
        }
        Ok(Exit::Answered)
    }
}

pub fn to_json(problem: Problem, language: Language) -> Value {
    json!({
        "slug": problem.slug(),
        "title": problem.title(language),
        "topic": problem.topic(language),
        "judges": problem.judges(),
        "generators": problem.generators(),
        "special_judge": problem.needs_special_judge(),
    })
}
