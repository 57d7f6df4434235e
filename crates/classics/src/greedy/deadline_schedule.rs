//! Order tasks of one slot each, so that the fines for the late ones are least.
//!
//! A set of tasks can all be on time exactly when, for every t, at most t of them are due by t.
//! Such sets form a matroid: a subset of one is another, and a smaller one can always take some task
//! from a larger one. In a matroid, the heaviest set is found by going from heavy to light and
//! taking whatever still fits.
//!
//! Put each task in the latest free slot up to its deadline. If there is none, let slots 1 to t be
//! the full run that holds the deadline. All their tasks are due by t, or they would have gone to
//! slot t + 1. So the new task really does not fit.
//!
//! ```text
//! slot   1  2  3  4  5
//!        .  A  B  .  C     a task due by 3 slides past B and A, to slot 1
//! ```
//!
//! A union-find joins each full slot to the one before it. With sorting, this takes O(n log n).

use std::cmp::Reverse;

use crate::kit::*;
use crate::shared::union_find::{NoOffset, UnionFind};

/// The best order of work.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The fines of the late tasks together.
    pub total_fine: u128,
    /// The tasks in the order in which they are done.
    pub order: Vec<usize>,
    /// The tasks that miss their deadlines, dearest first.
    pub late: Vec<usize>,
}

/// Each of up to 500,000 tasks is a deadline and a fine. A deadline of t allows the first t slots.
///
/// ```
/// let solution = tilewright_classics::greedy::deadline_schedule::solve(&[(2, 9), (1, 4), (1, 6)])?;
/// assert_eq!((solution.total_fine, solution.order, solution.late), (4, vec![2, 0, 1], vec![1]));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(tasks: &[(usize, u64)]) -> Result<Solution> {
    let count = tasks.len();
    COUNT.check(count.max(1))?;
    let mut by_fine: Vec<_> =
        tasks.iter().enumerate().map(|(task, &(due, fine))| (Reverse(fine), task, due)).collect();
    by_fine.sort_unstable();
    // Slot 0 stands for none. Each run is a free slot and the full ones after it.
    let (mut runs, mut free_slot) = (UnionFind::new(count + 1), Vec::from_iter(0..=count));
    let (mut slots, mut late) = (vec![None; count], Vec::new());
    for (_, task, due) in by_fine {
        let slot = free_slot[runs.find(due.min(count)).0];
        if slot == 0 {
            late.push(task);
            continue;
        }
        slots[slot - 1] = Some(task);
        let earlier = free_slot[runs.find(slot - 1).0];
        if let Some(run) = runs.join(slot - 1, slot, NoOffset) {
            free_slot[run] = earlier;
        }
    }
    Ok(Solution {
        total_fine: late.iter().map(|&task| u128::from(tasks[task].1)).sum(),
        order: slots.into_iter().flatten().chain(late.iter().copied()).collect(),
        late,
    })
}

const COINS: Limit = Limit::new("m", 20, 1..=1_000_000_000, 0..=10i64.pow(18));
const COUNT: Limit = Limit::new("n", 6, 1..=500, 1..=500_000);
const FINE: Limit = Limit::new("wᵢ", 9, 1..=1_000_000, 0..=10i64.pow(18));

pub(crate) struct Input {
    coins: u64,
    tasks: Vec<(usize, u64)>,
}

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Input;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "deadline-schedule",
        judges: &["Luogu P1230"],
        aliases: &["智力大冲浪"],
        layout: "m\nn\nt₁ t₂ … tₙ\nw₁ w₂ … wₙ\n",
        limits: &[COINS, COUNT, FINE],
        sample: Example { input: "100\n5\n2 1 2 4 1\n30 10 25 5 20\n", output: "70\n" },
        counterexample: Example { input: "10\n2\n2 1\n5 3\n", output: "7\n" },
        english: Text {
            title: "Deadline schedule",
            task: "You hold m coins and do n tasks, one in each of the slots 1 to n. Task i costs a fine of wᵢ if its \
                   slot is later than tᵢ. Keep as many coins as possible.",
            input: "m, then n, then the n deadlines tᵢ from 1 to n, then the n fines. All are integers, and m covers the \
                    least total fine.",
            output: "The number of coins kept.",
            hints: [
                "Which task would you least like to do late?",
                "Among the slots that it may have, which leaves the most room for the others?",
            ],
            method: "Take the tasks by falling fine, and put each in the latest free slot up to its deadline. If there is \
                     none, it is late. With a union-find to skip full slots, this takes O(n log n).",
            mistake: "Putting a task in the earliest free slot takes that slot from a task that has no other.",
        },
        chinese: Text {
            title: "任务调度",
            task: "你有 m 枚硬币，要在第 1 到第 n 个时段中各完成一项任务。任务 i 若在第 tᵢ 个时段之后才完成，就要罚款 wᵢ。\
                   求最多能留下多少硬币。",
            input: "依次是 m、n、n 个期限 tᵢ（1 到 n）和 n 个罚款。均为整数，且 m 不小于最少的罚款总额。",
            output: "最多能留下的硬币数。",
            hints: ["你最不愿意让哪个任务超时？", "在它可用的时段中，选哪个给其他任务留下的余地最大？"],
            method: "按罚款从高到低考虑任务，把它放进期限内最晚的空闲时段；没有空闲时段就只能认罚。用并查集跳过已占用的时段，\
                     时间复杂度 O(n log n)。",
            mistake: "把任务放进最早的空闲时段，会占掉别的任务唯一可用的时段。",
        },
    };

    const OTHER_MISTAKES: &[Mistake] = &[Mistake {
        words: [
            "Taking tasks in order of deadline, so that a cheap one can crowd out a dear one.",
            "按期限顺序安排任务，罚款少的可能挤掉罚款多的。",
        ],
        example: Example { input: "6\n3\n2 1 2\n2 1 2\n", output: "4\n" },
    }];

    const GENERATORS: &[Generator<Input>] = &[
        ("random", |dice| contest(dice, |dice, count| 1 + dice.below(count))),
        ("crowded", |dice| contest(dice, |dice, count| 1 + dice.below(count.div_ceil(2)))),
        ("one-deadline", |dice| contest(dice, |_, count| count - count / 4)),
        ("overflow", |dice| {
            let count = dice.size(COUNT);
            let mut tasks = dice.list(count, |dice, at| (at + 1, dice.extreme(FINE, 3) as u64));
            dice.shuffle(&mut tasks);
            Input { coins: dice.extreme(COINS, 3) as u64, tasks }
        }),
    ];

    fn read(text: &mut Scanner) -> Result<Input> {
        let (coins, count) = (text.integer(COINS)?, text.integer(COUNT)?);
        let mut tasks = text.list(count, |text| Ok((text.index("tᵢ", count)? + 1, 0)))?;
        for task in &mut tasks {
            task.1 = text.integer(FINE)?;
        }
        Ok(Input { coins, tasks })
    }

    fn write_input(Input { coins, tasks }: &Input, out: &mut Printer) {
        out.line(coins);
        out.line(tasks.len());
        out.row(tasks.iter().map(|task| task.0));
        out.row(tasks.iter().map(|task| task.1));
    }

    fn solve(Input { coins, tasks }: &Input) -> Result<Solution> {
        let solution = solve(tasks)?;
        let fine = solution.total_fine;
        ensure!(fine <= u128::from(*coins), "m is {coins}, but it must cover the least total fine, {fine}");
        Ok(solution)
    }

    fn write(input: &Input, solution: &Solution, out: &mut Printer) {
        out.line(u128::from(input.coins) - solution.total_fine);
    }

    fn explain(Input { tasks, .. }: &Input, solution: &Solution, witness: &mut Witness) {
        witness.say(
            "A task is late only if it does not fit beside the punctual tasks whose fines are no smaller.",
        );
        let rows = solution.order.iter().zip(1usize..).map(|(&task, slot)| {
            let (due, fine) = tasks[task];
            row![slot, task + 1, due, fine, slot > due]
        });
        witness.table("slots", ["slot", "task", "deadline", "fine", "is_late"], rows);
        witness.fact("late_tasks", solution.late.iter().map(|task| task + 1).collect::<Vec<_>>());
        witness.fact("total_fine", solution.total_fine);
    }

    fn draw(Input { tasks, .. }: &Input, solution: &Solution, canvas: &mut Canvas) {
        let rows = solution.order.iter().zip(1usize..).map(|(&task, slot)| {
            let (due, fine) = tasks[task];
            let label = if slot > due { Tone::Marked.on(format!("fine {fine}")) } else { Tone::Plain.on("") };
            (format!("task {}, due {due}", task + 1), [slot as f64 - 1.0, slot as f64], label)
        });
        canvas.intervals(
            format!("The slot of each task. The fines of the late ones add up to {}.", solution.total_fine),
            rows,
        );
    }
}

/// The coins cover all the fines.
fn contest(dice: &mut Dice, deadline: fn(&mut Dice, usize) -> usize) -> Input {
    let (count, richest) = (dice.size(COUNT), dice.whole_range(COINS).1);
    let fine = FINE.at_most(richest / count as i64);
    let tasks = dice.list(count, |dice, _| (deadline(dice, count), dice.value(fine) as u64));
    let coins = tasks.iter().map(|task| task.1).sum::<u64>() + dice.value(fine) as u64;
    Input { coins: coins.min(richest as u64), tasks }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::testing::*;

    fn least_fine(tasks: &[(usize, u64)], slot: usize) -> u128 {
        let first = |at: usize| {
            let (due, fine) = tasks[at];
            u128::from(if slot > due { fine } else { 0 })
                + least_fine(&[&tasks[..at], &tasks[at + 1..]].concat(), slot + 1)
        };
        (0..tasks.len()).map(first).min().unwrap_or(0)
    }

    #[test]
    fn agrees_with_trying_every_order() {
        for_small_cases(&Judge, |Input { tasks, .. }, Solution { total_fine, order, late }| {
            assert_eq!(*total_fine, least_fine(tasks, 1));
            assert!(order.len() == tasks.len() && (0..tasks.len()).all(|task| order.contains(&task)));
            assert!(order.iter().enumerate().all(|(at, task)| (at >= tasks[*task].0) == late.contains(task)));
            assert_eq!(*total_fine, late.iter().map(|&task| u128::from(tasks[task].1)).sum());
        });
    }

    #[test]
    fn any_deadline_is_taken_and_a_debt_is_refused() {
        assert_eq!(solve(&[(0, u64::MAX), (0, 1), (usize::MAX, 5)]).unwrap().total_fine, 1 << 64);
        assert!(solved::<Judge>("2 2 1 1 3 3", Rules::Ours).is_err());
    }

    fn earliest_slots<Key: Ord>(input: &Input, key: fn(&(usize, u64)) -> Key) -> String {
        let (mut tasks, mut used, mut coins) = (input.tasks.clone(), 0, i128::from(input.coins));
        tasks.sort_by_key(key);
        for (due, fine) in tasks {
            if used < due { used += 1 } else { coins -= i128::from(fine) }
        }
        coins.to_string()
    }

    #[test]
    fn filling_slots_from_the_front_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |input| earliest_slots(input, |task| Reverse(task.1)));
        assert_named(&Judge, Some(0), Size::Judge, |input| {
            earliest_slots(input, |task| (task.0, Reverse(task.1)))
        });
    }
}
