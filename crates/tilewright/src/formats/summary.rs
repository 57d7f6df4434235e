//! Says how a puzzle was read.

use std::fmt;

use rustc_hash::FxHashMap;

use crate::cover::ExactCover;
use crate::lattice::Moves;
use crate::model::{Piece, Puzzle, Supply};
use crate::questions::Series;
use crate::words::{Argument, Message, message, printable};

const MOST_NAMES: usize = 18;
/// Of all the names in one group.
const MOST_LETTERS: usize = 90;
const MOST_SUPPLIES: usize = 6;

macro_rules! displays_its_summary {
    ($($subject:ty),*) => {$(
        /// Its [`summary`](Self::summary).
        impl fmt::Display for $subject {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.summary().fmt(f)
            }
        }
    )*};
}

displays_its_summary!(Puzzle, Series, ExactCover);

impl Puzzle {
    /// A few short lines: the title, the board, the pieces with their supplies, and the rules.
    pub fn summary(&self) -> Message {
        let rest = summary(self, board(self));
        match &self.title {
            Some(title) => message!(summary_with_title, title = printable(title), rest),
            None => rest,
        }
    }
}

impl Series {
    /// A few short lines: the strips, the pieces with their supplies, and the rules.
    pub fn summary(&self) -> Message {
        let sides = self.section.board.bounds().sides().map(|side| side.to_string());
        let step = if self.step == 1 { String::new() } else { self.step.to_string() };
        let size = match self.axis {
            0 => format!("{step}n x {}", sides[1]),
            axis => format!("{} x {step}n", sides[..axis].join(" x ")),
        };
        let strips = match self.section.grid {
            grid if grid.has_boxes() => message!(summary_strips, size),
            grid => message!(summary_strips_on_grid, size, grid = grid.name()),
        };
        summary(&self.section, strips)
    }
}

impl ExactCover {
    /// One line on its items and options.
    pub fn summary(&self) -> Message {
        let (primary, options) = (self.primary_count, self.options.len());
        let unusable = options - self.usable_options().count();
        message!(summary_of_cover, primary, secondary = self.items.len() - primary, options, unusable)
    }
}

fn summary(puzzle: &Puzzle, board: Message) -> Message {
    let Puzzle { grid, moves, gaps, .. } = *puzzle;
    let odd = Vec::from_iter(
        puzzle.pieces.iter().filter(|piece| piece.moves != moves && !piece.has_moves(grid, moves)),
    );
    let are_one_sided =
        moves == Moves::Free && !grid.is_solid() && odd.iter().all(|piece| piece.moves == Moves::Rotate);
    let own_moves =
        Some(odd.len()).filter(|&count| count > 0 && !are_one_sided).map(|count| message!(own_moves, count));
    let first = match are_one_sided && !odd.is_empty() {
        true => message!(summary_one_sided),
        false => message!(summary_moves, moves = moves.to_string()),
    };
    let gaps = (gaps.most > 0).then(|| message!(summary_gaps, gaps = gaps.to_string()));
    let given =
        Some(puzzle.given().len()).filter(|&count| count > 0).map(|count| message!(summary_given, count));
    let others =
        own_moves.into_iter().chain(gaps).chain(given).chain(puzzle.rules.iter().map(|rule| rule.name()));
    let others = others.chain(puzzle.has_values().then(|| message!(values)));
    let rules = others.fold(first, |first, then| message!(summary_next_rule, first, then));
    message!(summary_of_puzzle, board, pieces = pieces(&puzzle.pieces), rules)
}

fn board(puzzle: &Puzzle) -> Message {
    let (bounds, cells, grid) = (puzzle.board.bounds(), puzzle.cells().len(), puzzle.grid);
    let size = bounds.sides().map(|side| side.to_string())[..grid.dimensions()].join("x");
    let board = match grid.has_boxes() {
        true if bounds.volume() == cells => message!(summary_whole_box, cells, size),
        true => message!(summary_within_box, cells, size),
        false if grid.is_solid() => {
            message!(summary_layers, cells, layers = bounds.sides()[2], grid = grid.name())
        }
        false => message!(summary_rows, cells, rows = bounds.sides()[0], grid = grid.name()),
    };
    match puzzle.board.optional_count() {
        0 => board,
        optional => message!(summary_optional, board, optional),
    }
}

/// Grouped by supply, in the order that they were listed.
fn pieces(pieces: &[Piece]) -> Message {
    let mut groups: Vec<Vec<&Piece>> = Vec::new();
    let mut by_supply: FxHashMap<Supply, usize> = FxHashMap::default();
    for piece in pieces {
        let number = *by_supply.entry(piece.supply).or_insert(groups.len());
        groups.resize(groups.len().max(number + 1), Vec::new());
        groups[number].push(piece);
    }
    let count: usize = groups.iter().skip(MOST_SUPPLIES).map(Vec::len).sum();
    let parts = groups.iter().take(MOST_SUPPLIES).map(|group| same_supply(group));
    let parts = parts.chain((count > 0).then(|| message!(summary_more_shapes, count)));
    joined(parts, |first, then| message!(summary_next_supply, first, then))
}

fn same_supply(group: &[&Piece]) -> Message {
    let supply = group[0].supply.to_string();
    let supply = message!(summary_supply, supply);
    // A drawn piece has only a number for a name, which would not show a misreading.
    let is_drawn = |piece: &Piece| piece.name.starts_with("piece-");
    let name = |piece: &&Piece| match is_drawn(piece) {
        true => message!(summary_drawn_piece, name = printable(&piece.name), cells = piece.size()).into(),
        false => Argument::from(printable(&piece.name)),
    };
    // The note on a drawn piece takes about ten letters.
    let letters = |piece: &&Piece| piece.name.len() + 10 * usize::from(is_drawn(piece));
    match group {
        [only] => message!(summary_one_shape, supply, name = name(only)),
        [first, .., last]
            if group.len() > MOST_NAMES || group.iter().map(letters).sum::<usize>() > MOST_LETTERS =>
        {
            message!(summary_many_shapes, supply, count = group.len(), first = name(first), last = name(last))
        }
        _ => {
            let names =
                joined(group.iter().map(name), |first, then| message!(summary_next_name, first, then));
            message!(summary_some_shapes, supply, names)
        }
    }
}

fn joined(parts: impl Iterator<Item: Into<Argument>>, join: fn(Message, Argument) -> Message) -> Message {
    Message::joined(parts, join).unwrap_or_else(|| message!(verbatim, text = ""))
}
