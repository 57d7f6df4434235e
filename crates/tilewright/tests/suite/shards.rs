//! Shards add up to the oracle's counts, however they are run.

use tilewright::{Budget, Count, ExactCover, Puzzle, Shard, Symmetries};

use crate::counting_budgets;
use crate::properties::mixed_cases;

/// Each on its own number of threads, and through its JSON.
pub fn shards(puzzle: &Puzzle, of: u32, up_to: Option<Symmetries>, budget: &Budget) -> Vec<Shard> {
    let shard = |index: u32| {
        let budget = budget.clone().with_threads(1 + index as usize % 3);
        let json = puzzle.count_shard(index, of, up_to, &budget).unwrap().to_json();
        Shard::read("shard", json.as_bytes()).unwrap()
    };
    (0..of).rev().flat_map(shard).collect()
}

#[test]
fn shards_of_random_puzzles_add_up() {
    for (oracle, round) in mixed_cases().zip(0..) {
        let (puzzle, which) = (oracle.spec.puzzle(), [Symmetries::All, Symmetries::Rotations][round % 2]);
        for budget in counting_budgets() {
            let count =
                Count::merge(&shards(&puzzle, [1, 2, 3, 5, 11][round % 5], Some(which), &budget)).unwrap();
            assert_eq!(*count.tilings(), oracle.tilings.len() as u64, "{budget:?}");
            assert_eq!(*count.distinct().unwrap(), oracle.distinct(which).len() as u64, "{budget:?}");
        }
    }
}

#[test]
fn the_split_does_not_depend_on_the_memory() {
    for (board, pieces, tilings) in
        [("5x12", "pentominoes", 4040), ("8x8", "tetrominoes:any", 19_077_209_438)]
    {
        let puzzle = Puzzle::parse(board, pieces).unwrap();
        let shard = |index| {
            let budget = Budget::default().with_memory_limit([1 << 40, 8 << 20, 1 << 30][index as usize]);
            puzzle.count_shard(index, 3, None, &budget).unwrap()
        };
        assert_eq!(*Count::merge(&[0, 1, 2].map(shard)).unwrap().tilings(), tilings);
    }
}

#[test]
fn equal_options_of_an_exact_cover_are_told_apart() {
    let problem = ExactCover::parse("a b c | x\na b\na b\nc\nc x\na x\nb c\nb\n").unwrap();
    let shards = [0, 1, 2].map(|index| problem.count_shard(index, 3, &Budget::default()).unwrap());
    assert_eq!(*Count::merge(&shards).unwrap().tilings(), 6);
}
