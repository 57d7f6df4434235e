//! Heat maps of surveys: a cell for each row, the darker the more tilings it has.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::{EstimatedLog2, UnsignedAbs};

use super::Picture;
use super::colour::Colour;
use super::scene::{Numbering, Panel, Region, Role, Scene};
use super::words::printable;
use crate::lattice::{Cell, Grid};
use crate::questions::{SurveyAnswer, SurveyKey, SurveyRow};
use crate::words::{Argument, Message, message};

/// A year is drawn in two halves of so many days, so that it fits in a terminal.
const DAYS_ACROSS: i32 = 16;
/// A longer count would be too small to read.
const MOST_DIGITS: usize = 5;
const SHADES: f32 = 100.0;

impl Picture {
    /// The board, the year or the table, with what is known of each row in its cell.
    pub fn of_survey(answer: &SurveyAnswer) -> Self {
        Self { scene: scene(answer) }
    }
}

fn count(row: &SurveyRow) -> Option<UBig> {
    row.tilings().map(|count| count.0.clone().unsigned_abs()).or(row.is_tileable().map(UBig::from))
}

fn scene(answer: &SurveyAnswer) -> Scene {
    let first = answer.rows()[0].key();
    let grid = if let SurveyKey::Hole(_) = first { answer.grid() } else { Grid::Square };
    let mut scene = Scene::new(grid, Vec::new());
    scene.title = answer.puzzle.title.as_deref().map(printable);
    scene.sentences = sentences(answer);

    // The rows of one date share a cell, which shows the least of them.
    let mut counts = BTreeMap::<Cell, Option<UBig>>::new();
    for row in answer.rows() {
        let cell = match row.key() {
            SurveyKey::Hole(cell) => cell,
            SurveyKey::Date { month, day, .. } => [month.into(), day.into(), 0],
            SurveyKey::Rectangle { rows, columns } => [rows as i32, columns as i32, 0],
        };
        let least = counts.entry(cell).or_insert_with(|| count(row));
        let both = [least.take(), count(row)];
        *least = if both.contains(&Some(UBig::ZERO)) {
            Some(UBig::ZERO)
        } else {
            both.into_iter().min().flatten()
        };
    }
    let scale = Scale::new(counts.values().flatten());
    if scale.unit > 0 {
        scene.notes.push(message!(heat_in_units, power = scale.unit).into());
    }
    let mut cells = Vec::from_iter(counts.iter().map(|(&cell, count)| match count {
        None => (cell, "?".into(), Colour::UNCOVERED),
        Some(count) if answer.has_counts() => (cell, scale.label(count).into(), scale.fill(count)),
        Some(count) => {
            let label = message!(heat_exists, exists = if count.is_zero() { "no" } else { "yes" }).into();
            (cell, label, scale.fill(count))
        }
    }));
    scene.panels = if let SurveyKey::Date { .. } = first {
        let mut half =
            |first: i32| {
                let days = first..(first + DAYS_ACROSS).min(32);
                let mut own = Vec::from_iter(cells.extract_if(.., |(cell, ..)| days.contains(&cell[1])));
                own.extend(days.map(|day| ([0, day, 0], day.into(), Colour::UNCOVERED)));
                own.extend((1..=12).map(|month| {
                    ([month, first - 1, 0], message!(heat_month, month).into(), Colour::UNCOVERED)
                }));
                panel(&scene, own, Numbering::Nowhere)
            };
        vec![half(1), half(1 + DAYS_ACROSS)]
    } else {
        vec![panel(&scene, cells, Numbering::Everywhere)]
    };
    scene
}

fn panel(scene: &Scene, cells: Vec<(Cell, Argument, Colour)>, numbering: Numbering) -> Panel {
    let mut panel = Panel { numbering, ..Panel::default() };
    for (cell, label, fill) in cells {
        if let Argument::Message(message) = &label {
            panel.worded_labels.push((cell, message.clone()));
        }
        let mark = scene.say(label);
        panel.labels.insert(cell, mark.clone());
        panel.regions.push(Region { cells: vec![cell], role: Role::Shaded, fill, mark, lettered: false });
    }
    panel
}

/// How counts become shades and labels.
struct Scale {
    /// The logarithms of the least count above 0, and of the greatest.
    range: [f32; 2],
    /// Labels count in units of 10 to this power, where the counts are long but of much the same size.
    unit: usize,
}

impl Scale {
    fn new<'a>(counts: impl Iterator<Item = &'a UBig> + Clone) -> Self {
        let positive = counts.filter(|count| !count.is_zero());
        let ends = [positive.clone().min(), positive.max()].map(|end| end.cloned().unwrap_or(UBig::ONE));
        let [fewest, most] = ends.each_ref().map(|end| end.to_string().len());
        let unit = if most > MOST_DIGITS && most - fewest < 3 { most - 4 } else { 0 };
        Self { range: ends.map(|end| end.log2_est()), unit }
    }

    fn fill(&self, count: &UBig) -> Colour {
        let [least, most] = self.range;
        let shade = if most > least { (count.log2_est() - least) / (most - least) } else { 0.5 };
        Colour::of_weight(if count.is_zero() { 0 } else { 1 + (shade * SHADES) as i64 }, 1 + SHADES as i64)
    }

    /// Digits are cut off, never rounded up.
    fn label(&self, count: &UBig) -> String {
        let digits = count.to_string();
        match digits.len() {
            _ if count.is_zero() => digits,
            length if self.unit > 0 => digits[..length - self.unit].to_owned(),
            ..=MOST_DIGITS => digits,
            length => format!("{}.{}e{}", &digits[..1], &digits[1..2], length - 1),
        }
    }
}

/// Names the hardest and the easiest board, once all are known.
fn sentences(answer: &SurveyAnswer) -> Vec<Message> {
    let rows = answer.rows();
    let kind = rows[0].key().kind();
    let [none, unknown] =
        [Some(false), None].map(|state| rows.iter().filter(|row| row.is_tileable() == state).count());
    let mut sentences =
        vec![message!(heat_shows, kind, what = if answer.has_counts() { "count" } else { "exists" })];
    sentences.extend(
        (none > 0 || unknown == 0).then(|| message!(heat_without_tiling, count = none, all = rows.len())),
    );
    sentences.extend((unknown > 0).then(|| message!(heat_unknown, count = unknown)));
    let counted = || rows.iter().filter(|row| row.is_tileable() == Some(true)).filter_map(SurveyRow::tilings);
    if let (Some(fewest), Some(most), 0) = (counted().min(), counted().max(), unknown)
        && fewest < most
        && kind != "rectangles"
    {
        for (end, count) in [("fewest", fewest), ("most", most)] {
            let mut tied = rows.iter().filter(|row| row.tilings() == Some(count));
            let Some(board) = tied.next().map(|row| name(answer, row.key())) else { continue };
            let others = tied.count();
            sentences.push(message!(heat_extreme, end, board, others, count = count.to_string(), none));
        }
    }
    sentences
}

fn name(answer: &SurveyAnswer, key: SurveyKey) -> Argument {
    match key {
        SurveyKey::Hole(cell) => answer.grid().spell(cell).into(),
        SurveyKey::Rectangle { rows, columns } => format!("{rows}x{columns}").into(),
        SurveyKey::Date { month, day, weekday } => {
            let date = message!(
                heat_date,
                month = message!(heat_month, month = u32::from(month)),
                day = u32::from(day)
            );
            match weekday {
                Some(weekday) => {
                    message!(heat_weekday, date, weekday = message!(weekday_name, weekday)).into()
                }
                None => date.into(),
            }
        }
    }
}
