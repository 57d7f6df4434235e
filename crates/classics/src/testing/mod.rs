//! What the tests of every problem share.

mod kit;
mod registry;

use std::convert::Infallible;

use crate::kit::{Classic, Judged, Rules, diagnose, solved};
use crate::{Case, DEFAULT_ROUNDS, Language, Size, Verdict};

/// Shows `test` 600 small inputs from all the generators, each with our answer.
pub(crate) fn for_small_cases<C: Classic>(problem: &'static C, mut test: impl FnMut(&C::Input, &C::Answer)) {
    for round in 0..600 {
        let (case, rules) = Case::small(problem, round);
        println!("{} ({rules:?}):\n{}", case.generator(), case.input());
        let (input, answer) = solved::<C>(case.input(), rules).unwrap();
        test(&input, &answer);
    }
}

pub(crate) fn verdict(problem: &dyn Judged, input: &str, output: &str) -> Verdict {
    problem.judge(input, &[output], Language::English).unwrap().remove(0)
}

/// A stress test with the default rounds must reject the wrong solution, whatever the seed.
pub(crate) fn assert_caught<C: Classic>(
    problem: &'static C,
    size: Size,
    wrong: impl Fn(&C::Input) -> String,
) {
    let fails = |case: Case| {
        let (input, _) = solved::<C>(case.input(), Rules::Ours).unwrap();
        verdict(problem, case.input(), &wrong(&input)) != Verdict::Accepted
    };
    for seed in 0..5 {
        assert!(Case::growing(problem, size, seed, DEFAULT_ROUNDS).any(&fails), "seed {seed} misses it");
    }
}

/// The same, for a mistake that has a name: one of the problem's other mistakes, or else that of the statement.
pub(crate) fn assert_named<C: Classic>(
    problem: &'static C,
    other: Option<usize>,
    size: Size,
    wrong: impl Fn(&C::Input) -> String,
) {
    let Ok(named) =
        diagnose(problem, |input| Ok::<_, Infallible>(wrong(&solved::<C>(input, Rules::Ours).unwrap().0)));
    let expected = other.map_or(C::ABOUT.english.mistake, |at| C::OTHER_MISTAKES[at].words[0]);
    assert_eq!(named.map(|words| words[0]), Some(expected));
    assert_caught(problem, size, wrong);
}

pub(crate) fn assert_common_mistake<C: Classic>(
    problem: &'static C,
    size: Size,
    wrong: impl Fn(&C::Input) -> String,
) {
    assert_named(problem, None, size, wrong);
}
