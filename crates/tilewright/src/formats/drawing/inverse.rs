//! Notices a board whose gaps were meant as its cells, by the area of the pieces.

use super::shown;
use crate::model::{Puzzle, area};
use crate::words::{Message, message};

/// The board that a drawing would be with cell and gap swapped.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Inverse {
    /// `None` if the gaps are blanks or empty fields.
    pub(super) sign: Option<char>,
    /// The mark that was taken for the cell.
    pub(super) cell_sign: char,
    pub(super) cells: usize,
    /// How many cells the drawing has as it was read, besides optional ones.
    pub(super) in_place_of: usize,
    /// Whether the cells are outnumbered, and leave a whole side of the drawing to the gaps.
    pub(super) is_like_hole: bool,
}

impl Inverse {
    /// What to tell the user, if the pieces match this area and not that of the puzzle, and that is not by chance.
    pub(crate) fn advice(self, puzzle: &Puzzle) -> Option<Message> {
        let (open, stock) = puzzle.open_stock();
        let swapped = (open + self.cells).checked_sub(self.in_place_of).filter(|&area| area > 0)?;
        let (least, most) = area::range(&stock);
        let is_telling = self.is_like_hole || most == Some(least);
        if !is_telling || area::can_total(&stock, open) || !area::can_total(&stock, swapped) {
            return None;
        }
        let cell = shown(self.cell_sign);
        Some(match self.sign {
            Some(gap) => message!(drawing_area_of_gaps, cell, gap = shown(gap)),
            None => message!(drawing_area_of_blanks, cell),
        })
    }
}
