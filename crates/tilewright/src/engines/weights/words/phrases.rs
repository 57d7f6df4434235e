//! Small turns of phrase.

use crate::engines::weights::stock::{Filler, Sort, Stock};
use crate::words::{Argument, Message, message};

/// A longer list of pieces is cut short.
const MOST_NAMES: usize = 12;

/// `a, b and c`, if `last` is `and`.
pub(in crate::engines) fn listed(items: impl IntoIterator<Item: Into<Argument>>, last: &str) -> Argument {
    let mut items = items.into_iter().map(Into::into).peekable();
    let mut first = items.next().unwrap_or_else(|| "".into());
    while let Some(then) = items.next() {
        let join =
            if items.peek().is_none() || matches!(last, "whose" | "semicolon") { last } else { "comma" };
        first = message!(proof_list, first, join, then).into();
    }
    first
}

/// `place` is `start` at the start of a sentence, and otherwise `within`.
pub(super) fn names(stock: &Stock, fillers: &[&Filler], place: &str) -> Argument {
    let name = |(number, filler): (usize, &&Filler)| {
        let place = if number == 0 { place } else { "within" };
        match filler.sort {
            Sort::Piece(piece) => Argument::from(stock.puzzle.pieces[piece].name()),
            Sort::Gap => message!(proof_gap, place, sort = "gap").into(),
            Sort::OptionalCell => message!(proof_gap, place, sort = "optional").into(),
        }
    };
    let shown = if fillers.len() > MOST_NAMES { 3 } else { fillers.len() };
    let others =
        (shown < fillers.len()).then(|| message!(proof_others, count = fillers.len() - shown).into());
    listed(fillers[..shown].iter().enumerate().map(name).chain(others), "and")
}

/// What is said of a weight.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Amount {
    OneOf(Vec<i64>),
    /// `side` is `most`, `least` or `exactly`. `working` is a sum that comes to the value.
    Bound {
        side: &'static str,
        value: i64,
        working: Option<String>,
    },
    Remainder {
        left: i64,
        modulus: i64,
    },
}

impl Amount {
    pub(super) fn bound(side: &'static str, value: i64) -> Self {
        Self::Bound { side, value, working: None }
    }

    pub(super) fn remainder(number: i64, modulus: i64) -> Self {
        Self::Remainder { left: number.rem_euclid(modulus), modulus }
    }

    pub(super) fn bare(&self) -> Argument {
        match self {
            Self::OneOf(values) => listed(values.iter().copied(), "or"),
            Self::Bound { side, value, working } => {
                let value =
                    working.as_ref().map_or(Argument::from(*value), |sum| format!("{sum} = {value}").into());
                message!(proof_bound, side = *side, value).into()
            }
            &Self::Remainder { left, modulus } => message!(proof_remainder, left, modulus).into(),
        }
    }

    /// As the object of "cover".
    pub(super) fn covered(&self, is_colouring: bool) -> Message {
        let form = match (self, is_colouring) {
            (Self::Remainder { .. }, false) => "total_remainder",
            (_, false) => "total",
            (Self::Remainder { modulus: 2, .. }, _) => "cells_parity",
            (Self::Remainder { .. }, _) => "cells_remainder",
            (Self::Bound { value: 1, working: None, .. }, _) => "cell",
            (Self::OneOf(values), _) if values[..] == [1] => "cell",
            _ => "cells",
        };
        message!(proof_covered, form, amount = self.bare())
    }
}
