//! Group the guests who can all reach each other: strongly connected components, by Kosaraju's method.
//!
//! Search depth first, and note the order in which the vertices are finished. If an edge leads from
//! one component to another, the first holds a vertex that is finished after all of the second. So
//! the vertex finished last lies in a component that no edge enters, and searching from it against
//! the edges finds that component and nothing more. Set it aside, and repeat.
//!
//! ```text
//! 1 ⇄ 2 → 3 ⇄ 4      finished: 4 3 2 1
//!                    backwards from 1: {1, 2}, then from 3: {3, 4}
//! ```
//!
//! The components come out in topological order. The two searches take O(n + m).

use crate::kit::*;
use crate::shared::edges::{Edge, check_ends, from_one, other_than};
use crate::shared::graph::Graph;

/// The fewest groups.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How many there are.
    pub count: usize,
    /// For each guest, the number of their group. Nobody lists a guest of an earlier group.
    pub group_of: Vec<usize>,
}

impl Solution {
    /// The members of each group.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let mut guests: Vec<usize> = (0..self.group_of.len()).collect();
        guests.sort_by_key(|&guest| self.group_of[guest]);
        guests.chunk_by(|&a, &b| self.group_of[a] == self.group_of[b]).map(<[usize]>::to_vec).collect()
    }
}

/// For 1 to 10^6 guests and up to 2 × 10^6 entries, each a guest and somebody on their list.
///
/// ```
/// let solution = tilewright_classics::graphs::dance_party::solve(3, &[(0, 1), (1, 0), (2, 1)])?;
/// assert_eq!((solution.count, solution.groups()), (2, vec![vec![2], vec![0, 1]]));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(guests: usize, entries: &[(usize, usize)]) -> Result<Solution> {
    GUESTS.check(guests)?;
    ENTRIES.check(entries.len())?;
    check_ends(guests, entries.iter().copied())?;
    let finished = finishing_order(&Graph::directed(guests, entries.iter().copied()), guests);
    let reversed = Graph::directed(guests, entries.iter().map(|&(from, to)| (to, from)));
    let (mut count, mut group_of) = (0, vec![0; guests]);
    let (mut is_placed, mut waiting) = (vec![false; guests], std::collections::VecDeque::new());
    for first in finished.into_iter().rev() {
        if std::mem::replace(&mut is_placed[first], true) {
            continue;
        }
        waiting.push_back(first);
        while let Some(guest) = waiting.pop_front() {
            group_of[guest] = count;
            let listers = reversed.from(guest).iter().map(|step| step.to());
            waiting.extend(listers.filter(|&other| !std::mem::replace(&mut is_placed[other], true)));
        }
        count += 1;
    }
    Ok(Solution { count, group_of })
}

fn finishing_order(graph: &Graph, vertices: usize) -> Vec<usize> {
    let (mut is_seen, mut finished, mut path) = (vec![false; vertices], Vec::new(), Vec::new());
    for root in 0..vertices {
        if !std::mem::replace(&mut is_seen[root], true) {
            path.push((root, graph.from(root).iter()));
        }
        while let Some((_, steps)) = path.last_mut() {
            match steps.find(|step| !std::mem::replace(&mut is_seen[step.to()], true)) {
                Some(step) => path.push((step.to(), graph.from(step.to()).iter())),
                None => finished.extend(path.pop().map(|(vertex, _)| vertex)),
            }
        }
    }
    finished
}

const GUESTS: Limit = Limit::new("n", 7, 1..=200, 1..=1_000_000);
const ENTRIES: Limit = Limit::new("m", 12, 0..=39_800, 0..=2_000_000);

pub(crate) struct Input {
    guests: usize,
    entries: Vec<Edge>,
}

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Input;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "dance-party",
        judges: &["Vijos 1022"],
        aliases: &["Victoria的舞会2"],
        layout: "n\nlist₁ 0\n…\nlistₙ 0\n",
        limits: &[GUESTS, ENTRIES],
        sample: Example { input: "5\n2 0\n3 0\n1 4 0\n0\n4 0\n", output: "3\n" },
        counterexample: Example { input: "3\n2 0\n3 0\n0\n", output: "1\n" },
        english: Text {
            title: "Dance party",
            task: "Each of n guests lists those they are willing to talk to, and willingness carries along chains of \
                   lists. Split the guests into the fewest groups in which everyone is willing to talk to everyone else.",
            input: "n, then n lists of guest numbers, each ended by `0`. Nobody lists themself. The lists hold m numbers \
                    in all, not counting the zeros; m itself is not given.",
            output: "The number of groups.",
            hints: [
                "Willingness need not be returned. When can two guests be in one group?",
                "Each must be reachable from the other, in the directed graph of the lists.",
            ],
            method: "Count the strongly connected components. Search depth first and note the order of finishing. Then \
                     search the reversed graph, from the last finished to the first: each new search finds one \
                     component. This takes O(n + m).",
            mistake: "Ignoring direction, as a union-find does, joins guests whose willingness goes only one way.",
        },
        chinese: Text {
            title: "舞会",
            task: "n 位客人各自列出愿意与之交流的人，这种意愿可以沿名单传递。把客人分成尽量少的组，使组内任意两人都愿意互相交流。",
            input: "先是 n，然后是 n 份名单，每份是若干客人编号，以 `0` 结束。名单中不含本人。\
                    不计结尾的 0，所有名单共有 m 个编号；输入中不给出 m。",
            output: "最少的组数。",
            hints: [
                "愿意交谈不一定是相互的。两位客人什么时候能同组？",
                "在名单构成的有向图中，两人必须能互相到达。",
            ],
            method: "统计强连通分量的个数。先做深度优先搜索，记下各顶点的完成顺序；再按完成顺序从后往前在反图上搜索，\
                     每次新的搜索恰好得到一个分量。时间复杂度 O(n + m)。",
            mistake: "忽略方向（例如直接用并查集），会把只有单向意愿的客人分到同一组。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[Mistake {
        words: [
            "Joining only guests who list each other, which misses longer cycles.",
            "只合并互相列出对方的客人，漏掉了更长的环。",
        ],
        example: Example { input: "3\n2 0\n3 0\n1 0\n", output: "3\n" },
    }];

    const GENERATORS: &[Generator<Input>] = &[
        ("sparse", |dice| {
            party(dice, |dice, guest, guests| [0; 2].map(|_| other_than(dice, guest, guests)).into())
        }),
        ("dense", |dice| {
            let guests = dice.size(GUESTS.at_least(2));
            let count = dice.size(ENTRIES);
            let entries = dice.list(count, |dice, _| {
                let guest = dice.below(guests);
                (guest, other_than(dice, guest, guests))
            });
            Input::new(dice, guests, entries)
        }),
        ("chain", |dice| party(dice, |_, guest, guests| (guest + 1..guests).take(1).collect())),
        ("ring", |dice| party(dice, |_, guest, guests| vec![(guest + 1) % guests])),
        ("one-way-links", |dice| {
            party(dice, |dice, guest, guests| {
                let next_in_ring = if guest % 3 == 2 { guest - 2 } else { guest + 1 };
                [next_in_ring, dice.below(guest + 1)]
                    .into_iter()
                    .filter(|&other| other < guests && other != guest)
                    .collect()
            })
        }),
    ];

    fn read(text: &mut Scanner) -> Result<Input> {
        let (guests, mut entries) = (text.integer::<usize>(GUESTS)?, Vec::new());
        let listed = Limit::between("a guest, or the 0 that ends a list,", 0, guests as i64);
        for guest in 0..guests {
            while let Some(other) = text.integer::<usize>(listed)?.checked_sub(1) {
                text.require(other != guest, "a guest may not list themself")?;
                entries.push((guest, other));
                text.require(
                    ENTRIES.check(entries.len()).is_ok(),
                    "the lists may hold 2000000 numbers in all",
                )?;
            }
        }
        Ok(Input { guests, entries })
    }

    fn write_input(input: &Input, out: &mut Printer) {
        out.line(input.guests);
        let lists = Graph::directed(input.guests, input.entries.iter().copied());
        (0..input.guests)
            .for_each(|guest| out.row(lists.from(guest).iter().map(|step| step.to() + 1).chain([0])));
    }

    fn solve(input: &Input) -> Result<Solution> {
        solve(input.guests, &input.entries)
    }

    fn write(_: &Input, solution: &Solution, out: &mut Printer) {
        out.line(solution.count);
    }

    fn explain(_: &Input, solution: &Solution, witness: &mut Witness) {
        witness.say("Within a group, chains of lists lead from everyone to everyone.");
        witness.say("Nobody lists a guest of an earlier group, so no two groups can be joined.");
        let rows = solution
            .groups()
            .into_iter()
            .zip(1usize..)
            .map(|(members, group)| row![group, from_one(&members)]);
        witness.table("groups", ["group", "members"], rows);
    }

    fn draw(input: &Input, solution: &Solution, canvas: &mut Canvas) {
        let group = &solution.group_of;
        let edges = input
            .entries
            .iter()
            .map(|&(a, b)| (a, b, if group[a] == group[b] { Tone::Marked } else { Tone::Faint }.on("")));
        let guests = group.iter().zip(1..).map(|(&group, guest)| Tone::Group(group).on(guest));
        canvas.graph(
            format!(
                "Groups: {}. Solid arrows lead round each, and dashed ones never lead back.",
                solution.count
            ),
            true,
            guests,
            edges,
        );
    }
}

impl Input {
    /// The judge's lists name nobody twice.
    fn new(dice: &Dice, guests: usize, mut entries: Vec<Edge>) -> Self {
        if dice.is_judge() {
            entries.sort_unstable();
            entries.dedup();
        }
        Self { guests, entries }
    }
}

/// Makes the list of each guest out of two or more, then renumbers them.
fn party(dice: &mut Dice, list: fn(&mut Dice, usize, usize) -> Vec<usize>) -> Input {
    let (guests, mut entries) = (dice.size(GUESTS), Vec::new());
    let names = dice.permutation(guests);
    dice.list(if guests > 1 { guests } else { 0 }, |dice, guest| {
        entries.extend(list(dice, guest, guests).into_iter().map(|other| (names[guest], names[other])));
    });
    Input::new(dice, guests, entries)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    #[test]
    fn agrees_with_the_transitive_closure() {
        for_small_cases(&Judge, |Input { guests, entries }, solution| {
            let mut reach: Vec<u32> = (0..*guests).map(|guest| 1 << guest).collect();
            (0..*guests).flat_map(|_| entries).for_each(|&(from, to)| reach[from] |= reach[to]);
            let groups = solution.groups();
            for guest in 0..*guests {
                let mutual =
                    (0..*guests).filter(|&other| reach[guest] >> other & reach[other] >> guest & 1 == 1);
                assert_eq!(groups[solution.group_of[guest]], mutual.collect::<Vec<_>>());
            }
            assert_eq!(groups.len(), solution.count);
            assert!(entries.iter().all(|&(from, to)| solution.group_of[from] <= solution.group_of[to]));
        });
    }

    #[test]
    fn ignoring_direction_or_chains_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |input| {
            let both_ways: Vec<Edge> = input.entries.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).collect();
            solve(input.guests, &both_ways).unwrap().count.to_string()
        });
        assert_named(&Judge, Some(0), Size::Judge, |input| {
            let mutual = input.entries.iter().copied().filter(|&(a, b)| input.entries.contains(&(b, a)));
            solve(input.guests, &mutual.collect::<Vec<_>>()).unwrap().count.to_string()
        });
    }
}
