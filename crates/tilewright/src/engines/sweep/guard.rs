//! Drops the states that leave a cell with no way to be covered.
//!
//! A guard watches several cells at once. It reads a state level by level, and keeps for each cell
//! the set of ways that are still open.

use rustc_hash::FxHashMap;

use super::account::Account;
use super::diagram::{Builder, Diagram, EMPTY, END, Edge, Node};
use crate::budget::Flow;
use crate::engines::bits;

pub(super) const CELLS_PER_GUARD: usize = 16;
pub(super) const MOST_WAYS: usize = 30;

/// Way 0 is that the cell is covered already.
const COVERED: u32 = 1;
const SAFE: u32 = 1 << 31;

type Open = [u32; CELLS_PER_GUARD];

/// Where a state holds one cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Slot {
    pub(super) level: u32,
    pub(super) bit: u32,
}

/// A cell that has yet to be covered, unless its slot says that it is.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Need {
    pub(super) cell: Slot,
    pub(super) neighbours: Vec<Slot>,
    /// The sets of neighbours of which one must be empty. None of them is the empty set.
    pub(super) ways: Vec<u64>,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Level {
    /// For some bits of the label, the ways that it closes when clear and when set.
    closes: Vec<(u32, [Open; 2])>,
    /// The ways that are certain if they are still open after this level.
    ends: Open,
}

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Guard {
    first_level: usize,
    levels: Vec<Level>,
    start: Open,
}

impl Guard {
    pub(super) fn new(needs: &[Need]) -> Self {
        let levels = needs
            .iter()
            .flat_map(|need| need.neighbours.iter().chain([&need.cell]))
            .map(|slot| slot.level as usize);
        let (first_level, last_level) = (levels.clone().min().unwrap_or(0), levels.max().unwrap_or(0));
        let mut guard = Self {
            first_level,
            levels: vec![Level::default(); last_level + 1 - first_level],
            start: [SAFE; CELLS_PER_GUARD],
        };
        for (cell, need) in needs.iter().enumerate() {
            guard.start[cell] = (2 << need.ways.len()) - 1;
            guard.closes(need.cell)[0][cell] |= COVERED;
            guard.levels[need.cell.level as usize - first_level].ends[cell] |= COVERED;
            for (way, &neighbours) in (1..).zip(&need.ways) {
                let mut last = 0;
                for slot in bits(neighbours).map(|neighbour| need.neighbours[neighbour]) {
                    guard.closes(slot)[1][cell] |= 1 << way;
                    last = last.max(slot.level as usize);
                }
                guard.levels[last - first_level].ends[cell] |= 1 << way;
            }
        }
        guard
    }

    pub(super) fn bytes(&self) -> usize {
        self.levels
            .iter()
            .map(|level| size_of::<Level>() + size_of::<(u32, [Open; 2])>() * level.closes.capacity())
            .sum()
    }

    fn closes(&mut self, slot: Slot) -> &mut [Open; 2] {
        let closes = &mut self.levels[slot.level as usize - self.first_level].closes;
        let index = closes.iter().position(|&(bit, _)| bit == slot.bit).unwrap_or_else(|| {
            closes.push((slot.bit, Default::default()));
            closes.len() - 1
        });
        &mut closes[index].1
    }

    /// `None` once some cell has no way left.
    #[inline(always)]
    fn read(&self, level: usize, label: u64, mut open: Open) -> Option<Open> {
        let Some(level) = self.levels.get(level.wrapping_sub(self.first_level)) else { return Some(open) };
        for (bit, closes) in &level.closes {
            let closes = &closes[(label >> bit & 1) as usize];
            open = std::array::from_fn(|cell| open[cell] & !closes[cell]);
        }
        open = std::array::from_fn(|cell| if open[cell] & level.ends[cell] == 0 { open[cell] } else { SAFE });
        open.iter().fold(true, |alive, &ways| alive & (ways != 0)).then_some(open)
    }

    pub(super) fn filter(&self, states: &Diagram, account: &mut Account) -> Flow<Diagram> {
        account.begin();
        let mut filter = Filter {
            guard: self,
            states,
            builder: Builder::new(states.node_count(), states.edge_count()),
            outside: vec![None; states.node_count()],
            inside: FxHashMap::with_capacity_and_hasher(states.node_count(), Default::default()),
            edges: Vec::new(),
        };
        let root = filter.node(0, states.root, &self.start, account)?;
        Ok(filter.builder.finish(root))
    }
}

struct Filter<'a> {
    guard: &'a Guard,
    states: &'a Diagram,
    builder: Builder,
    /// Results by node, for the levels where the open ways can be only one thing, and for the others.
    outside: Vec<Option<Node>>,
    inside: FxHashMap<(Node, Open), Node>,
    edges: Vec<Edge>,
}

impl Filter<'_> {
    fn node(&mut self, level: usize, node: Node, open: &Open, account: &mut Account) -> Flow<Node> {
        if node == END {
            return Ok(END);
        }
        let is_outside = level <= self.guard.first_level || *open == [SAFE; CELLS_PER_GUARD];
        let known =
            if is_outside { self.outside[node as usize] } else { self.inside.get(&(node, *open)).copied() };
        if let Some(known) = known {
            return Ok(known);
        }
        let first_edge = self.edges.len();
        account.spend(self.states.edges(node).len() + 1)?;
        for edge in self.states.edges(node) {
            if let Some(open) = self.guard.read(level, edge.label, *open) {
                let child = self.node(level + 1, edge.child, &open, account)?;
                if child != EMPTY {
                    self.edges.push(Edge { label: edge.label, child });
                }
            }
        }
        let result = self.builder.node(&self.edges[first_edge..]);
        self.edges.truncate(first_edge);
        if is_outside {
            self.outside[node as usize] = Some(result);
        } else {
            self.inside.insert((node, *open), result);
        }
        Ok(result)
    }
}
