//! Runs somebody's program on a problem's inputs. It is no sandbox.

mod group;
mod program;
mod scratch;
mod stress;
mod usage;

pub use group::end as end_group;
pub use program::{Limits, Program};
pub use stress::{Bug, Stress};
