//! What comes before the rounds: the direct methods, a first packing and the survey.

use super::super::bound::{self, Bound};
use super::super::partial::Partial;
use super::super::standing::Standing;
use super::super::task::{Laid, Task};
use crate::budget::Meter;
use crate::engines::direct;
use crate::error::Result;

/// Returns the packing to go on from, or `None` if the matter is settled.
pub(super) fn start(task: &mut Task, standing: &mut Standing, meter: &Meter) -> Result<Option<Vec<Laid>>> {
    standing.limit(bound::by_area(task, standing.open_cells()), "area", meter);
    if let Some(tiling) = direct::pack_directly(standing.puzzle, meter)? {
        standing.adopt(tiling, "a direct method", meter);
        return explain(task, standing, meter).map(|()| None);
    }
    // This comes before anything that looks at every placement, so that a short time limit gets a packing.
    let mut first = Partial::new(task, &[]);
    let filled = first.fill_greedily(0, meter);
    let pieces = first.pieces();
    standing.offer(task, &pieces, "a greedy scan", meter);
    filled?;
    if standing.is_settled() {
        return Ok(None);
    }
    task.survey(meter)?;
    standing.limit(bound::by_area(task, standing.open_cells()), "area", meter);
    Ok(Some(pieces))
}

/// Gives the simplest reason for a packing that is known to be optimal.
fn explain(task: &mut Task, standing: &mut Standing, meter: &Meter) -> Result<()> {
    let covered = standing.covered;
    if standing.is_settled() {
        return Ok(());
    }
    let method = if task.largest_size() == 2 {
        "a maximum matching of the cells"
    } else {
        "a construction that is known to be the best"
    };
    standing.bound = Bound::new(covered, format!("The packing comes from {method}."));
    task.survey(meter)?;
    let by_area = bound::by_area(task, standing.open_cells());
    if by_area.cells == covered {
        standing.bound = by_area;
    } else if let Some((bound, _)) = bound::by_colouring(task, covered, covered + 1, meter)? {
        standing.bound = bound;
    }
    Ok(())
}
