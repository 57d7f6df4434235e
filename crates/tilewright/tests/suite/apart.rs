//! Taking apart, against a plain breadth-first search that tries every group, direction and distance.

use std::collections::{HashSet, VecDeque};

use fastrand::Rng;
use serde_json::json;
use tilewright::{Budget, Cell, Grid, Puzzle, PuzzleBuilder};

use crate::generator::seeds;

type Pieces = Vec<Vec<Cell>>;

/// After so many steps, any two pieces of these tests have passed each other.
const FAR: i32 = 12;

fn add(cell: Cell, by: Cell) -> Cell {
    [0, 1, 2].map(|axis| cell[axis] + by[axis])
}

fn directions(grid: Grid) -> Vec<Cell> {
    let one_way = match grid {
        Grid::Prism => vec![[0, 2, 0], [1, 0, 0], [1, -2, 0], [0, 0, 1]],
        _ => vec![[0, 1, 0], [1, 0, 0], [0, 0, 1]],
    };
    one_way.into_iter().flat_map(|step| [step, step.map(|along| -along)]).collect()
}

/// The cells that one step enters. A prism passes through the prism that touches both its places.
fn entered(grid: Grid, cell: Cell, step: Cell) -> impl Iterator<Item = Cell> {
    let around = |cell: Cell| {
        let across = if cell[1] % 2 == 0 { [-1, 1, 0] } else { [1, -1, 0] };
        [[0, 1, 0], [0, -1, 0], across].map(|by| add(cell, by))
    };
    let next = add(cell, step);
    let between =
        around(cell).into_iter().filter(move |near| grid == Grid::Prism && around(next).contains(near));
    between.chain([next])
}

/// The least number of moves that splits the pieces, and the two parts.
fn first_split(grid: Grid, pieces: &Pieces) -> Option<(usize, [Pieces; 2])> {
    let (mut seen, mut queue) = (HashSet::from([pieces.clone()]), VecDeque::from([(1, pieces.clone())]));
    while let Some((level, position)) = queue.pop_front() {
        // The first piece stays still, since only the places of the pieces among themselves matter.
        for (group, step) in (1..1 << (pieces.len() - 1))
            .flat_map(|group| directions(grid).into_iter().map(move |step| (group << 1, step)))
        {
            let part = |position: &Pieces, moves: usize| -> Pieces {
                let members = (0..pieces.len()).filter(|piece| group >> piece & 1 == moves);
                members.map(|piece| position[piece].clone()).collect()
            };
            let (still, mut moved) = (part(&position, 0).concat(), position.clone());
            let mut reached = Vec::new();
            while !part(&moved, 1)
                .concat()
                .iter()
                .any(|&cell| entered(grid, cell, step).any(|met| still.contains(&met)))
            {
                if reached.len() as i32 == FAR {
                    return Some((level, [0, 1].map(|moves| part(&position, moves))));
                }
                for piece in (0..pieces.len()).filter(|piece| group >> piece & 1 == 1) {
                    moved[piece].iter_mut().for_each(|cell| *cell = add(*cell, step));
                }
                reached.push(moved.clone());
            }
            queue.extend(
                reached.into_iter().filter(|next| seen.insert(next.clone())).map(|next| (level + 1, next)),
            );
        }
    }
    None
}

/// The level, if every piece can be freed.
fn level(grid: Grid, pieces: &Pieces) -> Option<usize> {
    let (first, parts) = first_split(grid, pieces)?;
    parts.iter().all(|part| part.len() == 1 || level(grid, part).is_some()).then_some(first)
}

/// Scattered cells lock far more often than connected ones.
fn random_burr(grid: Grid, random: &mut Rng) -> Pieces {
    let mut pieces = vec![Vec::new(); random.usize(2..=4)];
    let (columns, filled) = (if grid == Grid::Prism { 6 } else { 3 }, random.u32(40..80));
    for place in 0..9 * columns {
        if random.u32(0..100) < filled {
            let piece = random.usize(..pieces.len());
            pieces[piece].push([place / 3 % 3, place / 9, place % 3]);
        }
    }
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

/// The puzzle whose only tiling is these pieces, as they lie.
fn assembled(grid: Grid, pieces: &Pieces) -> Puzzle {
    let entries = pieces.iter().map(|cells| json!({"shape": {"cells": cells}, "count": 1}));
    let file = json!({
        "board": {"cells": pieces.concat()},
        "moves": "fixed",
        "pieces": Vec::from_iter(entries),
        "given": Vec::from_iter(pieces.iter().map(|cells| json!({"cells": cells}))),
    });
    PuzzleBuilder::new().grid(grid).read("burr.json", file.to_string().as_bytes()).unwrap().build().unwrap()
}

#[test]
fn levels_agree_with_a_plain_search() {
    for grid in [Grid::Cube, Grid::Prism] {
        let mut levels = HashSet::new();
        for seed in seeds(400) {
            let pieces = random_burr(grid, &mut Rng::with_seed(seed));
            let found = assembled(grid, &pieces).take_apart(&Budget::default().with_threads(1)).unwrap();
            let expected = level(grid, &pieces);
            assert_eq!(found.best().map(|plan| plan.level()), expected, "{grid:?} {seed} {pieces:?}");
            assert_eq!((found.assemblies(), found.solutions()), (1, u64::from(expected.is_some())));
            levels.insert(expected.map(|level| level.min(3)));
        }
        assert_eq!(levels, HashSet::from([None, Some(1), Some(2), Some(3)]), "{grid:?}");
    }
}

#[test]
fn the_six_piece_burr_has_one_solution_on_any_threads() {
    let burr = PuzzleBuilder::new().board("six-piece-burr").build().unwrap();
    let [one, three] =
        [1, 3].map(|threads| burr.take_apart(&Budget::default().with_threads(threads)).unwrap());
    let plan = one.best().unwrap();
    assert_eq!((one.assemblies(), one.solutions(), plan.level()), (24, 1, 5));
    assert_eq!(three.best(), Some(plan));
    assert_eq!(burr.solve_apart(&Budget::default()).unwrap().best().map(|plan| plan.level()), Some(5));
}

#[test]
fn assemblies_are_the_distinct_tilings() {
    for (board, pieces) in [("3x3x3", "soma"), ("2x2x3", "dicubes"), ("2x3x3", "tricubes:any")] {
        let (puzzle, budget) = (Puzzle::parse(board, pieces).unwrap(), Budget::default());
        let distinct = puzzle.count_distinct(&budget).unwrap().distinct().unwrap().to_u128();
        assert_eq!(Some(puzzle.take_apart(&budget).unwrap().assemblies().into()), distinct, "{board}");
    }
}
