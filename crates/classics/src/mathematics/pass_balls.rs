//! Return every ball to its owner in the fewest swaps, and in the fewest rounds of disjoint swaps.
//!
//! Follow each child to the owner of the ball in their hands, and the children fall into cycles. A
//! swap splits one cycle or joins two, and the aim is n cycles of one. So a cycle of length L needs
//! L − 1 swaps. One round only exchanges pairs, so a cycle longer than 2 needs two rounds.
//!
//! Both bounds are met at once, because a rotation is two reflections. First reverse the balls along
//! the whole cycle, then along all of it but its first child:
//!
//! ```text
//! child           0 1 2 3 4
//! holds           1 2 3 4 0
//! after round 1   0 4 3 2 1      swap 0 with 4, and 1 with 3
//! after round 2   0 1 2 3 4      swap 1 with 4, and 2 with 3
//! ```
//!
//! This takes O(n).

use crate::kit::*;

/// A schedule with both the fewest swaps and the fewest rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How many swaps it has.
    pub swaps: usize,
    /// For each round, the pairs of children who swap.
    pub rounds: Vec<Vec<(usize, usize)>>,
    /// The cycles of two or more children. Each child holds the ball of the next.
    pub cycles: Vec<Vec<usize>>,
}

/// Child i holds ball `balls[i]`. They must be 0 to n − 1, each once.
///
/// ```
/// let solution = tilewright_classics::mathematics::pass_balls::solve(&[1, 2, 0, 3])?;
/// assert_eq!(solution.swaps, 2);
/// assert_eq!(solution.rounds, [[(0, 2)], [(1, 2)]]);
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(balls: &[usize]) -> Result<Solution> {
    let (mut is_seen, mut cycles) = (vec![false; balls.len()], Vec::new());
    let mut rounds = vec![Vec::new(), Vec::new()];
    for first in 0..balls.len() {
        if std::mem::replace(&mut is_seen[first], true) || balls[first] == first {
            continue;
        }
        let (mut cycle, mut child) = (vec![first], balls[first]);
        while child != first {
            ensure!(child < balls.len(), "ball {child} belongs to no child");
            ensure!(!std::mem::replace(&mut is_seen[child], true), "ball {child} is held twice");
            cycle.push(child);
            child = balls[child];
        }
        for (round, reversed) in rounds.iter_mut().zip([&cycle[..], &cycle[1..]]) {
            let pairs = reversed.iter().copied().zip(reversed.iter().copied().rev());
            round.extend(pairs.take(reversed.len() / 2));
        }
        cycles.push(cycle);
    }
    rounds.retain(|round| !round.is_empty());
    Ok(Solution { swaps: rounds.iter().map(Vec::len).sum(), rounds, cycles })
}

const CHILDREN: Limit = Limit::new("n", 6, 2..=20_000, 1..=2_000_000);

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Vec<usize>;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "pass-balls",
        judges: &["Tyvj 1735"],
        aliases: &[],
        layout: "n\np₁\n…\npₙ\n",
        limits: &[CHILDREN],
        sample: Example { input: "5\n3\n5\n4\n1\n2\n", output: "3\n2\n" },
        counterexample: Example { input: "2\n1\n2\n", output: "0\n1\n" },
        english: Text {
            title: "Passing balls",
            task: "Child i holds ball pᵢ, and wants ball i. Any two children may swap balls, and in one round each child \
                   joins at most one swap. Find the fewest swaps, and the fewest rounds, that give everyone their own.",
            input: "n, then p₁ to pₙ, one on each line. They are 1 to n, each once.",
            output: "The fewest swaps on one line, and the fewest rounds on the next.",
            hints: [
                "Follow each ball to the child who wants it. The children fall into cycles.",
                "A swap can split a cycle in two. For the rounds, recall that two reflections make a rotation.",
            ],
            method: "Split the permutation into cycles. One of length L needs L − 1 swaps and min(L − 1, 2) rounds: \
                     reverse the balls along the whole cycle, then along all but its first child. Add up the swaps and \
                     take the most rounds, in O(n).",
            mistake: "Printing 1 round whenever no cycle is longer than 2 forgets that children who all hold their own \
                      balls need no round at all.",
        },
        chinese: Text {
            title: "传球问题",
            task: "第 i 个小朋友拿着 pᵢ 号球，他想要 i 号球。任意两人可以交换手中的球，每一轮中每人至多参加一次交换。\
                   分别求让所有人拿到自己的球所需的最少交换次数和最少轮数。",
            input: "第一行 n，接下来 n 行依次是 p₁ 到 pₙ，它们是 1 到 n 的一个排列。",
            output: "第一行输出最少交换次数，第二行输出最少轮数。",
            hints: [
                "顺着每个球找到想要它的孩子。孩子们分成若干个环。",
                "一次交换能把一个环分成两个。至于轮数，想一想两次反射合起来是一次旋转。",
            ],
            method: "把排列分解成环。长为 L 的环需要 L − 1 次交换和 min(L − 1, 2) 轮：先把整个环上的球翻转，再把除第一个人以外的\
                     部分翻转。交换次数求和，轮数取最大值，时间复杂度 O(n)。",
            mistake: "只要没有长度超过 2 的环就输出 1 轮，忽略了所有人本来就拿着自己的球时一轮也不需要。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[Mistake {
        words: [
            "Halving each cycle round by round, though two rounds are always enough.",
            "每轮把环减半，其实两轮总是够的。",
        ],
        example: Example { input: "5\n2\n3\n4\n5\n1\n", output: "4\n3\n" },
    }];

    const GENERATORS: &[Generator<Vec<usize>>] = &[
        ("random", |dice| {
            let children = dice.size(CHILDREN);
            dice.permutation(children)
        }),
        ("already-home", |dice| (0..dice.size(CHILDREN)).collect()),
        ("pairs", |dice| with_cycles(dice, |dice| 1 + dice.below(2))),
        ("short-cycles", |dice| with_cycles(dice, |dice| 1 + dice.below(4))),
        ("one-cycle", |dice| with_cycles(dice, |_| usize::MAX)),
    ];

    fn read(text: &mut Scanner) -> Result<Vec<usize>> {
        let children = text.integer(CHILDREN)?;
        let mut is_held = vec![false; children];
        text.list(children, |text| {
            let ball = text.index("pᵢ", children)?;
            text.require(!std::mem::replace(&mut is_held[ball], true), "another child holds this ball")?;
            Ok(ball)
        })
    }

    fn write_input(balls: &Vec<usize>, out: &mut Printer) {
        out.line(balls.len());
        balls.iter().for_each(|ball| out.line(ball + 1));
    }

    fn solve(balls: &Vec<usize>) -> Result<Solution> {
        solve(balls)
    }

    fn write(_: &Vec<usize>, solution: &Solution, out: &mut Printer) {
        out.line(solution.swaps);
        out.line(solution.rounds.len());
    }

    fn explain(_: &Vec<usize>, solution: &Solution, witness: &mut Witness) {
        witness.say("A cycle of L children needs L - 1 swaps, and two rounds if L > 2. These swaps return every ball.");
        let from_one = |cycle: &[usize]| cycle.iter().map(|child| child + 1).collect::<Vec<_>>();
        let cycles = solution.cycles.iter().map(|cycle| row![cycle.len(), from_one(cycle)]);
        witness.table("cycles", ["length", "children"], cycles);
        let rounds = solution.rounds.iter().enumerate();
        let swaps = rounds.flat_map(|(at, round)| round.iter().map(move |(a, b)| row![at + 1, a + 1, b + 1]));
        witness.table("swaps", ["round", "child", "with"], swaps);
    }

    fn draw(balls: &Vec<usize>, solution: &Solution, canvas: &mut Canvas) {
        let swaps = solution.rounds.iter().enumerate().flat_map(|(at, round)| {
            round
                .iter()
                .map(move |&(a, b)| (a, b, if at == 0 { Tone::Marked } else { Tone::Group(0) }.on(at + 1)))
        });
        let children = (0..balls.len()).map(|child| {
            solution
                .cycles
                .iter()
                .position(|cycle| cycle.contains(&child))
                .map_or(Tone::Plain, Tone::Group)
                .on(child + 1)
        });
        canvas.graph(
            "The swaps, each with its round. The children of a cycle share a colour.",
            false,
            children,
            swaps,
        );
    }
}

/// Cuts a shuffled line of children into cycles, each as long as `length` says or as the rest allows.
fn with_cycles(dice: &mut Dice, length: fn(&mut Dice) -> usize) -> Vec<usize> {
    let children = dice.size(CHILDREN);
    let (line, mut balls) = (dice.permutation(children), vec![0; children]);
    let mut rest = &line[..];
    while !rest.is_empty() {
        let cycle;
        (cycle, rest) = rest.split_at(length(dice).min(rest.len()));
        (0..cycle.len()).for_each(|at| balls[cycle[at]] = cycle[(at + 1) % cycle.len()]);
    }
    balls
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashMap, VecDeque};

    use super::*;
    use crate::Size;
    use crate::testing::*;

    /// Every set of up to `most` disjoint swaps among the children from `first` on.
    fn swapped(balls: &[usize], first: usize, most: usize, busy: usize) -> Vec<Vec<usize>> {
        let mut results = vec![balls.to_vec()];
        for (a, b) in (first..balls.len()).flat_map(|a| (a + 1..balls.len()).map(move |b| (a, b))) {
            if most > 0 && busy & (1 << a | 1 << b) == 0 {
                let mut balls = balls.to_vec();
                balls.swap(a, b);
                results.extend(swapped(&balls, a + 1, most - 1, busy | 1 << b));
            }
        }
        results
    }

    fn distances(most_at_once: usize) -> HashMap<Vec<usize>, usize> {
        let mut queue: VecDeque<Vec<usize>> = (1..=6).map(|children| (0..children).collect()).collect();
        let mut distances: HashMap<_, _> = queue.iter().map(|home| (home.clone(), 0)).collect();
        while let Some(balls) = queue.pop_front() {
            let further = distances[&balls] + 1;
            for next in swapped(&balls, 0, most_at_once, 0) {
                distances.entry(next.clone()).or_insert_with(|| {
                    queue.push_back(next);
                    further
                });
            }
        }
        distances
    }

    #[test]
    fn agrees_with_searching_every_schedule() {
        let (swaps, rounds) = (distances(1), distances(3));
        for_small_cases(&Judge, |balls, solution| {
            assert_eq!((solution.swaps, solution.rounds.len()), (swaps[balls], rounds[balls]));
            assert_eq!(solution.cycles.iter().map(|cycle| cycle.len() - 1).sum::<usize>(), solution.swaps);
            let mut held = balls.clone();
            for round in &solution.rounds {
                assert_eq!(
                    BTreeSet::from_iter(round.iter().flat_map(|&(a, b)| [a, b])).len(),
                    2 * round.len()
                );
                round.iter().for_each(|&(a, b)| held.swap(a, b));
            }
            assert!(held.is_sorted());
        });
    }

    #[test]
    fn only_permutations_are_taken() {
        for balls in [&[1][..], &[0, 0], &[1, 1], &[1, 2, 1], &[1, 0, 0], &[usize::MAX, 0]] {
            assert!(solve(balls).is_err(), "{balls:?}");
        }
        let error = Judge.answer("3\n2\n2\n1\n", Rules::Ours, &mut []).unwrap_err();
        assert_eq!(error.place(), Some((3, 1)));
    }

    #[test]
    fn an_idle_round_or_halving_cycles_is_caught() {
        let with_rounds = |balls: &Vec<usize>, rounds: fn(usize) -> usize| {
            let solution = solve(balls).unwrap();
            format!(
                "{}\n{}",
                solution.swaps,
                rounds(solution.cycles.iter().map(Vec::len).fold(1, usize::max))
            )
        };
        assert_common_mistake(&Judge, Size::Judge, |balls| {
            with_rounds(balls, |longest| 1 + usize::from(longest > 2))
        });
        assert_named(&Judge, Some(0), Size::Judge, |balls| {
            with_rounds(balls, |longest| longest.next_power_of_two().ilog2() as usize)
        });
    }
}
