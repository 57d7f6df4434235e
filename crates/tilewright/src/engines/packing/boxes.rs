//! Packs the box round a large board by [cutting](crate::engines::cuts) it into small boxes, which a beam search packs.

use rustc_hash::FxHashMap;

use super::beam::{Beam, Prices};
use super::patch::{Patch, sort_for_scan};
use super::task::{Laid, Task};
use super::{Packer, SMALL_BOARD};
use crate::budget::Meter;
use crate::engines::Stage;
use crate::engines::cuts::{Cuts, Lengths, Sides};
use crate::error::Result;
use crate::lattice::{Bounds, Cell, add};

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
        let (whole, thickest) = (bounds.sides(), (3 * volume).isqrt());
        let lengths = [0, 1, 2]
            .map(|axis| Lengths::new(whole[axis], |length| axis < task.axes() || length == whole[axis]));
        let _memory = Cuts::reserve(&lengths, meter)?;
        let cuts = Cuts::new(lengths, thickest, 0, meter, &mut |sides, by_cuts| {
            let mut covered = by_cuts as usize;
            let part = Bounds { low: bounds.low, high: add(bounds.low, sides.map(|side| side as i32 - 1)) };
            if part.volume() <= volume && sides.iter().all(|&side| side <= thickest) {
                covered = covered.max(self.whole.get(&sides).map_or(0, |pieces| task.area_of(pieces)));
                if let Some(pieces) = beat(task, part, &supplies, covered, volume, meter)? {
                    covered = task.area_of(&pieces);
                    self.whole.insert(sides, pieces);
                }
            }
            Ok(covered as i64)
        })?;
        let slid = |(slide, sides)| {
            self.whole[&sides].iter().map(move |&laid| Laid { origin: add(laid.origin, slide), ..laid })
        };
        Ok(cuts.blocks(whole).into_iter().flat_map(slid).collect())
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
