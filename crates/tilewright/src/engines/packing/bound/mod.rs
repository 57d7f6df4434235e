//! Upper bounds on the cells that the pieces left can cover, each with its reason.

mod colouring;
#[cfg(feature = "lp")]
mod linear;
mod weights;

use std::collections::BTreeMap;

pub(crate) use colouring::COLOURINGS;
pub(super) use colouring::by_colouring;
#[cfg(feature = "lp")]
pub(crate) use linear::LINEAR_PROGRAMS;
pub(super) use weights::Weights;

use super::task::Task;
use crate::words::{Message, message};

#[derive(Clone)]
pub(crate) struct Bound {
    /// Given pieces are not counted.
    pub(crate) cells: usize,
    pub(crate) sentences: Vec<Message>,
    /// For each cell of the board, if the sentences speak of weights.
    pub(crate) weights: Vec<u32>,
}

impl Bound {
    pub(super) fn new(cells: usize, reason: Message) -> Self {
        Self { cells, sentences: vec![reason], weights: Vec::new() }
    }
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
        message!(packing_room, room = open)
    } else if live == 0 || task.kinds.is_empty() {
        message!(packing_nothing_fits)
    } else if stock == apart as u64 {
        message!(packing_supply, cells = apart)
    } else if apart < together {
        message!(packing_regions, regions = regions.len(), cells = apart)
    } else if live == open {
        message!(packing_sums, room = open, cells = apart)
    } else if apart == live {
        message!(packing_dead_cells, dead = open - live, room = live)
    } else {
        message!(packing_dead_cells_and_sums, dead = open - live, room = live, cells = apart)
    };
    Bound::new(apart, reason)
}
