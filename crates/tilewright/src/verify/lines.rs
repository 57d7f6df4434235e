//! Checks a count of the pieces that cross the grid lines. It uses the model alone.
//!
//! For one line, the cells before it have weights, under which whatever does not cross the line weighs a multiple of
//! the modulus. So the pieces that cross it leave the remainder of the whole board, and that may take several of them.
//! If all the lines together need more crossings than the pieces can make, there is no tiling.

use std::collections::BTreeSet;

use super::totals::{Addend, Sum};
use crate::budget::{Flow, Halt, Meter, WorkClock};
use crate::lattice::Cell;
use crate::model::proof::Crossings;
use crate::model::{Placer, Puzzle, fault_free};
use crate::words::{Message, message};

/// The work of adding to a set.
const INSERT: u64 = 50;

pub(super) fn first_flaw(
    puzzle: &Puzzle,
    all: &[Crossings],
    meter: &Meter,
    clock: &mut WorkClock,
) -> Flow<Option<Message>> {
    if puzzle.rules.iter().any(|rule| !rule.only_takes_away()) {
        return Ok(Some(message!(lines_have_seams)));
    }
    let (placer, (area, stock)) = (Placer::new(puzzle), puzzle.open_stock());
    let band =
        |number: u32, direction: usize| puzzle.grid.bands([puzzle.cells()[number as usize]]).low[direction];
    // For each direction, the bands under each placement. For each filler, the most lines that it crosses.
    let (mut spans, mut addends) = (vec![BTreeSet::new(); all.len()], Vec::new());
    for (filler, &(size, supply)) in stock.iter().enumerate().filter(|(_, (_, supply))| supply.most > 0) {
        let mut most_crossed = None;
        let mut meet = |cells: &[u32], clock: &mut WorkClock| {
            let mut crossed = 0;
            for (lines, spans) in all.iter().zip(&mut spans) {
                let mut bands = Vec::from_iter(cells.iter().map(|&cell| band(cell, lines.direction)));
                bands.sort_unstable();
                let before = |band: i32| lines.least.partition_point(|&(after, _)| after < band);
                crossed += before(bands[size - 1]) - before(bands[0]);
                spans.insert(bands);
            }
            most_crossed = most_crossed.max(Some(crossed as i128));
            clock.spend(INSERT * (all.len() + size) as u64)
        };
        match puzzle.pieces.get(filler) {
            Some(piece) => piece.orientations.iter().try_for_each(|shape| {
                clock.spend(placer.open.len() as u64)?;
                placer.each(filler, shape, |_| Ok(()), |cells| meet(cells, clock))
            })?,
            None => (0..placer.open.len())
                .filter(|&cell| {
                    placer.open[cell] && puzzle.board.is_optional(cell) == (filler > puzzle.pieces.len())
                })
                .try_for_each(|cell| meet(&[cell as u32], clock))?,
        }
        let (least, most) = (supply.least.into(), supply.most.into());
        addends.push(Addend { size: size as i128, least, most, values: Vec::from_iter(most_crossed) });
    }
    for (lines, spans) in all.iter().zip(&spans) {
        let open = (0..placer.open.len() as u32).filter(|&cell| placer.open[cell as usize]);
        let board = Vec::from_iter(open.map(|cell| band(cell, lines.direction)));
        for &(after, least) in &lines.least {
            if let Some(flaw) = (Line { puzzle, lines, after }).flaw(least, &board, spans, clock)? {
                return Ok(Some(flaw));
            }
        }
    }
    let total: u64 = all.iter().flat_map(|lines| &lines.least).map(|&(_, least)| u64::from(least)).sum();
    let sum = Sum { addends, area: area as i128, weight: total.into(), modulus: None };
    Ok((!sum.falls_short(meter).map_err(Halt::Failed)?).then(|| message!(lines_can_be_crossed, total)))
}

struct Line<'a> {
    puzzle: &'a Puzzle,
    lines: &'a Crossings,
    after: i32,
}

impl Line<'_> {
    /// `board` has the band of each open cell, and `spans` the bands of each placement in ascending order.
    fn flaw(
        &self,
        least: u32,
        board: &[i32],
        spans: &BTreeSet<Vec<i32>>,
        clock: &mut WorkClock,
    ) -> Flow<Option<Message>> {
        let (after, band) = (self.after, self.puzzle.grid.lines()[self.lines.direction].name);
        let mut crossing = BTreeSet::new();
        for bands in spans {
            clock.spend(8 * bands.len() as u64)?;
            if bands[0] <= after && after < bands[bands.len() - 1] {
                crossing.insert(self.remainder(bands));
            } else if self.remainder(bands) != 0 {
                return Ok(Some(message!(lines_uneven, band, after)));
            }
        }
        clock.spend(12 * self.puzzle.cells().len() as u64)?;
        let (wanted, must_cross, mut reached) =
            (self.remainder(board), self.must_be_crossed(), BTreeSet::from([0]));
        for fewer in 0..least {
            if reached.contains(&wanted) && (fewer > 0 || !must_cross) {
                return Ok(Some(message!(lines_need_fewer, band, after, least, fewer)));
            }
            clock.spend(INSERT * (1 + reached.len() * crossing.len()) as u64)?;
            let sums = reached.iter().flat_map(|sum| crossing.iter().map(move |more| sum + more));
            let mut next = BTreeSet::new();
            next.extend(sums.map(|sum| sum % i64::from(self.lines.modulus)));
            reached = next;
        }
        Ok(None)
    }

    fn remainder(&self, bands: &[i32]) -> i64 {
        let weights = &self.lines.weights;
        let weight = |&band: &i32| {
            let back = usize::try_from(i64::from(self.after) - i64::from(band)).ok()?;
            Some(i64::from(weights[back.checked_rem(weights.len())?]))
        };
        bands.iter().filter_map(weight).sum::<i64>().rem_euclid(self.lines.modulus.into())
    }

    /// Whether the fault-free rule asks for a piece across it, besides the given ones.
    fn must_be_crossed(&self) -> bool {
        let cuts = |cells: &[Cell]| {
            let (bands, direction) = (self.puzzle.grid.bands(cells.iter().copied()), self.lines.direction);
            (bands.low[direction]..bands.high[direction]).contains(&self.after)
        };
        self.puzzle.has_rule(fault_free::KEY)
            && cuts(self.puzzle.cells())
            && !self.puzzle.given().iter().any(|given| cuts(&given.cells))
    }
}
