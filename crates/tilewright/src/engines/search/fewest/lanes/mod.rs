//! The four passes that the endgame makes over a list of placements.

#[cfg(target_arch = "x86_64")]
pub(super) mod avx2;
#[cfg(target_arch = "x86_64")]
pub(super) mod avx512;
#[cfg(target_arch = "x86_64")]
mod features;
#[cfg(target_feature = "simd128")]
pub(super) mod simd128;

use bytemuck::{Pod, Zeroable};

/// Fills up a list's last block. It clashes with every placement and counts for every column.
pub(super) const PADDING: u64 = u64::MAX;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Block(pub(super) [u64; 8]);

pub(super) trait Lanes: Copy {
    /// The bit of `columns` that the fewest words have, counting up to 255; the lowest on a tie.
    fn rarest(self, list: &[Block], columns: u64) -> u64;

    /// Moves the words that have `column` to `options`, and returns how many others there are.
    /// The last block of `list` is spare room.
    fn split_off(self, list: &mut [Block], column: u64, options: &mut [u64]) -> usize;

    /// The union of the words that have no bit of `barred`.
    fn union_avoiding(self, list: &[Block], barred: u64) -> u64;

    /// Copies the words that have no bit of `barred`, and returns how many there are.
    fn copy_avoiding(self, list: &[Block], barred: u64, copy: &mut [Block]) -> usize;
}

#[inline(always)]
pub(super) fn pad(words: &mut [u64], length: usize) {
    words[length..length + 8].fill(PADDING);
}

/// Plain code that compilers turn into vector instructions on any processor.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Lanes for Portable {
    #[inline(always)]
    fn rarest(self, list: &[Block], columns: u64) -> u64 {
        const LOW_BITS: u64 = 0x0101_0101_0101_0101;
        // Byte `8 * shift + byte` counts the column `8 * byte + shift`.
        let mut counts = [0u8; 64];
        for words in bytemuck::cast_slice::<_, u64>(list).chunks(248) {
            let mut sums = [0u64; 8];
            for word in words {
                sums = std::array::from_fn(|shift| sums[shift] + (word >> shift & LOW_BITS));
            }
            let sums: [u8; 64] = bytemuck::cast(sums.map(u64::to_le));
            counts = std::array::from_fn(|index| counts[index].saturating_add(sums[index]));
        }
        let is_other: [u8; 64] =
            bytemuck::cast(std::array::from_fn::<_, 8, _>(|shift| (!columns >> shift & LOW_BITS).to_le()));
        let rank = |index: usize| {
            u16::from(is_other[index]) << 14
                | u16::from(counts[index]) << 6
                | (index % 8 * 8 + index / 8) as u16
        };
        1 << ((0..64).map(rank).fold(u16::MAX, u16::min) % 64)
    }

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
        let mut unions = [0; 8];
        for Block(words) in list {
            unions = std::array::from_fn(|lane| {
                unions[lane] | if words[lane] & barred == 0 { words[lane] } else { 0 }
            });
        }
        unions.into_iter().fold(0, |union, lane| union | lane)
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Every pass's result, so that answers cannot depend on the processor.
    fn results(lanes: impl Lanes, list: &[Block], bits: u64) -> (u64, u64, Vec<u64>, Vec<u64>, Vec<u64>) {
        let column = lanes.rarest(list, bits);
        let mut copy = vec![Block([0; 8]); list.len() + 1];
        let copied = lanes.copy_avoiding(list, bits, &mut copy);
        let (mut rest, mut options) = ([list, &[Block([0; 8])]].concat(), vec![0; 8 * list.len() + 8]);
        let others = lanes.split_off(&mut rest, column, &mut options);
        options.truncate(8 * list.len() - others);
        let padded =
            |blocks: &[Block], length: usize| bytemuck::cast_slice(&blocks[..length.div_ceil(8)]).to_vec();
        (column, lanes.union_avoiding(list, bits), padded(&copy, copied), padded(&rest, others), options)
    }

    #[test]
    fn passes_match_their_definitions() {
        let mut random = fastrand::Rng::with_seed(1);
        for blocks in (0..200).step_by(3) {
            let mut sparse = || random.u64(..) & random.u64(..) & random.u64(..);
            let list: Vec<Block> = (0..blocks).map(|_| Block(std::array::from_fn(|_| sparse()))).collect();
            let (bits, words) = (sparse() | 1 << 40, bytemuck::cast_slice::<_, u64>(&list));
            let having = |column: u64| words.iter().copied().filter(move |word| word & column != 0);
            let columns = (0..64).map(|bit| 1 << bit).filter(|column| bits & column != 0);
            let column = columns.min_by_key(|&column| having(column).count().min(255)).unwrap();

            let portable = results(Portable, &list, bits);
            assert_eq!(portable.0, column);
            assert_eq!(portable.1, words.iter().filter(|&word| word & bits == 0).fold(0, |a, b| a | b));
            assert_eq!(portable.4, having(column).collect::<Vec<_>>());
            #[cfg(target_arch = "x86_64")]
            {
                let avx2 = avx2::Avx2::detect().map(|lanes| results(lanes, &list, bits));
                let avx512 = avx512::Avx512::detect().map(|lanes| results(lanes, &list, bits));
                avx2.into_iter().chain(avx512).for_each(|vector| assert_eq!(vector, portable));
            }
        }
    }
}
