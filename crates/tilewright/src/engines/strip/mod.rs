//! Counts the strips of every length at once, by the transfer-matrix method (Stanley, "Enumerative Combinatorics", 4.7).
//!
//! The states between two slices are the same all along a strip, so one linear operator makes it a slice longer. The
//! sweep supplies that operator, unless a rule adds items.

mod transfer;

use dashu_int::UBig;
use transfer::Transfer;

use super::sweep::StripSweep;
use super::{Engine, Goal, Job, Jobs, Problem, Profile, Progress, Stage, Turn};
use crate::budget::Meter;
use crate::cover::BoardCover;
use crate::error::{Error, Result};
use crate::lattice::{Bounds, ScanOrder};
use crate::model::{Puzzle, Supply};
use crate::words::{Message, message};

const MOST_SECTION_CELLS: usize = 1_000;
const LONGEST_PIECE: usize = 64;

/// What makes a strip one slice longer.
pub(crate) trait Operator: Send {
    /// The length of the strip at the start. It says nothing of shorter ones.
    fn first_length(&self) -> usize;

    /// The order of its matrix.
    fn states(&self) -> usize;

    /// The number of tilings at the length that it has reached.
    fn count(&self) -> UBig;

    fn work_per_slice(&self) -> f64;

    fn pass_slice(&mut self) -> Result<()>;
}

pub(super) struct Strips;

struct StripJob<'p> {
    section: &'p Puzzle,
    axis: usize,
    meter: &'p Meter,
    operator: Option<Box<dyn Operator + 'p>>,
}

impl Engine for Strips {
    fn profile(&self) -> Profile {
        Profile::unnamed(Stage::Board).keeping_rules()
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        Ok(match (problem.puzzle(), goal) {
            (Some(section), Goal::Strip { axis }) if section.rule_against_strips(axis).is_none() => {
                vec![Box::new(StripJob { section, axis, meter: problem.meter, operator: None })]
            }
            _ => Vec::new(),
        })
    }
}

impl Job for StripJob<'_> {
    fn describe(&self) -> Message {
        message!(job_sweep)
    }

    fn advance(&mut self, turn: &mut Turn) -> Result<Progress> {
        self.operator = chart(self.section, self.axis, turn.work, self.meter)?;
        Ok(Progress::Paused)
    }

    fn operator<'o>(self: Box<Self>) -> Option<Box<dyn Operator + 'o>>
    where
        Self: 'o,
    {
        self.operator
    }
}

/// `None` if finding the states takes more work than the allowance.
fn chart<'m>(
    section: &Puzzle,
    axis: usize,
    allowance: u64,
    meter: &'m Meter,
) -> Result<Option<Box<dyn Operator + 'm>>> {
    let shapes = section.pieces.iter().flat_map(|piece| &piece.orientations);
    let reach =
        shapes.map(|shape| Bounds::around(shape.cells().iter().copied()).sides()[axis]).max().unwrap_or(1);
    let width = section.cells().len();
    if reach > LONGEST_PIECE || width > MOST_SECTION_CELLS {
        return Err(Error::input(message!(
            series_too_wide,
            length = LONGEST_PIECE,
            cells = MOST_SECTION_CELLS
        )));
    }
    let span = section.rules.iter().filter_map(|rule| Some(rule.items(section)?.span(reach))).max();
    let [before, after] = span.map_or([2 * reach; 2], |span| [2 * span + 1, span + reach + 2]);

    // Its supplies are unlimited, so that none is simplified by its area.
    let mut stretch = section.slices(axis, -(before as i32)..after as i32 + 1)?;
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
    Ok(if is_dead.contains(&true) {
        Some(Box::new(Blocked))
    } else if span.is_some() {
        let middle = before * width..(before + 1) * width;
        Transfer::new(cover, order, middle, supplies.len(), allowance, meter)?.map(|it| Box::new(it) as _)
    } else {
        StripSweep::new(cover, order, 0, allowance, meter)?.map(|it| Box::new(it) as _)
    })
}

/// Some cell of the section can never be covered.
struct Blocked;

impl Operator for Blocked {
    fn first_length(&self) -> usize {
        1
    }

    fn states(&self) -> usize {
        0
    }

    fn count(&self) -> UBig {
        UBig::ZERO
    }

    fn work_per_slice(&self) -> f64 {
        1.0
    }

    fn pass_slice(&mut self) -> Result<()> {
        Ok(())
    }
}
