//! Find a tiling, count them all exactly, or learn why there is none.

mod budget;
mod cover;
mod digest;
mod draw;
mod engines;
mod error;
mod formats;
mod lattice;
mod limits;
mod model;
mod number;
mod output_file;
mod plan;
mod questions;
mod random;
mod sorting;
mod spec;
mod symmetry;
mod verify;
mod words;

/// Runs the README's example as a doctest.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;

pub use budget::Budget;
pub use cover::ExactCover;
pub use draw::*;
pub use engines::construct::{TrominoBoard, TrominoLabel};
pub use engines::engines;
pub use error::{Error, ErrorKind};
pub use formats::{AnyPuzzle, CatalogEntry, Encoding, FileFormat, PuzzleBuilder};
pub use lattice::{Cell, Grid, Moves};
pub use model::{Answer, Move, Piece, Placement, Plan, Proof, Puzzle, RuleKind, Tiling};
pub use number::Number;
pub use output_file::OutputFile;
pub use questions::*;
pub use spec::{CellList, GivenSpec, PieceSpec, PuzzleSpec, ShapeSpec, Spot, Supply, WrittenCell};
pub use symmetry::Symmetries;
pub use words::{Argument, Language, Message, Wording, plain as plain_signs};
// For Tilewright's own front ends, and no part of the stable interface.
#[doc(hidden)]
pub use {budget::resident_bytes, words::signatures};
