//! Says in words where the numbers go, if they fill a few rows or columns and differ from that in a few cells.

use std::collections::BTreeMap;

use super::looks::axis_name;
use super::phrases::listed;
use crate::engines::weights::stock::Stock;
use crate::lattice::{Cell, Grid};
use crate::model::Weights;
use crate::words::{Message, message};

/// Lines and single cells that one instruction may name.
const MOST_PARTS: usize = 7;

/// A sentence without its full stop, and how many lines and cells it names.
pub(super) fn instruction(stock: &Stock, weights: &Weights) -> Option<(Message, usize)> {
    let axes = if stock.puzzle.grid == Grid::Square { &[None, Some(0), Some(1)][..] } else { &[None] };
    axes.iter().filter_map(|&axis| along(stock, weights, axis)).min_by_key(|&(_, parts)| parts)
}

fn along(stock: &Stock, weights: &Weights, axis: Option<usize>) -> Option<(Message, usize)> {
    let (puzzle, grid) = (stock.puzzle, stock.puzzle.grid);
    let weight = |cell| {
        weights.cells.binary_search_by_key(&cell, |&(cell, _)| cell).map_or(0, |at| weights.cells[at].1)
    };
    let open = || {
        puzzle.cells().iter().zip(&stock.placer.open).filter_map(|(&cell, &is_open)| is_open.then_some(cell))
    };
    // The weight that more than half of a line has.
    let mut votes = BTreeMap::<i32, (i64, usize)>::new();
    for (line, weight) in open().filter_map(|cell| Some((cell[axis?], weight(cell)))) {
        let (leader, lead) = votes.entry(line).or_default();
        *leader = if *lead == 0 { weight } else { *leader };
        *lead = if *leader == weight { *lead + 1 } else { *lead - 1 };
    }
    votes.retain(|_, &mut (weight, _)| weight != 0);
    let usual = |cell: Cell| axis.and_then(|axis| votes.get(&cell[axis])).map_or(0, |&(weight, _)| weight);
    let odd_ones = Vec::from_iter(open().filter(|&cell| weight(cell) != usual(cell)).take(MOST_PARTS + 1));
    let parts = Some(votes.len() + odd_ones.len()).filter(|&parts| parts <= MOST_PARTS)?;
    let write = |number: i64, place: &str, at: String| {
        message!(proof_write_in, number, place, at, axis = axis_name(grid, axis.unwrap_or(0)))
    };
    let mut places =
        Vec::from_iter(votes.iter().map(|(line, &(weight, _))| write(weight, "line", line.to_string())));
    let is_by_cells = places.is_empty();
    places.extend(
        odd_ones.iter().filter(|_| is_by_cells).map(|&cell| write(weight(cell), "cell", grid.spell(cell))),
    );
    places.push(write(0, "rest", String::new()));
    let step = message!(proof_step_write, places = listed(places, "and"));
    if is_by_cells || odd_ones.is_empty() {
        return Some((step, parts));
    }
    let changes =
        odd_ones.iter().map(|&cell| message!(proof_change, cell = grid.spell(cell), number = weight(cell)));
    Some((message!(proof_step_change, step, changes = listed(changes, "and")), parts))
}
