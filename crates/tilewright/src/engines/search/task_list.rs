//! Counts by working off a list of tasks, which may be one shard's, and may be saved on the way.

use std::sync::Mutex;

use super::Search;
use super::parallel::Workers;
use super::tasks::{self, Purpose, Task};
use crate::budget::Halt;
use crate::budget::journal::Term;
use crate::error::Result;
use crate::words::message;

/// The tasks that are left, and the solutions of those that are done.
pub(crate) struct TaskList {
    pub(super) tasks: Vec<Task>,
    pub(super) total: u128,
}

impl Search<'_> {
    pub(crate) fn count(&self) -> Result<u128> {
        let mut task_list = self.task_list(false)?;
        self.work_off(&mut task_list, u64::MAX, None).map(|_| task_list.total)
    }

    pub(crate) fn task_list(&self, is_saved: bool) -> Result<TaskList> {
        let purpose = if is_saved { Purpose::Saving } else { Purpose::Threads };
        Ok(TaskList { tasks: tasks::cut(&self.subproblems, purpose, self.meter)?, total: 0 })
    }

    /// The count, or `None` if the allowance of work runs out, which may depend on the threads.
    /// If the budget ends the work, it is saved once more.
    pub(crate) fn work_off(
        &self,
        task_list: &mut TaskList,
        allowance: u64,
        term: Option<&Term>,
    ) -> Result<Option<u128>> {
        let save = |is_done: &[bool], total: u128, term: &Term| {
            let left =
                task_list.tasks.iter().zip(is_done).filter(|(_, is_done)| !**is_done).map(|(task, _)| task);
            term.save(self.written(&Vec::from_iter(left)).with_total(total), &[]);
        };
        term.inspect(|_| self.meter.note(|| message!(saved_tasks, tasks = task_list.tasks.len())));
        let done = Mutex::new((vec![false; task_list.tasks.len()], task_list.total));
        let outcome = Workers::new(&self.subproblems, &task_list.tasks, allowance, self.meter)?.count(
            &|number, solutions| {
                let (is_done, total) = &mut *done.lock().expect("no thread panics");
                (is_done[number], *total) = (true, *total + solutions);
                term.filter(|term| term.is_due()).inspect(|term| save(is_done, *total, term));
            },
        );
        let (is_done, total) = done.into_inner().expect("no thread panics");
        term.filter(|_| outcome.is_err()).inspect(|term| save(&is_done, total, term));
        let mut is_done = is_done.into_iter();
        task_list.tasks.retain(|_| is_done.next() == Some(false));
        task_list.total = total;
        Ok(Halt::settle(outcome)?.map(|()| total))
    }
}
