//! Reads back the text picture of a tiling, with its outlines and its row and column numbers.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_width::UnicodeWidthChar;

use super::figure::patches;
use crate::error::{Error, Result};
use crate::lattice::{Cell, Grid, Shape};
use crate::limits;
use crate::model::{Puzzle, by_orientation};

/// Heads a stretch of empty rows or columns, and ends a label that was cut short.
const BREAK: &str = "…";

/// A character for each column of the terminal; a wide one is followed by a NUL.
type Line = Vec<char>;

/// A cell that has something written in it.
struct Square {
    cell: Cell,
    text: String,
    /// Whether no outline parts it from the cell above, and from the cell to its left.
    is_joined: [bool; 2],
}

/// The cells of each piece, in ascending order.
pub(super) fn pieces(puzzle: &Puzzle, text: &str) -> Result<Vec<Vec<Cell>>> {
    let squares = without_uncovered(puzzle, squares(puzzle.grid, text)?)?;
    let mut by_mark: BTreeMap<&str, Vec<Vec<Cell>>> = BTreeMap::new();
    for (mark, patch) in outlined_patches(&squares) {
        by_mark.entry(mark).or_default().push(patch);
    }
    // Copies of a piece made of cubes, or of one in several parts, each have a mark of their own.
    let owners = by_orientation(&puzzle.pieces);
    let is_piece = |cells: &Vec<Cell>| owners.contains_key(&Shape::new(puzzle.grid, cells.iter().copied()));
    let mut pieces = Vec::new();
    for (mark, parts) in by_mark {
        let mut whole = parts.concat();
        whole.sort_unstable();
        let is_in_parts = || parts.len() > 1 && is_piece(&whole) && patches(&whole).nth(1).is_some();
        if puzzle.grid == Grid::Cube || is_in_parts() {
            if puzzle.grid != Grid::Cube && parts.iter().all(is_piece) {
                return Err(doubt(format!("the cells marked {mark:?} could be one piece or several")));
            }
            pieces.push(whole);
        } else {
            pieces.extend(parts);
        }
    }
    Ok(pieces)
}

fn doubt(what: impl std::fmt::Display) -> Error {
    Error::input(format!("{what}; give the tiling as JSON or as a lettered picture"))
}

fn without_uncovered(puzzle: &Puzzle, mut squares: Vec<Square>) -> Result<Vec<Square>> {
    squares
        .retain(|square| square.text != "·" && !square.text.ends_with('?') && !square.text.ends_with(BREAK));
    let labels: FxHashSet<(&str, Cell)> =
        puzzle.labels.iter().map(|(label, cell)| (label.trim(), *cell)).collect();
    let (labelled, covered): (Vec<_>, Vec<_>) =
        squares.into_iter().partition(|square| labels.contains(&(square.text.as_str(), square.cell)));
    let marks: FxHashSet<&str> = covered.iter().map(|square| square.text.as_str()).collect();
    let has_one_cell_piece = puzzle.pieces.iter().any(|piece| piece.size() == 1);
    match labelled.iter().find(|square| has_one_cell_piece || marks.contains(square.text.as_str())) {
        Some(square) => Err(doubt(format!("{:?} could be a label or a piece", square.text))),
        None => Ok(covered),
    }
}

/// The groups of cells that have one mark and no outline between them.
fn outlined_patches(squares: &[Square]) -> Vec<(&str, Vec<Cell>)> {
    let mut unseen: FxHashMap<Cell, &Square> = squares.iter().map(|square| (square.cell, square)).collect();
    let mut found = Vec::new();
    for start in squares {
        let mut patch = Vec::from_iter(unseen.remove(&start.cell));
        let mut next = 0;
        while let Some(&square) = patch.get(next) {
            for beside in Grid::Square.neighbours(square.cell) {
                let axis = usize::from(beside[0] == square.cell[0]);
                let is_joined = |other: &&Square| {
                    other.text == square.text
                        && if beside > square.cell { *other } else { square }.is_joined[axis]
                };
                if unseen.get(&beside).is_some_and(is_joined) {
                    patch.extend(unseen.remove(&beside));
                }
            }
            next += 1;
        }
        let mut cells: Vec<Cell> = patch.iter().map(|square| square.cell).collect();
        cells.sort_unstable();
        found.extend((!cells.is_empty()).then_some((start.text.as_str(), cells)));
    }
    found
}

fn squares(grid: Grid, text: &str) -> Result<Vec<Square>> {
    if text.lines().nth(limits::DRAWING_ROWS).is_some() {
        return Err(doubt(format!("the picture is past the limit of {} lines", limits::DRAWING_ROWS)));
    }
    let lines: Vec<Line> = text.lines().map(columns_of).collect();
    let is_header = |line: &Line| {
        line.first() == Some(&' ')
            && words(line).next().is_some()
            && words(line).all(|(_, word)| heading(&word).is_some())
    };
    let (mut squares, mut at, mut shelves) = (Vec::new(), 0, 0);
    while let Some(header) = (at..lines.len()).find(|&line| is_header(&lines[line])) {
        let blame = |what: &str| doubt(format!("{what} in the picture that starts at line {}", header + 1));
        let layers = match grid {
            Grid::Cube => header.checked_sub(1).and_then(|above| layers(&lines[above])),
            _ if shelves > 0 => return Err(Error::input("it holds more than one picture")),
            _ => Some(vec![(0, 0)]),
        };
        let layers = layers.ok_or_else(|| blame("the layers are not numbered"))?;
        for (number, &(left, layer)) in layers.iter().enumerate() {
            let right = layers.get(number + 1).map_or(usize::MAX, |&(left, _)| left);
            let panel = lines[header..].iter().map(|line| &line[left.min(line.len())..right.min(line.len())]);
            let rows = read_layer(panel, layer, &mut squares);
            at = header + 2 + 2 * rows.ok_or_else(|| blame("the outlines and numbers do not line up"))?;
        }
        shelves += 1;
    }
    if shelves == 0 {
        return Err(doubt("the picture has outlines but no column numbers"));
    }
    let mut seen = FxHashSet::default();
    match squares.iter().find(|square| !seen.insert(square.cell)) {
        Some(square) => Err(Error::input(format!("it shows cell {} twice", grid.spell(square.cell)))),
        None => Ok(squares),
    }
}

/// Where each `layer N` of a line starts, and its number.
fn layers(line: &[char]) -> Option<Vec<(usize, i32)>> {
    let words: Vec<_> = words(line).collect();
    let layer = |pair: &[(usize, String)]| match pair {
        [(left, word), (_, number)] if word == "layer" => Some((*left, heading(number)??)),
        _ => None,
    };
    words.chunks(2).map(layer).collect::<Option<Vec<_>>>().filter(|layers| !layers.is_empty())
}

/// Reads from the line of column numbers on, and returns the number of rows.
fn read_layer<'a>(
    mut lines: impl Iterator<Item = &'a [char]>,
    layer: i32,
    squares: &mut Vec<Square>,
) -> Option<usize> {
    let header = lines.next()?;
    let mut rows = Vec::new();
    while let (Some(above), Some(line)) = (lines.next(), lines.next())
        && let Some((start, word)) = words(line).next()
        && let Some(row) = heading(&word)
        && (line.contains(&'│') || words(line).count() == 1)
    {
        rows.push((above, line, row, start + word.chars().count() + 1));
    }
    let margin = rows.first()?.3;
    let middles: Vec<(usize, Option<i32>)> = words(header)
        .map(|(start, word)| {
            Some(((start + word.chars().count() / 2).checked_sub(margin + 1)?, heading(&word)?))
        })
        .collect::<Option<_>>()?;
    let half = middles.first()?.0;
    let walls = || rows.iter().flat_map(|row| (0..row.1.len()).filter(|&at| row.1[at] == '│'));
    let pitch = [2 * half + 2, 2 * half + 1].into_iter().find(|pitch| {
        middles.iter().all(|(middle, _)| middle % pitch == half)
            && walls().all(|at| at >= margin && (at - margin) % pitch == 0)
    })?;
    let columns = columns(&middles, pitch, (walls().max()? - margin) / pitch)?;
    for &(above, line, row, _) in &rows {
        for (start, &column) in (margin + 1..line.len()).step_by(pitch).zip(&columns) {
            let inside = &line[start..line.len().min(start + pitch - 1)];
            let text: String = inside.iter().filter(|&&sign| sign != '\0').collect();
            if !text.trim().is_empty() {
                let is_joined = [above.get(start) != Some(&'─'), line[start - 1] != '│'];
                squares.push(Square {
                    cell: [row?, column?, layer],
                    text: text.trim().to_owned(),
                    is_joined,
                });
            }
        }
    }
    Some(rows.len())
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
    let mut next = 0;
    line.split(|&sign| sign == ' ').filter_map(move |word| {
        let start = next;
        next += word.len() + 1;
        (!word.is_empty()).then(|| (start, word.iter().collect()))
    })
}

/// Leaves out the escape codes for colour.
pub(super) fn columns_of(line: &str) -> Line {
    let (mut columns, mut signs) = (Vec::new(), line.chars());
    while let Some(sign) = signs.next() {
        if sign == '\x1b' {
            signs.find(|&sign| sign == 'm');
        } else {
            columns.extend([sign, '\0'].into_iter().take(sign.width().unwrap_or(0)));
        }
    }
    columns
}
