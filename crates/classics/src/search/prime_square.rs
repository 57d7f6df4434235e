//! List the 5 × 5 grids whose rows, columns and diagonals are primes with one digit sum.
//!
//! Fewer than 800 five-digit primes share a digit sum, so fill a whole line at a time. The order of
//! the lines is fixed, so it is known beforehand which places of each line are filled when its turn
//! comes. Index the primes by their digits in those places, and one look-up gives all that fit.
//!
//! ```text
//! 1 3 3 3 2      The turn on which each place is filled. The diagonals go first, since they
//! 8 1 7 2 8      cross every other line. From turn 4 on, at least three digits of the line
//! a 4 1 5 b      are known, and they leave about one prime.
//! 9 2 7 1 9      (a and b are turns 10 and 11.)
//! 2 4 6 5 1
//! ```
//!
//! Each of the twelve lines gets its turn, so every grid that survives is right, and none is lost.
//! The partial grids take a few megabytes at most. The grids are found out of order, and sorted last.

use rustc_hash::FxHashMap;

use crate::kit::*;

type Digits = [u8; 5];
/// The first place of a line, counted row by row, and the step to its next.
type Line = (usize, isize);

const FALLING: Line = (0, 6);
const RISING: Line = (20, -4);
const TURNS: [Line; 12] =
    [FALLING, RISING, (0, 1), (1, 5), (3, 5), (20, 1), (2, 5), (5, 1), (15, 1), (0, 5), (4, 5), (10, 1)];

/// A grid of digits. Grids are ordered as their 25-digit numbers are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square([u8; 25]);

impl Square {
    /// The primes in the rows, from the top.
    pub fn rows(&self) -> [u32; 5] {
        std::array::from_fn(|row| self.number((5 * row, 1)))
    }

    /// The primes in the columns, from the left, each read downward.
    pub fn columns(&self) -> [u32; 5] {
        std::array::from_fn(|column| self.number((column, 5)))
    }

    /// The primes that begin at the top left and at the bottom left.
    pub fn diagonals(&self) -> [u32; 2] {
        [FALLING, RISING].map(|line| self.number(line))
    }

    fn number(&self, line: Line) -> u32 {
        places(line).iter().fold(0, |number, &place| 10 * number + u32::from(self.0[place]))
    }
}

/// All grids, in increasing order, for a digit sum from 1 to 45 and a top left digit from 1 to 9.
///
/// ```
/// let squares = tilewright_classics::search::prime_square::solve(11, 1)?;
/// assert_eq!(squares.len(), 3);
/// assert_eq!(squares[0].rows(), [11351, 14033, 30323, 53201, 13313]);
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(sum: u8, corner: u8) -> Result<Vec<Square>> {
    SUM.check(sum)?;
    CORNER.check(corner)?;
    let mut squares = fill(&primes(10_000, sum), corner, TURNS);
    squares.sort_unstable();
    Ok(squares)
}

fn places((first, step): Line) -> [usize; 5] {
    std::array::from_fn(|at| first.wrapping_add_signed(step * at as isize))
}

fn primes(least: u32, sum: u8) -> Vec<Digits> {
    let digits = |number: u32| [10_000, 1_000, 100, 10, 1].map(|unit| (number / unit % 10) as u8);
    let is_prime = |number: u32| (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor));
    // The sum fixes the last digit.
    let candidates = (least / 10..10_000).filter_map(|start| {
        let last = sum.checked_sub(digits(start).iter().sum()).filter(|&last| last < 10)?;
        Some(10 * start + u32::from(last))
    });
    candidates.filter(|&number| is_prime(number)).map(digits).collect()
}

fn fill(primes: &[Digits], corner: u8, turns: [Line; 12]) -> Vec<Square> {
    let (mut squares, mut is_filled) = (vec![Square([0; 25])], [false; 25]);
    (squares[0].0[0], is_filled[0]) = (corner, true);
    for line in turns.map(places) {
        let mut fitting: FxHashMap<Digits, Vec<Digits>> = FxHashMap::default();
        for prime in primes {
            let known = std::array::from_fn(|at| if is_filled[line[at]] { prime[at] } else { 0 });
            fitting.entry(known).or_default().push(*prime);
        }
        for mut square in std::mem::take(&mut squares) {
            for prime in fitting.get(&line.map(|place| square.0[place])).into_iter().flatten() {
                line.iter().zip(prime).for_each(|(&place, &digit)| square.0[place] = digit);
                squares.push(square);
            }
        }
        line.iter().for_each(|&place| is_filled[place] = true);
    }
    squares
}

const SUM: Limit = Limit::new("S", 11, 1..=45, 1..=45);
const CORNER: Limit = Limit::between("D", 1, 9);

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = (u8, u8);
    type Answer = Vec<Square>;

    const ABOUT: About = About {
        slug: "prime-square",
        judges: &["LibreOJ 10024"],
        aliases: &["The Primes"],
        layout: "S D\n",
        limits: &[SUM, CORNER],
        sample: Example { input: "11 3\n", output: "35111\n50033\n10343\n13421\n13313\n" },
        counterexample: Example { input: "11 2\n", output: "21521\n50411\n12161\n27011\n11117\n" },
        english: Text {
            title: "Prime square",
            task: "List the 5 × 5 grids of digits with D at the top left in which every row, every column (read downward) \
                   and both diagonals (read from the left) are five-digit primes whose digits add up to S. A prime may \
                   come more than once, but may not begin with 0.",
            input: "S and D.",
            output: "Each grid as five lines of five digits, in increasing order of the 25-digit number, with an empty line \
                     between grids. `NONE` if there is no grid.",
            hints: [
                "Few five-digit primes have the digit sum S. List them first.",
                "Place whole primes, not digits. Which lines cross the most others?",
            ],
            method: "Index the primes of sum S by the digits that are known already, and fill a whole line at a time: the \
                     diagonals first, then always a line with many known digits. Sort the grids at the end.",
            mistake: "Reading the second diagonal from the top right: it begins at the bottom left. Also, a quick order of \
                      filling finds the grids out of order, so they must be sorted.",
        },
        chinese: Text {
            title: "质数方阵",
            task: "求所有左上角为 D 的 5 × 5 数字方阵，使每行、每列（自上而下读）和两条对角线（从左往右读）都是各位数字之和为 S 的五位质数。\
                   质数可以重复，但不能以 0 开头。",
            input: "两个整数 S 和 D。",
            output: "每个方阵五行，每行五个数字，按 25 位数从小到大输出，方阵之间空一行。无解时输出 `NONE`。",
            hints: [
                "数字和为 S 的五位质数不多，先把它们列出来。",
                "一次填一整个质数，而不是一个数字。哪些线与别的线相交最多？",
            ],
            method: "把数字和为 S 的质数按已知位置上的数字建立索引，每次填一整条线：先填两条对角线，再填已知数字多的行或列。最后排序。",
            mistake: "从右上角开始读第二条对角线：它应从左下角读起。另外，高效的填数顺序找到的方阵是无序的，必须排序。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[
        Mistake {
            words: [
                "Printing the squares as they are found, without sorting them.",
                "按找到的顺序输出方阵，没有排序。",
            ],
            example: Example {
                input: "11 1\n",
                output: "13313\n13043\n32303\n50231\n13331\n\n11351\n33203\n30323\n14033\n33311\n\n11351\n14033\n30323\n53201\n13313\n",
            },
        },
        Mistake {
            words: ["Allowing primes that begin with 0.", "允许素数以 0 开头。"],
            example: Example {
                input: "11 1\n",
                output: "10181\n32303\n32303\n14321\n33113\n\n11351\n14033\n30323\n53201\n13313\n\n11351\n33203\n30323\n14033\n33311\n\n11801\n01181\n08111\n90011\n11117\n\n12503\n25013\n01433\n72101\n11171\n\n13313\n02243\n13331\n80021\n13313\n\n13313\n13043\n32303\n50231\n13331\n",
            },
        },
    ];

    const GENERATORS: &[Generator<(u8, u8)>] = &[
        ("random", |dice| (dice.value(SUM) as u8, dice.value(CORNER) as u8)),
        ("few-grids", |dice| {
            (dice.pick(&[11, 38, 35][..if dice.is_small() { 2 } else { 3 }]), dice.between(1, 5) as u8)
        }),
        ("many-grids", |dice| (dice.size(SUM.at_most(23)) as u8 | 1, dice.value(CORNER) as u8)),
        ("no-solution", |dice| (3 * dice.between(1, 15) as u8, dice.value(CORNER) as u8)),
    ];

    fn read(text: &mut Scanner) -> Result<(u8, u8)> {
        Ok((text.integer(SUM)?, text.integer(CORNER)?))
    }

    fn write_input(&(sum, corner): &(u8, u8), out: &mut Printer) {
        out.row([sum, corner]);
    }

    fn solve(&(sum, corner): &(u8, u8)) -> Result<Vec<Square>> {
        solve(sum, corner)
    }

    fn write(_: &(u8, u8), squares: &Vec<Square>, out: &mut Printer) {
        let grids: Vec<String> =
            squares.iter().map(|square| square.rows().map(|row| format!("{row:05}")).join("\n")).collect();
        out.line(if grids.is_empty() { "NONE".into() } else { grids.join("\n\n") });
    }

    fn explain(&(sum, _): &(u8, u8), squares: &Vec<Square>, witness: &mut Witness) {
        witness.say(match squares.len() {
            0 if sum % 3 == 0 => format!("A number whose digits add up to {sum} is a multiple of 3."),
            0 => format!("No twelve of the primes whose digits add up to {sum} fit together."),
            _ => format!("Each of these numbers is a prime whose digits add up to {sum}."),
        });
        witness.fact("primes_with_that_sum", primes(10_000, sum).len());
        let rows = squares.iter().map(|square| {
            row![square.rows().to_vec(), square.columns().to_vec(), square.diagonals().to_vec()]
        });
        witness.table("grids", ["rows", "columns", "diagonals"], rows);
    }

    fn draw(&(sum, _): &(u8, u8), squares: &Vec<Square>, canvas: &mut Canvas) {
        if squares.is_empty() {
            canvas.say(&format!("No square has {sum} as the sum of each line, so there is none to draw."));
        }
        for (square, number) in canvas.cases(squares) {
            let rows = square.0.chunks(5).enumerate().map(|(row, digits)| {
                (
                    "",
                    (0..5).map(move |column| {
                        Tone::marked_if(row == column || row + column == 4).on(digits[column])
                    }),
                )
            });
            canvas.grid(format!("Square {number}: each row, column and marked diagonal is a prime."), rows);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    /// Row by row, as long as every column is the beginning of a prime.
    fn by_rows(sum: u8) -> Vec<[u32; 5]> {
        let digit = |number: u32, at: usize| number / [10_000, 1_000, 100, 10, 1][at] % 10;
        let (mut primes, mut begins) = (Vec::new(), vec![false; 100_000]);
        for number in
            (10_000..100_000).filter(|&n| (0..5).map(|at| digit(n, at)).sum::<u32>() == u32::from(sum))
        {
            if (2..317).all(|divisor| number % divisor > 0) {
                primes.push([0, 1, 2, 3, 4].map(|at| digit(number, at)));
                (0..5).for_each(|cut| begins[(number / 10u32.pow(cut)) as usize] = true);
            }
        }
        let mut grids = vec![[[0; 5]; 5]];
        for row in 0..5 {
            let mut longer = Vec::new();
            for mut grid in grids {
                for prime in &primes {
                    grid[row] = *prime;
                    let reads = |digit: &dyn Fn(usize) -> u32| {
                        begins[(0..row + 1).fold(0, |number, at| 10 * number + digit(at)) as usize]
                    };
                    if (0..5).rev().all(|column| reads(&|at| grid[at][column]))
                        && reads(&|at| grid[at][at])
                        && (row < 4 || reads(&|at| grid[4 - at][at]))
                    {
                        longer.push(grid);
                    }
                }
            }
            grids = longer;
        }
        grids
            .iter()
            .map(|grid| grid.map(|row| row.iter().fold(0, |number, digit| 10 * number + digit)))
            .collect()
    }

    fn printed(mut squares: Vec<Square>, is_sorted: bool) -> String {
        if is_sorted {
            squares.sort_unstable();
        }
        Printer::print(|out| Judge::write(&(0, 0), &squares, out))
    }

    #[test]
    fn agrees_with_filling_row_by_row() {
        let mut known = FxHashMap::default();
        for_small_cases(&Judge, |&(sum, corner), squares| {
            let all = known.entry(sum).or_insert_with(|| by_rows(sum));
            assert!(
                squares
                    .iter()
                    .map(Square::rows)
                    .eq(all.iter().copied().filter(|rows| rows[0] / 10_000 == u32::from(corner)))
            );
        });
        let square = solve(11, 1).unwrap()[0];
        assert_eq!(
            (square.columns(), square.diagonals()),
            ([11351, 14033, 30323, 53201, 13313], [14303, 13331])
        );
    }

    #[test]
    fn reading_the_second_diagonal_downward_is_caught() {
        let turns = TURNS.map(|line| if line == RISING { (4, 4) } else { line });
        assert_common_mistake(&Judge, Size::Judge, |&(sum, corner)| {
            printed(fill(&primes(10_000, sum), corner, turns), true)
        });
    }

    #[test]
    fn not_sorting_and_leading_zeros_are_caught() {
        assert_named(&Judge, Some(0), Size::Judge, |&(sum, corner)| {
            printed(fill(&primes(10_000, sum), corner, TURNS), false)
        });
        assert_named(&Judge, Some(1), Size::Judge, |&(sum, corner)| {
            printed(fill(&primes(2, sum), corner, TURNS), true)
        });
    }
}
