//! Draws a graph in the plane, if that can be done, by the left-right test of de Fraysseix and
//! Rosenstiehl in the form that Brandes gave it. It takes about linear time and does not recurse.
//!
//! A depth-first search splits the edges into a tree and back edges. The graph is planar exactly
//! when each back edge can pass left or right of the tree so that no two cross.

use crate::cover::Lists;

const NONE: usize = usize::MAX;

/// The order of the edges round each vertex. Edge `e` leaves its first end as dart `2e` and its
/// second as dart `2e + 1`; the result gives for each dart the next one that leaves its vertex.
///
/// The graph must have no loops and no parallel edges.
pub(super) fn embed(vertices: usize, edges: &[[u32; 2]]) -> Option<Vec<usize>> {
    if edges.len() > 3 * vertices {
        return None;
    }
    let mut forest = Forest::grow(vertices, edges);
    let is_left = Sides::choose(&forest)?;
    for (arc, &is_left) in forest.arcs.iter_mut().zip(&is_left) {
        arc.nesting *= if is_left { -1 } else { 1 };
    }
    Some(forest.rings(&is_left))
}

/// An edge, directed as the search met it.
#[derive(Clone, Copy, Default)]
struct Arc {
    dart: usize,
    from: usize,
    to: usize,
    /// The two lowest heights that back edges reach from this edge onwards.
    low: usize,
    second_low: usize,
    nesting: isize,
}

struct Forest {
    arcs: Vec<Arc>,
    heights: Vec<usize>,
    /// The tree edge that leads to each vertex.
    parents: Vec<usize>,
}

enum Step {
    Enter(usize),
    Leave(usize),
}

impl Forest {
    fn grow(vertices: usize, edges: &[[u32; 2]]) -> Self {
        let darts = Lists::grouped(vertices, edges.as_flattened().iter().copied().zip(0usize..));
        let mut forest = Self {
            arcs: vec![Arc { dart: NONE, ..Arc::default() }; edges.len()],
            heights: vec![NONE; vertices],
            parents: vec![NONE; vertices],
        };
        let mut path = Vec::new();
        for root in 0..vertices {
            if forest.heights[root] == NONE {
                forest.heights[root] = 0;
                path.push((root, darts.get(root).iter()));
            }
            while let Some((from, rest)) = path.last_mut() {
                let from = *from;
                let Some(&dart) = rest.find(|&&dart| forest.arcs[dart / 2].dart == NONE) else {
                    path.pop();
                    if from != root {
                        forest.finish(forest.parents[from]);
                    }
                    continue;
                };
                let (to, height) = (edges.as_flattened()[dart ^ 1] as usize, forest.heights[from]);
                let low = height.min(forest.heights[to]);
                forest.arcs[dart / 2] = Arc { dart, from, to, low, second_low: height, nesting: 0 };
                if forest.heights[to] == NONE {
                    (forest.heights[to], forest.parents[to]) = (height + 1, dart / 2);
                    path.push((to, darts.get(to).iter()));
                } else {
                    forest.finish(dart / 2);
                }
            }
        }
        forest
    }

    fn finish(&mut self, edge: usize) {
        let Arc { from, low, second_low, .. } = self.arcs[edge];
        self.arcs[edge].nesting = 2 * low as isize + isize::from(second_low < self.heights[from]);
        if let Some(parent) = self.arcs.get_mut(self.parents[from]) {
            let other = if low == parent.low { NONE } else { low.max(parent.low) };
            parent.second_low = parent.second_low.min(second_low).min(other);
            parent.low = parent.low.min(low);
        }
    }

    fn is_tree(&self, edge: usize) -> bool {
        self.parents[self.arcs[edge].to] == edge
    }

    /// The edges that leave each vertex, in order of nesting.
    fn outgoing(&self) -> Lists<usize> {
        let mut edges: Vec<usize> = (0..self.arcs.len()).collect();
        edges.sort_by_cached_key(|&edge| self.arcs[edge].nesting);
        Lists::grouped(self.heights.len(), edges.iter().map(|&edge| (self.arcs[edge].from as u32, edge)))
    }

    fn walk<'a>(&'a self, outgoing: &'a Lists<usize>) -> impl Iterator<Item = Step> {
        let below = |vertex: usize| outgoing.get(vertex).iter().rev().map(|&edge| Step::Enter(edge));
        let roots = (0..self.heights.len()).filter(|&vertex| self.heights[vertex] == 0);
        let mut steps: Vec<Step> = roots.flat_map(below).collect();
        std::iter::from_fn(move || {
            let step = steps.pop()?;
            if let Step::Enter(edge) = step {
                steps.push(Step::Leave(edge));
                if self.is_tree(edge) {
                    steps.extend(below(self.arcs[edge].to));
                }
            }
            Some(step)
        })
    }

    fn rings(&self, is_left: &[bool]) -> Vec<usize> {
        let outgoing = self.outgoing();
        let mut next: Vec<usize> = (0..2 * self.arcs.len()).collect();
        let mut previous = next.clone();
        // Puts a dart just before or just after another.
        let mut insert = |dart: usize, is_before: bool, other: usize| {
            let after = if is_before { previous[other] } else { other };
            (previous[dart], next[dart]) = (after, next[after]);
            (previous[next[dart]], next[after]) = (dart, dart);
        };
        for (vertex, &parent) in self.parents.iter().enumerate() {
            let upwards = self.arcs.get(parent).map(|arc| arc.dart ^ 1);
            let mut darts =
                upwards.into_iter().chain(outgoing.get(vertex).iter().map(|&e| self.arcs[e].dart));
            if let Some(first) = darts.next() {
                darts.for_each(|dart| insert(dart, true, first));
            }
        }
        let (mut leftmost, mut branch) = (vec![NONE; self.heights.len()], vec![NONE; self.heights.len()]);
        for step in self.walk(&outgoing) {
            let Step::Enter(edge) = step else { continue };
            let Arc { dart, from, to, .. } = self.arcs[edge];
            if self.is_tree(edge) {
                (leftmost[from], branch[from]) = (dart, dart);
            } else if is_left[edge] {
                insert(dart ^ 1, true, leftmost[to]);
                leftmost[to] = dart ^ 1;
            } else {
                insert(dart ^ 1, false, branch[to]);
            }
        }
        next
    }
}

/// Back edges that must lie on one side, chained from `high` down to `low`.
#[derive(Clone, Copy, PartialEq)]
struct Interval {
    low: usize,
    high: usize,
}

const EMPTY: Interval = Interval { low: NONE, high: NONE };

struct Sides<'a> {
    forest: &'a Forest,
    /// Pairs of runs that must lie on opposite sides.
    conflicts: Vec<[Interval; 2]>,
    /// Each edge lies on the side of its leader, unless it is flipped.
    leaders: Vec<usize>,
    flipped: Vec<bool>,
    lowest_back_edges: Vec<usize>,
}

impl<'a> Sides<'a> {
    /// For each edge, whether it lies on the left.
    fn choose(forest: &'a Forest) -> Option<Vec<bool>> {
        let (edges, outgoing) = (forest.arcs.len(), forest.outgoing());
        let mut sides = Self {
            forest,
            conflicts: Vec::new(),
            leaders: vec![NONE; edges],
            flipped: vec![false; edges],
            lowest_back_edges: (0..edges).collect(),
        };
        let mut conflicts_before = vec![0; edges];
        for step in forest.walk(&outgoing) {
            match step {
                Step::Enter(edge) => conflicts_before[edge] = sides.conflicts.len(),
                Step::Leave(edge) => {
                    if forest.is_tree(edge) {
                        sides.drop_ended(edge);
                    } else {
                        sides.conflicts.push([EMPTY, Interval { low: edge, high: edge }]);
                    }
                    let Arc { from, low, .. } = forest.arcs[edge];
                    if low >= forest.heights[from] {
                        continue;
                    }
                    if outgoing.get(from)[0] == edge {
                        sides.lowest_back_edges[forest.parents[from]] = sides.lowest_back_edges[edge];
                    } else {
                        sides.constrain(edge, conflicts_before[edge])?;
                    }
                }
            }
        }
        Some(sides.follow_leaders())
    }

    fn low(&self, edge: usize) -> usize {
        self.forest.arcs.get(edge).map_or(NONE, |arc| arc.low)
    }

    fn append(&mut self, interval: &mut Interval, lower: Interval) {
        if *interval == EMPTY {
            *interval = lower;
        } else if lower != EMPTY {
            self.leaders[interval.low] = lower.high;
            interval.low = lower.low;
        }
    }

    /// Puts the back edges from `edge` on one side, and those that they would cross on the other.
    fn constrain(&mut self, edge: usize, conflicts_before: usize) -> Option<()> {
        let forest = self.forest;
        let parent = forest.parents[forest.arcs[edge].from];
        let [mut left, mut right] = [EMPTY; 2];
        while self.conflicts.len() > conflicts_before {
            let ([EMPTY, interval] | [interval, EMPTY]) = self.conflicts.pop()? else { return None };
            if self.low(interval.low) > self.low(parent) {
                self.append(&mut right, interval);
            } else {
                self.leaders[interval.low] = self.lowest_back_edges[parent];
            }
        }
        let crosses =
            |interval: Interval| interval != EMPTY && forest.arcs[interval.high].low > forest.arcs[edge].low;
        while let Some([a, b]) = self.conflicts.pop_if(|pair| pair.iter().copied().any(crosses)) {
            let (crossing, other) = if crosses(b) { (b, a) } else { (a, b) };
            if crosses(other) {
                return None;
            }
            self.append(&mut right, other);
            self.append(&mut left, crossing);
        }
        if [left, right] != [EMPTY; 2] {
            self.conflicts.push([left, right]);
        }
        Some(())
    }

    /// Forgets the back edges that end where the tree edge starts.
    fn drop_ended(&mut self, edge: usize) {
        let arcs = &self.forest.arcs;
        let (from, height) = (arcs[edge].from, self.forest.heights[arcs[edge].from]);
        while let Some(mut pair) = self.conflicts.pop() {
            if self.low(pair[0].low).min(self.low(pair[1].low)) == height {
                if pair[0] != EMPTY {
                    self.flipped[pair[0].low] = true;
                }
                continue;
            }
            for side in 0..2 {
                while arcs.get(pair[side].high).is_some_and(|arc| arc.to == from) {
                    pair[side].high = self.leaders[pair[side].high];
                }
                if pair[side].high == NONE && pair[side].low != NONE {
                    self.leaders[pair[side].low] = pair[1 - side].low;
                    self.flipped[pair[side].low] = true;
                    pair[side] = EMPTY;
                }
            }
            if arcs[edge].low < height {
                let highest = pair
                    .iter()
                    .filter(|&&interval| interval != EMPTY)
                    .max_by_key(|interval| arcs[interval.high].low);
                self.leaders[edge] = highest.map_or(NONE, |interval| interval.high);
            }
            self.conflicts.push(pair);
            break;
        }
    }

    fn follow_leaders(mut self) -> Vec<bool> {
        let mut chain = Vec::new();
        for mut edge in 0..self.leaders.len() {
            while self.leaders[edge] != NONE {
                chain.push(edge);
                edge = std::mem::replace(&mut self.leaders[edge], NONE);
            }
            while let Some(follower) = chain.pop() {
                self.flipped[follower] ^= self.flipped[edge];
                edge = follower;
            }
        }
        self.flipped
    }
}
