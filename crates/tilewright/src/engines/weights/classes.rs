//! The board folded by a period: cells that a repeating pattern cannot tell apart form one class.
//!
//! However large the board, a piece then has only a few different placements.

use rustc_hash::{FxHashMap, FxHashSet};

use super::ledger::Ledger;
use super::stock::{LOOK_UP, Stock};
use crate::budget::{Flow, WorkClock};
use crate::cover::Lists;
use crate::lattice::{Bounds, Cell, Shape};
use crate::model::Placer;

const NO_CLASS: u32 = u32::MAX;

/// Which cells form a class.
#[derive(Clone, Copy)]
pub(crate) struct Fold {
    /// `None` if every cell is a class of its own.
    pub(crate) period: Option<i32>,
    /// Coordinates this near to a side of the board's box are not folded.
    pub(crate) margin: i32,
}

impl Fold {
    pub(crate) fn by(period: Option<i32>) -> Self {
        Self { period, margin: 0 }
    }

    fn place(self, cell: Cell, bounds: Bounds) -> Cell {
        let Some(period) = self.period else { return cell };
        [0, 1, 2].map(|axis| {
            let (before, after) = (cell[axis] - bounds.low[axis], bounds.high[axis] - cell[axis]);
            if before.min(after) < self.margin { period + before } else { cell[axis].rem_euclid(period) }
        })
    }
}

pub(crate) struct Classes {
    pub(super) fold: Fold,
    /// For each class, its coordinates modulo the period.
    pub(crate) places: Vec<Cell>,
    /// For each class, its number of open cells.
    pub(crate) sizes: Vec<i64>,
    /// For each filler, the classes under each of its placements. A class may come several times.
    pub(crate) placements: Vec<Lists>,
    class_of: Vec<u32>,
}

impl Classes {
    /// With no fillers yet.
    pub(crate) fn new(placer: &Placer, fold: Fold, clock: &mut WorkClock) -> Flow<Self> {
        let bounds = placer.board.bounds();
        Self::placed(placer, fold, &|cell| fold.place(cell, bounds), clock)
    }

    fn placed(
        placer: &Placer,
        fold: Fold,
        place: &dyn Fn(Cell) -> Cell,
        clock: &mut WorkClock,
    ) -> Flow<Self> {
        let cells = placer.board.cells();
        let (mut places, mut sizes, mut numbers) = (Vec::new(), Vec::new(), FxHashMap::default());
        let mut class_of = vec![NO_CLASS; cells.len()];
        for (number, &cell) in cells.iter().enumerate().filter(|&(number, _)| placer.open[number]) {
            clock.spend(2 * LOOK_UP)?;
            let place = place(cell);
            let class = *numbers.entry(place).or_insert_with(|| {
                places.push(place);
                sizes.push(0);
                places.len() as u32 - 1
            });
            class_of[number] = class;
            sizes[class as usize] += 1;
        }
        Ok(Self { fold, places, sizes, placements: Vec::new(), class_of })
    }

    pub(super) fn of_stock(stock: &Stock, period: Option<i32>, clock: &mut WorkClock) -> Flow<Self> {
        let mut classes = Self::new(&stock.placer, Fold::by(period), clock)?;
        // Across a seam a pattern need not go on, so a placement's first cell does not say what it covers.
        if stock.has_seams() {
            return classes.with_every_placement(stock, clock);
        }
        for filler in &stock.fillers {
            let lay = |shape: &Shape, origin, cells: &mut _| stock.place(filler, shape, origin, cells);
            classes.add(&stock.placer, &Vec::from_iter(stock.shapes(filler)), lay, clock)?;
        }
        Ok(classes)
    }

    /// Cells with the same place form a class.
    pub(super) fn by_place(stock: &Stock, place: &dyn Fn(Cell) -> Cell, clock: &mut WorkClock) -> Flow<Self> {
        Self::placed(&stock.placer, Fold::by(None), place, clock)?.with_every_placement(stock, clock)
    }

    fn with_every_placement(mut self, stock: &Stock, clock: &mut WorkClock) -> Flow<Self> {
        for filler in &stock.fillers {
            let (mut lists, mut under, mut seen) = (Lists::default(), Vec::new(), FxHashSet::default());
            stock.each_placement(filler, clock, |cells| {
                under.clear();
                under.extend(cells.iter().map(|&cell| self.class_of[cell as usize]));
                if !seen.contains(&under) {
                    lists.push(under.iter().copied());
                    seen.insert(under.clone());
                }
            })?;
            self.placements.push(lists);
        }
        Ok(self)
    }

    /// Adds a filler with these orientations. `lay` puts one with its first cell on the cell of some number.
    pub(crate) fn add(
        &mut self,
        placer: &Placer,
        shapes: &[&Shape],
        lay: impl Fn(&Shape, usize, &mut Vec<u32>) -> bool,
        clock: &mut WorkClock,
    ) -> Flow {
        // Two placements of one orientation that start in the same class cover the same classes, unless they
        // reach into a margin. So their starts are told apart by a margin that is wider by their reach.
        let sides = shapes.iter().flat_map(|shape| Bounds::around(shape.cells().iter().copied()).sides());
        let wider = || Fold { margin: self.fold.margin + sides.max().unwrap_or(0) as i32, ..self.fold };
        let finer = (self.fold.margin > 0).then(|| Self::new(placer, wider(), clock)).transpose()?;
        let starts = finer.as_ref().unwrap_or(self);
        let (mut lists, mut under, mut seen) = (Lists::default(), Vec::new(), FxHashSet::default());
        for shape in shapes {
            let (mut is_met, mut unmet) = (vec![false; starts.len()], starts.len());
            for (origin, &start) in starts.class_of.iter().enumerate() {
                clock.spend(1)?;
                if is_met.get(start as usize) != Some(&false) {
                    continue;
                }
                if lay(shape, origin, &mut under) {
                    under.iter_mut().for_each(|cell| *cell = self.class_of[*cell as usize]);
                    if finer.is_none() || seen.insert(under.clone()) {
                        lists.push(under.iter().copied());
                    }
                    is_met[start as usize] = true;
                    unmet -= 1;
                }
                clock.spend(LOOK_UP * (1 + under.len() as u64))?;
                if unmet == 0 {
                    break;
                }
            }
        }
        self.placements.push(lists);
        Ok(())
    }

    pub(crate) fn len(&self) -> usize {
        self.places.len()
    }

    /// Every placement, with the number of its filler.
    pub(crate) fn all_placements(&self) -> impl Iterator<Item = (usize, &[u32])> {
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
    pub(crate) fn unfold(&self, weights: &[i64]) -> Vec<i64> {
        self.class_of.iter().map(|&class| weights.get(class as usize).copied().unwrap_or(0)).collect()
    }
}
