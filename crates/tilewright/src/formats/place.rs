//! A place in a text, and how a message points at it.
//! annotate-snippets would redraw the two lines in a form other than the documented one, and save a dozen lines.

use unicode_width::UnicodeWidthStr;

use crate::error::Error;
use crate::words::{Message, message, printable};

/// How many characters of a long line are shown on each side of the place.
const CONTEXT: usize = 40;

pub(super) struct Place<'a> {
    line: usize,
    /// The parts of its line.
    before: &'a str,
    after: &'a str,
}

impl<'a> Place<'a> {
    pub(super) fn at(text: &'a str, offset: usize) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(offset));
        Self {
            line: before.matches('\n').count() + 1,
            before: before.rsplit('\n').next().unwrap_or_default(),
            after: after.lines().next().unwrap_or_default(),
        }
    }

    fn column(&self) -> usize {
        self.before.chars().count() + 1
    }

    pub(super) fn message(&self) -> Message {
        message!(line_and_column, line = self.line, column = self.column())
    }

    /// Ends an error with the line and a caret under the place, unless it shows a line already.
    pub(super) fn show(&self, error: Error) -> Error {
        let is_shown = error.place().is_some();
        let error = error.at(self.line, self.column());
        if is_shown || (self.before.is_empty() && self.after.is_empty()) {
            return error;
        }
        let start = self.before.char_indices().rev().nth(CONTEXT - 1).map_or(0, |(at, _)| at);
        let end = self.after.char_indices().nth(CONTEXT).map_or(self.after.len(), |(at, _)| at);
        let cut = |is_cut| if is_cut { "…" } else { "" };
        let before = cut(start > 0).to_owned() + &printable(&self.before[start..]);
        let after = printable(&self.after[..end]) + cut(end < self.after.len());
        let line = self.line.to_string();
        let [margin, lead] = [line.len(), before.width()].map(|width| " ".repeat(width));
        error.followed_by(format!("\n  {line} | {before}{after}\n  {margin} | {lead}^"))
    }
}

/// Where `part`, which is a slice of `text`, starts in it.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
