//! Boards that have names: `hexagon:4`, `triangle:9`, `rhombus:5x8` and `aztec:8`.

use std::ops::Range;

use super::figure::{Figure, Role};
use super::words::{is_number, plain, quoted};
use crate::error::{Error, Result};
use crate::lattice::Grid;

/// Each name, with the sizes that it takes.
pub(super) const NAMES: [(&str, &str); 4] = [
    ("hexagon", "hexagon:4 or hexagon:2x3x4"),
    ("triangle", "triangle:9"),
    ("rhombus", "rhombus:5x8"),
    ("aztec", "aztec:8"),
];

/// `None` if the text names no board. `staggered` is the grid, if that is hex or triangle.
pub(super) fn named(text: &str, staggered: Option<Grid>, role: Role) -> Result<Option<Figure>> {
    let text = &*plain(text);
    let (typed, size) = text.split_once(':').unwrap_or((text, ""));
    let Some(&(name, examples)) = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed.trim()))
    else {
        return Ok(None);
    };
    let refuse = |why: String| Err(Error::input(format!("{} {why}", quoted(text.trim()))));
    // A side too long to parse is past every limit anyway.
    let side = |side: &str| is_number(side).then(|| i64::from(side.parse().unwrap_or(i32::MAX)));
    let sides: Option<Vec<i64>> =
        size.split(['x', 'X', '×', '*']).map(|text| side(text.trim()).filter(|&side| side > 0)).collect();
    match (name, &sides.unwrap_or_default()[..], staggered) {
        ("aztec", &[order], None) => aztec(order, role).map(Some),
        ("aztec", _, Some(grid)) => refuse(format!("needs the square grid, not the {grid} grid")),
        ("hexagon", &[side], Some(grid)) => hexagon(grid, [side; 3], role).map(Some),
        ("hexagon", &[a, b, c], Some(grid)) => hexagon(grid, [a, b, c], role).map(Some),
        ("triangle", &[side], Some(grid)) => polygon(grid, [side; 2], 0..side, role).map(Some),
        ("rhombus", &[side], Some(grid)) => rhombus(grid, [side; 2], role).map(Some),
        ("rhombus", &[rows, columns], Some(grid)) => rhombus(grid, [rows, columns], role).map(Some),
        (_, [_, ..], None) if name != "aztec" => refuse(
            "needs the hex or the triangle grid; add --grid hex or --grid triangle, \
             or use a family such as trihexes or hexiamonds"
                .into(),
        ),
        _ if role == Role::Piece => refuse(format!(
            "needs a size, as in {examples}; a piece needs its supply after that, such as :any"
        )),
        _ => refuse(format!("needs a size, as in {examples}")),
    }
}

pub(super) fn rhombus(grid: Grid, sides: [i64; 2], role: Role) -> Result<Figure> {
    polygon(grid, sides, 0..i64::MAX, role)
}

/// The sides are the top, the upper right and the upper left. On the hex grid they count cells.
fn hexagon(grid: Grid, sides: [i64; 3], role: Role) -> Result<Figure> {
    let extra = i64::from(grid == Grid::Hex);
    let [a, b, c] = sides.map(|side| side - extra);
    polygon(grid, [b + c + extra, a + c + extra], c..a + b + c + extra, role)
}

/// The cells of a rhombus whose coordinates add up to one of `sums`.
fn polygon(grid: Grid, [rows, columns]: [i64; 2], sums: Range<i64>, role: Role) -> Result<Figure> {
    let is_solid = grid == Grid::Triangle;
    let run = |row: i64, third: i64| (sums.start - row - third).max(0)..(sums.end - row - third).min(columns);
    let runs = (0..rows).flat_map(|row| (0..=i64::from(is_solid)).map(move |third| (row, third)));
    filled(runs.map(|(row, third)| (row, run(row, third), third)), is_solid, role)
}

fn aztec(order: i64, role: Role) -> Result<Figure> {
    let run = |row: i64| {
        let half = (row + 1).min(2 * order - row);
        (row, order - half..order + half, 0)
    };
    filled((0..2 * order).map(run), false, role)
}

/// Each run is a row, some columns and a third coordinate.
fn filled(
    runs: impl Iterator<Item = (i64, Range<i64>, i64)> + Clone,
    is_solid: bool,
    role: Role,
) -> Result<Figure> {
    let mut size = 0usize;
    for (_, columns, _) in runs.clone() {
        size = size.saturating_add((columns.end - columns.start).max(0) as usize);
        role.check_size(size)?;
    }
    let mut cells = Vec::with_capacity(size);
    for (row, columns, third) in runs {
        cells.extend(columns.map(|column| [row, column, third].map(|coordinate| coordinate as i32)));
    }
    Ok(Figure { cells, is_solid, ..Figure::default() })
}
