//! How many tilings are there?

use dashu_int::UBig;
use dashu_int::ops::UnsignedAbs;

use super::choice::count_unless_refuted;
use super::fault_free;
use crate::budget::{Budget, Meter};
use crate::cover::BoardCover;
use crate::error::{Error, ErrorKind, Result};
use crate::journal::Journal;
use crate::number::Number;
use crate::proofs;
use crate::puzzle::{Proof, Puzzle};
use crate::symmetry::{Action, Symmetries, Symmetry, conjugacy_classes, kept_by, symmetries};

/// The name of the term that is all the tilings.
pub(super) const WHOLE: &str = "all";

/// The exact number of tilings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    pub(super) tilings: Number,
    pub(super) distinct: Option<Number>,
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
        self.count_keeping(None, budget)
    }

    /// Counts the tilings, and those that differ under all turns and mirrors of the puzzle.
    pub fn count_distinct(&self, budget: &Budget) -> Result<Count> {
        self.count_up_to(Symmetries::All, budget)
    }

    /// Counts the tilings, and those that differ under some symmetries of the puzzle.
    pub fn count_up_to(&self, which: Symmetries, budget: &Budget) -> Result<Count> {
        self.count_keeping(Some(which), budget)
    }

    fn count_keeping(&self, up_to: Option<Symmetries>, budget: &Budget) -> Result<Count> {
        let meter = Meter::start(budget);
        super::assemblies::as_imported(self, up_to, &meter, || {
            Journal::keep(
                || self.subject(),
                None,
                &meter,
                |journal| count_in(self, up_to, WHOLE, journal, &meter),
            )
        })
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
    count_in(puzzle, up_to, WHOLE, None, meter)
}

fn count_in(
    puzzle: &Puzzle,
    up_to: Option<Symmetries>,
    name: &str,
    journal: Option<&Journal>,
    meter: &Meter,
) -> Result<Count> {
    if is_plainly_impossible(puzzle, meter)? {
        return Ok(Count { tilings: Number::default(), distinct: up_to.map(|_| Number::default()) });
    }
    let terms = Terms::new(puzzle, journal, meter)?;
    let tilings = terms.tilings(name)?;
    let Some(which) = up_to.filter(|_| tilings != UBig::ZERO) else {
        return Ok(Count { tilings: Number::new(tilings), distinct: up_to.map(|_| Number::default()) });
    };
    let distinct = classes(&tilings + terms.symmetric(which)?, terms.among(which).len())
        .ok_or_else(|| Error::internal("the symmetric tilings do not add up to whole classes"))?;
    Ok(Count { tilings: Number::new(tilings), distinct: Some(distinct) })
}

/// By Burnside's lemma, from the tilings that each symmetry keeps, added up. `None` if that cannot be their sum.
pub(super) fn classes(kept: UBig, symmetries: usize) -> Option<Number> {
    (symmetries > 0 && &kept % symmetries == 0).then(|| Number::new(kept / symmetries))
}

/// The counts that make up the count of a puzzle.
pub(super) struct Terms<'a> {
    pub(super) board: BoardCover<'a>,
    pub(super) action: Action<'a>,
    group: Vec<Symmetry>,
    journal: Option<&'a Journal<'a>>,
    meter: &'a Meter,
}

impl<'a> Terms<'a> {
    pub(super) fn new(
        puzzle: &'a Puzzle,
        journal: Option<&'a Journal<'a>>,
        meter: &'a Meter,
    ) -> Result<Self> {
        let (board, group) = (BoardCover::new(puzzle, meter)?, symmetries(puzzle, Symmetries::All));
        Ok(Self { action: Action::new(&board, &group, meter)?, board, group, journal, meter })
    }

    pub(super) fn has_short_cut(&self) -> bool {
        self.meter.preferred_engine() != Some("search") && fault_free::applies(self.board.puzzle)
    }

    /// Whether so much work finds a proof that there is no tiling.
    pub(super) fn is_refuted(&self, allowance: u64) -> Result<bool> {
        is_proof(proofs::find(&self.board, allowance, self.meter), self.meter)
    }

    pub(super) fn tilings(&self, name: &str) -> Result<UBig> {
        let Self { board, action, journal, meter, .. } = self;
        let count_plain = |block: &Puzzle| {
            let name = format!("box {:?}", block.board.bounds().sides());
            Ok(count_in(block, None, &name, *journal, meter)?.tilings.0.unsigned_abs())
        };
        if self.has_short_cut()
            && let Some(tilings) = fault_free::count(board.puzzle, meter, count_plain)?
        {
            return Ok(tilings);
        }
        let refutes = |allowance| self.is_refuted(allowance);
        Journal::term(*journal, name, |term| {
            count_unless_refuted(&board.cover, Some(action), &refutes, term, meter)
        })
    }

    fn among(&self, which: Symmetries) -> Vec<usize> {
        (0..self.group.len()).filter(|&symmetry| self.group[symmetry].is_among(which)).collect()
    }

    /// The tilings that each symmetry but the identity keeps, added up.
    pub(super) fn symmetric(&self, which: Symmetries) -> Result<UBig> {
        let Self { board, action, group, journal, meter } = self;
        let mut sum = UBig::ZERO;
        for (symmetry, conjugates) in conjugacy_classes(action, &self.among(which)[1..]) {
            meter.note(|| {
                format!("counting the tilings that symmetry {} of {} keeps", symmetry + 1, group.len())
            });
            let images =
                [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]].map(|cell| group[symmetry].motion.apply(cell));
            let kept = Journal::term(*journal, &format!("kept by {images:?}"), |term| {
                count_unless_refuted(
                    &kept_by(&board.cover, action, symmetry),
                    None,
                    &|_| Ok(false),
                    term,
                    meter,
                )
            })?;
            sum += kept * conjugates;
        }
        Ok(sum)
    }
}
