//! Counts split by piece mix, by the number of pieces, by fault lines or by symmetry.

mod faults;
mod pieces;
mod symmetry;
mod tallied;
mod total;

use dashu_int::UBig;

use crate::budget::{Budget, Meter};
use crate::engines::Problem;
use crate::error::{Error, Result};
use crate::model::Puzzle;
use crate::number::Number;
use crate::plan::Planner;
use crate::symmetry::Symmetries;
use crate::words::message;

/// What a census sorts tilings by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CensusBy {
    /// How many copies they have of each piece, the given ones included.
    Pieces,
    /// How many fault lines they have.
    Faults,
    /// How many of the puzzle's turns and mirrors keep them, the identity included.
    Symmetry,
    /// How many pieces they have, the given ones included.
    Total,
}

/// The tilings that have one key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CensusRow {
    key: Vec<u32>,
    tilings: Number,
    distinct: Option<Number>,
}

impl CensusRow {
    /// By pieces, a number for each of [`Puzzle::pieces`]. Otherwise one number.
    pub fn key(&self) -> &[u32] {
        &self.key
    }

    /// How many tilings have the key.
    pub fn tilings(&self) -> &Number {
        &self.tilings
    }

    /// How many classes of tilings meet the row, if that was asked for. Where a symmetry swaps two
    /// pieces, one class may meet several rows.
    pub fn distinct(&self) -> Option<&Number> {
        self.distinct.as_ref()
    }
}

impl Puzzle {
    /// Counts the tilings of each sort, and if asked those that differ under some symmetries.
    /// The rows come in the order of their keys, and none is empty.
    ///
    /// ```
    /// use tilewright::{Budget, CensusBy, Puzzle};
    ///
    /// let rows = Puzzle::parse("5x6", "dominoes")?.census(CensusBy::Faults, None, &Budget::default())?;
    /// assert_eq!((rows[0].key(), rows[0].tilings()), (&[0][..], &6.into()));
    /// # Ok::<(), tilewright::Error>(())
    /// ```
    pub fn census(&self, by: CensusBy, up_to: Option<Symmetries>, budget: &Budget) -> Result<Vec<CensusRow>> {
        if by == CensusBy::Faults && !self.grid.has_lines() {
            return Err(Error::input(message!(census_without_lines, grid = self.grid.to_string())));
        }
        self.check_import(up_to)?;
        let meter = Meter::start(budget);
        let problem = Problem::of_puzzle(self, &meter);
        if Planner::new(&problem).is_plainly_impossible()? {
            return Ok(Vec::new());
        }
        match by {
            CensusBy::Pieces => pieces::census(&problem, self, up_to),
            CensusBy::Total => total::census(&problem, self, up_to),
            CensusBy::Faults => faults::census(&problem, self, up_to),
            CensusBy::Symmetry => symmetry::census(&problem, self, up_to),
        }
    }
}

/// Burnside's lemma, from the number of pairs of a tiling and a symmetry that keeps it.
fn classes(pairs: &UBig, symmetries: usize) -> Result<Number> {
    if pairs % symmetries != 0 {
        return Err(Error::internal("the symmetric tilings of a census do not add up to whole classes"));
    }
    Ok(Number::new(pairs / symmetries))
}
