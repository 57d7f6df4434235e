//! The JSON of `holes` and `table`.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use tilewright::{SurveyAnswer, SurveyKey, SurveyRow};

/// A row for each board.
pub struct Surveyed {
    /// The rows.
    pub answer: SurveyAnswer,
    /// Why some are unknown, if they are.
    pub reason: Option<String>,
}

struct Row<'a>(&'a SurveyAnswer, &'a SurveyRow);

impl Serialize for Surveyed {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (answer, mut object) = (&self.answer, to.serialize_map(None)?);
        let settled = if answer.has_counts() { "counted" } else { "decided" };
        object.serialize_entry("status", if self.reason.is_some() { "unknown" } else { settled })?;
        self.reason.iter().try_for_each(|reason| object.serialize_entry("reason", reason))?;
        object.serialize_entry("rows", &Vec::from_iter(answer.rows().iter().map(|row| Row(answer, row))))?;
        object.end()
    }
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (Self(answer, row), mut object) = (self, to.serialize_map(None)?);
        match row.key() {
            SurveyKey::Hole(cell) => object.serialize_entry("remove", &cell[..answer.grid().dimensions()])?,
            SurveyKey::Date { month, day, weekday } => {
                object.serialize_entry("date", &format!("{month:02}-{day:02}"))?;
                weekday.into_iter().try_for_each(|weekday| object.serialize_entry("weekday", weekday))?;
            }
            SurveyKey::Rectangle { rows, columns } => {
                object.serialize_entry("board", &format!("{rows}x{columns}"))?
            }
            _ => {}
        }
        match answer.has_counts() {
            true => object.serialize_entry("tilings", &row.tilings())?,
            false => object.serialize_entry("tileable", &row.is_tileable())?,
        }
        object.end()
    }
}
