//! What every command works with: a budget, somewhere to put the answer, and a voice.

use std::io::IsTerminal;

use tilewright::{Budget, Message, Puzzle, Symmetries, message};
use tilewright_api::{Answer, Question, Subject, ask};

use crate::limits::{self, Grace};
use crate::options::{CommonOptions, PuzzleOptions};
use crate::outcome::{Exit, Failure, Result};
use crate::output::{Format, Output};
use crate::{console, interrupt, progress};

pub struct Context {
    pub budget: Budget,
    pub output: Output,
    is_quiet: bool,
    shows_progress: bool,
    /// What [`Self::work`] gets at a limit.
    grace: Grace,
}

impl Context {
    /// Runs a command. Its output file is replaced only if it succeeds.
    pub fn run(options: &CommonOptions, command: impl FnOnce(&Self) -> Result) -> Result {
        Self::run_as(Format::choose(options.output_file(), options.json)?, options, command)
    }

    /// The same for a command that draws nothing and runs no engine. Its file may have any other ending.
    pub fn run_plain(options: &CommonOptions, command: impl FnOnce(&Self) -> Result) -> Result {
        // Such work is a stress test, which stops between cases, and shrinks a bug in its own time.
        Self::run_with(Format::plain(options.output_file(), options.json)?, Grace::ToKeep, options, command)
    }

    /// The same, but its file may be CSV too.
    pub fn run_grading(options: &CommonOptions, command: impl FnOnce(&Self) -> Result) -> Result {
        Self::run_with(
            Format::for_rows(options.output_file(), options.json)?,
            Grace::ToKeep,
            options,
            command,
        )
    }

    /// As [`Self::run`], for a command whose answer is rows, so that its file may be CSV too.
    pub fn run_tabular(options: &CommonOptions, command: impl FnOnce(&Self) -> Result) -> Result {
        Self::run_as(Format::for_rows(options.output_file(), options.json)?, options, command)
    }

    /// The same for a command whose answer is pieces, so that its file may be a mesh too.
    pub fn run_printable(options: &CommonOptions, command: impl FnOnce(&Self) -> Result) -> Result {
        Self::run_as(Format::for_pieces(options.output_file(), options.json)?, options, command)
    }

    /// Runs a command that has chosen its format, whatever the ending of its output file.
    pub fn run_as(format: Format, options: &CommonOptions, command: impl FnOnce(&Self) -> Result) -> Result {
        Self::run_with(format, Grace::ToStop, options, command)
    }

    fn run_with(
        format: Format,
        grace: Grace,
        options: &CommonOptions,
        command: impl FnOnce(&Self) -> Result,
    ) -> Result {
        let shows_progress = !options.quiet && std::io::stderr().is_terminal();
        let budget = match shows_progress {
            true => options.budget().on_progress(progress::update).on_forecast(progress::forecast),
            false => options.budget(),
        };
        interrupt::watch(budget.clone());
        limits::watch(options, &budget, format == Format::Json);
        let context = Self {
            budget,
            output: Output::open(format, options)?,
            is_quiet: options.quiet,
            shows_progress,
            grace,
        };
        options.warn_of_unknown_engine();
        let outcome = command(&context);
        limits::settle();
        match outcome {
            Ok(exit) => context.output.finish().map(|()| exit),
            Err(failure) => {
                if failure.exit == Exit::Limit && context.output.format() == Format::Json {
                    // The exit code must say "unknown" even if this cannot be written.
                    let _ = context.output.instead(failure.unknown_json());
                }
                Err(failure)
            }
        }
    }

    pub fn note(&self, message: Message) {
        if !self.is_quiet {
            console::say(message);
        }
    }

    /// Reads the puzzle and says how it was read.
    pub fn puzzle(&self, options: &PuzzleOptions, symmetries: Option<Symmetries>) -> Result<Puzzle> {
        Ok(options.builder()?.build().inspect(|puzzle| self.describe(puzzle, symmetries))?)
    }

    /// As [`Self::puzzle`], but it also takes a DLX file.
    pub fn input(&self, options: &PuzzleOptions, symmetries: Option<Symmetries>) -> Result<Subject> {
        let refuse = |lack| Err(message!(no_geometry, lack).into());
        let subject = options.builder()?.build_any()?.try_into()?;
        match &subject {
            Subject::Puzzle(puzzle) => self.describe(puzzle, symmetries),
            _ if symmetries.is_some() => return refuse("symmetries"),
            _ if self.output.format().is_image() => return refuse("picture"),
            Subject::ExactCover(problem) => self.note(problem.summary()),
            _ => {}
        }
        Ok(subject)
    }

    fn describe(&self, puzzle: &Puzzle, symmetries: Option<Symmetries>) {
        if self.is_quiet {
            return;
        }
        self.note(puzzle.summary());
        if let Some(symmetries) = symmetries {
            let which = if symmetries == Symmetries::Rotations { "rotations" } else { "all" };
            self.note(message!(answer_symmetries, count = puzzle.symmetry_count(symmetries), which));
        }
    }

    /// Asks a question that has one answer.
    pub fn ask(&self, subject: &Subject, question: Question) -> Result<Answer> {
        Ok(self.work(|budget| ask(subject, question, budget))?)
    }

    /// Asks a question that has part of an answer to show at a limit, and after Ctrl-C.
    pub fn ask_for_part(&self, subject: &Subject, question: Question) -> Result<Answer> {
        Ok(self.work_to_keep(|budget| interrupt::saving(|| ask(subject, question, budget)))?)
    }

    /// Says what left such an answer unfinished, if anything did.
    pub fn end_part(&self, stopped_by: Option<&tilewright::Error>) -> Exit {
        stopped_by.map_or(Exit::Answered, |limit| Failure::new(Exit::Limit, limit.message().clone()).report())
    }

    /// Does something that may take long, under a progress bar.
    pub fn work<T>(&self, work: impl FnOnce(&Budget) -> T) -> T {
        self.work_with(self.grace, work)
    }

    /// The same for work that has something to save or to show when a limit ends it.
    pub fn work_to_keep<T>(&self, work: impl FnOnce(&Budget) -> T) -> T {
        self.work_with(Grace::ToKeep, work)
    }

    fn work_with<T>(&self, grace: Grace, work: impl FnOnce(&Budget) -> T) -> T {
        if self.shows_progress {
            progress::start();
        }
        let result = limits::with_grace(grace, || work(&limits::remaining(&self.budget)));
        progress::stop();
        result
    }
}
