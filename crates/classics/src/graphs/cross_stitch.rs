//! Sew a pattern with the fewest threads, by counting where threads must end.
//!
//! A thread that passes through a grid point uses one stitch on the front and one on the back. So
//! where f front and b back stitches meet, at least |f − b| threads end. A thread has two ends and
//! stays within one connected group of stitches, so a group needs half the sum of these imbalances,
//! and at least one thread even when that is 0.
//!
//! That many are enough. Start on the side that has more stitches at some point, and sew until stuck:
//! that lowers the sum by 2. When it is 0, what is left falls into closed loops. Each can be spliced
//! into a thread that it touches, as in an Euler trail.
//!
//! ```text
//! front \ .     back . /      one thread: down on the front,
//!                             up on the back
//! ```
//!
//! Counting and sewing each take O(NM).

use crate::kit::*;

/// What one cell holds on one side of the cloth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// No stitch.
    Empty,
    /// From the lower left corner to the upper right.
    Rising,
    /// From the upper left corner to the lower right.
    Falling,
    /// Both, which are not joined where they cross.
    Cross,
}

/// The fewest threads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How many there are.
    pub count: usize,
    /// For each connected group of stitches, its first grid point as a row and a column, and the sum
    /// over its points of the difference between the front and the back.
    pub groups: Vec<((usize, usize), usize)>,
    cloth: Cloth,
}

/// A chain of stitches that changes side after each.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Thread {
    /// Whether its first stitch is on the front.
    pub starts_on_front: bool,
    /// Its grid points, each as a row and a column.
    pub points: Vec<(usize, usize)>,
}

/// Both sides are rows of cells in the same coordinates, up to 1,000 by 1,000.
///
/// ```
/// use tilewright_classics::graphs::cross_stitch::{Mark, solve};
///
/// let solution = solve(&[vec![Mark::Falling, Mark::Empty]], &[vec![Mark::Empty, Mark::Rising]])?;
/// assert_eq!(solution.count, 1);
/// assert_eq!(solution.threads()[0].points, [(0, 0), (1, 1), (0, 2)]);
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(front: &[Vec<Mark>], back: &[Vec<Mark>]) -> Result<Solution> {
    ROWS.check(front.len())?;
    COLUMNS.check(front[0].len())?;
    let is_even =
        front.len() == back.len() && front.iter().chain(back).all(|row| row.len() == front[0].len());
    ensure!(is_even, "both sides must be rectangles of the same size");
    let cloth = Cloth::new([front, back]);
    let (mut is_seen, mut groups, mut waiting) = (vec![false; cloth.ends.len()], Vec::new(), Vec::new());
    for first in (0..cloth.ends.len()).filter(|&point| cloth.ends[point] != [0, 0]) {
        if std::mem::replace(&mut is_seen[first], true) {
            continue;
        }
        let mut imbalance = 0;
        waiting.push(first);
        while let Some(point) = waiting.pop() {
            let [front, back] = cloth.ends[point];
            imbalance += front.count_ones().abs_diff(back.count_ones()) as usize;
            let directions = (0..4).filter(|direction| (front | back) >> direction & 1 == 1);
            let neighbours = directions.map(|direction| cloth.neighbour(point, direction));
            waiting.extend(neighbours.filter(|&next| !std::mem::replace(&mut is_seen[next], true)));
        }
        groups.push((cloth.place(first), imbalance));
    }
    Ok(Solution { count: groups.iter().map(|group| threads_for(group.1)).sum(), groups, cloth })
}

fn threads_for(imbalance: usize) -> usize {
    (imbalance / 2).max(1)
}

impl Solution {
    /// Sews the pattern with [`Self::count`] threads.
    pub fn threads(&self) -> Vec<Thread> {
        let (mut cloth, mut open) = (self.cloth.clone(), Vec::new());
        for needle in (0..cloth.ends.len()).flat_map(|point| [(point, 0), (point, 1)]) {
            while cloth.stitches(needle) > cloth.stitches((needle.0, 1 - needle.1)) {
                open.push(std::iter::successors(Some(needle), |&needle| cloth.sew(needle)).collect());
            }
        }
        let mut threads: Vec<Thread> = open.into_iter().map(|path| cloth.with_loops(path)).collect();
        for point in 0..cloth.ends.len() {
            if cloth.stitches((point, 0)) > 0 {
                threads.push(cloth.with_loops(vec![(point, 0)]));
            }
        }
        threads
    }
}

/// A grid point, and the side of the next stitch: 0 for the front.
type Needle = (usize, usize);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Cloth {
    /// Grid points in a row.
    width: usize,
    /// For each point and side, a bit for each direction with a stitch. Direction d is opposite 3 − d.
    ends: Vec<[u8; 2]>,
}

impl Cloth {
    fn new(sides: [&[Vec<Mark>]; 2]) -> Self {
        let width = sides[0][0].len() + 1;
        let mut cloth = Self { width, ends: vec![[0; 2]; width * (sides[0].len() + 1)] };
        for (side, rows) in sides.into_iter().enumerate() {
            for (corner, mark) in rows.iter().enumerate().flat_map(|(at, row)| (at * width..).zip(row)) {
                if matches!(mark, Mark::Falling | Mark::Cross) {
                    cloth.toggle((corner, side), 0);
                }
                if matches!(mark, Mark::Rising | Mark::Cross) {
                    cloth.toggle((corner + 1, side), 1);
                }
            }
        }
        cloth
    }

    fn neighbour(&self, point: usize, direction: u32) -> usize {
        match direction {
            0 => point + self.width + 1,
            1 => point + self.width - 1,
            2 => point + 1 - self.width,
            _ => point - 1 - self.width,
        }
    }

    fn place(&self, point: usize) -> (usize, usize) {
        (point / self.width, point % self.width)
    }

    fn stitches(&self, (point, side): Needle) -> u32 {
        self.ends[point][side].count_ones()
    }

    /// Adds or removes a stitch, and returns its other end.
    fn toggle(&mut self, (point, side): Needle, direction: u32) -> usize {
        let other = self.neighbour(point, direction);
        self.ends[point][side] ^= 1 << direction;
        self.ends[other][side] ^= 8 >> direction;
        other
    }

    /// Uses up one stitch, if there is any to follow.
    fn sew(&mut self, needle @ (point, side): Needle) -> Option<Needle> {
        let directions = self.ends[point][side];
        (directions != 0).then(|| (self.toggle(needle, directions.trailing_zeros()), 1 - side))
    }

    /// Splices in every loop that a path touches. Every point must be balanced.
    fn with_loops(&mut self, mut path: Vec<Needle>) -> Thread {
        let (starts_on_front, mut points) = (path[0].1 == 0, Vec::with_capacity(path.len()));
        while let Some(needle) = path.pop() {
            match self.sew(needle) {
                Some(next) => path.extend([needle, next]),
                None => points.push(self.place(needle.0)),
            }
        }
        points.reverse();
        Thread { starts_on_front, points }
    }
}

const ROWS: Limit = Limit::new("N", 3, 1..=200, 1..=1_000);
const COLUMNS: Limit = Limit::new("M", 3, 1..=200, 1..=1_000);
const MARKS: [Mark; 4] = [Mark::Empty, Mark::Rising, Mark::Falling, Mark::Cross];
/// In the same order.
const SIGNS: &str = "./\\X";

type Sides = [Vec<Vec<Mark>>; 2];

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Sides;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "cross-stitch",
        judges: &["Luogu P1524"],
        aliases: &[],
        layout: "N M\nfront₁\n…\nfrontₙ\nback₁\n…\nbackₙ\n",
        limits: &[ROWS, COLUMNS],
        sample: Example { input: "2 3\n\\.\\\n..X\n./.\n...\n", output: "3\n" },
        counterexample: Example { input: "1 1\n\\\n\\\n", output: "0\n" },
        english: Text {
            title: "Cross-stitch",
            task: "A stitch is a diagonal of a cell of an N × M cloth, on its front or its back. A thread is a chain of \
                   stitches, joined at grid points, that changes side after every stitch. Find the fewest threads \
                   that make each stitch exactly once. Stitches are not joined at the centre of a cell.",
            input: "`N M`, then N rows for the front and N rows for the back, which is not mirrored. Each row has M \
                    characters: `.` for nothing, `/` or `\\` for one diagonal, and `X` for both.",
            output: "The number of threads; `0` for an empty cloth.",
            hints: [
                "A thread that passes through a grid point uses one front stitch and one back stitch there.",
                "How many ends must lie at each point? Do not forget a group of stitches that needs no end at all.",
            ],
            method: "At each grid point, as many threads must end as the difference between its front and back \
                     stitches. Add up these differences in each connected group of stitches. The group needs half \
                     that sum, and at least 1. This takes O(NM).",
            mistake: "Halving the sum gives 0 for a balanced group, which still needs one thread.",
        },
        chinese: Text {
            title: "十字绣",
            task: "在 N × M 的布上，每一针是某个格子在正面或背面的一条对角线。一根线由在格点处首尾相接的若干针组成，\
                   每绣一针就换到另一面。求把每一针恰好绣一次最少需要几根线。两针在格子中心交叉不算相连。",
            input: "第一行 `N M`，接下来 N 行是正面，再 N 行是背面，背面不做镜像。每行 M 个字符：`.` 表示空，\
                    `/` 或 `\\` 表示一条对角线，`X` 表示两条都有。",
            output: "最少的线数；布上没有图案时输出 `0`。",
            hints: [
                "一根线穿过一个格点时，在那里用掉正面和背面各一针。",
                "每个格点上至少有几个线头？别忘了完全不需要线头的连通块。",
            ],
            method: "在每个格点上，正面与背面的针数相差多少，就至少有多少个线头。对每个连通块求这些差的绝对值之和，\
                     该块需要的线数是这个和的一半，且至少为 1。时间复杂度 O(NM)。",
            mistake: "直接把和除以 2，正反两面处处平衡的连通块会得到 0，但它仍然需要一根线。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[Mistake {
        words: [
            "Giving a thread to the whole cloth, and not to each balanced group.",
            "只给整块布补一根线，而不是给每个平衡的连通块各一根。",
        ],
        example: Example { input: "1 1\nX\nX\n", output: "1\n" },
    }];

    const GENERATORS: &[Generator<Sides>] = &[
        ("random", |dice| sides(dice, |dice| [dice.pick(&MARKS), dice.pick(&MARKS)])),
        ("many-groups", |dice| sides(dice, |dice| [sparse(dice), sparse(dice)])),
        ("balanced", |dice| sides(dice, |dice| [sparse(dice); 2])),
        ("one-side", |dice| sides(dice, |dice| [dice.pick(&MARKS), Mark::Empty])),
        ("full", |dice| sides(dice, |_| [Mark::Cross; 2])),
    ];

    fn read(text: &mut Scanner) -> Result<Sides> {
        let (rows, columns) = (text.integer(ROWS)?, text.integer(COLUMNS)?);
        let mark = |&sign: &u8| MARKS[SIGNS.bytes().take_while(|&other| other != sign).count()];
        let row = |text: &mut Scanner| {
            Ok(text.marks("a row", SIGNS, Limit::between("M", columns, columns))?.iter().map(mark).collect())
        };
        Ok([text.list(rows, row)?, text.list(rows, row)?])
    }

    fn write_input(sides: &Sides, out: &mut Printer) {
        out.row([sides[0].len(), sides[0][0].len()]);
        for row in sides.iter().flatten() {
            out.line(row.iter().map(|&mark| char::from(SIGNS.as_bytes()[mark as usize])).collect::<String>());
        }
    }

    fn solve([front, back]: &Sides) -> Result<Solution> {
        solve(front, back)
    }

    fn write(_: &Sides, solution: &Solution, out: &mut Printer) {
        out.line(solution.count);
    }

    fn explain(_: &Sides, solution: &Solution, witness: &mut Witness) {
        witness.say("A grid point is a row and a column, with 1 1 at the top left corner of the cloth.");
        witness.say("No group can do with fewer threads than half its imbalance, or with none.");
        let point = |(row, column): (usize, usize)| vec![row + 1, column + 1];
        let groups = solution.groups.iter().map(|&(first, sum)| row![point(first), sum, threads_for(sum)]);
        witness.table("groups", ["first_point", "imbalance", "threads"], groups);
        witness.say("These threads make every stitch once, and change side after each.");
        let threads = solution.threads();
        let stitches = threads.iter().zip(1usize..).flat_map(|(thread, number)| {
            let sides = ["front", "back"].into_iter().cycle().skip(usize::from(!thread.starts_on_front));
            let ends = thread.points.windows(2).zip(sides);
            ends.map(move |(ends, side)| row![number, side, point(ends[0]), point(ends[1])])
        });
        witness.table("stitches", ["thread", "side", "from", "to"], stitches);
    }

    fn draw(_: &Sides, solution: &Solution, canvas: &mut Canvas) {
        let (threads, place) =
            (solution.threads(), |(row, column): (usize, usize)| (column as f64, -(row as f64)));
        let marks = threads.iter().zip(1..).flat_map(|(thread, number)| {
            let tones =
                [Tone::Marked, Tone::Faint].into_iter().cycle().skip(usize::from(!thread.starts_on_front));
            let stitches = thread
                .points
                .windows(2)
                .zip(tones)
                .map(move |(ends, tone)| (Part::Line(place(ends[0]), place(ends[1])), tone.on("")));
            std::iter::once((Part::Dot(place(thread.points[0])), Tone::Plain.on(number))).chain(stitches)
        });
        canvas.plane(
            format!("Threads: {}. Each starts at its number, and is dashed at the back.", solution.count),
            marks,
        );
    }
}

fn sparse(dice: &mut Dice) -> Mark {
    if dice.one_in(3) { dice.pick(&MARKS[1..]) } else { Mark::Empty }
}

fn sides(dice: &mut Dice, cell: fn(&mut Dice) -> [Mark; 2]) -> Sides {
    let (rows, columns) = (dice.side(ROWS), dice.side(COLUMNS));
    let cells = dice.list(rows, |dice, _| dice.list(columns, |dice, _| cell(dice)));
    [0, 1].map(|side| cells.iter().map(|row| row.iter().map(|cell| cell[side]).collect()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    /// A side, and two grid points in order.
    type Stitch = (usize, [(usize, usize); 2]);

    fn stitches(sides: &Sides) -> Vec<Stitch> {
        let mut all = Vec::new();
        for (side, rows) in sides.iter().enumerate() {
            for (r, row) in rows.iter().enumerate() {
                for (c, &mark) in row.iter().enumerate() {
                    let diagonals =
                        [(Mark::Falling, [(r, c), (r + 1, c + 1)]), (Mark::Rising, [(r, c + 1), (r + 1, c)])];
                    let present =
                        diagonals.into_iter().filter(|diagonal| [diagonal.0, Mark::Cross].contains(&mark));
                    all.extend(present.map(|diagonal| (side, diagonal.1)));
                }
            }
        }
        all.sort_unstable();
        all
    }

    /// The fewest threads for each set of stitches that ends with a given stitch, sewn a given way.
    fn fewest(stitches: &[Stitch]) -> usize {
        let ways = 2 * stitches.len();
        let mut best = vec![vec![usize::MAX / 2; ways]; 1 << stitches.len()];
        for set in 1..best.len() {
            for way in (0..ways).filter(|way| set >> (way / 2) & 1 == 1) {
                let (before, (side, ends)) = (set ^ 1 << (way / 2), stitches[way / 2]);
                let goes_on = |last: usize| {
                    stitches[last / 2].0 != side && stitches[last / 2].1[1 - last % 2] == ends[way % 2]
                };
                let counts = (0..ways).map(|last| best[before][last] + usize::from(!goes_on(last)));
                best[set][way] = if before == 0 { 1 } else { counts.min().unwrap() };
            }
        }
        best[best.len() - 1].iter().copied().min().unwrap_or(0)
    }

    fn assert_sewn(sides: &Sides, solution: &Solution) {
        let (threads, mut sewn) = (solution.threads(), Vec::new());
        for thread in &threads {
            for (ends, at) in thread.points.windows(2).zip(usize::from(!thread.starts_on_front)..) {
                sewn.push((at % 2, [ends[0].min(ends[1]), ends[0].max(ends[1])]));
            }
        }
        sewn.sort_unstable();
        assert_eq!((threads.len(), sewn), (solution.count, stitches(sides)));
    }

    #[test]
    fn agrees_with_trying_every_order() {
        for_small_cases(&Judge, |sides, solution| {
            assert_sewn(sides, solution);
            if stitches(sides).len() <= 10 {
                assert_eq!(solution.count, fewest(&stitches(sides)));
            }
        });
    }

    #[test]
    fn loops_are_spliced_in_on_larger_cloths() {
        for case in crate::Case::growing(&Judge, Size::Judge, 0, 60).filter(|case| case.input().len() < 5_000)
        {
            let (sides, solution) = solved::<Judge>(case.input(), Rules::Judge).unwrap();
            assert_sewn(&sides, &solution);
        }
    }

    #[test]
    fn no_thread_for_a_balanced_group_is_caught() {
        let halved = |sides: &Sides| {
            Judge::solve(sides).unwrap().groups.iter().map(|group| group.1 / 2).sum::<usize>()
        };
        assert_common_mistake(&Judge, Size::Judge, |sides| halved(sides).to_string());
        assert_named(&Judge, Some(0), Size::Judge, |sides| {
            halved(sides).max(stitches(sides).len().min(1)).to_string()
        });
    }
}
