//! Find how many bottles it takes, on average, to see all of n equally likely names.
//!
//! While i names are missing, a bottle shows a new one with chance i/n. The expected wait w for it
//! is one bottle, and after a failure the same wait again: w = 1 + (1 − i/n) · w, so w = n/i.
//! Expectations add up, which gives
//!
//! ```text
//! n/n + n/(n − 1) + … + n/1  =  n · (1 + 1/2 + … + 1/n)
//! ```
//!
//! The terms are added over the denominator lcm(1, …, n), which has only about 1.44n bits where n!
//! has n log n. That takes O(n) divisions of a long number by a short one, and one cancelling.

use dashu_int::UBig;
use dashu_ratio::RBig;

use crate::kit::*;
use crate::shared::counting::{prime_powers, product};

/// A numerator and a denominator, in lowest terms.
pub type Fraction = (Natural, Natural);

/// The wait for a full set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The expected number of bottles.
    pub bottles: Fraction,
    names: usize,
}

/// There must be 1 to 30,000 names.
///
/// ```
/// let solution = tilewright_classics::mathematics::coupon_collector::solve(3)?;
/// assert_eq!(solution.bottles, (11.into(), 2.into()));
/// assert_eq!(solution.running_totals().nth(1), Some((5.into(), 2.into())));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(names: usize) -> Result<Solution> {
    NAMES.check(names)?;
    let multiple = product(prime_powers(names).into_iter().map(|(prime, _)| prime));
    let sum: UBig = (1..=names).map(|missing| &multiple / missing).sum();
    Ok(Solution { bottles: fraction(RBig::from_parts((sum * names).into(), multiple)), names })
}

impl Solution {
    /// The expected number of bottles until 1, 2, …, n names have appeared. They are made on demand.
    pub fn running_totals(&self) -> impl Iterator<Item = Fraction> + use<> {
        let names = self.names;
        (1..=names).rev().scan(RBig::ZERO, move |total, missing| {
            *total += RBig::from_parts(names.into(), missing.into());
            Some(fraction(total.clone()))
        })
    }
}

fn fraction(value: RBig) -> Fraction {
    let (numerator, denominator) = value.into_parts();
    (Natural(numerator.into_parts().1), Natural(denominator))
}

fn print_mixed(numerator: &UBig, denominator: &UBig, out: &mut Printer) {
    let (whole, below) = ((numerator / denominator).to_string(), denominator.to_string());
    if denominator.is_one() {
        return out.line(whole);
    }
    let indent = " ".repeat(whole.len());
    out.line(format_args!("{indent}{}", numerator % denominator));
    out.line(whole + &"-".repeat(below.len()));
    out.line(indent + &below);
}

const NAMES: Limit = Limit::new("n", 8, 2..=33, 1..=30_000);
/// A running total can be thousands of digits long, so the witness gives only this many.
const MOST_TOTALS: usize = 200;

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = usize;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "coupon-collector",
        judges: &["Luogu P1291"],
        aliases: &[],
        layout: "n\n",
        limits: &[NAMES],
        sample: Example { input: "7\n", output: "  3\n18--\n  20\n" },
        counterexample: Example { input: "5\n", output: "   5\n11--\n  12\n" },
        english: Text {
            title: "Coupon collector",
            task: "Each bottle shows one of n names, independently and with equal chance. Find the exact expected \
                   number of bottles that are bought until every name has appeared.",
            input: "n.",
            output: "If the value is an integer, that integer. Otherwise write it as w + p/q, with p/q proper and in \
                     lowest terms, on three lines: an indent and p; w and then one `-` for each digit of q; an indent \
                     and q. The indent is one blank for each digit of w.",
            hints: [
                "Split the wait into stages, each of which ends with a new name.",
                "If something happens with chance p at each try, how many tries does it take on average?",
            ],
            method: "While i names are missing, a bottle is new with chance i/n, so the wait for it is n/i. The answer \
                     is n · (1 + 1/2 + … + 1/n). Add the terms over the denominator lcm(1, …, n), in O(n) steps, and \
                     cancel. Floating point cannot give the fraction, and n! outgrows 64 bits at n = 21.",
            mistake: "The numerator starts above the first dash. Centring it or aligning it to the right is wrong.",
        },
        chinese: Text {
            title: "百事世界杯之旅",
            task: "每个瓶盖上印着 n 个名字之一，各瓶相互独立，每个名字的概率相同。求集齐所有名字所需瓶数的精确期望。",
            input: "一个整数 n。",
            output: "若结果是整数，直接输出。否则写成带分数 w + p/q（p/q 是最简真分数），分三行输出：缩进和 p；w 后紧跟若干个 \
                     `-`，个数等于 q 的位数；缩进和 q。缩进的空格数等于 w 的位数。",
            hints: [
                "把整个过程分成若干阶段，每个阶段以出现一个新名字结束。",
                "如果每次成功的概率是 p，平均要试几次？",
            ],
            method: "还缺 i 个名字时，买到新名字的概率是 i/n，期望要买 n/i 瓶，所以答案是 n · (1 + 1/2 + … + 1/n)。以 \
                     lcm(1, …, n) 为公分母，用 O(n) 步求和，再约分。浮点数得不到这个分数，而 n! 在 n = 21 时就超过了 64 位。",
            mistake: "分子应从分数线的最左端开始，居中或右对齐都是错的。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[Mistake {
        words: [
            "Adding in floating point, which cannot give the exact fraction.",
            "用浮点数求和，得不到精确的分数。",
        ],
        example: Example { input: "17\n", output: "58\n" },
    }];

    const GENERATORS: &[Generator<usize>] = &[
        ("random", |dice| dice.size_or_less(NAMES)),
        ("whole-number", |dice| dice.size_or_less(NAMES.at_most(2))),
        ("overflow", |dice| dice.side(NAMES)),
    ];

    fn read(text: &mut Scanner) -> Result<usize> {
        text.integer(NAMES)
    }

    fn write_input(names: &usize, out: &mut Printer) {
        out.line(names);
    }

    fn solve(&names: &usize) -> Result<Solution> {
        solve(names)
    }

    fn write(_: &usize, solution: &Solution, out: &mut Printer) {
        print_mixed(&solution.bottles.0.0, &solution.bottles.1.0, out);
    }

    fn explain(&names: &usize, solution: &Solution, witness: &mut Witness) {
        witness.say("Each wait is 1 divided by the chance of a new name. The waits add up to the answer.");
        let written = |(above, below): &Fraction| format!("{above}/{below}");
        let mut totals = solution.running_totals().take(MOST_TOTALS);
        let rows = (1..=names).rev().map(|missing| {
            let total = totals.next().as_ref().map(written);
            row![missing, format!("{missing}/{names}"), format!("{names}/{missing}"), total]
        });
        witness.table("stages", ["missing", "chance", "wait", "total"], rows);
        witness.fact("bottles", written(&solution.bottles));
    }

    fn draw(&names: &usize, _: &Solution, canvas: &mut Canvas) {
        let waits = (1..=names).rev().map(|missing| {
            (missing, names as f64 / missing as f64, Tone::Marked.on(format!("{names}/{missing}")))
        });
        canvas
            .bars("The wait for a new name, by how many are missing. The waits add up to the answer.", waits);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    /// The last name to appear, by inclusion and exclusion over the first to appear of each set.
    #[test]
    fn agrees_with_summing_over_every_set_of_names() {
        for_small_cases(&Judge, |&names, solution| {
            let sizes = (1..1u32 << names).map(u32::count_ones);
            let waits = sizes.map(|size| {
                RBig::from_parts((names as i32 * if size % 2 == 1 { 1 } else { -1 }).into(), size.into())
            });
            assert_eq!(solution.bottles, fraction(waits.fold(RBig::ZERO, |sum, wait| sum + wait)));
            let totals: Vec<Fraction> = solution.running_totals().collect();
            assert_eq!((totals.len(), totals.last()), (names, Some(&solution.bottles)));
        });
    }

    #[test]
    fn long_sums_agree_with_adding_term_by_term() {
        let solution = solve(700).unwrap();
        assert_eq!(solution.running_totals().last(), Some(solution.bottles));
    }

    fn output(names: usize) -> String {
        Printer::print(|out| Judge::write(&names, &solve(names).unwrap(), out))
    }

    #[test]
    fn the_layout_is_the_judges() {
        assert_eq!([1, 2, 3, 5].map(output), ["1\n", "3\n", " 1\n5-\n 2\n", "  5\n11--\n  12\n"]);
    }

    #[test]
    fn aligning_to_the_right_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |&names| {
            let right = output(names);
            let width = right.lines().last().unwrap().len();
            right.lines().map(|line| format!("{line:>width$}\n")).collect()
        });
    }

    #[test]
    fn floating_point_is_caught() {
        assert_named(&Judge, Some(0), Size::Judge, |&names| {
            let value: f64 = (1..=names).map(|missing| names as f64 / missing as f64).sum();
            let below =
                (1..100_000u64).find(|&below| (value * below as f64 + 1e-7).fract() < 2e-7).unwrap_or(1);
            let above = (value * below as f64).round() as u64;
            Printer::print(|out| print_mixed(&above.into(), &below.into(), out))
        });
    }
}
