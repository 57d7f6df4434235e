//! Which cell each character of a row stands on.
//!
//! A wide character takes two columns, so `口  口` has one gap; but in `口.口` each character is a cell, and `■`
//! is wide in some fonts only. So a row is measured both ways, and a way counts if the marks line up in it.

use num_integer::Integer;
use unicode_width::UnicodeWidthChar;

use super::signs::{is_blank, is_candidate, is_gap, is_invisible, is_letter, is_punctuation, narrowed};
use super::{Content, Flaw, Read, shown};
use crate::words::message;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Measure {
    Characters,
    /// Of a terminal that shows `■` wide.
    Columns,
}

impl Measure {
    fn of(self, sign: char) -> usize {
        match self {
            _ if is_invisible(sign) => 0,
            Self::Columns if may_be_wide(sign) => 2,
            _ => 1,
        }
    }

    /// Each mark of the row: how far along it is, and the row from there on.
    fn marks(self, row: &str) -> impl Iterator<Item = (usize, char, &str)> {
        let mut next = 0;
        row.char_indices().filter_map(move |(at, sign)| {
            let along = next;
            next += self.of(sign);
            (!is_blank(sign)).then(|| (along, sign, &row[at..]))
        })
    }

    /// Whether all rows are equally long, with the blanks at their ends or without.
    fn finds_even(self, rows: &[&str]) -> bool {
        let length = |row: &str| row.chars().map(|sign| self.of(sign)).sum::<usize>();
        let trimmed = |row: &str| length(row.trim_end_matches(is_blank));
        rows.windows(2).all(|pair| length(pair[0]) == length(pair[1]))
            || rows.windows(2).all(|pair| trimmed(pair[0]) == trimmed(pair[1]))
    }
}

fn may_be_wide(sign: char) -> bool {
    !sign.is_ascii() && sign.width_cjk() == Some(2)
}

#[derive(Clone, Copy)]
pub(super) struct Spacing {
    measure: Measure,
    /// How far along the leftmost mark is.
    origin: usize,
    /// The length of a cell.
    pitch: usize,
}

/// The sorts of character in a drawing, each with the first place that has it.
#[derive(Default)]
struct Sorts<'a> {
    narrow_blank: Option<&'a str>,
    narrow_mark: Option<&'a str>,
    has_narrow_cell: bool,
    has_gap_mark: bool,
    has_wide: bool,
    may_have_wide: bool,
}

impl<'a> Sorts<'a> {
    fn of(rows: &[&'a str]) -> Read<'a, Self> {
        let mut sorts = Self::default();
        for row in rows.iter().map(|row| row.trim_end_matches(is_blank)) {
            for (at, sign) in row.char_indices().filter(|&(_, sign)| !is_invisible(sign)) {
                if sign == '…' {
                    return Err(Flaw::at(&row[at..], message!(drawing_ellipsis)));
                }
                if sign.is_control() || is_punctuation(sign) {
                    let message = message!(drawing_odd_sign, mark = shown(sign));
                    return Err(Flaw::at(&row[at..], message));
                }
                sorts.has_gap_mark |= is_gap(narrowed(sign));
                if may_be_wide(sign) {
                    sorts.may_have_wide = true;
                    sorts.has_wide |= sign.width() == Some(2);
                } else if is_blank(sign) {
                    sorts.narrow_blank.get_or_insert(&row[at..]);
                } else {
                    sorts.narrow_mark.get_or_insert(&row[at..]);
                    sorts.has_narrow_cell |= is_candidate(sign);
                }
            }
        }
        Ok(sorts)
    }
}

impl Spacing {
    pub(super) fn find<'a>(rows: &[&'a str], content: Content) -> Read<'a, Self> {
        let sorts = Sorts::of(rows)?;
        let by_characters = Self::widest(rows, Measure::Characters);
        let Some(narrow) = sorts.narrow_blank.or(sorts.narrow_mark).filter(|_| sorts.may_have_wide) else {
            return by_characters.checked(rows, &sorts, content);
        };
        let [even_characters, even_columns] =
            [Measure::Characters, Measure::Columns].map(|way| way.finds_even(rows));
        let has_blanks =
            sorts.narrow_blank.is_some() || rows.iter().any(|row| row.trim_end().contains(is_wide_blank));
        let by_columns = if sorts.has_narrow_cell { None } else { Self::by_columns(rows) };
        let characters_fit = match sorts.has_narrow_cell {
            _ if !sorts.has_wide || by_characters.pitch == 2 => true,
            true => even_characters || !(has_blanks || even_columns),
            false => sorts.narrow_blank.is_none(),
        };
        match by_columns {
            None if characters_fit => return by_characters.checked(rows, &sorts, content),
            None => {}
            Some(spacing) if !characters_fit || spacing.agrees_with(by_characters, rows) => {
                return Ok(spacing);
            }
            Some(_) if even_characters && !even_columns => {
                return by_characters.checked(rows, &sorts, content);
            }
            Some(spacing) if sorts.has_wide || (even_columns && !even_characters) => return Ok(spacing),
            Some(_) if !has_blanks => return by_characters.checked(rows, &sorts, content),
            Some(_) => {}
        }
        Err(Flaw::at(narrow, message!(drawing_mixed_widths)))
    }

    /// Each mark with its column, and the row from there on. Two narrow marks may make one.
    pub(super) fn marks(self, row: &str) -> impl Iterator<Item = (usize, char, &str)> {
        self.measure.marks(row).filter_map(move |(along, sign, rest)| {
            if self.pitch == 1 {
                return Some((along - self.origin, sign, rest));
            }
            let (column, within) = (along - self.origin).div_rem(&self.pitch);
            (within == 0).then_some((column, sign, rest))
        })
    }

    /// Whether blanks stand between all marks. `None` if the marks are in one column or wide ones are measured.
    pub(super) fn is_spaced(self, rows: &[&str]) -> Option<bool> {
        let has_columns = rows.iter().flat_map(|row| self.marks(row)).any(|(column, ..)| column > 0);
        (has_columns && self.measure == Measure::Characters).then_some(self.pitch > 1)
    }

    /// The longest cells that every mark starts one of.
    fn widest(rows: &[&str], measure: Measure) -> Self {
        let origin =
            rows.iter().filter_map(|row| measure.marks(row).next()).map(|mark| mark.0).min().unwrap_or(0);
        let mut pitch = 0;
        for (along, ..) in rows.iter().flat_map(|row| measure.marks(row)) {
            pitch = pitch.gcd(&(along - origin));
            if pitch == 1 {
                break;
            }
        }
        Self { measure, origin, pitch: pitch.max(1) }
    }

    /// Cells of two columns, or of three with a blank between them.
    fn by_columns(rows: &[&str]) -> Option<Self> {
        let widest = Self::widest(rows, Measure::Columns);
        let lines_up = |row: &&str| {
            let mut last = None;
            Measure::Columns.marks(row).all(|(along, sign, _)| {
                let is_twin = !may_be_wide(sign) && last == Some((along, sign));
                last = Some((along + 1, sign));
                (along - widest.origin).is_even() || is_twin
            })
        };
        if widest.pitch == 3 {
            Some(widest)
        } else {
            rows.iter().all(lines_up).then_some(Self { pitch: 2, ..widest })
        }
    }

    fn agrees_with(self, other: Self, rows: &[&str]) -> bool {
        rows.iter().all(|row| self.marks(row).map(|mark| mark.0).eq(other.marks(row).map(|mark| mark.0)))
    }

    /// Refuses blanks that could be gaps as well as padding.
    fn checked<'a>(self, rows: &[&'a str], sorts: &Sorts<'a>, content: Content) -> Read<'a, Self> {
        let marks = || rows.iter().flat_map(|row| self.marks(row));
        let has_neighbours =
            |row: &&str| self.marks(row).zip(self.marks(row).skip(1)).any(|(a, b)| a.0 + 1 == b.0);
        let looks_spaced = |row: &&str| self.marks(row).nth(if sorts.has_gap_mark { 1 } else { 2 }).is_some();
        // MATLAB and R print a matrix with wide columns.
        let is_all_ones = || {
            let width = marks().map(|mark| mark.0 + 1).max().unwrap_or(0);
            marks().all(|mark| mark.1 == '1') && marks().count() == width * rows.len()
        };
        // Between different letters, it does not matter what the blanks are.
        let parts_letters = |row: &&str| {
            let letters = || self.marks(row).map(|mark| mark.1);
            letters().zip(letters().skip(1)).all(|(a, b)| a != b && is_letter(a) && is_letter(b))
        };
        let doubtful = match self.pitch {
            _ if content == Content::Piece && rows.iter().all(parts_letters) => None,
            1 if !rows.iter().any(has_neighbours) && rows.iter().any(looks_spaced) => {
                marks().find(|mark| mark.0.is_odd())
            }
            3.. if !sorts.has_gap_mark && !is_all_ones() => marks().find(|mark| mark.0 > 0),
            _ => None,
        };
        let message = message!(drawing_blanks_before_mark);
        doubtful.map_or(Ok(self), |(.., rest)| Err(Flaw::at(rest, message)))
    }
}

fn is_wide_blank(sign: char) -> bool {
    sign == '\u{3000}'
}
