//! Which placement to try first: one that keeps the outline short and uses up an awkward piece.
//!
//! A score guesses the logarithm of the number of ways to finish. It is a whole number, so that
//! every processor agrees on it.

use super::flat::{FIRST_PIECE, FlatPuzzle, Placed};
use super::position::Position;

/// The score for twice as many ways to finish.
pub(super) const DOUBLING: i32 = 64;
/// The cost of each side that the outline gains.
pub(super) const SIDE: i32 = DOUBLING / 2;
/// How strongly limited pieces are used up in step with the board.
const PACING: i32 = 4;
const NEEDED: i32 = 2 * DOUBLING;
const EMPTY_CELL: i32 = -8 * DOUBLING;

/// The logarithm of a positive number in [`DOUBLING`]s, linear between powers of two.
pub(super) fn log(number: u64) -> i32 {
    let fraction = number << number.leading_zeros() << 1 >> (64 - DOUBLING.ilog2());
    number.ilog2() as i32 * DOUBLING + fraction as i32
}

#[derive(Clone)]
pub(super) struct Heuristic {
    /// For each kind, how hard it is to place well, beside the others.
    awkwardness: Vec<i32>,
}

impl Heuristic {
    /// Guesses that a long outline and few orientations make a piece awkward.
    pub(super) fn new(flat: &FlatPuzzle) -> Self {
        let guess = |kind: &super::flat::Kind| {
            let orientation = &flat.orientations[flat.moves[kind.moves.clone()].first()?.0 as usize];
            let outline: i32 = orientation.rim.iter().map(|&(_, sides)| sides).sum();
            Some(SIDE * outline - log((kind.moves.len() / kind.size) as u64))
        };
        Self::from_awkwardness(flat.kinds.iter().map(guess).collect())
    }

    /// Takes a measure for each kind that has one.
    pub(super) fn from_awkwardness(measures: Vec<Option<i32>>) -> Self {
        let least = measures[FIRST_PIECE..].iter().flatten().copied().min().unwrap_or(0);
        Self {
            awkwardness: measures.into_iter().map(|measure| measure.map_or(0, |own| own - least)).collect(),
        }
    }

    #[inline(always)]
    pub(super) fn score(&self, position: &Position, placed: Placed) -> i32 {
        self.appeal(position, position.flat.orientation(placed).kind) - SIDE * position.roughening(placed)
    }

    #[inline(always)]
    fn appeal(&self, position: &Position, kind: usize) -> i32 {
        let (flat, left) = (position.flat, position.left[kind]);
        let supply = flat.kinds[kind].supply;
        let lag = |left: i32, at_first: u32| {
            PACING
                * (log(left as u64 * flat.spots.len() as u64)
                    - log(u64::from(at_first) * position.area as u64))
        };
        if kind < FIRST_PIECE {
            EMPTY_CELL
        } else if left.need > 0 {
            NEEDED + self.awkwardness[kind] + lag(left.need, supply.least)
        } else if left.is_limited() {
            self.awkwardness[kind] / 2 + lag(left.room, supply.most).min(0)
        } else {
            0
        }
    }
}
