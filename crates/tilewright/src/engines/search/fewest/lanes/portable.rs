//! The endgame's passes in vectors of two placements: NEON on ARM, SIMD128 in a browser, and SSE2 on an old PC.

use bytemuck::{cast, cast_slice};
use wide::{u8x16, u16x8, u64x2};

use super::{Block, Lanes, pad};

const EACH_BYTE: u64 = u64::MAX / 255;
/// The lowest column of each byte of a word.
const FIRST_COLUMNS: u64 = 0x3830_2820_1810_0800;
/// Four bits count up to 15, and two vectors add up to 2.
const PAIRS_PER_NIBBLE: usize = 7;

#[derive(Clone, Copy)]
pub(in super::super) struct Portable;

impl Lanes for Portable {
    #[inline(always)]
    fn rarest(self, list: &[Block], columns: u64) -> u64 {
        let mut counts = [u8x16::ZERO; 4];
        for pairs in cast_slice::<_, [u64x2; 2]>(list).chunks(PAIRS_PER_NIBBLE) {
            for (count, sums) in counts.iter_mut().zip(column_sums(pairs)) {
                *count = count.saturating_add(cast(sums));
            }
        }
        // A count in the high byte and its column in the low one order the columns.
        let mut least = u16x8::MAX;
        for (counts, shift) in counts.into_iter().zip(0u64..) {
            let bits =
                u64x2::splat(columns) & u64x2::from_array([EACH_BYTE << shift, EACH_BYTE << (shift + 4)]);
            let is_other = cast::<_, u8x16>(bits).simd_eq(u8x16::ZERO);
            let names: u8x16 =
                cast([FIRST_COLUMNS + shift * EACH_BYTE, FIRST_COLUMNS + (shift + 4) * EACH_BYTE]);
            let (names, counts) = (names | is_other, counts | is_other);
            least = least.min(cast(names.interleave_low(counts))).min(cast(names.interleave_high(counts)));
        }
        1 << (least.reduce_min() & 63)
    }

    /// With two words to a vector, gathering them gains nothing.
    #[inline(always)]
    fn split_off(self, list: &mut [Block], column: u64, options: &mut [u64]) -> usize {
        let words: &mut [u64] = bytemuck::cast_slice_mut(list);
        let mut others = 0;
        for index in 0..words.len() - 8 {
            let word = words[index];
            (words[others], options[index - others]) = (word, word);
            others += usize::from(word & column == 0);
        }
        pad(words, others);
        others
    }

    #[inline(always)]
    fn union_avoiding(self, list: &[Block], barred: u64) -> u64 {
        let clear = |vector: u64x2| vector & (vector & u64x2::splat(barred)).simd_eq(u64x2::ZERO);
        let mut union = u64x2::ZERO;
        for &[a, b, c, d] in cast_slice::<_, [u64x2; 4]>(list) {
            union |= (clear(a) | clear(b)) | (clear(c) | clear(d));
        }
        let [low, high] = union.to_array();
        low | high
    }

    #[inline(always)]
    fn copy_avoiding(self, list: &[Block], barred: u64, copy: &mut [Block]) -> usize {
        let copy: &mut [u64] = bytemuck::cast_slice_mut(copy);
        let mut length = 0;
        for &word in bytemuck::cast_slice::<_, u64>(list) {
            copy[length] = word;
            length += usize::from(word & barred == 0);
        }
        pad(copy, length);
        length
    }
}

/// Adds bits up in fields of two bits, then four, then eight. Vector `n` counts bit `n` of each byte in its low half,
/// and bit `n + 4` in its high half.
#[inline(always)]
fn column_sums(pairs: &[[u64x2; 2]]) -> [u64x2; 4] {
    let masked = |vector: u64x2, mask: u64| vector & u64x2::splat(mask * EACH_BYTE);
    let mut nibbles = [u64x2::ZERO; 4];
    for &[a, b] in pairs {
        let even = masked(a, 0x55) + masked(b, 0x55);
        let odd = masked(a >> 1, 0x55) + masked(b >> 1, 0x55);
        for (sum, twos) in nibbles.iter_mut().zip([even, odd, even >> 2, odd >> 2]) {
            *sum += masked(twos, 0x33);
        }
    }
    let across = |sums: u64x2| {
        let (low, high) = (masked(sums, 15), masked(sums >> 4, 15));
        low.interleave_low(high) + low.interleave_high(high)
    };
    let [a, b, c, d] = nibbles;
    [across(a), across(b), across(c), across(d)]
}
