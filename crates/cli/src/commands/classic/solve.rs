//! `tilewright classic solve`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::Value;
use tilewright::message;
use tilewright_classics::Problem;
use tilewright_classics::divide_and_conquer::round_robin;

use super::arguments::{EncodingOption, ProblemName, in_time, read};
use crate::context::Context;
use crate::options::CommonOptions;
use crate::outcome::{Exit, Failure, Result};
use crate::output::Format;
use crate::wording::worded;

const EXAMPLES: &str = "\
Examples:
  tilewright classic solve merge-fruit fruit.in
  echo 8 | tilewright classic solve queens --explain
  tilewright classic solve merge-fruit fruit.in --explain -o fruit.svg
  tilewright classic solve round-robin --players 6";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    problem: ProblemName,
    /// The input [default: standard input]
    file: Option<PathBuf>,
    /// Add the witness: evidence that a person can check. A file that ends in .svg gets a picture of it
    #[arg(long)]
    explain: bool,
    /// For round-robin: plan for any number of players, and read no input
    #[arg(long, value_name = "N", conflicts_with = "file")]
    players: Option<usize>,
    #[command(flatten)]
    encoding: EncodingOption,
    #[command(flatten)]
    pub common: CommonOptions,
}

impl Solve {
    pub fn format(&self) -> Result<Format> {
        let (path, json) = (self.common.output_file(), self.common.json);
        match Format::choose(path, false) {
            Ok(Format::Svg) => Format::choose(path, json),
            Ok(format) if format.is_image() => Err(message!(not_a_picture, what = "witness").into()),
            _ => Format::plain(path, json),
        }
    }

    pub fn run(&self, context: &Context) -> Result {
        let problem = self.problem.find()?.with_encoding(self.encoding.get());
        let format = context.output.format();
        let is_json = format == Format::Json;
        let (output, witness) = match self.players {
            Some(_) if problem.slug() != "round-robin" => {
                return Err(message!(classic_players).into());
            }
            Some(players) => {
                let schedule = round_robin::solve(players)?;
                match format {
                    Format::Svg => (schedule.picture(), None),
                    _ => (schedule.to_string(), self.explain.then(|| schedule.witness(is_json))),
                }
            }
            None => self.solve(problem, format, context)?,
        };
        if is_json {
            let witness = witness.map_or_else(String::new, |witness| format!(r#","witness":{witness}"#));
            context
                .output
                .line(format_args!(r#"{{"status":"solved","output":{}{witness}}}"#, Value::from(output)))?;
        } else {
            context.output.bytes(output.as_bytes())?;
            witness
                .map_or(Ok(()), |witness| context.output.line(format_args!("\n{}", witness.trim_end())))?;
        }
        Ok(Exit::Answered)
    }

    fn solve(&self, problem: Problem, format: Format, context: &Context) -> Result<(String, Option<String>)> {
        let path = self.file.as_deref().unwrap_or(Path::new("-"));
        if path == Path::new("-") && std::io::stdin().is_terminal() {
            context.note(message!(classic_prompt, system = std::env::consts::OS));
        }
        let (input, explain) = (read(path)?, self.explain);
        let solved = in_time(&self.common, move || {
            let explained = match format {
                Format::Svg => return problem.draw(&input).map(|picture| (picture, None)),
                _ if !explain => return problem.solve(&input).map(|output| (output, None)),
                Format::Json => problem.explain_as_json(&input),
                _ => problem.explain(&input),
            };
            explained.map(|explained| (explained.output, Some(explained.witness)))
        })?;
        solved.map_err(Failure::from).map_err(|failure| match &self.file {
            Some(file) if failure.place.is_some() => Failure {
                message: worded(&message!(within, place = file, cause = failure.message)),
                file: Some(file.display().to_string()),
                ..failure
            },
            _ => failure,
        })
    }
}
