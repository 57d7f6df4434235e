//! What must hold for every problem. `PROBLEM=slug` narrows these to one.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::verdict;
use crate::kit::{Rules, Witness};
use crate::{Case, Language, Problem, Size, Verdict};

fn problems() -> impl Iterator<Item = Problem> {
    let only = std::env::var("PROBLEM").ok();
    let all = Problem::all().filter(move |problem| {
        only.as_ref().is_none_or(|only| only.split(',').any(|slug| slug == problem.slug()))
    });
    all.inspect(|problem| println!("{}", problem.slug()))
}

#[test]
fn every_name_finds_its_problem() {
    for problem in problems() {
        for name in problem.names() {
            assert_eq!(Problem::find(&name.to_uppercase()).unwrap().slug(), problem.slug());
        }
    }
    assert!(Problem::find("inversoins").err().unwrap().to_string().contains("did you mean inversions?"));
    assert!(Problem::find("").is_err());
}

#[test]
fn statements_are_true_and_whole() {
    for problem in problems() {
        let about = problem.judged.about();
        assert_eq!(problem.solve(about.sample.input.as_bytes()).unwrap(), about.sample.output);
        assert_ne!(
            verdict(problem.judged, about.counterexample.input, about.counterexample.output),
            Verdict::Accepted
        );
        for limit in about.limits {
            let (judge, ours) = (limit.range(Rules::Judge), limit.range(Rules::Ours));
            assert!(ours.0 <= judge.0 && judge.0 <= judge.1 && judge.1 <= ours.1, "{}", limit.name);
        }
        let text = &about.chinese;
        for part in [text.title, text.task, text.input, text.output, text.method, text.mistake] {
            assert!(part.chars().any(|mark| ('\u{4e00}'..='\u{9fff}').contains(&mark)), "{part}");
        }
        assert!(problem.solution(Language::Chinese).contains(text.method));
        assert!(!problem.statement(Language::Chinese).contains(text.method));
        let [layout, sample] = [about.layout, about.sample.input].map(|text| text.lines().next().unwrap());
        assert_eq!(layout.split(' ').count(), sample.split(' ').count(), "{}", about.slug);
    }
}

#[test]
fn small_cases_are_solved_explained_and_judged() {
    for problem in problems() {
        let mut inputs = BTreeSet::new();
        for round in 0..40 {
            let (case, rules) = Case::small(problem.judged, round);
            let (input, mut witnesses) = (case.input(), [Witness::new(false), Witness::new(true)]);
            let output = problem.judged.answer(input, rules, &mut witnesses).expect(input);
            let [words, json] = witnesses.map(Witness::finish);
            let json: serde_json::Value = serde_json::from_str(&json).expect(&json);
            assert!(!words.is_empty() && !json.as_object().unwrap().is_empty(), "{input}");
            let outputs =
                [&output, &(output.replace('\n', " \r\n") + "\n"), &(output.clone() + "7 7\n"), "x"];
            let accepted = problem
                .judged
                .judge(input, &outputs, Language::English)
                .unwrap()
                .into_iter()
                .map(|verdict| verdict == Verdict::Accepted);
            assert_eq!(accepted.collect::<Vec<_>>(), [true, true, false, output == "x\n"], "{input}");
            inputs.insert(input.to_owned());
        }
        assert!(inputs.len() > 2);
    }
}

#[test]
fn growing_cases_keep_to_the_judges_limits() {
    for problem in problems() {
        for case in problem.cases(Size::Judge, 0, 14) {
            let output = problem.judged.answer(case.input(), Rules::Judge, &mut []);
            assert!(output.is_ok(), "{}: {output:?}", case.generator());
        }
    }
}

#[test]
fn no_input_comes_twice() {
    for problem in problems() {
        let inputs: Vec<String> = problem.cases(Size::Small, 0, 60).map(|case| case.input().into()).collect();
        assert_eq!(BTreeSet::from_iter(&inputs).len(), inputs.len());
        assert!(inputs.iter().all(|input| problem.judged.rewrite(input, Rules::Judge).is_ok()));
    }
}

/// The counts follow from the judges' limits.
#[test]
fn few_inputs_are_all_tried() {
    let counts = [
        ("round-robin", 10),
        ("queens", 8),
        ("cube-free", 31),
        ("partitions", 194 * 5),
        ("stack-sequences", 18),
        ("coupon-collector", 32),
        ("electronic-lock", 3 + 4 * 4),
        ("tower-stacking", 63),
        ("ticket-queue", 29 * 29),
        ("shuttle-puzzle", 12),
    ];
    for (slug, count) in counts {
        let problem = Problem::find(slug).unwrap();
        for rounds in [count, problem.default_rounds(Size::Judge), u64::MAX] {
            let inputs: Vec<String> =
                problem.cases(Size::Judge, 1, rounds).map(|case| case.input().into()).collect();
            assert_eq!([inputs.len(), BTreeSet::from_iter(&inputs).len()], [count as usize; 2], "{slug}");
        }
    }
    assert_eq!(Problem::find("prime-square").unwrap().default_rounds(Size::Judge), 45 * 9);
}

#[test]
fn shrinking_tries_only_valid_inputs() {
    for problem in problems() {
        for round in 0..12 {
            let ((case, rules), mut tries) = (Case::small(problem.judged, round), 0);
            let shrunk = case.shrink(|input| {
                problem.judged.answer(input, rules, &mut []).expect(input);
                tries += 1;
                if tries < 20 { ControlFlow::Continue(tries % 4 == 0) } else { ControlFlow::Break(()) }
            });
            assert!(shrunk.len() <= case.input().len());
        }
    }
}

#[test]
fn mangled_text_is_answered_or_refused_at_a_place() {
    let junk = ["", "0", "1", "-1", "2", "x", "é", "1.5", "99999999999999999999", "\n", "@"];
    for problem in problems() {
        let about = problem.judged.about();
        for (text, is_input) in [(about.sample.input, true), (about.sample.output, false)] {
            let words: Vec<&str> = text.split_inclusive([' ', '\n']).collect();
            let swapped = (0..words.len().min(30)).flat_map(|at| {
                junk.map(|junk| [&words[..at], &[junk, " "], &words[at + 1..]].concat().concat())
            });
            let cut = text.char_indices().take(40).map(|(at, _)| text[..at].to_owned());
            for mangled in swapped.chain(cut) {
                if !is_input {
                    assert!(!matches!(
                        verdict(problem.judged, about.sample.input, &mangled),
                        Verdict::Failed(_)
                    ));
                } else if let Err(error) = problem.explain(mangled.as_bytes()) {
                    assert!(error.place().is_some() || error.is_exhaustion(), "{mangled:?}: {error}");
                }
            }
        }
    }
}
