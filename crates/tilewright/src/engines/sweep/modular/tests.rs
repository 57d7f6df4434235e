//! The model gives legs only to large sweeps, so these tests cut small ones at random.

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use fastrand::Rng;

use super::itinerary::{Stretch, growth};
use super::*;
use crate::engines::sweep::tests::{ANCHORS, laid_out, random_puzzle, with_cover};
use crate::engines::sweep::{Anchor, Route};
use crate::lattice::ScanOrder;

fn cut_at_random(plan: &SweepPlan, random: &mut Rng) -> Modular {
    let (mut stretches, mut start) = (Vec::new(), 0);
    while start < plan.steps.len() {
        let limit = if start < plan.turning_step() { plan.turning_step() } else { plan.steps.len() };
        let steps = start..limit.min(start + random.usize(1..5));
        let levels = steps.clone().map(|step| plan.relation(step).levels());
        let window = levels.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap();
        let window = match random.u8(..6) {
            _ if growth(plan, steps.clone()) > 100.0 => None,
            0 => None,
            1 => Some(window.start..plan.layout.level_count()),
            _ => Some(window),
        };
        start = steps.end;
        stretches.push(Stretch { steps, window });
    }
    Modular { itinerary: Itinerary { stretches, work: 0.0 }, primes: 1 }
}

/// Returns the count, after seeing that the bound on it is tight.
fn checked(modular: &Modular, plan: &SweepPlan, meter: &Meter) -> UBig {
    let known = meter.with_pool(true, |pool| modular.count(plan, Share::ALL, None, pool, meter)).unwrap();
    let (bits, count) = (known.bits, known.count().unwrap());
    assert!(bits <= count.bit_len() + 1, "{bits} bits for {count}");
    count
}

#[test]
fn remainders_agree_with_exact_counts_however_the_legs_are_cut() {
    let (mut random, mut tileable) = (Rng::with_seed(2), 0);
    for round in 0..40 {
        let (board, pieces) = random_puzzle(&mut random, round % 4 > 0, 5..9);
        with_cover(&board, pieces, |cover, meter| {
            let order = random.choice(Vec::from_iter(ScanOrder::all(cover.grid))).unwrap();
            for (is_halved, is_winding) in [(false, false), (true, false), (true, true), (false, true)] {
                let route = Route { order, anchor: ANCHORS[random.usize(..3)], is_halved, is_winding };
                let sweep = cover.dead_cell().is_none().then(|| laid_out(cover, route, meter)).flatten();
                let Some(sweep) = sweep.filter(|sweep| sweep.plan.last().states() > 0) else { continue };
                let count = checked(&cut_at_random(&sweep.plan, &mut random), &sweep.plan, meter);
                assert_eq!(count, sweep.count().unwrap(), "{board} {pieces} {round}");
                tileable += usize::from(!count.is_zero());
            }
        });
    }
    assert!(tileable > 40, "{tileable}");
}

/// Wide enough for whole batches and several waves, and long enough for the floats to be scaled.
#[test]
fn larger_boards_agree_with_exact_counts() {
    let mut random = Rng::with_seed(3);
    for (board, pieces) in [
        ("6x14", "I1:any I2:any"),
        ("6x16", "I1:any O4:any"),
        ("4x8", "tetrominoes:any"),
        ("120x4", "I1:any I2:any"),
    ] {
        with_cover(board, pieces, |cover, meter| {
            let order = ScanOrder::all(cover.grid).next().unwrap();
            let route = Route { order, anchor: Anchor::LateMiddle, is_halved: true, is_winding: true };
            let sweep = laid_out(cover, route, meter).unwrap();
            let (plan, expected) = (&sweep.plan, sweep.count().unwrap());
            for modular in [cut_at_random(plan, &mut random), Modular::new(plan, 1e4, meter).unwrap()] {
                assert_eq!(checked(&modular, plan, meter), expected, "{board} {pieces}");
            }
        });
    }
}

#[test]
fn the_quick_transposition_is_the_plain_one() {
    let square = std::array::from_fn(|row| std::array::from_fn(|column| (16 * row + column) as u32));
    let plain: memory::Square = std::array::from_fn(|row| std::array::from_fn(|column| square[column][row]));
    assert_eq!(memory::transposed(&square), plain);
}

#[test]
fn shares_settle_the_count_however_wrong_the_guess_of_its_length() {
    with_cover("60x4", "I1:any I2:any", |cover, meter| {
        let order = ScanOrder::all(cover.grid).next().unwrap();
        let route = Route { order, anchor: Anchor::LateMiddle, is_halved: true, is_winding: false };
        let sweep = laid_out(cover, route, meter).unwrap();
        for (bits, of) in [(1.0, 2), (100.0, 3), (220.0, 4), (400.0, 5)] {
            let modular = Modular::new(&sweep.plan, bits, meter).unwrap();
            let part = |index| {
                modular.count(&sweep.plan, Share { index, of }, None, ThreadPool::ALONE, meter).unwrap()
            };
            let mut known = part(0);
            (1..of).map(part).for_each(|other| known.join(&other.remainder, &other.modulus).unwrap());
            assert_eq!(known.count(), Some(sweep.count().unwrap()), "{bits}");
        }
    });
}
