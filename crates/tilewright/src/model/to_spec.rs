//! A puzzle as plain data again.

use rustc_hash::FxHashMap;

use super::{Piece, Puzzle};
use crate::lattice::{Cell, Grid, Moves};
use crate::spec::family::Family;
use crate::spec::{CellList, GivenSpec, PieceSpec, PuzzleSpec, ShapeSpec, Spot, Supply, WrittenCell};

impl Puzzle {
    /// A spec that builds this puzzle again. It states the grid, the moves, and each piece's name, cells and
    /// supply. Only a one-sided family beside pieces that flip goes by its built-in name.
    pub fn to_spec(&self) -> PuzzleSpec {
        let (grid, dimensions) = (self.grid, self.grid.dimensions());
        // A removed cell keeps its label.
        let labelled = self.labels.iter().map(|&(_, cell)| cell);
        let mut removed = Vec::from_iter(labelled.filter(|&cell| self.board.number(cell).is_none()));
        removed.sort_unstable();
        removed.dedup();
        let optional = (0..self.cells().len()).filter(|&number| self.board.is_optional(number));
        // Moves are stated for all pieces at once, so pieces that are all one-sided get `Rotate`.
        let fits = |&moves: &Moves| self.pieces.iter().all(|piece| piece.has_moves(grid, moves));
        let moves = [self.moves, Moves::Rotate].into_iter().find(fits).unwrap_or(self.moves);
        let given = self.given().iter().map(|given| GivenSpec {
            piece: Some(self.pieces[given.piece].name.to_string()),
            cells: CellList { cells: given.cells.clone(), dimensions },
        });
        let label = |(name, cell): &(String, Cell)| (name.clone(), WrittenCell { cell: *cell, dimensions });
        PuzzleSpec {
            title: self.title.clone(),
            grid: Some(grid),
            board: CellList { cells: [self.cells(), &removed].concat(), dimensions },
            remove: spots(grid, removed),
            optional: spots(grid, optional.map(|number| self.cells()[number]).collect()),
            labels: self.labels.iter().map(label).collect(),
            moves: Some(moves),
            gaps: Some(self.gaps).filter(|gaps| gaps.most > 0),
            rules: self.rules.iter().map(|rule| (rule.key().to_owned(), rule.value())).collect(),
            pieces: piece_specs(grid, moves, &self.pieces, &|number| Some(self.pieces[number].supply)),
            given: given.collect(),
            imported: self.imported.clone(),
        }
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
    let listed = |(number, piece): (usize, &Piece)| {
        let shape = ShapeSpec::Cells(CellList { cells: piece.cells(), dimensions: grid.dimensions() });
        vec![PieceSpec { name: Some(piece.name.to_string()), shape, supply: supply(number) }]
    };
    let mut specs = Vec::from_iter(pieces.iter().enumerate().map(listed));
    let mut sizes =
        Vec::from_iter(pieces.iter().filter(|piece| !piece.has_moves(grid, moves)).map(Piece::size));
    sizes.sort_unstable();
    sizes.dedup();
    // A one-sided family takes the place of its members. Those with another supply than the first follow by name.
    let built_in = |word, supply| PieceSpec { name: None, shape: ShapeSpec::BuiltIn(word), supply };
    for size in sizes {
        let numbers = FxHashMap::from_iter(pieces.iter().map(Piece::name).zip(0..));
        let members = Family::OneSided(grid, size).members();
        let members =
            Vec::from_iter(members.into_iter().map(|(name, _)| (numbers.get(&*name).copied(), name)));
        let Some(first) = members.iter().filter_map(|&(number, _)| number).min() else { continue };
        let family = format!("one-sided-{}", grid.families().names[size - 1]);
        let mut entries = vec![built_in(family, supply(first))];
        for (number, name) in members {
            let own = number.map_or(Some(Supply::exactly(0)), supply);
            entries.extend((own != supply(first)).then(|| built_in(name, own)));
            number.into_iter().for_each(|number| specs[number].clear());
        }
        specs[first] = entries;
    }
    specs.concat()
}
