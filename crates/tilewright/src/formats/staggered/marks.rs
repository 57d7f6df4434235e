//! Finds the marks of a drawing, and the hexagon or triangle that each stands on.

use unicode_width::UnicodeWidthChar;

use crate::formats::drawing::{Flaw, Read, layers, shown};
use crate::lattice::{Cell, Grid, add};
use crate::limits;
use crate::words::{Message, message};

pub(super) const OPTIONAL: char = '?';

/// A character other than a blank.
#[derive(Clone, Copy)]
pub(super) struct Mark<'a> {
    pub(super) sign: char,
    pub(super) row: i32,
    pub(super) layer: i32,
    /// In columns of the terminal, from the start of its row.
    pub(super) across: i32,
    /// Where it is written.
    pub(super) word: &'a str,
}

impl<'a> Mark<'a> {
    pub(super) fn error(&self, message: Message) -> Flaw<'a> {
        Flaw::at(self.word, message)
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

/// For text that must hold exactly one drawing, and no title.
pub(super) fn all(text: &str, grid: Grid) -> Read<'_, Vec<Mark<'_>>> {
    let mut marks = Vec::new();
    if grid.is_solid() && text.contains(layers::is_bar) {
        for (layer, rows) in (0..).zip(layers::split(text, |line| Ok(line.split('/').collect()))?) {
            add_layer(&mut rows.into_iter(), layer, true, &mut marks)?;
        }
    } else {
        add_layer(&mut text.split(['\n', '/']), 0, false, &mut marks)?;
    }
    if marks.is_empty() { Err(Flaw::anywhere(message!(drawing_empty))) } else { Ok(marks) }
}

/// Unless `is_trimmed`, empty rows before and after the marks are no part of the drawing.
fn add_layer<'a>(
    rows: &mut dyn Iterator<Item = &'a str>,
    layer: i32,
    is_trimmed: bool,
    marks: &mut Vec<Mark<'a>>,
) -> Read<'a, ()> {
    let (mut row, mut has_ended) = (0, false);
    for text in rows.map(str::trim_end) {
        let mut across = 0;
        for (at, sign) in text.char_indices() {
            let mark = Mark { sign, row, layer, across, word: &text[at..at + sign.len_utf8()] };
            let Some(width) = sign.width().filter(|_| !sign.is_control() && !",;[]".contains(sign)) else {
                return Err(mark.error(message!(staggered_odd_sign, mark = shown(sign))));
            };
            across += width as i32;
            if width > 0 && !sign.is_whitespace() {
                if has_ended {
                    return Err(mark.error(message!(staggered_after_blank_row)));
                }
                marks.push(mark);
            }
            if marks.len().max(across as usize) > limits::STAGGERED_MARKS {
                let message = message!(staggered_too_many_marks, limit = limits::STAGGERED_MARKS);
                return Err(Flaw::anywhere(message));
            }
        }
        has_ended |= text.is_empty() && !marks.is_empty() && !is_trimmed;
        row += i32::from(!marks.is_empty() || is_trimmed);
    }
    Ok(())
}

/// Either the rows are staggered as on the grid, or there are no blanks and each mark stands at its row and column.
pub(super) fn hexagons<'a>(grid: Grid, marks: &[Mark<'a>]) -> Read<'a, Vec<Cell>> {
    let shift = marks[0].row + marks[0].across;
    let staggered: Vec<_> =
        marks.iter().map_while(|mark| grid.cell_at(mark.row, mark.across + shift)).collect();
    let Some(astray) = marks.get(staggered.len()) else { return Ok(from_column_zero(grid, staggered)) };
    let margin = marks.iter().map(|mark| mark.across).min().unwrap_or(0);
    let mut cells = Vec::with_capacity(marks.len());
    for row in marks.chunk_by(|a, b| a.row == b.row) {
        let mut next = margin;
        for (mark, column) in row.iter().zip(0..) {
            if mark.across != next {
                return Err(astray.error(message!(staggered_out_of_step)));
            }
            next += mark.sign.width().unwrap_or(1) as i32;
            cells.push([mark.row, column, 0]);
        }
    }
    Ok(cells)
}

/// The top left place of the text points down if `shift` is even.
pub(super) fn triangles(grid: Grid, marks: &[Mark], shift: i32) -> Vec<Cell> {
    let cell = |mark: &Mark| Some(add(grid.cell_at(mark.row, mark.across + shift)?, [0, 0, mark.layer]));
    from_column_zero(grid, marks.iter().filter_map(cell).collect())
}

fn from_column_zero(grid: Grid, mut cells: Vec<Cell>) -> Vec<Cell> {
    let least = grid.corner(cells.iter().copied())[1];
    cells.iter_mut().for_each(|cell| cell[1] -= least);
    cells
}
