//! Checks a plan by making its moves, one cell at a time.

use rustc_hash::FxHashSet;

use super::first_flaw;
use crate::budget::Meter;
use crate::error::Result;
use crate::lattice::{Bounds, Cell, Grid, add};
use crate::model::{Move, Plan, Puzzle, by_name};
use crate::words::{Message, message};

/// The first thing that keeps the plan from taking a tiling of the puzzle apart.
pub(crate) fn plan_flaw(puzzle: &Puzzle, plan: &Plan, meter: &Meter) -> Result<Option<Message>> {
    if let Some(flaw) = first_flaw(puzzle, &plan.tiling) {
        return Ok(Some(flaw));
    }
    let (grid, placements) = (puzzle.grid, &plan.tiling.placements);
    let mut cells = Vec::from_iter(placements.iter().map(|placed| placed.cells.clone()));
    let mut parts = vec![Vec::from_iter(0..cells.len())];
    for (number, made) in (1usize..).zip(&plan.moves) {
        let holds_all = |part: &&mut Vec<usize>| made.pieces.iter().all(|piece| part.contains(piece));
        let part =
            parts.iter_mut().find(holds_all).filter(|part| (1..part.len()).contains(&made.pieces.len()));
        let Some(part) = part else { return Ok(Some(message!(move_not_within_part, number))) };
        let Some((step, steps)) = in_steps(grid, made.by) else {
            return Ok(Some(message!(move_not_straight, number, by = grid.spell(made.by))));
        };
        let cells_of = |is_moving: bool| {
            let pieces = part.iter().filter(move |piece| made.pieces.contains(piece) == is_moving);
            Vec::from_iter(pieces.flat_map(|&piece| cells[piece].iter().copied()))
        };
        if let Some(cell) = collision(grid, made, (step, steps), cells_of(true), &cells_of(false), meter)? {
            return Ok(Some(message!(move_collides, number, cell = grid.spell(cell))));
        }
        for &piece in &made.pieces {
            cells[piece].iter_mut().for_each(|cell| *cell = add(*cell, made.by));
        }
        if made.frees {
            part.retain(|piece| !made.pieces.contains(piece));
            parts.push(made.pieces.clone());
        }
    }
    let (numbers, has_split) = (by_name(&puzzle.pieces), parts.len() > 1);
    parts.retain(|part| part.len() > 1 || !has_split);
    let kinds = |part: &Vec<usize>| part.iter().map(|&piece| numbers[placements[piece].piece()]).collect();
    let is_apart = has_split && puzzle.may_stay_together(&Vec::from_iter(parts.iter().map(kinds)));
    Ok((!is_apart).then(|| message!(plan_unfinished, count = parts.iter().map(Vec::len).sum::<usize>())))
}

/// The shortest slide in the direction of a move, and how many of those it is.
fn in_steps(grid: Grid, by: Cell) -> Option<(Cell, i32)> {
    grid.axes().iter().flat_map(|axis| [axis.step, axis.step.map(|along| -along)]).find_map(|step| {
        let steps = (0..3).find_map(|axis| by[axis].checked_div(step[axis]))?;
        (steps > 0 && step.map(|along| along * steps) == by).then_some((step, steps))
    })
}

/// The first still cell that a moving one meets.
fn collision(
    grid: Grid,
    made: &Move,
    (step, steps): (Cell, i32),
    mut moving: Vec<Cell>,
    still: &[Cell],
    meter: &Meter,
) -> Result<Option<Cell>> {
    // After so many steps the two have passed each other.
    let span =
        Bounds::around(moving.iter().chain(still).copied()).sides().into_iter().max().unwrap_or(0) as i32;
    let still = FxHashSet::from_iter(still.iter().copied());
    for _ in 0..if made.frees { span } else { steps.min(span) } {
        meter.check()?;
        for cell in &mut moving {
            let next = add(*cell, step);
            // A prism passes through the one that touches both its places.
            let between = grid.neighbours(*cell).filter(|&near| grid.neighbours(near).any(|far| far == next));
            if let Some(met) = between.chain([next]).find(|cell| still.contains(cell)) {
                return Ok(Some(met));
            }
            *cell = next;
        }
    }
    Ok(None)
}
