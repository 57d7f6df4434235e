//! The last steps of an argument: what the pieces add up to together, and why that will not do.

use super::phrases::{Amount, listed, names};
use super::{FEW, Teller, side_of};
use crate::engines::weights::ledger::{Argument, Terms};
use crate::engines::weights::stock::{Filler, Sort};
use crate::words::{self, Message, message};

impl Teller<'_> {
    pub(super) fn conclusion(&self) -> Vec<Message> {
        match self.argument {
            Argument::Range { sign, bound, terms } => self.range(*sign, *bound, terms.as_ref()),
            Argument::Residue { modulus: 2, terms, rate: None, .. } if terms.contains_key(&1) => {
                self.parity(terms[&1])
            }
            Argument::Residue { modulus, remainder, terms, rate } => {
                self.residue(*modulus, *remainder, terms, *rate)
            }
            Argument::Table { nearest } => {
                let (total, nearest) = (self.ledger.total, listed(nearest.iter().flatten().copied(), "or"));
                vec![message!(proof_try_all, area = self.stock.area), message!(proof_never, total, nearest)]
            }
        }
    }

    fn range(&self, sign: i64, bound: i64, terms: Option<&Terms>) -> Vec<Message> {
        let (total, fillers, area) = (self.ledger.total, self.fillers(), self.stock.area);
        let working = terms.and_then(worked);
        let is_nothing = bound == 0 && working.is_none();
        let covered =
            Amount::Bound { side: self.side(sign), value: bound, working }.covered(self.is_colouring);
        let together = match self.pieces_needed() {
            _ if is_nothing => message!(proof_together, fillers, covered),
            Some((count, pieces)) => message!(proof_take, area, pieces, count, covered),
            None => message!(proof_however, area, fillers, covered),
        };
        vec![together, message!(proof_but_total, weights = self.weights(), side = side_of(sign), total)]
    }

    fn residue(&self, modulus: i64, left: i64, terms: &Terms, rate: Option<(i64, i64)>) -> Vec<Message> {
        let (total, mut sentences) = (self.ledger.total, Vec::new());
        if let Some((rate, unit)) = rate {
            let flexible = Vec::from_iter(self.stock.fillers.iter().filter(|filler| filler.spare() > 0));
            let names = names(self.stock, &flexible, "within");
            sentences.push(message!(proof_rate, modulus, names, rate, unit));
        }
        let value: i64 = terms.iter().map(|(each, count)| each * count).sum();
        if value > 0 {
            let sum = Amount::Bound { side: "exactly", value, working: worked(terms) }.bare();
            let pieces =
                self.pieces_needed().map_or(self.fillers(), |(_, pieces)| message!(proof_the_pieces, pieces));
            sentences.push(message!(proof_bring, modulus = rate.map_or(modulus, |_| 0), pieces, sum));
        }
        let covered = Amount::remainder(left, modulus).covered(self.is_colouring);
        sentences.push(message!(proof_together, fillers = self.fillers(), covered));
        sentences.push(if left == 0 && modulus > 2 {
            message!(proof_but_is_not, total)
        } else {
            message!(proof_but_is, total, remainder = Amount::remainder(total, modulus).bare())
        });
        sentences
    }

    /// How many parts any tiling has and what they are, such as `9 pieces`, if the area leaves no choice.
    pub(super) fn pieces_needed(&self) -> Option<(i64, words::Argument)> {
        let (fillers, pieces) = (&self.stock.fillers, &self.stock.puzzle.pieces);
        let part = |&Filler { sort, least: count, .. }: &Filler| match sort {
            Sort::Piece(piece) => message!(proof_named_pieces, count, name = pieces[piece].name()),
            Sort::Gap => message!(proof_gaps, count, sort = "gap"),
            Sort::OptionalCell => message!(proof_gaps, count, sort = "optional"),
        };
        if (2..=FEW).contains(&fillers.len()) && fillers.iter().all(|filler| filler.spare() == 0) {
            let count = fillers.iter().map(|filler| filler.least).sum();
            return Some((count, listed(fillers.iter().map(part), "and")));
        }
        self.piece_count().map(|count| (count, message!(proof_pieces, count).into()))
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
    fn parity(&self, count: i64) -> Vec<Message> {
        let (total, puzzle) = (self.ledger.total, self.stock.puzzle);
        let fillers = self.stock.fillers.iter().zip(&self.ledger.values);
        let odd = Vec::from_iter(fillers.filter(|(_, values)| values[0] % 2 != 0).map(|(filler, _)| filler));
        let (which, name) = match odd[..] {
            _ if odd.len() == self.stock.fillers.len() && !self.has_empty_cells() => ("every", ""),
            [&Filler { sort: Sort::Piece(piece), .. }] => ("named", puzzle.pieces[piece].name()),
            _ => {
                let but = message!(proof_but_is, total, remainder = Amount::remainder(total, 2).bare());
                let sum = Amount::remainder(count, 2).bare();
                return vec![message!(proof_odd_ones, count, sum), but];
            }
        };
        let parity = message!(proof_leaves, left = total.rem_euclid(2), modulus = 2);
        let is_stated = |filler: &&Filler| match filler.sort {
            Sort::Piece(piece) => puzzle.pieces[piece].supply.least == puzzle.pieces[piece].supply.most,
            sort => puzzle.gaps.least == puzzle.gaps.most && sort == Sort::Gap,
        };
        let fact = if odd.iter().all(is_stated) {
            message!(proof_but_there_are, count)
        } else {
            message!(proof_but_it_takes, count, area = self.stock.area)
        };
        vec![message!(proof_parity, total, parity, which, name), fact]
    }
}

/// A sum such as `3 × 2 + 1`. `None` if it would say no more than its result.
pub(super) fn worked(terms: &Terms) -> Option<String> {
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
