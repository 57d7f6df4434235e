//! Classic olympiad problems, each with a trusted solver and a witness that a person can check.
//!
//! Each problem is a module whose page teaches the idea, and whose `solve` takes and returns plain values:
//!
//! ```
//! use tilewright_classics::divide_and_conquer::inversions;
//!
//! assert_eq!(inversions::solve(&[3, 1, 2])?.count, 2);
//! # Ok::<(), tilewright_classics::Error>(())
//! ```
//!
//! A [`Problem`] does the same in its judge's text format, makes inputs, and checks outputs:
//!
//! ```
//! use tilewright_classics::Problem;
//!
//! assert_eq!(Problem::find("P1908")?.solve(b"3\n3 1 2\n")?, "2\n");
//! # Ok::<(), tilewright_classics::Error>(())
//! ```
//!
//! Positions and vertices count from 0 in functions, and from 1 in text.

/// Declares the modules of a topic, and registers the `Judge` of each.
macro_rules! problems {
    ($($module:ident,)*) => {
        $(pub mod $module;)*
        // Not a constant, or each crate that lists the problems would compile them all again.
        pub(crate) static PROBLEMS: &[&dyn crate::kit::Judged] = &[$(&$module::Judge),*];
    };
}

mod cases;
mod cpp_checkers;
mod error;
mod kit;
mod natural;
mod problem;
mod shared;
mod statement;
#[cfg(test)]
mod testing;

pub mod data_structures;
pub mod divide_and_conquer;
pub mod graphs;
pub mod greedy;
pub mod mathematics;
pub mod search;

pub use cases::{Case, DEFAULT_ROUNDS, Size};
pub use error::Error;
pub use kit::Verdict;
pub use natural::Natural;
pub use problem::{Explained, Problem};
pub use statement::Language;
pub use tilewright::Encoding;
