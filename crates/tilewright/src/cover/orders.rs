//! Scan orders applied to a cover.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Cover;
use crate::budget::Meter;
use crate::error::Result;
use crate::lattice::{Cell, ScanOrder};
use crate::sorting::Arrange;

/// How many placements an order is judged by.
const SAMPLE: usize = 200;
/// The mean size of placements from which they are large.
const COARSE: usize = 10;

impl Cover {
    /// The cells in the order that a scan first meets them.
    pub(crate) fn scanned(&self, order: ScanOrder) -> Vec<u32> {
        let mut sites: Vec<(Cell, u32)> =
            self.sites.iter().map(|&(site, cell)| (order.key(site), cell)).collect();
        sites.sort_unstable();
        let mut seen = vec![false; self.cell_count];
        let is_new = |&cell: &u32| !std::mem::replace(&mut seen[cell as usize], true);
        sites.into_iter().map(|(_, cell)| cell).filter(is_new).collect()
    }

    /// The different scan orders, first those that keep the cells of a placement closest together.
    pub(crate) fn narrowest_orders(&self, meter: &Meter) -> Result<Vec<ScanOrder>> {
        Ok(self.orders_by_span(meter)?.into_iter().map(|(_, order)| order).collect())
    }

    /// The same, each with how far apart it puts the cells of some placements.
    pub(crate) fn orders_by_span(&self, meter: &Meter) -> Result<Vec<(u64, ScanOrder)>> {
        let (mut random, count) = (fastrand::Rng::with_seed(0), self.placements().end);
        let sample: Vec<u32> = (0..count).take(SAMPLE).map(|_| random.u32(..count)).collect();
        let mut seen = FxHashSet::default();
        let mut orders = Vec::new();
        // Where pieces are large, the way in which a scan runs along each axis makes no odds.
        let is_coarse = self.grid.is_solid() && self.size() >= COARSE * self.placements().len();
        let (stride, most) = if is_coarse { (8, 6) } else { (1, usize::MAX) };
        for order in ScanOrder::all(self.grid).step_by(stride).take(most) {
            meter.check()?;
            let rank = ranks(&self.scanned(order));
            if seen.insert(FxBuildHasher.hash_one(&rank)) {
                let span = |&placement: &u32| {
                    let places = self.cells(placement).iter().map(|&cell| rank[cell as usize]);
                    u64::from(places.clone().max().unwrap_or(0) - places.min().unwrap_or(0))
                };
                orders.push((sample.iter().map(span).sum::<u64>(), order));
            }
        }
        orders.arrange_by_key(|&(spans, _)| spans);
        Ok(orders)
    }
}

/// For each cell, its place in a scan of all the cells.
pub(crate) fn ranks(scan: &[u32]) -> Vec<u32> {
    let mut rank = vec![0; scan.len()];
    scan.iter().enumerate().for_each(|(place, &cell)| rank[cell as usize] = place as u32);
    rank
}
