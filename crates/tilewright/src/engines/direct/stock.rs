//! The pieces that a direct method works with, and how its result is fitted to the supplies.

use crate::budget::{Meter, Reservation};
use crate::engines::weights;
use crate::error::Result;
use crate::lattice::{Cell, Shape};
use crate::model::{Piece, Placement, Placer, Proof, Puzzle, Supply, Tiling, by_orientation};
use crate::words::{Message, message};

pub(super) struct Stock<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) placer: Placer<'a>,
    /// The pieces that the method places, by number.
    kinds: Vec<usize>,
    /// Those that it does not, of which a copy is left.
    others: Vec<usize>,
    /// Less the given pieces.
    supplies: Vec<Supply>,
}

impl<'a> Stock<'a> {
    /// `None` if a tiling needs some other piece of more than one cell.
    pub(super) fn enough(puzzle: &'a Puzzle, is_kind: fn(&Piece) -> bool) -> Option<Self> {
        Self::new(puzzle, is_kind, |piece, supply| piece.size() == 1 || supply.least == 0)
    }

    /// `None` if any other piece may be placed.
    pub(super) fn alone(puzzle: &'a Puzzle, is_kind: fn(&Piece) -> bool) -> Option<Self> {
        Self::new(puzzle, is_kind, |_, _| false)
    }

    fn new(
        puzzle: &'a Puzzle,
        is_kind: fn(&Piece) -> bool,
        is_harmless: fn(&Piece, Supply) -> bool,
    ) -> Option<Self> {
        let (pieces, supplies) = (&puzzle.pieces, puzzle.open_supplies());
        let left = (0..pieces.len()).filter(|&piece| supplies[piece].most > 0);
        let (kinds, others): (Vec<_>, Vec<_>) = left.partition(|&piece| is_kind(&pieces[piece]));
        let applies = !kinds.is_empty()
            && kinds.iter().chain(&others).all(|&n| pieces[n].lies_by_offsets())
            && others.iter().all(|&n| is_harmless(&pieces[n], supplies[n]));
        applies.then(|| Self { puzzle, placer: Placer::new(puzzle), kinds, others, supplies })
    }

    /// Each with the number of its piece.
    pub(super) fn orientations(&self) -> impl Iterator<Item = (usize, &'a Shape)> {
        let pieces = &self.puzzle.pieces;
        self.kinds
            .iter()
            .flat_map(|&piece| pieces[piece].orientations.iter().map(move |shape| (piece, shape)))
    }

    /// How many pieces the method must place.
    pub(super) fn least(&self) -> usize {
        self.kinds.iter().map(|&piece| self.supplies[piece].least as usize).sum()
    }

    /// Whether nothing else can cover a cell but one-cell pieces, so that the method can refute.
    pub(super) fn is_complete(&self) -> bool {
        self.others.iter().all(|&piece| Some(piece) == self.monomino())
    }

    /// How many needed cells go to gaps and one-cell pieces.
    pub(super) fn spare(&self) -> Supply {
        self.puzzle.gaps.plus(self.monomino().map_or(Supply::exactly(0), |piece| self.supplies[piece]))
    }

    /// Whether a cell is open and not optional.
    pub(super) fn is_needed(&self, number: usize) -> bool {
        self.placer.open[number] && !self.puzzle.board.is_optional(number)
    }

    /// Claims the memory of a tiling, and some more for each cell.
    pub(super) fn reserve<'m>(&self, more: usize, meter: &'m Meter) -> Result<Reservation<'m>> {
        meter.reserve((50 + more).saturating_mul(self.placer.open.len()), || {
            message!(memory_tiling_of_this_board)
        })
    }

    /// By these weights, unless a dead cell or a plain colouring says the same more simply.
    pub(super) fn proof(
        &self,
        weights: impl Iterator<Item = (Cell, i64)>,
        reason: Option<Message>,
        meter: &Meter,
    ) -> Result<Option<Proof>> {
        if let Some(simple) = weights::quick(self.puzzle, meter)? {
            return Ok(Some(simple));
        }
        let proof = weights::from_weights(self.puzzle, weights, None, meter)?;
        Ok(proof.map(|proof| reason.into_iter().fold(proof, Proof::with_reason)))
    }

    fn monomino(&self) -> Option<usize> {
        self.others.iter().copied().find(|&piece| self.puzzle.pieces[piece].size() == 1)
    }

    /// Makes a tiling of pieces that do not overlap, by dropping some and adding one-cell pieces.
    /// `None` if the rules are not met in that way.
    pub(super) fn tiling<const N: usize>(
        &self,
        placed: &[[Cell; N]],
        meter: &Meter,
    ) -> Result<Option<Tiling>> {
        let Puzzle { board, gaps, .. } = self.puzzle;
        let Some(mut named) = self.within_supplies(placed, meter)? else { return Ok(None) };
        let mut is_empty: Vec<bool> =
            (0..self.placer.open.len()).map(|number| self.is_needed(number)).collect();
        let numbers = |cells: [Cell; N]| cells.into_iter().filter_map(|cell| board.number(cell));
        named.iter().flat_map(|&(_, &cells)| numbers(cells)).for_each(|number| is_empty[number] = false);
        let mut empty: Vec<usize> = (0..is_empty.len()).filter(|&number| is_empty[number]).collect();
        let spare = self.spare();
        while empty.len() < spare.least as usize
            && let Some((_, &cells)) = named.pop()
        {
            empty.extend(numbers(cells).filter(|&number| self.is_needed(number)));
        }
        let mut used = vec![0; self.supplies.len()];
        named.iter().for_each(|&(piece, _)| used[piece] += 1);
        if !spare.allows(empty.len()) || self.kinds.iter().any(|&n| !self.supplies[n].allows(used[n])) {
            return Ok(None);
        }
        let mut placements = self.placements(&named, meter)?;
        if let Some(piece) = self.monomino() {
            let count =
                empty.len().saturating_sub(gaps.most as usize).max(self.supplies[piece].least as usize);
            placements
                .extend(empty[..count].iter().map(|&number| self.placement(piece, &[board.cells()[number]])));
        }
        let tiling = Tiling::new(self.puzzle.grid, placements);
        Ok(self.puzzle.broken_rule(&tiling).is_none().then_some(tiling))
    }

    /// Keeps the greatest number of pieces to the supplies. `None` if it may then not be the greatest.
    pub(super) fn packing<const N: usize>(
        &self,
        placed: &[[Cell; N]],
        meter: &Meter,
    ) -> Result<Option<Tiling>> {
        let Some(named) = self.within_supplies(placed, meter)? else { return Ok(None) };
        let supplied =
            self.kinds.iter().map(|&piece| self.supplies[piece].most as usize).fold(0, usize::saturating_add);
        if named.len() < placed.len().min(supplied) {
            return Ok(None);
        }
        Ok(Some(Tiling::new(self.puzzle.grid, self.placements(&named, meter)?)))
    }

    /// Each with the number of its piece, while the supply lasts. `None` if a shape is none of the pieces.
    fn within_supplies<'p, const N: usize>(
        &self,
        placed: &'p [[Cell; N]],
        meter: &Meter,
    ) -> Result<Option<Vec<Named<'p, N>>>> {
        let owners = by_orientation(&self.puzzle.pieces);
        let mut left: Vec<u32> = self.supplies.iter().map(|supply| supply.most).collect();
        let mut named = Vec::with_capacity(placed.len());
        for some in placed.chunks(STRIDE) {
            meter.check()?;
            for cells in some {
                let Some(&piece) = owners.get(&Shape::new(self.puzzle.grid, *cells)) else { return Ok(None) };
                if left[piece] > 0 {
                    left[piece] -= 1;
                    named.push((piece, cells));
                }
            }
        }
        Ok(Some(named))
    }

    /// With the given pieces.
    fn placements<const N: usize>(&self, named: &[Named<N>], meter: &Meter) -> Result<Vec<Placement>> {
        let mut placements = Vec::with_capacity(named.len() + self.puzzle.given().len());
        for some in named.chunks(STRIDE) {
            meter.check()?;
            placements.extend(some.iter().map(|&(piece, cells)| self.placement(piece, cells)));
        }
        placements.extend(self.puzzle.given_placements());
        Ok(placements)
    }

    fn placement(&self, piece: usize, cells: &[Cell]) -> Placement {
        Placement::new(self.puzzle.pieces[piece].name.clone(), cells.to_vec())
    }
}

type Named<'a, const N: usize> = (usize, &'a [Cell; N]);

/// Cells or pieces between two looks at the meter.
const STRIDE: usize = 1 << 16;
