//! `tilewright classic check`, which speaks testlib's language: its arguments, messages and exit codes.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;
use tilewright::{OutputFile, message};
use tilewright_classics::Verdict;

use super::arguments::{EncodingOption, ProblemName, in_time, read, with_remedy};
use crate::context::Context;
use crate::options::CommonOptions;
use crate::outcome::{Exit, Result};
use crate::output::Format;
use crate::wording::worded;
use crate::{console, files};

const RIGHT: &str = "the answer is right";

const EXAMPLES: &str = "\
Examples:
  tilewright classic check inversions 1.in mine.out
  ./my-program < 1.in | tilewright classic check inversions 1.in - 1.out

Exit codes: 0 right, 1 wrong, 2 bad format, 3 the checker failed";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    #[command(flatten)]
    problem: ProblemName,
    /// The problem's input
    input: PathBuf,
    /// The output to judge
    #[arg(value_name = "OUTPUT")]
    judged: PathBuf,
    /// A reference answer. None is needed; if it is wrong, the checker fails
    answer: Option<PathBuf>,
    /// A file to write the reason to
    report: Option<PathBuf>,
    /// Write the report as XML, with the outcome
    #[arg(value_name = "-appes", value_parser = ["-appes", "-APPES"], allow_hyphen_values = true, hide_possible_values = true)]
    appes: Option<String>,
    #[command(flatten)]
    encoding: EncodingOption,
    #[command(flatten)]
    common: CommonOptions,
}

impl Check {
    pub fn run(&self) -> Exit {
        let checked = Context::run_plain(&self.common, |context| {
            let report = self.report.as_deref().map(open_report).transpose()?;
            // No report may take the place of a file that is judged.
            [&self.input, &self.judged]
                .into_iter()
                .chain(&self.answer)
                .filter(|path| path.is_file())
                .try_for_each(|path| files::refuse_as_output(path))?;
            let verdict = self.verdict();
            if let Some((path, file)) = self.report.as_deref().zip(report) {
                self.write_report(&verdict, file)
                    .map_err(|cause| files::unwritable(&path.display().to_string(), &cause))?;
            }
            let verdict = verdict?;
            let (exit, name, _, reason) = in_testlib_terms(&verdict);
            console::say_worded(&format!("{name} {reason}"));
            if context.output.format() == Format::Json {
                let mut object = json!({"verdict": name, "reason": reason});
                if exit == Exit::Limit {
                    (object["status"], object["message"]) = (json!("error"), json!(reason));
                }
                context.output.line(object)?;
            }
            Ok(exit)
        });
        checked.unwrap_or_else(|failure| {
            if self.common.json {
                failure.print_json();
            }
            fail(failure.message)
        })
    }

    fn write_report(&self, verdict: &Result<Verdict>, mut file: OutputFile) -> io::Result<()> {
        let (_, _, outcome, reason) = match verdict {
            Ok(verdict) => in_testlib_terms(verdict),
            Err(failure) => (Exit::Limit, "FAIL", "fail", &*failure.message),
        };
        let reason = console::printable(reason);
        if self.appes.is_some() {
            let reason = quick_xml::escape::escape(&*reason);
            writeln!(
                file,
                r#"<?xml version="1.0" encoding="utf-8"?><result outcome = "{outcome}">{reason}</result>"#
            )?;
        } else {
            write!(file, "{reason}")?;
        }
        file.commit()
    }

    fn verdict(&self) -> Result<Verdict> {
        let (problem, input) = (self.problem.find()?.with_encoding(self.encoding.get()), read(&self.input)?);
        let answer = self.answer.as_deref().map(read).transpose()?;
        match read(&self.judged) {
            // A file that is there but cannot be read is not the contestant's fault.
            Err(failure) if self.judged.is_file() => Err(failure),
            Ok(output) => {
                in_time(&self.common, move || match problem.check(&input, &output, answer.as_deref()) {
                    Verdict::Failed(reason) => {
                        Verdict::Failed(worded(&with_remedy(reason, problem.validate(&input).err().as_ref())))
                    }
                    verdict => verdict,
                })
            }
            Err(failure) => Ok(Verdict::WrongFormat(failure.message)),
        }
    }
}

/// The exit code, the start of the message, the outcome in a report, and the reason.
fn in_testlib_terms(verdict: &Verdict) -> (Exit, &'static str, &'static str, &str) {
    match verdict {
        Verdict::Accepted => (Exit::Answered, "ok", "accepted", RIGHT),
        Verdict::WrongAnswer(reason) => (Exit::Negative, "wrong answer", "wrong-answer", reason),
        Verdict::WrongFormat(reason) => (Exit::BadInput, "wrong output format", "presentation-error", reason),
        Verdict::Failed(reason) => (Exit::Limit, "FAIL", "fail", reason),
        _ => (Exit::Limit, "FAIL", "fail", ""),
    }
}

/// A pattern such as `*.in` can put a test's file in the report's place.
fn open_report(path: &Path) -> Result<OutputFile> {
    let is_test = path
        .extension()
        .is_some_and(|ending| ["in", "out", "ans"].iter().any(|test| ending.eq_ignore_ascii_case(test)));
    if is_test && path.metadata().is_ok_and(|file| file.len() > 0) {
        return Err(message!(classic_report_is_test, name = path).into());
    }
    files::create(path)
}

fn fail(reason: impl std::fmt::Display) -> Exit {
    console::say_worded(&format!("FAIL {reason}"));
    Exit::Limit
}

/// The usual exit code for bad arguments would tell a judge that the contestant is at fault.
pub fn refuse_arguments(error: &clap::Error, arguments: &[std::ffi::OsString]) -> Option<Exit> {
    let is_check = arguments.iter().skip(1).take(2).eq(["classic", "check"]);
    (is_check && error.use_stderr()).then(|| fail(error.to_string().trim_end()))
}
