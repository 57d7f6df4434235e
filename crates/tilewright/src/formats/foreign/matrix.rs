//! An exact-cover problem as rows of 0 and 1: each column is an item, and each row an option.

use rustc_hash::FxHashSet;

use super::origin_of;
use crate::cover::{ExactCover, Item, Lists};
use crate::error::{Error, Result};
use crate::formats::drawing;
use crate::formats::source::Source;
use crate::limits;
use crate::model::Supply;
use crate::words::{message, plain, quoted};

const SEPARATORS: [char; 5] = [',', ';', '\t', '，', '；'];

/// Whether the text is a matrix by its look alone, in which no heading could be a line of DLX items.
pub(in crate::formats) fn is_likely(source: &Source) -> bool {
    let is_numeric = |row: &str| entries(row).all(|entry| entry.is_empty() || number(entry).is_some());
    rows(source).next().is_some_and(is_numeric) && read(source).is_ok()
}

pub(in crate::formats) fn read(source: &Source) -> Result<ExactCover> {
    let mut rows = rows(source).peekable();
    let first = rows.next().ok_or_else(|| source.blame(Error::input(message!(matrix_without_rows))))?;
    // A nested list has no heading, so the row below need not be consulted.
    let second = rows.peek().copied().filter(|_| list(source).is_none());
    let heading = Heading::read(first, second, rows.clone().count())
        .map_err(|error| origin_of(source, first).blame(error))?;
    let (mut options, mut option) = (Lists::default(), Vec::new());
    for row in heading.is_row.then_some(first).into_iter().chain(rows) {
        let mut width = 0;
        for entry in entries(row).skip(usize::from(heading.has_index)).take(limits::ITEMS + 1) {
            let is_one = bit(entry).ok_or_else(|| {
                origin_of(source, entry).error(match entry {
                    "" => message!(matrix_empty_field),
                    _ => message!(matrix_entry, entry = quoted(entry)),
                })
            })?;
            option.extend(is_one.then_some(width as u32));
            width += 1;
        }
        if width != heading.width {
            return Err(origin_of(source, row).error(message!(
                matrix_row_width,
                width,
                expected = heading.width
            )));
        }
        options.push(option.drain(..));
    }
    let item = |column: usize| Item { name: column.to_string(), bounds: Supply::exactly(1) };
    Ok(ExactCover {
        items: (0..heading.width).map(item).collect(),
        primary_count: heading.width,
        options,
        colours: Default::default(),
    })
}

/// What the first line tells.
struct Heading {
    width: usize,
    is_row: bool,
    /// Whether each row starts with its name, as pandas writes it.
    has_index: bool,
}

impl Heading {
    /// `height` counts the lines after the first.
    fn read(first: &str, second: Option<&str>, height: usize) -> Result<Self> {
        let length = |row| entries(row).take(limits::ITEMS + 2).count();
        let words: Vec<&str> = fields(first).take(limits::ITEMS + 2).collect();
        let below = second.map(length);
        let sizes: Option<Vec<usize>> = words.iter().map(|word| plain(word).parse().ok()).collect();
        let is_bits = entries(first).all(|entry| bit(entry).is_some());
        let heading = |width| Self { width, is_row: false, has_index: false };
        let heading = match (sizes.as_deref(), below) {
            (Some([1]), Some(1)) if first == "1" => {
                return Err(Error::input(message!(matrix_lone_one)));
            }
            (Some([0, 1]), Some(2)) if first == "0,1" => {
                return Err(Error::input(message!(matrix_row_or_heading)));
            }
            (Some(&[width]), Some(below)) if width == below && width > 1 => heading(width),
            (Some(&[width]), _) if width > 1 && (!is_bits || second.is_some_and(|row| !is_packed(row))) => {
                heading(width)
            }
            _ if is_bits && below.is_none_or(|below| below == length(first)) => {
                Self { is_row: true, ..heading(length(first)) }
            }
            (Some(&[one, other]), Some(below))
                if [[height, below], [below, height]].contains(&[one, other]) =>
            {
                heading(below)
            }
            _ if words.first() == Some(&"") && are_names(&words[1..]) => {
                Self { has_index: true, ..heading(words.len() - 1) }
            }
            _ if !is_bits && are_names(&words) && below == Some(words.len()) => heading(words.len()),
            (Some([(2..), (1..)] | [(1..), (2..)]), Some(columns)) if !is_bits => {
                return Err(Error::input(message!(matrix_other_size, rows = height, columns)));
            }
            _ => Self { is_row: true, ..heading(length(first)) },
        };
        match heading.width {
            1..=limits::ITEMS => Ok(heading),
            _ => Err(Error::input(message!(matrix_width, limit = limits::ITEMS))),
        }
    }
}

/// Whether the words name columns: they count up from 0 or 1, or are different and no numbers.
fn are_names(words: &[&str]) -> bool {
    let counts_from =
        |start| words.iter().zip(start..).all(|(word, own): (_, usize)| word.parse() == Ok(own));
    let mut seen = FxHashSet::default();
    let is_name = |word: &str| !word.is_empty() && number(word).is_none();
    counts_from(0) || counts_from(1) || words.iter().all(|word| is_name(word) && seen.insert(word))
}

/// The text from its first bracket on, if it is a list: bare, or as in `array([[1]])`.
fn list(source: &Source) -> Option<&str> {
    drawing::list(&source.text)
        .or_else(|| Some(source.text.trim_start()).filter(|text| text.starts_with(['[', '{'])))
}

/// The lines that are neither blank nor comments, or the inner lists of a nested list, which may span lines.
fn rows(source: &Source) -> impl Iterator<Item = &str> + Clone {
    let list = list(source);
    let ends: &[char] = match list {
        None => &['\n'],
        Some(list) if list[1..].contains(['[', '{']) => &[']', '}'],
        // MATLAB writes all rows in one list.
        Some(_) => &[']', '}', ';', '\n'],
    };
    let row = move |row| match list.is_some() {
        true => {
            str::trim_start_matches(row, |sign: char| sign.is_whitespace() || "[{,;".contains(sign)).trim()
        }
        false => row.trim_matches([' ', '\u{3000}']),
    };
    let is_comment = |row: &str| row.starts_with(['#', '%', '|']) || row.starts_with("//");
    list.unwrap_or(&source.text)
        .split(ends)
        .map(row)
        .filter(move |row| !row.trim().is_empty() && !is_comment(row))
}

/// What stands between commas, semicolons or tabs, or if there are none between blanks.
fn fields(row: &str) -> impl Iterator<Item = &str> {
    let is_table = row.trim().contains(SEPARATORS);
    let row = row.trim_end();
    let row = row.strip_suffix(SEPARATORS).unwrap_or(row);
    let fields =
        row.split(move |sign: char| if is_table { SEPARATORS.contains(&sign) } else { sign.is_whitespace() });
    fields.map(|field| field.trim().trim_matches('"')).filter(move |field| is_table || !field.is_empty())
}

/// Whether the row is digits with nothing between them.
fn is_packed(row: &str) -> bool {
    row.trim().chars().all(|digit| "01０１".contains(digit))
}

fn entries(row: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    if is_packed(row) { Box::new(row.trim().split_inclusive(|_| true)) } else { Box::new(fields(row)) }
}

fn number(entry: &str) -> Option<f64> {
    match entry {
        "0" | "false" | "False" | "FALSE" => Some(0.0),
        "1" | "true" | "True" | "TRUE" => Some(1.0),
        // `01` is two entries that have run together.
        _ if is_packed(entry) && entry.chars().count() > 1 => Some(f64::NAN),
        _ => plain(entry).parse().ok(),
    }
}

fn bit(entry: &str) -> Option<bool> {
    number(entry).filter(|&number| number == 0.0 || number == 1.0).map(|number| number == 1.0)
}
