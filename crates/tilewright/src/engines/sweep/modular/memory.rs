//! Moves vectors to and from main memory as fast as the processor can.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{self, __m128i};
use std::marker::PhantomData;

use wide::u32x4;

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

/// In blocks of four by four. The compiler makes slow scattered stores of the plain form.
#[inline(always)]
pub(super) fn transposed(square: &Square) -> Square {
    let mut turned = [[0; LANES]; LANES];
    for down in 0..4 {
        for across in 0..4 {
            let part = |row: usize| u32x4::from_array(square[4 * down + row].as_chunks().0[across]);
            let parts = u32x4::transpose([part(0), part(1), part(2), part(3)]);
            for (row, words) in parts.into_iter().enumerate() {
                turned[4 * across + row].as_chunks_mut().0[down] = words.to_array();
            }
        }
    }
    turned
}
