//! Well-known puzzles, built in as the puzzle files of the folder `catalog`.

use super::boards;
use super::encoding::plain_lines;
use super::source::Source;
use super::words::unknown;
use crate::error::Error;
use crate::words::{message, nearest};

/// A built-in puzzle. [`PuzzleBuilder::board`](crate::PuzzleBuilder::board) takes its name.
#[derive(Clone, Copy, Debug)]
pub struct CatalogEntry {
    name: &'static str,
    file: &'static str,
}

macro_rules! entries {
    ($($name:literal,)*) => {
        &[$(CatalogEntry { name: $name, file: include_str!(concat!("../../catalog/", $name, ".toml")) },)*]
    };
}

const ENTRIES: &[CatalogEntry] = entries![
    "pentominoes-6x10",
    "pentominoes-5x12",
    "pentominoes-4x15",
    "pentominoes-3x20",
    "pentominoes-2x3x10",
    "pentominoes-2x5x6",
    "pentominoes-3x4x5",
    "scott",
    "one-sided-pentominoes-3x30",
    "katamino-5x8",
    "y-pentominoes-5x10",
    "tetrominoes-6x6",
    "tetrominoes-6x6-any",
    "tetrominoes-5x8",
    "mutilated-chessboard",
    "broken-chessboard",
    "sixteen-kings",
    "aztec-diamond",
    "kanoodle",
    "kanoodle-pyramid",
    "calendar",
    "partridge-8",
    "squared-square",
    "soma",
    "six-piece-burr",
    "bedlam",
    "tetris-cube",
    "meteor",
    "tetrahexes-4x7",
    "trihex-triangle",
    "hexiamonds-6x6",
    "lozenges-hexagon",
];

impl CatalogEntry {
    /// The whole catalogue.
    pub fn all() -> &'static [Self] {
        ENTRIES
    }

    /// The puzzle of this name, in any letter case.
    ///
    /// # Errors
    ///
    /// If there is none. The message suggests the nearest name.
    pub fn find(name: &str) -> Result<Self, Error> {
        let names = || Vec::from_iter(ENTRIES.iter().map(Self::name));
        lookup(name).ok_or_else(|| unknown(message!(a_puzzle), name, &names()))
    }

    /// What to call it in place of a board and pieces.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The puzzle file, in TOML.
    pub fn file(&self) -> &'static str {
        self.file
    }

    /// What it is, in a few words.
    pub fn title(&self) -> &'static str {
        self.line_after("title = ").trim_matches('"')
    }

    /// Its known count in words, such as `2339 distinct`.
    pub fn count(&self) -> &'static str {
        self.line_after("# count: ")
    }

    /// Where that count comes from.
    pub fn source(&self) -> &'static str {
        self.line_after("# source: ")
    }

    fn line_after(&self, start: &str) -> &'static str {
        self.file.lines().find_map(|line| line.strip_prefix(start)).unwrap_or_default()
    }
}

fn lookup(name: &str) -> Option<CatalogEntry> {
    ENTRIES.iter().copied().find(|entry| entry.name.eq_ignore_ascii_case(name.trim()))
}

pub(super) fn source(name: &str) -> Option<Source> {
    let entry = lookup(name)?;
    Some(Source::new(entry.name, plain_lines(entry.file).into_owned()))
}

/// The puzzle or named board that a word may be a slip for, or the start of.
pub(super) fn suggestion(word: &str) -> Option<String> {
    if let Some((name, size)) = word.split_once(':') {
        return nearest(name, boards::names()).map(|name| format!("{name}:{size}"));
    }
    let mut names = ENTRIES.iter().map(CatalogEntry::name);
    let start = format!("{}-", word.to_lowercase());
    nearest(word, names.clone()).or_else(|| names.find(|name| name.starts_with(&start))).map(String::from)
}
