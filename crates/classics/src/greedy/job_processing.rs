//! Pass identical jobs through two stages of machines as early as possible.
//!
//! A machine that takes t can finish jobs at t, 2t, 3t and so on. The best that one stage can do is
//! the n smallest of all these times: give each job to the machine that would finish it first. Then
//! the k-th job is done as early as any plan allows, for every k at once.
//!
//! Stage B is the same with time running backwards from the end: it tells how long before the end
//! each job must start. The job that leaves A first should get the longest of these leads, since
//! uncrossing two pairs never raises the larger sum.
//!
//! ```text
//! leaves A at     1  2  3
//! lead in B       4  2  2
//! sum             5  4  5     all is over at 5
//! ```
//!
//! With a heap of the m machines, this takes O(m + n log m).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::kit::*;

/// A plan that is best for both finishing times at once.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// When stage A is over.
    pub a_done: u64,
    /// When all work is over.
    pub all_done: u64,
    /// For each job, its turn in stage A and its turn in stage B.
    pub jobs: Vec<(Turn, Turn)>,
}

/// The time that a job spends on one machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Its index among the machines of its stage.
    pub machine: usize,
    /// When the work begins.
    pub start: u64,
    /// When the work is done.
    pub end: u64,
}

/// Plans 1 to 1,000,000 jobs, given the time that each machine takes for one: from 1 to 10^9.
///
/// ```
/// let solution = tilewright_classics::greedy::job_processing::solve(3, &[1], &[2, 2])?;
/// assert_eq!((solution.a_done, solution.all_done), (3, 5));
/// # Ok::<(), tilewright_classics::Error>(())
/// ```
pub fn solve(jobs: usize, a_times: &[u64], b_times: &[u64]) -> Result<Solution> {
    JOBS.check(jobs)?;
    ensure!(!a_times.is_empty() && !b_times.is_empty(), "each stage needs a machine");
    a_times.iter().chain(b_times).try_for_each(|&time| TIME.check(time))?;
    let (a_turns, mut b_turns) = (stage(jobs, a_times), stage(jobs, b_times));
    b_turns.reverse();
    let all_done = a_turns.iter().zip(&b_turns).map(|(a, b)| a.end + b.end).fold(0, u64::max);
    let forwards = |turn: Turn| Turn { start: all_done - turn.end, end: all_done - turn.start, ..turn };
    let a_done = a_turns[jobs - 1].end;
    Ok(Solution {
        a_done,
        all_done,
        jobs: a_turns.into_iter().zip(b_turns.into_iter().map(forwards)).collect(),
    })
}

/// The turns that end soonest, in order.
fn stage(jobs: usize, times: &[u64]) -> Vec<Turn> {
    let mut next_ends: BinaryHeap<_> = times.iter().copied().zip(0usize..).map(Reverse).collect();
    let take = |_| {
        let mut soonest = next_ends.peek_mut()?;
        let Reverse((end, machine)) = *soonest;
        *soonest = Reverse((end + times[machine], machine));
        Some(Turn { machine, start: end - times[machine], end })
    };
    (0..jobs).map_while(take).collect()
}

const JOBS: Limit = Limit::new("N", 4, 1..=1_000, 1..=1_000_000);
const MACHINES: Limit = Limit::new("M₁, M₂", 3, 1..=30, 1..=30_000);
const TIME: Limit = Limit::new("tᵢ", 7, 1..=20, 1..=1_000_000_000);

pub(crate) struct Input {
    jobs: usize,
    times: [Vec<u64>; 2],
}

pub(crate) struct Judge;

impl Classic for Judge {
    type Input = Input;
    type Answer = Solution;

    const ABOUT: About = About {
        slug: "job-processing",
        judges: &["Luogu P2751"],
        aliases: &["工序安排", "Job Processing"],
        layout: "N M₁ M₂\na₁ a₂ …\nb₁ b₂ …\n",
        limits: &[JOBS, MACHINES, TIME],
        sample: Example { input: "4 2 2\n2 3\n1 4\n", output: "6 7\n" },
        counterexample: Example { input: "2 2 1\n1 3\n1\n", output: "3 4\n" },
        english: Text {
            title: "Job processing",
            task: "Each of N identical jobs needs one A machine, and afterwards one B machine. A machine handles one job \
                   at a time, in its own fixed time, and jobs may wait. How soon can all A work be over, and how soon \
                   all work?",
            input: "`N M₁ M₂`, then the times tᵢ of the M₁ A machines, then those of the M₂ B machines. All are integers.",
            output: "The two times, on one line.",
            hints: [
                "For stage A alone, which machine should the next job go to?",
                "Plan stage B in the same way, but backwards from the end. How should the two plans be paired?",
            ],
            method: "Plan each stage alone, giving each job to the machine that would finish it first. Pair the earliest \
                     finish in A with the latest in B, and so on; the largest sum is the second answer. With a heap of \
                     the M machines, this takes O(M + N log M).",
            mistake: "Giving the next job to the machine that is free first may hand it to a slow one, when waiting for a \
                      quick one would finish it sooner.",
        },
        chinese: Text {
            title: "任务安排",
            task: "有 N 个相同的工件，每个都要先在一台 A 型机器上加工，再在一台 B 型机器上加工。每台机器一次只加工一个工件，\
                   用时各自固定；工件可以等待。求完成全部 A 工序的最早时间，以及完成全部工序的最早时间。",
            input: "第一行 `N M₁ M₂`，然后是 M₁ 台 A 型机器的用时 tᵢ，再是 M₂ 台 B 型机器的用时。均为整数。",
            output: "在一行中输出这两个时间。",
            hints: [
                "只看工序 A，下一个工件应交给哪台机器？",
                "用同样的方法从结束时刻倒着安排工序 B。两份安排应怎样配对？",
            ],
            method: "两道工序分别安排：把每个工件交给能最早做完它的机器。再把 A 中最早的完成时间与 B 中最晚的配对，依此类推，\
                     最大的和就是第二个答案。用堆维护 M 台机器，时间复杂度 O(M + N log M)。",
            mistake: "把下一个工件交给最先空闲的机器。那台机器可能很慢，等一台快的机器反而能更早做完。",
        },
    };

    const GENERATORS: &[Generator<Input>] =
        &[
            ("random", |dice| factory(dice, MACHINES, |dice| dice.value(TIME))),
            ("ties", |dice| factory(dice, MACHINES, |dice| dice.between(1, 2))),
            ("quick-and-slow", |dice| {
                factory(dice, MACHINES, |dice| {
                    if dice.one_in(2) { dice.extreme(TIME, 3) } else { dice.between(1, 3) }
                })
            }),
            ("long-queues", |dice| factory(dice, MACHINES.at_most(2), |dice| dice.extreme(TIME, 5))),
        ];

    fn read(text: &mut Scanner) -> Result<Input> {
        let (jobs, a_count, b_count) =
            (text.integer(JOBS)?, text.integer(MACHINES)?, text.integer(MACHINES)?);
        let mut times = |count: usize| text.list(count, |text| text.integer(TIME));
        Ok(Input { jobs, times: [times(a_count)?, times(b_count)?] })
    }

    fn write_input(Input { jobs, times }: &Input, out: &mut Printer) {
        out.row([*jobs, times[0].len(), times[1].len()]);
        times.iter().for_each(|times| out.row(times));
    }

    fn solve(Input { jobs, times }: &Input) -> Result<Solution> {
        solve(*jobs, &times[0], &times[1])
    }

    fn write(_: &Input, solution: &Solution, out: &mut Printer) {
        out.row([solution.a_done, solution.all_done]);
    }

    fn explain(_: &Input, solution: &Solution, witness: &mut Witness) {
        witness.say("No machine has two jobs at once, and each job leaves A before it enters B.");
        let rows = solution.jobs.iter().zip(1usize..);
        witness.table(
            "jobs",
            ["job", "a_machine", "a_start", "a_end", "b_machine", "b_start", "b_end"],
            rows.map(|((a, b), job)| row![job, a.machine + 1, a.start, a.end, b.machine + 1, b.start, b.end]),
        );
        witness.say(
            "The jobs from the tight one on cannot start to leave A sooner, nor pass through B more quickly.",
        );
        witness
            .fact("tight_job", solution.jobs.iter().position(|(a, b)| a.end == b.start).map(|job| job + 1));
    }

    fn draw(_: &Input, solution: &Solution, canvas: &mut Canvas) {
        let turn = |stage: char, job: usize, turn: &Turn| {
            (
                format!("{stage}{}", turn.machine + 1),
                [turn.start as f64, turn.end as f64],
                Tone::Group(job).on(job + 1),
            )
        };
        let jobs = || solution.jobs.iter().enumerate();
        let turns = jobs()
            .map(|(job, turns)| turn('A', job, &turns.0))
            .chain(jobs().map(|(job, turns)| turn('B', job, &turns.1)));
        canvas.intervals("The jobs on each machine, in time. Each leaves A before it enters B.", turns);
    }
}

fn factory(dice: &mut Dice, machines: Limit, time: fn(&mut Dice) -> i64) -> Input {
    let jobs = dice.size(JOBS);
    let times = [(); 2].map(|()| {
        let count = dice.size(machines);
        dice.list(count, |dice, _| time(dice) as u64)
    });
    Input { jobs, times }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::Size;
    use crate::testing::*;

    /// The sorted finishing times for every way to share out jobs that arrive in this order.
    fn outcomes(arrivals: &[u64], times: &[u64]) -> BTreeSet<Vec<u64>> {
        let outcome = |mut choice: usize| {
            let (mut free, mut ends) = (vec![0; times.len()], Vec::new());
            for &arrival in arrivals {
                let machine = choice % times.len();
                choice /= times.len();
                free[machine] = arrival.max(free[machine]) + times[machine];
                ends.push(free[machine]);
            }
            ends.sort_unstable();
            ends
        };
        (0..times.len().pow(arrivals.len() as u32)).map(outcome).collect()
    }

    #[test]
    fn agrees_with_trying_every_assignment() {
        for_small_cases(&Judge, |Input { jobs, times }, solution| {
            let after_a = outcomes(&vec![0; *jobs], &times[0]);
            let after_b = after_a.iter().flat_map(|arrivals| outcomes(arrivals, &times[1]));
            assert_eq!(after_a.iter().map(|ends| ends[jobs - 1]).min(), Some(solution.a_done));
            assert_eq!(after_b.map(|ends| ends[jobs - 1]).min(), Some(solution.all_done));
            assert!(solution.jobs.len() == *jobs && solution.jobs.iter().all(|(a, b)| a.end <= b.start));
            let (a_turns, b_turns): (Vec<Turn>, Vec<Turn>) = solution.jobs.iter().copied().unzip();
            for (turns, times, done) in
                [(a_turns, &times[0], solution.a_done), (b_turns, &times[1], solution.all_done)]
            {
                for (at, turn) in turns.iter().enumerate() {
                    assert!(turn.end - turn.start == times[turn.machine] && turn.end <= done);
                    assert!(
                        turns[..at]
                            .iter()
                            .all(|other| other.machine != turn.machine || other.end <= turn.start)
                    );
                }
            }
        });
    }

    #[test]
    fn choosing_the_machine_that_is_free_first_is_caught() {
        assert_common_mistake(&Judge, Size::Judge, |input| {
            let [a, b] = input.times.each_ref().map(|times| {
                let mut free = vec![0; times.len()];
                let mut ends = Vec::from_iter((0..input.jobs).map(|_| {
                    let machine = (0..times.len()).min_by_key(|&machine| free[machine]).unwrap();
                    free[machine] += times[machine];
                    free[machine]
                }));
                ends.sort_unstable();
                ends
            });
            format!(
                "{} {}",
                a[input.jobs - 1],
                a.iter().zip(b.iter().rev()).map(|(a, b)| a + b).max().unwrap()
            )
        });
    }
}
