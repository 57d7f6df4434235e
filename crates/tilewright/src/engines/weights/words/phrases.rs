//! Small turns of phrase.

use crate::engines::weights::stock::{Filler, Sort, Stock};

/// A longer list of pieces is cut short.
const MOST_NAMES: usize = 12;

pub(super) fn counted(count: i64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `a, b and c`.
pub(super) fn listed(mut items: Vec<String>, conjunction: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// For a sentence that starts with our own words. A piece's name must keep its letter case.
pub(super) fn capitalised(sentence: &str) -> String {
    ["a gap", "an optional"]
        .into_iter()
        .find(|start| sentence.starts_with(start))
        .map_or_else(|| sentence.to_owned(), |_| format!("A{}", &sentence[1..]))
}

pub(super) fn names(stock: &Stock, fillers: &[&Filler]) -> String {
    let name = |filler: &&Filler| match filler.sort {
        Sort::Piece(piece) => stock.puzzle.pieces[piece].name().to_owned(),
        Sort::Gap => "a gap".to_owned(),
        Sort::OptionalCell => "an optional cell that stays empty".to_owned(),
    };
    let shown = if fillers.len() > MOST_NAMES { 3 } else { fillers.len() };
    let others = (shown < fillers.len()).then(|| format!("{} others", fillers.len() - shown));
    listed(fillers[..shown].iter().map(name).chain(others).collect(), "and")
}

/// What sort of number leaves the same remainder as `number`.
pub(super) fn remainder(number: i64, modulus: i64) -> String {
    match (number.rem_euclid(modulus), modulus) {
        (0, 2) => "an even number".to_owned(),
        (_, 2) => "an odd number".to_owned(),
        (0, _) => format!("a multiple of {modulus}"),
        (left, _) => format!("a multiple of {modulus} plus {left}"),
    }
}
