//! A stretch of a scan, one bit for each cell.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Bits<const WORDS: usize>(pub(super) [u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub(super) const NONE: Self = Self([0; WORDS]);
    pub(super) const LENGTH: u32 = 64 * WORDS as u32;

    #[inline]
    pub(super) fn has(&self, bit: u32) -> bool {
        bit < Self::LENGTH && self.0[bit as usize / 64] >> (bit % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn set(&mut self, bit: u32) {
        self.0[bit as usize / 64] |= 1 << (bit % 64);
    }

    #[inline]
    pub(super) fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |shared, (a, b)| shared | a & b) != 0
    }

    /// Drops the first `count` bits.
    #[inline]
    pub(super) fn after(&self, count: u32) -> Self {
        let word = |index: usize| u128::from(self.0.get(index + count as usize / 64).copied().unwrap_or(0));
        Self(std::array::from_fn(|index| ((word(index + 1) << 64 | word(index)) >> (count % 64)) as u64))
    }

    #[inline]
    pub(super) fn first_clear(&self) -> u32 {
        let open = self.0.iter().position(|&word| word != u64::MAX);
        open.map_or(Self::LENGTH, |index| 64 * index as u32 + self.0[index].trailing_ones())
    }

    pub(super) fn ones(self) -> impl Iterator<Item = u32> {
        (0..WORDS).flat_map(move |index| {
            let rests = std::iter::successors(Some(self.0[index]), |word| Some(word & word.wrapping_sub(1)));
            rests.take_while(|&word| word != 0).map(move |word| 64 * index as u32 + word.trailing_zeros())
        })
    }
}
