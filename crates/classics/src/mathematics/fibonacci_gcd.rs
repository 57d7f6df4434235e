//! Find the greatest common divisor of two Fibonacci numbers, modulo 10^8.
//!
//! The addition formula is F(a + b) = F(a) · F(b + 1) + F(a − 1) · F(b). Neighbours F(b) and
//! F(b + 1) share no factor, so
//!
//! ```text
//! gcd(F(a + b), F(b)) = gcd(F(a) · F(b + 1), F(b)) = gcd(F(a), F(b))
//! ```
//!
//! That is a step of Euclid's algorithm on the indices, which ends at F(gcd(n, m)). It would not be
//! enough that F(n) divides F(kn), which shows only a common divisor: Euler's φ(n) divides φ(kn) too,
//! yet gcd(φ(3), φ(4)) = 2 while φ(1) = 1.
//!
//! The same formula doubles an index, so one term takes O(log n):
//!
//! ```text
//! F(2i) = F(i) · (2F(i + 1) − F(i))        F(2i + 1) = F(i)² + F(i + 1)²
//! ```

use dashu_int::UBig;

use crate::kit::*;

const MODULUS: u64 = 100_000_000;
/// F(900) has 188 digits.
const LAST_IN_FULL: u64 = 900;

/// The greatest common divisor, which is itself a Fibonacci number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Its value modulo 10^8.
    pub last_digits: u64,
    /// Its index, the greatest common divisor of the two that were given.
    pub index: u64,
    /// Its whole value, if the index is at most 900.
    pub in_full: Option<Natural>,
    /// The dividend and the divisor in each of Euclid's steps on the indices.
    pub steps: Vec<(u64, u64)>,
}

/// The indices must be from 1 to 10^18, where F(1) = F(2) = 1.
///
/// ```
/// let solution = tilewright_classics::mathematics::fibonacci_gcd::solve(18, 12)?;
/// assert_eq!((solution.index, solution.last_digits), (6, 8));
/// assert_eq!(solution.steps, [(18, 12), (12, 6)]);
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(first: u64, second: u64) -> Result<Solution> {
    FIRST.check(first)?;
    SECOND.check(second)?;
    let (mut index, mut divisor, mut steps) = (first.max(second), first.min(second), Vec::new());
    while divisor > 0 {
        steps.push((index, divisor));
        (index, divisor) = (divisor, index % divisor);
    }
    let in_full = (index <= LAST_IN_FULL).then(|| Natural(in_full(index)));
    Ok(Solution { last_digits: last_digits(index), index, in_full, steps })
}

fn last_digits(index: u64) -> u64 {
    let (mut term, mut next) = (0, 1);
    for bit in (0..u64::BITS - index.leading_zeros()).rev() {
        (term, next) = (term * (2 * next + MODULUS - term) % MODULUS, (term * term + next * next) % MODULUS);
        if index >> bit & 1 == 1 {
            (term, next) = (next, (term + next) % MODULUS);
        }
    }
    term
}

fn in_full(index: u64) -> UBig {
    (0..index).fold((UBig::ZERO, UBig::ONE), |(term, next), _| (next.clone(), term + next)).0
}

const FIRST: Limit = Limit::new("n", 60, 1..=1_000_000_000, 1..=10i64.pow(18));
const SECOND: Limit = Limit::new("m", 60, 1..=1_000_000_000, 1..=10i64.pow(18));

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = [u64; 2];
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "fibonacci-gcd",
        judges: &["Luogu P1306"],
        aliases: &["斐波那契公约数"],
        layout: "n m\n",
        limits: &[FIRST, SECOND],
        sample: Example { input: "20 30\n", output: "55\n" },
        counterexample: Example { input: "40 4\n", output: "1\n" },
        english: Text {
            title: "Common divisor of Fibonacci numbers",
            task: "Let F(1) = F(2) = 1 and F(i + 2) = F(i + 1) + F(i). Find the greatest common divisor of F(n) and F(m).",
            input: "`n m`.",
            output: "That divisor modulo 10^8, without leading zeros.",
            hints: [
                "Work out the answer for some small n and m. Is it a Fibonacci number, and which?",
                "Show that replacing m by m − n does not change the answer.",
            ],
            method: "The answer is F(gcd(n, m)). That F(n) divides F(kn) shows only that it is a common divisor. It is \
                     the greatest because F(a + b) = F(a) · F(b + 1) + F(a − 1) · F(b) and neighbouring terms are \
                     coprime, so Euclid's steps work on the indices. Find that one term by fast doubling, in O(log n).",
            mistake: "Reducing F(n) and F(m) modulo 10^8 first changes their common divisors. Take the greatest common \
                      divisor of the indices, and reduce last.",
        },
        chinese: Text {
            title: "Fibonacci公约数",
            task: "设 F(1) = F(2) = 1，F(i + 2) = F(i + 1) + F(i)。求 F(n) 与 F(m) 的最大公约数。",
            input: "两个整数 `n m`。",
            output: "最大公约数对 10^8 取模的结果，不含前导零。",
            hints: [
                "对一些较小的 n 和 m 算出答案。它是斐波那契数吗？是第几项？",
                "证明把 m 换成 m − n 不改变答案。",
            ],
            method: "答案是 F(gcd(n, m))。F(n) 整除 F(kn) 只能说明它是公约数；它之所以最大，是因为 F(a + b) = F(a) · F(b + 1) + \
                     F(a − 1) · F(b) 且相邻两项互质，从而可以对下标做辗转相除。用快速倍增求出这一项，时间复杂度 O(log n)。",
            mistake: "先把 F(n) 和 F(m) 对 10^8 取模，会改变它们的公约数。应先求下标的最大公约数，最后再取模。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[Mistake {
        words: ["Padding the last digits with zeros in front.", "给末几位补了前导零。"],
        example: Example { input: "40 40\n", output: "02334155\n" },
    }];

    const GENERATORS: &[Generator<[u64; 2]>] = &[
        ("random", |dice| [dice.size_or_less(FIRST) as u64, dice.size_or_less(SECOND) as u64]),
        ("large-divisor", |dice| {
            let (most, first, second) = (dice.size(FIRST) as u64, dice.between(1, 12), dice.between(1, 12));
            let divisor = (most / first.max(second) as u64).max(1);
            [divisor * first as u64, divisor * second as u64]
        }),
        ("leading-zeros", |dice| {
            let most = dice.size(FIRST) as u64;
            [(1..=most).rfind(|&index| last_digits(index) < MODULUS / 10).unwrap_or(1); 2]
        }),
        ("longest-euclid", |dice| {
            let (most, mut pair) = (dice.size(FIRST) as u64, [1, 1]);
            while pair[0] + pair[1] <= most {
                pair = [pair[1], pair[0] + pair[1]];
            }
            pair
        }),
    ];

    fn read(text: &mut Scanner) -> Result<[u64; 2]> {
        Ok([text.integer(FIRST)?, text.integer(SECOND)?])
    }

    fn write_input(input: &[u64; 2], out: &mut Printer) {
        out.row(input);
    }

    fn solve(&[first, second]: &[u64; 2]) -> Result<Solution> {
        solve(first, second)
    }

    fn write(_: &[u64; 2], solution: &Solution, out: &mut Printer) {
        out.line(solution.last_digits);
    }

    fn explain(_: &[u64; 2], solution: &Solution, witness: &mut Witness) {
        witness
            .say("The last divisor in Euclid's steps is the index of the Fibonacci number that is wanted.");
        let rows = solution.steps.iter().map(|&(a, b)| row![a, b, a / b, a % b]);
        witness.table("steps", ["dividend", "divisor", "quotient", "remainder"], rows);
        witness.fact("index", solution.index);
        witness.fact("in_full", solution.in_full.as_ref());
        witness.fact("last_digits", solution.last_digits);
    }

    fn draw(_: &[u64; 2], solution: &Solution, canvas: &mut Canvas) {
        let rows = solution.steps.iter().map(|&(a, b)| {
            (a, [Tone::Plain.on(a / b), Tone::marked_if(a % b == 0).on(b), Tone::Faint.on(a % b)])
        });
        canvas.grid(format!("Euclid's steps: each number, its quotient, divisor and remainder. The answer comes from F({}).", solution.index), rows);
    }
}

#[cfg(test)]
mod tests {
    use dashu_int::ops::Gcd;

    use super::*;
    use crate::Size;
    use crate::testing::*;

    #[test]
    fn agrees_with_the_divisor_of_the_whole_numbers() {
        for_small_cases(&Judge, |&[n, m], solution| {
            let divisor = in_full(n).gcd(in_full(m));
            assert_eq!(solution.last_digits, &divisor % MODULUS);
            assert_eq!(solution.in_full, Some(Natural(divisor)));
            assert_eq!(solution.steps[0], (n.max(m), n.min(m)));
            let chain = [&solution.steps[..], &[(solution.index, 0)]].concat();
            assert!(chain.windows(2).all(|pair| pair[1] == (pair[0].1, pair[0].0 % pair[0].1)));
        });
    }

    /// The last eight digits repeat every 150,000,000 terms.
    #[test]
    fn large_indices_follow_the_published_period() {
        assert_eq!(in_full(100).to_string(), "354224848179261915075");
        for index in 0..300 {
            assert_eq!(last_digits(150_000_000 * 6_666_666_666 + index), in_full(index) % MODULUS);
        }
    }

    #[test]
    fn reducing_first_or_padding_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |&[n, m]| match (last_digits(n), last_digits(m)) {
            (0, 0) => "0".into(),
            (a, b) => a.gcd(b).to_string(),
        });
        assert_named(&Judge, Some(0), Size::Judge, |input| {
            let Solution { index, last_digits, .. } = Judge::solve(input).unwrap();
            format!("{last_digits:0width$}", width = if index < 40 { 1 } else { 8 })
        });
    }
}
