//! Counts the pieces that must cross each grid line, and finds that there are too few to go round.
//!
//! This is how Golomb shows, in "Polyominoes", that every domino tiling of the 6x6 square has a fault line. Here the
//! pieces, the board and the modulus may be any.

use std::collections::BTreeSet;

use num_integer::Integer;

use super::ledger::{Argument, Ledger};
use super::stock::Stock;
use super::words;
use crate::budget::{Flow, WorkClock};
use crate::lattice::{Bounds, Cell};
use crate::model::proof::Crossings;
use crate::model::{Proof, fault_free};

const MOST_LINES: usize = 2_000;
/// A set of remainders is the bits of a word.
const LARGEST_MODULUS: i64 = 32;
/// The work of noting the bands under one cell of a placement.
const NOTING: u64 = 30;

/// What is known of the lines of one direction.
#[derive(Clone)]
pub(super) struct Count {
    pub(super) crossings: Crossings,
    /// For each line, the weight of the open cells before it.
    pub(super) totals: Vec<i64>,
    /// For each line, whether the fault-free rule asks for a piece across it.
    pub(super) are_ruled: Vec<bool>,
    /// What a piece across a line can weigh.
    pub(super) parts: BTreeSet<i64>,
}

/// A placement as the lines of one direction see it: its first band, and its number of cells in each band from there.
type Span = (i32, Vec<i64>);

/// The proof has yet to be checked.
pub(super) fn proof(stock: &Stock, clock: &mut WorkClock) -> Flow<Option<Proof>> {
    let (puzzle, grid) = (stock.puzzle, stock.puzzle.grid);
    let (directions, whole) = (grid.lines().len(), grid.bands(puzzle.cells().iter().copied()));
    if stock.has_seams() || directions == 0 || whole.sides().iter().any(|&side| side > MOST_LINES) {
        return Ok(None);
    }
    // The verifier knows nothing of pieces that only the area rules out.
    if stock.fillers.is_empty() || !stock.left_over.is_empty() {
        return Ok(None);
    }
    let (mut spans, mut boxes) = (vec![BTreeSet::new(); directions], Vec::new());
    clock.spend(
        NOTING
            * stock
                .fillers
                .iter()
                .map(|it| (stock.shapes(it).count() as i64 * it.size * stock.area) as u64)
                .sum::<u64>(),
    )?;
    for filler in &stock.fillers {
        let mut own = Vec::new();
        stock.each_placement(filler, clock, |cells| {
            let cells = Vec::from_iter(cells.iter().map(|&cell| puzzle.cells()[cell as usize]));
            spans
                .iter_mut()
                .enumerate()
                .for_each(|(direction, spans)| _ = spans.insert(span(stock, &cells, direction)));
            own.push(grid.bands(cells));
        })?;
        boxes.push(own);
    }
    let size = stock.fillers.iter().fold(0, |gcd: i64, filler| gcd.gcd(&filler.size));
    let (mut by_sides, mut by_bars) = (Vec::new(), Vec::new());
    for (direction, spans) in spans.iter().enumerate() {
        let side =
            count(stock, spans, direction, vec![1], if size > LARGEST_MODULUS { 1 } else { size }, clock)?;
        let bar =
            bars(spans).map(|(weights, modulus)| count(stock, spans, direction, weights, modulus, clock));
        by_bars
            .push(bar.transpose()?.filter(|bar| needed(bar) > needed(&side)).unwrap_or_else(|| side.clone()));
        by_sides.push(side);
    }
    // The plainer reason first, and with it the fewest directions.
    for counts in [by_sides, by_bars] {
        for chosen in [1, 2, 4, 3, 5, 6, 7].into_iter().filter(|chosen| chosen >> directions == 0) {
            let is_chosen =
                |count: &&Count| chosen >> count.crossings.direction & 1 == 1 && needed(count) > 0;
            let counts = Vec::from_iter(counts.iter().filter(is_chosen));
            let most =
                |boxes: &Vec<Bounds>| Vec::from_iter(boxes.iter().map(|&it| crossed(it, &counts)).max());
            let ledger = Ledger {
                total: counts.iter().copied().map(needed).sum(),
                values: boxes.iter().map(most).collect(),
            };
            if let Some(Argument::Range { sign: 1, bound, terms }) = ledger.short_argument(stock) {
                return Ok(Some(words::by_lines(stock, &counts, &ledger, bound, terms)));
            }
        }
    }
    Ok(None)
}

pub(super) fn needed(count: &Count) -> i64 {
    count.crossings.least.iter().map(|&(_, least)| i64::from(least)).sum()
}

/// How many of the lines run through these bands.
fn crossed(bands: Bounds, counts: &[&Count]) -> i64 {
    let along = |Count { crossings: Crossings { direction, least, .. }, .. }: &&Count| {
        let before = |corner: Cell| least.partition_point(|&(after, _)| after < corner[*direction]) as i64;
        before(bands.high) - before(bands.low)
    };
    counts.iter().map(along).sum()
}

fn span(stock: &Stock, cells: &[Cell], direction: usize) -> Span {
    let grid = stock.puzzle.grid;
    let bands = grid.bands(cells.iter().copied());
    let (first, mut sizes) = (bands.low[direction], vec![0; bands.sides()[direction]]);
    cells.iter().for_each(|&cell| sizes[(grid.bands([cell]).low[direction] - first) as usize] += 1);
    (first, sizes)
}

/// If all that leaves its band is a bar of one length and thickness: weights under which a bar counts only where it
/// crosses the line, and a modulus that the other placements vanish under.
fn bars(spans: &BTreeSet<Span>) -> Option<(Vec<i32>, i64)> {
    let (flat, long): (Vec<_>, Vec<_>) =
        spans.iter().map(|(_, sizes)| sizes).partition(|sizes| sizes.len() == 1);
    let (bar, modulus) = (*long.first()?, flat.iter().fold(0, |gcd: i64, sizes| gcd.gcd(&sizes[0])));
    let mut weights = vec![0; bar.len()];
    (weights[0], weights[bar.len() - 1]) = (1, -1);
    let is_even = bar.iter().all(|&size| size == bar[0]) && long.iter().all(|&other| other == bar);
    (is_even && (2..=LARGEST_MODULUS).contains(&modulus)).then_some((weights, modulus))
}

/// The fewest pieces across each line that leave the right remainder. Lines that need none are left out.
fn count(
    stock: &Stock,
    spans: &BTreeSet<Span>,
    direction: usize,
    weights: Vec<i32>,
    modulus: i64,
    clock: &mut WorkClock,
) -> Flow<Count> {
    let puzzle = stock.puzzle;
    let open =
        puzzle.cells().iter().zip(&stock.placer.open).filter_map(|(&cell, &is_open)| is_open.then_some(cell));
    let (open, whole) = (Vec::from_iter(open), puzzle.grid.bands(puzzle.cells().iter().copied()));
    let board = if open.is_empty() { (0, Vec::new()) } else { span(stock, &open, direction) };
    let given =
        Vec::from_iter(puzzle.given().iter().map(|given| puzzle.grid.bands(given.cells.iter().copied())));
    let (mut least, mut totals, mut are_ruled, mut parts) =
        (Vec::new(), Vec::new(), Vec::new(), BTreeSet::new());
    for after in whole.low[direction]..whole.high[direction] {
        clock.spend(4 * (spans.len() + given.len() + board.1.len()) as u64)?;
        let weigh = |(first, sizes): &Span| {
            let before = (*first..=after).zip(sizes);
            before
                .map(|(band, size)| size * i64::from(weights[(after - band) as usize % weights.len()]))
                .sum::<i64>()
        };
        let across =
            spans.iter().filter(|(first, sizes)| (*first..first + sizes.len() as i32 - 1).contains(&after));
        let own = BTreeSet::from_iter(across.map(weigh));
        let is_ruled = puzzle.has_rule(fault_free::KEY)
            && !given.iter().any(|bands| (bands.low[direction]..bands.high[direction]).contains(&after));
        let turned = |sums: u64, part: &i64| {
            let wide = sums << part.rem_euclid(modulus);
            (wide | wide >> modulus) & ((1 << modulus) - 1)
        };
        let sums = std::iter::successors(Some(1), |&sums| {
            Some(own.iter().fold(0, |all, part| all | turned(sums, part)))
        });
        let suits = |&(count, sums): &(u32, u64)| {
            sums >> weigh(&board).rem_euclid(modulus) & 1 == 1 && (count > 0 || !is_ruled)
        };
        if let Some((count @ 1.., _)) = (0..=modulus as u32).zip(sums).find(suits) {
            least.push((after, count));
            totals.push(weigh(&board));
            are_ruled.push(is_ruled);
            parts.extend(own);
        }
    }
    Ok(Count {
        crossings: Crossings { direction, weights, modulus: modulus as u16, least },
        totals,
        are_ruled,
        parts,
    })
}
