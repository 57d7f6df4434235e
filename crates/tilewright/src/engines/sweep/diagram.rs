//! A set of states as a decision diagram.
//!
//! A state has one label for each level, and is a path from the root. Its index is its place in
//! the set, in the order of the labels, so the states below a node have consecutive indices.

use super::interner::Interner;
use crate::cover::Lists;

pub(super) type Node = u32;

/// The node with no states, and the node that ends every path.
pub(super) const EMPTY: Node = 0;
pub(super) const END: Node = 1;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Edge {
    pub(super) label: u64,
    pub(super) child: Node,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Diagram {
    pub(super) root: Node,
    edges: Lists<Edge>,
    /// For each edge, how many of its node's states come before it.
    offsets: Lists<u64>,
    sizes: Vec<u64>,
}

impl Diagram {
    pub(super) fn of_state(labels: &[u64]) -> Self {
        let mut builder = Builder::new(labels.len(), labels.len());
        let root = labels.iter().rev().fold(END, |child, &label| builder.node(&[Edge { label, child }]));
        builder.finish(root)
    }

    /// By ascending label. None leads to [`EMPTY`].
    pub(super) fn edges(&self, node: Node) -> &[Edge] {
        self.edges.get(node as usize)
    }

    /// A node's edge, with the number of the node's states that come before it.
    pub(super) fn offset_edge(&self, node: Node, index: usize) -> (usize, Edge) {
        (self.offsets.get(node as usize)[index] as usize, self.edges(node)[index])
    }

    /// The child by a label, with the number of the node's states that come before it.
    pub(super) fn follow(&self, node: Node, label: u64) -> Option<(usize, Node)> {
        let index = self.edges(node).binary_search_by_key(&label, |edge| edge.label).ok()?;
        let (offset, edge) = self.offset_edge(node, index);
        Some((offset, edge.child))
    }

    pub(super) fn contains(&self, labels: &[u64]) -> bool {
        labels.iter().try_fold(self.root, |node, &label| Some(self.follow(node, label)?.1)).is_some()
    }

    pub(super) fn offset_edges(&self, node: Node) -> impl Iterator<Item = (usize, Edge)> {
        let offsets = self.offsets.get(node as usize).iter().map(|&offset| offset as usize);
        offsets.zip(self.edges(node).iter().copied())
    }

    pub(super) fn size(&self, node: Node) -> usize {
        usize::try_from(self.sizes[node as usize]).unwrap_or(usize::MAX)
    }

    pub(super) fn states(&self) -> usize {
        self.size(self.root)
    }

    pub(super) fn node_count(&self) -> usize {
        self.sizes.len()
    }

    pub(super) fn edge_count(&self) -> usize {
        self.edges.total()
    }

    pub(super) fn bytes(&self) -> usize {
        (size_of::<Edge>() + 8) * self.edge_count() + 16 * self.node_count() + size_of::<Self>()
    }

    /// Shows `visit` the index and labels of each state whose labels all pass `admits(level, label)`.
    pub(super) fn each_state(
        &self,
        admits: &impl Fn(usize, u64) -> bool,
        visit: &mut impl FnMut(usize, &[u64]),
    ) {
        self.descend(self.root, 0, &mut Vec::new(), admits, visit);
    }

    fn descend(
        &self,
        node: Node,
        index: usize,
        labels: &mut Vec<u64>,
        admits: &impl Fn(usize, u64) -> bool,
        visit: &mut impl FnMut(usize, &[u64]),
    ) {
        if node == END {
            return visit(index, labels);
        }
        for (offset, edge) in self.offset_edges(node) {
            if admits(labels.len(), edge.label) {
                labels.push(edge.label);
                self.descend(edge.child, index + offset, labels, admits, visit);
                labels.pop();
            }
        }
    }
}

/// Makes nodes from the bottom up, one for each different set of edges.
pub(super) struct Builder {
    nodes: Interner<Edge>,
    offsets: Lists<u64>,
    sizes: Vec<u64>,
}

impl Builder {
    /// With room for a diagram of about so many nodes and edges.
    pub(super) fn new(node_count: usize, edge_count: usize) -> Self {
        let (node_count, edge_count) = (node_count + node_count / 2, edge_count + edge_count / 2);
        let mut nodes = Interner::with_capacity(node_count, edge_count);
        nodes.intern(&[]);
        nodes.lists.push([]);
        let mut offsets = Lists::with_capacity(node_count, edge_count);
        (0..2).for_each(|_| offsets.push([]));
        Self { nodes, offsets, sizes: vec![0, 1] }
    }

    pub(super) fn node(&mut self, edges: &[Edge]) -> Node {
        let (node, is_new) = self.nodes.intern(edges);
        if is_new {
            let mut size = 0u64;
            self.offsets.push(edges.iter().map(|edge| {
                let after = size.saturating_add(self.sizes[edge.child as usize]);
                std::mem::replace(&mut size, after)
            }));
            self.sizes.push(size);
        }
        node
    }

    pub(super) fn finish(mut self, root: Node) -> Diagram {
        self.nodes.lists.shrink_to_fit();
        self.offsets.shrink_to_fit();
        Diagram { root, edges: self.nodes.lists, offsets: self.offsets, sizes: self.sizes }
    }
}
