//! Shares work among the allowed threads.

use rayon::prelude::*;

use super::Meter;

/// The right to run things in parallel, or the duty to run them in turn.
#[derive(Clone, Copy)]
pub(crate) struct ThreadPool {
    size: usize,
}

/// The one place where threads begin. `None` if the system refuses them, as a browser does.
fn start(threads: usize) -> Option<rayon::ThreadPool> {
    rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(8 << 20).build().ok()
}

/// Runs `help` on each of `count` threads of their own, and meanwhile `lead` on this one, which is told whether
/// they have started. This is for threads that wait for one another, as those of the shared pool must not.
pub(crate) fn with_helpers<T>(count: usize, help: &(dyn Fn() + Sync), lead: impl FnOnce(bool) -> T) -> T {
    let Some(helpers) = Some(count).filter(|&count| count > 0).and_then(start) else { return lead(false) };
    helpers.in_place_scope(|scope| {
        scope.spawn_broadcast(|_, _| help());
        lead(true)
    })
}

impl Meter {
    /// Runs `work` with all the allowed threads if `is_long`, and otherwise with none but this one.
    pub(crate) fn with_pool<T: Send>(&self, is_long: bool, work: impl FnOnce(ThreadPool) -> T + Send) -> T {
        let start = || Some(self.threads()).filter(|&threads| threads > 1).and_then(start);
        match is_long.then(|| self.pool.get_or_init(start).as_ref()).flatten() {
            Some(pool) => pool.install(|| work(ThreadPool { size: pool.current_num_threads() })),
            None => work(ThreadPool::ALONE),
        }
    }
}

impl ThreadPool {
    pub(crate) const ALONE: Self = Self { size: 1 };

    pub(crate) fn size(self) -> usize {
        self.size
    }

    pub(crate) fn join<A: Send, B: Send>(
        self,
        first: impl FnOnce() -> A + Send,
        second: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        if self.size > 1 { rayon::join(first, second) } else { (first(), second()) }
    }

    pub(crate) fn map<T: Send, U: Send>(self, inputs: Vec<T>, work: impl Fn(T) -> U + Send + Sync) -> Vec<U> {
        if self.size > 1 {
            inputs.into_par_iter().with_max_len(1).map(work).collect()
        } else {
            inputs.into_iter().map(work).collect()
        }
    }
}
