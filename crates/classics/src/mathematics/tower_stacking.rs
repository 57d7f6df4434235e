//! Count the ways to stack n cubes as a row of adjacent columns.
//!
//! Lay the cubes out in a line. At each of the n − 1 gaps between them, either start a new column or
//! carry on with the same one:
//!
//! ```text
//!                            #
//!                        #   #
//! # # | # | # # #   ->   # # #
//! ```
//!
//! Every choice gives another shape, and every shape arises, so there are 2^(n − 1). Those with i
//! columns cut i − 1 of the gaps, and number C(n − 1, i − 1).
//!
//! The count is one shift. Nearly all the time goes into writing it in decimal.

use dashu_int::UBig;

use crate::kit::*;
use crate::shared::counting::{binomial, rows_to_list};

/// The counts by columns and by height have about n² digits, so they stop at this many cubes.
const MOST_TALLIED: usize = 500;

/// The shapes that some cubes can make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How many there are.
    pub count: Natural,
    cubes: usize,
}

/// There must be 1 to 100,000 cubes.
///
/// ```
/// let solution = tilewright_classics::mathematics::tower_stacking::solve(3)?;
/// assert_eq!(solution.count, 4);
/// assert!(solution.shapes().eq([vec![1, 1, 1], vec![1, 2], vec![2, 1], vec![3]]));
/// assert_eq!(solution.by_height().unwrap(), [1, 2, 1]);
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(cubes: usize) -> Result<Solution> {
    CUBES.check(cubes)?;
    Ok(Solution { count: Natural(UBig::ONE << (cubes - 1)), cubes })
}

impl Solution {
    /// The heights of the columns of each, in lexicographic order. They are made on demand.
    pub fn shapes(&self) -> impl Iterator<Item = Vec<usize>> + use<> {
        std::iter::successors(Some(vec![1; self.cubes]), |heights| {
            let [start @ .., raised, last] = &heights[..] else { return None };
            Some([start, &[raised + 1], &vec![1; last - 1]].concat())
        })
    }

    /// How many shapes have 1, 2, …, n columns. `None` for more than 500 cubes.
    pub fn by_columns(&self) -> Option<Vec<Natural>> {
        self.tally(|columns| binomial(self.cubes - 1, columns - 1))
    }

    /// How many shapes have a greatest height of 1, 2, …, n. `None` for more than 500 cubes.
    pub fn by_height(&self) -> Option<Vec<Natural>> {
        let mut lower = UBig::ZERO;
        self.tally(|height| {
            let lower_before = std::mem::replace(&mut lower, no_higher_than(height, self.cubes));
            &lower - lower_before
        })
    }

    fn tally(&self, count: impl FnMut(usize) -> UBig) -> Option<Vec<Natural>> {
        (self.cubes <= MOST_TALLIED).then(|| (1..=self.cubes).map(count).map(Natural).collect())
    }
}

/// The last column takes 1 to `height` cubes, so each count is the sum of the `height` before it.
fn no_higher_than(height: usize, cubes: usize) -> UBig {
    let (mut counts, mut window) = (vec![UBig::ONE], UBig::ZERO);
    for used in 0..cubes {
        window += &counts[used];
        if used >= height {
            window -= &counts[used - height];
        }
        counts.push(window.clone());
    }
    window
}

const CUBES: Limit = Limit::new("n", 6, 1..=63, 1..=100_000);

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = usize;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "tower-stacking",
        judges: &[],
        aliases: &[],
        layout: "n\n",
        limits: &[CUBES],
        sample: Example { input: "4\n", output: "8\n" },
        counterexample: Example { input: "1\n", output: "2\n" },
        english: Text {
            title: "Tower stacking",
            task: "Stack n identical cubes on a track one cube wide, as a row of adjacent columns, none of them empty. \
                   Count the shapes. A shape and its mirror image count separately if they differ.",
            input: "n.",
            output: "The exact count.",
            hints: [
                "A shape is a way to write n as an ordered sum.",
                "Put the cubes in a line. What choice is there between two neighbours?",
            ],
            method: "Lay the cubes in a line, and choose at each of the n − 1 gaps whether a new column starts there. \
                     So C(n − 1, i − 1) shapes have i columns, and there are 2^(n − 1) in all.",
            mistake: "The binomials C(n − 1, i − 1) add up to 2^(n − 1), not 2^n: n cubes have only n − 1 gaps.",
        },
        chinese: Text {
            title: "堆塔问题",
            task: "在宽度为 1 的轨道上，把 n 个相同的正方体堆成紧挨着的若干列，每列至少一个。求有多少种形状。\
                   互为镜像的不同形状分别计数。",
            input: "一个整数 n。",
            output: "精确的形状数。",
            hints: [
                "一种形状就是把 n 写成有序的和的一种方法。",
                "把立方体排成一行。相邻两个之间有什么选择？",
            ],
            method: "把正方体排成一行，在 n − 1 个空隙处分别决定是否另起一列。因此恰有 i 列的形状有 C(n − 1, i − 1) 种，\
                     总共 2^(n − 1) 种。",
            mistake: "组合数 C(n − 1, i − 1) 之和是 2^(n − 1) 而不是 2^n：n 个正方体之间只有 n − 1 个空隙。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[Mistake {
        words: ["Keeping the count in 32 bits.", "用 32 位整数保存答案。"],
        example: Example { input: "33\n", output: "1\n" },
    }];

    const GENERATORS: &[Generator<usize>] = &[
        ("random", |dice| dice.size_or_less(CUBES)),
        ("overflow", |dice| dice.size(CUBES.at_most(if dice.is_judge() { 33 } else { 65 }))),
        ("longest-count", |dice| dice.size(CUBES)),
    ];

    fn read(text: &mut Scanner) -> Result<usize> {
        text.integer(CUBES)
    }

    fn write_input(cubes: &usize, out: &mut Printer) {
        out.line(cubes);
    }

    fn solve(&cubes: &usize) -> Result<Solution> {
        solve(cubes)
    }

    fn write(_: &usize, solution: &Solution, out: &mut Printer) {
        out.line(&solution.count);
    }

    fn explain(&cubes: &usize, solution: &Solution, witness: &mut Witness) {
        witness.say(
            "With the cubes in a line, each gap starts a new column or does not, which doubles the count.",
        );
        witness.fact("gaps", cubes - 1);
        witness.fact("count", &solution.count);
        if let Some((by_columns, by_height)) = solution.by_columns().zip(solution.by_height()) {
            witness.say("Both ways of sorting the shapes add up to the count.");
            let rows = by_columns.iter().zip(&by_height).enumerate();
            witness.table(
                "shapes_with",
                ["i", "i_columns", "greatest_height_i"],
                rows.map(|(at, (columns, height))| row![at + 1, columns, height]),
            );
            let listed = solution.shapes().take(rows_to_list(cubes));
            witness.table("first_shapes", ["heights"], listed.map(|heights| row![heights]));
        }
    }

    fn draw(_: &usize, solution: &Solution, canvas: &mut Canvas) {
        let rows = solution.shapes().zip(1..).map(|(heights, number)| {
            (
                number,
                heights.into_iter().enumerate().flat_map(|(column, height)| {
                    (0..height).map(move |_| Tone::Group(column).on(column + 1))
                }),
            )
        });
        canvas.grid("Each shape, with its cubes in a line. A cube has the number of its column.", rows);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    #[test]
    fn agrees_with_adding_one_cube_at_a_time_anywhere() {
        for_small_cases(&Judge, |&cubes, solution| {
            let mut shapes = std::collections::BTreeSet::from([vec![1]]);
            for _ in 1..cubes {
                for shape in std::mem::take(&mut shapes) {
                    shapes.extend([[&[1], &shape[..]].concat(), [&shape[..], &[1]].concat()]);
                    shapes.extend(
                        (0..shape.len())
                            .map(|at| [&shape[..at], &[shape[at] + 1], &shape[at + 1..]].concat()),
                    );
                }
            }
            assert_eq!(solution.count, shapes.len() as u64);
            assert!(solution.shapes().eq(shapes.iter().cloned()));
            let tally = |measure: fn(&[usize]) -> usize| -> Vec<u64> {
                (1..=cubes)
                    .map(|i| shapes.iter().filter(|shape| measure(shape) == i).count() as u64)
                    .collect()
            };
            assert_eq!(solution.by_columns().unwrap(), tally(<[usize]>::len));
            assert_eq!(solution.by_height().unwrap(), tally(|shape| *shape.iter().max().unwrap()));
        });
    }

    #[test]
    fn tallies_add_up_until_they_stop() {
        let solution = solve(MOST_TALLIED).unwrap();
        for tally in [solution.by_columns(), solution.by_height()] {
            assert_eq!(tally.unwrap().into_iter().map(|count| count.0).sum::<UBig>(), solution.count.0);
        }
        assert_eq!(solve(MOST_TALLIED + 1).unwrap().by_height(), None);
    }

    #[test]
    fn doubling_and_overflow_are_caught() {
        assert_common_mistake(&Judge, Size::Judge, |&cubes| (UBig::ONE << cubes).to_string());
        assert_named(&Judge, Some(0), Size::Judge, |&cubes| 1u32.wrapping_shl(cubes as u32 - 1).to_string());
    }
}
