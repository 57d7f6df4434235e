//! The census by the number of a tiling's own symmetries.
//!
//! The tilings that a subgroup keeps are those whose own group is that subgroup or a larger one.
//! So, going down from the whole group, subtraction leaves those with exactly that group: Möbius
//! inversion over the subgroups.

use std::collections::BTreeMap;

use dashu_int::UBig;

use super::{CensusRow, classes};
use crate::engines::Problem;
use crate::error::{Error, Result};
use crate::limits;
use crate::model::Puzzle;
use crate::number::Number;
use crate::plan::{Planner, WHOLE};
use crate::symmetry::{Subgroup, Symmetries, kept_by_all, subgroup_classes};
use crate::words::message;

pub(super) fn census<'m>(
    problem: &Problem<'m>,
    puzzle: &'m Puzzle,
    up_to: Option<Symmetries>,
) -> Result<Vec<CensusRow>> {
    let (group, meter) = (problem.group(), problem.meter);
    if group.len() > limits::CENSUS_SYMMETRIES {
        let (limit, symmetries) = (limits::CENSUS_SYMMETRIES, group.len());
        return Err(Error::input(message!(census_past_limit, limit, symmetries)));
    }
    let all = Planner::new(problem).count(WHOLE)?;
    if all.is_zero() {
        return Ok(Vec::new());
    }
    let action = problem.own_action()?;
    let is_chosen = |symmetry: &usize| up_to.is_some_and(|which| group[*symmetry].is_among(which));
    let mut exactly: Vec<(Vec<Subgroup>, UBig)> = Vec::new();
    // By key: the tilings, and the pairs of a tiling and a chosen symmetry that keeps it.
    let mut rows: BTreeMap<u32, (UBig, UBig)> = BTreeMap::new();
    for class in subgroup_classes(group, puzzle, meter)? {
        let (subgroup, generators) = (&class.subgroups[0], &class.generators);
        let kept = if generators.is_empty() {
            all.clone()
        } else {
            meter.note(|| message!(counting_subgroup, order = subgroup.len()));
            let kept = kept_by_all(problem.cover()?, action, generators);
            Planner::new(&Problem::of_cover(&kept, meter)).count(WHOLE)?
        };
        let holds_it = |other: &&Subgroup| generators.iter().all(|own| other.binary_search(own).is_ok());
        let more_symmetric: UBig =
            exactly.iter().map(|(others, count)| count * others.iter().filter(holds_it).count()).sum();
        if more_symmetric > kept {
            return Err(Error::internal("a group keeps fewer tilings than the groups that hold it"));
        }
        let count = kept - more_symmetric;
        if !count.is_zero() {
            let (tilings, pairs) = rows.entry(subgroup.len() as u32).or_default();
            *tilings += &count * class.subgroups.len();
            *pairs += &count * class.subgroups.len() * subgroup.iter().copied().filter(is_chosen).count();
            exactly.push((class.subgroups, count));
        }
    }
    let chosen = (0..group.len()).filter(is_chosen).count();
    let row = |(key, (tilings, pairs))| {
        let distinct = up_to.map(|_| classes(&pairs, chosen)).transpose()?;
        Ok(CensusRow { key: vec![key], tilings: Number::new(tilings), distinct })
    };
    rows.into_iter().map(row).collect()
}
