//! Ways to split the solutions of a cover by how they use its items.

use std::collections::BTreeMap;

use dashu_int::UBig;

/// The number of solutions with each key that has any.
pub(crate) type Totals = BTreeMap<Vec<u32>, UBig>;

/// Gives each solution a key. The items are different from each other, and may have any supply.
#[derive(Clone, Debug)]
pub(crate) enum Tally {
    /// The exact number of uses of each of these items, in this order.
    Uses(Vec<u32>),
    /// One number: how many of these items are not used at all.
    Unused(Vec<u32>),
}

impl Tally {
    /// Writes the key of a solution that uses each item of its cover as often as `times` says.
    pub(crate) fn write_key(&self, times: &[u32], key: &mut Vec<u32>) {
        key.clear();
        match self {
            Self::Uses(items) => key.extend(items.iter().map(|&item| times[item as usize])),
            Self::Unused(items) => {
                key.push(items.iter().filter(|&&item| times[item as usize] == 0).count() as u32);
            }
        }
    }
}
