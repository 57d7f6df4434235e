//! Which areas the pieces of a puzzle can add up to.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::Supply;

/// The least and the greatest total area of some `(size, supply)` pairs; `None` when unlimited.
pub(crate) fn range(stock: &[(usize, Supply)]) -> (u64, Option<u64>) {
    let total = |count: fn(Supply) -> u32| {
        stock.iter().map(|&(size, supply)| size as u64 * u64::from(count(supply))).sum()
    };
    let is_limited = stock.iter().all(|(_, supply)| supply.most != Supply::UNLIMITED);
    (total(|supply| supply.least), is_limited.then(|| total(|supply| supply.most)))
}

/// Whether some choice of counts that the supplies allow has exactly this area.
pub(crate) fn can_total(stock: &[(usize, Supply)], area: usize) -> bool {
    let Some(rest) = (area as u64).checked_sub(range(stock).0) else { return false };
    spare_totals(stock, rest as usize).bit(rest as usize)
}

/// Bit `n`, up to `rest`, says whether the copies beyond the least of each supply can add up to `n`.
pub(crate) fn spare_totals(stock: &[(usize, Supply)], rest: usize) -> UBig {
    let mut spare: BTreeMap<usize, usize> = BTreeMap::new();
    for &(size, supply) in stock.iter().filter(|(_, supply)| supply.most > supply.least) {
        let copies = spare.entry(size).or_default();
        *copies = copies.saturating_add((supply.most - supply.least) as usize).min(rest / size);
    }
    // Bundles of 1, 2, 4 … copies can make up every count.
    let mut reachable = UBig::ONE;
    for (size, mut copies) in spare {
        let mut bundle = 1;
        while copies > 0 {
            let taken = bundle.min(copies);
            reachable |= &reachable << (taken * size);
            reachable.clear_high_bits(rest + 1);
            (copies, bundle) = (copies - taken, bundle * 2);
        }
    }
    reachable
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn totals_match_trying_every_count() {
        let stock = [(5, Supply { least: 1, most: 3 }), (7, Supply::ANY), (5, Supply::exactly(1))];
        for area in 0..80 {
            let expected = (2..=4).any(|fives| area >= 5 * fives && (area - 5 * fives) % 7 == 0);
            assert_eq!(can_total(&stock, area), expected, "area {area}");
        }
    }
}
