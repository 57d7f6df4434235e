//! Judges somebody's output.

use dashu_ratio::RBig;

use super::scanner::quoted;
use super::{Error, Scanner};
use crate::Language;
use crate::shared::decimal::rounded;

/// What a checker makes of an output. These are testlib's four outcomes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It is a right answer.
    Accepted,
    /// It has the form of an answer, but is wrong.
    WrongAnswer(String),
    /// It does not have the form of an answer.
    WrongFormat(String),
    /// The fault is not the output's: the input is invalid, or the reference answer is wrong.
    Failed(String),
}

impl Verdict {
    /// Judges an output by the only right one. Blanks at the end of a line and empty lines at the end do not count.
    pub fn by_comparing(expected: &str, found: &str, language: Language) -> Self {
        same_lines(expected, found, language).err().unwrap_or(Self::Accepted)
    }
}

pub(crate) type Checked = Result<(), Verdict>;

#[doc(hidden)]
impl From<Error> for Verdict {
    fn from(error: Error) -> Self {
        Self::WrongFormat(error.to_string())
    }
}

/// In a checker: the answer is wrong unless a condition holds.
macro_rules! insist {
    ($output:expr, $holds:expr, [$english:literal, $chinese:literal] $(, $value:expr)* $(,)?) => {
        if !$holds {
            let reasons = [format!($english $(, $value)*), format!($chinese $(, $value)*)];
            return Err($crate::kit::Verdict::WrongAnswer($output.language.pick(reasons)));
        }
    };
}

pub(crate) use insist;

/// Reads a decimal with exactly so many places, which must be within `billionths` / 10^9 of the exact value.
pub(crate) fn near(
    output: &mut Scanner,
    name: &str,
    exact: &RBig,
    places: usize,
    billionths: u64,
) -> Checked {
    let (word, tolerance) = (output.peek(), RBig::from_parts(billionths.into(), 1_000_000_000u32.into()));
    let found = output.real(name)?;
    let is_near = exact - &tolerance <= found && found <= exact + &tolerance;
    insist!(
        output,
        is_near,
        ["{name} is about {}, but the output has {}", "答案约为 {}，而输出是 {}"],
        rounded(exact, 6),
        quoted(word)
    );
    // `printf` keeps the sign of a negative value that rounds to zero.
    let written = word.strip_prefix('-').filter(|_| found == RBig::ZERO).unwrap_or(word);
    let wanted = rounded(&found, places);
    if written != wanted {
        let (unit, word) = (if places == 1 { "decimal" } else { "decimals" }, quoted(word));
        let message = format!("{name} must be written with {places} {unit}, as {wanted}, but it is {word}");
        return Err(output.error(message).into());
    }
    Ok(())
}

/// Blanks at the end of a line and empty lines at the end do not count.
pub(super) fn same_lines(expected: &str, found: &str, language: Language) -> Checked {
    let (mut wanted, mut given) = (expected.trim_ascii_end().lines(), found.trim_ascii_end().lines());
    for number in 1.. {
        let (want, have) =
            match (wanted.next().map(str::trim_ascii_end), given.next().map(str::trim_ascii_end)) {
                (None, None) => break,
                (Some(want), Some(have)) if want == have => continue,
                (Some(want), Some(have)) => (want, have),
                (Some(_), None) => {
                    return Err(Verdict::WrongFormat(language.pick([
                        format!("the output ends before line {number}"),
                        format!("输出在第 {number} 行之前就结束了"),
                    ])));
                }
                (None, Some(_)) => {
                    let last = number - 1;
                    return Err(Verdict::WrongFormat(language.pick([
                        format!("the output should end after line {last}"),
                        format!("输出应在第 {last} 行之后结束"),
                    ])));
                }
            };
        let shared = want.bytes().zip(have.bytes()).take_while(|(a, b)| a == b).count();
        let from = want.floor_char_boundary(shared.saturating_sub(20));
        let (column, want, have) = (from + 1, quoted(&want[from..]), quoted(&have[from..]));
        let place = match from {
            0 => language.pick([format!("line {number}"), format!("第 {number} 行")]),
            _ => language.pick([
                format!("line {number}, from column {column}"),
                format!("第 {number} 行，自第 {column} 列起"),
            ]),
        };
        let message = language.pick([
            format!("{place}: expected {want}, found {have}"),
            format!("{place}：应为 {want}，实为 {have}"),
        ]);
        let only_blanks_differ = expected.split_ascii_whitespace().eq(found.split_ascii_whitespace());
        return Err(if only_blanks_differ {
            Verdict::WrongFormat(message)
        } else {
            Verdict::WrongAnswer(message)
        });
    }
    Ok(())
}
