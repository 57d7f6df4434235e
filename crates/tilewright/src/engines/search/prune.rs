//! Drops the placements that leave some cell, or some needed piece, with nowhere to go.

use multiversion::multiversion;

use super::Residual;
use crate::cover::Lists;

/// Larger bit matrices cost more to go through than pruning gains.
const MOST_WORDS: usize = 1 << 17;

/// How many of a column's placements are used to narrow down the suspects.
const SIEVES: usize = 5;
/// Words that one vector instruction takes.
const LANES: usize = 4;

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(super) fn prune(residual: &mut Residual<'_>, rounds: usize) {
    let Some(matrix) = Matrix::new(residual) else { return };
    let mut alive = vec![0u64; matrix.words];
    (0..residual.placements.len()).for_each(|row| alive[row / 64] |= 1 << (row % 64));
    for _ in 0..rounds {
        let before = alive.clone();
        for column in (0..residual.column_count() as u32).filter(|&column| residual.demand(column).least > 0)
        {
            matrix.drop_blockers(column, &mut alive);
        }
        if alive == before {
            break;
        }
    }
    residual.placements = ones(&alive).map(|row| residual.placements[row]).collect();
}

/// For each prefix, how many placements do not clash with it: a hint of how long its task is.
pub(super) fn room_left<'a>(residual: &Residual, prefixes: impl Iterator<Item = &'a [u32]>) -> Vec<usize> {
    let matrix = Matrix::new(residual);
    let clashing = |matrix: &Matrix, prefix: &[u32]| {
        let rows = prefix.iter().filter_map(|placement| residual.placements.binary_search(placement).ok());
        let mut clashes = vec![0u64; matrix.words];
        rows.for_each(|row| matrix.add_clashes(row, &mut clashes));
        clashes.iter().map(|word| word.count_ones() as usize).sum()
    };
    prefixes
        .map(|prefix| {
            residual.placements.len() - matrix.as_ref().map_or(0, |matrix| clashing(matrix, prefix))
        })
        .collect()
}

/// A row for each placement, and each column as a set of rows.
struct Matrix {
    words: usize,
    columns: Vec<u64>,
    /// For each row, its columns that no second placement can use.
    exclusive: Lists,
}

impl Matrix {
    fn new(residual: &Residual) -> Option<Self> {
        let words = residual.placements.len().div_ceil(64).next_multiple_of(LANES);
        if words == 0 || words * residual.column_count() > MOST_WORDS {
            return None;
        }
        let mut matrix =
            Self { words, columns: vec![0; words * residual.column_count()], exclusive: Lists::default() };
        for (row, &placement) in residual.placements.iter().enumerate() {
            let columns = residual.columns(placement);
            columns
                .clone()
                .for_each(|column| matrix.columns[column as usize * words + row / 64] |= 1 << (row % 64));
            matrix.exclusive.push(columns.filter(|&column| residual.demand(column).most == 1));
        }
        Some(matrix)
    }

    fn column(&self, column: u32) -> &[u64] {
        &self.columns[column as usize * self.words..][..self.words]
    }

    /// Adds the rows that clash with this one.
    #[inline(always)]
    fn add_clashes(&self, row: usize, clashes: &mut [u64]) {
        for &shared in self.exclusive.get(row) {
            clashes.iter_mut().zip(self.column(shared)).for_each(|(clashes, rows)| *clashes |= rows);
        }
    }

    #[inline(always)]
    fn clashes_with_all(&self, row: usize, others: &[u64]) -> bool {
        let exclusive = self.exclusive.get(row);
        let (columns, stride) = (self.columns.as_chunks::<LANES>().0, self.words / LANES);
        others.as_chunks::<LANES>().0.iter().enumerate().all(|(chunk, &others)| {
            let spared = exclusive.iter().fold(others, |spared, &column| {
                let rows = &columns[column as usize * stride + chunk];
                std::array::from_fn(|lane| spared[lane] & !rows[lane])
            });
            spared == [0; LANES]
        })
    }

    /// Drops the rows outside `column` that clash with every row in it.
    #[inline(always)]
    fn drop_blockers(&self, column: u32, alive: &mut [u64]) {
        let split = |flip: u64| -> Vec<u64> {
            self.column(column).iter().zip(&*alive).map(|(rows, alive)| (rows ^ flip) & alive).collect()
        };
        let (members, mut suspects) = (split(0), split(u64::MAX));
        let size: usize = members.iter().map(|word| word.count_ones() as usize).sum();
        let mut clashes = vec![0; self.words];
        for member in ones(&members).step_by(size / SIEVES + 1) {
            clashes.fill(0);
            self.add_clashes(member, &mut clashes);
            suspects.iter_mut().zip(&clashes).for_each(|(suspects, clashes)| *suspects &= clashes);
        }
        for suspect in ones(&suspects) {
            if self.clashes_with_all(suspect, &members) {
                alive[suspect / 64] &= !(1 << (suspect % 64));
            }
        }
    }
}

fn ones(words: &[u64]) -> impl Iterator<Item = usize> {
    words.iter().enumerate().flat_map(|(index, &word)| super::bits(word).map(move |bit| 64 * index + bit))
}
