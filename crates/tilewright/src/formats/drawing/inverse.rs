//! Notices a board whose gaps were meant as its cells, by the area of the pieces.

use super::shown;
use crate::formats::figure::Inverse;
use crate::model::{Puzzle, area};
use crate::words::{Message, message};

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
