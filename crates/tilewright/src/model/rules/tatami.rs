//! No four pieces meet at a point, as with the mats on a Japanese floor. An empty cell counts as a piece.
//!
//! So wherever four cells meet, some piece lies on two of them.

use std::sync::Arc;

use super::zones::Zones;
use super::{Form, Items, Rule, RuleKind};
use crate::error::Error;
use crate::lattice::{Cell, Grid, add};
use crate::model::{Puzzle, Supply, Tiling};
use crate::words::{Message, message};

pub(super) const KIND: RuleKind = RuleKind {
    key: "tatami",
    about: || Tatami.instruction(),
    form: Form::Switch,
    read: |value, _, puzzle| match KIND.is_on(value)? {
        true if puzzle.grid != Grid::Square => {
            Err(Error::input(message!(tatami_off_squares, grid = puzzle.grid.name())))
        }
        is_on => Ok(is_on.then(|| Arc::new(Tatami) as _)),
    },
};

#[derive(Debug)]
struct Tatami;

/// Each point where four different cells meet: the cell above and to the left of it, and all four.
fn crossings(puzzle: &Puzzle) -> impl Iterator<Item = (Cell, Vec<Cell>)> {
    let round = |cell| [[0, 0, 0], [0, 1, 0], [1, 0, 0], [1, 1, 0]].map(|step| add(cell, step));
    let points = puzzle.cells().iter().map(move |&cell| (cell, puzzle.homes(round(cell))));
    points.filter(|(_, cells)| cells.len() == 4)
}

impl Rule for Tatami {
    fn key(&self) -> &'static str {
        KIND.key
    }

    fn name(&self) -> Message {
        message!(tatami)
    }

    fn instruction(&self) -> Message {
        message!(tatami_instruction)
    }

    fn items(&self, puzzle: &Puzzle) -> Option<Box<dyn Items>> {
        let mut zones = Zones::new(puzzle, 2);
        crossings(puzzle).for_each(|(_, cells)| zones.add(Supply::at_least(1), &cells, None));
        Some(Box::new(zones))
    }

    fn against_strips(&self, _: &Puzzle, _: usize) -> Option<Message> {
        None
    }

    fn flaw(&self, puzzle: &Puzzle, tiling: &Tiling) -> Option<Message> {
        let owner = tiling.owners(&puzzle.board);
        let are_one = |a: Cell, b: Cell| owner(a).is_some() && owner(a) == owner(b);
        let has_pair = |cells: &[Cell]| (1..4).any(|b| (0..b).any(|a| are_one(cells[a], cells[b])));
        let (cell, _) = crossings(puzzle).find(|(_, cells)| !has_pair(cells))?;
        Some(message!(four_meet, cell = puzzle.grid.spell(cell)))
    }
}
