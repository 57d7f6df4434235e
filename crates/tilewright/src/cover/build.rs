//! From a puzzle to its cover, and from a solution of the cover back to a tiling.

use super::{Cover, Lists, Use, supplies};
use crate::budget::{Meter, Reservation};
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Cell, Shape};
use crate::limits;
use crate::puzzle::{Placement, Puzzle, Supply, Tiling};

/// The cover of the cells that given pieces leave open, numbered in ascending order.
///
/// The items are the pieces, then gaps, then optional cells, then the lines to be crossed.
pub(crate) struct BoardCover<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) cover: Cover,
    /// The items of the lines that no given piece crosses, each with how many grid lines it stands for.
    pub(crate) open_lines: Vec<(u32, u32)>,
    /// For each cell of the board, its number in the cover.
    numbers: Vec<Option<u32>>,
    _memory: [Reservation<'a>; 2],
}

impl<'a> BoardCover<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, meter: &'a Meter) -> Result<Self> {
        Self::build(puzzle, puzzle.fault_free, meter)
    }

    /// Has items for the grid lines even if the puzzle lets them stay uncrossed.
    pub(crate) fn with_lines(puzzle: &'a Puzzle, meter: &'a Meter) -> Result<Self> {
        Self::build(puzzle, true, meter)
    }

    fn build(puzzle: &'a Puzzle, has_lines: bool, meter: &'a Meter) -> Result<Self> {
        let cells_memory = meter.reserve(40 * puzzle.cells().len(), "the placements")?;
        let mut sites = Vec::with_capacity(puzzle.cells().len());
        let mut number = |(&cell, open): (&Cell, bool)| {
            open.then(|| {
                sites.push((cell, sites.len() as u32));
                sites.len() as u32 - 1
            })
        };
        let numbers = puzzle.cells().iter().zip(puzzle.open_cells()).map(&mut number).collect();
        let (area, stock) = puzzle.open_stock();
        let mut supplies = supplies::simplified(&stock, area);
        // Each optional cell has its own placement, so no more can be used than there are.
        if supplies[stock.len() - 1].most > 0 {
            supplies[stock.len() - 1] = Supply::ANY;
        }
        let lines = Lines::new(puzzle, has_lines, &mut supplies);
        let (placements, cells) = most_placed(puzzle, &supplies)?;
        let _memory = [cells_memory, meter.reserve(6 * cells + 12 * placements, "the placements")?];
        let mut cover = Cover::new(puzzle.grid, sites, supplies);
        // Lists that grew by doubling would for a moment take three times their size.
        let empty_cells = cover.cell_count;
        cover.cells = Lists::with_capacity(placements + empty_cells, cells + empty_cells);
        cover.kinds.reserve(placements + empty_cells);
        let mut built = Self { puzzle, cover, open_lines: lines.open.clone(), numbers, _memory };
        built.add_pieces(&lines, meter)?;
        built.add_empty_cells();
        Ok(built)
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

    pub(crate) fn tiling(&self, solution: &[u32]) -> Tiling {
        let placed = solution.iter().filter_map(|&placement| {
            let name = self.puzzle.pieces[self.piece(placement)?].name.clone();
            Some(Placement::new(
                name,
                self.cover.cells(placement).iter().map(|&cell| self.site(cell)).collect(),
            ))
        });
        Tiling::new(self.puzzle.grid, placed.chain(self.puzzle.given_placements()).collect())
    }

    fn add_pieces(&mut self, lines: &Lines, meter: &Meter) -> Result<()> {
        let (mut cells, mut uses) = (Vec::new(), Vec::new());
        for (item, piece) in self.puzzle.pieces.iter().enumerate() {
            if self.cover.supplies[item].most == 0 {
                continue;
            }
            for shape in piece.orientations.iter().filter(|shape| positions(self.puzzle, shape) > 0) {
                for first in 0..self.cover.cell_count as u32 {
                    if first % 4096 == 0 {
                        meter.check()?;
                    }
                    let origin = self.site(first);
                    cells.clear();
                    cells.extend(shape.at(origin).map_while(|cell| self.number(cell)));
                    if cells.len() == shape.size() {
                        uses.clear();
                        uses.push(Use { item: item as u32, times: 1 });
                        if !lines.axes.is_empty() {
                            let crossed = lines.crossed(self.puzzle.grid.bands(shape.at(origin)));
                            uses.extend(crossed.map(|item| Use { item, times: 1 }));
                        }
                        self.cover.add(&cells, &uses);
                    }
                }
            }
        }
        Ok(())
    }

    fn add_empty_cells(&mut self) {
        let gap = self.puzzle.pieces.len() as u32;
        for (number, cell) in self.numbers.iter().enumerate() {
            if let Some(cell) = *cell {
                let item = gap + u32::from(self.puzzle.board.is_optional(number));
                self.cover.add(&[cell], &[Use { item, times: 1 }]);
            }
        }
    }
}

/// At most how many places there are for one orientation.
fn positions(puzzle: &Puzzle, shape: &Shape) -> usize {
    let (board, piece) =
        (puzzle.board.bounds().sides(), Bounds::around(shape.cells().iter().copied()).sides());
    let in_box =
        (0..3).map(|axis| (board[axis] + 1).saturating_sub(piece[axis])).fold(1, usize::saturating_mul);
    in_box.min(puzzle.cells().len())
}

/// At most how many placements of pieces there are, and how many cells they have in all.
fn most_placed(puzzle: &Puzzle, supplies: &[Supply]) -> Result<(usize, usize)> {
    let usable = puzzle.pieces.iter().zip(supplies).filter(|(_, supply)| supply.most > 0);
    let (mut placements, mut cells) = (0usize, 0usize);
    for shape in usable.flat_map(|(piece, _)| &piece.orientations) {
        placements = placements.saturating_add(positions(puzzle, shape));
        cells = cells.saturating_add(positions(puzzle, shape).saturating_mul(shape.size()));
    }
    if cells > limits::PLACED_CELLS {
        return Err(Error::input(format!(
            "the puzzle is too large: up to {placements} placements with {cells} cells in all, and the limit is {} cells",
            limits::PLACED_CELLS
        )));
    }
    Ok((placements, cells))
}

/// The grid lines that a fault-free tiling must cross. Lines with no cell between them are one.
struct Lines {
    /// For each axis, the first line's item and the bands that the board has.
    axes: Vec<(u32, Vec<i32>)>,
    open: Vec<(u32, u32)>,
}

impl Lines {
    fn new(puzzle: &Puzzle, are_wanted: bool, supplies: &mut Vec<Supply>) -> Self {
        let mut lines = Self { axes: Vec::new(), open: Vec::new() };
        for axis in (0..3).filter(|_| are_wanted) {
            let band = |&cell: &Cell| puzzle.grid.bands([cell]).low[axis];
            let mut coordinates: Vec<i32> = puzzle.cells().iter().map(band).collect();
            coordinates.sort_unstable();
            coordinates.dedup();
            let first = supplies.len();
            supplies.resize(first + coordinates.len() - 1, Supply::at_least(1));
            lines
                .open
                .extend((first as u32..).zip(coordinates.windows(2).map(|pair| pair[1].abs_diff(pair[0]))));
            lines.axes.push((first as u32, coordinates));
        }
        for given in puzzle.given() {
            lines
                .crossed(puzzle.grid.bands(given.cells.iter().copied()))
                .for_each(|item| supplies[item as usize] = Supply::ANY);
        }
        lines.open.retain(|&(item, _)| supplies[item as usize] != Supply::ANY);
        if !puzzle.fault_free {
            lines.open.iter().for_each(|&(item, _)| supplies[item as usize] = Supply::ANY);
        }
        lines
    }

    fn crossed(&self, piece: Bounds) -> impl Iterator<Item = u32> {
        self.axes.iter().enumerate().flat_map(move |(axis, (first, coordinates))| {
            let item =
                |coordinate: i32| first + coordinates.partition_point(|&other| other < coordinate) as u32;
            item(piece.low[axis])..item(piece.high[axis])
        })
    }
}
