//! Put n queens on an n × n board so that none attacks another, in every possible way.
//!
//! Each row holds one queen, so fill the rows in turn. Three bit masks say which columns of the
//! next row are attacked: from above, and along either diagonal. Going down a row shifts the
//! diagonal masks by one place, in opposite directions.
//!
//! ```text
//! . . Q . .
//! . / | \ .      free = not (columns or leftward or rightward)
//! / . | . \
//! ```
//!
//! Trying columns from the left finds the placements in dictionary order. A mirror pairs those
//! that begin in column c with those that begin in column n − 1 − c, so only half of the first row
//! is searched. The middle column of an odd board is its own mirror image, and counts once.
//! The time is O(n!) at worst, and the memory O(n).

use crate::kit::*;

/// The placements on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How many there are.
    pub count: usize,
    /// How many have the first row's queen in each column.
    pub count_by_column: Vec<usize>,
    /// The first three in dictionary order, or all if there are fewer: the queen's column in each row.
    pub first: Vec<Vec<usize>>,
}

/// Counts the placements on a board whose side is from 1 to 15.
///
/// ```
/// let solution = tilewright_classics::search::queens::solve(4)?;
/// assert_eq!(solution.count, 2);
/// assert_eq!(solution.first, [[1, 3, 0, 2], [2, 0, 3, 1]]);
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(side: usize) -> Result<Solution> {
    SIDE.check(side)?;
    let left: Vec<usize> = (0..side.div_ceil(2)).map(|column| placements(side, column).count()).collect();
    let count_by_column: Vec<usize> = (0..side).map(|column| left[column.min(side - 1 - column)]).collect();
    let unpack = |queens: u64| (0..side).rev().map(|row| (queens >> (4 * row) & 15) as usize).collect();
    let first = (0..side).flat_map(|column| placements(side, column)).take(3).map(unpack).collect();
    Ok(Solution { count: count_by_column.iter().sum(), count_by_column, first })
}

#[derive(Clone, Copy, Default)]
struct Row {
    untried: u32,
    columns: u32,
    leftward: u32,
    rightward: u32,
    /// The columns of the queens above, in four bits each.
    queens: u64,
}

fn placements(side: usize, first_column: usize) -> impl Iterator<Item = u64> {
    let all = (1 << side) - 1;
    // The stack holds only rows that have a column left to try.
    let (mut stack, mut height) = ([Row { untried: 1 << first_column, ..Row::default() }; 16], 1);
    std::iter::from_fn(move || {
        while height > 0 {
            let row = stack[height - 1];
            let queen = row.untried & row.untried.wrapping_neg();
            let (columns, leftward, rightward) =
                (row.columns | queen, (row.leftward | queen) >> 1, (row.rightward | queen) << 1);
            let untried = all & !(columns | leftward | rightward);
            let queens = row.queens << 4 | u64::from(queen.trailing_zeros());
            // Arithmetic in place of branches, which would be unpredictable.
            stack[height - 1].untried ^= queen;
            height -= usize::from(row.untried == queen);
            stack[height] = Row { untried, columns, leftward, rightward, queens };
            height += usize::from(untried != 0);
            if columns == all {
                return Some(queens);
            }
        }
        None
    })
}

const SIDE: Limit = Limit::new("n", 9, 6..=13, 1..=15);

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = usize;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "queens",
        judges: &["Luogu P1219"],
        aliases: &["八皇后", "Checker Challenge", "N皇后"],
        layout: "n\n",
        limits: &[SIDE],
        sample: Example { input: "8\n", output: "1 5 8 6 3 7 2 4\n1 6 8 3 7 4 2 5\n1 7 4 6 8 2 5 3\n92\n" },
        counterexample: Example { input: "7\n", output: "1 3 5 7 2 4 6\n1 4 7 3 6 2 5\n1 5 2 6 3 7 4\n46\n" },
        english: Text {
            title: "Queens",
            task: "Put n queens on an n × n board so that no two share a row, a column or a diagonal. A placement is \
                   written as the column of the queen in each row, from the top.",
            input: "n.",
            output: "The first three placements in dictionary order, one on each line, then the number of all placements. \
                     Our rule: if there are fewer than three, print those that there are.",
            hints: [
                "Each row has exactly one queen, so place them row by row.",
                "Along a diagonal, row + column or row − column stays the same. That makes the test of a cell quick.",
            ],
            method: "Search row by row, with the attacked columns and diagonals in three bit masks. A mirror pairs the \
                     placements, so count only those that begin in the left half. This takes O(n!) at worst.",
            mistake: "For an odd n the middle column is its own mirror image, so it must be neither doubled nor skipped. \
                      Also, half of the search may not hold three placements: for n = 6 the third begins in the right half.",
        },
        chinese: Text {
            title: "皇后问题",
            task: "在 n × n 的棋盘上放 n 个皇后，使任意两个不同行、不同列，也不在同一条斜线上。一种摆法用自上而下各行皇后的列号表示。",
            input: "一个整数 n。",
            output: "先输出字典序最小的三种摆法，每行一种，再输出摆法总数。本项目约定：不足三种时，有几种就输出几种。",
            hints: [
                "每行恰有一个皇后，所以可以逐行放置。",
                "同一条斜线上，行号与列号的和或差不变。这样能很快判断一格是否可放。",
            ],
            method: "逐行搜索，用三个位掩码记录被攻击的列和两个方向的斜线。摆法左右对称，只需统计第一行皇后在左半边的情形。最坏 O(n!)。",
            mistake: "n 为奇数时，中间一列与自身对称，既不能乘 2，也不能漏掉。另外，只搜一半未必能凑齐三种摆法：n = 6 的第三种从右半边开始。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[
        Mistake {
            words: [
                "Doubling the count of one half, and leaving out the middle column.",
                "把一半的方案数加倍，却漏掉了中间一列。",
            ],
            example: Example { input: "7\n", output: "1 3 5 7 2 4 6\n1 4 7 3 6 2 5\n1 5 2 6 3 7 4\n34\n" },
        },
        Mistake {
            words: [
                "Printing boards only from the half that was searched.",
                "只输出了所搜索的那一半中的方案。",
            ],
            example: Example { input: "6\n", output: "2 4 6 1 3 5\n3 6 2 5 1 4\n4\n" },
        },
    ];

    const GENERATORS: &[Generator<usize>] = &[
        ("any-size", |dice| dice.size(SIDE)),
        ("middle-column", |dice| dice.size(SIDE) | 1),
        ("few-placements", |dice| dice.value(SIDE.at_most(6)) as usize),
    ];

    fn read(text: &mut Scanner) -> Result<usize> {
        text.integer(SIDE)
    }

    fn write_input(side: &usize, out: &mut Printer) {
        out.line(side);
    }

    fn solve(side: &usize) -> Result<Solution> {
        solve(*side)
    }

    fn write(_: &usize, solution: &Solution, out: &mut Printer) {
        solution.first.iter().for_each(|queens| out.row(queens.iter().map(|column| column + 1)));
        out.line(solution.count);
    }

    fn explain(&side: &usize, solution: &Solution, witness: &mut Witness) {
        witness.say(format!(
            "No two queens on a board share a line. The counts are symmetric, and add up to {}.",
            solution.count
        ));
        for (key, queens) in ["first_board", "second_board", "third_board"].into_iter().zip(&solution.first) {
            witness.drawing(
                key,
                queens.iter().map(|&column| ". ".repeat(column) + "Q" + &" .".repeat(side - 1 - column)),
            );
        }
        let rows =
            solution.count_by_column.iter().enumerate().map(|(column, &count)| row![column + 1, count]);
        witness.table("counts", ["column_in_row_1", "placements"], rows);
    }

    fn draw(&side: &usize, solution: &Solution, canvas: &mut Canvas) {
        for (queens, number) in solution.first.iter().zip(1..) {
            let cell = |row: usize, column: usize| match queens[row] == column {
                true => Tone::Marked.on('Q'),
                false => [Tone::Plain, Tone::Faint][(row + column) % 2].on(""),
            };
            canvas.grid(
                format!("Board {number}."),
                (0..side).map(|row| (row + 1, (0..side).map(move |column| cell(row, column)))),
            );
        }
        let counts = solution
            .count_by_column
            .iter()
            .zip(1..)
            .map(|(&count, column)| (column, count as f64, Tone::Marked.on(count)));
        canvas.bars("The boards, by the column of the first row's queen.", counts);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    fn every_placement(side: usize) -> Vec<Vec<usize>> {
        (0..side).fold(vec![vec![]], |boards, row| {
            let longer =
                boards.iter().flat_map(|board| (0..side).map(move |column| [&board[..], &[column]].concat()));
            longer
                .filter(|board| {
                    (0..row).all(|above| ![0, row - above].contains(&board[above].abs_diff(board[row])))
                })
                .collect()
        })
    }

    fn altered(side: usize, alter: impl Fn(&mut Solution)) -> String {
        let mut solution = solve(side).unwrap();
        alter(&mut solution);
        Printer::print(|out| Judge::write(&side, &solution, out))
    }

    #[test]
    fn agrees_with_comparing_every_pair_of_queens() {
        let known: Vec<_> = (0..=9).map(every_placement).collect();
        for_small_cases(&Judge, |&side, solution| {
            let all = &known[side];
            assert_eq!((solution.count, &solution.first[..]), (all.len(), &all[..all.len().min(3)]));
            let counts = (0..side).map(|column| all.iter().filter(|board| board[0] == column).count());
            assert_eq!(solution.count_by_column, counts.collect::<Vec<_>>());
        });
    }

    #[test]
    fn agrees_with_oeis_a000170() {
        assert_eq!([10, 11, 12, 13].map(|side| solve(side).unwrap().count), [724, 2_680, 14_200, 73_712]);
    }

    #[test]
    fn misusing_the_mirror_is_caught() {
        let doubled = |side: usize, columns: usize| {
            altered(side, |solution| {
                solution.count = 2 * solution.count_by_column[..columns].iter().sum::<usize>()
            })
        };
        assert_common_mistake(&Judge, Size::Judge, |&side| doubled(side, side.div_ceil(2)));
        assert!(doubled(7, 3).ends_with("\n34\n"));
        assert_named(&Judge, Some(0), Size::Judge, |&side| doubled(side, side / 2));
        assert_named(&Judge, Some(1), Size::Judge, |&side| {
            altered(side, |solution| solution.first.retain(|board| 2 * board[0] < side))
        });
    }
}
