//! Where symmetries take pieces and placements.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::Symmetry;
use super::products::Products;
use crate::lattice::{Moves, Shape, Turn};
use crate::model::{Piece, Placement, Puzzle, Tiling, by_name};

/// The piece that a turn makes of each piece, if it keeps the supplies and the values. Among pieces that are alike in
/// all that, the first goes to the first, and so on. A piece with a supply of 0 is as good as absent.
pub(crate) fn piece_images(puzzle: &Puzzle, turn: Turn) -> Option<Vec<usize>> {
    let (mut alike, mut ranks) = (FxHashMap::<_, Vec<usize>>::default(), Vec::new());
    for (number, piece) in puzzle.pieces.iter().enumerate() {
        let class = alike.entry((&piece.orientations[..], piece.supply, piece.value)).or_default();
        ranks.push(class.len());
        class.push(number);
    }
    let image = |(number, piece): (usize, &Piece)| {
        if piece.supply.most == 0 || turn == Turn::IDENTITY {
            return Some(number);
        }
        let mut turned: Vec<Shape> = piece.orientations.iter().map(|shape| shape.turned(turn)).collect();
        turned.sort_unstable();
        alike.get(&(&turned[..], piece.supply, piece.value))?.get(ranks[number]).copied()
    };
    puzzle.pieces.iter().enumerate().map(image).collect()
}

/// The images of placements carry the first name of their piece, so that they compare alike.
pub(crate) struct Images<'p> {
    puzzle: &'p Puzzle,
    numbers: OnceCell<FxHashMap<&'p str, usize>>,
    /// [`piece_images`] for each turn, once it is wanted.
    pieces: Vec<(Turn, OnceCell<Option<Vec<usize>>>)>,
    /// Whether each piece has all its rotations, so that all mirrors do the same to it.
    all_rotate: OnceCell<bool>,
    given: OnceCell<Tiling>,
}

impl<'p> Images<'p> {
    pub(crate) fn new(puzzle: &'p Puzzle) -> Self {
        let pieces = puzzle.grid.turns(Moves::Free).map(|turn| (turn, OnceCell::new())).collect();
        Self { puzzle, numbers: OnceCell::new(), pieces, all_rotate: OnceCell::new(), given: OnceCell::new() }
    }

    /// `None` if the turn does not keep the pieces.
    pub(super) fn of_pieces(&self, turn: Turn) -> Option<&[usize]> {
        let Puzzle { grid, pieces, .. } = self.puzzle;
        let rotates = |piece: &Piece| piece.moves != Moves::Fixed && piece.has_moves(*grid, piece.moves);
        let all_rotate = *self.all_rotate.get_or_init(|| pieces.iter().all(rotates));
        let is_alike = |own: Turn| own == turn || all_rotate && own.is_rotation() == turn.is_rotation();
        let (turn, images) =
            self.pieces.iter().find(|(own, _)| is_alike(*own)).expect("the grid has the turn");
        images.get_or_init(|| piece_images(self.puzzle, *turn)).as_deref()
    }

    pub(super) fn pieces(&self, turn: Turn) -> &[usize] {
        self.of_pieces(turn).expect("a symmetry keeps the pieces")
    }

    fn piece(&self, placed: &Placement) -> usize {
        self.numbers.get_or_init(|| by_name(&self.puzzle.pieces))[placed.piece()]
    }

    pub(crate) fn of(&self, placed: &Placement, symmetry: Symmetry) -> Placement {
        let (own, turn) = (self.piece(placed), symmetry.motion.turn);
        let name = self.puzzle.pieces[if turn == Turn::IDENTITY { own } else { self.pieces(turn)[own] }]
            .name
            .clone();
        match placed.pose.is_none() && symmetry.wrap.is_none() {
            true => Placement::new(name, symmetry.motion.image(&placed.cells)),
            false => {
                let mut lying = placed.lying().map(|(cell, colour)| (symmetry.motion.apply(cell), colour));
                Placement::laid(name, symmetry.wrap, &mut lying)
            }
        }
    }

    /// Whether the tiling has the image of a placement.
    pub(crate) fn is_in(&self, tiling: &Tiling, placed: &Placement, symmetry: Symmetry) -> bool {
        let image = self.of(placed, symmetry);
        let place = tiling.placements.binary_search_by(|own| own.cells.cmp(&image.cells));
        let own = place.ok().map(|place| &tiling.placements[place]);
        own.is_some_and(|own| own.pose == image.pose && self.piece(own) == self.piece(&image))
    }

    fn keeps(&self, tiling: &Tiling, symmetry: Symmetry) -> bool {
        tiling.placements.iter().all(|placed| self.is_in(tiling, placed, symmetry))
    }

    pub(super) fn keeps_given(&self, symmetry: Symmetry) -> bool {
        let given = || Tiling::new(self.puzzle.grid, self.puzzle.given_placements().collect());
        self.keeps(self.given.get_or_init(given), symmetry)
    }

    /// How many of the puzzle's symmetries keep a tiling, the identity included.
    pub(crate) fn own_symmetries(&self, tiling: &Tiling, group: &[Symmetry]) -> usize {
        1 + Products::new(group, self.puzzle).span(&mut |at| self.keeps(tiling, group[at])).len()
    }
}
