//! Golomb's tiling of the 2^K board less one cell, by divide and conquer.
//!
//! One piece at the centre takes a cell from each of the three quarters that lack the hole. Every quarter
//! is then a smaller board less one cell. A cell's label follows from the K squares that hold it, so no
//! board is ever stored.

use std::ops::Range;

use crate::error::{Error, Result};
use crate::words::message;

const MOST_ORDER: u32 = 63;
const MOST_LETTERS: u128 = 26;

/// The 2^K board less one cell, tiled with L-trominoes by divide and conquer, or a window on it.
///
/// The hole has the number 0. Pieces count from 1: the central piece, then the quarters top left, top
/// right, bottom left and bottom right, each in the same way. Cells are `[row, column]`, from 0.
///
/// ```
/// let board = tilewright::TrominoBoard::new(2, [3, 3])?;
/// let top: Vec<u128> = board.rows().next().unwrap().map(|label| label.number()).collect();
/// assert_eq!(top, [2, 2, 3, 3]);
/// assert_eq!(board.piece(1), Some([[1, 1], [1, 2], [2, 1]]));
/// # Ok::<(), tilewright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TrominoBoard {
    whole: Square,
    window: [Range<u64>; 2],
}

/// What lies on a cell of a [`TrominoBoard`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TrominoLabel {
    number: u128,
    step: u32,
}

/// A square of the recursion, one cell of which is taken already.
#[derive(Clone, Copy, Debug)]
struct Square {
    order: u32,
    corner: [u64; 2],
    taken: [u64; 2],
    taken_by: TrominoLabel,
    centre: TrominoLabel,
}

impl TrominoBoard {
    /// The board with a side of 2 to the power `order`, which is at most 63.
    pub fn new(order: u32, hole: [u64; 2]) -> Result<Self> {
        if order > MOST_ORDER {
            return Err(Error::input(message!(tromino_order_too_large, order, limit = MOST_ORDER)));
        }
        let side = 1 << order;
        if hole.iter().any(|&coordinate| coordinate >= side) {
            let [row, column] = hole;
            return Err(Error::input(message!(tromino_hole_outside, row, column, side, last = side - 1)));
        }
        let [taken_by, centre] = [0, 1].map(|step| TrominoLabel { number: step.into(), step });
        let whole = Square { order, corner: [0; 2], taken: hole, taken_by, centre };
        Ok(Self { whole, window: [0..side, 0..side] })
    }

    /// The same tiling, of which [`rows`](Self::rows) and pictures show only the given height and width.
    pub fn with_window(&self, corner: [u64; 2], sides: [u64; 2]) -> Result<Self> {
        if sides.contains(&0) {
            return Err(Error::input(message!(tromino_window_empty)));
        }
        let window = [0, 1].map(|axis| corner[axis]..corner[axis].saturating_add(sides[axis]));
        if window.iter().any(|range| range.end > self.side()) {
            let ([row, column], [height, width], side) = (corner, sides, self.side());
            let what = message!(tromino_window_outside, height, width, row, column, side, last = side - 1);
            return Err(Error::input(what));
        }
        Ok(Self { whole: self.whole, window })
    }

    /// K, which is also the number of steps.
    pub fn order(&self) -> u32 {
        self.whole.order
    }

    /// The side of the whole board.
    pub fn side(&self) -> u64 {
        1 << self.order()
    }

    /// How many pieces the whole board has.
    pub fn piece_count(&self) -> u128 {
        piece_count(self.order())
    }

    /// How many cells the window has.
    pub fn cells_shown(&self) -> u128 {
        self.window.iter().map(|range| u128::from(range.end - range.start)).product()
    }

    /// The letter of a label, or `@` for the hole, if the board has few enough pieces for letters.
    pub fn letter(&self, label: TrominoLabel) -> Option<char> {
        (self.piece_count().max(label.number) <= MOST_LETTERS).then(|| char::from(b'@' + label.number as u8))
    }

    /// The label of any cell of the whole board, in O(K) time.
    pub fn label(&self, [row, column]: [u64; 2]) -> Option<TrominoLabel> {
        (row.max(column) < self.side()).then(|| self.row(row, column..column + 1).next())?
    }

    /// The cells of the piece with this number, in ascending order, in O(K) time. Counting up from 1
    /// follows the recursion call by call.
    pub fn piece(&self, number: u128) -> Option<[[u64; 2]; 3]> {
        let mut square = (1..=self.piece_count()).contains(&number).then_some(self.whole)?;
        while number != square.centre.number {
            let quarter = (number - square.centre.number - 1) / piece_count(square.order - 1);
            square = square.quarter([quarter as u64 / 2, quarter as u64 % 2]);
        }
        let quarters = [[0, 0], [0, 1], [1, 0], [1, 1]].map(|which| square.quarter(which));
        let cells = quarters.iter().filter(|quarter| quarter.taken_by == square.centre);
        cells.map(|quarter| quarter.taken).collect::<Vec<_>>().try_into().ok()
    }

    /// The labels of the window, row by row. A row takes O(width + K) time and O(K) memory.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = TrominoLabel>> {
        self.window[0].clone().map(|row| self.row(row, self.window[1].clone()))
    }

    fn row(&self, row: u64, columns: Range<u64>) -> impl Iterator<Item = TrominoLabel> {
        // The squares on this row that lie wholly to the right of the last cell, the nearest on top.
        let mut waiting = vec![self.whole];
        columns.map_while(move |column| {
            let mut square = waiting.pop()?;
            while square.order > 0 {
                let [lower, right] = [row, column].map(|coordinate| coordinate >> (square.order - 1) & 1);
                if right == 0 {
                    waiting.push(square.quarter([lower, 1]));
                }
                square = square.quarter([lower, right]);
            }
            Some(square.taken_by)
        })
    }
}

impl TrominoLabel {
    /// The number of the piece, or 0 for the hole.
    pub fn number(self) -> u128 {
        self.number
    }

    /// The level of the recursion that places the piece: 1 for the central piece, K for the pieces of
    /// the 2x2 squares, and 0 for the hole.
    pub fn step(self) -> u32 {
        self.step
    }
}

impl Square {
    /// `which` is 0 or 1 along each axis.
    #[inline]
    fn quarter(&self, which: [u64; 2]) -> Self {
        let order = self.order - 1;
        let corner = [0, 1].map(|axis| self.corner[axis] + (which[axis] << order));
        let (taken, taken_by) = if self.taken.map(|coordinate| coordinate >> order & 1) == which {
            (self.taken, self.taken_by)
        } else {
            ([0, 1].map(|axis| self.corner[axis] + (1 << order) - 1 + which[axis]), self.centre)
        };
        let number = self.centre.number + 1 + u128::from(2 * which[0] + which[1]) * piece_count(order);
        Self { order, corner, taken, taken_by, centre: TrominoLabel { number, step: self.centre.step + 1 } }
    }
}

/// (4^order − 1) / 3, which is 0101…01 in binary.
fn piece_count(order: u32) -> u128 {
    (u128::MAX / 3) & ((1 << (2 * order)) - 1)
}
