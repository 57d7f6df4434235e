//! The server behind the studio's page: a thin layer over `tilewright-api`, for this machine alone.

mod assets;
mod guard;
mod http;
mod jobs;

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

use tilewright::{Language, message};

use crate::options::CommonOptions;
use crate::outcome::{Failure, Result};
use crate::wording::{language, worded};
use crate::{console, interrupt, output};
use http::{Connection, Fault};
use jobs::Jobs;

/// Links to puzzles hold the port, so it should be the same every time.
const USUAL_PORT: u16 = 8453;
/// After the system has refused a connection, as when it is out of files.
const PAUSE: Duration = Duration::from_millis(50);

/// Serves until the process ends.
pub fn run(port: Option<u16>, opens_browser: bool, options: &CommonOptions) -> Result {
    let failure = |cause: io::Error| Failure::input(message!(studio_cannot_serve, cause = &cause));
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match bind(port.unwrap_or(USUAL_PORT)) {
        Err(cause) if port.is_none() && cause.kind() == ErrorKind::AddrInUse => bind(0),
        bound => bound,
    };
    let listener = listener.map_err(failure)?;
    let address = listener.local_addr().map_err(failure)?;
    let url = match language() {
        Language::English => format!("http://{address}/"),
        other => format!("http://{address}/?lang={}", other.tag()),
    };
    interrupt::watch(options.budget());
    options.warn_of_unknown_engine();
    let line = match options.json {
        true => serde_json::json!({"url": url}).to_string(),
        false => worded(&message!(studio_is_at, url = &url)),
    };
    output::print_whole(format!("{line}\n").as_bytes())?;
    if opens_browser && open::that_detached(&url).is_err() {
        console::say(message!(studio_no_browser));
    }
    let jobs = &Jobs::new(options);
    thread::scope(|scope| {
        loop {
            let started = listener.accept().and_then(|(stream, _)| {
                // If a reply cannot be written, there is no one left to tell.
                thread::Builder::new().spawn_scoped(scope, move || drop(reply(stream, address.port(), jobs)))
            });
            if started.is_err() {
                thread::sleep(PAUSE);
            }
        }
    })
}

fn reply(stream: TcpStream, port: u16, jobs: &Jobs) -> io::Result<()> {
    let mut connection = Connection::new(stream, guard::HEADERS)?;
    let outcome = connection.read_head().and_then(|head| {
        guard::admit(&head, port)?;
        match (&*head.method, &*head.path) {
            ("POST", "/api") => jobs.run(&connection.read_body(&head)?, &mut connection),
            ("GET" | "HEAD", path) => {
                let (kind, content) =
                    assets::find(path).ok_or(Fault::Refused(404, "the studio has no such page"))?;
                Ok(connection.send(200, kind, content)?)
            }
            _ => Err(Fault::Refused(405, "the studio has no such call")),
        }
    });
    match outcome {
        Ok(()) => {}
        Err(Fault::Refused(status, why)) => {
            connection.send(status, "text/plain; charset=utf-8", why.as_bytes())?
        }
        Err(Fault::Lost(cause)) => return Err(cause),
    }
    connection.close()
}
