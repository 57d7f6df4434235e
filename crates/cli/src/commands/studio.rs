//! `tilewright studio`.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};

use clap::Args;
use serde_json::json;

use crate::options::CommonOptions;
use crate::outcome::{Exit, Failure, Result};
use crate::{console, interrupt, output, studio};

/// Links to puzzles hold the port, so it should be the same every time.
const USUAL_PORT: u16 = 8453;

const EXAMPLES: &str = "\
Examples:
  tilewright studio
  tilewright studio --port 9000 --no-open --memory-limit 2G";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("output", |flag| flag.hide(true)))]
pub struct Studio {
    /// The port on 127.0.0.1; 0 takes any that is free [default: 8453, or any if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Print the address, but do not open a browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    common: CommonOptions,
}

impl Studio {
    pub fn run(&self) -> Result {
        if self.common.output.is_some() {
            return Err(Failure::input("the studio writes no file; save from its page"));
        }
        let failure = |cause| Failure::input(format!("cannot serve the studio: {cause}; try another --port"));
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = match bind(self.port.unwrap_or(USUAL_PORT)) {
            Err(cause) if self.port.is_none() && cause.kind() == ErrorKind::AddrInUse => bind(0),
            bound => bound,
        };
        let listener = listener.map_err(failure)?;
        let url = format!("http://{}/", listener.local_addr().map_err(failure)?);
        interrupt::watch(self.common.budget());
        self.common.warn_of_unknown_engine();
        let line = match self.common.json {
            true => json!({"url": url}).to_string(),
            false => format!("The studio is at {url} until you press Ctrl-C."),
        };
        output::print_whole(format!("{line}\n").as_bytes())?;
        if !self.no_open && open::that_detached(&url).is_err() {
            console::say("no browser could be opened; open the address yourself");
        }
        let limits = self.common.clone();
        studio::serve(listener, move || limits.budget()).map_err(failure).map(|()| Exit::Answered)
    }
}
