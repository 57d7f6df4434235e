//! How to colour or number the board.

use super::phrases::{listed, remainder};
use crate::engines::weights::patterns::Pattern;
use crate::lattice::{Cell, Grid};
use crate::model::Puzzle;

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
    pub(super) fn instruction(self, puzzle: &Puzzle, is_colouring: bool) -> String {
        let shown =
            if is_colouring { "Colour the board as shown" } else { "Give the cells the numbers shown" };
        match self {
            Self::Part(cell) => {
                format!("Colour the part of the board that holds the cell {}", puzzle.grid.spell(cell))
            }
            Self::Drawn(None) => shown.to_owned(),
            Self::Drawn(Some(period)) => format!("{shown}, in a pattern that repeats every {period} cells"),
            Self::Pattern(pattern, period) => describe(pattern, period, puzzle),
        }
    }
}

fn describe(pattern: Pattern, period: i32, puzzle: &Puzzle) -> String {
    let axes = match puzzle.grid {
        Grid::Square | Grid::Cube | Grid::Hex => ["row", "column", "layer"],
        Grid::Triangle => ["row", "column", "third coordinate"],
    };
    let sides = puzzle.board.bounds().sides();
    let sort = |left: i32| match (left, period) {
        (0, 2) => "even".to_owned(),
        (_, 2) => "odd".to_owned(),
        _ => remainder(left.into(), period.into()),
    };
    match pattern {
        Pattern::Lines { factors, first, width } => {
            let used = Vec::from_iter((0..3).filter(|&axis| factors[axis] != 0));
            match used[..] {
                [2] if puzzle.grid == Grid::Triangle && width == 1 && first < 2 => {
                    format!("Colour the triangles that point {}", if first == 0 { "down" } else { "up" })
                }
                _ if period == 2
                    && !puzzle.grid.is_staggered()
                    && (0..3).all(|axis| factors[axis] != 0 || sides[axis] == 1) =>
                {
                    "Colour the board like a checkerboard".to_owned()
                }
                [axis] if width == 1 => {
                    let [a, b] = [first, first + period];
                    format!("Colour the {}s whose number is {} ({a}, {b}, …)", axes[axis], sort(first))
                }
                _ => {
                    let term = |&axis: &usize| {
                        let sign = if factors[axis] < 0 { " - " } else { " + " };
                        let times = Some(factors[axis].abs()).filter(|&times| times > 1);
                        format!(
                            "{sign}{}{}",
                            times.map_or(String::new(), |times| format!("{times} × ")),
                            axes[axis]
                        )
                    };
                    let sum: String = used.iter().map(term).collect();
                    let lefts = listed(
                        (first..first + width).map(|left| (left % period).to_string()).collect(),
                        "or",
                    );
                    let test =
                        if width == 1 { sort(first) } else { format!("a multiple of {period} plus {lefts}") };
                    format!("Colour the cells where {} is {test}", sum.trim_start_matches(" + "))
                }
            }
        }
        Pattern::Dots { remainders } => {
            let test = |axis: usize| Some(format!("{} is {}", axes[axis], sort(remainders[axis]?)));
            format!(
                "Colour the cells whose {}",
                (0..3).filter_map(test).collect::<Vec<_>>().join(" and whose ")
            )
        }
        Pattern::Blocks { corner } => {
            let side = |axis: usize| corner[axis].map_or(sides[axis], |_| period as usize / 2).to_string();
            let block = Vec::from_iter((0..puzzle.grid.dimensions()).map(side)).join("x");
            let start = puzzle
                .grid
                .spell([0, 1, 2].map(|axis| corner[axis].unwrap_or(puzzle.board.bounds().low[axis])));
            format!(
                "Colour the board like a checkerboard of {block} blocks, with a dark one starting at {start}"
            )
        }
    }
}
