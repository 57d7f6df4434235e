//! Looks for an input on which a program fails, and then for the least such input.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use tilewright::{Message, message};
use tilewright_classics::{Problem, Verdict};

use super::program::{Ending, Limits, Program, Run};
use crate::outcome::{Failure, Result};
use crate::wording::worded;

/// Each failing try at a time limit takes that whole limit, so only so many are made.
pub const MOST_TIMEOUTS: u32 = 6;

pub type StillFails<'a> = &'a mut dyn FnMut(&str) -> ControlFlow<(), bool>;

/// Knows a right output from a wrong one.
pub trait Judge {
    /// What is wrong with the output, if anything.
    fn fault(&mut self, input: &str, output: &[u8]) -> Result<Option<String>>;
}

impl Judge for Problem {
    fn fault(&mut self, input: &str, output: &[u8]) -> Result<Option<String>> {
        fault_in(self.check(input.as_bytes(), output, None))
    }
}

pub(super) fn fault_in(verdict: Verdict) -> Result<Option<String>> {
    match verdict {
        Verdict::Accepted => Ok(None),
        Verdict::WrongAnswer(text) | Verdict::WrongFormat(text) => Ok(Some(text)),
        other => Err(Failure::bug(&format!("a valid input was not judged: {other:?}"))),
    }
}

pub struct Stress<J> {
    pub judge: J,
    program: Program,
    /// The hashes of the inputs that it got right, which shrinking may come upon again.
    passed: HashSet<u64>,
    pub slowest: Duration,
}

/// How a program failed on one input.
pub struct Bug {
    pub verdict: &'static str,
    pub reason: String,
    pub input: String,
    pub run: Run,
    /// What `--file-io` should be given, if the program seems to want it.
    pub file_name: Option<String>,
}

impl<J: Judge> Stress<J> {
    pub fn new(judge: J, program: Program) -> Self {
        Self { judge, program, passed: HashSet::new(), slowest: Duration::ZERO }
    }

    /// Each counts once, however often it came.
    pub fn inputs_passed(&self) -> u64 {
        self.passed.len() as u64
    }

    pub fn try_input(&mut self, input: &str) -> Result<Option<Bug>> {
        let hash = self.passed.hasher().hash_one(input);
        if self.passed.contains(&hash) {
            return Ok(None);
        }
        let (run, limits) = (self.program.run(input)?, self.program.limits);
        let (verdict, reason) = match (broken_limit(&run, limits), &run.output) {
            (Some(broken), _) => broken,
            (_, None) => ("wrong-answer", message!(stress_no_output)),
            (_, Some(output)) => match self.judge.fault(input, output)? {
                Some(text) => ("wrong-answer", message!(verbatim, text)),
                None => {
                    self.slowest = self.slowest.max(run.time);
                    self.passed.insert(hash);
                    return Ok(None);
                }
            },
        };
        let file_name = self.program.likely_file_name(&run);
        Ok(Some(Bug { verdict, reason: worded(&reason), input: input.into(), run, file_name }))
    }

    /// Keeps to the same verdict. Returns the least bug, and whether shrinking came to its own end.
    /// `search` offers smaller inputs to a function that says whether they fail too.
    pub fn shrink(
        &mut self,
        mut bug: Bug,
        patience: Duration,
        search: impl FnOnce(StillFails),
    ) -> Result<(Bug, bool)> {
        let (started, mut timeouts, mut outcome) = (Instant::now(), 0, Ok(true));
        search(&mut |input| {
            let tried = match started.elapsed() < patience && timeouts < MOST_TIMEOUTS {
                true => self.try_input(input).map_err(Err),
                false => Err(Ok(false)),
            };
            match tried {
                Ok(found) => {
                    timeouts += u32::from(found.as_ref().is_some_and(|found| found.verdict == "time-limit"));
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

impl Stress<Problem> {
    /// The known mistake that the program seems to make.
    pub fn diagnose(&mut self, bug: &Bug, right_output: &str) -> Result<Option<&'static str>> {
        let output =
            |run: &Run| String::from_utf8_lossy(run.output.as_deref().unwrap_or_default()).into_owned();
        let run = |input: &str| self.program.run(input).map(|run| output(&run));
        self.judge.diagnose([right_output, &output(&bug.run)], run)
    }
}

/// The verdict and its reason, unless the program ended well.
pub(super) fn broken_limit(run: &Run, limits: Limits) -> Option<(&'static str, Message)> {
    let megabytes = |bytes: u64| format!("{:.1}", bytes as f64 / f64::from(1 << 20)).replace(".0", "");
    let seconds = |time: Duration| time.as_secs_f64().to_string();
    Some(match run.ending {
        Ending::OutOfTime => ("time-limit", message!(stress_out_of_time, seconds = seconds(limits.time))),
        Ending::Stalled | Ending::Built => {
            let (waited, used) = (seconds(limits.by_the_clock()), format!("{:.2}", run.time.as_secs_f64()));
            ("time-limit", message!(stress_stalled, waited, used))
        }
        Ending::OutOfMemory => {
            ("memory-limit", message!(stress_out_of_memory, megabytes = megabytes(limits.memory)))
        }
        Ending::TooMuchOutput => {
            ("output-limit", message!(stress_too_much_output, megabytes = megabytes(limits.output)))
        }
        Ending::Exited(status) if status.success() => return None,
        Ending::Exited(status) => ("runtime-error", message!(stress_crashed, status = status.to_string())),
    })
}
