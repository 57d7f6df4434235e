//! Splits the drawing of a solid at its bars. Layers stand side by side, or one under another.

use super::rows::is_empty;
use super::signs::{is_blank, is_candidate, is_gap, is_punctuation, is_separator, narrowed};
use super::{Content, Flaw, Read, below_title};
use crate::formats::place::offset_in;
use crate::limits;
use crate::words::message;

pub(in crate::formats) fn is_bar(sign: char) -> bool {
    narrowed(sign) == '|'
}

/// Bars that are the only marks of a board or a piece are its cells.
pub(in crate::formats) fn has_layers(text: &str, content: Content, chosen: Option<char>) -> bool {
    let is_mark = |sign: char| {
        !is_bar(sign)
            && !is_blank(sign)
            && !is_punctuation(sign)
            && sign != '/'
            && is_candidate(narrowed(sign))
    };
    text.contains(is_bar)
        && !chosen.is_some_and(is_bar)
        && (content == Content::Picture || chosen.is_some() || text.contains(is_mark))
}

/// Puts a bar in the first of each run of empty lines between the rows of a board.
pub(in crate::formats) fn at_empty_lines(text: &str) -> String {
    let body = below_title(text, Content::Board).trim();
    if body.contains(is_bar) {
        return text.to_owned();
    }
    let (start, mut was_empty) = (offset_in(text, body), false);
    let mut barred = text[..start].to_owned();
    for line in body.split_inclusive('\n') {
        let is_empty = line.trim().is_empty();
        barred += if is_empty && !was_empty { "|\n" } else { line };
        was_empty = is_empty;
    }
    barred
}

/// The rows of each layer. `rows_of` splits at line breaks and slashes.
pub(in crate::formats) fn split<'a>(
    text: &'a str,
    rows_of: fn(&'a str) -> Read<'a, Vec<&'a str>>,
) -> Read<'a, Vec<Vec<&'a str>>> {
    if text.matches(|sign| is_bar(sign) || matches!(sign, '\n' | '/')).nth(limits::DRAWING_ROWS).is_some() {
        return Err(Flaw::anywhere(message!(drawing_too_many_rows, limit = limits::DRAWING_ROWS)));
    }
    let lines = Vec::from_iter(text.lines());
    let layers = match lines.iter().any(|line| is_only_bar(line)) {
        true => stacked(&lines, rows_of)?,
        false => side_by_side(trimmed(&lines), rows_of)?,
    };
    match layers.iter().any(|rows| rows.iter().all(|row| is_empty(row))) {
        true => Err(Flaw::at(&text[text.find(is_bar).unwrap_or(0)..], message!(layer_empty))),
        false => Ok(layers),
    }
}

pub(super) fn is_only_bar(line: &str) -> bool {
    line.trim_matches(super::rows::is_filler).parse().is_ok_and(is_bar)
}

fn trimmed<'l, 'a>(lines: &'l [&'a str]) -> &'l [&'a str] {
    let has_marks = |line: &&str| !line.trim().is_empty();
    let first = lines.iter().position(has_marks).unwrap_or(0);
    &lines[first..lines.iter().rposition(has_marks).map_or(0, |last| last + 1)]
}

fn stacked<'a>(
    lines: &[&'a str],
    rows_of: fn(&'a str) -> Read<'a, Vec<&'a str>>,
) -> Read<'a, Vec<Vec<&'a str>>> {
    let (mut layers, mut spaced) = (Vec::<Vec<&str>>::new(), None);
    for block in trimmed(lines).split(|line| is_only_bar(line)) {
        spaced = spaced.or(block.first().filter(|line| line.trim().is_empty()));
        let mut rows = Vec::new();
        for &line in trimmed(block) {
            if line.contains(is_bar) || line.trim().is_empty() {
                return Err(Flaw::at(line, message!(layers_in_two_ways)));
            }
            rows.extend(rows_of(line)?);
        }
        layers.push(rows);
    }
    // Above a layer that is lower than another, an empty line may be a row of gaps.
    match spaced.filter(|_| layers.iter().any(|rows| rows.len() != layers[0].len())) {
        Some(line) => Err(Flaw::at(line, message!(layer_after_empty_line))),
        None => Ok(layers),
    }
}

fn side_by_side<'a>(
    lines: &[&'a str],
    rows_of: fn(&'a str) -> Read<'a, Vec<&'a str>>,
) -> Read<'a, Vec<Vec<&'a str>>> {
    let count = lines[0].split(is_bar).count();
    let is_odd =
        |line: &&&str| line.split(is_bar).count() != count || (lines.len() > 1 && line.contains('/'));
    if let Some(line) = lines.iter().find(is_odd) {
        return Err(Flaw::at(line, message!(layers_uneven)));
    }
    let mut layers = vec![Vec::new(); count];
    for line in lines {
        layers.iter_mut().zip(line.split(is_bar)).for_each(|(parts, part)| parts.push(part));
    }
    let all =
        |layers: &[Vec<&str>], has: &dyn Fn(&str) -> bool| layers.iter().flatten().all(|part| has(part));
    // In a table, the bar has a field of its own.
    for is_padding in [is_separator, is_blank] {
        if all(&layers[1..], &|part| part.starts_with(is_padding))
            && all(&layers[..count - 1], &|part| part.ends_with(is_padding))
        {
            let rest = |part: &'a str| part.strip_prefix(is_padding).unwrap_or(part);
            layers[1..].iter_mut().flatten().for_each(|part| *part = rest(part));
        }
    }
    // Where gaps have a mark, the blanks before a layer are none.
    let has_gap_marks = lines.iter().any(|line| line.chars().map(narrowed).any(is_gap));
    for (number, parts) in layers.iter_mut().enumerate() {
        let unindented = super::rows::without_margin(parts);
        if has_gap_marks || number == 0 {
            *parts = unindented.clone();
        }
        if unindented != *parts && !parts.iter().all(|part| is_empty(part)) {
            return Err(Flaw::at(parts[0], message!(layer_indented)));
        }
    }
    layers.into_iter().map(|parts| if let [line] = parts[..] { rows_of(line) } else { Ok(parts) }).collect()
}
