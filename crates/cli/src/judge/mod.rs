//! Runs somebody's program on a problem's inputs. It is no sandbox.

mod group;
mod own;
mod program;
mod scratch;
mod source;
mod stress;
mod usage;

pub use group::Group;
pub use own::{Generator, Reference};
pub use program::{Built, Limits, Program};
pub use source::{Language, NotBuilt};
pub use stress::{Bug, Judge, MOST_TIMEOUTS, StillFails, Stress};
