//! Whatever `solve` can settle, every question can.

use std::collections::HashSet;
use std::ops::ControlFlow;

use tilewright::{Budget, CensusBy, Count, Puzzle, PuzzleBuilder, Symmetries, Tiling};

fn first(puzzle: &Puzzle, up_to: Option<Symmetries>, limit: usize) -> Vec<Tiling> {
    let mut tilings = Vec::new();
    let keep = |tiling| {
        tilings.push(tiling);
        if tilings.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    puzzle.list(up_to, &Budget::default(), keep).unwrap();
    tilings
}

#[test]
fn a_list_starts_at_once_where_a_search_would_stall() {
    for (board, pieces) in [("20x20", "Y5"), ("60x60", "L3"), ("24x24", "T4")] {
        let tilings = first(&Puzzle::parse(board, pieces).unwrap(), None, 3);
        assert_eq!(HashSet::<&Tiling>::from_iter(&tilings).len(), 3, "{board} {pieces}");
    }
}

/// Each of these has enough pieces for the list to go through windows.
#[test]
fn a_list_that_goes_through_windows_has_each_tiling_once() {
    for (board, pieces) in
        [("1x70", "I1:66 I2:2"), ("2x18", "I1:any I2:0..2"), ("6x6", "I1:32 I2:2"), ("12x12", "O4:34 I4:2")]
    {
        let puzzle = Puzzle::parse(board, pieces).unwrap();
        let count = puzzle.count_distinct(&Budget::default()).unwrap();
        for (up_to, expected) in [(None, count.tilings()), (Some(Symmetries::All), count.distinct().unwrap())]
        {
            let tilings = first(&puzzle, up_to, usize::MAX);
            assert_eq!(*expected, tilings.len() as u64, "{board} {pieces} {up_to:?}");
            assert_eq!(HashSet::<&Tiling>::from_iter(&tilings).len(), tilings.len());
        }
    }
}

/// Walkup (1965): T-tetrominoes tile only rectangles whose sides are multiples of 4.
#[test]
fn no_question_stalls_on_a_board_with_no_tiling() {
    let (puzzle, budget) = (Puzzle::parse("22x24", "T4").unwrap(), Budget::default());
    assert!(first(&puzzle, None, 1).is_empty());
    puzzle.sample(1, 1, &budget, |_| panic!("there is no tiling")).unwrap();
    assert!(puzzle.census(CensusBy::Faults, None, &budget).unwrap().is_empty());
    let shards = [0, 1].map(|index| puzzle.count_shard(index, 2, Some(Symmetries::All), &budget).unwrap());
    assert_eq!(*Count::merge(&shards).unwrap().tilings(), 0);
}

/// OEIS A124997.
#[test]
fn a_census_takes_the_short_cuts_of_a_count() {
    let puzzle = PuzzleBuilder::new().board("16x16").pieces("dominoes").fault_free(true).build().unwrap();
    let rows = puzzle.census(CensusBy::Faults, None, &Budget::default()).unwrap();
    assert_eq!((rows.len(), rows[0].key()), (1, &[0][..]));
    assert_eq!(rows[0].tilings().to_string(), "138311081613064367684548901556");
}

/// A tatami floor is rigid, so a search meets its few tilings only after a great many dead ends.
#[test]
fn a_list_ends_where_a_count_is_quick_and_small() {
    let puzzle = PuzzleBuilder::new().board("30x31").pieces("dominoes").rule("tatami", true.into());
    let tilings = first(&puzzle.build().unwrap(), None, usize::MAX);
    assert_eq!([tilings.len(), HashSet::<&Tiling>::from_iter(&tilings).len()], [2, 2]);
}
