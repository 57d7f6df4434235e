//! `tilewright table`.

use std::ops::RangeInclusive;

use clap::Args;
use tilewright::{Survey, SurveyAnswer, SurveyRow, message};
use tilewright_api::{Answer, Question, Subject};

use super::census::aligned;
use crate::context::Context;
use crate::options::{CommonOptions, PIECES_HELP, PieceOptions, RuleOptions};
use crate::outcome::{Failure, Result};
use crate::output::Format;
use crate::wording::worded;

const EXAMPLES: &str = "\
-o FILE.csv writes the rows for a spreadsheet, and a picture is a heat map.

Examples:
  tilewright table 1..8 1..12 L3
  tilewright table 1..30 1..30 T4 --exists
  tilewright table 2..10 2..10 dominoes --wrap torus -o torus.csv
  tilewright table 4 1..20 dominoes --tatami --json";

/// Counts that need longer lines are listed one under another.
const WIDEST_LINE: usize = 132;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Table {
    /// How many rows the boards have: 1..8, with both ends included, or 8
    #[arg(value_parser = range)]
    rows: RangeInclusive<usize>,
    /// How many columns they have
    #[arg(value_parser = range)]
    columns: RangeInclusive<usize>,
    #[arg(value_name = "PIECE", required = true, help = format!("{PIECES_HELP}; left out, it is :any"))]
    pieces: Vec<String>,
    /// Say only whether there is a tiling, which reaches much larger boards
    #[arg(long)]
    exists: bool,
    /// How many cells of each board stay empty: 2, 0..2 or any
    #[arg(long, value_name = "SUPPLY", allow_negative_numbers = true, help_heading = "Puzzle")]
    gaps: Option<String>,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    piece_options: PieceOptions,
    #[command(flatten)]
    pub common: CommonOptions,
}

impl Table {
    pub fn run(&self, context: &Context) -> Result {
        let builder = self.piece_options.builder(&self.pieces);
        let builder = self.gaps.iter().fold(builder, |builder, gaps| builder.gaps(gaps));
        let spec = self.rules.apply(builder).spec()?;
        let survey = Survey::of_rectangles(&spec, self.rows.clone(), self.columns.clone())?;
        answer(context, survey, self.exists, |answer| Some(self.in_words(answer)))
    }

    fn in_words(&self, answer: &SurveyAnswer) -> String {
        let field = |row: &SurveyRow| match (row.tilings(), row.is_tileable()) {
            (Some(count), _) => count.to_string(),
            (_, known) => known.map_or("?", |is_tileable| if is_tileable { "■" } else { "·" }).into(),
        };
        let rows = || self.rows.clone().zip(answer.rows().chunks(self.columns.clone().count()));
        let mut table =
            vec![[String::new()].into_iter().chain(self.columns.clone().map(|n| n.to_string())).collect()];
        table.extend(
            rows().map(|(side, rows)| [side.to_string()].into_iter().chain(rows.iter().map(field)).collect()),
        );
        let mut lines = Vec::from_iter(aligned(&table));
        if !answer.has_counts() {
            lines.push(worded(&message!(table_legend)));
        } else if lines[0].len() > WIDEST_LINE {
            let boards = self
                .rows
                .clone()
                .flat_map(|rows| self.columns.clone().map(move |columns| format!("{rows}x{columns}")));
            lines =
                boards.zip(answer.rows()).map(|(board, row)| format!("{board}  {}", field(row))).collect();
        }
        lines.join("\n")
    }
}

/// Asks and writes a survey. If it has no text of its own, that is its picture.
pub fn answer(
    context: &Context,
    survey: Survey,
    exists: bool,
    text: impl Fn(&SurveyAnswer) -> Option<String>,
) -> Result {
    context.note(survey.whole().summary());
    context.note(survey.summary());
    let subject = Subject::Survey(survey.into());
    let answer = context.ask_for_part(&subject, Question::Survey { exists })?;
    let Answer::Survey(surveyed) = &answer else { return Err(Failure::unknown_answer()) };
    let is_text = context.output.format() == Format::Text;
    match is_text.then(|| text(&surveyed.answer)).flatten() {
        Some(text) => context.output.line(text),
        None => context.output.answer(&subject, &answer),
    }?;
    Ok(context.end_part(surveyed.answer.stopped_by()))
}

fn range(text: &str) -> std::result::Result<RangeInclusive<usize>, String> {
    let side = |digits: &str| {
        let is_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
        is_number
            .then(|| digits.parse().unwrap_or(usize::MAX))
            .ok_or_else(|| worded(&message!(expected_range)))
    };
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    Ok(side(first.trim())?..=side(last.trim())?)
}
