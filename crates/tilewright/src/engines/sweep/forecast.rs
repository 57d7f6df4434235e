//! Finds out before a long sweep that its counts will not fit in memory.
//!
//! The chart gives the number of states, but not how long their counts grow. The counts of a step
//! add up to the number of paths to it, which a few random walkers estimate without bias (Knuth's
//! estimate of a search tree, with the resampling of sequential Monte Carlo).

use super::account::Account;
use super::diagram::Diagram;
use super::plan::SweepPlan;
use super::step::Step;
use crate::budget::{Flow, Halt, Meter};
use crate::error::Result;
use crate::words::message;

const WALKERS: usize = 16;
/// By Markov's inequality, the estimate is this many bits too high at most once in 2 to this power.
const MARGIN_BITS: f64 = 16.0;
/// A quicker sweep finds out soon enough by running.
const LEAST_SWEEP_WORK: f64 = 1e8;
const SHARE_OF_WORK: f64 = 0.02;
const LEAST_ALLOWANCE: f64 = 2e7;

/// Fails, with the figure, if the counts along the plan need more memory than is left.
pub(super) fn check_memory(plan: &SweepPlan, meter: &Meter) -> Result<()> {
    if plan.work < LEAST_SWEEP_WORK {
        return Ok(());
    }
    let most_bits = plan.steps.iter().scan(0.0, |bits, &stage| {
        *bits += (plan.stages[stage].relation.fan_in.max(1) as f64).log2();
        Some(*bits)
    });
    let purpose = || message!(memory_counts_of_states, states = plan.most_states());
    if meter.reserve(bytes(plan, most_bits), purpose).is_ok() {
        return Ok(());
    }
    let allowance = (SHARE_OF_WORK * plan.work).max(LEAST_ALLOWANCE);
    let mut paths = Vec::new();
    Halt::settle(walk(plan, &mut Account::new(meter, allowance as u64), &mut paths))?;
    // The largest count is at least the average.
    let least_bits = paths
        .iter()
        .zip(&plan.sets[1..])
        .map(|(bits, set)| bits - (set.states() as f64).log2() - MARGIN_BITS);
    meter.reserve(bytes(plan, least_bits), purpose).map(drop)
}

/// The most that the arrays take at once, from the bits of the largest count after each of the first steps.
fn bytes(plan: &SweepPlan, mut bits: impl Iterator<Item = f64>) -> usize {
    let states = |step: usize| plan.sets[step].states() as f64;
    let (turn, mut limbs, mut kept, mut most) = (plan.turning_step(), 1.0f64, 0.0, 0.0f64);
    for step in 0..plan.steps.len() {
        // The last limb may fill its word, and limbs are never dropped.
        limbs = limbs.max(1.0 + ((bits.next().unwrap_or(0.0) - 64.0) / f64::from(plan.digit_bits)).ceil());
        most = most.max(limbs * (states(step) + states(step + 1)) + if step > turn { kept } else { 0.0 });
        if step + 1 == turn {
            kept = limbs * states(turn);
        }
    }
    (8.0 * most) as usize
}

/// Adds, for each step until the walkers are stuck, the bits of the number of paths through it.
pub(super) fn walk(plan: &SweepPlan, account: &mut Account, paths: &mut Vec<f64>) -> Flow {
    let mut random = fastrand::Rng::with_seed(0);
    let (mut walkers, mut bits) = (vec![vec![0; plan.layout.level_count()]], 0.0);
    for number in 0..plan.steps.len() {
        let (step, mut next) = (Step::new(&plan.layout, number), Vec::new());
        account.clock.spend(step.work_to_make())?;
        for walker in &walkers {
            let reached = step.after(&Diagram::of_state(walker), account)?;
            reached.each_state(&|_, _| true, &mut |_, labels| next.push(labels.to_vec()));
        }
        if next.is_empty() {
            break;
        }
        bits += (next.len() as f64 / walkers.len() as f64).log2();
        paths.push(bits);
        random.shuffle(&mut next);
        next.truncate(WALKERS);
        walkers = next;
    }
    Ok(())
}
