//! What questions return.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Serialize, Serializer};
use tilewright::{CatalogEntry, Design, Number, Picture, Plan, Proof, Shard, Tiling};

use crate::apart::TakenApart;
use crate::details::{self, Best, Census, Described, NamedShape, Options, Packed, Terms};
use crate::question::Subject;
use crate::survey::Surveyed;

/// One solution, of a puzzle or of an exact-cover problem.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Found {
    Tiling(Tiling),
    Options(Options),
}

/// The answer to a [`Question`](crate::Question), or the report that there is none.
#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
#[allow(missing_docs, reason = "the fields are the keys of the documented JSON")]
pub enum Answer {
    Solved(Found),
    /// From `SolveApart`.
    #[serde(rename = "solved")]
    Planned(Plan),
    /// From `Solve`. An exact-cover problem has no proof.
    Impossible {
        reason: String,
        #[serde(skip)]
        proof: Option<Proof>,
    },
    /// From `Why`.
    #[serde(rename = "impossible")]
    Proved {
        reason: String,
        sentences: Vec<String>,
        proof: Proof,
    },
    Counted {
        tilings: Number,
        #[serde(skip_serializing_if = "Option::is_none")]
        distinct: Option<Number>,
    },
    #[serde(rename = "counted")]
    Census {
        rows: Census,
    },
    #[serde(rename = "counted")]
    Series(Terms),
    /// How many solutions went to the sink.
    Listed {
        count: u64,
    },
    Valid(Described),
    #[serde(rename = "valid")]
    ValidProof {
        reason: String,
    },
    #[serde(rename = "valid")]
    ValidPlan {
        reason: String,
    },
    Invalid {
        reason: String,
    },
    /// A limit came first.
    Unknown {
        reason: String,
    },
    Error {
        message: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        file: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        line: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        column: Option<usize>,
    },
    #[serde(untagged)]
    Shard(Shard),
    #[serde(untagged)]
    Packed(Packed),
    #[serde(untagged)]
    Best(Best),
    #[serde(untagged)]
    TakenApart(TakenApart),
    #[serde(untagged)]
    Survey(Box<Surveyed>),
    #[serde(untagged)]
    Designs {
        #[serde(serialize_with = "details::designs")]
        designs: Vec<Design>,
    },
    #[serde(untagged)]
    Pieces {
        count: usize,
        pieces: Vec<NamedShape>,
    },
    #[serde(untagged)]
    Catalog {
        #[serde(serialize_with = "details::entries")]
        puzzles: Vec<CatalogEntry>,
    },
    #[serde(untagged, serialize_with = "details::entry")]
    Entry(CatalogEntry),
    #[serde(untagged)]
    File {
        #[serde(rename = "base64", serialize_with = "base64")]
        content: Vec<u8>,
    },
}

impl Found {
    /// One line.
    pub fn to_json(&self) -> String {
        match self {
            // A list may have millions, and the library writes them faster than serde.
            Self::Tiling(tiling) => [r#"{"tiling":"#, &tiling.to_json(), "}"].concat(),
            Self::Options(_) => to_json(self),
        }
    }
}

impl Answer {
    /// One line.
    pub fn to_json(&self) -> String {
        to_json(self)
    }

    /// The one tiling that it shows, if it does.
    pub fn tiling(&self) -> Option<&Tiling> {
        match self {
            Self::Solved(Found::Tiling(tiling)) => Some(tiling),
            Self::Valid(valid) => Some(valid.description.tiling()),
            Self::Best(found) => Some(found.best.tiling()),
            Self::Planned(plan) => Some(plan.tiling()),
            _ => None,
        }
    }

    /// The picture of it, if it has one. The subject is that of its question.
    pub fn picture(&self, subject: &Subject) -> Option<Picture> {
        Some(match (self, subject) {
            (Self::Proved { proof, .. }, Subject::Puzzle(puzzle)) => Picture::of_proof(puzzle, proof),
            (Self::Packed(packed), Subject::Puzzle(puzzle)) => Picture::of_packing(puzzle, &packed.packing),
            (Self::Planned(plan), Subject::Puzzle(puzzle)) => Picture::of_plan(puzzle, plan),
            (Self::TakenApart(taken), Subject::Puzzle(puzzle)) => {
                Picture::of_plan(puzzle, taken.found.best()?)
            }
            (Self::Survey(surveyed), _) => Picture::of_survey(&surveyed.answer),
            (Self::Pieces { .. }, Subject::Pieces(grid, pieces)) => Picture::of_pieces(*grid, pieces),
            (_, Subject::Puzzle(puzzle)) => Picture::of_tiling(puzzle, self.tiling()?),
            _ => return None,
        })
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}

fn base64<S: Serializer>(content: &[u8], to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&BASE64_STANDARD.encode(content))
}
