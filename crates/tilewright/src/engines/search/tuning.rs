//! Chooses how to split a search and how to run each branch, from random estimates of the trees.
//!
//! The random numbers are seeded and the costs are fixed, so the choice is the same on every machine.

use fastrand::Rng;

use super::fewest::Fewest;
use super::prune::prune;
use super::scan::{Format, Moves};
use super::{Branch, Residual};
use crate::budget::{Halt, Meter, ThreadPool, WorkClock};
use crate::cover::{Cover, ranks};
use crate::error::Result;
use crate::lattice::ScanOrder;
use crate::sorting::Arrange;
use crate::words::message;

/// Work for each placement: to narrow a cover to a branch, and to set up one method on it.
const WORK_TO_NARROW: f64 = 80.0;
const WORK_TO_SET_UP: f64 = 50.0;
/// In a search this short, estimates cost more than they save.
const WORK_NOT_WORTH_TUNING: f64 = 4e6;
const NARROWEST_SAMPLE: f64 = 16.0;
const FEWEST_PROBES: usize = 4;
/// Under a rule most random paths die young, and a few of them would make any tree look small.
const LEAST_EFFORT_UNDER_RULES: f64 = 2e6;
/// Below this, starting threads takes longer than it saves.
const PLACEMENTS_FOR_THREADS: usize = 1_000;

pub(super) enum Method {
    Scan(Moves, Format),
    Fewest(ScanOrder),
}

/// A branch that is ready to be searched.
pub(super) struct Subproblem<'a> {
    pub(super) branch: Branch,
    pub(super) residual: Residual<'a>,
    pub(super) method: Method,
    /// An estimate.
    pub(super) work: f64,
}

pub(super) fn total_work(subproblems: &[Subproblem]) -> f64 {
    subproblems.iter().map(|subproblem| subproblem.work).sum()
}

pub(super) struct Tuner<'a, 'm> {
    whole: Residual<'a>,
    /// The most promising first.
    orders: Vec<ScanOrder>,
    /// For the first orders, which are about as narrow as each other, the place of each cell.
    narrow_ranks: Vec<Vec<u32>>,
    meter: &'m Meter,
    /// The most work worth spending on one split, however long the search.
    patience: f64,
}

impl<'a, 'm> Tuner<'a, 'm> {
    pub(super) fn new(cover: &'a Cover, patience: f64, meter: &'m Meter) -> Result<Self> {
        let mut whole = Residual::whole(cover);
        prune(&mut whole, 2);
        let orders = cover.orders_by_span(meter)?;
        let may_scan = Format::may_hold(cover.cell_count, whole.placements.len());
        let narrow = orders.iter().take_while(|(span, _)| may_scan && 10 * span <= 11 * orders[0].0);
        let narrow_ranks = narrow.map(|&(_, order)| ranks(&cover.scanned(order))).collect();
        let orders = orders.into_iter().map(|(_, order)| order).collect();
        Ok(Self { whole, orders, narrow_ranks, meter, patience })
    }

    /// Of two narrow scans, the one that meets the placed pieces sooner has the smaller tree.
    fn orders_for(&self, branch: &Branch) -> Vec<ScanOrder> {
        let placed = branch.placed.iter().flat_map(|&placement| self.whole.cover.cells(placement));
        let lateness = |ranks: &Vec<u32>| placed.clone().map(|&cell| ranks[cell as usize]).sum::<u32>();
        let mut numbers: Vec<usize> = (0..self.orders.len()).collect();
        numbers.arrange_by_key(|&number| self.narrow_ranks.get(number).map_or(u32::MAX, lateness));
        numbers.into_iter().map(|number| self.orders[number]).collect()
    }

    pub(super) fn whole(&self) -> &Residual<'a> {
        &self.whole
    }

    /// The subproblems of the split that looks cheapest. The splits come most promising first.
    pub(super) fn best_of(
        &self,
        mut splits: impl Iterator<Item = Vec<Branch>> + Send,
    ) -> Result<Vec<Subproblem<'a>>> {
        let work_per_branch = WORK_TO_NARROW * self.whole.placements.len() as f64 + 20_000.0;
        self.meter.with_pool(self.whole.placements.len() > PLACEMENTS_FOR_THREADS, |pool| {
            let (mut best, mut to_beat, mut next) = (None, f64::INFINITY, splits.next());
            while let Some(split) = next {
                let is_affordable =
                    best.is_none() || 4.0 * work_per_branch * split.len() as f64 <= self.effort_for(to_beat);
                let tune = || is_affordable.then(|| self.subproblems(split, to_beat, pool)).transpose();
                // Only a spare thread works out a split before it is known to be wanted.
                let (subproblems, ahead) = pool.join(tune, || (pool.size() > 1).then(|| splits.next()));
                if let Some(subproblems) =
                    subproblems?.filter(|subproblems| best.is_none() || total_work(subproblems) < to_beat)
                {
                    (to_beat, best) = (total_work(&subproblems), Some(subproblems));
                }
                let goes_on = 10.0 * work_per_branch <= self.effort_for(to_beat);
                next = goes_on.then(|| ahead.unwrap_or_else(|| splits.next())).flatten();
            }
            Ok(best.unwrap_or_default())
        })
    }

    fn subproblems(&self, split: Vec<Branch>, to_beat: f64, pool: ThreadPool) -> Result<Vec<Subproblem<'a>>> {
        let subproblems =
            each(split, &mut Rng::with_seed(0), pool, |branch, random| self.first_guess(branch, random))?;
        let guessed = total_work(&subproblems);
        let effort = self.effort_for(guessed.min(to_beat));
        each(subproblems, &mut Rng::with_seed(1), pool, |mut subproblem, random| {
            let effort = effort * subproblem.work / guessed;
            self.improve(&mut subproblem, effort, random, pool).map(|()| subproblem)
        })
    }

    /// A large share of a short search, and a small share of a long one.
    fn effort_for(&self, work: f64) -> f64 {
        (0.15 * (work - WORK_NOT_WORTH_TUNING).max(0.0)).min(700.0 * work.sqrt()).min(self.patience)
    }

    pub(super) fn narrowed(&self, branch: &Branch) -> Residual<'a> {
        let mut residual = self.whole.within(branch);
        if !(branch.placed.is_empty() && branch.banned.is_empty()) {
            prune(&mut residual, 1);
        }
        residual
    }

    fn first_guess(&self, branch: Branch, random: &mut Rng) -> Result<Subproblem<'a>> {
        let residual = self.narrowed(&branch);
        // In a solid where many placements start at one cell, a scan's tree is seldom the smaller.
        let is_flat = !residual.cover.grid.is_solid();
        let is_promising =
            |method: &Method| is_flat || matches!(method, Method::Scan(_, format) if format.is_narrow());
        let scan = scan(&residual, self.orders_for(&branch)[0]).filter(is_promising);
        let method = scan.unwrap_or(Method::Fewest(self.orders[0]));
        let work = self.estimate(&residual, &method, 0.0, random)?;
        Ok(Subproblem { branch, residual, method, work })
    }

    /// Finds the best scan, then lets it meet the search by fewest options.
    fn improve(
        &self,
        subproblem: &mut Subproblem<'a>,
        effort: f64,
        random: &mut Rng,
        pool: ThreadPool,
    ) -> Result<()> {
        let entry_fee = WORK_TO_SET_UP * subproblem.residual.placements.len() as f64 + 20_000.0;
        if effort < 2.0 * entry_fee {
            return Ok(());
        }
        let can_afford_final = effort > 8.0 * entry_fee;
        if !can_afford_final && matches!(subproblem.method, Method::Fewest(_)) {
            return Ok(());
        }
        let heat_effort = if can_afford_final { effort / 2.0 } else { effort };
        let entries = ((heat_effort / entry_fee) as usize)
            .min(1 + (1 << 19) / (1 + subproblem.residual.placements.len()));
        let mut field: Vec<Method> = Vec::new();
        if matches!(subproblem.method, Method::Scan(..)) {
            field.push(std::mem::replace(&mut subproblem.method, Method::Fewest(self.orders[0])));
        }
        let orders =
            self.orders_for(&subproblem.branch).into_iter().take(entries).skip(field.len()).collect();
        field.extend(pool.map(orders, |order| scan(&subproblem.residual, order)).into_iter().flatten());
        let left = (heat_effort - field.len() as f64 * entry_fee).max(heat_effort / 3.0);
        let mut best = self.knock_out(&subproblem.residual, field, left, random, pool)?;
        if can_afford_final {
            let finalists = best.map(|(_, scan)| scan).into_iter().chain([Method::Fewest(self.orders[0])]);
            best = self.knock_out(&subproblem.residual, finalists.collect(), effort / 2.0, random, pool)?;
        }
        if let Some(best) = best {
            (subproblem.work, subproblem.method) = best;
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
        pool: ThreadPool,
    ) -> Result<Option<(f64, Method)>> {
        let Some(rounds) = field.len().checked_ilog(4).map(|log| log + 1) else { return Ok(None) };
        let mut field: Vec<(f64, Method)> = field.into_iter().map(|method| (0.0, method)).collect();
        for round in 0..rounds {
            let effort_each = effort / f64::from(rounds) / field.len() as f64;
            let trust = if round == 0 { 1.0 } else { 0.8 };
            field = each(field, random, pool, |(work, method), random| {
                let estimate = self.estimate(residual, &method, effort_each, random)?;
                Ok((work + trust * (estimate - work), method))
            })?;
            field.arrange_by(|a, b| a.0.total_cmp(&b.0));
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
                let _memory = self.meter.reserve(Fewest::bytes(residual), || message!(memory_search))?;
                let mut fewest = Fewest::new(residual, *order);
                let mut clock = WorkClock::alone(self.meter, u64::MAX);
                let (mut sum, mut spent, mut probes) = (0.0, 0, 0);
                let is_large = residual.cover.cell_count > 24 && !residual.cover.local_items.is_empty();
                let effort = if is_large { effort.max(LEAST_EFFORT_UNDER_RULES) } else { effort };
                while probes < FEWEST_PROBES || (spent as f64) < effort && probes < 100_000 {
                    let (estimate, work) =
                        Halt::settle(fewest.probe(random, &mut clock))?.expect("nothing stops a probe");
                    (sum, spent, probes) = (sum + estimate, spent + work + 100, probes + 1);
                }
                Ok(1.0 + sum / probes as f64)
            }
        }
    }
}

/// Each input has random numbers of its own, so the threads have no say in the outcome.
fn each<T: Send, U: Send>(
    inputs: Vec<T>,
    random: &mut Rng,
    pool: ThreadPool,
    work: impl Fn(T, &mut Rng) -> Result<U> + Send + Sync,
) -> Result<Vec<U>> {
    let seeded = inputs.into_iter().map(|input| (input, random.fork())).collect();
    pool.map(seeded, |(input, mut random)| work(input, &mut random)).into_iter().collect()
}

pub(super) fn scan(residual: &Residual, order: ScanOrder) -> Option<Method> {
    if !Format::may_hold(residual.cover.cell_count, residual.placements.len()) {
        return None;
    }
    let moves = Moves::new(residual, order)?;
    Format::of(&moves).map(|format| Method::Scan(moves, format))
}
