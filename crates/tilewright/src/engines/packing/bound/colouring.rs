//! Bounds that can be checked by hand: mark cells in a regular pattern that no piece can avoid.
//!
//! These are the stripes and dots of the [proofs by weights](crate::engines::weights).

use super::super::{Packer, Task};
use super::weights::Balance;
use super::{Bound, Weights};
use crate::budget::{Halt, Meter, WorkClock};
use crate::engines::Stage;
use crate::engines::weights::{Classes, Fold, Pattern, axis_name, coordinate_sum, listed, patterns};
use crate::error::Result;
use crate::words::{Argument, message};

const LONGEST_PERIOD: i32 = 12;
/// How many look-ups the colourings of one period may take, and the work of folding the board by all periods.
const MOST_LOOK_UPS: u64 = 30_000_000;
const MOST_FOLDING: u64 = 2_000_000_000;

pub(crate) const COLOURINGS: Packer = Packer::new("colouring", Stage::Opening, || {
    Box::new(|attempt| {
        let (covered, known) = (attempt.best.covered, attempt.best.bound.cells);
        if let Some((bound, weights)) = by_colouring(attempt.task, covered, known, attempt.meter)? {
            attempt.limit(bound);
            attempt.best.guide = Some(weights);
        }
        Ok(())
    })
});

/// The simplest of the colourings that give the least bound, if that is below `known`. It stops
/// at `covered`, which no bound can beat.
pub(in super::super) fn by_colouring(
    task: &Task,
    covered: usize,
    mut known: usize,
    meter: &Meter,
) -> Result<Option<(Bound, Weights)>> {
    let (mut best, mut clock) = (None, WorkClock::alone(meter, MOST_FOLDING));
    for period in 2..=LONGEST_PERIOD.min(task.largest_size() as i32) {
        let fold = Fold::by(Some(period));
        let entries = task.most_classes(fold) * task.oriented_cells();
        if known <= covered || entries > MOST_LOOK_UPS {
            break;
        }
        let _memory = meter.reserve(8 * entries as usize, || message!(memory_placements))?;
        let Some(classes) = Halt::settle(task.classes(fold, &mut clock))? else { break };
        let mut look_ups = 0;
        for pattern in patterns(task.board().bounds(), period).flat_map(|it| stripes_and_dots(it, period)) {
            if known <= covered || look_ups > MOST_LOOK_UPS {
                break;
            }
            meter.check()?;
            let marks = Vec::from_iter(classes.places.iter().map(|&place| pattern.is_dark(place, period)));
            let cells = balance(&classes, &marks, &mut look_ups).most_cells(task);
            if cells < known {
                (known, best) = (cells, Some((pattern, period)));
            }
        }
    }
    let Some((pattern, period)) = best else { return Ok(None) };
    let is_marked = |cell| pattern.is_dark(task.cell(cell).map(|at| at.rem_euclid(period)), period);
    let weights = Weights::new(task, |cell| is_marked(cell).into(), meter)?;
    let (dead, tests) = (task.board().cells().len() - task.live.len(), tests(task, pattern, period));
    let bound = weights.bound(task, |total, each| message!(packing_marks, dead, tests, total, each));
    Ok(Some((bound, weights)))
}

/// Unlike a proof, a bound cares which colour of a checkerboard is marked.
fn stripes_and_dots(pattern: Pattern, period: i32) -> Vec<Pattern> {
    match pattern {
        Pattern::Lines { factors, .. } if period == 2 => {
            vec![pattern, Pattern::Lines { factors, first: 1, width: 1 }]
        }
        Pattern::Lines { width: 1, .. } | Pattern::Dots { .. } => vec![pattern],
        _ => Vec::new(),
    }
}

fn balance(classes: &Classes, marks: &[bool], look_ups: &mut u64) -> Balance {
    let marked = classes.sizes.iter().zip(marks).filter(|&(_, &is_marked)| is_marked);
    let mut least = vec![u64::MAX; classes.placements.len()];
    *look_ups += marks.len() as u64;
    for (lists, least) in classes.placements.iter().zip(&mut least) {
        for under in (0..lists.len()).map(|list| lists.get(list)) {
            *least = under.iter().map(|&class| u64::from(marks[class as usize])).sum::<u64>().min(*least);
            *look_ups += under.len() as u64;
            if *least == 0 {
                break;
            }
        }
    }
    Balance { total: marked.map(|(&size, _)| size as u64).sum(), least }
}

/// What the coordinates of the marked cells have in common.
fn tests(task: &Task, pattern: Pattern, modulus: i32) -> Argument {
    let grid = task.puzzle.grid;
    let test =
        |subject, left| message!(proof_test, subject, leaves = message!(packing_leaves, left, modulus));
    match pattern {
        Pattern::Lines { factors, first, .. } => test(coordinate_sum(grid, factors), first).into(),
        Pattern::Dots { remainders } => {
            listed((0..3).filter_map(|axis| Some(test(axis_name(grid, axis), remainders[axis]?))), "and")
        }
        Pattern::Blocks { .. } => unreachable!("only stripes and dots are tried"),
    }
}
