//! BurrTools takes a tiling and its mirror image as one whenever the supplies allow both, even where no symmetry of
//! the puzzle does.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::{Images, Symmetries, Symmetry, symmetries};
use crate::error::{Error, Result};
use crate::lattice::{Moves, Shape};
use crate::model::{Puzzle, Supply, Tiling, by_name};
use crate::words::message;

/// The piece that BurrTools takes for the mirror image of each, which may be that piece itself.
struct Pairing {
    partners: Vec<Option<usize>>,
    /// Whether the copies of some piece are paired with those of two others.
    is_split: bool,
}

impl Puzzle {
    /// Refuses to go through the classes of tilings if BurrTools joins some of them.
    pub(crate) fn check_import(&self, up_to: Option<Symmetries>) -> Result<()> {
        match self.mirrorable_part(up_to)? {
            None => Ok(()),
            Some(_) => Err(Error::input(message!(burrtools_joins_mirror_images))),
        }
    }

    /// The puzzle that has just the tilings that BurrTools joins with their mirror images, unless a symmetry does that.
    pub(crate) fn mirrorable_part(&self, up_to: Option<Symmetries>) -> Result<Option<Self>> {
        let is_asked =
            up_to == Some(Symmetries::All) && self.imported.is_some() && self.moves == Moves::Rotate;
        if !is_asked || !self.area_can_match() {
            return Ok(None);
        }
        let Pairing { partners, is_split } = self.pairing();
        let (mut part, mut is_even) = (self.clone(), true);
        let supply =
            |piece: Option<usize>| piece.map_or(Supply::exactly(0), |piece| self.pieces[piece].supply);
        for (piece, &partner) in part.pieces.iter_mut().zip(&partners) {
            let (own, other) = (piece.supply, supply(partner));
            piece.supply = Supply { least: own.least.max(other.least), most: own.most.min(other.most) };
            is_even &= own == other;
        }
        if is_even {
            return Ok(None);
        }
        let has_mirrors = |puzzle: &Self| {
            symmetries(puzzle, Symmetries::All)
                .iter()
                .any(|symmetry| !symmetry.is_among(Symmetries::Rotations))
        };
        let mut bare = self.clone();
        bare.pieces.iter_mut().for_each(|piece| piece.supply = Supply::exactly(0));
        if has_mirrors(self) || is_split && has_mirrors(&bare) {
            return Err(Error::input(message!(burrtools_pairs_across_twins)));
        }
        let is_possible = part.pieces.iter().all(|piece| piece.supply.least <= piece.supply.most);
        Ok(Some(part).filter(|part| is_possible && part.area_can_match() && has_mirrors(part)))
    }

    /// It pairs copy with copy in the order of the file, and gives up at the first that finds no partner.
    fn pairing(&self) -> Pairing {
        let mirror = self.grid.mirror();
        let mut unpaired = Vec::from_iter(self.pieces.iter().map(|piece| piece.supply.most));
        let mut pairing = Pairing { partners: vec![None; unpaired.len()], is_split: false };
        let (mut waiting, mut one_handed) = (FxHashMap::<&Shape, VecDeque<usize>>::default(), Vec::new());
        for (number, piece) in self.pieces.iter().enumerate().filter(|(_, piece)| piece.supply.most > 0) {
            let image = piece.shape.turned(mirror).canonical(self.grid, piece.moves);
            if image == piece.orientations[0] {
                pairing.partners[number] = Some(number);
            } else {
                waiting.entry(&piece.orientations[0]).or_default().push_back(number);
                one_handed.push((number, image));
            }
        }
        for (own, image) in one_handed {
            while unpaired[own] > 0 {
                let Some(others) = waiting.get_mut(&image) else { return pairing };
                while others.pop_front_if(|other| unpaired[*other] == 0).is_some() {}
                let Some(&other) = others.front() else { return pairing };
                let copies = unpaired[own].min(unpaired[other]);
                for (piece, partner) in [(own, other), (other, own)] {
                    unpaired[piece] -= copies;
                    pairing.is_split |= pairing.partners[piece].replace(partner).is_some();
                }
            }
        }
        pairing
    }
}

/// Picks one of each two classes of tilings that are mirror images in a [mirrorable part](Puzzle::mirrorable_part).
pub(crate) struct OnePerPair<'p> {
    part: &'p Puzzle,
    group: Vec<Symmetry>,
    images: Images<'p>,
    numbers: FxHashMap<&'p str, usize>,
}

impl<'p> OnePerPair<'p> {
    pub(crate) fn new(part: &'p Puzzle) -> Self {
        let (group, numbers) = (symmetries(part, Symmetries::All), by_name(&part.pieces));
        Self { part, group, images: Images::new(part), numbers }
    }

    pub(crate) fn accepts(&self, tiling: &Tiling) -> bool {
        let mut used = vec![0; self.part.pieces.len()];
        tiling.placements.iter().for_each(|placed| used[self.numbers[placed.piece()]] += 1);
        let least = |which| {
            let image = |&symmetry: &Symmetry| {
                let placements = tiling.placements.iter().map(|placed| self.images.of(placed, symmetry));
                Tiling::new(tiling.grid, placements.collect()).placements
            };
            self.group.iter().filter(|symmetry| symmetry.is_among(which)).map(image).min()
        };
        self.part.pieces.iter().zip(used).any(|(piece, used)| !piece.supply.allows(used))
            || least(Symmetries::Rotations) == least(Symmetries::All)
    }
}
