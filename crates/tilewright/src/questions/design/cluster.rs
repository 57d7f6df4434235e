//! Pieces lying against each other with no board, and how compact they are.

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::sorted;
use crate::lattice::{Bounds, Cell, Grid, add, subtract};
use crate::model::Piece;
use crate::random::index;

#[derive(Clone)]
pub(super) struct Cluster<'a> {
    pub(super) grid: Grid,
    pub(super) placed: Vec<(&'a Piece, Vec<Cell>)>,
}

/// How a place is picked: the most central of `draws` random ones, among those where the piece
/// shares at most `slack` fewer sides than it could.
#[derive(Clone, Copy)]
pub(super) struct Care {
    pub(super) slack: usize,
    pub(super) draws: usize,
}

impl<'a> Cluster<'a> {
    pub(super) fn cells(&self) -> FxHashSet<Cell> {
        self.placed.iter().flat_map(|(_, cells)| cells).copied().collect()
    }

    pub(super) fn lay(&mut self, piece: &'a Piece, care: Care, random: &mut Rng) {
        let taken = self.cells();
        let shared = |cells: &[Cell]| {
            cells
                .iter()
                .flat_map(|&cell| self.grid.neighbours(cell))
                .filter(|cell| taken.contains(cell))
                .count()
        };
        let mut places =
            Vec::from_iter(self.places(piece, &taken).into_iter().map(|cells| (shared(&cells), cells)));
        let most = places.iter().map(|place| place.0).max().unwrap_or(0);
        places.retain(|place| place.0 + care.slack >= most);
        let drawn =
            (0..care.draws).filter(|_| !places.is_empty()).map(|_| &places[index(places.len(), random)].1);
        let cells = drawn.min_by_key(|cells| spread(self.grid, taken.iter().chain(*cells))).cloned();
        // The first piece has no place, and nor has one that no slide brings against the others.
        let below = [Bounds::around(taken).high[0] + 1, 0, 0];
        let cells = cells.unwrap_or_else(|| piece.shape.placed().map(|cell| add(cell, below)).collect());
        self.placed.push((piece, cells));
    }

    /// The same with one piece laid again. `None` if it comes to lie where it was.
    pub(super) fn with_one_moved(&self, care: Care, random: &mut Rng) -> Option<Self> {
        let mut moved = self.clone();
        let (piece, was) = moved.placed.swap_remove(index(self.placed.len(), random));
        moved.lay(piece, care, random);
        moved.placed.last().is_some_and(|(_, cells)| *cells != was).then_some(moved)
    }

    /// Where the piece touches the others and overlaps none.
    fn places(&self, piece: &Piece, taken: &FxHashSet<Cell>) -> Vec<Vec<Cell>> {
        let around = taken.iter().flat_map(|&cell| self.grid.neighbours(cell));
        let border: FxHashSet<Cell> = around.filter(|cell| !taken.contains(cell)).collect();
        let mut places = Vec::new();
        for shape in &piece.orientations {
            let origins =
                border.iter().flat_map(|&cell| shape.cells().iter().map(move |&own| subtract(cell, own)));
            let mut origins = sorted(origins.filter(|&origin| shape.can_start_at(origin)));
            origins.dedup();
            let lying = origins.into_iter().map(|origin| shape.at(origin));
            places.extend(
                lying.filter(|cells| cells.clone().all(|cell| !taken.contains(&cell))).map(Vec::from_iter),
            );
        }
        places
    }

    /// The less the better: the number of its parts and holes, and then its spread.
    pub(super) fn looseness(&self) -> (usize, i128) {
        let cells = self.cells();
        let spread = spread(self.grid, cells.iter());
        let Bounds { low, high } = Bounds::around(cells.iter().copied());
        let (below, above) = match self.grid.is_solid() {
            true => (low[2] - 1, high[2] + 1),
            false => (0, self.grid.sorts().len() as i32 - 1),
        };
        let frame = Bounds { low: [low[0] - 2, low[1] - 2, below], high: [high[0] + 2, high[1] + 2, above] };
        // Pieces in far-flung parts make a frame too large to search for holes.
        let outside = frame.cells().take(64 * cells.len() + 4096).filter(|cell| !cells.contains(cell));
        let outside = outside.filter(|&cell| self.grid.sort_of(cell).is_some());
        let parts = |cells: Vec<Cell>| self.grid.patches(&cells).count();
        (parts(outside.collect()) + parts(cells.into_iter().collect()), spread)
    }
}

/// In proportion to the squared distances between all pairs of cells, added up.
fn spread<'a>(grid: Grid, cells: impl Iterator<Item = &'a Cell>) -> i128 {
    let weights = grid.layout().squared_spacing.map(i128::from);
    let (mut count, mut sums, mut squares) = (0, [0; 3], 0);
    for &cell in cells {
        let point = grid.on_paper(cell).map(i128::from);
        count += 1;
        for axis in 0..3 {
            sums[axis] += point[axis];
            squares += weights[axis] * point[axis].pow(2);
        }
    }
    count * squares - (0..3).map(|axis| weights[axis] * sums[axis].pow(2)).sum::<i128>()
}
