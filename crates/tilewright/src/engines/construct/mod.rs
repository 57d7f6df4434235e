//! Tilings by L-trominoes that are written down, not searched for. Nothing here needs a cover.
//!
//! A 2^K board less one cell is quartered, with one tromino at the centre (Golomb 1954). Other rectangles are cut
//! into 2x3 blocks and a small rest, as in the proofs of Chu and Johnsonbaugh (1986) and Ash and Golomb (2004).

mod halving;
mod kernel;
mod rectangle;
#[cfg(test)]
mod tests;

pub use halving::{TrominoBoard, TrominoLabel};
pub(crate) use rectangle::{Obstacle, Rectangle};

/// A row and a column.
pub(crate) type Spot = [i32; 2];
pub(crate) type Tromino = [Spot; 3];
