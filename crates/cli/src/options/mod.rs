//! Arguments that several commands share.

mod common;
mod date;
mod distinct;
mod full_width;
mod mesh;
mod piped;
mod puzzle;
mod rules;
mod seed;

pub use common::{CommonOptions, bytes, seconds};
pub use distinct::DistinctOption;
pub use full_width::parse_plainly;
pub use mesh::{MeshOptions, millimetres};
pub use piped::standard_input;
pub use puzzle::{PIECES_HELP, PieceOptions, PuzzleOptions, STANDARD_INPUT, open};
pub use rules::RuleOptions;
pub use seed::SeedOption;
