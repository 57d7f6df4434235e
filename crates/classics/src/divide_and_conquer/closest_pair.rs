//! Find the two closest of n points in the plane.
//!
//! Sort by x and cut the list in two, by position, since many points may share an x. Let δ be the
//! least distance found so far, which covers the pairs within each half. A closer pair must
//! straddle the cut, so both its points lie in the strip within δ of it, and less than δ apart in y.
//!
//! ```text
//!     |  δ  |  δ  |
//!     +-----+-----+     Points on one side are at least δ apart, so a square holds
//!   δ |     |     |     at most four. Each point meets at most seven others.
//!     +--•--+-----+
//! ```
//!
//! Merging the halves by y, as in a merge sort, gives the strip in order with no more sorting. This
//! takes O(n log n). Squared distances are whole numbers, so all comparisons are exact.

use dashu_int::UBig;
use dashu_ratio::RBig;

use crate::kit::*;
use crate::shared::decimal::{exact, rounded};

type Point = (i64, i64);

/// Runs of this many points are searched pair by pair.
const FIRST_RUN: usize = 8;

/// Two points than which no two are closer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Their positions, the lower first.
    pub pair: (usize, usize),
    /// The square of their distance.
    pub squared_distance: u128,
}

/// Takes two or more points, which may coincide, with coordinates within ±10^18.
///
/// ```
/// let solution = tilewright_classics::divide_and_conquer::closest_pair::solve(&[(0, 0), (1, 9), (3, 4)])?;
/// assert_eq!((solution.pair, solution.squared_distance), ((0, 2), 25));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(points: &[(i64, i64)]) -> Result<Solution> {
    ensure!(points.len() >= 2, "there must be at least two points");
    let coordinate = Limit::between("a coordinate", -10i64.pow(18), 10i64.pow(18));
    points.iter().try_for_each(|&(x, y)| coordinate.check(x).and(coordinate.check(y)))?;
    let Closest { pair: (a, b), squared, .. } = search(points.to_vec());
    let first = points.iter().take_while(|&&point| point != a && point != b).count();
    let other = if points[first] == a { b } else { a };
    let second = first + 1 + points[first + 1..].iter().take_while(|&&point| point != other).count();
    Ok(Solution { pair: (first, second), squared_distance: squared })
}

struct Closest {
    pair: (Point, Point),
    squared: u128,
    /// A closer pair differs by less than this in x and in y.
    reach: u64,
}

impl Closest {
    fn new(a: Point, b: Point) -> Self {
        let squared = squared_distance(a, b);
        Self {
            pair: (a, b),
            squared,
            reach: squared.checked_sub(1).map_or(0, |less| less.isqrt() as u64 + 1),
        }
    }

    /// The points must be in order of y.
    fn improve(&mut self, points: &[Point]) {
        for (at, &a) in points.iter().enumerate() {
            for &b in &points[at + 1..] {
                if b.1.abs_diff(a.1) >= self.reach {
                    break;
                }
                if squared_distance(a, b) < self.squared {
                    *self = Self::new(a, b);
                }
            }
        }
    }
}

fn squared_distance(a: Point, b: Point) -> u128 {
    u128::from(a.0.abs_diff(b.0)).pow(2) + u128::from(a.1.abs_diff(b.1)).pow(2)
}

fn search(mut points: Vec<Point>) -> Closest {
    let mut closest = Closest::new(points[0], points[1]);
    points.sort_unstable_by_key(|point| point.0);
    let cuts: Vec<i64> = points.iter().step_by(FIRST_RUN).map(|point| point.0).collect();
    for run in points.chunks_mut(FIRST_RUN) {
        run.sort_unstable_by_key(|point| point.1);
        closest.improve(run);
    }
    let (mut merged, mut strip, mut run) = (points.clone(), Vec::new(), FIRST_RUN);
    while run < points.len() && closest.squared > 0 {
        for (number, (halves, target)) in points.chunks(2 * run).zip(merged.chunks_mut(2 * run)).enumerate() {
            merge_by_y(halves, run.min(halves.len()), target);
            if let Some(&cut) = cuts.get((2 * number + 1) * run / FIRST_RUN) {
                strip.clear();
                strip.extend(target.iter().filter(|point| point.0.abs_diff(cut) < closest.reach));
                closest.improve(&strip);
            }
        }
        std::mem::swap(&mut points, &mut merged);
        run *= 2;
    }
    closest
}

fn merge_by_y(halves: &[Point], middle: usize, target: &mut [Point]) {
    let (mut left, mut right) = (0, middle);
    while left < middle && right < halves.len() {
        let is_right = halves[right].1 < halves[left].1;
        target[left + right - middle] = halves[std::hint::select_unpredictable(is_right, right, left)];
        (left, right) = (left + usize::from(!is_right), right + usize::from(is_right));
    }
    let rest = if left < middle { &halves[left..middle] } else { &halves[right..] };
    target[halves.len() - rest.len()..].copy_from_slice(rest);
}

const COUNT: Limit = Limit::new("n", 20, 2..=200_000, 2..=2_000_000);
const COORDINATE: Limit = Limit::new("xᵢ, yᵢ", 30, 0..=1_000_000_000, -1_000_000_000..=1_000_000_000);
const PLACES: u32 = 6;
const UNIT: i64 = 10i64.pow(PLACES);

/// From a square in millionths squared, rounded down to 30 decimals.
fn distance(squared: u128) -> RBig {
    let ten = UBig::from(10u8);
    RBig::from_parts((ten.pow(48) * squared).nth_root(2).into(), ten.pow(30))
}

pub(crate) struct Judge;

impl Classic for Judge {
    /// In millionths.
    type Input = Vec<Point>;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "closest-pair",
        judges: &["Luogu P1429"],
        aliases: &["平面最近点对", "平面最近点对（加强版）"],
        layout: "n\nx₁ y₁\n…\nxₙ yₙ\n",
        limits: &[COUNT, COORDINATE],
        sample: Example { input: "4\n0 0\n5 1\n2.5 6\n4 3\n", output: "2.2361\n" },
        counterexample: Example { input: "3\n0 0\n1 9\n2 0\n", output: "9.0554\n" },
        english: Text {
            title: "Closest pair",
            task: "Find the least Euclidean distance between two of n points in the plane. Points may coincide.",
            input: "n, then n lines `xᵢ yᵢ`: decimals with at most six places.",
            output: "The distance, with exactly four decimals. It may be off by 0.000051.",
            hints: [
                "Suppose that you know the answer d for the left half and the right half. Where can a closer pair \
                 lie?",
                "How many points that are at least d apart fit in a square of side d?",
            ],
            method: "Sort by x, cut the list in half, and solve both halves. A closer pair lies in a narrow strip round \
                     the cut, where each point need only meet the next seven by y. Merging the halves by y makes this \
                     O(n log n).",
            mistake: "Comparing only neighbours in the order of x misses pairs with a distant point between them. Also, \
                      cut by position and not by the value of x, since all the points may share one x.",
        },
        chinese: Text {
            title: "最近点对",
            task: "给定平面上的 n 个点，求两点之间的最小欧几里得距离。点可以重合。",
            input: "第一行 n，接下来 n 行，每行 `xᵢ yᵢ`，均为至多六位小数的实数。",
            output: "最小距离，恰好保留四位小数。与精确值相差不超过 0.000051 即算正确。",
            hints: [
                "假设已知左右两半的答案是 d。更近的点对可能在哪里？",
                "边长为 d 的正方形里，最多能放几个两两相距至少 d 的点？",
            ],
            method: "按 x 排序后对半分开，分别求解。更近的点对只可能在分界线两侧的窄带中，带内每个点只需与按 y 排序的后七个点比较。\
                     按 y 归并两半，时间复杂度 O(n log n)。",
            mistake: "只比较按 x 排序后相邻的点，会漏掉中间夹着一个远处点的点对。另外，应按下标而不是按 x 的值划分，\
                      因为所有点的 x 可能都相同。",
        },
    };

    const GENERATORS: &[Generator<Vec<Point>>] = &[
        ("random", |dice| {
            let (count, (least, most)) = (dice.size(COUNT), dice.range(COORDINATE));
            let step = dice.pick(&[UNIT, if dice.is_judge() { UNIT / 100 } else { 1 }]);
            let draw = |dice: &mut Dice| step * dice.between(least * UNIT / step, most * UNIT / step);
            dice.list(count, |dice, _| (draw(dice), draw(dice)))
        }),
        ("one-x", |dice| lattice(dice, |_| 1, 0)),
        ("lattice", |dice| lattice(dice, usize::isqrt, 1)),
        ("across-the-cut", |dice| {
            let points = lattice(dice, |_| 2, 0);
            points.into_iter().map(|(x, y)| (x.min(UNIT), y)).collect()
        }),
        ("coinciding", |dice| {
            let mut points = lattice(dice, usize::isqrt, 1);
            points[0] = points[1 + dice.below(points.len() - 1)];
            points
        }),
        ("far-apart", |dice| {
            let count = dice.between(2, 4) as usize;
            let (least, most) = dice.whole_range(COORDINATE);
            dice.list(count, |dice, _| (UNIT * dice.between(least, most), UNIT * dice.between(least, most)))
        }),
    ];

    const CHECKER: Option<Checker<Vec<Point>, Solution>> = Some(|_, solution, output| {
        near(output, "the distance", &distance(solution.squared_distance), 4, 51_000)
    });

    fn read(text: &mut Scanner) -> Result<Vec<Point>> {
        let count = text.integer(COUNT)?;
        let coordinate = |text: &mut Scanner| text.decimal(COORDINATE, PLACES).map(|value| value as i64);
        text.list(count, |text| Ok((coordinate(text)?, coordinate(text)?)))
    }

    fn write_input(points: &Vec<Point>, out: &mut Printer) {
        out.line(points.len());
        points.iter().for_each(|&(x, y)| out.row([x, y].map(decimal)));
    }

    fn solve(points: &Vec<Point>) -> Result<Solution> {
        solve(points)
    }

    fn write(_: &Vec<Point>, solution: &Solution, out: &mut Printer) {
        out.line(rounded(&distance(solution.squared_distance), 4));
    }

    fn explain(points: &Vec<Point>, solution: &Solution, witness: &mut Witness) {
        witness.say(
            "The squares of these two points' differences in x and in y add up to the squared distance.",
        );
        let rows = [solution.pair.0, solution.pair.1]
            .map(|at| row![at + 1, decimal(points[at].0), decimal(points[at].1)]);
        witness.table("points", ["point", "x", "y"], rows);
        witness.fact("squared_distance", exact(solution.squared_distance as i128, 2 * PLACES));
    }

    fn draw(points: &Vec<Point>, solution: &Solution, canvas: &mut Canvas) {
        let place = |at: usize| (points[at].0 as f64, points[at].1 as f64);
        let (a, b) = solution.pair;
        let pair = [a, b].map(|at| (Part::Dot(place(at)), Tone::Marked.on(at + 1)));
        let others = (0..points.len()).map(|at| (Part::Dot(place(at)), Tone::Plain.on("")));
        let line = (Part::Line(place(a), place(b)), Tone::Marked.on(""));
        canvas.plane(
            "No two points are closer than the marked ones.",
            pair.into_iter().chain([line]).chain(others),
        );
    }
}

fn decimal(millionths: i64) -> String {
    exact(millionths.into(), PLACES)
}

/// Shuffled points in `columns`, each moved a little, so that very many pairs are nearly the closest.
fn lattice(dice: &mut Dice, columns: fn(usize) -> usize, sway: i64) -> Vec<Point> {
    let count = dice.size(COUNT);
    let columns = columns(count);
    let spacing = (dice.range(COORDINATE).1 / count.div_ceil(columns) as i64).max(4);
    let mut points = dice.list(count, |dice, at| {
        let (x, y) = ((at % columns) as i64 * spacing, (at / columns) as i64 * spacing);
        (UNIT * (x + dice.between(0, sway * spacing / 4)), UNIT * (y + dice.between(0, spacing / 4)))
    });
    dice.shuffle(&mut points);
    points
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::*;
    use crate::{Case, Size};

    fn verify(points: &[Point], solution: &Solution) {
        let squared = |i: usize, j: usize| {
            (i128::from(points[i].0 - points[j].0).pow(2) + i128::from(points[i].1 - points[j].1).pow(2))
                as u128
        };
        let (least, (i, j)) =
            ((0..points.len()).flat_map(|j| (0..j).map(move |i| squared(i, j))).min(), solution.pair);
        assert_eq!(least, Some(solution.squared_distance));
        assert!(i < j && squared(i, j) == solution.squared_distance);
    }

    #[test]
    fn agrees_with_trying_every_pair() {
        for_small_cases(&Judge, |points, solution| verify(points, solution));
        for case in Case::growing(&Judge, Size::Max, 0, 300).take_while(|case| case.input().len() < 20_000) {
            let (points, solution) = solved::<Judge>(case.input(), Rules::Ours).unwrap();
            verify(&points, &solution);
        }
    }

    #[test]
    fn the_checker_allows_for_rounding_only() {
        let accepts = |output| verdict(&Judge, "2 0 0 0 1.00005", output) == Verdict::Accepted;
        assert_eq!(["1.0001", "1.0000", "1.0002", "0.9999"].map(accepts), [true, true, false, false]);
    }

    fn among_neighbours(points: &[Point], reach: usize) -> String {
        let mut sorted = points.to_vec();
        sorted.sort_unstable();
        let gaps = (1..=reach).flat_map(|step| sorted.iter().zip(sorted.iter().skip(step)));
        rounded(&distance(gaps.map(|(&a, &b)| squared_distance(a, b)).min().unwrap()), 4)
    }

    #[test]
    fn comparing_only_neighbours_by_x_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |points| among_neighbours(points, 1));
        assert_caught(&Judge, Size::Judge, |points| among_neighbours(points, 7));
    }
}
