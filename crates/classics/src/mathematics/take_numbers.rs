//! Take 1, 2, 4, … from a pile, refill it with k whenever it runs short, and see if it ever empties.
//!
//! A round of t takes removes 2^t − 1. So a round on a pile x leaves x + 1 without its top bit, and
//! a remainder r is followed by r + K without its top bit, where K = k + 1. Let P = 2^a be the top
//! bit of K, and d = K − P. The game has three stages:
//!
//! ```text
//! r ≥ 2P       the top bit of r soon goes      play O(log n) rounds
//! P ≤ r < 2P   r falls by 2P − K each round    skip them by one division
//! r < P        r becomes (r + d) mod P         solve a congruence
//! ```
//!
//! In the last stage a round has a takes, and one more whenever r + d reaches P. The pile empties
//! after the fewest rounds s for which P divides r + s · d. As P is a power of two, the bits of s can
//! be found from the lowest up. If there is no such s, the remainders go round a cycle for ever.
//!
//! All of it takes O(log(n + k)), though a game can last 2^30 rounds.

use crate::kit::*;
use crate::shared::counting::rows_to_list;

/// How the game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The pile becomes empty.
    Empties {
        /// In all the rounds together.
        takes: u64,
    },
    /// It never does.
    Endless {
        /// The first remainder that comes again.
        remainder: u64,
        /// After how many rounds it comes again.
        cycle: u64,
    },
}

/// One or more rounds in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stretch {
    /// When the first of them starts.
    pub pile: u64,
    /// How many they are.
    pub rounds: u64,
    /// In all of them together.
    pub takes: u64,
    /// When the last of them ends, before any refill.
    pub remainder: u64,
}

/// The course of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// How it ends.
    pub outcome: Outcome,
    /// All its rounds, in a few stretches. In an endless game, the last goes once round the cycle.
    pub stretches: Vec<Stretch>,
    refill: u64,
}

/// The pile must be from 1 to 10^9, and the refill at most 10^9.
///
/// ```
/// use tilewright_classics::mathematics::take_numbers::{Outcome, solve};
///
/// assert_eq!(solve(5, 1)?.outcome, Outcome::Empties { takes: 4 });
/// assert_eq!(solve(2, 1)?.outcome, Outcome::Endless { remainder: 1, cycle: 1 });
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(pile: u64, refill: u64) -> Result<Solution> {
    PILE.check(pile)?;
    REFILL.check(refill)?;
    let bits = (refill + 1).ilog2();
    let (power, step) = (1 << bits, refill + 1 - (1 << bits));
    let mut stretches = vec![round(pile)];
    let mut left = stretches[0].remainder;
    while left >= power {
        let mut stretch = round(left + refill);
        if left < 2 * power {
            let fall = power - step;
            let rounds = (left - power) / fall + 1;
            stretch =
                Stretch { rounds, takes: rounds * stretch.takes, remainder: left - rounds * fall, ..stretch };
        }
        stretches.push(stretch);
        left = stretch.remainder;
    }
    let (to_empty, cycle) = (rounds_to_zero(left, step, bits), power >> step.trailing_zeros().min(bits));
    if left > 0 {
        let rounds = to_empty.unwrap_or(cycle);
        let reached = left + rounds * step;
        let takes = rounds * u64::from(bits) + reached / power;
        stretches.push(Stretch { pile: left + refill, rounds, takes, remainder: reached % power });
    }
    let outcome = match to_empty {
        Some(_) => Outcome::Empties { takes: stretches.iter().map(|stretch| stretch.takes).sum() },
        None => Outcome::Endless { remainder: left, cycle },
    };
    Ok(Solution { outcome, stretches, refill })
}

fn round(pile: u64) -> Stretch {
    let takes = (pile + 1).ilog2();
    Stretch { pile, rounds: 1, takes: takes.into(), remainder: pile + 1 - (1 << takes) }
}

/// The least s for which 2^`bits` divides `start` + s · `step`.
fn rounds_to_zero(start: u64, step: u64, bits: u32) -> Option<u64> {
    let (lowest, mut rounds) = (step.trailing_zeros(), 0);
    for bit in lowest..bits {
        rounds |= ((start + rounds * step) & (1 << bit)) >> lowest;
    }
    ((start + rounds * step).trailing_zeros() >= bits).then_some(rounds)
}

impl Solution {
    /// The rounds one by one, until the pile is empty or a remainder repeats. They are made on demand.
    pub fn rounds(&self) -> impl Iterator<Item = Stretch> + use<> {
        let (refill, first) = (self.refill, self.stretches.first().copied());
        let count: u64 = self.stretches.iter().map(|stretch| stretch.rounds).sum();
        std::iter::successors(first, move |last| Some(round(last.remainder + refill))).take(count as usize)
    }
}

const PILE: Limit = Limit::new("n", 40, 2..=1_000_000, 1..=1_000_000_000);
const REFILL: Limit = Limit::new("k", 20, 1..=999_999, 0..=1_000_000_000);

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = [u64; 2];
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "take-numbers",
        judges: &["Vijos wjszez/1024"],
        aliases: &[],
        layout: "n k\n",
        limits: &[PILE, REFILL],
        sample: Example { input: "9 2\n", output: "OK 7\n" },
        counterexample: Example { input: "3 1\n", output: "ERROR\n" },
        english: Text {
            title: "Taking numbers",
            task: "From a pile of n take 1, then 2, then 4, and so on. When the pile is not empty but is too small for \
                   the next take, add k to it and start a new round from 1. Decide whether it ever becomes empty.",
            input: "`n k`. The judge keeps k below n; we do not require that.",
            output: "`OK t`, where t counts all the takes and none of the refills, or `ERROR` if the pile never empties.",
            hints: [
                "All that one round hands to the next is the number that is left.",
                "If that number comes a second time, the rounds repeat for ever.",
            ],
            method: "Play until the pile is empty or a remainder repeats, which needs at most k + n/2 + 1 rounds. For \
                     O(log(n + k)), let P be the largest power of two up to k + 1. A few rounds bring the remainder \
                     below 2P; then it falls by a fixed amount until it is below P; from there each round adds k + 1 \
                     modulo P, and a linear congruence says when it is 0.",
            mistake: "A pile that reaches 0 ends the game at once. Refilling it first, because it is too small for the \
                      next take, misses the end.",
        },
        chinese: Text {
            title: "取数游戏",
            task: "从 n 个数中依次取走 1 个、2 个、4 个……若还有剩余但不够下一次取，就补上 k 个，再从 1 个开始新的一轮。\
                   判断能否恰好取完。",
            input: "两个整数 `n k`。原题保证 k 小于 n，我们不作此要求。",
            output: "能取完时输出 `OK t`，t 是取数的总次数（补充不计入）；永远取不完则输出 `ERROR`。",
            hints: ["一轮留给下一轮的只有剩下的那个数。", "如果这个数第二次出现，以后就会永远循环。"],
            method: "模拟到取完或余数重复为止，最多 k + n/2 + 1 轮。O(log(n + k)) 的做法：设 P 是不超过 k + 1 的最大的 2 的幂。\
                     少数几轮之后余数就小于 2P；接着它每轮减少一个定值，直到小于 P；此后每轮在模 P 意义下加 k + 1，\
                     解一个线性同余方程即可知道它何时为 0。",
            mistake: "剩余为 0 时游戏立即结束。若因为“不够下一次取”而先补上 k 个，就会错过结束的时刻。",
        },
    };

    const GENERATORS: &[Generator<[u64; 2]>] = &[
        ("random", |dice| {
            let (pile, refill) = (dice.size(PILE), dice.size_or_less(REFILL));
            allowed(dice, pile, refill)
        }),
        ("one-round", |dice| {
            let (pile, refill) = (dice.size(PILE.at_least(3)), dice.size_or_less(REFILL));
            allowed(dice, (1 << (pile + 1).ilog2()) - 1, refill)
        }),
        // An odd k + 1 steps through every remainder.
        ("long-game", |dice| {
            let pile = dice.size(PILE);
            let refill = (pile - 1 - dice.below(pile / 4)) & !1;
            allowed(dice, pile, refill)
        }),
        // An even k + 1 keeps an odd remainder odd.
        ("endless", |dice| {
            let pile = dice.size(PILE.at_least(2)) & !1;
            let refill = (pile - 1 - dice.below(pile / 4)) | 1;
            allowed(dice, pile, refill)
        }),
        ("slow-fall", |dice| {
            let pile = dice.size(PILE.at_least(8));
            allowed(dice, pile, (1 << pile.ilog2()) - 2)
        }),
    ];

    fn read(text: &mut Scanner) -> Result<[u64; 2]> {
        let [pile, refill] = [text.integer(PILE)?, text.integer(REFILL)?];
        text.require(!text.is_judge() || refill < pile, "k must be less than n")?;
        Ok([pile, refill])
    }

    fn write_input(input: &[u64; 2], out: &mut Printer) {
        out.row(input);
    }

    fn solve(&[pile, refill]: &[u64; 2]) -> Result<Solution> {
        solve(pile, refill)
    }

    fn write(_: &[u64; 2], solution: &Solution, out: &mut Printer) {
        match solution.outcome {
            Outcome::Empties { takes } => out.line(format_args!("OK {takes}")),
            Outcome::Endless { .. } => out.line("ERROR"),
        }
    }

    fn explain(_: &[u64; 2], solution: &Solution, witness: &mut Witness) {
        witness.say("A round of t takes removes 2^t - 1. The next pile is the remainder and the refill.");
        let listed = solution.rounds().take(rows_to_list(4)).enumerate();
        witness.table(
            "first_rounds",
            ["round", "pile", "takes", "remainder"],
            listed.map(|(at, round)| row![at + 1, round.pile, round.takes, round.remainder]),
        );
        let stretches = solution.stretches.iter();
        witness.table(
            "whole_game",
            ["pile", "rounds", "takes", "remainder"],
            stretches.map(|stretch| row![stretch.pile, stretch.rounds, stretch.takes, stretch.remainder]),
        );
        match solution.outcome {
            Outcome::Empties { takes } => witness.fact("takes", takes),
            Outcome::Endless { remainder, cycle } => {
                witness.say("A remainder comes again before any is 0, so the same rounds repeat for ever.");
                witness.fact("repeated_remainder", remainder);
                witness.fact("cycle_length", cycle);
            }
        }
    }

    fn draw(_: &[u64; 2], solution: &Solution, canvas: &mut Canvas) {
        let bars = solution.rounds().map(|round| {
            (round.pile, round.pile as f64, Tone::marked_if(round.remainder == 0).on(round.remainder))
        });
        canvas.bars(
            "The pile at the start of each round, under what is left of it. The game ends if that is 0.",
            bars,
        );
    }
}

fn allowed(dice: &Dice, pile: usize, refill: usize) -> [u64; 2] {
    [pile as u64, if dice.is_judge() { refill.clamp(1, pile - 1) } else { refill } as u64]
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::Size;
    use crate::testing::*;

    fn play(mut pile: u64, refill: u64) -> (Outcome, Vec<Stretch>) {
        let (mut seen, mut rounds) = (HashMap::new(), Vec::<Stretch>::new());
        loop {
            let (mut remainder, mut takes) = (pile, 0);
            while remainder >= 1 << takes {
                (remainder, takes) = (remainder - (1 << takes), takes + 1);
            }
            rounds.push(Stretch { pile, rounds: 1, takes, remainder });
            if remainder == 0 {
                return (Outcome::Empties { takes: rounds.iter().map(|round| round.takes).sum() }, rounds);
            }
            if let Some(before) = seen.insert(remainder, rounds.len()) {
                return (Outcome::Endless { remainder, cycle: (rounds.len() - before) as u64 }, rounds);
            }
            pile = remainder + refill;
        }
    }

    fn assert_played(&[pile, refill]: &[u64; 2], solution: &Solution) {
        let (outcome, rounds) = play(pile, refill);
        assert_eq!((solution.outcome, &solution.rounds().collect()), (outcome, &rounds), "{pile} {refill}");
        let mut rest = &rounds[..];
        for stretch in &solution.stretches {
            let played = rest.split_off(..stretch.rounds as usize).unwrap();
            assert_eq!(
                (stretch.pile, stretch.takes, stretch.remainder),
                (
                    played[0].pile,
                    played.iter().map(|round| round.takes).sum(),
                    played.last().unwrap().remainder
                )
            );
        }
    }

    #[test]
    fn agrees_with_playing_take_by_take() {
        for_small_cases(&Judge, assert_played);
        let grid = (1..140).flat_map(|pile| (0..70).map(move |refill| [pile, refill]));
        let large =
            [[1_000_000_000, 0], [999_999_999, 12_344], [1_000_000_000, (1 << 29) - 1], [1, 1_000_000_000]];
        grid.chain(large).for_each(|input| assert_played(&input, &Judge::solve(&input).unwrap()));
    }

    #[test]
    fn refilling_an_empty_pile_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |&[start, refill]| {
            let (mut pile, mut takes) = (start, 0);
            for _ in 0..=refill + start / 2 {
                (pile, takes) = (round(pile).remainder + refill, takes + round(pile).takes);
                if pile == 0 {
                    return format!("OK {takes}");
                }
            }
            "ERROR".into()
        });
    }

    #[test]
    fn giving_up_too_soon_is_caught() {
        assert_caught(&Judge, Size::Judge, |input| {
            let solution = Judge::solve(input).unwrap();
            match solution.rounds().nth(100_000) {
                Some(_) => "ERROR".into(),
                None => Printer::print(|out| Judge::write(input, &solution, out)),
            }
        });
    }
}
