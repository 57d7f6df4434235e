//! Reads back the text picture of a tiling. `squares` and `staggered` find where each cell is written; the
//! outlines between those places part the pieces.

mod rules;
mod squares;
mod staggered;

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_width::UnicodeWidthChar;

use crate::error::{Error, Result};
use crate::lattice::{Cell, Shape, patches};
use crate::limits;
use crate::model::Puzzle;
use crate::spec::{CellList, GivenSpec};
use crate::words::{Message, message};

const OUTLINES: [char; 4] = ['╱', '╲', '│', '─'];
/// Beside the rows of a wrapped board.
const ARROWS: [char; 2] = ['↓', '↑'];
/// Heads a stretch of empty rows or columns, and ends a label that was cut short.
const BREAK: &str = "…";

/// A character for each column of the terminal; a wide one is followed by a NUL.
type Line = Vec<char>;

/// What is written in a cell, and a place inside the cell.
struct Entry {
    text: String,
    line: usize,
    column: usize,
}

type Entries = FxHashMap<Cell, Entry>;

/// Whether the text has outlines, other than in a string of JSON.
pub(super) fn is_one(text: &str) -> bool {
    let has_slants = |line: &str| line.contains(['╲', '╱']) && !line.contains('"');
    let has_seams = |line: &str| line.contains(" ↓ ") && line.trim_end().ends_with(ARROWS);
    text.lines().any(|line| line.trim_end().ends_with('┘') || has_slants(line) || has_seams(line))
}

pub(super) fn pieces(puzzle: &Puzzle, text: &str) -> Result<Vec<GivenSpec>> {
    if text.lines().nth(limits::DRAWING_ROWS).is_some() {
        return Err(doubt(message!(outlined_too_long, limit = limits::DRAWING_ROWS)));
    }
    let (grid, mut lines) = (puzzle.grid, Vec::from_iter(text.lines().map(columns_of)));
    let inset = if puzzle.wrap.is_some() { rules::close_seams(&mut lines) } else { 0 };
    let mut entries = if grid.is_staggered() {
        staggered::entries(puzzle, &lines)?
    } else {
        squares::entries(grid, &lines, inset)?
    };
    let colours = rules::take_markings(puzzle, &mut entries);
    let entries = without_uncovered(puzzle, entries)?;
    let are_joined = |a: Cell, b: Cell| {
        let (a, Some(b)) = (&entries[&a], entries.get(&b)) else { return false };
        let between = lines[(a.line + b.line) / 2].iter().take(a.column.max(b.column) + 1);
        a.text == b.text && !between.skip(a.column.min(b.column)).any(|sign| OUTLINES.contains(sign))
    };
    let mut covered = Vec::from_iter(entries.keys().copied());
    covered.sort_unstable();
    let mut by_mark: BTreeMap<&str, Vec<Vec<Cell>>> = BTreeMap::new();
    let joined = |cell| grid.flat().neighbours(cell).filter(move |&next| are_joined(cell, next));
    for patch in patches(&covered, joined) {
        by_mark.entry(&entries[&patch[0]].text).or_default().push(patch);
    }
    // Each copy of a solid, or of a piece in several parts, has a mark of its own.
    let owners =
        FxHashSet::from_iter(puzzle.pieces.iter().flat_map(|piece| &piece.orientations).map(Shape::outline));
    let is_piece = |cells: &Vec<Cell>| owners.contains(&Shape::new(grid, cells.iter().copied()));
    let mut pieces = Vec::new();
    for (mark, parts) in by_mark {
        let whole = parts.concat();
        if grid.is_solid()
            || puzzle.wrap.is_some() && mark.trim_end_matches(']').ends_with(char::is_lowercase)
        {
            pieces.push(whole);
        } else if !is_piece(&whole) || grid.connects(&whole) {
            pieces.extend(parts);
        } else if parts.iter().all(is_piece) {
            return Err(doubt(message!(outlined_one_or_several, mark = format!("{mark:?}"))));
        } else {
            pieces.push(whole);
        }
    }
    let names = rules::Names::new(puzzle, text);
    let stated = |mut cells: Vec<Cell>| {
        cells.sort_unstable();
        let is_coloured = cells.iter().any(|cell| colours.contains_key(cell));
        GivenSpec {
            piece: names.of(&entries[&cells[0]].text),
            colours: cells.iter().filter(|_| is_coloured).map(|cell| colours.get(cell).copied()).collect(),
            cells: CellList { cells, dimensions: grid.dimensions() },
            ..GivenSpec::default()
        }
    };
    Ok(pieces.into_iter().map(stated).collect())
}

fn doubt(doubt: Message) -> Error {
    Error::input(message!(outlined_doubt, doubt))
}

fn without_uncovered(puzzle: &Puzzle, mut entries: Entries) -> Result<Entries> {
    let removed = puzzle.labels.iter().filter(|(_, cell)| puzzle.board.number(*cell).is_none());
    removed.for_each(|(_, cell)| _ = entries.remove(cell));
    entries.retain(|_, entry| {
        !["·", ""].contains(&&*entry.text) && !entry.text.ends_with('?') && !entry.text.ends_with(BREAK)
    });
    // Between slanting outlines, the blanks of a label are printed as ones that do not break.
    let plain = |text: &str| text.trim().replace('\u{a0}', " ");
    let mut labels = Vec::new();
    for (label, cell) in &puzzle.labels {
        if entries.get(cell).is_some_and(|entry| plain(&entry.text) == plain(label)) {
            labels.extend(entries.remove(cell).map(|entry| entry.text));
        }
    }
    let marks = FxHashSet::from_iter(entries.values().map(|entry| &entry.text));
    let has_one_cell_piece = puzzle.pieces.iter().any(|piece| piece.size() == 1);
    match labels.iter().find(|label| has_one_cell_piece || marks.contains(label)) {
        Some(label) => Err(doubt(message!(outlined_label_or_piece, label = format!("{label:?}")))),
        None => Ok(entries),
    }
}

/// Leaves out the escape codes for colour.
fn columns_of(line: &str) -> Line {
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

/// Each run of columns between those that part words, with where it starts.
fn words(line: &[char], parts_words: fn(&char) -> bool) -> impl Iterator<Item = (usize, &[char])> {
    let mut next = 0;
    line.split(parts_words).filter_map(move |word| {
        let start = next;
        next += word.len() + 1;
        (!word.is_empty()).then_some((start, word))
    })
}

fn text_of(columns: &[char]) -> String {
    columns.iter().filter(|&&sign| sign != '\0').collect()
}
