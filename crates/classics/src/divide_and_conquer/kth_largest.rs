//! Find the k-th largest value without sorting, by quickselect.
//!
//! Part the values round a pivot. Counting the parts tells which of them holds the answer, and the
//! others are never looked at again.
//!
//! ```text
//! k = 5     9 8 7 | 6 | 2 5 1     the pivot is 4th, so go on for the 1st on the right
//! ```
//!
//! A fair pivot drops a fixed share of the values, so the work is a geometric series: O(n). Bad
//! pivots make it O(n²), unless the search then falls back on the median of medians of five, which
//! is always fair. The standard library's selection does just that, so it is O(n) at worst.

use crate::kit::*;

/// The k-th largest value, for which `greater < k ≤ greater + equal`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The value itself.
    pub value: i64,
    /// The first position that holds it.
    pub position: usize,
    /// How many values are greater.
    pub greater: usize,
    /// How many values equal it.
    pub equal: usize,
}

/// The largest value has k = 1, and equal values count separately.
///
/// ```
/// let solution = tilewright_classics::divide_and_conquer::kth_largest::solve(&[4, 7, 9, 7], 3)?;
/// assert_eq!((solution.value, solution.position, solution.greater, solution.equal), (7, 1, 1, 2));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(values: &[i64], k: usize) -> Result<Solution> {
    Limit::between("k", 1, values.len() as i64).check(k)?;
    let value = *values.to_vec().select_nth_unstable(values.len() - k).1;
    Ok(Solution {
        value,
        position: values.iter().take_while(|&&other| other != value).count(),
        greater: values.iter().filter(|&&other| other > value).count(),
        equal: values.iter().filter(|&&other| other == value).count(),
    })
}

const COUNT: Limit = Limit::new("n", 8, 1..=100_000, 1..=10_000_000);
const VALUE: Limit = Limit::new("aᵢ", 9, 0..=32_767, -10i64.pow(18)..=10i64.pow(18));

pub(crate) struct Input {
    values: Vec<i64>,
    k: usize,
}

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Input;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "kth-largest",
        judges: &["Vijos 1788"],
        aliases: &[],
        layout: "n k\na₁ a₂ … aₙ\n",
        limits: &[COUNT, VALUE],
        sample: Example { input: "6 4\n15 40 8 40 23 16\n", output: "16\n" },
        counterexample: Example { input: "3 2\n5 5 1\n", output: "1\n" },
        english: Text {
            title: "The k-th largest",
            task: "Find the k-th largest of n integers. Equal values count separately. (Luogu P1923 has the same layout, \
                   but asks for the k-th smallest, counted from 0: its k is our n − k.)",
            input: "`n k` with 1 ≤ k ≤ n, then the n integers.",
            output: "That value.",
            hints: [
                "Sorting finds the place of every value, and you need only one.",
                "After one step of quicksort, which side holds the answer?",
            ],
            method: "Part the values round a pivot, and go on in the part that holds the answer. This takes O(n) on \
                     average, and also at worst if it falls back on the median of medians.",
            mistake: "Dropping repeated values shifts the ranks. Also, a fixed pivot, or a split that sends all equal \
                      values one way, can take quadratic time.",
        },
        chinese: Text {
            title: "第k大",
            task: "求 n 个整数中第 k 大的数，相等的数分别计数。（洛谷 P1923 的格式相同，但求的是从 0 数起的第 k 小，\
                   它的 k 相当于这里的 n − k。）",
            input: "第一行 `n k`，1 ≤ k ≤ n；然后是 n 个整数。",
            output: "第 k 大的数。",
            hints: ["排序求出了每个数的位置，而你只需要一个。", "做完快速排序的一次划分后，答案在哪一边？"],
            method: "按基准值划分，只在含有答案的那一部分中继续查找。期望时间复杂度 O(n)；必要时改用中位数的中位数作基准，\
                     最坏情况也是 O(n)。",
            mistake: "去掉重复的数会使名次错位。另外，基准的位置固定，或者把相等的数全部分到一侧，都可能退化为平方级的时间。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[Mistake {
        words: [
            "Finding the k-th smallest value, and not the k-th largest.",
            "求成了第 k 小，而不是第 k 大。",
        ],
        example: Example { input: "2 1\n0 1\n", output: "0\n" },
    }];

    const GENERATORS: &[Generator<Input>] = &[
        ("random", random),
        ("ties", |dice| {
            let count = dice.size(COUNT);
            let values = dice.list(count, |dice, _| dice.extreme(VALUE, 2));
            Input { values, k: 1 + dice.below(count) }
        }),
        ("sorted", sorted),
        ("organ-pipe", |dice| {
            let Input { values, k } = sorted(dice);
            let (rising, falling) = (values.iter().step_by(2), values.iter().skip(1).step_by(2).rev());
            Input { values: rising.chain(falling).copied().collect(), k }
        }),
    ];

    fn read(text: &mut Scanner) -> Result<Input> {
        let count = text.integer(COUNT)?;
        let k = text.index("k", count)? + 1;
        Ok(Input { values: text.list(count, |text| text.integer(VALUE))?, k })
    }

    fn write_input(input: &Input, out: &mut Printer) {
        out.row([input.values.len(), input.k]);
        out.row(&input.values);
    }

    fn solve(input: &Input) -> Result<Solution> {
        solve(&input.values, input.k)
    }

    fn write(_: &Input, solution: &Solution, out: &mut Printer) {
        out.line(solution.value);
    }

    fn explain(_: &Input, solution: &Solution, witness: &mut Witness) {
        witness.say("Fewer than k values are greater, but at least k are greater or equal.");
        witness.fact("position", solution.position + 1);
        witness.fact("greater", solution.greater);
        witness.fact("equal", solution.equal);
    }

    fn draw(input: &Input, solution: &Solution, canvas: &mut Canvas) {
        let tone = |value: i64| match value.cmp(&solution.value) {
            std::cmp::Ordering::Greater => Tone::Group(0).on(">"),
            std::cmp::Ordering::Equal => Tone::Marked.on("="),
            std::cmp::Ordering::Less => Tone::Plain.on(""),
        };
        let caption = format!(
            "Greater than {}: {}. Equal to it: {}. And k is {}.",
            solution.value, solution.greater, solution.equal, input.k
        );
        canvas.bars(caption, input.values.iter().map(|&value| (value, value as f64, tone(value))));
    }
}

fn random(dice: &mut Dice) -> Input {
    let count = dice.size(COUNT);
    Input { values: dice.list(count, |dice, _| dice.value(VALUE)), k: 1 + dice.below(count) }
}

/// The median is far from both ends, so a pivot taken at either is slow to reach it.
fn sorted(dice: &mut Dice) -> Input {
    let mut values = random(dice).values;
    values.sort_unstable();
    Input { k: values.len().div_ceil(2), values }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    fn falling(values: &[i64]) -> Vec<i64> {
        let mut values = values.to_vec();
        values.sort_by(|a, b| b.cmp(a));
        values
    }

    #[test]
    fn agrees_with_sorting() {
        for_small_cases(&Judge, |Input { values, k }, &Solution { value, position, greater, equal }| {
            let sorted = falling(values);
            assert_eq!([sorted[k - 1], values[position]], [value; 2]);
            assert_eq!(sorted.iter().position(|&other| other == value), Some(greater));
            assert_eq!(sorted.iter().rposition(|&other| other == value), Some(greater + equal - 1));
        });
    }

    #[test]
    fn dropping_repeats_and_counting_from_below_are_caught() {
        assert_common_mistake(&Judge, Size::Judge, |Input { values, k }| {
            let mut sorted = falling(values);
            sorted.dedup();
            sorted[sorted.len().min(*k) - 1].to_string()
        });
        assert_named(&Judge, Some(0), Size::Judge, |Input { values, k }| {
            falling(values)[values.len() - k].to_string()
        });
    }

    /// Sends equal values one way, and gives no answer once it has looked at each value 100 times.
    fn plain_quickselect(input: &Input, pivot_at: fn(usize) -> usize) -> String {
        let (mut values, mut k, mut work) = (input.values.clone(), input.k, 0);
        while work <= 100 * input.values.len() {
            work += values.len();
            let pivot = values.remove(pivot_at(values.len()));
            let (greater, rest): (Vec<i64>, Vec<i64>) = values.iter().partition(|&&value| value > pivot);
            match k.checked_sub(greater.len() + 1) {
                Some(0) => return pivot.to_string(),
                Some(further) => (values, k) = (rest, further),
                None => values = greater,
            }
        }
        String::new()
    }

    #[test]
    fn quadratic_selection_is_caught() {
        assert_caught(&Judge, Size::Judge, |input| plain_quickselect(input, |_| 0));
        assert_caught(&Judge, Size::Judge, |input| plain_quickselect(input, |length| length / 2));
    }
}
