//! How symmetries move the cells and placements of a cover.

use rustc_hash::FxHashMap;

use super::products::Products;
use super::{Images, Symmetry};
use crate::budget::{Meter, Reservation};
use crate::cover::BoardCover;
use crate::error::Result;
use crate::words::message;

/// Symmetries are numbered as they were given, so the identity is 0.
pub(crate) struct Action<'a> {
    pub(crate) cells: Vec<Vec<u32>>,
    pub(crate) placements: Vec<Vec<u32>>,
    products: Products,
    _memory: Reservation<'a>,
}

impl<'a> Action<'a> {
    pub(crate) fn new(board: &BoardCover, group: &[Symmetry], meter: &'a Meter) -> Result<Self> {
        let (cover, puzzle) = (&board.cover, board.puzzle);
        let index_bytes = if group.len() > 1 { 64 } else { 0 };
        let bytes = (4 * group.len() + index_bytes).saturating_mul(cover.placements().len());
        let _memory =
            meter.reserve(bytes + 4 * group.len() * cover.cell_count, || message!(memory_symmetries))?;
        let move_cells = |symmetry: &Symmetry| {
            let moved = |cell| {
                board.number(symmetry.apply(board.site(cell))).expect("a symmetry keeps the open cells")
            };
            meter.check().map(|()| (0..cover.cell_count as u32).map(moved).collect())
        };
        let cells: Vec<Vec<u32>> = group.iter().map(move_cells).collect::<Result<_>>()?;

        // The poses are worked out only where the piece and the cells do not say which placement it is.
        let posed = |placement: u32| board.has_poses().then(|| board.placement(placement)).flatten();
        let mut numbers = FxHashMap::default();
        if group.len() > 1 {
            let key = |at: u32| (cover.cells(at), board.piece(at), posed(at).and_then(|placed| placed.pose));
            numbers.extend(cover.placements().map(|placement| (key(placement), placement)));
        }
        let (products, images, mut image) = (Products::new(group, puzzle), Images::new(puzzle), Vec::new());
        let mut placements = vec![Vec::new(); group.len()];
        placements[0] = cover.placements().collect();
        for (symmetry, factors) in products.span(&mut |_| true) {
            meter.check()?;
            // Only a few symmetries are not two earlier ones in a row, and only those take hashing.
            if let Some([first, second]) = factors {
                placements[symmetry] =
                    placements[first].iter().map(|&at| placements[second][at as usize]).collect();
                continue;
            }
            let pieces = images.pieces(group[symmetry].motion.turn);
            let move_placement = |placement: u32| {
                if placement.is_multiple_of(4096) {
                    meter.check()?;
                }
                image.clear();
                image.extend(cover.cells(placement).iter().map(|&cell| cells[symmetry][cell as usize]));
                image.sort_unstable();
                let pose = posed(placement).and_then(|placed| images.of(&placed, group[symmetry]).pose);
                Ok(numbers[&(image.as_slice(), board.piece(placement).map(|piece| pieces[piece]), pose)])
            };
            placements[symmetry] = cover.placements().map(move_placement).collect::<Result<_>>()?;
        }
        Ok(Self { cells, placements, products, _memory })
    }

    pub(crate) fn order(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn image(&self, symmetry: usize, solution: &[u32]) -> Vec<u32> {
        solution.iter().map(|&placement| self.placements[symmetry][placement as usize]).collect()
    }

    /// The symmetry that does `first` and then `second`.
    pub(crate) fn compose(&self, first: usize, second: usize) -> usize {
        self.products.of(first, second)
    }
}
