//! The items whose uses a state must count.

use super::relation::Op;
use crate::cover::{Cover, Tally};
use crate::model::Supply;

/// With more pieces, most of their mixes would be states that no tiling has.
const MOST_KIN: usize = 8;

/// What a sweep is to find out.
#[derive(Clone, Copy)]
pub(crate) enum Question<'a> {
    Total,
    /// What the total would cost on a machine with memory enough.
    Cost,
    /// A number for each solution, which takes a sweep over the whole board.
    Ranks,
    Split(&'a Tally),
    /// The cover is a stretch of an endless strip, so no supply is ever settled.
    StripSweep,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    /// Checked against its supply after its last step.
    Cleared,
    /// The same, in a step of its own that also counts it if it was not used.
    Tallied,
    /// Left in the final states.
    Kept,
}

#[derive(Clone, Copy)]
pub(super) struct Counter {
    pub(super) item: u32,
    pub(super) supply: Supply,
    pub(super) fate: Fate,
    /// The size of its piece, if it is kept and has no bound. The chart lets any of one size stand in for another.
    pub(super) kin: Option<usize>,
    /// Whether it stands for a rule at one spot, and so lives only while the frontier passes.
    pub(super) is_local: bool,
    top: u32,
    saturates: bool,
}

impl Counter {
    pub(super) fn add(self, times: u32) -> Op {
        Op::Add { times, top: self.top, saturates: self.saturates }
    }

    /// What it adds to a state, beyond the frontier; 20 where its values have no bound.
    pub(super) fn bits(self) -> f64 {
        if self.is_local { 0.0 } else { (f64::from(self.top) + 1.0).log2().min(20.0) }
    }

    /// Clears a count of at least `least` and at most `most`, if the supply allows it too.
    pub(super) fn clear(self, least: u32, most: u32) -> Op {
        Op::Clear { least: least.max(self.supply.least), most: most.min(self.top) }
    }
}

pub(super) fn counters(cover: &Cover, question: Question) -> Vec<Counter> {
    let (mut most_that_fit, mut sizes) = (vec![0; cover.supplies.len()], vec![None; cover.supplies.len()]);
    for placement in cover.placements() {
        let copies = (cover.cell_count / cover.cells(placement).len() + 1) as u64;
        for used in cover.uses(placement) {
            sizes[used.item as usize] = Some(cover.cells(placement).len() / used.times as usize);
            let most = &mut most_that_fit[used.item as usize];
            *most = (copies * u64::from(used.times)).max(*most);
        }
    }
    let mut fates = vec![
        if matches!(question, Question::StripSweep) { Fate::Kept } else { Fate::Cleared };
        cover.supplies.len()
    ];
    match question {
        Question::Split(Tally::Uses(items)) => {
            items.iter().for_each(|&item| fates[item as usize] = Fate::Kept)
        }
        Question::Split(Tally::Unused(items)) => {
            items.iter().for_each(|&item| fates[item as usize] = Fate::Tallied)
        }
        Question::Total | Question::Cost | Question::Ranks | Question::StripSweep => {}
    }
    let counter = |item: usize| {
        let (supply, fate, fit) = (cover.supplies[item], fates[item], most_that_fit[item]);
        let is_unbounded = match question {
            Question::StripSweep => supply.most == Supply::UNLIMITED || fit == 0,
            _ => u64::from(supply.most) >= fit,
        };
        let is_exact = fate == Fate::Kept && matches!(question, Question::Split(_));
        let saturates = is_unbounded && !is_exact;
        let top = if saturates { supply.least.max(u32::from(fate == Fate::Tallied)) } else { supply.most };
        let is_local = cover.is_local(item as u32);
        let kin = sizes[item].filter(|_| is_exact && is_unbounded);
        (top > 0 || is_exact).then_some(Counter {
            item: item as u32,
            supply,
            fate,
            kin,
            is_local,
            top,
            saturates,
        })
    };
    let mut counters = Vec::from_iter((0..cover.supplies.len()).filter_map(counter));
    if counters.iter().filter(|counter| counter.kin.is_some()).count() > MOST_KIN {
        counters.iter_mut().for_each(|counter| counter.kin = None);
    }
    counters
}
