//! Leaves a plan only the states that can reach the end.
//!
//! Under a rule such as tatami, nearly every frontier is doomed, though it may take many rows to show. Going backwards
//! from the end finds them all, and on diagrams that costs no more than going forwards did.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Stage, SweepPlan, check_room, work_to_count};
use crate::budget::{Flow, Halt, Meter, Reservation};
use crate::engines::sweep::account::Account;
use crate::engines::sweep::diagram::{Builder, Diagram, EMPTY, END, Edge, Node};
use crate::engines::sweep::interner::Interner;
use crate::engines::sweep::relation::{Relation, Rest};
use crate::words::message;

impl<'a> SweepPlan<'a> {
    pub(super) fn without_doomed_states(
        mut self,
        work_to_beat: f64,
        account: &mut Account,
        meter: &'a Meter,
    ) -> Flow<Self> {
        if self.last().states() == 0 {
            return Ok(self);
        }
        let (mut known, mut stages, mut work) = (FxHashMap::default(), Vec::<Stage>::new(), 0.0);
        let (mut memory, mut bytes) = (Reservation::empty(meter), 0);
        for step in (0..self.steps.len()).rev() {
            let (relation, after) = (&self.stages[self.steps[step]].relation, self.sets[step + 1].clone());
            work += work_to_count(&after, step);
            if work > work_to_beat {
                return Err(Halt::Enough);
            }
            let (stage, before) = match known.entry((self.steps[step], after)) {
                Entry::Occupied(known) => Clone::clone(known.get()),
                Entry::Vacant(new) => {
                    let spent = account.clock.work();
                    let before = trimmed(&self.sets[step], relation, &new.key().1, account)?;
                    work += (account.clock.work() - spent) as f64 / 2.0;
                    bytes += before.bytes();
                    memory.grow_to(bytes, || message!(memory_sweep_sets_of_states)).map_err(Halt::Failed)?;
                    check_room(&before, account, meter)?;
                    stages.push(Stage { relation: relation.clone(), first_step: step, last_step: step });
                    new.insert((stages.len() - 1, Arc::new(before))).clone()
                }
            };
            (stages[stage].first_step, self.steps[step], self.sets[step]) = (step, stage, before);
        }
        self._memory.push(memory);
        Ok(Self { stages, work, ..self })
    }
}

/// The rest of some moves, which must lead to a state below a node of the wanted set.
type Aim = (Rest, Node);

/// Those of `states` that `relation` can take into `wanted`.
fn trimmed(states: &Diagram, relation: &Relation, wanted: &Diagram, account: &mut Account) -> Flow<Diagram> {
    account.begin();
    let mut trim = Trim {
        states,
        relation,
        wanted,
        builder: Builder::new(wanted.node_count(), wanted.edge_count()),
        seen: Interner::default(),
        results: Vec::new(),
        edges: Vec::new(),
    };
    let root = trim.node(0, states.root, vec![(relation.root, wanted.root)], account)?;
    Ok(trim.builder.finish(root))
}

struct Trim<'a> {
    states: &'a Diagram,
    relation: &'a Relation,
    wanted: &'a Diagram,
    builder: Builder,
    /// Each is some aims, and then a node of the states in the same form.
    seen: Interner<Aim>,
    results: Vec<Node>,
    edges: Vec<Edge>,
}

impl Trim<'_> {
    /// The states below `from` that meet any of the aims.
    fn node(&mut self, level: usize, from: Node, mut aims: Vec<Aim>, account: &mut Account) -> Flow<Node> {
        if aims.is_empty() || from == END {
            return Ok(if aims.is_empty() { EMPTY } else { END });
        }
        aims.sort_unstable();
        aims.dedup();
        aims.push((0, from));
        let (number, is_new) = self.seen.intern(&aims);
        if !is_new {
            return Ok(self.results[number as usize]);
        }
        aims.pop();
        self.results.push(EMPTY);
        let (first_edge, edges) = (self.edges.len(), self.states.edges(from));
        account.spend(edges.len() * aims.len())?;
        for edge in edges {
            let mut further = Vec::new();
            for &(rest, to) in &aims {
                self.relation.each(level, rest, edge.label, |label, rest| {
                    further.extend(self.wanted.follow(to, label).map(|(_, child)| (rest, child)));
                });
            }
            let child = self.node(level + 1, edge.child, further, account)?;
            self.edges.extend((child != EMPTY).then_some(Edge { label: edge.label, child }));
        }
        let node = self.builder.node(&self.edges[first_edge..]);
        self.edges.truncate(first_edge);
        self.results[number as usize] = node;
        Ok(node)
    }
}
