//! Write a fraction as the fewest distinct unit fractions, with the least last denominator.
//!
//! A sum can be as long as one likes, and a denominator as large, so a plain search never returns.
//! Fix the number of terms instead, and try 1, 2, 3 and so on. With k terms left to make p/q, the
//! next is the largest of them: it is less than p/q, and more than a k-th of it.
//!
//! ```text
//! 4/5 in three terms:  1/2 leaves 3/10 = 1/4 + 1/20 = 1/5 + 1/10     the best is 2 5 10
//!                      1/3 leaves 7/15, which is no sum of two
//! ```
//!
//! The last two terms, where the choice is widest, are not searched: 1/x + 1/y = p/q is the same as
//! (px − q)(py − q) = q², which the divisors of q solve.
//!
//! Once the number of terms is known, search again with a bound on the last denominator, which
//! doubles until some sum keeps to it, and drops whenever a better sum is found. Each term must
//! leave at least 1/bound for each later one, and that cuts off the tiny remainders, whose ranges are
//! the longest. The time is exponential in the number of terms, which is at most 7 here.

mod pair;
#[cfg(test)]
mod tests;

use dashu_int::UBig;
use dashu_ratio::RBig;

use crate::kit::*;

/// The denominators of the best sum for a/b, where 1 ≤ a < b < 1000, in increasing order. Of several
/// best sums it is the first in dictionary order.
///
/// ```
/// assert_eq!(tilewright_classics::search::egyptian_fraction::solve(4, 5)?, [2, 5, 10]);
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(a: u32, b: u32) -> Result<Vec<u128>> {
    DENOMINATOR.check(b)?;
    NUMERATOR.at_most(i64::from(b) - 1).check(a)?;
    let whole = Fraction::new(a.into(), b.into());
    if whole.p == 1 {
        return Ok(vec![whole.q]);
    }
    let (mut terms, mut bound) = (2, whole.q);
    while search(whole, terms, None)?.is_none() {
        terms += 1;
    }
    loop {
        if let Some(best) = search(whole, terms, Some(bound))? {
            return Ok(best);
        }
        bound *= 2;
    }
}

/// In lowest terms.
#[derive(Clone, Copy)]
struct Fraction {
    p: u128,
    q: u128,
}

impl Fraction {
    fn new(p: u128, q: u128) -> Self {
        let common = gcd(q, p);
        Self { p: p / common, q: q / common }
    }

    fn minus_one_over(self, x: u128) -> Result<Self> {
        let q = self.q.checked_mul(x).filter(|&q| q < 1 << 120);
        let q = q.ok_or_else(|| Error::exhaustion("a remainder's denominator has outgrown 120 bits"))?;
        // A factor that cancels must divide both denominators, and most have none in common.
        let p = self.p * x - self.q;
        let shared = gcd(self.q, x);
        if shared == 1 {
            return Ok(Self { p, q });
        }
        let common = shared * gcd(p / shared, shared);
        Ok(Self { p: p / common, q: q / common })
    }

    /// The denominators that the first of so many terms can have.
    fn choices(self, terms: u128, after: u128, bound: Option<u128>) -> std::ops::Range<u128> {
        let Self { p, q } = self;
        let end = (terms * q).div_ceil(p);
        // The later terms need more than this much, so 1/x ≤ p/q − (terms − 1)/bound.
        let Some((bound, scaled)) = bound.and_then(|bound| Some((bound, q.checked_mul(bound)?))) else {
            return (q / p).max(after) + 1..end;
        };
        match (p * bound).saturating_sub((terms - 1) * q) {
            0 => 0..0,
            room => scaled.div_ceil(room).max(after + 1)..end.min(bound),
        }
    }
}

fn gcd(mut a: u128, mut b: u128) -> u128 {
    while b > 0 {
        (a, b) = (b, a % b);
    }
    a
}

/// With a bound on the denominators, the best sum of so many terms. With none, any such sum.
fn search(whole: Fraction, terms: usize, mut bound: Option<u128>) -> Result<Option<Vec<u128>>> {
    let (mut best, mut chosen, mut rest) = (None, Vec::new(), whole);
    // For each term but the last two, the remainder before it and the denominators still to try.
    let mut stack = Vec::new();
    loop {
        let last = chosen.last().copied().unwrap_or(0);
        if chosen.len() + 2 < terms {
            stack.push((rest, rest.choices((terms - chosen.len()) as u128, last, bound)));
        } else if let Some([x, y]) = pair::closest(rest, bound, chosen.iter().copied().chain([whole.q]))
            // The closest pair has the largest x, so no other can help.
            && x > last
        {
            best = Some([&chosen[..], &[x, y]].concat());
            if bound.replace(y - 1).is_none() {
                return Ok(best);
            }
        }
        loop {
            let Some((before, choices)) = stack.last_mut() else { return Ok(best) };
            if let Some(x) = choices.next() {
                rest = before.minus_one_over(x)?;
                chosen.truncate(stack.len() - 1);
                chosen.push(x);
                break;
            }
            stack.pop();
        }
    }
}

fn ratio(p: impl Into<UBig>, q: impl Into<UBig>) -> RBig {
    RBig::from_parts(p.into().into(), q.into())
}

/// Always takes the largest unit fraction that fits. Each denominator has about twice the digits of the last.
fn greedy(a: u32, b: u32) -> impl Iterator<Item = UBig> {
    let (mut p, mut q) = (UBig::from(a), UBig::from(b));
    std::iter::from_fn(move || {
        let x = (!p.is_zero()).then(|| (&q + &p - 1u8) / &p)?;
        (p, q) = (&p * &x - &q, &q * &x);
        Some(x)
    })
}

const NUMERATOR: Limit = Limit::new("a", 15, 2..=998, 1..=998);
const DENOMINATOR: Limit = Limit::new("b", 16, 3..=999, 2..=999);
const JUDGES_LARGEST: u128 = 10_000_000;
const GREEDY_TERMS_SHOWN: usize = 10;

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = (u32, u32);
    type Answer = Vec<u128>;

    const ABOUT: About = About {
        slug: "egyptian-fraction",
        judges: &["Luogu P1763"],
        aliases: &[],
        layout: "a b\n",
        limits: &[NUMERATOR, DENOMINATOR],
        sample: Example { input: "3 7\n", output: "4 7 28\n" },
        counterexample: Example { input: "4 5\n", output: "2 4 20\n" },
        english: Text {
            title: "Egyptian fraction",
            task: "Write a/b as a sum of different unit fractions. Use as few as possible, and among such sums make the \
                   largest denominator as small as possible.",
            input: "a and b, with a < b, not always in lowest terms. On the judge the best sum has no denominator above \
                    10^7; we also answer where it has.",
            output: "The denominators in increasing order, on one line. Any best sum is accepted.",
            hints: [
                "Taking the largest unit fraction each time does not give the fewest terms. Fix the number of terms \
                 first.",
                "With k terms left, the next one is at least 1/k of what remains.",
            ],
            method: "Deepen the number of terms step by step. With k terms left to make p/q, the next denominator lies between \
                     q/p and kq/p. Solve the last two directly from (px − q)(py − q) = q², and prune with the best last \
                     denominator so far. The time is exponential in the number of terms: 732/733 needs seven.",
            mistake: "Stopping at the first sum of the right length: a later one may end in a smaller denominator. Also, q² \
                      can pass 2^64, as it does for 732/733.",
        },
        chinese: Text {
            title: "埃及分数",
            task: "把 a/b 写成若干个互不相同的单位分数之和。项数要最少；项数相同时，最大的分母要最小。",
            input: "两个整数 a 和 b，a < b，不一定互质。原题保证最优解的分母不超过 10^7；超过时我们也给出答案。",
            output: "一行，从小到大输出各分母。任何最优解都算正确。",
            hints: [
                "每次取最大的单位分数，项数不一定最少。先固定项数。",
                "还剩 k 项时，下一项至少是剩余部分的 1/k。",
            ],
            method: "对项数做迭代加深。还剩 k 项、余下 p/q 时，下一个分母介于 q/p 与 kq/p 之间。最后两项由 (px − q)(py − q) = q² 直接解出，\
                     并用当前最优的最大分母剪枝。时间随项数指数增长：732/733 需要七项。",
            mistake: "在正确的深度找到第一个解就停止：后面的解最大分母可能更小。另外，q² 可能超过 2^64，732/733 就是如此。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[Mistake {
        words: [
            "Taking the largest unit fraction each time, which does not give the fewest terms.",
            "每次取最大的单位分数，这样项数不是最少的。",
        ],
        example: Example { input: "4 17\n", output: "5 29 1233 3039345\n" },
    }];

    const GENERATORS: &[Generator<(u32, u32)>] = &[
        ("random", |dice| {
            let b = dice.size(DENOMINATOR) as i64;
            let b = b - dice.between(0, b / 4);
            let a = dice.between(dice.whole_range(NUMERATOR).0, b - 1);
            allowed(dice, a, b)
        }),
        ("not-in-lowest-terms", |dice| {
            let factor = dice.between(2, 4);
            let b = (dice.size(DENOMINATOR) as i64 / factor).max(2);
            let a = dice.between(1, b - 1);
            allowed(dice, a * factor, b * factor)
        }),
        ("large-denominators", |dice| {
            let most = dice.size(DENOMINATOR) as i64;
            let b = (3..=most).rfind(|b| (2..*b).all(|divisor| b % divisor > 0)).unwrap_or(3);
            let a = dice.between(2, (b - 1).min(12));
            allowed(dice, a, b)
        }),
        ("many-terms", |dice| {
            let most = dice.size(DENOMINATOR) as u32;
            let hard = [(2, 3), (4, 5), (8, 11), (16, 17), (77, 79), (523, 547), (732, 733), (570, 877)];
            let within = hard.iter().filter(|fraction| fraction.1 <= most).count().max(1);
            dice.pick(&hard[within.saturating_sub(2)..within])
        }),
        ("square-overflows", |dice| if dice.size(DENOMINATOR) < 100 { (4, 5) } else { (732, 733) }),
        ("several-answers", |dice| if dice.size(DENOMINATOR) < 211 { (2, 3) } else { (59, 211) }),
    ];

    const CHECKER: Option<Checker<(u32, u32), Vec<u128>>> = Some(|&(a, b), best, output| {
        let mut found: Vec<u128> = Vec::new();
        while found.is_empty() || !output.is_at_line_end() {
            found.push(output.integer(Limit::between("a denominator", 1, i64::MAX))?);
            insist!(
                output,
                found.len() <= best.len(),
                ["{} terms are enough, but the output has more", "{} 项就够了，而输出的项数更多"],
                best.len()
            );
        }
        insist!(
            output,
            found.is_sorted_by(|x, y| x < y),
            ["the denominators do not increase", "分母不是递增的"]
        );
        let sum = found.iter().fold(RBig::ZERO, |sum, &x| sum + ratio(1u8, x));
        insist!(
            output,
            sum == ratio(a, b),
            ["the terms add up to {sum}, not to {a}/{b}", "各项之和是 {sum}，不是 {a}/{b}"]
        );
        let (last, least) = (found[found.len() - 1], best[best.len() - 1]);
        if (found.len(), last) < (best.len(), least) {
            return Err(Verdict::Failed("the output is better than our answer".into()));
        }
        insist!(
            output,
            last == least,
            [
                "the largest denominator is {last}, but {least} is possible",
                "最大的分母是 {last}，但可以做到 {least}"
            ]
        );
        Ok(())
    });

    fn read(text: &mut Scanner) -> Result<(u32, u32)> {
        let (a, b) = (text.integer(NUMERATOR)?, text.integer(DENOMINATOR)?);
        text.require(a < b, "b must be larger than a")?;
        text.require(!text.is_judge() || suits_the_judge(a, b), "the best sum has a denominator above 10^7")?;
        Ok((a, b))
    }

    fn write_input(&(a, b): &(u32, u32), out: &mut Printer) {
        out.row([a, b]);
    }

    fn solve(&(a, b): &(u32, u32)) -> Result<Vec<u128>> {
        solve(a, b)
    }

    fn write(_: &(u32, u32), best: &Vec<u128>, out: &mut Printer) {
        out.row(best);
    }

    fn explain(&(a, b): &(u32, u32), best: &Vec<u128>, witness: &mut Witness) {
        witness.say(format!("Take each term from {a}/{b} in turn, and 0 remains. The greedy sum always takes the largest term that fits."));
        let mut rest = ratio(a, b);
        let rows = best.iter().map(|&x| {
            rest -= ratio(1u8, x);
            row![x, rest.to_string()]
        });
        witness.table("terms", ["denominator", "remainder"], rows);
        let mut terms = greedy(a, b).map(Natural);
        witness.fact("greedy_denominators", terms.by_ref().take(GREEDY_TERMS_SHOWN).collect::<Vec<_>>());
        witness.fact("greedy_sum_goes_on", terms.next().is_some());
    }

    fn draw(&(a, b): &(u32, u32), best: &Vec<u128>, canvas: &mut Canvas) {
        let mut sum = 0.0;
        let terms = best.iter().enumerate().map(|(at, &x)| {
            let start = sum;
            sum += 1.0 / x as f64;
            (format!("1/{x}"), [start, sum], Tone::Group(at).on(""))
        });
        let whole = (format!("the sum, {a}/{b}"), [0.0, f64::from(a) / f64::from(b)], Tone::Faint.on(""));
        canvas.intervals("End to end, the terms make the fraction.", terms.chain([whole]));
    }
}

fn suits_the_judge(a: u32, b: u32) -> bool {
    solve(a, b).is_ok_and(|best| best.iter().all(|&x| x <= JUDGES_LARGEST))
}

/// Lowers the numerator until the rules allow the fraction. They always allow 2/b.
fn allowed(dice: &Dice, a: i64, b: i64) -> (u32, u32) {
    let (a, b) = (a as u32, b as u32);
    ((1..=a).rfind(|&a| !dice.is_judge() || suits_the_judge(a, b)).unwrap_or(2), b)
}
