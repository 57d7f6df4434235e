//! Puzzles and tilings for the tests of every format.

#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "png")]
mod png;
mod svg;
mod text;

use std::collections::BTreeMap;

use super::Picture;
use crate::lattice::{Bounds, Cell, Grid, Moves, Shape};
use crate::model::{Board, Piece, Placement, Puzzle, Supply, Tiling};

/// A puzzle whose board is the placed pieces and the uncovered cells, and that tiling of it.
fn tiled(grid: Grid, placed: Vec<(String, Vec<Cell>)>, uncovered: &[Cell]) -> (Puzzle, Tiling) {
    let cells = placed.iter().flat_map(|(_, cells)| cells).chain(uncovered).copied().collect();
    let kinds: BTreeMap<_, _> = placed.iter().map(|(name, cells)| (name, cells)).collect();
    let piece = |(name, cells): (&String, &Vec<Cell>)| {
        let shape = Shape::new(grid, cells.iter().copied());
        let orientations = shape.orientations(grid, Moves::Free);
        Piece::new(name.as_str().into(), shape, orientations, Moves::Free, Supply::ANY)
    };
    let pieces = kinds.into_iter().map(piece).collect();
    let puzzle = Puzzle::new(grid, Board::new(grid, cells, &[]).unwrap(), pieces, Moves::Free);
    let placements = placed.into_iter().map(|(name, cells)| Placement::new(name.into(), cells)).collect();
    (puzzle, Tiling::new(grid, placements))
}

/// Reads a letter for each piece, `.` for an uncovered cell and a blank for a hole, with `/` between rows
/// and `|` between layers. A small letter is a second copy of its capital.
fn lettered(drawing: &str) -> (Puzzle, Tiling) {
    let mut pieces: BTreeMap<char, Vec<Cell>> = BTreeMap::new();
    for (rows, layer) in drawing.split('|').zip(0..) {
        for (marks, row) in rows.split('/').zip(0..) {
            for (mark, column) in marks.chars().zip(0..).filter(|&(mark, _)| mark != ' ') {
                pieces.entry(mark).or_default().push([row, column, layer]);
            }
        }
    }
    let uncovered = pieces.remove(&'.').unwrap_or_default();
    let placed = pieces.into_iter().map(|(mark, cells)| (mark.to_uppercase().to_string(), cells)).collect();
    tiled(if drawing.contains('|') { Grid::Cube } else { Grid::Square }, placed, &uncovered)
}

/// A box with holes and uncovered cells, cut at random into pieces that may have holes and several parts.
fn random_tiling(seed: u64) -> (Puzzle, Tiling) {
    let mut rng = fastrand::Rng::with_seed(seed);
    let grid = if rng.bool() { Grid::Square } else { Grid::Cube };
    let low = [rng.i32(-12..12), rng.i32(-12..12), 0];
    let high =
        [low[0] + rng.i32(0..12), low[1] + rng.i32(0..12), rng.i32(0..4) * i32::from(grid == Grid::Cube)];
    let (kinds, scatter) = ([1, 2, 5, 12, 1000][rng.usize(..5)], rng.f32() * 0.3);
    let mut owners: BTreeMap<Cell, usize> = BTreeMap::new();
    let (mut pieces, mut uncovered) = (vec![vec![low]], Vec::new());
    for cell in (Bounds { low, high }).cells().skip(1) {
        let beside = Vec::from_iter(grid.neighbours(cell).filter_map(|cell| owners.get(&cell).copied()));
        let owner = match rng.u8(..20) {
            0 => continue,
            1 => {
                uncovered.push(cell);
                continue;
            }
            _ if rng.f32() < scatter => rng.usize(..pieces.len()),
            2..14 if !beside.is_empty() => beside[rng.usize(..beside.len())],
            _ => {
                pieces.push(Vec::new());
                pieces.len() - 1
            }
        };
        owners.insert(cell, owner);
        pieces[owner].push(cell);
    }
    tiled(
        grid,
        pieces.into_iter().map(|cells| (format!("p{}", rng.usize(..kinds)), cells)).collect(),
        &uncovered,
    )
}

/// A strip of one-cell pieces, with the same text as its title, a label and the name of a piece.
fn named(text: &str) -> (Puzzle, Tiling) {
    let placed = vec![(text.to_owned(), vec![[0, 0, 0]]), ("other".to_owned(), vec![[0, 1, 0]])];
    let (mut puzzle, tiling) = tiled(Grid::Square, placed, &[[0, 2, 0]]);
    puzzle.title = Some(text.to_owned());
    puzzle.labels = vec![(text.to_owned(), [0, 2, 0])];
    (puzzle, tiling)
}

fn every_picture(puzzle: &Puzzle, tiling: &Tiling) -> [Picture; 4] {
    [
        Picture::of_tiling(puzzle, tiling),
        Picture::of_board(puzzle),
        Picture::of_pieces(puzzle.grid, &puzzle.pieces),
        Picture::of_tilings(puzzle, &[tiling.clone(), tiling.clone()]),
    ]
}

/// One-cell pieces along a diagonal, whose box is far too large to draw or to hold.
fn diagonal(grid: Grid, cells: i32, step: i32) -> (Puzzle, Tiling) {
    let cell = |n: i32| [n * step, n * step, if grid == Grid::Cube { n * step } else { 0 }];
    tiled(grid, (0..cells).map(|n| ("I1".to_owned(), vec![cell(n)])).collect(), &[])
}
