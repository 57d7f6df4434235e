//! The states that a step leads to.

use super::account::Account;
use super::diagram::{Builder, Diagram, EMPTY, END, Edge, Node};
use super::interner::Interner;
use super::relation::{Relation, Rest};
use crate::budget::Flow;

/// The states below a node of one of the sources, changed by the rest of some moves.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Part {
    node: Node,
    rest: Rest,
    source: u32,
}

/// The union of what `relation` makes of each of the sources.
pub(super) fn image(sources: &[&Diagram], relation: &Relation, account: &mut Account) -> Flow<Diagram> {
    account.begin();
    let roots = sources.iter().zip(0..).map(|(diagram, source)| Part {
        node: diagram.root,
        rest: relation.root,
        source,
    });
    let mut image = Image {
        sources,
        relation,
        builder: Builder::new(sources[0].node_count(), sources[0].edge_count()),
        seen: Interner::with_capacity(3 * sources[0].node_count(), 3 * sources[0].edge_count()),
        results: Vec::new(),
        parts: roots.collect(),
        found: Vec::new(),
        edges: Vec::new(),
    };
    let root = image.node(0, account)?;
    Ok(image.builder.finish(root))
}

struct Image<'a> {
    sources: &'a [&'a Diagram],
    relation: &'a Relation,
    builder: Builder,
    seen: Interner<Part>,
    results: Vec<Node>,
    /// The argument of [`Self::node`].
    parts: Vec<Part>,
    /// Stacks with a stretch for each level that is under way.
    found: Vec<(u64, Part)>,
    edges: Vec<Edge>,
}

impl Image<'_> {
    /// The node for the union of `self.parts`.
    fn node(&mut self, level: usize, account: &mut Account) -> Flow<Node> {
        if self.parts.iter().any(|part| part.node == END) {
            return Ok(END);
        }
        let (number, is_new) = self.seen.intern(&self.parts);
        if !is_new {
            return Ok(self.results[number as usize]);
        }
        self.results.push(EMPTY);
        let (start, first_edge) = (self.found.len(), self.edges.len());
        for part in &self.parts {
            for edge in self.sources[part.source as usize].edges(part.node) {
                self.relation.each(level, part.rest, edge.label, |label, rest| {
                    self.found.push((label, Part { node: edge.child, rest, source: part.source }));
                });
            }
        }
        let end = self.found.len();
        account.spend(end - start)?;
        self.found[start..].sort_unstable();
        let mut next = start;
        while next < end {
            let label = self.found[next].0;
            self.parts.clear();
            while next < end && self.found[next].0 == label {
                if self.parts.last() != Some(&self.found[next].1) {
                    self.parts.push(self.found[next].1);
                }
                next += 1;
            }
            let child = self.node(level + 1, account)?;
            if child != EMPTY {
                self.edges.push(Edge { label, child });
            }
        }
        let node = self.builder.node(&self.edges[first_edge..]);
        self.found.truncate(start);
        self.edges.truncate(first_edge);
        self.results[number as usize] = node;
        Ok(node)
    }
}
