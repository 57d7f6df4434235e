//! A spec as it is read, with the place in a file where each of its parts was written.

use super::figure::{Figure, Inverse};
use super::given::Placed;
use super::source::Origin;
use crate::error::{Error, Result, SpecPath};
use crate::model::check_stock;
use crate::spec::{CellList, PieceSpec, PuzzleSpec, ShapeSpec, Spot, Supply, WrittenCell};

#[derive(Default)]
pub(super) struct Reading<'a> {
    pub(super) spec: PuzzleSpec,
    /// How many of the pieces are a puzzle file's own. The others come on top.
    pub(super) own_pieces: usize,
    /// Of a drawn board.
    pub(super) inverse: Option<Inverse>,
    origins: Vec<(SpecPath, Origin<'a>)>,
    piece_cells: usize,
}

/// What the pieces from one word, file or table have in common.
#[derive(Clone, Copy, Default)]
pub(super) struct Request<'a> {
    pub(super) supply: Option<Supply>,
    pub(super) origin: Origin<'a>,
}

pub(super) fn dimensions(is_solid: bool) -> usize {
    2 + usize::from(is_solid)
}

impl<'a> Reading<'a> {
    pub(super) fn of_board(Figure { cells, optional, is_solid, inverse }: Figure) -> Self {
        let dimensions = dimensions(is_solid);
        let optional =
            optional.into_iter().map(|cell| Spot::Cell(WrittenCell { cell, dimensions })).collect();
        let spec = PuzzleSpec { board: CellList { cells, dimensions }, optional, ..PuzzleSpec::default() };
        Self { spec, inverse, ..Self::default() }
    }

    pub(super) fn note(&mut self, key: &'static str, position: impl Into<Option<usize>>, origin: Origin<'a>) {
        self.origins.push(((key, position.into()), origin));
    }

    /// Gives an error about the spec its file, line and column.
    pub(super) fn blame(&self, error: Error) -> Error {
        match self.origins.iter().find(|(path, _)| Some(*path) == error.path()) {
            Some((_, origin)) => origin.blame(error),
            None => error,
        }
    }

    /// A few words can ask for very many cells, so the list keeps to the limits as it grows.
    pub(super) fn add_piece(
        &mut self,
        name: Option<String>,
        shape: ShapeSpec,
        request: Request<'a>,
    ) -> Result<()> {
        if let ShapeSpec::Cells(list) = &shape {
            self.piece_cells += list.cells.len();
        }
        check_stock(self.spec.pieces.len() + 1, self.piece_cells)?;
        self.note("pieces", self.spec.pieces.len(), request.origin);
        self.spec.pieces.push(PieceSpec { name, supply: request.supply, ..shape.into() });
        Ok(())
    }

    pub(super) fn add_figure(
        &mut self,
        name: Option<String>,
        figure: Figure,
        request: Request<'a>,
    ) -> Result<()> {
        let cells = CellList { cells: figure.cells, dimensions: dimensions(figure.is_solid) };
        self.add_piece(name, ShapeSpec::Cells(cells), request)
    }

    pub(super) fn add_given(&mut self, Placed { spec, origin, .. }: Placed<'a>) {
        self.note("given", self.spec.given.len(), origin);
        self.spec.given.push(spec);
    }

    /// Puts a spec on top, as options are. Its board counts only if there is none yet.
    pub(super) fn add_spec(&mut self, top: PuzzleSpec) {
        let spec = &mut self.spec;
        if spec.board.cells.is_empty() {
            spec.board = top.board;
        }
        (spec.title, spec.imported) =
            (top.title.or(spec.title.take()), top.imported.or(spec.imported.take()));
        (spec.grid, spec.moves, spec.gaps) =
            (top.grid.or(spec.grid), top.moves.or(spec.moves), top.gaps.or(spec.gaps));
        spec.remove.extend(top.remove);
        spec.optional.extend(top.optional);
        spec.labels.extend(top.labels);
        spec.colours.extend(top.colours);
        spec.values.extend(top.values);
        spec.pieces.extend(top.pieces);
        spec.given.extend(top.given);
        self.origins.retain(|((key, _), _)| !top.rules.contains_key(*key));
        spec.rules.extend(top.rules);
    }
}
