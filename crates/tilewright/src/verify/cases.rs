//! Checks a tree of cases by laying its pieces one by one. It uses the model alone, and no recursion.
//!
//! A step names something that every tiling with the pieces laid so far must still do, and all the ways to do it. So
//! such a tiling takes one of those ways, and there is none if every case ends in a step with no way.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::totals::PURPOSE;
use crate::budget::{Flow, Halt, Meter, Reservation, WorkClock};
use crate::lattice::Cell;
use crate::model::proof::{Need, Step, Way};
use crate::model::{Placer, Puzzle, Supply, area, by_name};
use crate::words::{Message, message};

/// Cells and items, summed over all placements. A larger puzzle leaves the proof unsettled.
const MOST_ENTRIES: usize = 4_000_000;

/// A placement of a piece, or a cell left empty.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Move {
    /// By their numbers on the board, in ascending order.
    cells: Vec<u32>,
    /// In ascending order, once for each use. The first is its piece, the gaps or the optional cells.
    items: Vec<u32>,
}

struct Table<'a> {
    puzzle: &'a Puzzle,
    names: FxHashMap<&'a str, usize>,
    /// In ascending order.
    moves: Vec<Move>,
    entries: usize,
    /// The size of each piece, of a gap and of an optional cell.
    sizes: Vec<usize>,
    /// Theirs, and then those of the rules' items.
    supplies: Vec<Supply>,
    rules: Vec<(&'static str, Range<usize>)>,
    used: Vec<u64>,
    is_free: Vec<bool>,
}

pub(super) fn first_flaw(
    puzzle: &Puzzle,
    steps: &[Step],
    meter: &Meter,
    clock: &mut WorkClock,
) -> Flow<Option<Message>> {
    let mut memory = Reservation::empty(meter);
    let mut table = Table::new(puzzle, &mut memory, clock)?;
    // For each step that is under way, the moves that it has yet to finish. The last of them is on the board.
    let mut pending: Vec<Vec<usize>> = Vec::new();
    for (step, number) in steps.iter().zip(1usize..) {
        if number > 1 && pending.is_empty() {
            return Ok(Some(message!(cases_overrun, step = number)));
        }
        clock.spend(4 * (table.entries + table.used.len() + table.is_free.len()) as u64)?;
        match table.moves_of(step, number) {
            Ok(moves) => pending.push(moves.into_iter().rev().collect()),
            Err(flaw) => return Ok(Some(flaw)),
        }
        while pending.pop_if(|moves| moves.is_empty()).is_some() {
            if let Some(finished) = pending.last_mut().and_then(Vec::pop) {
                table.set(finished, false);
            }
        }
        if let Some(&next) = pending.last().and_then(|moves| moves.last()) {
            table.set(next, true);
        }
    }
    Ok((steps.is_empty() || !pending.is_empty()).then(|| message!(cases_unfinished)))
}

impl<'a> Table<'a> {
    fn new(puzzle: &'a Puzzle, memory: &mut Reservation, clock: &mut WorkClock) -> Flow<Self> {
        if puzzle.cells().len() > MOST_ENTRIES {
            return Err(Halt::OutOfWork);
        }
        let (placer, (sizes, mut supplies)): (_, (Vec<_>, Vec<_>)) =
            (Placer::new(puzzle), puzzle.open_stock().1.into_iter().unzip());
        let (mut rules, mut counters) = (Vec::new(), Vec::new());
        for (key, items) in puzzle.rules.iter().filter_map(|rule| Some((rule.key(), rule.items(puzzle)?))) {
            let first = supplies.len();
            supplies.extend(items.supplies());
            rules.push((key, first..supplies.len()));
            counters.push((first as u32, items));
        }
        let rule_items = |filler: usize, unrolled: &[Cell]| {
            let (mut used, piece) = (Vec::new(), Some(filler).filter(|&filler| filler < puzzle.pieces.len()));
            for (first, items) in &counters {
                items.used_by(piece, unrolled, &mut |item| used.push(first + item));
            }
            used
        };
        let mut used = vec![0; supplies.len()];
        for given in puzzle.given() {
            rule_items(given.piece, given.on_plane()).into_iter().for_each(|item| used[item as usize] += 1);
        }
        let (mut moves, mut entries) = (Vec::new(), 0);
        let mut add = |filler: usize, cells: &[u32], unrolled: &[Cell]| {
            let mut found = Move { cells: cells.to_vec(), items: rule_items(filler, unrolled) };
            found.items.push(filler as u32);
            found.items.sort_unstable();
            found.cells.sort_unstable();
            entries += found.cells.len() + found.items.len();
            moves.push(found);
            memory.grow_to(8 * entries + 128 * moves.len(), PURPOSE).map_err(Halt::Failed)?;
            if entries > MOST_ENTRIES { Err(Halt::OutOfWork) } else { Ok(()) }
        };
        for (number, &cell) in puzzle.cells().iter().enumerate().filter(|&(number, _)| placer.open[number]) {
            add(
                puzzle.pieces.len() + usize::from(puzzle.board.is_optional(number)),
                &[number as u32],
                &[cell],
            )?;
        }
        for (filler, piece) in puzzle.pieces.iter().enumerate() {
            for shape in &piece.orientations {
                let lay = |cells: &[u32]| {
                    add(filler, cells, &Vec::from_iter(shape.at(placer.origin(shape, cells))))
                };
                placer.each(filler, shape, |tries| clock.spend(4 * (tries * shape.size()) as u64), lay)?;
            }
        }
        moves.sort_unstable();
        moves.dedup();
        let names = by_name(&puzzle.pieces);
        Ok(Self { puzzle, names, moves, entries, sizes, supplies, rules, used, is_free: placer.open })
    }

    fn set(&mut self, number: usize, is_on_board: bool) {
        let Move { cells, items } = &self.moves[number];
        cells.iter().for_each(|&cell| self.is_free[cell as usize] = !is_on_board);
        for &item in items {
            let used = &mut self.used[item as usize];
            *used = if is_on_board { *used + 1 } else { *used - 1 };
        }
    }

    /// The moves that lie on free cells and exceed no supply.
    fn open_moves(&self) -> impl Iterator<Item = (usize, &Move)> {
        let has_room = |uses: &[u32]| {
            let (item, most) = (uses[0] as usize, self.supplies[uses[0] as usize].most);
            most == Supply::UNLIMITED || self.used[item] + uses.len() as u64 <= u64::from(most)
        };
        self.moves.iter().enumerate().filter(move |(_, Move { cells, items })| {
            cells.iter().all(|&cell| self.is_free[cell as usize]) && items.chunk_by(u32::eq).all(has_room)
        })
    }

    /// The moves that a step lists, if it is right.
    fn moves_of(&self, Step { need, ways }: &Step, step: usize) -> Result<Vec<usize>, Message> {
        let needless = || message!(cases_needless, step);
        let free =
            |cell| self.puzzle.board.number(cell).filter(|&cell| self.is_free[cell]).ok_or_else(needless);
        // A step does not say which of a rule's demands it means, so any that has these ways will do.
        let choices = match need {
            &Need::Cell(cell) => {
                let cell = free(cell)? as u32;
                let covering = self.open_moves().filter(|(_, open)| open.cells.contains(&cell));
                vec![covering.map(|(number, _)| number).collect()]
            }
            &Need::Pocket(cell) if self.can_fill(self.pocket(free(cell)?)) => {
                return Err(message!(cases_pocket_fills, step));
            }
            Need::Pocket(_) => vec![Vec::new()],
            Need::Piece(name) => self.piece(name).map_or(Vec::new(), |piece| self.wanting(piece..piece + 1)),
            Need::Rule(key) if key == Need::GAPS => self.wanting(self.sizes.len() - 2..self.sizes.len() - 1),
            Need::Rule(key) => {
                let rule = self.rules.iter().find(|(own, _)| own == key);
                rule.map_or(Vec::new(), |(_, items)| self.wanting(items.clone()))
            }
        };
        if choices.is_empty() {
            return Err(needless());
        }
        let other_ways = || message!(cases_other_ways, step);
        let listed = ways.iter().zip(0usize..).map(|(way, place)| Some((self.numbered(way)?, place)));
        let mut listed = listed.collect::<Option<Vec<_>>>().ok_or_else(other_ways)?;
        listed.sort_unstable();
        let agrees = |moves: &Vec<usize>| {
            let is_same = |(&number, ((cells, filler), _)): (&usize, &((Vec<u32>, u32), usize))| {
                self.moves[number].cells == *cells && self.moves[number].items[0] == *filler
            };
            moves.len() == listed.len() && moves.iter().zip(&listed).all(is_same)
        };
        let (moves, mut in_order) =
            (choices.into_iter().find(agrees).ok_or_else(other_ways)?, vec![0; ways.len()]);
        listed.iter().zip(moves).for_each(|(&(_, place), number)| in_order[place] = number);
        Ok(in_order)
    }

    /// For each of these items that is not yet used enough, the open moves that use it.
    fn wanting(&self, items: Range<usize>) -> Vec<Vec<usize>> {
        let mut users = vec![Vec::new(); self.supplies.len()];
        for (number, open) in self.open_moves() {
            open.items.chunk_by(u32::eq).for_each(|uses| users[uses[0] as usize].push(number));
        }
        let unmet = items.filter(|&item| self.used[item] < u64::from(self.supplies[item].least));
        unmet.map(|item| std::mem::take(&mut users[item])).collect()
    }

    fn piece(&self, name: &str) -> Option<usize> {
        self.names.get(name).copied()
    }

    /// The cells of a way and its first item, as a move has them.
    fn numbered(&self, way: &Way) -> Option<(Vec<u32>, u32)> {
        let board = &self.puzzle.board;
        let mut cells =
            way.cells.iter().map(|&cell| Some(board.number(cell)? as u32)).collect::<Option<Vec<_>>>()?;
        cells.sort_unstable();
        let filler = match &way.piece {
            Some(name) => self.piece(name)?,
            None => self.puzzle.pieces.len() + usize::from(board.is_optional(*cells.first()? as usize)),
        };
        Some((cells, filler as u32))
    }

    /// The number of cells that open moves connect with this one.
    fn pocket(&self, start: usize) -> usize {
        let mut on_cell = vec![Vec::new(); self.is_free.len()];
        for (number, open) in self.open_moves() {
            open.cells.iter().for_each(|&cell| on_cell[cell as usize].push(number));
        }
        let (mut is_in, mut is_followed) = (vec![false; on_cell.len()], vec![false; self.moves.len()]);
        let mut waiting = vec![start];
        while let Some(cell) = waiting.pop() {
            is_in[cell] = true;
            for number in std::mem::take(&mut on_cell[cell]) {
                if !std::mem::replace(&mut is_followed[number], true) {
                    waiting.extend(self.moves[number].cells.iter().map(|&cell| cell as usize));
                }
            }
        }
        is_in.into_iter().filter(|&is_in| is_in).count()
    }

    fn can_fill(&self, area: usize) -> bool {
        let left = |(filler, &size): (usize, &usize)| {
            (size, Supply { least: 0, most: self.supplies[filler].most - self.used[filler] as u32 })
        };
        area::can_total(&Vec::from_iter(self.sizes.iter().enumerate().map(left)), area)
    }
}
