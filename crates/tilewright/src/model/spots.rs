//! Finds the cells of a board that a spec points at.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::Board;
use crate::error::{Error, Result};
use crate::lattice::{Bounds, Cell, Grid};
use crate::limits;
use crate::spec::{CellList, Spot, WrittenCell};
use crate::words::{Message, message, quoted};

/// Refuses cells that are past the limit or are no cells of the grid. There must be some.
pub(super) fn check_cells(cells: &[Cell], dimensions: usize, grid: Grid) -> Result<()> {
    let Bounds { low, high } = Bounds::around(cells.iter().copied());
    if dimensions != 3 && (dimensions, low[2], high[2]) != (2, 0, 0) {
        return Err(Error::input(message!(typed_cell_of_wrong_length)));
    }
    let limit = limits::COORDINATE;
    if let Some(&value) = low.iter().chain(&high).find(|value| !(-limit..=limit).contains(value)) {
        return Err(Error::input(message!(typed_cell_too_far, value, limit)));
    }
    let has_dimensions = [grid, grid.flat()].iter().any(|grid| grid.dimensions() == dimensions);
    let is_foreign = |cell: &WrittenCell| !has_dimensions || grid.sort_of(cell.cell).is_none();
    let mut written = cells.iter().map(|&cell| WrittenCell { cell, dimensions });
    match (!grid.has_boxes()).then(|| written.find(is_foreign)).flatten() {
        Some(cell) => {
            Err(Error::input(message!(cell_of_other_grid, cell = cell.to_string(), grid = grid.name())))
        }
        None => Ok(()),
    }
}

/// Looks up cells on the board as it is before any is removed. A `key` is that of the list in a puzzle file.
pub(super) struct Finder {
    grid: Grid,
    pub(super) board: Board,
    /// How many cells the blocks have spanned so far.
    spanned: usize,
}

impl Finder {
    pub(super) fn new(grid: Grid, CellList { cells, dimensions }: CellList) -> Result<Self> {
        let listed = cells.len();
        if listed == 0 {
            return Err(Error::input(message!(no_board)));
        }
        let board = || {
            if listed > limits::BOARD_CELLS {
                return Err(Error::input(message!(board_too_large, limit = limits::BOARD_CELLS)));
            }
            check_cells(&cells, dimensions, grid)?;
            let board = Board::new(grid, cells, &[])?;
            if board.cells().len() == listed {
                Ok(board)
            } else {
                Err(Error::input(message!(some_cell_twice)))
            }
        };
        let board = board().map_err(|error| error.within(message!(the_board)).in_spec("board", None))?;
        Ok(Self { grid, board, spanned: 0 })
    }

    pub(super) fn labels(&self, labels: &[(String, WrittenCell)]) -> Result<Vec<(String, Cell)>> {
        let mut seen = FxHashSet::default();
        let mut label = |name: &String, written| match self.cell(written, "labels")? {
            cell if seen.insert(name.to_lowercase()) => Ok((name.clone(), cell)),
            _ => Err(Error::input(message!(label_twice, label = quoted(name)))),
        };
        let numbered = labels.iter().enumerate();
        numbered
            .map(|(at, (name, cell))| label(name, *cell).map_err(|error| error.in_spec("labels", at)))
            .collect()
    }

    /// Colours or values by cell. One picture may serve several boards, so a mark may lie on a gap in the box.
    pub(super) fn marks<T: Copy>(
        &self,
        stated: &[(WrittenCell, T)],
        key: &'static str,
        checked: fn(T) -> Result<T>,
    ) -> Result<BTreeMap<Cell, T>> {
        let mut marks = BTreeMap::new();
        let mut add = |&(written, mark): &(WrittenCell, T)| {
            let cell = written.to_string();
            self.check_within(written, &|| message!(the_cell, key, cell = &cell))?;
            match marks.insert(written.cell, checked(mark)?) {
                Some(_) => Err(Error::input(message!(cell_stated_twice, key, cell))),
                None => Ok(()),
            }
        };
        stated.iter().try_for_each(&mut add).map_err(|error| error.in_spec(key, None))?;
        Ok(marks)
    }

    pub(super) fn cells(&mut self, spots: &[Spot], key: &'static str) -> Result<Vec<Cell>> {
        let mut cells = Vec::new();
        for (at, &spot) in spots.iter().enumerate() {
            let found = match spot {
                Spot::Cell(cell) => self.cell(cell, key).map(|cell| cells.push(cell)),
                Spot::Block(low, high) => self.block(low, high, key).map(|block| cells.extend(block)),
            };
            found.map_err(|error| error.in_spec(key, at))?;
        }
        Ok(cells)
    }

    fn block(&mut self, low: WrittenCell, high: WrittenCell, key: &str) -> Result<Vec<Cell>> {
        let spot = || message!(the_block, key, block = quoted(&Spot::Block(low, high).to_string()));
        if (0..3).any(|axis| low.cell[axis] > high.cell[axis]) {
            return Err(Error::input(message!(block_backwards, spot = spot())));
        }
        self.check_within(low, &spot)?;
        self.check_within(high, &spot)?;
        let (block, all) = (Bounds { low: low.cell, high: high.cell }, self.board.cells());
        self.spanned += block.volume().min(all.len());
        if self.spanned > limits::BOARD_CELLS {
            return Err(Error::input(message!(
                blocks_past_limit,
                spot = spot(),
                limit = limits::BOARD_CELLS
            )));
        }
        let cells: Vec<Cell> = match block.volume() < all.len() {
            true => block.cells().filter(|&cell| self.board.number(cell).is_some()).collect(),
            false => all.iter().copied().filter(|&cell| block.contains(cell)).collect(),
        };
        if cells.is_empty() { Err(Error::input(message!(block_in_gap, spot = spot()))) } else { Ok(cells) }
    }

    pub(super) fn cell(&self, written: WrittenCell, key: &str) -> Result<Cell> {
        let spot = || message!(the_cell, key, cell = written.to_string());
        self.check_within(written, &spot)?;
        match self.board.number(written.cell) {
            Some(_) => Ok(written.cell),
            None if self.grid.is_staggered() => Err(Error::input(message!(spot_off_rows, spot = spot()))),
            None => Err(Error::input(message!(spot_in_gap, spot = spot()))),
        }
    }

    /// Refuses a cell that does not lie in the box round the board.
    fn check_within(&self, written: WrittenCell, spot: &dyn Fn() -> Message) -> Result<()> {
        let (bounds, has_layer) = (self.board.bounds(), written.dimensions == 3);
        check_cells(&[written.cell], written.dimensions, self.grid)?;
        Err(Error::input(if has_layer && self.grid.dimensions() == 2 {
            message!(spot_with_layer, spot = spot(), grid = self.grid.name())
        } else if !has_layer && bounds.sides()[2] > 1 {
            message!(spot_without_layer, spot = spot())
        } else if bounds.contains(written.cell) {
            return Ok(());
        } else if self.grid.is_staggered() {
            message!(spot_off_rows, spot = spot())
        } else {
            let [low, high] = [bounds.low, bounds.high].map(|cell| self.grid.spell(cell));
            message!(spot_off_box, spot = spot(), low, high)
        }))
    }
}
