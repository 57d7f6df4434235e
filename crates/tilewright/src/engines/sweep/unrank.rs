//! Numbers the solutions, and finds the one with a given number by walking a sweep backwards.

use dashu_int::UBig;

use super::Sweep;
use super::counting::{Counting, Supplied};
use super::counts::Counts;
use super::diagram::{Diagram, END, Node};
use super::plan::SweepPlan;
use super::relation::{Relation, Rest};
use super::step::{placements, relation};
use crate::budget::{Meter, ThreadPool};
use crate::error::{Error, Result};

const WALKERS_PER_SHARE: usize = 64;

/// It keeps the counts before every so many steps, and works out those between when they are needed.
pub(crate) struct Ranking<'s, 'a> {
    sweep: &'s Sweep<'a>,
    stride: usize,
    saved: Vec<Counts<'a>>,
    /// The labels and count of each final state.
    ends: Vec<(Vec<u64>, UBig)>,
}

/// One solution on its way back: its state, and its number among the ways to reach that state.
struct Walker {
    labels: Vec<u64>,
    rank: UBig,
    solution: Vec<u32>,
}

impl<'s, 'a> Ranking<'s, 'a> {
    /// The sweep must have been planned for [`Question::Ranks`](super::Question).
    pub(crate) fn new(sweep: &'s Sweep<'a>) -> Result<Self> {
        let (plan, length) = (&sweep.plan, sweep.plan.steps.len());
        let stride = length.isqrt().max(1);
        let (saved, ends) = sweep.with_counting(|mut counting| {
            counting.spare.most_states = 0;
            let mut saved = vec![counting.start()?];
            for start in (0..length).step_by(stride) {
                let before = saved.last_mut().expect("there is always the start");
                let after =
                    counting.steps(before, start..length.min(start + stride), &mut |before, spare| {
                        spare.give(before)
                    })?;
                saved.extend(after);
            }
            let (last, supplied, mut ends) =
                (saved.pop().expect("there is always the start"), Supplied::new(&plan.layout), Vec::new());
            plan.last().each_state(&|level, label| supplied.admits(level, label), &mut |index, labels| {
                ends.push((labels.to_vec(), last.get(index)));
            });
            Ok((saved, ends))
        })?;
        Ok(Self { sweep, stride, saved, ends })
    }

    pub(crate) fn total(&self) -> UBig {
        self.ends.iter().map(|(_, count)| count).sum()
    }

    /// The solution for each rank, which must be below the total.
    pub(crate) fn solutions(&mut self, ranks: Vec<UBig>) -> Result<Vec<Vec<u32>>> {
        let start = |mut rank: UBig| {
            let (labels, _) =
                self.ends.iter().find(|(_, count)| falls_within(&mut rank, count)).ok_or_else(lost)?;
            Ok(Walker { labels: labels.clone(), rank, solution: Vec::new() })
        };
        let mut walkers = ranks.into_iter().map(start).collect::<Result<Vec<_>>>()?;
        let (plan, meter, stride, saved) = (&self.sweep.plan, self.sweep.meter, self.stride, &mut self.saved);
        meter.with_pool(walkers.len() > WALKERS_PER_SHARE || plan.work > super::WORK_FOR_THREADS, |pool| {
            let mut counting = Counting::new(plan, pool, meter);
            counting.spare.most_states = 0;
            for (index, first) in saved.iter_mut().enumerate().rev() {
                let steps = index * stride..plan.steps.len().min((index + 1) * stride);
                let mut later = Vec::new();
                let last =
                    counting.steps(first, steps.start..steps.end - 1, &mut |before, _| later.push(before))?;
                let counts: Vec<&Counts> = [&*first].into_iter().chain(&later).chain(&last).collect();
                for (step, counts) in steps.zip(counts).rev() {
                    step_back(plan, step, counts, &mut walkers, pool, meter)?;
                }
            }
            Ok(walkers.into_iter().map(|walker| walker.solution).collect())
        })
    }
}

/// Whether the rank is among the next `count`. If not, they are passed over.
fn falls_within(rank: &mut UBig, count: &UBig) -> bool {
    let is_within = *rank < *count;
    if !is_within {
        *rank -= count;
    }
    is_within
}

fn lost() -> Error {
    Error::internal("a tiling's number leads to no tiling")
}

fn step_back(
    plan: &SweepPlan,
    step: usize,
    counts: &Counts,
    walkers: &mut [Walker],
    pool: ThreadPool,
    meter: &Meter,
) -> Result<()> {
    let back = Back::new(plan, step);
    let shares = pool.map(walkers.chunks_mut(WALKERS_PER_SHARE).collect(), |walkers: &mut [Walker]| {
        meter.check()?;
        walkers.iter_mut().try_for_each(|walker| {
            let holds_rank = &mut |index, _| falls_within(&mut walker.rank, &counts.get(index));
            let made = back.find(&mut walker.labels, holds_rank).ok_or_else(lost)?;
            walker.solution.extend(placements(&plan.layout, step).get(made));
            Ok(())
        })
    });
    shares.into_iter().collect()
}

/// One step, taken backwards.
pub(super) struct Back<'b> {
    states: &'b Diagram,
    relation: Relation,
}

/// Is shown the index of a state, and the number of a move from it.
type Choice<'c> = &'c mut dyn FnMut(usize, usize) -> bool;

impl<'b> Back<'b> {
    pub(super) fn new(plan: &'b SweepPlan, step: usize) -> Self {
        Self { states: &plan.sets[step], relation: relation(&plan.layout, step, true) }
    }

    /// Goes through the ways that lead to a state, until one is chosen. Then the labels become those of the state
    /// before, and the result is the number of the move.
    pub(super) fn find(&self, labels: &mut [u64], is_chosen: Choice) -> Option<usize> {
        self.descend(0, self.states.root, self.relation.root, 0, labels, is_chosen)
    }

    fn descend(
        &self,
        level: usize,
        node: Node,
        rest: Rest,
        index: usize,
        labels: &mut [u64],
        is_chosen: Choice,
    ) -> Option<usize> {
        if node == END {
            return is_chosen(index, rest as usize).then_some(rest as usize);
        }
        let wanted = labels[level];
        self.states.offset_edges(node).find_map(|(offset, edge)| {
            let mut made = None;
            self.relation.each(level, rest, edge.label, |label, rest| {
                if label == wanted && made.is_none() {
                    made = self.descend(level + 1, edge.child, rest, index + offset, labels, is_chosen);
                }
            });
            made.inspect(|_| labels[level] = edge.label)
        })
    }
}
