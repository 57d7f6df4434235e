//! Says how a puzzle was read.

use std::fmt;

use rustc_hash::FxHashMap;

use super::words::printable;
use crate::lattice::Moves;
use crate::model::{Piece, Puzzle, Supply};
use crate::questions::Series;

const MOST_NAMES: usize = 18;
const MOST_SUPPLIES: usize = 6;

/// A few short lines: the title, the board, the pieces with their supplies, and the rules.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(title) = &self.title {
            writeln!(f, "title:  {}", printable(title))?;
        }
        writeln!(f, "board:  {}", board(self))?;
        self.pieces_and_rules(f)
    }
}

/// A few short lines: the strips, the pieces with their supplies, and the rules.
impl fmt::Display for Series {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sides = self.section.board.bounds().sides().map(|side| side.to_string());
        let length = if self.step == 1 { "n".to_owned() } else { format!("{}n", self.step) };
        let grid = self.section.grid;
        let on = if !grid.has_boxes() { format!(" on the {grid} grid") } else { String::new() };
        writeln!(f, "board:  {} x {length}{on}, with a(n) tilings", sides[..self.axis].join(" x "))?;
        self.section.pieces_and_rules(f)
    }
}

impl Puzzle {
    fn pieces_and_rules(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "pieces: {}", pieces(&self.pieces))?;
        write!(f, "rules:  moves {}", self.moves)?;
        let never_flips =
            |piece: &Piece| piece.shape.orientations(self.grid, Moves::Free).len() > piece.orientations.len();
        if self.moves == Moves::Free && !self.grid.is_solid() && self.pieces.iter().any(never_flips) {
            f.write_str(", but one-sided pieces never flip")?;
        }
        if self.gaps.most > 0 {
            write!(f, ", gaps {}", self.gaps)?;
        }
        if !self.given().is_empty() {
            write!(f, ", {} given", counted(self.given().len(), "piece"))?;
        }
        self.rules.iter().try_for_each(|rule| write!(f, ", {}", rule.name()))
    }
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn board(puzzle: &Puzzle) -> String {
    let bounds = puzzle.board.bounds();
    let sides: Vec<String> =
        bounds.sides()[..puzzle.grid.dimensions()].iter().map(usize::to_string).collect();
    let fit = if bounds.volume() == puzzle.cells().len() { "filling" } else { "within" };
    let cells = counted(puzzle.cells().len(), "cell");
    let text = if !puzzle.grid.has_boxes() {
        format!("{cells} in {} of the {} grid", counted(bounds.sides()[0], "row"), puzzle.grid)
    } else {
        format!("{cells} {fit} {}", sides.join("x"))
    };
    match puzzle.board.optional_count() {
        0 => text,
        optional => format!("{text}, {optional} of them optional"),
    }
}

/// Grouped by supply, in the order that they were listed.
fn pieces(pieces: &[Piece]) -> String {
    let mut groups: Vec<Vec<&Piece>> = Vec::new();
    let mut by_supply: FxHashMap<Supply, usize> = FxHashMap::default();
    for piece in pieces {
        let number = *by_supply.entry(piece.supply).or_insert(groups.len());
        groups.resize(groups.len().max(number + 1), Vec::new());
        groups[number].push(piece);
    }
    let mut parts: Vec<String> = groups.iter().take(MOST_SUPPLIES).map(|group| same_supply(group)).collect();
    if groups.len() > MOST_SUPPLIES {
        parts.push(format!(
            "and {}",
            counted(groups[MOST_SUPPLIES..].iter().map(Vec::len).sum(), "more shape")
        ));
    }
    parts.join("; ")
}

fn same_supply(group: &[&Piece]) -> String {
    let supply = match group[0].supply {
        Supply::ANY => "any number".to_owned(),
        supply => supply.to_string(),
    };
    let name = |piece: &&Piece| {
        // A drawn piece has only a number for a name, which would not show a misreading.
        let size = piece.name.starts_with("piece-").then(|| format!(" ({})", counted(piece.size(), "cell")));
        printable(&piece.name) + &size.unwrap_or_default()
    };
    let names: Vec<String> = group.iter().take(MOST_NAMES).map(name).collect();
    match group {
        [only] => format!("{supply} of {}", name(only)),
        [first, .., last] if group.len() > MOST_NAMES || names.concat().len() > 90 => {
            format!("{supply} each of {} shapes, {} to {}", group.len(), name(first), name(last))
        }
        _ => format!("{supply} each of {}", names.join(" ")),
    }
}
