//! Plan a tournament in which everyone plays once a day, and every two players meet once.
//!
//! For 2^m players, plan each half alone. Then let the halves meet, by copying each quarter of the
//! table to the quarter diagonally opposite:
//!
//! ```text
//! 0 1 | 2 3
//! 1 0 | 3 2      row i, column d holds i xor d
//! ----+----
//! 2 3 | 0 1
//! 3 2 | 1 0
//! ```
//!
//! On day d, player i meets i xor d. That is mutual, and i meets j on day i xor j alone.
//!
//! Any other even number n of players also has a plan. Seat n − 1 of them round a circle. On day
//! d, pair those whose seats add up to 2d modulo n − 1; that leaves seat d, who meets the last
//! player. Since n − 1 is odd, each sum comes on exactly one day. For an odd n, add a last player
//! who stands for a day of rest.
//!
//! An entry takes O(1), and the table O(n²).

use crate::kit::*;

/// Who meets whom on each day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    players: usize,
}

/// The shortest plan for 1 to 4,096 players.
///
/// ```
/// let schedule = tilewright_classics::divide_and_conquer::round_robin::solve(6)?;
/// assert_eq!(schedule.days(), 5);
/// assert_eq!(schedule.matches(0), [(0, 5), (1, 4), (2, 3)]);
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(players: usize) -> Result<Schedule> {
    Limit::between("the number of players", 1, 1 << EXPONENT.range(Rules::Ours).1).check(players)?;
    Ok(Schedule { players })
}

impl Schedule {
    /// One fewer than the players if they are even in number, or alone.
    pub fn days(&self) -> usize {
        if self.players == 1 { 0 } else { self.players.next_multiple_of(2) - 1 }
    }

    /// `None` if the player rests on that day, or there is no such player or day.
    pub fn opponent(&self, player: usize, day: usize) -> Option<usize> {
        let seats = self.days();
        let opponent = match player {
            _ if player >= self.players || day >= seats => return None,
            _ if self.players.is_power_of_two() => player ^ (day + 1),
            _ if player == seats => day,
            _ if player == day => seats,
            _ => (2 * day + seats - player) % seats,
        };
        (opponent < self.players).then_some(opponent)
    }

    /// The pairs that meet on a day, each with its lower player first.
    pub fn matches(&self, day: usize) -> Vec<(usize, usize)> {
        let pairs = (0..self.players).filter_map(|player| Some((player, self.opponent(player, day)?)));
        pairs.filter(|(player, opponent)| player < opponent).collect()
    }

    /// The matches of each day, for people or as a JSON object.
    pub fn witness(&self, as_json: bool) -> String {
        let mut witness = Witness::new(as_json);
        Judge::explain(&0, self, &mut witness);
        witness.finish()
    }

    /// The plan as an SVG document.
    pub fn picture(&self) -> String {
        let mut canvas = Canvas::default();
        <Judge as Classic>::draw(&0, self, &mut canvas);
        canvas.finish(Judge::ABOUT.english.title)
    }

    fn print(&self, out: &mut Printer) {
        // Formatting each number only once makes the largest table several times quicker.
        let names: Vec<String> = (0..=self.players).map(|number| number.to_string()).collect();
        for player in 0..self.players {
            let mut line = names[player + 1].clone();
            for day in 0..self.days() {
                line.push(' ');
                line.push_str(&names[self.opponent(player, day).map_or(0, |opponent| opponent + 1)]);
            }
            out.line(line);
        }
    }
}

/// The judge's table: a line for each player, counted from 1, with 0 for a day of rest.
impl std::fmt::Display for Schedule {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&Printer::print(|out| self.print(out)))
    }
}

const EXPONENT: Limit = Limit::new("m", 3, 1..=10, 0..=12);

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = usize;
    type Answer = Schedule;

    const ABOUT: About = About {
        slug: "round-robin",
        judges: &["OpenJudge bigbang divide/16"],
        aliases: &[],
        layout: "m\n",
        limits: &[EXPONENT],
        sample: Example { input: "2\n", output: "1 2 3 4\n2 1 4 3\n3 4 1 2\n4 3 2 1\n" },
        counterexample: Example { input: "2\n", output: "1 2 3 4\n2 3 4 1\n3 4 1 2\n4 1 2 3\n" },
        english: Text {
            title: "Round robin",
            task: "Plan n − 1 days for n = 2^m players, so that everyone plays once a day and every two players meet once.",
            input: "m.",
            output: "n lines. Line i holds i, then the opponents of player i on days 1 to n − 1. Any valid plan is accepted.",
            hints: [
                "Write the plans for 2 and 4 players. How does one lie within the other?",
                "Once each half has played among itself, the remaining days pair one half with the other.",
            ],
            method: "Plan each half alone, then copy each quarter of the table to the quarter diagonally opposite. Counting \
                     players from 0, player i meets i xor d on day d, so the table takes O(n²). A power of two is not \
                     needed: fixing one player and rotating the rest plans any even n, as `--players` shows.",
            mistake: "Shifting the first row by one place for each player fills every row and column, but the matches are \
                      not mutual.",
        },
        chinese: Text {
            title: "循环赛日程表",
            task: "为 n = 2^m 名选手安排 n − 1 天的比赛，使每人每天恰好比赛一场，且任意两人恰好相遇一次。",
            input: "一个整数 m。",
            output: "共 n 行。第 i 行先是 i，然后是选手 i 在第 1 天到第 n − 1 天的对手。任何合法的日程都算正确。",
            hints: [
                "写出 2 人和 4 人的日程表。前者是怎样包含在后者中的？",
                "两半各自赛完之后，剩下的日子都是这一半对那一半。",
            ],
            method: "先分别安排两半选手，再把表的每个四分之一复制到对角位置。选手从 0 编号时，选手 i 在第 d 天的对手是 i xor d，\
                     整张表需要 O(n²)。n 不必是 2 的幂：固定一人、轮转其余选手，就能安排任意偶数 n，可用 `--players` 查看。",
            mistake: "把第一行逐行循环移动一位，每行每列虽然都不重复，但对阵关系不是相互的。",
        },
    };

    const GENERATORS: &[Generator<usize>] = &[("any-size", |dice| dice.size(EXPONENT))];

    const CHECKER: Option<Checker<usize, Schedule>> = Some(|_, schedule, output| {
        let players = schedule.players;
        let mut table: Vec<Vec<u16>> = Vec::new();
        for player in 0..players {
            let row: Vec<u16> =
                output.list(players, |output| Ok(output.index("a player", players)? as u16))?;
            output.require(output.is_at_line_end(), "the line should end here")?;
            insist!(
                output,
                usize::from(row[0]) == player,
                ["line {} begins with {}", "第 {} 行以 {} 开头"],
                player + 1,
                row[0] + 1
            );
            let mut has_met = vec![false; players];
            for &other in &row {
                let again = std::mem::replace(&mut has_met[usize::from(other)], true);
                insist!(
                    output,
                    !again,
                    ["line {} has {} twice", "第 {} 行中 {} 出现了两次"],
                    player + 1,
                    other + 1
                );
            }
            table.push(row);
        }
        for (player, day) in (0..players).flat_map(|player| (1..players).map(move |day| (player, day))) {
            let other = usize::from(table[player][day]);
            insist!(
                output,
                usize::from(table[other][day]) == player,
                ["on day {day}, {} meets {}, who meets {}", "第 {day} 天，{} 的对手是 {}，而后者的对手是 {}"],
                player + 1,
                other + 1,
                table[other][day] + 1
            );
        }
        Ok(())
    });

    fn read(text: &mut Scanner) -> Result<usize> {
        text.integer(EXPONENT)
    }

    fn write_input(exponent: &usize, out: &mut Printer) {
        out.line(exponent);
    }

    fn solve(exponent: &usize) -> Result<Schedule> {
        solve(1 << exponent)
    }

    fn write(_: &usize, schedule: &Schedule, out: &mut Printer) {
        schedule.print(out);
    }

    fn explain(_: &usize, schedule: &Schedule, witness: &mut Witness) {
        witness.say("No day names a player twice, and no pair comes twice.");
        let matches = |day: usize| {
            schedule.matches(day).into_iter().map(|(a, b)| vec![a + 1, b + 1]).collect::<Vec<_>>()
        };
        witness.table(
            "days",
            ["day", "matches"],
            (0..schedule.days()).map(|day| row![day + 1, matches(day)]),
        );
    }

    fn draw(_: &usize, schedule: &Schedule, canvas: &mut Canvas) {
        let cell = |player: usize, day: usize| {
            schedule
                .opponent(player, day)
                .map_or(Tone::Faint.on("-"), |other| Tone::Group(other).on(other + 1))
        };
        let rows = (0..schedule.players)
            .map(|player| (player + 1, (0..schedule.days()).map(move |day| cell(player, day))));
        canvas.grid("Each player's opponents, day by day. No row or column has one twice.", rows);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::Size;
    use crate::testing::*;

    #[test]
    fn any_number_of_players_meet_once_each() {
        for players in 1..=40 {
            let (schedule, mut met) = (solve(players).unwrap(), Vec::new());
            for day in 0..schedule.days() {
                let matches = schedule.matches(day);
                assert_eq!(
                    BTreeSet::from_iter(matches.iter().flat_map(|&(a, b)| [a, b])).len(),
                    players / 2 * 2
                );
                assert!(matches.iter().all(|&(a, b)| schedule.opponent(b, day) == Some(a)));
                met.extend(matches);
            }
            met.sort_unstable();
            assert!(met.into_iter().eq((0..players).flat_map(|a| (a + 1..players).map(move |b| (a, b)))));
        }
    }

    #[test]
    fn agrees_with_copying_quarters() {
        for_small_cases(&Judge, |&exponent, schedule| {
            let mut table = vec![vec![1]];
            for _ in 0..exponent {
                let moved =
                    |row: &Vec<usize>| row.iter().map(|player| player + row.len()).collect::<Vec<_>>();
                let top = table.iter().map(|row| [row.clone(), moved(row)].concat());
                table = top.chain(table.iter().map(|row| [moved(row), row.clone()].concat())).collect();
            }
            assert_eq!(schedule.to_string(), Printer::print(|out| table.iter().for_each(|row| out.row(row))));
        });
    }

    #[test]
    fn another_plan_is_accepted() {
        assert_eq!(verdict(&Judge, "2", "1 4 3 2\n2 3 4 1\n3 2 1 4\n4 1 2 3"), Verdict::Accepted);
    }

    #[test]
    fn shifting_rows_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |&exponent| {
            let n = 1 << exponent;
            Printer::print(|out| (0..n).for_each(|player| out.row((0..n).map(|day| (player + day) % n + 1))))
        });
    }
}
