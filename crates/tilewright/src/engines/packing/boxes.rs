//! Packs the box round a large board by cutting it, again and again, into small boxes.
//!
//! The best cuts come from the dynamic program for guillotine cutting of Gilmore and Gomory (1966).

use rustc_hash::FxHashMap;

use super::beam::{Beam, Prices};
use super::patch::{Patch, sort_for_scan};
use super::task::{Laid, Task};
use super::{Packer, SMALL_BOARD};
use crate::budget::Meter;
use crate::engines::Stage;
use crate::error::Result;
use crate::lattice::{Bounds, Cell, add};
use crate::words::message;

type Sides = [usize; 3];

pub(crate) const BOXES: Packer = Packer::new("boxes", Stage::Board, || {
    let mut boxes = Boxes::default();
    Box::new(move |attempt| {
        let (task, work) = (attempt.task, attempt.turn.work);
        // The number of boxes, their cells and the width of the beam all grow with the volume.
        let per_cube = (20 + task.oriented_cells() / 2) * [1, 4][task.axes() - 2];
        let volume = (1..).take_while(|volume| volume * volume * volume * per_cube <= work).count();
        if task.live.len() > SMALL_BOARD.max(2 * volume) && volume >= task.largest_size() {
            let pieces = boxes.pack(task, volume, attempt.meter)?;
            if !pieces.is_empty() {
                attempt.offer_filled(&pieces, 0)?;
            }
        }
        Ok(())
    })
});

/// The best packing so far of each small box that does better whole than cut in two.
#[derive(Default)]
struct Boxes {
    whole: FxHashMap<Sides, Vec<Laid>>,
}

/// For every box up to the size of the board's, how many cells are covered.
struct Table {
    sides: Sides,
    covered: Vec<u32>,
    /// The axes that can be cut, and the thickest slice that is cut off.
    axes: usize,
    thickest: usize,
}

impl Table {
    fn index(&self, sides: Sides) -> usize {
        ((sides[0] - 1) * self.sides[1] + sides[1] - 1) * self.sides[2] + sides[2] - 1
    }

    /// The cells covered, the axis and the thickness.
    fn best_cut(&self, sides: Sides) -> (u32, usize, usize) {
        let (mut best, index) = ((0, 0, 0), self.index(sides));
        let strides = [self.sides[1] * self.sides[2], self.sides[2], 1];
        for axis in 0..self.axes {
            for thickness in 1..=self.thickest.min(sides[axis] / 2) {
                let covered = |less: usize| self.covered[index - less * strides[axis]];
                let covered = covered(thickness) + covered(sides[axis] - thickness);
                if covered > best.0 {
                    best = (covered, axis, thickness);
                }
            }
        }
        best
    }
}

impl Boxes {
    /// Searches the boxes of up to `volume` cells. The pieces may stick out of a board that is no
    /// box. Scarce pieces are not used.
    fn pack(&mut self, task: &Task, volume: usize, meter: &Meter) -> Result<Vec<Laid>> {
        let bounds = task.board().bounds();
        let supplies: Vec<u32> =
            task.kinds.iter().map(|kind| if task.is_scarce(kind) { 0 } else { kind.supply }).collect();
        if bounds.volume() > 2 * task.live.len() || supplies.iter().all(|&supply| supply == 0) {
            return Ok(Vec::new());
        }
        let _memory = meter.reserve(4 * bounds.volume(), || message!(memory_table_of_boxes))?;
        let (axes, thickest) = (task.axes(), (3 * volume).isqrt());
        let mut table = Table { sides: bounds.sides(), covered: vec![0; bounds.volume()], axes, thickest };
        let mut least = bounds.low;
        least[axes..].copy_from_slice(&bounds.high[axes..]);
        for (count, high) in (Bounds { low: least, high: bounds.high }).cells().enumerate() {
            if count % 4096 == 0 {
                meter.check()?;
            }
            let part = Bounds { low: bounds.low, high };
            let sides = part.sides();
            let mut covered = table.best_cut(sides).0 as usize;
            if part.volume() <= volume && sides.iter().all(|&side| side <= thickest) {
                covered = covered.max(self.whole.get(&sides).map_or(0, |pieces| task.area_of(pieces)));
                if let Some(pieces) = beat(task, part, &supplies, covered, volume, meter)? {
                    covered = task.area_of(&pieces);
                    self.whole.insert(sides, pieces);
                }
            }
            let index = table.index(sides);
            table.covered[index] = covered as u32;
        }
        Ok(self.assemble(task, &table))
    }

    fn assemble(&self, task: &Task, table: &Table) -> Vec<Laid> {
        let (mut pieces, mut pending) = (Vec::new(), vec![([0; 3], table.sides)]);
        while let Some((shift, sides)) = pending.pop() {
            let covered = table.covered[table.index(sides)] as usize;
            if let Some(whole) = self.whole.get(&sides).filter(|whole| task.area_of(whole) == covered) {
                pieces.extend(whole.iter().map(|&laid| Laid { origin: add(laid.origin, shift), ..laid }));
            } else if covered > 0 {
                let (_, axis, thickness) = table.best_cut(sides);
                let (mut slice, mut rest, mut beyond): (Sides, Sides, Cell) = (sides, sides, shift);
                slice[axis] = thickness;
                rest[axis] -= thickness;
                beyond[axis] += thickness as i32;
                pending.extend([(beyond, rest), (shift, slice)]);
            }
        }
        pieces
    }
}

/// Looks for a packing of the box that covers more than `covered` cells.
fn beat(
    task: &Task,
    part: Bounds,
    supplies: &[u32],
    covered: usize,
    width: usize,
    meter: &Meter,
) -> Result<Option<Vec<Laid>>> {
    let target = task.sum_above(covered);
    if target > part.volume() {
        return Ok(None);
    }
    let mut cells: Vec<Cell> = part.cells().collect();
    sort_for_scan(task, &mut cells, 0);
    let patch = Patch::new(task, cells, supplies.to_vec(), meter)?;
    let prices = &Prices::flat(&patch);
    Ok(Beam { task, patch: &patch, prices, target, width, exhaustive_within: None, seed: 0 }
        .run(meter)?
        .pieces)
}
