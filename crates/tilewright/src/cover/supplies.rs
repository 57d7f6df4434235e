//! Restates supplies in the form that costs the engines least, without changing any answer.

use crate::model::Supply;

/// `stock` holds the `(size, supply)` of everything that fills the `area`.
pub(super) fn simplified(stock: &[(usize, Supply)], area: usize) -> Vec<Supply> {
    let area = area as u64;
    let most_that_fit = |&(size, supply): &(usize, Supply)| u64::from(supply.most).min(area / size as u64);
    let least_area: u64 = stock.iter().map(|&(size, supply)| size as u64 * u64::from(supply.least)).sum();
    let most_area: u64 = stock.iter().map(|entry| entry.0 as u64 * most_that_fit(entry)).sum();
    let (Some(slack), Some(surplus)) = (area.checked_sub(least_area), most_area.checked_sub(area)) else {
        return stock.iter().map(|&(_, supply)| supply).collect();
    };
    let is_alone = stock.iter().filter(|(_, supply)| supply.most > 0).count() == 1;
    let simplify = |entry: &(usize, Supply)| {
        let (size, supply) = (entry.0 as u64, entry.1);
        let implied_most = u64::from(supply.least) + slack / size;
        let most = implied_most.min(supply.most.into()) as u32;
        let least = most_that_fit(entry).saturating_sub(surplus / size).max(supply.least.into()) as u32;
        if most == 0 {
            Supply::exactly(0)
        } else if supply == Supply::ANY || is_alone && most > 1 {
            Supply::ANY
        } else if least == most {
            Supply::exactly(most)
        } else if implied_most <= u64::from(supply.most) {
            Supply::at_least(supply.least)
        } else {
            supply
        }
    };
    stock.iter().map(simplify).collect()
}
