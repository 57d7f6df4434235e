//! Every file that a run reads or writes is opened here, so that no output replaces an input or another output.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use same_file::Handle;
use tilewright::{Message, OutputFile, message};

use crate::outcome::{Exit, Failure, Result};
use crate::wording::worded;

static OUTPUTS: Mutex<Vec<Claim>> = Mutex::new(Vec::new());

struct Claim {
    /// In its canonical folder. No handle is kept, since Windows may refuse to replace a file that is open.
    path: PathBuf,
    name: String,
}

impl Claim {
    /// However its path is spelled or linked.
    fn is(&self, file: &Handle) -> bool {
        Handle::from_path(&self.path).is_ok_and(|own| own == *file)
    }

    fn has_path_of(&self, other: &Self) -> bool {
        let folded = |claim: &Self| claim.path.to_string_lossy().to_lowercase();
        self.path == other.path
            || cfg!(any(windows, target_vendor = "apple")) && folded(self) == folded(other)
    }
}

/// Opens an input. Outputs must have been opened before it.
pub fn open(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    // A device, such as the console on Windows, may have no identity.
    let Ok(handle) = Handle::from_file(file.try_clone()?) else { return Ok(file) };
    match outputs().iter().find(|output| output.is(&handle)) {
        Some(output) => Err(refusal(message!(file_is_output, name = &output.name))),
        None => Ok(file),
    }
}

/// For an input that another program opens.
pub fn refuse_as_output(path: &Path) -> Result<()> {
    match open(path) {
        Err(cause) if cause.kind() == io::ErrorKind::Other => Err(unreadable(path, &cause)),
        _ => Ok(()),
    }
}

/// For where only an error of the system's sort can pass.
pub fn refusal(message: Message) -> io::Error {
    io::Error::other(worded(&message))
}

fn outputs() -> MutexGuard<'static, Vec<Claim>> {
    OUTPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Opens an output that the user has named.
pub fn create(path: &Path) -> Result<OutputFile> {
    let name = path.display().to_string();
    let create = || {
        let file = OutputFile::open(path)?;
        file.target().map(|target| claim(target, &name)).transpose()?;
        Ok(file)
    };
    create().map_err(|cause| unwritable(&name, &cause))
}

/// An output whose name is of our making must not be taken.
pub fn refuse_taken(path: &Path) -> Result<()> {
    match path.symlink_metadata() {
        Ok(_) => Err(message!(file_is_taken, name = path).into()),
        Err(_) => Ok(()),
    }
}

fn claim(target: &Path, name: &str) -> io::Result<()> {
    let mut folder = std::path::absolute(target)?;
    folder.pop();
    let path = folder.canonicalize()?.join(target.file_name().unwrap_or_default());
    let (new, mut claims) = (Claim { path, name: name.to_owned() }, outputs());
    if Handle::stdin().is_ok_and(|input| new.is(&input)) {
        return Err(refusal(message!(file_is_standard_input)));
    }
    let existing = Handle::from_path(&new.path).ok();
    let is_same = |claim: &&Claim| claim.has_path_of(&new) || existing.iter().any(|file| claim.is(file));
    if let Some(other) = claims.iter().find(is_same) {
        return Err(refusal(message!(file_is_written_twice, name = &other.name)));
    }
    claims.push(new);
    Ok(())
}

/// The files that a pattern such as `shard-*.json` names, since no shell on Windows spells them out.
pub fn matching(word: &str) -> Vec<String> {
    #[cfg(windows)]
    if let Ok(paths) = glob::glob(word)
        && !Path::new(word).exists()
        && let found @ [_, ..] = &Vec::from_iter(paths.flatten().map(|path| path.display().to_string()))[..]
    {
        return found.to_vec();
    }
    vec![word.to_owned()]
}

pub fn unreadable(path: &Path, cause: &io::Error) -> Failure {
    let name = path.display().to_string();
    Failure { file: Some(name.clone()), ..Failure::input(message!(file_unreadable, name, cause)) }
}

/// A closed pipe means that the reader has all it wants, which is no error.
pub fn unwritable(name: &str, cause: &io::Error) -> Failure {
    match cause.kind() {
        io::ErrorKind::BrokenPipe => Failure::silent(Exit::Answered),
        _ => Failure::input(message!(file_unwritable, name, cause)),
    }
}
