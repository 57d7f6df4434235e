//! Tests the public API against a naive oracle and against published counts, on every engine.
//!
//! `TILEWRIGHT_ROUNDS=1..20 cargo test --test suite` tries more random puzzles. The default is `0..1`.

mod apart;
mod best;
mod cases;
mod catalog;
mod census;
mod check;
mod checkpoints;
mod design;
mod exact;
mod export;
mod finding;
mod generator;
mod grids;
mod lrat;
mod oracle;
mod pack;
mod proofs;
mod properties;
mod published;
mod reach;
mod rectangles;
mod rules;
mod sample;
mod shards;
mod solids;
mod space;
mod spec;
mod tables;
mod walls;

use std::ops::ControlFlow;

use tilewright::{Budget, Puzzle, Symmetries, Tiling};

/// A budget for each engine.
fn budgets() -> impl Iterator<Item = Budget> {
    tilewright::engines().iter().map(|engine| Budget::default().with_engine(engine))
}

/// The other engines only find one tiling.
fn counting_budgets() -> [Budget; 4] {
    ["search", "halves", "sweep", "matching"].map(|engine| Budget::default().with_engine(engine))
}

/// Lists the tilings, and checks that their order does not depend on the threads.
fn list_on_any_threads(puzzle: &Puzzle, up_to: Option<Symmetries>, budget: &Budget) -> Vec<Tiling> {
    let [one, two, five] = [1, 2, 5].map(|threads| {
        let mut tilings = Vec::new();
        let keep = |tiling| {
            tilings.push(tiling);
            ControlFlow::Continue(())
        };
        puzzle.list(up_to, &budget.clone().with_threads(threads), keep).unwrap();
        tilings
    });
    assert!(one == two && one == five, "the order depends on the threads: {up_to:?}, {budget:?}");
    one
}
