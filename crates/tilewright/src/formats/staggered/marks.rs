//! Finds the marks of a drawing, and the hexagon or triangle that each stands on.

use unicode_width::UnicodeWidthChar;

use crate::error::{Error, Result};
use crate::formats::drawing::has_three_letters;
use crate::formats::place::offset_in;
use crate::geometry::{Cell, Grid};
use crate::limits;

pub(super) const OPTIONAL: char = '?';

/// A character other than a blank.
pub(super) struct Mark {
    pub(super) sign: char,
    pub(super) row: i32,
    /// In columns of the terminal, from the start of its row.
    pub(super) across: i32,
    /// The byte of the text at which it is written.
    pub(super) offset: u32,
    line: u32,
    column: u32,
}

impl Mark {
    pub(super) fn error(&self, message: impl Into<String>) -> Error {
        Error::input(message)
            .within(format_args!("line {}, column {} of the drawing", self.line, self.column))
            .at(self.line as usize, self.column as usize)
    }

    pub(super) fn is(&self, sign: char) -> bool {
        self.sign.to_lowercase().eq(sign.to_lowercase())
    }

    pub(super) fn could_be_cell(&self) -> bool {
        !is_gap(self.sign) && self.sign != OPTIONAL
    }
}

pub(super) fn is_gap(sign: char) -> bool {
    ".-_0·□⬜．－＿０".contains(sign)
}

/// The marks of each run of rows between blank ones. Where letters are marks, a title needs a blank line after it.
pub(super) fn blocks(text: &str, letters_are_marks: bool) -> Result<Vec<Vec<Mark>>> {
    let is_blank = |line: &str| line.trim().is_empty();
    let start_of = |part| offset_in(text, part);
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let lines = (1..).zip(lines).skip_while(|(_, line)| is_blank(line));
    let mut opening = lines.clone().map(|(_, line)| line);
    let has_title = opening.next().is_some_and(has_three_letters)
        && (!letters_are_marks || opening.clone().next().is_some_and(is_blank))
        && !opening.all(is_blank);
    let (mut blocks, mut row, mut count) = (Vec::<Vec<Mark>>::new(), 0, 0);
    for (line, whole) in lines.skip(usize::from(has_title)) {
        let mut column = 0;
        for text in whole.split('/') {
            if row == 0 && !is_blank(text) {
                blocks.push(Vec::new());
            }
            let mut across = 0;
            for (at, sign) in text.trim_end().char_indices() {
                column += 1;
                let mark = Mark { sign, row, across, offset: (start_of(text) + at) as u32, line, column };
                let Some(width) = sign.width().filter(|_| !sign.is_control() && !",;[]".contains(sign))
                else {
                    return Err(
                        mark.error(format!("{sign:?} cannot be read in a drawing of hexagons or triangles"))
                    );
                };
                across += width as i32;
                if let Some(marks) = blocks.last_mut().filter(|_| width > 0 && !sign.is_whitespace()) {
                    marks.push(mark);
                    count += 1;
                }
                if count.max(across as usize) > limits::STAGGERED_MARKS {
                    return Err(Error::input(format!(
                        "the drawing is past the limit of {} marks",
                        limits::STAGGERED_MARKS
                    )));
                }
            }
            column += 1 + text[text.trim_end().len()..].chars().count() as u32;
            row = if is_blank(text) { 0 } else { row + 1 };
        }
    }
    blocks.retain(|marks| !marks.is_empty());
    if blocks.is_empty() { Err(Error::input("the drawing is empty")) } else { Ok(blocks) }
}

/// For text that must hold exactly one drawing.
pub(super) fn single(text: &str, letters_are_marks: bool) -> Result<Vec<Mark>> {
    let mut blocks = blocks(text, letters_are_marks)?;
    match blocks.get(1) {
        Some(second) => Err(second[0].error("this comes after a blank row; draw a row without cells as `.`")),
        None => Ok(blocks.swap_remove(0)),
    }
}

/// Either the rows are staggered as on the grid, or there are no blanks and each mark stands at its row and column.
pub(super) fn hexagons(marks: &[Mark]) -> Result<Vec<Cell>> {
    let shift = marks[0].row + marks[0].across;
    let staggered: Vec<_> =
        marks.iter().map_while(|mark| Grid::Hex.cell_at(mark.row, mark.across + shift)).collect();
    let Some(astray) = marks.get(staggered.len()) else { return Ok(from_column_zero(staggered)) };
    let margin = marks.iter().map(|mark| mark.across).min().unwrap_or(0);
    let mut cells = Vec::with_capacity(marks.len());
    for row in marks.chunk_by(|a, b| a.row == b.row) {
        let mut next = margin;
        for (mark, column) in row.iter().zip(0..) {
            if mark.across != next {
                return Err(astray.error(
                    "this mark is out of step; put one blank between hexagons and shift each row by one place \
                     against the row above, or write no blanks at all",
                ));
            }
            next += mark.sign.width().unwrap_or(1) as i32;
            cells.push([mark.row, column, 0]);
        }
    }
    Ok(cells)
}

/// The top left place of the text points down if `shift` is even.
pub(super) fn triangles(marks: &[Mark], shift: i32) -> Vec<Cell> {
    from_column_zero(
        marks.iter().filter_map(|mark| Grid::Triangle.cell_at(mark.row, mark.across + shift)).collect(),
    )
}

fn from_column_zero(mut cells: Vec<Cell>) -> Vec<Cell> {
    let least = cells.iter().map(|cell| cell[1]).min().unwrap_or(0);
    cells.iter_mut().for_each(|cell| cell[1] -= least);
    cells
}
