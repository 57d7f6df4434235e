//! Connect all the computers cheaply: a minimum spanning tree, by Prim's method.
//!
//! Grow one tree from the first computer, always by the cheapest link that leaves it. That link is
//! safe. Add it to a best network that lacks it, and a cycle appears, which must leave the tree by
//! some other link too. That one costs no less, and can be dropped.
//!
//! Each computer outside the tree remembers its cheapest link into it, so a step needs one row of
//! the matrix. That is O(n²) in all, no more than reading the costs.

use crate::kit::*;

/// The cheapest network.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What all its links cost.
    pub cost: u64,
    /// In the order chosen: a computer that is connected already, the one that it connects, and the cost.
    pub links: Vec<(usize, usize, u32)>,
}

/// The costs are a symmetric matrix of 1 to 2,000 rows, with zeros on its diagonal.
///
/// ```
/// let solution = tilewright_classics::graphs::wiring::solve(&[vec![0, 2, 3], vec![2, 0, 2], vec![3, 2, 0]])?;
/// assert_eq!((solution.cost, solution.links), (4, vec![(0, 1, 2), (1, 2, 2)]));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(costs: &[Vec<u32>]) -> Result<Solution> {
    COMPUTERS.check(costs.len())?;
    ensure!(costs.iter().all(|row| row.len() == costs.len()), "the matrix must be square");
    for (a, row) in costs.iter().enumerate() {
        ensure!(row[a] == 0, "{DIAGONAL}");
        ensure!((0..a).all(|b| row[b] == costs[b][a]), "the matrix must be symmetric");
    }
    let mut offers: Vec<_> = (1..costs.len()).map(|computer| (0, computer, costs[0][computer])).collect();
    let mut links = Vec::new();
    while let Some(cheapest) = (0..offers.len()).min_by_key(|&at| offers[at].2) {
        let link @ (_, joined, _) = offers.remove(cheapest);
        for (from, to, cost) in &mut offers {
            if costs[joined][*to] < *cost {
                (*from, *cost) = (joined, costs[joined][*to]);
            }
        }
        links.push(link);
    }
    Ok(Solution { cost: links.iter().map(|link| u64::from(link.2)).sum(), links })
}

const DIAGONAL: &str = "the cost from a computer to itself must be 0";
const COMPUTERS: Limit = Limit::new("n", 5, 3..=100, 1..=2_000);
const COST: Limit = Limit::new("cᵢⱼ", 9, 0..=100_000, 0..=1_000_000_000);

type Costs = Vec<Vec<u32>>;

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Costs;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "wiring",
        judges: &["Luogu P1546", "COGS 457"],
        aliases: &["最短网络", "Agri-Net"],
        layout: "n\nc₁₁ c₁₂ … c₁ₙ\n…\ncₙ₁ cₙ₂ … cₙₙ\n",
        limits: &[COMPUTERS, COST],
        sample: Example { input: "4\n0 7 3 8\n7 0 5 2\n3 5 0 6\n8 2 6 0\n", output: "10\n" },
        counterexample: Example { input: "3\n0 2 3\n2 0 2\n3 2 0\n", output: "5\n" },
        english: Text {
            title: "Cheapest wiring",
            task: "A direct link between computers i and j costs cᵢⱼ. Connect all n computers, directly or through \
                   others, at the least total cost.",
            input: "n, then the n × n matrix of costs, which is symmetric and has zeros on its diagonal. A row may run \
                    over several lines. We take a zero off the diagonal as a free link. At COGS, n is from 2 to 1500.",
            output: "The least total cost.",
            hints: [
                "A cheapest network needs no cycle.",
                "Split the computers into two sets. Can it be wrong to take the cheapest link between them?",
            ],
            method: "Use Prim's method: grow a tree from one computer, always by the cheapest link that leaves it. Keep \
                     each outside computer's cheapest link in an array. This takes O(n²).",
            mistake: "Ranking computers by their whole distance from the first, as Dijkstra's method does, builds a tree \
                      of shortest paths, which can cost more. Within our limits, also beware of taking 0 for a missing \
                      link, and of a total beyond 32 bits.",
        },
        chinese: Text {
            title: "最优布线问题",
            task: "直接连接计算机 i 和 j 的费用为 cᵢⱼ。用最小的总费用使 n 台计算机直接或间接地全部连通。",
            input: "先是 n，然后是 n × n 的费用矩阵，矩阵对称且对角线为 0。矩阵的一行可能分成多行给出。\
                    我们把对角线以外的 0 看作免费的连接。在 COGS 上，n 的范围是 2 到 1500。",
            output: "最小总费用。",
            hints: ["最便宜的网络不需要环。", "把计算机分成两组。选用两组之间最便宜的连线会出错吗？"],
            method: "使用 Prim 算法：从一台计算机开始扩展一棵树，每次加入连向树外的最便宜的边。\
                     用数组记录树外每台计算机连到树上的最小费用。时间复杂度 O(n²)。",
            mistake: "像 Dijkstra 算法那样按到起点的总距离选点，得到的是最短路径树，费用可能更高。\
                      在我们的范围内，还要注意 0 不表示没有边，总费用也可能超出 32 位整数。",
        },
    };

    const GENERATORS: &[Generator<Costs>] = &[
        ("random", |dice| matrix(dice, |dice, _| dice.value(COST.at_least(1)))),
        ("ties-and-zeros", |dice| matrix(dice, |dice, _| dice.between(dice.is_judge().into(), 3))),
        ("chain", |dice| matrix(dice, |dice, gap| 2 * gap as i64 + dice.between(0, 1))),
        ("overflow", |dice| matrix(dice, |dice, _| dice.extreme(COST, 50))),
    ];

    fn read(text: &mut Scanner) -> Result<Costs> {
        let (computers, mut costs) = (text.integer(COMPUTERS)?, Costs::new());
        for a in 0..computers {
            let mut row = Vec::with_capacity(computers);
            for b in 0..computers {
                let cost = text.integer(COST)?;
                text.require(a != b || cost == 0, DIAGONAL)?;
                if let Some(mirrored) = costs.get(b).map(|row| row[a]).filter(|&mirrored| mirrored != cost) {
                    let place = format!("row {}, column {}", b + 1, a + 1);
                    return Err(
                        text.error(format!("the matrix must be symmetric, but {place} holds {mirrored}"))
                    );
                }
                row.push(cost);
            }
            costs.push(row);
        }
        Ok(costs)
    }

    fn write_input(costs: &Costs, out: &mut Printer) {
        out.line(costs.len());
        costs.iter().for_each(|row| out.row(row));
    }

    fn solve(costs: &Costs) -> Result<Solution> {
        solve(costs)
    }

    fn write(_: &Costs, solution: &Solution, out: &mut Printer) {
        out.line(solution.cost);
    }

    fn explain(_: &Costs, solution: &Solution, witness: &mut Witness) {
        witness.say("Each link is the cheapest from a computer that is connected so far to one that is not.");
        let rows = solution.links.iter().map(|&(from, to, cost)| row![from + 1, to + 1, cost]);
        witness.table("links", ["from", "to", "cost"], rows);
    }

    fn draw(costs: &Costs, solution: &Solution, canvas: &mut Canvas) {
        let links = solution.links.iter().map(|&(from, to, cost)| (from, to, Tone::Marked.on(cost)));
        canvas.graph(
            format!("These links join everything for {}.", solution.cost),
            false,
            (1..=costs.len()).map(|at| Tone::Plain.on(at)),
            links,
        );
    }
}

/// `cost` is told how far apart the numbers of the two computers are.
fn matrix(dice: &mut Dice, cost: fn(&mut Dice, usize) -> i64) -> Costs {
    let computers = dice.side(COMPUTERS);
    let lower = dice.list(computers, |dice, a| dice.list(a, |dice, b| cost(dice, a - b) as u32));
    let entry = |a: usize, b: usize| if a == b { 0 } else { lower[a.max(b)][a.min(b)] };
    (0..computers).map(|a| (0..computers).map(|b| entry(a, b)).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    #[test]
    fn agrees_with_trying_every_tree() {
        for_small_cases(&Judge, |costs, solution| {
            let n = costs.len();
            // Digit a of a choice is the parent of a. Computer 0 is the root, and its own parent.
            let totals = (0..n.pow(n as u32)).step_by(n).filter_map(|choice| {
                let parent = |a: usize| choice / n.pow(a as u32) % n;
                let is_tree = (0..n).all(|a| (0..n).fold(a, |a, _| parent(a)) == 0);
                is_tree.then(|| (0..n).map(|a| u64::from(costs[a][parent(a)])).sum::<u64>())
            });
            assert_eq!(totals.min(), Some(solution.cost));
            let mut connected = vec![0];
            for &(from, to, cost) in &solution.links {
                assert!(connected.contains(&from) && !connected.contains(&to) && cost == costs[from][to]);
                assert!(
                    (0..n).all(|b| connected.contains(&b) || connected.iter().all(|&a| costs[a][b] >= cost))
                );
                connected.push(to);
            }
            assert_eq!(connected.len(), n);
        });
    }

    #[test]
    fn a_lopsided_matrix_is_refused() {
        assert_eq!(solved::<Judge>("2\n0 1\n2 0\n", Rules::Ours).unwrap_err().place(), Some((3, 1)));
        for costs in [vec![], vec![vec![1]], vec![vec![0, 1], vec![1]], vec![vec![0, 1], vec![2, 0]]] {
            assert!(solve(&costs).is_err());
        }
    }

    #[test]
    fn a_tree_of_shortest_paths_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |costs| {
            let mut ways: Vec<(u32, u32)> = costs[0].iter().map(|&cost| (cost, cost)).collect();
            for (a, b) in (0..costs.len().pow(3)).map(|at| (at / costs.len() % costs.len(), at % costs.len()))
            {
                if ways[a].0 + costs[a][b] < ways[b].0 {
                    ways[b] = (ways[a].0 + costs[a][b], costs[a][b]);
                }
            }
            ways.iter().map(|way| way.1).sum::<u32>().to_string()
        });
    }

    #[test]
    fn missing_links_and_a_32_bit_total_are_caught() {
        assert_caught(&Judge, Size::Max, |costs| (solve(costs).unwrap().cost as i32).to_string());
        assert_caught(&Judge, Size::Max, |costs| {
            let entry = |a: usize, b: usize| if a != b && costs[a][b] == 0 { u32::MAX } else { costs[a][b] };
            let dear: Costs =
                (0..costs.len()).map(|a| (0..costs.len()).map(|b| entry(a, b)).collect()).collect();
            solve(&dear).unwrap().cost.to_string()
        });
    }
}
