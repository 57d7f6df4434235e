//! Chooses how to split a search and how to run each branch, from random estimates of the trees.
//!
//! The random numbers are seeded and the costs are fixed, so the choice is the same on every machine.

use fastrand::Rng;

use super::fewest::Fewest;
use super::prune::prune;
use super::scan::{Format, Moves};
use super::{Branch, Halt, Pulse, Residual};
use crate::budget::Meter;
use crate::cover::Cover;
use crate::error::Result;
use crate::geometry::ScanOrder;

/// Work for each placement: to narrow a cover to a branch, and to set up one method on it.
const WORK_TO_NARROW: f64 = 80.0;
const WORK_TO_SET_UP: f64 = 25.0;
const NARROWEST_SAMPLE: f64 = 16.0;
const FEWEST_PROBES: usize = 4;
/// Below this, starting threads takes longer than it saves.
const WORK_FOR_THREADS: f64 = 1e6;

pub(super) enum Method {
    Scan(Moves, Format),
    Fewest(ScanOrder),
}

/// A branch that is ready to be searched.
pub(super) struct Job<'a> {
    pub(super) branch: Branch,
    pub(super) residual: Residual<'a>,
    pub(super) method: Method,
    /// An estimate.
    pub(super) work: f64,
}

pub(super) fn total_work(jobs: &[Job]) -> f64 {
    jobs.iter().map(|job| job.work).sum()
}

pub(super) struct Tuner<'a, 'm> {
    whole: Residual<'a>,
    /// The most promising first.
    orders: Vec<ScanOrder>,
    meter: &'m Meter,
    /// The most work worth spending on one split, however long the search.
    patience: f64,
}

impl<'a, 'm> Tuner<'a, 'm> {
    pub(super) fn new(cover: &'a Cover, patience: f64, meter: &'m Meter) -> Result<Self> {
        let mut whole = Residual::whole(cover);
        prune(&mut whole, 2);
        Ok(Self { whole, orders: cover.narrowest_orders(meter)?, meter, patience })
    }

    pub(super) fn whole(&self) -> &Residual<'a> {
        &self.whole
    }

    /// The jobs of the split that looks cheapest. The splits come most promising first.
    pub(super) fn best_of(&self, splits: impl Iterator<Item = Vec<Branch>>) -> Result<Vec<Job<'a>>> {
        let work_per_branch = WORK_TO_NARROW * self.whole.placements.len() as f64 + 20_000.0;
        let mut best: Option<Vec<Job>> = None;
        for split in splits {
            let to_beat = best.as_deref().map_or(f64::INFINITY, total_work);
            let affordable = self.effort_for(to_beat);
            if best.is_some() && 4.0 * work_per_branch * split.len() as f64 > affordable {
                if 20.0 * work_per_branch > affordable {
                    break;
                }
                continue;
            }
            let work_to_narrow = work_per_branch * split.len() as f64;
            let jobs = self.each(split, work_to_narrow, |branch, random| self.first_guess(branch, random))?;
            let guessed = total_work(&jobs);
            let effort = self.effort_for(guessed.min(to_beat));
            let jobs = self.each(jobs, effort, |mut job, random| {
                let effort = effort * job.work / guessed;
                self.improve(&mut job, effort, random).map(|()| job)
            })?;
            if total_work(&jobs) < to_beat {
                best = Some(jobs);
            }
        }
        Ok(best.unwrap_or_default())
    }

    /// Each input has random numbers of its own, so the threads have no say in the outcome.
    fn each<T: Send>(
        &self,
        inputs: Vec<T>,
        work: f64,
        tune: impl Fn(T, &mut Rng) -> Result<Job<'a>> + Send + Sync,
    ) -> Result<Vec<Job<'a>>> {
        let is_long = inputs.len() > 1 && work > WORK_FOR_THREADS;
        let seeded = inputs.into_iter().zip(0..).collect();
        let tune = |(input, seed)| tune(input, &mut Rng::with_seed(seed));
        self.meter.with_crew(is_long, |crew| crew.map(seeded, tune)).into_iter().collect()
    }

    /// A large share of a short search, and a small share of a long one.
    fn effort_for(&self, work: f64) -> f64 {
        (0.15 * work).min(700.0 * work.sqrt()).min(self.patience)
    }

    fn first_guess(&self, branch: Branch, random: &mut Rng) -> Result<Job<'a>> {
        let mut residual = self.whole.within(&branch);
        if !(branch.placed.is_empty() && branch.banned.is_empty()) {
            prune(&mut residual, 1);
        }
        // Where many placements start at one cell, as in solids, a scan's tree is seldom the smaller.
        let is_narrow = |method: &Method| matches!(method, Method::Scan(_, format) if format.is_narrow());
        let scan = scan(&residual, self.orders[0]).filter(is_narrow);
        let method = scan.unwrap_or(Method::Fewest(self.orders[0]));
        let work = self.estimate(&residual, &method, 0.0, random)?;
        Ok(Job { branch, residual, method, work })
    }

    /// Finds the best scan, then lets it meet the search by fewest options.
    fn improve(&self, job: &mut Job<'a>, effort: f64, random: &mut Rng) -> Result<()> {
        let entry_fee = WORK_TO_SET_UP * job.residual.placements.len() as f64 + 20_000.0;
        if effort < 2.0 * entry_fee {
            return Ok(());
        }
        let can_afford_final = effort > 8.0 * entry_fee;
        if !can_afford_final && matches!(job.method, Method::Fewest(_)) {
            return Ok(());
        }
        let heat_effort = if can_afford_final { effort / 2.0 } else { effort };
        let entries =
            ((heat_effort / entry_fee) as usize).min(1 + (1 << 19) / (1 + job.residual.placements.len()));
        let mut field: Vec<Method> = Vec::new();
        if matches!(job.method, Method::Scan(..)) {
            field.push(std::mem::replace(&mut job.method, Method::Fewest(self.orders[0])));
        }
        let orders = self.orders.iter().take(entries).skip(field.len());
        field.extend(orders.filter_map(|&order| scan(&job.residual, order)));
        let left = (heat_effort - field.len() as f64 * entry_fee).max(heat_effort / 3.0);
        let mut best = self.knock_out(&job.residual, field, left, random)?;
        if can_afford_final {
            let finalists = best.map(|(_, scan)| scan).into_iter().chain([Method::Fewest(self.orders[0])]);
            best = self.knock_out(&job.residual, finalists.collect(), effort / 2.0, random)?;
        }
        if let Some(best) = best {
            (job.work, job.method) = best;
        }
        Ok(())
    }

    /// The cheapest method and its work, with ever better estimates for those that stay in.
    fn knock_out(
        &self,
        residual: &Residual,
        field: Vec<Method>,
        effort: f64,
        random: &mut Rng,
    ) -> Result<Option<(f64, Method)>> {
        let Some(rounds) = field.len().checked_ilog(4).map(|log| log + 1) else { return Ok(None) };
        let mut field: Vec<(f64, Method)> = field.into_iter().map(|method| (0.0, method)).collect();
        for round in 0..rounds {
            let effort_each = effort / f64::from(rounds) / field.len() as f64;
            let trust = if round == 0 { 1.0 } else { 0.8 };
            for (work, method) in &mut field {
                *work += trust * (self.estimate(residual, method, effort_each, random)? - *work);
            }
            field.sort_by(|a, b| a.0.total_cmp(&b.0));
            field.truncate(field.len().div_ceil(4).max(2));
        }
        Ok(Some(field.swap_remove(0)))
    }

    fn estimate(&self, residual: &Residual, method: &Method, effort: f64, random: &mut Rng) -> Result<f64> {
        self.meter.check()?;
        match method {
            Method::Scan(moves, format) => {
                let piece_size = residual.cover.size() / residual.cover.placements().len().max(1);
                let width =
                    effort / moves.estimate_work(1 + residual.open_cells().count() / piece_size.max(1));
                let count = moves.estimate_moves(width.clamp(NARROWEST_SAMPLE, 50_000.0) as usize, random);
                Ok(format.work_to_build() + count * format.work_per_move())
            }
            Method::Fewest(order) => {
                let _memory = self.meter.reserve(Fewest::bytes(residual), "the search")?;
                let mut fewest = Fewest::new(residual, *order);
                let mut pulse = Pulse::alone(self.meter, u64::MAX);
                let (mut sum, mut spent, mut probes) = (0.0, 0, 0);
                while probes < FEWEST_PROBES || (spent as f64) < effort && probes < 100_000 {
                    let (estimate, work) =
                        Halt::settle(fewest.probe(random, &mut pulse))?.expect("nothing stops a probe");
                    (sum, spent, probes) = (sum + estimate, spent + work + 100, probes + 1);
                }
                Ok(1.0 + sum / probes as f64)
            }
        }
    }
}

fn scan(residual: &Residual, order: ScanOrder) -> Option<Method> {
    if !Format::may_hold(residual.cover.cell_count, residual.placements.len()) {
        return None;
    }
    let moves = Moves::new(residual, order)?;
    Format::of(&moves).map(|format| Method::Scan(moves, format))
}
