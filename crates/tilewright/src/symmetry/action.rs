//! How symmetries move the cells and placements of a cover.

use rustc_hash::FxHashMap;

use super::Symmetry;
use crate::budget::{Meter, Reservation};
use crate::cover::BoardCover;
use crate::error::Result;
use crate::words::message;

/// Symmetries are numbered as they were given, so the identity is 0.
pub(crate) struct Action<'a> {
    pub(crate) cells: Vec<Vec<u32>>,
    pub(crate) placements: Vec<Vec<u32>>,
    _memory: Reservation<'a>,
}

impl<'a> Action<'a> {
    pub(crate) fn new(board: &BoardCover, group: &[Symmetry], meter: &'a Meter) -> Result<Self> {
        let cover = &board.cover;
        let index_bytes = if group.len() > 1 { 64 } else { 0 };
        let _memory = meter.reserve((4 * group.len() + index_bytes) * cover.placements().len(), || {
            message!(memory_symmetries)
        })?;
        let move_cell = |symmetry: &Symmetry, cell: u32| {
            board.number(symmetry.motion.apply(board.site(cell))).expect("a symmetry keeps the open cells")
        };
        let cells: Vec<Vec<u32>> = group
            .iter()
            .map(|symmetry| (0..cover.cell_count as u32).map(|cell| move_cell(symmetry, cell)).collect())
            .collect();

        // A one-cell piece and an empty cell are the only placements that can share their cells.
        let is_piece = |placement: u32| board.piece(placement).is_some();
        let mut numbers = FxHashMap::default();
        if group.len() > 1 {
            numbers.extend(
                cover
                    .placements()
                    .map(|placement| ((cover.cells(placement), is_piece(placement)), placement)),
            );
        }
        let mut placements: Vec<Vec<u32>> = vec![cover.placements().collect()];
        let mut image = Vec::new();
        for (symmetry, moved) in cells.iter().enumerate().skip(1) {
            // Only a few symmetries are not two earlier ones in a row, and those take no hashing.
            let mut pairs = (1..symmetry).flat_map(|first| (1..symmetry).map(move |second| (first, second)));
            if let Some((first, second)) =
                pairs.find(|&(first, second)| is_product(moved, &cells[first], &cells[second]))
            {
                meter.check()?;
                placements.push(
                    placements[first].iter().map(|&between| placements[second][between as usize]).collect(),
                );
                continue;
            }
            let move_placement = |placement: u32| {
                if placement.is_multiple_of(4096) {
                    meter.check()?;
                }
                image.clear();
                image.extend(cover.cells(placement).iter().map(|&cell| moved[cell as usize]));
                image.sort_unstable();
                Ok(numbers[&(image.as_slice(), is_piece(placement))])
            };
            placements.push(cover.placements().map(move_placement).collect::<Result<_>>()?);
        }
        Ok(Self { cells, placements, _memory })
    }

    pub(crate) fn order(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn image(&self, symmetry: usize, solution: &[u32]) -> Vec<u32> {
        solution.iter().map(|&placement| self.placements[symmetry][placement as usize]).collect()
    }

    /// The symmetry that does `first` and then `second`.
    pub(crate) fn compose(&self, first: usize, second: usize) -> usize {
        let does_both = |moved: &Vec<u32>| is_product(moved, &self.cells[first], &self.cells[second]);
        self.cells.iter().position(does_both).expect("symmetries form a group")
    }
}

fn is_product(moved: &[u32], first: &[u32], second: &[u32]) -> bool {
    moved.iter().zip(first).all(|(&image, &between)| image == second[between as usize])
}
