//! The last steps of an argument: what the pieces add up to together, and why that will not do.

use super::phrases::{counted, listed, names, remainder};
use super::{FEW, Teller};
use crate::engines::weights::ledger::{Argument, Terms};
use crate::engines::weights::stock::{Filler, Sort};

impl Teller<'_> {
    pub(super) fn conclusion(&self) -> Vec<String> {
        let (total, area) = (self.ledger.total, self.stock.area);
        match self.argument {
            Argument::Range { sign, bound, terms } => self.range(*sign, *bound, terms.as_ref()),
            Argument::Residue { modulus: 2, terms, rate: None, .. } if terms.contains_key(&1) => {
                self.parity(terms[&1])
            }
            Argument::Residue { modulus, remainder, terms, rate } => {
                self.residue(*modulus, *remainder, terms, *rate)
            }
            Argument::Table { nearest } => {
                let nearest = listed(nearest.iter().flatten().map(i64::to_string).collect(), "or");
                vec![
                    format!(
                        "Try every way to add these up, for each choice of pieces that fills the {area} cells."
                    ),
                    format!("The total is never {total}: the nearest that it comes is {nearest}."),
                ]
            }
        }
    }

    fn range(&self, sign: i64, bound: i64, terms: Option<&Terms>) -> Vec<String> {
        let (total, everything, area) = (self.ledger.total, self.everything(), self.stock.area);
        let sum = terms.and_then(worked).map_or(String::new(), |sum| format!("{sum} = "));
        let subject = match self.pieces_needed() {
            _ if bound == 0 && sum.is_empty() => format!("So together {everything} cover"),
            Some(pieces) if pieces == "1 piece" => format!("The {area} cells take {pieces}, which covers"),
            Some(pieces) => format!("The {area} cells take {pieces}, which cover"),
            None => format!("However the supply fills the {area} cells, {everything} cover"),
        };
        let only = if sign < 0 { "only " } else { "" };
        let board = if self.is_colouring { "the board has" } else { "the board's total is" };
        let amount = self.covered(&format!("{}{sum}{bound}", self.side(sign)));
        vec![format!("{subject} {amount}."), format!("But {board} {only}{total}.")]
    }

    fn residue(&self, modulus: i64, left: i64, terms: &Terms, rate: Option<(i64, i64)>) -> Vec<String> {
        let (total, everything) = (self.ledger.total, self.everything());
        let apart = format!("Apart from multiples of {modulus},");
        let mut sentences = Vec::new();
        if let Some((rate, unit)) = rate {
            let flexible = Vec::from_iter(self.stock.fillers.iter().filter(|filler| filler.spare() > 0));
            let cells = if unit == 1 { "cell".to_owned() } else { counted(unit, "cell") };
            let names = names(self.stock, &flexible);
            sentences.push(format!("{apart} {names} each bring {rate} for every {cells} of their area."));
        }
        let whole: i64 = terms.iter().map(|(each, count)| each * count).sum();
        if whole > 0 {
            let sum = worked(terms).map_or(String::new(), |sum| format!("{sum} = "));
            let pieces = self.pieces_needed().map_or(everything.to_owned(), |pieces| format!("the {pieces}"));
            let start = if rate.is_some() { "In all," } else { &apart };
            sentences.push(format!("{start} {pieces} bring {sum}{whole}."));
        }
        sentences
            .push(format!("So together {everything} cover {}.", self.covered(&remainder(left, modulus))));
        let own = if left == 0 && modulus > 2 { "not".to_owned() } else { remainder(total, modulus) };
        sentences.push(format!("But {total} is {own}."));
        sentences
    }

    /// What any tiling consists of, such as `9 pieces`, if the area leaves no choice.
    fn pieces_needed(&self) -> Option<String> {
        let fillers = &self.stock.fillers;
        let part = |filler: &Filler| match filler.sort {
            Sort::Piece(_) => counted(filler.least, &format!("{} piece", names(self.stock, &[filler]))),
            Sort::Gap => counted(filler.least, "gap"),
            Sort::OptionalCell => counted(filler.least, "empty optional cell"),
        };
        if (2..=FEW).contains(&fillers.len()) && fillers.iter().all(|filler| filler.spare() == 0) {
            return Some(listed(fillers.iter().map(part).collect(), "and"));
        }
        self.piece_count().map(|count| counted(count, "piece"))
    }

    /// The number of pieces in any tiling, if that is fixed and no cell stays empty.
    fn piece_count(&self) -> Option<i64> {
        let fillers = &self.stock.fillers;
        let mut sizes = fillers.iter().filter(|filler| filler.spare() > 0).map(|filler| filler.size);
        let size = sizes.next().unwrap_or(1);
        (!self.has_empty_cells() && sizes.all(|other| other == size))
            .then(|| fillers.iter().map(|filler| filler.least).sum::<i64>() + self.stock.rest() / size)
    }

    /// Concludes from the number of pieces whose weight is odd.
    fn parity(&self, count: i64) -> Vec<String> {
        let (total, area) = (self.ledger.total, self.stock.area);
        let fillers = self.stock.fillers.iter().zip(&self.ledger.values);
        let odd = Vec::from_iter(fillers.filter(|(_, values)| values[0] % 2 != 0).map(|(filler, _)| filler));
        let needed = if total % 2 == 0 { "even" } else { "odd" };
        let is_all = odd.len() == self.stock.fillers.len() && !self.has_empty_cells();
        let which = match odd[..] {
            _ if is_all => "pieces".to_owned(),
            [Filler { sort: Sort::Piece(_), .. }] => format!("{} pieces", names(self.stock, &odd)),
            _ => format!("{} that cover an odd number", self.everything().trim_start_matches("the ")),
        };
        let need = format!("To make {total}, which is {needed}, the number of {which} must be {needed}.");
        let is_stated = |filler: &&Filler| match filler.sort {
            Sort::Piece(piece) => {
                Some(self.stock.puzzle.pieces[piece].supply).is_some_and(|it| it.least == it.most)
            }
            _ => self.stock.puzzle.gaps.least == self.stock.puzzle.gaps.most && filler.sort == Sort::Gap,
        };
        let fact = match (odd.iter().all(is_stated), count) {
            (true, 1) => "But there is 1.".to_owned(),
            (true, _) => format!("But there are {count}."),
            (false, _) => format!("But it takes {count} of them to fill the {area} cells."),
        };
        vec![need, fact]
    }
}

/// A sum such as `3 × 2 + 1`. `None` if it would say no more than its result.
fn worked(terms: &Terms) -> Option<String> {
    let terms = Vec::from_iter(terms.iter().rev().filter(|&(&each, _)| each != 0));
    let term = |&(&each, &count): &(&i64, &i64)| match (count, each < 0) {
        (1, false) => each.to_string(),
        (1, true) => format!("({each})"),
        (_, false) => format!("{count} × {each}"),
        (_, true) => format!("{count} × ({each})"),
    };
    let is_plain = matches!(terms[..], [] | [(_, 1)] | [(1, _)]);
    (!is_plain).then(|| Vec::from_iter(terms.iter().map(term)).join(" + "))
}
