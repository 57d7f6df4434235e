//! Runs the binary as a user would.

mod answers;
mod bad_input;
mod catalog;
mod census;
mod check;
mod checkpoint;
mod classic;
#[cfg(unix)]
mod classroom;
mod design;
#[cfg(unix)]
mod docs;
mod files;
mod formats;
mod fuzzed;
mod language;
mod limits;
mod lrat;
mod merge;
mod pack;
mod pipes;
mod sample;
mod saved;
mod series;
mod solids;
#[cfg(unix)]
mod stress;
#[cfg(feature = "studio")]
mod studio;
mod tables;
mod tromino;
mod why;
#[cfg(windows)]
mod windows;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

/// A count that no engine will finish while a test waits.
const ENDLESS_COUNT: &str = "count 10x21 hexominoes:0..1 I1:0..6";
/// Has over 10^70 tilings, and the first come at once.
const ENDLESS_LIST: &str = "list 24x24 dominoes";

/// An empty folder to run in.
struct Folder(tempfile::TempDir);

struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn with(self, name: &str, content: &str) -> Self {
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(&self.0).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The arguments are split at blanks.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tilewright"));
        command.args(arguments.split_whitespace()).current_dir(&self.0).env_remove("CLICOLOR_FORCE");
        command.env_remove("TILEWRIGHT_LANG");
        #[cfg(windows)]
        windows::set_apart(&mut command);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// `$0` is the binary.
    #[cfg(unix)]
    fn in_shell(&self, script: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", script, env!("CARGO_BIN_EXE_tilewright")]).current_dir(&self.0);
        shell
    }

    fn pipe(&self, input: &str, arguments: &str) -> Run {
        let mut child = self.command(arguments).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let done = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: done.status.code(), out: text(done.stdout), err: text(done.stderr) }
    }

    fn run(&self, arguments: &str) -> Run {
        self.pipe("", arguments)
    }
}

fn run(arguments: &str) -> Run {
    Folder::new().run(arguments)
}

/// The signals that ask for an end, by name, and the exit code and the signal that each should end a run with.
#[cfg(unix)]
const ENDINGS: [(&str, Ending); 4] = [
    ("INT", (Some(130), None)),
    ("TERM", (None, Some(15))),
    ("HUP", (None, Some(1))),
    ("XCPU", (None, Some(24))),
];
#[cfg(windows)]
const ENDINGS: [(&str, Ending); 1] = [("BREAK", (Some(130), None))];

type Ending = (Option<i32>, Option<i32>);

#[cfg(unix)]
fn send(signal: &str, child: &Child) {
    let kill = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}
#[cfg(windows)]
use windows::send;

fn end_with(signal: &str, child: &mut Child) -> Ending {
    send(signal, child);
    let status = child.wait().unwrap();
    #[cfg(unix)]
    return (status.code(), std::os::unix::process::ExitStatusExt::signal(&status));
    #[cfg(windows)]
    (status.code(), None)
}

impl Run {
    #[track_caller]
    fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}", self.err);
        self
    }

    #[track_caller]
    fn says(self, words: &str) -> Self {
        assert!(self.err.contains(words), "{:?} does not say {words:?}", self.err);
        self
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}
