//! Pieces in place on a board of hexagons or triangles.

use rustc_hash::{FxHashMap, FxHashSet};

use super::has_arrows;
use super::marks::{self, Mark};
use crate::formats::drawing::{Content, Flaw, Read, below_title, shown};
use crate::formats::place::offset_in;
use crate::lattice::{Cell, Grid, patches};
use crate::words::message;

/// The board that a lettered picture is laid over. Letters do not show which way a triangle points; the board does.
#[derive(Clone, Copy)]
pub(in crate::formats) struct Overlay<'b> {
    pub(in crate::formats) grid: Grid,
    board: &'b [Cell],
}

impl<'b> Overlay<'b> {
    /// `None` unless the grid is hex or triangle.
    pub(in crate::formats) fn of(grid: Option<Grid>, board: &'b [Cell]) -> Option<Self> {
        grid.filter(|grid| grid.is_staggered()).map(|grid| Self { grid, board })
    }

    /// The cells of each patch of one letter, and the byte at which its first cell is written.
    pub(in crate::formats) fn lettered(self, text: &str) -> Read<'_, Vec<(Vec<Cell>, usize)>> {
        let marks = marks::all(below_title(text, Content::Picture), self.grid)?;
        let cells = self.cells(&marks)?;
        let (mut letters, mut covered) = (FxHashMap::default(), Vec::new());
        let is_piece = |(mark, _): &(&Mark, Cell)| mark.could_be_cell() && mark.sign != '#';
        for (mark, cell) in marks.iter().zip(cells).filter(is_piece) {
            if !mark.sign.is_alphanumeric() {
                return Err(mark.error(message!(lettered_no_letter_on_board, mark = shown(mark.sign))));
            }
            letters.insert(cell, mark);
            covered.push(cell);
        }
        let letter = |cell: Cell| letters.get(&cell).map(|mark| mark.sign);
        let joined = |cell| self.grid.neighbours(cell).filter(move |&next| letter(next) == letter(cell));
        let placed = |cells: Vec<Cell>| {
            let offset = offset_in(text, letters[&cells[0]].word);
            (cells, offset)
        };
        Ok(patches(&covered, joined).map(placed).collect())
    }

    /// Each mark that is no gap, with its cell.
    pub(in crate::formats) fn letters(self, text: &str) -> Read<'_, Vec<(Cell, char)>> {
        let marks = marks::all(text, self.grid)?;
        let all = self.cells(&marks)?.into_iter().zip(marks.iter().map(|mark| mark.sign));
        Ok(all.filter(|&(_, sign)| !marks::is_gap(sign) || sign == '0').collect())
    }

    fn cells<'t>(self, marks: &[Mark<'t>]) -> Read<'t, Vec<Cell>> {
        if has_arrows(self.grid) { self.triangles(marks) } else { marks::hexagons(self.grid, marks) }
    }

    /// Of the two readings, the one that puts more marks on the board.
    fn triangles(self, marks: &[Mark]) -> Read<'static, Vec<Cell>> {
        let board: FxHashSet<&Cell> = self.board.iter().collect();
        let [(first_hits, first), (second_hits, second)] = [0, 1].map(|shift| {
            let cells = marks::triangles(self.grid, marks, shift);
            (cells.iter().filter(|cell| board.contains(cell)).count(), cells)
        });
        if first_hits == second_hits {
            return Err(Flaw::anywhere(message!(lettered_unclear_triangles)));
        }
        Ok(if first_hits > second_hits { first } else { second })
    }
}
