//! The pieces that have names of their own.

use crate::lattice::{Grid, Shape};

/// Only shapes of squares have such names.
pub(crate) const GRID: Grid = Grid::Square;

/// The tetrominoes are handed as in Tetris. The other hands come last.
const DRAWINGS: [(&str, &str); 23] = [
    ("I1", "x"),
    ("I2", "xx"),
    ("I3", "xxx"),
    ("L3", "xx/x."),
    ("I4", "xxxx"),
    ("O4", "xx/xx"),
    ("T4", "xxx/.x."),
    ("L4", "x./x./xx"),
    ("Z4", "xx./.xx"),
    ("F5", ".xx/xx./.x."),
    ("I5", "xxxxx"),
    ("L5", "x./x./x./xx"),
    ("N5", "xx../.xxx"),
    ("P5", "xx/xx/x."),
    ("T5", "xxx/.x./.x."),
    ("U5", "x.x/xxx"),
    ("V5", "x../x../xxx"),
    ("W5", "x../xx./.xx"),
    ("X5", ".x./xxx/.x."),
    ("Y5", "..x./xxxx"),
    ("Z5", "xx./.x./.xx"),
    ("J4", ".x/.x/xx"),
    ("S4", ".xx/xx."),
];

/// A shape and what it is called.
pub(crate) type Named = (String, Shape);

pub(crate) fn all() -> impl Iterator<Item = &'static str> {
    DRAWINGS.iter().map(|&(name, _)| name)
}

pub(crate) fn find(name: &str) -> Option<Named> {
    DRAWINGS.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(named)
}

/// Both hands of L4 and Z4 included.
pub(crate) fn of_size(size: usize) -> impl Iterator<Item = Named> {
    DRAWINGS.iter().filter(move |(_, drawing)| drawing.matches('x').count() == size).map(named)
}

pub(crate) fn is_other_hand(name: &str) -> bool {
    matches!(name, "J4" | "S4")
}

fn named(&(name, drawing): &(&str, &str)) -> Named {
    let cells = (0..)
        .zip(drawing.split('/'))
        .flat_map(|(row, marks)| marks.match_indices('x').map(move |(column, _)| [row, column as i32, 0]));
    (name.to_owned(), Shape::new(GRID, cells))
}
