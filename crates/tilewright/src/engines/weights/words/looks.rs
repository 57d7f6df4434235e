//! How to colour or number the board.

use std::collections::BTreeSet;

use super::phrases::listed;
use super::written;
use crate::engines::weights::patterns::Pattern;
use crate::engines::weights::stock::Stock;
use crate::lattice::{Cell, Grid};
use crate::model::{Puzzle, Weights};
use crate::words::{Argument, Message, message};

#[derive(Clone, Copy)]
pub(in crate::engines::weights) enum Look {
    /// The part of the board that holds this cell, and that is cut off from the rest.
    Part(Cell),
    /// A pattern, its period, and what a light and a dark cell count for.
    Pattern(Pattern, i32, [i64; 2]),
    /// Only the picture can tell, but it may have a period.
    Drawn(Option<i32>),
}

impl Look {
    /// A sentence without its full stop, and how difficult the weights are to take in.
    /// `sort` is `colours` or `numbers`.
    pub(super) fn instruction(self, stock: &Stock, weights: &Weights, sort: &str) -> (Message, usize) {
        let (puzzle, cells) = (stock.puzzle, weights.cells.len());
        match self {
            Self::Part(cell) => (message!(proof_step_part, cell = puzzle.grid.spell(cell)), 2),
            Self::Pattern(pattern, period, [light, dark]) => {
                let (step, difficulty) = (describe(pattern, period, puzzle), 2 + period.min(8) as usize / 2);
                match light {
                    0 => (step, difficulty),
                    _ => (message!(proof_step_worth, step, dark, light), difficulty + 2),
                }
            }
            Self::Drawn(period) => {
                let shown = message!(proof_step_shown, weights = sort, period = period.unwrap_or(0));
                let extent = period.map_or(cells / 5, |period| period as usize);
                if sort == "colours" {
                    return (shown, 6 + extent.min(12));
                }
                let numbers = 1 + BTreeSet::from_iter(weights.cells.iter().map(|&(_, weight)| weight)).len();
                match written::instruction(stock, weights).filter(|_| period.is_none()) {
                    Some((step, parts)) => (step, 2 * numbers + parts),
                    None => (shown, 4 * numbers + extent),
                }
            }
        }
    }

    /// What the board adds up to, with the working if the light cells count too.
    pub(super) fn total(self, stock: &Stock, weights: &Weights) -> Argument {
        let total: i64 = weights.cells.iter().map(|&(_, weight)| weight).sum();
        let Self::Pattern(_, _, [light, dark]) = self else { return total.into() };
        if light == 0 {
            return total.into();
        }
        let dark_cells = (total - light * stock.area) / (dark - light);
        let term =
            |count: i64, each: i64| if each == 1 { count.to_string() } else { format!("{count} × {each}") };
        let (first, then) = (term(dark_cells, dark), term(stock.area - dark_cells, light.abs()));
        format!("{first} {} {then} = {total}", if light < 0 { '-' } else { '+' }).into()
    }
}

pub(in crate::engines) fn axis_name(grid: Grid, axis: usize) -> Message {
    message!(proof_axis, axis = axis + usize::from(axis == 2 && !grid.is_solid()))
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
            let is_all_but_one = width > 1 && width == period - 1;
            let leaves = match is_all_but_one {
                true => message!(proof_not, leaves = leaves(((first + width) % period).into())),
                false => leaves(listed((first..first + width).map(|left| left % period), "or")),
            };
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
                [axis] if width == 1 || is_all_but_one => {
                    let dark = (0i32..).filter(|number| (number - first).rem_euclid(period) < width);
                    let numbers = listed(dark.take(if width == 1 { 2 } else { 4 }), "comma");
                    message!(proof_step_stripes, axis = axis_name(grid, axis), leaves, numbers)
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
