//! Where answers go: standard output or a file, as text, JSON or a picture.

mod description;
mod format;
mod lrat;
mod words;

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;

use anstream::AutoStream;
use clap::ColorChoice;
use tilewright::{Budget, Message, OutputFile, Picture, Style, message};
use tilewright_api::{Answer, PictureFormat, Subject};

pub use format::Format;
pub use lrat::LratFolder;
pub use words::options_in_words;

use crate::files::{self, unwritable};
use crate::options::CommonOptions;
use crate::outcome::{Exit, Failure, Result};
use crate::wording::{FLAGS, worded};
use crate::{console, interrupt, limits, progress};

const BUFFER_BYTES: usize = 64 << 10;
const FLUSH_INTERVAL: Duration = Duration::from_millis(100);

pub struct Output {
    format: Format,
    style: Style,
    name: String,
    is_coloured: bool,
    is_terminal: bool,
    /// Set when there is no answer of the sort that the file was meant to hold.
    is_abandoned: AtomicBool,
    writer: Mutex<BufWriter<Sink>>,
}

enum Sink {
    Standard(Box<dyn Write + Send>),
    File(OutputFile),
}

impl Output {
    pub fn open(format: Format, options: &CommonOptions) -> Result<Self> {
        let path = options.output_file();
        let name = path.map_or("standard output".to_owned(), |path| path.display().to_string());
        let is_coloured = match options.color {
            ColorChoice::Auto => {
                path.is_none() && AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
            }
            choice => choice == ColorChoice::Always,
        };
        let sink = match path.map(files::create).transpose()? {
            Some(file) => Sink::File(file),
            None if is_coloured => Sink::Standard(Box::new(AutoStream::always(io::stdout()))),
            None => Sink::Standard(Box::new(io::stdout())),
        };
        let is_terminal = path.is_none() && io::stdout().is_terminal();
        let writer = Mutex::new(BufWriter::with_capacity(BUFFER_BYTES, sink));
        Ok(Self {
            format,
            style: options.style,
            name,
            is_coloured,
            is_terminal,
            is_abandoned: AtomicBool::new(false),
            writer,
        })
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    pub fn bytes(&self, bytes: &[u8]) -> Result<()> {
        self.write(|writer| writer.write_all(bytes))
    }

    pub fn line(&self, text: impl Display) -> Result<()> {
        self.write(|writer| writeln!(writer, "{text}"))
    }

    pub fn say(&self, message: Message) -> Result<()> {
        self.line(worded(&message))
    }

    /// Refuses to draw an answer that has no picture. `what` picks the sentence.
    pub fn refuse_image(&self, what: &str) -> Result<()> {
        if self.format.is_image() { Err(message!(not_a_picture, what).into()) } else { Ok(()) }
    }

    pub fn picture(&self, picture: Picture) -> Result<()> {
        let format = match self.format {
            Format::Svg => PictureFormat::Svg,
            Format::Png => PictureFormat::Png,
            Format::Pdf => PictureFormat::Pdf,
            Format::Tikz => PictureFormat::Tikz,
            _ if self.is_coloured => PictureFormat::Ansi,
            _ => PictureFormat::Text,
        };
        self.bytes(&format.render(&picture.with_style(self.style).with_wording(&FLAGS))?)
    }

    /// Writes an answer as JSON or CSV, in words or as a picture, whichever of them it has and the format asks for.
    pub fn answer(&self, subject: &Subject, answer: &Answer) -> Result<()> {
        match answer {
            Answer::File { content } => return self.bytes(content),
            _ if self.format == Format::Csv => {
                return self.bytes(&answer.to_csv().ok_or_else(Failure::unknown_answer)?);
            }
            _ if self.format == Format::Json => return self.line(answer.to_json()),
            _ => {}
        }
        match words::of(subject, answer) {
            Some(words) if self.format == Format::Text => self.line(words),
            words => match answer.picture(subject) {
                Some(picture) => self.picture(picture),
                None => self.instead(words.ok_or_else(Failure::unknown_answer)?),
            },
        }
    }

    /// Leaves the output file as it was.
    pub fn abandon(&self) {
        self.is_abandoned.store(true, Ordering::Relaxed);
    }

    /// Prints a line on standard output, and leaves the output file as it was.
    pub fn instead(&self, text: impl Display) -> Result<()> {
        self.abandon();
        if matches!(self.writer().get_ref(), Sink::Standard(_)) {
            return self.line(text);
        }
        writeln!(io::stdout(), "{text}").map_err(|cause| unwritable("standard output", &cause))
    }

    /// Runs `produce`, and meanwhile passes on what it has written several times a second.
    /// If that fails, the budget is cancelled.
    pub fn streaming<T>(&self, budget: &Budget, produce: impl FnOnce() -> T) -> Result<T> {
        let produced = std::thread::scope(|scope| {
            let (_running, ended) = mpsc::channel::<()>();
            // With no thread to be had, the lines come a buffer at a time.
            let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                while ended.recv_timeout(FLUSH_INTERVAL) == Err(mpsc::RecvTimeoutError::Timeout) {
                    if self.flush().is_err() {
                        budget.cancel();
                    }
                }
            });
            produce()
        });
        // The buffer keeps what could not be written, so a failure above comes again here.
        self.flush().map(|()| produced)
    }

    pub fn finish(self) -> Result<()> {
        limits::settle();
        self.flush()?;
        match self.writer().get_mut() {
            Sink::File(_) if interrupt::has_come() => Err(Failure::silent(Exit::Interrupted)),
            Sink::File(file) if !self.is_abandoned.load(Ordering::Relaxed) => {
                file.commit().map_err(|cause| unwritable(&self.name, &cause))
            }
            _ => Ok(()),
        }
    }

    fn flush(&self) -> Result<()> {
        self.writer().flush().map_err(|cause| unwritable(&self.name, &cause))
    }

    fn write(&self, write: impl FnOnce(&mut BufWriter<Sink>) -> io::Result<()>) -> Result<()> {
        let writer = &mut *self.writer();
        let written = if self.is_terminal {
            progress::hidden_during(|| write(writer).and_then(|()| writer.flush()))
        } else {
            write(writer)
        };
        written.map_err(|cause| unwritable(&self.name, &cause))
    }

    fn writer(&self) -> MutexGuard<'_, BufWriter<Sink>> {
        self.writer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// For the commands that have no flags for their output.
pub fn print_whole(bytes: &[u8]) -> Result {
    let written = io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
    written.map(|()| Exit::Answered).map_err(|cause| unwritable("standard output", &cause))
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Standard(standard) => {
                let _in_step_with_the_flag = io::stdout().lock();
                let length = limits::waiting_for_reader(|| standard.write(bytes))?;
                if let Some(&last) = bytes[..length].last() {
                    console::IS_WITHIN_LINE.store(last != b'\n', Ordering::Relaxed);
                }
                Ok(length)
            }
            Self::File(file) if file.target().is_none() => limits::waiting_for_reader(|| file.write(bytes)),
            Self::File(file) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Standard(standard) => limits::waiting_for_reader(|| standard.flush()),
            Self::File(file) => file.flush(),
        }
    }
}
