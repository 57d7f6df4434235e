//! The transfer matrix of a strip whose rules add local items, which differ near its two ends.
//!
//! It scans a real stretch of the strip. Cells and items alike are columns, numbered in the order of their first use
//! and always from the newest, so that every slice far from the ends makes the same steps. The steps before one such
//! slice give a vector u, its own a matrix A and those after it a vector v, and each further slice is a factor of A.

use std::ops::Range;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use rustc_hash::FxHashMap;

use super::Operator;
use crate::budget::{Flow, Halt, Meter, Reservation, WorkClock};
use crate::cover::{Cover, ranks};
use crate::error::{Error, Result};
use crate::lattice::ScanOrder;
use crate::model::Supply;
use crate::words::message;

const WORK_PER_MOVE: u64 = 100;
const BYTES_PER_STATE: usize = 128;
/// The columns below this are the supplies of the whole strip, whose numbers never change.
const FIRST_LOCAL: i32 = i32::MIN / 2;

/// How often each column has been used, if at all, in ascending order.
type State = Box<[(i32, u32)]>;

/// Decides the placements that start at one cell.
#[derive(Default, PartialEq)]
struct Step {
    /// Each as its columns, with their uses and supplies.
    moves: Vec<Vec<(i32, u32, Supply)>>,
    /// The columns that no later step uses, each with the least that it needs.
    ends: Vec<(i32, u32)>,
    /// How many columns it is the first to use.
    new: i32,
}

/// The pairs of states that a step leads from and to, and the number of the latter.
#[derive(Default)]
struct Edges(Vec<[u32; 2]>, usize);

pub(super) struct Transfer<'a> {
    slice: Vec<Edges>,
    first_length: usize,
    /// For each state between two slices, the ways to reach it, and the ways to end the strip from it.
    counts: Vec<UBig>,
    endings: Vec<UBig>,
    graph_bytes: usize,
    memory: Reservation<'a>,
}

impl<'a> Transfer<'a> {
    /// `middle` holds the places in the scan of a slice which, like the next, is far from both ends. The first `global`
    /// items are those of the whole strip. The result starts as the stretch without that slice.
    pub(super) fn new(
        cover: &Cover,
        order: ScanOrder,
        middle: Range<usize>,
        global: usize,
        allowance: u64,
        meter: &'a Meter,
    ) -> Result<Option<Self>> {
        let steps = steps(cover, order, global);
        if steps[middle.clone()] != steps[middle.end..][..middle.len()] {
            return Err(Error::internal("the slices of a strip differ"));
        }
        let first_length = steps.len() / middle.len() - 1;
        let mut chart =
            Chart { clock: WorkClock::alone(meter, allowance), bytes: 0, memory: Reservation::empty(meter) };
        let charted = Halt::settle(chart.strip(&steps, middle))?;
        let Chart { bytes: graph_bytes, memory, .. } = chart;
        Ok(charted.map(|(slice, counts, endings)| Self {
            slice,
            first_length,
            counts,
            endings,
            graph_bytes,
            memory,
        }))
    }

    fn words(&self) -> usize {
        self.counts.iter().map(|count| count.bit_len() / 64 + 1).max().unwrap_or(1)
    }
}

impl Operator for Transfer<'_> {
    fn first_length(&self) -> usize {
        self.first_length
    }

    fn states(&self) -> usize {
        self.counts.len()
    }

    fn count(&self) -> UBig {
        self.counts.iter().zip(&self.endings).map(|(count, endings)| count * endings).sum()
    }

    fn work_per_slice(&self) -> f64 {
        (self.slice.iter().map(|edges| edges.0.len()).sum::<usize>() * (10 + self.words())) as f64
    }

    fn pass_slice(&mut self) -> Result<()> {
        let states = self.slice.iter().map(|edges| edges.1).max().unwrap_or(0);
        self.memory.grow_to(self.graph_bytes + 2 * states * (24 + 8 * self.words()), || {
            message!(memory_states_of_the_strip)
        })?;
        self.slice.iter().for_each(|edges| self.counts = edges.carry(&self.counts));
        Ok(())
    }
}

impl Edges {
    fn carry(&self, counts: &[UBig]) -> Vec<UBig> {
        let mut after = vec![UBig::ZERO; self.1];
        self.0.iter().for_each(|&[from, to]| after[to as usize] += &counts[from as usize]);
        after
    }
}

fn steps(cover: &Cover, order: ScanOrder, global: usize) -> Vec<Step> {
    let (rank, cells) = (ranks(&cover.scanned(order)), cover.cell_count);
    let mut starting = vec![Vec::new(); cells];
    for placement in cover.placements() {
        let first = cover.cells(placement).iter().map(|&cell| rank[cell as usize]).min();
        starting[first.unwrap_or(0) as usize].push(placement);
    }
    let supply =
        |column: usize| column.checked_sub(cells).map_or(Supply::exactly(1), |item| cover.supplies[item]);
    // For each column: its number once it has one, and its last step.
    let mut lives = vec![(None, cells - 1); cells + cover.supplies.len()];
    let (mut steps, mut bases, mut next) = (Vec::new(), Vec::new(), 0);
    for (at, placements) in starting.iter().enumerate() {
        let base = next;
        let mut name = |column: usize| match column.checked_sub(cells) {
            Some(item) if item < global => i32::MIN + item as i32,
            _ => {
                let number = lives[column].0.unwrap_or(next);
                (lives[column], next) = ((Some(number), at), next.max(number + 1));
                number - base
            }
        };
        let moves = Vec::from_iter(placements.iter().map(|&placement| {
            let covered = cover.cells(placement).iter().map(|&cell| (cell as usize, 1));
            let used = cover.uses(placement).iter().map(|used| (cells + used.item as usize, used.times));
            let counted = covered.chain(used).filter(|&(column, _)| supply(column) != Supply::ANY);
            counted.map(|(column, times)| (name(column), times, supply(column))).collect()
        }));
        steps.push(Step { moves, ends: Vec::new(), new: next - base });
        bases.push(base);
    }
    for (column, (number, last)) in lives.into_iter().enumerate() {
        // A column that nothing uses is checked at the end, like a supply.
        let name = number.map_or_else(
            || i32::MIN + column.checked_sub(cells).unwrap_or(global) as i32,
            |number| number - bases[last],
        );
        steps[last].ends.push((name, supply(column).least));
    }
    steps.iter_mut().for_each(|step| step.ends.sort_unstable());
    steps
}

impl Step {
    /// `None` if the move does not fit, or leaves a column short.
    fn after(&self, state: &[(i32, u32)], uses: &[(i32, u32, Supply)]) -> Option<State> {
        let mut state = state.to_vec();
        for &(column, times, Supply { least, most }) in uses {
            let place = state.binary_search_by_key(&column, |entry| entry.0).unwrap_or_else(|place| {
                state.insert(place, (column, 0));
                place
            });
            let count = state[place].1 + times;
            state[place].1 = if most == Supply::UNLIMITED {
                count.min(least)
            } else {
                (count <= most).then_some(count)?
            };
        }
        for &(column, least) in &self.ends {
            let count =
                state.binary_search_by_key(&column, |entry| entry.0).map_or(0, |place| state.remove(place).1);
            (count >= least).then_some(())?;
        }
        state.iter_mut().filter(|entry| entry.0 >= FIRST_LOCAL).for_each(|entry| entry.0 -= self.new);
        Some(state.into())
    }
}

struct Chart<'a> {
    clock: WorkClock<'a>,
    bytes: usize,
    memory: Reservation<'a>,
}

type Numbers = FxHashMap<State, u32>;
type Numbered = Vec<(State, u32)>;

impl Chart<'_> {
    /// The edges of the middle slice, and the vectors u and v.
    fn strip(&mut self, steps: &[Step], middle: Range<usize>) -> Flow<(Vec<Edges>, Vec<UBig>, Vec<UBig>)> {
        let (mut fresh, mut counts) = (vec![(State::default(), 0)], vec![UBig::ONE]);
        for step in &steps[..middle.start] {
            let mut edges = Edges::default();
            fresh = self.spread(step, &fresh, &mut Numbers::default(), &mut edges)?;
            (counts, self.bytes) = (edges.carry(&counts), 0);
        }
        // The last step of the slice leads back to the states before its first.
        let mut layers = Vec::from_iter(middle.clone().map(|_| (Numbers::default(), Edges::default())));
        layers[middle.len() - 1].0.extend(fresh.iter().cloned());
        while !fresh.is_empty() {
            for (step, (numbers, edges)) in steps[middle.clone()].iter().zip(&mut layers) {
                fresh = self.spread(step, &fresh, numbers, edges)?;
            }
        }
        let (mut numbers, slice): (Vec<_>, Vec<_>) = layers.into_iter().unzip();
        fresh.extend(numbers.swap_remove(middle.len() - 1));
        drop(numbers);
        counts.resize(fresh.len(), UBig::ZERO);
        let mut back = Vec::new();
        for step in &steps[middle.end..] {
            let (mut edges, before) = (Edges::default(), fresh.len());
            fresh = self.spread(step, &fresh, &mut Numbers::default(), &mut edges)?;
            edges.0.iter_mut().for_each(|edge| edge.reverse());
            back.push(Edges(edges.0, before));
            self.bytes -= fresh.iter().map(|(state, _)| bytes(state)).sum::<usize>();
        }
        let endings =
            back.iter().rev().fold(vec![UBig::ONE; fresh.len()], |endings, edges| edges.carry(&endings));
        Ok((slice, counts, endings))
    }

    /// Adds the edges from some states, and returns the states that they are the first to reach.
    fn spread(
        &mut self,
        step: &Step,
        from: &Numbered,
        known: &mut Numbers,
        edges: &mut Edges,
    ) -> Flow<Numbered> {
        let mut fresh = Vec::new();
        for (state, number) in from {
            self.clock.spend(WORK_PER_MOVE * (step.moves.len() as u64 + 1))?;
            let moves = step.moves.iter().map(Vec::as_slice).chain([&[][..]]);
            for after in moves.filter_map(|uses| step.after(state, uses)) {
                let next = known.len() as u32;
                let to = *known.entry(after).or_insert_with_key(|after| {
                    self.bytes += bytes(after);
                    fresh.push((after.clone(), next));
                    next
                });
                edges.0.push([*number, to]);
                self.bytes += 2 * size_of::<[u32; 2]>();
            }
            self.memory.grow_to(self.bytes, || message!(memory_states_of_the_strip)).map_err(Halt::Failed)?;
        }
        edges.1 = known.len();
        Ok(fresh)
    }
}

fn bytes(state: &[(i32, u32)]) -> usize {
    BYTES_PER_STATE + 2 * size_of_val(state)
}
