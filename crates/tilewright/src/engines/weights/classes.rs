//! The board folded by a period: cells that a repeating pattern cannot tell apart form one class.
//!
//! However large the board, a piece then has only a few different placements.

use rustc_hash::FxHashMap;

use super::ledger::Ledger;
use super::stock::{LOOK_UP, Stock};
use crate::budget::{Flow, WorkClock};
use crate::cover::Lists;
use crate::lattice::Cell;

const NO_CLASS: u32 = u32::MAX;

pub(super) struct Classes {
    /// `None` if every cell is a class of its own.
    pub(super) period: Option<i32>,
    /// For each class, its coordinates modulo the period.
    pub(super) places: Vec<Cell>,
    /// For each class, its number of open cells.
    pub(super) sizes: Vec<i64>,
    /// For each filler, the classes under each of its placements. A class may come several times.
    pub(super) placements: Vec<Lists>,
    class_of: Vec<u32>,
}

impl Classes {
    pub(super) fn new(stock: &Stock, period: Option<i32>, clock: &mut WorkClock) -> Flow<Self> {
        let cells = stock.puzzle.cells();
        let (mut places, mut sizes, mut numbers) = (Vec::new(), Vec::new(), FxHashMap::default());
        let mut class_of = vec![NO_CLASS; cells.len()];
        for (number, &cell) in cells.iter().enumerate().filter(|&(number, _)| stock.open[number]) {
            clock.spend(2 * LOOK_UP)?;
            let place = period.map_or(cell, |period| cell.map(|coordinate| coordinate.rem_euclid(period)));
            let class = *numbers.entry(place).or_insert_with(|| {
                places.push(place);
                sizes.push(0);
                places.len() as u32 - 1
            });
            class_of[number] = class;
            sizes[class as usize] += 1;
        }
        let (mut placements, mut under) = (Vec::new(), Vec::new());
        for filler in &stock.fillers {
            let mut lists = Lists::default();
            for shape in stock.shapes(filler) {
                // Two placements of one orientation that start in the same class cover the same classes.
                let (mut is_met, mut unmet) = (vec![false; places.len()], places.len());
                for (origin, &class) in class_of.iter().enumerate() {
                    clock.spend(1)?;
                    if is_met.get(class as usize) != Some(&false) {
                        continue;
                    }
                    if stock.place(filler, shape, origin, &mut under) {
                        lists.push(under.iter().map(|&cell| class_of[cell as usize]));
                        is_met[class as usize] = true;
                        unmet -= 1;
                    }
                    clock.spend(LOOK_UP * (1 + under.len() as u64))?;
                    if unmet == 0 {
                        break;
                    }
                }
            }
            placements.push(lists);
        }
        Ok(Self { period, places, sizes, placements, class_of })
    }

    pub(super) fn len(&self) -> usize {
        self.places.len()
    }

    /// Every placement, with the number of its filler.
    pub(super) fn all_placements(&self) -> impl Iterator<Item = (usize, &[u32])> {
        let numbered = self.placements.iter().enumerate();
        numbered.flat_map(|(filler, lists)| (0..lists.len()).map(move |list| (filler, lists.get(list))))
    }

    /// `weights` has one for each class.
    pub(super) fn ledger(&self, weights: &[i64], clock: &mut WorkClock) -> Flow<Ledger> {
        let mut values = Vec::with_capacity(self.placements.len());
        for lists in &self.placements {
            clock.spend((60 + lists.total() + 4 * lists.len()) as u64)?;
            let mut found = Vec::new();
            for list in 0..lists.len() {
                let value: i64 = lists.get(list).iter().map(|&class| weights[class as usize]).sum();
                if let Err(place) = found.binary_search(&value) {
                    found.insert(place, value);
                }
            }
            values.push(found);
        }
        clock.spend(200 + 4 * weights.len() as u64)?;
        Ok(Ledger {
            total: weights.iter().zip(&self.sizes).map(|(weight, size)| weight * size).sum(),
            values,
        })
    }

    /// From a weight for each class to one for each cell of the board.
    pub(super) fn unfold(&self, weights: &[i64]) -> Vec<i64> {
        self.class_of.iter().map(|&class| weights.get(class as usize).copied().unwrap_or(0)).collect()
    }
}
