//! Finds the cells of a picture of squares, or of layers of cubes, by its row and column numbers.

use rustc_hash::FxHashMap;

use super::{BREAK, Entries, Entry, Line, doubt, text_of};
use crate::error::{Error, Result};
use crate::lattice::{Cell, Grid};
use crate::limits;
use crate::words::message;

/// `inset` is how many more columns than usual part the row numbers from the board.
pub(super) fn entries(grid: Grid, lines: &[Line], inset: usize) -> Result<Entries> {
    let is_header = |line: &Line| {
        line.first() == Some(&' ')
            && words(line).next().is_some()
            && words(line).all(|(_, word)| heading(&word).is_some())
    };
    let (mut entries, mut at, mut shelves) = (Entries::default(), 0, 0);
    while let Some(header) = (at..lines.len()).find(|&line| is_header(&lines[line])) {
        let layers = match grid.is_solid() {
            true => header.checked_sub(1).and_then(|above| layers(&lines[above])),
            false if shelves > 0 => return Err(Error::input(message!(outlined_several_pictures))),
            false => Some(vec![(0, 0)]),
        };
        let layers = layers.ok_or_else(|| doubt(message!(outlined_unnumbered_layers, line = header + 1)))?;
        for (number, &(left, layer)) in layers.iter().enumerate() {
            let right = layers.get(number + 1).map_or(usize::MAX, |&(left, _)| left);
            let panel = lines[header..].iter().map(|line| &line[left.min(line.len())..right.min(line.len())]);
            let (rows, found) = read_layer(panel, layer, [header, left], inset)
                .ok_or_else(|| doubt(message!(outlined_out_of_line, line = header + 1)))?;
            at = header + 2 + 2 * rows;
            for (cell, entry) in found {
                if entries.insert(cell, entry).is_some() {
                    return Err(Error::input(message!(outlined_cell_twice, cell = grid.spell(cell))));
                }
            }
        }
        shelves += 1;
    }
    if shelves == 0 { Err(doubt(message!(outlined_unnumbered_columns))) } else { Ok(entries) }
}

/// Where each `layer N` of a line starts, in any language, and its number.
fn layers(line: &[char]) -> Option<Vec<(usize, i32)>> {
    let words: Vec<_> = words(line).collect();
    let layer = |pair: &[(usize, String)]| match pair {
        [(left, word), (_, number)] if word.starts_with(char::is_alphabetic) => {
            Some((*left, heading(number)??))
        }
        _ => None,
    };
    words.chunks(2).map(layer).collect::<Option<Vec<_>>>().filter(|layers| !layers.is_empty())
}

/// Reads from the line of column numbers on, which starts at `[top, left]`. Returns the number of rows too.
fn read_layer<'a>(
    mut lines: impl Iterator<Item = &'a [char]>,
    layer: i32,
    [top, left]: [usize; 2],
    inset: usize,
) -> Option<(usize, Vec<(Cell, Entry)>)> {
    let header = lines.next()?;
    let mut rows = Vec::new();
    while let Some(line) = lines.nth(1)
        && let Some((start, word)) = words(line).next()
        && let Some(row) = heading(&word)
        && (line.contains(&'│') || words(line).count() == 1)
    {
        rows.push((top + 2 + 2 * rows.len(), line, row, start + word.chars().count() + 1));
    }
    let margin = rows.first()?.3 + inset;
    let middles: Vec<(usize, Option<i32>)> = words(header)
        .map(|(start, word)| {
            Some(((start + word.chars().count() / 2).checked_sub(margin + 1)?, heading(&word)?))
        })
        .collect::<Option<_>>()?;
    let half = middles.first()?.0;
    let walls = || rows.iter().flat_map(|row| (0..row.1.len()).filter(|&at| row.1[at] == '│'));
    let pitch = [2 * half + 2, 2 * half + 1].into_iter().find(|pitch| {
        middles.iter().all(|(middle, _)| middle % pitch == half)
            && walls().all(|at| at >= margin && (at - margin).is_multiple_of(*pitch))
    })?;
    let columns = columns(&middles, pitch, (walls().max()? - margin) / pitch)?;
    let mut found = Vec::new();
    for &(number, line, row, _) in &rows {
        for (start, &column) in (margin + 1..line.len()).step_by(pitch).zip(&columns) {
            let text = text_of(&line[start..line.len().min(start + pitch - 1)]).trim().to_owned();
            if !text.is_empty() {
                found.push(([row?, column?, layer], Entry { text, line: number, column: left + start }));
            }
        }
    }
    Some((rows.len(), found))
}

/// The coordinate of each column. On a wide board some numbers are left out, and must follow.
fn columns(middles: &[(usize, Option<i32>)], pitch: usize, count: usize) -> Option<Vec<Option<i32>>> {
    let stated: FxHashMap<usize, Option<i32>> =
        middles.iter().map(|&(at, number)| (at / pitch, number)).collect();
    let mut columns: Vec<Option<i32>> = Vec::new();
    for slot in 0..count {
        let follows = columns.last().copied().flatten().map(|before| before + 1);
        let column = stated.get(&slot).copied().unwrap_or(follows);
        if column.zip(follows).is_some_and(|(column, follows)| column != follows) {
            return None;
        }
        columns.push(column);
    }
    Some(columns)
}

/// A row's or column's number, or none for a break.
fn heading(word: &str) -> Option<Option<i32>> {
    let number = word.parse::<i32>().ok().filter(|number| number.unsigned_abs() <= limits::COORDINATE as u32);
    if word == BREAK { Some(None) } else { number.map(Some) }
}

fn words(line: &[char]) -> impl Iterator<Item = (usize, String)> {
    super::words(line, |&sign| sign == ' ').map(|(start, word)| (start, word.iter().collect()))
}
