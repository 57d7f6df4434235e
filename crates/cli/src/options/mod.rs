//! Arguments that several commands share.

mod common;
mod date;
mod distinct;
mod piped;
mod puzzle;
mod seed;

pub use common::{CommonOptions, bytes, seconds};
pub use distinct::DistinctOption;
pub use puzzle::{ONE_CELL_PIECES, PIECES_HELP, PieceOptions, PuzzleOptions, STANDARD_INPUT, open};
pub use seed::SeedOption;
