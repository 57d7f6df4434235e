//! What the commands of `classic` share.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{RecvTimeoutError, channel};

use clap::{Args, ValueEnum};
use tilewright::{Message, message};
use tilewright_classics::{Encoding, Problem, Size};
use walkdir::{DirEntry, WalkDir};

use crate::options::CommonOptions;
use crate::outcome::{Exit, Failure, Result};
use crate::wording::classics_language;

/// Over twice the largest input within our limits.
const MOST_BYTES: u64 = 1 << 30;
const MOST_ENTRIES: usize = 10_000;

#[derive(Args)]
pub struct ProblemName {
    /// A slug, a title in English or Chinese, or a judge's id such as P1090
    #[arg(value_name = "SLUG")]
    name: String,
}

impl ProblemName {
    pub fn find(&self) -> Result<Problem> {
        find_problem(&self.name)
    }
}

pub fn find_problem(name: &str) -> Result<Problem> {
    Problem::find(name).map(|problem| problem.with_language(classics_language())).map_err(|error| {
        let cause = error.to_string();
        if cause.ends_with('?') { error.into() } else { message!(classic_see_list, cause).into() }
    })
}

#[derive(Args)]
pub struct EncodingOption {
    /// The encoding of files with no byte order mark, such as gbk, big5 or windows-1252 [default: UTF-8]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

impl EncodingOption {
    pub fn get(&self) -> Encoding {
        self.encoding.unwrap_or_default()
    }
}

/// A cause, with what the command line can do about the error behind it.
pub fn with_remedy(cause: String, error: Option<&tilewright_classics::Error>) -> Message {
    match error.is_some_and(|error| error.is_undecodable()) {
        true => message!(classic_name_encoding, cause),
        false => message!(verbatim, text = cause),
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SizeName {
    /// Small enough to work through by hand
    Small,
    /// The judge's limits
    Judge,
    /// A tenth of our limits
    Tenth,
    /// Our limits, which contain the judge's
    Max,
}

impl From<SizeName> for Size {
    fn from(name: SizeName) -> Self {
        match name {
            SizeName::Small => Self::Small,
            SizeName::Judge => Self::Judge,
            SizeName::Tenth => Self::Tenth,
            SizeName::Max => Self::Max,
        }
    }
}

/// `-` is standard input.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = match path == Path::new("-") {
        true => crate::limits::stdin().take(MOST_BYTES + 1).read_to_end(&mut bytes),
        false => crate::files::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes)),
    };
    match read {
        Ok(length) if length as u64 > MOST_BYTES => Err(message!(classic_file_too_large, name = path).into()),
        Ok(_) => Ok(bytes),
        Err(cause) => Err(crate::files::unreadable(path, &cause)),
    }
}

/// The files under a folder but for hidden ones, with numbers in their names in the order of their values.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let unreadable = |cause: std::io::Error| crate::files::unreadable(folder, &cause);
    folder.read_dir().map_err(unreadable)?;
    let is_shown =
        |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut paths = Vec::new();
    for (count, entry) in WalkDir::new(folder).into_iter().filter_entry(is_shown).enumerate() {
        if count > MOST_ENTRIES {
            return Err(message!(classic_many_files, name = folder, limit = MOST_ENTRIES).into());
        }
        paths.extend(
            Some(entry.map_err(|cause| unreadable(cause.into()))?.into_path()).filter(|path| path.is_file()),
        );
    }
    paths.sort_by_cached_key(|path| {
        let runs =
            path.as_os_str().as_encoded_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        Vec::from_iter(runs.map(|run| {
            if run[0].is_ascii_digit() { (b'0', run.len(), run.to_vec()) } else { (run[0], 0, Vec::new()) }
        }))
    });
    Ok(paths)
}

/// The solvers never look at a clock, so a late one is left behind, to end with the process.
pub fn in_time<T: Send + 'static>(
    options: &CommonOptions,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let Some(limit) = options.time_limit else { return Ok(work()) };
    let (sender, result) = channel();
    std::thread::spawn(move || sender.send(work()).is_ok());
    result.recv_timeout(limit).map_err(|cause| match cause {
        RecvTimeoutError::Timeout => Failure::out_of_time(limit),
        RecvTimeoutError::Disconnected => Failure::silent(Exit::Bug),
    })
}

impl From<tilewright_classics::Error> for Failure {
    fn from(error: tilewright_classics::Error) -> Self {
        let exit = if error.is_exhaustion() { Exit::Limit } else { Exit::BadInput };
        Self { place: error.place(), ..Self::new(exit, with_remedy(error.to_string(), Some(&error))) }
    }
}
