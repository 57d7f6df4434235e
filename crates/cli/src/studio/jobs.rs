//! Runs each call on a thread of its own, and streams lines of progress and then the outcome.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use tilewright_api::page;

use super::http::{Connection, Fault};
use crate::options::CommonOptions;

const MOST_JOBS: usize = 4;
/// Long enough for a cancelled job to give up its place.
const WAIT_FOR_PLACE: Duration = Duration::from_secs(2);
/// Writing is also what finds out that a client has gone.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
const STACK_BYTES: usize = 8 << 20;
const BUSY: Fault = Fault::Refused(503, "too many jobs are running; cancel one");

pub struct Jobs<'a> {
    options: &'a CommonOptions,
    running: Mutex<usize>,
    ended: Condvar,
}

/// The right to run one job.
struct Place<'a>(&'a Jobs<'a>);

impl Drop for Place<'_> {
    fn drop(&mut self) {
        *self.0.running.lock().unwrap_or_else(PoisonError::into_inner) -= 1;
        self.0.ended.notify_one();
    }
}

impl<'a> Jobs<'a> {
    pub fn new(options: &'a CommonOptions) -> Self {
        Self { options, running: Mutex::new(0), ended: Condvar::new() }
    }

    fn place(&self) -> Option<Place<'_>> {
        let is_full = |running: &mut usize| *running == MOST_JOBS;
        let (mut running, wait) =
            self.ended.wait_timeout_while(self.running.lock().ok()?, WAIT_FOR_PLACE, is_full).ok()?;
        (!wait.timed_out()).then(|| {
            *running += 1;
            Place(self)
        })
    }

    /// Each job has a budget of its own, so that it can be cancelled alone.
    pub fn run(&self, call: &[u8], client: &mut Connection) -> Result<(), Fault> {
        let place = self.place().ok_or(BUSY)?;
        let share_done = Arc::new(Mutex::new(0.0));
        let heard = share_done.clone();
        let budget = &(self.options.budget())
            .on_progress(move |share| *heard.lock().unwrap_or_else(PoisonError::into_inner) = share);
        let (sender, outcome) = mpsc::channel();
        let work = move || {
            let _place = place;
            sender.send(page::reply(call, budget))
        };
        thread::scope(|scope| {
            let worker =
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).or(Err(BUSY))?;
            let mut stream = || {
                client.start(200, "application/x-ndjson", None)?;
                loop {
                    let line = match outcome.recv_timeout(PROGRESS_INTERVAL) {
                        Ok(line) => return client.write(line.as_bytes()),
                        Err(RecvTimeoutError::Disconnected) => return client.write(page::crash().as_bytes()),
                        Err(RecvTimeoutError::Timeout) => {
                            page::progress(*share_done.lock().unwrap_or_else(PoisonError::into_inner))
                        }
                    };
                    client.write(line.as_bytes())?;
                }
            };
            let streamed = stream();
            budget.cancel();
            // A panic has been reported to the client, and must not be passed on.
            let _ = worker.join();
            Ok(streamed?)
        })
    }
}
