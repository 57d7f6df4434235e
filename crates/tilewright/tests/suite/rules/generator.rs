//! Random small puzzles that mix the rules.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::oracle::{Case, Piece, Tiling, UNLIMITED};
use crate::generator::{one_in, seeds};

const SHAPES: [&str; 11] =
    ["x", "xx", "xx", "xxx", "xx/x.", "xx/xx", "xxx/.x.", "xxx/x..", "xx./.xx", "xxxx", "x./.x"];
const SIDES: [(i32, i32); 12] =
    [(1, 4), (4, 1), (2, 2), (2, 4), (4, 2), (2, 5), (2, 6), (3, 3), (3, 3), (3, 4), (4, 3), (4, 4)];
const ANY: (usize, usize) = (0, UNLIMITED);

/// A puzzle and its tilings for each of `count` seeds, in each round. One in eight may have none.
pub fn cases(count: u64) -> impl Iterator<Item = (Case, BTreeSet<Tiling>)> {
    seeds(count).map(|seed| {
        let mut random = Rng::with_seed(seed);
        let (mut case, mut tilings) = std::iter::repeat_with(|| case(seed, &mut random))
            .find_map(|case| Some((case.tilings().filter(|all| all.len() > 1 || seed % 8 == 7)?, case)))
            .map(|(tilings, case)| (case, tilings))
            .unwrap();
        if let Some(given) =
            random.choice(&tilings).and_then(|tiling| random.choice(tiling)).filter(|_| seed % 5 == 0)
        {
            case.given.push(given.clone());
            tilings.retain(|tiling| tiling.contains(&case.given[0]));
        }
        // Shown only if the test fails, when the last line is a puzzle file that repeats the failure.
        println!("seed {seed}: {}", case.to_json());
        (case, tilings)
    })
}

/// The seed picks one rule, and others join it by chance.
fn case(seed: u64, random: &mut Rng) -> Case {
    let [wrap, tatami, no_touch, maximal, colours, moves, tell_apart, values, fault_free] =
        std::array::from_fn(|rule| seed % 9 == rule as u64 || one_in(if rule == 0 { 3 } else { 8 }, random));
    let mut case = Case {
        sides: random.choice(SIDES).unwrap(),
        wrap: if wrap { random.choice(["cylinder", "torus", "mobius"]).unwrap() } else { "" },
        no_touch: if no_touch { random.choice(["all", "same"]).unwrap() } else { "" },
        corners: no_touch && random.bool(),
        gaps: if no_touch || maximal {
            ANY
        } else {
            random.choice([(0, 0), (0, 0), (0, 0), (1, 1), (0, 2)]).unwrap()
        },
        tatami,
        maximal,
        fault_free,
        tell_apart,
        ..Case::default()
    };
    case.removed.extend(random.choice(case.cells()).filter(|_| one_in(4, random)));
    let is_regular = random.bool();
    for (row, column) in case.cells() {
        let colour = if is_regular {
            ['b', 'w'].get((row + column) as usize % 2)
        } else {
            ['b', 'w'].get(random.usize(..5))
        };
        case.colours.extend(colour.filter(|_| colours).map(|&colour| ((row, column), colour)));
        case.values.extend(
            (values && !is_regular && one_in(3, random))
                .then(|| ((row, column), random.i64(1..6) * [1, -1][random.usize(..2)])),
        );
    }
    for _ in 0..random.usize(1..=3) {
        let rows = random.choice(SHAPES).unwrap().split('/').zip(0..);
        let cells = rows
            .flat_map(|(marks, row)| marks.match_indices('x').map(move |(column, _)| (row, column as i32)));
        let mut piece = Piece {
            cells: cells
                .map(|cell| (cell, if colours { random.choice(['b', 'w', '.']).unwrap() } else { '.' }))
                .collect(),
            supply: random.choice([ANY, ANY, ANY, (1, UNLIMITED), (0, 2), (1, 3), (1, 1), (0, 1)]).unwrap(),
            moves: if moves { random.choice(["free", "rotate", "fixed"]).unwrap() } else { "free" },
            value: if values { random.i64(-2..5) } else { 0 },
        };
        if let Some(twin) = case.pieces.last().filter(|_| (tell_apart || moves || values) && random.bool()) {
            piece.cells = twin.cells.clone();
        }
        let traits = |piece: &Piece| (case.ways(piece, [1, 0, 0, 1]), piece.value);
        if tell_apart || case.pieces.iter().all(|other| traits(other) != traits(&piece)) {
            case.pieces.push(piece);
        }
    }
    case
}
