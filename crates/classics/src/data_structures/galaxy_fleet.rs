//! Join columns of ships end to end, and tell how many ships stand between two.
//!
//! Each column is a set in a union-find, and each link also holds how far a ship stands behind its
//! parent. Adding up the links to the root gives a ship's offset, and two offsets give a distance.
//!
//! ```text
//! column   a b c   d e      d's column has moved behind a's: one new link,
//! offset   0 1 2   3 4      from d to a, holds 3, the length of a's column
//! ```
//!
//! Offsets may be negative, so the root need not be the head of its column, and the smaller tree can
//! always hang from the larger. Each root remembers its head. With paths shortened as they are
//! walked, a command takes O(α(n)) amortised.

use crate::kit::*;
use crate::shared::union_find::UnionFind;

/// An order to the fleet. Ships count from 0, and each begins alone in a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Moves the first ship's whole column behind the second's, which must be another column.
    Move(u32, u32),
    /// Asks how many ships stand between two.
    Ask(u32, u32),
}

/// Where a ship stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Place {
    /// The first ship of its column.
    pub head: u32,
    /// How many ships are ahead of it.
    pub ahead: u32,
}

/// The reply to one question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// Where the two ships stood then.
    pub places: [Place; 2],
}

impl Reply {
    /// The ships strictly between the two, or `None` if they are in different columns.
    pub fn between(&self) -> Option<u32> {
        let [a, b] = self.places;
        (a.head == b.head).then(|| a.ahead.abs_diff(b.ahead).saturating_sub(1))
    }
}

/// What the commands led to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// One for each question.
    pub replies: Vec<Reply>,
    /// Where each ship ends, up to the highest that a command names.
    pub final_places: Vec<Place>,
}

/// Carries out up to 5,000,000 commands on ships below 1,000,000.
///
/// ```
/// use tilewright_classics::data_structures::galaxy_fleet::{Command::*, solve};
///
/// let replies = solve(&[Move(0, 1), Ask(0, 2), Move(2, 1), Ask(1, 2)])?.replies;
/// assert_eq!((replies[0].between(), replies[1].between()), (None, Some(1)));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(commands: &[Command]) -> Result<Solution> {
    COMMANDS.check(commands.len().max(1))?;
    let ships = commands
        .iter()
        .map(|&(Command::Move(a, b) | Command::Ask(a, b))| u64::from(a.max(b)) + 1)
        .fold(0, u64::max);
    ensure!(SHIP.check(ships.max(1)).is_ok(), "every ship must be below 1000000, but one is {}", ships - 1);
    let mut fleet = Fleet {
        columns: UnionFind::new(ships as usize),
        heads: (0..ships as u32).map(|ship| (ship, 0)).collect(),
    };
    let mut replies = Vec::new();
    for (index, &command) in commands.iter().enumerate() {
        match command {
            Command::Move(ship, behind) => {
                ensure!(fleet.join(ship, behind), "command {index} moves a column behind itself")
            }
            Command::Ask(a, b) => replies.push(Reply { places: [fleet.place(a), fleet.place(b)] }),
        }
    }
    Ok(Solution { replies, final_places: (0..ships as u32).map(|ship| fleet.place(ship)).collect() })
}

struct Fleet {
    columns: UnionFind<i32>,
    /// For each root, the head of its column and the head's offset.
    heads: Vec<(u32, i32)>,
}

impl Fleet {
    fn place(&mut self, ship: u32) -> Place {
        let (root, offset) = self.columns.find(ship as usize);
        let (head, its_offset) = self.heads[root];
        Place { head, ahead: (offset - its_offset) as u32 }
    }

    /// Whether the columns were different.
    fn join(&mut self, ship: u32, behind: u32) -> bool {
        let [back, front] = [ship, behind].map(|ship| self.columns.find(ship as usize).0);
        let (head, length) = (self.heads[front].0, self.columns.size(front) as i32);
        let Some(root) = self.columns.join(head as usize, self.heads[back].0 as usize, length) else {
            return false;
        };
        self.heads[root] = (head, self.columns.find(head as usize).1);
        true
    }
}

const COMMANDS: Limit = Limit::new("T", 12, 1..=500_000, 1..=5_000_000);
const SHIP: Limit = Limit::new("i, j", 7, 1..=30_000, 1..=1_000_000);

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Vec<Command>;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "galaxy-fleet",
        judges: &["Luogu P1196"],
        aliases: &[],
        layout: "T\nM i j\nC i j\n…\n",
        limits: &[COMMANDS, SHIP],
        sample: Example { input: "5\nM 1 2\nM 3 4\nC 1 3\nM 4 2\nC 2 3\n", output: "-1\n2\n" },
        counterexample: Example { input: "2\nM 1 2\nC 1 2\n", output: "-1\n" },
        english: Text {
            title: "Galaxy fleet",
            task: "Each ship begins alone in a column. `M i j` moves the whole column of ship i, in its order, behind the column \
                   of ship j. `C i j` asks how many ships stand strictly between ships i and j.",
            input: "T, then T commands. The two ships of an `M` are in different columns.",
            output: "A line for each `C`: the number of ships, or `-1` if the two are in different columns. Our rule: `C i i` gives `0`.",
            hints: [
                "Telling whether two ships share a column is a union-find. What more must each ship know?",
                "Store each ship's distance from its parent. What happens to it when a path is compressed?",
            ],
            method: "Keep the columns in a union-find, with each ship's offset from its parent and each column's size. With path \
                     compression and union by size, a command takes O(α(n)) amortised.",
            mistake: "Starting each column's size at 0, as if it counted the ships behind the head: it must start at 1. Also, a \
                      find that walks to the root again from every ship on its path takes d²/2 steps on a chain of d ships.",
        },
        chinese: Text {
            title: "银河英雄传说",
            task: "起初每艘战舰各占一列。`M i j` 把战舰 i 所在的整列保持顺序接到战舰 j 所在列的尾部。`C i j` 询问战舰 i 与 j 之间有多少艘战舰。",
            input: "先是 T，然后是 T 条指令。`M` 指令中的两艘战舰不在同一列。",
            output: "每条 `C` 指令输出一行：两舰之间的战舰数；不在同一列时输出 `-1`。本项目约定：`C i i` 输出 `0`。",
            hints: [
                "判断两艘战舰是否同列可以用并查集。每艘战舰还需要记住什么？",
                "记下每艘战舰到父结点的距离。路径压缩时这个距离怎样变化？",
            ],
            method: "用带权并查集，记录每艘战舰相对父结点的偏移和每列的长度。配合路径压缩与按大小合并，每条指令均摊 O(α(n))。",
            mistake: "把每列的长度当成排头之后的战舰数而初始化为 0：它应从 1 开始。另外，查找时若从路径上每个结点重新走到根，长为 d 的链要走约 d²/2 步。",
        },
    };

    const GENERATORS: &[Generator<Vec<Command>>] = &[
        ("random", |dice| {
            commands(dice, |dice, _, ships| dice.one_in(2).then(|| (dice.below(ships), dice.below(ships))))
        }),
        ("chain", |dice| commands(dice, |_, at, ships| (at + 1 < ships).then_some((at, at + 1)))),
        ("one-by-one-behind", |dice| {
            commands(dice, |dice, at, ships| (at + 1 < ships).then(|| (at + 1, dice.below(at + 1))))
        }),
        ("different-columns", |dice| {
            commands(dice, |dice, at, ships| (3 * at < ships).then(|| (dice.below(ships), dice.below(ships))))
        }),
    ];

    fn read(text: &mut Scanner) -> Result<Vec<Command>> {
        let (count, mut columns): (usize, UnionFind) =
            (text.integer(COMMANDS)?, UnionFind::new(SHIP.range(Rules::Ours).1 as usize));
        text.list(count, |text| {
            let letter = text.word("a command")?;
            text.require(matches!(letter, "M" | "C"), "a command must begin with M or C")?;
            let (a, b) = (text.integer::<u32>(SHIP)? - 1, text.integer::<u32>(SHIP)? - 1);
            if letter == "C" {
                text.require(a != b || !text.is_judge(), "the judge does not define `C i i`")?;
                return Ok(Command::Ask(a, b));
            }
            let were_apart = columns.join(a as usize, b as usize, Default::default()).is_some();
            text.require(were_apart, "the two ships are in one column already")?;
            Ok(Command::Move(a, b))
        })
    }

    fn write_input(commands: &Vec<Command>, out: &mut Printer) {
        out.line(commands.len());
        for &command in commands {
            let (Command::Move(a, b) | Command::Ask(a, b)) = command;
            out.line(format_args!(
                "{} {} {}",
                if command == Command::Move(a, b) { 'M' } else { 'C' },
                a + 1,
                b + 1
            ));
        }
    }

    fn solve(commands: &Vec<Command>) -> Result<Solution> {
        solve(commands)
    }

    fn write(_: &Vec<Command>, solution: &Solution, out: &mut Printer) {
        solution.replies.iter().for_each(|reply| out.line(reply.between().map_or(-1, i64::from)));
    }

    fn explain(commands: &Vec<Command>, solution: &Solution, witness: &mut Witness) {
        witness.say("Two ships share a column if they have the same head, and then their places give the count. Lone ships are \
                     left out of the final columns.");
        let questions = commands
            .iter()
            .filter_map(|&command| if let Command::Ask(a, b) = command { Some((a, b)) } else { None });
        let rows = questions.zip(&solution.replies).map(|((i, j), &Reply { places: [a, b] })| {
            row![i + 1, a.head + 1, a.ahead + 1, j + 1, b.head + 1, b.ahead + 1]
        });
        witness.table("questions", ["i", "head_i", "place_i", "j", "head_j", "place_j"], rows);
        let mut ships: Vec<(Place, u32)> = solution.final_places.iter().copied().zip(1..).collect();
        ships.sort_unstable();
        let columns = ships.chunk_by(|a, b| a.0.head == b.0.head).filter(|column| column.len() > 1);
        witness.table(
            "final_columns",
            ["ships"],
            columns.map(|column| row![column.iter().map(|ship| ship.1).collect::<Vec<_>>()]),
        );
    }

    fn draw(_: &Vec<Command>, solution: &Solution, canvas: &mut Canvas) {
        let mut ships = Vec::from_iter(solution.final_places.iter().zip(1u32..));
        ships.sort_unstable();
        let columns = ships.chunk_by(|a, b| a.0.head == b.0.head).filter(|column| column.len() > 1);
        let rows = columns
            .map(|column| ("", column.iter().map(|ship| Tone::marked_if(ship.0.ahead == 0).on(ship.1))));
        canvas.grid("The columns at the end, each from its marked head. Any other ship is alone.", rows);
    }
}

/// Proposes the move at an index, given the number of ships.
type Propose = fn(&mut Dice, usize, usize) -> Option<(usize, usize)>;

/// Asks a question wherever there is no valid move to make, and always at the end.
fn commands(dice: &mut Dice, propose: Propose) -> Vec<Command> {
    let (ships, count) = (dice.size(SHIP.at_least(2)), dice.size(COMMANDS));
    let (mut columns, mut has_asked): (UnionFind, bool) = (UnionFind::new(ships), false);
    dice.list(count, |dice, at| match propose(dice, at, ships) {
        Some((a, b)) if at + 1 < count && columns.join(a, b, Default::default()).is_some() => {
            Command::Move(a as u32, b as u32)
        }
        _ => {
            // The first question is about ship 0, the deepest in a chain.
            let a = if std::mem::replace(&mut has_asked, true) { dice.below(ships) } else { 0 };
            let step = 1 + dice.below(ships - usize::from(dice.is_judge()));
            Command::Ask(a as u32, ((a + step) % ships) as u32)
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    fn by_moving_lists(commands: &[Command], ships: u32) -> Solution {
        let mut columns: Vec<Vec<u32>> = (0..ships).map(|ship| vec![ship]).collect();
        let place = |columns: &[Vec<u32>], ship: u32| {
            let column = columns.iter().find(|column| column.contains(&ship)).unwrap();
            Place { head: column[0], ahead: column.iter().take_while(|&&other| other != ship).count() as u32 }
        };
        let mut replies = Vec::new();
        for &command in commands {
            match command {
                Command::Move(a, b) => {
                    let [from, to] = [a, b].map(|ship| place(&columns, ship).head as usize);
                    let moved = std::mem::take(&mut columns[from]);
                    columns[to].extend(moved);
                }
                Command::Ask(a, b) => {
                    replies.push(Reply { places: [a, b].map(|ship| place(&columns, ship)) })
                }
            }
        }
        Solution { replies, final_places: (0..ships).map(|ship| place(&columns, ship)).collect() }
    }

    /// The usual program, which prints the difference of two depths less 1.
    fn by_depths(commands: &[Command], first_size: i32) -> String {
        let (mut parents, mut sizes) = (rustc_hash::FxHashMap::default(), rustc_hash::FxHashMap::default());
        let mut output = String::new();
        for &command in commands {
            let (Command::Move(a, b) | Command::Ask(a, b)) = command;
            let [(a, depth_a), (b, depth_b)] = [a, b].map(|ship| {
                let up = |&(ship, depth): &(u32, i32)| {
                    parents.get(&ship).map(|&(parent, gap): &(u32, i32)| (parent, depth + gap))
                };
                std::iter::successors(Some((ship, 0)), up).last().unwrap()
            });
            let [size_a, size_b] = [a, b].map(|root| *sizes.get(&root).unwrap_or(&first_size));
            if let Command::Move(..) = command {
                parents.insert(a, (b, size_b));
                sizes.insert(b, size_a + size_b);
            } else {
                output += &format!("{}\n", if a == b { (depth_a - depth_b).abs() - 1 } else { -1 });
            }
        }
        output
    }

    #[test]
    fn agrees_with_moving_whole_lists() {
        for_small_cases(&Judge, |commands, solution| {
            assert_eq!(*solution, by_moving_lists(commands, solution.final_places.len() as u32));
            if commands.iter().all(|command| !matches!(command, Command::Ask(a, b) if a == b)) {
                assert_eq!(
                    Printer::print(|out| Judge::write(commands, solution, out)),
                    by_depths(commands, 1)
                );
            }
        });
    }

    #[test]
    fn a_column_cannot_move_behind_itself() {
        assert!(solve(&[Command::Move(0, 1), Command::Move(1, 0)]).is_err());
        assert!(solve(&[Command::Ask(0, u32::MAX)]).is_err());
        assert_eq!(solved::<Judge>("3\nM 1 2\nM 2 1\nC 1 2", Rules::Ours).unwrap_err().place(), Some((3, 5)));
    }

    #[test]
    fn sizes_from_zero_and_a_ship_asked_about_itself_are_caught() {
        assert_common_mistake(&Judge, Size::Judge, |commands| by_depths(commands, 0));
        assert_caught(&Judge, Size::Max, |commands| by_depths(commands, 1));
    }
}
