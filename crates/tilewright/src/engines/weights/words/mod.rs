//! Puts a proof into sentences that can be checked by hand.

mod area;
mod conclusion;
mod looks;
mod phrases;

use std::collections::BTreeMap;

pub(super) use area::{area, dead_cell, misfits};
pub(super) use looks::Look;

use super::ledger::{Argument, Ledger};
use super::stock::{Filler, Sort, Stock};
use crate::model::Weights;
use phrases::{capitalised, counted, listed, names, remainder};

/// More weights than this are not listed for one piece, nor more sorts of piece for one proof.
const FEW: usize = 4;

/// The reason in short, and the argument in full.
pub(super) fn explain(
    stock: &Stock,
    weights: &Weights,
    look: Look,
    ledger: &Ledger,
    argument: &Argument,
) -> (String, Vec<String>) {
    let is_colouring = weights.cells.iter().all(|&(_, weight)| weight == 1);
    let teller = Teller { stock, ledger, argument, is_colouring };
    let (total, grid) = (ledger.total, stock.puzzle.grid);
    let step = look.instruction(stock.puzzle, is_colouring);
    let board = match (is_colouring, total) {
        (true, 1) => "1 cell is dark".to_owned(),
        (true, _) => format!("{total} cells are dark"),
        (false, _) => format!("they add up to {total}"),
    };
    let claim = format!("{} {}", teller.everything(), teller.claim());
    let reason = match look {
        Look::Part(cell) => format!(
            "The part of the board at {} has {}, but {claim}.",
            grid.spell(cell),
            counted(total, "cell")
        ),
        Look::Drawn(_) if is_colouring => format!("The board can be coloured so that {board}, but {claim}."),
        Look::Drawn(_) => format!("The cells can be given numbers so that {board}, but {claim}."),
        Look::Pattern(..) => format!("{step}: {board}, but {claim}."),
    };
    let mut sentences = Vec::new();
    if !stock.puzzle.given().is_empty() {
        sentences.push("Leave out the given pieces and the cells under them.".to_owned());
    }
    sentences.push(format!("{step}: {board}."));
    if stock.misfits.iter().any(|misfit| matches!(misfit.sort, Sort::Piece(_))) {
        sentences.push(format!("{}.", capitalised(&area::nowhere(stock, &Vec::from_iter(&stock.misfits)))));
    }
    if !stock.left_over.is_empty() {
        let unused = names(stock, &Vec::from_iter(&stock.left_over));
        sentences.push(format!("An area of {} can only be made up without {unused}.", stock.area));
    }
    sentences.extend(teller.pieces());
    sentences.extend(teller.conclusion());
    (reason, sentences)
}

struct Teller<'a> {
    stock: &'a Stock<'a>,
    ledger: &'a Ledger,
    argument: &'a Argument,
    is_colouring: bool,
}

impl Teller<'_> {
    fn has_empty_cells(&self) -> bool {
        self.stock.fillers.iter().any(|filler| !matches!(filler.sort, Sort::Piece(_)))
    }

    fn everything(&self) -> &'static str {
        if self.has_empty_cells() { "the pieces and empty cells" } else { "the pieces" }
    }

    /// What the pieces do together, as a verb and its object.
    fn claim(&self) -> String {
        let (verb, of_them) = if self.is_colouring { ("cover", " of them") } else { ("add up to", "") };
        match *self.argument {
            Argument::Range { sign, bound, .. } if self.is_colouring && sign < 0 => {
                format!("must cover {}{bound}", self.side(sign))
            }
            Argument::Range { sign, bound, .. } => format!("{verb} {}{bound}{of_them}", self.side(sign)),
            Argument::Residue { modulus, remainder: left, .. } => {
                format!("always {verb} {}{of_them}", remainder(left, modulus))
            }
            Argument::Table { .. } => format!("never {verb} exactly {}{of_them}", self.ledger.total),
        }
    }

    /// How a bound is qualified. It needs nothing if the pieces have no choice.
    fn side(&self, sign: i64) -> &'static str {
        let mut fillers = self.stock.fillers.iter().zip(&self.ledger.values);
        match (fillers.all(|(filler, values)| values.len() == 1 && filler.spare() == 0), sign) {
            (true, _) => "",
            (false, 1) => "at most ",
            (false, _) => "at least ",
        }
    }

    /// A sentence for each group of pieces that can have the same weights.
    fn pieces(&self) -> Vec<String> {
        let exact = self.groups(|filler| self.exactly(filler));
        let groups = if exact.len() <= FEW { exact } else { self.groups(|filler| self.roughly(filler)) };
        let sentence = |(number, (amount, fillers)): (usize, &(String, Vec<&Filler>))| {
            let is_all = groups.len() == 1 && fillers.len() > 1 && !self.has_empty_cells();
            let subject = if is_all { "every piece".to_owned() } else { names(self.stock, fillers) };
            let [ending, each] = if is_all || fillers.len() == 1 { ["s", ""] } else { ["", "each "] };
            let is_short = number > 0 && self.is_colouring;
            let object = if is_short { amount.clone() } else { self.covered(amount) };
            let clause = format!("{subject} {each}cover{ending} {object}.");
            match (number, each, fillers[0].sort) {
                (0, "", _) => format!("Wherever it lies, {clause}"),
                (0, ..) => format!("Wherever they lie, {clause}"),
                (_, _, Sort::Piece(_)) => clause,
                _ => capitalised(&clause),
            }
        };
        groups.iter().enumerate().map(sentence).collect()
    }

    /// The fillers by what is said of them, the largest group first.
    fn groups(&self, amount: impl Fn(usize) -> String) -> Vec<(String, Vec<&Filler>)> {
        let mut groups = BTreeMap::<String, Vec<&Filler>>::new();
        for (number, filler) in self.stock.fillers.iter().enumerate() {
            groups.entry(amount(number)).or_default().push(filler);
        }
        let mut groups = Vec::from_iter(groups);
        groups.sort_by_key(|(_, fillers)| {
            (!matches!(fillers[0].sort, Sort::Piece(_)), usize::MAX - fillers.len())
        });
        groups
    }

    fn exactly(&self, filler: usize) -> String {
        match &self.ledger.values[filler] {
            values if values.len() > FEW => self.roughly(filler),
            values => listed(values.iter().map(i64::to_string).collect(), "or"),
        }
    }

    /// Only as much about a filler's weights as the argument needs.
    fn roughly(&self, filler: usize) -> String {
        let values = &self.ledger.values[filler];
        match *self.argument {
            Argument::Range { sign: 1, .. } => format!("at most {}", self.ledger.extreme(filler, 1)),
            Argument::Range { .. } => format!("at least {}", values[0]),
            Argument::Residue { modulus, .. } => remainder(values[0], modulus),
            Argument::Table { .. } => listed(values.iter().map(i64::to_string).collect(), "or"),
        }
    }

    /// An amount, as the object of "cover".
    fn covered(&self, amount: &str) -> String {
        let is_one = amount.trim_start_matches(|c: char| !c.is_ascii_digit()) == "1";
        match amount {
            _ if !self.is_colouring && amount.starts_with('a') && !amount.starts_with("at ") => {
                format!("a total that is {amount}")
            }
            _ if !self.is_colouring => format!("a total of {amount}"),
            _ if amount.starts_with("a multiple") => format!("a number of dark cells that is {amount}"),
            _ if amount.ends_with("number") => format!("{amount} of dark cells"),
            _ => format!("{amount} dark cell{}", if is_one { "" } else { "s" }),
        }
    }
}
