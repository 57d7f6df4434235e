//! Pieces in place on a board of hexagons or triangles.

use rustc_hash::{FxHashMap, FxHashSet};

use super::has_arrows;
use super::marks::{self, Mark};
use crate::error::Result;
use crate::formats::document::{self, Node};
use crate::formats::drawing::{Content, Flaw, Read, below_title, shown};
use crate::formats::encoding::plain_lines;
use crate::formats::given::{self, Placed};
use crate::formats::place::offset_in;
use crate::formats::source::{Origin, Source};
use crate::lattice::{Cell, Grid, patches};
use crate::words::message;

/// The board that a lettered picture is laid over. Letters do not show which way a triangle points; the board does.
#[derive(Clone, Copy)]
pub(in crate::formats) struct Overlay<'b> {
    pub(in crate::formats) grid: Grid,
    pub(in crate::formats) board: &'b [Cell],
}

impl Overlay<'_> {
    /// A lettered picture, a tiling, or the whole JSON answer of `solve`.
    pub(in crate::formats) fn read_source<'a>(self, source: &'a Source) -> Result<Vec<Placed<'a>>> {
        if given::is_json(source) {
            return document::read_json(source, |root| self.read_node(root.get("tiling").unwrap_or(root)));
        }
        self.lettered(&source.text, |offset| source.at(offset)).map_err(|error| source.blame(error))
    }

    pub(in crate::formats) fn read_node<'a>(self, node: Node<'a, '_>) -> Result<Vec<Placed<'a>>> {
        match node.as_text() {
            Some(picture) => node.locate(self.lettered(&picture, |_| node.origin())),
            None => given::from_node(node),
        }
    }

    fn lettered<'a>(self, text: &str, origin: impl Fn(usize) -> Origin<'a>) -> Result<Vec<Placed<'a>>> {
        let text = plain_lines(text);
        self.letters(&text, origin).map_err(|flaw| flaw.located(&text))
    }

    fn letters<'a, 't>(
        self,
        text: &'t str,
        origin: impl Fn(usize) -> Origin<'a>,
    ) -> Read<'t, Vec<Placed<'a>>> {
        let marks = marks::all(below_title(text, Content::Picture))?;
        let cells =
            if has_arrows(self.grid) { self.triangles(&marks)? } else { marks::hexagons(self.grid, &marks)? };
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
        let placed = |mut cells: Vec<Cell>| {
            cells.sort_unstable();
            let origin = origin(offset_in(text, letters[&cells[0]].word));
            Placed { name: None, is_solid: self.grid.dimensions() == 3, origin, cells }
        };
        Ok(patches(&covered, joined).map(placed).collect())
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
