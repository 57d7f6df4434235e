//! A proof that there is no tiling, for a checker that knows nothing of tilings.

use std::io::{self, Write};

use crate::budget::{Budget, Halt, Meter, WorkClock};
use crate::cover::BoardCover;
use crate::engines::sat::{Cnf, Solver, Watched, write_formula};
use crate::error::{Error, Result};
use crate::model::Puzzle;
use crate::words::message;

impl Puzzle {
    /// Writes the puzzle as a DIMACS formula, and an LRAT proof that nothing satisfies it.
    ///
    /// Returns whether there is such a proof. If the puzzle has a tiling, or on an error, what was
    /// written to `proof` is of no use. This may take far longer than [`Self::solve`]: a short
    /// argument by colours can have no short proof of this kind.
    pub fn write_lrat(&self, budget: &Budget, formula: impl Write, mut proof: impl Write) -> Result<bool> {
        if !cfg!(feature = "sat") {
            return Err(Error::input(message!(lrat_lacks_feature)));
        }
        let meter = Meter::start(budget);
        let board = BoardCover::new(self, &meter)?;
        let cnf = Cnf::new(&board.cover, &meter)?;
        let written = write_formula(&board, &cnf, Watched(formula, &meter));
        meter.check()?;
        written.map_err(|error| Error::input(message!(formula_not_written, cause = error.to_string())))?;
        let failed = |error: io::Error| Error::input(message!(lrat_not_written, cause = error.to_string()));
        let mut write = |text: &str| proof.write_all(text.as_bytes()).map_err(failed);
        let mut solver = Solver::new(&cnf, true, &meter)?;
        let solution = solver.resume(&mut write, &mut WorkClock::alone(&meter, u64::MAX));
        let is_refuted = Halt::settle(solution)? == Some(None);
        proof.flush().map_err(failed)?;
        Ok(is_refuted)
    }
}
