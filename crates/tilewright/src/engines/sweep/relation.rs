//! What one step can do to a state: its moves, merged level by level into a diagram of their own.

use std::ops::Range;

use super::interner::Interner;
use crate::cover::Lists;

/// A change to one label, which some labels do not allow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Op {
    #[default]
    Keep,
    /// Covers cells of a lane.
    Fill(u64),
    /// Requires cells of a lane to be covered, then drops the first `shift` cells.
    Retire { full: u64, shift: u32 },
    /// The empty cells among the first `cells` of a lane, in reverse order.
    Reflect { cells: u32 },
    /// Counts uses of an item. Past `top` the count stays there if it `saturates`, or else the move fails.
    Add { times: u32, top: u32, saturates: bool },
    /// Requires a count to lie in a range, then frees its level.
    Clear { least: u32, most: u32 },
}

impl Op {
    #[inline(always)]
    pub(super) fn apply(self, label: u64) -> Option<u64> {
        match self {
            Self::Keep => Some(label),
            Self::Fill(cells) => (label & cells == 0).then_some(label | cells),
            Self::Retire { full, shift } => (label & full == full).then(|| label.unbounded_shr(shift)),
            Self::Reflect { cells } => Some((!label).reverse_bits().unbounded_shr(64 - cells)),
            Self::Add { times, top, saturates } => {
                let sum = label + u64::from(times);
                (saturates || sum <= u64::from(top)).then_some(sum.min(top.into()))
            }
            Self::Clear { least, most } => (u64::from(least)..=most.into()).contains(&label).then_some(0),
        }
    }

    /// At most how many labels lead to the same one.
    fn sources(self) -> u64 {
        match self {
            Self::Add { times, top, saturates: true } => u64::from(times.min(top)) + 1,
            Self::Clear { least, most } => u64::from(most.saturating_sub(least)) + 1,
            _ => 1,
        }
    }
}

/// `(level, op)` pairs by ascending level.
pub(super) type Ops = Vec<(u32, Op)>;

/// A node of a relation: the rest of some moves.
pub(super) type Rest = u32;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Branch {
    op: Op,
    rest: Rest,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Relation {
    pub(super) root: Rest,
    branches: Lists<Branch>,
    /// For each node, its level and what every move does last there. Levels above it are kept.
    heads: Vec<(u32, Op)>,
    /// At most how many ways lead to one state.
    pub(super) fan_in: u64,
}

/// The level of the nodes that end a move.
const NO_LEVEL: u32 = u32::MAX;

impl Relation {
    /// Each move is followed by `finish`. With `named`, move number `n` ends in node `n`; otherwise
    /// all end in node 0, and equal moves still count separately.
    pub(super) fn new(moves: &[Ops], finish: &[(u32, Op)], named: bool) -> Self {
        let mut levels: Vec<u32> = moves.iter().flatten().chain(finish).map(|&(level, _)| level).collect();
        levels.sort_unstable();
        levels.dedup();
        let last_at = |level: u32| finish.iter().find(|op| op.0 == level).map_or(Op::Keep, |op| op.1);
        let ends = if named { moves.len() } else { 1 };
        let mut builder = Builder {
            levels: levels.into_iter().map(|level| (level, last_at(level))).collect(),
            nodes: Interner::default(),
            heads: vec![(NO_LEVEL, Op::Keep); ends],
        };
        (0..ends).for_each(|_| builder.nodes.lists.push([]));
        let end = |number: usize| if named { number as Rest } else { 0 };
        let mut rests: Vec<_> =
            moves.iter().enumerate().map(|(number, ops)| (&ops[..], end(number))).collect();
        let root = if builder.levels.is_empty() { 0 } else { builder.node(0, &mut rests) };
        let sources = |ops: &[(u32, Op)]| ops.iter().map(|op| op.1.sources()).fold(1, u64::saturating_mul);
        let fan_in = moves.iter().map(|ops| sources(ops)).fold(0, u64::saturating_add);
        Self {
            root,
            branches: builder.nodes.lists,
            heads: builder.heads,
            fan_in: fan_in.saturating_mul(sources(finish)),
        }
    }

    /// Sets the labels at these levels to 0.
    pub(super) fn forgetting(levels: impl Iterator<Item = usize>) -> Self {
        Self::new(
            &[levels.map(|level| (level as u32, Op::Retire { full: 0, shift: 64 })).collect()],
            &[],
            false,
        )
    }

    /// From the first level that it changes to the last.
    pub(super) fn levels(&self) -> Range<usize> {
        let levels = self.heads.iter().filter(|head| head.0 != NO_LEVEL).map(|head| head.0 as usize);
        levels.clone().min().unwrap_or(0)..levels.max().map_or(0, |last| last + 1)
    }

    /// For when a better bound is known.
    pub(super) fn with_fan_in(self, fan_in: u64) -> Self {
        Self { fan_in, ..self }
    }

    /// Whether a node changes no more labels.
    pub(super) fn is_end(&self, rest: Rest) -> bool {
        self.heads[rest as usize].0 == NO_LEVEL
    }

    /// Shows `visit` each label that `label` can become, with the rest of the moves that make it so.
    #[inline(always)]
    pub(super) fn each(&self, level: usize, rest: Rest, label: u64, mut visit: impl FnMut(u64, Rest)) {
        let (own_level, last) = self.heads[rest as usize];
        if own_level as usize != level {
            return visit(label, rest);
        }
        for branch in self.branches.get(rest as usize) {
            if let Some(label) = branch.op.apply(label).and_then(|label| last.apply(label)) {
                visit(label, branch.rest);
            }
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Branch>() * self.branches.total() + 32 * self.heads.len() + size_of::<Self>()
    }
}

struct Builder {
    levels: Vec<(u32, Op)>,
    nodes: Interner<Branch>,
    heads: Vec<(u32, Op)>,
}

impl Builder {
    /// The node at the `depth`th changed level for some moves, each with its remaining ops and its end.
    fn node(&mut self, depth: usize, moves: &mut [(&[(u32, Op)], Rest)]) -> Rest {
        let level = self.levels[depth].0;
        let op_here = |ops: &[(u32, Op)]| ops.first().filter(|op| op.0 == level).map_or(Op::Keep, |op| op.1);
        let mut branches = Vec::new();
        moves.sort_by_key(|&(ops, _)| op_here(ops));
        if depth + 1 == self.levels.len() {
            branches.extend(moves.iter().map(|&(ops, rest)| Branch { op: op_here(ops), rest }));
        } else {
            for alike in moves.chunk_by_mut(|a, b| op_here(a.0) == op_here(b.0)) {
                let op = op_here(alike[0].0);
                for (ops, _) in &mut *alike {
                    *ops = &ops[usize::from(ops.first().is_some_and(|op| op.0 == level))..];
                }
                branches.push(Branch { op, rest: self.node(depth + 1, alike) });
            }
        }
        let (node, is_new) = self.nodes.intern(&branches);
        if is_new {
            self.heads.push(self.levels[depth]);
        }
        node
    }
}
