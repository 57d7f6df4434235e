//! Chooses the engine that counts the solutions of a cover.
//!
//! A sweep knows its cost once its states are found, and a search can only estimate its own. So
//! each gets an allowance of work, and the allowances grow until one engine is through.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use dashu_int::UBig;

use super::rival::Rival;
use super::tally::tally_by_listing;
use crate::budget::Meter;
use crate::cover::{Cover, Tally};
use crate::engines::matching::Determinant;
use crate::engines::search::{Agenda, Search};
use crate::engines::seconds;
use crate::engines::sweep::{Planned, Question, Reach, Sweep, counter_bits, reach};
use crate::error::Result;
use crate::journal::Term;
use crate::symmetry::{Action, Breaker};

/// The most work to spend on estimating each way of splitting a search.
pub(super) const PATIENCE: f64 = 1e8;
/// With no more bits of state for the supplies, the sweep is tried before the search is even estimated.
pub(super) const FEW_COUNTER_BITS: f64 = 8.0;
pub(super) const FIRST_ALLOWANCE: u64 = 100_000_000;
/// A sweep that is this quick needs no rival, and a search that is this long is none.
pub(super) const QUICK_SWEEP: f64 = 2e9;
pub(super) const ENDLESS_SEARCH: f64 = 1e15;
/// A quicker search than this is not worth the attempt at a sweep.
pub(super) const QUICK_SEARCH: f64 = 1e8;

/// The share of an engine's expected work that is first spent on looking for a proof.
pub(super) const PROOF_SHARE: f64 = 0.02;
/// The share of a search's expected work that may go into charting a sweep.
pub(super) const CHARTING_SHARE: f64 = 0.05;

pub(super) type Refuter<'a> = &'a dyn Fn(u64) -> Result<bool>;
const INSTANT_SEARCH: f64 = 1e7;
/// The most work for a sweep without counts, where those would not fit in memory.
const MOST_TO_REACH: f64 = 5e9;

pub(crate) type Totals = BTreeMap<Vec<u32>, UBig>;

pub(crate) fn count_cover(cover: &Cover, action: Option<&Action>, meter: &Meter) -> Result<UBig> {
    count_unless_refuted(cover, action, &|_| Ok(false), None, meter)
}

/// Before any long run, `refutes` is given a small share of its work to show that there is no solution.
pub(super) fn count_unless_refuted(
    cover: &Cover,
    action: Option<&Action>,
    refutes: Refuter,
    term: Option<&Term>,
    meter: &Meter,
) -> Result<UBig> {
    Ok(totals(cover, action, None, refutes, term, meter)?.into_values().sum())
}

/// The number of solutions with each key that has any. The action only saves work: its symmetries
/// take solutions to solutions, but may change their keys.
pub(crate) fn tally_cover(
    cover: &Cover,
    action: Option<&Action>,
    tally: &Tally,
    meter: &Meter,
) -> Result<Totals> {
    totals(cover, action, Some(tally), &|_| Ok(false), None, meter)
}

/// With no tally, the one key is empty. Only then can there be a term to save the work in.
fn totals(
    cover: &Cover,
    action: Option<&Action>,
    tally: Option<&Tally>,
    refutes: Refuter,
    term: Option<&Term>,
    meter: &Meter,
) -> Result<Totals> {
    if cover.dead_cell().is_some() {
        meter.note(|| "no engine is needed: nothing covers one of the cells".into());
        return Ok(Totals::new());
    }
    let mut resumed = None;
    if let Some((term, saved)) = term.and_then(|term| Some((term, term.take_saved()?))) {
        if saved.get::<String>("engine")? == "sweep" {
            return Sweep::resume(cover, saved, term, meter).map(total);
        }
        let (search, mut agenda) = Search::resume(cover, &saved, meter)?;
        meter.note(|| format!("engine: search, as saved; {}", search.describe()));
        let allowance = overrun(search.work());
        if let Some(count) = search.work_off(&mut agenda, allowance as u64, Some(term))? {
            return Ok(total(count.into()));
        }
        resumed = Some((search, Some(agenda), 4.0 * allowance));
    }
    let mut tried = 0.0;
    let mut is_refuted_before = |work: f64| {
        let is_due = work > QUICK_SEARCH.max(4.0 * tried);
        tried = if is_due { work } else { tried };
        if is_due { refutes((PROOF_SHARE * work) as u64) } else { Ok(false) }
    };
    let mut rival = Rival { cover, tally, term, meter, state: Planned::OutOfWork, allowance: 0 };
    if tally.is_none()
        && !matches!(meter.preferred_engine(), Some("search" | "sweep"))
        && let Some(determinant) = Determinant::plan(cover, meter)?
    {
        if is_refuted_before(determinant.work())? {
            return Ok(Totals::new());
        }
        if meter.preferred_engine() != Some("matching") && determinant.work() > QUICK_SEARCH {
            rival.plan(determinant.work() / 20.0, determinant.work())?;
        }
        if let Some(totals) = rival.run("because on so narrow a board it is quicker than a determinant")? {
            return Ok(totals);
        }
        meter.note(|| {
            format!(
                "engine: matching, because the pieces are two cells on a flat board; {}",
                determinant.describe()
            )
        });
        return determinant.count(meter).map(total);
    }
    match meter.preferred_engine() {
        Some("search") => rival.state = Planned::Beaten,
        Some("sweep") => {
            rival.plan(f64::INFINITY, f64::INFINITY)?;
            return rival.run("as asked")?.ok_or_else(|| rival.failure());
        }
        _ if sweep_goes_first(cover, action, rival.question(), meter)? => {
            rival.plan(FIRST_ALLOWANCE as f64, f64::INFINITY)?
        }
        _ => {}
    }
    // A sweep that has failed says nothing yet of what the count will cost, but it will not be quick.
    if rival.allowance > 0 && is_refuted_before(rival.work().min(2.0 * FIRST_ALLOWANCE as f64))? {
        return Ok(Totals::new());
    }
    if rival.work() < QUICK_SWEEP
        && let Some(totals) = rival.run("because the supplies add few states")?
    {
        return Ok(totals);
    }
    let (search, mut agenda, mut expected): (_, Option<Agenda>, _) = match resumed {
        Some(resumed) => resumed,
        None => {
            let search = Search::tune(cover, &Breaker(action), PATIENCE, meter)?;
            let work = search.work();
            (search, None, work)
        }
    };
    let mut has_tried_reach = false;
    loop {
        // The search's estimate may be far above the cost of a sweep that is yet to be planned.
        if is_refuted_before(expected.min(rival.work()).min(QUICK_SWEEP))? {
            return Ok(Totals::new());
        }
        if expected > QUICK_SEARCH {
            // Charting runs on one thread, which a search on many would feel. With many supplies it seldom pays.
            let is_promising =
                expected > QUICK_SWEEP && counter_bits(cover, rival.question()) <= FEW_COUNTER_BITS;
            let share =
                if is_promising { 0.25 } else { CHARTING_SHARE } / (meter.threads() as f64 / 2.0).max(1.0);
            rival.plan(
                if expected > ENDLESS_SEARCH { f64::INFINITY } else { share * expected },
                f64::INFINITY,
            )?;
        }
        if is_refuted_before(expected.min(rival.work()))? {
            return Ok(Totals::new());
        }
        if rival.work() < expected
            && let Some(totals) =
                rival.run(&format!("because a search would take about {:.1e} s", seconds(expected)))?
        {
            return Ok(totals);
        }
        if matches!(rival.state, Planned::TooLarge(_))
            && expected > QUICK_SWEEP
            && !std::mem::replace(&mut has_tried_reach, true)
            && reach(cover, expected.min(MOST_TO_REACH) as u64, &AtomicBool::new(false), meter)?
                == Reach::Blocked
        {
            meter.note(|| "engine: sweep, in which no state reaches the end of the board".into());
            return Ok(Totals::new());
        }
        let is_asked_for = meter.preferred_engine() == Some("search");
        if expected > ENDLESS_SEARCH && !is_asked_for && rival.work().is_infinite() {
            return Err(rival.failure());
        }
        let (reason, allowance) = match rival.state {
            _ if is_asked_for => ("as asked", f64::INFINITY),
            Planned::TooLarge(_) | Planned::Beaten => {
                let allowance = if has_tried_reach { f64::INFINITY } else { overrun(expected) };
                ("because a sweep would not fit in memory", allowance)
            }
            _ => ("because it looks quicker than a sweep", overrun(expected)),
        };
        meter.note(|| format!("engine: search, {reason}; {}", search.describe()));
        let totals = match tally {
            Some(tally) => tally_by_listing(&search, allowance as u64, cover, action, tally, meter)?,
            None => {
                let left = agenda.take().map_or_else(|| search.agenda(term.is_some()), Ok)?;
                search.work_off(agenda.insert(left), allowance as u64, term)?.map(|count| total(count.into()))
            }
        };
        match totals {
            Some(totals) => return Ok(totals),
            None => expected = 4.0 * allowance,
        }
        meter.note(|| "the search is taking far longer than estimated".into());
    }
}

/// The work after which a search's estimate is no longer believed.
fn overrun(expected: f64) -> f64 {
    16.0 * expected.max(QUICK_SEARCH)
}

/// Supplies make charting slow, and then on a small board a glance may show that a search is quicker.
fn sweep_goes_first(
    cover: &Cover,
    action: Option<&Action>,
    question: Question,
    meter: &Meter,
) -> Result<bool> {
    let bits = counter_bits(cover, question);
    if bits == 0.0 || bits > FEW_COUNTER_BITS || cover.cell_count > 64 {
        return Ok(bits <= FEW_COUNTER_BITS);
    }
    Ok(Search::tune(cover, &Breaker(action), 0.0, meter)?.work() > INSTANT_SEARCH)
}

pub(super) fn total(count: UBig) -> Totals {
    (count != UBig::ZERO).then_some((Vec::new(), count)).into_iter().collect()
}
