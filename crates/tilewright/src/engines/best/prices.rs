//! A price for each cell and item, such that no placement costs less than the prices of what it uses. The prices of
//! the whole board are then a bound, and a solution costs more by just what its placements and items waste.
//!
//! This is the dual of the linear relaxation. A linear program may propose the prices, but they are made to hold,
//! and added up, in integers.

use num_integer::Integer;

use crate::cover::Cover;
use crate::model::Supply;

/// The parts into which a unit of cost is cut, unless the costs are very large.
const FINEST_SCALE: i128 = 1 << 28;

pub(super) struct Prices {
    /// All the rest is in so many parts of a unit of cost.
    pub(super) scale: i128,
    /// What each placement costs beyond its prices.
    pub(super) wastes: Vec<u64>,
    /// Each use beyond the least wastes a positive price, and each use short of the most a negative one.
    pub(super) items: Vec<i64>,
    pub(super) total: i128,
}

/// The supplies, with no upper limit where that could not be passed anyway.
pub(super) fn binding_supplies(cover: &Cover) -> Vec<Supply> {
    let mut reach = vec![(0, 0); cover.supplies.len()];
    for placement in cover.placements() {
        let copies = (cover.cell_count / cover.cells(placement).len()) as u64;
        for used in cover.uses(placement) {
            let (all, fitting) = &mut reach[used.item as usize];
            (*all, *fitting) = (*all + u64::from(used.times), (copies * u64::from(used.times)).max(*fitting));
        }
    }
    let binding = |(&supply, (all, fitting)): (&Supply, (u64, u64))| {
        if u64::from(supply.most) >= all.min(fitting) { Supply::at_least(supply.least) } else { supply }
    };
    cover.supplies.iter().zip(reach).map(binding).collect()
}

impl Prices {
    /// From any proposal for the cells and then the items, which may be empty. The cover has no dead cell.
    pub(super) fn new(cover: &Cover, supplies: &[Supply], costs: &[i64], proposal: &[f64]) -> Self {
        let dearest = costs.iter().map(|&cost| i128::from(cost).abs()).max().unwrap_or(0).max(1);
        let scale = ((1 << 56) / (dearest * cover.cell_count.max(1) as i128)).clamp(1, FINEST_SCALE);
        let proposed = |at: usize| proposal.get(at).map_or(0, |price| (price * scale as f64).round() as i64);
        let items = Vec::from_iter(supplies.iter().zip(cover.cell_count..).map(|(supply, at)| {
            if supply.most == Supply::UNLIMITED { proposed(at).max(0) } else { proposed(at) }
        }));
        let of_item = |(&price, supply): (&i64, &Supply)| {
            i128::from(price) * i128::from(if price < 0 { supply.most } else { supply.least })
        };
        let mut total: i128 = items.iter().zip(supplies).map(of_item).sum();
        total += (0..cover.cell_count).map(|cell| i128::from(proposed(cell))).sum::<i128>();
        let mut wastes = Vec::from_iter(cover.placements().map(|placement| {
            let cells = cover.cells(placement).iter().map(|&cell| i128::from(proposed(cell as usize)));
            let uses = cover.uses(placement).iter();
            let uses = uses.map(|used| i128::from(items[used.item as usize]) * i128::from(used.times));
            scale * i128::from(costs[placement as usize]) - cells.chain(uses).sum::<i128>()
        }));
        // First each cell takes no more than an even share of any waste, so that none is left negative. Then each in
        // turn takes all that it still can.
        let covering = cover.covering();
        let shares =
            Vec::from_iter(wastes.iter().zip(0..).map(|(waste, placement)| {
                Integer::div_floor(waste, &(cover.cells(placement).len() as i128))
            }));
        for is_first in [true, false] {
            for placements in (0..cover.cell_count).map(|cell| covering.get(cell)) {
                let room = if is_first { &shares } else { &wastes };
                let more = placements.iter().map(|&placement| room[placement as usize]).min().unwrap_or(0);
                placements.iter().for_each(|&placement| wastes[placement as usize] -= more);
                total += more;
            }
        }
        let wastes = wastes.into_iter().map(|waste| waste.min(u64::MAX.into()) as u64).collect();
        Self { scale, wastes, items, total }
    }

    /// The least cost of a solution that wastes so much.
    pub(super) fn cost(&self, waste: u64) -> i64 {
        let cost = Integer::div_ceil(&(self.total + i128::from(waste)), &self.scale);
        cost.clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }

    /// The most that a solution can waste and cost less than this.
    pub(super) fn most_waste_below(&self, cost: i64) -> Option<u64> {
        u64::try_from(((i128::from(cost) - 1) * self.scale - self.total).min(u64::MAX.into())).ok()
    }
}

/// The best prices, in floating point. `None` if the program is too large or too hard.
#[cfg(feature = "lp")]
pub(super) fn propose(
    cover: &Cover,
    supplies: &[Supply],
    costs: &[i64],
    meter: &crate::budget::Meter,
    clock: &mut crate::budget::WorkClock,
) -> crate::budget::Flow<Option<Vec<f64>>> {
    use crate::engines::weights::lp::{MOST_ENTRIES, Program};

    if cover.size() > MOST_ENTRIES {
        return Ok(None);
    }
    // An item has a variable for each end of its supply that binds, and one of either sign if they are the same.
    let (mut gains, mut signed) = (vec![-1.0; cover.cell_count], Vec::new());
    let ends = Vec::from_iter(supplies.iter().map(|&Supply { least, most }| {
        let ends = [(least > 0, least, 1.0), (least < most && most < Supply::UNLIMITED, most, -1.0)];
        Vec::from_iter(ends.into_iter().filter(|end| end.0).map(|(_, count, sign)| {
            signed.extend((least < most).then_some((gains.len(), -sign)));
            gains.push(-f64::from(count));
            gains.len() - 1
        }))
    }));
    let dearest = costs.iter().map(|cost| cost.abs()).max().unwrap_or(0).max(1) as f64;
    let mut program = Program::minimising(gains);
    signed.into_iter().for_each(|term| program.at_most([term], 0.0));
    for placement in cover.placements() {
        let cells = cover.cells(placement).iter().map(|&cell| (cell as usize, 1.0));
        let uses = cover.uses(placement).iter();
        let uses = uses.flat_map(|used| ends[used.item as usize].iter().map(|&end| (end, used.times.into())));
        program.at_most(cells.chain(uses), costs[placement as usize] as f64 / dearest);
    }
    Ok(program.solve(meter, clock)?.map(|values| {
        let items = ends.iter().map(|ends| ends.iter().map(|&end| values[end]).sum());
        values[..cover.cell_count].iter().copied().chain(items).map(|price| price * dearest).collect()
    }))
}
