//! Find the critical path of an acyclic graph, and every point that lies on one.
//!
//! Take the points in topological order, so that every edge leads forwards. The earliest time of a
//! point is the longest path to it from the start, which is known once those before it are. Then go
//! backwards: its latest time is the total less the longest path from it to the end.
//!
//! ```text
//!    2     3
//! 1 --→ 2 --→ 4      point      1  2  3  4
//!  \         /       earliest   0  2  1  5
//!   `→ 3 ---´        latest     0  2  4  5
//!   1     1
//! ```
//!
//! The best path through a point is its best way in joined to its best way out, so the point lies on
//! a longest path exactly when its two times agree. The two passes take O(n + m).

use crate::kit::*;
use crate::shared::edges::{check_ends, other_than};
use crate::shared::graph::Graph;

/// The point where it begins, the point where it ends, and the time that it takes.
pub type Episode = (usize, usize, u32);

/// The longest paths from the first point to the last.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Their length.
    pub length: u64,
    /// The points that lie on any of them, in increasing order.
    pub critical_points: Vec<usize>,
    /// The positions of the episodes along one of them.
    pub path: Vec<usize>,
    /// The earliest and latest time of each point, unless it is on no path from the first to the last.
    pub times: Vec<Option<(u64, u64)>>,
}

/// For 2 to 10^6 + 1 points and 1 to 10^6 episodes. It is an error if they form a cycle, or if none
/// of their paths leads from the first point to the last.
///
/// ```
/// let episodes = [(0, 1, 2), (1, 3, 3), (0, 2, 1), (2, 3, 1)];
/// let solution = tilewright_classics::graphs::longest_story::solve(4, &episodes)?;
/// assert_eq!((solution.length, solution.critical_points), (5, vec![0, 1, 3]));
/// assert_eq!(solution.times[2], Some((1, 4)));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(points: usize, episodes: &[Episode]) -> Result<Solution> {
    Limit::between("the number of points", 2, LAST.range(Rules::Ours).1 + 1).check(points)?;
    EPISODES.check(episodes.len())?;
    check_ends(points, episodes.iter().map(|&(from, to, _)| (from, to)))?;
    let order =
        in_order(points, episodes).map_err(|at| Error::input(format!("episode {at} lies on a cycle")))?;
    let ordered: Vec<Episode> = order.iter().map(|&at| episodes[at]).collect();
    let before = longest_paths(points, 0, ordered.iter().copied());
    let after =
        longest_paths(points, points - 1, ordered.iter().rev().map(|&(from, to, time)| (to, from, time)));
    let length = after[0].ok_or_else(|| Error::input("no path leads from the first point to the last"))?;
    let times: Vec<_> = (0..points).map(|point| Some((before[point]?, length - after[point]?))).collect();
    let critical_points =
        (0..points).filter(|&point| times[point].is_some_and(|(early, late)| early == late)).collect();
    let (mut path, mut here) = (Vec::new(), 0);
    for (at, (from, to, time)) in order.into_iter().zip(ordered) {
        if from == here && after[to].map(|rest| rest + u64::from(time)) == after[from] {
            path.push(at);
            here = to;
        }
    }
    Ok(Solution { length, critical_points, path, times })
}

/// The positions of the episodes, each after all that lead to it; or else that of one on a cycle.
fn in_order(points: usize, episodes: &[Episode]) -> std::result::Result<Vec<usize>, usize> {
    let graph = Graph::directed(points, episodes.iter().map(|&(from, to, _)| (from, to)));
    let mut awaited = vec![0u32; points];
    episodes.iter().for_each(|&(_, to, _)| awaited[to] += 1);
    let mut ready: std::collections::VecDeque<usize> =
        (0..points).filter(|&point| awaited[point] == 0).collect();
    let mut order = Vec::with_capacity(episodes.len());
    while let Some(point) = ready.pop_front() {
        for step in graph.from(point) {
            order.push(step.edge());
            awaited[step.to()] -= 1;
            ready.extend((awaited[step.to()] == 0).then_some(step.to()));
        }
    }
    // Each point that still waits does so for another, so going back from one ends up in a cycle.
    let (mut way_in, mut stuck) = (vec![0; points], None);
    for (at, &(_, to, _)) in episodes.iter().enumerate().filter(|(_, episode)| awaited[episode.0] > 0) {
        (way_in[to], stuck) = (at, Some(at));
    }
    stuck.map_or(Ok(order), |stuck| Err((0..points).fold(stuck, |at, _| way_in[episodes[at].0])))
}

fn longest_paths(points: usize, start: usize, ordered: impl Iterator<Item = Episode>) -> Vec<Option<u64>> {
    let mut longest = vec![None; points];
    longest[start] = Some(0);
    for (from, to, time) in ordered {
        longest[to] = longest[to].max(longest[from].map(|length| length + u64::from(time)));
    }
    longest
}

const LAST: Limit = Limit::new("n", 6, 1..=99, 1..=1_000_000);
const EPISODES: Limit = Limit::new("m", 11, 1..=120, 1..=1_000_000);
const TIME: Limit = Limit::new("k", 5, 1..=1_000, 1..=1_000_000_000);

pub(crate) struct Input {
    points: usize,
    episodes: Vec<Episode>,
}

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Input;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "longest-story",
        judges: &["Luogu P1476"],
        aliases: &[],
        layout: "n\nm\ni j k\n…\n",
        limits: &[LAST, EPISODES, TIME],
        sample: Example { input: "4\n6\n1 3 2\n3 2 4\n2 5 1\n1 4 3\n4 5 2\n3 5 5\n", output: "7\n1 2 3 5\n" },
        counterexample: Example { input: "1\n1\n1 2 1\n", output: "1\n2\n" },
        english: Text {
            title: "The longest story",
            task: "The episodes of a game are the edges of a directed acyclic graph on the points 1 to n + 1. Find the \
                   length of the longest path from point 1 to point n + 1, and every point on some path of that length.",
            input: "n, then m, then m lines `i j k`: an episode from i to j that takes time k. The numbers of the points \
                    need not be in topological order. There must be no cycle, and some path from 1 to n + 1. We also \
                    allow parallel episodes, and episodes on no such path, which are ignored.",
            output: "The length, then a line with the points in increasing order.",
            hints: [
                "With no cycle, the points can be put in an order in which every episode goes forwards.",
                "A point is on a longest path if the best way to it and the best way on from it add up to the total.",
            ],
            method: "In topological order, find the longest path from point 1 to each point. In the opposite order, find \
                     the longest from each point to n + 1. Keep the points where the two add up to the total. This \
                     takes O(n + m).",
            mistake: "The second pass must follow the edges backwards. Run forwards from n + 1, it finds no other point. \
                      Note also that the last point is n + 1, not n.",
        },
        chinese: Text {
            title: "休息中的小呆",
            task: "游戏的各段剧情是一张有向无环图的边，结点编号为 1 到 n + 1。求从结点 1 到结点 n + 1 的最长路径的长度，\
                   以及所有位于某条最长路径上的结点。",
            input: "先是 n 和 m，接下来 m 行，每行 `i j k`，表示从 i 到 j 的一段剧情，耗时 k。结点编号不一定是拓扑序。\
                    图中不能有环，且必须存在从 1 到 n + 1 的路径。我们还允许重边，以及不在任何这种路径上的边，后者会被忽略。",
            output: "第一行是最长路径的长度，第二行从小到大列出这些结点。",
            hints: [
                "没有环时，可以把各点排成一列，使每段剧情都向前走。",
                "如果到达某点的最长路与从它出发的最长路之和等于总长，它就在最长路上。",
            ],
            method: "按拓扑序求出从结点 1 到各结点的最长路，再按逆序求出各结点到 n + 1 的最长路。两者之和等于总长的结点即为所求。\
                     时间复杂度 O(n + m)。",
            mistake: "第二遍必须沿反向边进行；从 n + 1 出发沿正向边走，找不到其他任何结点。另外注意终点是 n + 1 而不是 n。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[Mistake {
        words: ["Ending the story one point too early.", "把终点的编号少算了一。"],
        example: Example { input: "1\n1\n1 2 1\n", output: "0\n1\n" },
    }];

    const GENERATORS: &[Generator<Input>] = &[
        ("random", |dice| story(dice, 4, |dice, _| dice.value(TIME))),
        ("ties", |dice| story(dice, 4, |dice, span| (span - i64::from(dice.one_in(8))).max(1))),
        ("chain", |dice| story(dice, 1, |dice, _| dice.value(TIME))),
        ("overflow", |dice| story(dice, 1, |dice, _| dice.extreme(TIME, 3))),
    ];

    fn read(text: &mut Scanner) -> Result<Input> {
        let (points, count) = (text.integer::<usize>(LAST)? + 1, text.integer(EPISODES)?);
        let mut places = Vec::new();
        let episodes = text.list(count, |text| {
            let from = text.index("i", points)?;
            places.push(text.place());
            Ok((from, text.index("j", points)?, text.integer(TIME)?))
        })?;
        in_order(points, &episodes)
            .map_err(|at| text.error_at(places[at], "this episode lies on a cycle"))?;
        Ok(Input { points, episodes })
    }

    fn write_input(input: &Input, out: &mut Printer) {
        out.line(input.points - 1);
        out.line(input.episodes.len());
        input.episodes.iter().for_each(|&(from, to, time)| out.row([from + 1, to + 1, time as usize]));
    }

    fn solve(input: &Input) -> Result<Solution> {
        solve(input.points, &input.episodes)
    }

    fn write(_: &Input, solution: &Solution, out: &mut Printer) {
        out.line(solution.length);
        out.row(solution.critical_points.iter().map(|point| point + 1));
    }

    fn explain(input: &Input, solution: &Solution, witness: &mut Witness) {
        witness.say(format!("The times along this path add up to {}.", solution.length));
        let path = solution.path.iter().map(|&at| (at, input.episodes[at]));
        let rows = path.map(|(at, (from, to, time))| row![at + 1, from + 1, to + 1, time]);
        witness.table("path", ["episode", "from", "to", "time"], rows);
        witness.say("No episode takes longer than the gap between the earliest times of its ends, so no path is longer.");
        witness.say(
            "The answer lists the points with no slack. Those on no path from start to end are left out.",
        );
        let rows = solution.times.iter().enumerate();
        let rows = rows.filter_map(|(point, times)| {
            times.map(|(early, late)| row![point + 1, early, late, late - early])
        });
        witness.table("points", ["point", "earliest", "latest", "slack"], rows);
    }

    fn draw(input: &Input, solution: &Solution, canvas: &mut Canvas) {
        let points =
            (0..input.points).map(|at| Tone::marked_if(solution.critical_points.contains(&at)).on(at + 1));
        let episodes =
            input.episodes.iter().enumerate().filter(|(_, episode)| episode.0.max(episode.1) < MOST_DRAWN);
        let edges = episodes
            .map(|(at, &(from, to, time))| (from, to, Tone::marked_if(solution.path.contains(&at)).on(time)));
        canvas.graph(
            format!("The marked path takes {}. Marked points have no slack.", solution.length),
            true,
            points,
            edges,
        );
    }
}

/// Lanes run side by side from the first point to the last, and further episodes cut across them.
/// `time` is told how far an episode goes in the hidden topological order.
fn story(dice: &mut Dice, lanes: usize, time: fn(&mut Dice, i64) -> i64) -> Input {
    let last = dice.size(LAST);
    let (mut tips, mut edges) = (vec![0; lanes], Vec::new());
    // Beyond the judge's rules, every other point is in no lane.
    let stride = if dice.is_judge() || lanes == 1 { 1 } else { 2 };
    dice.list((last - 1) / stride, |dice, at| {
        let point = (at + 1) * stride;
        edges.push((std::mem::replace(&mut tips[dice.below(lanes)], point), point));
    });
    tips.retain(|&tip| tip > 0);
    edges.extend(tips.iter().map(|&tip| (tip, last)).chain(tips.is_empty().then_some((0, last))));
    let further = dice.size(EPISODES).saturating_sub(edges.len());
    edges.extend(dice.list(further, |dice, _| {
        let a = dice.below(last + 1);
        let b = other_than(dice, a, last + 1);
        (a.min(b), a.max(b))
    }));
    if dice.is_judge() {
        edges.sort_unstable();
        edges.dedup();
    }
    let mut names: Vec<usize> = (0..=last).collect();
    dice.shuffle(&mut names[1..last]);
    let mut episodes = dice.list(edges.len(), |dice, at| {
        let (from, to) = edges[at];
        (names[from], names[to], time(dice, (to - from) as i64) as u32)
    });
    dice.shuffle(&mut episodes);
    Input { points: last + 1, episodes }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::Size;
    use crate::testing::*;

    /// Every path to the last point, as its points and the times at which it passes them.
    fn paths(input: &Input, here: usize, now: u64) -> Vec<Vec<(usize, u64)>> {
        if here == input.points - 1 {
            return vec![vec![(here, now)]];
        }
        let exits = input.episodes.iter().filter(|episode| episode.0 == here);
        let rests = exits.flat_map(|&(_, to, time)| paths(input, to, now + u64::from(time)));
        rests.map(|rest| [vec![(here, now)], rest].concat()).collect()
    }

    /// Bellman and Ford's method, where the points not yet reached have the length `unreached`.
    fn lengths(input: &Input, start: usize, is_reversed: bool, unreached: Option<u64>) -> Vec<Option<u64>> {
        let mut longest = vec![unreached; input.points];
        longest[start] = Some(0);
        for &(a, b, time) in (0..input.points).flat_map(|_| &input.episodes) {
            let (from, to) = if is_reversed { (b, a) } else { (a, b) };
            longest[to] = longest[to].max(longest[from].map(|length| length + u64::from(time)));
        }
        longest
    }

    fn two_passes(input: &Input, end: usize, is_reversed: bool, unreached: Option<u64>) -> String {
        let (before, after) =
            (lengths(input, 0, false, unreached), lengths(input, end, is_reversed, unreached));
        let is_critical = |&point: &usize| before[point].zip(after[point]).map(|(a, b)| a + b) == before[end];
        Printer::print(|out| {
            out.line(before[end].unwrap_or(0));
            out.row((0..input.points).filter(is_critical).map(|point| point + 1));
        })
    }

    #[test]
    fn agrees_with_trying_every_path() {
        for_small_cases(&Judge, |input, solution| {
            let (paths, total) = (paths(input, 0, 0), |path: &[(usize, u64)]| path[path.len() - 1].1);
            let length = paths.iter().map(|path| total(path)).max().unwrap();
            let critical = paths.iter().filter(|path| total(path) == length).flatten().map(|stop| &stop.0);
            assert!(
                solution.length == length
                    && BTreeSet::from_iter(critical).into_iter().eq(&solution.critical_points)
            );
            let mut times = vec![None; input.points];
            for path in &paths {
                for &(point, now) in path {
                    let (early, late) = times[point].unwrap_or((0, length));
                    times[point] = Some((now.max(early), late.min(length - total(path) + now)));
                }
            }
            assert_eq!(solution.times, times);
            let end = solution
                .path
                .iter()
                .map(|&at| input.episodes[at])
                .try_fold((0, 0), |(here, now), (from, to, time)| {
                    (from == here).then_some((to, now + u64::from(time)))
                });
            assert_eq!(end, Some((input.points - 1, length)));
        });
    }

    #[test]
    fn a_cycle_or_an_unreachable_end_is_refused() {
        let error = |input| solved::<Judge>(input, Rules::Ours).err().unwrap().to_string();
        assert_eq!(error("2 3\n1 2 1\n2 2 1\n2 3 1"), "line 3, column 1: this episode lies on a cycle");
        assert!(error("2 1\n1 2 1").contains("no path"));
        assert!(solve(2, &[(0, 1, 1), (1, 0, 1)]).is_err() && solve(2, &[(0, 2, 1)]).is_err());
    }

    #[test]
    fn wrong_passes_are_caught() {
        assert_common_mistake(&Judge, Size::Judge, |input| two_passes(input, input.points - 1, false, None));
        assert_named(&Judge, Some(0), Size::Judge, |input| two_passes(input, input.points - 2, true, None));
        assert_caught(&Judge, Size::Max, |input| two_passes(input, input.points - 1, true, Some(0)));
    }

    #[test]
    fn a_32_bit_length_is_caught() {
        assert_caught(&Judge, Size::Max, |input| {
            let solution = Judge::solve(input).unwrap();
            let wrapped = Solution { length: (solution.length as u32).into(), ..solution };
            Printer::print(|out| Judge::write(input, &wrapped, out))
        });
    }
}
