//! How the voxels and colours of BurrTools stand for cells and colours.

use crate::lattice::{Cell, Grid};

/// By the number of its grid type.
pub(super) const GRIDS: [Grid; 5] = [Grid::Cube, Grid::Prism, Grid::Sphere, Grid::Rhombic, Grid::TetraOcta];

/// The letters of its colours, which are numbered from 1.
pub(super) const COLOURS: &str = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyzαβ";

/// `None` if there is no cell at `[x, y, z]`.
pub(super) fn cell(grid: Grid, [x, y, z]: Cell) -> Option<Cell> {
    match grid {
        Grid::Prism => Some([y, x - y, z]),
        Grid::Sphere => ((x + y + z) % 2 == 0).then_some([(x + y + z) / 2, (x - y + z) / 2, z]),
        _ => Some([y, x, z]).filter(|&cell| grid.sort_of(cell).is_some()),
    }
}

pub(super) fn voxel(grid: Grid, cell: Cell) -> Cell {
    let [y, x, z] = grid.on_paper(cell);
    grid.ball(cell).unwrap_or([x, y, z])
}

/// A shape stays as it is if its voxels are moved by multiples of these.
pub(super) fn periods(grid: Grid) -> Cell {
    match grid {
        Grid::Prism => [2, 2, 1],
        Grid::Sphere => [2; 3],
        Grid::Rhombic => [5; 3],
        Grid::TetraOcta => [6; 3],
        _ => [1; 3],
    }
}
