//! Proofs are never false, the classic ones are found, and the checker agrees with a naive one.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::json;
use tilewright::{Answer, Budget, Proof, Puzzle, Solution, Verdict};

use crate::generator::{Scale, cases};
use crate::oracle::Oracle;
use crate::space::Cell;
use crate::spec::Spec;

/// A weight for each cell of the board, and a modulus.
type Weights = (Vec<i64>, Option<i64>);

fn why(puzzle: &Puzzle) -> Option<Proof> {
    match puzzle.why(&Budget::default()).unwrap() {
        Solution::Impossible(proof) => Some(proof),
        _ => None,
    }
}

fn without(board: &str, removed: &[(i32, i32)], pieces: &str) -> Puzzle {
    let removed = Vec::from_iter(removed.iter().map(|&(row, column)| [row, column]));
    let file = json!({"board": board, "remove": removed, "pieces": Vec::from_iter(pieces.split(' '))});
    tilewright::PuzzleBuilder::new().read("test.json", file.to_string().as_bytes()).unwrap().build().unwrap()
}

/// Lists every pair of area and weight that the supplies can reach, with the given pieces taken off.
fn naively_refutes(oracle: &Oracle, (weights, modulus): &Weights) -> bool {
    let spec = &oracle.spec;
    let given = spec.given.concat();
    let open = Vec::from_iter((0..spec.board.len()).filter(|&cell| !given.contains(&spec.board[cell])));
    let mut kinds = Vec::new();
    for (number, piece) in spec.pieces.iter().enumerate() {
        let own = oracle.piece_of.iter().filter(|&(_, &owner)| owner == number);
        let under = own.map(|(mask, _)| Vec::from_iter(open.iter().filter(|&&cell| mask >> cell & 1 == 1)));
        let whole = under.filter(|cells| cells.len() == piece.shape.len());
        let values =
            BTreeSet::from_iter(whole.map(|cells| cells.iter().map(|&&cell| weights[cell]).sum::<i64>()));
        let used = spec.given.iter().filter(|cells| spec.orientations(cells).contains(&piece.shape)).count();
        kinds.push((
            piece.shape.len(),
            piece.supply.start().saturating_sub(used)..=piece.supply.end() - used,
            values,
        ));
    }
    let (optional, required): (Vec<usize>, _) =
        open.iter().partition(|&&cell| spec.optional.contains(&spec.board[cell]));
    for (cells, supply) in [(&optional, 0..=optional.len()), (&required, spec.gaps.clone())] {
        kinds.push((1, supply, cells.iter().map(|&cell| weights[cell]).collect()));
    }
    let reduced = |weight: i64| modulus.map_or(weight, |modulus| weight.rem_euclid(modulus));
    let mut reached = BTreeSet::from([(0, 0)]);
    for (size, supply, values) in kinds {
        let mut layer = std::mem::take(&mut reached);
        for count in 0..=open.len().min(*supply.end()) {
            reached.extend(layer.iter().filter(|_| supply.contains(&count)));
            let fitting = layer.iter().filter(|(area, _)| area + size <= open.len());
            layer = fitting
                .flat_map(|&(area, sum)| values.iter().map(move |value| (area + size, reduced(sum + value))))
                .collect();
        }
    }
    !reached.contains(&(open.len(), reduced(open.iter().map(|&cell| weights[cell]).sum())))
}

fn is_accepted(spec: &Spec, puzzle: &Puzzle, (weights, modulus): &Weights) -> bool {
    let entry = |(cell, &weight): (&Cell, &i64)| {
        Vec::from_iter(cell[..spec.grid.dimensions()].iter().map(|&it| it.into()).chain([weight]))
    };
    let entries = Vec::from_iter(spec.board.iter().zip(weights).map(entry));
    let text = json!({"kind": "weights", "weights": entries, "modulus": modulus}).to_string();
    match puzzle.check(Answer::read(puzzle, "proof", text.as_bytes()).unwrap(), &Budget::default()).unwrap() {
        Verdict::Proof(_) => true,
        Verdict::Invalid(_) => false,
        other => panic!("{other:?} for {text}"),
    }
}

fn weights_of(spec: &Spec, proof: &Proof) -> Option<Weights> {
    let listed = proof.weights()?;
    let weight = |cell: &Cell| listed.iter().find(|(own, _)| own == cell).map_or(0, |&(_, weight)| weight);
    Some((spec.board.iter().map(weight).collect(), proof.modulus()))
}

/// The random puzzles, which mostly have a tiling, each followed by itself with one piece fewer to choose from.
fn with_harder_twins(count: u64) -> impl Iterator<Item = Oracle> {
    cases(Scale::Small, count).flat_map(|oracle| {
        let mut spec = oracle.spec.clone();
        let twin = (spec.pieces.len() > 1 && spec.given.is_empty()).then(|| {
            spec.pieces.pop();
            spec.pieces[0].supply = 0..=crate::spec::UNLIMITED;
            println!("twin: {}", spec.to_json());
            Oracle::new(spec, 5_000)
        });
        [Some(oracle), twin.flatten()].into_iter().flatten()
    })
}

#[test]
fn why_gives_a_proof_exactly_when_there_is_no_tiling() {
    let mut weighted = 0;
    for oracle in with_harder_twins(600).chain(cases(Scale::Medium, 32)) {
        let proof = why(&oracle.spec.puzzle());
        assert_eq!(proof.is_some(), oracle.tilings.is_empty(), "{proof:?}");
        if let Some(weights) = proof.as_ref().and_then(|proof| weights_of(&oracle.spec, proof)) {
            assert!(naively_refutes(&oracle, &weights), "{proof:?}");
            weighted += usize::from(weights.0.iter().filter(|&&weight| weight != 0).count() > 1);
        }
    }
    assert!(weighted >= 20, "only {weighted} proofs had weights on several cells");
}

#[test]
fn altered_weights_are_accepted_exactly_when_a_naive_checker_accepts_them() {
    let (mut random, mut verdicts) = (Rng::with_seed(0), [0, 0]);
    for oracle in with_harder_twins(200) {
        let (spec, puzzle) = (&oracle.spec, oracle.spec.puzzle());
        let found = why(&puzzle).and_then(|proof| weights_of(spec, &proof));
        let mut weights = found.unwrap_or((vec![0; spec.board.len()], None));
        for _ in 0..6 {
            weights.0[random.usize(..spec.board.len())] += random.i64(-4..=4);
            if random.u32(..4) == 0 {
                weights.1 = random.bool().then(|| random.i64(1..=8));
            }
            let is_proof = naively_refutes(&oracle, &weights);
            assert_eq!(is_accepted(spec, &puzzle, &weights), is_proof, "{weights:?}");
            verdicts[usize::from(is_proof)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count >= 100), "{verdicts:?}");
}

#[test]
fn the_classic_proofs_have_two_colours() {
    for (board, removed, pieces, says) in [
        ("8x8", &[(0, 0), (7, 7)][..], "dominoes", "checkerboard: 30 cells are dark"),
        ("10x10", &[], "I4", "25 is an odd number"),
        ("10x10", &[], "T4", "the number of pieces must be even"),
        ("10x10", &[], "L4", "rows whose number is even"),
        ("4x5", &[], "tetrominoes", "I4, O4, L4 and Z4 each cover 2"),
        ("6x6", &[], "tetrominoes:1+ T4:3", "the number of T4 pieces must be even"),
        ("14x15", &[], "hexominoes", "checkerboard: 105 cells"),
        ("5x5", &[(0, 1)], "L3", "9 cells are dark"),
        ("8x8", &[], "L4:15 O4:1", "the number of L4 pieces must be even"),
        ("10x10x10", &[], "1x2x4", "125 cells are dark"),
        ("302x302", &[], "T4", "22801"),
    ] {
        let puzzle = without(board, removed, pieces);
        let proof = why(&puzzle).unwrap();
        assert!(proof.weights().unwrap().iter().all(|&(_, weight)| weight == 1), "{proof:?}");
        assert!(proof.sentences().join(" ").contains(says), "{:?}", proof.sentences());
        assert_eq!(*puzzle.count(&Budget::default()).unwrap().tilings(), 0);
    }
}

#[test]
fn the_sentences_name_a_regular_pattern() {
    for (board, removed, pieces, says) in [
        (
            "10x21",
            &[][..],
            "hexominoes",
            "24 of the shapes each cover 3 dark cells. The other 11 shapes each cover 2 or 4.",
        ),
        (
            "23x23",
            &[(0, 0)],
            "2x2:any 3x3:any",
            "275 - 253 = 22. Wherever it lies, 3x3 covers a total of -3 or 3.",
        ),
        ("23x23", &[(5, 8)], "2x2:any 3x3:any", "Colour the columns whose number is even"),
        ("23x23", &[(3, 5)], "2x2:any 3x3:any", "not a multiple of 3 (1, 2, 4, 5, …): 345 cells are dark"),
        #[cfg(feature = "lp")]
        (
            "24x24",
            &[],
            "Z4",
            "each cell of row 0 has 1, each cell of row 1 has -1 and all other cells have 0",
        ),
    ] {
        let proof = why(&without(board, removed, pieces)).unwrap();
        assert!(proof.sentences().join(" ").contains(says), "{:?}", proof.sentences());
        assert!(
            proof.sentences().len() <= 5
                && proof.weights().unwrap().iter().all(|(_, weight)| weight.abs() <= 2)
        );
    }
}

#[test]
fn weights_with_no_pattern_are_found() {
    for (board, removed, pieces) in
        [("4x6", &[][..], "T4"), ("8x8", &[], "Z4"), ("8x8", &[(0, 0), (0, 7), (7, 0), (7, 7)], "O4")]
    {
        let proof = why(&without(board, removed, pieces)).unwrap();
        assert!(
            proof.weights().is_some_and(|weights| weights.iter().all(|(_, weight)| weight.abs() <= 9)),
            "{proof:?}"
        );
    }
}

#[test]
fn a_search_is_valid_only_where_it_can_be_repeated() {
    let puzzle = Puzzle::parse("6x6", "I3:11 L3:1").unwrap();
    let proof = why(&puzzle).unwrap();
    let budget = Budget::default();
    assert!(proof.weights().is_none());
    assert!(matches!(puzzle.check(proof.clone().into(), &budget), Ok(Verdict::Proof(_))));
    let tileable = Puzzle::parse("6x6", "I3:10 L3:2").unwrap();
    assert!(matches!(tileable.check(proof.into(), &budget), Ok(Verdict::Invalid(_))));
}

#[test]
fn huge_weights_are_neither_valid_nor_invalid() {
    let (puzzle, mut random) = (Puzzle::parse("8x8", "dominoes").unwrap(), Rng::with_seed(0));
    let entries = Vec::from_iter((0..64).map(|cell| [cell / 8, cell % 8, random.i64(..)]));
    let text = json!({"kind": "weights", "weights": entries}).to_string();
    let answer = Answer::read(&puzzle, "proof", text.as_bytes()).unwrap();
    assert!(matches!(puzzle.check(answer, &Budget::default()), Ok(Verdict::Unknown(_))));
}

#[test]
fn a_proof_is_data() {
    let proof = why(&Puzzle::parse("xxx.xxx", "dominoes").unwrap()).unwrap();
    let written = r#"{"kind":"weights","weights":[[0,0,1],[0,1,1],[0,2,1]],"modulus":2}"#;
    assert_eq!((proof.to_json(), serde_json::to_string(&proof).unwrap()), (written.into(), written.into()));
    let step = json!({"id": "proof_step_part", "cell": "0,0"});
    let total = json!({"id": "proof_total", "weights": "colours", "total": 3});
    assert_eq!(
        json!(proof.sentence_messages()[0]),
        json!({"id": "proof_step", "step": step, "total": total})
    );
    assert_eq!(
        proof.sentences()[0],
        "Colour the part of the board that holds the cell 0,0: 3 cells are dark."
    );
}
