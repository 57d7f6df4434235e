//! Keep as many segments as possible, so that no two overlap.
//!
//! Go through the segments by their right ends, and keep each that starts no earlier than the last
//! kept one ends. To see that this is best, put a pin just left of each kept right end:
//!
//! ```text
//! [=====|]  [===|]       kept
//!    [--|-----] |        skipped
//!       |     [-|---]    skipped
//! ```
//!
//! A segment is skipped only if it starts before the last kept end, and it ends no earlier, so it
//! holds that pin. Thus every segment holds a pin. Segments that share a pin overlap, so nobody can
//! keep more segments than there are pins. Sorting takes O(n log n).

use crate::kit::*;

/// A largest set of segments that do not overlap.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Their indices, from left to right. Every segment holds the point ½ before the end of one of them.
    pub kept: Vec<usize>,
}

/// Each segment is a start and a later end. One may start exactly where another ends.
///
/// ```
/// let solution = tilewright_classics::greedy::disjoint_segments::solve(&[(3, 6), (2, 5), (0, 3)])?;
/// assert_eq!(solution.kept, [2, 0]);
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(segments: &[(i64, i64)]) -> Result<Solution> {
    ensure!(segments.iter().all(|(start, end)| start < end), "a segment must end after it starts");
    let (mut kept, mut free_from) = (Vec::new(), i64::MIN);
    for index in order_by_key(segments, |segment| segment.1) {
        let (start, end) = segments[index];
        if start >= free_from {
            kept.push(index);
            free_from = end;
        }
    }
    Ok(Solution { kept })
}

/// Sorts single words, each the leading bits of a key and then its index, which is twice as quick as
/// sorting pairs. Keys that agree in those bits are put right afterwards.
fn order_by_key<T>(values: &[T], key: impl Fn(&T) -> i64) -> impl Iterator<Item = usize> {
    let (least, most) = values
        .iter()
        .map(&key)
        .fold((i64::MAX, i64::MIN), |(least, most), key| (least.min(key), most.max(key)));
    let index_bits = usize::BITS - values.len().leading_zeros();
    let lost_bits = index_bits.saturating_sub(most.abs_diff(least).leading_zeros());
    let index = move |word: u64| (word & ((1 << index_bits) - 1)) as usize;
    let word = |(value, at): (&T, u64)| (key(value).abs_diff(least) >> lost_bits << index_bits) | at;
    let mut words: Vec<u64> = values.iter().zip(0..).map(word).collect();
    words.sort_unstable();
    if lost_bits > 0 {
        for alike in words.chunk_by_mut(|a, b| a >> index_bits == b >> index_bits) {
            alike.sort_by_cached_key(|&word| key(&values[index(word)]));
        }
    }
    words.into_iter().map(index)
}

const COUNT: Limit = Limit::new("n", 7, 1..=1_000_000, 1..=10_000_000);
const END: Limit = Limit::new("aᵢ, bᵢ", 9, 0..=1_000_000, -10i64.pow(18)..=10i64.pow(18));
/// Ten million rows of JSON would take over a gigabyte.
const MOST_LISTED: usize = 1_000_000;

type Segments = Vec<(i64, i64)>;

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Segments;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "disjoint-segments",
        judges: &["Luogu P1803"],
        aliases: &["凌乱的yyy"],
        layout: "n\na₁ b₁\n…\naₙ bₙ\n",
        limits: &[COUNT, END],
        sample: Example { input: "5\n0 9\n1 4\n3 5\n4 7\n8 10\n", output: "3\n" },
        counterexample: Example { input: "2\n0 1\n1 2\n", output: "1\n" },
        english: Text {
            title: "Disjoint segments",
            task: "Keep as many of n segments as possible, so that no two overlap. One may start exactly where another ends.",
            input: "n, then n lines `aᵢ bᵢ`: the ends of a segment, integers with aᵢ less than bᵢ.",
            output: "The number of segments kept.",
            hints: [
                "Which segment is safest to keep as the leftmost: the one that starts first, the shortest, or \
                 another?",
                "All that the later segments care about is where it ends.",
            ],
            method: "Sort by right end, and keep each segment that starts no earlier than the last kept one ends. This \
                     takes O(n log n).",
            mistake: "Counting a shared endpoint as an overlap loses segments that only touch.",
        },
        chinese: Text {
            title: "线段覆盖",
            task: "从 n 条线段中保留尽量多的线段，使它们两两不重叠。一条线段可以恰好从另一条结束的位置开始。",
            input: "第一行 n，接下来 n 行，每行 `aᵢ bᵢ`，是一条线段的两个端点，均为整数，且 aᵢ 小于 bᵢ。",
            output: "最多能保留的线段条数。",
            hints: [
                "最左边保留哪条线段最稳妥：最早开始的、最短的，还是别的？",
                "后面的线段只关心它在哪里结束。",
            ],
            method: "按右端点排序，依次保留左端点不早于上一条已保留线段右端点的线段。时间复杂度 O(n log n)。",
            mistake: "把共用一个端点也当作重叠，会漏掉只是首尾相接的线段。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[Mistake {
        words: [
            "Taking segments in order of their starts, and not of their ends.",
            "按起点而不是终点的顺序选取线段。",
        ],
        example: Example { input: "3\n3 4\n1 2\n0 5\n", output: "1\n" },
    }];

    const GENERATORS: &[Generator<Segments>] = &[
        ("random", |dice| {
            let (count, (least, most)) = (dice.size(COUNT), dice.range(END));
            scattered(dice, count, (least, most), most - least)
        }),
        ("short", |dice| {
            let (count, (least, most)) = (dice.size(COUNT), dice.range(END));
            scattered(dice, count, (least, most), 3 + (most - least) / count as i64)
        }),
        ("touching", |dice| {
            let count = dice.size(COUNT);
            scattered(dice, count, (0, count as i64), 2)
        }),
        ("nested", |dice| {
            let (count, (least, most)) = (dice.size(COUNT), dice.range(END));
            let middle = least.midpoint(most);
            dice.list(count, |dice, _| (dice.between(least, middle), dice.between(middle + 1, most)))
        }),
    ];

    fn read(text: &mut Scanner) -> Result<Segments> {
        let count = text.integer(COUNT)?;
        text.list(count, |text| {
            let (start, end) = (text.integer(END)?, text.integer(END)?);
            text.require(start < end, "bᵢ must be greater than aᵢ")?;
            Ok((start, end))
        })
    }

    fn write_input(segments: &Segments, out: &mut Printer) {
        out.line(segments.len());
        segments.iter().for_each(|&(start, end)| out.row([start, end]));
    }

    fn solve(segments: &Segments) -> Result<Solution> {
        solve(segments)
    }

    fn write(_: &Segments, solution: &Solution, out: &mut Printer) {
        out.line(solution.kept.len());
    }

    fn explain(segments: &Segments, solution: &Solution, witness: &mut Witness) {
        witness.say(
            "These do not overlap. Every segment of the input holds one of the pins, so no more can be kept.",
        );
        let rows = solution.kept.iter().take(MOST_LISTED).map(|&index| {
            let (start, end) = segments[index];
            row![index + 1, start, end, crate::shared::decimal::exact(10 * i128::from(end) - 5, 1)]
        });
        witness.table("kept", ["segment", "start", "end", "pin"], rows);
        if solution.kept.len() > MOST_LISTED {
            witness.fact("kept_but_not_listed", solution.kept.len() - MOST_LISTED);
        }
    }

    fn draw(segments: &Segments, solution: &Solution, canvas: &mut Canvas) {
        let rows = segments.iter().enumerate().map(|(at, &(start, end))| {
            (
                at + 1,
                [start as f64, end as f64],
                Tone::marked_if(solution.kept.contains(&at)).on(format!("{start}..{end}")),
            )
        });
        canvas.intervals("The marked segments do not overlap. Every segment holds a point just before the end of one of them.", rows);
    }
}

fn scattered(dice: &mut Dice, count: usize, (least, most): (i64, i64), longest: i64) -> Segments {
    dice.list(count, |dice, _| {
        let start = dice.between(least, most - 1);
        (start, start + dice.between(1, longest.min(most - start)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    #[test]
    fn agrees_with_trying_every_subset() {
        for_small_cases(&Judge, |segments, Solution { kept }| {
            let overlap = |i: usize, j: usize| segments[i].0 < segments[j].1 && segments[j].0 < segments[i].1;
            let is_disjoint = |set: &u32| {
                let members = (0..segments.len()).filter(|at| set >> at & 1 == 1);
                members.clone().all(|i| members.clone().all(|j| i == j || !overlap(i, j)))
            };
            let best = (0..1 << segments.len()).filter(is_disjoint).map(u32::count_ones).max();
            assert_eq!(Some(kept.len() as u32), best);
            assert!(kept.windows(2).all(|pair| segments[pair[0]].1 <= segments[pair[1]].0));
            for &(start, end) in segments {
                assert!(kept.iter().any(|&index| (start + 1..=end).contains(&segments[index].1)));
            }
        });
    }

    #[test]
    fn ends_that_differ_only_in_their_last_bits_are_told_apart() {
        let (least, most) = (i64::MIN, i64::MAX);
        let segments = [(most - 1, most), (most - 2, most - 1), (least + 1, least + 2), (least, least + 1)];
        assert_eq!(solve(&segments).unwrap().kept, [3, 2, 1, 0]);
        assert_eq!(solve(&[]).unwrap().kept, [0usize; 0]);
    }

    fn sweep(segments: &Segments, key: fn(&(i64, i64)) -> i64, clearance: i64) -> String {
        let (mut sorted, mut free_from) = (segments.clone(), i64::MIN);
        sorted.sort_by_key(key);
        sorted.retain(|&(start, end)| {
            let fits = start >= free_from;
            free_from = if fits { end + clearance } else { free_from };
            fits
        });
        sorted.len().to_string()
    }

    #[test]
    fn refusing_to_touch_and_sorting_by_start_are_caught() {
        assert_common_mistake(&Judge, Size::Judge, |segments| sweep(segments, |segment| segment.1, 1));
        assert_named(&Judge, Some(0), Size::Judge, |segments| sweep(segments, |segment| segment.0, 0));
    }
}
