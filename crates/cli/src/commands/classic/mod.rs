//! `tilewright classic`, with a file for each of its commands.

mod arguments;
mod check;
mod export;
mod generate;
mod grade;
mod list;
mod show;
mod solve;
mod stress;
mod test;
mod trial;

use clap::Subcommand;

use crate::context::Context;
use crate::outcome::Result;

pub const EXAMPLES: &str = "\
Examples:
  tilewright classic list
  tilewright classic show P1090 --lang zh
  tilewright classic gen inversions --seed 1 | tilewright classic solve inversions --explain
  tilewright classic stress inversions mine.cpp
  tilewright classic grade inversions class-7b -o marks.csv";

#[derive(Subcommand)]
pub enum Classic {
    /// List the problems
    List(list::List),
    /// Print a problem's statement, and its hints or its method if you ask
    Show(show::Show),
    /// Solve an input in the judge's format
    Solve(solve::Solve),
    /// Make a valid input
    Gen(generate::Generate),
    /// Judge an output, as a testlib checker does
    Check(check::Check),
    /// Find a small input on which your program fails
    Stress(stress::Stress),
    /// Run your program on a folder of tests
    Test(test::Test),
    /// Grade every program in a folder on the same inputs
    Grade(grade::Grade),
    /// Write a pack of test cases for an online judge
    Export(export::Export),
}

impl Classic {
    pub fn run(&self) -> Result {
        match self {
            Self::List(command) => Context::run_plain(&command.common, |context| command.run(context)),
            Self::Show(command) => Context::run_plain(&command.common, |context| command.run(context)),
            Self::Solve(command) => {
                Context::run_as(command.format()?, &command.common, |context| command.run(context))
            }
            Self::Gen(command) => Context::run_plain(&command.common, |context| command.run(context)),
            Self::Check(command) => Ok(command.run()),
            Self::Stress(command) => Context::run_plain(&command.common, |context| command.run(context)),
            Self::Test(command) => Context::run_plain(&command.common, |context| command.run(context)),
            Self::Grade(command) => Context::run_grading(&command.common, |context| command.run(context)),
            Self::Export(command) => Context::run_plain(&command.common, |context| command.run(context)),
        }
    }
}

pub use check::refuse_arguments;
