//! The four passes that the endgame makes over a list of placements.

#[cfg(target_arch = "x86_64")]
pub(super) mod avx2;
#[cfg(target_arch = "x86_64")]
pub(super) mod avx512;
#[cfg(target_arch = "x86_64")]
mod features;
pub(super) mod portable;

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

#[cfg(test)]
mod tests {
    use super::portable::Portable;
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
            let avoiding = |barred: u64| {
                let mut kept = Vec::from_iter(words.iter().copied().filter(|word| word & barred == 0));
                kept.resize(kept.len().next_multiple_of(8), PADDING);
                kept
            };
            assert_eq!((&portable.2, &portable.3), (&avoiding(bits), &avoiding(column)));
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
