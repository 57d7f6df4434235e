//! Upper bounds on the cells that the pieces left can cover, each with its reason.

mod colouring;
#[cfg(feature = "lp")]
mod linear;
mod weights;

use std::collections::BTreeMap;

pub(super) use colouring::by_colouring;
#[cfg(feature = "lp")]
pub(super) use linear::Programs;
pub(super) use weights::Weights;

use super::task::Task;

pub(super) struct Bound {
    /// Given pieces are not counted.
    pub(super) cells: usize,
    pub(super) reason: String,
    /// For each cell of the board, if the reason speaks of weights.
    pub(super) weights: Vec<u32>,
}

impl Bound {
    pub(super) fn new(cells: usize, reason: String) -> Self {
        Self { cells, reason, weights: Vec::new() }
    }
}

pub(super) fn by_room(open: usize) -> Bound {
    Bound::new(open, format!("The board has room for {}.", cells(open)))
}

/// By the area of the pieces, of the cells that they reach, and of each region.
pub(super) fn by_area(task: &Task, open: usize) -> Bound {
    let live = task.live.len();
    let mut regions = BTreeMap::new();
    for run in task.live.chunk_by(|&a, &b| task.region(a) == task.region(b)) {
        *regions.entry(task.region(run[0])).or_insert(0) += run.len();
    }
    let together = task.sum_within(live);
    let apart = task.sum_within(regions.values().map(|&cells| task.sum_within(cells)).sum());
    let stock: u64 = task.kinds.iter().map(|kind| kind.size as u64 * u64::from(kind.supply)).sum();
    let reason = if apart == open {
        return by_room(open);
    } else if live == 0 || task.kinds.is_empty() {
        "No piece fits in the cells that are open.".to_owned()
    } else if stock == apart as u64 {
        format!("The pieces that can be used have {} in all.", cells(apart))
    } else if apart < together {
        format!(
            "No piece can join two of the board's {} regions, and the areas that pieces can make up within each add up to at most {apart}.",
            regions.len()
        )
    } else if live == open {
        format!(
            "The board has room for {}, and the most that the areas of pieces add up to within that is {apart}.",
            cells(open)
        )
    } else if apart == live {
        format!("No piece can cover {} of the board, which leaves {live}.", cells(open - live))
    } else {
        format!(
            "No piece can cover {} of the board, which leaves {live}, and the most that the areas of pieces add up to within that is {apart}.",
            cells(open - live)
        )
    };
    Bound::new(apart, reason)
}

pub(super) fn cells(count: usize) -> String {
    format!("{count} cell{}", if count == 1 { "" } else { "s" })
}
