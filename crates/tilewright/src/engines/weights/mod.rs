//! Finds weights that prove a puzzle impossible, the simplest first, and puts them into words.
//!
//! If the cells have numbers that no choice of pieces adds up to, there is no tiling. This is the colouring argument
//! of Golomb, "Checker boards and polyominoes" (1954). Where no pattern serves, the weights are solved for: by a
//! linear program, after Farkas' lemma, or by linear equations modulo a prime power.
//!
//! Two arguments that take no weights for the whole board serve `why` alone: [`lines`] and [`cases`].
//!
//! Allowances are in the work units of [`WorkClock`].

mod cases;
mod classes;
mod edges;
mod engine;
mod explain;
mod finder;
mod ledger;
#[cfg(feature = "lp")]
mod linear;
mod lines;
#[cfg(feature = "lp")]
pub(crate) mod lp;
mod modular;
mod patterns;
mod regions;
mod stock;
mod words;

use num_integer::Integer;

use crate::budget::{Halt, Meter, WorkClock};
use crate::cover::BoardCover;
use crate::error::Result;
use crate::lattice::Cell;
use crate::model::{Proof, Puzzle};
use crate::words::message;
use cases::by_cases;
pub(super) use classes::{Classes, Fold};
pub(super) use engine::{Quick, Repeating, Thorough};
pub(crate) use explain::Explanation;
pub(super) use explain::{ANY_WEIGHTS, BY_CASES, BY_LINES, PLAINER};
use finder::{Finder, Found, checked, in_one_sentence};
pub(super) use patterns::{Pattern, patterns};
use stock::Stock;
use words::Look;
pub(super) use words::{axis_name, coordinate_sum, listed};

/// No weight that the finder tries is larger, or smaller than its negative.
pub(crate) const LARGEST_WEIGHT: i64 = 100;
/// With this allowance [`find`] does all that it can, on a board of up to a million cells.
pub(crate) const THOROUGH: u64 = 5_000_000_000;
/// What [`find`] is given to replace a proof by search, which nobody can check by hand.
pub(crate) const BRIEF: u64 = 50_000_000;
/// Covers with more cells in their placements get only weights that repeat.
const LARGEST_COVER: usize = 2_000_000;
/// What each search for a proof that is easier to follow may take.
const FOR_WHY: u64 = 100_000_000;
/// Weights that are more difficult than this are no better than those of the linear program.
const HARDEST_REGULAR: usize = 24;
const BYTES_PER_CELL: usize = 48;

/// A way to look for a proof, and the most work that it is worth, besides [`WORK_PER_CELL`].
type Stage<'a> = (fn(&Finder<'a>, &mut WorkClock) -> Found, u64);
const WORK_PER_CELL: u64 = 150;

/// How much of the finder to run.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Depth {
    Colourings,
    Repeating,
    Everything,
}

/// Area, a dead cell or region, and small periodic colourings. It builds no cover, and takes about
/// a millisecond plus a few passes over the board.
pub(crate) fn quick(puzzle: &Puzzle, meter: &Meter) -> Result<Option<Proof>> {
    let allowance = 300_000 + 20 * oriented_cells(puzzle) + 100 * puzzle.cells().len() as u64;
    run(puzzle, Depth::Colourings, allowance, meter)
}

/// Like [`quick`], in a small share of the time that it takes to build the cover.
fn before_cover(puzzle: &Puzzle, meter: &Meter) -> Result<Option<Proof>> {
    let (cells, oriented) = (puzzle.cells().len() as u64, oriented_cells(puzzle));
    run(puzzle, Depth::Colourings, 5_000 + 20 * oriented + cells * (60 + 2 * oriented.min(2000)), meter)
}

/// Little more than the area.
fn at_a_glance(puzzle: &Puzzle, meter: &Meter) -> Result<Option<Proof>> {
    run(puzzle, Depth::Colourings, 5_000, meter)
}

/// All that can be done without a cover: [`quick`] at leisure, then any weights with a short period.
pub(crate) fn repeating(puzzle: &Puzzle, meter: &Meter) -> Result<Option<Proof>> {
    run(puzzle, Depth::Repeating, u64::MAX, meter)
}

/// Every method, until about `allowance` work is done.
pub(crate) fn find(board: &BoardCover, allowance: u64, meter: &Meter) -> Result<Option<Proof>> {
    let depth = if board.cover.size() <= LARGEST_COVER { Depth::Everything } else { Depth::Repeating };
    run(board.puzzle, depth, allowance, meter)
}

/// The plainest regular weights that are less difficult than `to_beat`. It builds no cover.
fn plainer(puzzle: &Puzzle, to_beat: usize, meter: &Meter) -> Result<Option<Proof>> {
    with_finder(puzzle, FOR_WHY, meter, |finder, _| {
        finder.to_beat.set(to_beat.min(HARDEST_REGULAR));
        let mut plainest = None;
        for stage in [Finder::colourings, Finder::along_an_edge] {
            let mut clock = WorkClock::alone(meter, FOR_WHY);
            while let Some(proof) = Halt::settle(stage(finder, &mut clock))?.flatten() {
                finder.to_beat.set(proof.difficulty);
                plainest = Some(proof);
            }
        }
        Ok(plainest)
    })
}

/// A count of the pieces that must cross the grid lines. It builds no cover.
fn by_lines(puzzle: &Puzzle, meter: &Meter) -> Result<Option<Proof>> {
    with_finder(puzzle, FOR_WHY, meter, |finder, left| {
        let proof = Halt::settle(lines::proof(&finder.stock, &mut WorkClock::alone(meter, left)))?.flatten();
        proof.map_or(Ok(None), |proof| checked(puzzle, proof, meter))
    })
}

/// Checks and words small weights that were found elsewhere. `None` if they are not seen to prove anything.
/// The proof has the least modulus that serves, which is none if the range of totals does.
pub(crate) fn from_weights(
    puzzle: &Puzzle,
    weights: impl IntoIterator<Item = (Cell, i64)>,
    modulus: Option<i64>,
    meter: &Meter,
) -> Result<Option<Proof>> {
    with_finder(puzzle, u64::MAX, meter, |finder, _| {
        let mut of_cell = vec![0; puzzle.cells().len()];
        for (cell, weight) in weights {
            if let Some(number) = puzzle.board.number(cell).filter(|&number| finder.stock.placer.open[number])
            {
                of_cell[number] = modulus.map_or(weight, |modulus| weight.rem_euclid(modulus));
            }
        }
        let found = finder.try_weights(&of_cell, Look::Drawn(None), &mut WorkClock::alone(meter, u64::MAX));
        Halt::settle(found).map(Option::flatten)
    })
}

fn oriented_cells(puzzle: &Puzzle) -> u64 {
    puzzle.pieces.iter().map(|piece| (piece.size() * piece.orientations.len()) as u64).sum()
}

fn run<'a>(puzzle: &'a Puzzle, depth: Depth, allowance: u64, meter: &'a Meter) -> Result<Option<Proof>> {
    let stages: [(Depth, Stage<'a>); 8] = [
        (Depth::Colourings, (Finder::dead_cell, 20_000_000)),
        (Depth::Colourings, (Finder::islands, 20_000_000)),
        (Depth::Colourings, (Finder::colourings, 100_000_000)),
        (Depth::Everything, (Finder::enclaves, 50_000_000)),
        (Depth::Repeating, (Finder::repeating_weights, 150_000_000)),
        (Depth::Everything, (Finder::any_linear_weights, 2_500_000_000)),
        (Depth::Everything, (Finder::any_modular_weights, 600_000_000)),
        (Depth::Repeating, (Finder::colourings_with_tables, 50_000_000)),
    ];
    with_finder(puzzle, allowance, meter, |finder, mut left| {
        for (_, (stage, worth)) in stages.into_iter().filter(|&(from, _)| from <= depth) {
            let mut clock =
                WorkClock::alone(meter, left.min(worth + WORK_PER_CELL * puzzle.cells().len() as u64));
            let found = Halt::settle(stage(finder, &mut clock))?.flatten();
            left = left.saturating_sub(clock.work());
            if found.is_some() || left == 0 {
                return Ok(found);
            }
        }
        Ok(None)
    })
}

/// Gives the proof by area if there is one, and otherwise what `go_on` finds with the work that is left.
fn with_finder<'a>(
    puzzle: &'a Puzzle,
    allowance: u64,
    meter: &'a Meter,
    go_on: impl FnOnce(&Finder<'a>, u64) -> Result<Option<Proof>>,
) -> Result<Option<Proof>> {
    let unweighted = |reason| checked(puzzle, in_one_sentence(puzzle, Vec::new(), reason), meter);
    if !puzzle.area_can_match() {
        return unweighted(words::area(puzzle));
    }
    let _memory =
        meter.reserve(BYTES_PER_CELL * puzzle.cells().len(), || message!(memory_search_for_a_proof))?;
    let mut clock = WorkClock::alone(meter, allowance);
    let Some(mut stock) = Halt::settle(Stock::new(puzzle, &mut clock))? else { return Ok(None) };
    if !stock.misfits.is_empty() && !stock.has_the_area() {
        return unweighted(words::misfits(&stock));
    }
    stock.narrow();
    go_on(&Finder { stock, meter, to_beat: usize::MAX.into() }, allowance.saturating_sub(clock.work()))
}

/// How hard some weights are to take in: how many colours, how large, and on how many cells.
fn intricacy(weights: &[i64]) -> (usize, i64, usize) {
    let mut colours = weights.to_vec();
    colours.sort_unstable();
    colours.dedup();
    let largest = colours.iter().map(|weight| weight.abs()).max().unwrap_or(0);
    (colours.len(), largest, weights.iter().filter(|&&weight| weight != 0).count())
}

/// The same proof with no common factor, with two colours as 0 and 1, and mostly positive.
fn tidied(weights: &[i64]) -> Vec<i64> {
    let floor = if intricacy(weights).0 == 2 { weights.iter().copied().min().unwrap_or(0) } else { 0 };
    let factor = weights.iter().fold(0, |gcd: i64, weight| gcd.gcd(&(weight - floor))).max(1);
    let sign = if floor == 0 && weights.iter().sum::<i64>() < 0 { -1 } else { 1 };
    weights.iter().map(|weight| sign * (weight - floor) / factor).collect()
}
