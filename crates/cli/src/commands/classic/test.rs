//! `tilewright classic test`.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;
use tilewright::message;
use tilewright_classics::{Problem, Verdict};

use super::arguments::{EncodingOption, ProblemName, SizeName, files_under, read};
use super::trial::{self, ProgramName, RunOptions};
use crate::console::printable;
use crate::context::Context;
use crate::judge::{Program, Stress};
use crate::options::CommonOptions;
use crate::outcome::{Exit, Result};
use crate::output::Format;
use crate::progress;
use crate::wording::worded;

const EXAMPLES: &str = "\
Examples:
  tilewright classic test inversions --tests data mine.cpp
  tilewright classic test P1090 --tests data --file-io fruit -- ./fruit

The program runs with your rights. That is no sandbox: it can do whatever you can.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Test {
    #[command(flatten)]
    problem: ProblemName,
    #[command(flatten)]
    program: ProgramName,
    /// A folder of inputs NAME.in, each with its NAME.ans or NAME.out
    #[arg(long, value_name = "FOLDER")]
    tests: PathBuf,
    #[command(flatten)]
    running: RunOptions,
    #[command(flatten)]
    encoding: EncodingOption,
    #[command(flatten)]
    pub common: CommonOptions,
}

/// How a program did on one input.
struct Row {
    name: String,
    verdict: &'static str,
    reason: Option<String>,
}

impl Test {
    pub fn run(&self, context: &Context) -> Result {
        let problem = self.problem.find()?;
        let reader = problem.with_encoding(self.encoding.get());
        let inputs = context.work(|_| self.checked_inputs(reader))?;
        let ProgramName { file, command } = &self.program;
        let built = context.work(|_| self.running.program(file.as_deref(), command, SizeName::Max))?;
        let (rows, refused) = match built {
            Ok(program) => (context.work(|_| self.try_all((problem, reader), program, &inputs))?, None),
            Err(refused) => (Vec::new(), Some(refused)),
        };
        let failed = rows.iter().find(|row| row.reason.is_some()).map(|row| row.verdict);
        let verdict = refused.as_ref().map(|_| "compile-error").or(failed).unwrap_or("accepted");
        let (passed, total) = (rows.iter().filter(|row| row.reason.is_none()).count(), inputs.len());
        if context.output.format() == Format::Json {
            let cases = rows
                .iter()
                .map(|row| json!({"name": row.name, "verdict": row.verdict, "reason": row.reason}));
            let (cases, errors) = (Vec::from_iter(cases), refused.map(|refused| refused.errors));
            context.output.line(json!({"verdict": verdict, "passed": passed, "total": total, "cases": cases, "errors": errors}))?;
        } else if let Some(refused) = refused {
            trial::say_not_built(context, &refused)?;
        } else {
            for Row { name, verdict, reason } in rows {
                let verdict = trial::verdict_in_words(verdict);
                let said =
                    reason.map_or(verdict.clone(), |why| message!(within, place = verdict, cause = why));
                context.output.line(printable(&format!("{name}  {}", worded(&said))))?;
            }
            trial::say_verdict(context, verdict, &worded(&message!(test_passed, passed, total)))?;
        }
        Ok(if verdict == "accepted" { Exit::Answered } else { Exit::Negative })
    }

    /// A test with no answer or a wrong one is refused before anything runs, since no verdict on it could be trusted.
    fn checked_inputs(&self, problem: Problem) -> Result<Vec<PathBuf>> {
        let files = files_under(&self.tests)?;
        let ends_in =
            |path: &Path, ending: &str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
        let inputs = Vec::from_iter(files.iter().filter(|path| ends_in(path, "in")).cloned());
        if inputs.is_empty() {
            return Err(message!(test_no_inputs, name = &self.tests).into());
        }
        for input in &inputs {
            // Beside an `.ans`, an `.out` is what some program printed.
            let beside = |ending| {
                files
                    .iter()
                    .find(|path| ends_in(path, ending) && path.with_extension("") == input.with_extension(""))
            };
            let answer = beside("ans")
                .or_else(|| beside("out"))
                .ok_or_else(|| message!(test_no_answer, name = input))?;
            match problem.check(&read(input)?, &read(answer)?, None) {
                Verdict::Failed(cause) => return Err(message!(within, place = input, cause).into()),
                Verdict::WrongAnswer(cause) | Verdict::WrongFormat(cause) => {
                    return Err(message!(test_wrong_answer, name = answer, cause).into());
                }
                _ => {}
            }
        }
        Ok(inputs)
    }

    fn try_all(
        &self,
        (problem, reader): (Problem, Problem),
        program: Program,
        inputs: &[PathBuf],
    ) -> Result<Vec<Row>> {
        let (mut stress, in_time, mut rows) =
            (Stress::new(problem, program), trial::deadline(&self.common), Vec::new());
        for path in inputs {
            in_time()?;
            let bug = stress.try_input(&reader.tidy(&read(path)?)?)?;
            let name = path.strip_prefix(&self.tests).unwrap_or(path).display().to_string();
            rows.push(Row {
                name,
                verdict: bug.as_ref().map_or("accepted", |bug| bug.verdict),
                reason: bug.map(|bug| bug.reason),
            });
            progress::update(rows.len() as f64 / inputs.len() as f64);
        }
        Ok(rows)
    }
}
