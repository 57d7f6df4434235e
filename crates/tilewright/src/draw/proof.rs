//! Builds the scene of a proof: the board with its weights, above the argument.

use std::collections::BTreeMap;

use super::colour::Colour;
use super::compose;
use super::scene::{Region, Role, Scene};
use crate::lattice::{Bounds, Cell, add};
use crate::model::{Proof, Puzzle};
use crate::words::message;

/// A board with more cells is drawn only in part.
const MOST_CELLS: usize = 2_500;
/// The side of that part, if the cells with a weight do not all fit.
const WINDOW: i32 = 12;
const MARGIN: i32 = 2;

pub(super) fn scene(puzzle: &Puzzle, proof: &Proof) -> Scene {
    let weights = proof.weights().unwrap_or_default();
    let window = window(puzzle, weights);
    let mut scene = compose::board(puzzle);
    let panel = &mut scene.panels[0];
    panel.regions.iter_mut().for_each(|region| region.cells.retain(|&cell| window.contains(cell)));
    panel.regions.retain(|region| !region.cells.is_empty());
    panel.optional.retain(|&cell| window.contains(cell));
    if !weights.is_empty()
        && let Some(open) = panel.regions.pop_if(|region| region.role == Role::Uncovered)
    {
        let mut by_weight = BTreeMap::<i64, Vec<Cell>>::new();
        for cell in open.cells {
            let place = weights.binary_search_by_key(&cell, |&(cell, _)| cell);
            by_weight.entry(place.map_or(0, |place| weights[place].1)).or_default().push(cell);
        }
        let is_colouring = weights.iter().all(|&(_, weight)| weight == 1);
        let heaviest = weights.iter().map(|(_, weight)| weight.abs()).max().unwrap_or(1);
        panel.labels.clear();
        for (weight, cells) in by_weight {
            let mark = match (is_colouring, weight) {
                (true, 0) => "·".to_owned(),
                (true, _) => "■".to_owned(),
                (false, _) => weight.to_string(),
            };
            // An optional cell's question mark would hide the mark of its region.
            let labelled =
                cells.iter().filter(|&&cell| !is_colouring || weight != 0 && panel.is_optional(cell));
            let label = if is_colouring { "#" } else { &mark };
            let labels = Vec::from_iter(labelled.map(|&cell| (cell, label.to_owned())));
            panel.labels.extend(labels);
            let fill = Colour::of_weight(weight, heaviest);
            panel.regions.push(Region { cells, role: Role::Piece, fill, mark, lettered: false });
        }
        scene.notes.clear();
    }
    if window != puzzle.board.bounds() {
        let [from, to] = [window.low, window.high].map(|corner| puzzle.grid.spell(corner));
        scene.sentences.push(message!(picture_in_part, from, to));
    }
    scene.sentences.extend_from_slice(proof.sentence_messages());
    scene
}

/// The part of the board to draw.
fn window(puzzle: &Puzzle, weights: &[(Cell, i64)]) -> Bounds {
    let whole = puzzle.board.bounds();
    if puzzle.cells().len() <= MOST_CELLS {
        return whole;
    }
    let around = |Bounds { low, high }| Bounds {
        low: [0, 1, 2].map(|axis| (low[axis] - MARGIN).max(whole.low[axis])),
        high: [0, 1, 2].map(|axis| (high[axis] + MARGIN).min(whole.high[axis])),
    };
    let weighted = around(Bounds::around(weights.iter().map(|&(cell, _)| cell)));
    if !weights.is_empty()
        && (0..3).all(|axis| weighted.low[axis] <= weighted.high[axis])
        && weighted.volume() <= MOST_CELLS
    {
        return weighted;
    }
    let first = weights.first().map(|&(cell, _)| cell).filter(|&cell| whole.contains(cell));
    let low = first.unwrap_or(puzzle.cells()[0]);
    around(Bounds { low, high: add(low, [WINDOW - MARGIN - 1; 3]) })
}
