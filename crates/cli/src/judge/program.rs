//! One run of a program, under limits.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use tilewright::message;

use super::group::Group;
use super::scratch::{Scratch, input_named_in};
use super::source::{Language, NotBuilt, set_stack};
use super::usage::Usage;
use crate::interrupt;
use crate::outcome::{Exit, Failure, Result};

const LONGEST_NAP: Duration = Duration::from_millis(4);
/// A program that only waits is stopped after this many times its limit, by the clock.
const PATIENCE: u32 = 3;
const LONGEST_BUILD: Duration = Duration::from_secs(120);
/// Java refuses to start with more.
const MOST_JAVA_STACK: u64 = 1 << 30;
/// For a compiler, and for the generator, reference and checker of a user's problem.
pub const AMPLE: Limits = Limits { time: Duration::from_secs(60), memory: 4 << 30, output: 256 << 20 };
const KEPT_ERROR_BYTES: u64 = 2_000;
/// What runtimes say when the system refuses them memory outright.
const OUT_OF_MEMORY: [&str; 4] = ["std::bad_alloc", "MemoryError", "memory allocation of", "EOutOfMemory"];

#[derive(Clone, Copy)]
pub struct Limits {
    /// Of the processor.
    pub time: Duration,
    pub memory: u64,
    pub output: u64,
}

impl Limits {
    pub fn by_the_clock(self) -> Duration {
        self.time.saturating_mul(PATIENCE)
    }
}

pub struct Program {
    /// The first word of the command, as the user gave it.
    name: OsString,
    /// One for all the runs, so that what the first builds, the others can use.
    scratch: Scratch,
    /// The program reads NAME.in and writes NAME.out.
    file_name: Option<String>,
    has_run: bool,
    pub limits: Limits,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    Stalled,
    /// The first run started a compiler, so it does not count.
    Built,
    OutOfMemory,
    TooMuchOutput,
}

pub struct Run {
    pub ending: Ending,
    /// `None` if the program was to write a file and did not.
    pub output: Option<Vec<u8>>,
    /// The end of its standard error.
    pub errors: String,
    /// Of the processor.
    pub time: Duration,
    has_read_standard_input: bool,
}

impl Run {
    pub fn has_succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

pub type Built = std::result::Result<Program, NotBuilt>;

impl Program {
    pub fn new(words: &[OsString], file_name: Option<String>, limits: Limits) -> Result<Self> {
        if let Some(name) = &file_name
            && (Path::new(name).file_name() != Some(name.as_ref())
                || name.ends_with(".in")
                || name.ends_with(".out"))
        {
            return Err(message!(stress_bare_name, name).into());
        }
        let scratch = Scratch::for_command(words).map_err(trouble)?;
        let mut program = Self { name: words[0].clone(), scratch, file_name, has_run: false, limits };
        program.give_java_its_stack();
        Ok(program)
    }

    /// Builds a source file. Any other file is run as it is.
    pub fn from_file(path: &Path, file_name: Option<String>, limits: Limits) -> Result<Built> {
        fs::File::open(path).map_err(|cause| crate::files::unreadable(path, &cause))?;
        let mut program = Self::new(&[Path::new(".").join(path).into()], file_name, limits)?;
        let Some(language) = Language::of(path) else { return Ok(Ok(program)) };
        let Scratch { folder, words, .. } = &program.scratch;
        let tool = language.compiler(path)?;
        let [build, run] = language
            .commands(&tool, folder, Path::new(&words[0]), &program.scratch.aside("build"), limits.memory)
            .map_err(trouble)?;

        let file_name = program.file_name.take();
        (program.name, program.scratch.words, program.limits, program.has_run) = (tool, build, AMPLE, true);
        if !program.run("")?.has_succeeded() {
            // The first error is the one to read. Some compilers print it as output.
            let said = ["stderr", "stdout"].map(|name| head(&program.scratch.aside(name), KEPT_ERROR_BYTES));
            let errors =
                String::from_utf8_lossy(&said.map(io::Result::unwrap_or_default).concat()).into_owned();
            return Ok(Err(NotBuilt { errors }));
        }
        if cfg!(windows) && Path::new(&run[0]).starts_with(program.scratch.aside("build")) {
            set_stack(run[0].as_ref(), limits.memory).map_err(trouble)?;
        }
        (program.name, program.scratch.words) = (run[0].clone(), run);
        (program.limits, program.file_name) = (limits, file_name);
        program.give_java_its_stack();
        Ok(Ok(program))
    }

    /// Java sizes its stacks by itself. The user's own -Xss comes later, and wins.
    fn give_java_its_stack(&mut self) {
        if Path::new(&self.name).file_stem().is_some_and(|name| name == "java") {
            let megabytes = self.limits.memory.min(MOST_JAVA_STACK).div_ceil(1 << 20).max(1);
            self.scratch.words.insert(1, format!("-Xss{megabytes}m").into());
        }
    }

    pub fn run(&mut self, input: &str) -> Result<Run> {
        self.run_with(&[], input)
    }

    /// With more arguments after its own.
    pub fn run_with(&mut self, arguments: &[OsString], input: &str) -> Result<Run> {
        let run = self.run_once(arguments, input)?;
        self.has_run = true;
        if run.ending == Ending::Built { self.run_once(arguments, input) } else { Ok(run) }
    }

    /// Writes a file that the program can be told to read, and returns its path.
    pub fn hand_over(&self, name: &str, content: &[u8]) -> Result<OsString> {
        let path = self.scratch.aside(name);
        fs::write(&path, content).map_err(trouble).map(|()| path.into())
    }

    fn run_once(&self, arguments: &[OsString], input: &str) -> Result<Run> {
        let Scratch { folder, words, .. } = &self.scratch;
        let [standard_input, standard_output, errors] =
            ["stdin", "stdout", "stderr"].map(|name| self.scratch.aside(name));
        let named =
            |ending: &str| self.file_name.as_ref().map(|name| folder.join(format!("{name}.{ending}")));
        let (source, answer) = (named("in").unwrap_or(standard_input), named("out"));
        let outputs: Vec<&PathBuf> = [&standard_output, &errors].into_iter().chain(&answer).collect();
        for left_over in outputs.iter().chain([&&source]) {
            let _ = fs::remove_file(left_over);
        }
        fs::create_dir_all(folder).and_then(|()| fs::write(&source, input)).map_err(trouble)?;

        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .args(arguments)
            .current_dir(folder)
            .env("PWD", folder)
            .stdout(File::create(&standard_output).map_err(trouble)?)
            .stderr(File::create(&errors).map_err(trouble)?);
        // The program's copy moves the position of ours.
        let mut input = File::open(&source).map_err(trouble)?;
        match self.file_name {
            Some(_) => command.stdin(Stdio::null()),
            None => command.stdin(input.try_clone().map_err(trouble)?),
        };
        let (mut child, group) = interrupt::start_child(|| Group::start(&mut command, self.limits.memory))
            .map_err(|cause| self.cannot_start(&cause))?;
        let mut usage = Usage::of(child.id());
        let stopped = self.watch(|| group.has_ended(&mut child), usage.as_mut(), &outputs);
        group.end();
        let _ = child.kill();
        let account = group.reap(child);
        interrupt::forget_child(&group);
        let account = account.map_err(trouble)?;
        if interrupt::has_come() {
            return Err(Failure::silent(Exit::Interrupted));
        }
        // The account misses children that were not waited for, and watching misses brief ones.
        let time = account.processor_time.max(usage.map_or(Duration::ZERO, |usage| usage.processor_time()));
        let errors = String::from_utf8_lossy(&tail(&errors).unwrap_or_default()).into_owned();
        let was_refused = !account.status.success() && OUT_OF_MEMORY.iter().any(|sign| errors.contains(sign));
        let ending = match stopped.map_err(trouble)? {
            Some(ending) => ending,
            None if was_refused || account.peak_bytes > self.limits.memory => Ending::OutOfMemory,
            None if time > self.limits.time => Ending::OutOfTime,
            None => Ending::Exited(account.status),
        };
        let output = head(answer.as_ref().unwrap_or(&standard_output), self.limits.output).ok();
        let has_read_standard_input = input.stream_position().is_ok_and(|position| position > 0);
        Ok(Run { ending, output, errors, time, has_read_standard_input })
    }

    /// The NAME for `--file-io`, if a run that failed seems to have used other files than it was given.
    pub fn likely_file_name(&self, run: &Run) -> Option<String> {
        if run.has_read_standard_input {
            return None;
        }
        let is_silent = run.output.as_ref().is_none_or(|output| output.trim_ascii().is_empty());
        let missed = input_named_in(&run.errors);
        let hinted = || self.scratch.written_output().or_else(|| self.scratch.mentioned_input.clone());
        missed.or_else(|| is_silent.then(hinted)?).filter(|name| Some(name) != self.file_name.as_ref())
    }

    /// Waits until the program ends, or returns the limit that it broke.
    fn watch(
        &self,
        mut has_ended: impl FnMut() -> io::Result<bool>,
        mut usage: Option<&mut Usage>,
        outputs: &[&PathBuf],
    ) -> io::Result<Option<Ending>> {
        let (started, mut nap, mut compiled) = (Instant::now(), LONGEST_NAP / 16, None);
        let (mut idle, mut looked) = (Duration::ZERO, started);
        loop {
            std::thread::sleep(nap);
            nap = LONGEST_NAP.min(2 * nap);
            let has_ended = has_ended()?;
            usage.iter_mut().for_each(|usage| usage.refresh());
            // A busy machine is not the program's fault, so only the time that it chose to wait counts.
            let since = std::mem::replace(&mut looked, Instant::now());
            if !usage.as_ref().is_some_and(|usage| usage.is_runnable()) {
                idle += looked - since;
            }
            if !self.has_run
                && usage.as_ref().is_some_and(|usage| usage.is_compiling())
                && started.elapsed() < LONGEST_BUILD
            {
                compiled = Some(Instant::now());
            }
            if outputs.iter().any(|path| fs::metadata(path).is_ok_and(|file| file.len() > self.limits.output))
            {
                return Ok(Some(Ending::TooMuchOutput));
            } else if let Some(compiled) = compiled {
                if has_ended || compiled.elapsed() > self.limits.by_the_clock() || interrupt::has_come() {
                    return Ok(Some(Ending::Built));
                }
            } else if has_ended {
                return Ok(None);
            } else if usage.as_ref().is_some_and(|usage| usage.bytes() > self.limits.memory) {
                return Ok(Some(Ending::OutOfMemory));
            } else if usage.as_ref().is_some_and(|usage| usage.processor_time() > self.limits.time) {
                return Ok(Some(Ending::OutOfTime));
            } else if idle > self.limits.by_the_clock() || interrupt::has_come() {
                return Ok(Some(Ending::Stalled));
            }
        }
    }

    fn cannot_start(&self, cause: &io::Error) -> Failure {
        let (path, name) = (Path::new(&self.name), self.name.to_string_lossy());
        let advice = match Language::of(path) {
            Some(_) if path.is_file() => "source",
            _ if name.contains(' ') && !path.exists() => "words",
            _ if path.is_file() => "executable",
            _ => "none",
        };
        message!(stress_cannot_run, name = &*name, cause, advice).into()
    }
}

fn trouble(cause: io::Error) -> Failure {
    message!(stress_no_folder, cause = &cause).into()
}

fn head(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    // Opening anything else, such as a named pipe, could block for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes).map(|_| bytes)
}

fn tail(path: &Path) -> io::Result<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(KEPT_ERROR_BYTES)))?;
    file.take(KEPT_ERROR_BYTES).read_to_end(&mut bytes).map(|_| bytes)
}
