//! Tells which known mistake a program makes, by what it prints.

use dashu_int::IBig;

use super::{Example, Judged, Verdict};
use crate::{Case, Language};

const OTHER_INPUTS: u64 = 20;

#[derive(Clone, Copy)]
pub(crate) struct Mistake {
    /// In English and Chinese.
    pub(crate) words: [&'static str; 2],
    /// An input within the judge's limits, and the wrong output that the mistake gives.
    pub(crate) example: Example,
}

/// The words for the first mistake that fits. That of the statement comes last.
pub(crate) fn diagnose<E>(
    problem: &'static dyn Judged,
    mut run: impl FnMut(&str) -> Result<String, E>,
) -> Result<Option<[&'static str; 2]>, E> {
    let (about, same) = (problem.about(), |a: &str, b: &str| {
        Verdict::by_comparing(a, b, Language::English) == Verdict::Accepted
    });
    let common =
        Mistake { words: [about.english.mistake, about.chinese.mistake], example: about.counterexample };
    for &Mistake { words, example } in problem.other_mistakes().iter().chain([&common]) {
        if same(example.output, &run(example.input)?) {
            // A program that always prints the same fits by chance.
            for round in 0..OTHER_INPUTS {
                if !same(example.output, &run(Case::small(problem, round).0.input())?) {
                    return Ok(Some(words));
                }
            }
        }
    }
    Ok(None)
}

/// The words for an output whose first wrong number is the right one cut to 32 or 64 bits.
pub(crate) fn overflow(right: &str, found: &str) -> Option<[&'static str; 2]> {
    let (right, found) = right.split_whitespace().zip(found.split_whitespace()).find(|(a, b)| a != b)?;
    let (right, found) = (right.parse::<IBig>().ok()?, found.parse::<i128>().ok()?);
    let low = u64::try_from(&right & IBig::from(u64::MAX)).ok()?;
    let is_among = |cuts: [i128; 2]| right != found.into() && cuts.contains(&found);
    if is_among([low.into(), (low as i64).into()]) {
        return Some([
            "Keeping a number in 64 bits, which it outgrows.",
            "用 64 位整数保存数值，结果溢出了。",
        ]);
    }
    is_among([(low as u32).into(), (low as i32).into()])
        .then_some(["Keeping a number in 32 bits, which it outgrows.", "用 32 位整数保存数值，结果溢出了。"])
}

#[test]
fn only_a_cut_number_is_an_overflow() {
    let bits = |right, found| overflow(right, found).map(|words| &words[0][20..22]);
    assert_eq!(bits("7 2147483648", "7 -2147483648"), Some("32"));
    assert_eq!(bits("4294967300", "4"), Some("32"));
    assert_eq!(bits("18446744073709551615", "-1"), Some("64"));
    assert_eq!([bits("4294967300", "5"), bits("5", "05"), bits("NO", "0")], [None; 3]);
}
