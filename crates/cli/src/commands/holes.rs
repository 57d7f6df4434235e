//! `tilewright holes`.

use clap::Args;
use tilewright::{Survey, message};

use crate::context::Context;
use crate::options::{CommonOptions, PuzzleOptions};
use crate::outcome::Result;

const EXAMPLES: &str = "\
The picture is a heat map. -o FILE.csv writes the rows for a spreadsheet.

Examples:
  tilewright holes 5x5 L3
  tilewright holes 8x8 I3 --exists -o holes.svg
  tilewright holes calendar --dates
  tilewright holes calendar --dates -o dates.csv";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Holes {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    /// Take off each date of a calendar, with each weekday if the board has them
    #[arg(long, conflicts_with = "date")]
    dates: bool,
    /// Say only whether there is a tiling, which reaches much larger boards
    #[arg(long)]
    exists: bool,
    #[command(flatten)]
    pub common: CommonOptions,
}

impl Holes {
    pub fn run(&self, context: &Context) -> Result {
        let spec = self.puzzle.builder()?.spec()?;
        let survey = match if self.dates { Survey::of_dates(&spec) } else { Survey::of_holes(&spec) } {
            Err(_) if !self.dates && Survey::of_dates(&spec).is_ok() => {
                return Err(message!(holes_needs_dates).into());
            }
            survey => survey?,
        };
        super::table::answer(context, survey, self.exists, |_| None)
    }
}
