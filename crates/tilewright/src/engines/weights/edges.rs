//! Folds the board so that only the first lines along one edge, and their first cells, are told apart.
//!
//! Some pieces cannot even line an edge from corner to corner. Weights of this form show that on a board of any size.

use crate::lattice::{Cell, Grid};
use crate::model::Puzzle;

/// The place of all the cells that are far from the edge.
pub(super) const INNER: Cell = [-1; 3];
/// So many lines, and cells at their start, are told apart at most.
const DEEPEST: i32 = 3;

/// For each fold, the place of a cell. The shallowest come first.
pub(super) fn folds(puzzle: &Puzzle) -> impl Iterator<Item = impl Fn(Cell) -> Cell> {
    let (bounds, deepest) = (puzzle.board.bounds(), if puzzle.grid == Grid::Square { DEEPEST } else { 0 });
    let corners = [[false, false], [false, true], [true, false], [true, true]];
    let fold = move |depth: i32, is_high: [bool; 2], across: usize| {
        move |cell: Cell| {
            let from_corner = [0, 1].map(|axis| {
                cell[axis].abs_diff(if is_high[axis] { bounds.high } else { bounds.low }[axis]) as i32
            });
            let (line, along) = (from_corner[across], from_corner[1 - across]);
            if line < depth { [line, along.min(depth), 0] } else { INNER }
        }
    };
    (2..=deepest).flat_map(move |depth| {
        corners.into_iter().flat_map(move |corner| [0, 1].map(|across| fold(depth, corner, across)))
    })
}
