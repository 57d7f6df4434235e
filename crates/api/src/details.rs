//! The larger parts of answers: each holds what the library returned, and gives it its JSON.

use std::sync::Arc;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use tilewright::{
    BestTiling, CatalogEntry, Cell, CensusBy, CensusRow, Description, Design, ErrorKind, ExactCover, Grid,
    Number, Packing, Piece, Puzzle, PuzzleSpec, Recurrence, SeriesAnswer,
};

type Written<S> = Result<<S as Serializer>::Ok, <S as Serializer>::Error>;

/// The options that solve an exact-cover problem.
pub struct Options {
    pub(crate) problem: Arc<ExactCover>,
    /// By number, from 0.
    pub chosen: Vec<usize>,
}

impl Options {
    /// The items of each.
    pub fn items(&self) -> impl Iterator<Item = Vec<&str>> {
        self.chosen.iter().filter_map(|&option| self.problem.option(option))
    }
}

impl Serialize for Options {
    fn serialize<S: Serializer>(&self, to: S) -> Written<S> {
        to.collect_seq(self.items())
    }
}

/// The copies of each piece, by its name.
struct Mix<'a>(&'a [Piece], &'a [u32]);

impl Serialize for Mix<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Written<S> {
        to.collect_map(self.0.iter().map(Piece::name).zip(self.1))
    }
}

/// The rows of a census.
pub struct Census {
    pub(crate) puzzle: Arc<Puzzle>,
    pub(crate) by: CensusBy,
    pub(crate) has_distinct: bool,
    /// None is empty.
    pub rows: Vec<CensusRow>,
}

impl Serialize for Census {
    fn serialize<S: Serializer>(&self, to: S) -> Written<S> {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Key<'a> {
            Mix(Mix<'a>),
            Number(u32),
        }
        #[derive(Serialize)]
        struct Row<'a> {
            key: Key<'a>,
            tilings: &'a Number,
            #[serde(skip_serializing_if = "Option::is_none")]
            distinct: Option<&'a Number>,
        }
        to.collect_seq(self.rows.iter().map(|row| {
            let key = match self.by {
                CensusBy::Pieces => Key::Mix(Mix(self.puzzle.pieces(), row.key())),
                _ => Key::Number(row.key()[0]),
            };
            Row { key, tilings: row.tilings(), distinct: row.distinct() }
        }))
    }
}

/// A valid tiling.
pub struct Described {
    /// What it is a tiling of.
    pub puzzle: Arc<Puzzle>,
    /// What it is like.
    pub description: Description,
}

impl Serialize for Described {
    fn serialize<S: Serializer>(&self, to: S) -> Written<S> {
        #[derive(Serialize)]
        struct FaultLines {
            axis: Option<&'static str>,
            after: i32,
            lines: usize,
        }
        #[derive(Serialize)]
        struct Block {
            corner: Vec<i32>,
            sides: Vec<usize>,
            depth: usize,
            full: bool,
        }
        let (facts, dimensions) = (&self.description, self.puzzle.grid().dimensions());
        let fault_lines = facts.fault_lines().iter().map(|(axis, lines)| FaultLines {
            axis: self.puzzle.grid().band_name(*axis),
            after: lines.start,
            lines: lines.len(),
        });
        let block = |block: &tilewright::Block| Block {
            corner: block.corner()[..dimensions].into(),
            sides: block.sides()[..dimensions].into(),
            depth: block.depth(),
            full: block.is_full(),
        };
        let mut object = to.serialize_map(None)?;
        object.serialize_entry("pieces", &Mix(self.puzzle.pieces(), facts.mix()))?;
        object.serialize_entry("symmetries", &facts.symmetries())?;
        object.serialize_entry("faults", &facts.faults())?;
        object.serialize_entry("fault_lines", &Vec::from_iter(fault_lines))?;
        object.serialize_entry("blocks", &facts.blocks().map(|all| Vec::from_iter(all.iter().map(block))))?;
        object.serialize_entry("rearrangements", &facts.rearrangements())?;
        object.end()
    }
}

/// The fullest packing that was found.
pub struct Packed {
    pub(crate) grid: Grid,
    /// With its bound.
    pub packing: Packing,
}

impl Packed {
    /// What ended the search short of the bound: `time`, `memory` or `work`.
    pub fn stopped_by(&self) -> Option<&'static str> {
        match self.packing.limit_reached() {
            Some(ErrorKind::MemoryLimit) => Some("memory"),
            Some(_) => Some("time"),
            None => (!self.packing.is_optimal()).then_some("work"),
        }
    }
}

impl Serialize for Packed {
    fn serialize<S: Serializer>(&self, to: S) -> Written<S> {
        let Self { grid, packing } = self;
        let weighted = |(cell, weight): &(Cell, u32)| {
            Vec::from_iter(
                cell[..grid.dimensions()].iter().map(|&at| i64::from(at)).chain([(*weight).into()]),
            )
        };
        let weights = Vec::from_iter(packing.weights().iter().map(weighted));
        let mut object = to.serialize_map(None)?;
        object.serialize_entry("status", if packing.is_optimal() { "optimal" } else { "best" })?;
        object.serialize_entry("covered", &packing.covered())?;
        object.serialize_entry("bound", &packing.bound())?;
        object.serialize_entry("stopped_by", &self.stopped_by())?;
        object.serialize_entry("reason", packing.reason())?;
        object.serialize_entry("weights", &(!weights.is_empty()).then_some(weights))?;
        object.serialize_entry("tiling", packing.tiling())?;
        object.end()
    }
}

/// The best tiling that was found.
pub struct Best {
    /// With its bound.
    pub best: BestTiling,
    /// Why it is not known to be optimal, if it is not.
    pub reason: Option<String>,
}

impl Serialize for Best {
    fn serialize<S: Serializer>(&self, to: S) -> Written<S> {
        let (best, mut object) = (&self.best, to.serialize_map(None)?);
        object.serialize_entry("status", if best.is_optimal() { "solved" } else { "unknown" })?;
        self.reason.iter().try_for_each(|reason| object.serialize_entry("reason", reason))?;
        object.serialize_entry("objective", &best.objective())?;
        object.serialize_entry("bound", &best.bound())?;
        object.serialize_entry("optimal", &best.is_optimal())?;
        object.serialize_entry("tiling", best.tiling())?;
        object.end()
    }
}

/// What was found out about a series.
pub struct Terms {
    /// The terms, the recurrence and the far term.
    pub series: SeriesAnswer,
    /// Whether only a far term was asked for.
    pub is_value_alone: bool,
}

impl Serialize for Terms {
    fn serialize<S: Serializer>(&self, to: S) -> Written<S> {
        #[derive(Serialize)]
        struct Fraction {
            numerator: Vec<Number>,
            denominator: Vec<Number>,
        }
        let (rule, mut object) = (self.series.recurrence(), to.serialize_map(None)?);
        if !self.is_value_alone {
            let fraction =
                rule.map(|rule| Fraction { numerator: rule.numerator(), denominator: rule.denominator() });
            object.serialize_entry("terms", self.series.terms())?;
            object.serialize_entry("recurrence", &rule.map(Recurrence::coefficients))?;
            object.serialize_entry("holds_from", &rule.map(Recurrence::holds_from))?;
            object.serialize_entry("proved", &rule.is_some_and(Recurrence::is_proved))?;
            object.serialize_entry("generating_function", &fraction)?;
        }
        self.series.value().map(|value| object.serialize_entry("value", value)).transpose()?;
        object.end()
    }
}

/// A piece in the form that a puzzle file lists it.
#[derive(Serialize)]
pub struct NamedShape {
    name: String,
    shape: Vec<Vec<i32>>,
}

impl NamedShape {
    pub(crate) fn new(grid: Grid, piece: &Piece) -> Self {
        let shape = piece.cells().iter().map(|cell| cell[..grid.dimensions()].into()).collect();
        Self { name: piece.name().into(), shape }
    }
}

pub(crate) fn designs<S: Serializer>(designs: &[Design], to: S) -> Written<S> {
    #[derive(Serialize)]
    struct Rated {
        puzzle: PuzzleSpec,
        difficulty: String,
    }
    to.collect_seq(
        designs
            .iter()
            .map(|it| Rated { puzzle: it.puzzle().to_spec(), difficulty: it.difficulty().to_string() }),
    )
}

#[derive(Serialize)]
struct Entry {
    name: &'static str,
    title: &'static str,
    count: &'static str,
    source: &'static str,
    file: &'static str,
}

impl From<&CatalogEntry> for Entry {
    fn from(it: &CatalogEntry) -> Self {
        Self { name: it.name(), title: it.title(), count: it.count(), source: it.source(), file: it.file() }
    }
}

pub(crate) fn entry<S: Serializer>(entry: &CatalogEntry, to: S) -> Written<S> {
    Entry::from(entry).serialize(to)
}

pub(crate) fn entries<S: Serializer>(entries: &[CatalogEntry], to: S) -> Written<S> {
    to.collect_seq(entries.iter().map(Entry::from))
}
