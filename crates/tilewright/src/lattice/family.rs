//! Generates all connected shapes of one size.

use rustc_hash::FxHashSet;

use super::{Grid, Moves, Shape};

/// The connected shapes of `size` cells that differ under `moves`: canonical, in ascending order.
pub(crate) fn polyforms(grid: Grid, size: usize, moves: Moves) -> Vec<Shape> {
    let single_cells = grid.sorts().iter().map(|sort| Shape::new(grid, [sort.cell]).canonical(grid, moves));
    let mut shapes = FxHashSet::from_iter(single_cells);
    for _ in 1..size {
        shapes = shapes
            .iter()
            .flat_map(|shape| settings(shape, grid, moves))
            .flat_map(|shape| Vec::from_iter(grown(&shape, grid)))
            .map(|shape| shape.canonical(grid, moves))
            .collect();
    }
    let mut shapes: Vec<Shape> = shapes.into_iter().collect();
    shapes.sort_unstable();
    shapes
}

/// A flat shape of balls may sit in the lattice in two ways that are mirror images, with different places round it.
fn settings(shape: &Shape, grid: Grid, moves: Moves) -> impl Iterator<Item = Shape> {
    let mirrored = grid.has_balls().then(|| shape.turned(grid.mirror()));
    [Some(shape.clone()), mirrored.filter(|other| other.canonical(grid, moves) == *shape)]
        .into_iter()
        .flatten()
}

fn grown(shape: &Shape, grid: Grid) -> impl Iterator<Item = Shape> {
    let beside = shape.placed().flat_map(move |cell| grid.neighbours(cell));
    let extras = beside.filter(|&extra| shape.placed().all(|cell| cell != extra));
    extras.map(move |extra| Shape::new(grid, shape.placed().chain([extra])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn families_have_their_published_sizes() {
        let sizes = |grid, moves| (1..=7).map(|size| polyforms(grid, size, moves).len()).collect::<Vec<_>>();
        // OEIS A000105, A000988, A001168, A000162 and A038119.
        assert_eq!(sizes(Grid::Square, Moves::Free), [1, 1, 2, 5, 12, 35, 108]);
        assert_eq!(sizes(Grid::Square, Moves::Rotate), [1, 1, 2, 7, 18, 60, 196]);
        assert_eq!(sizes(Grid::Square, Moves::Fixed), [1, 2, 6, 19, 63, 216, 760]);
        assert_eq!(sizes(Grid::Cube, Moves::Rotate), [1, 1, 2, 8, 29, 166, 1023]);
        assert_eq!(sizes(Grid::Cube, Moves::Free), [1, 1, 2, 7, 23, 112, 607]);
        // OEIS A000228, A006535, A001207, A000577, A006534 and A001420.
        assert_eq!(sizes(Grid::Hex, Moves::Free), [1, 1, 3, 7, 22, 82, 333]);
        assert_eq!(sizes(Grid::Hex, Moves::Rotate), [1, 1, 3, 10, 33, 147, 620]);
        assert_eq!(sizes(Grid::Hex, Moves::Fixed), [1, 3, 11, 44, 186, 814, 3652]);
        assert_eq!(sizes(Grid::Triangle, Moves::Free), [1, 1, 1, 3, 4, 12, 24]);
        assert_eq!(sizes(Grid::Triangle, Moves::Rotate), [1, 1, 1, 4, 6, 19, 43]);
        assert_eq!(sizes(Grid::Triangle, Moves::Fixed), [2, 3, 6, 14, 36, 94, 250]);
        // OEIS A038174, which counts the turns that are not those of the lattice too, and A038173.
        let balls = |moves| [1, 2, 3, 4, 5].map(|size| polyforms(Grid::Sphere, size, moves).len());
        assert_eq!(balls(Moves::Rotate), [1, 1, 4, 25, 210]);
        assert_eq!(balls(Moves::Free), [1, 1, 4, 20, 131]);
    }
}
