//! `tilewright classic grade`.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use clap::Args;
use serde_json::json;
use textwrap::core::display_width;
use tilewright::message;
use tilewright_api::{as_text, csv};
use tilewright_classics::Problem;

use super::arguments::{ProblemName, SizeName, files_under};
use super::trial::{self, RunOptions};
use crate::console::{self, printable};
use crate::context::Context;
use crate::judge::{Language, MOST_TIMEOUTS, Stress};
use crate::options::{CommonOptions, SeedOption, seconds};
use crate::outcome::{Exit, Failure, Result};
use crate::output::Format;
use crate::progress;
use crate::wording::worded;

const COLUMNS: [&str; 5] = ["file", "verdict", "passed", "total", "input"];
/// Of a failing input, in a table and in a spreadsheet. JSON has it whole.
const SHOWN_LETTERS: [usize; 2] = [60, 2_000];

const EXAMPLES: &str = "\
Examples:
  tilewright classic grade inversions class-7b
  tilewright classic grade P1090 homework --file-io fruit -o marks.csv

The programs run with your rights. That is no sandbox: each can do whatever you can.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    #[command(flatten)]
    problem: ProblemName,
    /// Every source file under it is graded
    #[arg(value_name = "FOLDER")]
    folder: PathBuf,
    /// The most inputs for each program [default: 200, or all if there are at most 1,000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    rounds: Option<u64>,
    /// The size that the inputs grow to
    #[arg(long, default_value = "judge", ignore_case = true)]
    size: SizeName,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    running: RunOptions,
    /// How long to look for a smaller failing input, for each program
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    shrink_time: Duration,
    #[command(flatten)]
    pub common: CommonOptions,
}

struct Row {
    file: String,
    verdict: &'static str,
    passed: u64,
    reason: Option<String>,
    /// The smallest that was found to fail.
    input: Option<String>,
}

/// The inputs that every program gets.
struct Exam<'a> {
    problem: Problem,
    seed: u64,
    rounds: u64,
    total: u64,
    /// Hears how many more inputs are done with, and fails if the run must end.
    advance: &'a (dyn Fn(u64) -> Result<()> + Sync),
}

impl Grade {
    pub fn run(&self, context: &Context) -> Result {
        context.output.refuse_image("answer")?;
        let (problem, sources) = (self.problem.find()?, self.sources()?);
        let (seed, size) = (self.seed.get(context), self.size.into());
        let rounds = self.rounds.unwrap_or_else(|| problem.default_rounds(size));
        let total = context.work(|_| problem.cases(size, seed, rounds).count() as u64);
        let (done, in_time) = (AtomicU64::new(0), trial::deadline(&self.common));
        let advance = |inputs: u64| {
            let done = done.fetch_add(inputs, Ordering::Relaxed) + inputs;
            progress::update(done as f64 / (total as f64 * sources.len() as f64));
            in_time()
        };
        let exam = Exam { problem, seed, rounds, total, advance: &advance };
        let rows = context.work(|_| self.grade_all(&sources, &exam))?;

        let lines = |text: &dyn Fn(&str) -> String, verdict: &dyn Fn(&str) -> String, most: usize| {
            let line = |row: &Row| {
                let input =
                    row.input.as_deref().map(|input| text(&on_one_line(input, most))).unwrap_or_default();
                vec![text(&row.file), verdict(row.verdict), row.passed.to_string(), total.to_string(), input]
            };
            Vec::from_iter(rows.iter().map(line))
        };
        match context.output.format() {
            Format::Json => {
                let rows = rows.iter().map(|row| {
                    json!({"file": row.file, "verdict": row.verdict, "passed": row.passed, "total": total, "input": row.input, "reason": row.reason})
                });
                context.output.line(json!({"rows": Vec::from_iter(rows), "seed": seed.to_string()}))?;
            }
            Format::Csv => {
                let rows = lines(&as_text, &str::to_owned, SHOWN_LETTERS[1]);
                context.output.bytes(&csv(&[vec![COLUMNS.map(String::from).into()], rows].concat()))?;
            }
            _ => {
                let headings = COLUMNS.map(|column| worded(&message!(grade_heading, column))).into();
                let rows =
                    lines(&printable, &|verdict| worded(&trial::verdict_in_words(verdict)), SHOWN_LETTERS[0]);
                aligned(&[vec![headings], rows].concat()).try_for_each(|line| context.output.line(line))?;
            }
        }
        Ok(Exit::Answered)
    }

    /// A missing compiler is the grader's trouble, so it ends the run before any program gets a verdict for it.
    fn sources(&self) -> Result<Vec<PathBuf>> {
        let (mut sources, mut others) = (Vec::new(), Vec::new());
        for path in files_under(&self.folder)? {
            match Language::of(&path) {
                Some(language) => language.compiler(&path).map(|_| sources.push(path))?,
                None => others.push(path),
            }
        }
        if sources.is_empty() {
            return Err(message!(grade_no_sources, name = &self.folder).into());
        }
        if let Some(first) = others.first() {
            console::warn(message!(grade_left_out, count = others.len(), first));
        }
        Ok(sources)
    }

    fn grade_all(&self, sources: &[PathBuf], exam: &Exam) -> Result<Vec<Row>> {
        let next = AtomicUsize::new(0);
        let work = || {
            let mut rows = Vec::new();
            while let number = next.fetch_add(1, Ordering::Relaxed)
                && let Some(path) = sources.get(number)
            {
                let stop_the_others = |_: &Failure| next.store(sources.len(), Ordering::Relaxed);
                rows.push((number, self.grade(path, exam).inspect_err(stop_the_others)));
            }
            rows
        };
        let mut rows = thread::scope(|scope| {
            let helpers = (1..self.common.threads().min(sources.len()))
                .map(|_| thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, work));
            let helpers = Vec::from_iter(helpers.flatten());
            let own = work();
            Vec::from_iter(
                own.into_iter()
                    .chain(helpers.into_iter().flat_map(|helper| helper.join().expect("it does not panic"))),
            )
        });
        rows.sort_by_key(|(number, _)| *number);
        rows.into_iter().map(|(_, row)| row).collect()
    }

    fn grade(&self, path: &Path, exam: &Exam) -> Result<Row> {
        let file = path.strip_prefix(&self.folder).unwrap_or(path).display().to_string();
        let mut row = Row { file, verdict: "accepted", passed: 0, reason: None, input: None };
        let mut stress = match self.running.program(Some(path), &[], self.size)? {
            Ok(program) => Stress::new(exam.problem, program),
            Err(refused) => {
                (exam.advance)(exam.total)?;
                return Ok(Row { verdict: "compile-error", reason: Some(refused.errors), ..row });
            }
        };
        let (mut first, mut timeouts, mut left) = (None, 0, exam.total);
        for case in exam.problem.cases(self.size.into(), exam.seed, exam.rounds) {
            match stress.try_input(case.input())? {
                Some(bug) => {
                    timeouts += u32::from(bug.verdict == "time-limit");
                    first.get_or_insert((case, bug));
                }
                None => row.passed += 1,
            }
            left -= 1;
            (exam.advance)(1)?;
            if timeouts == MOST_TIMEOUTS {
                break;
            }
        }
        (exam.advance)(left)?;
        let Some((case, bug)) = first else { return Ok(row) };
        let (bug, _) = stress.shrink(bug, self.shrink_time, |still_fails| drop(case.shrink(still_fails)))?;
        Ok(Row { verdict: bug.verdict, reason: Some(bug.reason), input: Some(bug.input), ..row })
    }
}

fn on_one_line(input: &str, most: usize) -> String {
    let line = Vec::from_iter(input.lines().take(most)).join(" / ");
    line.char_indices().nth(most).map_or_else(|| line.clone(), |(end, _)| format!("{} …", &line[..end]))
}

fn aligned(lines: &[Vec<String>]) -> impl Iterator<Item = String> {
    let widths = Vec::from_iter(
        (0..COLUMNS.len()).map(|at| lines.iter().map(|line| display_width(&line[at])).fold(0, usize::max)),
    );
    lines.iter().map(move |line| {
        let padded = line
            .iter()
            .zip(&widths)
            .map(|(field, width)| field.clone() + &" ".repeat(width + 2 - display_width(field)));
        String::from_iter(padded).trim_end().to_owned()
    })
}
