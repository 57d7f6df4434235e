//! Count and measure islands, by flood fill.
//!
//! Scan the map. A land cell with no label belongs to a new island: label it and put it in a queue.
//! Then take cells from the queue, and do the same to the unlabelled land on their four sides. When
//! the queue runs dry, the island is whole, since no labelled cell has an unlabelled land neighbour.
//!
//! ```text
//! 3 3 0 1        1 1 . 2
//! 0 7 0 1   →    . 1 . 2      corners do not join
//! 0 0 5 0        . . 3 .
//! ```
//!
//! A cell is labelled as it joins the queue, so it joins once: O(nm) in all. A recursive fill would
//! do the same work, but one long island could overflow the call stack.

use std::collections::VecDeque;

use crate::kit::*;

const SEA: u32 = u32::MAX;
const UNLABELLED: u32 = u32::MAX - 1;

/// The islands of a map.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Their areas, largest first.
    pub areas: Vec<usize>,
    /// The first cell and the area of each, in reading order.
    islands: Vec<(u32, u32)>,
    /// The map, with a rim of sea above, below and on the right, which also lies left of the next row.
    labels: Vec<u32>,
    width: usize,
}

impl Solution {
    /// The first cell of each island as a row and a column, and its area, in reading order.
    pub fn islands(&self) -> impl Iterator<Item = ((usize, usize), usize)> {
        let place = |cell: usize| (cell / self.width - 1, cell % self.width);
        self.islands.iter().map(move |&(cell, area)| (place(cell as usize), area as usize))
    }

    /// The position among [`Self::islands`] of the one that holds a cell. `None` at sea or off the map.
    pub fn island_at(&self, row: usize, column: usize) -> Option<usize> {
        let label = *self.labels[self.width..].chunks(self.width).nth(row)?.get(column)?;
        (label != SEA).then_some(label as usize)
    }
}

/// The map is a rectangle of up to 4,000 by 4,000 cells, with 0 for sea and anything else for land.
///
/// ```
/// let solution = tilewright_classics::graphs::island_map::solve(&[vec![4, 0, 0], vec![0, 1, 9]])?;
/// assert_eq!(solution.areas, [2, 1]);
/// assert_eq!((solution.island_at(1, 2), solution.island_at(0, 1)), (Some(1), None));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(map: &[Vec<u8>]) -> Result<Solution> {
    ROWS.check(map.len())?;
    COLUMNS.check(map[0].len())?;
    ensure!(map.iter().all(|row| row.len() == map[0].len()), "all rows must have the same length");
    let width = map[0].len() + 1;
    let mut labels = vec![SEA; width * (map.len() + 2)];
    for (labels, row) in labels[width..].chunks_mut(width).zip(map) {
        labels
            .iter_mut()
            .zip(row)
            .for_each(|(label, &cell)| *label = if cell == 0 { SEA } else { UNLABELLED });
    }
    let (mut islands, mut waiting) = (Vec::new(), VecDeque::new());
    for first in 0..labels.len() {
        if labels[first] != UNLABELLED {
            continue;
        }
        let (label, mut area) = (islands.len() as u32, 0);
        labels[first] = label;
        waiting.push_back(first);
        while let Some(cell) = waiting.pop_front() {
            area += 1;
            for next in [cell - width, cell - 1, cell + 1, cell + width] {
                if labels[next] == UNLABELLED {
                    labels[next] = label;
                    waiting.push_back(next);
                }
            }
        }
        islands.push((first as u32, area));
    }
    let mut areas: Vec<usize> = islands.iter().map(|island| island.1 as usize).collect();
    areas.sort_unstable_by(|a, b| b.cmp(a));
    Ok(Solution { areas, islands, labels, width })
}

const ROWS: Limit = Limit::new("n", 5, 1..=100, 1..=4_000);
const COLUMNS: Limit = Limit::new("m", 6, 1..=100, 1..=4_000);

type Map = Vec<Vec<u8>>;

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Map;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "island-map",
        judges: &[],
        aliases: &[],
        layout: "n m\nrow₁\n…\nrowₙ\n",
        limits: &[ROWS, COLUMNS],
        sample: Example { input: "3 4\n3301\n0701\n0050\n", output: "3\n3 2 1\n" },
        counterexample: Example { input: "2 2\n10\n01\n", output: "1\n2\n" },
        english: Text {
            title: "Island map",
            task: "A map is a grid of digits: 0 is sea, and 1 to 9 are land. An island is all the land that can be reached \
                   from one land cell through shared sides. Count the islands, and measure each.",
            input: "`n m`, then n rows of m digits with no blanks between them.",
            output: "The number of islands, which is what Luogu P1451 asks for. Then a line with their areas in cells, \
                     largest first; it is empty if there are none.",
            hints: [
                "From one land cell, how do you visit all of its island, and each cell once?",
                "Mark cells as you reach them. How deep could a recursion go on a winding island?",
            ],
            method: "Scan the map, and flood-fill from each land cell that has no label yet. Use a queue, so that a long \
                     island cannot overflow the call stack. This takes O(nm).",
            mistake: "Filling in eight directions joins cells that touch only at a corner.",
        },
        chinese: Text {
            title: "海岛地图",
            task: "地图是一个数字网格：0 表示海，1 到 9 表示陆地。通过公共边连在一起的一整片陆地是一座岛。求岛的个数和每座岛的面积。",
            input: "第一行 `n m`，接下来 n 行，每行 m 个数字，数字之间没有空格。",
            output: "第一行是岛的个数，与 Luogu P1451 的输出相同。第二行从大到小列出各岛的面积（格数），没有岛则为空行。",
            hints: [
                "从一个陆地格出发，怎样不重复地走遍整座岛？",
                "到达一格就做上标记。在弯弯曲曲的岛上，递归会有多深？",
            ],
            method: "扫描地图，从每个尚未标记的陆地格出发做洪水填充。用队列实现，以免狭长的岛导致调用栈溢出。时间复杂度 O(nm)。",
            mistake: "向八个方向填充，会把只有一个角相接的格子连在一起。",
        },
    };

    const GENERATORS: &[Generator<Map>] = &[
        // At this density, islands of all sizes occur.
        ("random", |dice| map(dice, |dice, _, _| dice.below(5) >= 2)),
        ("corners", |dice| map(dice, |_, (row, column), _| (row + column).is_multiple_of(2))),
        ("snake", |dice| {
            map(dice, |_, (row, column), columns| {
                row.is_multiple_of(2) || column == if row % 4 == 1 { columns - 1 } else { 0 }
            })
        }),
        ("all-land", |dice| map(dice, |_, _, _| true)),
        ("open-sea", |dice| map(dice, |dice, _, _| dice.one_in(20))),
    ];

    fn read(text: &mut Scanner) -> Result<Map> {
        let (rows, columns) = (text.integer(ROWS)?, text.integer(COLUMNS)?);
        text.list(rows, |text| {
            let digits = text.marks("a row", "0123456789", Limit::between("m", columns, columns))?;
            Ok(digits.iter().map(|digit| digit - b'0').collect())
        })
    }

    fn write_input(map: &Map, out: &mut Printer) {
        out.row([map.len(), map[0].len()]);
        map.iter()
            .for_each(|row| out.line(row.iter().map(|&cell| char::from(b'0' + cell)).collect::<String>()));
    }

    fn solve(map: &Map) -> Result<Solution> {
        solve(map)
    }

    fn write(_: &Map, solution: &Solution, out: &mut Printer) {
        out.line(solution.areas.len());
        out.row(&solution.areas);
    }

    fn explain(map: &Map, solution: &Solution, witness: &mut Witness) {
        witness.say("Land cells that share a side have the same label. An island's area is how often its label occurs.");
        let width = solution.areas.len().to_string().len();
        let line = |row: usize| {
            let labels = (0..map[0].len()).map(|column| match solution.island_at(row, column) {
                Some(island) => format!("{:>width$}", island + 1),
                None => format!("{:>width$}", '.'),
            });
            labels.collect::<Vec<_>>().join(" ")
        };
        witness.drawing("map", (0..map.len()).map(line));
        let rows = solution
            .islands()
            .zip(1usize..)
            .map(|(((row, column), area), label)| row![label, row + 1, column + 1, area]);
        witness.table("islands", ["label", "row", "column", "area"], rows);
    }

    fn draw(map: &Map, solution: &Solution, canvas: &mut Canvas) {
        let cell = |row: usize, column: usize| {
            solution
                .island_at(row, column)
                .map_or(Tone::Plain.on(""), |island| Tone::Group(island).on(island + 1))
        };
        canvas.grid(
            "Each island has its number.",
            (0..map.len()).map(|row| ("", (0..map[0].len()).map(move |column| cell(row, column)))),
        );
    }
}

/// `is_land` is told the row and column, and the number of columns.
fn map(dice: &mut Dice, is_land: fn(&mut Dice, (usize, usize), usize) -> bool) -> Map {
    let (rows, columns) = (dice.side(ROWS), dice.side(COLUMNS));
    dice.list(rows, |dice, row| {
        dice.list(
            columns,
            |dice, column| if is_land(dice, (row, column), columns) { dice.between(1, 9) as u8 } else { 0 },
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    type Cell = (usize, usize);

    /// Merges each land cell with all the islands so far that it touches. `reach` is a squared distance.
    fn merged(map: &Map, reach: usize) -> Vec<Vec<Cell>> {
        let mut islands: Vec<Vec<Cell>> = Vec::new();
        let cells = (0..map.len()).flat_map(|row| (0..map[0].len()).map(move |column| (row, column)));
        for cell in cells.filter(|&(row, column)| map[row][column] > 0) {
            let touches =
                |other: &Cell| cell.0.abs_diff(other.0).pow(2) + cell.1.abs_diff(other.1).pow(2) <= reach;
            let mut joined: Vec<Cell> =
                islands.extract_if(.., |island| island.iter().any(touches)).flatten().collect();
            joined.push(cell);
            joined.sort_unstable();
            islands.push(joined);
        }
        islands.sort_unstable();
        islands
    }

    fn output(islands: &[Vec<Cell>]) -> String {
        let mut areas: Vec<usize> = islands.iter().map(Vec::len).collect();
        areas.sort_unstable();
        format!("{}\n{}", areas.len(), Printer::print(|out| out.row(areas.iter().rev())))
    }

    #[test]
    fn agrees_with_merging_cells() {
        for_small_cases(&Judge, |map, solution| {
            let islands = merged(map, 1);
            assert_eq!(Printer::print(|out| Judge::write(map, solution, out)), output(&islands));
            assert!(solution.islands().eq(islands.iter().map(|cells| (cells[0], cells.len()))));
            for cell in (0..100).map(|at| (at / 10, at % 10)).chain([(usize::MAX, usize::MAX)]) {
                assert_eq!(
                    solution.island_at(cell.0, cell.1),
                    islands.iter().position(|cells| cells.contains(&cell))
                );
            }
        });
    }

    #[test]
    fn joining_corners_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |map| output(&merged(map, 2)));
    }
}
