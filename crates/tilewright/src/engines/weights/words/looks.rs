//! How to colour or number the board.

use super::phrases::listed;
use crate::engines::weights::patterns::Pattern;
use crate::lattice::{Cell, Grid};
use crate::model::Puzzle;
use crate::words::{Argument, Message, message};

#[derive(Clone, Copy)]
pub(in crate::engines::weights) enum Look {
    /// The part of the board that holds this cell, and that is cut off from the rest.
    Part(Cell),
    /// A pattern and its period.
    Pattern(Pattern, i32),
    /// Only the picture can tell, but it may have a period.
    Drawn(Option<i32>),
}

impl Look {
    /// A sentence without its full stop.
    pub(super) fn instruction(self, puzzle: &Puzzle, weights: &str) -> Message {
        match self {
            Self::Part(cell) => message!(proof_step_part, cell = puzzle.grid.spell(cell)),
            Self::Drawn(period) => message!(proof_step_shown, weights, period = period.unwrap_or(0)),
            Self::Pattern(pattern, period) => describe(pattern, period, puzzle),
        }
    }
}

pub(in crate::engines) fn axis_name(grid: Grid, axis: usize) -> Message {
    message!(proof_axis, axis = axis + usize::from(axis == 2 && grid.sorts().len() > 1))
}

/// Such as `row - 2 × column`. The first factor that is not 0 is positive.
pub(in crate::engines) fn coordinate_sum(grid: Grid, factors: Cell) -> Message {
    let mut parts: Vec<Argument> = Vec::new();
    for (axis, factor) in factors.into_iter().enumerate().filter(|&(_, factor)| factor != 0) {
        parts.extend((!parts.is_empty()).then(|| if factor < 0 { " - " } else { " + " }.into()));
        parts.extend((factor.abs() > 1).then(|| format!("{} × ", factor.abs()).into()));
        parts.push(axis_name(grid, axis).into());
    }
    Message::joined(parts, |first, then| message!(followed_by, first, then))
        .unwrap_or_else(|| message!(verbatim, text = 0))
}

fn describe(pattern: Pattern, period: i32, puzzle: &Puzzle) -> Message {
    let (grid, bounds) = (puzzle.grid, puzzle.board.bounds());
    let sides = bounds.sides();
    let leaves = |left: Argument| message!(proof_leaves, left, modulus = period);
    match pattern {
        Pattern::Lines { factors, first, width } => {
            let leaves = leaves(listed((first..first + width).map(|left| left % period), "or"));
            match Vec::from_iter((0..3).filter(|&axis| factors[axis] != 0))[..] {
                [2] if grid == Grid::Triangle && width == 1 && first < 2 => {
                    message!(proof_step_triangles, pointing = first)
                }
                _ if period == 2
                    && grid.has_boxes()
                    && (0..3).all(|axis| factors[axis] != 0 || sides[axis] == 1) =>
                {
                    message!(proof_step_checkerboard)
                }
                [axis] if width == 1 => {
                    let axis = axis_name(grid, axis);
                    message!(proof_step_stripes, axis, leaves, first, second = first + period)
                }
                _ => {
                    let test = message!(proof_test, subject = coordinate_sum(grid, factors), leaves);
                    message!(proof_step_lines, test)
                }
            }
        }
        Pattern::Dots { remainders } => {
            let test = |axis: usize| {
                let leaves = leaves(remainders[axis]?.into());
                Some(message!(proof_test, subject = axis_name(grid, axis), leaves))
            };
            message!(proof_step_dots, tests = listed((0..3).filter_map(test), "whose"))
        }
        Pattern::Blocks { corner } => {
            let side = |axis: usize| corner[axis].map_or(sides[axis], |_| period as usize / 2).to_string();
            let block = Vec::from_iter((0..grid.dimensions()).map(side)).join("x");
            let cell = grid.spell([0, 1, 2].map(|axis| corner[axis].unwrap_or(bounds.low[axis])));
            message!(proof_step_blocks, block, cell)
        }
    }
}
