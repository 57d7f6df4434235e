//! Finds the rows of a drawing, less the blank lines around it.

use super::signs::{is_blank, is_gap, is_separator, narrowed};
use super::{Flaw, Read};
use crate::limits;
use crate::words::message;

pub(super) fn lines(text: &str) -> Read<'_, Vec<&str>> {
    let mut lines = Vec::new();
    text.lines().try_for_each(|line| push(&mut lines, line))?;
    Ok(lines)
}

/// Splits text at line breaks and `/`.
pub(super) fn split(text: &str) -> Read<'_, Vec<&str>> {
    let mut rows = Vec::new();
    for line in text.lines() {
        let is_padded = has_padded_slashes(line)?;
        for row in line.split('/') {
            push(&mut rows, row.strip_prefix(' ').filter(|_| is_padded).unwrap_or(row))?;
        }
    }
    Ok(rows)
}

pub(super) fn push<'a>(rows: &mut Vec<&'a str>, row: &'a str) -> Read<'a, ()> {
    if rows.len() == limits::DRAWING_ROWS {
        return Err(Flaw::at(row, message!(drawing_too_many_rows, limit = limits::DRAWING_ROWS)));
    }
    rows.push(row);
    Ok(())
}

/// In `xx. / .xx` the blank after a slash is no gap, since gaps have a mark. In `xx / xx` it may be one.
fn has_padded_slashes(line: &str) -> Read<'_, bool> {
    let Some(first) = line.find('/') else { return Ok(false) };
    if line.starts_with(' ') || !line.split('/').skip(1).all(|row| row.starts_with(' ')) {
        return Ok(false);
    }
    let has_gap_marks = line.chars().map(narrowed).any(is_gap);
    if !has_gap_marks && line.matches(" /").count() == line.matches('/').count() {
        let message = message!(drawing_blanks_around_slash);
        return Err(Flaw::at(&line[first..], message));
    }
    Ok(has_gap_marks)
}

pub(super) fn below_empty_lines(text: &str) -> &str {
    let first_mark = text.find(|sign| !is_filler(sign)).unwrap_or(text.len());
    &text[text[..first_mark].rfind('\n').map_or(0, |at| at + 1)..]
}

pub(super) fn is_filler(sign: char) -> bool {
    is_blank(sign) || is_separator(sign)
}

/// A spreadsheet saves a blank line as a row of separators.
pub(super) fn is_empty(row: &str) -> bool {
    row.chars().all(is_filler)
}

/// The rows of a text that holds one drawing. In a table, a row of separators is a row of gaps.
pub(super) fn only_block<'a, 'r>(rows: &'r [&'a str], separator: Option<char>) -> Read<'a, &'r [&'a str]> {
    let is_row = |row: &str| !is_empty(row) || separator.is_some_and(|separator| row.contains(separator));
    let mut blocks = rows.split(|row| !is_row(row)).filter(|block| !block.iter().all(|row| is_empty(row)));
    let first = blocks.next().ok_or_else(|| Flaw::anywhere(message!(drawing_empty)))?;
    match blocks.next() {
        None => Ok(first),
        Some(second) => Err(Flaw::at(second[0], message!(drawing_after_blank_row))),
    }
}

/// Takes off the blanks that all rows start with.
pub(super) fn without_margin<'a>(rows: &[&'a str]) -> Vec<&'a str> {
    let first = rows.first().copied().unwrap_or_default();
    let margin = rows.iter().fold(first, |margin, row| {
        let shared = margin.chars().zip(row.chars()).take_while(|&(a, b)| a == b && is_blank(a));
        &margin[..shared.map(|(blank, _)| blank.len_utf8()).sum()]
    });
    rows.iter().map(|row| &row[margin.len()..]).collect()
}
