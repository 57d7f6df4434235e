//! `tilewright census`.

use clap::{Args, ValueEnum};
use tilewright::{CensusBy, CensusRow, Puzzle, Symmetries};

use crate::console::printable;
use crate::context::Context;
use crate::json;
use crate::options::{CommonOptions, DistinctOption, PuzzleOptions};
use crate::outcome::{Exit, Failure, Result};
use crate::output::Format;

const EXAMPLES: &str = "\
Examples:
  tilewright census 6x6 tetrominoes:1+ --by pieces --distinct
  tilewright census 6x6 dominoes --by faults
  tilewright census 6x6 dominoes --by symmetry --json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Census {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    /// What to sort the tilings by
    #[arg(long, ignore_case = true)]
    by: By,
    #[command(flatten)]
    distinct: DistinctOption,
    #[command(flatten)]
    pub common: CommonOptions,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum By {
    /// How many copies they have of each piece
    Pieces,
    /// How many fault lines they have
    Faults,
    /// How many symmetries they have of their own
    #[value(alias = "symmetries")]
    Symmetry,
}

impl Census {
    pub fn run(&self, context: &Context) -> Result {
        let output = &context.output;
        if output.format().is_image() {
            return Err(Failure::input("a census is not a picture; write it to .txt or .json"));
        }
        let up_to = self.distinct.symmetries();
        let puzzle =
            context.puzzle(&self.puzzle, up_to.or((self.by == By::Symmetry).then_some(Symmetries::All)))?;
        let by = match self.by {
            By::Pieces => CensusBy::Pieces,
            By::Faults => CensusBy::Faults,
            By::Symmetry => CensusBy::Symmetry,
        };
        let rows = context.work(|budget| puzzle.census(by, up_to, budget))?;
        if output.format() == Format::Json {
            output.line(json::census(&puzzle, by, &rows))?;
        } else if rows.is_empty() {
            output.line("0 tilings")?;
        } else {
            aligned(&self.table(&puzzle, &rows)).try_for_each(|line| output.line(line))?;
        }
        Ok(Exit::Answered)
    }

    /// The headings, then the rows.
    fn table(&self, puzzle: &Puzzle, rows: &[CensusRow]) -> Vec<Vec<String>> {
        let mut headings: Vec<String> = match self.by {
            By::Pieces => puzzle.pieces().iter().map(|piece| printable(piece.name())).collect(),
            By::Faults => vec!["faults".into()],
            By::Symmetry => vec!["symmetries".into()],
        };
        headings.push("tilings".into());
        headings.extend(self.distinct.symmetries().map(|_| "distinct".into()));
        let fields = |row: &CensusRow| {
            let counts = [Some(row.tilings()), row.distinct()].into_iter().flatten();
            row.key().iter().map(u32::to_string).chain(counts.map(ToString::to_string)).collect()
        };
        std::iter::once(headings).chain(rows.iter().map(fields)).collect()
    }
}

fn aligned(table: &[Vec<String>]) -> impl Iterator<Item = String> {
    let widest = |column: usize| table.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..table[0].len()).map(widest).collect();
    table.iter().map(move |row| {
        let padded =
            row.iter().zip(&widths).map(|(field, width)| " ".repeat(width - field.chars().count()) + field);
        padded.collect::<Vec<_>>().join("  ")
    })
}
