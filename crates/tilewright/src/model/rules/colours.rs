//! A coloured cell of a piece lies only on its own colour, or on none.

use std::sync::Arc;

use serde_json::Value;

use super::Rule;
use crate::lattice::{Cell, Motion, Shape};
use crate::model::{Puzzle, Tiling};
use crate::words::{Message, message, printable};

/// It holds wherever the board or a piece has colours.
pub(super) fn implied(puzzle: &Puzzle) -> Option<Arc<dyn Rule>> {
    let has_colours =
        !puzzle.colours.is_empty() || puzzle.pieces.iter().any(|piece| piece.shape.has_colours());
    has_colours.then(|| Arc::new(Colours) as _)
}

#[derive(Debug)]
struct Colours;

impl Puzzle {
    /// Of the cell with this number.
    pub(crate) fn colour(&self, number: usize) -> Option<char> {
        self.colours.get(&self.cells()[number]).copied()
    }
}

fn clash(own: Option<char>, under: Option<char>) -> Option<(char, char)> {
    own.zip(under).filter(|(own, under)| own != under)
}

impl Rule for Colours {
    fn key(&self) -> &'static str {
        "colours"
    }

    fn settings(&self) -> Vec<(&'static str, Value)> {
        Vec::new()
    }

    fn name(&self) -> Message {
        message!(colours)
    }

    fn instruction(&self) -> Message {
        message!(colours_instruction)
    }

    fn allows(&self, puzzle: &Puzzle, _: usize, shape: &Shape, cells: &[u32]) -> bool {
        shape
            .colours()
            .iter()
            .zip(cells)
            .all(|(&own, &cell)| clash(own, puzzle.colour(cell as usize)).is_none())
    }

    fn refines_placements(&self) -> bool {
        true
    }

    fn is_kept_by(&self, puzzle: &Puzzle, motion: Motion) -> bool {
        let keeps = |(&cell, colour): (&Cell, _)| {
            puzzle.board.number(cell).is_none()
                || puzzle.colours.get(&puzzle.home(motion.apply(cell))) == Some(colour)
        };
        puzzle.colours.iter().all(keeps)
    }

    fn flaw(&self, puzzle: &Puzzle, tiling: &Tiling) -> Option<Message> {
        let mut cells = tiling
            .placements
            .iter()
            .flat_map(|placed| placed.cells.iter().zip(placed.colours().unwrap_or_default()));
        cells.find_map(|(cell, &own)| {
            let [own, under] = <[char; 2]>::from(clash(own, puzzle.colours.get(cell).copied())?)
                .map(|colour| printable(&colour.to_string()));
            Some(message!(colours_clash, cell = puzzle.grid.spell(*cell), own, under))
        })
    }

    fn is_broken_for_good(&self) -> bool {
        true
    }
}
