//! `tilewright count`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use serde_json::json;
use tilewright::{Budget, ErrorKind};

use crate::console::{self, counted};
use crate::context::{Context, Input};
use crate::json::with_counts;
use crate::options::{CommonOptions, DistinctOption, PuzzleOptions, seconds};
use crate::outcome::{Exit, Failure, Result};
use crate::output::{Format, Output};
use crate::{exact, files, interrupt};

const EXAMPLES: &str = "\
Examples:
  tilewright count 6x10 pentominoes --distinct
  tilewright count 6x6 tetrominoes:1+ T4:4
  tilewright count 3x3x3 soma --distinct=rotations --json
  tilewright count 5x6 dominoes --fault-free
  tilewright count burrs.xmpuzzle --problem 2 --distinct
  tilewright count bedlam --shard 3/64 --checkpoint 3.save -o 3.json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Count {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    distinct: DistinctOption,
    /// Count only part I of N, from 0, and print JSON for `merge`
    #[arg(long, value_name = "I/N", value_parser = shard, help_heading = "Long counts")]
    shard: Option<(u32, u32)>,
    /// Save progress in this file, and resume from it
    #[arg(long, value_name = "FILE", help_heading = "Long counts")]
    checkpoint: Option<PathBuf>,
    /// The least time between saves [default: grows from 1 to 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "checkpoint", help_heading = "Long counts")]
    checkpoint_interval: Option<Duration>,
    #[command(flatten)]
    pub common: CommonOptions,
}

type Answer<T> = std::result::Result<T, tilewright::Error>;

impl Count {
    pub fn run(&self, context: &Context) -> Result {
        let output = &context.output;
        if output.format().is_image() {
            return Err(Failure::input(
                "a count is not a picture; write it to .txt or .json, or draw the tilings with `list`",
            ));
        }
        // The library writes it, but it must not be the output too.
        self.checkpoint.as_deref().map(files::create).transpose()?;
        let up_to = self.distinct.symmetries();
        match (context.input(&self.puzzle, up_to)?, self.shard) {
            (Input::Puzzle(puzzle), None) => {
                let count = self.work(context, |budget| match up_to {
                    Some(which) => puzzle.count_up_to(which, budget),
                    None => puzzle.count(budget),
                })?;
                print(&count, output)
            }
            (Input::Puzzle(puzzle), Some((index, of))) => output
                .line(self.work(context, |budget| puzzle.count_shard(index, of, up_to, budget))?.to_json()),
            (Input::ExactCover(problem), None) => {
                exact::print_count(&self.work(context, |budget| problem.count(budget))?, output)
            }
            (Input::ExactCover(problem), Some((index, of))) => {
                output.line(self.work(context, |budget| problem.count_shard(index, of, budget))?.to_json())
            }
        }?;
        Ok(Exit::Answered)
    }

    fn work<T>(&self, context: &Context, work: impl FnOnce(&Budget) -> Answer<T>) -> Answer<T> {
        let Some(path) = &self.checkpoint else { return context.work(work) };
        if path.exists() {
            context.note(format_args!("checkpoint: reading {}", path.display()));
        }
        let answer = context.work_to_keep(|budget| {
            let budget =
                self.checkpoint_interval.into_iter().fold(budget.clone(), Budget::with_checkpoint_interval);
            let budget =
                budget.with_checkpoint(path).on_warning(|text| console::say(format_args!("warning: {text}")));
            interrupt::saving(|| work(&budget))
        });
        if answer
            .as_ref()
            .is_err_and(|error| matches!(error.kind(), ErrorKind::Cancelled | ErrorKind::TimeLimit))
        {
            context.note(format_args!("checkpoint: the same command resumes from {}", path.display()));
        }
        answer
    }
}

pub fn print(count: &tilewright::Count, output: &Output) -> Result<()> {
    if output.format() == Format::Json {
        return output.line(with_counts(json!({"status": "counted"}), count.tilings(), count.distinct()));
    }
    let distinct = count.distinct().map(|distinct| format!(", {distinct} distinct"));
    output.line(counted(count.tilings(), "tiling") + &distinct.unwrap_or_default())
}

fn shard(text: &str) -> std::result::Result<(u32, u32), &'static str> {
    let numbers =
        text.split_once('/').and_then(|(index, of)| index.trim().parse().ok().zip(of.trim().parse().ok()));
    numbers.ok_or("expected I/N, such as 0/8, with I from 0 to N−1")
}
