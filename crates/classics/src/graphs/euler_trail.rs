//! Draw a graph in one stroke, by Hierholzer's method.
//!
//! A walk that passes through a vertex uses two of its edges, so only its two ends can have an odd
//! number. That is also enough, if the edges hang together. Start at an odd vertex, if there is one,
//! and walk until stuck, which can only happen at the other end. Then back up. Wherever an edge is
//! left over, walk again: every degree is even now, so this detour returns to where it began.
//!
//! ```text
//! 1 - 2 - 3      walk 1 2 3, and get stuck: record 3
//!    / \         back at 2, walk 4 5 2: record 2 5 4 2 1
//!   4 - 5        reversed: 1 2 4 5 2 3
//! ```
//!
//! Always trying the smallest neighbour gives the first trail in dictionary order: a step is put
//! off only when taking it at once would strand other edges. Sorting takes O(m log m), the walk O(m).

use crate::kit::*;
use crate::shared::edges::{Edge, check_ends, from_one, other_than, scrambled};
use crate::shared::graph::{Graph, Step};
use crate::shared::union_find::{NoOffset, UnionFind};

/// A walk along every edge.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The vertices in walking order.
    pub vertices: Vec<usize>,
    /// The positions of the edges in walking order.
    pub edges: Vec<usize>,
    /// The vertices of odd degree: none, or the two ends of the walk.
    pub odd_vertices: Vec<usize>,
}

/// The first trail in dictionary order, through 1 to 10^6 edges whose ends are below 10^6.
/// It is an error if there is none.
///
/// ```
/// let edges = [(0, 1), (1, 2), (1, 3), (3, 4), (4, 1)];
/// let solution = tilewright_classics::graphs::euler_trail::solve(&edges)?;
/// assert_eq!((solution.vertices, solution.edges), (vec![0, 1, 3, 4, 1, 2], vec![0, 2, 3, 4, 1]));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(edges: &[(usize, usize)]) -> Result<Solution> {
    EDGES.check(edges.len())?;
    check_ends(VERTEX.range(Rules::Ours).1 as usize, edges.iter().copied())?;
    let is_odd = parities(edges);
    if let Some((edge, fault)) = obstacle(edges, &is_odd) {
        return Err(Error::input(format!("edge {edge}: {fault}")));
    }
    // Sorting the edges by their lower end, then their higher, sorts every list of neighbours.
    let mut sorted: Vec<_> = edges.iter().enumerate().map(|(at, &(a, b))| (a.min(b), a.max(b), at)).collect();
    sorted.sort_unstable();
    let graph = Graph::undirected(is_odd.len(), sorted.iter().map(|&(a, b, _)| (a, b)));
    let odd_vertices: Vec<usize> = (0..is_odd.len()).filter(|&vertex| is_odd[vertex]).collect();
    let start = odd_vertices.first().copied().unwrap_or(sorted[0].0);

    let mut untried: Vec<_> = (0..is_odd.len()).map(|vertex| graph.from(vertex).iter()).collect();
    let (mut is_used, mut walk, mut recorded) = (vec![false; edges.len()], Vec::<Step>::new(), Vec::new());
    while recorded.len() < edges.len() {
        let here = walk.last().map_or(start, |step| step.to());
        match untried[here].find(|step| !is_used[step.edge()]) {
            Some(&step) => {
                is_used[step.edge()] = true;
                walk.push(step);
            }
            None => recorded.push(walk.pop().expect("the edges hang together")),
        }
    }
    recorded.reverse();
    Ok(Solution {
        vertices: [start].into_iter().chain(recorded.iter().map(|step| step.to())).collect(),
        edges: recorded.iter().map(|step| sorted[step.edge()].2).collect(),
        odd_vertices,
    })
}

/// Whether each vertex, up to the last that has an edge, has an odd degree.
fn parities(edges: &[Edge]) -> Vec<bool> {
    let mut is_odd = vec![false; edges.iter().map(|&(a, b)| a.max(b) + 1).fold(0, usize::max)];
    edges.iter().flat_map(|&(a, b)| [a, b]).for_each(|end| is_odd[end] ^= true);
    is_odd
}

/// An edge that shows why there is no trail.
fn obstacle(edges: &[Edge], is_odd: &[bool]) -> Option<(usize, &'static str)> {
    if let Some(third) = (0..is_odd.len()).filter(|&vertex| is_odd[vertex]).nth(2) {
        let edge = edges.iter().position(|&(a, b)| a == third || b == third)?;
        return Some((edge, "there is no trail, since this edge meets a third vertex of odd degree"));
    }
    let mut parts = UnionFind::new(is_odd.len());
    edges.iter().for_each(|&(a, b)| _ = parts.join(a, b, NoOffset));
    let first = parts.find(edges[0].0).0;
    let edge = edges.iter().position(|edge| parts.find(edge.0).0 != first)?;
    Some((edge, "there is no trail, since no path joins this edge to the first"))
}

const EDGES: Limit = Limit::new("m", 7, 1..=1_024, 1..=1_000_000);
const VERTEX: Limit = Limit::new("u, v", 6, 1..=500, 1..=1_000_000);

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Vec<Edge>;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "euler-trail",
        judges: &["Luogu P2731"],
        aliases: &["骑马修栅栏", "Riding the Fences"],
        layout: "m\nu₁ v₁\n…\nuₘ vₘ\n",
        limits: &[EDGES, VERTEX],
        sample: Example { input: "5\n1 2\n2 3\n2 4\n4 5\n5 2\n", output: "1\n2\n4\n5\n2\n3\n" },
        counterexample: Example { input: "1\n1 2\n", output: "2\n1\n" },
        english: Text {
            title: "Euler trail",
            task: "Walk along every edge of an undirected graph exactly once. Of all such walks, find the one whose \
                   list of vertices comes first in dictionary order.",
            input: "m, then m edges `u v`. Edges may be parallel, and vertex numbers may have gaps. We also allow \
                    loops. A walk must exist.",
            output: "The m + 1 vertices of the walk, one on each line.",
            hints: [
                "The degrees of the vertices say where the walk must start.",
                "If you always take the smallest neighbour, you may be stuck too early. Where in the walk does that \
                 dead end belong?",
            ],
            method: "Use Hierholzer's method. Start at the smallest vertex of odd degree, or at the smallest with an \
                     edge if none is odd. Always go to the smallest neighbour along an unused edge. When stuck, \
                     record the vertex and back up. The record, reversed, is the walk. This takes O(m log m).",
            mistake: "Printing the record without reversing it gives the walk backwards. Recording a vertex on \
                      arrival is wrong too, since the first dead end may come before all edges are used.",
        },
        chinese: Text {
            title: "一笔画问题",
            task: "在无向图中把每条边恰好走一次。在所有走法中，求顶点序列字典序最小的一种。",
            input: "先是 m，然后是 m 条边 `u v`。可能有重边，顶点编号可能不连续。我们还允许自环。输入必须有解。",
            output: "依次经过的 m + 1 个顶点，每行一个。",
            hints: [
                "顶点的度数决定了必须从哪里出发。",
                "总是走向最小的邻点，可能过早地无路可走。这段死路应该排在整条路线的什么位置？",
            ],
            method: "使用 Hierholzer 算法。从编号最小的奇度顶点出发；若没有奇度顶点，则从有边相连的最小顶点出发。\
                     每次沿未用过的边走向最小的邻点，无路可走时记录当前顶点并回退。把记录反转即为答案。时间复杂度 O(m log m)。",
            mistake: "输出前忘记反转记录，得到的路线是反的。在到达顶点时就记录也不对，因为第一次无路可走时可能还有边没走过。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[
        Mistake {
            words: [
                "Recording a vertex on arriving at it, and not on leaving it.",
                "在到达顶点时记录它，而不是在离开时。",
            ],
            example: Example { input: "4\n2 6\n4 6\n2 6\n6 4\n", output: "2\n6\n2\n4\n6\n" },
        },
        Mistake {
            words: [
                "Taking edges in the order of the input, and not the smallest neighbour first.",
                "按输入顺序选边，而不是先走编号最小的邻点。",
            ],
            example: Example { input: "4\n1 3\n1 2\n2 3\n1 4\n", output: "1\n3\n2\n1\n4\n" },
        },
        Mistake {
            words: [
                "Starting at the smallest vertex even when others have odd degree.",
                "即使其他顶点的度数为奇数，也从编号最小的顶点出发。",
            ],
            example: Example { input: "3\n3 1\n1 3\n2 3\n", output: "1\n3\n2\n1\n" },
        },
    ];

    const GENERATORS: &[Generator<Vec<Edge>>] = &[
        ("random", |dice| {
            let vertices = dice.size(VERTEX.at_least(2));
            walk(dice, vertices, false)
        }),
        ("circuit-with-gaps", |dice| {
            let vertices = dice.size(VERTEX.at_least(2)).div_ceil(2).max(2);
            walk(dice, vertices, true).into_iter().map(|(a, b)| (2 * a + 1, 2 * b + 1)).collect()
        }),
        ("parallel-edges", |dice| walk(dice, 3, false)),
        ("chain", |dice| {
            let vertices = dice.size(VERTEX.at_least(2));
            let (order, count) = (dice.permutation(vertices), dice.size(EDGES));
            scrambled(dice, (0..count).map(|at| (order[at % vertices], order[(at + 1) % vertices])).collect())
        }),
    ];

    fn read(text: &mut Scanner) -> Result<Vec<Edge>> {
        let (count, mut places) = (text.integer(EDGES)?, Vec::new());
        let edges = text.list(count, |text| {
            let a: usize = text.integer(VERTEX)?;
            places.push(text.place());
            let b: usize = text.integer(VERTEX)?;
            text.require(a != b || !text.is_judge(), "the judge has no loops")?;
            Ok((a - 1, b - 1))
        })?;
        match obstacle(&edges, &parities(&edges)) {
            Some((edge, fault)) => Err(text.error_at(places[edge], fault)),
            None => Ok(edges),
        }
    }

    fn write_input(edges: &Vec<Edge>, out: &mut Printer) {
        out.line(edges.len());
        edges.iter().for_each(|(a, b)| out.row([a + 1, b + 1]));
    }

    fn solve(edges: &Vec<Edge>) -> Result<Solution> {
        solve(edges)
    }

    fn write(_: &Vec<Edge>, solution: &Solution, out: &mut Printer) {
        solution.vertices.iter().for_each(|vertex| out.line(vertex + 1));
    }

    fn explain(_: &Vec<Edge>, solution: &Solution, witness: &mut Witness) {
        witness.say("Each edge of the input comes once, and begins where the one before it ends.");
        witness.fact("odd_vertices", from_one(&solution.odd_vertices));
        let steps = solution.edges.iter().zip(solution.vertices.windows(2));
        let rows = steps.map(|(edge, ends)| row![edge + 1, ends[0] + 1, ends[1] + 1]);
        witness.table("steps", ["edge", "from", "to"], rows);
    }

    fn rarity(edges: &Vec<Edge>) -> Option<[&'static str; 2]> {
        edges
            .iter()
            .all(|edge| edge.0.min(edge.1) > 0)
            .then_some(["No edge touches vertex 1.", "没有任何边与顶点 1 相连。"])
    }

    fn draw(_: &Vec<Edge>, solution: &Solution, canvas: &mut Canvas) {
        let vertices =
            Vec::from_iter(std::collections::BTreeSet::from_iter(solution.vertices.iter().copied()));
        let place = |vertex: usize| vertices.partition_point(|&other| other < vertex);
        let steps = solution
            .vertices
            .windows(2)
            .zip(1..)
            .map(|(ends, step)| (place(ends[0]), place(ends[1]), Tone::Plain.on(step)));
        let labels = vertices
            .iter()
            .map(|vertex| Tone::marked_if(solution.odd_vertices.contains(vertex)).on(vertex + 1));
        canvas.graph(
            "The steps of the trail, in order. Vertices of odd degree are marked.",
            true,
            labels,
            steps,
        );
    }
}

/// The edges of a random walk among two or more vertices.
fn walk(dice: &mut Dice, vertices: usize, is_closed: bool) -> Vec<Edge> {
    let start = dice.below(vertices);
    let (count, mut here) = (dice.size(EDGES.at_least(1 + i64::from(is_closed))), start);
    let mut edges = dice.list(count - usize::from(is_closed), |dice, _| {
        let next = if dice.is_judge() { other_than(dice, here, vertices) } else { dice.below(vertices) };
        (std::mem::replace(&mut here, next), next)
    });
    if is_closed && here != start {
        edges.push((here, start));
    }
    scrambled(dice, edges)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    /// Each unused edge at a vertex, after its other end.
    fn exits(edges: &[Edge], here: usize) -> impl Iterator<Item = (usize, usize)> {
        let touching = edges.iter().enumerate().filter(move |(_, edge)| edge.0 == here || edge.1 == here);
        touching.map(move |(at, edge)| (edge.0 + edge.1 - here, at))
    }

    fn first_trail(edges: &[Edge], here: usize) -> Option<Vec<usize>> {
        let rests = exits(edges, here)
            .filter_map(|(next, at)| first_trail(&[&edges[..at], &edges[at + 1..]].concat(), next));
        let rest = if edges.is_empty() { Vec::new() } else { rests.min()? };
        Some([vec![here], rest].concat())
    }

    /// The vertices of a depth-first walk, in the order of arriving and in the order of leaving.
    fn records(edges: &[Edge], start: usize, is_sorted: bool) -> [Vec<usize>; 2] {
        let (mut edges, mut stack, mut arrived, mut left) =
            (edges.to_vec(), vec![start], vec![start], vec![]);
        while let Some(&here) = stack.last() {
            match exits(&edges, here).min_by_key(|&(next, at)| if is_sorted { next } else { at }) {
                Some((next, at)) => {
                    edges.remove(at);
                    stack.push(next);
                    arrived.push(next);
                }
                None => left.extend(stack.pop()),
            }
        }
        [arrived, left]
    }

    fn lines<'a>(vertices: impl Iterator<Item = &'a usize>) -> String {
        Printer::print(|out| vertices.for_each(|vertex| out.line(vertex + 1)))
    }

    #[test]
    fn agrees_with_trying_every_walk() {
        for_small_cases(&Judge, |edges, solution| {
            assert_eq!(Some(&solution.vertices), (0..6).find_map(|start| first_trail(edges, start)).as_ref());
            let mut used = solution.edges.clone();
            for (&edge, ends) in used.iter().zip(solution.vertices.windows(2)) {
                assert!([(ends[0], ends[1]), (ends[1], ends[0])].contains(&edges[edge]));
            }
            used.sort_unstable();
            assert!(used.into_iter().eq(0..edges.len()));
            let ends = [solution.vertices[0], solution.vertices[edges.len()]];
            assert_eq!(solution.odd_vertices, if ends[0] == ends[1] { &[][..] } else { &ends });
        });
    }

    #[test]
    fn a_graph_with_no_trail_is_refused_at_an_edge() {
        let place = |input| solved::<Judge>(input, Rules::Ours).unwrap_err().place();
        assert_eq!(place("3\n1 2\n1 3\n1 4\n"), Some((3, 1)));
        assert_eq!(place("3\n1 2\n3 3\n2 1\n"), Some((3, 1)));
        assert!(
            solve(&[]).is_err() && solve(&[(0, usize::MAX)]).is_err() && solve(&[(0, 0), (1, 1)]).is_err()
        );
    }

    #[test]
    fn wrong_orders_are_caught() {
        let start = |edges: &[Edge]| solve(edges).unwrap().vertices[0];
        let lowest = |edges: &[Edge]| edges.iter().map(|&(a, b)| a.min(b)).min().unwrap();
        assert_common_mistake(&Judge, Size::Judge, |edges| {
            lines(records(edges, start(edges), true)[1].iter())
        });
        assert_named(&Judge, Some(0), Size::Judge, |edges| {
            lines(records(edges, start(edges), true)[0].iter())
        });
        assert_named(&Judge, Some(1), Size::Judge, |edges| {
            lines(records(edges, start(edges), false)[1].iter().rev())
        });
        assert_named(&Judge, Some(2), Size::Judge, |edges| {
            lines(records(edges, lowest(edges), true)[1].iter().rev())
        });
    }
}
