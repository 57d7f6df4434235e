//! A puzzle as plain data again.

use std::collections::BTreeMap;

use super::{Piece, Puzzle};
use crate::lattice::{Cell, Grid, Moves};
use crate::spec::{CellList, GivenSpec, PieceSpec, PuzzleSpec, ShapeSpec, Spot, Supply, WrittenCell};

impl Puzzle {
    /// A spec that builds this puzzle again. It states the grid, the moves, and each piece's name, cells and supply.
    pub fn to_spec(&self) -> PuzzleSpec {
        let (grid, dimensions) = (self.grid, self.grid.dimensions());
        // A removed cell keeps its label, and the seams stay where they are.
        let labelled = self.labels.iter().map(|&(_, cell)| cell);
        let shrunk = self.wrap.map(|wrap| wrap.frame).filter(|&frame| frame != self.board.bounds());
        let marked = labelled.chain(shrunk.into_iter().flat_map(|frame| [frame.low, frame.high]));
        let mut removed = Vec::from_iter(marked.filter(|&cell| self.board.number(cell).is_none()));
        removed.sort_unstable();
        removed.dedup();
        let optional = (0..self.cells().len()).filter(|&number| self.board.is_optional(number));
        // Pieces that are all one-sided need no moves of their own.
        let fits = |&moves: &Moves| self.pieces.iter().all(|piece| piece.has_moves(grid, moves));
        let moves = [self.moves, Moves::Rotate].into_iter().find(fits).unwrap_or(self.moves);
        let given = self.given().iter().map(|given| {
            let has_name = given.is_named || self.pieces[given.piece].entries.is_empty();
            GivenSpec {
                piece: has_name.then(|| given.piece().to_owned()),
                cells: CellList { cells: given.cells.clone(), dimensions },
                unrolled: given.unrolled().unwrap_or_default().to_vec(),
                colours: given.colours().unwrap_or_default().to_vec(),
            }
        });
        let label = |(name, cell): &(String, Cell)| (name.clone(), WrittenCell { cell: *cell, dimensions });
        let rules = self.settings();
        let default_gaps = super::rules::maximal::default_gaps(&rules).ok();
        PuzzleSpec {
            title: self.title.clone(),
            grid: Some(grid),
            board: CellList { cells: [self.cells(), &removed].concat(), dimensions },
            remove: spots(grid, removed),
            optional: spots(grid, optional.map(|number| self.cells()[number]).collect()),
            labels: self.labels.iter().map(label).collect(),
            colours: self.written(&self.colours),
            values: self.written(&self.values),
            moves: Some(moves),
            gaps: Some(self.gaps).filter(|&gaps| gaps.most > 0 || Some(gaps) != default_gaps),
            rules,
            pieces: piece_specs(grid, moves, &self.pieces, &|number| Some(self.pieces[number].supply)),
            given: given.collect(),
            imported: self.imported.clone(),
        }
    }

    fn written<T: Copy>(&self, marks: &BTreeMap<Cell, T>) -> Vec<(WrittenCell, T)> {
        let on_board = marks.iter().filter(|&(&cell, _)| self.board.number(cell).is_some());
        on_board
            .map(|(&cell, &mark)| (WrittenCell { cell, dimensions: self.grid.dimensions() }, mark))
            .collect()
    }
}

pub(super) fn spots(grid: Grid, cells: Vec<Cell>) -> Vec<Spot> {
    cells.into_iter().map(|cell| Spot::Cell(WrittenCell { cell, dimensions: grid.dimensions() })).collect()
}

/// What merges into these pieces, in this order. `supply` gives that of each piece by its number.
pub(super) fn piece_specs(
    grid: Grid,
    moves: Moves,
    pieces: &[Piece],
    supply: &dyn Fn(usize) -> Option<Supply>,
) -> Vec<PieceSpec> {
    let (mut specs, dimensions) = (Vec::new(), grid.dimensions());
    for (number, piece) in pieces.iter().enumerate() {
        let colours = piece.cells().into_iter().zip(piece.shape.colours());
        let whole = PieceSpec {
            name: Some(piece.name.to_string()),
            shape: ShapeSpec::Cells(CellList { cells: piece.cells(), dimensions }),
            supply: supply(number),
            colours: colours
                .filter_map(|(cell, &colour)| Some((WrittenCell { cell, dimensions }, colour?)))
                .collect(),
            moves: Some(piece.moves).filter(|&own| own != moves && !piece.has_moves(grid, moves)),
            value: piece.value,
            groups: piece.groups.clone(),
        };
        let total = piece.entries.iter().map(|entry| entry.1).reduce(Supply::plus);
        if total.is_some() && total == whole.supply {
            let mut left = piece.groups.clone();
            let entry = |(name, supply): &(std::sync::Arc<str>, Supply)| {
                let groups =
                    left.iter().map(|(group, &copies)| (group.clone(), copies.min(supply.most))).collect();
                left.retain(|_, copies| *copies > supply.most);
                left.values_mut().for_each(|copies| *copies -= supply.most);
                PieceSpec { name: Some(name.to_string()), supply: Some(*supply), groups, ..whole.clone() }
            };
            specs.extend(piece.entries.iter().map(entry));
        } else {
            specs.push(whole);
        }
    }
    specs
}
