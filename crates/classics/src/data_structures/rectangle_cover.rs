//! Find the area that rectangles cover, counting overlaps once.
//!
//! Sweep a vertical line from left to right. What it cuts changes only at a rectangle's left or right
//! edge, so the area is a sum over strips: the width, times the covered length of the line.
//!
//! ```text
//! y₃      +-----+
//! y₂  +---|-+   |     four values of y make three gaps,
//! y₁  |   +-|---+     and the gaps are the leaves of the tree
//! y₀  +-----+
//! ```
//!
//! A segment tree keeps that length. An edge adds 1 to, or takes 1 from, the counts of the O(log n)
//! nodes that make up its span. A node with a positive count is wholly covered; any other has what its
//! children have. A right edge undoes its left edge on the very same nodes, so no count ever needs
//! pushing down. The time is O(n log n), and the memory O(n).

use crate::kit::*;

/// The covered area, and its parts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The sum of the strips' areas.
    pub area: u128,
    /// From left to right, those in which something is covered.
    pub strips: Vec<Strip>,
}

/// The part of the plane between two neighbouring vertical edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Strip {
    /// The x at which it begins.
    pub left: i64,
    /// The x at which it ends.
    pub right: i64,
    /// The covered length of a vertical line within it.
    pub covered: u64,
}

impl Strip {
    /// The covered area within it.
    pub fn area(&self) -> u128 {
        u128::from(self.right.abs_diff(self.left)) * u128::from(self.covered)
    }

    /// The ranges of y that the rectangles cover in it, from the bottom. This takes O(n log n).
    pub fn intervals(&self, rectangles: &[[i64; 4]]) -> Vec<[i64; 2]> {
        let across =
            rectangles.iter().filter(|&&[x1, y1, x2, y2]| x1 <= self.left && self.right <= x2 && y1 < y2);
        let mut intervals: Vec<[i64; 2]> = across.map(|&[_, y1, _, y2]| [y1, y2]).collect();
        intervals.sort_unstable();
        intervals.dedup_by(|next, kept| {
            let joins = next[0] <= kept[1];
            if joins {
                kept[1] = kept[1].max(next[1]);
            }
            joins
        });
        intervals
    }
}

/// Takes up to 200,000 rectangles `[x1, y1, x2, y2]`, with x1 ≤ x2 and y1 ≤ y2, all within ±10¹⁸.
///
/// ```
/// let rectangles = [[0, 0, 2, 2], [1, 1, 3, 3]];
/// let solution = tilewright_classics::data_structures::rectangle_cover::solve(&rectangles)?;
/// assert_eq!((solution.area, solution.strips[1].intervals(&rectangles)), (7, vec![[0, 3]]));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(rectangles: &[[i64; 4]]) -> Result<Solution> {
    COUNT.check(rectangles.len().max(1))?;
    rectangles.as_flattened().iter().try_for_each(|&value| COORDINATE.check(value))?;
    ensure!(
        rectangles.iter().all(|&[x1, y1, x2, y2]| x1 <= x2 && y1 <= y2),
        "a rectangle needs x1 ≤ x2 and y1 ≤ y2"
    );
    let solid = || rectangles.iter().filter(|&&[x1, y1, x2, y2]| x1 < x2 && y1 < y2);
    let mut levels: Vec<i64> = solid().flat_map(|&[_, y1, _, y2]| [y1, y2]).collect();
    levels.sort_unstable();
    levels.dedup();
    let edges = solid().flat_map(|&[x1, y1, x2, y2]| {
        let span = [y1, y2].map(|y| levels.partition_point(|&level| level < y) as u32);
        [(x1, 1, span), (x2, -1, span)]
    });
    let mut edges: Vec<(i64, i32, [u32; 2])> = edges.collect();
    edges.sort_unstable_by_key(|edge| edge.0);
    let (mut line, mut strips) = (SweepLine::new(&levels), Vec::new());
    for (&(left, change, span), &(right, ..)) in edges.iter().zip(edges.iter().skip(1)) {
        line.add(span, change);
        if left < right && line.nodes[1].covered > 0 {
            strips.push(Strip { left, right, covered: line.nodes[1].covered });
        }
    }
    Ok(Solution { area: strips.iter().map(Strip::area).sum(), strips })
}

#[derive(Clone, Copy, Default)]
struct Node {
    length: u64,
    count: i32,
    /// What the children cover.
    below: u64,
    covered: u64,
}

/// Node 1 is the root, and node i has the children 2i and 2i + 1. The first and last leaves are in no span.
struct SweepLine {
    nodes: Vec<Node>,
}

impl SweepLine {
    fn new(levels: &[i64]) -> Self {
        let leaves = (levels.len() + 1).next_power_of_two();
        let mut nodes = vec![Node::default(); 2 * leaves];
        (1..levels.len()).for_each(|gap| nodes[leaves + gap].length = levels[gap].abs_diff(levels[gap - 1]));
        (1..leaves)
            .rev()
            .for_each(|node| nodes[node].length = nodes[2 * node].length + nodes[2 * node + 1].length);
        Self { nodes }
    }

    /// Climbs from the two leaves just outside the span. Their siblings on the inner side make it up.
    fn add(&mut self, [bottom, top]: [u32; 2], change: i32) {
        let leaves = self.nodes.len() / 2;
        let (mut low, mut high) = (leaves + bottom as usize, leaves + top as usize + 1);
        while low > 1 {
            let are_apart = low / 2 != high / 2;
            self.climb(low, change * i32::from(are_apart & (low & 1 == 0)));
            self.climb(high, change * i32::from(are_apart & (high & 1 == 1)));
            (low, high) = (low / 2, high / 2);
        }
    }

    /// Changes the count of a node's sibling, and brings their parent up to date.
    #[inline]
    fn climb(&mut self, node: usize, change: i32) {
        let refresh = |node: &mut Node| {
            node.covered = std::hint::select_unpredictable(node.count > 0, node.length, node.below)
        };
        self.nodes[node ^ 1].count += change;
        refresh(&mut self.nodes[node ^ 1]);
        self.nodes[node / 2].below = self.nodes[node].covered + self.nodes[node ^ 1].covered;
        refresh(&mut self.nodes[node / 2]);
    }
}

const COUNT: Limit = Limit::new("n", 5, 1..=100_000, 1..=200_000);
const COORDINATE: Limit = Limit::new("x, y", 8, 0..=1_000_000_000, -10i64.pow(18)..=10i64.pow(18));
/// The intervals of all strips can number n², so the witness lists them for this many strips, divided by n.
const INTERVAL_WORK: usize = 2_000_000;

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Vec<[i64; 4]>;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "rectangle-cover",
        judges: &["Luogu P5490"],
        aliases: &["扫描线", "矩形面积并"],
        layout: "n\nx₁ y₁ x₂ y₂\n…\n",
        limits: &[COUNT, COORDINATE],
        sample: Example { input: "3\n0 0 4 2\n2 1 5 4\n0 5 1 6\n", output: "16\n" },
        counterexample: Example { input: "2\n0 0 1 1\n0 1 1 2\n", output: "1\n" },
        english: Text {
            title: "Rectangle cover",
            task: "Find the area covered by n rectangles whose sides are parallel to the axes. Overlaps count once.",
            input: "n, then for each rectangle the integers x₁ y₁ x₂ y₂: its lower left and upper right corners. The judge has \
                    x₁ < x₂ and y₁ < y₂; we also allow equal values.",
            output: "The area. It needs 64 bits at the judge's limits, and 128 at ours.",
            hints: [
                "Between two neighbouring values of x, the covered part of a vertical line does not change.",
                "You need to add an interval of y, take it away again, and know the length that is covered.",
            ],
            method: "Sweep over x. A segment tree on the gaps between the sorted values of y keeps, in each node, a cover count \
                     and a covered length. This takes O(n log n).",
            mistake: "Making the values of y the leaves of the tree, in place of the gaps between them: the gap between two \
                      children is then lost. Also, rectangles that touch, repeat or have no area must add nothing extra.",
        },
        chinese: Text {
            title: "矩形覆盖",
            task: "求 n 个边与坐标轴平行的矩形所覆盖的面积，重叠部分只算一次。",
            input: "先是 n，然后每个矩形四个整数 x₁ y₁ x₂ y₂，即左下角和右上角。原题保证 x₁ < x₂ 且 y₁ < y₂；我们也允许相等。",
            output: "覆盖的面积。原题范围内需要 64 位整数，我们的范围内需要 128 位。",
            hints: [
                "在相邻的两个 x 值之间，一条竖直线被覆盖的部分不变。",
                "你需要能加入一个 y 区间、再把它去掉，并随时知道被覆盖的总长度。",
            ],
            method: "沿 x 方向做扫描线。把 y 离散化，在相邻 y 值之间的小段上建线段树，每个结点记录覆盖次数和被覆盖的长度。时间复杂度 O(n log n)。",
            mistake: "把 y 值本身而不是相邻 y 值之间的小段当作叶子，这样会漏掉左右儿子之间的那一段。另外，相接、重复或面积为 0 的矩形不能多算。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[Mistake {
        words: [
            "Adding up the areas, so that an overlap counts twice.",
            "把面积直接相加，重叠部分算了两次。",
        ],
        example: Example { input: "2\n0 0 1 1\n0 0 1 1\n", output: "2\n" },
    }];

    const GENERATORS: &[Generator<Vec<[i64; 4]>>] = &[
        ("random", |dice| rectangles(dice, |dice| [dice.value(COORDINATE), dice.value(COORDINATE)])),
        ("touching-and-repeated", |dice| rectangles(dice, |dice| [dice.between(0, 3), dice.between(0, 3)])),
        ("scattered", |dice| {
            rectangles(dice, |dice| {
                let (start, most) = (dice.value(COORDINATE), dice.range(COORDINATE).1);
                [start, most.min(start + dice.between(0, most / 300 + 2))]
            })
        }),
        ("overflow", |dice| rectangles(dice, |dice| [dice.value(COORDINATE), dice.extreme(COORDINATE, 50)])),
    ];

    fn read(text: &mut Scanner) -> Result<Self::Input> {
        let count = text.integer(COUNT)?;
        text.list(count, |text| {
            let (x1, y1): (i64, i64) = (text.integer(COORDINATE)?, text.integer(COORDINATE)?);
            let mut far_side = |near: i64, complaint| {
                let far: i64 = text.integer(COORDINATE)?;
                text.require(near + i64::from(text.is_judge()) <= far, complaint).map(|()| far)
            };
            Ok([
                x1,
                y1,
                far_side(x1, "x₂ must not be less than x₁")?,
                far_side(y1, "y₂ must not be less than y₁")?,
            ])
        })
    }

    fn write_input(rectangles: &Self::Input, out: &mut Printer) {
        out.line(rectangles.len());
        rectangles.iter().for_each(|rectangle| out.row(rectangle));
    }

    fn solve(rectangles: &Self::Input) -> Result<Solution> {
        solve(rectangles)
    }

    fn write(_: &Self::Input, solution: &Solution, out: &mut Printer) {
        out.line(solution.area);
    }

    fn explain(rectangles: &Self::Input, solution: &Solution, witness: &mut Witness) {
        witness.say(format!(
            "A strip's area is its width times its covered length. The areas add up to {}.",
            solution.area
        ));
        let listed = INTERVAL_WORK / rectangles.len();
        if listed < solution.strips.len() {
            witness.say(format!("Only the first {listed} strips have their intervals listed."));
        }
        let rows = solution.strips.iter().enumerate().map(|(at, strip)| {
            let intervals = (at < listed)
                .then(|| strip.intervals(rectangles).into_iter().map(Vec::from).collect::<Vec<_>>());
            row![strip.left, strip.right, strip.covered, strip.area(), intervals]
        });
        witness.table("strips", ["left", "right", "covered", "area", "intervals"], rows);
    }

    fn draw(rectangles: &Self::Input, solution: &Solution, canvas: &mut Canvas) {
        let boxes = rectangles.iter().enumerate().map(|(at, corners)| {
            let [x1, y1, x2, y2] = corners.map(|value| value as f64);
            (Part::Box((x1, y1), (x2, y2)), Tone::Group(at).on(at + 1))
        });
        canvas.plane(format!("The rectangles cover {}.", solution.area), boxes);
        let strips = solution.strips.iter().map(|strip| {
            (format!("{}..{}", strip.left, strip.right), strip.covered as f64, Tone::Marked.on(strip.covered))
        });
        canvas.bars("The length that is covered in each strip of x.", strips);
    }
}

/// `ends` draws the two ends of a side, in either order.
fn rectangles(dice: &mut Dice, ends: fn(&mut Dice) -> [i64; 2]) -> Vec<[i64; 4]> {
    let side = |dice: &mut Dice| match ends(dice) {
        [a, b] if a == b && dice.is_judge() => (a.max(1) - 1, a.max(1)),
        [a, b] => (a.min(b), a.max(b)),
    };
    let count = dice.size(COUNT);
    dice.list(count, |dice, _| {
        let ((x1, x2), (y1, y2)) = (side(dice), side(dice));
        [x1, y1, x2, y2]
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    fn values(rectangles: &[[i64; 4]], axis: usize) -> Vec<i64> {
        std::collections::BTreeSet::from_iter(
            rectangles.iter().flat_map(|corners| [corners[axis], corners[axis + 2]]),
        )
        .into_iter()
        .collect()
    }

    fn by_inclusion_and_exclusion(rectangles: &[[i64; 4]]) -> i128 {
        let term = |subset: usize| {
            let chosen =
                || (0..rectangles.len()).filter(move |at| subset >> at & 1 == 1).map(|at| rectangles[at]);
            let side = |axis: usize| {
                chosen().map(|r| r[axis + 2]).min().unwrap() - chosen().map(|r| r[axis]).max().unwrap()
            };
            -(-1i128).pow(subset.count_ones()) * i128::from(side(0).max(0)) * i128::from(side(1).max(0))
        };
        (1..1 << rectangles.len()).map(term).sum()
    }

    /// What a tree whose leaves are the values themselves takes to be covered.
    fn on_values(levels: &[i64], spans: &[[i64; 2]]) -> i64 {
        let (low, high) = (levels[0], levels[levels.len() - 1]);
        if low == high || spans.iter().any(|span| span[0] <= low && high <= span[1]) {
            return high - low;
        }
        let (left, right) = levels.split_at(levels.len().div_ceil(2));
        on_values(left, spans) + on_values(right, spans)
    }

    #[test]
    fn agrees_with_inclusion_and_exclusion() {
        for_small_cases(&Judge, |rectangles, solution| {
            assert_eq!(solution.area as i128, by_inclusion_and_exclusion(rectangles));
            assert!(solution.strips.is_sorted_by(|a, b| a.right <= b.left));
            for strip in &solution.strips {
                assert_eq!(
                    strip.intervals(rectangles).iter().map(|[low, high]| (high - low) as u64).sum::<u64>(),
                    strip.covered
                );
            }
        });
    }

    #[test]
    fn values_as_leaves_are_caught() {
        assert_common_mistake(&Judge, Size::Judge, |rectangles| {
            let strip = |x: &[i64]| {
                let spans: Vec<_> = rectangles
                    .iter()
                    .filter(|r| r[0] <= x[0] && x[1] <= r[2])
                    .map(|r| [r[1], r[3]])
                    .collect();
                (x[1] - x[0]) * on_values(&values(rectangles, 1), &spans)
            };
            values(rectangles, 0).windows(2).map(strip).sum::<i64>().to_string()
        });
    }

    #[test]
    fn counting_repeats_twice_and_narrow_integers_are_caught() {
        assert_named(&Judge, Some(0), Size::Judge, |all| {
            all.iter().map(|&one| solve(&[one]).unwrap().area).sum::<u128>().to_string()
        });
        assert_caught(&Judge, Size::Judge, |rectangles| (solve(rectangles).unwrap().area as u32).to_string());
        assert_caught(&Judge, Size::Max, |rectangles| (solve(rectangles).unwrap().area as u64).to_string());
    }
}
