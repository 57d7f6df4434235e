//! What can be asked, and of what.

use std::str::FromStr;
use std::sync::Arc;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use tilewright::{
    AnyPuzzle, CensusBy, Design, Difficulty, ExactCover, FileFormat, Grid, Language, Measure, Number, Paper,
    Picture, Piece, Puzzle, Series, Shard, Style, Survey, Symmetries, message,
};

use crate::error::{Error, Result, refuse};

/// What a question is about.
#[derive(Clone)]
pub enum Subject {
    /// For the catalogue.
    Nothing,
    /// A board with its pieces and rules.
    Puzzle(Arc<Puzzle>),
    /// A problem with no geometry.
    ExactCover(Arc<ExactCover>),
    /// Pieces with no board.
    Pieces(Grid, Vec<Piece>),
    /// The strips of one section.
    Series(Arc<Series>),
    /// Many boards with the same pieces.
    Survey(Arc<Survey>),
    /// The parts of a count.
    Shards(Vec<Shard>),
    /// Puzzles for a worksheet.
    Designs(Vec<Design>),
    /// The same, if they have yet to be solved and rated.
    Puzzles(Vec<Arc<Puzzle>>),
}

impl From<Puzzle> for Subject {
    fn from(puzzle: Puzzle) -> Self {
        Self::Puzzle(Arc::new(puzzle))
    }
}

impl TryFrom<AnyPuzzle> for Subject {
    type Error = Error;

    fn try_from(read: AnyPuzzle) -> Result<Self> {
        match read {
            AnyPuzzle::Puzzle(puzzle) => Ok(puzzle.into()),
            AnyPuzzle::ExactCover(problem) => Ok(Self::ExactCover(Arc::new(problem))),
            _ => Err(Error::UnknownAnswer),
        }
    }
}

/// A question. In JSON it is as `{"count":{"distinct":"all"}}`, with the words of the command line as values.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
#[allow(missing_docs, reason = "a field means what the flag of its name does")]
pub enum Question {
    /// One tiling, or the reason that there is none.
    Solve {},
    /// The tiling with the least of a measure, or with the most.
    Best {
        #[serde(deserialize_with = "word")]
        measure: Measure,
        maximize: bool,
    },
    /// One tiling that comes apart by straight moves, with the moves.
    SolveApart {},
    /// Which assemblies come apart, and the moves for one of the highest level.
    TakeApart {},
    /// The simplest proof that there is no tiling, or a tiling.
    Why {},
    /// How many tilings there are, or one shard's part of that: its index, and the number of shards.
    Count {
        #[serde(default, deserialize_with = "optional")]
        distinct: Option<Symmetries>,
        shard: Option<(u32, u32)>,
    },
    /// The count that shards add up to.
    Merge {},
    /// The tilings after the first `offset`, which go to the sink.
    List {
        #[serde(default, deserialize_with = "optional")]
        distinct: Option<Symmetries>,
        #[serde(default)]
        offset: u64,
        limit: Option<u64>,
    },
    /// Random tilings, which go to the sink.
    Sample { number: u64, seed: u64 },
    /// The count, split into rows.
    Census {
        #[serde(deserialize_with = "word")]
        by: CensusBy,
        #[serde(default, deserialize_with = "optional")]
        distinct: Option<Symmetries>,
    },
    /// The count for each board, or only whether it has a tiling.
    Survey { exists: bool },
    /// Whether a tiling or a proof is right.
    Check { answer: Claim },
    /// The fullest packing.
    Pack {},
    /// The first terms of a series, its recurrence, and a far term.
    Series {
        terms: Option<usize>,
        recurrence: Option<Effort>,
        #[serde(default, deserialize_with = "optional")]
        at: Option<Number>,
        #[serde(default, deserialize_with = "optional")]
        modulus: Option<Number>,
    },
    /// Puzzles with one tiling: by giving pieces of a puzzle, or by inventing a board for pieces.
    Design {
        number: usize,
        seed: u64,
        #[serde(default, deserialize_with = "optional")]
        difficulty: Option<Difficulty>,
        #[serde(default)]
        comes_apart: bool,
    },
    /// The names and shapes of pieces.
    Pieces {},
    /// The built-in puzzles, or one of them.
    Catalog { name: Option<String> },
    /// The puzzle as a file.
    Convert {
        #[serde(deserialize_with = "word")]
        format: FileFormat,
    },
    /// A picture of a tiling, of the proof that there is none, or else of the board.
    Picture {
        format: PictureFormat,
        tiling: Option<Claim>,
        #[serde(default)]
        proof: bool,
        #[serde(default, deserialize_with = "optional")]
        style: Option<Style>,
    },
    /// A file for a 3D printer: of pieces, or of those of a tiling, which is found if there is none. Lengths are in
    /// millimetres.
    Mesh { format: MeshFormat, tiling: Option<Claim>, cell_size: Option<f64>, clearance: Option<f64> },
    /// A PDF of puzzles or of designs. The size of a cell is in millimetres.
    Worksheet {
        #[serde(default, deserialize_with = "optional")]
        paper: Option<Paper>,
        cell_size: Option<f64>,
        #[serde(default, deserialize_with = "optional")]
        style: Option<Style>,
    },
}

/// How hard a recurrence is sought.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effort {
    /// Within a fixed amount of work.
    Fixed,
    /// Until it is proved.
    Unlimited,
}

/// A tiling or a proof that has yet to be checked. In JSON it is the text of one.
#[derive(Deserialize)]
#[serde(from = "String")]
pub enum Claim {
    /// As in a file.
    Text(String),
    /// Read already.
    Read(tilewright::Answer),
}

impl From<String> for Claim {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

/// The forms of a picture.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum PictureFormat {
    Text,
    /// Text in colour, for a terminal.
    Ansi,
    Svg,
    Png,
    Pdf,
    #[serde(alias = "tex")]
    Tikz,
}

impl PictureFormat {
    /// The content of a file.
    pub fn render(self, picture: &Picture) -> Result<Vec<u8>> {
        Ok(match self {
            Self::Text => picture.to_text().into_bytes(),
            Self::Ansi => picture.to_ansi().into_bytes(),
            Self::Svg => picture.to_svg().into_bytes(),
            Self::Png | Self::Pdf if !cfg!(feature = "print") => return refuse(message!(api_unsuited)),
            Self::Png => picture.to_png()?,
            Self::Pdf => picture.to_pdf()?,
            Self::Tikz => picture.to_tikz().into_bytes(),
        })
    }
}

/// The forms of a file for a 3D printer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[allow(missing_docs)]
pub enum MeshFormat {
    #[serde(rename = "stl")]
    Stl,
    #[serde(rename = "3mf")]
    ThreeMf,
}

/// A value of the library that is written as a word.
pub(crate) trait Word: Sized {
    fn read(word: &str) -> std::result::Result<Self, String>;
}

macro_rules! words {
    ($($name:ty $({ $($word:literal => $variant:ident),* })?;)*) => {$(
        impl Word for $name {
            fn read(word: &str) -> std::result::Result<Self, String> {
                words!(@ word $($($word => $variant),*)?)
            }
        }
    )*};
    (@ $typed:ident) => { Self::from_str($typed).map_err(|error| error.to_string()) };
    (@ $typed:ident $($word:literal => $variant:ident),+) => {
        match $typed {
            $($word => Ok(Self::$variant),)*
            _ => Err(format!("{:?} is not one of {:?}", $typed, [$($word),*])),
        }
    };
}

words! {
    Symmetries { "all" => All, "rotations" => Rotations };
    CensusBy { "pieces" => Pieces, "faults" => Faults, "symmetry" => Symmetry, "total" => Total };
    FileFormat { "toml" => Toml, "json" => Json, "xmpuzzle" => BurrTools, "dlx" => Dlx, "cnf" => Cnf };
    Difficulty;
    Language;
    Measure;
    Number;
    Paper;
    Style;
}

fn word<'de, D: Deserializer<'de>, T: Word>(from: D) -> std::result::Result<T, D::Error> {
    T::read(&String::deserialize(from)?).map_err(D::Error::custom)
}

pub(crate) fn optional<'de, D: Deserializer<'de>, T: Word>(
    from: D,
) -> std::result::Result<Option<T>, D::Error> {
    Option::<String>::deserialize(from)?.map(|word| T::read(&word)).transpose().map_err(D::Error::custom)
}
