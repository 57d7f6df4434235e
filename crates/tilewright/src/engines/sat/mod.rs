//! Boolean satisfiability: it learns from its dead ends, and can write down why there is no solution.
//!
//! Each placement is a variable, and clauses say that each cell is covered once and each supply is kept. Biere's
//! CaDiCaL solves the formula. Its proofs are in the LRAT format (Cruz-Filipe and others, 2017), which other
//! programs can check.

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
