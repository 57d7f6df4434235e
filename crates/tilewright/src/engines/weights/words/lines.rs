//! Tells and sketches a count of the pieces that cross the grid lines.

use std::collections::{BTreeMap, BTreeSet};

use num_integer::Integer;

use super::conclusion::worked;
use super::phrases::{Amount, listed, names};
use super::{FEW, Teller};
use crate::engines::weights::ledger::{Argument, Ledger, Terms};
use crate::engines::weights::lines::{Count, needed};
use crate::engines::weights::stock::{Sort, Stock};
use crate::lattice::Cell;
use crate::model::Proof;
use crate::model::proof::{Crossings, Evidence, Paint, Sketch};
use crate::words::{Message, message};

const DIFFICULTY: usize = 9;

/// `ledger` has the crossings that are needed and the most that each filler makes, which add up to `most`.
pub(in crate::engines::weights) fn by_lines(
    stock: &Stock,
    counts: &[&Count],
    ledger: &Ledger,
    most: i64,
    terms: Option<Terms>,
) -> Proof {
    let (given, total, area) = (stock.puzzle.given().len(), ledger.total, stock.area);
    let sum = |value: i64, working: Option<String>| Amount::Bound { side: "exactly", value, working }.bare();
    let mut sentences = super::preliminaries(stock);
    if counts.iter().any(|count| count.are_ruled.contains(&true)) {
        sentences.push(message!(proof_lines_rule, given));
    }
    let by_sides = Vec::from_iter(
        counts.iter().filter(|count| count.crossings.weights.len() == 1 && takes_arguing(count)),
    );
    if let Some(first) = by_sides.first() {
        let parts = BTreeSet::from_iter(by_sides.iter().flat_map(|count| count.parts.iter().copied()));
        let whole = message!(proof_multiple, modulus = u32::from(first.crossings.modulus));
        sentences.push(message!(
            proof_lines_side,
            whole,
            parts = message!(proof_cells, amount = listed(parts, "or"))
        ));
    }
    let mut sketches = Vec::new();
    for (number, &count) in counts.iter().enumerate() {
        // One example serves for the directions that are argued alike.
        let gist = |count: &Count| {
            let Crossings { weights, modulus, least, .. } = &count.crossings;
            (weights.len(), *modulus, least[hardest(count)].1)
        };
        let has_example =
            takes_arguing(count) && counts[..number].iter().all(|other| gist(other) != gist(count));
        sketches.push(sketch(stock, count, has_example));
        let mut terms = Terms::new();
        count.crossings.least.iter().for_each(|&(_, least)| *terms.entry(least.into()).or_default() += 1);
        let band = band_name(stock, count);
        let how = if takes_arguing(count) { "likewise" } else { "plainly" };
        sentences.extend(has_example.then(|| example(stock, count)).into_iter().flatten());
        sentences.push(message!(
            proof_lines_sum,
            how,
            total = needed(count),
            band,
            sum = sum(needed(count), worked(&terms))
        ));
    }
    if counts.len() > 1 {
        let working = Vec::from_iter(counts.iter().map(|count| needed(count).to_string())).join(" + ");
        sentences.push(message!(proof_lines_total, sum = sum(total, Some(working))));
    }
    let argument = Argument::Range { sign: 1, bound: most, terms: None };
    let teller = Teller { stock, ledger, argument: &argument, is_colouring: false };
    let mut groups = teller.groups(|filler| Amount::bound("most", ledger.extreme(filler, 1)));
    groups.iter_mut().for_each(|(_, fillers)| fillers.retain(|filler| matches!(filler.sort, Sort::Piece(_))));
    groups.retain(|(_, fillers)| !fillers.is_empty());
    for (most, fillers) in &groups {
        let count = if groups.len() == 1 { 0 } else { fillers.len() };
        sentences.push(message!(
            proof_lines_each,
            count,
            names = names(stock, fillers, "start"),
            most = most.bare()
        ));
    }
    let sum = sum(most, terms.as_ref().filter(|terms| terms.len() <= FEW).and_then(worked));
    sentences.push(match teller.pieces_needed() {
        Some((_, pieces)) => message!(proof_lines_take, area, pieces, sum),
        None => message!(proof_lines_however, area, sum),
    });
    let lines = Some(counts.iter().map(|count| count.crossings.clone()).collect());
    let evidence = Evidence { lines, ..Evidence::none(stock.puzzle.grid) };
    Proof::new(evidence, message!(proof_reason_lines, total, most), sentences).rated(DIFFICULTY, sketches)
}

fn band_name(stock: &Stock, count: &Count) -> Message {
    message!(proof_band, band = stock.puzzle.grid.lines()[count.crossings.direction].name)
}

/// Whether some line needs more pieces than the rule alone asks for.
fn takes_arguing(count: &Count) -> bool {
    count.crossings.least.iter().zip(&count.are_ruled).any(|(&(_, least), &is_ruled)| least > is_ruled.into())
}

/// The number of the first line that needs the most pieces beyond what the rule asks for.
fn hardest(count: &Count) -> usize {
    let excess = |&line: &usize| count.crossings.least[line].1 - u32::from(count.are_ruled[line]);
    (0..count.totals.len()).rev().max_by_key(excess).unwrap_or(0)
}

/// Why the hardest line needs its pieces.
fn example(stock: &Stock, count: &Count) -> Vec<Message> {
    let (Crossings { weights, modulus, least, .. }, line) = (&count.crossings, hardest(count));
    let (band, (after, least), modulus) = (band_name(stock, count), least[line], i64::from(*modulus));
    if weights.len() == 1 {
        let why = if least == 2 && count.are_ruled[line] { "one" } else { "other" };
        let (cells, multiple) = (count.totals[line], Amount::remainder(0, modulus).bare());
        return vec![message!(proof_lines_example, band, after, cells, why, multiple, least)];
    }
    let each = count.parts.first().copied().unwrap_or(1);
    let (apart, whole) = (modulus / modulus.gcd(&each), message!(proof_multiple, modulus));
    let remainder = Amount::remainder(least.into(), apart).bare();
    vec![
        message!(proof_lines_bars, band = band.clone(), whole, each, length = weights.len()),
        message!(proof_lines_in_turn, band = band.clone(), apart),
        message!(proof_lines_bars_example, band, after, remainder, least),
    ]
}

/// The bands, dark up to the line of the example, each with the number of pieces across the line after it.
fn sketch(stock: &Stock, count: &Count, has_example: bool) -> Sketch {
    let (puzzle, Crossings { direction, weights, least, .. }) = (stock.puzzle, &count.crossings);
    let mut bands = BTreeMap::<i32, Vec<Cell>>::new();
    for (&cell, _) in puzzle.cells().iter().zip(&stock.placer.open).filter(|&(_, &is_open)| is_open) {
        bands.entry(puzzle.grid.bands([cell]).low[*direction]).or_default().push(cell);
    }
    let label = |&(after, least): &(i32, u32)| Some((bands.get(&after)?[0], least.to_string()));
    let labels = least.iter().filter_map(label).collect();
    let is_dark = |band: i32| weights.len() == 1 && has_example && band <= least[hardest(count)].0;
    let patches =
        bands.into_iter().map(|(band, cells)| (Paint::Weight(is_dark(band).into()), cells)).collect();
    Sketch {
        caption: message!(proof_lines_caption, band = band_name(stock, count)),
        is_on_board: true,
        patches,
        labels,
    }
}
