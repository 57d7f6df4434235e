//! Notices a board whose gaps were meant as its cells, by the area of the pieces.

use crate::model::{Puzzle, area};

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
    pub(crate) fn advice(self, puzzle: &Puzzle) -> Option<String> {
        let (open, stock) = puzzle.open_stock();
        let swapped = (open + self.cells).checked_sub(self.in_place_of).filter(|&area| area > 0)?;
        let (least, most) = area::range(&stock);
        let is_telling = self.is_like_hole || most == Some(least);
        if !is_telling || area::can_total(&stock, open) || !area::can_total(&stock, swapped) {
            return None;
        }
        let remedy = match self.sign {
            Some(sign) => {
                format!("say which is the cell, with --cell {sign:?} or --cell {:?}", self.cell_sign)
            }
            None => format!(
                "if the blanks are the cells, mark them and write `.` for the gaps; if not, add --cell {:?}",
                self.cell_sign
            ),
        };
        Some(format!("the areas do not match, but would with cell and gap swapped; {remedy}"))
    }
}
