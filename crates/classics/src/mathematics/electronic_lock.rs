//! Deal out features of a lock so that any n of m people hold them all, and no n − 1 do.
//!
//! Each group of n − 1 people lacks some feature. Everybody else holds it, since any one of them
//! completes the group. So that feature is held by exactly the other m − n + 1 people, and different
//! groups lack different features: at least C(m, m − n + 1) are needed.
//!
//! One feature for each group of m − n + 1 holders is also enough, because n people cannot all be
//! among the n − 1 who lack it. Each card then has C(m − 1, n − 1) features. For m = 4 and n = 3:
//!
//! ```text
//! feature    1 2 3 4 5 6
//! person 1   x x x . . .
//! person 2   x . . x x .
//! person 3   . x . x . x
//! person 4   . . x . x x
//! ```
//!
//! Only the numbering is free. Listing the groups in lexicographic order gives the first card the
//! lowest numbers, then the second, and so on. The time is linear in the output.

use crate::kit::*;

/// The smallest design. People and features count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// For each person, the features on their card, increasing.
    pub cards: Vec<Vec<usize>>,
    /// For each feature, who holds it, increasing. The others are a group that lacks this one alone.
    pub holders: Vec<Vec<usize>>,
}

/// It must hold that 1 ≤ `quorum` ≤ `people` ≤ 20.
///
/// ```
/// let solution = tilewright_classics::mathematics::electronic_lock::solve(3, 2)?;
/// assert_eq!(solution.cards, [[0, 1], [0, 2], [1, 2]]);
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(people: usize, quorum: usize) -> Result<Solution> {
    PEOPLE.check(people)?;
    QUORUM.at_most(people as i64).check(quorum)?;
    let holders: Vec<Vec<usize>> = combinations(people, people - quorum + 1).collect();
    let mut cards = vec![Vec::new(); people];
    for (feature, group) in holders.iter().enumerate() {
        group.iter().for_each(|&person| cards[person].push(feature));
    }
    Ok(Solution { cards, holders })
}

/// In lexicographic order.
fn combinations(count: usize, size: usize) -> impl Iterator<Item = Vec<usize>> {
    std::iter::successors(Some((0..size).collect()), move |group: &Vec<usize>| {
        let raised = (0..size).rfind(|&at| group[at] < count - size + at)?;
        Some(group[..raised].iter().copied().chain(group[raised] + 1..).take(size).collect())
    })
}

const PEOPLE: Limit = Limit::new("m", 5, 3..=7, 1..=20);
const QUORUM: Limit = Limit::new("n", 5, 1..=4, 1..=20);
/// The work doubles with each person, so generators grow the length of the longest output instead.
const NUMBERS_PRINTED: Limit = Limit::new("numbers", 35, 6..=140, 1..=1_847_560);

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = [usize; 2];
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "electronic-lock",
        judges: &["COGS 3669"],
        aliases: &[],
        layout: "m n\n",
        limits: &[PEOPLE, QUORUM],
        sample: Example { input: "4 2\n", output: "1 2 3\n1 2 4\n1 3 4\n2 3 4\n" },
        counterexample: Example { input: "4 3\n", output: "1 2 3\n1 2 4\n1 2 5\n1 2 6\n" },
        english: Text {
            title: "Electronic lock",
            task: "A lock opens when all its features are presented together. Give each of m people a card of features, \
                   so that any n people can open the lock and no n − 1 can. Use as few features as possible.",
            input: "`m n`, with n ≤ m.",
            output: "m lines. Line i lists the features of person i, numbered from 1, increasing. Of all the smallest \
                     designs print the lexicographically first, comparing the lines in turn as lists of numbers.",
            hints: [
                "Any n − 1 people must lack some feature. Who must hold that feature?",
                "Can two different groups of n − 1 people lack the same feature?",
            ],
            method: "Every group of n − 1 people must lack a feature that all the other m − n + 1 hold. So list the \
                     groups of m − n + 1 people in lexicographic order, and give feature j to group j. That makes \
                     C(m, n − 1) features, with C(m − 1, n − 1) on each card, in time linear in the output.",
            mistake: "Taking the first m combinations of features as the cards gets both counts right, but some n people \
                      then lack a feature. It is the combinations of people that must be listed.",
        },
        chinese: Text {
            title: "电子锁",
            task: "只有同时出示全部特征，电子锁才会打开。给 m 个人每人发一张带有若干特征的磁卡，使任意 n 个人都能开锁，而任意 \
                   n − 1 个人都不能。特征的总数要尽量少。",
            input: "两个整数 `m n`，其中 n ≤ m。",
            output: "共 m 行，第 i 行从小到大列出第 i 个人的特征，特征从 1 编号。在特征最少的方案中输出字典序最小的：\
                     把每行看作数列，从第一行起依次比较。",
            hints: [
                "任何 n − 1 个人都必须缺少某个特征。谁必须持有这个特征？",
                "两组不同的 n − 1 个人能缺少同一个特征吗？",
            ],
            method: "任意 n − 1 个人都必须缺少某个特征，而其余 m − n + 1 个人都有它。因此按字典序列出所有 m − n + 1 人的组合，\
                     把特征 j 发给第 j 组。共有 C(m, n − 1) 个特征，每张卡上有 C(m − 1, n − 1) 个，时间与输出长度成正比。",
            mistake: "把特征的前 m 个组合当作磁卡，两个数目虽然都对，却会有 n 个人凑不齐特征。应当枚举的是人的组合。",
        },
    };

    const GENERATORS: &[Generator<[usize; 2]>] = &[
        ("random", |dice| with_quorum(dice, |dice, most| 1 + dice.below(most))),
        ("most-features", |dice| {
            let people = people(dice);
            [people, people / 2 + 1]
        }),
        ("anyone-opens", |dice| with_quorum(dice, |_, _| 1)),
        ("largest-quorum", |dice| with_quorum(dice, |_, most| most)),
    ];

    fn read(text: &mut Scanner) -> Result<[usize; 2]> {
        let people = text.integer(PEOPLE)?;
        Ok([people, text.integer(QUORUM.at_most(people as i64))?])
    }

    fn write_input(input: &[usize; 2], out: &mut Printer) {
        out.row(input);
    }

    fn solve(&[people, quorum]: &[usize; 2]) -> Result<Solution> {
        solve(people, quorum)
    }

    fn write(_: &[usize; 2], solution: &Solution, out: &mut Printer) {
        solution.cards.iter().for_each(|card| out.row(card.iter().map(|feature| feature + 1)));
    }

    fn explain(&[people, _]: &[usize; 2], solution: &Solution, witness: &mut Witness) {
        witness.say(
            "Each group that is one person short lacks a feature of its own, which everybody else holds.",
        );
        witness.fact("feature_count", solution.holders.len());
        witness.fact("features_on_each_card", solution.cards[0].len());
        let rows = solution.holders.iter().enumerate().map(|(feature, holders)| {
            let (with, without): (Vec<usize>, Vec<usize>) =
                (1..=people).partition(|person| holders.contains(&(person - 1)));
            row![feature + 1, with, without]
        });
        witness.table("features", ["feature", "held_by", "lacked_by"], rows);
    }

    fn draw(_: &[usize; 2], solution: &Solution, canvas: &mut Canvas) {
        let cell = |holds: bool| Tone::marked_if(holds).on(if holds { "x" } else { "" });
        let rows = (0..solution.cards.len()).map(|person| {
            (person + 1, solution.holders.iter().map(move |holders| cell(holders.contains(&person))))
        });
        canvas.grid("A row for each card and a column for each feature. Each group that is one person short is the blanks of a column.", rows);
    }
}

fn people(dice: &mut Dice) -> usize {
    let (numbers, mut people, mut longest_card) = (dice.size(NUMBERS_PRINTED), 1usize, 1);
    loop {
        longest_card = longest_card * people / people.div_ceil(2);
        if (people + 1) * longest_card > numbers {
            return people;
        }
        people += 1;
    }
}

/// `quorum` is told the largest that is allowed.
fn with_quorum(dice: &mut Dice, quorum: fn(&mut Dice, usize) -> usize) -> [usize; 2] {
    let (people, most) = (people(dice), dice.whole_range(QUORUM).1 as usize);
    [people, quorum(dice, people.min(most))]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::*;
    use crate::{Problem, Size};

    /// Each feature is the set of its holders, as bits.
    fn is_sound(people: usize, quorum: usize, features: &[usize]) -> bool {
        (0..1usize << people).all(|group| {
            features.iter().all(|holders| holders & group != 0) == (group.count_ones() as usize >= quorum)
        })
    }

    fn cards(people: usize, features: &[usize]) -> Vec<Vec<usize>> {
        let card = |person| (0..features.len()).filter(|&at| features[at] >> person & 1 == 1).collect();
        (0..people).map(card).collect()
    }

    /// Tries every numbering of the features from `fixed` on.
    fn first_cards(people: usize, features: &[usize], fixed: usize) -> Vec<Vec<usize>> {
        let tries = (fixed..features.len()).map(|other| {
            let mut features = features.to_vec();
            features.swap(fixed, other);
            first_cards(people, &features, fixed + 1)
        });
        tries.min().unwrap_or_else(|| cards(people, features))
    }

    #[test]
    fn agrees_with_trying_every_design() {
        for (people, quorum) in (1..=4).flat_map(|people| (1..=people).map(move |quorum| (people, quorum))) {
            let designs = (0..1usize << (1 << people))
                .map(|design| {
                    (0..1 << people).filter(|holders| design >> holders & 1 == 1).collect::<Vec<_>>()
                })
                .filter(|features| is_sound(people, quorum, features));
            let designs: Vec<Vec<usize>> = designs.collect();
            let fewest = designs.iter().map(Vec::len).min().unwrap();
            let smallest = designs.iter().filter(|features| features.len() == fewest);
            let first = smallest.map(|features| first_cards(people, features, 0)).min();
            assert_eq!(first, Some(solve(people, quorum).unwrap().cards));
        }
    }

    #[test]
    fn exactly_the_quorums_open_the_lock() {
        for_small_cases(&Judge, |&[people, quorum], solution| {
            let bits = |holders: &Vec<usize>| holders.iter().map(|person| 1 << person).sum();
            let features: Vec<usize> = solution.holders.iter().map(bits).collect();
            assert!(is_sound(people, quorum, &features));
            assert_eq!(solution.cards, cards(people, &features));
            let one_short = (0..1usize << people).filter(|group| group.count_ones() as usize == quorum - 1);
            assert_eq!(features.len(), one_short.count());
        });
    }

    #[test]
    fn generators_reach_the_limits() {
        let problem = Problem::find("electronic-lock").unwrap();
        let input = |size| problem.generate(size, 0, Some("most-features")).unwrap().input().to_owned();
        assert_eq!([Size::Judge, Size::Tenth, Size::Max].map(input), ["7 4\n", "16 9\n", "20 11\n"]);
    }

    #[test]
    fn combining_features_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |&[people, quorum]| {
            let right = solve(people, quorum).unwrap();
            let first: Vec<_> =
                combinations(right.holders.len(), right.cards[0].len()).take(people).collect();
            let cards = first.into_iter().cycle().take(people).collect();
            Printer::print(|out| Judge::write(&[people, quorum], &Solution { cards, ..right }, out))
        });
    }
}
