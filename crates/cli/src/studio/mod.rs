//! The server behind the studio's page: a thin layer over the library, for this machine alone.

mod assets;
mod calls;
mod guard;
mod jobs;
mod model;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Router, middleware};
use tilewright::Budget;

use jobs::Jobs;

const MOST_REQUEST_BYTES: usize = 8 << 20;

/// Serves until the process ends. Each job gets a new budget, so that it can be cancelled alone.
pub fn serve(
    listener: TcpListener,
    new_budget: impl Fn() -> Budget + Send + Sync + 'static,
) -> io::Result<()> {
    let port = listener.local_addr()?.port();
    listener.set_nonblocking(true)?;
    let routes = Router::new()
        .route("/api/{verb}", post(jobs::run))
        .fallback(get(assets::serve))
        .with_state(Arc::new(Jobs::new(new_budget)))
        .layer(DefaultBodyLimit::max(MOST_REQUEST_BYTES))
        .layer(middleware::from_fn_with_state(port, guard::admit));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await })
}
