//! Turn one string into another by rewriting rules, in the fewest steps, if ten are enough.
//!
//! Breadth-first search meets about b^10 strings when each has b successors. Searching from both
//! ends, with the rules reversed on the target's side, meets about 2b^5.
//!
//! ```text
//! start --> level 1 --> level 2      level 1 <-- target
//!                          \___________/
//!                         2 + 1 + 1 steps
//! ```
//!
//! Extend the side with the smaller frontier, by one whole level. While the sides share no string,
//! every chain is longer than their depths together. So the first string that they do share lies
//! on a shortest chain. A string is dropped if the steps that are left cannot mend its length.
//!
//! The search is still exponential, so it gives up, with an error, at 2,000,000 strings.

#[cfg(test)]
mod tests;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::kit::*;

const MOST_STEPS: usize = 10;
const MOST_STRINGS: usize = 2_000_000;
/// Strings of ASCII never take this much.
const MOST_BYTES: usize = 500_000_000;

/// One use of a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The index of the rule.
    pub rule: usize,
    /// How many characters come before the part that it replaces.
    pub position: usize,
    /// The string after it.
    pub result: String,
}

/// A shortest chain of steps, or `None` if ten are too few. There may be up to 6 rules, and every
/// word has 1 to 20 characters.
///
/// # Errors
///
/// Beyond those limits; and with [`is_exhaustion`](crate::Error::is_exhaustion) if the search has
/// to keep more than 2,000,000 strings, or 500 MB of them.
///
/// ```
/// let steps = tilewright_classics::search::string_transform::solve("aaaa", "abaa", &[("aa", "ba")])?.unwrap();
/// assert_eq!((steps.len(), steps[0].position), (1, 1));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(start: &str, target: &str, rules: &[(&str, &str)]) -> Result<Option<Vec<Step>>> {
    RULES.check(rules.len())?;
    for word in rules.iter().flat_map(|rule| [rule.0, rule.1]).chain([start, target]) {
        LENGTH.check(word.chars().count())?;
    }
    let step = |pair: &[Rc<str>]| {
        let uses = occurrences(&pair[0], rules);
        let mut uses =
            uses.filter(|&(rule, at)| *rewrite(&pair[0], at, rules[rule], &mut String::new()) == *pair[1]);
        uses.next().map(|(rule, at)| Step {
            rule,
            position: pair[0][..at].chars().count(),
            result: pair[1].to_string(),
        })
    };
    Ok(search([start, target], rules, MOST_STRINGS)?.map(|chain| chain.windows(2).filter_map(step).collect()))
}

/// Each rule with each byte at which its left side begins, overlaps included.
fn occurrences<'a>(string: &'a str, rules: &'a [(&str, &str)]) -> impl Iterator<Item = (usize, usize)> + 'a {
    rules.iter().enumerate().flat_map(move |(rule, (left, _))| {
        let windows = string.as_bytes().windows(left.len()).enumerate();
        windows.filter(|(_, window)| window.iter().copied().eq(left.bytes())).map(move |(at, _)| (rule, at))
    })
}

fn rewrite<'a>(string: &str, at: usize, (left, right): (&str, &str), buffer: &'a mut String) -> &'a str {
    buffer.clear();
    buffer.push_str(&string[..at]);
    buffer.push_str(right);
    buffer.push_str(&string[at + left.len()..]);
    buffer
}

fn search(ends: [&str; 2], rules: &[(&str, &str)], most_strings: usize) -> Result<Option<Vec<Rc<str>>>> {
    if ends[0] == ends[1] {
        return Ok(Some(vec![ends[0].into()]));
    }
    let rules = [rules.to_vec(), rules.iter().map(|&(left, right)| (right, left)).collect()];
    // Each string, and the index of the one that led to it. The two ends lead to themselves.
    let mut met: Vec<(Rc<str>, usize)> = vec![(ends[0].into(), 0), (ends[1].into(), 1)];
    let mut seen = [0, 1].map(|side| FxHashMap::from_iter([(met[side].0.clone(), side)]));
    let (mut frontiers, mut depths, mut bytes, mut buffer) = ([0..1, 1..2], [0, 0], 0, String::new());
    for _ in 0..MOST_STEPS {
        let side = usize::from(frontiers[1].len() < frontiers[0].len());
        depths[side] += 1;
        let growths = rules[side].iter().map(|(left, right)| right.len() as isize - left.len() as isize);
        let [least, most] = [isize::min, isize::max]
            .map(|pick| growths.clone().fold(0, pick) * (MOST_STEPS - depths[side]) as isize);
        let (level_start, is_last) = (met.len(), depths[0] + depths[1] == MOST_STEPS);
        for parent in frontiers[side].clone() {
            let string = met[parent].0.clone();
            for (rule, at) in occurrences(&string, &rules[side]) {
                let next = rewrite(&string, at, rules[side][rule], &mut buffer);
                if !(least..=most).contains(&(ends[1 - side].len() as isize - next.len() as isize)) {
                    continue;
                }
                if let Some(&other) = seen[1 - side].get(next) {
                    let back =
                        |from| std::iter::successors(Some(from), |&at: &usize| (at > 1).then(|| met[at].1));
                    let meeting = [parent, other];
                    let mut chain: Vec<usize> = back(meeting[side]).collect();
                    chain.reverse();
                    chain.extend(back(meeting[1 - side]));
                    return Ok(Some(chain.iter().map(|&at| met[at].0.clone()).collect()));
                }
                // The last level is never extended, so it need not be kept.
                if is_last || seen[side].contains_key(next) {
                    continue;
                }
                let next: Rc<str> = next.into();
                bytes += next.len();
                seen[side].insert(next.clone(), met.len());
                met.push((next, parent));
                if met.len() > most_strings || bytes > MOST_BYTES {
                    return Err(Error::exhaustion(format!(
                        "the answer is unknown: the search stopped after {} strings",
                        met.len() - 1
                    )));
                }
            }
        }
        frontiers[side] = level_start..met.len();
    }
    Ok(None)
}

const RULES: Limit = Limit::new("k", 3, 1..=6, 0..=6);
const LENGTH: Limit = Limit::new("ℓ", 5, 1..=20, 1..=20);

type Pair = (String, String);

pub(crate) struct Input {
    ends: Pair,
    rules: Vec<Pair>,
}

impl Input {
    fn rules(&self) -> Vec<(&str, &str)> {
        self.rules.iter().map(|(left, right)| (&left[..], &right[..])).collect()
    }
}

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Input;
    type Answer = Option<Vec<Step>>;

    const ABOUT: About = About {
        slug: "string-transform",
        judges: &["Luogu P1032"],
        aliases: &["字串变换"],
        layout: "A B\nleft₁ right₁\n…\n",
        limits: &[RULES, LENGTH],
        sample: Example { input: "cold warm\nol or\nco wa\nd m\n", output: "3\n" },
        counterexample: Example { input: "aaaa abaa\naa ba\n", output: "NO ANSWER!\n" },
        english: Text {
            title: "String transform",
            task: "A step replaces one occurrence of a rule's left side by its right side. Find the fewest steps that turn A \
                   into B, if ten are enough. Our rule: the strings on the way may have any length.",
            input: "A and B, then k rules until the input ends, each a left side and a right side. Every word has ℓ \
                    characters, none of them blank. Our solver stops with an error, and no answer, if it has to keep more \
                    than 2,000,000 strings or 500 MB of them.",
            output: "The number of steps, or `NO ANSWER!`. Our rule: `0` if A equals B.",
            hints: [
                "Strings are vertices, and steps are edges. You want a shortest path.",
                "Ten steps from one end reach far more strings than five from each.",
            ],
            method: "Search breadth-first from both ends, with the rules reversed on B's side, and always extend the smaller \
                     frontier by a whole level. With b successors for each string, that meets about b^5 strings.",
            mistake: "Going on from the end of an occurrence, or trying only the first: occurrences can overlap, and each must \
                      be tried. Also, a chain of exactly ten steps still counts.",
        },
        chinese: Text {
            title: "字符串变换",
            task: "每一步把某条规则左边的串的一次出现替换为右边的串。若十步以内能把 A 变成 B，求最少步数。本项目约定：中间的串长度不限。",
            input: "先是 A 和 B，然后直到输入结束是 k 条规则，每条是左、右两个串。每个串长度为 ℓ，不含空白。\
                    需要保存的串超过 2,000,000 个或 500 MB 时，我们的程序报错停止，不给出答案。",
            output: "最少步数，或 `NO ANSWER!`。本项目约定：A 与 B 相同时输出 `0`。",
            hints: [
                "把字符串看作顶点，把变换看作边，要求的就是最短路。",
                "从一端走十步遇到的字符串，远多于从两端各走五步。",
            ],
            method: "双向广度优先搜索：B 一侧反向使用规则，每次把较小的一侧扩展一整层。每个串有 b 个后继时，约访问 b^5 个串。",
            mistake: "从上一次匹配的末尾继续查找，或只替换第一次出现：出现位置可以重叠，每一处都要尝试。另外，恰好十步也算有解。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[Mistake {
        words: ["Stopping after nine steps, though ten are allowed.", "九步之后就停止，而题目允许十步。"],
        example: Example { input: "a aaaaaaaaaaa\na aa\n", output: "NO ANSWER!\n" },
    }];

    const GENERATORS: &[Generator<Input>] = &[
        ("reachable", |dice| {
            let rules = random_rules(dice);
            let mut input = unrelated(dice, rules);
            input.ends.1 = input.ends.0.clone();
            let count = dice.between(1, 12) as usize;
            dice.list(count, |dice, _| {
                let (string, rules) = (&input.ends.1, input.rules());
                let next = occurrences(string, &rules)
                    .map(|(rule, at)| rewrite(string, at, rules[rule], &mut String::new()).to_owned());
                let next: Vec<String> = next.filter(|next| LENGTH.check(next.len()).is_ok()).collect();
                if !next.is_empty() {
                    input.ends.1 = dice.pick(&next);
                }
            });
            tamed(dice, input)
        }),
        ("no-answer", |dice| {
            let rules = random_rules(dice);
            let input = unrelated(dice, rules);
            tamed(dice, input)
        }),
        ("overlaps", |dice| {
            let start = "a".repeat(dice.size(LENGTH.at_least(3)));
            let (at, rule) = (dice.below(start.len() - 1), ("aa", dice.pick(&["ba", "ab", "b"])));
            let target = rewrite(&start, at, rule, &mut String::new()).to_owned();
            Input { ends: (start, target), rules: vec![(rule.0.into(), rule.1.into())] }
        }),
        ("ten-steps", |dice| {
            let ends = ("a".to_owned(), "a".repeat(dice.between(10, 12) as usize));
            let rule = ("a".to_owned(), "aa".to_owned());
            let (ends, rule) =
                if dice.one_in(2) { ((ends.1, ends.0), (rule.1, rule.0)) } else { (ends, rule) };
            Input { ends, rules: vec![rule] }
        }),
        ("wide", |dice| {
            // Each side meets at most the 583,569 strings that differ from its end in five places or fewer.
            let (length, count) = (dice.size(LENGTH), if dice.is_judge() { 3 } else { 6 });
            let rules = [("a", "b"), ("b", "c"), ("c", "a"), ("b", "a"), ("c", "b"), ("a", "c")];
            let (kept, rules) = (dice.below(length / 2 + 1), rules[..count].iter());
            let ends = ("a".repeat(length), "b".repeat(length - kept) + &"a".repeat(kept));
            Input { ends, rules: rules.map(|&(left, right)| (left.into(), right.into())).collect() }
        }),
    ];

    fn read(text: &mut Scanner) -> Result<Input> {
        let word = |text: &mut Scanner, name: &str| {
            let word = text.word(name)?;
            text.require(
                LENGTH.check(word.chars().count()).is_ok(),
                "a word may have at most 20 characters",
            )?;
            Ok::<_, Error>(word.to_owned())
        };
        let mut input = Input { ends: (word(text, "A")?, word(text, "B")?), rules: Vec::new() };
        text.require(!text.is_judge() || input.ends.0 != input.ends.1, "the judge does not define A = B")?;
        while !text.is_at_end() {
            let left = word(text, "a rule")?;
            text.require(RULES.check(input.rules.len() + 1).is_ok(), "there may be at most 6 rules")?;
            input.rules.push((left, word(text, "the rule's right side")?));
        }
        Ok(input)
    }

    fn write_input(input: &Input, out: &mut Printer) {
        [&input.ends].into_iter().chain(&input.rules).for_each(|(left, right)| out.row([left, right]));
    }

    fn solve(input: &Input) -> Result<Self::Answer> {
        solve(&input.ends.0, &input.ends.1, &input.rules())
    }

    fn write(_: &Input, steps: &Self::Answer, out: &mut Printer) {
        out.line(steps.as_ref().map_or("NO ANSWER!".into(), |steps| steps.len().to_string()));
    }

    fn explain(input: &Input, steps: &Self::Answer, witness: &mut Witness) {
        witness.say(match steps {
            Some(_) => "Each step uses its rule at that position of the string before it.",
            None => "Every chain of up to ten steps was ruled out.",
        });
        witness.fact("start", &input.ends.0[..]);
        witness.fact("reached", steps.is_some());
        let rows =
            steps.iter().flatten().map(|step| row![step.rule + 1, step.position + 1, &step.result[..]]);
        witness.table("steps", ["rule", "position", "result"], rows);
    }

    fn draw(input: &Input, steps: &Self::Answer, canvas: &mut Canvas) {
        let letters = |text: &str, new: std::ops::Range<usize>| {
            Vec::from_iter(
                text.char_indices().map(|(at, letter)| Tone::marked_if(new.contains(&at)).on(letter)),
            )
        };
        let start = ("start".to_owned(), letters(&input.ends.0, 0..0));
        let Some(steps) = steps else {
            return canvas.grid(
                "No ten steps lead from the start to the goal.",
                [start, ("goal".into(), letters(&input.ends.1, 0..0))],
            );
        };
        let rows = steps.iter().map(|step| {
            (
                format!("rule {}", step.rule + 1),
                letters(&step.result, step.position..step.position + input.rules[step.rule].1.len()),
            )
        });
        canvas.grid("Each step, with what its rule wrote marked.", std::iter::once(start).chain(rows));
    }
}

fn random_word(dice: &mut Dice, length: usize) -> String {
    let letters = if dice.is_small() { 2 } else { 3 };
    dice.list(length, |dice, _| dice.pick(&['a', 'b', 'c'][..letters])).into_iter().collect()
}

fn random_rules(dice: &mut Dice) -> Vec<Pair> {
    let side = |dice: &mut Dice| {
        let length = 1 + dice.below(if dice.is_small() { 2 } else { 3 });
        random_word(dice, length)
    };
    let count = dice.size(RULES);
    dice.list(count, |dice, _| (side(dice), side(dice)))
}

fn unrelated(dice: &mut Dice, rules: Vec<Pair>) -> Input {
    let mut word = || {
        let length = dice.size(LENGTH);
        random_word(dice, length)
    };
    Input { ends: (word(), word()), rules }
}

/// Avoids what the judge leaves open, and drops rules until the search is small.
fn tamed(dice: &Dice, mut input: Input) -> Input {
    if dice.is_judge() && input.ends.0 == input.ends.1 {
        input.ends.1.replace_range(..1, "z");
    }
    while search([&input.ends.0, &input.ends.1], &input.rules(), 20_000).is_err() {
        input.rules.pop();
    }
    if dice.is_judge() && input.rules.is_empty() {
        input.rules.push(("z".into(), "a".into()));
    }
    input
}
