//! Takes a tiling apart by straight moves.
//!
//! A breadth-first search goes through the positions that the pieces can reach until some can slide away for ever,
//! and then does the same for each of the two parts. Taking pieces away never hinders the others, so the first split
//! is as good as any. The moves follow from how far each piece can slide towards each other one, as in Bill
//! Cutler's "A Computer Analysis of All 6-Piece Burrs" (1994).

mod contacts;
mod gaps;
mod positions;

use contacts::{Contacts, Members};
pub(crate) use gaps::{Placed, Solids};
use positions::{Positions, Slide};

use super::bits;
use crate::budget::Meter;
use crate::error::Result;
use crate::lattice::Cell;
use crate::model::{Move, Puzzle};

/// What one thread keeps from tiling to tiling.
pub(crate) struct Separator<'a> {
    puzzle: &'a Puzzle,
    solids: &'a Solids,
    contacts: Contacts<'a>,
    positions: Positions<'a>,
}

impl<'a> Separator<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, solids: &'a Solids, meter: &'a Meter) -> Self {
        Self { puzzle, solids, contacts: Contacts::new(solids, meter), positions: Positions::new(meter) }
    }

    /// The moves that part all the pieces, but for those of one group. A piece is known by its place in `pieces`.
    pub(crate) fn moves(&mut self, pieces: &[Placed]) -> Result<Option<Vec<Move>>> {
        if pieces.len() < 2 {
            return Ok(None);
        }
        self.contacts.set_pieces(pieces)?;
        let all = Members::MAX >> (Members::BITS as usize - pieces.len());
        let (mut parts, mut stuck, mut slides) = (vec![all], Vec::new(), Vec::new());
        let mut at = Vec::from_iter(pieces.iter().map(|placed| placed.at));
        while let Some(part) = parts.pop() {
            let kinds = || bits(part).map(|member| pieces[member].piece as usize);
            let mut groups = kinds().map(|piece| self.puzzle.pieces[piece].only_group());
            let first_group = groups.next().flatten();
            let is_one_group = first_group.is_some() && groups.all(|group| group == first_group);
            if part.is_power_of_two() || is_one_group && part != all {
                continue;
            }
            let Some(path) = self.positions.shortest_split(&mut self.contacts, part, &mut at)? else {
                stuck.push(kinds().collect());
                if part == all || !self.puzzle.may_stay_together(&stuck) {
                    return Ok(None);
                }
                continue;
            };
            parts.extend(path.last().into_iter().flat_map(|last| [last.members, part & !last.members]));
            slides.extend(path.into_iter().map(|slide| (part, slide)));
        }
        Ok(Some(self.as_moves(pieces, &slides)))
    }

    /// Of the two sides of a slide, the one with fewer cells moves.
    fn as_moves(&self, pieces: &[Placed], slides: &[(Members, Slide)]) -> Vec<Move> {
        let size = |members| {
            bits(members).map(|at| self.puzzle.pieces[pieces[at].piece as usize].size()).sum::<usize>()
        };
        let mut pieces = pieces.to_vec();
        let as_move = |&(part, slide): &(Members, Slide)| {
            let Slide { members, way, distance } = match size(slide.members) <= size(part & !slide.members) {
                true => slide,
                false => Slide { members: part & !slide.members, way: slide.way ^ 1, ..slide },
            };
            let side = |members| Vec::from_iter(bits(members).map(|at| pieces[at]));
            let steps = distance.map_or_else(
                || self.solids.steps_to_clear(&side(members), &side(part & !members), way),
                i32::from,
            );
            let by: Cell = self.solids.step(way).map(|along| along * steps);
            bits(members).for_each(|at| pieces[at].at += gaps::packed(by));
            Move { pieces: bits(members).collect(), by, frees: distance.is_none() }
        };
        slides.iter().map(as_move).collect()
    }
}
