//! A whole flat box and the rectangles that fit in it, for the engines that never look at a cell.

use super::Costs;
use crate::lattice::{Shape, add};
use crate::model::{Puzzle, Tiling};
use crate::sorting::Arrange;

const LONGEST_SIDE: usize = 1 << 12;

/// The number of a rectangle, and its left and top.
pub(super) type Laid = (usize, [u16; 2]);

/// One orientation of a piece.
#[derive(Clone, Copy)]
pub(super) struct Rectangle<'p> {
    pub(super) width: u16,
    pub(super) height: u16,
    pub(super) piece: usize,
    shape: &'p Shape,
}

pub(super) struct Rectangles<'p> {
    pub(super) puzzle: &'p Puzzle,
    pub(super) width: u16,
    pub(super) height: u16,
    /// By ascending width, and then height.
    pub(super) all: Vec<Rectangle<'p>>,
}

impl<'p> Rectangles<'p> {
    /// `None` unless every piece is a rectangle, and every cell is like the others.
    pub(super) fn new(costs: &Costs<'p>) -> Option<Self> {
        let (puzzle, mut all) = (costs.puzzle, Vec::new());
        let (board, [height, width, _]) = (&puzzle.board, puzzle.board.bounds().sides());
        let is_flat = puzzle.grid.has_boxes() && !puzzle.grid.is_solid();
        let is_plain = board.optional_count() == 0 && puzzle.given().is_empty() && costs.cells.is_empty();
        (is_flat && is_plain && board.cells().len() == width * height && width.max(height) <= LONGEST_SIDE)
            .then_some(())?;
        for (number, piece) in puzzle.pieces.iter().enumerate().filter(|(_, piece)| piece.supply.most > 0) {
            for shape in &piece.orientations {
                let [rows, columns, _] = shape.as_box()?;
                let rectangle =
                    Rectangle { width: columns as u16, height: rows as u16, piece: number, shape };
                all.extend((rows <= height && columns <= width).then_some(rectangle));
            }
        }
        all.arrange_by_key(|rectangle| (rectangle.width, rectangle.height));
        Some(Self { puzzle, width: width as u16, height: height as u16, all })
    }

    pub(super) fn tiling(&self, laid: &[Laid]) -> Tiling {
        let placed = laid.iter().map(|&(number, [left, top])| {
            let origin = add(self.puzzle.board.bounds().low, [top.into(), left.into(), 0]);
            self.puzzle.placement(self.all[number].piece, self.all[number].shape, origin)
        });
        Tiling::new(self.puzzle.grid, placed.collect())
    }
}
