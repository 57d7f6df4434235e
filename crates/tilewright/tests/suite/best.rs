//! Best tilings, against a brute force and published values.

use std::collections::BTreeSet;

use serde_json::json;
use tilewright::Measure::{Pieces, Value};
use tilewright::Objective::{Maximize, Minimize};
use tilewright::{BestTiling, Budget, Error, ErrorKind, Objective, Optimum, Puzzle, PuzzleBuilder};

use crate::generator::seeds;
use crate::rules::generator::cases;
use crate::rules::oracle::{Case, Piece, Tiling, UNLIMITED};

fn best(puzzle: &Puzzle, objective: Objective, budget: &Budget) -> Option<BestTiling> {
    let Optimum::Found(best) = puzzle.best(objective, budget).unwrap() else { return None };
    assert!(best.is_optimal() && best.stopped_by().is_none(), "{puzzle}");
    Some(best)
}

#[test]
fn every_engine_finds_the_best_tiling_under_every_rule() {
    for (case, tilings) in cases(180) {
        let puzzle = case.puzzle();
        for measure in [Pieces, Value] {
            let of =
                |tiling: &Tiling| if measure == Pieces { tiling.len() as i64 } else { case.value(tiling) };
            let all = tilings.iter().map(of);
            for (objective, expected) in
                [(Minimize(measure), all.clone().min()), (Maximize(measure), all.max())]
            {
                for engine in ["search", "sweep", "sat"] {
                    let found = best(&puzzle, objective, &Budget::default().with_engine(engine));
                    assert_eq!(found.as_ref().map(BestTiling::bound), expected, "{objective:?} by {engine}");
                    let tiling = found.map(|found| case.read(found.tiling()));
                    assert_eq!(tiling.filter(|tiling| tilings.contains(tiling)).as_ref().map(of), expected);
                }
            }
        }
    }
}

#[test]
fn a_packing_under_rules_is_the_fullest() {
    for (case, _) in cases(90) {
        let optional = |piece: &Piece| Piece { supply: (0, piece.supply.1), ..piece.clone() };
        let case = Case { gaps: (0, UNLIMITED), pieces: case.pieces.iter().map(optional).collect(), ..case };
        let Some(packings) = case.tilings() else { continue };
        let most = packings.iter().map(|tiling| tiling.iter().map(|laid| laid.1.len()).sum()).max();
        let packing = case.puzzle().pack(&Budget::default()).ok();
        assert_eq!(packing.map(|packing| [packing.covered(), packing.bound()]), most.map(|most| [most; 2]));
    }
}

fn squares(largest: usize) -> String {
    Vec::from_iter((1..=largest).map(|side| format!("{side}x{side}:any"))).join(" ")
}

/// OEIS A219158, and A005670 for the quilts.
#[test]
fn the_fewest_squares_are_as_published() {
    let boards =
        [("5x6", 5, 5), ("11x13", 11, 6), ("18x19", 18, 7), ("5x5", 4, 8), ("7x7", 6, 9), ("13x13", 12, 11)];
    for (board, largest, fewest) in boards {
        let found =
            best(&Puzzle::parse(board, &squares(largest)).unwrap(), Minimize(Pieces), &Budget::default());
        assert_eq!(found.unwrap().objective(), fewest, "{board}");
    }
}

/// The sweep, which the brute force has tested, knows nothing of rectangles.
#[test]
fn the_skyline_finds_as_few_rectangles_as_the_sweep() {
    for seed in seeds(120) {
        let mut random = fastrand::Rng::with_seed(seed);
        let sizes = BTreeSet::from_iter((0..random.usize(2..7)).map(|_| {
            let long = random.usize(1..=5);
            (random.usize(1..=long), long)
        }));
        let pieces = Vec::from_iter(sizes.into_iter().map(|(rows, columns)| {
            format!("{rows}x{columns}:{}", random.choice(["any", "any", "any", "any", "0..2", "1+"]).unwrap())
        }));
        let board = format!("{}x{}", random.usize(3..=6), random.usize(5..=8));
        let moves = random.choice(["free", "fixed"]).unwrap();
        let file = json!({"board": board, "pieces": pieces, "moves": moves}).to_string();
        let puzzle = read(&file);
        let [by_skyline, by_sweep] = ["skyline", "sweep"].map(|engine| {
            best(&puzzle, Minimize(Pieces), &Budget::default().with_engine(engine))
                .map(|best| best.objective())
        });
        assert_eq!(by_skyline, by_sweep, "{file}");
    }
}

fn read(file: &str) -> Puzzle {
    PuzzleBuilder::new().read("p.json", file.as_bytes()).unwrap().build().unwrap()
}

/// OEIS A280984.
#[test]
fn the_fewest_dominoes_that_leave_no_room_are_as_published() {
    for (side, fewest) in (2..).zip([2, 3, 6, 9, 12, 17, 22]) {
        let file = json!({"board": format!("{side}x{side}"), "pieces": ["dominoes:any"], "maximal": true});
        for engine in ["search", "sweep"].into_iter().skip(usize::from(side > 6)) {
            let found =
                best(&read(&file.to_string()), Minimize(Pieces), &Budget::default().with_engine(engine));
            assert_eq!(found.unwrap().objective(), fewest);
        }
    }
}

#[test]
fn a_wide_board_is_settled_by_a_tiling_that_meets_the_bound() {
    let puzzle = read(r#"{"board": "60x60", "pieces": ["I1:any", "I2:any"], "remove": [[0, 0], [59, 59]]}"#);
    assert_eq!(best(&puzzle, Minimize(Pieces), &Budget::default()).unwrap().objective(), 1798 + 2);
}

/// The costs of the states of one step differ by more than a byte holds, but only after many steps.
#[test]
fn a_sweep_widens_its_numbers_when_it_must() {
    let values = Vec::from_iter((0..40).map(|column| [0, column, 99 + column % 2]));
    let file = json!({"board": "1x40", "pieces": ["I1:0..30"], "gaps": "any", "values": values});
    let found = best(&read(&file.to_string()), Maximize(Value), &Budget::default().with_engine("sweep"));
    assert_eq!(found.unwrap().objective(), 20 * 100 + 10 * 99);
}

#[test]
fn cancelling_gives_the_best_so_far_and_a_true_bound() {
    let (puzzle, budget) = (Puzzle::parse("23x23", &squares(22)).unwrap(), Budget::default());
    let cancel = budget.clone();
    let budget = budget.on_note(move |note| {
        if note.starts_with("best so far") {
            cancel.cancel();
        }
    });
    let Optimum::Found(found) = puzzle.best(Minimize(Pieces), &budget).unwrap() else { panic!() };
    assert!(!found.is_optimal() && (found.bound()..=found.objective()).contains(&13));
    assert_eq!(found.stopped_by().map(Error::kind), Some(ErrorKind::Cancelled));
}
