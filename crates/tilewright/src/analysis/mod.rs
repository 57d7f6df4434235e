//! Questions that build on counting, and what can be said of one tiling.

mod blocks;
mod census;
mod check;
mod design;
mod layout;
mod pack;
mod rearrange;
mod series;

pub use blocks::Block;
pub use census::{CensusBy, CensusRow};
pub use check::{Description, Verdict};
pub use design::{Design, Designer, Difficulty};
pub use pack::Packing;
pub use series::{Recurrence, Series, SeriesAnswer};
