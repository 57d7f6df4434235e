//! Slide eight tiles round a 3 × 3 tray into the goal, in the fewest moves.
//!
//! ```text
//! 1 2 3
//! 8 . 4      the goal
//! 7 6 5
//! ```
//!
//! Read the tiles row by row, and count the pairs that are out of order. A move along a row changes
//! none of them, and a move along a column carries one tile past two others. So the parity of that
//! count never changes, and a board whose parity is not the goal's has no solution. All others do.
//!
//! For those, A* always continues from the board with the least sum of moves made and distance
//! left, where the distance adds up how many rows and columns each tile is from its home. A move
//! changes it by exactly 1, so it never overestimates, and every board is first taken up by a
//! shortest way. At worst that visits 9!/2 boards; in practice, a few thousand.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::kit::*;

type Board = [u8; 9];

const GOAL: Board = [1, 2, 3, 8, 0, 4, 7, 6, 5];
/// The place of each tile in the goal.
const HOME: [usize; 9] = [4, 0, 1, 2, 5, 8, 7, 6, 3];

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Where the gap goes: `U`, `D`, `L` or `R`.
    pub direction: char,
    /// The board after it.
    pub board: [u8; 9],
}

/// The way to the goal, or the reason that there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// As few moves as possible. `None` if the inversions are even in number, since the goal has 7.
    pub moves: Option<Vec<Move>>,
    /// The pairs of tiles that are out of order at the start.
    pub inversions: usize,
}

/// Solves a board, given row by row with 0 for the gap.
///
/// ```
/// let solution = tilewright_classics::search::eight_puzzle::solve([0, 1, 3, 8, 2, 4, 7, 6, 5])?;
/// let directions: String = solution.moves.unwrap().iter().map(|step| step.direction).collect();
/// assert_eq!(directions, "RD");
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(board: [u8; 9]) -> Result<Solution> {
    ensure!((0..9).all(|tile| board.contains(&tile)), "the board must hold each of 0 to 8 once");
    Ok(Solution {
        moves: is_solvable(board).then(|| shortest_way(board)).flatten(),
        inversions: inversions(board),
    })
}

fn inversions(board: Board) -> usize {
    (0..9).map(|at| board[at..].iter().filter(|&&later| later != 0 && later < board[at]).count()).sum()
}

fn is_solvable(board: Board) -> bool {
    inversions(board) % 2 == inversions(GOAL) % 2
}

fn distance(board: Board) -> usize {
    let tiles = (0..9).filter(|&at| board[at] != 0).map(|at| (at, HOME[usize::from(board[at])]));
    tiles.map(|(at, home)| (at / 3).abs_diff(home / 3) + (at % 3).abs_diff(home % 3)).sum()
}

fn moves(board: Board) -> impl Iterator<Item = Move> {
    let gap = board.iter().take_while(|&&tile| tile != 0).count();
    let ways = [('U', gap >= 3, -3), ('D', gap < 6, 3), ('L', gap % 3 > 0, -1), ('R', gap % 3 < 2, 1)];
    ways.into_iter().filter(|way| way.1).map(move |(direction, _, step)| {
        let mut board = board;
        board.swap(gap, gap.wrapping_add_signed(step));
        Move { direction, board }
    })
}

fn shortest_way(start: Board) -> Option<Vec<Move>> {
    let mut came_from: FxHashMap<Board, Board> = FxHashMap::default();
    // Among equal sums, the board with more moves made is nearer to the goal.
    let mut open = BinaryHeap::from([(Reverse(distance(start)), 0, start, start)]);
    while !came_from.contains_key(&GOAL) {
        let (_, made, board, before) = open.pop()?;
        if let Entry::Vacant(entry) = came_from.entry(board) {
            entry.insert(before);
            let onward = moves(board).map(|step| step.board).filter(|&next| next != before);
            open.extend(onward.map(|next| (Reverse(made + 1 + distance(next)), made + 1, next, board)));
        }
    }
    let (mut way, mut board) = (Vec::new(), GOAL);
    while board != start {
        way.extend(moves(came_from[&board]).find(|step| step.board == board));
        board = came_from[&board];
    }
    way.reverse();
    Some(way)
}

fn word(board: &Board) -> String {
    board.iter().map(|&tile| char::from(b'0' + tile)).collect()
}

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Board;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "eight-puzzle",
        judges: &["Luogu P1379"],
        aliases: &["八数码难题"],
        layout: "a₁a₂a₃a₄a₅a₆a₇a₈a₉\n",
        limits: &[Limit::between("aᵢ", 0, 8)],
        sample: Example { input: "013824765\n", output: "2\n" },
        counterexample: Example { input: "123840765\n", output: "-1\n" },
        english: Text {
            title: "Eight puzzle",
            task: "A 3 × 3 tray holds the tiles 1 to 8 and a gap, written 0. A move slides a tile into the gap beside it. \
                   Find the fewest moves that make the tray read 123804765, row by row.",
            input: "One word of nine different digits aᵢ, which may begin with 0. On the judge the goal can always be reached.",
            output: "The number of moves. Our rule: `-1` if the goal cannot be reached.",
            hints: [
                "How many different trays are there?",
                "Visit them in the order of their distance from the start, and none twice.",
            ],
            method: "No move changes the parity of the tiles' inversions, which rules out half of the boards at once. For the \
                     rest, breadth-first search takes O(9!), and `A*` with the tiles' Manhattan distances visits far fewer boards.",
            mistake: "Aiming at 123456780, or borrowing its test that the inversions be even. This goal has 7 inversions, so \
                      exactly the other half of the boards can reach it.",
        },
        chinese: Text {
            title: "八数码问题",
            task: "3 × 3 的棋盘上有 1 到 8 八个棋子和一个空格（记作 0）。每步把与空格相邻的一个棋子移入空格。求变成 123804765（按行读）的最少步数。",
            input: "一个由九个互不相同的数字 aᵢ 组成的串，可能以 0 开头。原题保证有解。",
            output: "最少步数。本项目约定：无解时输出 `-1`。",
            hints: ["一共有多少种不同的局面？", "按离起点由近到远的顺序访问各个局面，每个只访问一次。"],
            method: "移动不改变棋子逆序对数的奇偶性，据此可直接排除一半局面。其余局面用广度优先搜索是 O(9!)；以曼哈顿距离之和为估价的 `A*` 访问的局面少得多。",
            mistake: "把目标当成 123456780，或照搬“逆序对数为偶数才有解”的结论。本题目标有 7 个逆序对，有解的恰好是另一半局面。",
        },
    };

    const GENERATORS: &[Generator<Board>] = &[
        ("near-the-goal", |dice| {
            let (count, mut board) = (dice.below(13), GOAL);
            dice.list(count, |dice, _| board = dice.pick(&moves(board).collect::<Vec<_>>()).board);
            board
        }),
        ("any-parity", |dice| shuffled(dice, GOAL, 0)),
        ("leading-zero", |dice| shuffled(dice, [0, 1, 3, 8, 2, 4, 7, 6, 5], 1)),
        ("farthest", |dice| dice.pick(&[[0, 5, 7, 6, 2, 8, 3, 4, 1], [5, 6, 7, 4, 0, 8, 3, 2, 1]])),
    ];

    fn read(text: &mut Scanner) -> Result<Board> {
        let digits = text.marks("the board", "012345678", Limit::between("its length", 9, 9))?;
        if let Some(at) = (0..9).find(|&at| digits[..at].contains(&digits[at])) {
            return Err(
                text.error_at(text.place() + at, format!("the board has {} twice", char::from(digits[at])))
            );
        }
        let board = std::array::from_fn(|at| digits[at] - b'0');
        text.require(!text.is_judge() || is_solvable(board), "the goal cannot be reached")?;
        Ok(board)
    }

    fn write_input(board: &Board, out: &mut Printer) {
        out.line(word(board));
    }

    fn solve(board: &Board) -> Result<Solution> {
        solve(*board)
    }

    fn write(_: &Board, solution: &Solution, out: &mut Printer) {
        out.line(solution.moves.as_ref().map_or(-1, |moves| moves.len() as i32));
    }

    fn explain(_: &Board, solution: &Solution, witness: &mut Witness) {
        let Some(moves) = &solution.moves else {
            witness.say("Leave out the gap, and count the pairs of tiles that are out of order. No move changes whether \
                         that count is even, and it is even here but odd in the goal.");
            witness.fact("inversions", solution.inversions);
            return witness.fact("inversions_of_the_goal", inversions(GOAL));
        };
        witness.say(
            "Each move takes the gap, 0, one place up, down, left or right. Boards are written row by row.",
        );
        let rows = moves.iter().enumerate().map(|(at, step)| row![at + 1, step.direction, word(&step.board)]);
        witness.table("moves", ["move", "direction", "board"], rows);
    }

    fn draw(start: &Board, solution: &Solution, canvas: &mut Canvas) {
        let cell = |tile: u8| if tile == 0 { Tone::Marked.on("") } else { Tone::Plain.on(tile) };
        let (caption, later) = match &solution.moves {
            Some(moves) => (
                "The boards from left to right, one move apart.",
                Vec::from_iter(moves.iter().map(|step| step.board)),
            ),
            None => ("No moves lead from the left board to the goal on the right.", vec![GOAL]),
        };
        for (at, boards) in [&[*start], &later[..]].concat().chunks(6).enumerate() {
            let rows = (0..3).map(|row| {
                (
                    "",
                    boards.iter().flat_map(move |board| {
                        board[3 * row..][..3].iter().map(move |&tile| cell(tile)).chain([Tone::Absent.on("")])
                    }),
                )
            });
            canvas.grid(if at == 0 { caption } else { "And then:" }, rows);
        }
    }
}

fn shuffled(dice: &mut Dice, mut board: Board, kept: usize) -> Board {
    dice.shuffle(&mut board[kept..]);
    if dice.is_judge() && !is_solvable(board) {
        board = board.map(|tile| if tile == 1 || tile == 2 { 3 - tile } else { tile });
    }
    board
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    fn slid(mut board: Board, direction: char) -> Option<Board> {
        let gap = board.iter().position(|&tile| tile == 0)?;
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)]["UDLR".find(direction)?];
        let (row, column) = ((gap / 3).checked_add_signed(down)?, (gap % 3).checked_add_signed(right)?);
        (row < 3 && column < 3).then(|| board.swap(gap, 3 * row + column))?;
        Some(board)
    }

    fn distances(goal: Board) -> FxHashMap<Board, i32> {
        let (mut distances, mut queue) =
            (FxHashMap::from_iter([(goal, 0)]), std::collections::VecDeque::from([goal]));
        while let Some(board) = queue.pop_front() {
            let further = distances[&board] + 1;
            for next in "UDLR".chars().filter_map(|direction| slid(board, direction)) {
                distances.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    further
                });
            }
        }
        distances
    }

    #[test]
    fn agrees_with_breadth_first_search() {
        let known = distances(GOAL);
        assert_eq!((known.len(), known.values().max()), (181_440, Some(&30)));
        for_small_cases(&Judge, |start, solution| {
            assert_eq!(solution.moves.as_ref().map(|moves| moves.len() as i32), known.get(start).copied());
            let end = solution.moves.iter().flatten().fold(*start, |board, step| {
                assert_eq!(slid(board, step.direction), Some(step.board));
                step.board
            });
            assert_eq!(end == GOAL, solution.inversions % 2 == 1);
        });
    }

    #[test]
    fn the_usual_goal_is_caught() {
        let known = distances([1, 2, 3, 4, 5, 6, 7, 8, 0]);
        assert_common_mistake(&Judge, Size::Judge, |board| known.get(board).unwrap_or(&-1).to_string());
    }
}
