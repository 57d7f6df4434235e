//! What each fuzz target does with its bytes. `cargo test` includes this file too, and runs it on `seeds/`.
//!
//! A body panics if a parser breaks a promise, and returns whether the bytes were accepted.

mod foreign;
mod judged;
mod promises;
mod typed;

pub use foreign::{burrtools, dlx, matrix, polycube};
pub use judged::classics;
pub use typed::{answer, drawing, puzzle_file, staggered, words};
