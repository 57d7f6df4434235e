//! The census by the number of pieces.

use super::CensusRow;
use super::tallied::{self, Sorter};
use crate::cover::Tally;
use crate::engines::Problem;
use crate::error::Result;
use crate::lattice::Cell;
use crate::model::{Items, Puzzle, Supply};
use crate::symmetry::Symmetries;

/// One item, which every piece uses.
struct AnyPiece;

impl Items for AnyPiece {
    fn supplies(&self) -> Vec<Supply> {
        vec![Supply::ANY]
    }

    fn used_by(&self, piece: Option<usize>, _: &[Cell], visit: &mut dyn FnMut(u32)) {
        piece.into_iter().for_each(|_| visit(0));
    }
}

struct ByTotal {
    /// The pieces that the tally does not count.
    known: u32,
    item: Option<u32>,
}

pub(super) fn census<'m>(
    problem: &Problem<'m>,
    puzzle: &'m Puzzle,
    up_to: Option<Symmetries>,
) -> Result<Vec<CensusRow>> {
    let given = puzzle.given().len() as u32;
    if let Some(total) = settled_total(puzzle) {
        return tallied::census(problem, puzzle, &ByTotal { known: given + total, item: None }, up_to);
    }
    let counted = tallied::with_items(puzzle, |_| Box::new(AnyPiece));
    let problem = Problem::of_puzzle(&counted, problem.meter);
    let item = Some(problem.cover()?.supplies.len() as u32 - 1);
    tallied::census(&problem, &counted, &ByTotal { known: given, item }, up_to)
}

/// If only pieces of one size can vary, the area settles their number, and every engine that counts can take part.
fn settled_total(puzzle: &Puzzle) -> Option<u32> {
    let (mut rest, stock) = puzzle.open_stock();
    let (mut total, mut varying) = (0usize, None);
    for (item, &(size, supply)) in stock.iter().enumerate() {
        let is_piece = item < puzzle.pieces.len();
        if supply.least == supply.most {
            rest = rest.checked_sub(size.checked_mul(supply.most as usize)?)?;
            total += if is_piece { supply.most as usize } else { 0 };
        } else if !is_piece || *varying.get_or_insert(size) != size {
            return None;
        }
    }
    Some((total + varying.map_or(0, |size| rest / size)) as u32)
}

impl Sorter for ByTotal {
    fn tally(&self) -> Option<Tally> {
        self.item.map(|item| Tally::Uses(vec![item]))
    }

    fn key(&self, tallied: &[u32]) -> Vec<u32> {
        vec![self.known + tallied.iter().sum::<u32>()]
    }
}
