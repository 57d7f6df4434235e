//! Tells which known mistake a program makes, by what it prints on an input that is kept for each.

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
