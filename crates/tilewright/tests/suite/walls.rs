//! Rigid shapes on boards large enough that the search for walls must learn and forget.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use fastrand::Rng;
use serde_json::json;
use tilewright::{Budget, Puzzle, PuzzleBuilder, Solution};

use crate::finding::solved;

/// Whether there is a tiling, and whether the walls said so.
fn ask(puzzle: &Puzzle) -> (bool, bool) {
    let notes = Arc::new(Mutex::new(String::new()));
    let log = notes.clone();
    let budget = Budget::default().with_engine("walls").on_note(move |note| *log.lock().unwrap() += note);
    let is_solved = matches!(puzzle.solve(&budget).unwrap(), Solution::Solved(_));
    (is_solved, notes.lock().unwrap().contains("engine: walls"))
}

#[test]
fn the_walls_agree_with_a_count() {
    let mut verdicts = [0; 2];
    for seed in crate::generator::seeds(150) {
        let mut random = Rng::with_seed(seed);
        let sets = [("Y5", 5), ("L4", 4), ("T4 Z4", 4), ("Y5 N5", 5), ("F5 T5 W5 Y5", 5), ("L5 U5 X5", 5)];
        let (pieces, size) = random.choice(sets).unwrap();
        let (rows, columns) = (random.usize(6..=8), random.usize(8..=16));
        let mut holes = BTreeSet::new();
        while (rows * columns - holes.len()) % size != 0 {
            holes.insert(format!("{},{}", random.usize(..rows), random.usize(..columns)));
        }
        let builder = PuzzleBuilder::new().board(&format!("{rows}x{columns}"));
        let builder = pieces.split(' ').fold(builder, |builder, name| builder.pieces(&format!("{name}:any")));
        let puzzle = holes.iter().fold(builder, |builder, hole| builder.remove(hole)).build().unwrap();
        let (is_solved, is_by_walls) = ask(&puzzle);
        let count = puzzle.count(&Budget::default().with_engine("sweep")).unwrap();
        assert_eq!(is_solved, *count.tilings() != 0, "seed {seed}: {puzzle} less {holes:?}");
        verdicts[usize::from(is_solved)] += usize::from(is_by_walls);
    }
    assert!(verdicts.iter().all(|&count| count >= 10), "too few puzzles reached the walls: {verdicts:?}");
}

/// T4 needs both sides divisible by 4 (Walkup, 1965). Y5 tiles 15x15
/// (Haselgrove, 1974), and 23x24 is the smallest rectangle of the Y hexomino (Dahlke, 1989).
#[test]
fn published_rectangles_are_settled() {
    for (board, piece, has_tiling) in [
        ("22x24", "T4", false),
        ("30x32", "T4", false),
        ("24x28", "T4", true),
        ("15x15", "Y5", true),
        ("23x24", "xxxxx/.x...", true),
        ("4x5x5", "Y5", true),
    ] {
        assert_eq!(ask(&Puzzle::parse(board, piece).unwrap()), (has_tiling, true), "{piece} on {board}");
    }
}

#[test]
fn what_walls_cannot_describe_is_left_to_the_other_engines() {
    for (board, pieces) in
        [("6x10", "pentominoes"), ("4x6", "x.x"), ("12x12", "hexominoes:any"), ("18x18", "9x9")]
    {
        assert_eq!(ask(&Puzzle::parse(board, pieces).unwrap()), (true, false), "{pieces} on {board}");
    }
}

/// Lays copies of a shape snugly in reading order. The cells that none fits become holes.
fn planted(side: i32, shape: &[[i32; 2]], random: &mut Rng) -> Puzzle {
    let image = |turn: i32| {
        let signed = shape.iter().map(|&[a, b]| [a * (1 - (turn & 1) * 2), b * (1 - (turn & 2))]);
        BTreeSet::from_iter(signed.map(|[a, b]| if turn < 4 { [a, b] } else { [b, a] }))
    };
    let mut free = BTreeSet::from_iter((0..side * side).map(|index| [index / side, index % side]));
    let mut board = Vec::new();
    while let Some(&[row, column]) = free.first() {
        let placed = (0..8).map(image).map(|cells| {
            let [top, left] = *cells.first().unwrap();
            Vec::from_iter(cells.iter().map(|[a, b]| [a - top + row, b - left + column]))
        });
        let outline = |cells: &Vec<[i32; 2]>| {
            let near = cells.iter().flat_map(|&[a, b]| [[a - 1, b], [a + 1, b], [a, b - 1], [a, b + 1]]);
            near.filter(|cell| free.contains(cell)).count() + random.usize(..3)
        };
        let best = placed.filter(|cells| cells.iter().all(|cell| free.contains(cell))).min_by_key(outline);
        board.extend(best.into_iter().flatten().inspect(|cell| assert!(free.remove(cell))));
        free.remove(&[row, column]);
    }
    let file = json!({ "board": board, "pieces": [{ "shape": shape, "count": "any" }] });
    PuzzleBuilder::new().read("planted.json", file.to_string().as_bytes()).unwrap().build().unwrap()
}

#[test]
fn one_rigid_shape_among_scattered_holes_is_solved() {
    let shapes = [[[0, 0], [0, 1], [0, 2], [0, 3], [1, 1]], [[0, 0], [0, 1], [0, 2], [1, 2], [1, 3]]];
    for seed in crate::generator::seeds(4) {
        let puzzle = planted(32, &shapes[seed as usize % 2], &mut Rng::with_seed(seed));
        assert_eq!(5 * solved(&puzzle).placements().len(), puzzle.cells().len());
    }
}
