//! The flags that every command takes.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, ColorChoice};
use tilewright::{Budget, Style, message};

use crate::console;
use crate::wording::{FLAGS, worded};

#[derive(Args, Clone)]
#[command(next_help_heading = "Output and limits")]
pub struct CommonOptions {
    /// Answer in JSON
    #[arg(long)]
    pub json: bool,
    /// Write to a file; its ending picks the format: .txt, .json, .svg, .png, .pdf or .tex
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The look of pictures: colour, print (greys) or outline (lines only)
    #[arg(long, value_name = "STYLE", default_value = "colour")]
    pub style: Style,
    /// When to colour text pictures
    #[arg(long, value_name = "WHEN", default_value = "auto", num_args = 0..=1, default_missing_value = "always")]
    pub color: ColorChoice,
    /// Leave out notes and the progress bar
    #[arg(short, long)]
    pub quiet: bool,
    /// Say which engine runs, and why
    #[arg(short, long)]
    verbose: bool,
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Give up when the whole run has taken this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,
    /// Give up rather than take more, as in 500M or 2G [default: most of the free memory]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    pub memory_limit: Option<u64>,
    /// Prefer this engine where it applies
    #[arg(long, value_name = "NAME")]
    engine: Option<String>,
}

impl CommonOptions {
    /// `None` for standard output.
    pub fn output_file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-") && path != Path::new("/dev/stdout"))
    }

    pub fn threads(&self) -> usize {
        self.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from)
    }

    pub fn budget(&self) -> Budget {
        let mut budget = Budget::default().with_wording(FLAGS.clone());
        if let Some(threads) = self.threads {
            budget = budget.with_threads(threads.into());
        }
        if let Some(limit) = self.time_limit {
            budget = budget.with_time_limit(limit);
        }
        if let Some(limit) = self.memory_limit {
            budget = budget.with_memory_limit(limit);
        }
        if let Some(name) = &self.engine {
            budget = budget.with_engine(name);
        }
        if self.verbose {
            budget = budget.on_note(console::say_worded);
        }
        budget
    }

    pub fn warn_of_unknown_engine(&self) {
        let known = tilewright::engines();
        if let Some(name) = self.engine.as_ref().filter(|name| !known.contains(&&*name.to_lowercase())) {
            console::warn(message!(unknown_engine, name, known = known.join(", ")));
        }
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let seconds = seconds.ok_or_else(|| worded(&message!(expected_seconds)))?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

pub fn bytes(text: &str) -> Result<u64, String> {
    let advice = || worded(&message!(expected_size));
    let text = text.to_ascii_lowercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let is_unit = |letter| matches!(unit.strip_prefix(letter), Some("" | "b" | "ib"));
    let power = ["", "k", "m", "g", "t"].into_iter().position(is_unit).ok_or_else(advice)?;
    let bytes = number.trim().parse::<f64>().map_err(|_| advice())? * 1024f64.powi(power as i32);
    if bytes >= 1.0 { Ok(bytes as u64) } else { Err(advice()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_count_in_powers_of_1024() {
        assert_eq!(["512", "2k", "500 MB", "1.5GiB"].map(bytes), [512, 2048, 500 << 20, 3 << 29].map(Ok));
        assert!(["", "0", "-1G", "G", "2X", "nan"].map(bytes).iter().all(Result::is_err));
    }
}
