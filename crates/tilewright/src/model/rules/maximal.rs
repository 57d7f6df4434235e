//! No further piece could be added.
//!
//! So each placement is in the way of some piece, or its own piece is used up. An item says that: it needs as many
//! uses as the supply has copies. Each copy gives it one, and a piece that is in the way gives it all.

use std::cell::Cell as Slot;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::zones::Zones;
use super::{Form, Items, Margin, Rule, RuleKind, Settings};
use crate::error::Result;
use crate::lattice::Cell;
use crate::model::{Placement, Placer, Puzzle, Supply, Tiling, by_name};
use crate::words::{Message, message};

pub(super) const KIND: RuleKind = RuleKind {
    key: "maximal",
    about: || Maximal.instruction(),
    form: Form::Switch,
    read: |value, _, _| Ok(KIND.is_on(value)?.then(|| Arc::new(Maximal) as _)),
};

/// The gaps of a puzzle that states none.
pub(in crate::model) fn default_gaps(settings: &Settings) -> Result<Supply> {
    Ok(if KIND.is_on_in(settings)? { Supply::ANY } else { Supply::exactly(0) })
}

#[derive(Debug)]
struct Maximal;

/// Where a piece can lie, and the margin that the other rules give it there.
struct Room {
    placed: Placement,
    margin: Margin,
}

/// Shows each room for a piece on the empty board, until `visit` gives something.
fn each_room<T>(
    puzzle: &Puzzle,
    piece: usize,
    visit: &mut dyn FnMut(Room) -> Option<T>,
    is_free: &dyn Fn(u32) -> bool,
) -> Option<T> {
    let placer = Placer::new(puzzle);
    puzzle.pieces[piece].orientations.iter().find_map(|shape| {
        let each = |cells: &[u32]| {
            if !cells.iter().all(|&cell| is_free(cell)) {
                return Ok(());
            }
            let placed = puzzle.placement(piece, shape, placer.origin(shape, cells));
            let margin =
                puzzle.rules.iter().find_map(|rule| rule.margin(puzzle, &placed.cells)).unwrap_or_default();
            visit(Room { placed, margin }).map_or(Ok(()), Err)
        };
        placer.each(piece, shape, |_| Ok(()), each).err()
    })
}

/// Adds pieces to a tiling for as long as there is room, and shows each, until `visit` gives something.
fn fill<T>(puzzle: &Puzzle, tiling: &Tiling, visit: &mut dyn FnMut(Placement) -> Option<T>) -> Option<T> {
    // The piece on each cell.
    let owners = vec![Slot::new(None); puzzle.cells().len()];
    let owner = |&cell: &Cell| puzzle.board.number(cell).map(|number| &owners[number]);
    let lay = |placed: &Placement, piece| {
        placed.cells.iter().filter_map(owner).for_each(|own| own.set(Some(piece)))
    };
    let (numbers, mut used) = (by_name(&puzzle.pieces), vec![0; puzzle.pieces.len()]);
    for placed in &tiling.placements {
        let piece = *numbers.get(placed.piece())?;
        lay(placed, piece);
        used[piece] += 1;
    }
    (0..used.len()).find_map(|piece| {
        let mut add = |Room { placed, margin }| {
            let minds = |other: usize| !margin.is_for_copies || other == piece;
            let is_kept_off = margin.cells.iter().filter_map(owner).any(|own| own.get().is_some_and(minds));
            (used[piece] < puzzle.pieces[piece].supply.most && !is_kept_off).then(|| {
                lay(&placed, piece);
                used[piece] += 1;
                visit(placed)
            })?
        };
        each_room(puzzle, piece, &mut add, &|cell| owners[cell as usize].get().is_none())
    })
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
            let mut add = |Room { placed, margin }| {
                if seen.insert(placed.cells.clone()) {
                    zones.add(Supply::at_least(need), &placed.cells, None);
                    zones.widen(&margin.cells, margin.is_for_copies.then_some(number));
                    needs.push(need);
                }
                None::<()>
            };
            each_room(puzzle, number, &mut add, &|_| true);
            limited.extend(is_limited.then_some((number, first..needs.len() as u32)));
        }
        Some(Box::new(Rooms { zones, limited, needs }))
    }

    /// Whether a limited piece could be added depends on the whole strip.
    fn against_strips(&self, section: &Puzzle, _: usize) -> Option<Message> {
        let is_limited =
            section.pieces.iter().any(|piece| !matches!(piece.supply.most, 0 | Supply::UNLIMITED));
        is_limited.then(|| message!(series_with_limited_maximal))
    }

    fn flaw(&self, puzzle: &Puzzle, tiling: &Tiling) -> Option<Message> {
        let added = fill(puzzle, tiling, &mut Some)?;
        Some(message!(room_left, name = added.piece(), cell = puzzle.grid.spell(added.cells[0])))
    }

    fn mend(&self, puzzle: &Puzzle, tiling: &mut Tiling) {
        let mut all = tiling.placements.clone();
        fill::<()>(puzzle, tiling, &mut |added| {
            all.push(added);
            None
        });
        *tiling = Tiling::new(puzzle.grid, all);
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

    /// A piece may be in the way at either end of a room.
    fn span(&self, reach: usize) -> usize {
        2 * reach + 2
    }
}
