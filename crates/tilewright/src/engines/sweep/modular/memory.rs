//! Moves vectors to and from main memory as fast as the processor can.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{self, __m128i};
use std::marker::PhantomData;

use super::arithmetic::{LANES, Vector};

pub(super) type Square = [[u32; LANES]; LANES];

/// The words that a wave writes. Its batches write to states that lie among one another, so threads cannot be
/// handed a slice each.
#[derive(Clone, Copy)]
pub(super) struct Target<'a> {
    pub(super) start: *mut u32,
    length: usize,
    words: PhantomData<&'a mut [u32]>,
}

// SAFETY: whoever makes one promises that threads write to different words.
unsafe impl Sync for Target<'_> {}

impl<'a> Target<'a> {
    /// # Safety
    ///
    /// No two threads may write to the same word, and each must call [`Self::finish`] after its last write.
    pub(super) unsafe fn new(words: &'a mut [u32]) -> Self {
        Self { start: words.as_mut_ptr(), length: words.len(), words: PhantomData }
    }

    #[inline(always)]
    pub(super) fn write(self, at: usize, words: &[u32]) {
        assert!(at <= self.length && words.len() <= self.length - at);
        // SAFETY: they are in bounds, of words that are borrowed mutably and that no other thread writes.
        unsafe { self.start.add(at).copy_from_nonoverlapping(words.as_ptr(), words.len()) }
    }

    /// Whether a vector written here fills a line of the cache, which then need not be fetched first.
    #[inline(always)]
    pub(super) fn streams(self, at: usize) -> bool {
        cfg!(target_arch = "x86_64") && self.start.wrapping_add(at).cast::<Vector>().is_aligned()
    }

    #[inline(always)]
    pub(super) fn write_vector(self, at: usize, words: &[u32; LANES]) {
        #[cfg(target_arch = "x86_64")]
        if self.streams(at) && at < self.length && LANES <= self.length - at {
            for (part, words) in bytemuck::cast::<_, [__m128i; 4]>(*words).into_iter().enumerate() {
                // SAFETY: as in `write`. They are aligned, and `finish` comes before they are read.
                unsafe { x86_64::_mm_stream_si128(self.start.add(at).cast::<__m128i>().add(part), words) }
            }
            return;
        }
        self.write(at, words);
    }

    pub(super) fn finish(self) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every such processor has SSE.
        unsafe {
            x86_64::_mm_sfence();
        }
    }
}

#[inline(always)]
pub(super) fn prefetch(_word: *const u32) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is only a hint, at any address.
    unsafe {
        x86_64::_mm_prefetch::<{ x86_64::_MM_HINT_T0 }>(_word.cast());
    }
}

#[cfg(any(test, not(target_arch = "x86_64")))]
#[inline(always)]
pub(super) fn transposed_plainly(square: &Square) -> Square {
    std::array::from_fn(|row| std::array::from_fn(|column| square[column][row]))
}

#[cfg(not(target_arch = "x86_64"))]
pub(super) use transposed_plainly as transposed;

/// In blocks of four by four. The compiler makes slow scattered stores of the plain form.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) fn transposed(square: &Square) -> Square {
    use x86_64::{_mm_unpackhi_epi32, _mm_unpackhi_epi64, _mm_unpacklo_epi32, _mm_unpacklo_epi64};
    let mut turned = [[0; LANES]; LANES];
    for down in 0..4 {
        for across in 0..4 {
            let part = |row: usize| bytemuck::cast(square[4 * down + row].as_chunks::<4>().0[across]);
            let (a, b, c, d) = (part(0), part(1), part(2), part(3));
            let mut put = |row: usize, words: __m128i| {
                turned[4 * across + row].as_chunks_mut::<4>().0[down] = bytemuck::cast(words);
            };
            // SAFETY: every such processor has SSE2.
            unsafe {
                let (left, right) = (
                    [_mm_unpacklo_epi32(a, b), _mm_unpacklo_epi32(c, d)],
                    [_mm_unpackhi_epi32(a, b), _mm_unpackhi_epi32(c, d)],
                );
                put(0, _mm_unpacklo_epi64(left[0], left[1]));
                put(1, _mm_unpackhi_epi64(left[0], left[1]));
                put(2, _mm_unpacklo_epi64(right[0], right[1]));
                put(3, _mm_unpackhi_epi64(right[0], right[1]));
            }
        }
    }
    turned
}
