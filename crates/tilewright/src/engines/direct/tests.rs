use fastrand::Rng;
use serde_json::{Value, json};

use super::{PAIRS, Stock, TROMINOES};
use crate::budget::{Budget, Meter};
use crate::engines::{Goal, Outcome, Problem};
use crate::formats::PuzzleBuilder;
use crate::model::Puzzle;
use crate::plan::Planner;
use crate::verify;

fn read(file: &Value) -> Puzzle {
    PuzzleBuilder::new().read("test.json", file.to_string().as_bytes()).unwrap().build().unwrap()
}

/// Whether there is a tiling, if a direct method can tell.
fn is_tiled(file: &Value) -> Option<bool> {
    let puzzle = read(file);
    if !puzzle.area_can_match() {
        return Some(false);
    }
    let meter = Meter::start(&Budget::default());
    let solve =
        |engine: super::Direct| (engine.solve)(&Stock::enough(&puzzle, engine.is_kind)?, &meter).unwrap();
    let Outcome::Tiling(tiling) = solve(TROMINOES).or_else(|| solve(PAIRS))? else {
        return Some(false);
    };
    assert_eq!(verify::first_flaw(&puzzle, &tiling), None, "{file}");
    Some(true)
}

fn search_finds_one(file: &Value) -> bool {
    let (puzzle, meter) =
        (read(file), Meter::start(&Budget::default().with_engine("search").with_threads(1)));
    !Planner::new(&Problem::of_puzzle(&puzzle, &meter))
        .answer(Goal::CountTo(1))
        .unwrap()
        .count()
        .unwrap()
        .is_zero()
}

/// A box with some cells removed and some optional.
fn random_board(sides: [i32; 3], holes: usize, optional: usize, random: &mut Rng) -> Value {
    let [rows, columns, layers] = sides;
    let mut cells: Vec<_> = (0..rows * columns * layers)
        .map(|n| [n % rows - 2, n / rows % columns + 5, n / rows / columns])
        .collect();
    random.shuffle(&mut cells);
    cells.truncate(cells.len().saturating_sub(holes).max(1));
    json!({"board": cells, "optional": cells[..optional.min(cells.len())]})
}

#[test]
fn matching_settles_what_search_does() {
    let (mut random, mut answers) = (Rng::with_seed(1), [0; 2]);
    for round in 0..1500 {
        let sides = [random.i32(1..6), random.i32(1..5), if round % 5 == 0 { 2 } else { 1 }];
        let optional = [0, random.usize(..8)][round % 2];
        let mut file = random_board(sides, random.usize(..7), optional, &mut random);
        let half = file["board"].as_array().unwrap().len() / 2;
        let copies = half.saturating_sub(random.usize(..3)).max(1);
        let supply = random.choice(["any".to_owned(), format!("{copies}"), format!("{copies}+")]).unwrap();
        let shape = random.choice(["I2", "I2", "I2", "x.x", "x../..x"]).unwrap();
        let single = random.choice(["0", "0", "0", "1", "0..2"]).unwrap();
        let gaps = random.choice(["0", "0", "0", "1", "0..2", "any"]).unwrap();
        file["pieces"] = json!([format!("{shape}:{supply}"), format!("I1:{single}")]);
        file["gaps"] = json!(gaps);
        let Some(answer) = is_tiled(&file) else {
            let is_plain = optional == 0 || (single, gaps) == ("0", "0");
            assert!(!is_plain || shape != "I2" || !search_finds_one(&file), "declined {file}");
            continue;
        };
        assert_eq!(answer, search_finds_one(&file), "{file}");
        answers[usize::from(answer)] += 1;
    }
    assert!(answers.iter().all(|&count| count > 400), "{answers:?}");
}

#[test]
fn the_construction_settles_what_search_does() {
    let mut random = Rng::with_seed(2);
    for _ in 0..1500 {
        let mut sides = [random.i32(1..6), random.i32(1..9), 1];
        random.shuffle(&mut sides);
        let (holes, optional) = random.choice([(0, 0), (1, 0), (1, 0), (0, 1)]).unwrap();
        let mut file = random_board(sides, holes, optional, &mut random);
        file["pieces"] = json!(["L3:any"]);
        assert_eq!(is_tiled(&file), Some(search_finds_one(&file)), "{file}");
        let mut file = random_board(sides, random.usize(..2), random.usize(..4), &mut random);
        file["pieces"] = json!(["L3:1+", random.choice(["I1:0", "I1:1", "I3:any"])]);
        file["gaps"] = json!(random.choice(["0", "1", "2", "0..4"]));
        assert!(is_tiled(&file).is_none_or(|answer| answer == search_finds_one(&file)), "{file}");
    }
}

#[test]
fn large_boards_are_settled_however_they_are_put() {
    let given = |cells: Value| json!([{"cells": cells}]);
    for (file, answer) in [
        (json!({"board": "100x100", "pieces": ["L3:3333", "I1:1"]}), true),
        (
            json!({"board": "100x100", "pieces": ["xx/.x:any", "I1:1"], "given": given(json!([[40, 7]]))}),
            true,
        ),
        (json!({"board": "100x101", "pieces": ["L3"], "gaps": 2}), true),
        (json!({"board": "99x101", "pieces": ["trominoes:any"]}), true),
        (json!({"board": "5x2000", "pieces": ["L3"], "optional": [[2, 1], [2, 2]]}), true),
        (json!({"board": "5x2000", "pieces": ["L3"], "optional": [[2, 1998]]}), false),
        (json!({"board": "2000x2", "pieces": ["L3"], "remove": [[1001, 1]]}), false),
        (json!({"board": "3x10001", "pieces": ["L3"]}), false),
        (json!({"board": "1x30000", "pieces": ["L3"]}), false),
        (json!({"board": "100x100", "pieces": ["I2"], "given": given(json!([[1, 1], [1, 2]]))}), true),
        (json!({"board": "100x100", "pieces": ["I2"], "remove": [[0, 0], [99, 99]]}), false),
        (
            json!({"board": "100x100", "pieces": ["I2"], "remove": [[0, 2], [1, 1], [2, 0], [9, 0], [9, 2], [9, 4]]}),
            false,
        ),
        (json!({"board": "21x21x21", "pieces": ["I2"], "remove": [[10, 10, 10]]}), true),
    ] {
        assert_eq!(is_tiled(&file), Some(answer), "{file}");
    }
}

#[test]
fn packings_are_as_full_as_the_board_and_the_supply_allow() {
    for (file, pieces) in [
        (json!({"board": "8x8", "pieces": ["I2"], "remove": [[0, 0], [7, 7]]}), Some(30)),
        (json!({"board": "8x8", "pieces": ["I2:5"], "given": [{"cells": [[1, 1], [1, 2]]}]}), Some(5)),
        (json!({"board": "5x5", "pieces": ["L3:100"]}), Some(8)),
        (json!({"board": "5x5", "pieces": ["L3"], "remove": [[1, 1]]}), Some(7)),
        (json!({"board": "3x7", "pieces": ["L3"]}), Some(6)),
        (json!({"board": "3x7", "pieces": ["L3:any", "I1:0..1"]}), None),
        (json!({"board": "4x4", "pieces": ["xx:1", "x/x:any"], "moves": "fixed"}), None),
    ] {
        let (puzzle, meter) = (read(&file), Meter::start(&Budget::default()));
        let pack =
            |engine: super::Direct| (engine.pack)(&Stock::alone(&puzzle, engine.is_kind)?, &meter).unwrap();
        let packing = pack(TROMINOES).or_else(|| pack(PAIRS));
        assert_eq!(packing.map(|tiling| tiling.placements().len()), pieces, "{file}");
    }
}
