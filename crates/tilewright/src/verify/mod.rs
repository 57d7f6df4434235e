//! Checks answers against the puzzle alone. Nothing here uses an engine or a cover.

mod cases;
mod lines;
mod plan;
mod proof;
mod tiling;
mod totals;
mod weights;

pub(crate) use plan::plan_flaw;
pub(crate) use proof::{Finding, judge};
pub(crate) use tiling::first_flaw;
