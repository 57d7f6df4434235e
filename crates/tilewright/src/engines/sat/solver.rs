//! Chooses, draws the consequences, and learns from each dead end.

use super::analysis::ConflictAnalysis;
use super::cnf::Cnf;
use super::formula::Formula;
use super::lrat::Lrat;
use super::order::DecisionOrder;
use crate::budget::{Flow, Halt, Meter, Reservation, WorkClock};
use crate::engines::learning::{Clauses, Fact, Reason, Trail};
use crate::error::Result;
use crate::words::message;

/// The dead ends before the first restart, and the unit of Luby's sequence for the others.
const RESTART: u64 = 256;
/// Each spell of the order lasts so many dead ends more than the one before.
const SPELL: u64 = 1_000;
/// The dead ends between two thinnings of the clauses, besides a share that grows with the run.
const THINNING: u64 = 500;
const BYTES_PER_VARIABLE: usize = 220;
const BYTES_PER_PAIR: usize = 48;
const WORK_PER_CHOICE: u64 = 100;
const WORK_PER_BLAME: u64 = 100;
const PROOF_BYTES_AT_ONCE: usize = 1 << 16;

/// A search that can be taken up again where it ran out of work.
pub(crate) struct Solver<'a> {
    formula: Formula,
    trail: Trail,
    order: DecisionOrder,
    analysis: ConflictAnalysis,
    proof: Option<Lrat>,
    placements: usize,
    /// Two clauses of one fact may be at odds from the start.
    contradiction: Option<Reason>,
    /// Knuth's way to Luby's sequence: its term is the second number.
    luby: (u64, u64),
    spells: u64,
    /// These four count dead ends.
    dead_ends: u64,
    next_restart: u64,
    next_spell: u64,
    next_thinning: u64,
    memory: Reservation<'a>,
}

impl<'a> Solver<'a> {
    pub(crate) fn new(cnf: &Cnf, proves: bool, meter: &'a Meter) -> Result<Self> {
        let variables = cnf.variable_count() as usize;
        let mut memory = meter.reserve(BYTES_PER_VARIABLE * variables, || message!(memory_sat_solver))?;
        let mut proof = proves.then(|| Lrat::new(variables, cnf.clause_count()));
        let (mut pairs, mut clauses, mut facts) = (Vec::new(), Clauses::new(variables), Vec::new());
        for (mut name, literals) in (1..).zip(cnf.clauses()) {
            facts.clear();
            facts.extend(literals.iter().map(|&it| Fact(2 * (it.unsigned_abs() - 1) + u32::from(it < 0))));
            facts.sort_unstable();
            facts.dedup();
            if facts.windows(2).any(|next| next[0] == !next[1]) {
                continue;
            }
            // Not every checker sees that a clause with a repeated literal forces it.
            if let Some(proof) = proof.as_mut().filter(|_| facts.len() < literals.len()) {
                name = proof.step(&facts, &[name]);
            }
            match facts[..] {
                [one] => pairs.push(([one; 2], name)),
                [one, other] => pairs.push(([one, other], name)),
                _ => _ = clauses.add(&facts, 0, name),
            }
            memory.grow_to(bytes(variables, pairs.len(), &clauses), || message!(memory_sat_solver))?;
        }
        let (formula, mut trail) = (Formula::new(variables, pairs, clauses), Trail::new(variables));
        Ok(Self {
            contradiction: formula.force_units(&mut trail).err(),
            formula,
            trail,
            order: DecisionOrder::new(variables, cnf.placements),
            analysis: ConflictAnalysis::new(variables),
            proof,
            placements: cnf.placements,
            luby: (1, 1),
            spells: 1,
            dead_ends: 0,
            next_restart: RESTART,
            next_spell: SPELL,
            next_thinning: THINNING,
            memory,
        })
    }

    /// A solution of the cover, or `None` if it has none. A solver that proves has then given `write` all its proof.
    pub(crate) fn resume(
        &mut self,
        write: &mut dyn FnMut(&str) -> Result<()>,
        clock: &mut WorkClock,
    ) -> Flow<Option<Vec<u32>>> {
        let (variables, mut work) = (self.trail.origins.len(), 0);
        loop {
            clock.spend(std::mem::take(&mut work))?;
            match self.contradiction.or_else(|| self.formula.propagate(&mut self.trail, &mut work).err()) {
                Some(dead_end) if self.trail.level() == 0 => {
                    self.contradiction = Some(dead_end);
                    let Some(proof) = &mut self.proof else { return Ok(None) };
                    proof.derive(&[], dead_end, &self.trail, &self.formula);
                    return write(&proof.text).map(|()| None).map_err(Halt::Failed);
                }
                Some(dead_end) => {
                    self.learn(dead_end, &mut work);
                    let bytes = bytes(variables, self.formula.pairs.len(), &self.formula.clauses);
                    self.memory.grow_to(bytes, || message!(memory_sat_solver)).map_err(Halt::Failed)?;
                    if let Some(proof) = self.proof.as_mut().filter(|it| it.text.len() > PROOF_BYTES_AT_ONCE)
                    {
                        write(&std::mem::take(&mut proof.text)).map_err(Halt::Failed)?;
                    }
                }
                None if self.trail.facts.len() == variables => {
                    let is_made = |&placement: &u32| self.trail.holds(Fact::positive(placement as usize));
                    return Ok(Some((0..self.placements as u32).filter(is_made).collect()));
                }
                None => {
                    self.tidy(&mut work);
                    self.trail
                        .choose(self.order.next(&self.trail).expect("every undecided variable is queued"));
                    work += WORK_PER_CHOICE;
                }
            }
        }
    }

    fn retreat(&mut self, level: u32) {
        self.trail.retreat(level, |fact| self.order.queue.restore(fact));
        self.formula.heeded = [self.trail.facts.len(); 2];
    }

    /// Goes back to the earliest level on which the clause learnt from the dead end forces a fact.
    fn learn(&mut self, dead_end: Reason, work: &mut u64) {
        self.dead_ends += 1;
        self.analysis.draw(dead_end, &self.trail, &mut self.formula);
        *work += WORK_PER_BLAME * self.analysis.blame.facts.len() as u64;
        let (clause, level) = (&self.analysis.clause, |&fact: &_| self.trail.origin(fact).level);
        let sound = self.trail.facts.partition_point(|fact| level(fact) < self.trail.level());
        self.order.promote(&self.analysis.blame.facts, &self.trail.facts[..sound]);
        let name =
            self.proof.as_mut().map_or(0, |it| it.derive(clause, dead_end, &self.trail, &self.formula));
        let glue = clause.chunk_by(|one, other| level(one) == level(other)).count();
        let (forced, back_to) = (clause[0], clause.get(1).map_or(0, level));
        let reason = self.formula.learn(clause, glue as u32, name);
        self.retreat(back_to);
        self.trail.add(forced, reason);
    }

    /// Restarts, changes the spell and forgets clauses, as each falls due.
    fn tidy(&mut self, work: &mut u64) {
        if self.dead_ends >= self.next_restart {
            self.retreat(0);
            let (count, term) = self.luby;
            self.luby = if 1 << count.trailing_zeros() == term { (count + 1, 1) } else { (count, 2 * term) };
            self.next_restart = self.dead_ends + RESTART * self.luby.1;
            if self.dead_ends >= self.next_spell {
                self.order.change_spell();
                self.spells += 1;
                self.next_spell = self.dead_ends + SPELL * self.spells;
            }
        }
        if self.dead_ends >= self.next_thinning {
            *work += self.formula.clauses.bytes as u64 + 2 * self.trail.origins.len() as u64;
            let forgotten = self.formula.clauses.thin_out(&mut self.trail);
            self.proof.iter_mut().for_each(|proof| proof.delete(&forgotten));
            self.next_thinning = self.dead_ends + THINNING + 10 * self.dead_ends.isqrt();
        }
    }
}

fn bytes(variables: usize, pairs: usize, clauses: &Clauses) -> usize {
    BYTES_PER_VARIABLE * variables + BYTES_PER_PAIR * pairs + clauses.bytes
}
