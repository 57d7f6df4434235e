//! Join piles two at a time as cheaply as possible, by Huffman's rule.
//!
//! The joins form a tree, and a pile is paid for once at each join above it. So the cost is the sum
//! of size × depth. Swapping a small pile with a deeper, larger one never costs more, so some best
//! tree has the two smallest piles side by side at the bottom. Join those, and the same problem
//! remains with one pile fewer.
//!
//! ```text
//!       15
//!      /  \
//!     6    9       3 + 6 + 15 = 24 = 1×3 + 2×3 + 3×2 + 9×1
//!    / \
//!   3   3
//!  / \
//! 1   2
//! ```
//!
//! New piles come out in rising order, so they need no heap: the smallest pile is at the front of
//! the sorted input or of the queue of new piles. This takes O(n) after sorting.

use std::collections::VecDeque;

use crate::kit::*;

/// The cheapest way to join the piles.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The sizes of all the new piles together.
    pub cost: u128,
    /// For each depth from 0, how many of the piles lie at it in the tree. Larger piles lie higher.
    pub piles_at_depth: Vec<usize>,
    sorted: Vec<u64>,
}

/// Takes the sizes of 1 to 10,000,000 piles.
///
/// ```
/// let solution = tilewright_classics::greedy::merge_fruit::solve(&[9, 1, 3, 2])?;
/// assert_eq!(solution.cost, 24);
/// assert!(solution.joins().eq([(1, 2), (3, 3), (6, 9)]));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(sizes: &[u64]) -> Result<Solution> {
    COUNT.check(sizes.len())?;
    let mut sorted = sizes.to_vec();
    sorted.sort_unstable();
    let (mut cost, mut originals) = (0, Vec::with_capacity(sizes.len()));
    for ((a, b), taken) in joins(&sorted) {
        cost += a + b;
        originals.push(taken);
    }
    // New piles are used in the order of their making, so each level of the tree is a run of joins.
    let (mut piles_at_depth, mut level) = (vec![usize::from(sizes.len() == 1)], originals.len().min(1));
    while level > 0 {
        let piles: usize = originals.drain(originals.len() - level..).map(usize::from).sum();
        piles_at_depth.push(piles);
        level = 2 * level - piles;
    }
    Ok(Solution { cost, piles_at_depth, sorted })
}

impl Solution {
    /// The sizes of the two piles of each join, in order.
    pub fn joins(&self) -> impl Iterator<Item = (u128, u128)> {
        joins(&self.sorted).map(|(sizes, _)| sizes)
    }
}

/// With each join, how many of its two piles are from the input.
fn joins(mut sorted: &[u64]) -> impl Iterator<Item = ((u128, u128), u8)> {
    let mut made: VecDeque<u128> = VecDeque::new();
    std::iter::from_fn(move || {
        let before = sorted.len();
        let mut smallest = || match sorted.first() {
            Some(&size) if made.front().is_none_or(|&new| u128::from(size) <= new) => {
                sorted = &sorted[1..];
                Some(u128::from(size))
            }
            _ => made.pop_front(),
        };
        let (a, b) = (smallest()?, smallest()?);
        made.push_back(a + b);
        Some(((a, b), (before - sorted.len()) as u8))
    })
}

const COUNT: Limit = Limit::new("n", 6, 1..=10_000, 1..=10_000_000);
const SIZE: Limit = Limit::new("aᵢ", 9, 1..=20_000, 1..=10i64.pow(18));
/// With more piles than this, the depths alone describe the tree.
const MOST_LISTED: usize = 100_000;

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Vec<u64>;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "merge-fruit",
        judges: &["Luogu P1090"],
        aliases: &["合并果子"],
        layout: "n\na₁ a₂ … aₙ\n",
        limits: &[COUNT, SIZE],
        sample: Example { input: "5\n4 7 3 5 4\n", output: "53\n" },
        counterexample: Example { input: "4\n1 1 1 1\n", output: "9\n" },
        english: Text {
            title: "Merge fruit",
            task: "Join n piles of fruit into one, any two at a time. A join costs the size of the new pile. Spend as \
                   little as possible.",
            input: "n, then the n sizes. At the judge the answer is below 2^31; ours can need 128 bits.",
            output: "The total cost, which is 0 for a single pile.",
            hints: [
                "A pile is paid for once in every join that it takes part in.",
                "So which piles should take part in the most joins? A new pile is a pile like any other.",
            ],
            method: "Always join the two smallest piles. A heap does this in O(n log n). New piles come out in rising \
                     order, so after sorting, two queues do it in O(n).",
            mistake: "Sorting once and adding each pile to one growing pile forgets that the new pile may no longer be \
                      among the two smallest.",
        },
        chinese: Text {
            title: "果子合并",
            task: "把 n 堆果子合并成一堆，每次任选两堆合并，代价为新堆的大小。求最小的总代价。",
            input: "先是 n，然后是 n 堆果子的大小。评测数据的答案小于 2^31；在我们的范围内可能需要 128 位整数。",
            output: "最小的总代价。只有一堆时为 0。",
            hints: [
                "一堆果子每参与一次合并，就要为它付一次代价。",
                "那么哪些堆应该参与最多次合并？新合成的堆与其他堆没有区别。",
            ],
            method: "每次合并最小的两堆。用堆实现为 O(n log n)。新堆的大小是单调不减的，所以排序之后用两个队列只需 O(n)。",
            mistake: "只排序一次，然后把各堆依次并入同一堆；但合并出的新堆未必仍是最小的两堆之一。",
        },
    };

    const GENERATORS: &[Generator<Vec<u64>>] = &[
        ("random", |dice| piles(dice, Dice::value)),
        ("ties", |dice| piles(dice, |dice, _| dice.between(1, 2))),
        ("overflow", |dice| piles(dice, |dice, limit| dice.extreme(limit, 1_000))),
        ("deep-tree", |dice| {
            piles(dice, |dice, limit| 1 << dice.between(0, dice.range(limit).1.ilog2().into()))
        }),
    ];

    fn read(text: &mut Scanner) -> Result<Vec<u64>> {
        let count = text.integer(COUNT)?;
        let sizes = text.list(count, |text| text.integer(SIZE))?;
        text.require(!text.is_judge() || solve(&sizes)?.cost < 1 << 31, "the answer must be below 2^31")?;
        Ok(sizes)
    }

    fn write_input(sizes: &Vec<u64>, out: &mut Printer) {
        out.line(sizes.len());
        out.row(sizes);
    }

    fn solve(sizes: &Vec<u64>) -> Result<Solution> {
        solve(sizes)
    }

    fn write(_: &Vec<u64>, solution: &Solution, out: &mut Printer) {
        out.line(solution.cost);
    }

    fn explain(sizes: &Vec<u64>, solution: &Solution, witness: &mut Witness) {
        if sizes.len() <= MOST_LISTED {
            witness.say("Each join takes the two smallest piles, and the new piles add up to the cost.");
            witness.table(
                "joins",
                ["first", "second", "new_pile"],
                solution.joins().map(|(a, b)| row![a, b, a + b]),
            );
        }
        witness
            .say("A pile is paid for once at each join above it, so depth × total size adds up to the cost.");
        let mut rest = &solution.sorted[..];
        let levels = solution.piles_at_depth.iter().enumerate().filter(|level| *level.1 > 0);
        let rows = levels.map(|(depth, &count)| {
            let piles;
            (rest, piles) = rest.split_at(rest.len() - count);
            row![
                depth,
                count,
                piles[0],
                piles[count - 1],
                piles.iter().copied().map(u128::from).sum::<u128>()
            ]
        });
        witness.table("depths", ["depth", "piles", "smallest", "largest", "total_size"], rows);
    }

    fn draw(_: &Vec<u64>, solution: &Solution, canvas: &mut Canvas) {
        let (mut made, mut nodes, mut piles) =
            (VecDeque::new(), Vec::new(), solution.sorted.iter().peekable());
        for (a, b) in solution.joins().take(MOST_DRAWN + 1) {
            let children = [a, b].map(|size| {
                if piles.next_if(|&&pile| u128::from(pile) == size).is_none() {
                    return made.pop_front().expect("a pile is from the input, or was made");
                }
                nodes.push((Tone::Plain.on(size), Vec::new()));
                nodes.len() - 1
            });
            made.push_back(nodes.len());
            nodes.push((Tone::Marked.on(a + b), children.to_vec()));
        }
        nodes.extend(piles.take(1).map(|pile| (Tone::Plain.on(pile), Vec::new())));
        canvas.tree(format!("The marked piles are made by joins, and add up to {}.", solution.cost), nodes);
    }
}

/// Even a balanced tree keeps these within the judge's 31 bits.
fn piles(dice: &mut Dice, draw: fn(&mut Dice, Limit) -> i64) -> Vec<u64> {
    let count = dice.size(COUNT);
    let payments = count as i64 * i64::from(count.ilog2() + 1);
    let limit = if dice.is_judge() { SIZE.at_most(i64::from(i32::MAX) / payments) } else { SIZE };
    dice.list(count, |dice, _| draw(dice, limit) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    /// Tries every way to part a set of piles between the two sides of its last join.
    fn cheapest_tree(sizes: &[u64]) -> u128 {
        let mut best = vec![0; 1 << sizes.len()];
        for set in 1..best.len() {
            let total: u128 =
                (0..sizes.len()).filter(|at| set >> at & 1 == 1).map(|at| u128::from(sizes[at])).sum();
            let parts = (1..set).filter(|part| part & set == *part);
            best[set] = parts.map(|part| best[part] + best[set ^ part] + total).min().unwrap_or(0);
        }
        best[best.len() - 1]
    }

    #[test]
    fn agrees_with_trying_every_tree() {
        for_small_cases(&Judge, |sizes, solution| {
            assert_eq!(solution.cost, cheapest_tree(sizes));
            let mut piles: Vec<u128> = sizes.iter().map(|&size| size.into()).collect();
            for (a, b) in solution.joins() {
                for size in [a, b] {
                    piles.remove(piles.iter().position(|&pile| pile == size).unwrap());
                }
                piles.push(a + b);
            }
            assert_eq!((piles.len(), solution.joins().map(|(a, b)| a + b).sum()), (1, solution.cost));
            let depths =
                solution.piles_at_depth.iter().zip(0u128..).flat_map(|(&count, depth)| vec![depth; count]);
            assert_eq!(depths.clone().map(|depth| 64u32 >> depth).sum::<u32>(), 64);
            let paid =
                depths.zip(solution.sorted.iter().rev()).map(|(depth, &size)| depth * u128::from(size));
            assert_eq!(paid.sum::<u128>(), solution.cost);
        });
    }

    #[test]
    fn one_growing_pile_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |sizes| {
            let sorted = solve(sizes).unwrap().sorted;
            (2..=sorted.len()).map(|count| sorted[..count].iter().sum::<u64>()).sum::<u64>().to_string()
        });
    }

    #[test]
    fn a_64_bit_cost_is_caught() {
        assert_caught(&Judge, Size::Max, |sizes| (solve(sizes).unwrap().cost as u64).to_string());
    }
}
