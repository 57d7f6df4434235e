//! Puts a proof into sentences that can be checked by hand.

mod area;
mod conclusion;
mod exhibit;
mod lines;
mod looks;
mod phrases;
mod written;

use std::collections::BTreeMap;

pub(super) use area::{area, dead_cell, misfits};
pub(super) use lines::by_lines;
pub(super) use looks::Look;
pub(in crate::engines) use looks::{axis_name, coordinate_sum};
pub(in crate::engines) use phrases::listed;

use super::ledger::{Argument, Ledger};
use super::stock::{Filler, Sort, Stock};
use crate::model::proof::Evidence;
use crate::model::{Proof, Weights};
use crate::sorting::Arrange;
use crate::words::{Message, message};
use phrases::{Amount, names};

/// More weights than this are not listed for one piece, nor more sorts of piece for one proof.
const FEW: usize = 4;
/// More pieces than this, of which the same is said, are counted and not named.
const MOST_NAMED: usize = 7;

/// The proof has yet to be checked.
pub(super) fn explain(
    stock: &Stock,
    weights: Weights,
    look: Look,
    ledger: &Ledger,
    argument: &Argument,
) -> Proof {
    let is_colouring = weights.cells.iter().all(|&(_, weight)| weight == 1);
    let teller = Teller { stock, ledger, argument, is_colouring };
    let (groups, claim) = (teller.groups_to_tell(), teller.claim());
    let (step, to_follow) = look.instruction(stock, &weights, teller.weights());
    let total = message!(proof_total, weights = teller.weights(), total = look.total(stock, &weights));
    let mut sentences = preliminaries(stock);
    let after_given = usize::from(!stock.puzzle.given().is_empty());
    sentences.insert(after_given, message!(proof_step, step = step.clone(), total = total.clone()));
    sentences.extend(teller.pieces(&groups));
    sentences.extend(teller.conclusion());
    let reason = match look {
        Look::Part(cell) => {
            message!(proof_reason_part, cell = stock.puzzle.grid.spell(cell), total = ledger.total, claim)
        }
        Look::Drawn(_) => message!(proof_reason_shown, weights = teller.weights(), total, claim),
        Look::Pattern(..) => message!(proof_reason_pattern, step, total, claim),
    };
    let to_argue = match *argument {
        Argument::Range { .. } => 0,
        Argument::Residue { modulus, rate, .. } => modulus as usize / 4 + rate.map_or(0, |_| 8),
        Argument::Table { .. } => 20,
    };
    let sketches = teller.exhibits(&weights, &groups);
    let evidence = Evidence { weights: Some(weights), ..Evidence::none(stock.puzzle.grid) };
    Proof::new(evidence, reason, sentences).rated(to_follow + to_argue, sketches)
}

/// What is left out of the argument: the given pieces, and those that no tiling can use.
fn preliminaries(stock: &Stock) -> Vec<Message> {
    let mut sentences = Vec::from_iter((!stock.puzzle.given().is_empty()).then(|| message!(proof_given)));
    if stock.misfits.iter().any(|misfit| matches!(misfit.sort, Sort::Piece(_))) {
        sentences.push(area::nowhere(stock, &Vec::from_iter(&stock.misfits), "nothing"));
    }
    if !stock.left_over.is_empty() {
        let names = names(stock, &Vec::from_iter(&stock.left_over), "within");
        sentences.push(message!(proof_left_over, area = stock.area, names));
    }
    sentences
}

/// Some fillers, and what each of them can weigh.
type Group<'a> = (Amount, Vec<&'a Filler>);

fn is_counted((_, fillers): &Group) -> bool {
    fillers.len() > MOST_NAMED && fillers.iter().all(|filler| matches!(filler.sort, Sort::Piece(_)))
}

struct Teller<'a> {
    stock: &'a Stock<'a>,
    ledger: &'a Ledger,
    argument: &'a Argument,
    is_colouring: bool,
}

fn side_of(sign: i64) -> &'static str {
    if sign > 0 { "most" } else { "least" }
}

impl Teller<'_> {
    fn weights(&self) -> &'static str {
        if self.is_colouring { "colours" } else { "numbers" }
    }

    fn has_empty_cells(&self) -> bool {
        self.stock.fillers.iter().any(|filler| !matches!(filler.sort, Sort::Piece(_)))
    }

    fn fillers(&self) -> Message {
        message!(proof_fillers, fillers = if self.has_empty_cells() { "all" } else { "pieces" })
    }

    /// What the pieces do together.
    fn claim(&self) -> Message {
        let (claim, amount) = match *self.argument {
            Argument::Range { sign, bound, .. } => (side_of(sign), Amount::bound(self.side(sign), bound)),
            Argument::Residue { modulus, remainder, .. } => ("always", Amount::remainder(remainder, modulus)),
            Argument::Table { .. } => ("never", Amount::OneOf(vec![self.ledger.total])),
        };
        message!(
            proof_claim,
            fillers = self.fillers(),
            weights = self.weights(),
            claim,
            amount = amount.bare()
        )
    }

    /// How a bound is qualified. It needs nothing if the pieces have no choice.
    fn side(&self, sign: i64) -> &'static str {
        let mut fillers = self.stock.fillers.iter().zip(&self.ledger.values);
        let is_fixed = fillers.all(|(filler, values)| values.len() == 1 && filler.spare() == 0);
        if is_fixed { "exactly" } else { side_of(sign) }
    }

    fn groups_to_tell(&self) -> Vec<Group<'_>> {
        let exact = self.groups(|filler| self.exactly(filler));
        if exact.len() <= FEW { exact } else { self.groups(|filler| self.roughly(filler)) }
    }

    /// A sentence for each group.
    fn pieces(&self, groups: &[Group]) -> Vec<Message> {
        let sentence = |(number, group @ (amount, fillers)): (usize, &Group)| {
            let which = if number > 0 && number + 1 == groups.len() { "rest" } else { "some" };
            let names = |place| match is_counted(group) {
                true => message!(proof_shapes, count = fillers.len(), which).into(),
                false => names(self.stock, fillers, place),
            };
            let (count, covered) = (fillers.len(), amount.covered(self.is_colouring));
            if number > 0 {
                let covered = if self.is_colouring { amount.bare() } else { covered.into() };
                message!(proof_covers, names = names("start"), count, covered)
            } else if groups.len() == 1 && count > 1 && !self.has_empty_cells() {
                message!(proof_every_piece, covered)
            } else {
                message!(proof_wherever, names = names("within"), count, covered)
            }
        };
        groups.iter().enumerate().map(sentence).collect()
    }

    /// The fillers by what is said of them, the largest group first.
    fn groups(&self, amount: impl Fn(usize) -> Amount) -> Vec<Group<'_>> {
        let mut groups = BTreeMap::<Amount, Vec<&Filler>>::new();
        for (number, filler) in self.stock.fillers.iter().enumerate() {
            groups.entry(amount(number)).or_default().push(filler);
        }
        let mut groups = Vec::from_iter(groups);
        groups.arrange_by_key(|(_, fillers)| {
            (!matches!(fillers[0].sort, Sort::Piece(_)), usize::MAX - fillers.len())
        });
        groups
    }

    fn exactly(&self, filler: usize) -> Amount {
        match &self.ledger.values[filler] {
            values if values.len() > FEW => self.roughly(filler),
            values => Amount::OneOf(values.clone()),
        }
    }

    /// Only as much about a filler's weights as the argument needs.
    fn roughly(&self, filler: usize) -> Amount {
        let values = &self.ledger.values[filler];
        match *self.argument {
            Argument::Range { sign, .. } => Amount::bound(side_of(sign), self.ledger.extreme(filler, sign)),
            Argument::Residue { modulus, .. } => Amount::remainder(values[0], modulus),
            Argument::Table { .. } => Amount::OneOf(values.clone()),
        }
    }
}
