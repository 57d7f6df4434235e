//! How many tilings are there?

use dashu_int::UBig;

use super::assemblies::as_imported;
use crate::budget::journal::Journal;
use crate::budget::{Budget, Meter};
use crate::engines::{Goal, Problem};
use crate::error::{Error, Result};
use crate::model::Puzzle;
use crate::number::Number;
use crate::plan::{Planner, WHOLE};
use crate::symmetry::{Symmetries, conjugacy_classes, kept_by, symmetries};
use crate::words::message;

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

    /// How many symmetries the puzzle has, the identity included.
    pub fn symmetry_count(&self, which: Symmetries) -> usize {
        symmetries(self, which).len()
    }

    fn count_keeping(&self, up_to: Option<Symmetries>, budget: &Budget) -> Result<Count> {
        let meter = Meter::start(budget);
        as_imported(self, up_to, &meter, || {
            Journal::keep(|| self.subject(), None, &meter, |journal| count(self, up_to, journal, &meter))
        })
    }
}

pub(super) fn count(
    puzzle: &Puzzle,
    up_to: Option<Symmetries>,
    journal: Option<&Journal>,
    meter: &Meter,
) -> Result<Count> {
    let problem = Problem::of_puzzle(puzzle, meter);
    let tilings = Planner::new(&problem).saving(journal).count(WHOLE)?;
    let distinct = |which| match tilings.is_zero() {
        true => Ok(Number::default()),
        false => classes(&tilings + symmetric(&problem, puzzle, which, journal)?, problem.among(which).len())
            .ok_or_else(|| Error::internal("the symmetric tilings do not add up to whole classes")),
    };
    Ok(Count { distinct: up_to.map(distinct).transpose()?, tilings: Number::new(tilings) })
}

/// Whether there is exactly one tiling. It counts no further than 2.
pub(super) fn is_unique(puzzle: &Puzzle, meter: &Meter) -> Result<bool> {
    Ok(count_to_two(puzzle, meter)?.is_one())
}

pub(super) fn count_to_two(puzzle: &Puzzle, meter: &Meter) -> Result<UBig> {
    Planner::new(&Problem::of_puzzle(puzzle, meter)).answer(Goal::CountTo(2))?.count()
}

/// By Burnside's lemma, from the tilings that each symmetry keeps, added up. `None` if that cannot be their sum.
pub(super) fn classes(kept: UBig, symmetries: usize) -> Option<Number> {
    (symmetries > 0 && &kept % symmetries == 0).then(|| Number::new(kept / symmetries))
}

/// The tilings that each symmetry but the identity keeps, added up.
pub(super) fn symmetric<'m>(
    problem: &Problem<'m>,
    puzzle: &'m Puzzle,
    which: Symmetries,
    journal: Option<&Journal>,
) -> Result<UBig> {
    let (group, meter, mut sum) = (problem.group(), problem.meter, UBig::ZERO);
    for (symmetry, conjugates) in
        conjugacy_classes(puzzle, group, &problem.among(which)[1..], &problem.among(Symmetries::All))
    {
        meter.note(|| message!(counting_symmetric, number = symmetry + 1, order = group.len()));
        let images =
            [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]].map(|cell| group[symmetry].motion.apply(cell));
        let cover = || Ok(kept_by(problem.cover()?, problem.own_action()?, symmetry));
        let kept = Problem::of_kept(puzzle, group[symmetry].motion, &cover, meter);
        if problem.has_cover() {
            // It is cheap now, and its true size makes for a better plan.
            kept.cover()?;
        }
        sum += Planner::new(&kept).saving(journal).count(&format!("kept by {images:?}"))? * conjugates;
    }
    Ok(sum)
}
