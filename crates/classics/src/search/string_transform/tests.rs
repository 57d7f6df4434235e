use rustc_hash::FxHashSet;

use super::*;
use crate::Size;
use crate::testing::*;

type Finder = fn(&str, &str) -> Vec<usize>;

const EVERYWHERE: Finder =
    |string, left| (0..string.len()).filter(|&at| string[at..].starts_with(left)).collect();

fn forward(input: &Input, most_steps: usize, find: Finder) -> String {
    let mut level = vec![input.ends.0.clone()];
    let mut seen = FxHashSet::from_iter(level.clone());
    for steps in 0..=most_steps {
        if seen.contains(&input.ends.1) {
            return format!("{steps}\n");
        }
        for string in std::mem::take(&mut level).iter().filter(|_| steps < most_steps) {
            for (left, right) in &input.rules {
                let next = find(string, left)
                    .into_iter()
                    .map(|at| string[..at].to_owned() + &string[at..].replacen(left, right, 1));
                level.extend(next.filter(|next| seen.insert(next.clone())));
            }
        }
    }
    "NO ANSWER!\n".into()
}

#[test]
fn agrees_with_searching_from_one_end() {
    for_small_cases(&Judge, |input, steps| {
        assert_eq!(Printer::print(|out| Judge::write(input, steps, out)), forward(input, 10, EVERYWHERE));
        let mut string = input.ends.0.clone();
        for step in steps.iter().flatten() {
            let (left, right) = &input.rules[step.rule];
            assert!(string[step.position..].starts_with(left));
            string.replace_range(step.position..step.position + left.len(), right);
            assert_eq!(string, step.result);
        }
        assert_eq!(string == input.ends.1, steps.is_some());
    });
}

#[test]
fn skipping_occurrences_or_the_tenth_step_is_caught() {
    let apart: Finder = |string, left| string.match_indices(left).map(|found| found.0).collect();
    assert_common_mistake(&Judge, Size::Judge, |input| forward(input, 10, apart));
    assert_caught(&Judge, Size::Judge, |input| {
        forward(input, 10, |string, left| Vec::from_iter(string.find(left)))
    });
    assert_named(&Judge, Some(0), Size::Judge, |input| forward(input, 9, EVERYWHERE));
}

#[test]
fn a_search_that_outgrows_its_bound_gives_no_answer() {
    let (start, target) = ("a".repeat(20), "b".repeat(20));
    assert!(search([&start, &target], &[("a", "b")], 1_000).unwrap_err().is_exhaustion());
    assert_eq!(solve(&start, &target, &[("a", "b")]), Ok(None));
}

#[test]
fn positions_count_characters() {
    assert_eq!(solve("甲乙丙", "甲乙x", &[("丙", "x")]).unwrap().unwrap()[0].position, 2);
    assert!(solve("a", "b", &[("", "b")]).is_err());
}
