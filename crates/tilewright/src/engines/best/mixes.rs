//! Where only the pieces have costs, a tiling costs what its mix of pieces does. So the mixes that have the area of
//! the board are taken from the cheapest up, and the engines that `solve` has tile or refute each in turn.
//!
//! The mixes come from a best-first search with Dantzig's bound for the knapsack problem (1957).

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use num_integer::Integer;

use super::{Costs, NO_TILING, Record};
use crate::budget::Reservation;
use crate::engines::{Engine, Goal, Job, Jobs, Outcome, Problem, Profile, Progress, Stage, Turn};
use crate::error::{ErrorKind, Result};
use crate::model::{Puzzle, Rule, Supply};
use crate::sorting::Arrange;
use crate::words::{Message, message};

/// What the first try at a mix gets, besides a share for the size of the puzzle.
const FIRST_TRY: u64 = 2_000_000;
const FIRST_TRY_PER_CELL: u64 = 200;
const MOST_BYTES: usize = 64 << 20;
/// With so many mixes that it has failed to settle, it takes no new ones.
const MOST_OPEN: usize = 64;

pub(crate) struct Mixes;

/// Pieces, gaps and optional cells that have one size and one cost.
struct Class {
    size: u64,
    cost: i64,
    /// Their places in the puzzle's open stock, with their supplies.
    members: Vec<(usize, Supply)>,
    /// How many copies they may have beyond those that they must.
    spare: u64,
}

struct Knapsack {
    /// By ascending cost for each cell.
    classes: Vec<Class>,
    /// The area that the copies which must be used leave, if they fit, and their cost.
    room: Option<u64>,
    cost: i64,
}

impl Knapsack {
    fn new(costs: &Costs) -> Self {
        let ((area, stock), mut members) = (costs.puzzle.open_stock(), BTreeMap::<_, Vec<_>>::new());
        let (mut room, mut cost) = (Some(area as u64), 0);
        for (number, (size, supply)) in stock.into_iter().enumerate().filter(|entry| entry.1.1.most > 0) {
            let each = costs.pieces.get(number).copied().unwrap_or(0);
            room = room.and_then(|room| room.checked_sub(size as u64 * u64::from(supply.least)));
            cost += room.map_or(0, |_| each * i64::from(supply.least));
            members.entry((size as u64, each)).or_default().push((number, supply));
        }
        let mut classes = Vec::from_iter(members.into_iter().rev().map(|((size, cost), members)| {
            let spare = members.iter().map(|(_, supply)| u64::from(supply.most - supply.least)).sum();
            Class { size, cost, members, spare }
        }));
        let cross = |one: &Class, other: &Class| i128::from(one.cost) * i128::from(other.size);
        classes.arrange_by(|one, other| cross(one, other).cmp(&cross(other, one)));
        Self { classes, room, cost }
    }

    /// The area that is left, and the cost so far, once the first classes have these spare copies.
    fn after(&self, copies: &[u32]) -> Option<(u64, i64)> {
        copies.iter().zip(&self.classes).try_fold(
            (self.room?, self.cost),
            |(room, cost), (&copies, class)| {
                Some((
                    room.checked_sub(class.size * u64::from(copies))?,
                    cost + class.cost * i64::from(copies),
                ))
            },
        )
    }

    /// The least cost of a mix that begins so, if the last piece may be cut to fit.
    fn bound(&self, copies: &[u32]) -> Option<i64> {
        let (mut room, mut cost) = self.after(copies)?;
        for class in &self.classes[copies.len()..] {
            let area = room.min(class.spare.saturating_mul(class.size));
            cost +=
                Integer::div_ceil(&(i128::from(class.cost) * i128::from(area)), &class.size.into()) as i64;
            room -= area;
        }
        (room == 0).then_some(cost)
    }

    /// A puzzle that has every tiling with this mix. It has others too if a class cannot be held to its number.
    fn narrowed(&self, puzzle: &Puzzle, copies: &[u32]) -> Puzzle {
        let (mut narrow, mut given) = (puzzle.clone(), vec![0; puzzle.pieces.len()]);
        puzzle.given().iter().for_each(|placed| given[placed.piece] += 1);
        for (class, &copies) in self.classes.iter().zip(copies) {
            for &(number, Supply { least, most }) in &class.members {
                let of_others = (class.spare - u64::from(most - least)).min(copies.into()) as u32;
                let supply = Supply { least: least + copies - of_others, most: most.min(least + copies) };
                if let Some(piece) = narrow.pieces.get_mut(number) {
                    piece.supply = supply.plus(Supply::exactly(given[number]));
                } else if number == given.len() {
                    narrow.gaps = supply;
                }
            }
        }
        narrow
    }
}

/// A bound that takes only the areas and the supplies into account.
pub(super) fn least_by_area(costs: &Costs) -> i64 {
    let of_cells: i64 = costs.cells.iter().map(|&cost| cost.min(0)).sum();
    Knapsack::new(costs).bound(&[]).map_or(NO_TILING, |cost| cost + of_cells)
}

impl Engine for Mixes {
    fn profile(&self) -> Profile {
        Profile::named("search", Stage::Board)
    }

    /// What makes a packing maximal depends on the supplies.
    fn meets(&self, rule: &dyn Rule) -> bool {
        rule.is_in_cover() && rule.key() != "maximal"
    }

    fn jobs<'p>(&self, problem: &'p Problem<'_>, goal: Goal<'p>) -> Result<Jobs<'p>> {
        let Goal::Best(record) = goal else { return Ok(Vec::new()) };
        if !record.costs.cells.is_empty() {
            return Ok(Vec::new());
        }
        let mut job = MixJob {
            problem,
            record,
            knapsack: Knapsack::new(&record.costs),
            beginnings: BinaryHeap::new(),
            open: Vec::new(),
            stuck_at: NO_TILING,
            memory: Reservation::empty(problem.meter),
        };
        job.begin(Vec::new());
        Ok(vec![Box::new(job)])
    }
}

/// Its cost, and the spare copies of each class.
type Mix = (i64, Vec<u32>);

struct MixJob<'p, 'm> {
    problem: &'p Problem<'m>,
    record: &'p Record<'p>,
    knapsack: Knapsack,
    /// Each stands for the mixes that begin so, or with fewer copies of its last class, and has a bound for them.
    beginnings: BinaryHeap<(Reverse<i64>, usize, Vec<u32>)>,
    /// The mixes that have been tried and not settled, the cheapest first.
    open: Vec<Mix>,
    /// The cost of the cheapest mix that no work would settle.
    stuck_at: i64,
    memory: Reservation<'m>,
}

impl MixJob<'_, '_> {
    fn begin(&mut self, copies: Vec<u32>) {
        self.beginnings
            .extend(self.knapsack.bound(&copies).map(|bound| (Reverse(bound), copies.len(), copies)));
    }

    fn untried_bound(&self) -> i64 {
        self.beginnings.peek().map_or(NO_TILING, |first| first.0.0)
    }

    /// Splits the cheapest beginning, and returns it if it is a whole mix.
    fn split(&mut self) -> Option<Mix> {
        let (Reverse(cost), length, copies) = self.beginnings.pop()?;
        if let Some((&last, before)) = copies.split_last().filter(|(last, _)| **last > 0) {
            self.begin([before, &[last - 1]].concat());
        }
        let Some(class) = self.knapsack.classes.get(length) else { return Some((cost, copies)) };
        let most = class.spare.min(self.knapsack.after(&copies)?.0 / class.size);
        self.begin([&copies[..], &[most as u32]].concat());
        None
    }

    /// Where cells may stay empty, the cheapest mixes may all be too tight. This adds as many copies of each class in turn
    /// as it can find room for, by bisection.
    fn fill_greedily(&self, least_work: u64, turn: &Turn) -> Result<()> {
        let (knapsack, puzzle) = (&self.knapsack, self.record.costs.puzzle);
        let (classes, Some(area)) = (&knapsack.classes, knapsack.room) else { return Ok(()) };
        let is_gaps = |class: &Class| class.members.iter().any(|member| member.0 == puzzle.pieces.len());
        let Some(gaps) = classes.iter().position(|class| is_gaps(class) && class.spare >= area) else {
            return Ok(());
        };
        let most = |class: &Class, room: u64| class.spare.min(room / class.size) as u32;
        let tries: u64 =
            classes[..gaps].iter().map(|class| u64::from((most(class, area) + 1).ilog2()) + 1).sum();
        let (work, mut copies, mut room) = (turn.work / tries.max(1), vec![0; classes.len()], area);
        for (number, class) in classes[..gaps].iter().enumerate().filter(|_| 4 * work >= least_work) {
            let (mut fit, mut most) = (0, most(class, room));
            while fit < most {
                copies[number] = most - (most - fit) / 2;
                copies[gaps] = (room - class.size * u64::from(copies[number])) as u32;
                match self.solve(&copies, work.max(least_work), turn)? {
                    Some(Outcome::Settled) => fit = copies[number],
                    _ => most = copies[number] - 1,
                }
            }
            (copies[number], room) = (fit, room - class.size * u64::from(fit));
        }
        Ok(())
    }

    /// A tiling goes to the record, and is [`Outcome::Settled`]. `None` if the puzzle is past a limit of the engines.
    fn solve(&self, copies: &[u32], work: u64, turn: &Turn) -> Result<Option<Outcome>> {
        let puzzle = self.knapsack.narrowed(self.record.costs.puzzle, copies);
        match (turn.answer_part)(&Problem::of_puzzle(&puzzle, self.problem.meter), Goal::Find, work) {
            Ok(Outcome::Tiling(tiling)) => {
                self.record.offer(tiling, "mixes");
                Ok(Some(Outcome::Settled))
            }
            Err(error) if error.kind() == ErrorKind::Input => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    /// Keeps the mix open if the work does not settle it.
    fn try_mix(&mut self, (cost, copies): Mix, work: u64, turn: &Turn) -> Result<()> {
        if cost >= self.record.cost() {
            return Ok(());
        }
        match self.solve(&copies, work, turn)? {
            Some(Outcome::Impossible(_)) => {}
            Some(Outcome::Settled) | None => self.stuck_at = self.stuck_at.min(cost),
            Some(_) => self.open.push((cost, copies)),
        }
        Ok(())
    }
}

impl Job for MixJob<'_, '_> {
    fn describe(&self) -> Message {
        message!(best_method, method = "mixes")
    }

    fn advance(&mut self, turn: &mut Turn) -> Result<Progress> {
        let (problem, classes) = (self.problem, self.knapsack.classes.len());
        let first_try = FIRST_TRY + FIRST_TRY_PER_CELL * problem.cell_count() as u64 + problem.cover_size();
        for (mix, place) in std::mem::take(&mut self.open).into_iter().zip(1..) {
            match turn.work / (2 * place) {
                work if work > first_try => self.try_mix(mix, work, turn)?,
                _ => self.open.push(mix),
            }
        }
        let bytes = |job: &Self| job.beginnings.len() * (4 * classes + 100);
        let has_more = |job: &Self| job.untried_bound() < job.record.cost() && bytes(job) < MOST_BYTES;
        let mut left = turn.work;
        while left >= first_try && self.open.len() < MOST_OPEN && has_more(self) {
            problem.meter.check()?;
            self.memory.grow_to(bytes(self), || message!(memory_search))?;
            match self.split() {
                Some(mix) => self.try_mix(mix, first_try, turn).map(|()| left -= first_try)?,
                None => left -= (200 + 20 * classes as u64).min(left),
            }
        }
        let open = self.open.first().map_or(NO_TILING, |mix| mix.0);
        self.record.raise(self.untried_bound().min(open).min(self.stuck_at), "mixes");
        if !self.record.is_settled() {
            self.fill_greedily(first_try, turn)?;
        }
        Ok(self.record.progress(has_more(self) || !self.open.is_empty()))
    }
}
