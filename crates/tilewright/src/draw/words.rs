//! Makes users' text safe to show, and breaks it into lines.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Spells out, as `[U+001B]`, whatever would steer a terminal, reorder a line or be illegal in XML.
pub(super) fn printable(text: &str) -> String {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
            || matches!(c, '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if steers(c) {
            shown += &format!("[U+{:04X}]", u32::from(c));
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Lines of at most `width` columns, broken at blanks and between wide letters, as in Chinese.
pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    let is_wide = |letter: Option<char>| letter.and_then(UnicodeWidthChar::width) == Some(2);
    let mut phrases = Vec::new();
    for word in text.split(' ') {
        let (mut gap, mut start) = (" ", 0);
        for (at, _) in unicode_linebreak::linebreaks(word).filter(|&(at, _)| at < word.len()) {
            if is_wide(word[..at].chars().next_back()) || is_wide(word[at..].chars().next()) {
                phrases.push((std::mem::take(&mut gap), &word[std::mem::replace(&mut start, at)..at]));
            }
        }
        phrases.push((gap, &word[start..]));
    }
    fill_with_gaps(phrases, width)
}

/// As many phrases on each line as fit in `width` columns. Only one that is too long by itself is broken.
pub(super) fn fill<'a>(phrases: impl IntoIterator<Item = &'a str>, gap: &str, width: usize) -> Vec<String> {
    fill_with_gaps(phrases.into_iter().map(|phrase| (gap, phrase)).collect(), width)
}

/// Each phrase comes with the gap before it.
fn fill_with_gaps(phrases: Vec<(&str, &str)>, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut used = 0;
    let parts = phrases
        .into_iter()
        .flat_map(|(gap, phrase)| split(phrase, width).into_iter().map(move |part| (gap, part)));
    for (gap, part) in parts {
        match lines.last_mut() {
            Some(line) if used + gap.len() + part.width() <= width => {
                line.extend([gap, part]);
                used += gap.len() + part.width();
            }
            _ => {
                lines.push(part.to_owned());
                used = part.width();
            }
        }
    }
    lines
}

/// Cuts text into parts of at most `width` columns.
pub(super) fn split(text: &str, width: usize) -> Vec<&str> {
    let (mut parts, mut start, mut used) = (Vec::new(), 0, 0);
    for (at, c) in text.char_indices() {
        let columns = c.width().unwrap_or(0);
        if used + columns > width {
            parts.push(&text[start..at]);
            (start, used) = (at, 0);
        }
        used += columns;
    }
    parts.push(&text[start..]);
    parts
}
