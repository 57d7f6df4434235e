//! Reads back the text picture of a tiling. Each row starts with its first cell, and shows every cell of the board.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::error::{Error, Result};
use crate::formats::drawing::parts::{joined_patches, patches_on};
use crate::formats::figure::TypedCell;
use crate::formats::outlined::columns_of;
use crate::lattice::{Cell, Shape};
use crate::model::{Puzzle, by_orientation};

const OUTLINES: [char; 4] = ['╱', '╲', '│', '─'];

/// What is written in a cell, and where its middle is.
struct Entry {
    text: String,
    line: usize,
    column: usize,
}

/// The cells of each piece, in ascending order.
pub(super) fn pieces(puzzle: &Puzzle, text: &str) -> Result<Vec<Vec<Cell>>> {
    let lines: Vec<Vec<char>> = text.lines().map(columns_of).collect();
    let mut entries = entries(puzzle, &lines)?;
    entries.retain(|_, entry| entry.text != "·" && !entry.text.ends_with(['?', '…']));
    let labels = puzzle.labels.iter().map(|(label, cell)| (label.replace(' ', "\u{a0}"), cell));
    let shown =
        Vec::from_iter(labels.filter(|(label, cell)| entries.get(*cell).is_some_and(|it| it.text == *label)));
    shown.iter().for_each(|(_, cell)| _ = entries.remove(*cell));
    let has_one_cell_piece = puzzle.pieces.iter().any(|piece| piece.size() == 1);
    let marks = rustc_hash::FxHashSet::from_iter(entries.values().map(|entry| &entry.text));
    if let Some((label, _)) = shown.iter().find(|(label, _)| has_one_cell_piece || marks.contains(label)) {
        return Err(unclear(format!("{label:?} could be a label or a piece")));
    }

    let are_joined = |a: Cell, b: Cell| {
        let (a, b) = (&entries[&a], &entries[&b]);
        let mut between =
            lines[(a.line + b.line) / 2].iter().take(a.column.max(b.column) + 1).skip(a.column.min(b.column));
        a.text == b.text && !between.any(|sign| OUTLINES.contains(sign))
    };
    let covered = Vec::from_iter(puzzle.cells().iter().copied().filter(|cell| entries.contains_key(cell)));
    let mut by_mark: BTreeMap<&str, Vec<Vec<Cell>>> = BTreeMap::new();
    for patch in joined_patches(puzzle.grid, &covered, are_joined) {
        by_mark.entry(&entries[&patch[0]].text).or_default().push(patch);
    }
    // Each copy of a piece in several parts has a mark of its own.
    let owners = by_orientation(&puzzle.pieces);
    let is_piece = |cells: &Vec<Cell>| owners.contains_key(&Shape::new(puzzle.grid, cells.iter().copied()));
    let mut pieces = Vec::new();
    for (mark, parts) in by_mark {
        let whole = parts.concat();
        if !is_piece(&whole) || patches_on(puzzle.grid, &whole).count() == 1 {
            pieces.extend(parts);
        } else if parts.iter().all(is_piece) {
            return Err(unclear(format!("the cells marked {mark:?} could be one piece or several")));
        } else {
            pieces.push(whole);
        }
    }
    pieces.iter_mut().for_each(|cells| cells.sort_unstable());
    Ok(pieces)
}

fn unclear(what: String) -> Error {
    Error::input(what + "; give the tiling as JSON or as a lettered picture")
}

fn entries(puzzle: &Puzzle, lines: &[Vec<char>]) -> Result<FxHashMap<Cell, Entry>> {
    let mut rows = puzzle.cells().chunk_by(|a, b| a[0] == b[0]);
    let mut entries = FxHashMap::default();
    for (line, signs) in
        lines.iter().enumerate().filter(|(_, signs)| signs.iter().any(|it| OUTLINES.contains(it)))
    {
        let mut words = words(signs, line);
        let Some(first) = words.next().and_then(|heading| TypedCell::parse(&heading.text).ok()) else {
            continue;
        };
        let words: Vec<Entry> = words.collect();
        let fits = |row: &&[Cell]| row[0] == first.cell && row.len() == words.len();
        let row = rows.next().filter(fits);
        let row = row
            .ok_or_else(|| unclear(format!("line {} does not show the next row of this board", line + 1)))?;
        entries.extend(row.iter().copied().zip(words));
    }
    match rows.next() {
        Some(row) => {
            Err(unclear(format!("the picture has no row that starts at {}", puzzle.grid.spell(row[0]))))
        }
        None => Ok(entries),
    }
}

fn words(signs: &[char], line: usize) -> impl Iterator<Item = Entry> {
    let mut next = 0;
    let entry = move |word: &[char]| {
        let column = next + word.len() / 2;
        next += word.len() + 1;
        Entry { text: word.iter().filter(|&&sign| sign != '\0').collect(), line, column }
    };
    signs
        .split(|sign| *sign == ' ' || OUTLINES.contains(sign))
        .map(entry)
        .filter(|entry| !entry.text.is_empty())
}
