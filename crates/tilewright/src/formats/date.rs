//! The day that a calendar puzzle leaves open, and the labels that stand for it.

use crate::error::{Error, Result};
use crate::questions::{Survey, SurveyKey};
use crate::spec::{PuzzleSpec, Spot, WrittenCell};
use crate::words::{Message, message, plain, quoted};

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const WEEKDAYS: [&str; 7] = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
const NUMERALS: [&str; 12] = ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二"];

#[derive(Clone, Copy)]
pub(super) struct Date {
    /// From 0 for January.
    month: usize,
    day: usize,
    /// From 0 for Sunday. Only a date with a year has one.
    weekday: Option<usize>,
}

impl Date {
    /// Reads `12-25` or `2026-12-25`.
    pub(super) fn parse(text: &str) -> Result<Self> {
        let refuse = |why: Message| Err(Error::input(message!(in_date, date = quoted(text), why)));
        let numbers: Option<Vec<usize>> =
            (plain(text).trim().trim_end_matches('日').split(['-', '年', '月']))
                .map(|part| part.parse::<u16>().ok().map(usize::from))
                .collect();
        let (year, month, day) = match numbers.as_deref() {
            Some(&[month, day]) => (None, month, day),
            Some(&[year, month, day]) if year >= 1000 => (Some(year), month, day),
            _ => return refuse(message!(malformed_date)),
        };
        let may_leap = year.is_none_or(|year| year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
        let lengths = month_lengths(may_leap);
        if !(1..=12).contains(&month) || !(1..=lengths[month - 1]).contains(&day) {
            return refuse(message!(no_such_day));
        }
        // The first day of the year 1 is a Monday.
        let weekday = year.map(|year| year - 1).map(|past| {
            (365 * past + past / 4 - past / 100
                + past / 400
                + lengths[..month - 1].iter().sum::<usize>()
                + day)
                % 7
        });
        Ok(Self { month: month - 1, day, weekday })
    }

    /// The cells of the month, the day and, if the board has weekdays, the weekday.
    pub(super) fn cells(
        self,
        labels: &[(String, WrittenCell)],
        removed: &[Spot],
    ) -> Result<Vec<WrittenCell>> {
        if labels.is_empty() {
            return Err(Error::input(message!(date_without_labels)));
        }
        let labelled = |read: fn(&str) -> Option<usize>| {
            labels.iter().filter_map(move |(label, cell)| {
                Some((read(&plain(label).trim().trim_end_matches('.').to_lowercase())?, *cell))
            })
        };
        let find = |read, wanted, name: Message| {
            let mut cells = labelled(read).filter(|&(number, _)| number == wanted);
            match (cells.next(), cells.next()) {
                (Some((_, cell)), None) => Ok(cell),
                (None, _) => Err(Error::input(message!(no_label_for, name))),
                _ => Err(Error::input(message!(several_labels_for, name))),
            }
        };
        let mut cells = vec![
            find(month, self.month, message!(month_name, month = MONTHS[self.month]))?,
            find(day, self.day, message!(day_of_month, day = self.day))?,
        ];
        let is_removed = |cell: &WrittenCell| removed.iter().any(|spot| spot.contains(cell.cell));
        let dated = Vec::from_iter(labelled(month).chain(labelled(day)).map(|(_, dated)| dated.cell));
        let others =
            Vec::from_iter(labels.iter().map(|(_, cell)| cell).filter(|other| !dated.contains(&other.cell)));
        match self.weekday {
            _ if others.len() == WEEKDAYS.len() && labelled(weekday).count() < others.len() => {
                if !others.into_iter().any(is_removed) {
                    return Err(Error::input(message!(unknown_weekdays)));
                }
            }
            _ if labelled(weekday).next().is_none() => {}
            Some(number) => {
                cells.push(find(weekday, number, message!(weekday_name, weekday = WEEKDAYS[number]))?)
            }
            None if labelled(weekday).any(|(_, day)| is_removed(&day)) => {}
            None => {
                let example = format!("2028-{:02}-{:02}", self.month + 1, self.day);
                return Err(Error::input(message!(date_without_year, example)));
            }
        }
        Ok(cells)
    }
}

fn month_lengths(may_leap: bool) -> [usize; 12] {
    [31, 28 + usize::from(may_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

impl Survey {
    /// A calendar less each date of a leap year. If it has weekdays, and none is removed, each date comes with all seven.
    ///
    /// # Errors
    ///
    /// As for [`of_holes`](Self::of_holes); also if a month or a day has no label, or is not on the board.
    pub fn of_dates(spec: &PuzzleSpec) -> Result<Self> {
        let cells = |date: Date| date.cells(&spec.labels, &spec.remove);
        let weekdays = match cells(Date { month: 0, day: 1, weekday: None }) {
            Ok(_) => vec![None],
            Err(_) => Vec::from_iter((1..=WEEKDAYS.len()).map(|weekday| Some(weekday % WEEKDAYS.len()))),
        };
        Self::of_removals(spec, &|puzzle| {
            let mut rows = Vec::new();
            for (month, length) in month_lengths(true).into_iter().enumerate() {
                for (day, &weekday) in
                    (1..=length).flat_map(|day| weekdays.iter().map(move |weekday| (day, weekday)))
                {
                    let removed =
                        Vec::from_iter(cells(Date { month, day, weekday })?.iter().map(|it| it.cell));
                    let is_free = |at: usize| {
                        puzzle.board.number(removed[at]).is_some() && !removed[..at].contains(&removed[at])
                    };
                    if !(0..removed.len()).all(is_free) {
                        return Err(Error::input(message!(dates_off_board)));
                    }
                    let weekday = weekday.map(|weekday| WEEKDAYS[weekday]);
                    rows.push((SurveyKey::Date { month: month as u8 + 1, day: day as u8, weekday }, removed));
                }
            }
            Ok(rows)
        })
    }
}

/// Which of the names starts with the label, if that has at least `shortest` letters.
fn abbreviated(label: &str, names: &[&str], shortest: usize) -> Option<usize> {
    names.iter().position(|name| label.len() >= shortest && name.to_lowercase().starts_with(label))
}

fn month(label: &str) -> Option<usize> {
    let Some(number) = label.strip_suffix('月') else { return abbreviated(label, &MONTHS, 3) };
    NUMERALS.iter().position(|&own| own == number).or_else(|| number.parse::<usize>().ok()?.checked_sub(1))
}

fn day(label: &str) -> Option<usize> {
    label.trim_end_matches(['日', '号', '號']).parse().ok()
}

fn weekday(label: &str) -> Option<usize> {
    const JAPANESE: [&str; 7] = ["日", "月", "火", "水", "木", "金", "土"];
    let label = ["周", "週", "星期", "礼拜", "禮拜"]
        .iter()
        .find_map(|week| label.strip_prefix(week))
        .unwrap_or(label);
    let label = label.trim_end_matches("曜日").trim_end_matches('曜');
    (NUMERALS[..6].iter().position(|&own| own == label).map(|at| at + 1))
        .or_else(|| JAPANESE.iter().position(|&own| own == label).or((label == "天").then_some(0)))
        .or_else(|| abbreviated(if label == "weds" { "wed" } else { label }, &WEEKDAYS, 2))
}
