//! Random choices that are the same on every platform, as those by `usize` are not.

use fastrand::Rng;

/// `length` must not be 0.
pub(crate) fn index(length: usize, random: &mut Rng) -> usize {
    random.u32(..length as u32) as usize
}

pub(crate) fn shuffle<T>(items: &mut [T], random: &mut Rng) {
    for last in (1..items.len()).rev() {
        items.swap(last, index(last + 1, random));
    }
}
