//! The inner loops of the scan.
//!
//! They step through rows and batches by pointer. With indexes and their checks, a move takes a fifth longer.
#![allow(unsafe_code)]

use std::hint::select_unpredictable;
use std::ptr;

use multiversion::multiversion;

use super::Scan;
use super::format::Format;
use super::key::{Key, advance};
use super::moves::Moves;
use super::tables::Row;
use crate::engines::search::fewest::Visitor;
use crate::engines::search::{Flow, WorkClock};

/// Enough positions at once to hide cache misses, few enough to stay in the first cache.
const BATCH: usize = 128;

pub(super) struct Kernel<'m, K, const BYTES: usize, const WORDS: usize> {
    moves: &'m Moves,
    cells: Vec<[Row<K, BYTES, WORDS>; WORDS]>,
    work_per_move: u64,
}

/// A position with the untried moves of one row.
#[derive(Clone, Copy)]
struct Pending<'k, K, const BYTES: usize, const WORDS: usize> {
    key: K,
    untried: u64,
    row: &'k Row<K, BYTES, WORDS>,
}

impl<'k, K: Key, const BYTES: usize, const WORDS: usize> Pending<'k, K, BYTES, WORDS> {
    #[inline(always)]
    fn at(cell: &'k [Row<K, BYTES, WORDS>; WORDS], key: K) -> [Self; WORDS] {
        let fitting = cell[0].fitting(key);
        std::array::from_fn(|word| Self { key, untried: fitting[word], row: &cell[word] })
    }

    #[inline(always)]
    fn slot(&self) -> usize {
        self.untried.trailing_zeros() as usize % 64
    }

    /// Makes the first untried move. `None` if it leads past the board's end, which is a solution.
    ///
    /// # Safety
    ///
    /// The position's row must be one of `cells`, as [`Row::all`] made them. Those of the result then are too.
    #[inline(always)]
    unsafe fn take(
        &mut self,
        cells: &'k [[Row<K, BYTES, WORDS>; WORDS]],
        window_mask: K,
    ) -> Option<[Self; WORDS]> {
        let (key, passed) = advance(self.key, self.row.addends[self.slot()], window_mask);
        self.untried &= self.untried - 1;
        let first_row = ptr::from_ref(self.row).wrapping_sub(if WORDS == 1 { 0 } else { self.row.word });
        let next = cells.as_ptr().with_addr(first_row.addr()).wrapping_add(passed);
        if next >= cells.as_ptr_range().end {
            std::hint::cold_path();
            return None;
        }
        // SAFETY: the row is one of `cells`, so `next` is whole cells past their start, and it is before their end.
        Some(Self::at(unsafe { &*next }, key))
    }
}

impl<'m, K: Key, const BYTES: usize, const WORDS: usize> Kernel<'m, K, BYTES, WORDS> {
    pub(super) fn new(moves: &'m Moves, format: Format) -> Self {
        Self { moves, cells: Row::all(moves), work_per_move: format.work_per_move() as u64 }
    }

    /// As a stack, with the first moves on top.
    fn start(&self, prefix: &[u32]) -> impl Iterator<Item = Pending<'_, K, BYTES, WORDS>> {
        let position = self.moves.follow(prefix);
        let words = Pending::at(&self.cells[position.cell], K::narrowed(position.key));
        words.into_iter().rev().filter(|word| word.untried != 0)
    }
}

impl<K: Key, const BYTES: usize, const WORDS: usize> Scan for Kernel<'_, K, BYTES, WORDS> {
    fn count(&self, prefix: &[u32], clock: &mut WorkClock) -> Flow<u64> {
        let window_mask = K::narrowed(self.moves.window_mask());
        let mut stack: Vec<_> = self.start(prefix).collect();
        let Some(&first) = stack.first() else { return Ok(0) };
        let (mut children, mut solutions) = ([[first; WORDS]; BATCH], 0);
        while !stack.is_empty() {
            let bottom = stack.len().saturating_sub(BATCH);
            let batch = &mut stack[bottom..];
            // SAFETY: the stack holds only positions from `start` and their children, all on these cells.
            let (kept, born, found) = unsafe { expand(&self.cells, batch, &mut children, window_mask) };
            solutions += found;
            clock.spend(batch.len() as u64 * self.work_per_move)?;
            stack.truncate(bottom + kept);
            stack.extend_from_slice(&children.as_flattened()[..born]);
        }
        Ok(solutions)
    }

    fn list(&self, prefix: &[u32], visit: Visitor, clock: &mut WorkClock) -> Flow {
        list(self, prefix, visit, clock)
    }
}

/// Makes one move from each position. Returns how many have moves left, how many children can move,
/// and how many are solutions.
///
/// Whether a move fits or a position is a dead end is unpredictable, so this loop never branches
/// on either: it writes every entry and steps only past those worth keeping.
///
/// # Safety
///
/// Every position in `batch` must be fit for [`Pending::take`] with `cells`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
#[inline(never)]
unsafe fn expand<'k, K: Key, const BYTES: usize, const WORDS: usize>(
    cells: &'k [[Row<K, BYTES, WORDS>; WORDS]],
    batch: &mut [Pending<'k, K, BYTES, WORDS>],
    children: &mut [[Pending<'k, K, BYTES, WORDS>; WORDS]; BATCH],
    window_mask: K,
) -> (usize, usize, u64) {
    let length = batch.len().min(BATCH);
    let (batch, children) = (batch.as_mut_ptr(), children.as_flattened_mut().as_mut_ptr());
    let (mut kept, mut born, mut solutions) = (batch, children, 0);
    // SAFETY: `kept` steps at most once for each parent, so it never passes the one being read. `born`
    // steps at most `WORDS` times for each of at most `BATCH` parents, which is the room in `children`.
    // The caller vouches for the parents' rows.
    unsafe {
        for index in 0..length {
            let mut parent = batch.add(index).read();
            let rest = Pending { untried: parent.untried & (parent.untried - 1), ..parent };
            kept.write(rest);
            kept = select_unpredictable(rest.untried != 0, kept.add(1), kept);
            let Some(words) = parent.take(cells, window_mask) else {
                solutions += 1;
                continue;
            };
            for child in words {
                born.write(child);
                born = select_unpredictable(child.untried != 0, born.add(1), born);
            }
        }
        (kept.offset_from_unsigned(batch), born.offset_from_unsigned(children), solutions)
    }
}

/// Plain depth-first search, which keeps the path to each solution.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn list<K: Key, const BYTES: usize, const WORDS: usize>(
    kernel: &Kernel<'_, K, BYTES, WORDS>,
    prefix: &[u32],
    visit: &mut dyn FnMut(&[u32]) -> Flow,
    clock: &mut WorkClock<'_>,
) -> Flow {
    let (window_mask, mut path) = (K::narrowed(kernel.moves.window_mask()), prefix.to_vec());
    let mut stack: Vec<_> = kernel.start(prefix).map(|word| (word, path.len())).collect();
    while let Some((mut parent, depth)) = stack.pop() {
        clock.spend(3 * kernel.work_per_move)?;
        path.truncate(depth);
        let placement = parent.row.placements[parent.slot()];
        // SAFETY: the stack holds only positions from `start` and their children, all on these cells.
        let Some(words) = (unsafe { parent.take(&kernel.cells, window_mask) }) else {
            visit(&path)?;
            continue;
        };
        path.push(placement);
        if parent.untried != 0 {
            stack.push((parent, depth));
        }
        for child in words.into_iter().rev().filter(|word| word.untried != 0) {
            stack.push((child, depth + 1));
        }
    }
    Ok(())
}
