//! Exchange n white and n black pieces across one hole, by slides and jumps, in the fewest moves.
//!
//! Each of the 2n pieces must travel n + 1 cells. Pieces of one colour never pass each other, and
//! each of the n² pairs of a white and a black one must, by a jump of two cells. That leaves 2n cells
//! for slides, so n(n + 2) moves are needed, and suffice only if no piece ever goes backwards.
//!
//! With white going only right and black only left, every choice after the first is forced: the other
//! one ends in a jam. The colours take turns, in runs of 1, 2, …, n, n, n, …, 2, 1 moves:
//!
//! ```text
//! WW.BB
//! W.WBB                 white moves once
//! WBW.B  WBWB.          black twice
//! WB.BW  .BWBW          white twice
//! B.WBW  BBW.W          black twice
//! BB.WW                 white once
//! ```
//!
//! So there are two shortest solutions, mirror images of each other, and the one that starts with
//! white is lexicographically smaller. Each move takes O(1), and all of them O(n²).

use crate::kit::*;
use crate::shared::counting::rows_to_list;

const WHITE: u8 = b'W';
const BLACK: u8 = b'B';
const HOLE: u8 = b'.';
const MOVES_ON_A_LINE: usize = 20;

/// The lexicographically first of the shortest solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// For each move, the cell that the piece leaves, counted from 0.
    pub moves: Vec<usize>,
    pieces: usize,
}

/// There must be 1 to 1,000 pieces of each colour.
///
/// ```
/// let solution = tilewright_classics::mathematics::shuttle_puzzle::solve(1)?;
/// assert_eq!(solution.moves, [0, 2, 1]);
/// assert!(solution.boards().eq([".WB", "BW.", "B.W"]));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(pieces: usize) -> Result<Solution> {
    PIECES.check(pieces)?;
    let (mut board, mut hole, mut moves) = (start(pieces), pieces, Vec::with_capacity(pieces * (pieces + 2)));
    for colour in turns(pieces) {
        let behind = |cells: usize| if colour == WHITE { hole - cells } else { hole + cells };
        let from = behind(if board[behind(1)] == colour { 1 } else { 2 });
        board.swap(from, hole);
        moves.push(from);
        hole = from;
    }
    Ok(Solution { moves, pieces })
}

fn start(pieces: usize) -> Vec<u8> {
    [vec![WHITE; pieces], vec![HOLE], vec![BLACK; pieces]].concat()
}

/// The colour that makes each move.
fn turns(pieces: usize) -> impl Iterator<Item = u8> {
    let runs = (1..=pieces).chain([pieces]).chain((1..=pieces).rev());
    runs.zip([WHITE, BLACK].into_iter().cycle()).flat_map(|(run, colour)| std::iter::repeat_n(colour, run))
}

impl Solution {
    /// The board after each move, written with `W`, `B` and `.` for the hole. They are made on demand.
    pub fn boards(&self) -> impl Iterator<Item = String> {
        self.moves.iter().scan((start(self.pieces), self.pieces), |(board, hole), &from| {
            board.swap(std::mem::replace(hole, from), from);
            Some(board.iter().copied().map(char::from).collect())
        })
    }

    fn is_jump(&self, at: usize) -> bool {
        self.moves[at].abs_diff(at.checked_sub(1).map_or(self.pieces, |before| self.moves[before])) == 2
    }
}

fn print_moves(moves: &[usize], out: &mut Printer) {
    moves.chunks(MOVES_ON_A_LINE).for_each(|line| out.row(line.iter().map(|cell| cell + 1)));
}

const PIECES: Limit = Limit::new("n", 5, 1..=12, 1..=1_000);

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = usize;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "shuttle-puzzle",
        judges: &["Luogu P2739"],
        aliases: &["Shuttle Puzzle"],
        layout: "n\n",
        limits: &[PIECES],
        sample: Example { input: "2\n", output: "2 4 5 3 1 2 4 3\n" },
        counterexample: Example { input: "2\n", output: "2 4 5 3 1 2 1 3\n" },
        english: Text {
            title: "Shuttle puzzle",
            task: "Cells 1 to 2n + 1 hold n white pieces, a hole, and n black pieces. A piece may slide into the hole \
                   from beside it, or jump into it over one piece of the other colour. Exchange the two colours in the \
                   fewest moves.",
            input: "n.",
            output: "For each move, the cell that the piece leaves, 20 to a line; the last line may be shorter. Of the \
                     shortest solutions, print the lexicographically first.",
            hints: [
                "No piece should ever move backwards. Count the jumps and slides that are then needed.",
                "Solve n = 1, 2 and 3 by hand, and write down which colour moves each time.",
            ],
            method: "White moves only right, and black only left. They take turns, white first, in runs of 1, 2, …, n, \
                     n, n, …, 2, 1 moves. Slide the piece that faces the hole if it has the colour whose turn it is, and \
                     otherwise jump the one behind it. That makes n(n + 2) moves, in O(n²).",
            mistake: "The lengths of the runs do not fix the moves. Taking the nearest piece of the right colour from \
                      either side of the hole lets pieces go backwards.",
        },
        chinese: Text {
            title: "棋盘游戏",
            task: "第 1 到 2n + 1 格依次是 n 枚白子、一个空格和 n 枚黑子。棋子可以从相邻的格子移入空格，也可以跳过一枚异色棋子\
                   进入空格。用最少的步数交换黑白棋子的位置。",
            input: "一个整数 n。",
            output: "依次输出每一步所移动的棋子原来所在的格子，每行 20 个数，最后一行可以不足 20 个。在步数最少的方案中输出\
                     字典序最小的。",
            hints: [
                "棋子不应后退。数一数这样需要几次跳和几次移。",
                "手算 n = 1、2、3，记下每一步移动的是哪种颜色。",
            ],
            method: "白子只向右走，黑子只向左走。白方先走，双方轮流，每次依次连走 1, 2, …, n, n, n, …, 2, 1 步。\
                     若来向上紧邻空格的棋子正是当前颜色就移动它，否则让它后面的棋子跳过来。共 n(n + 2) 步，时间复杂度 O(n²)。",
            mistake: "只知道每次连走几步还不能确定走法。不分方向地选取离空格最近的同色棋子，会让棋子往回走。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[
        Mistake {
            words: ["Starting with a black piece.", "先移动了黑棋。"],
            example: Example { input: "1\n", output: "3 1 2\n" },
        },
        Mistake {
            words: ["Printing all the moves on one line.", "把所有步骤输出在了同一行。"],
            example: Example { input: "4\n", output: "4 6 7 5 3 2 4 6 8 9 7 5 3 1 2 4 6 8 7 5 3 4 6 5\n" },
        },
    ];

    const GENERATORS: &[Generator<usize>] = &[
        ("random", |dice| dice.size_or_less(PIECES)),
        // Then 20 divides n(n + 2).
        ("full-last-line", |dice| {
            let most = dice.side(PIECES);
            (1..=most).rfind(|pieces| matches!(pieces % 10, 0 | 8)).unwrap_or(most)
        }),
        ("most-moves", |dice| dice.side(PIECES)),
    ];

    fn read(text: &mut Scanner) -> Result<usize> {
        text.integer(PIECES)
    }

    fn write_input(pieces: &usize, out: &mut Printer) {
        out.line(pieces);
    }

    fn solve(&pieces: &usize) -> Result<Solution> {
        solve(pieces)
    }

    fn write(_: &usize, solution: &Solution, out: &mut Printer) {
        print_moves(&solution.moves, out);
    }

    fn explain(&pieces: &usize, solution: &Solution, witness: &mut Witness) {
        witness
            .say("No piece goes backwards, and each white passes each black once, so no move can be saved.");
        let jumps = (0..solution.moves.len()).filter(|&at| solution.is_jump(at)).count();
        witness.fact("slides", solution.moves.len() - jumps);
        witness.fact("jumps", jumps);
        let rows = solution.boards().take(rows_to_list(2 * pieces + 1)).enumerate().map(|(at, board)| {
            row![at + 1, solution.moves[at] + 1, if solution.is_jump(at) { "jump" } else { "slide" }, board]
        });
        witness.table("first_moves", ["move", "from", "kind", "board"], rows);
    }

    fn draw(_: &usize, solution: &Solution, canvas: &mut Canvas) {
        let cell = |mark: char| match mark {
            'W' => Tone::Marked.on(mark),
            'B' => Tone::Group(0).on(mark),
            _ => Tone::Plain.on(""),
        };
        let rows =
            solution.boards().zip(1..).map(|(board, turn)| (turn, Vec::from_iter(board.chars().map(cell))));
        canvas.grid("The board after each move.", rows);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashSet, VecDeque};

    use super::*;
    use crate::Size;
    use crate::testing::*;

    /// Breadth first, with lower cells first, and in both directions. Each move comes with its board.
    fn first_shortest(pieces: usize) -> Vec<(usize, String)> {
        let goal: Vec<u8> = start(pieces).into_iter().rev().collect();
        let (mut seen, mut queue) = (HashSet::new(), VecDeque::from([(start(pieces), pieces, Vec::new())]));
        loop {
            let (board, hole, moves) = queue.pop_front().unwrap();
            if board == goal {
                return moves;
            }
            for from in 0..board.len() {
                let mut next = board.clone();
                next.swap(from, hole);
                let is_jump = from.abs_diff(hole) == 2 && board[from.midpoint(hole)] != board[from];
                if (from.abs_diff(hole) == 1 || is_jump) && seen.insert(next.clone()) {
                    let moves =
                        [moves.clone(), vec![(from, String::from_utf8(next.clone()).unwrap())]].concat();
                    queue.push_back((next, from, moves));
                }
            }
        }
    }

    #[test]
    fn agrees_with_searching_every_game() {
        let shortest: Vec<_> = (1..=5).map(first_shortest).collect();
        for_small_cases(&Judge, |&pieces, solution| {
            let moves: Vec<_> = solution.moves.iter().copied().zip(solution.boards()).collect();
            assert_eq!(moves, shortest[pieces - 1]);
            assert_eq!((0..moves.len()).filter(|&at| solution.is_jump(at)).count(), pieces * pieces);
        });
        assert_eq!(solve(1_000).unwrap().moves.len(), 1_002_000);
    }

    #[test]
    fn moving_backwards_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |&pieces| {
            let (mut board, mut hole, mut moves) = (start(pieces), pieces, Vec::new());
            for colour in turns(pieces) {
                let cells = (0..board.len()).filter(|&cell| board[cell] == colour);
                let from = cells.min_by_key(|cell| cell.abs_diff(hole)).unwrap();
                board.swap(std::mem::replace(&mut hole, from), from);
                moves.push(from);
            }
            Printer::print(|out| print_moves(&moves, out))
        });
    }

    #[test]
    fn starting_with_black_or_printing_one_line_is_caught() {
        let moves = |pieces: usize| solve(pieces).unwrap().moves.into_iter();
        assert_named(&Judge, Some(0), Size::Judge, |&n| {
            Printer::print(|out| print_moves(&moves(n).map(|cell| 2 * n - cell).collect::<Vec<_>>(), out))
        });
        assert_named(&Judge, Some(1), Size::Judge, |&n| {
            Printer::print(|out| out.row(moves(n).map(|cell| cell + 1)))
        });
    }
}
