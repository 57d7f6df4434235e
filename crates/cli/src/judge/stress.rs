//! Looks for an input on which a program fails, and then for the least such input.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use tilewright_classics::{Case, Problem, Verdict};

use super::program::{Ending, Program, Run};
use crate::outcome::{Exit, Failure, Result};

/// Each failing try at a time limit takes that whole limit, so only so many are made.
const MOST_TIMEOUTS: u32 = 6;

pub struct Stress {
    pub problem: Problem,
    pub program: Program,
    pub slowest: Duration,
}

/// How a program failed on one input.
pub struct Bug {
    pub verdict: &'static str,
    pub reason: String,
    pub input: String,
    pub run: Run,
}

impl Stress {
    pub fn try_input(&mut self, input: &str) -> Result<Option<Bug>> {
        let (run, limits) = (self.program.run(input)?, self.program.limits);
        let megabytes =
            |bytes: u64| format!("{:.1} MB", bytes as f64 / f64::from(1 << 20)).replace(".0 ", " ");
        let (verdict, reason) = match (run.ending, &run.output) {
            (Ending::OutOfTime, _) => {
                ("time-limit", format!("it ran for more than {} s", limits.time.as_secs_f64()))
            }
            (Ending::OutOfMemory, _) => {
                ("memory-limit", format!("it wanted more than {}", megabytes(limits.memory)))
            }
            (Ending::TooMuchOutput, _) => {
                ("output-limit", format!("it wrote more than {}", megabytes(limits.output)))
            }
            (Ending::Exited(status), _) if !status.success() => {
                ("runtime-error", format!("it ended with {status}"))
            }
            (_, None) => ("wrong-answer", "it made no output file".into()),
            (_, Some(output)) => match self.problem.check(input.as_bytes(), output, None) {
                Verdict::Accepted => {
                    self.slowest = self.slowest.max(run.time);
                    return Ok(None);
                }
                Verdict::WrongAnswer(reason) | Verdict::WrongFormat(reason) => ("wrong-answer", reason),
                other => {
                    return Err(Failure::new(
                        Exit::Bug,
                        format!("a generated input was not judged: {other:?}"),
                    ));
                }
            },
        };
        Ok(Some(Bug { verdict, reason, input: input.into(), run }))
    }

    /// Keeps to the same verdict. Returns the least bug, and whether shrinking came to its own end.
    pub fn shrink(&mut self, case: &Case, mut bug: Bug, patience: Duration) -> Result<(Bug, bool)> {
        let (started, mut timeouts, mut outcome) = (Instant::now(), 0, Ok(true));
        case.shrink(|input| {
            let tried = match started.elapsed() < patience && timeouts < MOST_TIMEOUTS {
                true => self.try_input(input).map_err(Err),
                false => Err(Ok(false)),
            };
            match tried {
                Ok(found) => {
                    timeouts +=
                        u32::from(found.as_ref().is_some_and(|found| found.run.ending == Ending::OutOfTime));
                    let same = found.filter(|found| found.verdict == bug.verdict);
                    ControlFlow::Continue(same.map(|smaller| bug = smaller).is_some())
                }
                Err(stop) => {
                    outcome = stop;
                    ControlFlow::Break(())
                }
            }
        });
        outcome.map(|is_least| (bug, is_least))
    }
}
