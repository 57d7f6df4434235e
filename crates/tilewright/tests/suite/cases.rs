//! Proofs by cases and by lines: the known ones are found, and none passes for a puzzle that has a tiling.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde_json::{Value, json};
use tilewright::{Answer, Budget, Proof, Puzzle, PuzzleBuilder, Solution, Verdict};

use crate::generator::{self, Scale};
use crate::rules::oracle::Case;

type Damage<'a> = &'a dyn Fn(&mut Vec<Value>);

fn puzzle(file: &Value) -> Puzzle {
    PuzzleBuilder::new().read("test.json", file.to_string().as_bytes()).unwrap().build().unwrap()
}

fn why(puzzle: &Puzzle) -> Option<Proof> {
    match puzzle.why(&Budget::default()).unwrap() {
        Solution::Impossible(proof) => Some(proof),
        _ => None,
    }
}

fn judge(puzzle: &Puzzle, proof: &Value) -> Verdict {
    let answer = Answer::read(puzzle, "proof", proof.to_string().as_bytes()).unwrap();
    puzzle.check(answer, &Budget::default()).unwrap()
}

fn passes(puzzle: &Puzzle, proof: &Value) -> bool {
    matches!(judge(puzzle, proof), Verdict::Proof(_))
}

/// Each argument of a proof as a proof of its own, by its key.
fn parts(proof: &Proof) -> BTreeMap<&'static str, Value> {
    let saved = json!(proof);
    let alone = |key| match key {
        "weights" => json!({"kind": key, key: saved[key], "modulus": saved["modulus"]}),
        _ => json!({"kind": "search", key: saved[key]}),
    };
    ["weights", "lines", "cases"]
        .into_iter()
        .filter(|&key| saved.get(key).is_some())
        .map(|key| (key, alone(key)))
        .collect()
}

/// Puzzles that differ from one in a single respect.
fn twins(case: &Case) -> Vec<Case> {
    let changes: [fn(&mut Case); 7] = [
        |case| case.tatami = true,
        |case| case.fault_free = true,
        |case| (case.no_touch, case.given) = ("same", Vec::new()),
        |case| (case.maximal, case.gaps.1) = (true, case.gaps.1.min(6)),
        |case| (case.wrap, case.given) = (if case.wrap.is_empty() { "mobius" } else { "" }, Vec::new()),
        |case| case.gaps = (0, 0),
        |case| case.pieces[0].supply = (2, 2),
    ];
    let twin = |change: &fn(&mut Case)| {
        let mut twin = case.clone();
        change(&mut twin);
        twin
    };
    changes.iter().map(twin).collect()
}

#[test]
fn under_any_rules_a_proof_passes_only_where_there_is_no_tiling() {
    let mut found = BTreeMap::<&str, usize>::new();
    for (case, _) in crate::rules::generator::cases(135) {
        let (mut proofs, mut tileable) = (Vec::new(), Vec::new());
        for twin in twins(&case).into_iter().chain([case]) {
            let Some(tilings) = twin.tilings() else { continue };
            println!("twin: {}", twin.to_json());
            let (puzzle, own) = (twin.puzzle(), why(&twin.puzzle()));
            assert_eq!(own.is_some(), tilings.is_empty());
            for (key, part) in own.iter().flat_map(parts) {
                assert!(passes(&puzzle, &part), "{part}");
                *found.entry(key).or_default() += 1;
                proofs.push(part);
            }
            tileable.extend(own.is_none().then_some(puzzle));
        }
        for proof in &proofs {
            assert!(!tileable.iter().any(|puzzle| passes(puzzle, proof)), "{proof}");
        }
    }
    assert!(found["weights"] >= 50 && found["cases"] >= 30 && found["lines"] >= 10, "{found:?}");
}

#[test]
fn made_up_counts_of_crossings_pass_only_where_there_is_no_tiling() {
    let (mut random, mut passed) = (Rng::with_seed(0), 0);
    for oracle in
        generator::cases(Scale::Small, 120).filter(|oracle| oracle.spec.grid != tilewright::Grid::Hex)
    {
        let mut spec = oracle.spec.clone();
        spec.fault_free = true;
        let Some(strict) = crate::oracle::Oracle::new(spec, 5_000) else { continue };
        for oracle in [oracle, strict] {
            let puzzle = oracle.spec.puzzle();
            for _ in 0..20 {
                let mut lines = |after: &str| {
                    let weights = Vec::from_iter((0..random.usize(1..=2)).map(|_| random.i32(-1..=1)));
                    let (first, most) = (random.i32(-2..=2), random.u32(1..=3));
                    let least = Vec::from_iter((first..first + random.i32(0..=4)).map(|line| (line, most)));
                    json!({"after": after, "weights": weights, "modulus": random.u32(1..=4), "least": least})
                };
                let proof = json!({"kind": "search", "lines": [lines("row"), lines("column")]});
                let is_accepted = passes(&puzzle, &proof);
                assert!(!is_accepted || oracle.tilings.is_empty(), "{proof}");
                passed += usize::from(is_accepted);
            }
        }
    }
    assert!(passed >= 10, "{passed}");
}

#[test]
fn the_crossings_of_fault_free_boards_are_counted() {
    for (board, piece, needed, made) in [
        ("6x6", "dominoes", 20, 18),
        ("4x7", "dominoes", 16, 14),
        ("6x6", "I3", 30, 24),
        ("6x6", "2x3", 20, 18),
        ("3x6", "L3", 10, 6),
        ("2x2x4", "1x1x2", 10, 8),
    ] {
        let file = |fault_free| puzzle(&json!({"board": board, "pieces": [piece], "fault_free": fault_free}));
        let proof = why(&file(true)).unwrap();
        let says = format!("at least {needed} times, but the pieces can cross them at most {made} times");
        assert!(proof.reason().contains(&says), "{board} {piece}: {}", proof.reason());
        let lines = &parts(&proof)["lines"];
        assert!(passes(&file(true), lines) && !passes(&file(false), lines));
        let mut greedy = lines.clone();
        greedy["lines"][0]["least"][0][1] = json!(7);
        assert!(
            matches!(judge(&file(true), &greedy), Verdict::Invalid(flaw) if flaw.contains("7 crossings"))
        );
    }
    let file =
        |wrap| puzzle(&json!({"board": "6x6", "pieces": ["dominoes"], "fault_free": true, "wrap": wrap}));
    assert!(!passes(&file("torus"), &json!(why(&file("none")).unwrap())));
}

#[test]
fn colourings_are_found_across_seams() {
    for file in [
        json!({"board": "6x6", "pieces": ["T4"], "wrap": "torus"}),
        json!({"board": "10x10", "pieces": ["I4"], "wrap": "cylinder"}),
        json!({"board": "4x5", "pieces": ["dominoes"], "wrap": "mobius", "remove": [[0, 0], [1, 1]]}),
    ] {
        let proof = why(&puzzle(&file)).unwrap();
        assert!(proof.sentences()[0].starts_with("Colour the"), "{:?}", proof.sentences());
    }
    // A seam that joins dark to dark spoils the checkerboard.
    assert!(
        why(&puzzle(
            &json!({"board": "4x5", "pieces": ["dominoes"], "wrap": "cylinder", "remove": [[0, 0], [2, 2]]})
        ))
        .is_none()
    );
}

#[test]
fn a_corner_leads_to_a_dead_end() {
    let proof = why(&Puzzle::parse("8x8", "Z4").unwrap()).unwrap();
    assert_eq!(
        proof.sentences(),
        [
            "There are 2 ways to cover the corner 0,0 (marked *): cases 1 and 2.",
            "Case 1: lay piece A. The only way to cover the cell 0,2 is piece B. The only way to cover the cell 0,4 \
             is piece C. Now there is no way to cover the cell 0,6 (marked !).",
            "Case 2 is case 1 again, with the board turned or mirrored.",
            "Every case fails, so there is no tiling."
        ]
    );
    // The mirror image is saved in full.
    assert_eq!(json!(proof)["cases"].as_array().unwrap().len(), 7);
}

#[test]
fn a_damaged_tree_is_rejected() {
    for file in [
        json!({"board": "5x10", "pieces": ["U5"]}),
        json!({"board": "4x4", "pieces": ["O4:3"], "gaps": "any", "no_touch": "all"}),
        json!({"board": "4x4", "pieces": ["dominoes"], "fault_free": true, "wrap": "cylinder"}),
    ] {
        let puzzle = puzzle(&file);
        let tree = &parts(&why(&puzzle).unwrap())["cases"];
        let steps = tree["cases"].as_array().unwrap();
        assert!(passes(&puzzle, tree));
        for at in 0..steps.len() {
            let damages: [Damage; 5] = [
                &|steps| steps.truncate(at),
                &|steps| _ = steps.remove(at),
                &|steps| steps.push(steps[at].clone()),
                &|steps| _ = steps[at]["ways"].as_array_mut().unwrap().pop(),
                &|steps| steps[at]["ways"].as_array_mut().unwrap().push(json!({"cells": [[0, 0]]})),
            ];
            for damage in damages {
                let mut damaged = steps.clone();
                damage(&mut damaged);
                let verdict = judge(&puzzle, &json!({"kind": "search", "cases": damaged}));
                assert!(damaged == *steps || matches!(verdict, Verdict::Invalid(_)), "{damaged:?}");
            }
        }
    }
}

#[test]
fn a_pocket_must_have_an_area_that_cannot_be_filled() {
    let pocket = |column| json!({"kind": "search", "cases": [{"pocket": [0, column], "ways": []}]});
    let parted = Puzzle::parse("xxx.xxxx.xxx", "dominoes").unwrap();
    assert_eq!([0, 3, 5, 11].map(|column| passes(&parted, &pocket(column))), [true, false, false, true]);
    let joined = puzzle(&json!({"board": "xxx.xxxx.xxx", "pieces": ["dominoes"], "wrap": "cylinder"}));
    assert!(!passes(&joined, &pocket(0)));
}

#[test]
fn a_long_chain_is_followed() {
    let way = |at: i32| json!([{"piece": "I2", "cells": [[0, 2 * at], [0, 2 * at + 1]]}]);
    let step = |at| json!({"cell": [0, 2 * at], "ways": if at < 1000 { way(at) } else { json!([]) }});
    let chain = json!({"kind": "search", "cases": Vec::from_iter((0..=1000).map(step))});
    assert!(passes(&Puzzle::parse("1x2001", "dominoes:any").unwrap(), &chain));
}
