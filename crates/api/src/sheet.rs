//! Answers that are rows, as CSV for a spreadsheet.

use std::collections::HashMap;

use tilewright::{CensusBy, Grid, SurveyAnswer, SurveyKey, SurveyRow};

use crate::answer::Answer;
use crate::details::Census;

/// Without it, Excel reads a file in the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Each field with its heading.
type Record = Vec<(&'static str, String)>;

impl Answer {
    /// The content of a CSV file with headings, if it is a census, a survey or the terms of a series.
    pub fn to_csv(&self) -> Option<Vec<u8>> {
        let lines = match self {
            Self::Census { rows } => rows.lines(&str::to_owned, &as_text),
            Self::Survey(surveyed) => survey(&surveyed.answer),
            Self::Series(found) => {
                let terms = found
                    .series
                    .terms()
                    .iter()
                    .enumerate()
                    .map(|(n, term)| vec![n.to_string(), term.to_string()]);
                [vec!["n".into(), "tilings".into()]].into_iter().chain(terms).collect()
            }
            _ => return None,
        };
        Some(csv(&lines))
    }
}

/// The content of a CSV file that Excel opens rightly. Users' text must have passed [`as_text`].
pub fn csv(lines: &[Vec<String>]) -> Vec<u8> {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    lines.iter().try_for_each(|line| writer.write_record(line)).expect("the lines are equally long");
    writer.into_inner().expect("a vector takes any bytes")
}

impl Census {
    /// The headings, then the rows. `heading` words the name of a column, and `name` that of a piece.
    pub fn lines(&self, heading: &dyn Fn(&str) -> String, name: &dyn Fn(&str) -> String) -> Vec<Vec<String>> {
        let mut headings = match self.by {
            CensusBy::Pieces => self.puzzle.pieces().iter().map(|piece| name(piece.name())).collect(),
            CensusBy::Faults => vec![heading("faults")],
            CensusBy::Symmetry => vec![heading("symmetries")],
            _ => vec![heading("pieces")],
        };
        headings.push(heading("tilings"));
        headings.extend(self.has_distinct.then(|| heading("distinct")));
        let rows = self.rows.iter().map(|row| {
            let counts = [Some(row.tilings()), row.distinct()].into_iter().flatten();
            row.key().iter().map(u32::to_string).chain(counts.map(ToString::to_string)).collect()
        });
        [headings].into_iter().chain(rows).collect()
    }
}

/// A date or a cell takes several columns, since a spreadsheet would read `01-02` or `3,4` in its own way.
fn survey(answer: &SurveyAnswer) -> Vec<Vec<String>> {
    let labels = HashMap::<_, _>::from_iter(answer.labels().iter().rev().map(|(label, cell)| (cell, label)));
    let record = |row: &SurveyRow| {
        let mut record: Record = match row.key() {
            SurveyKey::Hole(cell) => {
                let place = ["row", "column", if answer.grid() == Grid::Cube { "layer" } else { "up" }];
                let place =
                    place.into_iter().zip(cell.map(|at| at.to_string())).take(answer.grid().dimensions());
                let label = labels.get(&cell).map_or_else(String::new, |label| as_text(label));
                place.chain((!labels.is_empty()).then_some(("label", label))).collect()
            }
            SurveyKey::Date { month, day, weekday } => {
                let date = [("month", month.to_string()), ("day", day.to_string())];
                date.into_iter().chain(weekday.map(|weekday| ("weekday", weekday.into()))).collect()
            }
            SurveyKey::Rectangle { rows, columns } => {
                vec![
                    ("board", format!("{rows}x{columns}")),
                    ("rows", rows.to_string()),
                    ("columns", columns.to_string()),
                ]
            }
            _ => Vec::new(),
        };
        let (heading, known) = match answer.has_counts() {
            true => ("tilings", row.tilings().map(ToString::to_string)),
            false => ("tileable", row.is_tileable().map(|known| known.to_string())),
        };
        // An empty field would add up as 0.
        record.push((heading, known.unwrap_or_else(|| "unknown".into())));
        record
    };
    let headings =
        answer.rows().first().map(|row| record(row).into_iter().map(|(heading, _)| heading.into()).collect());
    headings
        .into_iter()
        .chain(answer.rows().iter().map(|row| record(row).into_iter().map(|(_, field)| field).collect()))
        .collect()
}

/// An apostrophe goes before what a spreadsheet would take for a formula or a date. Some split fields at a semicolon
/// or a tab whatever the quotes say, so a formula must not follow one of those either.
pub fn as_text(text: &str) -> String {
    let is_plain = text.starts_with(char::is_alphabetic)
        || text.starts_with(|first| matches!(first, '1'..='9'))
            && text.chars().all(|sign| sign.is_alphanumeric() && !sign.eq_ignore_ascii_case(&'e'));
    let mut field = String::from(if is_plain { "" } else { "'" });
    for sign in text.chars() {
        match sign {
            ';' => field.push_str(";'"),
            _ if sign.is_control() => field.extend(sign.escape_default()),
            _ => field.push(sign),
        }
    }
    field
}
