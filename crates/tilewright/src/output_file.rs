//! The one way in which files are written: whole, or not at all.

use std::fs::{self, File};
use std::hash::BuildHasher;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

use crate::error::Error;
use crate::words::message;

/// Ending the process runs no destructor, so the drafts must be known here too.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// A file that is replaced whole or not at all.
///
/// Writes go to a draft beside it. Dropping this without [`commit`](Self::commit) leaves the file as it was.
/// A replaced file keeps its permissions, and a symbolic link is followed. Devices and pipes are written in place.
#[derive(Debug)]
pub struct OutputFile {
    target: PathBuf,
    state: State,
}

#[derive(Debug)]
enum State {
    Unwritten,
    Draft(NamedTempFile),
    Stream(File),
}

impl OutputFile {
    /// Leaves the file as it is for now.
    ///
    /// # Errors
    ///
    /// If it could not be written later.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = path.as_ref();
        // Windows tells nothing about a device such as NUL.
        if cfg!(windows) && std::path::absolute(path)?.as_os_str().as_encoded_bytes().starts_with(br"\\.\") {
            return Ok(Self {
                target: path.into(),
                state: State::Stream(File::options().write(true).open(path)?),
            });
        }
        let existing = match fs::metadata(path) {
            Ok(metadata) => Some(metadata),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        if path.file_name().is_none() || path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(io::Error::other(Error::input(message!(not_a_file_name))));
        }
        let target = behind_links(path);
        if let Some(metadata) = existing {
            // Opening it also refuses folders and write-protected files.
            let file = File::options().append(true).open(path)?;
            if !metadata.is_file() || is_descriptor(&target) {
                return Ok(Self { target, state: State::Stream(file) });
            }
        }
        create_draft(&target)?;
        Ok(Self { target, state: State::Unwritten })
    }

    /// Opens, writes and commits a file.
    ///
    /// # Errors
    ///
    /// If it cannot be written. It is then as it was.
    pub fn save(path: impl AsRef<Path>, content: &[u8]) -> io::Result<()> {
        let mut file = Self::open(path)?;
        file.write_all(content)?;
        file.commit()
    }

    /// The path that will be replaced, behind any symbolic links. `None` for a device or a pipe.
    pub fn target(&self) -> Option<&Path> {
        (!matches!(self.state, State::Stream(_))).then_some(&self.target)
    }

    /// Puts what has been written in the file's place.
    ///
    /// # Errors
    ///
    /// If that fails. The file is then as it was.
    pub fn commit(&mut self) -> io::Result<()> {
        self.file()?;
        if self.target().is_some()
            && let State::Draft(draft) = std::mem::replace(&mut self.state, State::Unwritten)
        {
            draft.as_file().sync_all()?;
            let mut draft = draft.into_temp_path();
            // Unlike `persist`, this replaces a file that somebody is reading on Windows too.
            fs::rename(&draft, &self.target)?;
            draft.disable_cleanup(true);
            // Not every system can sync a folder. Without it a power cut may bring back the old file.
            let _ = File::open(folder(&self.target)).and_then(|folder| folder.sync_all());
        }
        Ok(())
    }

    /// Removes the drafts of this process, and runs `end`, which is to end it. No draft is begun meanwhile.
    pub fn discard_all_and(end: impl FnOnce()) {
        let drafts = drafts();
        for path in drafts.iter() {
            // One that stays only takes room.
            let _ = fs::remove_file(path);
        }
        end();
    }

    /// Removes what a process left when it was killed while writing this file.
    pub(crate) fn discard_stale_drafts(path: &Path) {
        let target = behind_links(path);
        let prefix = draft_prefix(&target);
        for entry in fs::read_dir(folder(&target)).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(&prefix) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    fn file(&mut self) -> io::Result<&mut File> {
        match self.state {
            State::Stream(ref mut stream) => Ok(stream),
            State::Draft(ref mut draft) => Ok(draft.as_file_mut()),
            State::Unwritten => {
                self.state = State::Draft(create_draft(&self.target)?);
                self.file()
            }
        }
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file()?.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn create_draft(target: &Path) -> io::Result<NamedTempFile> {
    let mut drafts = drafts();
    drafts.retain(|path| path.exists());
    // `create_new` gives the permissions of any new file, where `tempfile` would give private ones.
    let draft = tempfile::Builder::new()
        .prefix(&draft_prefix(target))
        .make_in(folder(target), |path| File::create_new(path))?;
    drafts.push(draft.path().to_owned());
    if let Ok(existing) = fs::metadata(target) {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    Ok(draft)
}

/// The name is hashed, since it may already be as long as a name can be.
fn draft_prefix(target: &Path) -> String {
    format!(".tilewright-{:016x}-", rustc_hash::FxBuildHasher.hash_one(target.file_name()))
}

fn folder(path: &Path) -> PathBuf {
    Path::new(".").join(path.parent().unwrap_or(path))
}

fn is_descriptor(path: &Path) -> bool {
    path.starts_with("/dev/fd") || path.starts_with("/proc")
}

/// Unlike `canonicalize`, this follows a link to a file that does not exist yet.
fn behind_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 64;
    let follow = |link: &PathBuf| {
        Some(link.parent()?.join(fs::read_link(link).ok().filter(|_| !is_descriptor(link))?))
    };
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_changes_only_at_the_commit() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.txt");
        OutputFile::save(&path, b"old").unwrap();
        let mut file = OutputFile::open(&path).unwrap();
        file.write_all(b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"old");
        drop(file);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn only_the_stale_drafts_of_that_file_are_discarded() {
        let folder = tempfile::tempdir().unwrap();
        let [own, other] = ["a.save", "b.save"].map(|name| folder.path().join(name));
        let drafts = [&own, &other].map(|path| create_draft(path).unwrap().keep().unwrap().1);
        OutputFile::discard_stale_drafts(&own);
        assert_eq!(drafts.map(|draft| draft.exists()), [false, true]);
    }
}
