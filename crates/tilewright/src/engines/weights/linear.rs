//! Finds weights that the pieces are too light for, by a linear program.
//!
//! Such weights exist exactly when the board cannot be covered even with fractions of placements.

use super::classes::Classes;
use super::ledger::Argument;
use super::lp::{MOST_ENTRIES, Program};
use super::stock::Stock;
use super::{LARGEST_WEIGHT, intricacy};
use crate::budget::{Flow, Meter, WorkClock};
use crate::sorting::Arrange;

/// A smaller margin than this is the solver's noise.
const NOISE: f64 = 1e-5;
/// With more classes than this, the first proof is kept.
const WORTH_TWO_TRIES: usize = 3_000;
/// Weights on so few cells are easier to check than any colouring of the whole board.
const HANDFUL: usize = 8;

/// What the program looks for.
#[derive(Clone, Copy, PartialEq)]
enum Goal {
    /// The widest margin with weights from 0 to 1, which tends to two colours.
    Margin,
    /// A margin of 1 with the least weight in all, which tends to a few cells of either sign.
    FewCells,
}

/// Some proofs, the plainest first: a weight for each class, none of them larger than [`LARGEST_WEIGHT`].
pub(super) fn weights(
    stock: &Stock,
    classes: &Classes,
    meter: &Meter,
    clock: &mut WorkClock,
) -> Flow<Vec<Vec<i64>>> {
    if classes.placements.iter().map(|lists| lists.total() + 2 * lists.len()).sum::<usize>() > MOST_ENTRIES {
        return Ok(Vec::new());
    }
    let mut found = Vec::new();
    for goal in [Goal::Margin, Goal::FewCells] {
        let (program, margin) = program(stock, classes, goal);
        let Some(solution) = program.solve(meter, clock)? else { break };
        if margin.iter().map(|&(variable, factor)| factor * solution[variable]).sum::<f64>() < NOISE {
            break;
        }
        found.extend(rounded(stock, classes, &solution[..classes.len()], clock)?);
        if !found.is_empty() && classes.len() > WORTH_TWO_TRIES {
            break;
        }
    }
    found.arrange_by_key(|weights| {
        (classes.fold.period.is_some() || intricacy(weights).2 > HANDFUL, intricacy(weights))
    });
    Ok(found)
}

/// The program, and the terms of the margin by which the board outweighs the pieces.
fn program(stock: &Stock, classes: &Classes, goal: Goal) -> (Program, Vec<(usize, f64)>) {
    // After the weights come: for each filler, its greatest weight less its share of the area's price, and
    // what all its copies bring; the price of a unit of area; and for few cells, the size of each weight.
    let (count, fillers) = (classes.len(), stock.fillers.len());
    let (top, brought, price) =
        (|filler| count + filler, |filler| count + fillers + filler, count + 2 * fillers);
    let mut margin = Vec::from_iter(classes.sizes.iter().map(|&size| size as f64).enumerate());
    margin.extend((0..fillers).map(|filler| (brought(filler), -1.0)).chain([(price, -stock.area as f64)]));
    let mut costs = vec![0.0; price + 1];
    match goal {
        Goal::Margin => margin.iter().for_each(|&(variable, factor)| costs[variable] = -factor),
        // The slight slope breaks ties, so that the answer is one proof and not the mean of several.
        Goal::FewCells => {
            costs.extend((0..count).map(|class| 1.0 + 0.02 * (class as f64 / count as f64).sqrt()))
        }
    }
    let mut program = Program::minimising(costs);
    let mut placements = Vec::from_iter(classes.all_placements().map(|(filler, under)| {
        let mut under = under.to_vec();
        under.sort_unstable();
        (filler, under)
    }));
    placements.sort_unstable();
    placements.dedup();
    for (filler, under) in placements {
        program.at_most(under.iter().map(|&class| (class as usize, 1.0)).chain([(top(filler), -1.0)]), 0.0);
    }
    for (number, filler) in stock.fillers.iter().enumerate() {
        for copies in [filler.least, filler.most].map(|copies| copies as f64) {
            let terms =
                [(top(number), copies), (price, -copies * filler.size as f64), (brought(number), -1.0)];
            program.at_most(terms, 0.0);
        }
    }
    for class in 0..count {
        match goal {
            Goal::Margin => {
                [(1.0, 1.0), (-1.0, 0.0)].map(|(sign, limit)| program.at_most([(class, sign)], limit))
            }
            Goal::FewCells => {
                [1.0, -1.0].map(|sign| program.at_most([(class, sign), (price + 1 + class, -1.0)], 0.0))
            }
        };
    }
    if goal == Goal::FewCells {
        program.at_most(margin.iter().map(|&(variable, factor)| (variable, -factor)), -1.0);
    }
    (program, margin)
}

/// The smallest whole multiple of the solution, once rounded, that is still a proof.
fn rounded(
    stock: &Stock,
    classes: &Classes,
    solution: &[f64],
    clock: &mut WorkClock,
) -> Flow<Option<Vec<i64>>> {
    let largest = solution.iter().fold(NOISE, |largest, weight| weight.abs().max(largest));
    for scale in 1..=LARGEST_WEIGHT {
        // Rounding down never makes a piece heavier, and rounding up never makes the board lighter.
        for lift in [0.5, 0.02, 0.98] {
            let whole = |weight: &f64| (weight / largest * scale as f64 + lift).floor() as i64;
            let weights = Vec::from_iter(solution.iter().map(whole));
            if let Some(Argument::Range { .. }) = classes.ledger(&weights, clock)?.short_argument(stock) {
                return Ok(Some(levelled(weights)));
            }
        }
    }
    Ok(None)
}

/// Taking the same amount off every cell keeps a proof. It may leave smaller weights, on fewer cells.
fn levelled(weights: Vec<i64>) -> Vec<i64> {
    let mut sorted = weights.clone();
    sorted.sort_unstable();
    let median = sorted[sorted.len() / 2];
    let lowered = Vec::from_iter(weights.iter().map(|weight| weight - median));
    if intricacy(&lowered) < intricacy(&weights) { lowered } else { weights }
}
