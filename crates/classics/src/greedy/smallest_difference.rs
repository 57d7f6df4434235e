//! Write two numbers that are as close as possible, using each of some digits once.
//!
//! The lengths should be as equal as they can be. Once the larger number is known to be the larger,
//! it wants to be small and the other wants to be large: it takes the smallest digits rising, and
//! the other takes the largest digits falling.
//!
//! With an odd count, the longer number is the larger. It begins with the smallest digit that is
//! not 0. With an even count, the leading digits decide, and they should be neighbours among the
//! given digits: try each such pair.
//!
//! ```text
//! 0 1 3 5     leading 3 and 1:  30 − 15 = 15
//!             leading 5 and 3:  50 − 31 = 19
//! ```
//!
//! That takes O(n²) for n digits. There are only 1013 sets, so many cases share a table.

use crate::kit::*;

/// The two closest numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The larger less the smaller.
    pub difference: u32,
    /// The larger number.
    pub larger: u32,
    /// The smaller number.
    pub smaller: u32,
}

/// Takes two or more different digits, in rising order. Only the number 0 itself may begin with 0.
///
/// ```
/// let solution = tilewright_classics::greedy::smallest_difference::solve(&[0, 1, 3, 5])?;
/// assert_eq!((solution.difference, solution.larger, solution.smaller), (15, 30, 15));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(digits: &[u8]) -> Result<Solution> {
    ensure!(
        digits.len() >= 2 && digits.is_sorted_by(|a, b| a < b && *b <= 9),
        "there must be two or more digits from 0 to 9, each larger than the last"
    );
    Ok(closest(digits, usize::from(digits[0] == 0 && digits.len() > 2)))
}

/// No digit before `first_lead` may begin a number.
fn closest(digits: &[u8], first_lead: usize) -> Solution {
    let number = |number: u32, digit: &u8| 10 * number + u32::from(*digit);
    let led_by = |leads: std::ops::Range<usize>| {
        let rest = [&digits[..leads.start], &digits[leads.end..]].concat();
        let (low, high) = rest.split_at(rest.len() / 2);
        let larger = low.iter().fold(digits[leads.end - 1].into(), number);
        let smaller = digits[leads.start..leads.end - 1].iter().chain(high.iter().rev()).fold(0, number);
        Solution { difference: u32::abs_diff(larger, smaller), larger, smaller }
    };
    if digits.len() % 2 == 1 {
        return led_by(first_lead..first_lead + 1);
    }
    let pairs = (first_lead..digits.len() - 1).map(|at| led_by(at..at + 2));
    pairs.min_by_key(|solution| solution.difference).expect("two digits may lead")
}

const CASES: Limit = Limit::new("T", 3, 1..=20, 1..=1_000_000);

/// Bit d is set if the digit d is given.
type DigitSet = u16;

fn digits(set: DigitSet) -> Vec<u8> {
    (0..10).filter(|digit| set >> digit & 1 == 1).collect()
}

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Vec<DigitSet>;
    type Answer = Vec<Solution>;

    const ABOUT: About = About {
        slug: "smallest-difference",
        judges: &["POJ 2718"],
        aliases: &["Smallest Difference"],
        layout: "T\nd₁ d₂ … dₙ\n…\n",
        limits: &[CASES],
        sample: Example { input: "3\n1 2 3 4\n0 7\n2 5 6 8 9\n", output: "7\n7\n158\n" },
        counterexample: Example { input: "2\n0 1 2\n0 1 3 5\n", output: "1\n8\n" },
        english: Text {
            title: "Smallest difference",
            task: "Use each of some different digits once, to write two numbers that are as close as possible. Only the \
                   number 0 itself may begin with 0.",
            input: "The number T of cases, then a line for each case with its 2 to 10 digits, in rising order and parted \
                    by blanks. Lines matter, since the number of digits is not given.",
            output: "A line for each case, with the least difference.",
            hints: [
                "The two numbers should be as near in length as they can be.",
                "Once it is settled which is the larger, make that one small and the other large.",
            ],
            method: "With an odd count, the longer number takes the smallest digits rising, but does not begin with 0, \
                     and the shorter takes the rest falling. With an even count, try each two neighbouring digits as \
                     the leading ones, and fill in the same way. This takes O(n²) for n digits.",
            mistake: "Letting a number begin with 0, as in 01 or 05, gives differences that are too small.",
        },
        chinese: Text {
            title: "最小差距",
            task: "给定若干个互不相同的数字，每个恰好用一次，组成两个数，使它们的差最小。除了 0 本身，数不能以 0 开头。",
            input: "先是数据组数 T，接下来每组一行，含 2 到 10 个从小到大排列、用空格隔开的数字。数字的个数没有给出，因此必须按行读入。",
            output: "每组一行，输出最小的差。",
            hints: ["两个数的位数应尽量接近。", "一旦确定了哪个数较大，就让它尽量小，让另一个尽量大。"],
            method: "个数为奇数时，较长的数取最小的几个数字升序排列（但不以 0 开头），较短的数取其余数字降序排列。个数为偶数时，\
                     枚举相邻的两个数字作为首位，其余各位同样填入。n 个数字的时间复杂度为 O(n²)。",
            mistake: "允许 01、05 这样以 0 开头的数，会得到偏小的差。",
        },
    };

    const GENERATORS: &[Generator<Vec<DigitSet>>] = &[
        ("random", |dice| cases(dice, 0, 2..=10)),
        ("with-zero", |dice| cases(dice, 1, 2..=10)),
        ("two-digits", |dice| cases(dice, 0, 2..=2)),
        ("most-digits", |dice| cases(dice, 0, 9..=10)),
    ];

    fn read(text: &mut Scanner) -> Result<Vec<DigitSet>> {
        let count = text.integer(CASES)?;
        text.require(text.is_at_line_end(), "T must stand alone on its line")?;
        text.list(count, |text| {
            let mut set: DigitSet = 0;
            while set == 0 || !text.is_at_line_end() {
                let digit: u8 = text.integer(Limit::between("a digit", 0, 9))?;
                text.require(set >> digit == 0, "each digit must be larger than the last")?;
                set |= 1 << digit;
            }
            text.require(set.count_ones() >= 2, "a line must have at least two digits")?;
            Ok(set)
        })
    }

    fn write_input(sets: &Vec<DigitSet>, out: &mut Printer) {
        out.line(sets.len());
        sets.iter().for_each(|&set| out.row(digits(set)));
    }

    fn solve(sets: &Vec<DigitSet>) -> Result<Vec<Solution>> {
        let mut table = vec![None; 1 << 10];
        let look_up =
            |&set: &DigitSet| table[usize::from(set)].get_or_insert_with(|| solve(&digits(set))).clone();
        sets.iter().map(look_up).collect()
    }

    fn write(_: &Vec<DigitSet>, solutions: &Vec<Solution>, out: &mut Printer) {
        solutions.iter().for_each(|solution| out.line(solution.difference));
    }

    fn explain(_: &Vec<DigitSet>, solutions: &Vec<Solution>, witness: &mut Witness) {
        witness.say("The two numbers of a case use each of its digits once.");
        let rows = solutions
            .iter()
            .zip(1usize..)
            .map(|(best, case)| row![case, best.larger, best.smaller, best.difference]);
        witness.table("cases", ["case", "larger", "smaller", "difference"], rows);
    }

    fn draw(_: &Vec<DigitSet>, solutions: &Vec<Solution>, canvas: &mut Canvas) {
        for (best, number) in canvas.cases(solutions) {
            let width = best.larger.to_string().len();
            let lines = [
                ("", best.larger, Tone::Plain),
                ("-", best.smaller, Tone::Plain),
                ("=", best.difference, Tone::Marked),
            ];
            let rows = lines.map(|(sign, value, tone)| {
                (sign, Vec::from_iter(format!("{value:width$}").chars().map(|digit| tone.on(digit))))
            });
            canvas.grid(format!("Case {number}."), rows);
        }
    }
}

fn cases(dice: &mut Dice, given: DigitSet, lengths: std::ops::RangeInclusive<i64>) -> Vec<DigitSet> {
    let count = dice.size(CASES);
    dice.list(count, |dice, _| {
        let (mut set, length) = (given, dice.between(*lengths.start(), *lengths.end()) as u32);
        let mut unused = digits(!set);
        while set.count_ones() < length {
            set |= 1 << unused.remove(dice.below(unused.len()));
        }
        set
    })
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use super::*;
    use crate::Size;
    use crate::testing::*;

    fn sets() -> impl Iterator<Item = DigitSet> {
        (0..1 << 10).filter(|set: &DigitSet| set.count_ones() >= 2)
    }

    /// The digits of a number, unless one repeats.
    fn set_of(number: u32) -> Option<usize> {
        let mut marks = number.to_string().into_bytes().into_iter().map(|mark| 1usize << (mark - b'0'));
        marks.try_fold(0, |set, bit| (set & bit == 0).then_some(set | bit))
    }

    /// For each set, all the numbers of up to six digits that use it, in rising order.
    static NUMBERS: LazyLock<Vec<Vec<u32>>> = LazyLock::new(|| {
        let mut numbers = vec![Vec::new(); 1 << 10];
        (0..1_000_000)
            .for_each(|number| set_of(number).into_iter().for_each(|set| numbers[set].push(number)));
        numbers
    });

    fn verify(set: DigitSet, solution: &Solution) {
        let set = usize::from(set);
        let splits = (1..set).filter(|&part| part & set == part);
        let gaps = splits.flat_map(|part| {
            let others = &NUMBERS[set ^ part];
            let above = move |&number: &u32| {
                Some(others.get(others.partition_point(|&other| other < number))? - number)
            };
            NUMBERS[part].iter().filter_map(above)
        });
        assert_eq!(gaps.min(), Some(solution.difference));
        let (larger, smaller) = (set_of(solution.larger).unwrap(), set_of(solution.smaller).unwrap());
        assert_eq!((larger | smaller, larger & smaller), (set, 0));
        assert_eq!(solution.larger - solution.smaller, solution.difference);
    }

    #[test]
    fn agrees_with_trying_every_split_of_every_set() {
        sets().for_each(|set| verify(set, &solve(&digits(set)).unwrap()));
        for_small_cases(&Judge, |sets, solutions| {
            assert!(sets.iter().map(|&set| solve(&digits(set)).unwrap()).eq(solutions.iter().copied()));
        });
    }

    #[test]
    fn leading_zeros_are_caught() {
        let careless = |set: DigitSet| closest(&digits(set), 0).difference;
        assert_common_mistake(&Judge, Size::Judge, |sets| {
            Printer::print(|out| sets.iter().for_each(|&set| out.line(careless(set))))
        });
        let wrong = sets().filter(|&set| careless(set) != solve(&digits(set)).unwrap().difference);
        assert_eq!((wrong.count(), sets().count()), (275, 1013));
    }
}
