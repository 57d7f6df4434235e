//! The short marks that stand for pieces.

use rustc_hash::FxHashSet;

use crate::model::Piece;

/// A different mark for each of some different names, in capitals and digits: the initials if they differ,
/// else the short names as they are and spare letters for the rest. Beside labels, such as days, no mark is a number.
pub(super) fn for_kinds(names: &[&str], has_labels: bool) -> Vec<String> {
    let is_mark = |text: &str| is_mark(text) && !(has_labels && text.parse::<u32>().is_ok());
    let mut initials: Vec<String> = names.iter().map(|name| initial(name)).collect();
    let in_use = FxHashSet::from_iter(initials.clone());
    let digits = initials.iter_mut().filter(|mark| has_labels && mark.parse::<u32>().is_ok());
    digits
        .zip((0..).map(letters).filter(|mark| !in_use.contains(mark)))
        .for_each(|(digit, spare)| *digit = spare);
    if initials.iter().filter(|mark| is_mark(mark)).collect::<FxHashSet<_>>().len() == names.len() {
        return initials;
    }
    let taken: FxHashSet<&str> = names.iter().copied().collect();
    let mut spare = (0..).map(letters).filter(|mark| !taken.contains(mark.as_str()));
    names
        .iter()
        .filter_map(|&name| if is_mark(name) { Some(name.to_owned()) } else { spare.next() })
        .collect()
}

/// The side of each, if the pieces are squares that all differ and some are named by their size.
pub(super) fn sides_of_squares(pieces: &[Piece]) -> Option<Vec<String>> {
    let side = |piece: &Piece| match piece.shape.as_box()? {
        [rows, columns, 1] if rows == columns => Some(rows.to_string()),
        _ => None,
    };
    let sides = pieces.iter().map(side).collect::<Option<Vec<_>>>()?;
    let has_sizes = sides.iter().zip(pieces).any(|(side, piece)| is_square_of(side, piece.name()));
    (has_sizes && FxHashSet::from_iter(&sides).len() == sides.len()).then_some(sides)
}

fn is_square_of(side: &str, name: &str) -> bool {
    name.split_once('x') == Some((side, side))
}

/// Whether a reader can tell the name from the mark without a key.
pub(super) fn speaks_for(mark: &str, name: &str) -> bool {
    mark == name || is_square_of(mark, name) || (is_mark(name) && mark == initial(name))
}

fn initial(name: &str) -> String {
    name.chars().take(1).map(|c| c.to_ascii_uppercase()).collect()
}

fn is_mark(text: &str) -> bool {
    (1..=3).contains(&text.len()) && text.bytes().all(|b| b.is_ascii_uppercase() || b.is_ascii_digit())
}

/// `A` to `Z`, then `AA`, `AB` and so on.
pub(super) fn letters(number: usize) -> String {
    let mut text = if number < 26 { String::new() } else { letters(number / 26 - 1) };
    text.push(char::from(b'A' + (number % 26) as u8));
    text
}
