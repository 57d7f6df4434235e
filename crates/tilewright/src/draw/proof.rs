//! Builds the scene of a proof: the board with its weights, or a sketch for each step, above the argument.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::colour::Colour;
use super::scene::{Panel, Region, Role, Scene};
use super::{Picture, compose};
use crate::lattice::{Bounds, Cell, add};
use crate::model::proof::{Paint, Sketch};
use crate::model::{Proof, Puzzle};
use crate::words::message;

/// A board with more cells is drawn only in part.
const MOST_CELLS: usize = 2_500;
/// The same for a board that is drawn again for each case.
const MOST_CELLS_OF_A_CASE: usize = 150;
/// The side of that part, if the cells that matter do not all fit.
const WINDOW: i32 = 12;
const MARGIN: i32 = 2;

impl Picture {
    /// The steps of a proof by cases or by lines, for a page that sets the sentences itself. `None` for any other proof.
    pub fn of_proof_steps(puzzle: &Puzzle, proof: &Proof) -> Option<Self> {
        (!proof.evidence.tells_weights()).then(|| Self { scene: without_sentences(puzzle, proof) })
    }
}

pub(super) fn scene(puzzle: &Puzzle, proof: &Proof) -> Scene {
    let mut scene = without_sentences(puzzle, proof);
    scene.sentences.extend_from_slice(proof.sentence_messages());
    scene
}

fn without_sentences(puzzle: &Puzzle, proof: &Proof) -> Scene {
    let weights = proof.weights().filter(|_| proof.evidence.tells_weights()).unwrap_or_default();
    let on_board = || proof.sketches.iter().filter(|sketch| sketch.is_on_board);
    let patched = on_board().flat_map(|sketch| sketch.patches.iter().flat_map(|(_, cells)| cells));
    let labelled = on_board().flat_map(|sketch| sketch.labels.iter().map(|(cell, _)| cell));
    let telling =
        Vec::from_iter(weights.iter().map(|(cell, _)| cell).chain(patched).chain(labelled).copied());
    let window = window(
        puzzle,
        &telling,
        if proof.evidence.cases.is_some() { MOST_CELLS_OF_A_CASE } else { MOST_CELLS },
    );
    let mut scene = compose::board(puzzle);
    let mut board = scene.panels.remove(0);
    crop(&mut board, window);
    // Values play no part, and would be taken for weights.
    board.markings.values_mut().for_each(|marking| marking.value = 0);
    let shades = Shades::of(puzzle, weights);
    if proof.evidence.tells_weights() {
        scene.panels.push(weighted(board.clone(), weights, &shades));
    }
    if !weights.is_empty() {
        scene.notes.clear();
    }
    scene.panels.iter_mut().for_each(|panel| panel.cross_out_holes(puzzle.grid));
    for sketch in &proof.sketches {
        let mut panel =
            sketched(if sketch.is_on_board { board.clone() } else { Panel::default() }, sketch, &shades);
        if sketch.is_on_board {
            crop(&mut panel, window);
            panel.cross_out_holes(puzzle.grid);
        }
        scene.panels.push(panel);
    }
    if window != puzzle.board.bounds() {
        let [from, to] = [window.low, window.high].map(|corner| puzzle.grid.spell(corner));
        scene.sentences.push(message!(picture_in_part, from, to));
    }
    scene
}

/// How weights are shown.
struct Shades {
    is_colouring: bool,
    /// The weight of the dark cells, if there are only two weights.
    dark: Option<i64>,
    heaviest: i64,
}

impl Shades {
    fn of(puzzle: &Puzzle, weights: &[(Cell, i64)]) -> Self {
        let mut values = FxHashSet::from_iter(weights.iter().map(|&(_, weight)| weight));
        let is_colouring = values.iter().all(|&weight| weight == 1);
        values.extend((weights.len() < puzzle.open_stock().0).then_some(0));
        let dark =
            if is_colouring { Some(1) } else { values.iter().copied().max().filter(|_| values.len() == 2) };
        Self { is_colouring, dark, heaviest: values.iter().map(|weight| weight.abs()).max().unwrap_or(1) }
    }

    fn add(&self, panel: &mut Panel, weight: i64, cells: Vec<Cell>) {
        let mark = match (self.is_colouring, weight) {
            (true, 0) => "·".to_owned(),
            (true, _) => "■".to_owned(),
            (false, _) => weight.to_string(),
        };
        // An optional cell's question mark would hide the mark of its region.
        let labelled =
            cells.iter().filter(|&&cell| !self.is_colouring || weight != 0 && panel.is_optional(cell));
        let label = if self.is_colouring { "#" } else { &mark };
        let labels = Vec::from_iter(labelled.map(|&cell| (cell, label.to_owned())));
        panel.labels.extend(labels);
        let fill = match self.dark {
            Some(dark) => Colour::of_weight((weight == dark).into(), 1),
            None => Colour::of_weight(weight, self.heaviest),
        };
        panel.regions.push(Region { cells, role: Role::Shaded, fill, mark, lettered: false });
    }
}

fn weighted(mut panel: Panel, weights: &[(Cell, i64)], shades: &Shades) -> Panel {
    let mut by_weight = BTreeMap::<i64, Vec<Cell>>::new();
    for cell in take_open(&mut panel, &|_| !weights.is_empty()) {
        let place = weights.binary_search_by_key(&cell, |&(cell, _)| cell);
        by_weight.entry(place.map_or(0, |place| weights[place].1)).or_default().push(cell);
    }
    by_weight.into_iter().for_each(|(weight, cells)| shades.add(&mut panel, weight, cells));
    panel
}

fn sketched(mut panel: Panel, sketch: &Sketch, shades: &Shades) -> Panel {
    let patched = FxHashSet::from_iter(sketch.patches.iter().flat_map(|(_, cells)| cells));
    take_open(&mut panel, &|cell| patched.contains(&cell));
    for (paint, cells) in sketch.patches.iter().cloned() {
        let (role, fill, mark) = match paint {
            Paint::Weight(weight) => {
                shades.add(&mut panel, weight, cells);
                continue;
            }
            Paint::Piece(earlier) => (Role::Piece, Colour::of_kind(earlier), Paint::letter(earlier)),
            Paint::Empty => (Role::Piece, Colour::PAPER, "-".to_owned()),
            Paint::Fork => (Role::Shaded, Colour::of_weight(0, 1), "*".to_owned()),
            Paint::Trouble => (Role::Shaded, Colour::INK, "!".to_owned()),
        };
        if role == Role::Piece {
            panel.optional.retain(|cell| !cells.contains(cell));
        }
        // A label on one of its cells names the piece already, and its letter might lie under that.
        let lettered = role == Role::Piece && !sketch.labels.iter().any(|(cell, _)| cells.contains(cell));
        panel.regions.push(Region { cells, role, fill, mark, lettered });
    }
    panel.labels.extend(sketch.labels.iter().cloned());
    Panel { caption: Some(sketch.caption.clone().into()), ..panel }
}

/// Takes some of the uncovered cells out of a panel, with their labels.
fn take_open(panel: &mut Panel, is_taken: &dyn Fn(Cell) -> bool) -> Vec<Cell> {
    let open = panel.regions.iter_mut().filter(|region| region.role == Role::Uncovered);
    let taken = Vec::from_iter(open.flat_map(|region| region.cells.extract_if(.., |cell| is_taken(*cell))));
    panel.regions.retain(|region| !region.cells.is_empty());
    taken.iter().for_each(|cell| _ = panel.labels.remove(cell));
    taken
}

fn crop(panel: &mut Panel, window: Bounds) {
    panel.regions.iter_mut().for_each(|region| region.cells.retain(|&cell| window.contains(cell)));
    panel.regions.retain(|region| !region.cells.is_empty());
    panel.optional.retain(|&cell| window.contains(cell));
    panel.markings.retain(|&cell, _| window.contains(cell));
}

/// The part of the board to draw: all of it if it has no more cells than `most`, or else the `telling` cells.
fn window(puzzle: &Puzzle, telling: &[Cell], most: usize) -> Bounds {
    let whole = puzzle.board.bounds();
    if puzzle.cells().len() <= most {
        return whole;
    }
    let around = |Bounds { low, high }| Bounds {
        low: [0, 1, 2].map(|axis| (low[axis] - MARGIN).max(whole.low[axis])),
        high: [0, 1, 2].map(|axis| (high[axis] + MARGIN).min(whole.high[axis])),
    };
    let part = around(Bounds::around(telling.iter().copied()));
    if !telling.is_empty()
        && (0..3).all(|axis| part.low[axis] <= part.high[axis])
        && part.volume() <= MOST_CELLS
    {
        return part;
    }
    let low = telling.first().copied().filter(|&cell| whole.contains(cell)).unwrap_or(puzzle.cells()[0]);
    around(Bounds { low, high: add(low, [WINDOW - MARGIN - 1; 3]) })
}
