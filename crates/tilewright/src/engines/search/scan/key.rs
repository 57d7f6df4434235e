//! Keys of 64 or 128 bits.

use std::ops::{Add, BitAnd, BitOr, Not, Shr};

pub(super) trait Key:
    'static
    + Copy
    + Default
    + Add<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shr<u32, Output = Self>
{
    fn narrowed(wide: u128) -> Self;
    fn byte(self, index: usize) -> u8;
    fn low_ones(self) -> u32;
}

macro_rules! key {
    ($word:ty) => {
        impl Key for $word {
            #[inline(always)]
            fn narrowed(wide: u128) -> Self {
                wide as Self
            }

            #[inline(always)]
            fn byte(self, index: usize) -> u8 {
                (self >> (8 * index)) as u8
            }

            #[inline(always)]
            fn low_ones(self) -> u32 {
                self.trailing_ones()
            }
        }
    };
}

key!(u64);
key!(u128);

/// Makes a move and slides the window to the next empty cell; returns the key and the cells passed.
#[inline(always)]
pub(super) fn advance<K: Key>(key: K, addend: K, window_mask: K) -> (K, usize) {
    let sum = key + addend;
    let window = sum & window_mask;
    let full = window.low_ones();
    (window >> full >> 1 | sum & !window_mask, full as usize + 1)
}
