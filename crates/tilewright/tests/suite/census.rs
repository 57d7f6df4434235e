//! Every census is what sorting the oracle's tilings gives.

use std::collections::{BTreeMap, BTreeSet};

use tilewright::{Budget, CensusBy, Grid, Moves, Symmetries};

use crate::counting_budgets;
use crate::oracle::{Oracle, Tiling, image};
use crate::properties::{GROUPS, mixed_cases};
use crate::space::{Cell, sorted};
use crate::spec::{Piece, Spec, UNLIMITED};

/// The key, the tilings and the classes that meet the row.
type Row = (Vec<u32>, u128, Option<u128>);

fn expected(oracle: &Oracle, by: CensusBy, up_to: Option<Symmetries>) -> Vec<Row> {
    let group = oracle.symmetries(Symmetries::All);
    let mut rows: BTreeMap<Vec<u32>, Vec<Tiling>> = BTreeMap::new();
    for tiling in &oracle.tilings {
        let key = match by {
            CensusBy::Pieces => oracle.mix(tiling),
            CensusBy::Total => vec![oracle.mix(tiling).iter().sum()],
            CensusBy::Faults => vec![oracle.faults(tiling) as u32],
            _ => vec![group.iter().filter(|symmetry| image(symmetry, tiling) == *tiling).count() as u32],
        };
        rows.entry(key).or_default().push(tiling.clone());
    }
    let classes =
        |tilings: &[Tiling], which| BTreeSet::from_iter(oracle.classes(tilings, which)).len() as u128;
    rows.into_iter()
        .map(|(key, row)| (key, row.len() as u128, up_to.map(|which| classes(&row, which))))
        .collect()
}

fn found(oracle: &Oracle, by: CensusBy, up_to: Option<Symmetries>, budget: &Budget) -> Vec<Row> {
    let puzzle = oracle.spec.puzzle();
    sorted(puzzle.census(by, up_to, budget).unwrap().iter().map(|row| {
        let key =
            if by == CensusBy::Pieces { oracle.read_mix(&puzzle, row.key()) } else { row.key().to_vec() };
        (key, row.tilings().to_u128().unwrap(), row.distinct().map(|count| count.to_u128().unwrap()))
    }))
}

/// Puzzles of kinds that chance seldom makes.
fn awkward_cases() -> impl Iterator<Item = Oracle> {
    let block = |rows: &[i32], columns: i32, layers: i32| -> Vec<Cell> {
        let row = |&row: &i32| (0..columns * layers).map(move |place| [row, place / layers, place % layers]);
        rows.iter().flat_map(row).collect()
    };
    let spec = |board: Vec<Cell>, moves, shapes: &[&[Cell]]| Spec {
        grid: if board.iter().any(|cell| cell[2] > 0) { Grid::Cube } else { Grid::Square },
        board,
        optional: Vec::new(),
        pieces: shapes.iter().map(|shape| Piece { shape: shape.to_vec(), supply: 0..=UNLIMITED }).collect(),
        moves,
        gaps: 0..=0,
        given: Vec::new(),
        fault_free: false,
        uses_names: false,
    };
    let (one, across, down) = ([[0, 0, 0]], [[0, 0, 0], [0, 1, 0]], [[0, 0, 0], [1, 0, 0]]);
    let (l4, j4) =
        ([[0, 0, 0], [1, 0, 0], [2, 0, 0], [2, 1, 0]], [[0, 1, 0], [1, 1, 0], [2, 0, 0], [2, 1, 0]]);
    let specs = [
        // Mirrors, or turns, swap pieces.
        spec(block(&[0, 1, 2, 3], 4, 1), Moves::Rotate, &[&l4, &j4, &across]),
        spec(block(&[0, 1, 2], 3, 1), Moves::Fixed, &[&across, &down, &one]),
        // A piece jumps over empty rows, or none can.
        spec(block(&[0, 1, 4], 3, 1), Moves::Free, &[&[[0, 0, 0], [0, 3, 0]], &across, &one]),
        spec(block(&[0, 1, 4, 5], 3, 1), Moves::Free, &[&across]),
        // The whole group of the cube.
        spec(block(&[0, 1], 2, 2), Moves::Rotate, &[&across, &one]),
        // Eight symmetries move the open cells alike.
        Spec {
            given: block(&[0, 1, 2], 3, 1)
                .into_iter()
                .filter(|&cell| cell != [1, 1, 0])
                .map(|cell| vec![cell])
                .collect(),
            gaps: 0..=1,
            ..spec(block(&[0, 1, 2], 3, 1), Moves::Free, &[&one])
        },
    ];
    specs.into_iter().map(|spec| Oracle::new(spec, usize::MAX).unwrap())
}

fn check(by: CensusBy) {
    let mut split = 0;
    for oracle in awkward_cases().chain(mixed_cases()) {
        if by == CensusBy::Faults && oracle.spec.grid == Grid::Hex {
            assert!(oracle.spec.puzzle().census(by, None, &Budget::default()).is_err());
            continue;
        }
        for up_to in GROUPS.map(Some).into_iter().chain([None]) {
            let rows = expected(&oracle, by, up_to);
            split += usize::from(rows.len() > 1 && up_to.is_none());
            for budget in counting_budgets() {
                assert_eq!(found(&oracle, by, up_to, &budget), rows, "{up_to:?}, {budget:?}");
            }
        }
    }
    assert!(split >= 10, "only {split} puzzles have several rows");
}

#[test]
fn by_pieces() {
    check(CensusBy::Pieces);
    check(CensusBy::Total);
}

#[test]
fn by_faults() {
    check(CensusBy::Faults);
}

#[test]
fn by_symmetry() {
    check(CensusBy::Symmetry);
}
