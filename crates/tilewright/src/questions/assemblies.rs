//! Counts the distinct tilings of a BurrTools file as BurrTools counts its assemblies.

use super::count::{Count, count};
use crate::budget::Meter;
use crate::error::Result;
use crate::model::Puzzle;
use crate::symmetry::Symmetries;
use crate::words::message;

/// Mends the count that `count_own` makes by the puzzle's own symmetries, where BurrTools joins more mirror images.
pub(super) fn as_imported(
    puzzle: &Puzzle,
    up_to: Option<Symmetries>,
    meter: &Meter,
    count_own: impl FnOnce() -> Result<Count>,
) -> Result<Count> {
    let part = puzzle.mirrorable_part(up_to)?;
    let mut whole = count_own()?;
    if let (Some(part), Some(distinct)) = (part, &mut whole.distinct) {
        meter.note(|| message!(counting_mirrorable));
        let classes =
            |which| count(&part, Some(which), None, meter).map(|count| count.distinct.unwrap_or_default().0);
        distinct.0 -= classes(Symmetries::Rotations)? - classes(Symmetries::All)?;
    }
    Ok(whole)
}
