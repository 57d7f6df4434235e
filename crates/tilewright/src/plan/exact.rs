//! `solve`, `count` and `list` for an exact-cover problem.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use super::choice::count_unless_refuted;
use super::count::WHOLE;
use super::methods::{Finding, Turn};
use crate::budget::{Budget, Meter};
use crate::cover::{Cover, ExactCover, OptionCover};
use crate::engines::Halt;
use crate::engines::search::{Attempt, Search};
use crate::error::{Error, Result};
use crate::journal::{Journal, Term};
use crate::number::Number;
use crate::symmetry::Breaker;

/// What each method gets in the first round, and what each entry of the cover adds. It doubles each round.
const FIRST_WORK: u64 = 1_000_000;
const FIRST_WORK_PER_ENTRY: u64 = 100;

impl ExactCover {
    /// The options of one solution, ascending and the same every time; `None` if there is no solution.
    pub fn solve(&self, budget: &Budget) -> Result<Option<Vec<usize>>> {
        let meter = Meter::start(budget);
        let Some(built) = self.cover_unless_short(&meter)? else { return Ok(None) };
        let Some(solution) = find_one(&built.cover, &meter)? else { return Ok(None) };
        let chosen = built.chosen(&solution);
        let counts = self.tally(chosen.iter().copied());
        match self.items.iter().zip(counts).find(|(item, count)| !item.bounds.allows(*count)) {
            Some((item, count)) => {
                Err(Error::internal(format!("the solution found holds the item {} {count} times", item.name)))
            }
            None => Ok(Some(chosen)),
        }
    }

    /// Counts the solutions. Options that hold the same items are told apart.
    pub fn count(&self, budget: &Budget) -> Result<Number> {
        let meter = Meter::start(budget);
        Journal::keep(
            || self.subject(),
            None,
            &meter,
            |journal| {
                let Some(built) = self.cover_unless_short(&meter)? else { return Ok(Number::default()) };
                let count = |term: Option<&Term>| {
                    count_unless_refuted(&built.cover, None, &|_| Ok(false), term, &meter)
                };
                Journal::term(journal, WHOLE, count).map(Number::new)
            },
        )
    }

    /// Shows `visit` the options of every solution, ascending, until it breaks off.
    ///
    /// It runs on the calling thread, and the order depends on the problem alone.
    pub fn list(&self, budget: &Budget, mut visit: impl FnMut(Vec<usize>) -> ControlFlow<()>) -> Result<()> {
        let meter = Meter::start(budget);
        let Some(built) = self.cover_unless_short(&meter)? else { return Ok(()) };
        let search = Search::tune(&built.cover, &Breaker(None), super::list::PATIENCE, &meter)?;
        meter.note(|| format!("engine: search, which meets every solution; {}", search.describe()));
        search.list(&mut |_, solution| visit(built.chosen(solution)).continue_value().ok_or(Halt::Enough))
    }

    /// `None` if too few options hold some item.
    pub(super) fn cover_unless_short<'a>(&self, meter: &'a Meter) -> Result<Option<OptionCover<'a>>> {
        let mut holders = self.items.iter().zip(self.tally(self.usable_options()));
        if let Some((item, _)) = holders.find(|(item, count)| *count < item.bounds.least as usize) {
            meter.note(|| format!("no engine is needed: too few options hold the item {}", item.name));
            return Ok(None);
        }
        OptionCover::new(self, meter).map(Some)
    }
}

/// Takes turns among the methods that need no geometry.
fn find_one(cover: &Cover, meter: &Meter) -> Result<Option<Vec<u32>>> {
    type Method<'a> = (&'a str, &'a dyn Fn(&Turn) -> Result<Attempt>);
    let refute = |turn: &Turn| match turn.sweep(cover)? {
        Finding::Exhausted => Ok(Attempt::NoSolution),
        _ => Ok(Attempt::OutOfWork),
    };
    let methods: &[Method] = &[
        ("search", &|turn| turn.fewest(cover)),
        ("search", &|turn| turn.search(cover, None)),
        ("sweep", &refute),
        #[cfg(feature = "sat")]
        ("sat", &|turn| turn.sat(cover)),
    ];
    // The sweep never gives a solution, so it cannot run alone.
    let asked = meter.preferred_engine().filter(|&asked| asked != "sweep");
    let asked = asked.filter(|&asked| methods.iter().any(|&(name, _)| name == asked));
    let work = FIRST_WORK + FIRST_WORK_PER_ENTRY * cover.size() as u64;
    let mut turn = Turn { round: 0, work, stop: &AtomicBool::new(false), meter };
    loop {
        for (name, method) in methods.iter().filter(|&&(name, _)| asked.is_none_or(|asked| asked == name)) {
            let solution = match method(&turn)? {
                Attempt::Found(solution) => Some(solution),
                Attempt::NoSolution => None,
                Attempt::OutOfWork => continue,
            };
            meter.note(|| format!("engine: {name}; the first to answer, in round {}", turn.round + 1));
            return Ok(solution);
        }
        (turn.round, turn.work) = (turn.round + 1, turn.work.saturating_mul(2));
    }
}
