//! Runs the tasks on several threads.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use super::Branch;
use super::tasks::Task;
use super::tuning::Subproblem;
use super::worker::Worker;
use crate::budget::{Flow, Halt, Meter, Reservation, WorkClock, with_helpers};
use crate::error::Result;
use crate::words::message;

/// How far listing may run ahead of its reader: tasks for each thread, and placements in a task.
const TASKS_AHEAD: usize = 16;
const PLACEMENTS_AHEAD: usize = 1 << 15;

pub(super) struct Workers<'a> {
    subproblems: &'a [Subproblem<'a>],
    tasks: &'a [Task],
    meter: &'a Meter,
    /// The memory of each thread.
    threads: Vec<Reservation<'a>>,
    allowance: u64,
    stop: AtomicBool,
    share_done: Mutex<f64>,
    /// Less than 1 for a shard, or for what a checkpoint has left.
    all_shares: f64,
}

impl<'a> Workers<'a> {
    /// Takes as many of the allowed threads as there are tasks and memory for.
    pub(super) fn new(
        subproblems: &'a [Subproblem<'a>],
        tasks: &'a [Task],
        allowance: u64,
        meter: &'a Meter,
    ) -> Result<Self> {
        let reserve = || meter.reserve(Worker::bytes(subproblems), || message!(memory_search));
        let wanted = if tasks.len() > 1 { meter.threads().min(tasks.len()) } else { 1 };
        let threads = [reserve()?].into_iter().chain((1..wanted).map_while(|_| reserve().ok())).collect();
        meter.progress(0.0);
        Ok(Self {
            subproblems,
            tasks,
            meter,
            threads,
            allowance,
            stop: AtomicBool::new(false),
            share_done: Mutex::new(0.0),
            all_shares: tasks.iter().map(|task| task.share).sum(),
        })
    }

    fn worker(&self) -> Worker<'_> {
        Worker::new(
            self.subproblems,
            WorkClock::new(self.meter, &self.stop, self.allowance / self.threads.len() as u64),
        )
    }

    fn finished(&self, task: &Task) {
        let mut share_done = self.share_done.lock().expect("no thread panics");
        *share_done += task.share;
        self.meter.progress(*share_done / self.all_shares);
    }

    /// Tells `counted` the number of each task and of its solutions, each counted with its copies.
    pub(super) fn count(&self, counted: &(dyn Fn(usize, u128) + Sync)) -> Flow {
        let next = AtomicUsize::new(0);
        let work = || -> Flow {
            let mut worker = self.worker();
            loop {
                let number = next.fetch_add(1, Ordering::Relaxed);
                let Some(task) = self.tasks.get(number) else { return Ok(()) };
                counted(
                    number,
                    u128::from(worker.count(task)?)
                        * self.subproblems[task.subproblem].branch.copies.len() as u128,
                );
                self.finished(task);
            }
        };
        let threads = self.threads.len();
        self.meter
            .with_pool(threads > 1, |pool| pool.map(vec![(); threads], |()| work()))
            .into_iter()
            .collect()
    }

    /// Shows the solutions on the calling thread, in task order.
    pub(super) fn list(&self, visit: &mut dyn FnMut(&Branch, &[u32]) -> Flow) -> Flow {
        let mut show = |task: &Task, rest: &[u32]| {
            self.meter.check().map_err(Halt::Failed)?;
            let branch = &self.subproblems[task.subproblem].branch;
            visit(branch, &[&branch.placed, rest].concat())
        };
        let (sender, streams) = sync_channel(TASKS_AHEAD * self.threads.len());
        let queue = Mutex::new((self.tasks.iter(), sender));
        let wanted = if self.threads.len() > 1 { self.threads.len() } else { 0 };
        with_helpers(wanted, &|| self.feed(&queue), |has_helpers| {
            if !has_helpers {
                let mut worker = self.worker();
                return self.tasks.iter().try_for_each(|task| {
                    worker.list(task, &mut |rest| show(task, rest)).inspect(|()| self.finished(task))
                });
            }
            // Dropping the receivers frees any thread that waits for room.
            let outcome = self.tasks.iter().zip(streams).try_for_each(|(task, stream)| {
                stream
                    .into_iter()
                    .try_for_each(|rest: Flow<Vec<u32>>| show(task, &rest?))
                    .inspect(|()| self.finished(task))
            });
            self.stop.store(true, Ordering::Relaxed);
            outcome
        })
    }

    /// Takes tasks in order, and sends each one's solutions down a stream of its own.
    fn feed(&self, queue: &Mutex<(std::slice::Iter<Task>, SyncSender<Stream>)>) {
        let mut worker = self.worker();
        let room = self.subproblems.first().map_or(1, |subproblem| {
            (4 * PLACEMENTS_AHEAD / (1 + subproblem.residual.cover.cell_count)).clamp(1, 2048)
        });
        loop {
            let (sender, stream) = sync_channel(room);
            let task = {
                let (tasks, streams) = &mut *queue.lock().expect("no thread panics");
                let Some(task) = tasks.next().filter(|_| streams.send(stream).is_ok()) else { return };
                task
            };
            if let Err(halt) =
                worker.list(task, &mut |rest| sender.send(Ok(rest.to_vec())).map_err(|_| Halt::Enough))
            {
                // Nobody is left to tell if this fails.
                let _ = sender.send(Err(halt));
                return;
            }
        }
    }
}

type Stream = Receiver<Flow<Vec<u32>>>;
