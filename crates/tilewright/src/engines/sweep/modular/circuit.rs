//! Compiles several steps into straight-line additions on the labels of their window.
//!
//! A count that a step only carries over costs nothing here, since it just stays in its slot.

use crate::budget::Meter;
use crate::engines::sweep::diagram::Diagram;
use crate::engines::sweep::program::compile;
use crate::engines::sweep::relation::Relation;
use crate::engines::union_find::UnionFind;
use crate::error::Result;

pub(super) type Slot = u16;
/// The slot to write, and the two to add.
pub(super) type Sum = [Slot; 3];
/// An input, or the result of an addition.
pub(super) type Value = u32;

const NONE: Value = Value::MAX;

/// Additions that need nothing from those of other circuits.
#[derive(Default)]
pub(super) struct Circuit {
    pub(super) sums: Vec<Sum>,
    /// They take the first slots.
    pub(super) inputs: usize,
    pub(super) slots: usize,
}

/// The additions of some steps, before they have slots. The inputs are the first values, one for each state.
pub(super) struct Network {
    inputs: usize,
    /// For each further value, the two that it is the sum of.
    terms: Vec<[Value; 2]>,
    /// For each last state, its value.
    pub(super) outputs: Vec<Value>,
    /// For each value, how often it is read. An output is read for ever.
    reads: Vec<u32>,
    pub(super) together: UnionFind,
}

pub(super) struct Wiring {
    pub(super) circuits: Vec<Circuit>,
    /// For each value, its circuit and its slot there.
    pub(super) places: Vec<(u32, Slot)>,
}

impl Network {
    /// There is a set before each step, and one after the last.
    pub(super) fn new(sets: &[Diagram], relations: &[&Relation], meter: &Meter) -> Result<Self> {
        let inputs = sets[0].states();
        let (mut values, mut terms) = (Vec::from_iter(0..inputs as Value), Vec::new());
        for (pair, relation) in sets.windows(2).zip(relations) {
            let mut next = vec![NONE; pair[1].states()];
            compile(&pair[0], relation, &pair[1], meter)?.0.each_pair(&mut |target, source| {
                next[target] = match next[target] {
                    NONE => values[source],
                    known => {
                        terms.push([known, values[source]]);
                        (inputs + terms.len() - 1) as Value
                    }
                };
            });
            values = next;
        }
        let (mut reads, mut together) = (vec![0; inputs + terms.len()], UnionFind::new(inputs + terms.len()));
        values.iter().for_each(|&output| reads[output as usize] = 1);
        for (number, terms) in terms.iter().enumerate().rev() {
            let is_needed = reads[inputs + number] > 0;
            for &term in terms.iter().filter(|_| is_needed) {
                reads[term as usize] += 1;
                together.join(term, (inputs + number) as Value);
            }
        }
        Ok(Self { inputs, terms, outputs: values, reads, together })
    }

    /// Gives each set of values that belong together a circuit. `None` if one needs too many slots.
    pub(super) fn wire(mut self) -> Option<Wiring> {
        let (mut circuits, mut free) = (Vec::<Circuit>::new(), Vec::<Vec<Slot>>::new());
        let mut places = vec![(0, 0); self.reads.len()];
        for input in 0..self.inputs {
            let root = self.together.root(input as Value) as usize;
            if root == input {
                circuits.push(Circuit::default());
                free.push(Vec::new());
            }
            let number = if root == input { circuits.len() as u32 - 1 } else { places[root].0 };
            let circuit = &mut circuits[number as usize];
            places[input] = (number, circuit.new_slot()?);
            circuit.inputs += 1;
        }
        for (value, terms) in (self.inputs..).zip(&self.terms) {
            if self.reads[value] == 0 {
                continue;
            }
            let terms = terms.map(|term| term as usize);
            let [(number, a), (_, b)] = terms.map(|term| places[term]);
            let (circuit, free) = (&mut circuits[number as usize], &mut free[number as usize]);
            for term in terms {
                self.reads[term] -= 1;
                free.extend((self.reads[term] == 0).then_some(places[term].1));
            }
            let slot = free.pop().or_else(|| circuit.new_slot())?;
            circuit.sums.push([slot, a, b]);
            places[value] = (number, slot);
        }
        circuits.iter_mut().for_each(|circuit| circuit.sums.shrink_to_fit());
        Some(Wiring { circuits, places })
    }
}

impl Circuit {
    fn new_slot(&mut self) -> Option<Slot> {
        self.slots += 1;
        Slot::try_from(self.slots - 1).ok()
    }
}
