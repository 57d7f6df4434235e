//! Cover a 4 × 4 board with pieces that may slide, but not turn or flip.
//!
//! This is an exact cover, so the tiling library solves it. To do it by hand, check that the areas
//! add up to 16, and then always cover the first empty cell in reading order. Whichever piece does
//! that must do it with its own first solid cell, since all earlier cells are taken:
//!
//! ```text
//! A A * .        . B B       B's first solid cell goes on *, and
//! A . . .        B B .       its empty corner lies over A
//! ```
//!
//! So an order of the pieces fixes the whole tiling, and there are at most k! orders to try.
//!
//! The library does not tell pieces of one shape apart, so their numbers are handed out afterwards.

#[cfg(test)]
mod tests;

use tilewright::{Budget, Moves, PuzzleBuilder};

use crate::kit::*;

const SIDE: usize = 4;
const AREA: usize = SIDE * SIDE;
const REFUSAL: &str = "No solution possible";

/// Row by row, whether each cell of a piece's drawing is solid.
type Drawing = [[bool; SIDE]; SIDE];

/// A tiling, or the reason that there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solution {
    /// The pieces cover the board.
    Solved(Tiling),
    /// The pieces have this many cells, which is not 16.
    WrongArea(usize),
    /// The area is right but the pieces do not fit, for this reason.
    Impossible(String),
}

/// Where the pieces go.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tiling {
    /// Row by row, the index of the piece on each cell.
    pub board: [[usize; 4]; 4],
    /// For each piece, how far its drawing slides down and to the right. Either may be negative.
    pub offsets: Vec<[i32; 2]>,
}

/// Takes 1 to 9 pieces, each drawn row by row with at least one solid cell. They need not be connected.
///
/// ```
/// use tilewright_classics::search::jigsaw::{Solution, solve};
///
/// let half = [[true; 4], [true; 4], [false; 4], [false; 4]];
/// let Solution::Solved(tiling) = solve(&[half, half])? else { panic!("two halves fit") };
/// assert_eq!(tiling.offsets, [[0, 0], [2, 0]]);
/// assert_eq!(solve(&[half])?, Solution::WrongArea(8));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(pieces: &[[[bool; 4]; 4]]) -> Result<Solution> {
    PIECES.check(pieces.len())?;
    let shapes: Vec<Vec<[i32; 2]>> = pieces.iter().map(solid_cells).collect();
    ensure!(shapes.iter().all(|shape| !shape.is_empty()), "every piece needs a solid cell");
    let area = shapes.iter().map(Vec::len).sum();
    if area != AREA {
        return Ok(Solution::WrongArea(area));
    }
    let unknown = |cause: &dyn std::fmt::Display| {
        Error::exhaustion(format!("the tiling library gave no answer: {cause}"))
    };
    let found = match ask_the_library(pieces).map_err(|error| unknown(&error))? {
        tilewright::Solution::Solved(found) => found,
        tilewright::Solution::Impossible(proof) => return Ok(Solution::Impossible(proof.reason().into())),
        _ => return Err(unknown(&"neither a tiling nor a proof")),
    };
    let mut unclaimed: Vec<Vec<[i32; 2]>> = found
        .placements()
        .iter()
        .map(|placed| placed.cells().iter().map(|cell| [cell[0], cell[1]]).collect())
        .collect();
    let mut tiling = Tiling { board: [[0; SIDE]; SIDE], offsets: Vec::new() };
    for (piece, shape) in shapes.iter().enumerate() {
        let claim = unclaimed.iter().enumerate().find_map(|(at, cells)| Some((at, offset(shape, cells)?)));
        let (at, offset) = claim.ok_or_else(|| unknown(&"its tiling lacks a piece"))?;
        unclaimed
            .remove(at)
            .iter()
            .for_each(|&[row, column]| tiling.board[row as usize][column as usize] = piece);
        tiling.offsets.push(offset);
    }
    Ok(Solution::Solved(tiling))
}

fn ask_the_library(pieces: &[Drawing]) -> std::result::Result<tilewright::Solution, tilewright::Error> {
    let builder =
        pieces.iter().fold(PuzzleBuilder::new().board("4x4").moves(Moves::Fixed), |builder, piece| {
            let rows =
                piece.map(|row| String::from_iter(row.map(|is_solid| if is_solid { '#' } else { '.' })));
            builder.pieces(&(rows.join("/") + ":1"))
        });
    // Left to itself, the library would ask the system about its cores and memory for every puzzle.
    builder.build()?.solve(&Budget::default().with_threads(1).with_memory_limit(1 << 30))
}

/// In reading order.
fn cells_where(holds: impl Fn(usize, usize) -> bool) -> Vec<[i32; 2]> {
    (0..AREA)
        .filter(|at| holds(at / SIDE, at % SIDE))
        .map(|at| [(at / SIDE) as i32, (at % SIDE) as i32])
        .collect()
}

fn solid_cells(piece: &Drawing) -> Vec<[i32; 2]> {
    cells_where(|row, column| piece[row][column])
}

/// The slide that takes a shape onto some cells, if one does. Both are in reading order.
fn offset(shape: &[[i32; 2]], cells: &[[i32; 2]]) -> Option<[i32; 2]> {
    let mut slides = shape.iter().zip(cells).map(|(from, to)| [to[0] - from[0], to[1] - from[1]]);
    slides.next().filter(|&first| shape.len() == cells.len() && slides.all(|slide| slide == first))
}

fn rows(tiling: &Tiling) -> [String; SIDE] {
    tiling.board.map(|row| row.map(|piece| (piece + 1).to_string()).concat())
}

const PUZZLES: Limit = Limit::new("t", 2, 1..=100, 0..=1_000);
const PIECES: Limit = Limit::new("k", 5, 1..=5, 1..=9);
const PIECES_OR_END: Limit = Limit::new("k, or the closing 0,", 5, 0..=5, 0..=9);
const EXTENT: Limit = Limit::between("r, c", 1, SIDE as i64);

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Vec<Vec<Drawing>>;
    type Answer = Vec<Solution>;

    const ABOUT: About = About {
        slug: "jigsaw",
        judges: &["UVa 387", "POJ 1544", "HDU 1603"],
        aliases: &["A Puzzling Problem"],
        layout: "k\nr c\nrow₁\n…\n0\n",
        limits: &[PUZZLES, PIECES, EXTENT],
        sample: Example {
            input: "3\n2 2\n11\n10\n3 4\n0011\n0111\n1100\n2 4\n0011\n1111\n1\n3 3\n111\n111\n111\n0\n",
            output: "1122\n1222\n2233\n3333\n\nNo solution possible\n",
        },
        counterexample: Example {
            input: "2\n4 2\n11\n10\n10\n10\n4 3\n011\n111\n111\n111\n0\n",
            output: "No solution possible\n",
        },
        english: Text {
            title: "Jigsaw",
            task: "Cover a 4 × 4 board exactly, using every piece once. Pieces may slide, but may not turn or flip.",
            input: "t puzzles, then `0`. A puzzle is the number of pieces k, then for each piece r and c, and r words of c \
                    characters: `1` for solid and `0` for empty. Our rules: a piece has a solid cell, need not be connected, \
                    and may have empty rows or columns at its border, which may hang off the board.",
            output: "For each puzzle, four lines of four digits that give the piece on each cell, numbered from 1 in the order \
                     of the input; or `No solution possible`. An empty line goes between puzzles. Any tiling is accepted.",
            hints: [
                "The first empty cell must be covered by some piece. By which of that piece's cells?",
                "So each piece has only one place to try at each step.",
            ],
            method: "Check that the areas add up to 16. Then choose a piece for the first empty cell, again and again; with \
                     16-bit masks that tries at most k! orders. It is an exact cover, which we hand to the tiling library.",
            mistake: "Putting the corner of a piece's drawing on the first empty cell: it is the piece's first solid cell that \
                      goes there. Also, the square must be 4 × 4, so a lone 3 × 3 piece has no solution.",
        },
        chinese: Text {
            title: "拼图",
            task: "用所有拼块各一次，恰好铺满 4 × 4 的棋盘。拼块可以平移，但不能旋转或翻转。",
            input: "t 组数据，以 `0` 结束。每组先是拼块数 k；每个拼块先是 r 和 c，再是 r 个长为 c 的串，`1` 表示实心，`0` 表示空。\
                    本项目约定：拼块至少有一个实心格，可以不连通，边上可以有空行或空列，空行空列可以伸出棋盘。",
            output: "每组输出四行，每行四个数字，表示各格上拼块的编号（按输入顺序从 1 开始）；无解时输出 `No solution possible`。\
                     两组之间空一行。任何合法的拼法都算正确。",
            hints: [
                "第一个空格必须被某个拼块盖住。盖住它的是这个拼块的哪一格？",
                "所以每一步中，每个拼块只有一个位置要试。",
            ],
            method: "先检查面积之和是否为 16，再反复为第一个空格选择拼块；用 16 位掩码实现，至多尝试 k! 种顺序。这是精确覆盖问题，我们交给铺砌库求解。",
            mistake: "把拼块外框的左上角对准第一个空格：应当对准的是拼块的第一个实心格。另外，正方形必须是 4 × 4 的，单独一个 3 × 3 的拼块无解。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[Mistake {
        words: ["Accepting pieces that make a smaller square.", "把拼成较小正方形的情况也算作有解。"],
        example: Example { input: "1\n3 3\n111\n111\n111\n0\n", output: "1111\n1111\n1111\n1111\n" },
    }];

    const GENERATORS: &[Generator<Self::Input>] = &[
        ("cut-from-the-board", |dice| puzzles(dice, |dice| cut(dice, SIDE))),
        ("one-piece-flipped", |dice| {
            puzzles(dice, |dice| {
                let mut pieces = cut(dice, SIDE);
                let at = dice.below(pieces.len());
                pieces[at] = std::array::from_fn(|row| std::array::from_fn(|column| pieces[at][column][row]));
                pieces
            })
        }),
        ("equal-pieces", |dice| {
            puzzles(dice, |dice| {
                let [height, width] = dice
                    .pick(&[[2, 4], [2, 2], [1, 4], [4, 1], [1, 2]][..if dice.is_judge() { 4 } else { 5 }]);
                vec![drawn(|row, column| row < height && column < width); AREA / (height * width)]
            })
        }),
        ("smaller-square", |dice| puzzles(dice, |dice| cut(dice, 3))),
        ("piece-left-over", |dice| {
            puzzles(dice, |dice| {
                let mut pieces = cut(dice, SIDE);
                pieces.truncate(dice.whole_range(PIECES).1 as usize - 1);
                pieces.push(dice.pick(&pieces));
                pieces
            })
        }),
    ];

    const CHECKER: Option<Checker<Self::Input, Self::Answer>> = Some(|puzzles, solutions, output| {
        for ((pieces, solution), number) in puzzles.iter().zip(solutions).zip(1..) {
            let has_tiling = matches!(solution, Solution::Solved(_));
            if output.peek().starts_with('N') {
                let line = output.line("the answer")?;
                output.require(line == REFUSAL, "a refusal must read `No solution possible`")?;
                insist!(output, !has_tiling, ["puzzle {number} has a solution", "第 {number} 组有解"]);
                continue;
            }
            let board = output
                .list(SIDE, |output| output.marks("a row", "0123456789", EXTENT.at_least(SIDE as i64)))?;
            for (piece, digit) in pieces.iter().zip(b'1'..) {
                let fits =
                    offset(&solid_cells(piece), &cells_where(|row, column| board[row][column] == digit))
                        .is_some();
                insist!(
                    output,
                    fits,
                    [
                        "in puzzle {number}, the cells marked {} do not have that piece's shape",
                        "第 {number} 组中，标为 {} 的格子不是该拼块的形状"
                    ],
                    char::from(digit)
                );
            }
            let is_piece = |digit: &u8| (1..=pieces.len()).contains(&usize::from(digit - b'0'));
            insist!(
                output,
                board.concat().iter().all(is_piece),
                ["in puzzle {number}, some cell has no piece", "第 {number} 组中，有的格子上没有拼块"]
            );
            if !has_tiling {
                return Err(Verdict::Failed(format!(
                    "the output solves puzzle {number}, which we could not"
                )));
            }
        }
        Ok(())
    });

    fn read(text: &mut Scanner) -> Result<Self::Input> {
        let mut puzzles = Vec::new();
        while let count @ 1.. = text.integer(PIECES_OR_END)? {
            text.require(PUZZLES.check(puzzles.len() + 1).is_ok(), "there may be at most 1000 puzzles")?;
            puzzles.push(text.list(count, read_piece)?);
        }
        Ok(puzzles)
    }

    fn write_input(puzzles: &Self::Input, out: &mut Printer) {
        for pieces in puzzles {
            out.line(pieces.len());
            for piece in pieces {
                let cells = solid_cells(piece);
                let [height, width] =
                    [0, 1].map(|axis| cells.iter().fold(0, |most, cell| most.max(cell[axis] as usize + 1)));
                out.row([height, width]);
                for row in &piece[..height] {
                    out.line(String::from_iter(
                        row[..width].iter().map(|&is_solid| if is_solid { '1' } else { '0' }),
                    ));
                }
            }
        }
        out.line(0);
    }

    fn solve(puzzles: &Self::Input) -> Result<Self::Answer> {
        puzzles.iter().map(|pieces| solve(pieces)).collect()
    }

    fn write(_: &Self::Input, solutions: &Self::Answer, out: &mut Printer) {
        for (at, solution) in solutions.iter().enumerate() {
            if at > 0 {
                out.line("");
            }
            out.line(if let Solution::Solved(tiling) = solution {
                rows(tiling).join("\n")
            } else {
                REFUSAL.into()
            });
        }
    }

    fn explain(_: &Self::Input, solutions: &Self::Answer, witness: &mut Witness) {
        witness.say("Lay each piece's drawing on the board's top left corner, and slide it down and right by its offset.");
        let rows = solutions.iter().zip(1usize..).map(|(solution, number)| {
            let (area, tiling, reason) = match solution {
                Solution::Solved(tiling) => (AREA, Some(tiling), None),
                Solution::WrongArea(area) => (*area, None, Some("The area is not 16.")),
                Solution::Impossible(reason) => (AREA, None, Some(&reason[..])),
            };
            let offsets =
                tiling.map(|tiling| Vec::from_iter(tiling.offsets.iter().map(|offset| offset.to_vec())));
            row![number, area, tiling.map(|tiling| rows(tiling).to_vec()), offsets, reason]
        });
        witness.table("puzzles", ["puzzle", "area", "rows", "offsets", "reason"], rows);
    }

    fn draw(puzzles: &Self::Input, solutions: &Self::Answer, canvas: &mut Canvas) {
        for ((pieces, solution), number) in canvas.cases(puzzles.iter().zip(solutions)) {
            if let Solution::Solved(tiling) = solution {
                let rows = tiling.board.map(|row| ("", row.map(|piece| Tone::Group(piece).on(piece + 1))));
                canvas.grid(format!("Puzzle {number}."), rows);
                continue;
            }
            let cell = |at: usize, is_solid: bool| {
                if is_solid { Tone::Group(at).on(at + 1) } else { Tone::Absent.on("") }
            };
            let rows = (0..SIDE).map(|row| {
                (
                    "",
                    pieces.iter().enumerate().flat_map(move |(at, piece)| {
                        piece[row].into_iter().map(move |is_solid| cell(at, is_solid))
                    }),
                )
            });
            canvas.grid(format!("Puzzle {number}: these pieces make no square of side 4."), rows);
        }
    }
}

fn read_piece(text: &mut Scanner) -> Result<Drawing> {
    let (height, width) = (text.integer(EXTENT)?, text.integer(EXTENT)?);
    let rows =
        text.list(height, |text| text.marks("a piece's row", "01", Limit::between("c", width, width)))?;
    text.require(rows.concat().contains(&b'1'), "a piece needs a solid cell")?;
    Ok(drawn(|row, column| rows.get(row).and_then(|row| row.get(column)) == Some(&b'1')))
}

fn drawn(is_solid: impl Fn(usize, usize) -> bool) -> Drawing {
    std::array::from_fn(|row| std::array::from_fn(|column| is_solid(row, column)))
}

fn puzzles(dice: &mut Dice, puzzle: fn(&mut Dice) -> Vec<Drawing>) -> Vec<Vec<Drawing>> {
    let count = dice.size(PUZZLES.at_least(1));
    dice.list(count, |dice, _| puzzle(dice))
}

/// Cuts up a square. For the judge, the pieces are connected and have no empty border.
fn cut(dice: &mut Dice, side: usize) -> Vec<Drawing> {
    let most = dice.range(PIECES).1 as usize;
    let count = if dice.one_in(2) { most } else { 1 + dice.below(most) };
    let [may_scatter, may_have_border] = [(); 2].map(|()| !dice.is_judge() && dice.one_in(2));
    let mut free: Vec<[usize; 2]> = (0..side * side).map(|at| [at / side, at % side]).collect();
    let mut owned: Vec<([usize; 2], usize)> =
        dice.list(count, |dice, piece| (free.remove(dice.below(free.len())), piece));
    while !free.is_empty() {
        let may_join =
            |a: [usize; 2], b: [usize; 2]| may_scatter || a[0].abs_diff(b[0]) + a[1].abs_diff(b[1]) == 1;
        let joins = free.iter().enumerate().flat_map(|(at, &cell)| {
            owned.iter().filter(move |other| may_join(cell, other.0)).map(move |other| (at, other.1))
        });
        let (at, piece) = dice.pick(&joins.collect::<Vec<_>>());
        owned.push((free.remove(at), piece));
    }
    dice.list(count, |dice, piece| {
        let [top, left] = [0, 1].map(|axis| {
            let places = owned.iter().filter(|cell| cell.1 == piece).map(|cell| cell.0[axis]);
            let (least, most) = (places.clone().fold(side, usize::min), places.fold(0, usize::max));
            least.wrapping_sub(if may_have_border { dice.below(SIDE - (most - least)) } else { 0 })
        });
        drawn(|row, column| owned.contains(&([row.wrapping_add(top), column.wrapping_add(left)], piece)))
    })
}
