//! The engines that look for the tiling of least cost. Some better the tiling in the [`Record`] and some raise its
//! bound, each building on what the others have found, until the two meet. The sweep is one more of them.

mod beam;
mod cheaper;
mod costs;
mod fewest;
mod fields;
mod first;
mod guillotine;
mod mixes;
mod priced;
mod prices;
mod record;
mod rectangles;
mod valleys;

pub(super) use cheaper::Cheaper;
pub(crate) use costs::Costs;
pub(super) use fewest::FewestRectangles;
pub(super) use first::FirstTiling;
pub(super) use guillotine::Guillotine;
pub(super) use mixes::Mixes;
pub(super) use priced::PricedSearch;
pub(super) use record::NO_TILING;
pub(crate) use record::{Incumbent, Record};
