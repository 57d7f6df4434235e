//! A census whose keys follow from how the items of a cover are used.

use std::sync::Arc;

use dashu_int::UBig;

use super::{CensusRow, classes};
use crate::cover::{Tally, Totals};
use crate::engines::{Goal, Outcome, Problem};
use crate::error::Result;
use crate::model::{Items, Puzzle, Rule};
use crate::number::Number;
use crate::plan::Planner;
use crate::symmetry::{Symmetries, conjugacy_classes, kept_by};
use crate::words::{Message, message};

pub(super) trait Sorter {
    /// `None` if all tilings have the same key.
    fn tally(&self) -> Option<Tally>;

    /// The key in the census for a key of the tally, which is empty if there is no tally.
    fn key(&self, tallied: &[u32]) -> Vec<u32>;

    /// The least key that the census's symmetries take this one to.
    fn least_image(&self, key: &[u32]) -> Vec<u32> {
        key.to_vec()
    }
}

/// Asks nothing of a tiling, but gives the cover items to tally.
#[derive(Debug)]
struct Counted(fn(&Puzzle) -> Box<dyn Items>);

impl Rule for Counted {
    fn key(&self) -> &'static str {
        "counted"
    }

    fn name(&self) -> Message {
        message!(verbatim, text = self.key())
    }

    fn instruction(&self) -> Message {
        self.name()
    }

    fn items(&self, puzzle: &Puzzle) -> Option<Box<dyn Items>> {
        Some(self.0(puzzle))
    }
}

/// The same puzzle, whose cover has these items last.
pub(super) fn with_items(puzzle: &Puzzle, items: fn(&Puzzle) -> Box<dyn Items>) -> Puzzle {
    let mut counted = puzzle.clone();
    counted.rules.push(Arc::new(Counted(items)));
    counted
}

pub(super) fn census<'m>(
    problem: &Problem<'m>,
    puzzle: &'m Puzzle,
    sorter: &dyn Sorter,
    up_to: Option<Symmetries>,
) -> Result<Vec<CensusRow>> {
    let (tilings, meter) = (count_by_key(problem, sorter)?, problem.meter);
    let group = up_to.map(|which| problem.among(which)).unwrap_or_default();

    // A class meets every row that a symmetry takes one of its rows to, so the lemma is applied
    // to those rows together. Their sum is also the same for conjugate symmetries.
    let mut pairs = Totals::new();
    let mut add = |kept: &Totals, times: usize| {
        kept.iter()
            .for_each(|(key, count)| *pairs.entry(sorter.least_image(key)).or_default() += count * times);
    };
    if up_to.is_some() && !tilings.is_empty() {
        add(&tilings, 1);
        let action = problem.own_action()?;
        for (symmetry, conjugates) in conjugacy_classes(puzzle, problem.group(), &group[1..], &group) {
            meter.note(|| message!(counting_symmetric, number = symmetry + 1, order = action.order()));
            let kept = kept_by(problem.cover()?, action, symmetry);
            add(&count_by_key(&Problem::of_cover(&kept, meter), sorter)?, conjugates);
        }
    }
    let row = |(key, count): (Vec<u32>, UBig)| {
        let distinct = up_to.map(|_| classes(&pairs[&sorter.least_image(&key)], group.len())).transpose()?;
        Ok(CensusRow { key, tilings: Number::new(count), distinct })
    };
    tilings.into_iter().map(row).collect()
}

fn count_by_key(problem: &Problem, sorter: &dyn Sorter) -> Result<Totals> {
    let tally = sorter.tally();
    let tallied = match Planner::new(problem).answer(tally.as_ref().map_or(Goal::Count, Goal::Tally))? {
        Outcome::Totals(totals) => totals,
        outcome => Totals::from([(Vec::new(), outcome.count()?)]),
    };
    let mut counts = Totals::new();
    for (key, count) in tallied.into_iter().filter(|(_, count)| !count.is_zero()) {
        *counts.entry(sorter.key(&key)).or_default() += count;
    }
    Ok(counts)
}
