//! Shoot one of the two white cells of each column, so that every row is hit.
//!
//! See each row as a vertex, and each column as an edge between its two white rows. A shot points
//! an edge at one of its ends, and every vertex needs an edge that points at it.
//!
//! A component that is a tree has k rows but only k − 1 columns, so it cannot be served. Any other
//! component has a spare edge, one that closes a cycle. Point that at one of its ends, and point a
//! spanning tree away from there:
//!
//! ```text
//! 1 --> 2 --> 4
//! ^     |
//! |     v       the spare edge 3-1 serves 1, and the tree serves the rest
//! '---- 3
//! ```
//!
//! A union-find spots the spare edges, and one search points the trees: almost O(r + c). The
//! well-known greedy, which serves the row with the fewest unused columns first, is right too.

use crate::kit::*;
use crate::shared::graph::Graph;
use crate::shared::union_find::{NoOffset, UnionFind};

/// A volley that hits every row, or why there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solution {
    /// Every row can be hit.
    #[non_exhaustive]
    Volley {
        /// For each column, the row that is shot.
        shots: Vec<usize>,
        /// For each row, a column that hits it.
        serving: Vec<usize>,
    },
    /// Some rows have too few columns between them.
    #[non_exhaustive]
    Shortage {
        /// Those rows, in rising order.
        rows: Vec<usize>,
        /// All the columns with a white cell in them, in rising order. They are one fewer.
        columns: Vec<usize>,
    },
}

/// Each column is its two different white rows. There may be up to 1,000,000 rows, and as many columns.
///
/// ```
/// use tilewright_classics::greedy::shooting_contest::{Solution, solve};
///
/// let Solution::Volley { shots, .. } = solve(3, &[(0, 1), (1, 2), (0, 1)])? else { panic!() };
/// assert_eq!(shots, [1, 2, 0]);
/// assert!(matches!(solve(3, &[(0, 1), (1, 2)])?, Solution::Shortage { .. }));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(rows: usize, columns: &[(usize, usize)]) -> Result<Solution> {
    ROWS.check(rows.max(2))?;
    COLUMNS.check(columns.len().max(2))?;
    ensure!(
        columns.iter().all(|&(a, b)| a != b && a.max(b) < rows),
        "a column must have two different rows, both below {rows}"
    );
    let (mut components, graph) = (UnionFind::new(rows), Graph::undirected(rows, columns.iter().copied()));
    let spares: Vec<usize> = (0..columns.len())
        .filter(|&at| components.join(columns[at].0, columns[at].1, NoOffset).is_none())
        .collect();
    let mut shots: Vec<usize> = columns.iter().map(|column| column.0).collect();
    let (mut serving, mut waiting) = (vec![UNSERVED; rows], std::collections::VecDeque::new());
    for spare in spares {
        if serving[shots[spare]] == UNSERVED {
            serving[shots[spare]] = spare;
            waiting.push_back(shots[spare]);
        }
        while let Some(row) = waiting.pop_front() {
            for step in graph.from(row) {
                if step.edge() != spare && serving[step.to()] == UNSERVED {
                    (serving[step.to()], shots[step.edge()]) = (step.edge(), step.to());
                    waiting.push_back(step.to());
                }
            }
        }
    }
    let Some(missed) = serving.iter().position(|&column| column == UNSERVED) else {
        return Ok(Solution::Volley { shots, serving });
    };
    let tree = components.find(missed).0;
    Ok(Solution::Shortage {
        rows: (0..rows).filter(|&row| components.find(row).0 == tree).collect(),
        columns: (0..columns.len()).filter(|&at| components.find(columns[at].0).0 == tree).collect(),
    })
}

const UNSERVED: usize = usize::MAX;
const BLOCKS: Limit = Limit::new("x", 3, 1..=5, 1..=500_000);
const ROWS: Limit = Limit::new("r", 6, 2..=1_000, 2..=1_000_000);
const COLUMNS: Limit = Limit::new("c", 6, 2..=1_000, 2..=1_000_000);

pub(crate) struct Block {
    rows: usize,
    columns: Vec<(usize, usize)>,
}

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Vec<Block>;
    type Answer = Vec<Solution>;

    const ABOUT: About = About {
        slug: "shooting-contest",
        judges: &["POJ 1719"],
        aliases: &["Shooting Contest"],
        layout: "x\nr c\nu₁ v₁\n…\n",
        limits: &[BLOCKS, ROWS, COLUMNS],
        sample: Example { input: "2\n3 3\n1 2\n2 3\n3 1\n4 4\n1 2\n3 4\n1 2\n2 1\n", output: "1 2 3\nNO\n" },
        counterexample: Example { input: "1\n2 2\n1 2\n1 2\n", output: "NO\n" },
        english: Text {
            title: "Shooting contest",
            task: "A target has r rows and c columns, and each column has exactly two white cells. Shoot one white cell \
                   in each column, so that every row is hit.",
            input: "The number x of blocks. Each block is `r c` with r ≤ c, then c lines with the two different white \
                    rows of a column. All the blocks together have at most 10^6 columns.",
            output: "A line for each block: the row that is shot in each column, or `NO`. Any valid volley is accepted.",
            hints: [
                "Every row needs a column of its own, and each column can serve one of two rows.",
                "Draw a column as an edge between its two rows. When does a connected part have enough edges?",
            ],
            method: "See rows as vertices and columns as edges. A volley exists exactly when every component has a \
                     cycle. Point one edge of the cycle at one of its ends, and a spanning tree away from there. This \
                     takes O(r + c). Always serving the row with the fewest unused columns works too.",
            mistake: "Two columns with the same white rows are a cycle. An adjacency matrix, or a search that never goes \
                      back to the parent vertex, misses it.",
        },
        chinese: Text {
            title: "射击竞赛",
            task: "靶子有 r 行 c 列，每列恰好有两个白格。在每一列射中一个白格，使每一行都至少被射中一次。",
            input: "先是数据组数 x。每组先是 `r c`（r ≤ c），接下来 c 行，每行是一列中两个白格所在的行号，二者不同。\
                    各组的列数之和不超过 10^6。",
            output: "每组一行：依次输出每一列射中的行号，无解则输出 `NO`。任何合法的方案都算正确。",
            hints: [
                "每一行都需要一个属于自己的列，而每一列只能在两行中选一行。",
                "把每一列画成连接它那两行的边。一个连通块什么时候有足够多的边？",
            ],
            method: "把行看作顶点，列看作边。有解当且仅当每个连通块都含有环。让环上的一条边指向它的一个端点，再让生成树从该点向外指。\
                     时间复杂度 O(r + c)。每次先处理可用列最少的行，这样贪心也是对的。",
            mistake: "白格位置相同的两列也构成一个环。使用邻接矩阵，或者搜索时一律不走回父结点，都会漏掉它。",
        },
    };

    const GENERATORS: &[Generator<Vec<Block>>] = &[
        ("random", |dice| {
            blocks(dice, |dice, count| {
                let rows = dice.between(2, count as i64) as usize;
                Block { rows, columns: dice.list(count, |dice, at| column_from(dice, at % rows, rows)) }
            })
        }),
        ("twin-columns", |dice| {
            blocks(dice, |dice, rows| {
                let columns = dice.list(rows, |dice, at| (at, if at == 0 { 1 } else { dice.below(at) }));
                Block { rows, columns }
            })
        }),
        ("long-cycle", |dice| {
            blocks(dice, |_, rows| Block {
                rows,
                columns: (0..rows).map(|at| (at, (at + 1) % rows)).collect(),
            })
        }),
        ("no-solution", |dice| {
            blocks(dice, |dice, rows| {
                // The rows from `root` on form a tree, which is cut off from the others.
                let root = dice.between(2, rows as i64 - 1) as usize;
                let columns = dice.list(rows, |dice, at| match at > root {
                    true => (at, root + dice.below(at - root)),
                    false => column_from(dice, at % root, root),
                });
                Block { rows, columns }
            })
        }),
        ("many-blocks", |dice| {
            let count = dice.size(BLOCKS);
            dice.list(count, |dice, _| Block { rows: 2, columns: vec![(0, 1), dice.pick(&[(0, 1), (1, 0)])] })
        }),
    ];

    const CHECKER: Option<Checker<Vec<Block>, Vec<Solution>>> = Some(|blocks, solutions, output| {
        for ((block, solution), number) in blocks.iter().zip(solutions).zip(1..) {
            if output.peek() == "NO" {
                output.word("NO")?;
                insist!(
                    output,
                    matches!(solution, Solution::Shortage { .. }),
                    ["block {number} has a volley", "第 {number} 组有解"]
                );
                continue;
            }
            let mut is_hit = vec![false; block.rows];
            for (&(a, b), column) in block.columns.iter().zip(1..) {
                let row: i64 = output.integer(Limit::between("a row", i64::MIN, i64::MAX))?;
                let is_white = row == a as i64 + 1 || row == b as i64 + 1;
                insist!(
                    output,
                    is_white,
                    [
                        "in block {number}, row {row} of column {column} is not white",
                        "第 {number} 组中，第 {column} 列的第 {row} 行不是白格"
                    ]
                );
                is_hit[row as usize - 1] = true;
            }
            let missed = is_hit.iter().take_while(|&&is_hit| is_hit).count();
            insist!(
                output,
                missed == block.rows,
                ["in block {number}, row {} is not hit", "第 {number} 组中，第 {} 行没有被击中"],
                missed + 1
            );
        }
        Ok(())
    });

    fn read(text: &mut Scanner) -> Result<Vec<Block>> {
        let (count, mut all_columns) = (text.integer(BLOCKS)?, 0);
        text.list(count, |text| {
            let rows: usize = text.integer(ROWS)?;
            let count: usize = text.integer(COLUMNS.at_least(rows as i64))?;
            all_columns += count;
            text.require(
                COLUMNS.check(all_columns).is_ok(),
                "the blocks have more than 10^6 columns in all",
            )?;
            let columns = text.list(count, |text| {
                let (a, b) = (text.index("a row", rows)?, text.index("a row", rows)?);
                text.require(a != b, "the two white rows of a column must differ")?;
                Ok((a, b))
            })?;
            Ok(Block { rows, columns })
        })
    }

    fn write_input(blocks: &Vec<Block>, out: &mut Printer) {
        out.line(blocks.len());
        for Block { rows, columns } in blocks {
            out.row([*rows, columns.len()]);
            columns.iter().for_each(|(a, b)| out.row([a + 1, b + 1]));
        }
    }

    fn solve(blocks: &Vec<Block>) -> Result<Vec<Solution>> {
        blocks.iter().map(|block| solve(block.rows, &block.columns)).collect()
    }

    fn write(_: &Vec<Block>, solutions: &Vec<Solution>, out: &mut Printer) {
        for solution in solutions {
            match solution {
                Solution::Volley { shots, .. } => out.row(shots.iter().map(|row| row + 1)),
                Solution::Shortage { .. } => out.line("NO"),
            }
        }
    }

    fn explain(_: &Vec<Block>, solutions: &Vec<Solution>, witness: &mut Witness) {
        witness
            .say("With a volley, each row has a column of its own. Without one, the short rows have white");
        witness.say("cells only in the columns beside them, which are one too few.");
        let numbered = |indices: &[usize]| Some(indices.iter().map(|index| index + 1).collect::<Vec<_>>());
        let rows = solutions.iter().zip(1usize..).map(|(solution, block)| match solution {
            Solution::Volley { serving, .. } => row![block, numbered(serving), None::<usize>, None::<usize>],
            Solution::Shortage { rows, columns } => {
                row![block, None::<usize>, numbered(rows), numbered(columns)]
            }
        });
        witness.table("blocks", ["block", "column_of_each_row", "short_rows", "their_columns"], rows);
    }

    fn draw(blocks: &Vec<Block>, solutions: &Vec<Solution>, canvas: &mut Canvas) {
        for ((block, solution), number) in canvas.cases(blocks.iter().zip(solutions)) {
            let cell = |row: usize, column: usize| match solution {
                _ if block.columns[column].0 != row && block.columns[column].1 != row => Tone::Faint.on(""),
                Solution::Volley { shots, .. } if shots[column] == row => Tone::Marked.on("x"),
                Solution::Shortage { rows, .. } if rows.contains(&row) => Tone::Marked.on("o"),
                _ => Tone::Plain.on(""),
            };
            let caption = match solution {
                Solution::Volley { .. } => "a shot in each column, and every row is hit",
                Solution::Shortage { .. } => {
                    "the rows with marks or with no white cell have too few columns among them"
                }
            };
            let rows = (0..block.rows)
                .map(|row| (row + 1, (0..block.columns.len()).map(move |column| cell(row, column))));
            canvas.grid(format!("Block {number}: {caption}."), rows);
        }
    }
}

fn column_from(dice: &mut Dice, row: usize, rows: usize) -> (usize, usize) {
    (row, (row + 1 + dice.below(rows - 1)) % rows)
}

/// `make` is given the number of columns. Its rows and columns are then shuffled.
fn blocks(dice: &mut Dice, make: fn(&mut Dice, usize) -> Block) -> Vec<Block> {
    let count = if dice.is_judge() { dice.size(BLOCKS) } else { 1 };
    dice.list(count, |dice, _| {
        let columns = dice.size(COLUMNS);
        let Block { rows, mut columns } = make(dice, columns);
        let names = dice.permutation(rows);
        dice.shuffle(&mut columns);
        let renamed = |&(a, b): &(usize, usize)| (names[a].min(names[b]), names[a].max(names[b]));
        Block { rows, columns: columns.iter().map(renamed).collect() }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    #[test]
    fn agrees_with_trying_every_volley() {
        for_small_cases(&Judge, |blocks, solutions| {
            for (Block { rows: count, columns: whites }, solution) in blocks.iter().zip(solutions) {
                let hits = |volley: u32| {
                    let shots =
                        whites.iter().zip(0..).map(|(&(a, b), at)| if volley >> at & 1 == 1 { a } else { b });
                    shots.fold(0u32, |hits, row| hits | 1 << row).count_ones() as usize
                };
                let is_possible = (0..1 << whites.len()).any(|volley| hits(volley) == *count);
                match solution {
                    Solution::Volley { shots, serving } => {
                        assert!(is_possible && (0..*count).all(|row| shots[serving[row]] == row));
                        assert!(whites.iter().zip(shots).all(|((a, b), shot)| shot == a || shot == b));
                    }
                    Solution::Shortage { rows, columns } => {
                        let touches =
                            |&at: &usize| rows.contains(&whites[at].0) || rows.contains(&whites[at].1);
                        assert_eq!(*columns, Vec::from_iter((0..whites.len()).filter(touches)));
                        assert!(!is_possible && columns.len() + 1 == rows.len());
                    }
                }
            }
        });
    }

    #[test]
    fn any_volley_is_accepted_and_nothing_else() {
        let accepts = |output| verdict(&Judge, "1 3 3 1 2 2 3 3 1", output) == Verdict::Accepted;
        assert!(["1 2 3", "2 3 1"].into_iter().all(accepts));
        assert!(!["1 2 1", "3 2 1", "0 2 3", "1 2", "NO"].into_iter().any(accepts));
    }

    #[test]
    fn merging_twin_columns_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |blocks| {
            let answer = |block: &Block| {
                let edges = std::collections::BTreeSet::from_iter(block.columns.iter().copied());
                match solve(block.rows, &Vec::from_iter(edges)).unwrap() {
                    Solution::Volley { .. } => solve(block.rows, &block.columns).unwrap(),
                    shortage => shortage,
                }
            };
            Printer::print(|out| Judge::write(blocks, &blocks.iter().map(answer).collect(), out))
        });
    }
}
