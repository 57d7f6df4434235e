//! Find the vertices and edges that hold a graph together, in one depth-first search.
//!
//! Number the vertices as the search finds them. Every edge outside the search's tree joins a vertex
//! to one of its ancestors. Let low(q) be the least number in the subtree of q, or one such edge away
//! from it. For a child q of p:
//!
//! ```text
//! low(q) ≥ number(p)     nothing leads past p: without p, the subtree falls off
//! low(q) > number(p)     nothing else leads even to p: the edge p–q is a bridge
//! ```
//!
//! Without p, its component becomes the subtrees that fall off, and the rest if there is any. It is
//! a cut vertex if that makes two parts or more; so a root, which leaves no rest, needs two children.
//! Only the very edge that led to q is in the tree: a parallel one counts as a way back.
//!
//! The search takes O(n + m), and the output is then sorted.

use crate::kit::*;
use crate::shared::edges::{Edge, check_ends, scrambled};
use crate::shared::graph::Graph;

/// The weak points of a graph.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// In increasing order, each with the sizes of the parts that its component falls into.
    pub cut_vertices: Vec<(usize, Vec<usize>)>,
    /// In increasing order: the ends, the lower first, and the number of vertices on the side of each.
    pub bridges: Vec<([usize; 2], [usize; 2])>,
    /// For each vertex, how many the search found before it.
    pub number: Vec<usize>,
    /// For each vertex, the least number in its subtree or one back edge away.
    pub low: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    /// From 1. It is 0 until the vertex is found.
    number: u32,
    low: u32,
    subtree: u32,
}

/// For 1 to 10^6 vertices and up to 10^6 edges, which may be loops or parallel.
///
/// ```
/// let solution = tilewright_classics::graphs::cuts_and_bridges::solve(4, &[(0, 1), (1, 2), (2, 3), (3, 1)])?;
/// assert_eq!(solution.cut_vertices, [(1, vec![2, 1])]);
/// assert_eq!(solution.bridges, [([0, 1], [1, 3])]);
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(vertices: usize, edges: &[(usize, usize)]) -> Result<Solution> {
    VERTICES.check(vertices)?;
    EDGES.check(edges.len())?;
    check_ends(vertices, edges.iter().copied())?;
    let graph = Graph::undirected(vertices, edges.iter().copied());
    let mut search = Search { graph: &graph, visits: vec![Visit::default(); vertices], found: 0 };
    let (mut cut_vertices, mut bridges) = (Vec::new(), Vec::new());
    for root in 0..vertices {
        if search.visits[root].number > 0 {
            continue;
        }
        let mut loose = search.loose_subtrees(root);
        let size = |vertex: usize| search.visits[vertex].subtree as usize;
        loose.sort_unstable();
        for children in loose.chunk_by(|a, b| a.0 == b.0) {
            let mut parts: Vec<usize> = children.iter().map(|&(_, child)| size(child)).collect();
            let rest = size(root) - 1 - parts.iter().sum::<usize>();
            parts.extend((rest > 0).then_some(rest));
            cut_vertices.extend((parts.len() > 1).then_some((children[0].0, parts)));
        }
        for (parent, child) in loose {
            if search.visits[child].low > search.visits[parent].number {
                let (above, below) = ((parent, size(root) - size(child)), (child, size(child)));
                let (lower, higher) = (above.min(below), above.max(below));
                bridges.push(([lower.0, higher.0], [lower.1, higher.1]));
            }
        }
    }
    cut_vertices.sort_unstable_by_key(|cut| cut.0);
    bridges.sort_unstable_by_key(|bridge| bridge.0);
    let (number, low) =
        search.visits.iter().map(|visit| (visit.number as usize - 1, visit.low as usize - 1)).unzip();
    Ok(Solution { cut_vertices, bridges, number, low })
}

struct Search<'a> {
    graph: &'a Graph,
    visits: Vec<Visit>,
    found: u32,
}

impl Search<'_> {
    fn find(&mut self, vertex: usize) {
        self.found += 1;
        self.visits[vertex] = Visit { number: self.found, low: self.found, subtree: 1 };
    }

    /// Searches one component. Returns each parent and child whose subtree falls off without the parent.
    fn loose_subtrees(&mut self, root: usize) -> Vec<Edge> {
        self.find(root);
        let (mut path, mut loose) = (vec![(root, None, self.graph.from(root).iter())], Vec::new());
        while let Some((here, tree_edge, steps)) = path.last_mut() {
            let here = *here;
            match steps.find(|step| Some(step.edge()) != *tree_edge) {
                Some(step) if self.visits[step.to()].number == 0 => {
                    self.find(step.to());
                    path.push((step.to(), Some(step.edge()), self.graph.from(step.to()).iter()));
                }
                Some(step) => {
                    self.visits[here].low = self.visits[here].low.min(self.visits[step.to()].number)
                }
                None => {
                    path.pop();
                    let Some(&(parent, ..)) = path.last() else { break };
                    let (child, above) = (self.visits[here], &mut self.visits[parent]);
                    (above.low, above.subtree) = (above.low.min(child.low), above.subtree + child.subtree);
                    loose.extend((child.low >= above.number).then_some((parent, here)));
                }
            }
        }
        loose
    }
}

const VERTICES: Limit = Limit::new("n", 8, 1..=20_000, 1..=1_000_000);
const EDGES: Limit = Limit::new("m", 10, 0..=100_000, 0..=1_000_000);

pub(crate) struct Input {
    vertices: usize,
    edges: Vec<Edge>,
}

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Input;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "cuts-and-bridges",
        judges: &[],
        aliases: &[],
        layout: "n m\nu₁ v₁\n…\nuₘ vₘ\n",
        limits: &[VERTICES, EDGES],
        sample: Example { input: "6 5\n1 2\n2 3\n3 1\n4 3\n4 5\n", output: "2\n3 4\n2\n3 4\n4 5\n" },
        counterexample: Example { input: "5 6\n1 2\n2 3\n3 1\n2 4\n4 5\n5 2\n", output: "0\n\n0\n" },
        english: Text {
            title: "Cut vertices and bridges",
            task: "In an undirected graph, find every vertex and every edge whose removal raises the number of \
                   connected components.",
            input: "`n m`, then m edges `u v` between the vertices 1 to n. The graph may be disconnected, and may have \
                    loops and parallel edges.",
            output: "The number of cut vertices, then a line with them in increasing order, empty if there are none. \
                     These two lines are what Luogu P3388 asks for. Then the number of bridges, and a line `u v` for \
                     each, with u less than v, sorted by u and then by v.",
            hints: [
                "In a depth-first tree, every other edge joins a vertex to one of its ancestors.",
                "For each subtree, find how high up such an edge can reach. Treat the root and parallel edges with \
                 care.",
            ],
            method: "Search depth first. Let num be the order of discovery, and low(q) the least num in the subtree of \
                     q or one back edge away. A child q makes its parent p a cut vertex if low(q) ≥ num(p), though a \
                     root needs two children. The edge between them is a bridge if low(q) > num(p). This takes O(n + m).",
            mistake: "Taking low, not num, from the far end of a back edge lets a subtree seem to escape through the \
                      very vertex that is removed. Other slips are comparing low(q) with num(q), and skipping every \
                      edge to the parent, which makes a bridge of two parallel edges.",
        },
        chinese: Text {
            title: "求割点与桥",
            task: "在无向图中，找出所有删去后会使连通分量个数增加的顶点（割点）和边（桥）。",
            input: "第一行 `n m`，接下来 m 条边 `u v`，顶点编号为 1 到 n。图可能不连通，也可能有自环和重边。",
            output: "第一行是割点个数，第二行从小到大列出割点，没有则为空行；这两行与 Luogu P3388 的输出相同。\
                     然后是桥的条数，接着每行一条桥 `u v`，其中 u 小于 v，先按 u、再按 v 排序。",
            hints: [
                "在深度优先搜索树中，每条非树边都连接一个顶点和它的祖先。",
                "对每棵子树，求出非树边最高能到达哪里。根和重边要特别小心。",
            ],
            method: "做深度优先搜索。记 num 为访问次序，low(q) 为 q 的子树内或再经一条返祖边能到达的最小 num。\
                     若子结点 q 满足 low(q) ≥ num(p)，则父结点 p 是割点，但根结点需要至少两个子结点。\
                     若 low(q) > num(p)，则两者之间的边是桥。时间复杂度 O(n + m)。",
            mistake: "遇到返祖边时用对方的 low 而不是 num 来更新，子树就像是能借道被删去的那个顶点逃出去。\
                      其他常见错误还有：拿 low(q) 与 num(q) 比较；跳过所有通向父结点的边，从而把两条重边当成桥。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[
        Mistake {
            words: [
                "Comparing a child's low value with its own number, and not with its parent's.",
                "把子结点的 low 值与它自己的编号比较，而不是与父结点的。",
            ],
            example: Example { input: "4 4\n1 2\n2 3\n2 4\n3 4\n", output: "0\n\n1\n1 2\n" },
        },
        Mistake {
            words: [
                "Skipping every edge to the parent, so that a double edge seems a bridge.",
                "跳过了所有通向父结点的边，重边被当成了桥。",
            ],
            example: Example { input: "2 2\n2 1\n2 1\n", output: "0\n\n1\n1 2\n" },
        },
        Mistake {
            words: [
                "Treating the root of the search like any other vertex.",
                "把搜索的根与其他顶点同样处理。",
            ],
            example: Example { input: "2 1\n2 1\n", output: "1\n1\n1\n1 2\n" },
        },
    ];

    const GENERATORS: &[Generator<Input>] = &[
        ("random", |dice| {
            let (vertices, count) = (dice.size(VERTICES), dice.size(EDGES));
            Input {
                vertices,
                edges: dice.list(count, |dice, _| (dice.below(vertices), dice.below(vertices))),
            }
        }),
        ("chain", |dice| grown(dice, |_, new| vec![new - 1])),
        ("parallel-edges", |dice| grown(dice, |dice, new| vec![dice.below(new); 1 + dice.below(2)])),
        ("touching-triangles", |dice| {
            let mut shared = 0;
            grown(dice, |dice, new| match new % 2 {
                1 => {
                    shared = dice.below(new);
                    vec![shared]
                }
                _ => vec![shared, new - 1],
            })
        }),
        ("forest", |dice| {
            grown(dice, |dice, new| if dice.one_in(4) { vec![] } else { vec![dice.below(new)] })
        }),
    ];

    fn read(text: &mut Scanner) -> Result<Input> {
        let (vertices, count) = (text.integer(VERTICES)?, text.integer(EDGES)?);
        let edges = text.list(count, |text| Ok((text.index("u", vertices)?, text.index("v", vertices)?)))?;
        Ok(Input { vertices, edges })
    }

    fn write_input(input: &Input, out: &mut Printer) {
        out.row([input.vertices, input.edges.len()]);
        input.edges.iter().for_each(|(a, b)| out.row([a + 1, b + 1]));
    }

    fn solve(input: &Input) -> Result<Solution> {
        solve(input.vertices, &input.edges)
    }

    fn write(_: &Input, solution: &Solution, out: &mut Printer) {
        out.line(solution.cut_vertices.len());
        out.row(solution.cut_vertices.iter().map(|cut| cut.0 + 1));
        out.line(solution.bridges.len());
        solution.bridges.iter().for_each(|bridge| out.row(bridge.0.map(|end| end + 1)));
    }

    fn explain(input: &Input, solution: &Solution, witness: &mut Witness) {
        witness.say("Cover a cut vertex or a bridge, and its component falls into parts of these sizes.");
        let cuts = solution.cut_vertices.iter().map(|(vertex, parts)| row![vertex + 1, parts.clone()]);
        witness.table("cut_vertices", ["vertex", "parts"], cuts);
        let bridges = solution.bridges.iter().map(|([u, v], parts)| row![u + 1, v + 1, parts.to_vec()]);
        witness.table("bridges", ["u", "v", "parts"], bridges);
        witness.say("The search takes roots in increasing order, and edges in the order of the input.");
        let rows = (0..input.vertices).map(|at| row![at + 1, solution.number[at] + 1, solution.low[at] + 1]);
        witness.table("search", ["vertex", "num", "low"], rows);
    }

    fn draw(input: &Input, solution: &Solution, canvas: &mut Canvas) {
        let vertices = (0..input.vertices)
            .map(|at| Tone::marked_if(solution.cut_vertices.iter().any(|cut| cut.0 == at)).on(at + 1));
        let is_bridge =
            |u: usize, v: usize| solution.bridges.iter().any(|bridge| bridge.0 == [u.min(v), u.max(v)]);
        let edges = input
            .edges
            .iter()
            .filter(|edge| edge.0.max(edge.1) < MOST_DRAWN)
            .map(|&(u, v)| (u, v, Tone::marked_if(is_bridge(u, v)).on("")));
        canvas.graph("Cut vertices and bridges are marked.", false, vertices, edges);
    }
}

/// Joins each new vertex to some earlier ones, then hides that order.
fn grown(dice: &mut Dice, mut earlier: impl FnMut(&mut Dice, usize) -> Vec<usize>) -> Input {
    let (vertices, mut edges) = (dice.size(VERTICES), Vec::new());
    dice.list(vertices - 1, |dice, at| {
        edges.extend(earlier(dice, at + 1).into_iter().map(|old| (old, at + 1)))
    });
    edges.truncate(dice.whole_range(EDGES).1 as usize);
    let names = dice.permutation(vertices);
    Input { vertices, edges: scrambled(dice, edges.iter().map(|&(a, b)| (names[a], names[b])).collect()) }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::Size;
    use crate::testing::*;

    /// For each vertex, the least one that it reaches along the edges that are kept.
    fn components(input: &Input, is_kept: impl Fn(usize, Edge) -> bool) -> Vec<usize> {
        let mut least: Vec<usize> = (0..input.vertices).collect();
        for (at, &(a, b)) in (0..input.vertices).flat_map(|_| input.edges.iter().enumerate()) {
            if is_kept(at, (a, b)) {
                [least[a], least[b]] = [least[a].min(least[b]); 2];
            }
        }
        least
    }

    #[derive(Clone, Copy, PartialEq)]
    enum Slip {
        None,
        OwnNumber,
        LowOfBackEdge,
        ParentVertex,
        RootLikeAnyOther,
    }

    /// The recursive search of the textbooks.
    struct Textbook<'a> {
        edges: &'a [Edge],
        slip: Slip,
        number: Vec<usize>,
        low: Vec<usize>,
        cuts: BTreeSet<usize>,
        bridges: BTreeSet<[usize; 2]>,
    }

    impl<'a> Textbook<'a> {
        fn run(input: &'a Input, slip: Slip) -> Self {
            let (number, low) = (vec![usize::MAX; input.vertices], vec![0; input.vertices]);
            let mut search =
                Self { edges: &input.edges, slip, number, low, cuts: [].into(), bridges: [].into() };
            for root in 0..input.vertices {
                if search.number[root] == usize::MAX {
                    search.visit(root, None);
                }
            }
            search
        }

        fn visit(&mut self, p: usize, above: Option<(usize, usize)>) {
            self.low[p] = self.number.iter().filter(|&&number| number < usize::MAX).count();
            self.number[p] = self.low[p];
            let mut children = 0;
            for (edge, &(a, b)) in
                self.edges.iter().enumerate().filter(|(_, edge)| edge.0 == p || edge.1 == p)
            {
                let (q, slip) = (a + b - p, self.slip);
                if self.number[q] == usize::MAX {
                    self.visit(q, Some((p, edge)));
                    (self.low[p], children) = (self.low[p].min(self.low[q]), children + 1);
                    let may_cut = above.is_some() || children > 1 || slip == Slip::RootLikeAnyOther;
                    let bar = self.number[if slip == Slip::OwnNumber { q } else { p }];
                    self.cuts.extend((may_cut && self.low[q] >= bar).then_some(p));
                    self.bridges.extend((self.low[q] > self.number[p]).then_some([p.min(q), p.max(q)]));
                } else if above
                    .is_none_or(|above| above.1 != edge && (above.0, slip) != (q, Slip::ParentVertex))
                {
                    let reach = if slip == Slip::LowOfBackEdge { self.low[q] } else { self.number[q] };
                    self.low[p] = self.low[p].min(reach);
                }
            }
        }
    }

    fn output(input: &Input, slip: Slip) -> String {
        let Textbook { cuts, bridges, number, low, .. } = Textbook::run(input, slip);
        let cut_vertices = cuts.into_iter().map(|vertex| (vertex, vec![])).collect();
        let bridges = bridges.into_iter().map(|ends| (ends, [0; 2])).collect();
        Printer::print(|out| Judge::write(input, &Solution { cut_vertices, bridges, number, low }, out))
    }

    #[test]
    fn agrees_with_removing_each_vertex_and_edge() {
        for_small_cases(&Judge, |input, solution| {
            let size = |parts: &[usize], part: usize| parts.iter().filter(|&&other| other == part).count();
            let (whole, mut cuts) = (components(input, |_, _| true), solution.cut_vertices.iter());
            for vertex in 0..input.vertices {
                let parts = components(input, |_, (a, b)| a != vertex && b != vertex);
                let roots = (0..input.vertices)
                    .filter(|&at| at != vertex && parts[at] == at && whole[at] == whole[vertex]);
                let mut sizes: Vec<usize> = roots.map(|root| size(&parts, root)).collect();
                if sizes.len() > 1 {
                    let mut cut = cuts.next().unwrap().clone();
                    cut.1.sort_unstable();
                    sizes.sort_unstable();
                    assert_eq!(cut, (vertex, sizes));
                }
            }
            assert_eq!(cuts.next(), None);
            let bridges = input.edges.iter().enumerate().filter_map(|(edge, &(a, b))| {
                let (parts, ends) = (components(input, |at, _| at != edge), [a.min(b), a.max(b)]);
                (parts[a] != parts[b]).then(|| (ends, ends.map(|end| size(&parts, parts[end]))))
            });
            assert!(BTreeSet::from_iter(bridges).iter().eq(&solution.bridges));
            let textbook = Textbook::run(input, Slip::None);
            assert_eq!((&textbook.number, &textbook.low), (&solution.number, &solution.low));
        });
    }

    #[test]
    fn each_slip_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |input| output(input, Slip::LowOfBackEdge));
        for (at, slip) in
            [Slip::OwnNumber, Slip::ParentVertex, Slip::RootLikeAnyOther].into_iter().enumerate()
        {
            assert_named(&Judge, Some(at), Size::Judge, |input| output(input, slip));
        }
        let kite = Input { vertices: 4, edges: vec![(0, 1), (1, 2), (1, 3), (2, 3)] };
        assert_eq!(
            [Slip::OwnNumber, Slip::None].map(|slip| output(&kite, slip)),
            ["0\n\n1\n1 2\n", "1\n2\n1\n1 2\n"]
        );
        let pair = Input { vertices: 2, edges: vec![(0, 1); 2] };
        assert_eq!(
            [Slip::ParentVertex, Slip::None].map(|slip| output(&pair, slip)),
            ["0\n\n1\n1 2\n", "0\n\n0\n"]
        );
    }
}
