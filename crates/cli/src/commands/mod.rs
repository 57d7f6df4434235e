//! A file for each command.

mod catalog;
mod census;
mod check;
pub mod classic;
mod completions;
mod convert;
mod count;
mod design;
mod holes;
mod list;
mod man;
mod merge;
mod pack;
mod pieces;
mod sample;
mod series;
mod solve;
mod studio;
mod table;
mod take_apart;
#[cfg(test)]
mod tests;
mod tromino;
mod why;

use clap::Subcommand;

use crate::context::Context;
use crate::outcome::Result;

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Find one tiling or the best one, or the reason that there is none
    Solve(solve::Solve),
    /// Prove that there is no tiling, with a coloured board if one will do
    Why(why::Why),
    /// Count the tilings exactly
    Count(count::Count),
    /// Add up the shards of a count
    Merge(merge::Merge),
    /// Print every tiling as it is found, or draw them on one sheet
    List(list::List),
    /// Draw tilings at random, each as likely as any other
    Sample(sample::Sample),
    /// Count the tilings by piece mix, number of pieces, fault lines or symmetry
    Census(census::Census),
    /// Count the tilings with each cell or each date taken off, as a heat map
    Holes(holes::Holes),
    /// Count the tilings of every rectangle up to some size
    Table(table::Table),
    /// Find which assemblies of a solid come apart, and in how many moves
    TakeApart(take_apart::TakeApart),
    /// Verify a tiling and describe it, or verify a proof or a plan
    Check(check::Check),
    /// Cover as many cells as possible, with an upper bound
    Pack(pack::Pack),
    /// Make a puzzle with exactly one tiling, as a puzzle file or a worksheet
    Design(design::Design),
    /// Open a page on which to draw, solve, play and print puzzles
    Studio(studio::Studio),
    /// Count strips of every length, and find the recurrence of the counts
    Series(series::Series),
    /// Tile the 2^K board less one cell with L-trominoes, by divide and conquer
    Tromino(tromino::Tromino),
    /// Draw a family of pieces, with their names
    Pieces(pieces::Pieces),
    /// Classic olympiad problems: read, solve and check them, and stress-test your own program
    #[command(subcommand, after_help = classic::EXAMPLES)]
    Classic(classic::Classic),
    /// List the built-in puzzles, or print the file of one
    Catalog(catalog::Catalog),
    /// Write a puzzle as a puzzle file, or for BurrTools, Knuth's DLX or a SAT solver
    Convert(convert::Convert),
    /// Print a script with which a shell completes commands and flags
    Completions(completions::Completions),
    /// Print the man page
    Man(man::Man),
}

impl Command {
    pub fn run(&self) -> Result {
        match self {
            Self::Solve(command) => Context::run_printable(&command.common, |context| command.run(context)),
            Self::Why(command) => Context::run(&command.common, |context| command.run(context)),
            Self::Count(command) => Context::run(&command.common, |context| command.run(context)),
            Self::Merge(command) => Context::run_plain(&command.common, |context| command.run(context)),
            Self::List(command) => Context::run(&command.common, |context| command.run(context)),
            Self::Sample(command) => Context::run(&command.common, |context| command.run(context)),
            Self::Census(command) => Context::run_tabular(&command.common, |context| command.run(context)),
            Self::Holes(command) => Context::run_tabular(&command.common, |context| command.run(context)),
            Self::Table(command) => Context::run_tabular(&command.common, |context| command.run(context)),
            Self::TakeApart(command) => Context::run(&command.common, |context| command.run(context)),
            Self::Check(command) => Context::run(&command.common, |context| command.run(context)),
            Self::Pack(command) => Context::run(&command.common, |context| command.run(context)),
            Self::Series(command) => Context::run_tabular(&command.common, |context| command.run(context)),
            Self::Tromino(command) => Context::run(&command.common, |context| command.run(context)),
            Self::Catalog(command) => Context::run(&command.common, |context| command.run(context)),
            Self::Pieces(command) => Context::run_printable(&command.common, |context| command.run(context)),
            Self::Classic(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Completions(command) => command.run(),
            Self::Design(command) => command.run(),
            Self::Studio(command) => command.run(),
            Self::Man(command) => command.run(),
        }
    }
}
