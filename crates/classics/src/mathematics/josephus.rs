//! Find who is left when every second person leaves a circle of n.
//!
//! If n is a power of two, each lap halves the circle and the count returns to the same first person,
//! who therefore survives. Otherwise write n = 2^a + r with r < 2^a. Once r people have left, a power
//! of two remains and the count starts afresh at person 2r + 1, who is the survivor.
//!
//! Counting people from 1, that moves the top bit of n to the bottom:
//!
//! ```text
//! n = 13     1 1 0 1
//! answer       1 0 1 1   = 11
//! ```
//!
//! This is linear in the length of n, apart from converting to and from decimal. It holds only for
//! a step of 2: with a step of 3, the survivor of two people is the second.

use std::collections::VecDeque;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::kit::*;

const MOST_LISTED: usize = 10_000;

/// The end of the count. People count from 0, and person 1 leaves first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Who is left.
    pub survivor: Natural,
    /// The others in the order in which they leave, for a circle of at most 10,000.
    pub leavers: Option<Vec<usize>>,
}

/// The circle may be of any size but 0.
///
/// ```
/// let solution = tilewright_classics::mathematics::josephus::solve(&5.into())?;
/// assert_eq!(solution.survivor, 2);
/// assert_eq!(solution.leavers, Some(vec![1, 3, 0, 4]));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(people: &Natural) -> Result<Solution> {
    ensure!(!people.0.is_zero(), "n must be at least 1");
    let mut beyond_power = people.0.clone();
    beyond_power.clear_bit(people.0.bit_len() - 1);
    let few = usize::try_from(&people.0).ok().filter(|&people| people <= MOST_LISTED);
    Ok(Solution { survivor: Natural(beyond_power << 1), leavers: few.map(leavers) })
}

fn leavers(people: usize) -> Vec<usize> {
    let mut circle: VecDeque<usize> = (0..people).collect();
    let count_off = |_| {
        circle.rotate_left(1);
        circle.pop_front()
    };
    (1..people).filter_map(count_off).collect()
}

const DIGITS: Limit = Limit::new("⌊log₁₀ n⌋ + 1", 2, 1..=100, 1..=100_000);

/// With as many bits as n, which may be more than a format's width can hold.
fn survivor_in_binary(people: &Natural, solution: &Solution) -> String {
    let survivor = format!("{:b}", &solution.survivor.0 + 1u8);
    "0".repeat(people.0.bit_len() - survivor.len()) + &survivor
}

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Natural;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "josephus",
        judges: &["Vijos 约瑟夫问题10E100版"],
        aliases: &["约瑟夫问题10E100版"],
        layout: "n\n",
        limits: &[DIGITS],
        sample: Example { input: "13\n", output: "11\n" },
        counterexample: Example { input: "8\n", output: "9\n" },
        english: Text {
            title: "Josephus problem",
            task: "People 1 to n stand in a circle and count off 1, 2, 1, 2, …, starting at person 1. Whoever says 2 \
                   leaves. Find the last one left.",
            input: "n, a positive integer in decimal. The limit is on the number of its digits.",
            output: "The number of the survivor.",
            hints: [
                "Make a table for n from 1 to 16. When does person 1 survive?",
                "For any other n, wait until the circle has shrunk to such a size. Whose turn is it then?",
            ],
            method: "In a circle whose size is a power of two, the person who counts first survives. So write \
                     n = 2^a + r with 0 ≤ r < 2^a: after r people have left, that person is 2r + 1. In binary, this \
                     moves the top bit of n to the bottom. The formula is for a step of 2 alone: with a step of 3 and \
                     n = 2, person 2 survives.",
            mistake: "Looking for the largest power of two below n, instead of up to n, goes wrong when n is itself a \
                      power of two.",
        },
        chinese: Text {
            title: "约瑟夫问题",
            task: "编号为 1 到 n 的人围成一圈，从 1 号开始按 1、2、1、2……报数，报到 2 的人出圈。求最后剩下的人。",
            input: "一个十进制正整数 n。数据范围限制的是它的位数。",
            output: "最后剩下的人的编号。",
            hints: [
                "列出 n 从 1 到 16 的答案。什么时候留下的是 1 号？",
                "对其他的 n，等圈子缩小到这样的人数。这时轮到谁报数？",
            ],
            method: "人数是 2 的幂时，第一个报数的人留到最后。设 n = 2^a + r，0 ≤ r < 2^a，则 r 个人出圈后，第一个报数的是 \
                     2r + 1 号。在二进制下，这相当于把 n 的最高位移到最低位。该公式只适用于报到 2 出圈：若报到 3 出圈且 \
                     n = 2，剩下的是 2 号。",
            mistake: "找的是小于 n 而不是不超过 n 的最大的 2 的幂；当 n 本身是 2 的幂时就会出错。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[
        Mistake {
            words: ["Counting off every third person, and not every second.", "每三人而不是每两人出列一个。"],
            example: Example { input: "2\n", output: "2\n" },
        },
        Mistake {
            words: [
                "Finding the power of two by a logarithm in floating point.",
                "用浮点数的对数求 2 的幂。",
            ],
            example: Example { input: "2251799813685247\n", output: "-1\n" },
        },
    ];

    const GENERATORS: &[Generator<Natural>] = &[
        ("random", |dice| {
            let length = dice.size(DIGITS);
            let digits = dice.list(length, |dice, at| b'0' + dice.between(i64::from(at == 0), 9) as u8);
            digits.into_iter().map(char::from).collect::<String>().parse().expect("these are digits")
        }),
        ("power-of-two", |dice| Natural(power_of_two(dice))),
        ("all-ones", |dice| Natural(power_of_two(dice) - 1u8)),
        ("all-nines", |dice| Natural(nines(dice))),
    ];

    fn read(text: &mut Scanner) -> Result<Natural> {
        let digits = text.marks("n", "0123456789", DIGITS)?;
        String::from_utf8_lossy(digits).parse()
    }

    fn write_input(people: &Natural, out: &mut Printer) {
        out.line(people);
    }

    fn solve(people: &Natural) -> Result<Solution> {
        solve(people)
    }

    fn write(_: &Natural, solution: &Solution, out: &mut Printer) {
        out.line(&solution.survivor.0 + 1u8);
    }

    fn explain(people: &Natural, solution: &Solution, witness: &mut Witness) {
        witness.say("Move the top bit of n to the bottom to get the survivor.");
        witness.fact("n_in_binary", format!("{:b}", people.0));
        witness.fact("survivor_in_binary", survivor_in_binary(people, solution));
        if let Some(leavers) = &solution.leavers {
            witness.fact("order_of_leaving", leavers.iter().map(|person| person + 1).collect::<Vec<_>>());
        }
    }

    fn draw(people: &Natural, solution: &Solution, canvas: &mut Canvas) {
        let bits =
            |number: String| Vec::from_iter(number.chars().map(|bit| Tone::marked_if(bit == '1').on(bit)));
        let survivor = survivor_in_binary(people, solution);
        canvas.grid(
            "In binary, the first bit of n moves to the end.",
            [("n", bits(format!("{:b}", people.0))), ("survivor", bits(survivor))],
        );
        if let Some(leavers) = solution.leavers.as_ref().filter(|leavers| leavers.len() < MOST_DRAWN) {
            let circle = (0..=leavers.len())
                .map(|person| Tone::marked_if(solution.survivor.0 == person.into()).on(person + 1));
            let steps = leavers.windows(2).map(|pair| (pair[0], pair[1], Tone::Plain.on("")));
            canvas.graph(
                "The arrows lead from each who leaves to the next. The marked one stays.",
                true,
                circle,
                steps,
            );
        }
    }
}

fn nines(dice: &mut Dice) -> UBig {
    UBig::from(10u8).pow(dice.size(DIGITS)) - 1u8
}

fn power_of_two(dice: &mut Dice) -> UBig {
    UBig::ONE << (nines(dice).bit_len() - 3 + dice.below(3))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    /// Everybody, in the order of leaving.
    fn count_off(people: usize, step: usize) -> Vec<usize> {
        let (mut circle, mut at): (Vec<usize>, usize) = ((0..people).collect(), 0);
        let leave = |left: usize| {
            at = (at + step - 1) % left;
            circle.remove(at)
        };
        (1..=people).rev().map(leave).collect()
    }

    #[test]
    fn agrees_with_counting_off() {
        for_small_cases(&Judge, |people, solution| {
            let mut order = count_off(people.to_u128().unwrap() as usize, 2);
            assert_eq!(solution.survivor, order.pop().unwrap() as u64);
            assert_eq!(solution.leavers, Some(order));
        });
        assert_eq!(leavers(9), [2, 4, 6, 8, 1, 5, 9, 7].map(|person| person - 1));
        assert_eq!(count_off(2, 3), [0, 1]);
    }

    /// Each newcomer moves the survivor on by the step.
    #[test]
    fn long_numbers_follow_the_recurrence() {
        let survivor = |people: &UBig| solve(&Natural(people.clone())).unwrap().survivor.0;
        for people in (1..400).flat_map(|power| [UBig::ONE << power, UBig::from(3u8).pow(power)]) {
            assert_eq!(survivor(&people), (survivor(&(&people - 1u8)) + 2u8) % people);
        }
    }

    #[test]
    fn an_empty_circle_is_refused() {
        assert_eq!(Judge.answer(" 00\n", Rules::Ours, &mut []).unwrap_err().place(), Some((1, 2)));
    }

    #[test]
    fn a_wrong_power_or_another_step_is_caught() {
        let with_power = |people: &Natural, power: usize| {
            ((dashu_int::IBig::from(people.0.clone()) - (UBig::ONE << power)) * 2u8 + 1u8).to_string()
        };
        assert_common_mistake(&Judge, Size::Judge, |n| {
            with_power(n, (&n.0 - 1u8).bit_len().saturating_sub(1))
        });
        assert_named(&Judge, Some(1), Size::Judge, |n| with_power(n, n.0.to_f64().value().log2() as usize));
        assert_named(&Judge, Some(0), Size::Small, |n| {
            (count_off(n.to_u128().unwrap() as usize, 3).pop().unwrap() + 1).to_string()
        });
    }
}
