//! Every rule, with every question and engine, against a brute force.

mod examples;
pub mod generator;
pub mod oracle;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use tilewright::{Answer, Budget, CensusBy, Count, FileFormat, PuzzleBuilder, Solution, Symmetries, Verdict};

use crate::shards::shards;
use crate::{budgets, counting_budgets, list_on_any_threads};
use generator::cases;
use oracle::{Case, Tiling};

/// The least tiling of the class of each, in order and with repeats.
fn classes<'t>(case: &Case, tilings: impl IntoIterator<Item = &'t Tiling>) -> Vec<Tiling> {
    let group = case.symmetries();
    let least = |tiling: &Tiling| {
        group.iter().map(|images| tiling.iter().map(|laid| images[laid].clone()).collect()).min()
    };
    let mut classes = Vec::from_iter(tilings.into_iter().filter_map(least));
    classes.sort();
    classes
}

#[test]
fn counts_match_on_every_engine() {
    for (case, tilings) in cases(270) {
        let (puzzle, distinct) = (case.puzzle(), BTreeSet::from_iter(classes(&case, &tilings)).len());
        for budget in counting_budgets() {
            let count = puzzle.count_distinct(&budget).unwrap();
            assert_eq!(*count.tilings(), tilings.len() as u64, "{budget:?}");
            assert_eq!(*count.distinct().unwrap(), distinct as u64, "{budget:?}");
        }
    }
}

#[test]
fn every_engine_finds_a_tiling_exactly_when_there_is_one() {
    for (case, tilings) in cases(180) {
        let puzzle = case.puzzle();
        let answers = budgets().map(|budget| puzzle.solve(&budget)).chain([puzzle.why(&Budget::default())]);
        for answer in answers {
            match answer.unwrap() {
                Solution::Solved(tiling) => assert!(tilings.contains(&case.read(&tiling))),
                _ => assert!(tilings.is_empty()),
            }
        }
    }
}

#[test]
fn lists_give_each_tiling_or_each_class_once() {
    for (case, tilings) in cases(135) {
        let list = |up_to| {
            let all = list_on_any_threads(&case.puzzle(), up_to, &Budget::default());
            Vec::from_iter(all.iter().map(|tiling| case.read(tiling)))
        };
        let (mut all, mut distinct) = (list(None), classes(&case, &tilings));
        all.sort();
        distinct.dedup();
        assert!(all.iter().eq(&tilings));
        assert!(classes(&case, &list(Some(Symmetries::All))) == distinct);
    }
}

#[test]
fn samples_reach_every_tiling_and_no_other() {
    for (case, tilings) in cases(135).filter(|(_, tilings)| tilings.len() <= 20) {
        for budget in counting_budgets() {
            let mut drawn = BTreeSet::new();
            let keep = |tiling| {
                drawn.insert(case.read(&tiling));
                ControlFlow::Continue(())
            };
            case.puzzle().sample(20 * tilings.len() as u64, 1, &budget, keep).unwrap();
            assert!(drawn == tilings, "{budget:?}");
        }
    }
}

#[test]
fn censuses_sort_the_tilings_and_their_classes() {
    for (case, tilings) in cases(135) {
        let (puzzle, group) = (case.puzzle(), case.symmetries());
        let key = |by, own: &Tiling| match by {
            CensusBy::Total => own.len(),
            CensusBy::Faults => case.faults(&Vec::from_iter(own)),
            _ => {
                let keeping =
                    group.iter().filter(|images| own.iter().all(|laid| own.contains(&images[laid])));
                keeping.count() * puzzle.symmetry_count(Symmetries::All) / group.len()
            }
        };
        for by in [CensusBy::Total, CensusBy::Faults, CensusBy::Symmetry] {
            let mut sorts = BTreeMap::<usize, Vec<&Tiling>>::new();
            tilings.iter().for_each(|own| sorts.entry(key(by, own)).or_default().push(own));
            let rows = puzzle.census(by, Some(Symmetries::All), &Budget::default()).unwrap();
            assert_eq!(rows.len(), sorts.len(), "{by:?}");
            for (row, (key, sort)) in rows.iter().zip(sorts) {
                assert_eq!(
                    (row.key(), row.tilings()),
                    (&[key as u32][..], &(sort.len() as u64).into()),
                    "{by:?}"
                );
                assert_eq!(*row.distinct().unwrap(), BTreeSet::from_iter(classes(&case, sort)).len() as u64);
            }
        }
    }
}

#[test]
fn shards_add_up() {
    for (case, tilings) in cases(90) {
        let (puzzle, distinct) = (case.puzzle(), BTreeSet::from_iter(classes(&case, &tilings)).len());
        let count = Count::merge(&shards(&puzzle, 3, Some(Symmetries::All), &Budget::default())).unwrap();
        assert_eq!(*count.tilings(), tilings.len() as u64);
        assert_eq!(*count.distinct().unwrap(), distinct as u64);
    }
}

#[test]
fn a_saved_puzzle_reads_as_the_same_puzzle() {
    for (case, tilings) in cases(135) {
        let puzzle = case.puzzle();
        for (format, name) in [(FileFormat::Toml, "p.toml"), (FileFormat::Json, "p.json")] {
            let text = puzzle.export(format, &Budget::default()).unwrap();
            let again = PuzzleBuilder::new().read(name, text.as_bytes()).unwrap().build().unwrap();
            assert_eq!(again.export(format, &Budget::default()).unwrap(), text);
            let listed = list_on_any_threads(&again, None, &Budget::default());
            assert!(BTreeSet::from_iter(listed.iter().map(|tiling| case.read(tiling))) == tilings, "{text}");
        }
    }
}

/// The answers to judge are the tilings of the same puzzle without the rules that forbid some.
#[test]
fn check_accepts_just_the_tilings_that_keep_the_rules() {
    for (case, tilings) in cases(135) {
        let (tatami, maximal, fault_free, corners) = Default::default();
        let (colours, given) = Default::default();
        let loose =
            Case { tatami, maximal, fault_free, corners, no_touch: "", colours, given, ..case.clone() };
        let (puzzle, budget, group) = (case.puzzle(), Budget::default(), case.symmetries());
        let judge = |tiling: tilewright::Tiling| {
            let (answer, own) =
                (Answer::read(&puzzle, "t.json", tiling.to_json().as_bytes()).unwrap(), case.read(&tiling));
            match puzzle.check(answer, &budget).unwrap() {
                Verdict::Tiling(said) => {
                    let keeping =
                        group.iter().filter(|images| own.iter().all(|laid| own.contains(&images[laid])));
                    assert!(
                        tilings.contains(&own) && case.read(said.tiling()) == own,
                        "{}",
                        tiling.to_json()
                    );
                    assert_eq!(
                        said.symmetries() * group.len(),
                        keeping.count() * puzzle.symmetry_count(Symmetries::All)
                    );
                    assert_eq!(said.faults(), case.faults(&Vec::from_iter(&own)));
                    assert_eq!(puzzle.value_of(&tiling), case.value(&own));
                }
                _ => assert!(!tilings.contains(&own), "{}", tiling.to_json()),
            }
            ControlFlow::Continue(())
        };
        loose.puzzle().sample(8, 1, &budget, judge).unwrap();
        puzzle.sample(3, 1, &budget, judge).unwrap();
    }
}
