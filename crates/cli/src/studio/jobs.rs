//! Runs each call on a thread of its own, and streams lines of progress and then the outcome.

use std::convert::Infallible;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tilewright::Budget;
use tokio::sync::{Semaphore, oneshot};
use tokio::time::timeout;

use super::calls;
use crate::outcome::{Exit, Failure, Result};

const MOST_JOBS: usize = 4;
/// Long enough for a cancelled job to give up its place.
const WAIT_FOR_PLACE: Duration = Duration::from_secs(2);
/// Writing is also what finds out that a client has gone.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);
const STACK_BYTES: usize = 8 << 20;

pub struct Jobs {
    places: Arc<Semaphore>,
    new_budget: Box<dyn Fn() -> Budget + Send + Sync>,
}

impl Jobs {
    pub fn new(new_budget: impl Fn() -> Budget + Send + Sync + 'static) -> Self {
        Self { places: Arc::new(Semaphore::new(MOST_JOBS)), new_budget: Box::new(new_budget) }
    }
}

/// The reply holds this, so the work stops when the reply is dropped.
struct Running {
    budget: Budget,
    share_done: Arc<Mutex<Option<f64>>>,
    outcome: oneshot::Receiver<Result<Value>>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}

pub async fn run(State(jobs): State<Arc<Jobs>>, Path(verb): Path<String>, body: Bytes) -> Response {
    let Some(call) = calls::find(&verb) else {
        return (StatusCode::NOT_FOUND, "the studio has no such call").into_response();
    };
    let busy = || (StatusCode::SERVICE_UNAVAILABLE, "too many jobs are running; cancel one").into_response();
    let Ok(Ok(place)) = timeout(WAIT_FOR_PLACE, jobs.places.clone().acquire_owned()).await else {
        return busy();
    };
    let share_done = Arc::new(Mutex::new(None));
    let heard = share_done.clone();
    let budget = (jobs.new_budget)()
        .on_progress(move |share| *heard.lock().unwrap_or_else(PoisonError::into_inner) = Some(share));
    let (sender, outcome) = oneshot::channel();
    let running = Running { budget: budget.clone(), share_done, outcome };
    let work = move || {
        let outcome = calls::Request::read(&body, budget).and_then(|request| call(&request));
        drop(place);
        // The client may have gone.
        let _ = sender.send(outcome);
    };
    if std::thread::Builder::new().stack_size(STACK_BYTES).spawn(work).is_err() {
        return busy();
    }
    let lines = futures_util::stream::unfold(Some(running), |running| async {
        let (line, running) = running?.next_line().await;
        Some((Ok::<_, Infallible>(format!("{line}\n")), running))
    });
    ([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)).into_response()
}

impl Running {
    /// With the job, unless this line is its last.
    async fn next_line(mut self) -> (Value, Option<Self>) {
        let Ok(outcome) = timeout(PROGRESS_INTERVAL, &mut self.outcome).await else {
            let share_done = *self.share_done.lock().unwrap_or_else(PoisonError::into_inner);
            return (json!({"progress": share_done.filter(|&share| share > 0.0)}), Some(self));
        };
        let crashed = |_| Err(Failure::new(Exit::Bug, "the job ended with a bug"));
        let line = match outcome.unwrap_or_else(crashed) {
            Ok(result) => json!({"result": result}),
            Err(Failure { exit, message, .. }) => {
                let kind = match exit {
                    Exit::BadInput | Exit::Negative => "input",
                    Exit::Limit | Exit::Interrupted => "limit",
                    _ => "bug",
                };
                json!({"error": {"kind": kind, "message": message}})
            }
        };
        (line, None)
    }
}
