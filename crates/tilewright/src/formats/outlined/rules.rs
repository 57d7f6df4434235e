//! Reads what the rules add to a text picture: seams, colours, values and names.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{ARROWS, Entries, Line};
use crate::lattice::Cell;
use crate::model::Puzzle;

/// From an arrow to the edge of the board.
const INSET: usize = 2;

/// Takes the arrows away and walls the rows in. Returns by how much the arrows had moved the board.
pub(super) fn close_seams(lines: &mut Vec<Line>) -> usize {
    lines.retain(|line| !line.contains(&'→') || line.iter().any(|sign| !['→', ' '].contains(sign)));
    for line in lines {
        let arrows = Vec::from_iter((0..line.len()).filter(|&at| ARROWS.contains(&line[at])));
        for &[left, right] in arrows.as_chunks().0.iter().filter(|[left, right]| right - left > 2 * INSET) {
            (line[left], line[left + INSET], line[right - INSET], line[right]) = (' ', '│', '│', ' ');
        }
    }
    INSET
}

/// Strips colours and values from the entries. Returns the colours that face up.
pub(super) fn take_markings(puzzle: &Puzzle, entries: &mut Entries) -> FxHashMap<Cell, char> {
    let of_pieces = puzzle.pieces.iter().flat_map(|piece| piece.shape.colours().iter().flatten());
    let letters = FxHashSet::from_iter(of_pieces.chain(puzzle.colours.values()));
    let mut colours = FxHashMap::default();
    for (cell, entry) in entries {
        let mut strip = |ending: String| {
            let rest = entry.text.strip_suffix(&ending).map(str::len);
            rest.map(|rest| entry.text.truncate(rest)).is_some()
        };
        puzzle.values.get(cell).map(|value| strip(format!("{value:+}")));
        puzzle.colours.get(cell).map(|under| strip(format!("({under})")));
        let shown = letters.iter().find(|&&&letter| {
            strip(format!(":{letter}"))
                || letter == 'b' && strip("■".into())
                || letter == 'w' && strip("□".into())
        });
        colours.extend(shown.map(|&&letter| (*cell, letter)));
    }
    colours
}

/// What the marks stand for, where a shape does not tell its piece.
pub(super) struct Names<'a> {
    names: Vec<&'a str>,
    /// Such as `A = hook`.
    key: FxHashMap<&'a str, &'a str>,
}

impl<'a> Names<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, text: &'a str) -> Self {
        let pieces =
            puzzle.pieces.iter().filter(|_| !puzzle.has_plain_placements() && puzzle.pieces.len() > 1);
        let key = text.lines().flat_map(|line| line.split("   ")).filter_map(|pair| pair.split_once(" = "));
        Self {
            names: pieces.flat_map(|piece| piece.all_names()).map(|name| &**name).collect(),
            key: key.collect(),
        }
    }

    pub(super) fn of(&self, mark: &str) -> Option<String> {
        let mark = mark.trim_matches(['[', ']']).trim_end_matches(char::is_lowercase);
        let meant = self.key.get(mark).unwrap_or(&mark);
        let mut begun =
            self.names.iter().filter(|name| name.starts_with(meant) && meant.parse::<u32>().is_err());
        let name =
            self.names.iter().find(|&name| name == meant).or(begun.next().filter(|_| begun.next().is_none()));
        name.map(|&name| name.to_owned())
    }
}
