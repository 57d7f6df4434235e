//! Builds scenes from the divide-and-conquer tiling, with a hue for each step of the recursion.

use std::collections::BTreeMap;

use super::colour::Colour;
use super::scene::{Panel, Region, Role, Scene};
use crate::engines::construct::{TrominoBoard, TrominoLabel};
use crate::error::{Error, Result};
use crate::lattice::{Cell, Grid};
use crate::limits;
use crate::words::message;

/// Longer numbers would be too small to read in a cell.
const LONGEST_NUMBER: usize = 4;

pub(super) fn tiling(board: &TrominoBoard, pieces: u128) -> Result<Scene> {
    Ok(scene(vec![panel(&regions(board, 1)?, &|label| label.number() <= pieces)]))
}

pub(super) fn steps(board: &TrominoBoard) -> Result<Scene> {
    let all = regions(board, board.order() + 1)?;
    let panel = |step: u32| Panel {
        caption: Some(message!(picture_step, number = step).into()),
        ..panel(&all, &|label| label.step() <= step)
    };
    Ok(scene((0..=board.order()).map(panel).collect()))
}

fn panel(all: &[(TrominoLabel, Region)], is_placed: &dyn Fn(TrominoLabel) -> bool) -> Panel {
    let later = all.iter().filter(|(label, _)| !is_placed(*label));
    let mut cells: Vec<Cell> = later.flat_map(|(_, region)| region.cells.iter().copied()).collect();
    cells.sort_unstable();
    let (role, fill) = (Role::Uncovered, Colour::UNCOVERED);
    let bare = (!cells.is_empty()).then(|| Region { cells, role, fill, mark: "·".into(), lettered: false });
    let placed = all.iter().filter(|(label, _)| is_placed(*label)).map(|(_, region)| region.clone());
    Panel { regions: placed.chain(bare).collect(), ..Panel::default() }
}

fn scene(panels: Vec<Panel>) -> Scene {
    Scene { has_coded_pieces: true, ..Scene::new(Grid::Square, panels) }
}

/// The hole and the pieces, as far as the window shows them.
fn regions(board: &TrominoBoard, panels: u32) -> Result<Vec<(TrominoLabel, Region)>> {
    if board.cells_shown().saturating_mul(panels.into()) > limits::TROMINO_PICTURE_CELLS {
        return Err(Error::input(message!(
            picture_too_many_trominoes,
            limit = limits::TROMINO_PICTURE_CELLS as u64
        )));
    }
    let mut cells: BTreeMap<TrominoLabel, Vec<Cell>> = BTreeMap::new();
    for (labels, row) in board.rows().zip(0..) {
        labels.zip(0..).for_each(|(label, column)| cells.entry(label).or_default().push([row, column, 0]));
    }
    let mark =
        |label: TrominoLabel| board.letter(label).map_or_else(|| label.number().to_string(), String::from);
    let lettered = cells.keys().next_back().is_some_and(|&last| mark(last).len() <= LONGEST_NUMBER);
    let region = |(label, cells): (TrominoLabel, Vec<Cell>)| {
        let fill = (label.step() as usize).checked_sub(1).map_or(Colour::INK, Colour::of_kind);
        (label, Region { cells, role: Role::Piece, fill, mark: mark(label), lettered })
    };
    Ok(cells.into_iter().map(region).collect())
}
