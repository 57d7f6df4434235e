//! Fit the most ones into a string whose windows are bounded, by difference constraints.
//!
//! Let S(i) be the number of ones among the first i bits. Every rule has the form S(j) ≤ S(i) + w:
//!
//! ```text
//! bits i+1 to j hold at most k ones      S(j) ≤ S(i) + k      an edge i → j of weight k
//! bits i+1 to j hold at least k ones     S(i) ≤ S(j) − k      an edge j → i of weight −k
//! ```
//!
//! A bound on zeros is a bound on ones, and a single bit is a window with 0 to 1 ones. Adding up the
//! rules along a path shows that S(i) is at most the distance from 0 to i. The distances themselves
//! obey every rule, so they are the best string. A cycle of negative weight says that 0 is below 0,
//! and then no string fits.
//!
//! Bellman and Ford's method finds either in O(N²). Here the sweeps go up and down in turn, and stop
//! as soon as the edges that last lowered each sum form a cycle, since such a cycle is negative.

use crate::kit::*;

/// The least count, the greatest count, and the length of the windows that they apply to.
pub type Rule = (usize, usize, usize);

/// The best string, or why there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The most ones, if any string fits.
    pub ones: Option<usize>,
    /// A string that has so many. Empty if none fits.
    pub string: Vec<bool>,
    /// If none fits: bounds whose upper and lower kinds cover each bit equally often, though the lower
    /// ones ask for more ones in all than the upper ones allow.
    pub contradiction: Vec<Bound>,
}

/// What a rule says about the ones in one window.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bound {
    /// The positions of its bits.
    pub window: std::ops::Range<usize>,
    /// Whether it holds at most so many, and not at least.
    pub is_upper: bool,
    /// How many.
    pub ones: usize,
}

/// For a length from 1 to 10,000. In each rule, least ≤ greatest ≤ window ≤ length, and the window is not 0.
///
/// ```
/// let solution = tilewright_classics::graphs::binary_string::solve(3, (1, 2, 3), (1, 2, 3))?;
/// assert_eq!((solution.ones, solution.string), (Some(2), vec![true, true, false]));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(length: usize, zeros: Rule, ones: Rule) -> Result<Solution> {
    LENGTH.check(length)?;
    for (least, most, window) in [zeros, ones] {
        ensure!(least <= most && most <= window, "a rule needs least ≤ greatest ≤ window");
        Limit::between("a window", 1, length as i64).check(window)?;
    }
    let rules = rules_on_ones(zeros, ones);
    // A string of ones: each sum rests on the one before it, by the rule for a single bit.
    let mut prefixes =
        Prefixes { sums: (0..=length as i64).collect(), reasons: vec![Some((0, true)); length + 1], rules };
    prefixes.reasons[0] = None;
    while prefixes.sweep() {
        if let Some(start) = prefixes.on_a_cycle() {
            let cycle =
                std::iter::successors(Some(start), |&at| prefixes.source(at).filter(|&next| next != start));
            let contradiction = cycle.filter_map(|at| prefixes.bound(at)).collect();
            return Ok(Solution { ones: None, string: Vec::new(), contradiction });
        }
    }
    let string = prefixes.sums.windows(2).map(|pair| pair[0] < pair[1]).collect();
    Ok(Solution { ones: Some(prefixes.sums[length] as usize), string, contradiction: Vec::new() })
}

fn rules_on_ones((least, most, window): Rule, ones: Rule) -> [Rule; 3] {
    [(0, 1, 1), (window - most, window - least, window), ones]
}

struct Prefixes {
    rules: [Rule; 3],
    sums: Vec<i64>,
    /// The rule that last lowered each sum, and whether by its upper bound.
    reasons: Vec<Option<(u8, bool)>>,
}

impl Prefixes {
    /// Up by the upper bounds, then down by the lower. Returns whether any sum fell.
    fn sweep(&mut self) -> bool {
        let (count, rules, mut has_fallen) = (self.sums.len(), self.rules, false);
        let mut lower = |at: usize, source: usize, weight: i64, reason: (u8, bool)| {
            if self.sums.get(source).is_some_and(|sum| sum + weight < self.sums[at]) {
                (self.sums[at], self.reasons[at], has_fallen) =
                    (self.sums[source] + weight, Some(reason), true);
            }
        };
        for at in 0..count {
            for (rule, (_, most, window)) in (0..).zip(rules) {
                lower(at, at.wrapping_sub(window), most as i64, (rule, true));
            }
        }
        for at in (0..count).rev() {
            for (rule, (least, _, window)) in (0..).zip(rules) {
                lower(at, at + window, -(least as i64), (rule, false));
            }
        }
        has_fallen
    }

    /// The prefix whose sum last lowered this one's.
    fn source(&self, at: usize) -> Option<usize> {
        let (rule, is_upper) = self.reasons[at]?;
        let window = self.rules[usize::from(rule)].2;
        Some(if is_upper { at - window } else { at + window })
    }

    fn bound(&self, at: usize) -> Option<Bound> {
        let ((rule, is_upper), source) = (self.reasons[at]?, self.source(at)?);
        let (least, most, _) = self.rules[usize::from(rule)];
        Some(Bound {
            window: at.min(source)..at.max(source),
            is_upper,
            ones: if is_upper { most } else { least },
        })
    }

    /// Follows the sources from each prefix, until they end or meet an earlier walk or their own.
    fn on_a_cycle(&self) -> Option<usize> {
        let mut walked_from = vec![u32::MAX; self.sums.len()];
        (0..self.sums.len() as u32).find_map(|start| {
            let mut at = start as usize;
            while walked_from[at] == u32::MAX {
                walked_from[at] = start;
                at = self.source(at)?;
            }
            (walked_from[at] == start).then_some(at)
        })
    }
}

const LENGTH: Limit = Limit::new("N", 10, 3..=1_000, 1..=10_000);
const COUNT: Limit = Limit::new("A0, B0, A1, B1", 10, 1..=1_000, 0..=10_000);

pub(crate) struct Input {
    length: usize,
    zeros: Rule,
    ones: Rule,
}

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Input;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "binary-string",
        judges: &["Luogu P5751"],
        aliases: &["01串"],
        layout: "N A0 B0 L0 A1 B1 L1\n",
        limits: &[LENGTH, COUNT],
        sample: Example { input: "8 1 2 3 1 3 4\n", output: "6\n" },
        counterexample: Example { input: "3 1 2 3 1 2 3\n", output: "1\n" },
        english: Text {
            title: "Binary string",
            task: "In a string of N bits, every L0 consecutive bits must hold from A0 to B0 zeros, and every L1 \
                   consecutive bits from A1 to B1 ones. Find the most ones that such a string can have.",
            input: "`N A0 B0 L0 A1 B1 L1`, with A0 ≤ B0 ≤ L0 and A1 ≤ B1 ≤ L1. L0 and L1 are from 1 to N.",
            output: "The greatest number of ones, or `-1` if no string fits.",
            hints: [
                "Let sᵢ be the number of ones among the first i bits. Write every rule in terms of s.",
                "Each rule has the form sᵢ ≤ sⱼ + c. Distances in a graph keep rules of just that form.",
            ],
            method: "Each rule bounds the difference of two prefix sums, and neighbouring sums differ by 0 or 1. Make \
                     each bound an edge, and run Bellman–Ford from prefix 0. The distance to prefix N is the answer, \
                     and a negative cycle means that no string fits. This takes O(N²).",
            mistake: "Starting with every distance at 0 finds a string that fits, but not always the one with the most \
                      ones. Only prefix 0 may start at 0.",
        },
        chinese: Text {
            title: "01串问题",
            task: "长度为 N 的 01 串中，任意连续 L0 位里 0 的个数须在 A0 到 B0 之间，任意连续 L1 位里 1 的个数须在 A1 到 B1 之间。\
                   求这样的串最多能有多少个 1。",
            input: "一行 `N A0 B0 L0 A1 B1 L1`，满足 A0 ≤ B0 ≤ L0，A1 ≤ B1 ≤ L1。L0 和 L1 在 1 到 N 之间。",
            output: "1 的最多个数；若不存在满足条件的串，输出 `-1`。",
            hints: [
                "设 sᵢ 是前 i 位中 1 的个数。把每条规则都用 s 写出来。",
                "每条规则都形如 sᵢ ≤ sⱼ + c。图中的最短距离满足的正是这种不等式。",
            ],
            method: "每个条件都是对两个前缀和之差的限制，且相邻前缀和之差为 0 或 1。把这些差分约束建成边，从前缀 0 出发运行 \
                     Bellman–Ford 算法。到前缀 N 的距离就是答案，存在负环则无解。时间复杂度 O(N²)。",
            mistake: "把所有距离都初始化为 0，能得到一个合法的串，但其中的 1 不一定最多。只有前缀 0 的距离应初始化为 0。",
        },
    };

    const GENERATORS: &[Generator<Input>] = &[
        ("random", |dice| {
            let length = dice.side(LENGTH);
            let [zeros, ones] = [0; 2].map(|_| {
                let window = 1 + dice.below(length);
                let least = dice.between(dice.whole_range(COUNT).0, window as i64);
                (least as usize, dice.between(least, window as i64) as usize, window)
            });
            Input { length, zeros, ones }
        }),
        ("tight-fit", |dice| measured(dice, usize::MAX)),
        ("short-windows", |dice| measured(dice, 12)),
        // Exact counts in windows of nearly one length make the shortest paths zigzag.
        ("long-cycle", |dice| {
            let length = dice.side(LENGTH.at_least(3));
            let window = (length / 2 - dice.below(length / 8)).max(2);
            let (ones, other) = (window / 2, (window + 1 + dice.below(2)).min(length));
            let more = ones + dice.below(2);
            Input { length, zeros: (window - ones, window - ones, window), ones: (more, more, other) }
        }),
    ];

    fn read(text: &mut Scanner) -> Result<Input> {
        let length: usize = text.integer(LENGTH)?;
        let mut rule = |[a, b, l]: [&'static str; 3]| -> Result<Rule> {
            let least = text.integer(Limit::between(a, text.is_judge().into(), length as i64))?;
            let most = text.integer(Limit::between(b, least as i64, length as i64))?;
            Ok((least, most, text.integer(Limit::between(l, most as i64, length as i64).at_least(1))?))
        };
        Ok(Input { length, zeros: rule(["A0", "B0", "L0"])?, ones: rule(["A1", "B1", "L1"])? })
    }

    fn write_input(&Input { length, zeros, ones }: &Input, out: &mut Printer) {
        out.row([length, zeros.0, zeros.1, zeros.2, ones.0, ones.1, ones.2]);
    }

    fn solve(input: &Input) -> Result<Solution> {
        solve(input.length, input.zeros, input.ones)
    }

    fn write(_: &Input, solution: &Solution, out: &mut Printer) {
        out.line(solution.ones.map_or(-1, |ones| ones as i64));
    }

    fn explain(_: &Input, solution: &Solution, witness: &mut Witness) {
        if let Some(ones) = solution.ones {
            witness
                .say(format!("This string keeps both rules in every window, and its bits add up to {ones}."));
            let bits = solution.string.iter().map(|&bit| if bit { '1' } else { '0' });
            return witness.fact("string", bits.collect::<String>());
        }
        let total = |is_upper: bool| -> usize {
            solution
                .contradiction
                .iter()
                .filter(|bound| bound.is_upper == is_upper)
                .map(|bound| bound.ones)
                .sum()
        };
        witness.say("Each bit lies in as many windows marked \"at least\" as in windows marked \"at most\".");
        witness.say(format!(
            "Yet the first kind add up to {}, and the second only to {}.",
            total(false),
            total(true)
        ));
        let rows = solution.contradiction.iter().map(|Bound { window, is_upper, ones }| {
            row![window.start + 1, window.end, if *is_upper { "at most" } else { "at least" }, *ones]
        });
        witness.table("contradiction", ["first_bit", "last_bit", "holds", "ones"], rows);
    }

    fn draw(_: &Input, solution: &Solution, canvas: &mut Canvas) {
        if solution.ones.is_some() {
            let bits = solution.string.iter().map(|&bit| Tone::marked_if(bit).on(u8::from(bit)));
            return canvas.sequence("Every window of this string keeps both rules.", bits);
        }
        let windows = solution.contradiction.iter().map(|Bound { window, is_upper, ones }| {
            let label = Tone::marked_if(*is_upper)
                .on(format!("{} {ones}", if *is_upper { "at most" } else { "at least" }));
            (
                format!("bits {}-{}", window.start + 1, window.end),
                [window.start as f64, window.end as f64],
                label,
            )
        });
        canvas.intervals("These bounds on the ones in windows contradict one another.", windows);
    }
}

/// The tightest rules that a random string keeps, as far as the limits allow.
fn measured(dice: &mut Dice, longest_window: usize) -> Input {
    let length = dice.side(LENGTH);
    let string = dice.list(length, |dice, _| dice.one_in(2));
    let [zeros, ones] = [false, true].map(|counted| {
        let (window, floor) =
            (1 + dice.below(length.min(longest_window)), dice.whole_range(COUNT).0 as usize);
        let counts =
            string.windows(window).map(|bits| bits.iter().filter(|&&bit| bit == counted).count().max(floor));
        let (least, most) =
            counts.fold((window, 0), |(least, most), count| (count.min(least), count.max(most)));
        (least, most, window)
    });
    Input { length, zeros, ones }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::*;
    use crate::{Case, Size};

    fn fits(input: &Input, string: &[bool]) -> bool {
        [(false, input.zeros), (true, input.ones)].into_iter().all(|(counted, (least, most, window))| {
            string
                .windows(window)
                .all(|bits| (least..=most).contains(&bits.iter().filter(|&&bit| bit == counted).count()))
        })
    }

    fn ones_in(string: &[bool]) -> usize {
        string.iter().filter(|&&bit| bit).count()
    }

    fn assert_witnessed(input: &Input, solution: &Solution) {
        if let Some(ones) = solution.ones {
            assert!(fits(input, &solution.string));
            return assert_eq!((solution.string.len(), ones_in(&solution.string)), (input.length, ones));
        }
        let (mut cover, mut room) = (vec![0; input.length], 0);
        for Bound { window, is_upper, ones } in &solution.contradiction {
            let is_stated = |(least, most, length): Rule| {
                (length, if *is_upper { most } else { least }) == (window.len(), *ones)
            };
            assert!(rules_on_ones(input.zeros, input.ones).into_iter().any(is_stated));
            let sign = if *is_upper { 1 } else { -1 };
            cover[window.clone()].iter_mut().for_each(|times| *times += sign);
            room += sign * *ones as i64;
        }
        assert!(room < 0 && cover.iter().all(|&times| times == 0));
    }

    /// The textbook's rounds, in which every prefix but the first starts at `start`.
    fn bellman_ford(input: &Input, start: i64) -> String {
        let mut sums = vec![start; input.length + 1];
        sums[0] = 0;
        for _ in 0..input.length + 2 {
            let before = sums.clone();
            for (least, most, window) in rules_on_ones(input.zeros, input.ones) {
                for at in 0..=input.length - window {
                    sums[at + window] = sums[at + window].min(sums[at] + most as i64);
                    sums[at] = sums[at].min(sums[at + window] - least as i64);
                }
            }
            if sums == before {
                return (sums[input.length] - sums[0]).to_string();
            }
        }
        "-1".into()
    }

    #[test]
    fn agrees_with_trying_every_string() {
        for_small_cases(&Judge, |input, solution| {
            let strings = (0..1 << input.length)
                .map(|set| Vec::from_iter((0..input.length).map(|at| set >> at & 1 == 1)));
            assert_eq!(
                solution.ones,
                strings.filter(|string| fits(input, string)).map(|string| ones_in(&string)).max()
            );
            assert_witnessed(input, solution);
        });
    }

    #[test]
    fn longer_strings_agree_with_the_textbook() {
        for case in Case::growing(&Judge, Size::Judge, 0, 100) {
            let (input, solution) = solved::<Judge>(case.input(), Rules::Judge).unwrap();
            assert_eq!(verdict(&Judge, case.input(), &bellman_ford(&input, 1 << 40)), Verdict::Accepted);
            assert_witnessed(&input, &solution);
        }
    }

    #[test]
    fn starting_everything_at_zero_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |input| bellman_ford(input, 0));
    }
}
