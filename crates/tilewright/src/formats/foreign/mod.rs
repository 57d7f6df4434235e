//! Reads other programs' files.

mod burrtools;
pub(super) mod dlx;
pub(super) mod matrix;
pub(super) mod polycube;
mod voxels;
mod xml;

use rustc_hash::FxHashSet;

use super::place::offset_in;
use super::reading::Reading;
use super::source::{Origin, Source};
use crate::cover::ExactCover;
use crate::error::{Error, Result};
use crate::model::Puzzle;
use crate::words::message;

/// What [`PuzzleBuilder::build_any`](crate::PuzzleBuilder::build_any) has read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum AnyPuzzle {
    /// A board and pieces.
    Puzzle(Puzzle),
    /// A DLX file or a matrix, which has no geometry.
    ExactCover(ExactCover),
}

/// The numbered problem of a BurrTools or Polycube file. `None` if the source is neither.
pub(super) fn read(source: &Source, problem: Option<usize>) -> Result<Option<Reading<'_>>> {
    if is_xml(source) || has_ending(source, ".xmpuzzle") {
        burrtools::read(source, problem.unwrap_or(1)).map(Some)
    } else if polycube::is_one(source) {
        polycube::read(source, problem.unwrap_or(1)).map(Some)
    } else if has_ending(source, ".cnf") {
        Err(source.blame(Error::input(message!(cnf_not_read))))
    } else {
        refuse_problem(problem).map(|()| None)
    }
}

pub(super) fn is_xml(source: &Source) -> bool {
    let start = source.text.trim_start();
    ["<?xml", "<puzzle", "<!--", "<!DOCTYPE"].iter().any(|opening| start.starts_with(opening))
}

pub(super) fn refuse_problem(problem: Option<usize>) -> Result<()> {
    if problem.is_some() { Err(Error::input(message!(problem_of_other_file))) } else { Ok(()) }
}

fn has_ending(source: &Source, ending: &str) -> bool {
    source.name.to_lowercase().trim_end_matches(".gz").ends_with(ending)
}

/// Where a slice of the source's text starts.
fn origin_of<'a>(source: &'a Source, part: &str) -> Origin<'a> {
    source.at(offset_in(&source.text, part))
}

fn no_such_problem(source: &Source, wanted: usize, count: usize) -> Error {
    source.blame(Error::input(message!(no_such_problem, wanted, count)))
}

/// Says which problem was read, if there are several.
fn title(name: Option<String>, wanted: usize, count: usize) -> Option<String> {
    match name.filter(|name| !name.trim().is_empty()) {
        name if count == 1 => name,
        Some(name) => Some(message!(named_problem_title, name, wanted, count).to_string()),
        None => Some(message!(problem_title, wanted, count).to_string()),
    }
}

/// Other programs let pieces share a name, or tell `a` from `A`. Here the later ones get a number.
#[derive(Default)]
struct Names {
    taken: FxHashSet<String>,
    /// It never goes back, so that no file can make the search for a free name long.
    last_number: usize,
}

impl Names {
    fn unique(&mut self, name: &str) -> Option<String> {
        let mut choice = Some(name.to_owned()).filter(|name| !name.trim().is_empty())?;
        while !self.taken.insert(choice.to_lowercase()) {
            self.last_number = self.last_number.max(self.taken.len()) + 1;
            choice = format!("{name}-{}", self.last_number);
        }
        Some(choice)
    }
}
