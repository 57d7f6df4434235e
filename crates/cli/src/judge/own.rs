//! A user's own problem: a generator, a reference solution and perhaps a checker, each a program.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::Path;

use tilewright::message;
use tilewright_classics::Verdict;

use super::program::{AMPLE, Ending, Program, Run};
use super::stress::{Judge, StillFails, broken_limit, fault_in};
use crate::outcome::{Failure, Result};
use crate::wording::classics_language;

const LARGEST_SIZE: u64 = 100;
/// While shrinking, each size gets so many seeds.
const TRIES_AT_A_SIZE: u64 = 30;

/// A program that the user vouches for, so that its failure is an error and no verdict.
struct Helper {
    role: &'static str,
    program: Program,
}

impl Helper {
    /// `command` is a file, or else words as a shell would split them.
    fn new(role: &'static str, command: &str) -> Result<Self> {
        let words = Vec::from_iter(shlex::split(command).into_iter().flatten().map(OsString::from));
        let program = match Path::new(command) {
            path if path.is_file() => Program::from_file(path, None, AMPLE)?.map_err(|refused| {
                message!(
                    stress_helper_failed,
                    role,
                    cause = message!(stress_not_built),
                    errors = refused.errors
                )
            })?,
            _ if words.is_empty() => return Err(message!(stress_no_command, text = command).into()),
            _ => Program::new(&words, None, AMPLE)?,
        };
        Ok(Self { role, program })
    }

    fn output(&mut self, arguments: &[OsString], input: &str) -> Result<String> {
        let run = self.program.run_with(arguments, input)?;
        self.insist_on_success(&run)?;
        Ok(String::from_utf8_lossy(&run.output.unwrap_or_default()).into_owned())
    }

    fn insist_on_success(&self, run: &Run) -> Result<()> {
        let failure = |(_, cause)| {
            Err(message!(stress_helper_failed, role = self.role, cause, errors = &run.errors).into())
        };
        broken_limit(run, AMPLE).map_or(Ok(()), failure)
    }
}

pub struct Generator {
    helper: Helper,
    /// The next to hand out.
    seed: u64,
}

impl Generator {
    pub fn new(command: &str, seed: u64) -> Result<Self> {
        Ok(Self { helper: Helper::new("generator", command)?, seed })
    }

    /// Sizes grow evenly from the first round to the last.
    pub fn size(round: u64, rounds: u64) -> u64 {
        1 + (u128::from(round) * u128::from(LARGEST_SIZE - 1) / u128::from(rounds.max(2) - 1)) as u64
    }

    pub fn next(&mut self, size: u64) -> Result<String> {
        // Many generators read it as an `int`.
        let arguments = [self.seed % (1 << 31), size].map(|number| number.to_string().into());
        self.seed = self.seed.wrapping_add(1);
        self.helper.output(&arguments, "")
    }

    /// Offers inputs of the sizes up to `size` that are shorter than `length`, and ends with the first size that fails.
    pub fn shrink(&mut self, size: u64, mut length: usize, still_fails: StillFails) -> Result<()> {
        for size in 1..=size {
            let before = length;
            for _ in 0..TRIES_AT_A_SIZE {
                let input = self.next(size)?;
                match (input.len() < length).then(|| still_fails(&input)) {
                    Some(ControlFlow::Break(())) => return Ok(()),
                    Some(ControlFlow::Continue(true)) => length = input.len(),
                    _ => {}
                }
            }
            if length < before {
                break;
            }
        }
        Ok(())
    }
}

pub struct Reference {
    solution: Helper,
    checker: Option<Helper>,
}

impl Reference {
    pub fn new(solution: &str, checker: Option<&str>) -> Result<Self> {
        let checker = checker.map(|command| Helper::new("checker", command)).transpose()?;
        Ok(Self { solution: Helper::new("reference", solution)?, checker })
    }

    pub fn solve(&mut self, input: &str) -> Result<String> {
        self.solution.output(&[], input)
    }
}

impl Judge for Reference {
    fn fault(&mut self, input: &str, output: &[u8]) -> Result<Option<String>> {
        let expected = self.solve(input)?;
        let Some(checker) = &mut self.checker else {
            return fault_in(Verdict::by_comparing(
                &expected,
                &String::from_utf8_lossy(output),
                classics_language(),
            ));
        };
        let files = [("input", input.as_bytes()), ("output", output), ("answer", expected.as_bytes())];
        let paths = files.into_iter().map(|(name, content)| checker.program.hand_over(name, content));
        let paths = paths.collect::<std::result::Result<Vec<_>, Failure>>()?;
        let run = checker.program.run_with(&paths, "")?;
        match run.ending {
            // testlib's codes for a wrong answer, a wrong format, text after the answer, part of the points, and an early end.
            Ending::Exited(status) if matches!(status.code(), Some(1 | 2 | 4 | 7 | 8)) => {
                Ok(Some(run.errors.trim().into()))
            }
            _ => checker.insist_on_success(&run).map(|()| None),
        }
    }
}
