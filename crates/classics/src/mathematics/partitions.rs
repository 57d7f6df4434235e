//! Count the ways to write n as a sum of exactly k positive parts, in any order.
//!
//! Draw each part as a row of dots. Reading the columns instead gives another partition of n, the
//! transpose, and reading them twice gives the first one back:
//!
//! ```text
//! o o o o      rows:    4 + 2 + 1        exactly 3 parts
//! o o          columns: 3 + 2 + 1 + 1    the largest part is 3
//! o
//! ```
//!
//! So as many partitions have k parts as have k for their largest part. Take that part away, and
//! what is left is any partition of n − k into parts of at most k. These are counted like ways to
//! pay with coins: admit one size of part at a time, so that no sum is counted in two orders.
//!
//! That takes O((n − k) · min(k, n − k)) additions, and keeps O(n) numbers.

use dashu_int::UBig;

use crate::kit::*;
use crate::shared::counting::rows_to_list;

/// The partitions of a number into a given number of parts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How many there are.
    pub count: Natural,
    total: usize,
    parts: usize,
}

/// Both numbers must be from 1 to 10,000.
///
/// ```
/// let solution = tilewright_classics::mathematics::partitions::solve(6, 3)?;
/// assert_eq!(solution.count, 3);
/// assert!(solution.partitions().eq([[1, 1, 4], [1, 2, 3], [2, 2, 2]]));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(total: usize, parts: usize) -> Result<Solution> {
    TOTAL.check(total)?;
    PARTS.check(parts)?;
    let count = total.checked_sub(parts).map_or(UBig::ZERO, |rest| with_parts_up_to(rest, parts));
    Ok(Solution { count: Natural(count), total, parts })
}

fn with_parts_up_to(total: usize, largest: usize) -> UBig {
    let mut ways = vec![UBig::ZERO; total + 1];
    ways[0] = UBig::ONE;
    // With the large parts first, most counts stay short for most of the time.
    for part in (1..=largest.min(total)).rev() {
        for sum in part..=total {
            let (smaller, rest) = ways.split_at_mut(sum);
            rest[0] += &smaller[sum - part];
        }
    }
    ways.swap_remove(total)
}

impl Solution {
    /// Each with its smallest part first, in lexicographic order. They are made on demand.
    pub fn partitions(&self) -> impl Iterator<Item = Vec<usize>> + use<> {
        let (total, last) = (self.total, self.parts - 1);
        let finish = move |start: &[usize], least: usize| {
            let mut parts = start.to_vec();
            parts.resize(last, least);
            parts.push(total - parts.iter().sum::<usize>());
            parts
        };
        std::iter::successors((last < total).then(|| finish(&[], 1)), move |parts| {
            let raised = parts.iter().rposition(|part| part + 2 <= parts[last])?;
            Some(finish(&parts[..raised], parts[raised] + 1))
        })
    }
}

/// Both have their smallest part first.
fn transpose(parts: &[usize]) -> Vec<usize> {
    let columns = (0..parts[parts.len() - 1]).rev();
    columns.map(|column| parts.len() - parts.partition_point(|&part| part <= column)).collect()
}

const TOTAL: Limit = Limit::new("n", 14, 7..=200, 1..=10_000);
const PARTS: Limit = Limit::new("k", 6, 2..=6, 1..=10_000);

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = [usize; 2];
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "partitions",
        judges: &["Luogu P1025"],
        aliases: &[],
        layout: "n k\n",
        limits: &[TOTAL, PARTS],
        sample: Example { input: "8 3\n", output: "5\n" },
        counterexample: Example { input: "7 2\n", output: "4\n" },
        english: Text {
            title: "Partitions",
            task: "Count the ways to write n as a sum of exactly k positive integers. Sums that differ only in their \
                   order are the same.",
            input: "`n k`.",
            output: "The exact count, which is 0 if k > n.",
            hints: [
                "Split the sums into those that have a part of 1 and those that do not.",
                "If no part is 1, what is left when you take 1 from every part?",
            ],
            method: "Draw the parts as rows of dots and read the columns: k parts become a largest part of k. So count \
                     the partitions of n − k into parts of at most k, as in making change, with O(nk) additions. \
                     Equivalently p(n, k) = p(n − 1, k − 1) + p(n − k, k), where p(0, 0) = 1 and every other case with \
                     k = 0 or k > n is 0.",
            mistake: "Splitting n itself into parts of at most k also counts the sums that have fewer than k parts. \
                      One part of k must be taken away first.",
        },
        chinese: Text {
            title: "数的划分",
            task: "把 n 写成恰好 k 个正整数之和，求方案数。只是顺序不同的方案算同一种。",
            input: "两个整数 `n k`。",
            output: "精确的方案数；k > n 时为 0。",
            hints: [
                "把各种分法分成两类：含有 1 的和不含 1 的。",
                "如果每一份都大于 1，从每份中减去 1 之后得到什么？",
            ],
            method: "把每一份画成一行点，再按列来读，“恰好 k 份”就变成“最大的一份是 k”。因此只需像完全背包那样，统计把 n − k \
                     分成每份不超过 k 的方案数，共 O(nk) 次加法。等价的递推式是 p(n, k) = p(n − 1, k − 1) + p(n − k, k)，\
                     其中 p(0, 0) = 1，其余 k = 0 或 k > n 的情形均为 0。",
            mistake: "直接把 n 分成每份不超过 k，会把不足 k 份的方案也算进去。应当先拿走大小为 k 的一份。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[Mistake {
        words: ["Counting each order of the parts as another sum.", "把各部分的不同顺序算成了不同的分法。"],
        example: Example { input: "7 2\n", output: "6\n" },
    }];

    const GENERATORS: &[Generator<[usize; 2]>] = &[
        ("random", |dice| [dice.size_or_less(TOTAL), dice.size_or_less(PARTS)]),
        ("fullest-table", |dice| {
            let (total, (least, most)) = (dice.side(TOTAL), dice.whole_range(PARTS));
            [total, (total / 3).clamp(least as usize, most as usize)]
        }),
        ("few-parts", |dice| [dice.size(TOTAL), dice.size_or_less(PARTS.at_most(3))]),
        ("barely-enough", |dice| {
            let parts = dice.size(PARTS) as i64;
            let (least, most) = dice.whole_range(TOTAL);
            [(parts + dice.between(-1, 3)).clamp(least, most) as usize, parts as usize]
        }),
    ];

    fn read(text: &mut Scanner) -> Result<[usize; 2]> {
        Ok([text.integer(TOTAL)?, text.integer(PARTS)?])
    }

    fn write_input(input: &[usize; 2], out: &mut Printer) {
        out.row(input);
    }

    fn solve(&[total, parts]: &[usize; 2]) -> Result<Solution> {
        solve(total, parts)
    }

    fn write(_: &[usize; 2], solution: &Solution, out: &mut Printer) {
        out.line(&solution.count);
    }

    fn explain(&[total, parts]: &[usize; 2], solution: &Solution, witness: &mut Witness) {
        witness.say(match parts > total {
            true => format!("{parts} positive parts add up to more than {total}."),
            false => format!("Each sum has {parts} parts and makes {total}. Its transpose ends in {parts}."),
        });
        witness.fact("count", &solution.count);
        let listed = solution.partitions().take(rows_to_list(total));
        witness.table(
            "first_partitions",
            ["parts", "transpose"],
            listed.map(|parts| row![parts.clone(), transpose(&parts)]),
        );
    }

    fn draw(&[total, parts]: &[usize; 2], solution: &Solution, canvas: &mut Canvas) {
        if parts > total {
            return canvas.sequence(
                format!("These ones are too few for {parts} parts."),
                (0..total).map(|_| Tone::Marked.on(1)),
            );
        }
        for (sum, number) in canvas.cases(solution.partitions()) {
            canvas.grid(
                format!("Sum {number}: a row for each part."),
                sum.into_iter().map(|part| (part, (0..part).map(|_| Tone::Marked.on("")))),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::shared::counting::binomial;
    use crate::testing::*;

    fn every_sum(total: usize, parts: usize, least: usize) -> Vec<Vec<usize>> {
        if parts == 0 {
            return vec![Vec::new(); usize::from(total == 0)];
        }
        let starting_with = |first: usize| {
            every_sum(total - first, parts - 1, first)
                .into_iter()
                .map(move |rest| [vec![first], rest].concat())
        };
        (least..=total).flat_map(starting_with).collect()
    }

    #[test]
    fn agrees_with_listing_every_sum() {
        for_small_cases(&Judge, |&[total, parts], solution| {
            let sums = every_sum(total, parts, 1);
            assert_eq!(solution.count, sums.len() as u64);
            assert_eq!(solution.partitions().collect::<Vec<_>>(), sums);
            for sum in sums {
                let columns = transpose(&sum);
                assert_eq!((columns.iter().sum(), columns.last()), (total, Some(&parts)));
                assert_eq!(transpose(&columns), sum);
            }
        });
    }

    /// Taking 1 from each of k parts of 2k leaves any partition of k.
    #[test]
    fn gives_the_published_partition_numbers() {
        assert_eq!(solve(400, 200).unwrap().count, 3_972_999_029_388);
        assert_eq!(solve(2000, 1000).unwrap().count.to_string(), "24061467864032622473692149727991");
    }

    #[test]
    fn counting_fewer_parts_or_every_order_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |&[n, k]| with_parts_up_to(n, k).to_string());
        assert_named(&Judge, Some(0), Size::Judge, |&[n, k]| binomial(n - 1, k - 1).to_string());
    }
}
