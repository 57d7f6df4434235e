//! Estimates before a long sweep how long its counts will be.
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

const WALKERS: usize = 16;
/// Added to the estimate of a count, which is more often too low than too high.
const MARGIN_BITS: f64 = 6.0;
const SHARE_OF_WORK: f64 = 0.02;
const LEAST_ALLOWANCE: f64 = 2e7;

/// For each step, about how many bits the number of paths through it has.
pub(super) struct Lengths(Vec<f64>);

impl Lengths {
    pub(super) fn estimate(plan: &SweepPlan, meter: &Meter) -> Result<Self> {
        let (allowance, mut paths) = ((SHARE_OF_WORK * plan.work).max(LEAST_ALLOWANCE), Vec::new());
        Halt::settle(walk(plan, &mut Account::new(meter, allowance as u64), &mut paths))?;
        // Where the walkers got stuck or ran out of work, counts go on growing as they did of late.
        let (walked, half) = (paths.len(), paths.len() / 2);
        let last = paths.last().copied().unwrap_or(0.0);
        let slope = ((last - paths.get(half).unwrap_or(&0.0)) / (walked - half).max(1) as f64).max(0.0);
        paths.extend((1..=plan.steps.len() - walked).map(|more| last + slope * more as f64));
        Ok(Self(paths))
    }

    /// The bits of the average count before a step.
    fn of_state(&self, plan: &SweepPlan, step: usize) -> f64 {
        step.checked_sub(1).map_or(0.0, |last| self.0[last]) - (plan.sets[step].states() as f64).log2()
    }

    pub(super) fn of_count(&self, plan: &SweepPlan) -> f64 {
        let other_half = plan.layout.halves().map_or(0.0, |halves| self.of_state(plan, halves.top));
        self.0.last().unwrap_or(&0.0) + other_half + MARGIN_BITS
    }

    /// About what exact counts will take, and seldom more than they do.
    pub(super) fn bytes(&self, plan: &SweepPlan) -> usize {
        bytes(plan, (1..=plan.steps.len()).map(|step| self.of_state(plan, step)))
    }
}

/// The most that exact counts can take.
pub(super) fn most_bytes(plan: &SweepPlan) -> usize {
    let most_bits = (0..plan.steps.len()).scan(0.0, |bits, step| {
        *bits += (plan.relation(step).fan_in.max(1) as f64).log2();
        Some(*bits)
    });
    bytes(plan, most_bits)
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
fn walk(plan: &SweepPlan, account: &mut Account, paths: &mut Vec<f64>) -> Flow {
    let mut random = fastrand::Rng::with_seed(0);
    let (mut walkers, mut bits) = (vec![vec![0; plan.layout.level_count()]], 0.0);
    for number in 0..plan.steps.len() {
        let (step, mut next) = (Step::new(&plan.layout, number), Vec::new());
        account.clock.spend(step.work_to_make())?;
        for walker in &walkers {
            let reached = step.after(&Diagram::of_state(walker), account)?;
            let is_charted = |labels: &[u64]| plan.sets[number + 1].contains(labels);
            reached.each_state(&|_, _| true, &mut |_, labels| {
                next.extend(is_charted(labels).then(|| labels.to_vec()))
            });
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
