//! Notices lists of cells, whose digits would otherwise be taken for marks.

use rustc_hash::FxHashSet;

use super::{Flaw, Read};
use crate::lattice::{Cell, Grid};
use crate::limits;
use crate::words::message;

/// Refuses rows that are the coordinates of a shape: a cell on each row, or a whole shape on each.
/// With `is_confirmed`, rows of 0 and 1 are a drawing.
pub(in crate::formats) fn refuse<'a>(rows: &[&'a str], is_confirmed: bool) -> Read<'a, ()> {
    let Some(lists) = numbers(rows) else { return Ok(()) };
    let is_binary = lists.iter().flatten().all(|number| matches!(number, 0 | 1));
    let has_brackets = rows[0].contains(['(', '{']);
    // `0 1 / 1 1 / 1 0` is a shape either way, but only a list would have a row of zeros.
    let is_list = |numbers: &[i32], axes: usize| {
        let cell = |chunk: &[i32]| [chunk[0], chunk[1], chunk.get(2).copied().unwrap_or(0)];
        numbers.len().is_multiple_of(axes) && {
            let cells = Vec::from_iter(numbers.chunks(axes).map(cell));
            (!is_binary || has_brackets || cells.contains(&[0; 3])) && is_shape(&cells)
        }
    };
    let is_one = |axes: usize| {
        if lists.iter().all(|list| list.len() == axes) {
            lists.len() > 1 && is_list(&lists.concat(), axes)
        } else {
            lists.iter().all(|list| is_list(list, axes)) && lists.iter().any(|list| list.len() > 3)
        }
    };
    if (is_binary && is_confirmed) || !(is_one(2) || is_one(3)) {
        return Ok(());
    }
    let message =
        if is_binary { message!(drawing_binary_coordinates) } else { message!(drawing_coordinates) };
    Err(Flaw::at(rows[0], message))
}

/// The numbers of each row, if there is nothing else in them but brackets and separators.
fn numbers(rows: &[&str]) -> Option<Vec<Vec<i32>>> {
    let mut left = 3 * limits::PIECE_CELLS;
    let mut list = |row: &&str| {
        let words = row.split(|sign: char| sign.is_whitespace() || ",;()[]{}".contains(sign));
        let number = |word: &str| {
            left = left.checked_sub(1)?;
            word.parse::<i16>().ok().filter(|_| word == "0" || !word.starts_with('0')).map(i32::from)
        };
        words.filter(|word| !word.is_empty()).map(number).collect::<Option<Vec<_>>>()
    };
    rows.iter()
        .map(|row| list(row).filter(|list| list.len() > 1))
        .collect::<Option<Vec<_>>>()
        .filter(|all| !all.is_empty())
}

fn is_shape(cells: &[Cell]) -> bool {
    let is_whole = |grid: Grid| grid.connects(cells);
    FxHashSet::from_iter(cells).len() == cells.len() && [Grid::Cube, Grid::Hex].into_iter().any(is_whole)
}
