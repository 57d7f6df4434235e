//! Counts by working off a list of tasks, which may be one shard's, and may be saved on the way.

use std::sync::Mutex;

use super::Search;
use super::pool::Pool;
use super::tasks::{self, Purpose, Task};
use crate::budget::Halt;
use crate::budget::journal::Term;
use crate::error::Result;
use crate::words::message;

/// The tasks that are left, and the solutions of those that are done.
pub(crate) struct Agenda {
    pub(super) tasks: Vec<Task>,
    pub(super) total: u128,
}

impl Search<'_> {
    pub(crate) fn count(&self) -> Result<u128> {
        let mut agenda = self.agenda(false)?;
        self.work_off(&mut agenda, u64::MAX, None).map(|_| agenda.total)
    }

    pub(crate) fn agenda(&self, is_saved: bool) -> Result<Agenda> {
        let purpose = if is_saved { Purpose::Saving } else { Purpose::Threads };
        Ok(Agenda { tasks: tasks::cut(&self.jobs, purpose, self.meter)?, total: 0 })
    }

    /// The count, or `None` if the allowance of work runs out, which may depend on the threads.
    /// If the budget ends the work, it is saved once more.
    pub(crate) fn work_off(
        &self,
        agenda: &mut Agenda,
        allowance: u64,
        term: Option<&Term>,
    ) -> Result<Option<u128>> {
        let save = |is_done: &[bool], total: u128, term: &Term| {
            let left =
                agenda.tasks.iter().zip(is_done).filter(|(_, is_done)| !**is_done).map(|(task, _)| task);
            term.save(self.written(&Vec::from_iter(left)).with_total(total), &[]);
        };
        term.inspect(|_| self.meter.note(|| message!(saved_tasks, tasks = agenda.tasks.len())));
        let done = Mutex::new((vec![false; agenda.tasks.len()], agenda.total));
        let outcome =
            Pool::new(&self.jobs, &agenda.tasks, allowance, self.meter)?.count(&|number, solutions| {
                let (is_done, total) = &mut *done.lock().expect("no thread panics");
                (is_done[number], *total) = (true, *total + solutions);
                term.filter(|term| term.is_due()).inspect(|term| save(is_done, *total, term));
            });
        let (is_done, total) = done.into_inner().expect("no thread panics");
        term.filter(|_| outcome.is_err()).inspect(|term| save(&is_done, total, term));
        let mut is_done = is_done.into_iter();
        agenda.tasks.retain(|_| is_done.next() == Some(false));
        agenda.total = total;
        Ok(Halt::settle(outcome)?.map(|()| total))
    }
}
