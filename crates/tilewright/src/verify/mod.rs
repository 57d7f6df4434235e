//! Checks answers against the puzzle alone. Nothing here uses an engine or a cover.

mod proof;
mod tiling;
mod totals;

pub(crate) use proof::{Finding, judge_weights};
pub(crate) use tiling::first_flaw;
