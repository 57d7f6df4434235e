//! Traces a dead end back to a clause that would have avoided it.
//!
//! The clause has one fact of the latest level. The facts of each earlier level give way to a single one too, where
//! that brings in no other level (Fleury and Biere, 2021). Else those that the rest imply are left out.

use super::formula::Formula;
use crate::engines::learning::{Blame, Fact, Mark, Reason, Trail};

/// How far back a fact of the clause is traced, to see whether the others imply it.
const DEPTH: u32 = 50;

pub(super) struct ConflictAnalysis {
    /// The fact that failed last comes first.
    pub(super) clause: Vec<Fact>,
    /// Its facts are as they failed.
    pub(super) blame: Blame,
    /// For each level, the place of its first fact in the clause. No earlier one can follow from the clause.
    earliest: Vec<u32>,
}

impl ConflictAnalysis {
    pub(super) fn new(variables: usize) -> Self {
        Self { clause: Vec::new(), blame: Blame::new(variables), earliest: Vec::new() }
    }

    /// Replaces the latest blamed fact by its causes, until the latest level has only one.
    pub(super) fn draw(&mut self, dead_end: Reason, trail: &Trail, formula: &mut Formula) {
        self.blame.facts.clear();
        let (mut reason, mut on_top, mut lower) = (dead_end, 0, Vec::new());
        let mut earlier = trail.facts.iter().rev();
        let last = loop {
            if let Reason::Clause(clause) = reason {
                formula.clauses.credit(clause);
            }
            for &fact in formula.facts(reason) {
                if self.blame.add(fact, trail) {
                    if trail.origin(fact).level == trail.level() { on_top += 1 } else { lower.push(fact) }
                }
            }
            let latest = self.blame.next(&mut earlier).expect("a dead end has a cause on its own level");
            on_top -= 1;
            if on_top == 0 {
                break latest;
            }
            reason = trail.origin(latest).reason;
        };
        lower.sort_unstable_by_key(|&fact| trail.origin(fact).place);
        self.earliest.resize(self.earliest.len().max(trail.level() as usize), u32::MAX);
        self.clause.clear();
        for block in lower.chunk_by(|&one, &other| trail.origin(one).level == trail.origin(other).level) {
            let dominator = self.dominator(block, trail, formula);
            let first = trail.origin(dominator.unwrap_or(block[0]));
            self.earliest[first.level as usize] = first.place;
            self.clause.extend(dominator);
            for &fact in block.iter().filter(|_| dominator.is_none()) {
                if !self.follows(fact, DEPTH, trail, formula) {
                    self.clause.push(fact);
                }
            }
        }
        lower.iter().for_each(|&fact| self.earliest[trail.origin(fact).level as usize] = u32::MAX);
        self.clause.push(!last);
        self.clause.reverse();
        self.blame.clear_marks();
    }

    /// One fact whose failure, given the clause's lower levels, makes all of a level's facts fail.
    fn dominator(&mut self, block: &[Fact], trail: &Trail, formula: &Formula) -> Option<Fact> {
        let (last, mut open, mut passed) = (trail.origin(block[block.len() - 1]), block.len(), Vec::new());
        let mut earlier = trail.facts[..=last.place as usize].iter().rev();
        let found = 'search: loop {
            let latest = self.blame.next(&mut earlier)?;
            open -= 1;
            if open == 0 {
                break Some(!latest);
            }
            for &cause in formula.facts(trail.origin(latest).reason) {
                if trail.origin(cause).level < last.level {
                    if !self.is_granted(cause, DEPTH, trail, formula) {
                        break 'search None;
                    }
                } else if self.blame.mark(cause) == Mark::None {
                    self.blame.set_mark(cause, Mark::Blamed);
                    passed.push(cause);
                    open += 1;
                }
            }
        };
        passed.into_iter().filter(|_| found.is_none()).for_each(|fact| self.blame.set_mark(fact, Mark::None));
        found
    }

    fn is_granted(&mut self, fact: Fact, depth: u32, trail: &Trail, formula: &Formula) -> bool {
        if self.blame.mark(fact) == Mark::None && depth > 0 {
            let follows = trail.origin(fact).level == 0 || self.follows(fact, depth - 1, trail, formula);
            self.blame.set_mark(fact, if follows { Mark::Implied } else { Mark::NotImplied });
        }
        matches!(self.blame.mark(fact), Mark::Blamed | Mark::Implied)
    }

    /// Whether earlier blamed facts are seen to make this one fail. A choice is first on its level, so it never is.
    fn follows(&mut self, fact: Fact, depth: u32, trail: &Trail, formula: &Formula) -> bool {
        let origin = trail.origin(fact);
        let mut causes = formula.facts(origin.reason).iter().filter(|&&cause| cause != !fact);
        origin.place > self.earliest[origin.level as usize]
            && causes.all(|&cause| self.is_granted(cause, depth, trail, formula))
    }
}
