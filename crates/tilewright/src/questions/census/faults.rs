//! The census by the number of fault lines.

use super::CensusRow;
use super::tallied::{self, Sorter};
use crate::cover::Tally;
use crate::engines::Problem;
use crate::error::Result;
use crate::model::lines::LineItems;
use crate::model::{Puzzle, Supply, fault_free};
use crate::symmetry::Symmetries;

#[derive(Default)]
struct ByFaults {
    /// The grid lines that nothing can cross.
    certain: u32,
    /// The items of the lines that some tilings may cross, each with its number of grid lines.
    uncertain: Vec<(u32, u32)>,
}

pub(super) fn census<'m>(
    problem: &Problem<'m>,
    puzzle: &'m Puzzle,
    up_to: Option<Symmetries>,
) -> Result<Vec<CensusRow>> {
    if puzzle.has_rule(fault_free::KEY) {
        return tallied::census(problem, puzzle, &ByFaults::default(), up_to);
    }
    let counted = tallied::with_items(puzzle, |puzzle| Box::new(LineItems::new(puzzle, Supply::ANY)));
    let problem = Problem::of_puzzle(&counted, problem.meter);
    let cover = problem.cover()?;
    let mut can_cross = vec![false; cover.supplies.len()];
    cover
        .placements()
        .flat_map(|placement| cover.uses(placement))
        .for_each(|used| can_cross[used.item as usize] = true);
    // The items of the last rule come last.
    let lines = LineItems::new(puzzle, Supply::ANY).open;
    let open = ((cover.supplies.len() - lines.len()) as u32..).zip(lines).filter(|&(_, lines)| lines > 0);
    let (uncertain, certain): (Vec<_>, Vec<_>) = open.partition(|&(item, _)| can_cross[item as usize]);
    let certain = certain.iter().map(|(_, lines)| lines).sum();
    tallied::census(&problem, &counted, &ByFaults { certain, uncertain }, up_to)
}

impl ByFaults {
    /// Only a piece in several parts can cross an empty row, whose lines are one item.
    fn has_merged_lines(&self) -> bool {
        self.uncertain.iter().any(|&(_, lines)| lines > 1)
    }
}

impl Sorter for ByFaults {
    fn tally(&self) -> Option<Tally> {
        let items: Vec<u32> = self.uncertain.iter().map(|&(item, _)| item).collect();
        (!items.is_empty())
            .then(|| if self.has_merged_lines() { Tally::Uses(items) } else { Tally::Unused(items) })
    }

    fn key(&self, tallied: &[u32]) -> Vec<u32> {
        let uncrossed: u32 = if self.has_merged_lines() {
            self.uncertain
                .iter()
                .zip(tallied)
                .filter(|(_, uses)| **uses == 0)
                .map(|((_, lines), _)| lines)
                .sum()
        } else {
            tallied.first().copied().unwrap_or(0)
        };
        vec![self.certain + uncrossed]
    }
}
