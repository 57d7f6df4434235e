//! Put the blocks of a disk in order, by following chains and cycles.
//!
//! Each place at the front of the disk waits for the data of one block. If the place is free, move
//! that data in. This frees another block, which may be waiting in turn: a chain, in which every
//! block moves once. When no waiting place is free, the misplaced blocks wait for each other in
//! cycles. The first to move in a cycle finds its own place taken, so it must move twice.
//!
//! ```text
//! chain   _ A B    A B _              two moves
//! cycle   B A _    _ A B    A _ B    A B _      three moves
//! ```
//!
//! So the fewest moves are the misplaced blocks plus the cycles. Following them takes O(N).

use crate::kit::*;

/// The fewest moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How many there are.
    pub count: usize,
    /// The blocks of all the runs. In a run, each is filled from the next.
    blocks: Vec<u32>,
    /// Where each run begins in `blocks`, and where the last one ends.
    bounds: Vec<u32>,
}

/// The moves that settle one chain or cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run<'a>(&'a [u32]);

impl<'a> Run<'a> {
    /// Whether it begins by parking a block, and ends by fetching it.
    pub fn is_cycle(self) -> bool {
        self.0.first() == self.0.last()
    }

    /// Each is from a used block to a free one.
    pub fn moves(self) -> impl Iterator<Item = (usize, usize)> + 'a {
        self.0.windows(2).map(|pair| (pair[1] as usize, pair[0] as usize))
    }
}

impl Solution {
    /// The chains and then the cycles, in the order in which they can be carried out.
    pub fn runs(&self) -> impl Iterator<Item = Run<'_>> {
        self.bounds.windows(2).map(|pair| Run(&self.blocks[pair[0] as usize..pair[1] as usize]))
    }
}

/// `used` lists the blocks of all the files in order, so that the data in `used[i]` belongs in block i.
/// They must differ, and leave one of the disk's 2 to 5 × 10^6 blocks free.
///
/// ```
/// let solution = tilewright_classics::graphs::defragment::solve(3, &[1, 0])?;
/// let moves: Vec<_> = solution.runs().flat_map(|run| run.moves()).collect();
/// assert_eq!((solution.count, moves), (3, vec![(0, 2), (1, 0), (2, 1)]));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(blocks: usize, used: &[usize]) -> Result<Solution> {
    BLOCKS.check(blocks)?;
    ensure!(used.len() < blocks, "{NONE_FREE}");
    let mut is_used = vec![false; blocks];
    for &block in used {
        ensure!(block < blocks, "there is no block {block}");
        ensure!(!std::mem::replace(&mut is_used[block], true), "block {block} is used twice");
    }
    let mut sources: Vec<u32> = used.iter().map(|&block| block as u32).collect();
    let (mut blocks, mut bounds, spare) = (Vec::new(), vec![0], used.len() as u32);
    let chains = (0..spare).filter(|&place| !is_used[place as usize]).map(|place| (place, false));
    for (first, is_cycle) in chains.chain((0..spare).map(|place| (place, true))) {
        if sources[first as usize] == first {
            continue;
        }
        // Once the chains are done, all the blocks past the files are free.
        blocks.extend(is_cycle.then_some(spare));
        let mut place = first;
        while place < spare && sources[place as usize] != place {
            blocks.push(place);
            place = std::mem::replace(&mut sources[place as usize], place);
        }
        blocks.push(if is_cycle { spare } else { place });
        bounds.push(blocks.len() as u32);
    }
    Ok(Solution { count: blocks.len() + 1 - bounds.len(), blocks, bounds })
}

const NONE_FREE: &str = "the files must leave at least one block free";
const BLOCKS: Limit = Limit::new("N", 6, 2..=100_000, 2..=5_000_000);
const FILES: Limit = Limit::new("K", 3, 1..=99_999, 1..=4_999_999);

pub(crate) struct Input {
    blocks: usize,
    sizes: Vec<usize>,
    used: Vec<usize>,
}

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Input;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "defragment",
        judges: &["Luogu P1289"],
        aliases: &[],
        layout: "N K\nS b₁ b₂ … bₛ\n…\n",
        limits: &[BLOCKS, FILES],
        sample: Example { input: "8 2\n3 2 1 3\n2 5 7\n", output: "We need 5 move operations.\n" },
        counterexample: Example { input: "2 1\n1 2\n", output: "We need 2 move operations.\n" },
        english: Text {
            title: "Defragmenting a disk",
            task: "A disk has N blocks and K files. A move copies a used block to a free one, and frees the old. Find the \
                   fewest moves that put file 1 in the first blocks, file 2 right after it, and so on, each in its order.",
            input: "`N K`, then for each file its size S ≥ 1 and its S block numbers in order. All block numbers differ, \
                    and at least one block is free.",
            output: "`We need M move operations.` with the number of moves for M, even if it is 1; or \
                     `No optimization needed.` if it is 0.",
            hints: [
                "Every block has one place where it belongs. Draw an arrow to it.",
                "The arrows make chains and cycles. Which of them can start with no extra move?",
            ],
            method: "Follow each misplaced block to the place where it belongs, and on from there. A chain that ends at a \
                     free block costs its length. A cycle costs one more, since a block must be parked. This takes O(N).",
            mistake: "Not every such walk closes into a cycle. Charging a chain as a cycle counts too many moves, and \
                      dropping it counts too few.",
        },
        chinese: Text {
            title: "磁盘碎片整理",
            task: "磁盘有 N 个存储块和 K 个文件。一次移动把一个已用块的内容复制到某个空闲块，并释放原来的块。\
                   求最少的移动次数，使文件 1 占据最前面的块，文件 2 紧随其后，依此类推，且每个文件内部顺序不变。",
            input: "第一行 `N K`，然后对每个文件给出它的大小 S ≥ 1 以及按顺序排列的 S 个块号。所有块号互不相同，且至少有一个空闲块。",
            output: "输出 `We need M move operations.`，其中 M 为移动次数，M 为 1 时也用复数；\
                     若不需要移动，输出 `No optimization needed.`。",
            hints: [
                "每一块都有一个应去的位置。画一个指向那里的箭头。",
                "这些箭头构成链和环。哪一种不需要额外的移动就能开始？",
            ],
            method: "从每个位置不对的块出发，不断走向它应在的位置。终止于空闲块的链，代价等于链长；\
                     环需要先把一个块暂存到别处，代价为环长加 1。时间复杂度 O(N)。",
            mistake: "这样走下去不一定形成环。把链当作环会多算，把链漏掉则会少算。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[Mistake {
        words: [
            "Counting the moves of cycles, but not those of chains.",
            "只计算了环的移动次数，没有计算链的。",
        ],
        example: Example { input: "2 1\n1 2\n", output: "No optimization needed.\n" },
    }];

    const GENERATORS: &[Generator<Input>] = &[
        ("random", |dice| {
            disk(dice, |dice, blocks| {
                let mut used = dice.permutation(blocks);
                used.truncate(1 + dice.below(blocks - 1));
                used
            })
        }),
        ("cycles", |dice| disk(dice, |dice, blocks| dice.permutation(blocks - 1))),
        ("chain", |dice| disk(dice, |_, blocks| (1..blocks).collect())),
        ("swapped-pairs", |dice| disk(dice, |_, blocks| (0..blocks - 1).map(|place| place ^ 1).collect())),
        ("nearly-tidy", |dice| {
            disk(dice, |dice, blocks| {
                let (mut used, swaps): (Vec<usize>, _) = ((0..blocks).collect(), dice.below(3));
                dice.list(swaps, |dice, _| used.swap(dice.below(blocks), dice.below(blocks)));
                used.pop();
                used
            })
        }),
    ];

    fn read(text: &mut Scanner) -> Result<Input> {
        let blocks: usize = text.integer(BLOCKS)?;
        let files = text.integer(FILES.at_most(blocks as i64 - 1))?;
        let (mut used, mut is_used) = (Vec::new(), vec![false; blocks]);
        let sizes = text.list(files, |text| {
            let size = text.index("S", blocks)? + 1;
            text.require(used.len() + size < blocks, NONE_FREE)?;
            for _ in 0..size {
                let block = text.index("a block", blocks)?;
                text.require(!std::mem::replace(&mut is_used[block], true), "this block is used twice")?;
                used.push(block);
            }
            Ok(size)
        })?;
        Ok(Input { blocks, sizes, used })
    }

    fn write_input(input: &Input, out: &mut Printer) {
        out.row([input.blocks, input.sizes.len()]);
        let mut used = input.used.iter().map(|block| block + 1);
        input.sizes.iter().for_each(|&size| out.row([size].into_iter().chain(used.by_ref().take(size))));
    }

    fn solve(input: &Input) -> Result<Solution> {
        solve(input.blocks, &input.used)
    }

    fn write(_: &Input, solution: &Solution, out: &mut Printer) {
        out.line(sentence(solution.count));
    }

    fn explain(_: &Input, solution: &Solution, witness: &mut Witness) {
        witness.say(
            "Each move goes to a free block. Every misplaced block must move, and one in each cycle twice.",
        );
        let rows = solution.runs().zip(1usize..).flat_map(|(run, number)| {
            let kind = if run.is_cycle() { "cycle" } else { "chain" };
            run.moves().map(move |(from, to)| row![number, kind, from + 1, to + 1])
        });
        witness.table("moves", ["run", "kind", "from", "to"], rows);
    }

    fn draw(input: &Input, solution: &Solution, canvas: &mut Canvas) {
        let moves = solution
            .runs()
            .flat_map(|run| run.moves())
            .zip(1..)
            .map(|((from, to), turn)| (from, to, Tone::Marked.on(turn)));
        let blocks = (0..input.blocks)
            .map(|block| if input.used.contains(&block) { Tone::Plain } else { Tone::Faint }.on(block + 1));
        canvas.graph(
            "The moves between blocks, in order. Grey blocks are free at the start.",
            true,
            blocks,
            moves,
        );
    }
}

fn sentence(moves: usize) -> String {
    if moves == 0 { "No optimization needed.".into() } else { format!("We need {moves} move operations.") }
}

/// Cuts a list of blocks into files.
fn disk(dice: &mut Dice, used: fn(&mut Dice, usize) -> Vec<usize>) -> Input {
    let blocks = dice.size(BLOCKS);
    let used = used(dice, blocks);
    let (longest, mut left, mut sizes) = (dice.pick(&[used.len(), 5, 1]), used.len(), Vec::new());
    while left > 0 {
        let size = longest.min(left) - dice.below(longest.min(left));
        sizes.push(size);
        left -= size;
    }
    Input { blocks, sizes, used }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::Size;
    use crate::testing::*;

    fn fewest(input: &Input) -> usize {
        let tidy: Vec<usize> = (0..input.used.len()).collect();
        let (mut seen, mut level, mut moves) = (BTreeSet::new(), vec![input.used.clone()], 0);
        while !level.contains(&tidy) {
            for disk in std::mem::take(&mut level) {
                for free in (0..input.blocks).filter(|block| !disk.contains(block)) {
                    let moved = (0..disk.len()).map(|at| [&disk[..at], &[free], &disk[at + 1..]].concat());
                    level.extend(moved.filter(|disk| seen.insert(disk.clone())));
                }
            }
            moves += 1;
        }
        moves
    }

    #[test]
    fn agrees_with_searching_every_disk() {
        for_small_cases(&Judge, |input, solution| {
            let (mut disk, mut moves) = (input.used.clone(), 0);
            for (from, to) in solution.runs().flat_map(Run::moves) {
                assert!(to < input.blocks && !disk.contains(&to));
                *disk.iter_mut().find(|block| **block == from).unwrap() = to;
                moves += 1;
            }
            assert!(disk.into_iter().eq(0..input.used.len()));
            assert_eq!([moves, solution.count], [fewest(input); 2]);
        });
    }

    #[test]
    fn a_full_disk_or_a_shared_block_is_refused() {
        let place = |input| solved::<Judge>(input, Rules::Ours).err().unwrap().place();
        assert_eq!([place("3 2\n1 1\n2 2 3"), place("4 2\n1 1\n2 1 3")], [Some((3, 1)), Some((3, 3))]);
        assert!(solve(2, &[1, 0]).is_err() && solve(3, &[1, 1]).is_err() && solve(3, &[3]).is_err());
    }

    #[test]
    fn charging_or_dropping_chains_is_caught() {
        let priced = |input: &Input, chain: fn(usize) -> usize| -> usize {
            let price =
                |run: Run| if run.is_cycle() { run.moves().count() } else { chain(run.moves().count()) };
            Judge::solve(input).unwrap().runs().map(price).sum()
        };
        assert_common_mistake(&Judge, Size::Judge, |input| sentence(priced(input, |length| length + 1)));
        assert_named(&Judge, Some(0), Size::Judge, |input| sentence(priced(input, |_| 0)));
        let (input, solution) = solved::<Judge>("20 3  4 2 3 11 12  1 7  3 18 5 10", Rules::Judge).unwrap();
        assert_eq!([priced(&input, |length| length + 1), priced(&input, |_| 0), solution.count], [13, 3, 9]);
    }
}
