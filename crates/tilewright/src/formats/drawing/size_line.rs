//! A line such as `10 10`, `10` or `10x10` above the rows, as the input of a contest problem has.

use super::layout::{Layout, confirms_rows};
use super::rows::{self, below_empty_lines, is_filler};
use super::signs::is_gap;
use super::{Content, Flaw, Read, coordinates, frame, layers};
use crate::formats::figure::TIMES;
use crate::words::{is_number, message, plain};

impl<'a> Layout<'a> {
    /// For text that must hold exactly one drawing, and no title.
    pub(super) fn whole(text: &'a str, content: Content, chosen: Option<char>) -> Read<'a, Self> {
        let whole = || Self::without_size(text, content, chosen);
        let Some(size) = SizeLine::find(text, content).filter(|_| !text.contains(layers::is_bar)) else {
            return whole();
        };
        if content != Content::Picture {
            coordinates::refuse(&rows::lines(text.trim())?, confirms_rows(content, chosen))?;
        }
        match Self::without_size(size.below, content, chosen) {
            Ok(body) if size.heads(&body, content)? => Ok(body),
            Err(flaw) if size.is_foreign() && content == Content::Board => Err(flaw),
            _ => whole(),
        }
    }
}

struct SizeLine<'a> {
    line: &'a str,
    sides: Vec<usize>,
    has_times_sign: bool,
    below: &'a str,
}

impl<'a> SizeLine<'a> {
    /// The first line, if that could be a size and is not simply a row like the next.
    fn find(text: &'a str, content: Content) -> Option<Self> {
        let (line, below) = below_empty_lines(text).split_once('\n')?;
        let below = below_empty_lines(below);
        let next = below.lines().next()?;
        let typed = plain(line.trim_end_matches(is_filler));
        let has_times_sign = typed.contains(TIMES);
        let side =
            |word: &str| word.parse::<u32>().ok().filter(|_| is_number(word) && !word.starts_with('0'));
        let sides: Vec<usize> = if has_times_sign {
            typed.split(TIMES).take(4).map(|word| Some(side(word.trim())? as usize)).collect::<Option<_>>()?
        } else {
            words(&typed).take(4).map(|word| Some(side(word)? as usize)).collect::<Option<_>>()?
        };
        let has_digits = next.contains(|sign: char| sign.is_ascii_digit());
        let is_like_next = sides.len() == words(next).count()
            && !has_times_sign
            && ((content == Content::Picture && has_digits)
                || (line.trim().len() == next.trim().len() && has_only_marks_of(line, below)));
        let size = Self { line, sides, has_times_sign, below };
        (size.sides.len() <= 3 && !is_like_next && !frame::starts(below_empty_lines(text))).then_some(size)
    }

    /// Whether the line has a sign that no row has.
    fn is_foreign(&self) -> bool {
        self.has_times_sign || !has_only_marks_of(self.line, self.below)
    }

    /// Whether it is the size of these rows. If it is not, it must be fit to be a row itself.
    fn heads(&self, body: &Layout, content: Content) -> Read<'a, bool> {
        let [rows, columns] = body.sides();
        // Digits may be the letters of pieces, unless the others are 0 and 1.
        let could_be_letters = content != Content::Board && !self.has_times_sign && !body.has_mark('0');
        let is_foreign = self.is_foreign();
        let matches = match self.sides[..] {
            [1] | [1, 1] if !is_foreign => false,
            [first, second] => [first, second] == [rows, columns] || [second, first] == [rows, columns],
            [side] if content == Content::Board && is_foreign => side == rows || side == columns,
            [side] => side == rows && side == columns,
            _ => false,
        };
        if matches && (body.is_even() || is_foreign) {
            return Ok(true);
        }
        // Who writes 0 at the end of a row makes all rows equally long.
        let ends_in_gap = |row: &str| row.trim_end_matches(is_filler).ends_with('0');
        let is_short_row = body.is_even() && (ends_in_gap(self.line) || self.below.lines().any(ends_in_gap));
        let has_long_words =
            self.sides.iter().any(|&side| side > 9) && !(could_be_letters && body.has_mark('2'));
        let are_rows_spaced = self.below.lines().all(|row| words(row).count() == columns) && columns > 1;
        // A line such as `10 10` or `0 0` is no row of a matrix whose rows have no blanks.
        let lines = || [self.line].into_iter().chain(self.below.lines());
        let is_tight_row =
            |row: &str| row.trim().len() > 2 && row.trim().bytes().all(|sign| b"01".contains(&sign));
        let has_stray_numbers = lines().any(is_tight_row)
            && lines().any(|row| row.contains('0') && words(row).count() > 1 && words(row).all(is_number));
        let is_doubtful = matches
            || has_stray_numbers
            || (is_foreign && !could_be_letters)
            || (is_short_row && !are_rows_spaced)
            || (has_long_words && are_rows_spaced);
        if !is_doubtful {
            return Ok(false);
        }
        let fault = if matches { "uneven" } else { "other" };
        Err(Flaw::at(self.line, message!(drawing_size_or_row, rows, columns, fault)))
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_filler).filter(|word| !word.is_empty())
}

fn has_only_marks_of(line: &str, rows: &str) -> bool {
    line.chars().all(|sign| is_filler(sign) || is_gap(sign) || rows.contains(sign))
}
