//! Where BurrTools' count of assemblies differs from the count of a puzzle that was read from its file.

use rustc_hash::FxHashMap;

use super::{Symmetries, symmetries};
use crate::error::{Error, Result};
use crate::lattice::{Grid, Moves};
use crate::model::{Puzzle, Supply, by_orientation};
use crate::spec::ToldApart;
use crate::words::{message, printable};

impl Puzzle {
    /// Refuses to go through the tilings, or their classes, if BurrTools might find another number of them.
    pub(crate) fn check_import(&self, up_to: Option<Symmetries>) -> Result<()> {
        match self.mirrorable_part(up_to)? {
            None => Ok(()),
            Some(_) => Err(Error::input(message!(burrtools_joins_mirror_images))),
        }
    }

    /// BurrTools takes a tiling and its mirror image as one whenever the supplies allow both. If no
    /// symmetry does that here, this is the puzzle that has just those tilings. Other differences are refused.
    pub(crate) fn mirrorable_part(&self, up_to: Option<Symmetries>) -> Result<Option<Self>> {
        let Some(imported) = self.imported.as_ref().filter(|_| self.area_can_match()) else {
            return Ok(None);
        };
        if let Some(what) = &imported.told_apart {
            let what = match what {
                ToldApart::Twins(one, other) => {
                    message!(burrtools_twins, one = printable(one), other = printable(other))
                }
                ToldApart::Copies(name) => message!(burrtools_copies, name = printable(name)),
                ToldApart::ColouredTurns(name) => message!(burrtools_coloured_turns, name = printable(name)),
            };
            return Err(Error::input(message!(burrtools_tells_apart, what)));
        }
        let Some(which) = up_to else { return Ok(None) };
        let part = if which == Symmetries::All { self.with_mirrorable_supplies()? } else { None };
        let group = symmetries(part.as_ref().unwrap_or(self), which);
        let has_mirrors = group.iter().any(|symmetry| !symmetry.is_among(Symmetries::Rotations));
        let marks = FxHashMap::from_iter(imported.marks.iter().copied());
        let mark = |cell| marks.get(&cell);
        let cause = if imported.has_one_handed_colours && has_mirrors {
            message!(burrtools_one_handed_colours)
        } else if group
            .iter()
            .any(|symmetry| self.cells().iter().any(|&cell| mark(cell) != mark(symmetry.motion.apply(cell))))
        {
            message!(burrtools_fewer_symmetries)
        } else {
            return Ok(part);
        };
        Err(Error::input(message!(burrtools_other_classes, cause)))
    }

    /// `None` unless that gives the puzzle a mirror symmetry that it lacks.
    fn with_mirrorable_supplies(&self) -> Result<Option<Self>> {
        let mirror = Grid::Cube.turns(Moves::Free).find(|turn| !turn.is_rotation());
        let Some(mirror) = mirror.filter(|_| self.moves == Moves::Rotate) else { return Ok(None) };
        let owners = by_orientation(&self.pieces);
        let partner = |piece: usize| owners.get(&self.pieces[piece].shape.turned(mirror)).copied();
        let supply =
            |piece: Option<usize>| piece.map_or(Supply::exactly(0), |piece| self.pieces[piece].supply);
        // BurrTools pairs mirror pieces in the order of the file, and stops at the first copy with no partner.
        let stop =
            (0..self.pieces.len()).find(|&piece| supply(Some(piece)).most > supply(partner(piece)).most);
        let (mut part, mut is_pair_missed) = (self.clone(), false);
        for (number, piece) in part.pieces.iter_mut().enumerate() {
            let (own, other) = (piece.supply, supply(partner(number)));
            piece.supply = Supply { least: own.least.max(other.least), most: own.most.min(other.most) };
            let is_past_stop = stop.is_some_and(|stop| number > stop);
            if is_past_stop && piece.supply.most > 0 && partner(number).is_some_and(|other| other > number) {
                is_pair_missed = true;
                if piece.supply.least > 0 {
                    return Ok(None);
                }
            }
            if piece.supply.least > piece.supply.most {
                return Ok(None);
            }
        }
        if part.symmetry_count(Symmetries::All) == self.symmetry_count(Symmetries::All)
            || !part.area_can_match()
        {
            return Ok(None);
        }
        if is_pair_missed {
            return Err(Error::input(message!(burrtools_order_matters)));
        }
        Ok(Some(part))
    }
}
