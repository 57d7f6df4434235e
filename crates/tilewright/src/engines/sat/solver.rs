//! Runs CaDiCaL on a formula, within a budget.
//!
//! It runs in slices of a fixed number of its own ticks. Between them its work and memory are charged
//! and its proof is written out; within them it watches only the clock and Ctrl-C.

use std::cell::RefCell;
use std::rc::Rc;

use cadical_sys::{CaDiCal, Learner, Status, Terminator};

use super::cnf::Cnf;
use super::lrat::Lrat;
use crate::budget::{Flow, Halt, Meter, WorkClock};
use crate::cover::Cover;
use crate::error::{Error, Result};
use crate::words::message;

const TICKS_PER_SLICE: i32 = 2_000_000;
const WORK_PER_TICK: u64 = 15;
const WORK_PER_LITERAL: u64 = 50;
const LITERALS_BETWEEN_LOOKS: usize = 1 << 14;

/// The solver does not tell its memory. These are estimates, with room for its garbage collector.
const BYTES_PER_VARIABLE: usize = 300;
const BYTES_PER_CLAUSE: usize = 160;
const BYTES_PER_LITERAL: usize = 12;

/// Takes the next part of a proof's text.
type ProofSink<'s> = &'s mut dyn FnMut(&str) -> Result<()>;

struct Alarm<F>(F);

impl<F: Fn() -> bool> Terminator for Alarm<F> {
    fn terminated(&mut self) -> bool {
        self.0()
    }
}

#[derive(Default)]
struct Learnt {
    clauses: usize,
    literals: usize,
}

impl Learner for Learnt {
    fn learning(&mut self, size: i32) -> bool {
        self.clauses += 1;
        self.literals += size as usize;
        false
    }

    fn learn(&mut self, _: i32) {}
}

/// A solution of the cover, or `None` if it has none. Then `proof` has been given an LRAT proof of that.
pub(crate) fn solve(
    cover: &Cover,
    cnf: &Cnf,
    mut proof: Option<ProofSink>,
    meter: &Meter,
    clock: &mut WorkClock,
) -> Flow<Option<Vec<u32>>> {
    let reserve = |clauses: usize, literals: usize, variables: usize| {
        let bytes =
            BYTES_PER_VARIABLE * variables + BYTES_PER_CLAUSE * clauses + BYTES_PER_LITERAL * literals;
        meter.reserve(bytes, || message!(memory_sat_solver)).map_err(Halt::Failed)
    };
    let _memory = reserve(cnf.clause_count(), cnf.literals().len(), cnf.variable_count() as usize)?;
    let (learnt, lrat) =
        (Rc::new(RefCell::new(Learnt::default())), Rc::new(RefCell::new(Lrat::new(cnf.clause_count()))));
    let mut solver = CaDiCal::new();
    // The search for lucky assignments would be repeated in each slice, and factoring needs RAT steps.
    for option in ["lucky", "factor"] {
        solver.set(option, 0);
    }
    if proof.is_some() {
        solver.connect_proof_tracer1(lrat.clone(), true, false);
    }
    solver.connect_terminator(Alarm(meter.alarm()));
    solver.connect_learner(learnt.clone());
    solver.declare_more_variables(cnf.variable_count());
    for literals in cnf.literals().chunks(LITERALS_BETWEEN_LOOKS) {
        clock.spend(WORK_PER_LITERAL * literals.len() as u64)?;
        literals.iter().for_each(|&literal| solver.add(literal));
    }
    let (mut ticks, mut _learnt_memory) = (0, None);
    loop {
        solver.limit("ticks", TICKS_PER_SLICE);
        let status = solver.solve();
        if let Some(write) = &mut proof {
            write(&std::mem::take(&mut lrat.borrow_mut().text)).map_err(Halt::Failed)?;
        }
        match status {
            Status::SATISFIABLE => {
                return Ok(Some(
                    cover.placements().filter(|&placement| solver.val(placement as i32 + 1) > 0).collect(),
                ));
            }
            Status::UNSATISFIABLE if proof.is_some() && !lrat.borrow().is_complete() => {
                return Err(Halt::Failed(Error::internal("the SAT solver's proof has no end")));
            }
            Status::UNSATISFIABLE => return Ok(None),
            Status::UNKNOWN => meter.check().map_err(Halt::Failed)?,
        }
        let before = std::mem::replace(&mut ticks, solver.get_statistic_value("ticks") as u64);
        clock.spend(WORK_PER_TICK * (ticks - before))?;
        let (kept, learnt) = (solver.redundant() as usize, learnt.borrow());
        _learnt_memory = None;
        _learnt_memory = Some(reserve(kept, kept * (learnt.literals / learnt.clauses.max(1)), 0)?);
    }
}
