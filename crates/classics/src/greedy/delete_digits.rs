//! Cross out k digits so that the number left is smallest.
//!
//! All results have the same length, so the leftmost place where they differ decides. Crossing out
//! a digit puts its successor in its place, which helps only if the successor is smaller. So the
//! best single removal is the first digit that is larger than the next, or else the last digit.
//! Some best set of k removals includes that one too, so the rule can be repeated.
//!
//! ```text
//! 1 4 7 | 3 9     3 arrives: 7 goes, then 4
//! 1 3 | 9
//! ```
//!
//! The digits before a removal never fall, so the search need not start again: keep them on a
//! stack. Each digit is pushed once and popped at most once, which takes O(n).

use crate::kit::*;

/// The smallest number that can be left.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Its digits, with no leading zero unless it is 0.
    pub digits: Vec<u8>,
    /// The positions that are crossed out, in the order of their removal.
    pub removed: Vec<usize>,
}

/// Takes digits from 0 to 9, the most significant first. At least one must remain.
///
/// ```
/// let solution = tilewright_classics::greedy::delete_digits::solve(&[1, 4, 7, 3, 9], 2)?;
/// assert_eq!((solution.digits, solution.removed), (vec![1, 3, 9], vec![2, 1]));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(digits: &[u8], removals: usize) -> Result<Solution> {
    ensure!(digits.iter().all(|&digit| digit <= 9), "a digit must be from 0 to 9");
    ensure!(removals < digits.len(), "at least one digit must remain");
    let (mut kept, mut removed) = (Vec::<usize>::new(), Vec::new());
    for (position, &digit) in digits.iter().enumerate() {
        while let Some(peak) = kept.pop_if(|last| removed.len() < removals && digits[*last] > digit) {
            removed.push(peak);
        }
        kept.push(position);
    }
    removed.extend(kept.drain(digits.len() - removals..).rev());
    let zeros = kept.iter().take_while(|&&at| digits[at] == 0).count().min(kept.len() - 1);
    Ok(Solution { digits: kept[zeros..].iter().map(|&at| digits[at]).collect(), removed })
}

const LENGTH: Limit = Limit::new("length", 7, 2..=250, 2..=250_000);
const REMOVALS: Limit = Limit::new("k", 6, 1..=249, 1..=249_999);
/// Showing the number after each removal takes quadratic room.
const LONGEST_TRACED: usize = 1_000;

pub(crate) struct Input {
    digits: Vec<u8>,
    removals: usize,
}

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Input;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "delete-digits",
        judges: &["Luogu P1106"],
        aliases: &[],
        layout: "integer\nk\n",
        limits: &[LENGTH, REMOVALS],
        sample: Example { input: "4820593\n3\n", output: "593\n" },
        counterexample: Example { input: "112\n1\n", output: "12\n" },
        english: Text {
            title: "Delete digits",
            task: "Cross out exactly k digits of a positive integer, and keep the rest in order. Make the number that \
                   is left as small as possible.",
            input: "The integer, with no leading zero, then k, which is less than its length.",
            output: "The number that is left, with no leading zeros. If only zeros remain, `0`.",
            hints: [
                "The numbers that can be left are equally long, so the first digit matters most.",
                "Solve it for k = 1 on 1432 and on 1234. Removing the largest digit is not always right.",
            ],
            method: "Remove the first digit that is larger than the next, or the last digit if there is none, and do so \
                     k times. A stack of the digits kept so far makes all the removals in O(length).",
            mistake: "Equal neighbours are not a descent, so neither of them should go. It is also easy to leave \
                      leading zeros in, or to drop them all and print nothing.",
        },
        chinese: Text {
            title: "删数问题",
            task: "从一个正整数中恰好删去 k 个数字，其余数字保持原来的顺序，使剩下的数最小。",
            input: "先是这个整数（没有前导零），然后是 k；k 小于它的位数 length。",
            output: "剩下的数，不含前导零。如果只剩下零，输出 `0`。",
            hints: [
                "剩下的数位数都相同，所以第一位最重要。",
                "对 1432 和 1234 求 k = 1 时的答案。删去最大的数字并不总是对的。",
            ],
            method: "每次删去第一个比后一位大的数字，没有这样的数字就删去末位，共做 k 次。用栈保存已保留的数字，\
                     全部删除只需 O(length)。",
            mistake: "相邻两位相等不算下降，不应删去。另外，容易忘记去掉前导零，或者把零全部去掉而什么也不输出。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[Mistake {
        words: ["Printing leading zeros.", "输出了前导零。"],
        example: Example { input: "100\n1\n", output: "00\n" },
    }];

    const GENERATORS: &[Generator<Input>] = &[
        ("random", |dice| number(dice, 0, 9)),
        ("zeros", |dice| number(dice, 0, 1)),
        ("ties", |dice| number(dice, 1, 3)),
        ("no-descent", |dice| {
            let mut input = number(dice, 1, 9);
            input.digits.sort_unstable();
            input
        }),
    ];

    fn read(text: &mut Scanner) -> Result<Input> {
        let marks = text.marks("the number", "0123456789", LENGTH)?;
        text.require(marks[0] != b'0', "the number must not begin with 0")?;
        let removals = text.integer(REMOVALS.at_most(marks.len() as i64 - 1))?;
        Ok(Input { digits: marks.iter().map(|mark| mark - b'0').collect(), removals })
    }

    fn write_input(input: &Input, out: &mut Printer) {
        out.line(spelled(&input.digits));
        out.line(input.removals);
    }

    fn solve(input: &Input) -> Result<Solution> {
        solve(&input.digits, input.removals)
    }

    fn write(_: &Input, solution: &Solution, out: &mut Printer) {
        out.line(spelled(&solution.digits));
    }

    fn explain(Input { digits, .. }: &Input, solution: &Solution, witness: &mut Witness) {
        witness
            .say("Each step removes the first digit that is larger than the next, or else the last digit.");
        let mut left: Vec<Option<&u8>> = digits.iter().map(Some).collect();
        let rows = solution.removed.iter().map(|&at| {
            left[at] = None;
            let after = (digits.len() <= LONGEST_TRACED).then(|| spelled(left.iter().flatten().copied()));
            row![at + 1, digits[at], after]
        });
        witness.table("removals", ["position", "digit", "digits_left"], rows);
    }

    fn draw(Input { digits, .. }: &Input, solution: &Solution, canvas: &mut Canvas) {
        let bars = digits.iter().enumerate().map(|(at, &digit)| {
            let turn = solution.removed.iter().position(|&removed| removed == at);
            (digit, f64::from(digit), turn.map_or(Tone::Plain.on(""), |turn| Tone::Marked.on(turn + 1)))
        });
        canvas.bars("The marked digits go, in the order above them. Each is then the first peak.", bars);
    }
}

fn spelled<'a>(digits: impl IntoIterator<Item = &'a u8>) -> String {
    digits.into_iter().map(|digit| char::from(b'0' + digit)).collect()
}

fn number(dice: &mut Dice, least: i64, most: i64) -> Input {
    let length = dice.size(LENGTH);
    let digits = dice.list(length, |dice, at| dice.between(if at == 0 { 1 } else { least }, most) as u8);
    Input { digits, removals: dice.between(1, length as i64 - 1) as usize }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    fn one_at_a_time(input: &Input, is_descent: fn(&u8, &u8) -> bool) -> String {
        let mut digits = input.digits.clone();
        for _ in 0..input.removals {
            let descent = digits.windows(2).position(|pair| is_descent(&pair[0], &pair[1]));
            digits.remove(descent.unwrap_or(digits.len() - 1));
        }
        spelled(&digits)
    }

    #[test]
    fn agrees_with_trying_every_set_of_positions() {
        for_small_cases(&Judge, |Input { digits, removals }, solution| {
            let without = |set: u32| {
                let kept = (0..digits.len()).filter(|at| set >> at & 1 == 0);
                kept.fold(0, |number, at| 10 * number + u32::from(digits[at]))
            };
            let sets = (0..1u32 << digits.len()).filter(|set| set.count_ones() as usize == *removals);
            let best = sets.map(without).min().unwrap();
            assert_eq!(spelled(&solution.digits), best.to_string());
            assert_eq!(solution.removed.len(), *removals);
            assert_eq!(without(solution.removed.iter().map(|at| 1 << at).sum()), best);
        });
    }

    #[test]
    fn treating_a_tie_as_a_descent_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |input| {
            format!("{:0>1}", one_at_a_time(input, u8::ge).trim_start_matches('0'))
        });
    }

    #[test]
    fn keeping_or_dropping_every_leading_zero_is_caught() {
        assert_eq!(solve(&[1, 0, 0], 1).unwrap().digits, [0]);
        assert_named(&Judge, Some(0), Size::Judge, |input| one_at_a_time(input, u8::gt));
        assert_caught(&Judge, Size::Judge, |input| {
            one_at_a_time(input, u8::gt).trim_start_matches('0').into()
        });
    }
}
