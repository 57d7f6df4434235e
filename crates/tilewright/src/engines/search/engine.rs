//! The search, as three engines: a short try, a search that is not tuned, and one that is.

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use super::{Search, TaskList, first_solutions};
use crate::budget::journal::Saved;
use crate::budget::{Flow, Halt, WorkClock};
use crate::cover::{Cover, Tally};
use crate::engines::sweep::{FEW_COUNTER_BITS, Question, counter_bits};
use crate::engines::{
    Engine, Found, Goal, Job, Jobs, Outcome, Problem, Profile, Progress, Prospect, Split, Stage, Turn, job,
    numbering,
};
use crate::error::{Error, Result};
use crate::symmetry::Leaders;
use crate::words::{Message, message};

/// A cover of up to this size is searched before anything else is set up.
const SMALL_COVER: u64 = 30_000;
const SMALL_BULKY_COVER: u64 = 10_000_000;
/// On so few cells, a count may be over before a sweep with supplies is charted.
const FEW_CELLS: usize = 64;
const INSTANT_SEARCH: f64 = 1e7;
/// The most work to spend on estimating each way of splitting a search.
const PATIENCE: f64 = 1e8;
/// Less for a list, because somebody may want only the first few solutions.
const PATIENCE_TO_LIST: f64 = 1e7;
/// The share of a shard's work that may go into tuning, since every shard repeats it.
const TUNING_SHARE_OF_A_SHARD: f64 = 0.02;
/// If even that share would take years, no tuning can save the search.
const HOPELESS_PATIENCE: f64 = 1e17;
/// Beside a rival with this much work, a first glance at the search costs next to nothing.
const LONG_RIVAL: f64 = 1e9;
/// A search that looks this many times longer than its rival will not win by tuning.
const MOST_GAIN_BY_TUNING: f64 = 1e9;
/// Tuning costs about this much for each cell of each placement, however impatient it is.
const TUNING_PER_PLACED_CELL: f64 = 5e3;
/// In a race, a search that is estimated at no more than this many allowances is given the work to finish.
const WITHIN_REACH: f64 = 8.0;
const WORK_FOR_THREADS: f64 = 1e8;

pub(crate) struct Short;
pub(crate) struct FewestOptions;
pub(crate) struct TunedSearch;

impl Engine for Short {
    fn profile(&self) -> Profile {
        Profile::named("search", Stage::Opening).keeping_rules()
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let is_burr = problem.has_bulky_pieces() && problem.cover_size() <= SMALL_BULKY_COVER;
        let question = match goal {
            Goal::Count | Goal::Tally(_) if is_burr => return instant(problem, goal),
            Goal::Find | Goal::CountTo(_) if problem.cover_size() <= SMALL_COVER || is_burr => {
                return FewestOptions.jobs(problem, goal);
            }
            Goal::Count if problem.cell_count() <= FEW_CELLS => Question::Total,
            Goal::Tally(tally) if problem.cell_count() <= FEW_CELLS => Question::Split(tally),
            _ => return Ok(Vec::new()),
        };
        // With no supplies the sweep is quicker still, and with many the tuned search comes first anyway.
        let bits = counter_bits(problem.cover()?, question);
        if bits == 0.0 || bits > FEW_COUNTER_BITS {
            return Ok(Vec::new());
        }
        instant(problem, goal)
    }
}

fn instant<'p>(problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
    let search = tune(problem, 0.0)?;
    let is_instant = search.work() <= INSTANT_SEARCH;
    Ok(Vec::from_iter(is_instant.then(|| SearchJob::boxed(problem, goal, Some(search), None))))
}

impl Engine for FewestOptions {
    fn profile(&self) -> Profile {
        Profile::named("search", Stage::Cover).complete()
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let (cover, meter) = (problem.cover()?, problem.meter);
        let wanted = match goal {
            Goal::Find => 1,
            Goal::CountTo(enough) => enough as usize,
            _ => return Ok(Vec::new()),
        };
        let advance = move |turn: &mut Turn| {
            let orders = cover.narrowest_orders(meter)?;
            let order = orders[turn.round as usize % orders.len()];
            let found = first_solutions(cover, order, wanted, meter, &mut turn.clock(meter));
            match goal {
                Goal::Find => Progress::of_search(found.map(|mut found| found.pop())),
                _ => {
                    Ok(Progress::of_try(Halt::settle(found)?.map(|found| Outcome::Count(found.len().into()))))
                }
            }
        };
        Ok(vec![job(message!(job_fewest), advance)])
    }
}

impl Engine for TunedSearch {
    fn profile(&self) -> Profile {
        Profile::named("search", Stage::Cover).complete()
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        Ok(match goal {
            Goal::Find => vec![job(message!(job_search), move |turn| find(problem, turn))],
            _ => Vec::from_iter(
                goal.takes_all_solutions().then(|| SearchJob::boxed(problem, goal, None, None)),
            ),
        })
    }

    fn resume<'p>(&self, problem: &'p Problem<'_>, saved: &mut Option<Saved>) -> Result<Jobs<'p>> {
        let Some(saved) = saved.take() else { return Ok(Vec::new()) };
        let (search, task_list) = Search::resume(problem.cover()?, &saved, problem.meter)?;
        Ok(vec![SearchJob::boxed(problem, Goal::Count, Some(search), Some(task_list))])
    }
}

fn tune<'p>(problem: &'p Problem<'_>, patience: f64) -> Result<Search<'p>> {
    Search::tune(problem.cover()?, problem.action()?, patience.min(PATIENCE), problem.meter)
}

fn find(problem: &Problem, turn: &Turn) -> Result<Progress> {
    let search = tune(problem, turn.work as f64 / 20.0)?;
    let mut work = turn.work;
    if search.work() <= WITHIN_REACH * work as f64 {
        work = work.max((3.0 * search.work()) as u64);
        // Where several threads stop depends on their number, so only their "none" is taken.
        if search.work() > WORK_FOR_THREADS && search.list_within(work, &mut |_, _| Err(Halt::Enough))? {
            return Ok(Progress::Done(Outcome::Impossible(None)));
        }
    }
    let mut found = None;
    let outcome = search.list_alone(WorkClock::new(problem.meter, turn.stop, work), &mut |_, solution| {
        found = Some(solution.to_vec());
        Err(Halt::Enough)
    });
    Progress::of_search(if found.is_some() { Ok(found) } else { outcome.map(|()| None) })
}

/// For the goals that take every solution.
struct SearchJob<'p, 'm> {
    problem: &'p Problem<'m>,
    goal: Goal<'p>,
    search: Option<Search<'p>>,
    /// The tasks that a count has left.
    task_list: Option<TaskList>,
}

impl<'p, 'm> SearchJob<'p, 'm> {
    fn boxed(
        problem: &'p Problem<'m>,
        goal: Goal<'p>,
        search: Option<Search<'p>>,
        task_list: Option<TaskList>,
    ) -> Box<dyn Job + 'p> {
        Box::new(Self { problem, goal, search, task_list })
    }

    fn tuned(&self, turn: &Turn) -> Result<Search<'p>> {
        match self.goal {
            Goal::Shard { of } => {
                let glance = tune(self.problem, 0.0)?;
                let patience = TUNING_SHARE_OF_A_SHARD * glance.work() / f64::from(of);
                if (1e6..HOPELESS_PATIENCE).contains(&patience) {
                    tune(self.problem, patience)
                } else {
                    Ok(glance)
                }
            }
            Goal::List if turn.to_beat.is_finite() => tune(self.problem, 0.0),
            Goal::List => tune(self.problem, PATIENCE_TO_LIST),
            _ if turn.to_beat.is_finite() && turn.to_beat > LONG_RIVAL => match tune(self.problem, 0.0)? {
                glance if glance.work() > MOST_GAIN_BY_TUNING * turn.to_beat => Ok(glance),
                _ => tune(self.problem, PATIENCE),
            },
            _ => tune(self.problem, PATIENCE),
        }
    }

    /// Shows every solution, or every class if that is the goal, and returns whether that was all of them. With `is_alone`,
    /// where the work runs out does not depend on the threads.
    fn each(
        &self,
        search: &Search,
        work: u64,
        is_alone: bool,
        show: &mut dyn FnMut(&[u32]) -> Flow,
    ) -> Result<bool> {
        let (action, mut leaders) = match self.goal {
            Goal::Classes => (None, Some(Leaders::new(self.problem.own_action()?, self.problem.cover()?))),
            _ => (self.problem.action()?, None),
        };
        let copies = &mut |branch: &super::Branch, solution: &[u32]| match action {
            _ if leaders.as_mut().is_some_and(|leaders| !leaders.is_among(solution, &branch.copies)) => {
                Ok(())
            }
            Some(action) => {
                branch.copies.iter().try_for_each(|&symmetry| show(&action.image(symmetry, solution)))
            }
            None => show(solution),
        };
        match is_alone {
            true => Ok(Halt::settle(search.list_alone(WorkClock::alone(self.problem.meter, work), copies))?
                .is_some()),
            false => search.list_within(work, copies),
        }
    }

    fn list(&self, search: &Search, turn: &mut Turn) -> Result<Outcome> {
        let mut is_enough = false;
        let show = &mut |solution: &[u32]| {
            (turn.show)(Found::Placements(solution.into())).inspect_err(|_| is_enough = true)
        };
        let is_whole = self.each(search, turn.work, turn.work < u64::MAX, show)?;
        Ok(if is_whole || is_enough { Outcome::Shown } else { Outcome::Unknown })
    }

    fn count_to(&self, search: &Search, enough: u32, work: u64) -> Result<Option<Outcome>> {
        let mut count = 0;
        let is_whole = self.each(search, work, false, &mut |_| {
            count += 1;
            if count < enough { Ok(()) } else { Err(Halt::Enough) }
        })?;
        Ok((is_whole || count >= enough).then(|| Outcome::Count(count.into())))
    }

    fn tally(&self, search: &Search, cover: &Cover, tally: &Tally, work: u64) -> Result<Option<Outcome>> {
        let mut counts: FxHashMap<Vec<u32>, u128> = FxHashMap::default();
        let (mut times, mut key, mut memory) = (vec![0; cover.supplies.len()], Vec::new(), Vec::new());
        let is_whole = self.each(search, work, false, &mut |solution| {
            times.fill(0);
            for used in solution.iter().flat_map(|&placed| cover.uses(placed)) {
                times[used.item as usize] += used.times;
            }
            tally.write_key(&times, &mut key);
            if let Some(count) = counts.get_mut(&key) {
                *count += 1;
            } else {
                memory.push(
                    self.problem
                        .meter
                        .reserve(8 * key.len() + 200, || message!(memory_census))
                        .map_err(Halt::Failed)?,
                );
                counts.insert(key.clone(), 1);
            }
            Ok(())
        })?;
        Ok(is_whole
            .then(|| Outcome::Totals(counts.into_iter().map(|(key, count)| (key, count.into())).collect())))
    }

    /// It searches once to count, and once for each batch to pick.
    fn numbered(&self, search: &Search, ranks: Vec<UBig>) -> Result<Vec<Vec<u32>>> {
        let mut solutions = vec![Vec::new(); ranks.len()];
        let mut wanted: Vec<(UBig, usize)> = ranks.into_iter().zip(0..).collect();
        wanted.sort_unstable_by(|a, b| b.cmp(a));
        let mut rank = UBig::ZERO;
        self.each(search, u64::MAX, false, &mut |solution| {
            while let Some((_, draw)) = wanted.pop_if(|next| next.0 == rank) {
                solutions[draw] = solution.to_vec();
            }
            rank += 1u8;
            if wanted.is_empty() { Err(Halt::Enough) } else { Ok(()) }
        })?;
        wanted
            .is_empty()
            .then_some(solutions)
            .ok_or_else(|| Error::internal("listing found fewer tilings than counting"))
    }
}

impl Job for SearchJob<'_, '_> {
    fn describe(&self) -> Message {
        self.search.as_ref().map_or_else(|| message!(job_search), Search::describe)
    }

    fn estimate(&self) -> Option<f64> {
        let shards = if let Goal::Shard { of } = self.goal { of } else { 1 };
        self.search.as_ref().map(|search| search.work() / f64::from(shards))
    }

    fn prospect(&self) -> (Prospect, f64) {
        (Prospect::Certain, PATIENCE.max(TUNING_PER_PLACED_CELL * self.problem.cover_size() as f64))
    }

    fn advance(&mut self, turn: &mut Turn) -> Result<Progress> {
        let Some(search) = &self.search else {
            self.search = Some(self.tuned(turn)?);
            return Ok(Progress::Paused);
        };
        let outcome = match self.goal {
            Goal::List | Goal::Classes => Some(self.list(search, turn)?),
            Goal::CountTo(enough) => self.count_to(search, enough, turn.work)?,
            Goal::Tally(tally) => self.tally(search, self.problem.cover()?, tally, turn.work)?,
            Goal::Sample { count, seed } => {
                let (total, find) = (search.count()?.into(), &mut |ranks| self.numbered(search, ranks));
                return numbering::sample(self.problem, (count, seed), &total, find, turn.show);
            }
            _ => {
                let left =
                    self.task_list.take().map_or_else(|| search.task_list(turn.checkpoint.is_some()), Ok)?;
                let count = search.work_off(self.task_list.insert(left), turn.work, turn.checkpoint)?;
                count.map(|count| Outcome::Count(count.into()))
            }
        };
        Ok(outcome.map_or(Progress::Paused, Progress::Done))
    }

    fn split(&mut self, index: u32) -> Result<Option<Split>> {
        let (Some(search), Goal::Shard { of }) = (&self.search, self.goal) else { return Ok(None) };
        let (task_list, split) = search.shard(index, of)?;
        self.task_list = Some(task_list);
        Ok(Some(split))
    }
}
