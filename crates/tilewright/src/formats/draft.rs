//! The parts of a puzzle, each read but not yet checked against the others.

use rustc_hash::FxHashSet;

use super::date::Date;
use super::entry::{Entries, Form, check_coordinates};
use super::figure::{Figure, TypedCell};
use super::given::Placed;
use super::source::Origin;
use super::spots::{Finder, Spot};
use super::stock::{self, Stock};
use super::words::{printable, quoted};
use crate::error::{Error, Result};
use crate::lattice::{Grid, Moves};
use crate::model::{Board, Imported, Puzzle, Supply, area, fault_free};

#[derive(Default)]
pub(super) struct Draft<'a> {
    pub(super) title: Option<String>,
    pub(super) grid: Option<Grid>,
    pub(super) board: Figure,
    pub(super) removed: Vec<Spot<'a>>,
    pub(super) date: Option<Date>,
    pub(super) optional: Vec<Spot<'a>>,
    pub(super) labels: Vec<(String, TypedCell, Origin<'a>)>,
    pub(super) entries: Entries<'a>,
    pub(super) moves: Option<Moves>,
    pub(super) gaps: Option<Supply>,
    pub(super) fault_free: bool,
    /// Whether a supply that is left out is `any` even beside other pieces.
    pub(super) unlimited_by_default: bool,
    /// Whether supplies are only upper limits, and any cell may stay empty.
    pub(super) is_packing: bool,
    pub(super) given: Vec<Placed<'a>>,
    pub(super) imported: Option<Imported>,
}

impl Draft<'_> {
    pub(super) fn stock(&self) -> Result<(Grid, Stock)> {
        if self.entries.list.is_empty() {
            return Err(Error::input("there are no pieces; name some, such as pentominoes, T4 or \"xx/x.\""));
        }
        let is_solid = self.board.is_solid || self.entries.list.iter().any(|entry| entry.grid.is_solid());
        let grid =
            self.grid.or(self.entries.staggered).unwrap_or(if is_solid { Grid::Cube } else { Grid::Square });
        let is_foreign = |own: Grid| own.flat() != grid.flat();
        // A drawing was read for the grid that a name implied, so that name is the one to blame.
        let foreign = self.entries.list.iter().filter(|entry| is_foreign(entry.grid));
        if let Some(entry) = foreign.min_by_key(|entry| entry.form == Form::Figure) {
            let name = entry.name.as_deref().map_or("a piece".to_owned(), quoted);
            return Err(entry
                .origin
                .error(format!("{name} needs the {} grid, not the {grid} grid", entry.grid)));
        }
        check_coordinates(&self.board.cells, self.board.is_solid, grid)
            .map_err(|error| error.within("the board"))?;
        if is_solid && grid.dimensions() == 2 {
            let what = if self.board.is_solid { "the board" } else { "a piece" };
            return Err(Error::input(format!(
                "{what} has three dimensions, so it needs the cube grid, not the {grid} grid"
            )));
        }
        Ok((grid, stock::merge(&self.entries.list, grid, self.moves, self.unlimited_by_default)?))
    }

    pub(super) fn finish(mut self) -> Result<Puzzle> {
        let (grid, stock) = self.stock()?;
        let Figure { cells, mut optional, inverse, .. } = std::mem::take(&mut self.board);
        let mut finder = Finder::new(grid, Board::new(grid, cells, &[])?, self.labels)?;
        let mut removed = finder.find(&self.removed, "removed")?;
        if let Some(date) = self.date {
            removed.extend(date.cells(&finder.labels, &removed)?);
        }
        let removed = FxHashSet::from_iter(removed);
        optional.extend(finder.find(&self.optional, "optional")?);
        for placed in &self.given {
            let first = TypedCell { cell: placed.cells[0], is_solid: placed.is_solid };
            finder.on_board(first, "given").map_err(|error| placed.origin.blame(error))?;
        }
        let Finder { mut board, labels, .. } = finder;
        if !removed.is_empty() || !optional.is_empty() {
            optional.retain(|cell| !removed.contains(cell));
            board = Board::new(
                grid,
                board.cells().iter().copied().filter(|cell| !removed.contains(cell)).collect(),
                &optional,
            )?;
        }

        let mut puzzle = Puzzle::new(grid, board, stock.pieces, self.moves.unwrap_or(grid.default_moves()));
        puzzle.title = self.title;
        puzzle.imported = self.imported.map(Box::new);
        puzzle.labels = labels;
        puzzle.gaps = self.gaps.unwrap_or(puzzle.gaps);
        puzzle.set_rule(fault_free::KEY, &self.fault_free.into())?;
        if !self.given.is_empty() {
            self.given.iter().try_for_each(|placed| placed.check_name(&puzzle, &stock.by_name))?;
            let (cells, origins): (_, Vec<_>) =
                self.given.into_iter().map(|placed| (placed.cells, placed.origin)).unzip();
            puzzle.set_given(cells).map_err(|(number, error)| origins[number].blame(error))?;
        }
        if self.is_packing {
            return puzzle.into_packing(self.gaps);
        }
        if let Some(advice) = inverse.and_then(|inverse| inverse.advice(&puzzle)) {
            return Err(Error::input(advice));
        }
        if stock.assumes_ones && !puzzle.area_can_match() {
            return Err(area_mismatch(&puzzle));
        }
        Ok(puzzle)
    }
}

fn area_mismatch(puzzle: &Puzzle) -> Error {
    let stock: Vec<_> = puzzle.pieces.iter().map(|piece| (piece.size(), piece.supply)).collect();
    let covered = match area::range(&stock) {
        (least, Some(most)) if least == most => format!("{least} cells"),
        (least, Some(most)) => format!("{least} to {most} cells, in steps that miss the board's area"),
        (least, None) => format!("{least} or more cells, in steps that miss the board's area"),
    };
    let empty = match puzzle.gaps.plus(Supply { least: 0, most: puzzle.board.optional_count() as u32 }) {
        Supply { most: 0, .. } => String::new(),
        empty => format!(", of which {empty} may stay empty"),
    };
    if let [(first, _), .., (last, _)] = &puzzle.labels[..] {
        return Error::input(format!(
            "the pieces cover {covered}, but the board has {}{empty}; take cells off by their labels, \
             as in --remove {} --remove {}, or state supplies such as `:any`",
            puzzle.cells().len(),
            printable(first),
            printable(last)
        ));
    }
    Error::input(format!(
        "with one copy wherever no supply is stated, the pieces cover {covered}, but the board has {}{empty}; \
         state a supply after the piece or family: `:1` for exactly one, `:1+` for at least one, `:any` for any number",
        puzzle.cells().len()
    ))
}
