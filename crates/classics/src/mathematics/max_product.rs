//! Write n as a sum of distinct positive parts with the largest product.
//!
//! Each of these changes keeps the sum and raises the product, so none applies to the best parts:
//!
//! - A part of 1 is added to the largest other part.
//! - Parts a and b with a + 1 < b − 1 become a + 1 and b − 1, if both of those are missing.
//! - A part a ≥ 5 is split into 2 and a − 2, if both are missing. Likewise 4, 6 becomes 2, 3, 5.
//!
//! What survives is the longest run 2, 3, …, k that fits in n, with the remainder dealt out over its
//! k − 1 parts, one unit at a time from the top:
//!
//! ```text
//!  9 = 2 3 4     11 = 2 4 5     13 = 3 4 6
//! 10 = 2 3 5     12 = 3 4 5     14 = 2 3 4 5
//! ```
//!
//! There are O(√n) parts to multiply.

use crate::kit::*;
use crate::shared::counting::product;

/// The best sum.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Increasing.
    pub parts: Vec<usize>,
    /// Of the parts.
    pub product: Natural,
    /// The run 2, 3, …, k from which the parts grew. For a total of 1 it is 1 alone.
    pub run: Vec<usize>,
    /// What the run left of the total.
    pub remainder: usize,
}

/// The total must be from 1 to 10^7.
///
/// ```
/// let solution = tilewright_classics::mathematics::max_product::solve(13)?;
/// assert_eq!(solution.product, 72);
/// assert_eq!((solution.parts, solution.remainder), (vec![3, 4, 6], 4));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(total: usize) -> Result<Solution> {
    TOTAL.check(total)?;
    let run = longest_run(total);
    let remainder = total - run.iter().sum::<usize>();
    let (each, extra) = (remainder / run.len(), remainder % run.len());
    let raised = run.iter().enumerate().map(|(at, part)| part + each + usize::from(at + extra >= run.len()));
    let parts: Vec<usize> = raised.collect();
    Ok(Solution { product: Natural(product(parts.iter().copied())), parts, run, remainder })
}

fn longest_run(total: usize) -> Vec<usize> {
    (total.min(2)..).take_while(|last| last * (last + 1) / 2 - 1 <= total).collect()
}

const TOTAL: Limit = Limit::new("n", 30, 3..=10_000, 1..=10_000_000);

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = usize;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "max-product",
        judges: &["Luogu P1249"],
        aliases: &["最大乘积"],
        layout: "n\n",
        limits: &[TOTAL],
        sample: Example { input: "16\n", output: "2 3 5 6\n180\n" },
        counterexample: Example { input: "8\n", output: "3 4\n12\n" },
        english: Text {
            title: "Largest product",
            task: "Write n as a sum of distinct positive integers whose product is as large as possible. The sum may \
                   have a single part.",
            input: "n.",
            output: "The parts on one line, increasing, and their exact product on the next.",
            hints: [
                "A part of 5 or more can often be split to advantage, and a part of 1 adds nothing.",
                "So use many small parts. Where does what is left over do the most good?",
            ],
            method: "Take the longest run 2, 3, …, k whose sum is at most n; it may equal n. Deal the remainder out \
                     over the k − 1 parts, one unit at a time from the largest down. Multiplying takes O(√n) steps \
                     with big integers.",
            mistake: "The run has k − 1 parts. Sharing the remainder as if it had k loses units, so that the parts no \
                      longer add up to n.",
        },
        chinese: Text {
            title: "最优分解方案",
            task: "把 n 写成若干个互不相同的正整数之和，使它们的乘积最大。允许只有一个数。",
            input: "一个整数 n。",
            output: "第一行从小到大输出这些数，第二行输出精确的乘积。",
            hints: [
                "不小于 5 的数拆开往往更好，而 1 对乘积没有贡献。",
                "所以要多用较小的数。余下的部分加在哪里最有利？",
            ],
            method: "取最长的一段 2, 3, …, k，使其和不超过 n（可以等于 n）。把余数从最大的数开始轮流加 1，分给这 k − 1 个数。\
                     求乘积需要 O(√n) 次高精度乘法。",
            mistake: "这一段只有 k − 1 个数。按 k 个数来分配余数会漏掉一部分，各数之和就不再是 n。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[Mistake {
        words: [
            "Stopping the run one part early when it would use up the total exactly.",
            "连续的数恰好用完总和时，少取了一项。",
        ],
        example: Example { input: "5\n", output: "5\n5\n" },
    }];

    const GENERATORS: &[Generator<usize>] = &[
        ("random", |dice| dice.size_or_less(TOTAL)),
        ("longest-product", |dice| dice.size(TOTAL)),
        ("no-remainder", |dice| run_sum(dice).max(5)),
        ("largest-remainder", |dice| run_sum(dice).max(5) - 1),
    ];

    fn read(text: &mut Scanner) -> Result<usize> {
        text.integer(TOTAL)
    }

    fn write_input(total: &usize, out: &mut Printer) {
        out.line(total);
    }

    fn solve(&total: &usize) -> Result<Solution> {
        solve(total)
    }

    fn write(_: &usize, solution: &Solution, out: &mut Printer) {
        out.row(&solution.parts);
        out.line(&solution.product);
    }

    fn explain(_: &usize, solution: &Solution, witness: &mut Witness) {
        witness.say(
            "The remainder is too small to lengthen the run, so it is dealt out from the largest part down.",
        );
        witness.fact("run_ends_at", solution.run.last().copied());
        witness.fact("remainder", solution.remainder);
        let rows = solution.run.iter().zip(&solution.parts);
        witness.table(
            "parts",
            ["run", "received", "part"],
            rows.map(|(&from, &to)| row![from, to - from, to]),
        );
    }

    fn draw(_: &usize, solution: &Solution, canvas: &mut Canvas) {
        let bars = solution.run.iter().zip(&solution.parts).map(|(&from, &part)| {
            (part, part as f64, Tone::marked_if(part > from).on(format!("+{}", part - from)))
        });
        canvas.bars("The parts, each with what it received beyond the run 2, 3, 4 and so on.", bars);
    }
}

fn run_sum(dice: &mut Dice) -> usize {
    longest_run(dice.size(TOTAL)).iter().sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    fn best_parts(total: usize, least: usize) -> Option<Vec<usize>> {
        let sums = (least..total)
            .filter_map(|first| Some([vec![first], best_parts(total - first, first + 1)?].concat()));
        sums.chain((least <= total).then(|| vec![total])).max_by_key(|parts| parts.iter().product::<usize>())
    }

    #[test]
    fn agrees_with_trying_every_sum() {
        for_small_cases(&Judge, |&total, solution| {
            assert_eq!(best_parts(total, 1).as_ref(), Some(&solution.parts));
            assert_eq!(solution.product, solution.parts.iter().product::<usize>() as u64);
            assert_eq!(solution.run.iter().sum::<usize>() + solution.remainder, total);
            assert!(solution.run.iter().zip(&solution.parts).all(|(from, to)| from <= to));
            assert!(solution.remainder <= *solution.run.last().unwrap());
        });
        assert_eq!([1, 2].map(|total| solve(total).unwrap().parts), [[1], [2]]);
    }

    /// Stops the run `short` of the total, and shares among `phantoms` more parts than there are.
    fn dealt(total: usize, short: usize, phantoms: usize) -> String {
        let mut parts = longest_run(total - short);
        let (remainder, shares) = (total - parts.iter().sum::<usize>(), parts.len() + phantoms);
        for (rank, part) in parts.iter_mut().rev().enumerate() {
            *part += remainder / shares + usize::from(rank < remainder % shares);
        }
        Printer::print(|out| out.row(&parts)) + &product(parts).to_string()
    }

    #[test]
    fn a_wrong_divisor_or_a_short_run_is_caught() {
        assert_eq!([dealt(4, 1, 1), dealt(5, 1, 1), dealt(5, 1, 0)], ["3\n3", "4\n4", "5\n5"]);
        assert_common_mistake(&Judge, Size::Judge, |&total| dealt(total, 0, 1));
        assert_named(&Judge, Some(0), Size::Judge, |&total| dealt(total, 1, 0));
    }
}
