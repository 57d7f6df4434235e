//! A validated puzzle, and the forms that its answers take.

mod answer;
mod apart;
pub(crate) mod area;
mod board;
mod build;
mod entries;
mod given;
mod groups;
mod identify;
pub(crate) mod lines;
mod merge;
mod names;
mod piece;
mod placements;
pub(crate) mod proof;
mod rules;
mod spots;
mod tiling;
mod to_spec;
mod values;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use answer::Answer;
pub(crate) use answer::Claim;
pub use apart::{Move, Plan};
pub(crate) use board::Board;
pub(crate) use entries::check_stock;
use given::Given;
pub(crate) use identify::Identifier;
pub(crate) use names::by_name;
pub use piece::Piece;
pub(crate) use piece::by_orientation;
pub(crate) use placements::Placer;
pub use proof::Proof;
pub(crate) use proof::Weights;
pub use rules::RuleKind;
pub(crate) use rules::wrap::Wrap;
pub(crate) use rules::{Items, Rule, colours, fault_free, max_holes, tell_apart};
pub use tiling::{Placement, Tiling};

use crate::error::{Error, Result};
use crate::lattice::{Cell, Grid, Moves, Shape};
use crate::spec::Imported;
pub(crate) use crate::spec::Supply;
use crate::words::message;

/// A board, the pieces to put on it, and the rules.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) title: Option<String>,
    pub(crate) grid: Grid,
    pub(crate) board: Board,
    pub(crate) labels: Vec<(String, Cell)>,
    pub(crate) wrap: Option<Wrap>,
    /// Only cells that have one are listed, here and in `values`. They may have been taken off the board.
    pub(crate) colours: BTreeMap<Cell, char>,
    pub(crate) values: BTreeMap<Cell, i64>,
    /// Their supplies include the given pieces.
    pub(crate) pieces: Vec<Piece>,
    /// For telling the user. Engines go by each piece's orientations.
    pub(crate) moves: Moves,
    /// How many cells stay empty, besides optional ones.
    pub(crate) gaps: Supply,
    pub(crate) rules: Vec<Arc<dyn Rule>>,
    /// Set if it was read from a BurrTools file.
    pub(crate) imported: Option<Box<Imported>>,
    given: Vec<Given>,
}

impl Puzzle {
    /// A puzzle with no gaps, labels or given pieces. No two pieces may share an orientation.
    pub(crate) fn new(grid: Grid, board: Board, pieces: Vec<Piece>, moves: Moves) -> Self {
        let (labels, given) = (Vec::new(), Vec::new());
        Self {
            title: None,
            grid,
            board,
            labels,
            wrap: None,
            colours: BTreeMap::new(),
            values: BTreeMap::new(),
            pieces,
            moves,
            gaps: Supply::exactly(0),
            rules: Vec::new(),
            imported: None,
            given,
        }
    }

    /// The puzzle whose tilings are the packings of this one. `gaps` is what was asked for, if anything.
    pub(crate) fn into_packing(mut self, gaps: Option<Supply>) -> Result<Self> {
        if let Some(gaps) = gaps.filter(|&gaps| gaps != Supply::ANY) {
            return Err(Error::input(message!(gaps_in_packing, gaps = gaps.to_string())));
        }
        self.gaps = Supply::ANY;
        self.pieces.iter_mut().for_each(|piece| piece.supply.least = 0);
        Ok(self)
    }

    /// The same pieces and rules on another board, whose own edges join if it is wrapped.
    pub(crate) fn on_board(&self, cells: Vec<Cell>) -> Result<Self> {
        let mut puzzle = self.clone();
        puzzle.board = Board::new(self.grid, cells, &[])?;
        puzzle.wrap.iter_mut().for_each(|wrap| wrap.frame = puzzle.board.bounds());
        Ok(puzzle)
    }

    /// Some slices of the strip that has the board as its section, and grows along this axis.
    pub(crate) fn slices(&self, axis: usize, slices: std::ops::Range<i32>) -> Result<Self> {
        let moved = |slice, mut cell: Cell| {
            cell[axis] = slice;
            cell
        };
        self.on_board(
            slices.flat_map(|slice| self.cells().iter().map(move |&cell| moved(slice, cell))).collect(),
        )
    }

    /// An orientation of a piece, with its first cell on `origin`.
    pub(crate) fn placement(&self, piece: usize, shape: &Shape, origin: Cell) -> Placement {
        let colours = shape.colours().iter().copied().chain(std::iter::repeat(None));
        Placement::laid(self.pieces[piece].name.clone(), self.wrap, &mut shape.at(origin).zip(colours))
    }

    /// For each cell of the board, whether no given piece covers it.
    pub(crate) fn open_cells(&self) -> Vec<bool> {
        let mut open = vec![true; self.board.cells().len()];
        for number in
            self.given.iter().flat_map(|given| &given.cells).filter_map(|&cell| self.board.number(cell))
        {
            open[number] = false;
        }
        open
    }

    /// For each piece, its supply less the given copies.
    pub(crate) fn open_supplies(&self) -> Vec<Supply> {
        let mut supplies: Vec<Supply> = self.pieces.iter().map(|piece| piece.supply).collect();
        for given in &self.given {
            supplies[given.piece] = supplies[given.piece].after(1).expect("`give` keeps to the supply");
        }
        supplies
    }

    /// The number of open cells, and the `(size, supply)` of all that can fill them: the pieces,
    /// then the gaps, then the optional cells.
    pub(crate) fn open_stock(&self) -> (usize, Vec<(usize, Supply)>) {
        let open = self.open_cells();
        let optional =
            (0..open.len()).filter(|&number| open[number] && self.board.is_optional(number)).count();
        let mut stock: Vec<_> = self.pieces.iter().map(Piece::size).zip(self.open_supplies()).collect();
        stock.extend([(1, self.gaps), (1, Supply { least: 0, most: optional as u32 })]);
        (open.iter().filter(|&&open| open).count(), stock)
    }

    /// Whether some allowed choice of pieces and gaps has the area of the board.
    pub(crate) fn area_can_match(&self) -> bool {
        let (area, stock) = self.open_stock();
        area::can_total(&stock, area)
    }

    /// The grid that the board lies on.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The cells of the board, in ascending order.
    pub fn cells(&self) -> &[Cell] {
        self.board.cells()
    }

    /// The kinds of piece.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }
}
