//! Tells a title or a heading from the first row of a drawing. To drop a row would lose cells in silence.

use super::rows::{below_empty_lines, is_empty, is_filler};
use super::signs::{
    folded, has_three_letters, is_blank, is_candidate, is_gap, is_letter, is_punctuation, is_separator,
    narrowed,
};
use super::{Content, Flaw, Read, fields, frame, values};
use crate::words::{is_number, message};

/// The start of a long drawing is evidence enough.
const SAMPLE: usize = 400;

/// What follows a heading, or a title: a first line with three or more different letters. In a lettered
/// picture, only a blank line after it makes it a title.
pub(in crate::formats) fn below_title(text: &str, content: Content) -> &str {
    let text = without_hint(text);
    let Some((first, rest)) = below_empty_lines(text).split_once('\n') else { return text };
    let next = rest.lines().next().unwrap_or_default();
    if is_empty(rest) {
        return text;
    }
    // With `:` as the gap, `xx:` is a row.
    let is_like_next = |name: &str| first.len() == next.len() && name.chars().all(|sign| next.contains(sign));
    if heading(first).is_some_and(|name| !is_like_next(name)) {
        // MATLAB follows `A =` with a line such as `2×3 logical array`.
        return below_words(below_empty_lines(rest), content);
    }
    below_words(text, content)
}

fn below_words(text: &str, content: Content) -> &str {
    let start = below_empty_lines(text);
    let Some((first, rest)) = start.split_once('\n') else { return text };
    let next = rest.lines().next().unwrap_or_default();
    let is_picture = content == Content::Picture;
    // Above an empty row of a table, `A,B,C` is a row too.
    let is_table = is_picture && next.contains(is_separator);
    let is_wordy = first.split(|sign| is_table && is_separator(sign)).any(has_three_letters);
    let is_row = || is_picture || is_annotated_row(first, next) || is_lettered_row(first, rest);
    let is_title = is_wordy && !is_empty(rest) && !is_matrix(start) && (is_empty(next) || !is_row());
    if is_title { below_empty_lines(rest) } else { text }
}

/// Excel's hint names the separator.
pub(super) fn without_hint(text: &str) -> &str {
    text.strip_prefix("sep=").and_then(|hint| hint.split_once('\n')).map_or(text, |(_, rest)| rest)
}

/// What a line of a file of pieces is.
pub(super) enum Line<'a> {
    Row,
    Title,
    /// With the name that it gives.
    Heading(&'a str),
}

/// Sorts the first line of a run of lines in a file of pieces.
pub(super) fn first_line(block: &str) -> Read<'_, Line<'_>> {
    let (line, body) = block.split_once('\n').unwrap_or((block, ""));
    let next = body.lines().next().unwrap_or_default();
    if let Some(name) = heading(line) {
        return Ok(Line::Heading(name));
    }
    if is_matrix(block) {
        return Ok(Line::Row);
    }
    let marks = Vec::from_iter(marks_of(body));
    let is_common = |&sign: &char| !is_letter(sign) || matches!(folded(sign), 'x' | 'o' | '1');
    let has_common_marks = !marks.is_empty() && (marks.iter().all(is_common) || is_matrix(body));
    let word = line.trim_matches(is_filler);
    if is_bare_name(word, &marks, has_common_marks) {
        return Ok(Line::Heading(word));
    }
    let is_wordy = has_three_letters(line);
    let is_capital = |sign: char| sign.is_uppercase() || sign.is_numeric();
    let is_capitalised = |word: &str| {
        let rest = word.strip_prefix(char::is_uppercase).unwrap_or_default();
        let is_other = |sign: char| sign.is_lowercase() && !word.starts_with(sign.to_ascii_uppercase());
        rest.chars().take(2).filter(|&sign| is_other(sign)).count() == 2
    };
    if marks.iter().copied().all(is_capital) && line.split(is_filler).any(is_capitalised) {
        return Ok(Line::Title);
    }
    if !is_wordy || is_annotated_row(line, next) || is_lettered_row(line, body) {
        return Ok(Line::Row);
    }
    let letters = || line.chars().filter(|&sign| is_letter(sign));
    if has_common_marks
        || !is_all_letters(line)
        || !marks.iter().copied().all(is_letter)
        || (marks.iter().copied().all(is_capital) && !marks.is_empty() && !letters().all(is_capital))
    {
        return Ok(Line::Title);
    }
    if letters().zip(letters().skip(1)).all(|(a, b)| matches!((b as u32).wrapping_sub(a as u32), 0 | 1)) {
        return Ok(Line::Row);
    }
    let has_one_mark = marks.iter().all(|&sign| sign == marks[0]);
    if has_one_mark && (word.contains(is_filler) || word.chars().count() > next.trim().chars().count()) {
        return Ok(Line::Title);
    }
    Err(Flaw::at(line, message!(piece_file_title_or_row)))
}

/// The name in `A:` or `0:`, or in `A =` as MATLAB prints it.
pub(super) fn heading(line: &str) -> Option<&str> {
    let is_ending = |sign| matches!(narrowed(sign), ':' | '=');
    let name = line.trim_end_matches(is_filler).strip_suffix(is_ending)?;
    let name = name.trim_start_matches(['#', '/']).trim_matches(is_filler);
    (name.contains(char::is_alphanumeric) && !name.contains(is_ending)).then_some(name)
}

/// Whether the first line is one sign, and no other line starts further left.
pub(super) fn is_like_label(block: &str) -> bool {
    let indent = |line: &str| line.chars().take_while(|&sign| is_filler(sign)).count();
    let first = block.lines().next().unwrap_or_default();
    first.trim_matches(is_filler).chars().count() == 1
        && block.lines().all(|line| indent(line) >= indent(first))
}

/// Whether a word is a heading without its colon: `T4` above any drawing, or `A` above one that has no letters.
fn is_bare_name(word: &str, marks: &[char], has_common_marks: bool) -> bool {
    let is_mark = |sign: char| marks.iter().any(|&mark| folded(mark) == folded(narrowed(sign)));
    if word.is_empty() || marks.is_empty() || !word.chars().all(char::is_alphanumeric) {
        return false;
    }
    let number = word.strip_prefix(|sign: char| sign.is_ascii_alphabetic());
    if number.is_some_and(|number| is_number(number) && !number.starts_with('0')) {
        return !word.chars().all(is_mark);
    }
    let is_run = word.chars().nth(1).is_some() && word.chars().all(|sign| word.starts_with(sign));
    // A number above 0 and 1 is a row or a size, and above letters it may be a row of gaps.
    has_common_marks
        && !has_three_letters(word)
        && !word.chars().any(is_mark)
        && !(is_number(word) && (is_mark('1') || word.starts_with("00")))
        && !(is_run && marks.iter().all(|&mark| is_letter(mark)))
}

fn marks_of(text: &str) -> impl Iterator<Item = char> {
    let is_mark = |sign| !is_blank(sign) && !is_punctuation(sign) && !matches!(sign, '/' | '|' | '"' | '\'');
    text.chars().take(SAMPLE).map(narrowed).filter(move |&sign| is_mark(sign) && is_candidate(sign))
}

fn is_all_letters(line: &str) -> bool {
    marks_of(line).all(is_letter)
}

/// How many letters of the line neither come twice in a row nor go on below it.
fn lone_letters(line: &str, below: &str) -> usize {
    let next = Vec::from_iter(marks_of(below.lines().next().unwrap_or_default()));
    let letters = Vec::from_iter(marks_of(line).filter(|&sign| is_letter(sign)));
    letters.chunk_by(|a, b| a == b).filter(|run| run.len() == 1 && !next.contains(&run[0])).count()
}

/// Whether the line is a row with a letter for each piece, as in `AA BBB CC`.
fn is_lettered_row(line: &str, below: &str) -> bool {
    let is_run = |word: &str| word.chars().all(|sign| word.starts_with(sign));
    let goes_on = || below.is_empty() || marks_of(below).any(|sign| line.contains(sign));
    is_all_letters(line)
        && is_all_letters(below.lines().next().unwrap_or_default())
        && (lone_letters(line, below) <= 1 || (line.split(is_filler).all(is_run) && goes_on()))
}

/// Whether the line is a row like the `next` with a word in it or after it, as in `#N/A,1,1,0` or `.xxx top row`.
fn is_annotated_row(line: &str, next: &str) -> bool {
    let start = &next[..next.floor_char_boundary(SAMPLE)];
    let is_cell = |sign: char| start.contains(sign) && !is_gap(narrowed(sign));
    let is_mark = |sign: char| is_gap(narrowed(sign)) || is_cell(sign);
    if next.trim().contains(is_separator) {
        let fields = || line.split(is_separator).map(str::trim).filter(|field| !field.is_empty());
        return 2 * fields().filter(|field| field.parse().is_ok_and(is_mark)).count() >= fields().count();
    }
    let marks = String::from_iter(line.split_whitespace().take_while(|word| word.chars().all(is_mark)));
    let is_as_long = marks.len() > 2 && marks.chars().count() == next.trim().chars().count();
    // `## Title` is Markdown.
    let is_lead = line.split_whitespace().next() == Some(&marks) && marks.bytes().all(|sign| sign == b'#');
    let is_framed = line.trim_end().ends_with(is_cell);
    is_as_long || (!is_lead && !is_framed && marks.chars().filter(|&sign| is_cell(sign)).count() > 1)
}

/// Whether the words of the first line belong to a matrix: `True False`, `array([[1, 1],` or a header over an index.
fn is_matrix(text: &str) -> bool {
    let first = fields::list(text).unwrap_or(text).lines().next().unwrap_or_default();
    let parts = first.split(|sign| is_blank(sign) || is_punctuation(sign)).filter(|part| !part.is_empty());
    let mut parts = parts.take(SAMPLE).map(fields::bare);
    let is_listed = fields::list(text).is_some();
    if parts.all(|part| values::is_value(part) || (is_listed && part.chars().count() <= 1)) {
        return is_listed || first.contains(|sign: char| sign.is_alphabetic() || sign == '.');
    }
    frame::starts(text)
}
