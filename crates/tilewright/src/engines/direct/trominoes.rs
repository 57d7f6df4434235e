//! L-trominoes: finds the rectangle in a puzzle, and has it tiled or says why it cannot be.
//!
//! The tiling, and the list of the rectangles that have none, are those of [`construct`](crate::engines::construct).

use super::stock::Stock;
use crate::budget::Meter;
use crate::engines::Outcome;
use crate::engines::construct::{Obstacle, Rectangle, Spot};
use crate::error::Result;
use crate::lattice::{Bounds, Cell};
use crate::model::{Piece, Proof, Tiling};
use crate::words::message;

/// A rectangle of open cells, but for its hole, in some plane of the grid.
#[derive(Clone, Copy)]
struct Flat {
    rectangle: Rectangle,
    axes: [usize; 2],
    origin: Cell,
}

/// Three cells of a 2x2 square.
pub(super) fn is_tromino(piece: &Piece) -> bool {
    let mut sides = Bounds::around(piece.shape.cells().iter().copied()).sides();
    sides.sort_unstable();
    piece.size() == 3 && sides == [1, 2, 2]
}

pub(super) fn solve(stock: &Stock, meter: &Meter) -> Result<Option<Outcome>> {
    let _memory = stock.reserve(10, meter)?;
    let board = &stock.puzzle.board;
    let is_optional = |&number: &usize| stock.placer.open[number] && board.is_optional(number);
    let optional: Vec<Cell> =
        (0..stock.placer.open.len()).filter(is_optional).map(|n| board.cells()[n]).collect();
    let open = Flat::around(stock, |number| stock.placer.open[number]);
    let needed = (!optional.is_empty()).then(|| Flat::around(stock, |number| stock.is_needed(number)));
    for flat in [open, needed.flatten()].into_iter().flatten() {
        let flat = flat.with_hole_among(&optional);
        let is_hopeless =
            flat.rectangle.obstacle().is_some() && optional.is_empty() && stock.spare().most == 0;
        if !is_hopeless
            && let Some(placed) = flat.fullest(meter)?
            && let Some(tiling) = stock.tiling(&placed, meter)?
        {
            return Ok(Some(Outcome::Tiling(tiling)));
        }
    }
    match open.filter(|_| stock.is_complete()) {
        Some(flat) => Ok(flat.refute(stock, &optional, meter)?.map(|proof| Outcome::Impossible(Some(proof)))),
        None => Ok(None),
    }
}

pub(super) fn pack(stock: &Stock, meter: &Meter) -> Result<Option<Tiling>> {
    let _memory = stock.reserve(10, meter)?;
    let Some(flat) = Flat::around(stock, |number| stock.placer.open[number]) else { return Ok(None) };
    flat.fullest(meter)?.map_or(Ok(None), |placed| stock.packing(&placed, meter))
}

impl Flat {
    /// The box around some cells, if it is flat and at most one of its cells is not open.
    fn around(stock: &Stock, is_chosen: impl Fn(usize) -> bool) -> Option<Self> {
        let board = &stock.puzzle.board;
        if !stock.puzzle.grid.has_boxes() {
            return None;
        }
        let bounds =
            Bounds::around((0..stock.placer.open.len()).filter(|&n| is_chosen(n)).map(|n| board.cells()[n]));
        let axes = [[0, 1], [0, 2], [1, 2]].into_iter().find(|[a, b]| bounds.sides()[3 - a - b] == 1)?;
        let mut holes =
            bounds.cells().filter(|&cell| board.number(cell).is_none_or(|n| !stock.placer.open[n]));
        let spot = |cell: Cell| axes.map(|axis| cell[axis]);
        let sides = axes.map(|axis| bounds.sides()[axis] as i32);
        let rectangle = Rectangle { corner: spot(bounds.low), sides, hole: holes.next().map(spot) };
        holes.next().is_none().then_some(Self { rectangle, axes, origin: bounds.low })
    }

    fn cell(&self, spot: Spot) -> Cell {
        let mut cell = self.origin;
        (cell[self.axes[0]], cell[self.axes[1]]) = (spot[0], spot[1]);
        cell
    }

    fn spot(&self, cell: Cell) -> Spot {
        self.axes.map(|axis| cell[axis])
    }

    fn without(self, cell: Cell) -> Self {
        Self { rectangle: Rectangle { hole: Some(self.spot(cell)), ..self.rectangle }, ..self }
    }

    /// Leaves one of the cells empty, if that makes a tiling possible.
    fn with_hole_among(self, cells: &[Cell]) -> Self {
        let Rectangle { corner, sides, hole } = self.rectangle;
        let bounds = Bounds { low: self.origin, high: self.cell([0, 1].map(|k| corner[k] + sides[k] - 1)) };
        let inside = cells.iter().filter(|&&cell| hole.is_none() && bounds.contains(cell));
        inside
            .map(|&cell| self.without(cell))
            .find(|flat| flat.rectangle.obstacle().is_none())
            .unwrap_or(self)
    }

    fn fullest(&self, meter: &Meter) -> Result<Option<Vec<[Cell; 3]>>> {
        let Some(mut pieces) = self.rectangle.fullest()? else { return Ok(None) };
        meter.check()?;
        // Sorting these is far cheaper than sorting the placements that they become.
        pieces.sort_by_key(|piece| piece[0]);
        Ok(Some(pieces.into_iter().map(|piece| piece.map(|spot| self.cell(spot))).collect()))
    }

    fn refute(self, stock: &Stock, optional: &[Cell], meter: &Meter) -> Result<Option<Proof>> {
        let area = self.rectangle.area();
        // Fewer than three cells can stay empty, so the area says how many do.
        let flat = match (optional, stock.spare().most) {
            ([], 0) => self,
            ([] | [_] | [_, _], spare) if area.is_multiple_of(3) && optional.len() + (spare as usize) < 3 => {
                self
            }
            (&[cell], 0) if area % 3 == 1 && self.rectangle.hole.is_none() => self.without(cell),
            _ => return Ok(None),
        };
        let corner = flat.rectangle.corner;
        let weigh = |is_marked: &dyn Fn(Spot) -> bool| {
            let marked = stock.puzzle.cells().iter().filter(|&&cell| is_marked(flat.spot(cell)));
            stock.proof(marked.map(|&cell| (cell, 1)), None, meter)
        };
        let spell = |spot: Spot| stock.puzzle.grid.spell(flat.cell(spot));
        let reason = match (flat.rectangle.obstacle(), flat.rectangle.hole) {
            (Some(Obstacle::Thin), _) => return weigh(&|_| true),
            (Some(Obstacle::Spread), _) => {
                return weigh(&|spot| (0..2).all(|k| (spot[k] - corner[k]) % 2 == 0));
            }
            (Some(Obstacle::Split { across }), Some(hole)) => {
                let mut beside = hole;
                beside[across] = 2 * corner[across] + 1 - hole[across];
                let before = 2 * (hole[1 - across] - corner[1 - across]);
                let (cell, hole) = (spell(beside), spell(hole));
                message!(proof_tromino_splits, cell, hole, fewer = before - 2, more = before)
            }
            (Some(Obstacle::Pocket { across, end }), Some(hole)) => {
                let [first, middle, last] = [0, 2, 4].map(|offset| {
                    let mut spot = [end; 2];
                    spot[across] = corner[across] + offset;
                    spell(spot)
                });
                message!(proof_tromino_pocket, cell = middle, hole = spell(hole), first, last)
            }
            _ => return Ok(None),
        };
        Ok(Some(Proof::by_search(reason)))
    }
}
