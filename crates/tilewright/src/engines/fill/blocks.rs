//! Tiles a large board with copies of small boxes, and searches only what they leave.

use fastrand::Rng;

use super::boxes::{Boxes, Sides, volume, with};
use super::canvas::Canvas;
use super::descent::Outcome;
use super::field::Spot;
use super::kit::Kit;
use super::orders::{WORK_PER_SPOT, retreating};
use super::restarts;
use crate::budget::{Flow, WorkClock};
use crate::lattice::{Bounds, subtract};

/// A larger rest of the board is repaired rather than searched whole.
const LARGEST_SEARCH: usize = 4000;
const WORK_PER_LAID_CELL: u64 = 8;

/// A box, and its slide from the first corner of the field.
type Slab = (Sides, [i32; 3]);

/// Tries several layouts, within about `work`. A higher seed allows wider margins round the holes.
pub(super) fn cover<'k>(
    kit: &'k Kit<'k>,
    seed: u64,
    work: u64,
    clock: &mut WorkClock,
) -> Flow<Option<Canvas<'k>>> {
    let Some(mut boxes) = Boxes::new(kit) else { return Ok(None) };
    let (deadline, mut random) = (clock.work().saturating_add(work), Rng::with_seed(seed));
    boxes.explore(seed, work / 2, clock)?;
    if boxes.block_count() == 0 {
        return Ok(None);
    }
    let whole = kit.field.bounds.sides();
    if boxes.can_tile(whole, clock)?
        && let Some(canvas) = finish(kit, &boxes, &[(whole, [0; 3])], seed, work / 8, clock)?
    {
        return Ok(Some(canvas));
    }
    let flaws = flaws(kit);
    clock.spend(volume(whole) as u64)?;
    for attempt in 0..32 {
        let margin = (2 + attempt + random.u64(..=seed) as usize) * kit.largest / 4;
        let slabs = peel(
            &mut boxes,
            whole,
            flaws,
            || random.u32(margin as u32 / 2..=2 * margin as u32) as usize,
            clock,
        )?;
        let peeled: usize = slabs.iter().map(|&(sides, _)| volume(sides)).sum();
        if 4 * peeled > volume(whole)
            && let Some(canvas) = finish(kit, &boxes, &slabs, random.u64(..), work / 8, clock)?
        {
            return Ok(Some(canvas));
        }
        if clock.work() > deadline {
            break;
        }
    }
    Ok(None)
}

/// The box round all holes and given pieces, measured from the first corner; or else that corner.
fn flaws(kit: &Kit) -> Bounds {
    let bounds = kit.field.bounds;
    let is_flaw = |&cell: &_| !kit.open.has(kit.field.spot(cell));
    Bounds::around(bounds.cells().filter(is_flaw).map(|cell| subtract(cell, bounds.low)))
}

/// Takes from each face in turn the thickest slab of blocks that stays a margin away from `flaws`.
fn peel(
    boxes: &mut Boxes,
    mut core: Sides,
    flaws: Bounds,
    mut margin: impl FnMut() -> usize,
    clock: &mut WorkClock,
) -> Flow<Vec<Slab>> {
    let (mut slabs, mut corner) = (Vec::new(), [0; 3]);
    for (axis, is_far) in (0..6).map(|face| (face / 2, face % 2 == 1)) {
        let room =
            if is_far { corner[axis] + core[axis] as i32 - 1 - flaws.high[axis] } else { flaws.low[axis] };
        for thickness in (1..=(room as usize).saturating_sub(margin())).rev().take(boxes.thickest) {
            let slab = with(core, axis, thickness);
            if boxes.can_tile(slab, clock)? {
                core[axis] -= thickness;
                let mut slide = corner;
                if is_far {
                    slide[axis] += core[axis] as i32;
                } else {
                    corner[axis] += thickness as i32;
                }
                slabs.push((slab, slide));
                break;
            }
        }
    }
    Ok(slabs)
}

/// Lays the pieces of the slabs that fit and are in supply, and covers the rest of the board.
fn finish<'k>(
    kit: &'k Kit<'k>,
    boxes: &Boxes,
    slabs: &[Slab],
    seed: u64,
    work: u64,
    clock: &mut WorkClock,
) -> Flow<Option<Canvas<'k>>> {
    let mut canvas = Canvas::new(kit, seed, work)?;
    for &(sides, slide) in slabs {
        boxes.lay(sides, slide, &mut |placed| {
            let (position, form) = (&canvas.position, kit.form(placed));
            if position.offers(form.kind) && kit.spots_of(placed).all(|spot| position.free.has(spot)) {
                canvas.lay(placed);
            }
            clock.spend(WORK_PER_LAID_CELL * form.cells.len() as u64)
        })?;
    }
    let rest: Vec<Spot> = kit.spots.iter().copied().filter(|&spot| canvas.position.free.has(spot)).collect();
    if rest.len() <= LARGEST_SEARCH {
        match restarts::cover(&mut canvas.descent, &mut canvas.position, &rest, work, clock)? {
            Outcome::Covered(path) => {
                path.into_iter().for_each(|placed| canvas.record(placed));
                return Ok(Some(canvas));
            }
            Outcome::OutOfWork => return Ok(None),
            Outcome::Exhausted => {}
        }
    }
    clock.spend(WORK_PER_SPOT * kit.spots.len() as u64 / 2)?;
    let order = retreating(kit, &mut canvas.descent.random);
    Ok(canvas.complete(&order, work, clock)?.then_some(canvas))
}
