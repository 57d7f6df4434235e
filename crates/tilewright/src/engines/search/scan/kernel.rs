//! The inner loops of the scan.

use multiversion::multiversion;

use super::key::{Key, advance};
use super::moves::{Moves, Position};
use super::tables::Spot;
use crate::engines::search::{Flow, Pulse};

/// Enough positions at once to hide cache misses, few enough to stay in the first cache.
const BATCH: usize = 128;

/// A position with the untried moves of one of its words.
#[derive(Clone, Copy, Default)]
struct Pending<K> {
    key: K,
    untried: u64,
    /// `cell * WORDS + word`
    row: usize,
}

pub(super) struct Kernel<'a, K, const BYTES: usize, const WORDS: usize> {
    pub(super) moves: &'a Moves,
    /// One for each cell, and one for the board's end.
    pub(super) spots: Vec<Spot<'a, BYTES, WORDS>>,
    pub(super) placements: &'a [[u32; 64]],
    pub(super) addends: &'a [[K; 64]],
    pub(super) work_per_move: u64,
}

impl<K: Key> Pending<K> {
    #[inline(always)]
    fn at<const BYTES: usize, const WORDS: usize>(
        spot: &Spot<BYTES, WORDS>,
        key: K,
        cell: usize,
    ) -> [Self; WORDS] {
        let mut fitting = spot.own_slots;
        for (byte, table) in spot.tables.iter().enumerate() {
            let allowed = &table[key.byte(byte) as usize];
            fitting = std::array::from_fn(|word| fitting[word] & allowed[word]);
        }
        std::array::from_fn(|word| Self { key, untried: fitting[word], row: cell * WORDS + word })
    }

    /// Makes the first untried move, and returns the key and cell that it leads to.
    #[inline(always)]
    fn take<const WORDS: usize>(&mut self, addends: &[[K; 64]], window_mask: K) -> (K, usize) {
        let addend = addends[self.row][self.untried.trailing_zeros() as usize % 64];
        self.untried &= self.untried - 1;
        let (key, cells) = advance(self.key, addend, window_mask);
        (key, self.row / WORDS + cells)
    }
}

impl<K: Key, const BYTES: usize, const WORDS: usize> Kernel<'_, K, BYTES, WORDS> {
    /// As a stack, with the first moves on top.
    #[inline(always)]
    fn movable(&self, key: K, cell: usize) -> impl Iterator<Item = Pending<K>> {
        Pending::at(&self.spots[cell], key, cell).into_iter().rev().filter(|word| word.untried != 0)
    }
}

/// Whether a move fits or a position is a dead end is unpredictable, so this loop never branches
/// on either: it writes every entry and advances the index only past those worth keeping.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(super) fn count<K: Key, const BYTES: usize, const WORDS: usize>(
    kernel: &Kernel<'_, K, BYTES, WORDS>,
    start: Position,
    pulse: &mut Pulse<'_>,
) -> Flow<u64> {
    let window_mask = K::narrowed(kernel.moves.window_mask());
    let mut stack: Vec<_> = kernel.movable(K::narrowed(start.key), start.cell).collect();
    let mut children = [Pending::default(); 4 * BATCH];
    let mut solutions = 0;
    while !stack.is_empty() {
        let bottom = stack.len().saturating_sub(BATCH);
        let batch = &mut stack[bottom..];
        let (kept, born, found) = expand(&kernel.spots, kernel.addends, batch, &mut children, window_mask);
        solutions += found;
        pulse.spend(batch.len() as u64 * kernel.work_per_move)?;
        stack.truncate(bottom + kept);
        stack.extend_from_slice(&children[..born]);
    }
    Ok(solutions)
}

/// Makes one move from each position. Returns how many have moves left, how many children can move,
/// and how many are solutions. As a function of its own it has the registers to itself.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
#[inline(never)]
fn expand<K: Key, const BYTES: usize, const WORDS: usize>(
    spots: &[Spot<'_, BYTES, WORDS>],
    addends: &[[K; 64]],
    batch: &mut [Pending<K>],
    children: &mut [Pending<K>; 4 * BATCH],
    window_mask: K,
) -> (usize, usize, u64) {
    let (mut kept, mut born, mut solutions) = (0, 0, 0);
    // With these lengths known, most bounds checks go.
    let addends = &addends[..spots.len() * WORDS];
    for index in 0..batch.len().min(BATCH) {
        let mut parent = batch[index];
        let (key, cell) = parent.take::<WORDS>(addends, window_mask);
        batch[kept] = parent;
        kept += usize::from(parent.untried != 0);
        let Some(spot) = spots.get(cell) else {
            std::hint::cold_path();
            solutions += 1;
            continue;
        };
        for child in Pending::at(spot, key, cell) {
            children[born] = child;
            born += usize::from(child.untried != 0);
        }
    }
    (kept, born, solutions)
}

/// Plain depth-first search, which keeps the path to each solution after those in `path`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(super) fn list<K: Key, const BYTES: usize, const WORDS: usize>(
    kernel: &Kernel<'_, K, BYTES, WORDS>,
    start: Position,
    path: &mut Vec<u32>,
    visit: &mut dyn FnMut(&[u32]) -> Flow,
    pulse: &mut Pulse<'_>,
) -> Flow {
    let (window_mask, end) = (K::narrowed(kernel.moves.window_mask()), kernel.moves.at.len());
    let mut stack: Vec<(Pending<K>, usize)> =
        kernel.movable(K::narrowed(start.key), start.cell).map(|word| (word, path.len())).collect();
    while let Some((mut parent, depth)) = stack.pop() {
        pulse.spend(3 * kernel.work_per_move)?;
        path.truncate(depth);
        if parent.row / WORDS == end {
            visit(path)?;
            continue;
        }
        path.push(kernel.placements[parent.row][parent.untried.trailing_zeros() as usize]);
        let (key, cell) = parent.take::<WORDS>(kernel.addends, window_mask);
        if parent.untried != 0 {
            stack.push((parent, depth));
        }
        for child in kernel.movable(key, cell) {
            stack.push((child, depth + 1));
        }
    }
    Ok(())
}
