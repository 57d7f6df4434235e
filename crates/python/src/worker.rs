//! Work runs on a thread of its own, while the caller waits without the GIL and listens for Ctrl-C.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeWarning;
use pyo3::prelude::*;
use tilewright::Budget;

use crate::error::{Failure, Result};
use crate::wording::KEYWORDS;

const TICK: Duration = Duration::from_millis(50);
/// How long interrupted work gets to save its checkpoint and stop, before it is left to do so alone.
const GRACE: Duration = Duration::from_millis(700);
/// How many answers the work may run ahead of its reader.
const BACKLOG: usize = 32;
/// As for the main thread of the command.
const STACK_BYTES: usize = 8 << 20;

/// The fields of `tilewright._budget.Budget`.
#[derive(Default, FromPyObject)]
pub struct Limits {
    threads: Option<usize>,
    time_limit: Option<f64>,
    memory_limit: Option<u64>,
    checkpoint: Option<PathBuf>,
    on_tick: Option<Py<PyAny>>,
}

impl Limits {
    fn budget(&self) -> Budget {
        let seconds = |limit| Duration::try_from_secs_f64(limit).unwrap_or(Duration::MAX);
        let budget = Budget::default().with_wording(KEYWORDS.clone());
        let budget = self.threads.into_iter().fold(budget, Budget::with_threads);
        let budget = self.time_limit.map(seconds).into_iter().fold(budget, Budget::with_time_limit);
        let budget = self.memory_limit.into_iter().fold(budget, Budget::with_memory_limit);
        self.checkpoint.iter().fold(budget, |budget, path| budget.with_checkpoint(path))
    }
}

enum Message<T> {
    Answer(T),
    Warning(String),
    End(Result<()>),
}

/// Work that gives any number of answers. Dropping it cancels the work.
pub struct Worker<T> {
    budget: Budget,
    /// The lock only makes the type `Sync`, as Python objects must be.
    messages: Mutex<Receiver<Message<T>>>,
    /// The bits of an `f64`.
    share_done: Arc<AtomicU64>,
    on_tick: Option<Py<PyAny>>,
}

impl<T: Send + 'static> Worker<T> {
    /// `work` hands its answers to a function, which tells whether anybody still listens.
    pub fn start(
        limits: Limits,
        work: impl FnOnce(&Budget, &dyn Fn(T) -> bool) -> Result<()> + Send + 'static,
    ) -> PyResult<Self> {
        let (sender, messages) = sync_channel(BACKLOG);
        let (budget, share_done) = (limits.budget(), Arc::new(AtomicU64::new(0)));
        let (warnings, progress) = (sender.clone(), share_done.clone());
        // Only the thread holds senders, so that its end closes the channel even in a panic.
        let heard = budget
            .clone()
            .on_progress(move |share| progress.store(share.to_bits(), Ordering::Relaxed))
            .on_warning(move |text| drop(warnings.send(Message::Warning(text.to_owned()))));
        std::thread::Builder::new().name("tilewright".into()).stack_size(STACK_BYTES).spawn(move || {
            let end = work(&heard, &|answer| sender.send(Message::Answer(answer)).is_ok());
            let _ = sender.send(Message::End(end));
        })?;
        Ok(Self { budget, messages: Mutex::new(messages), share_done, on_tick: limits.on_tick })
    }

    /// The next answer, or `None` at the end. After an error the work has been stopped.
    pub fn next(&mut self, py: Python<'_>) -> PyResult<Option<T>> {
        self.listen(py).inspect_err(|_| self.stop(py))
    }

    fn listen(&mut self, py: Python<'_>) -> PyResult<Option<T>> {
        loop {
            match self.receive(py, TICK) {
                Ok(Message::Answer(answer)) => return Ok(Some(answer)),
                Ok(Message::End(end)) => return Ok(end.map(|()| None)?),
                Ok(Message::Warning(text)) => {
                    py.import("warnings")?.call_method1("warn", (text, py.get_type::<PyRuntimeWarning>()))?;
                }
                Err(RecvTimeoutError::Disconnected) => return Err(Failure::internal("a panic").into()),
                Err(RecvTimeoutError::Timeout) => {}
            }
            py.check_signals()?;
            if let Some(listener) = &self.on_tick {
                listener.call1(py, (f64::from_bits(self.share_done.load(Ordering::Relaxed)),))?;
            }
        }
    }

    fn receive(
        &mut self,
        py: Python<'_>,
        patience: Duration,
    ) -> std::result::Result<Message<T>, RecvTimeoutError> {
        let messages = self.messages.get_mut().unwrap_or_else(PoisonError::into_inner);
        messages.try_recv().or_else(|_| py.detach(move || messages.recv_timeout(patience)))
    }

    fn stop(&mut self, py: Python<'_>) {
        self.budget.cancel();
        let start = Instant::now();
        while GRACE.checked_sub(start.elapsed()).is_some_and(|left| self.receive(py, left).is_ok()) {}
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}

/// Does work that has one answer.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    limits: Limits,
    work: impl FnOnce(&Budget) -> Result<T> + Send + 'static,
) -> PyResult<T> {
    let mut worker = Worker::start(limits, |budget, give| work(budget).map(|answer| _ = give(answer)))?;
    worker.next(py)?.ok_or_else(|| Failure::internal("the work gave no answer").into())
}
