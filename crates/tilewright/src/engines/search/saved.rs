//! Tasks in the form in which they are saved.
//!
//! A task is the solutions that hold some placements and lack others, whatever method finds them.
//! So a later version can take it up however it tunes, and the method is saved only as a hint.

use serde_json::{Value, json};

use super::task_list::TaskList;
use super::tasks::Task;
use super::tuning::{self, Method, Subproblem, Tuner};
use super::{Branch, Search};
use crate::budget::Meter;
use crate::budget::journal::Saved;
use crate::cover::{Cover, PlacementName};
use crate::error::Result;
use crate::lattice::{Cell, ScanOrder};
use crate::words::message;

/// A branch's placed and banned placements, how often each of its solutions counts, and its tasks' prefixes.
/// Placements are given by their place among the names.
type Part = (Vec<usize>, Vec<usize>, u8, Vec<Vec<usize>>);
/// Whether to scan, in which order, and the estimated work of each task.
type Hint = (bool, [Cell; 4], f64);

pub(super) struct Written {
    names: Vec<PlacementName>,
    parts: Vec<Part>,
    hints: Vec<Hint>,
}

impl Written {
    pub(super) fn without_hints(&self) -> (&[PlacementName], &[Part]) {
        (&self.names, &self.parts)
    }

    pub(super) fn with_total(&self, total: u128) -> Value {
        json!({
            "engine": "search",
            "total": total.to_string(),
            "placements": self.names,
            "parts": self.parts,
            "hints": self.hints,
        })
    }
}

impl<'a> Search<'a> {
    /// The tasks of one subproblem must be next to each other.
    pub(super) fn written(&self, tasks: &[&Task]) -> Written {
        let groups = || {
            tasks
                .chunk_by(|a, b| a.subproblem == b.subproblem)
                .map(|tasks| (&self.subproblems[tasks[0].subproblem], tasks))
        };
        let in_branches = groups()
            .flat_map(|(subproblem, _)| subproblem.branch.placed.iter().chain(&subproblem.branch.banned));
        let mut used: Vec<u32> =
            in_branches.chain(tasks.iter().flat_map(|task| &task.prefix)).copied().collect();
        used.sort_unstable();
        used.dedup();
        let places = |placements: &[u32]| -> Vec<usize> {
            placements.iter().map(|placement| used.partition_point(|other| other < placement)).collect()
        };
        let part = |(Subproblem { branch, .. }, tasks): (&Subproblem, &[&Task])| {
            let prefixes = tasks.iter().map(|task| places(&task.prefix)).collect();
            (places(&branch.placed), places(&branch.banned), branch.copies.len() as u8, prefixes)
        };
        let hint = |(subproblem, tasks): (&Subproblem, &[&Task])| match &subproblem.method {
            Method::Scan(moves, _) => (true, moves.order.name(), tasks[0].share * self.work()),
            Method::Fewest(order) => (false, order.name(), tasks[0].share * self.work()),
        };
        let names = self
            .subproblems
            .first()
            .map(|subproblem| subproblem.residual.cover.names(&used))
            .unwrap_or_default();
        Written { names, parts: groups().map(part).collect(), hints: groups().map(hint).collect() }
    }

    /// The search can only count: its branches know how many copies they have, but not which.
    pub(crate) fn resume(cover: &'a Cover, saved: &Saved, meter: &'a Meter) -> Result<(Self, TaskList)> {
        let foreign = || saved.refusal(message!(checkpoint_foreign_tasks));
        let (parts, hints) = (saved.get::<Vec<Part>>("parts")?, saved.get::<Vec<Hint>>("hints")?);
        let numbers = cover.named(&saved.get::<Vec<PlacementName>>("placements")?).ok_or_else(foreign)?;
        let read = |places: &Vec<usize>| -> Result<Vec<u32>> {
            places.iter().map(|&place| numbers.get(place).copied().ok_or_else(foreign)).collect()
        };
        let _memory = super::reserve(cover, meter)?;
        let (tuner, mut subproblems, mut tasks) = (Tuner::new(cover, 0.0, meter)?, Vec::new(), Vec::new());
        for (number, (placed, banned, copies, prefixes)) in parts.iter().enumerate() {
            meter.check()?;
            let &(is_scan, order, work) = hints.get(number).ok_or_else(foreign)?;
            let order = ScanOrder::named(cover.grid, order).ok_or_else(foreign)?;
            let branch =
                Branch { placed: read(placed)?, banned: read(banned)?, copies: vec![0; (*copies).into()] };
            let mut prefixes = prefixes.iter().map(read).collect::<Result<Vec<_>>>()?;
            let fits = |prefix: &Vec<u32>| cover.fit_together(branch.placed.iter().chain(prefix).copied());
            if prefixes.is_empty() || !prefixes.iter().all(fits) {
                return Err(foreign());
            }
            let residual = tuner.narrowed(&branch);
            // A placement that is pruned is in no solution.
            prefixes.retain(|prefix| {
                prefix.iter().all(|placement| residual.placements.binary_search(placement).is_ok())
            });
            let suits = |method: &Method| matches!(method, Method::Scan(moves, _) if prefixes.iter().all(|prefix| moves.would_make(prefix)));
            let scan = is_scan.then(|| tuning::scan(&residual, order)).flatten().filter(suits);
            let work = work.max(1.0);
            subproblems.push(Subproblem {
                branch,
                residual,
                method: scan.unwrap_or(Method::Fewest(order)),
                work: work * prefixes.len() as f64,
            });
            tasks.extend(prefixes.into_iter().map(|prefix| Task { subproblem: number, prefix, share: work }));
        }
        let search = Self { subproblems, meter, _memory };
        let all_work = search.work();
        tasks.iter_mut().for_each(|task| task.share /= all_work);
        let total = saved.get::<String>("total")?.parse().map_err(|_| foreign())?;
        Ok((search, TaskList { tasks, total }))
    }
}
