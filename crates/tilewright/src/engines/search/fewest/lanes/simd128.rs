//! The endgame's passes in WebAssembly's vectors, two placements at a time.

use std::arch::wasm32::*;

use bytemuck::cast_slice;

use super::{Block, Lanes, Portable};

const EACH_BYTE: u64 = u64::MAX / 255;
/// The lowest column of each byte of a word.
const FIRST_COLUMNS: u64 = 0x3830_2820_1810_0800;
/// Four bits count up to 15, and two vectors add up to 2.
const PAIRS_PER_NIBBLE: usize = 7;

#[derive(Clone, Copy)]
pub(in super::super) struct Simd128;

impl Lanes for Simd128 {
    #[inline(always)]
    fn rarest(self, list: &[Block], columns: u64) -> u64 {
        let (zero, all) = (u64x2_splat(0), u64x2_splat(columns));
        let mut counts = [zero; 4];
        for pairs in cast_slice::<_, [v128; 2]>(list).chunks(PAIRS_PER_NIBBLE) {
            for (count, sums) in counts.iter_mut().zip(column_sums(pairs)) {
                *count = u8x16_add_sat(*count, sums);
            }
        }
        let mut least = u8x16_splat(u8::MAX);
        for (counts, shift) in counts.into_iter().zip(0u64..) {
            let is_other = u8x16_eq(v128_and(all, u64x2(EACH_BYTE << shift, EACH_BYTE << (shift + 4))), zero);
            let names = u64x2(FIRST_COLUMNS + shift * EACH_BYTE, FIRST_COLUMNS + (shift + 4) * EACH_BYTE);
            let (names, counts) = (v128_or(names, is_other), v128_or(counts, is_other));
            let low = u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(names, counts);
            let high =
                u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(names, counts);
            least = u16x8_min(least, u16x8_min(low, high));
        }
        least = u16x8_min(least, u64x2_shuffle::<1, 0>(least, least));
        least = u16x8_min(least, u64x2_shr(least, 32));
        least = u16x8_min(least, u64x2_shr(least, 16));
        1 << (u16x8_extract_lane::<0>(least) & 63)
    }

    /// With two words to a vector, gathering them gains nothing.
    #[inline(always)]
    fn split_off(self, list: &mut [Block], column: u64, options: &mut [u64]) -> usize {
        Portable.split_off(list, column, options)
    }

    #[inline(always)]
    fn union_avoiding(self, list: &[Block], barred: u64) -> u64 {
        let (barred, zero) = (u64x2_splat(barred), u64x2_splat(0));
        let clear = |vector| v128_and(vector, u64x2_eq(v128_and(vector, barred), zero));
        let mut union = zero;
        for &[a, b, c, d] in cast_slice::<_, [v128; 4]>(list) {
            union = v128_or(union, v128_or(v128_or(clear(a), clear(b)), v128_or(clear(c), clear(d))));
        }
        u64x2_extract_lane::<0>(union) | u64x2_extract_lane::<1>(union)
    }

    #[inline(always)]
    fn copy_avoiding(self, list: &[Block], barred: u64, copy: &mut [Block]) -> usize {
        Portable.copy_avoiding(list, barred, copy)
    }
}

/// Adds bits up in fields of two bits, then four, then eight. Vector `n` counts bit `n` of each byte in its low half,
/// and bit `n + 4` in its high half.
#[inline(always)]
fn column_sums(pairs: &[[v128; 2]]) -> [v128; 4] {
    let masked = |vector, mask| v128_and(vector, u8x16_splat(mask));
    let mut nibbles = [u64x2_splat(0); 4];
    for &[a, b] in pairs {
        let even = u8x16_add(masked(a, 0x55), masked(b, 0x55));
        let odd = u8x16_add(masked(u64x2_shr(a, 1), 0x55), masked(u64x2_shr(b, 1), 0x55));
        for (sum, twos) in nibbles.iter_mut().zip([even, odd, u64x2_shr(even, 2), u64x2_shr(odd, 2)]) {
            *sum = u8x16_add(*sum, masked(twos, 0x33));
        }
    }
    let across = |sums| {
        let (low, high) = (masked(sums, 15), masked(u64x2_shr(sums, 4), 15));
        u8x16_add(u64x2_shuffle::<0, 2>(low, high), u64x2_shuffle::<1, 3>(low, high))
    };
    let [a, b, c, d] = nibbles;
    [across(a), across(b), across(c), across(d)]
}
