//! Names placements by where they lie, so that saved work does not depend on how a cover numbers them.

use rustc_hash::FxHashMap;

use super::Cover;
use crate::lattice::Cell;

/// The least site of each of its cells; each item with its uses; and how many placements before it have the same.
pub(crate) type PlacementName = (Vec<Cell>, Vec<[u32; 2]>, u32);

impl Cover {
    /// The names of some placements, which must be ascending.
    pub(crate) fn names(&self, placements: &[u32]) -> Vec<PlacementName> {
        let sites = self.least_sites();
        let mut alike: FxHashMap<_, Vec<u32>> = placements
            .iter()
            .map(|&placement| ((self.cells(placement), self.uses(placement)), Vec::new()))
            .collect();
        for placement in self.placements() {
            alike
                .entry((self.cells(placement), self.uses(placement)))
                .and_modify(|alike| alike.push(placement));
        }
        let name = |&placement: &u32| {
            let before = alike[&(self.cells(placement), self.uses(placement))]
                .partition_point(|&other| other < placement);
            self.name(placement, &sites, before as u32)
        };
        placements.iter().map(name).collect()
    }

    /// `None` unless every name is that of a placement.
    pub(crate) fn named(&self, names: &[PlacementName]) -> Option<Vec<u32>> {
        let sites = self.least_sites();
        let key = |(cells, uses, _): &PlacementName| (cells.clone(), uses.clone());
        let mut alike: FxHashMap<_, Vec<u32>> = names.iter().map(|name| (key(name), Vec::new())).collect();
        for placement in self.placements() {
            let (cells, uses, _) = self.name(placement, &sites, 0);
            alike.entry((cells, uses)).and_modify(|alike| alike.push(placement));
        }
        names.iter().map(|name| alike[&key(name)].get(name.2 as usize).copied()).collect()
    }

    fn least_sites(&self) -> Vec<Cell> {
        let mut least = vec![[i32::MAX; 3]; self.cell_count];
        self.sites.iter().for_each(|&(site, cell)| least[cell as usize] = least[cell as usize].min(site));
        least
    }

    fn name(&self, placement: u32, sites: &[Cell], before: u32) -> PlacementName {
        let mut cells = Vec::from_iter(self.cells(placement).iter().map(|&cell| sites[cell as usize]));
        cells.sort_unstable();
        (cells, self.uses(placement).iter().map(|used| [used.item, used.times]).collect(), before)
    }

    /// Whether the placements overlap nowhere and keep within the supplies.
    pub(crate) fn fit_together(&self, placements: impl Iterator<Item = u32>) -> bool {
        let (mut covered, mut used) = (rustc_hash::FxHashSet::default(), FxHashMap::<u32, u64>::default());
        let mut fits = |placement: u32| {
            self.cells(placement).iter().all(|&cell| covered.insert(cell))
                && self.uses(placement).iter().all(|own| {
                    let used = used.entry(own.item).or_default();
                    *used += u64::from(own.times);
                    *used <= u64::from(self.supplies[own.item as usize].most)
                })
        };
        placements.into_iter().all(&mut fits)
    }
}
