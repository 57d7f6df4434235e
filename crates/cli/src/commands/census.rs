//! `tilewright census`.

use clap::{Args, ValueEnum};
use tilewright::{CensusBy, Symmetries, message};
use tilewright_api::{Answer, Question};

use crate::console::printable;
use crate::context::Context;
use crate::options::{CommonOptions, DistinctOption, PuzzleOptions};
use crate::outcome::{Exit, Result};
use crate::output::Format;
use crate::wording::worded;

const EXAMPLES: &str = "\
Examples:
  tilewright census 6x6 tetrominoes:1+ --by pieces --distinct
  tilewright census 6x6 I1:any I2:any L3:any --by total -o totals.csv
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
    /// How many pieces they have in all
    Total,
    /// How many fault lines they have
    Faults,
    /// How many symmetries they have of their own
    #[value(alias = "symmetries")]
    Symmetry,
}

impl Census {
    pub fn run(&self, context: &Context) -> Result {
        let output = &context.output;
        output.refuse_image("census")?;
        let up_to = self.distinct.symmetries();
        let puzzle =
            context.puzzle(&self.puzzle, up_to.or((self.by == By::Symmetry).then_some(Symmetries::All)))?;
        let by = match self.by {
            By::Pieces => CensusBy::Pieces,
            By::Total => CensusBy::Total,
            By::Faults => CensusBy::Faults,
            By::Symmetry => CensusBy::Symmetry,
        };
        let subject = puzzle.into();
        match context.ask(&subject, Question::Census { by, distinct: up_to })? {
            Answer::Census { rows } if output.format() == Format::Text && rows.rows.is_empty() => {
                output.say(message!(answer_count, count = 0, noun = "tiling"))
            }
            Answer::Census { rows } if output.format() == Format::Text => {
                let lines = rows.lines(&|column| worded(&message!(census_heading, column)), &printable);
                aligned(&lines).try_for_each(|line| output.line(line))
            }
            answer => output.answer(&subject, &answer),
        }?;
        Ok(Exit::Answered)
    }
}

/// Right-aligns the fields in columns.
pub fn aligned(table: &[Vec<String>]) -> impl Iterator<Item = String> {
    let widest = |column: usize| table.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..table[0].len()).map(widest).collect();
    table.iter().map(move |row| {
        let padded =
            row.iter().zip(&widths).map(|(field, width)| " ".repeat(width - field.chars().count()) + field);
        padded.collect::<Vec<_>>().join("  ")
    })
}
