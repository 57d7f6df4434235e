//! Count the digits of 2^P − 1, and find the last 500, without writing the number out.
//!
//! A power of two never ends in 0, so taking 1 from it changes only its last digit. It has
//! ⌊P·log₁₀2⌋ + 1 digits. The product can come very close to a whole number, so the logarithm is
//! kept to 128 bits; for P ≤ 10^18 it never comes close enough for the missing bits to matter.
//!
//! The last digits of a product depend only on the last digits of its factors. Halve the exponent:
//! 2^P is the square of 2^⌊P/2⌋, doubled if P is odd. Unrolled, that reads P's bits from the top:
//!
//! ```text
//! 11 = 1011₂     2^1 → 2^2 → 2^5 → 2^11
//! ```
//!
//! This takes O(log P) products of 500-digit numbers.

use dashu_int::UBig;

use crate::kit::*;

/// log₁₀2 × 2^128, rounded down.
const LOG_OF_TWO: u128 = 0x4d10_4d42_7de7_fbcc_47c4_acd6_05be_48bc;
const TAIL: usize = 500;
const LINE: usize = 50;

/// The length and the end of 2^P − 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How many decimal digits it has.
    pub digit_count: u64,
    /// Its remainder modulo 10^500.
    pub tail: Natural,
    /// For each of P's bits from the top, the exponent reached, and 2 to that power modulo 10^500.
    pub chain: Vec<(u64, Natural)>,
}

/// Takes a P from 1 to 10^18, which need not be prime.
///
/// ```
/// let solution = tilewright_classics::divide_and_conquer::mersenne::solve(11)?;
/// assert_eq!((solution.digit_count, solution.tail), (4, 2047.into()));
/// assert_eq!(solution.chain[2], (5, 32.into()));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(exponent: u64) -> Result<Solution> {
    EXPONENT.check(exponent)?;
    let (modulus, mut power, mut chain) = (UBig::from(10u8).pow(TAIL), UBig::ONE, Vec::new());
    for reached in (0..=exponent.ilog2()).rev().map(|bit| exponent >> bit) {
        power = (power.sqr() << (reached % 2) as usize) % &modulus;
        chain.push((reached, Natural(power.clone())));
    }
    let whole = u64::try_from(logarithm(exponent, 0)).expect("it is less than the exponent");
    Ok(Solution { digit_count: whole + 1, tail: Natural(power - UBig::ONE), chain })
}

/// P·log₁₀2 × 10^`places`, rounded down.
fn logarithm(exponent: u64, places: usize) -> UBig {
    (UBig::from(LOG_OF_TWO) * exponent * UBig::from(10u8).pow(places)) >> 128
}

/// The denominators of the convergents of log₁₀2, from its continued fraction. Each brings P·log₁₀2
/// closer to a whole number than any smaller P does.
fn record_exponents(most: u64) -> Vec<u64> {
    let (mut records, mut before, mut last) = (Vec::new(), 0, 1);
    let (mut dividend, mut divisor) = (u128::MAX, LOG_OF_TWO);
    while last <= u128::from(most) {
        records.push(last as u64);
        (before, last) = (last, dividend / divisor * last + before);
        (dividend, divisor) = (divisor, dividend % divisor);
    }
    records
}

const EXPONENT: Limit = Limit::new("P", 3_000, 1_001..=3_099_999, 1..=10i64.pow(18));

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = u64;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "mersenne",
        judges: &["Luogu P1045"],
        aliases: &[],
        layout: "P\n",
        limits: &[EXPONENT],
        sample: Example {
            input: "1500\n",
            output: "452\n\
                     00000000000000000000000000000000000000000000000035\n\
                     07466211043403874762758796028085799352401588033082\n\
                     88240757980247909638505633222036570808865849692616\n\
                     53150406795437517399294548941469959754171038918004\n\
                     70084788995648532909726448680271158346294653668218\n\
                     43401386294513554582649463425253836193893149606446\n\
                     65052551751442335509249173361130355796109709885580\n\
                     67431395421021765784743262676073300475327531719213\n\
                     36747035633727832970419932270526633336685099520001\n\
                     75053355529058880434182538386715523683713208549375\n",
        },
        counterexample: Example {
            input: "198096465\n",
            output: "59632978\n\
                     31535157255817977967771932298876645672552986997605\n\
                     49825189798479123982840147017753476213448652857296\n\
                     18409875512822941064166656405773146105465992128435\n\
                     35416004470246586599461090859779703113895502010416\n\
                     57355460641277748526684207432967330283867203397288\n\
                     60507453953827818042620433610973353890697249419298\n\
                     96214649595026794094988020947580166789045310564157\n\
                     87033490072407759945813960441579815833660110236995\n\
                     53997206301233685959141831282748169060905754839964\n\
                     58803867698113614342398274185090425642755641311231\n",
        },
        english: Text {
            title: "Mersenne number",
            task: "Find how many decimal digits 2^P − 1 has, and its last 500 digits. P need not be prime.",
            input: "P.",
            output: "The number of digits, then the last 500 as 10 lines of 50, padded on the left with zeros.",
            hints: [
                "2^P never ends in 0, so taking 1 away changes no digit but the last. A logarithm counts digits.",
                "The last 500 digits of a product depend only on the last 500 of its factors. How few products make \
                 2^P?",
            ],
            method: "There are ⌊P·log₁₀2⌋ + 1 digits. For the last ones, square and double along the bits of P, and keep \
                     only 500 digits. This takes O(log P) products.",
            mistake: "P·ln 2 / ln 10 in 64-bit floating point is enough for the judge, but first miscounts the digits at \
                      P = 198096465. It is also easy to forget the padding.",
        },
        chinese: Text {
            title: "麦森数",
            task: "求 2^P − 1 的十进制位数和它的最后 500 位数字。P 不一定是质数。",
            input: "一个整数 P。",
            output: "第一行是位数；接下来 10 行，每行 50 位，是最后 500 位数字，不足时在高位补零。",
            hints: [
                "2^P 的末位不是 0，所以减 1 只改变末位。位数可以用对数求出。",
                "乘积的后 500 位只取决于因数的后 500 位。最少几次乘法能得到 2^P？",
            ],
            method: "位数为 ⌊P·log₁₀2⌋ + 1。末尾的数字用快速幂求出：按 P 的二进制位平方、加倍，只保留 500 位。共需 O(log P) 次乘法。",
            mistake: "用 64 位浮点数计算 P·ln 2 / ln 10，在评测范围内够用，但在 P = 198096465 时首次算错位数。另外，容易忘记补零。",
        },
    };

    const GENERATORS: &[Generator<u64>] = &[
        ("random", |dice| dice.value(EXPONENT) as u64),
        ("padding", |dice| dice.value(EXPONENT.at_most(1_670)) as u64),
        ("nearly-whole-logarithm", |dice| {
            let (least, most) = dice.range(EXPONENT);
            let record = dice.pick(&record_exponents(most as u64));
            (least as u64).next_multiple_of(record)
        }),
        ("largest", |dice| dice.size(EXPONENT) as u64),
    ];

    fn read(text: &mut Scanner) -> Result<u64> {
        text.integer(EXPONENT)
    }

    fn write_input(exponent: &u64, out: &mut Printer) {
        out.line(exponent);
    }

    fn solve(exponent: &u64) -> Result<Solution> {
        solve(*exponent)
    }

    fn write(_: &u64, solution: &Solution, out: &mut Printer) {
        out.line(solution.digit_count);
        let digits = last_digits(&solution.tail, TAIL);
        (0..TAIL).step_by(LINE).for_each(|start| out.line(&digits[start..start + LINE]));
    }

    fn explain(&exponent: &u64, solution: &Solution, witness: &mut Witness) {
        const SHOWN: usize = 20;
        witness.say("The number of digits is one more than the whole part of P × log10(2).");
        let fraction = last_digits(&Natural(logarithm(exponent, SHOWN)), SHOWN);
        witness.fact("logarithm", format!("{}.{fraction}", solution.digit_count - 1));
        witness.say("Begin with 1. Each row follows from the one before, and the last is 2^P.");
        let rows = solution.chain.iter().map(|(reached, power)| {
            row![["square", "square and double"][*reached as usize % 2], *reached, last_digits(power, SHOWN)]
        });
        witness.table("chain", ["step", "exponent", "last_digits"], rows);
    }

    fn draw(_: &u64, solution: &Solution, canvas: &mut Canvas) {
        let rows = solution.chain.iter().map(|(reached, power)| {
            (format!("2^{reached}"), [Tone::marked_if(reached % 2 == 1).on(last_digits(power, 20))])
        });
        canvas.grid(
            "The last digits of each power. Each is the square of the one before, doubled if it is marked.",
            rows,
        );
    }
}

fn last_digits(number: &Natural, count: usize) -> String {
    let digits = format!("{:0>count$}", number.to_string());
    digits[digits.len() - count..].into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    #[test]
    fn agrees_with_writing_the_number_out() {
        let modulus = UBig::from(10u8).pow(TAIL);
        for_small_cases(&Judge, |&exponent, solution| {
            let number = (UBig::ONE << exponent as usize) - UBig::ONE;
            assert_eq!(solution.digit_count, number.to_string().len() as u64);
            assert_eq!(solution.tail.0, number % &modulus);
            assert!(
                solution
                    .chain
                    .iter()
                    .all(|(reached, power)| power.0 == (UBig::ONE << *reached as usize) % &modulus)
            );
        });
    }

    /// The logarithm of (n + 1) / (n − 1) is twice this series, here times 2^400.
    fn inverse_tanh(n: u8) -> UBig {
        (1..400).step_by(2).map(|odd| (UBig::ONE << 400) / (UBig::from(n).pow(odd) * odd)).sum()
    }

    /// If the missing bits mattered for any P, they would for one that sets a record.
    #[test]
    fn the_logarithm_is_precise_enough() {
        let (ln_2, ln_10) = (inverse_tanh(3), inverse_tanh(3) * 3u8 + inverse_tanh(9));
        assert_eq!((&ln_2 << 128) / &ln_10, LOG_OF_TWO.into());
        let most = EXPONENT.range(Rules::Ours).1 as u64;
        for exponent in record_exponents(most) {
            assert_eq!(UBig::from(solve(exponent).unwrap().digit_count - 1), &ln_2 * exponent / &ln_10);
            let fraction = LOG_OF_TWO.wrapping_mul(exponent.into());
            assert!(fraction.min(fraction.wrapping_neg()) > 2 * u128::from(most));
        }
        assert_eq!(solve(198_096_465).unwrap().digit_count, 59_632_979);
    }

    #[test]
    fn floating_point_is_caught() {
        assert_common_mistake(&Judge, Size::Max, |&exponent| {
            let digit_count = (exponent as f64 * std::f64::consts::LN_2 / std::f64::consts::LN_10) as u64 + 1;
            Printer::print(|out| {
                Judge::write(&exponent, &Solution { digit_count, ..solve(exponent).unwrap() }, out)
            })
        });
    }

    #[test]
    fn missing_padding_is_caught() {
        assert_caught(&Judge, Size::Judge, |&exponent| {
            let Solution { digit_count, tail, .. } = solve(exponent).unwrap();
            let digits = last_digits(&tail, TAIL.min(digit_count as usize));
            let lines = digits.as_bytes().chunks(LINE).map(String::from_utf8_lossy);
            format!("{digit_count}\n{}", lines.collect::<Vec<_>>().join("\n"))
        });
    }
}
