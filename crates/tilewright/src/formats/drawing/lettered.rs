//! Pictures that give each piece a letter.

use std::collections::BTreeMap;

use super::layout::{Layout, Mark};
use super::signs::{OPTIONAL, is_gap, is_letter};
use super::{Content, Read, shown, title};
use crate::formats::figure::Role;
use crate::formats::place::offset_in;
use crate::lattice::{Cell, Grid, patches};
use crate::words::{message, quoted};

/// The cells of each patch of one letter, and the byte at which its first cell is written. A patch goes on across a
/// seam, beyond which `home` finds the cells.
pub(in crate::formats) fn lettered<'t>(
    text: &'t str,
    grid: Grid,
    home: &dyn Fn(Cell) -> Cell,
) -> Read<'t, Vec<(Vec<Cell>, usize)>> {
    let layout = Layout::whole(title::below_title(text, Content::Picture), Content::Picture, None)?;
    let letters = || layout.marks().filter(|&mark| !is_open(mark));
    Role::Board.check_size(letters().count())?;
    let mut by_letter: BTreeMap<_, BTreeMap<Cell, usize>> = BTreeMap::new();
    for mark in letters() {
        if !is_letter(mark.sign) {
            let message = message!(lettered_no_letter, mark = shown(mark.sign));
            return Err(mark.flaw(message));
        }
        by_letter.entry(label(mark)).or_default().insert(mark.cell, offset_in(text, mark.word));
    }
    let mut pieces = Vec::new();
    for offsets in by_letter.values() {
        for mut patch in
            patches(&Vec::from_iter(offsets.keys().copied()), |cell| grid.neighbours(cell).map(home))
        {
            patch.sort_unstable();
            let offset = offsets[&patch[0]];
            pieces.push((patch, offset));
        }
    }
    Ok(pieces)
}

/// Each mark that is no gap, with its cell.
pub(in crate::formats) fn letters(text: &str) -> Read<'_, Vec<(Cell, char)>> {
    let layout = Layout::without_size(text, Content::Picture, None)?;
    let letter = |mark: Mark<'_>| mark.is_one_sign().then_some((mark.cell, mark.sign));
    let marks = layout.marks().filter(|mark| !(mark.is_one_sign() && is_gap(mark.sign) && mark.sign != '0'));
    marks
        .map(|mark| {
            letter(mark).ok_or_else(|| mark.flaw(message!(colour_is_no_letter, mark = quoted(mark.word))))
        })
        .collect()
}

/// `@` is how `tromino` prints its hole.
fn is_open(mark: Mark) -> bool {
    mark.is_one_sign() && (is_gap(mark.sign) || matches!(mark.sign, '#' | '@' | OPTIONAL))
}

/// What tells one piece's mark from another's: `12` and `12.0` are one label.
fn label(mark: Mark<'_>) -> (char, Option<u32>, &str) {
    let number = mark.value.or_else(|| mark.word.parse().ok().filter(|_| !mark.is_one_sign()));
    let digits = mark.word.split_at(mark.word.ceil_char_boundary(1)).1;
    (mark.sign, number.filter(|&number| number > 9), if number.is_some() { "" } else { digits })
}
