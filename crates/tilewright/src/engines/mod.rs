//! The methods that answer questions, a folder each, behind one trait. A new one is that folder and a line in
//! [`ENGINES`].

pub(crate) mod apart;
mod best;
pub(crate) mod construct;
mod cuts;
pub(crate) mod direct;
mod engine;
mod fill;
mod halves;
mod inclusion_exclusion;
mod learning;
mod matching;
mod numbering;
mod packing;
mod problem;
mod remainders;
pub(crate) mod sat;
mod search;
mod skyline;
mod strip;
mod sweep;
mod union_find;
mod unruled;
mod walls;
pub(crate) mod weights;

use std::collections::BTreeSet;
use std::sync::LazyLock;

pub(crate) use best::{Costs, Incumbent, Record};
use engine::job;
pub(crate) use engine::{
    Engine, Found, Goal, Job, Jobs, Outcome, Profile, Progress, Prospect, Show, Split, Stage, Turn,
};
pub(crate) use packing::Best;
pub(crate) use problem::Problem;
pub(crate) use remainders::{BY_REMAINDERS, Congruence, Form};
pub(crate) use strip::Operator;
pub(crate) use weights::Explanation;

/// Of two that answer in the same round, the earlier gives the answer.
pub(crate) const ENGINES: &[&dyn Engine] = &[
    &direct::TROMINOES,
    &direct::PAIRS,
    &weights::Quick,
    &halves::Halves(Stage::Opening),
    &search::Short,
    &best::Guillotine,
    &best::FirstTiling,
    &best::FewestRectangles,
    &inclusion_exclusion::InclusionExclusion,
    &skyline::Skyline,
    &best::Mixes,
    &fill::Fill,
    &unruled::Unruled,
    &weights::Repeating,
    &matching::Kasteleyn,
    &matching::RandomMatchings,
    &weights::Thorough,
    &weights::PLAINER,
    &weights::BY_LINES,
    &weights::ANY_WEIGHTS,
    &weights::BY_CASES,
    &walls::WallSearch,
    &search::FewestOptions,
    &best::PricedSearch,
    &sweep::FrontierSweep,
    &search::TunedSearch,
    &sweep::SweptList,
    &halves::Halves(Stage::Cover),
    &sat::Sat,
    &strip::Strips,
    &best::Cheaper,
    &packing::FIRST_SCAN,
    &packing::SCANS,
    &packing::COLOURINGS,
    &packing::PALLET_BOUND,
    &packing::PATTERNS,
    &packing::PALLETS,
    &packing::BOXES,
    &packing::BEAM,
    &packing::WINDOWS,
    #[cfg(feature = "lp")]
    &packing::LINEAR_PROGRAMS,
    &packing::SOLVER,
    &packing::REFUTATION,
    &packing::EXHAUSTIVE,
];

/// The names that [`Budget::with_engine`](crate::Budget::with_engine) knows.
pub fn engines() -> &'static [&'static str] {
    static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
        BTreeSet::from_iter(ENGINES.iter().filter_map(|engine| engine.profile().name)).into_iter().collect()
    });
    &NAMES
}

/// About how long some work takes on one core.
pub(crate) fn seconds(work: f64) -> f64 {
    2e-9 * work
}

/// The positions of the ones in a word, ascending.
#[inline(always)]
fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = std::num::NonZeroU64::new(word)?.trailing_zeros();
        word &= word - 1;
        Some(bit as usize)
    })
}
