//! Shows the pieces that the sentences only count, each with the weights of one place where it can lie.

use super::{FEW, Group, Teller, is_counted};
use crate::engines::weights::stock::Filler;
use crate::lattice::{Bounds, Cell, Grid, add, subtract};
use crate::model::Weights;
use crate::model::proof::{Paint, Sketch};
use crate::words::message;

const MOST_PIECES: usize = 120;
/// In cells. So many fit across a terminal.
const SHELF: i32 = 19;

impl Teller<'_> {
    pub(super) fn exhibits(&self, weights: &Weights, groups: &[Group]) -> Vec<Sketch> {
        let is_wanted = (2..=FEW).contains(&groups.len())
            && self.stock.puzzle.grid == Grid::Square
            && self.stock.fillers.len() <= MOST_PIECES
            && !self.stock.has_seams();
        let sketch = |(amount, fillers): &Group| Sketch {
            caption: message!(
                proof_exhibit,
                count = fillers.len(),
                covered = amount.covered(self.is_colouring)
            ),
            is_on_board: false,
            patches: self.shelved(weights, fillers),
            labels: Vec::new(),
        };
        groups.iter().filter(|group| is_wanted && is_counted(group)).map(sketch).collect()
    }

    fn shelved(&self, weights: &Weights, fillers: &[&Filler]) -> Vec<(Paint, Vec<Cell>)> {
        let weight = |cell| {
            weights.cells.binary_search_by_key(&cell, |&(cell, _)| cell).map_or(0, |at| weights.cells[at].1)
        };
        let (mut patches, mut corner, mut next_shelf) = (Vec::new(), [0; 3], 0);
        for filler in fillers {
            let cells =
                Vec::from_iter(filler.example.iter().map(|&cell| self.stock.puzzle.cells()[cell as usize]));
            let bounds = Bounds::around(cells.iter().copied());
            let [rows, columns, _] = bounds.sides().map(|side| side as i32);
            if corner[1] + columns > SHELF {
                corner = [next_shelf, 0, 0];
            }
            let moved = |cell| add(subtract(cell, bounds.low), corner);
            patches.extend(cells.into_iter().map(|cell| (Paint::Weight(weight(cell)), vec![moved(cell)])));
            next_shelf = next_shelf.max(corner[0] + rows + 1);
            corner[1] += columns + 1;
        }
        patches
    }
}
