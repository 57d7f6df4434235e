//! Turns a failed allocation, which would abort the process, into the usual end at a limit.

use std::alloc::{GlobalAlloc, Layout};

/// The global allocator for a program that calls [`run`](crate::run). Outside that call it is just `A`.
pub struct Guarded<A>(pub A);

#[inline(always)]
fn checked(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        super::refused();
    }
    block
}

#[allow(unsafe_code)]
// SAFETY: each call is passed on to `A` with its arguments, and its result is returned unchanged.
// `refused` neither allocates nor unwinds.
unsafe impl<A: GlobalAlloc> GlobalAlloc for Guarded<A> {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        checked(unsafe { self.0.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        checked(unsafe { self.0.alloc_zeroed(layout) })
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller keeps the same contract, and the block came from `A`.
        checked(unsafe { self.0.realloc(block, layout, size) })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract, and the block came from `A`.
        unsafe { self.0.dealloc(block, layout) }
    }
}
