//! Designs have one tiling, by the oracle's count.

use serde_json::Value;
use tilewright::{Budget, Design, Designer, Difficulty, FileFormat, Puzzle, PuzzleBuilder};

use crate::oracle::{Mask, Oracle};
use crate::properties::mixed_cases;

fn file(design: &Design) -> String {
    design.puzzle().export(FileFormat::Json, &Budget::default()).unwrap()
}

fn given(oracle: &Oracle, design: &Design) -> Vec<Mask> {
    let bit = |cell: &Value| {
        let cell = [0, 1, 2].map(|axis| cell[axis].as_i64().unwrap_or(0) as i32);
        1 << oracle.spec.board.binary_search(&cell).unwrap()
    };
    let file: Value = serde_json::from_str(&file(design)).unwrap();
    let placed = file["given"].as_array().into_iter().flatten();
    placed.map(|placed| placed["cells"].as_array().unwrap().iter().map(bit).sum()).collect()
}

#[test]
fn one_tiling_is_left_and_every_added_piece_is_needed() {
    let mut with_added = 0;
    for (oracle, seed) in mixed_cases().zip(0..) {
        let designs = Designer::new(seed).choose_given(&oracle.spec.puzzle(), &Budget::default()).unwrap();
        assert_eq!(designs.len(), oracle.tilings.len().min(1));
        let Some(design) = designs.first() else { continue };
        let holding = |given: &[Mask]| {
            Vec::from_iter(
                oracle.tilings.iter().filter(|tiling| given.iter().all(|own| tiling.contains(own))),
            )
        };
        let given = given(&oracle, design);
        assert_eq!(holding(&given), [&oracle.read(design.tiling())]);
        let is_needed =
            |&dropped: &usize| holding(&[&given[..dropped], &given[dropped + 1..]].concat()).len() > 1;
        let added = given.len() - oracle.spec.given.len();
        assert_eq!((0..given.len()).filter(is_needed).count(), added);
        with_added += usize::from(added > 0);
    }
    assert!(with_added > 30, "{with_added}");
}

#[test]
fn a_set_has_no_repeats_and_depends_on_the_seed_alone() {
    let puzzle = Puzzle::parse("5x8", "tetrominoes:2").unwrap();
    let [one, three] = [1, 3].map(|threads| {
        let designs =
            Designer::new(5).with_count(20).choose_given(&puzzle, &Budget::default().with_threads(threads));
        Vec::from_iter(designs.unwrap().iter().map(file))
    });
    assert_eq!(one, three);
    assert_eq!(std::collections::BTreeSet::from_iter(&one).len(), 20);
    // The two tilings of the square, and their four possible given pieces, are all turns of one another.
    let square = Puzzle::parse("2x2", "dominoes").unwrap();
    let refusal = Designer::new(0).with_count(2).choose_given(&square, &Budget::default()).unwrap_err();
    assert!(refusal.to_string().contains("only 1"), "{refusal}");
}

#[test]
fn each_difficulty_can_be_hit() {
    let puzzle = Puzzle::parse("6x10", "pentominoes").unwrap();
    for aim in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        let designs =
            Designer::new(2).with_difficulty(aim).choose_given(&puzzle, &Budget::default()).unwrap();
        assert_eq!(designs[0].difficulty(), aim);
    }
}

#[test]
fn a_board_too_wide_to_sample_still_gets_varied_designs() {
    let (puzzle, budget) = (Puzzle::parse("30x30", "2x3").unwrap(), Budget::default());
    let designs = Designer::new(1).with_count(2).choose_given(&puzzle, &budget).unwrap();
    assert_ne!(designs[0].tiling(), designs[1].tiling());
    assert!(designs.iter().all(|design| *design.puzzle().count(&budget).unwrap().tilings() == 1));
}

#[test]
fn an_invented_board_has_one_tiling_on_every_grid() {
    for pieces in
        ["tetrominoes", "one-sided-tetrominoes", "L3:4", "soma", "tetrahexes", "pentiamonds", "x.x:3 I3:2"]
    {
        let (grid, pieces) = PuzzleBuilder::new().pieces(pieces).build_pieces().unwrap();
        let design = &Designer::new(3).invent_board(grid, &pieces, &Budget::default()).unwrap()[0];
        let reread = PuzzleBuilder::new().read("a.json", file(design).as_bytes()).unwrap().build().unwrap();
        let count = reread.count(&Budget::default().with_engine("sweep")).unwrap();
        assert_eq!(*count.tilings(), 1, "{}", file(design));
    }
}

#[test]
fn an_invented_board_has_no_second_tiling_by_symmetry() {
    let budget = Budget::default().with_engine("sweep");
    for words in ["L3:4", "L4:2", "I3 L3", "T4:2 I2:1", "trihexes", "tetriamonds", "tricubes:2"] {
        let (grid, pieces) = PuzzleBuilder::new().pieces(words).build_pieces().unwrap();
        for seed in (0..3).chain([553_981]) {
            let design = &Designer::new(seed).invent_board(grid, &pieces, &Budget::default()).unwrap()[0];
            assert_eq!(*design.puzzle().count(&budget).unwrap().tilings(), 1, "{}", file(design));
        }
    }
    // Either board of three cells has a mirror that moves the domino.
    let (grid, pieces) = PuzzleBuilder::new().pieces("I1 I2").build_pieces().unwrap();
    let refusal = Designer::new(0).invent_board(grid, &pieces, &Budget::default()).unwrap_err();
    assert!(refusal.to_string().contains("no board with one tiling"), "{refusal}");
}
