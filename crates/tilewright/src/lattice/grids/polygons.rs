//! The named boards that hexagons and triangles share.

use std::ops::Range;

use crate::lattice::Grid;
use crate::lattice::table::{NamedBoard, Runs};

pub(super) const BOARDS: &[NamedBoard] = &[
    NamedBoard { name: "hexagon", examples: &["4", "2x3x4"], runs: hexagon },
    NamedBoard { name: "triangle", examples: &["9"], runs: triangle },
    NamedBoard { name: "rhombus", examples: &["5x8"], runs: rhombus },
];

/// The sides are the top, the upper right and the upper left.
fn hexagon(grid: Grid, sides: &[i64]) -> Option<Runs> {
    let (&[a, b, c] | &[a @ b @ c]) = sides else { return None };
    // Without grid lines to measure along, a side counts cells, and so both of its corners.
    let extra = i64::from(!grid.has_lines());
    let [a, b, c] = [a, b, c].map(|side| side - extra);
    Some(polygon(grid, [b + c + extra, a + c + extra], c..a + b + c + extra))
}

fn triangle(grid: Grid, sides: &[i64]) -> Option<Runs> {
    let &[side] = sides else { return None };
    Some(polygon(grid, [side; 2], 0..side))
}

fn rhombus(grid: Grid, sides: &[i64]) -> Option<Runs> {
    let (&[rows, columns] | &[rows @ columns]) = sides else { return None };
    Some(polygon(grid, [rows, columns], 0..i64::MAX))
}

/// The cells of a rhombus whose coordinates add up to one of `sums`.
fn polygon(grid: Grid, [rows, columns]: [i64; 2], sums: Range<i64>) -> Runs {
    let thirds = 0..grid.sorts().len() as i64;
    let runs = (0..rows).flat_map(move |row| thirds.clone().map(move |third| (row, third)));
    Box::new(runs.map(move |(row, third)| {
        (row, (sums.start - row - third).max(0)..(sums.end - row - third).min(columns), third)
    }))
}
