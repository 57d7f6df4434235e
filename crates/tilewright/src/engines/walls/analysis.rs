//! Traces a dead end back to a clause that would have avoided it.

use std::cmp::Reverse;

use super::cells::Cells;
use super::options::Options;
use crate::engines::learning::{Blame, Clauses, Fact, Mark, Reason, Trail};

/// How far back a fact of the clause is traced, to see whether the others imply it.
const DEPTH: u32 = 5;

pub(super) struct ConflictAnalysis {
    /// Only its first fact failed on the latest level. The others follow, the latest first.
    pub(super) clause: Vec<Fact>,
    pub(super) blame: Blame,
}

impl ConflictAnalysis {
    pub(super) fn new(sides: usize) -> Self {
        Self { clause: Vec::new(), blame: Blame::new(sides) }
    }

    /// Replaces the latest blamed fact by its causes, until the latest level has only one.
    pub(super) fn draw<const WORDS: usize>(
        &mut self,
        dead_end: Reason,
        trail: &Trail,
        cells: &Cells<WORDS>,
        clauses: &mut Clauses,
    ) {
        self.blame.facts.clear();
        let (mut reason, mut forced, mut on_top) = (dead_end, None, 0);
        let mut earlier = trail.facts.iter().rev();
        let last = loop {
            let known = self.blame.facts.len();
            match reason {
                Reason::None => unreachable!("a choice is the first fact of its level"),
                Reason::Constraint(cell) => self.blame_losses(cell, forced, trail, cells),
                Reason::Clause(clause) => {
                    clauses.credit(clause);
                    let failed = &clauses.facts(clause)[usize::from(forced.is_some())..];
                    failed.iter().for_each(|&fact| _ = self.blame.add(!fact, trail));
                }
            }
            on_top += self.blame.facts[known..]
                .iter()
                .filter(|&&it| trail.origin(it).level == trail.level())
                .count();
            let latest = self.blame.next(&mut earlier).expect("a dead end has a cause on its own level");
            on_top -= 1;
            if on_top == 0 {
                break latest;
            }
            (reason, forced) = (trail.origin(latest).reason, Some(latest));
        };
        self.clause.clear();
        self.clause.push(!last);
        for index in 0..self.blame.facts.len() {
            let fact = self.blame.facts[index];
            if trail.origin(fact).level < trail.level() && !self.follows(fact, DEPTH, trail, cells, clauses) {
                self.clause.push(!fact);
            }
        }
        self.clause.sort_unstable_by_key(|&fact| Reverse(trail.origin(fact).place));
        self.blame.clear_marks();
    }

    /// The options in the way of a fact that no granted fact rules out, and how many losses came before it.
    fn unexplained<const WORDS: usize>(
        &self,
        cell: u32,
        forced: Option<Fact>,
        trail: &Trail,
        cells: &Cells<WORDS>,
    ) -> (Options<WORDS>, usize) {
        let place = forced.map_or(u32::MAX, |fact| trail.origin(fact).place);
        let losses = cells.losses(cell).iter().take_while(|loss| trail.origin(loss.fact).place < place);
        losses.fold((cells.in_the_way(cell, forced), 0), |(options, count), loss| {
            (if self.blame.grants(loss.fact, trail) { options - loss.options } else { options }, count + 1)
        })
    }

    /// Blames facts that together rule out the options in the way, as early ones as will do.
    fn blame_losses<const WORDS: usize>(
        &mut self,
        cell: u32,
        forced: Option<Fact>,
        trail: &Trail,
        cells: &Cells<WORDS>,
    ) {
        let (mut options, _) = self.unexplained(cell, forced, trail, cells);
        while !options.is_empty() {
            let mut rest = options;
            let needed = cells.losses(cell).iter().find(|loss| {
                rest = rest - loss.options;
                rest.is_empty()
            });
            let loss = needed.expect("the options in the way have been lost");
            self.blame.add(loss.fact, trail);
            options = options - loss.options;
        }
    }

    /// Whether earlier blamed facts are seen to imply this one.
    fn follows<const WORDS: usize>(
        &mut self,
        fact: Fact,
        depth: u32,
        trail: &Trail,
        cells: &Cells<WORDS>,
        clauses: &Clauses,
    ) -> bool {
        let is_implied = |analysis: &mut Self, cause: Fact| {
            if !analysis.blame.grants(cause, trail) && analysis.blame.mark(cause) == Mark::None && depth > 0 {
                let follows = analysis.follows(cause, depth - 1, trail, cells, clauses);
                analysis.blame.set_mark(cause, if follows { Mark::Implied } else { Mark::NotImplied });
            }
            analysis.blame.grants(cause, trail)
        };
        match trail.origin(fact).reason {
            Reason::None => false,
            Reason::Clause(clause) => {
                clauses.facts(clause)[1..].iter().all(|&other| is_implied(self, !other))
            }
            Reason::Constraint(cell) => {
                let (mut options, count) = self.unexplained(cell, Some(fact), trail, cells);
                let losses = &cells.losses(cell)[..count];
                for (index, loss) in losses.iter().enumerate() {
                    if (options & loss.options).is_empty() {
                        continue;
                    } else if is_implied(self, loss.fact) {
                        options = options - loss.options;
                    } else if !losses[index + 1..]
                        .iter()
                        .fold(options, |rest, it| rest - it.options)
                        .is_empty()
                    {
                        return false;
                    }
                }
                options.is_empty()
            }
        }
    }
}
