//! Splits a count into shards that need not hear of each other.
//!
//! Every shard makes the same plan, so nothing in it may depend on the threads, the memory or the clock.
//! Planning is repeated by all, so it may take only a shard's share of the usual effort.

use dashu_int::UBig;

use super::choice::{CHARTING_SHARE, Refuter, count_unless_refuted};
use super::choice::{ENDLESS_SEARCH, FEW_COUNTER_BITS, FIRST_ALLOWANCE, PATIENCE, PROOF_SHARE, QUICK_SEARCH};
use super::count::{Terms, WHOLE};
use super::is_plainly_impossible;
use crate::budget::{Budget, Meter};
use crate::cover::{Cover, ExactCover};
use crate::engines::matching::Determinant;
use crate::engines::search::{Search, Split};
use crate::engines::sweep::{Planned, Question, Sweep, counter_bits};
use crate::error::{Error, Result};
use crate::journal::{Journal, Subject, Term};
use crate::limits;
use crate::puzzle::Puzzle;
use crate::symmetry::{Action, Breaker, Symmetries};

/// The split in which shard 0 counts all the tilings.
const UNSPLIT: &str = "whole";
/// The name of the term that is a shard's tasks.
const TASKS: &str = "shard";
/// The share of a shard's work that may go into tuning.
const TUNING_SHARE: f64 = 0.02;
const MOST_CHARTING: f64 = 2e9;
/// A longer sweep would not fit in the memory of most machines.
const LONGEST_SWEEP: f64 = 1e11;

/// One part of a count. [`Count::merge`](crate::Count::merge) adds up the parts.
#[derive(Clone, Debug)]
pub struct Shard {
    /// The file that it was read from.
    pub(crate) source: Option<String>,
    pub(crate) puzzle: String,
    pub(crate) description: String,
    pub(crate) split: String,
    pub(crate) seal: u64,
    pub(crate) index: u32,
    pub(crate) of: u32,
    /// With how many they are.
    pub(crate) up_to: Option<(Symmetries, usize)>,
    pub(crate) tilings: UBig,
    /// Its part of the tilings that each symmetry but the identity keeps.
    pub(crate) symmetric: UBig,
}

impl Shard {
    fn empty(subject: Subject, index: u32, of: u32) -> Result<Self> {
        if index >= of || of > limits::SHARDS {
            let limit = limits::SHARDS;
            return Err(Error::input(format!(
                "there is no shard {index}/{of}: I/N needs I from 0 to N−1, and N from 1 to {limit}"
            )));
        }
        let (Subject { fingerprint, description }, zero) = (subject, UBig::ZERO);
        let (split, source, up_to) = (UNSPLIT.to_owned(), None, None);
        Ok(Self {
            source,
            puzzle: fingerprint,
            description,
            split,
            seal: 0,
            index,
            of,
            up_to,
            tilings: zero.clone(),
            symmetric: zero,
        })
    }

    fn filled(
        mut self,
        meter: &Meter,
        fill: impl FnOnce(&mut Self, Option<&Journal>) -> Result<()>,
    ) -> Result<Self> {
        let subject = Subject { fingerprint: self.puzzle.clone(), description: self.description.clone() };
        Journal::keep(|| subject, Some([self.index, self.of]), meter, |journal| fill(&mut self, journal))?;
        Ok(self)
    }

    /// Counts its tasks if a search suits the cover. Otherwise shard 0 counts the `whole`.
    fn count(
        &mut self,
        job: &Job,
        journal: Option<&Journal>,
        whole: impl FnOnce() -> Result<UBig>,
    ) -> Result<()> {
        let saved_split =
            journal.filter(|journal| journal.has(TASKS) || journal.has(WHOLE)).and_then(Journal::split);
        let search = if saved_split.is_none() { job.search_to_split(self.of)? } else { None };
        let tasks = search.as_ref().map(|search| search.shard(self.index, self.of)).transpose()?;
        let (agenda, split) = tasks.unzip();
        let split = split.map(|Split { name, seal }| (name, seal));
        (self.split, self.seal) = saved_split.or(split).unwrap_or_else(|| (UNSPLIT.to_owned(), 0));
        journal.inspect(|journal| journal.set_split(&self.split, self.seal));
        if self.split == UNSPLIT {
            job.meter.note(|| "the count does not suit a search, so shard 0 does all of it".into());
            self.tilings = if self.index == 0 { whole()? } else { UBig::ZERO };
            return Ok(());
        }
        self.tilings = Journal::term(journal, TASKS, |term| {
            let (search, mut agenda) = match (term.and_then(Term::take_saved), search.zip(agenda)) {
                (Some(saved), _) => Search::resume(job.cover, &saved, job.meter)?,
                (None, planned) => planned.ok_or_else(|| Error::internal("a shard has no tasks"))?,
            };
            let own_work = search.work() / f64::from(self.of);
            if own_work > QUICK_SEARCH && (job.refutes)((PROOF_SHARE * own_work).min(QUICK_SEARCH) as u64)? {
                return Ok(UBig::ZERO);
            }
            job.meter.note(|| format!("engine: search, split into shards; {}", search.describe()));
            let count = search.work_off(&mut agenda, u64::MAX, term)?;
            count.map(UBig::from).ok_or_else(|| Error::internal("an unlimited search ran out of work"))
        })?;
        Ok(())
    }
}

struct Job<'a> {
    cover: &'a Cover,
    action: Option<&'a Action<'a>>,
    refutes: Refuter<'a>,
    meter: &'a Meter,
}

impl<'a> Job<'a> {
    /// `None` if another engine would be through before one shard of the search is.
    fn search_to_split(&self, shards: u32) -> Result<Option<Search<'a>>> {
        let Self { cover, action, meter, .. } = *self;
        let is_asked_for = meter.preferred_engine() == Some("search");
        if cover.dead_cell().is_some()
            || meter.preferred_engine() == Some("sweep")
            || !is_asked_for && Determinant::plan(cover, meter)?.is_some()
        {
            return Ok(None);
        }
        let glance = Search::tune(cover, &Breaker(action), 0.0, meter)?;
        let patience = (TUNING_SHARE * glance.work() / f64::from(shards)).min(PATIENCE);
        let search =
            if patience > 1e6 { Search::tune(cover, &Breaker(action), patience, meter)? } else { glance };
        if is_asked_for || search.work() <= QUICK_SEARCH {
            return Ok(Some(search));
        }
        if search.work() > ENDLESS_SEARCH * f64::from(shards) {
            return Ok(None);
        }
        let own_work = search.work() / f64::from(shards);
        let least = if counter_bits(cover, Question::Cost) <= FEW_COUNTER_BITS {
            FIRST_ALLOWANCE as f64
        } else {
            0.0
        };
        let allowance = (CHARTING_SHARE * own_work).clamp(least, MOST_CHARTING) as u64;
        match Sweep::plan(cover, Question::Cost, allowance, own_work.min(LONGEST_SWEEP), meter)? {
            Planned::Ready(_) => Ok(None),
            Planned::TooLarge(error) => Err(error),
            Planned::OutOfWork | Planned::Beaten => Ok(Some(search)),
        }
    }
}

impl Puzzle {
    /// Counts shard `index` of `of`, from 0. The split depends on the puzzle, the preferred engine and the
    /// version of Tilewright alone.
    ///
    /// A search is shared out evenly. A count that suits another engine is done whole by shard 0. The last
    /// shard also counts the symmetric tilings, if `up_to` asks for distinct ones.
    ///
    /// ```
    /// use tilewright::{Budget, Count, Puzzle};
    ///
    /// let puzzle = Puzzle::parse("3x20", "pentominoes")?;
    /// let shards = (0..3).map(|index| puzzle.count_shard(index, 3, None, &Budget::default()));
    /// assert_eq!(*Count::merge(&shards.collect::<Result<Vec<_>, _>>()?)?.tilings(), 8);
    /// # Ok::<(), tilewright::Error>(())
    /// ```
    pub fn count_shard(
        &self,
        index: u32,
        of: u32,
        up_to: Option<Symmetries>,
        budget: &Budget,
    ) -> Result<Shard> {
        self.check_import(up_to)?;
        let meter = &Meter::start(budget);
        Shard::empty(self.subject(), index, of)?.filled(meter, |shard, journal| {
            shard.up_to = up_to.map(|which| (which, self.symmetry_count(which)));
            if is_plainly_impossible(self, meter)? {
                return Ok(());
            }
            let terms = Terms::new(self, journal, meter)?;
            if !terms.has_short_cut() {
                let refutes = |allowance| terms.is_refuted(allowance);
                let job =
                    Job { cover: &terms.board.cover, action: Some(&terms.action), refutes: &refutes, meter };
                shard.count(&job, journal, || terms.tilings(WHOLE))?;
            } else if index == 0 {
                shard.tilings = terms.tilings(WHOLE)?;
            }
            if let Some(which) = up_to.filter(|_| index + 1 == of) {
                shard.symmetric = terms.symmetric(which)?;
            }
            Ok(())
        })
    }
}

impl ExactCover {
    /// As [`Puzzle::count_shard`].
    pub fn count_shard(&self, index: u32, of: u32, budget: &Budget) -> Result<Shard> {
        let meter = &Meter::start(budget);
        Shard::empty(self.subject(), index, of)?.filled(meter, |shard, journal| {
            let Some(built) = self.cover_unless_short(meter)? else { return Ok(()) };
            let job = Job { cover: &built.cover, action: None, refutes: &|_| Ok(false), meter };
            let whole = |term: Option<&Term>| count_unless_refuted(job.cover, None, job.refutes, term, meter);
            shard.count(&job, journal, || Journal::term(journal, WHOLE, whole))
        })
    }
}
