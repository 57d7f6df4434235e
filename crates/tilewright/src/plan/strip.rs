//! How many tilings has a strip of each length?

mod transfer;

use dashu_int::UBig;
use transfer::Transfer;

use super::{Planner, WHOLE};
use crate::budget::Meter;
use crate::cover::BoardCover;
use crate::engines::Problem;
use crate::engines::sweep::StripSweep;
use crate::error::{Error, Result};
use crate::lattice::{Bounds, Cell, ScanOrder};
use crate::model::{Board, Puzzle, Rule, Supply};
use crate::words::message;

const MOST_SECTION_CELLS: usize = 1_000;
const LONGEST_PIECE: usize = 64;

pub(crate) struct Strip<'a> {
    section: Puzzle,
    axis: usize,
    operator: Operator<'a>,
    /// The length that the operator has reached. Shorter strips are counted one by one.
    length: usize,
    shortest: usize,
    meter: &'a Meter,
}

/// What makes the strip one slice longer.
enum Operator<'a> {
    /// Some cell of the section can never be covered.
    Dead,
    Sweep(Box<StripSweep<'a>>),
    /// For rules that add items.
    Transfer(Transfer<'a>),
}

impl Puzzle {
    /// A rule that does not ask the same of every stretch of a strip along this axis.
    pub(crate) fn rule_against_strips(&self, axis: usize) -> Option<&dyn Rule> {
        let is_local = |rule: &dyn Rule| match rule.key() {
            "tatami" | "no_touch" | "tell_apart" => true,
            "colours" => self.colours.is_empty(),
            "wrap" => self.wrap.is_some_and(|wrap| !wrap.joins(axis) && !wrap.is_twisted() && !wrap.joins(0)),
            // Whether a limited piece could be added depends on the whole strip.
            "maximal" => self.pieces.iter().all(|piece| matches!(piece.supply.most, 0 | Supply::UNLIMITED)),
            _ => false,
        };
        self.rules.iter().map(|rule| &**rule).find(|&rule| !is_local(rule))
    }

    /// The same pieces and rules on another board, whose own edges join if it is wrapped.
    pub(crate) fn on_board(&self, cells: Vec<Cell>) -> Result<Self> {
        let mut puzzle = self.clone();
        puzzle.board = Board::new(self.grid, cells, &[])?;
        puzzle.wrap.iter_mut().for_each(|wrap| wrap.frame = puzzle.board.bounds());
        Ok(puzzle)
    }
}

impl<'a> Strip<'a> {
    /// `section` is a puzzle whose board is the strip of length 1, which grows along `axis`. The result is `None`
    /// if finding its states takes more work than the allowance.
    pub(crate) fn new(
        section: &Puzzle,
        axis: usize,
        allowance: u64,
        meter: &'a Meter,
    ) -> Result<Option<Self>> {
        if let Some(rule) = section.rule_against_strips(axis) {
            return Err(Error::internal(format!("a strip has the rule {}", rule.key())));
        }
        let shapes = section.pieces.iter().flat_map(|piece| &piece.orientations);
        let reach = shapes
            .map(|shape| Bounds::around(shape.cells().iter().copied()).sides()[axis])
            .max()
            .unwrap_or(1);
        if reach > LONGEST_PIECE || section.cells().len() > MOST_SECTION_CELLS {
            return Err(Error::input(message!(
                series_too_wide,
                length = LONGEST_PIECE,
                cells = MOST_SECTION_CELLS
            )));
        }
        // The users of an item start within this many slices. The longest are those in the way of a placement.
        let has_items = section.rules.iter().any(|rule| rule.items(section).is_some());
        let life = if section.has_rule("maximal") { 2 * reach + 2 } else { reach + 1 };
        let [before, after] = if has_items { [2 * life + 1, life + reach + 2] } else { [2 * reach; 2] };

        // Its supplies are unlimited, so that none is simplified by its area.
        let mut stretch = slices(section, axis, -(before as i32)..after as i32 + 1)?;
        let mut supplies = Vec::new();
        for supply in stretch.pieces.iter_mut().map(|piece| &mut piece.supply).chain([&mut stretch.gaps]) {
            supplies.push(*supply);
            *supply = if supply.most == 0 { *supply } else { Supply::ANY };
        }
        let mut board = BoardCover::new(&stretch, meter)?;
        board.cover.supplies[..supplies.len()].copy_from_slice(&supplies);
        let (cover, order) = (&board.cover, ScanOrder::along(&stretch.board.bounds(), axis));

        let mut is_dead: Vec<bool> = cover.sites.iter().map(|&(site, _)| site[axis] == 0).collect();
        cover
            .placements()
            .flat_map(|placement| cover.cells(placement))
            .for_each(|&cell| is_dead[cell as usize] = false);
        let (operator, shortest) = if is_dead.contains(&true) {
            (Some(Operator::Dead), 1)
        } else if has_items {
            let width = section.cells().len();
            let middle = before * width..(before + 1) * width;
            let transfer = Transfer::new(cover, order, middle, supplies.len(), allowance, meter)?;
            (transfer.map(Operator::Transfer), before + after)
        } else {
            (
                StripSweep::new(cover, order, 0, allowance, meter)?
                    .map(|sweep| Operator::Sweep(Box::new(sweep))),
                0,
            )
        };
        Ok(operator.map(|operator| Self {
            section: section.clone(),
            axis,
            operator,
            length: shortest,
            shortest,
            meter,
        }))
    }

    /// An N such that the terms are u·Aⁿ·v for a whole-number matrix A of order N, for all n ≥ 0.
    pub(crate) fn live_states(&self) -> usize {
        self.shortest
            + match &self.operator {
                Operator::Dead => 0,
                Operator::Sweep(sweep) => sweep.states(),
                Operator::Transfer(transfer) => transfer.states(),
            }
    }

    /// The exact count for a length, which is no less than any that was asked for before.
    pub(crate) fn term(&mut self, length: usize) -> Result<UBig> {
        let Self { section, meter, .. } = self;
        if length == 0 {
            let mut supplies = section.pieces.iter().map(|piece| piece.supply).chain([section.gaps]);
            return Ok(supplies.all(|supply| supply.least == 0).into());
        }
        if length < self.shortest {
            let short = slices(section, self.axis, 0..length as i32)?;
            let problem = Problem::of_puzzle(&short, meter);
            // The longer strips have been charted, so no estimate is needed to know that a sweep will do.
            return Planner { preferred: Some("sweep"), ..Planner::new(&problem) }.count(WHOLE);
        }
        while self.length < length {
            meter.check()?;
            match &mut self.operator {
                Operator::Dead => {}
                Operator::Sweep(sweep) => sweep.pass_slice()?,
                Operator::Transfer(transfer) => transfer.pass_slice()?,
            }
            self.length += 1;
        }
        Ok(match &self.operator {
            Operator::Dead => UBig::ZERO,
            Operator::Sweep(sweep) => sweep.count(),
            Operator::Transfer(transfer) => transfer.count(),
        })
    }

    /// About how much work the next slice will take.
    pub(crate) fn work_per_term(&self) -> f64 {
        match &self.operator {
            Operator::Dead => 1.0,
            Operator::Sweep(sweep) => sweep.work_per_slice(),
            Operator::Transfer(transfer) => transfer.work_per_slice(),
        }
    }
}

fn slices(section: &Puzzle, axis: usize, slices: std::ops::Range<i32>) -> Result<Puzzle> {
    let cells = slices.flat_map(|slice| {
        section
            .cells()
            .iter()
            .map(move |&cell| std::array::from_fn(|index| if index == axis { slice } else { cell[index] }))
    });
    section.on_board(cells.collect())
}
