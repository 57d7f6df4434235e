//! The folder that a program runs in. It holds copies, so nothing written there reaches the user's files.
//!
//! Each copy lies under its whole original path, which keeps relative paths such as `../lib` true.

use std::collections::{HashSet, VecDeque};
use std::ffi::OsString;
use std::fs::{self, File, Metadata};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use tempfile::TempDir;

use crate::interrupt;

/// For what the command mentions, or a file that is copied for that reason.
const FOR_MENTIONED: Allowance = Allowance { entries: 2_000, bytes: 256 << 20 };
/// For the rest, which `make` or `g++ *.cpp` may want.
const FOR_THE_REST: Allowance = Allowance { entries: 1_000, bytes: 32 << 20 };
const LARGEST_OF_THE_REST: u64 = 4 << 20;
const MOST_OF_THE_REST_IN_A_FOLDER: usize = 200;
const MOST_LISTED: usize = 1_000_000;
/// Only the beginning of a file is searched for names.
const SEARCHED_BYTES: u64 = 1 << 20;
const MOST_SEARCHED_BYTES: usize = 8 << 20;
/// Tools look for these without being told.
const IMPLIED: &str = "__init__ __main__ Makefile makefile";

/// With each of these words, a program may go up a folder.
const CLIMBS: [&str; 5] = ["dirname", "parent", "parents", "pardir", "getParent"];
const MOST_CLIMBS: usize = 2;
/// These say where programs look for their parts.
const SEARCH_PATHS: [&str; 3] = ["PYTHONPATH", "CLASSPATH", "NODE_PATH"];

pub struct Scratch {
    root: TempDir,
    /// Stands for the current folder.
    pub folder: PathBuf,
    /// The command, as it runs there.
    pub words: Vec<OsString>,
    /// NAME, if the program's text has `NAME.in`.
    pub mentioned_input: Option<String>,
}

impl Scratch {
    pub fn for_command(words: &[OsString]) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let root = builder.prefix("tilewright-").tempdir()?;
        interrupt::add_scratch(root.path());
        let here = fs::canonicalize(".")?;
        let mut copier = Copier { root: fs::canonicalize(&root)?, here: here.clone(), ..Copier::default() };
        let folder = copier.copy_of(&here);
        fs::create_dir_all(&folder)?;
        copier.learn(IMPLIED.as_bytes(), &here);
        copier.open(&here);
        for path in SEARCH_PATHS.into_iter().filter_map(std::env::var_os) {
            std::env::split_paths(&path)
                .filter(|path| path.is_relative())
                .for_each(|path| copier.learn(path.as_os_str().as_encoded_bytes(), &here));
        }
        let words = words.iter().enumerate().map(|(at, word)| copier.take_word(word, at == 0));
        let words = words.collect::<io::Result<_>>()?;
        copier.take_mentioned();
        copier.take_the_rest();
        // Windows cannot start every program in a folder whose path is in canonical form.
        let folder = root.path().join(folder.strip_prefix(&copier.root).map_err(io::Error::other)?);
        Ok(Self { root, folder, words, mentioned_input: copier.mentioned_input })
    }

    /// A file that is out of the program's way.
    pub fn aside(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    /// NAME, if the program has written `NAME.out`.
    pub fn written_output(&self) -> Option<String> {
        let paths = fs::read_dir(&self.folder).ok()?.flatten().map(|entry| entry.path());
        let mut outputs = paths.filter(|path| fs::metadata(path).is_ok_and(|file| is_case(path, &file)));
        outputs.find_map(|path| Some(path.file_name()?.to_str()?.strip_suffix(".out")?.to_owned()))
    }
}

/// NAME, if a text has `NAME.in`.
pub fn input_named_in(text: &str) -> Option<String> {
    let mut names = paths_in(text).filter_map(|path| path.rsplit('/').next()?.strip_suffix(".in"));
    names.find(|name| !name.is_empty() && !name.contains('.') && *name != "System").map(String::from)
}

#[derive(Clone, Copy)]
struct Allowance {
    entries: usize,
    bytes: u64,
}

impl Allowance {
    fn spend(&mut self, entry: &Metadata) -> bool {
        let bytes = if entry.is_file() { entry.len() } else { 0 };
        let is_enough = self.entries > 0 && bytes <= self.bytes;
        if is_enough {
            (self.entries, self.bytes) = (self.entries - 1, self.bytes - bytes);
        }
        is_enough
    }
}

/// Every path in it is absolute, and is the original's.
#[derive(Default)]
struct Copier {
    root: PathBuf,
    here: PathBuf,
    /// The words of the command and of the files that were searched.
    names: HashSet<String>,
    searched: usize,
    mentioned_input: Option<String>,
    /// The folders whose entries may be mentioned, and the entries that have not been.
    opened: Vec<PathBuf>,
    unmentioned: Vec<(usize, OsString)>,
    /// The folders that the command names, or that hold a file that it names.
    named_folders: Vec<PathBuf>,
}

impl Copier {
    fn copy_of(&self, path: &Path) -> PathBuf {
        let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
        self.root.join("files").join(names.collect::<PathBuf>())
    }

    /// Copies what a word of the command names, and returns the word to use instead.
    fn take_word(&mut self, word: &OsString, is_first: bool) -> io::Result<OsString> {
        let (path, here) = (Path::new(word), self.here.clone());
        let (Ok(real), Ok(entry)) = (fs::canonicalize(path), fs::metadata(path)) else {
            self.learn(word.as_encoded_bytes(), &here);
            // Windows adds the ending of `./prog` by itself.
            let is_path = is_first && path.components().count() > 1;
            return Ok(if is_path { std::path::absolute(path)?.into() } else { word.clone() });
        };
        self.learn(path.file_name().unwrap_or_default().as_encoded_bytes(), &here);
        let is_elsewhere = path.is_absolute() && !real.starts_with(&here);
        let folder = if entry.is_dir() { &real } else { real.parent().unwrap_or(&real) }.to_owned();
        if is_first && !is_executable(path, &entry) && path.components().count() == 1 {
            return Ok(word.clone());
        } else if is_executable(path, &entry) && (is_installed(path) || is_first && !is_script(path)) {
            // It may need the libraries round it, and looks for its data in the current folder.
            if !is_installed(path) {
                self.mentioned_input = input_named_in(&String::from_utf8_lossy(&beginning(path)));
            }
            return Ok(std::path::absolute(path)?.into());
        } else if entry.is_file() && !path.starts_with("/dev") {
            self.copy(&real, &entry)?;
            self.learn(&beginning(&real), &folder);
        } else if entry.is_dir() && !is_elsewhere {
            fs::create_dir_all(self.copy_of(&real))?;
        } else {
            return Ok(word.clone());
        }
        self.open(&folder);
        self.named_folders.push(folder);
        let is_still_true = !is_first && path.is_relative() && here.join(path) == real;
        Ok(if is_still_true { word.clone() } else { self.copy_of(&real).into() })
    }

    /// Notes the names in a text that lies in `folder`.
    fn learn(&mut self, text: &[u8], folder: &Path) {
        self.searched += text.len();
        let text = String::from_utf8_lossy(text);
        self.mentioned_input = self.mentioned_input.take().or_else(|| input_named_in(&text));
        self.names.extend(names_in(&text).map(String::from));
        let climbs = paths_in(&text).map(|path| path.split('/').filter(|&part| part == "..").count());
        let highest = climbs
            .max()
            .unwrap_or(0)
            .max(names_in(&text).filter(|name| CLIMBS.contains(name)).count().min(MOST_CLIMBS));
        for start in [self.here.clone(), folder.to_owned()] {
            start.ancestors().skip(1).take(highest).for_each(|above| self.open(above));
        }
    }

    fn open(&mut self, folder: &Path) {
        if !self.opened.iter().any(|opened| opened == folder) {
            let (number, room) = (self.opened.len(), MOST_LISTED - self.unmentioned.len());
            self.unmentioned.extend(entries(folder).take(room).map(|name| (number, name)));
            self.opened.push(folder.to_owned());
        }
    }

    /// `Main` stands for `Main.java`, `Main$1.class` and the folder `Main`.
    fn is_mentioned(&self, name: &OsString) -> bool {
        let name = name.to_string_lossy();
        let stem = name.trim_start_matches('.').split(['.', '$']).next().unwrap_or_default();
        !stem.is_empty() && names_in(stem).all(|name| self.names.contains(name))
    }

    fn take_mentioned(&mut self) {
        let mut allowance = FOR_MENTIONED;
        while allowance.entries > 0 {
            let listed = std::mem::take(&mut self.unmentioned).into_iter();
            let (mentioned, others): (Vec<_>, _) = listed.partition(|(_, name)| self.is_mentioned(name));
            self.unmentioned = others;
            if mentioned.is_empty() {
                break;
            }
            for (folder, name) in mentioned {
                let folder = self.opened[folder].clone();
                let path = folder.join(name);
                match self.take(&path, u64::MAX, &mut allowance) {
                    Some(entry) if entry.is_dir() => self.open(&path),
                    Some(_) if self.searched < MOST_SEARCHED_BYTES => self.learn(&beginning(&path), &folder),
                    _ if allowance.entries == 0 => break,
                    _ => {}
                }
            }
        }
    }

    /// The nearest come first. Hidden folders, such as `.git`, are left out.
    fn take_the_rest(&mut self) {
        let (mut allowance, mut seen) = (FOR_THE_REST, HashSet::new());
        let mut folders: VecDeque<PathBuf> =
            [&self.here].into_iter().chain(&self.named_folders).cloned().collect();
        while let Some(folder) = folders.pop_front().filter(|_| allowance.entries > 0) {
            for name in entries(&folder).take(MOST_OF_THE_REST_IN_A_FOLDER) {
                let path = folder.join(&name);
                if seen.insert(path.clone())
                    && self
                        .take(&path, LARGEST_OF_THE_REST, &mut allowance)
                        .is_some_and(|entry| entry.is_dir())
                    && !name.as_encoded_bytes().starts_with(b".")
                {
                    folders.push_back(path);
                }
            }
        }
    }

    /// Copies a file, or makes a folder empty. What cannot be read, the program could not have read.
    fn take(&self, path: &Path, largest: u64, allowance: &mut Allowance) -> Option<Metadata> {
        let is_barred =
            path.starts_with(&self.root) || ["/dev", "/proc", "/sys"].iter().any(|top| path.starts_with(top));
        let entry = fs::metadata(path).ok().filter(|_| !is_barred)?;
        if entry.is_dir() && allowance.spend(&entry) {
            fs::create_dir_all(self.copy_of(path)).ok()?;
        } else if entry.is_file()
            && entry.len() <= largest
            && (!is_case(path, &entry) || self.is_table(path))
            && allowance.spend(&entry)
        {
            self.copy(path, &entry).ok()?;
        } else {
            return None;
        }
        Some(entry)
    }

    /// An `.out` or `.ans` file that the program mentions, and that belongs to no input, may hold its data.
    fn is_table(&self, path: &Path) -> bool {
        let is_named =
            |part: Option<&std::ffi::OsStr>| part.is_some_and(|part| self.is_mentioned(&part.into()));
        is_named(path.file_name()) && is_named(path.extension()) && !path.with_extension("in").exists()
    }

    fn copy(&self, path: &Path, file: &Metadata) -> io::Result<()> {
        let target = self.copy_of(path);
        if target.exists() {
            return Ok(());
        }
        fs::create_dir_all(target.parent().unwrap_or(&self.root))?;
        let mut copy = File::create_new(&target)?;
        io::copy(&mut File::open(path)?.take(file.len()), &mut copy)?;
        // With its old date, `make` sees that a program needs no building.
        copy.set_modified(file.modified()?)?;
        copy.set_permissions(file.permissions())
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = OsString> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name())
}

fn beginning(path: &Path) -> Vec<u8> {
    let (mut bytes, length) = (Vec::new(), fs::metadata(path).map_or(0, |file| file.len()));
    // A file that cannot be read mentions nothing.
    let _ = File::open(path).and_then(|file| file.take(length.min(SEARCHED_BYTES)).read_to_end(&mut bytes));
    bytes
}

fn names_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|mark: char| !mark.is_alphanumeric() && mark != '_').filter(|name| !name.is_empty())
}

fn paths_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|mark: char| !mark.is_alphanumeric() && !"_-./".contains(mark))
}

/// The user's own cases stay behind, or a program that opens one would answer the wrong input.
fn is_case(path: &Path, file: &Metadata) -> bool {
    let is_program = || is_executable(path, file) && beginning(path).contains(&0);
    has_ending(path, &["in", "ans", "out"]) && !is_program()
}

fn is_installed(path: &Path) -> bool {
    path.parent().is_some_and(|folder| ["bin", ".bin", "shims"].iter().any(|name| folder.ends_with(name)))
}

fn is_script(path: &Path) -> bool {
    beginning(path).starts_with(b"#!") || has_ending(path, &["bat", "cmd"])
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|found| endings.iter().any(|ending| found.eq_ignore_ascii_case(ending)))
}

#[cfg(unix)]
fn is_executable(_: &Path, entry: &Metadata) -> bool {
    entry.is_file() && std::os::unix::fs::MetadataExt::mode(entry) & 0o111 != 0
}

#[cfg(not(unix))]
fn is_executable(path: &Path, entry: &Metadata) -> bool {
    entry.is_file() && has_ending(path, &["exe", "com", "bat", "cmd"])
}
