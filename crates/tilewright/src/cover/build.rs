//! From a puzzle to its cover, and from a solution of the cover back to a tiling.

use std::ops::Range;

use super::{Cover, Lists, Use, supplies};
use crate::budget::{Meter, Reservation};
use crate::error::{Error, Result};
use crate::lattice::{self, Cell, Shape};
use crate::limits;
use crate::model::{Items, Placement, Placer, Puzzle, Supply, Tiling};
use crate::words::message;

/// The cover of the cells that given pieces leave open, numbered in ascending order.
///
/// The items are the pieces, then gaps, then optional cells, then those of each rule.
pub(crate) struct BoardCover<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) cover: Cover,
    /// For each cell of the board, its number in the cover.
    numbers: Vec<Option<u32>>,
    /// For each placement of a piece: its orientation, and where the first cell lies. Empty if the cells say that.
    poses: Vec<(u32, Cell)>,
    _memory: [Reservation<'a>; 3],
}

impl<'a> BoardCover<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, meter: &'a Meter) -> Result<Self> {
        let cells_memory = meter.reserve(40 * puzzle.cells().len(), || message!(memory_placements))?;
        let (area, stock) = puzzle.open_stock();
        let (placer, mut sites) = (Placer::new(puzzle), Vec::with_capacity(area));
        let mut supplies = supplies::simplified(&stock, area);
        // Each optional cell has its own placement, so no more can be used than there are.
        if supplies[stock.len() - 1].most > 0 {
            supplies[stock.len() - 1] = Supply::ANY;
        }
        let (placements, placed_cells) = most_placed(puzzle, &placer, &supplies)?;
        let has_poses = puzzle.wrap.is_some() || puzzle.pieces.iter().any(|piece| piece.shape.has_colours());
        let bytes = 6 * placed_cells + if has_poses { 44 } else { 12 } * placements;
        let placements_memory = meter.reserve(bytes, || message!(memory_placements))?;
        let mut number = |(&cell, &open): (&Cell, &bool)| {
            open.then(|| {
                sites.push((cell, sites.len() as u32));
                sites.len() as u32 - 1
            })
        };
        let numbers: Vec<_> = puzzle.cells().iter().zip(&placer.open).map(&mut number).collect();
        let rules = rule_items(puzzle, &mut supplies)?;
        let usable = Vec::from_iter((0..puzzle.pieces.len()).filter(|&piece| supplies[piece].most > 0));
        let mut cover = Cover::new(puzzle.grid, sites, supplies);
        cover
            .local_items
            .extend(rules.iter().filter(|(_, items)| items.are_local()).map(|(own, _)| own.clone()));
        // Lists that grew by doubling would for a moment take three times their size.
        cover.cells = Lists::with_capacity(placements + area, placed_cells + area);
        cover.kinds.reserve(placements + area);

        let (mut cells, mut lying, mut uses, mut poses) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let (mut rule_uses, mut uses_memory) = (0, Reservation::empty(meter));
        let mut add = |item: usize, orientation: Option<usize>, on_board: &[u32]| {
            cells.clear();
            cells.extend(on_board.iter().filter_map(|&number| numbers[number as usize]));
            uses.clear();
            uses.push(Use { item: item as u32, times: 1 });
            if puzzle.rules.is_empty() {
                cover.add(&cells, &uses);
                return Ok(());
            }
            let shape = orientation.map(|way| &puzzle.pieces[item].orientations[way]);
            let origin =
                shape.map_or(puzzle.cells()[on_board[0] as usize], |shape| placer.origin(shape, on_board));
            lying.clear();
            lying.extend(
                shape.map_or(&[[0; 3]][..], Shape::cells).iter().map(|&step| lattice::add(origin, step)),
            );
            for (own, items) in &rules {
                let piece = shape.map(|_| item);
                items.used_by(piece, &lying, &mut |item| uses.push(Use { item: own.start + item, times: 1 }));
            }
            cells.sort_unstable();
            Use::gather(&mut uses);
            let (before, kinds) = (cover.kinds.len(), cover.uses_of_kind.len());
            cover.add(&cells, &uses);
            let is_posed = has_poses && cover.kinds.len() > before;
            poses.extend(orientation.filter(|_| is_posed).map(|way| (way as u32, origin)));
            rule_uses += (uses.len() + 8) * (cover.uses_of_kind.len() - kinds);
            if rule_uses > limits::PLACED_CELLS {
                return Err(Error::input(message!(rules_too_large, limit = limits::PLACED_CELLS)));
            }
            uses_memory.grow_to(16 * rule_uses.next_multiple_of(1 << 12), || message!(memory_placements))
        };
        for piece in usable {
            for (way, shape) in puzzle.pieces[piece].orientations.iter().enumerate() {
                placer.each(piece, shape, |_| meter.check(), |cells| add(piece, Some(way), cells))?;
            }
        }
        for number in (0..numbers.len()).filter(|&number| placer.open[number]) {
            add(puzzle.pieces.len() + usize::from(puzzle.board.is_optional(number)), None, &[number as u32])?;
        }
        Ok(Self { puzzle, cover, numbers, poses, _memory: [cells_memory, placements_memory, uses_memory] })
    }

    pub(crate) fn number(&self, cell: Cell) -> Option<u32> {
        self.numbers[self.puzzle.board.number(cell)?]
    }

    pub(crate) fn site(&self, cell: u32) -> Cell {
        self.cover.sites[cell as usize].0
    }

    /// The piece that a placement places; `None` for an empty cell.
    pub(crate) fn piece(&self, placement: u32) -> Option<usize> {
        Some(self.cover.uses(placement)[0].item as usize).filter(|&item| item < self.puzzle.pieces.len())
    }

    /// Whether the piece and the cells of a placement may leave something unsaid.
    pub(crate) fn has_poses(&self) -> bool {
        !self.poses.is_empty()
    }

    /// `None` for an empty cell.
    pub(crate) fn placement(&self, placement: u32) -> Option<Placement> {
        let number = self.piece(placement)?;
        let piece = &self.puzzle.pieces[number];
        Some(match self.poses.get(placement as usize) {
            Some(&(way, origin)) => self.puzzle.placement(number, &piece.orientations[way as usize], origin),
            None => {
                let cells = self.cover.cells(placement).iter().map(|&cell| self.site(cell));
                Placement::new(piece.name.clone(), cells.collect())
            }
        })
    }

    pub(crate) fn tiling(&self, solution: &[u32]) -> Tiling {
        let placed = solution.iter().filter_map(|&placement| self.placement(placement));
        let mut placements = Vec::with_capacity(solution.len() + self.puzzle.given().len());
        placements.extend(placed);
        placements.extend(self.puzzle.given_placements());
        self.puzzle.named(Tiling::new(self.puzzle.grid, placements))
    }
}

/// The items of one rule, with their numbers in the cover.
type NumberedItems = (Range<u32>, Box<dyn Items>);

/// Adds the items of each rule to `supplies`, less what the given pieces use.
fn rule_items(puzzle: &Puzzle, supplies: &mut Vec<Supply>) -> Result<Vec<NumberedItems>> {
    let mut rules = Vec::new();
    for items in puzzle.rules.iter().filter_map(|rule| rule.items(puzzle)) {
        let (first, mut own) =
            (supplies.len() as u32, Vec::from_iter(items.supplies().into_iter().map(Some)));
        for given in puzzle.given() {
            let take_one =
                &mut |item: u32| own[item as usize] = own[item as usize].and_then(|left| left.after(1));
            items.used_by(Some(given.piece), given.on_plane(), take_one);
        }
        let own: Option<Vec<Supply>> = own.into_iter().collect();
        supplies.extend(own.ok_or_else(|| Error::internal("the given pieces break a rule"))?);
        rules.push((first..supplies.len() as u32, items));
    }
    Ok(rules)
}

/// At most how many placements of pieces there are, and how many cells they have in all.
fn most_placed(puzzle: &Puzzle, placer: &Placer, supplies: &[Supply]) -> Result<(usize, usize)> {
    let usable = puzzle.pieces.iter().zip(supplies).filter(|(_, supply)| supply.most > 0);
    let (mut placements, mut cells) = (0usize, 0usize);
    for shape in usable.flat_map(|(piece, _)| &piece.orientations) {
        placements = placements.saturating_add(placer.most_positions(shape));
        cells = cells.saturating_add(placer.most_positions(shape).saturating_mul(shape.size()));
    }
    if cells > limits::PLACED_CELLS {
        return Err(Error::input(message!(
            too_many_placements,
            placements,
            cells,
            limit = limits::PLACED_CELLS
        )));
    }
    Ok((placements, cells))
}
