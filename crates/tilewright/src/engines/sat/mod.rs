//! Boolean satisfiability: it learns from its dead ends, and can write down why there is no solution.

// Without the solver, a formula is only written out.
#[cfg_attr(not(feature = "sat"), allow(dead_code))]
mod cnf;
mod dimacs;
#[cfg(feature = "sat")]
mod engine;
#[cfg(feature = "sat")]
mod lrat;
#[cfg(feature = "sat")]
mod solver;

pub(crate) use cnf::Cnf;
pub(crate) use dimacs::{Watched, write_formula};
#[cfg(feature = "sat")]
pub(super) use engine::Sat;
#[cfg(feature = "sat")]
pub(crate) use solver::solve;
