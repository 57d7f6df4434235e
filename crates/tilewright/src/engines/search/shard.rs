//! Deals out a search to shards.
//!
//! Every shard cuts the same tasks, a few for each. That is too few to be even, and a level deeper would
//! take every shard too long. So a team of shards takes each of those that look longest, and only they cut
//! it further. The others are dealt back and forth, in order of how long they look.

use super::prune::room_left;
use super::tasks::{self, Purpose, Task};
use super::{Search, TaskList};
use crate::digest::digest;
use crate::engines::Split;
use crate::error::Result;

const TEAM: usize = 8;
/// One task in so many goes to a team.
const TASKS_PER_LONG: usize = 16;

impl Search<'_> {
    pub(crate) fn shard(&self, index: u32, of: u32) -> Result<(TaskList, Split)> {
        let all = tasks::cut(&self.subproblems, Purpose::Shards(of), self.meter)?;
        let (ranks, index, of) = (self.ranks(&all), index as usize, of as usize);
        let name = digest(&(self.written(&Vec::from_iter(&all)).without_hints(), &ranks));
        let (team, long_count) = (TEAM.min(of), all.len().div_ceil(TASKS_PER_LONG));
        let seat = |rank: usize| (index + of - rank * team % of) % of;
        let is_own = |rank: usize| match rank.checked_sub(long_count) {
            Some(turn) => index == if (turn / of).is_multiple_of(2) { turn % of } else { of - 1 - turn % of },
            None => seat(rank) < team,
        };
        let own = Vec::from_iter(all.iter().zip(ranks).filter(|&(_, rank)| is_own(rank)));
        let (mut seal, mut tasks) = (0u64, Vec::new());
        for own in own.chunk_by(|a, b| a.0.subproblem == b.0.subproblem) {
            let mut options = tasks::options(&self.subproblems[own[0].0.subproblem]);
            for &(task, rank) in own {
                self.meter.check()?;
                if rank >= long_count {
                    tasks.push(task.clone());
                    continue;
                }
                let longer = |option| [&task.prefix[..], &[option]].concat();
                let prefixes = options(&task.prefix).map_or_else(
                    || vec![task.prefix.clone()],
                    |options| options.into_iter().map(longer).collect(),
                );
                // The first of a team adds what each of the others takes away.
                let mark =
                    u64::from_str_radix(&digest(&(rank, &prefixes))[..16], 16).expect("it is hexadecimal");
                seal = seal.wrapping_add(mark.wrapping_mul(if seat(rank) == 0 {
                    team as u64 - 1
                } else {
                    u64::MAX
                }));
                let (subproblem, share) = (task.subproblem, task.share / prefixes.len().max(1) as f64);
                // The turn to go first passes on, since it gets more of the tasks.
                let dealt = prefixes.into_iter().skip((seat(rank) + rank * team / of) % team).step_by(team);
                tasks.extend(dealt.map(|prefix| Task { subproblem, prefix, share }));
            }
        }
        Ok((TaskList { tasks, total: 0 }, Split { name, seal }))
    }

    /// For each task, how many look longer.
    fn ranks(&self, tasks: &[Task]) -> Vec<usize> {
        let of_subproblem = |tasks: &[Task]| {
            room_left(
                &self.subproblems[tasks[0].subproblem].residual,
                tasks.iter().map(|task| &task.prefix[..]),
            )
        };
        let mut by_room = Vec::from_iter(
            tasks.chunk_by(|a, b| a.subproblem == b.subproblem).flat_map(of_subproblem).zip(0..),
        );
        by_room.sort_unstable();
        let mut ranks = vec![0; tasks.len()];
        by_room.into_iter().rev().enumerate().for_each(|(rank, (_, task))| ranks[task] = rank);
        ranks
    }
}
