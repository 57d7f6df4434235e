//! Checks a spec, and makes its puzzle.

use std::mem::take;

use rustc_hash::FxHashSet;

use super::entries::checked_colour;
use super::merge::Stock;
use super::rules::maximal;
use super::spots::{Finder, check_cells};
use super::to_spec::{piece_specs, spots};
use super::{Board, Identifier, Piece, Puzzle, Wrap, area, values};
use crate::error::{Error, Result};
use crate::lattice::{Grid, Shape};
use crate::spec::{GivenSpec, PuzzleSpec, Supply, names};
use crate::words::{message, none_of, printable, quoted};

/// A puzzle that is checked in all but its area.
pub(crate) struct Assembled {
    pub(crate) puzzle: Puzzle,
    assumes_ones: bool,
}

impl PuzzleSpec {
    /// The puzzle.
    ///
    /// # Errors
    ///
    /// If some part is missing, wrong or past a limit. [`Error::path`] says which.
    pub fn build(&self) -> Result<Puzzle> {
        self.clone().assemble(0)?.with_area_checked()
    }

    /// The pieces alone, and the grid that they lie on. There need be no board.
    ///
    /// # Errors
    ///
    /// If there are no pieces, or one is wrong or past a limit.
    pub fn build_pieces(&self) -> Result<(Grid, Vec<Piece>)> {
        self.pieces_on_top(0)
    }

    /// Here and below, the first `own` pieces are those of a puzzle file, and the others come on top.
    pub(crate) fn pieces_on_top(&self, own: usize) -> Result<(Grid, Vec<Piece>)> {
        self.stock(own).map(|stock| (stock.grid, stock.pieces))
    }

    fn stock(&self, own: usize) -> Result<Stock> {
        if self.pieces.is_empty() {
            Err(Error::input(message!(no_pieces_listed)))
        } else {
            Stock::new(self, own)
        }
    }

    pub(crate) fn assemble(mut self, own: usize) -> Result<Assembled> {
        let mut stock = self.stock(own)?;
        let (grid, wrap) = (stock.grid, Wrap::of(&self)?);
        let mut finder = Finder::new(grid, take(&mut self.board))?;
        wrap.map_or(Ok(()), |wrap| wrap.check(grid))?;
        let colours = finder.marks(&self.colours, "colours", checked_colour)?;
        let mut values = finder.marks(&self.values, "values", values::checked)?;
        values.retain(|_, value| *value != 0);
        let labels = finder.labels(&self.labels)?;
        let removed = FxHashSet::from_iter(finder.cells(&self.remove, "remove")?);
        let mut optional = finder.cells(&self.optional, "optional")?;
        for (at, given) in self.given.iter().enumerate() {
            let first = given.cells.written().min_by_key(|written| written.cell);
            let check = |first| {
                finder.cell(first, "given")?;
                check_cells(&[&given.cells.cells[..], &given.unrolled].concat(), given.cells.dimensions, grid)
            };
            first.map_or(Ok(()), check).map_err(|error| error.in_spec("given", at))?;
        }
        let mut board = finder.board;
        if !removed.is_empty() || !optional.is_empty() {
            optional.retain(|cell| !removed.contains(cell));
            let kept = board.cells().iter().copied().filter(|cell| !removed.contains(cell));
            board = Board::new(grid, kept.collect(), &optional)?;
        }

        let mut puzzle =
            Puzzle::new(grid, board, take(&mut stock.pieces), self.moves.unwrap_or(grid.default_moves()));
        (puzzle.title, puzzle.labels, puzzle.imported) = (self.title, labels, self.imported);
        (puzzle.wrap, puzzle.colours, puzzle.values) = (wrap, colours, values);
        puzzle.gaps = self.gaps.unwrap_or(maximal::default_gaps(&self.rules)?);
        puzzle.set_rules(&self.rules)?;
        if !self.given.is_empty() {
            let identifier = Identifier::new(&puzzle);
            for (at, given) in self.given.iter().enumerate() {
                check_name(given, &puzzle, &stock, &identifier)
                    .map_err(|error| error.in_spec("given", at))?;
            }
            puzzle.give(&self.given)?;
        }
        Ok(Assembled { puzzle, assumes_ones: stock.assumes_ones })
    }

    /// Checks all that there is but the area. The result states its grid, has cells in place of blocks, and
    /// needs no `own`.
    pub(crate) fn settled(mut self, own: usize) -> Result<Self> {
        let stock = Stock::new(&self, own)?;
        let grid = *self.grid.insert(stock.grid);
        if !self.board.cells.is_empty() {
            if !self.pieces.is_empty() {
                self.clone().assemble(own)?;
            }
            let mut finder = Finder::new(grid, self.board.clone())?;
            finder.labels(&self.labels)?;
            self.remove = spots(grid, finder.cells(&self.remove, "remove")?);
            self.optional = spots(grid, finder.cells(&self.optional, "optional")?);
        }
        if 0 < own && own < self.pieces.len() {
            let supply =
                |number: usize| Some(stock.pieces[number].supply).filter(|_| !stock.is_unsupplied[number]);
            self.pieces =
                piece_specs(grid, self.moves.unwrap_or(grid.default_moves()), &stock.pieces, &supply);
            for name in self.given.iter_mut().filter_map(|given| given.piece.as_mut()) {
                if let Some(piece) =
                    stock.by_name.get(&name.to_lowercase()).map(|&piece| &stock.pieces[piece])
                {
                    *name = piece.own_name(name).unwrap_or(&piece.name).to_string();
                }
            }
        }
        Ok(self)
    }
}

/// A name that is stated must agree with the shape, or one of the two is a slip.
fn check_name(given: &GivenSpec, puzzle: &Puzzle, stock: &Stock, identifier: &Identifier) -> Result<()> {
    let cells = &given.cells.cells;
    let (Some(name), Some(&first)) = (&given.piece, cells.iter().min()) else { return Ok(()) };
    let candidates = identifier.candidates(given);
    let agrees = match (stock.by_name.get(&name.to_lowercase()), names::find(name)) {
        (Some(&piece), _) => candidates.iter().any(|&(own, _)| own == piece),
        (None, Some((_, built_in))) => {
            let lying = candidates.first().map_or(&cells[..], |(_, placed)| placed.on_plane());
            built_in
                .orientations(puzzle.grid, puzzle.moves)
                .contains(&Shape::new(puzzle.grid, lying.iter().copied()))
        }
        (None, None) => {
            let known = Vec::from_iter(puzzle.pieces.iter().map(Piece::name));
            return Err(Error::input(none_of(message!(a_given_piece).into(), name, &known)));
        }
    };
    if agrees {
        return Ok(());
    }
    let (at, moves) = (puzzle.grid.spell(first), puzzle.moves.to_string());
    Err(Error::input(message!(given_misnamed, at, name = quoted(name), moves)))
}

impl Assembled {
    /// Where a supply of 1 was assumed, areas that cannot match are a slip, and no answer of 0.
    pub(crate) fn with_area_checked(self) -> Result<Puzzle> {
        let Self { puzzle, assumes_ones } = self;
        if !assumes_ones || puzzle.area_can_match() {
            return Ok(puzzle);
        }
        let stock = Vec::from_iter(puzzle.pieces.iter().map(|piece| (piece.size(), piece.supply)));
        let covered = match area::range(&stock) {
            (least, Some(most)) if least == most => message!(covers_exactly, least),
            (least, Some(most)) => message!(covers_between, least, most),
            (least, None) => message!(covers_at_least, least),
        };
        let cells = puzzle.cells().len();
        let mismatch = match puzzle.gaps.plus(Supply { least: 0, most: puzzle.board.optional_count() as u32 })
        {
            Supply { most: 0, .. } => message!(areas_differ, covered, cells),
            empty => message!(areas_differ_with_gaps, covered, cells, empty = empty.to_string()),
        };
        Err(Error::input(match &puzzle.labels[..] {
            [(first, _), .., (last, _)] => {
                message!(areas_differ_on_labels, mismatch, labels = printable(&format!("{first} {last}")))
            }
            _ => message!(areas_differ_with_ones, mismatch),
        }))
    }
}
