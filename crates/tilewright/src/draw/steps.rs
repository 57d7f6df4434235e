//! Scenes with a frame for each step: a piece that is put in, or a move that takes a solid apart.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::colour::Colour;
use super::scene::{Numbering, Panel, Region, Role, Scene, Sight};
use super::words::printable;
use super::{Picture, compose};
use crate::error::{Error, Result};
use crate::lattice::{Cell, Grid, add};
use crate::limits;
use crate::model::{Move, Plan, Puzzle, Tiling};
use crate::sorting::Arrange;
use crate::words::{Message, message};

impl Picture {
    /// The tiling of a plan, above a list of its moves.
    pub fn of_plan(puzzle: &Puzzle, plan: &Plan) -> Self {
        let mut scene = compose::tiling(puzzle, &plan.tiling).seen(Sight::Both);
        let describe = |(number, made)| described(puzzle.grid, &scene.panels[0], number, made);
        scene.sentences = (1..).zip(&plan.moves).map(describe).collect();
        Self { scene }
    }

    /// The start of a plan, and after each move the pieces that were still together before it.
    ///
    /// # Errors
    /// If the frames have over a million cells in all.
    pub fn of_moves(puzzle: &Puzzle, plan: &Plan) -> Result<Self> {
        let (scene, whole) = first_frame(puzzle, &plan.tiling, plan.moves.len())?;
        let (mut offsets, mut parts) =
            (vec![[0; 3]; plan.tiling.placements.len()], vec![0; plan.tiling.placements.len()]);
        let mut frames = vec![Panel { caption: Some(message!(picture_start).into()), ..whole.clone() }];
        for (number, made) in (1..).zip(&plan.moves) {
            made.pieces.iter().for_each(|&piece| offsets[piece] = add(offsets[piece], made.by));
            let together = (0..parts.len()).filter(|&piece| parts[piece] == parts[made.pieces[0]]);
            let frame = with_pieces(&whole, together.map(|piece| (piece, offsets[piece])));
            frames
                .push(Panel { caption: Some(described(puzzle.grid, &whole, number, made).into()), ..frame });
            made.pieces.iter().filter(|_| made.frees).for_each(|&piece| parts[piece] = number);
        }
        Ok(Self { scene: Scene { panels: frames, ..scene }.seen(Sight::View) })
    }

    /// A tiling with one more piece in each frame. A solid is built from the bottom up.
    ///
    /// # Errors
    /// If the frames have over a million cells in all.
    pub fn of_steps(puzzle: &Puzzle, tiling: &Tiling) -> Result<Self> {
        let (scene, whole) = first_frame(puzzle, tiling, tiling.placements.len())?;
        let (mut order, mut shown): (Vec<usize>, Vec<usize>) =
            (0..tiling.placements.len()).partition(|&piece| whole.regions[piece].role == Role::Piece);
        let layers =
            |piece: usize| whole.regions[piece].cells.iter().map(|&cell| puzzle.grid.on_paper(cell)[2]);
        order.arrange_by_key(|&piece| Reverse((layers(piece).max(), layers(piece).min())));
        let mut frames = Vec::new();
        for (number, piece) in (1usize..).zip(order) {
            shown.push(piece);
            let mut frame = with_pieces(&whole, shown.iter().map(|&piece| (piece, [0; 3])));
            let mut cells = puzzle.cells().to_vec();
            cells.retain(|cell| frame.regions.iter().all(|region| region.cells.binary_search(cell).is_err()));
            let (role, fill, mark) = (Role::Uncovered, Colour::UNCOVERED, "·".to_owned());
            frame.regions.extend((!cells.is_empty()).then_some(Region {
                cells,
                role,
                fill,
                mark,
                lettered: false,
            }));
            let caption =
                message!(picture_added, number, piece = printable(tiling.placements[piece].piece()));
            frames.push(Panel { caption: Some(caption.into()), seams: whole.seams.clone(), ..frame });
        }
        frames.extend(frames.is_empty().then_some(whole));
        Ok(Self { scene: Scene { panels: frames, ..scene }.seen(Sight::View) })
    }
}

/// The scene of a tiling, and the panel that is taken out of it. Its first regions are the pieces, in order.
fn first_frame(puzzle: &Puzzle, tiling: &Tiling, frames: usize) -> Result<(Scene, Panel)> {
    let (cells, limit) = (puzzle.cells().len(), limits::STEPS_CELLS);
    if frames.saturating_mul(cells) > limit {
        return Err(Error::input(message!(steps_past_limit, frames, cells, limit)));
    }
    let mut scene = compose::tiling(puzzle, tiling);
    let whole = scene.panels.remove(0);
    Ok((scene, Panel { numbering: Numbering::Nowhere, ..whole }))
}

/// Some pieces of a panel alone, each moved.
fn with_pieces(whole: &Panel, pieces: impl Iterator<Item = (usize, Cell)>) -> Panel {
    let mut panel = Panel { is_mosaic: whole.is_mosaic, ..Panel::default() };
    for (piece, by) in pieces {
        let region = &whole.regions[piece];
        let marked =
            region.cells.iter().filter_map(|&cell| Some((add(cell, by), *whole.markings.get(&cell)?)));
        panel.markings.extend(marked.map(|(cell, marking)| (cell, marking.of_piece())));
        panel.regions.push(Region {
            cells: region.cells.iter().map(|&cell| add(cell, by)).collect(),
            ..region.clone()
        });
    }
    panel
}

/// Pieces go by their marks in the panel.
fn described(grid: Grid, panel: &Panel, number: usize, made: &Move) -> Message {
    let marks = BTreeSet::from_iter(made.pieces.iter().map(|&piece| panel.regions[piece].mark.as_str()));
    let pieces = Vec::from_iter(marks).join(" ");
    let along = grid.axes().iter().find_map(|axis| {
        let (line, along) = (axis.locate)(made.by);
        (line == [0; 2])
            .then(|| (axis.ways[usize::from(along < 0)], along.abs() / (axis.locate)(axis.step).1))
    });
    let (way, steps) = along.unwrap_or_default();
    message!(picture_move, number, pieces, way, steps = if made.frees { 0 } else { steps })
}
