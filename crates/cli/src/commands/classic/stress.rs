//! `tilewright classic stress`.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use serde_json::{Value, json};
use tilewright::message;

use super::arguments::{SizeName, find_problem};
use super::trial::{self, ProgramName, RunOptions};
use crate::console::{self, printable};
use crate::context::Context;
use crate::judge::{self, Bug, Generator, Judge, Program, Reference};
use crate::options::{CommonOptions, SeedOption, seconds};
use crate::outcome::{Exit, Result};
use crate::output::Format;
use crate::progress;
use crate::wording::worded;

const KEPT_OUTPUT_BYTES: usize = 1 << 20;
const ROUNDS_OF_OWN_PROBLEM: u64 = 200;

const EXAMPLES: &str = "\
Examples:
  tilewright classic stress inversions mine.cpp
  tilewright classic stress P1090 --size small --rounds 1000 -- python3 fruit.py
  tilewright classic stress merge-fruit --file-io fruit --case-time 1 -- ./fruit
  tilewright classic stress --generator-command gen.py --reference brute.cpp mine.cpp

The program runs in a temporary copy of the current folder, with your rights. That is no sandbox: it can do whatever you can.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Stress {
    /// A slug, a title in English or Chinese, or a judge's id such as P1090; none for your own problem
    #[arg(value_name = "SLUG", required_unless_present = "generator_command")]
    name: Option<String>,
    #[command(flatten)]
    program: ProgramName,
    /// The most inputs to try [default: 200, or all if there are at most 1,000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    rounds: Option<u64>,
    /// The size that the inputs grow to
    #[arg(long, default_value = "judge", ignore_case = true, conflicts_with = "generator_command")]
    size: SizeName,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    running: RunOptions,
    /// How long to look for a smaller failing input
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    shrink_time: Duration,
    /// Where to save a failing input
    #[arg(long, value_name = "FOLDER", default_value = "")]
    save: OsString,
    /// For your own problem: a file or a command that is given a seed and a size from 1 to 100, and prints an input
    #[arg(long, value_name = "G", requires = "reference")]
    generator_command: Option<String>,
    /// For your own problem: a file or a command that is known to be right
    #[arg(long, value_name = "R", requires = "generator_command")]
    reference: Option<String>,
    /// For your own problem: a testlib checker, where more than one output is right
    #[arg(long, value_name = "C", requires = "reference")]
    checker: Option<String>,
    #[command(flatten)]
    pub common: CommonOptions,
}

/// How a run of rounds ended.
struct Finding {
    /// The inputs that were tried.
    rounds: u64,
    slowest: Duration,
    failure: Option<Counterexample>,
}

struct Counterexample {
    bug: Bug,
    /// Starts the names of the saved files.
    slug: &'static str,
    generator: String,
    right_output: String,
    is_only_right_one: bool,
    explanation: String,
    /// What the input has that the judge's data never does.
    rarity: Option<&'static str>,
    /// The common mistake, if the program seems to make it.
    mistake: Option<&'static str>,
}

impl Stress {
    pub fn run(&self, context: &Context) -> Result {
        let (ProgramName { file, command }, name) = (&self.program, self.name.as_deref());
        let own = self.generator_command.as_deref().zip(self.reference.as_deref());
        // A user's own problem has no slug, so its first word is the file.
        let (problem, file) = match (own, name) {
            (None, name) => (Some(find_problem(name.unwrap_or_default())?), file.as_deref()),
            (Some(_), Some(_)) if file.is_some() || !command.is_empty() => {
                return Err(message!(stress_slug_and_own).into());
            }
            (Some(_), name) => (None, name.map(Path::new)),
        };
        let built = context.work(|_| self.running.program(file, command, self.size))?;
        let seed = self.seed.get(context);
        let mut answer = json!({"verdict": "accepted", "input": null, "rounds": 0, "seed": seed.to_string()});
        let is_json = context.output.format() == Format::Json;
        let program = match built {
            Ok(program) => program,
            Err(refused) if is_json => {
                extend(&mut answer, json!({"verdict": "compile-error", "errors": refused.errors}));
                return context.output.line(answer).map(|()| Exit::Negative);
            }
            Err(refused) => return trial::say_not_built(context, &refused).map(|()| Exit::Negative),
        };
        let Finding { rounds, slowest, failure } = match (problem, own.unwrap_or_default()) {
            (Some(problem), _) => self.on_classic(problem, program, seed, context)?,
            (None, commands) => self.on_own(commands, program, seed, context)?,
        };
        answer["rounds"] = rounds.into();
        let Some(failure) = failure else {
            let slowest = slowest.as_secs_f64();
            answer["slowest_seconds"] = slowest.into();
            match is_json {
                true => context.output.line(answer)?,
                false => context.output.say(message!(
                    stress_accepted,
                    rounds,
                    seconds = format!("{slowest:.2}")
                ))?,
            }
            return Ok(Exit::Answered);
        };
        self.report(&failure, answer, context).map(|()| Exit::Negative)
    }

    fn on_classic(
        &self,
        problem: tilewright_classics::Problem,
        program: Program,
        seed: u64,
        context: &Context,
    ) -> Result<Finding> {
        let (mut stress, size) = (judge::Stress::new(problem, program), self.size.into());
        let most = self.rounds.unwrap_or_else(|| problem.default_rounds(size));
        let cases = problem.cases(size, seed, most).map(|case| Ok((case.input().to_owned(), case)));
        let (rounds, found) = context.work(|_| self.first_bug(&mut stress, cases, most))?;
        let Some((case, bug)) = found else {
            return Ok(Finding { rounds, slowest: stress.slowest, failure: None });
        };
        let generator = case.generator().to_owned();
        let search = |still_fails: judge::StillFails| drop(case.shrink(still_fails));
        let bug = self.shrink(&mut stress, bug, (rounds, &generator), search, context)?;
        let right = problem.explain(bug.input.as_bytes())?;
        let mistake = if bug.verdict == "wrong-answer" {
            context.work(|_| stress.diagnose(&bug, &right.output))?
        } else {
            None
        };
        let failure = Counterexample {
            rarity: problem.rarity(&bug.input),
            mistake,
            bug,
            slug: problem.slug(),
            generator,
            right_output: right.output,
            is_only_right_one: !problem.needs_special_judge(),
            explanation: right.witness,
        };
        Ok(Finding { rounds, slowest: stress.slowest, failure: Some(failure) })
    }

    fn on_own(
        &self,
        (command, reference): (&str, &str),
        program: Program,
        seed: u64,
        context: &Context,
    ) -> Result<Finding> {
        let mut generator = context.work(|_| Generator::new(command, seed))?;
        let reference = context.work(|_| Reference::new(reference, self.checker.as_deref()))?;
        let (mut stress, most) =
            (judge::Stress::new(reference, program), self.rounds.unwrap_or(ROUNDS_OF_OWN_PROBLEM));
        let cases =
            (0..most).map(|round| Generator::size(round, most)).map(|size| Ok((generator.next(size)?, size)));
        let (rounds, found) = context.work(|_| self.first_bug(&mut stress, cases, most))?;
        let Some((size, bug)) = found else {
            return Ok(Finding { rounds: stress.inputs_passed(), slowest: stress.slowest, failure: None });
        };
        let (length, mut generated) = (bug.input.len(), Ok(()));
        let search = |still_fails: judge::StillFails| generated = generator.shrink(size, length, still_fails);
        let bug = self.shrink(&mut stress, bug, (rounds, command), search, context)?;
        generated?;
        let failure = Counterexample {
            right_output: stress.judge.solve(&bug.input)?,
            bug,
            slug: "stress",
            generator: command.into(),
            is_only_right_one: self.checker.is_none(),
            explanation: String::new(),
            rarity: None,
            mistake: None,
        };
        Ok(Finding { rounds, slowest: stress.slowest, failure: Some(failure) })
    }

    /// Each input comes with its origin. Returns the number that were tried too.
    fn first_bug<Origin>(
        &self,
        stress: &mut judge::Stress<impl Judge>,
        cases: impl Iterator<Item = Result<(String, Origin)>>,
        most: u64,
    ) -> Result<(u64, Option<(Origin, Bug)>)> {
        let (in_time, mut tried) = (trial::deadline(&self.common), 0);
        for case in cases {
            let (input, origin) = in_time().and(case)?;
            tried += 1;
            if let Some(bug) = stress.try_input(&input)? {
                return Ok((tried, Some((origin, bug))));
            }
            progress::update(tried as f64 / most as f64);
        }
        Ok((tried, None))
    }

    fn shrink(
        &self,
        stress: &mut judge::Stress<impl Judge>,
        bug: Bug,
        (round, generator): (u64, &str),
        search: impl FnOnce(judge::StillFails),
        context: &Context,
    ) -> Result<Bug> {
        context.note(message!(
            stress_shrinking,
            verdict = trial::verdict_in_words(bug.verdict),
            round,
            generator
        ));
        let (bug, is_least) = context.work(|_| stress.shrink(bug, self.shrink_time, search))?;
        if !is_least {
            context.note(message!(stress_cut_short));
        }
        Ok(bug)
    }

    fn report(&self, failure: &Counterexample, mut answer: Value, context: &Context) -> Result<()> {
        let Counterexample { bug, right_output, explanation, .. } = failure;
        let written = bug.run.output.as_deref().unwrap_or_default();
        let written = &written[..written.len().min(right_output.len() + KEPT_OUTPUT_BYTES)];
        let output = String::from_utf8_lossy(written);
        let files = [("in", bug.input.as_bytes()), ("ans", right_output.as_bytes()), ("out", written)];
        let saved = save(Path::new(&self.save), failure.slug, files)
            .inspect_err(|cause| console::warn(message!(stress_not_saved, cause)));
        let saved = saved.ok().map(|path| path.display().to_string());
        if context.output.format() == Format::Json {
            let found = json!({
                "generator": failure.generator, "verdict": bug.verdict, "reason": bug.reason, "input": bug.input,
                "expected": right_output, "output": output, "errors": bug.run.errors, "explanation": explanation,
                "saved": saved, "file_io": bug.file_name, "rarity": failure.rarity, "mistake": failure.mistake,
            });
            extend(&mut answer, found);
            return context.output.line(answer);
        }
        trial::say_verdict(context, bug.verdict, &bug.reason)?;
        if let Some(name) = &bug.file_name {
            context.output.say(message!(stress_try_file_io, name = printable(name)))?;
        }
        let parts = [
            ("input", &*bug.input),
            (if failure.is_only_right_one { "expected" } else { "right" }, right_output),
            ("output", &output),
            ("errors", &bug.run.errors),
            ("explanation", explanation),
        ];
        for (part, text) in parts.into_iter().filter(|(part, text)| !text.is_empty() || *part == "output") {
            trial::say_part(context, part, text)?;
        }
        let rarity = failure.rarity.map(|rarity| message!(stress_rarity, rarity));
        for lesson in
            rarity.into_iter().chain(failure.mistake.map(|mistake| message!(stress_mistake, mistake)))
        {
            context.output.line(format_args!("\n{}", worded(&lesson)))?;
        }
        let Some(path) = saved else { return Ok(()) };
        context.output.line("")?;
        context.output.say(message!(stress_saved, path = printable(&path)))
    }
}

fn extend(answer: &mut Value, more: Value) {
    if let (Value::Object(answer), Value::Object(more)) = (answer, more) {
        answer.extend(more);
    }
}

/// Takes the first number that no file has, and returns the path of the first file.
fn save(folder: &Path, slug: &str, files: [(&str, &[u8]); 3]) -> io::Result<PathBuf> {
    std::fs::create_dir_all(folder)?;
    let paths = |number: u64| files.map(|(ending, _)| folder.join(format!("{slug}-{number}.{ending}")));
    let free = (1..)
        .map(paths)
        .find(|paths| paths.iter().all(|path| path.symlink_metadata().is_err()))
        .expect("numbers do not run out");
    free.iter().zip(files).try_for_each(|(path, (_, text))| tilewright::OutputFile::save(path, text))?;
    Ok(free[0].clone())
}
