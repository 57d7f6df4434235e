//! Count the pairs that stand in the wrong order, while merge-sorting them.
//!
//! Every pair of positions is parted by exactly one merge: one lies in its left run, the other in
//! its right. Both runs are sorted by then. So when a value leaves the right run, the values still
//! waiting in the left run are exactly the earlier ones that are larger.
//!
//! ```text
//! left  2 5 7     3 leaves while 5 and 7 wait: two inversions
//! right 3 8
//! ```
//!
//! On a tie the left value goes first, so equal values are never counted. There are log n rounds
//! of merging: O(n log n) time, and O(n) memory.

use crate::kit::*;

/// The inversions of a sequence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The number of pairs of positions whose earlier value is the larger.
    pub count: u64,
    /// For each position, how many earlier values are larger. These add up to the count.
    pub larger_before: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Entry {
    value: i64,
    position: u32,
    larger_before: u32,
}

/// Counts the inversions of up to 5,000,000 values.
///
/// ```
/// let solution = tilewright_classics::divide_and_conquer::inversions::solve(&[3, 1, 3, 2])?;
/// assert_eq!((solution.count, solution.larger_before), (3, vec![0, 1, 0, 2]));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(values: &[i64]) -> Result<Solution> {
    COUNT.check(values.len().max(1))?;
    let mut entries: Vec<Entry> = values
        .iter()
        .zip(0..)
        .map(|(&value, position)| Entry { value, position, larger_before: 0 })
        .collect();
    let (mut merged, mut run) = (entries.clone(), 1);
    while run < entries.len() {
        for (pair, target) in entries.chunks(2 * run).zip(merged.chunks_mut(2 * run)) {
            merge(pair, run.min(pair.len()), target);
        }
        std::mem::swap(&mut entries, &mut merged);
        run *= 2;
    }
    let mut larger_before = vec![0; values.len()];
    entries.iter().for_each(|entry| larger_before[entry.position as usize] = entry.larger_before);
    Ok(Solution { count: larger_before.iter().map(|&count| u64::from(count)).sum(), larger_before })
}

fn merge(pair: &[Entry], middle: usize, target: &mut [Entry]) {
    let (mut left, mut right) = (0, middle);
    while left < middle && right < pair.len() {
        // Arithmetic in place of a branch, which random values would make unpredictable.
        let overtakes = usize::from(pair[right].value < pair[left].value);
        let mut next = pair[left + overtakes * (right - left)];
        next.larger_before += (overtakes * (middle - left)) as u32;
        target[left + right - middle] = next;
        (left, right) = (left + 1 - overtakes, right + overtakes);
    }
    let rest = if left < middle { &pair[left..middle] } else { &pair[right..] };
    target[pair.len() - rest.len()..].copy_from_slice(rest);
}

const COUNT: Limit = Limit::new("n", 8, 1..=500_000, 1..=5_000_000);
const VALUE: Limit = Limit::new("aᵢ", 9, 1..=1_000_000_000, -10i64.pow(18)..=10i64.pow(18));

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Vec<i64>;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "inversions",
        judges: &["Luogu P1908"],
        aliases: &[],
        layout: "n\na₁ a₂ … aₙ\n",
        limits: &[COUNT, VALUE],
        sample: Example { input: "5\n4 2 5 2 1\n", output: "7\n" },
        counterexample: Example { input: "2\n1 1\n", output: "1\n" },
        english: Text {
            title: "Inversions",
            task: "Count the pairs of positions i < j with aᵢ > aⱼ. Values may repeat.",
            input: "n, then the n integers.",
            output: "The number of pairs.",
            hints: [
                "Split the sequence in two. An inversion lies within a half, or has one value in each.",
                "If both halves were sorted, how quickly could you count those of the second kind?",
            ],
            method: "Merge-sort the values. A value taken from the right half is inverted with every value that still \
                     waits in the left half. This takes O(n log n).",
            mistake: "Taking from the right half on a tie counts equal values as a pair. Also, from n = 65537 the count \
                      can pass a signed 32-bit integer.",
        },
        chinese: Text {
            title: "逆序对",
            task: "统计满足 i < j 且 aᵢ > aⱼ 的位置对的个数。数值可能重复。",
            input: "先是 n，然后是 n 个整数。",
            output: "逆序对的个数。",
            hints: [
                "把序列分成两半。逆序对要么在同一半里，要么两边各一个数。",
                "如果两半都已排好序，后一种逆序对能多快数出来？",
            ],
            method: "做归并排序。从右半段取出一个数时，左半段中尚未取出的每个数都与它构成逆序对。时间复杂度 O(n log n)。",
            mistake: "两数相等时先取右半段，会把相等的数也算作逆序对。另外，从 n = 65537 起，答案可能超出 32 位有符号整数。",
        },
    };

    const GENERATORS: &[Generator<Vec<i64>>] = &[
        ("random", random),
        ("ties", |dice| {
            let count = dice.size(COUNT);
            dice.list(count, |dice, _| dice.between(1, 3))
        }),
        ("overflow", |dice| {
            let mut values = random(dice);
            values.sort_unstable_by(|a, b| b.cmp(a));
            values
        }),
        ("huge-values", |dice| {
            let count = dice.size(COUNT);
            dice.list(count, |dice, _| dice.extreme(VALUE, 50))
        }),
    ];

    fn read(text: &mut Scanner) -> Result<Vec<i64>> {
        let count = text.integer(COUNT)?;
        text.list(count, |text| text.integer(VALUE))
    }

    fn write_input(values: &Vec<i64>, out: &mut Printer) {
        out.line(values.len());
        out.row(values);
    }

    fn solve(values: &Vec<i64>) -> Result<Solution> {
        solve(values)
    }

    fn write(_: &Vec<i64>, solution: &Solution, out: &mut Printer) {
        out.line(solution.count);
    }

    fn explain(values: &Vec<i64>, solution: &Solution, witness: &mut Witness) {
        witness.say(format!("The last column adds up to {}.", solution.count));
        let rows = (0..values.len()).map(|at| row![at + 1, values[at], solution.larger_before[at]]);
        witness.table("values", ["position", "value", "larger_before"], rows);
        if values.len() <= 10 {
            let pairs = (0..values.len()).flat_map(|i| (i + 1..values.len()).map(move |j| (i, j)));
            let inverted = pairs.filter(|&(i, j)| values[i] > values[j]).map(|(i, j)| vec![i + 1, j + 1]);
            witness.fact("pairs_of_positions", inverted.collect::<Vec<_>>());
        }
    }

    fn draw(values: &Vec<i64>, solution: &Solution, canvas: &mut Canvas) {
        let bars = values
            .iter()
            .zip(&solution.larger_before)
            .map(|(&value, &larger)| (value, value as f64, Tone::marked_if(larger > 0).on(larger)));
        canvas.bars(
            format!("Above each value, the larger ones before it. They add up to {}.", solution.count),
            bars,
        );
    }
}

fn random(dice: &mut Dice) -> Vec<i64> {
    let count = dice.size(COUNT);
    dice.list(count, |dice, _| dice.value(VALUE))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    fn before(values: &[i64], counts: fn(&i64, &i64) -> bool) -> Vec<u32> {
        (0..values.len())
            .map(|j| values[..j].iter().filter(|earlier| counts(earlier, &values[j])).count() as u32)
            .collect()
    }

    #[test]
    fn agrees_with_trying_every_pair() {
        for_small_cases(&Judge, |values, solution| {
            assert_eq!(solution.larger_before, before(values, i64::gt));
            assert_eq!(solution.count, u64::from(before(values, i64::gt).iter().sum::<u32>()));
        });
    }

    #[test]
    fn counting_ties_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |values| {
            before(values, i64::ge).iter().sum::<u32>().to_string()
        });
    }

    #[test]
    fn a_32_bit_count_is_caught() {
        assert_caught(&Judge, Size::Judge, |values| (solve(values).unwrap().count as i32).to_string());
    }
}
