//! Finds the cells of a picture of hexagons or triangles. Each row starts with its first cell, and shows all of its cells.

use std::collections::BTreeSet;

use super::{Entries, Entry, Line, OUTLINES, doubt, text_of, words};
use crate::error::Result;
use crate::lattice::Cell;
use crate::model::Puzzle;
use crate::sorting::Arrange;
use crate::spec::WrittenCell;
use crate::words::message;

pub(super) fn entries(puzzle: &Puzzle, lines: &[Line]) -> Result<Entries> {
    // A removed cell that has a label is shown, but was not in pictures of the first release.
    let labelled = BTreeSet::from_iter(
        puzzle.labels.iter().map(|&(_, cell)| cell).chain(puzzle.cells().iter().copied()),
    );
    of_cells(puzzle, &Vec::from_iter(labelled), lines).or_else(|_| of_cells(puzzle, puzzle.cells(), lines))
}

fn of_cells(puzzle: &Puzzle, cells: &[Cell], lines: &[Line]) -> Result<Entries> {
    let row_of = |&cell: &Cell| [puzzle.grid.on_paper(cell)[2], cell[0]];
    let mut cells = cells.to_vec();
    cells.arrange_by_key(row_of);
    let mut rows = cells.chunk_by(|a, b| row_of(a) == row_of(b));
    let mut entries = Entries::default();
    let has_outline = |signs: &Line| signs.iter().any(|sign| OUTLINES.contains(sign));
    for (line, signs) in lines.iter().enumerate().filter(|(_, signs)| has_outline(signs)) {
        let mut words = words(signs, |sign| *sign == ' ' || OUTLINES.contains(sign))
            .map(|(start, word)| Entry { text: text_of(word), line, column: start + word.len() / 2 });
        let Some(first) = words.next().and_then(|heading| WrittenCell::parse(&heading.text).ok()) else {
            continue;
        };
        let words: Vec<Entry> = words.collect();
        let fits = |row: &&[Cell]| row[0] == first.cell && row.len() == words.len();
        let row =
            rows.next().filter(fits).ok_or_else(|| doubt(message!(outlined_wrong_row, line = line + 1)))?;
        entries.extend(row.iter().copied().zip(words));
    }
    match rows.next() {
        Some(row) => Err(doubt(message!(outlined_missing_row, cell = puzzle.grid.spell(row[0])))),
        None => Ok(entries),
    }
}
