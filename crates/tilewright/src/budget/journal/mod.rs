//! Saves the progress of a count in a checkpoint, and takes it up again.
//!
//! A count is made of named terms. The journal holds those that are done, and what an engine says of
//! the one that is under way: a state to go on from, or parts that are done, such as remainders.

mod file;

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use dashu_int::UBig;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::budget::{Instant, Meter};
use crate::error::{Error, Result};
use crate::words::{Message, message};

const FORMAT: u64 = 1;
/// Unless an interval is set, it is a tenth of the time so far, within these bounds.
const INTERVALS: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(60)];
/// It is also at least this many times as long as the last save took.
const WORK_PER_SAVE: u32 = 10;

/// What is counted.
pub(crate) struct Subject {
    pub(crate) fingerprint: String,
    /// For people.
    pub(crate) description: String,
}

pub(crate) struct Journal<'m> {
    path: PathBuf,
    meter: &'m Meter,
    started: Instant,
    state: Mutex<State>,
}

struct State {
    /// The header, without the term that is under way.
    header: Value,
    is_saved: bool,
    next_save: Instant,
    has_failed: bool,
    resumed: Option<Saved>,
}

/// What an engine saved of a term.
pub(crate) struct Saved {
    path: PathBuf,
    progress: Value,
    words: BufReader<File>,
}

/// An engine's place in the journal.
pub(crate) struct Term<'a> {
    journal: &'a Journal<'a>,
    name: &'a str,
}

impl<'m> Journal<'m> {
    /// Runs `work` with the budget's checkpoint, if it has one. What is done is saved however the work ends.
    pub(crate) fn keep<T>(
        subject: impl FnOnce() -> Subject,
        shard: Option<[u32; 2]>,
        meter: &'m Meter,
        work: impl FnOnce(Option<&Self>) -> Result<T>,
    ) -> Result<T> {
        let Some(path) = meter.checkpoint() else { return work(None) };
        let journal = Self::open(path, subject(), shard, meter)?;
        let outcome = work(Some(&journal));
        if !journal.state().is_saved {
            journal.save(Value::Null, &[]);
        }
        outcome
    }

    fn open(path: &Path, subject: Subject, shard: Option<[u32; 2]>, meter: &'m Meter) -> Result<Self> {
        let refuse = |cause: Message| meter.check().err().unwrap_or_else(|| refusal(path, cause));
        let Subject { fingerprint, description } = subject;
        let mut header = json!({"format": FORMAT, "puzzle": fingerprint, "description": description, "shard": shard, "done": {}});
        // A link is followed, and not replaced.
        let path = std::fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let found = file::read(&path, meter).map_err(|cause| refuse(wording_of(&cause)))?;
        let is_new = found.is_none();
        let mut resumed = None;
        if let Some((mut found, words)) = found {
            mismatch(&found, &header).map_or(Ok(()), |cause| Err(refuse(cause)))?;
            // Windows may refuse to replace a file that is open.
            resumed = Some(Saved { path: path.clone(), progress: found["running"].take(), words })
                .filter(|saved| !saved.progress.is_null());
            header = found;
            meter.note(|| message!(checkpoint_resumed));
        }
        crate::OutputFile::discard_stale_drafts(&path);
        if is_new {
            let unwritable = |cause| {
                Error::input(message!(
                    checkpoint_unwritable,
                    path = path.display().to_string(),
                    cause = wording_of(&cause)
                ))
            };
            file::write(&path, &header, &[], meter).map_err(unwritable)?;
        }
        let started = Instant::now();
        let next_save = later(meter.checkpoint_interval().unwrap_or(INTERVALS[0]));
        let state = Mutex::new(State { header, is_saved: true, next_save, has_failed: false, resumed });
        Ok(Self { path, meter, started, state })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no thread panics")
    }

    /// The name and the seal of the split that the saved work belongs to.
    pub(crate) fn split(&self) -> Option<(String, u64)> {
        let header = &self.state().header;
        Some((header["split"].as_str()?.to_owned(), header["seal"].as_str()?.parse().ok()?))
    }

    pub(crate) fn set_split(&self, name: &str, seal: u64) {
        let header = &mut self.state().header;
        header["split"] = name.into();
        header["seal"] = seal.to_string().into();
    }

    /// Whether a term is done or under way.
    pub(crate) fn has(&self, name: &str) -> bool {
        let state = self.state();
        state.header["done"][name].is_string()
            || state.resumed.as_ref().is_some_and(|saved| saved.progress["term"] == name)
    }

    /// The value of a term, from the journal or else from `count`.
    pub(crate) fn term(
        journal: Option<&Self>,
        name: &str,
        count: impl FnOnce(Option<&Term>) -> Result<UBig>,
    ) -> Result<UBig> {
        let Some(journal) = journal else { return count(None) };
        if let Some(known) = journal.state().header["done"][name].as_str() {
            return known.parse().map_err(|_| refusal(&journal.path, message!(checkpoint_bad_count)));
        }
        let term = journal.open_term(name);
        let value = count(Some(&term))?;
        let mut state = journal.state();
        (state.header["done"][name], state.is_saved) = (value.to_string().into(), false);
        if state.header["parts"].get(name).is_some() {
            state.header["parts"][name] = json!({});
        }
        drop(state);
        term.save_if_due();
        Ok(value)
    }

    /// A term whose value is not recorded, but only its parts.
    pub(crate) fn open_term<'a>(&'a self, name: &'a str) -> Term<'a> {
        Term { journal: self, name }
    }

    /// A failure is only a warning, since the count may still finish and the last save stays good.
    fn save(&self, running: Value, arrays: &[&[u64]]) {
        let (mut state, start) = (self.state(), Instant::now());
        let mut header = state.header.clone();
        header["running"] = running;
        let written = file::write(&self.path, &header, arrays, self.meter);
        let is_called_off = !arrays.is_empty() && self.meter.check().is_err();
        if let Some(cause) = written.as_ref().err().filter(|_| !state.has_failed && !is_called_off) {
            let (path, cause) = (self.path.display().to_string(), wording_of(cause));
            self.meter.warn(&message!(checkpoint_not_saved, path, cause));
        }
        (state.is_saved, state.has_failed) = (state.is_saved || written.is_ok(), written.is_err());
        let usual = (self.started.elapsed() / 10)
            .clamp(INTERVALS[0], INTERVALS[1])
            .max(WORK_PER_SAVE * start.elapsed());
        state.next_save = later(self.meter.checkpoint_interval().unwrap_or(usual));
    }
}

fn later(interval: Duration) -> Instant {
    Instant::now() + interval.min(Duration::from_secs(u32::MAX.into()))
}

fn mismatch(found: &Value, wanted: &Value) -> Option<Message> {
    let part = |header: &Value| match &header["shard"] {
        Value::Null => message!(checkpoint_of_whole),
        shard => message!(checkpoint_of_shard, index = shard[0].to_string(), of = shard[1].to_string()),
    };
    if found["format"] != FORMAT {
        Some(message!(checkpoint_is_newer, found = found["format"].to_string(), known = FORMAT))
    } else if found["puzzle"] != wanted["puzzle"] {
        Some(message!(checkpoint_other_puzzle, description = found["description"].to_string()))
    } else if found["shard"] != wanted["shard"] {
        Some(message!(checkpoint_other_part, found = part(found), wanted = part(wanted)))
    } else {
        (!found["done"].is_object()).then(|| message!(checkpoint_no_counts))
    }
}

fn refusal(path: &Path, cause: Message) -> Error {
    Error::input(message!(checkpoint_refused, path = path.display().to_string(), cause))
}

/// Our own message, if the error holds one, and otherwise the system's.
fn wording_of(cause: &std::io::Error) -> Message {
    let own = cause.get_ref().and_then(|inner| inner.downcast_ref::<Error>());
    own.map_or_else(|| message!(verbatim, text = cause.to_string()), |error| error.message().clone())
}

impl Term<'_> {
    /// What an earlier run saved of this term.
    pub(crate) fn take_saved(&self) -> Option<Saved> {
        self.journal.state().resumed.take_if(|saved| saved.progress["term"] == self.name)
    }

    pub(crate) fn is_due(&self) -> bool {
        Instant::now() >= self.journal.state().next_save
    }

    /// A part of the term that is done.
    pub(crate) fn part(&self, key: &str) -> Option<u32> {
        self.journal.state().header["parts"][self.name][key].as_u64()?.try_into().ok()
    }

    pub(crate) fn keep_part(&self, key: &str, value: u32) {
        let mut state = self.journal.state();
        (state.header["parts"][self.name][key], state.is_saved) = (value.into(), false);
        drop(state);
        self.save_if_due();
    }

    fn save_if_due(&self) {
        if self.is_due() {
            self.journal.save(Value::Null, &[]);
        }
    }

    /// `progress` is an object that names its `engine`.
    pub(crate) fn save(&self, mut progress: Value, arrays: &[&[u64]]) {
        progress["term"] = self.name.into();
        self.journal.save(progress, arrays);
    }
}

impl Saved {
    pub(crate) fn get<T: DeserializeOwned>(&self, key: &str) -> Result<T> {
        T::deserialize(&self.progress[key])
            .map_err(|cause| self.refusal(message!(checkpoint_bad_key, key, cause = cause.to_string())))
    }

    /// The next words that were saved.
    pub(crate) fn read_words(&mut self, words: &mut [u64]) -> Result<()> {
        file::read_words(&mut self.words, words).map_err(|cause| self.refusal(wording_of(&cause)))
    }

    pub(crate) fn refusal(&self, cause: Message) -> Error {
        refusal(&self.path, cause)
    }
}
