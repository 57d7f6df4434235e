//! What has been learnt: sets of facts of which at least one holds in every tiling.

use super::sides::Fact;
use super::trail::{Outcome, Reason, Trail};

/// A clause over this few levels is likely to be of use again.
const GOOD_GLUE: u32 = 8;

struct Clause {
    /// The first two are watched. A clause that forces a fact has it first.
    facts: Box<[Fact]>,
    /// How many levels its facts had when it was learnt.
    glue: u32,
    /// How many more times it is safe from being forgotten.
    grace: u8,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another of its facts. While that holds, the clause need not be read.
    witness: Fact,
}

pub(super) struct Clauses {
    clauses: Vec<Clause>,
    /// For each fact, the clauses that must be looked at when it fails.
    watches: Vec<Vec<Watch>>,
    pub(super) bytes: usize,
}

impl Clauses {
    pub(super) fn new(sides: usize) -> Self {
        Self { clauses: Vec::new(), watches: vec![Vec::new(); 2 * sides], bytes: 0 }
    }

    /// Takes at least two facts, those that failed last coming first.
    pub(super) fn add(&mut self, facts: &[Fact], glue: u32) -> Reason {
        self.keep(Clause { facts: facts.into(), glue, grace: 1 })
    }

    fn keep(&mut self, clause: Clause) -> Reason {
        let (number, facts) = (self.clauses.len() as u32, &clause.facts);
        for (watched, witness) in [(facts[0], facts[1]), (facts[1], facts[0])] {
            self.watches[watched.index()].push(Watch { clause: number, witness });
        }
        self.bytes += 100 + size_of_val(&facts[..]);
        self.clauses.push(clause);
        Reason::Clause(number)
    }

    pub(super) fn facts(&self, clause: u32) -> &[Fact] {
        &self.clauses[clause as usize].facts
    }

    /// Notes that it had a part in a dead end.
    pub(super) fn credit(&mut self, clause: u32) {
        let clause = &mut self.clauses[clause as usize];
        clause.grace = if clause.glue <= GOOD_GLUE { 2 } else { 1 };
    }

    /// Adds what the clauses force, now that `fact` holds.
    pub(super) fn heed(&mut self, fact: Fact, trail: &mut Trail, work: &mut u64) -> Outcome {
        let (failed, mut outcome) = (!fact, Ok(()));
        let mut watches = std::mem::take(&mut self.watches[failed.index()]);
        *work += 3 * watches.len() as u64;
        watches.retain_mut(|watch| {
            if trail.holds(watch.witness) || outcome.is_err() {
                return true;
            }
            *work += 12;
            let facts = &mut self.clauses[watch.clause as usize].facts;
            if facts[0] == failed {
                facts.swap(0, 1);
            }
            watch.witness = facts[0];
            if trail.holds(facts[0]) {
                return true;
            }
            if let Some(spare) = facts[2..].iter().position(|&other| !trail.holds(!other)) {
                facts.swap(1, 2 + spare);
                self.watches[facts[1].index()].push(*watch);
                return false;
            }
            if trail.holds(!facts[0]) {
                outcome = Err(Reason::Clause(watch.clause));
            } else {
                trail.add(facts[0], Reason::Clause(watch.clause));
            }
            true
        });
        self.watches[failed.index()] = watches;
        outcome
    }

    /// Forgets the worse half of the clauses that have been idle, but none that a fact rests on.
    pub(super) fn thin_out(&mut self, trail: &mut Trail) {
        let mark = |(clause, number): (Clause, u32)| {
            let forced = clause.facts[0];
            (trail.holds(forced) && trail.origin(forced).reason == Reason::Clause(number), clause)
        };
        let mut clauses: Vec<(bool, Clause)> = self.clauses.drain(..).zip(0..).map(mark).collect();
        let is_idle = |(is_reason, clause): &(bool, Clause)| clause.grace == 0 && !is_reason;
        clauses.sort_by_key(|entry| (is_idle(entry), entry.1.glue, entry.1.facts.len()));
        let idle = clauses.iter().filter(|entry| is_idle(entry)).count();
        clauses.truncate(clauses.len() - idle / 2);
        self.watches.iter_mut().for_each(Vec::clear);
        self.bytes = 0;
        for (is_reason, clause) in clauses {
            let side = clause.facts[0].side();
            let reason = self.keep(Clause { grace: clause.grace.saturating_sub(1), ..clause });
            if is_reason {
                trail.origins[side].reason = reason;
            }
        }
    }
}
