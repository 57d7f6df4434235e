//! How many tilings are there?

use dashu_int::UBig;
use dashu_int::ops::UnsignedAbs;

use super::choice::count_unless_refuted;
use super::{count_cover, fault_free};
use crate::budget::{Budget, Meter};
use crate::cover::BoardCover;
use crate::error::{Error, ErrorKind, Result};
use crate::number::Number;
use crate::proofs;
use crate::puzzle::{Proof, Puzzle};
use crate::symmetry::{Action, Symmetries, conjugacy_classes, kept_by, symmetries};

/// The exact number of tilings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    tilings: Number,
    distinct: Option<Number>,
}

impl Count {
    /// All tilings, however symmetric to each other.
    pub fn tilings(&self) -> &Number {
        &self.tilings
    }

    /// The tilings up to symmetry, if that was asked for.
    pub fn distinct(&self) -> Option<&Number> {
        self.distinct.as_ref()
    }
}

impl Puzzle {
    /// Counts the tilings.
    pub fn count(&self, budget: &Budget) -> Result<Count> {
        count(self, None, &Meter::start(budget))
    }

    /// Counts the tilings, and those that differ under all turns and mirrors of the puzzle.
    pub fn count_distinct(&self, budget: &Budget) -> Result<Count> {
        self.count_up_to(Symmetries::All, budget)
    }

    /// Counts the tilings, and those that differ under some symmetries of the puzzle.
    pub fn count_up_to(&self, which: Symmetries, budget: &Budget) -> Result<Count> {
        count(self, Some(which), &Meter::start(budget))
    }
}

/// Whether a proof that costs next to nothing shows that there is no tiling.
pub(crate) fn is_plainly_impossible(puzzle: &Puzzle, meter: &Meter) -> Result<bool> {
    if !puzzle.area_can_match() {
        meter.note(|| "no engine is needed: the pieces cannot have the area of the board".into());
        return Ok(true);
    }
    is_proof(proofs::before_cover(puzzle, meter), meter)
}

/// A proof is only a short cut here, so the count goes on if there is no memory for one.
fn is_proof(found: Result<Option<Proof>>, meter: &Meter) -> Result<bool> {
    let proof =
        found.or_else(|error| if error.kind() == ErrorKind::MemoryLimit { Ok(None) } else { Err(error) })?;
    Ok(proof.inspect(|proof| meter.note(|| format!("no engine is needed. {}", proof.reason()))).is_some())
}

pub(crate) fn count(puzzle: &Puzzle, up_to: Option<Symmetries>, meter: &Meter) -> Result<Count> {
    if is_plainly_impossible(puzzle, meter)? {
        return Ok(Count { tilings: Number::default(), distinct: up_to.map(|_| Number::default()) });
    }
    let board = BoardCover::new(puzzle, meter)?;
    let group = symmetries(puzzle, Symmetries::All);
    let action = Action::new(&board, &group, meter)?;
    let count_plain = |block: &Puzzle| Ok(count(block, None, meter)?.tilings.0.unsigned_abs());
    let short_cut = match meter.preferred_engine() {
        Some("search") => None,
        _ => fault_free::count(puzzle, meter, count_plain)?,
    };
    let refutes = |allowance| is_proof(proofs::find(&board, allowance, meter), meter);
    let tilings =
        short_cut.map_or_else(|| count_unless_refuted(&board.cover, Some(&action), &refutes, meter), Ok)?;
    let Some(which) = up_to.filter(|_| tilings != UBig::ZERO) else {
        return Ok(Count { tilings: Number::new(tilings), distinct: up_to.map(|_| Number::default()) });
    };
    let chosen: Vec<usize> = (0..group.len()).filter(|&symmetry| group[symmetry].is_among(which)).collect();
    let mut kept = tilings.clone();
    for (symmetry, conjugates) in conjugacy_classes(&action, &chosen[1..]) {
        meter
            .note(|| format!("counting the tilings that symmetry {} of {} keeps", symmetry + 1, group.len()));
        kept += count_cover(&kept_by(&board.cover, &action, symmetry), None, meter)? * conjugates;
    }
    if &kept % chosen.len() != 0 {
        return Err(Error::internal("the symmetric tilings do not add up to whole classes"));
    }
    Ok(Count { tilings: Number::new(tilings), distinct: Some(Number::new(kept / chosen.len())) })
}
