//! Counts solutions without meeting them, by moving a frontier across the board.
//!
//! This is the transfer-matrix method of statistical physics, a cell at a time, which programmers know as
//! dynamic programming over a broken profile. Its sets of states are shared as in Bryant's decision diagrams (1986).
//!
//! A state says which cells near the frontier are covered, and how much of each supply is used.
//! The states that can occur at one step form a [`Diagram`](diagram::Diagram), often of a few
//! hundred edges for millions of states. All work on states is done on diagrams; the counts lie in
//! a plain array with no keys, and a step is a list of additions between two such arrays.

mod account;
mod cheapest;
mod counters;
mod counting;
mod counts;
mod diagram;
mod engine;
mod forecast;
mod guard;
mod image;
mod interner;
mod layout;
mod least_costs;
mod listing;
mod memo;
mod method;
mod modular;
mod plan;
mod program;
mod reach;
mod relation;
mod saved;
mod schedule;
mod step;
mod strip;
#[cfg(test)]
mod tests;
mod transfer;
mod unrank;

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};

use dashu_int::UBig;
use rustc_hash::FxHashSet;

use account::Account;
use counters::Counter;
pub(crate) use counters::Question;
use counting::Counting;
pub(super) use engine::{FEW_COUNTER_BITS, FrontierSweep};
use layout::Layout;
pub(super) use listing::SweptList;
use method::Method;
use plan::SweepPlan;
pub(crate) use reach::{Reach, reach};
use schedule::{Anchor, Scan, Schedule};
pub(super) use strip::StripSweep;
pub(crate) use unrank::Ranking;

use crate::budget::{Halt, Meter, NEVER, ThreadPool, WorkClock};
use crate::cover::Cover;
use crate::error::{Error, ErrorKind, Result};
use crate::lattice::ScanOrder;
use crate::words::{Message, message};

/// The share of a sweep's work that may go into looking for a better plan.
const SHARE_FOR_OTHER_PLANS: f64 = 0.1;
/// Two arrays of remainders.
const LEAST_BYTES_PER_STATE: usize = 8;
/// Below these, starting threads takes longer than it saves.
const PLACEMENTS_FOR_THREADS: usize = 1_000;
const WORK_FOR_THREADS: f64 = 1e6;

/// A sweep whose states are known, and with them its cost.
pub(crate) struct Sweep<'a> {
    plan: SweepPlan<'a>,
    route: Route,
    question: Question<'a>,
    method: Method,
    meter: &'a Meter,
}

/// The choices that make a layout.
#[derive(Clone, Copy)]
struct Route {
    order: ScanOrder,
    anchor: Anchor,
    is_halved: bool,
    is_winding: bool,
}

impl Route {
    fn layout<'a>(self, cover: &'a Cover, scan: &Scan, counters: &[Counter]) -> Option<Layout<'a>> {
        Layout::new(
            cover,
            scan,
            Schedule::new(cover, scan, self.anchor, self.is_halved, self.is_winding),
            counters,
        )
    }
}

/// What may go into finding the states.
#[derive(Clone, Copy)]
pub(crate) struct Effort<'s> {
    /// For the first plan, and for those that might better it.
    allowance: u64,
    most_for_others: u64,
    /// A plan that would take longer to count along is of no use.
    work_to_beat: f64,
    stop: &'s AtomicBool,
}

impl Effort<'_> {
    const UNLIMITED: Self =
        Self { allowance: u64::MAX, most_for_others: u64::MAX, work_to_beat: f64::INFINITY, stop: &NEVER };
}

/// How an attempt to plan a sweep ended.
pub(crate) enum Planned<'a> {
    Ready(Box<Sweep<'a>>),
    OutOfWork,
    /// Counting would take more than the work to beat.
    Beaten,
    /// No allowance would help.
    TooLarge(Error),
}

/// The bits that a state needs for the supplies: a first hint of whether a sweep will pay.
pub(crate) fn counter_bits(cover: &Cover, question: Question) -> f64 {
    counters::counters(cover, question).iter().map(|counter| counter.bits()).sum()
}

fn bytes_to_lay_out(cover: &Cover) -> usize {
    4 * cover.size() + 64 * cover.placements().len()
}

fn work_to_lay_out(cover: &Cover) -> u64 {
    30 * cover.size() as u64
}

impl<'a> Sweep<'a> {
    /// The cover must have no dead cell.
    pub(crate) fn plan(
        cover: &'a Cover,
        question: Question<'a>,
        effort: Effort,
        meter: &'a Meter,
    ) -> Result<Planned<'a>> {
        let _memory = meter.reserve(bytes_to_lay_out(cover), || message!(memory_sweep))?;
        let best = meter.with_pool(cover.placements().len() > PLACEMENTS_FOR_THREADS, |pool| {
            best_plan(cover, question, effort, pool, meter)
        });
        match best {
            Ok((plan, route)) => {
                Ok(Planned::Ready(Box::new(Self { plan, route, question, method: Method::default(), meter })))
            }
            Err(Halt::OutOfWork) => Ok(Planned::OutOfWork),
            Err(Halt::Enough) => Ok(Planned::Beaten),
            Err(Halt::Failed(error)) if error.kind() == ErrorKind::MemoryLimit => {
                Ok(Planned::TooLarge(error))
            }
            Err(Halt::Failed(error)) => Err(error),
        }
    }

    /// Estimated, in the units of [`WorkClock`].
    pub(crate) fn work(&self) -> f64 {
        match &self.method.remainders {
            Some((modular, share)) => modular.work(*share),
            None if self.plan.last().states() == 0 => 0.0,
            None => self.plan.work,
        }
    }

    fn describe(&self) -> Message {
        let SweepPlan { layout, sets, steps, .. } = &self.plan;
        let edges = sets.iter().map(|set| set.edge_count()).max().unwrap_or(0);
        let extent = if layout.halves().is_some() { "half" } else { "whole" };
        let job =
            message!(job_charted_sweep, steps = steps.len(), extent, states = self.plan.most_states(), edges);
        match &self.method.remainders {
            Some((modular, _)) => message!(job_by_remainders, job, primes = modular.primes),
            None => job,
        }
    }

    fn check_memory(&self) -> Result<()> {
        let purpose = || message!(memory_counts_of_states, states = self.plan.most_states());
        self.meter.reserve(self.method.bytes.unwrap_or(0), purpose).map(drop)
    }

    fn with_counting<T: Send + Default>(
        &self,
        work: impl FnOnce(Counting<'_, 'a>) -> Result<T> + Send,
    ) -> Result<T> {
        if self.plan.last().states() == 0 {
            return Ok(T::default());
        }
        self.meter.with_pool(self.plan.work > WORK_FOR_THREADS, |pool| {
            work(Counting::new(&self.plan, pool, self.meter))
        })
    }

    pub(crate) fn count(&self) -> Result<UBig> {
        self.check_memory()?;
        self.with_counting(|counting| counting.count(None, None))
    }

    /// The number of solutions for each key of the question's tally that has any.
    pub(crate) fn tally(&self) -> Result<BTreeMap<Vec<u32>, UBig>> {
        let tally = if let Question::Split(tally) = self.question { Some(tally) } else { None };
        self.check_memory()?;
        self.with_counting(|counting| counting.tally(tally))
    }
}

/// A chart ends at the first set that does not fit. This goes on for a moment, to say what the largest would need.
fn whole_shortage(cover: &Cover, meter: &Meter) -> Option<Error> {
    const WORK: u64 = 300_000_000;
    let effort = Effort { allowance: WORK, most_for_others: WORK, ..Effort::UNLIMITED };
    let (plan, _) = best_plan(cover, Question::Cost, effort, ThreadPool::ALONE, meter).ok()?;
    let states = plan.most_states();
    meter
        .reserve(states.saturating_mul(LEAST_BYTES_PER_STATE), || message!(memory_counts_of_states, states))
        .err()
}

/// Charts the most promising layout, and then others for as long as that is cheap beside counting.
fn best_plan<'a>(
    cover: &'a Cover,
    question: Question,
    Effort { allowance, most_for_others, work_to_beat, stop }: Effort,
    pool: ThreadPool,
    meter: &'a Meter,
) -> crate::budget::Flow<(SweepPlan<'a>, Route)> {
    let counters = counters::counters(cover, question);
    let orders: Vec<ScanOrder> = cover.narrowest_orders(meter).map_err(Halt::Failed)?;
    let anchors = |scan: &Scan| match scan.slice_sum() % 2 {
        // Each leaves the mirror line of such a board to a single pass.
        0 => [Anchor::EarlyMiddle, Anchor::LateMiddle, Anchor::First],
        _ => [Anchor::LateMiddle, Anchor::EarlyMiddle, Anchor::First],
    };
    let work_to_lay_out = work_to_lay_out(cover);
    let (mut best, mut failure) = (None::<(SweepPlan, Route)>, None);
    let (mut seen, mut spent, mut spent_on_others) = (FxHashSet::default(), 0, 0);
    // The step that joins two halves can have far more states than any other, so the whole board gets a turn too.
    let may_halve = counters.is_empty() && matches!(question, Question::Total | Question::Cost);
    let ways = [(0, may_halve), (1, may_halve), (2, may_halve), (2, false), (0, false)];
    let ways = ways.into_iter().take(if may_halve { 5 } else { 3 });
    for ((choice, may_halve), &order) in ways.flat_map(|way| orders.iter().map(move |order| (way, order))) {
        let left = match &best {
            Some((best, _)) if best.last().states() == 0 => break,
            Some((best, _)) => ((SHARE_FOR_OTHER_PLANS * best.work) as u64)
                .min(most_for_others)
                .saturating_sub(spent_on_others),
            None => allowance.saturating_sub(spent),
        };
        // Another plan must be able to finish in the time that the best took.
        if left < work_to_lay_out + if best.is_some() { (spent - spent_on_others) / 2 } else { 0 } {
            break;
        }
        meter.check().map_err(Halt::Failed)?;
        if stop.load(Ordering::Relaxed) {
            return Err(Halt::Enough);
        }
        let scan = Scan::new(cover, order);
        let route = Route {
            order,
            anchor: anchors(&scan)[choice],
            is_halved: may_halve && scan.is_mirrored(cover),
            is_winding: false,
        };
        let layout = route.layout(cover, &scan, &counters).filter(|layout| seen.insert(layout.signature()));
        let mut account = Account::new(meter, left);
        account.clock = WorkClock::new(meter, stop, left);
        account.bytes_per_state = match question {
            Question::Cost | Question::Ranks => 0,
            Question::Total => LEAST_BYTES_PER_STATE,
            _ => 2 * LEAST_BYTES_PER_STATE,
        };
        let work_to_beat = best.as_ref().map_or(work_to_beat, |(best, _)| best.work);
        let plan = layout.map_or(Err(Halt::Enough), |layout| {
            SweepPlan::chart(layout, work_to_beat, &mut account, pool, meter)
        });
        spent += work_to_lay_out + account.clock.work();
        spent_on_others += if best.is_some() { work_to_lay_out + account.clock.work() } else { 0 };
        match plan {
            Ok(plan) => best = Some((plan, route)),
            // Ranks and costs depend on the plan, so the free memory must have no say in it.
            Err(Halt::Failed(error))
                if error.kind() != ErrorKind::MemoryLimit
                    || matches!(question, Question::Ranks | Question::Cost) =>
            {
                return Err(Halt::Failed(error));
            }
            Err(Halt::Failed(error)) => failure = failure.or(Some(error)),
            Err(Halt::OutOfWork) if best.is_none() && failure.is_none() => return Err(Halt::OutOfWork),
            Err(Halt::OutOfWork | Halt::Enough) => {}
        }
    }
    best.ok_or_else(|| match failure {
        Some(error) => Halt::Failed(error),
        None if spent + work_to_lay_out > allowance => Halt::OutOfWork,
        None => Halt::Enough,
    })
}
