//! No further piece could be added.
//!
//! So each placement is in the way of some piece, or its own piece is used up. An item says that: it needs as many
//! uses as the supply has copies. Each copy gives it one, and a piece that is in the way gives it all.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::zones::Zones;
use super::{Items, Margin, Rule, RuleKind, Settings};
use crate::error::Result;
use crate::lattice::Cell;
use crate::model::{Placer, Puzzle, Supply, Tiling, by_name};
use crate::words::{Message, message};

pub(super) const KIND: RuleKind = RuleKind {
    key: "maximal",
    about: || Maximal.instruction(),
    choices: &[],
    read: |value, _, _| Ok(KIND.is_on(value)?.then(|| Arc::new(Maximal) as _)),
};

/// The gaps of a puzzle that states none.
pub(in crate::model) fn default_gaps(settings: &Settings) -> Result<Supply> {
    Ok(if KIND.is_on_in(settings)? { Supply::ANY } else { Supply::exactly(0) })
}

#[derive(Debug)]
struct Maximal;

/// Shows the cells of each placement of a piece, with the margin that the other rules give it, until `visit` says so.
fn find_room(
    puzzle: &Puzzle,
    piece: usize,
    visit: &mut dyn FnMut(Vec<Cell>, Margin) -> bool,
) -> Option<Cell> {
    let placer = Placer::new(puzzle);
    let mut each = |numbers: &[u32]| {
        let cells = puzzle.homes(numbers.iter().map(|&number| puzzle.cells()[number as usize]));
        let margin = puzzle.rules.iter().find_map(|rule| rule.margin(puzzle, &cells));
        let first = cells[0];
        match visit(cells, margin.unwrap_or(Margin { cells: Vec::new(), is_for_copies: false })) {
            true => Err(first),
            false => Ok(()),
        }
    };
    puzzle.pieces[piece]
        .orientations
        .iter()
        .find_map(|shape| placer.each(piece, shape, |_| Ok(()), &mut each).err())
}

struct Rooms {
    zones: Zones,
    /// The pieces that may or may not be used up, each with its items.
    limited: Vec<(usize, Range<u32>)>,
    needs: Vec<u32>,
}

impl Rule for Maximal {
    fn key(&self) -> &'static str {
        KIND.key
    }

    fn name(&self) -> Message {
        message!(maximal)
    }

    fn instruction(&self) -> Message {
        message!(maximal_instruction)
    }

    fn items(&self, puzzle: &Puzzle) -> Option<Box<dyn Items>> {
        let (mut zones, mut limited, mut needs) = (Zones::new(puzzle, 1), Vec::new(), Vec::new());
        for (number, piece) in puzzle.pieces.iter().enumerate() {
            let Supply { least, most } = piece.supply;
            if least == most {
                continue;
            }
            let is_limited = (most as usize) < puzzle.cells().len() / piece.size();
            let (need, first) = (if is_limited { most } else { 1 }, needs.len() as u32);
            let mut seen = FxHashSet::default();
            find_room(puzzle, number, &mut |cells, margin| {
                if seen.insert(cells.clone()) {
                    zones.add(Supply::at_least(need), &cells, None);
                    zones.widen(&margin.cells, margin.is_for_copies.then_some(number));
                    needs.push(need);
                }
                false
            });
            limited.extend(is_limited.then_some((number, first..needs.len() as u32)));
        }
        Some(Box::new(Rooms { zones, limited, needs }))
    }

    fn flaw(&self, puzzle: &Puzzle, tiling: &Tiling) -> Option<Message> {
        let (owner, numbers) = (tiling.owners(&puzzle.board), by_name(&puzzle.pieces));
        let pieces = Vec::from_iter(tiling.placements.iter().map(|placed| numbers.get(placed.piece())));
        puzzle.pieces.iter().enumerate().find_map(|(number, piece)| {
            let is_copy = |placed: usize| pieces[placed] == Some(&number);
            if (0..pieces.len()).filter(|&placed| is_copy(placed)).count() >= piece.supply.most as usize {
                return None;
            }
            let cell = find_room(puzzle, number, &mut |cells, margin| {
                let minds = |placed: usize| !margin.is_for_copies || is_copy(placed);
                cells.iter().all(|&cell| owner(cell).is_none())
                    && !margin.cells.iter().any(|&cell| owner(cell).is_some_and(minds))
            })?;
            Some(message!(room_left, name = piece.name(), cell = puzzle.grid.spell(cell)))
        })
    }
}

impl Items for Rooms {
    fn supplies(&self) -> Vec<Supply> {
        self.zones.supplies()
    }

    fn used_by(&self, piece: Option<usize>, cells: &[Cell], visit: &mut dyn FnMut(u32)) {
        self.zones
            .used_by(piece, cells, &mut |item| (0..self.needs[item as usize]).for_each(|_| visit(item)));
        let own = self.limited.iter().filter(|(limited, _)| Some(*limited) == piece);
        own.flat_map(|(_, items)| items.clone()).for_each(visit);
    }

    fn are_local(&self) -> bool {
        self.limited.is_empty()
    }
}
