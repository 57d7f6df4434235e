//! The census by piece mix.

use std::collections::BTreeSet;

use super::CensusRow;
use super::tallied::{self, Sorter};
use crate::cover::Tally;
use crate::engines::Problem;
use crate::error::Result;
use crate::model::Puzzle;
use crate::symmetry::{Symmetries, piece_images, symmetries};

struct ByPieces {
    /// For each piece, the copies that every tiling has and the tally does not count.
    known: Vec<u32>,
    /// The pieces whose number may differ between tilings.
    varying: Vec<u32>,
    /// Each way in which symmetries take the pieces to one another.
    swaps: BTreeSet<Vec<usize>>,
}

pub(super) fn census<'m>(
    problem: &Problem<'m>,
    puzzle: &'m Puzzle,
    up_to: Option<Symmetries>,
) -> Result<Vec<CensusRow>> {
    let board = problem.own_board()?;
    let (area, stock) = puzzle.open_stock();
    let supplies = &board.cover.supplies[..stock.len()];
    let mut known: Vec<u32> =
        supplies.iter().map(|supply| if supply.least == supply.most { supply.least } else { 0 }).collect();
    let mut varying: Vec<u32> =
        (0..).zip(supplies).filter(|(_, supply)| supply.least < supply.most).map(|(item, _)| item).collect();
    // If only one thing can vary, the area settles its number too.
    if let [item] = varying[..] {
        let filled: usize =
            stock.iter().zip(&known).map(|(&(size, _), &copies)| size * copies as usize).sum();
        known[item as usize] = (area.saturating_sub(filled) / stock[item as usize].0) as u32;
        varying.clear();
    }
    known.truncate(puzzle.pieces.len());
    varying.retain(|&item| (item as usize) < puzzle.pieces.len());
    puzzle.given().iter().for_each(|given| known[given.piece] += 1);
    let group = up_to.map(|which| symmetries(puzzle, which)).unwrap_or_default();
    let swaps = group.iter().filter_map(|symmetry| piece_images(puzzle, symmetry.motion.turn)).collect();
    tallied::census(problem, puzzle, &ByPieces { known, varying, swaps }, up_to)
}

impl Sorter for ByPieces {
    fn tally(&self) -> Option<Tally> {
        (!self.varying.is_empty()).then(|| Tally::Uses(self.varying.clone()))
    }

    fn key(&self, tallied: &[u32]) -> Vec<u32> {
        let mut mix = self.known.clone();
        self.varying.iter().zip(tallied).for_each(|(&piece, copies)| mix[piece as usize] += copies);
        mix
    }

    fn least_image(&self, key: &[u32]) -> Vec<u32> {
        let image = |swap: &Vec<usize>| swap.iter().map(|&piece| key[piece]).collect();
        self.swaps.iter().map(image).min().unwrap_or_default()
    }
}
