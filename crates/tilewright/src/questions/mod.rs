//! The questions that can be asked of a puzzle, each a thin use of the planner.

mod apart;
mod assemblies;
mod best;
mod blocks;
mod census;
mod check;
mod count;
mod design;
mod exact;
mod layout;
mod list;
mod lrat;
mod merge;
mod pack;
mod rearrange;
mod sample;
mod series;
mod shard;
mod solve;
mod subject;
mod survey;

pub use apart::Disassembly;
pub use best::{BestTiling, Measure, Objective, Optimum};
pub use blocks::Block;
pub use census::{CensusBy, CensusRow};
pub use check::{Description, Verdict};
pub use count::Count;
pub use design::{Design, Designer, Difficulty, Rating};
pub use pack::Packing;
pub use series::{Recurrence, Series, SeriesAnswer};
pub use shard::Shard;
pub use solve::Solution;
pub use survey::{Survey, SurveyAnswer, SurveyKey, SurveyRow};
