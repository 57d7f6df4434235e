//! Writes a spec as a puzzle file.

use rustc_hash::FxHashMap;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::layout::Layout;
use super::{FileFormat, text};
use crate::budget::Meter;
use crate::error::{Error, Result};
use crate::formats::json::{List, PlacedPiece};
use crate::formats::puzzle_file::{FORMAT, IMPORTED};
use crate::lattice::{Bounds, Cell, Grid};
use crate::limits;
use crate::model::fault_free;
use crate::spec::{CellList, GivenSpec, PieceSpec, PuzzleSpec, ShapeSpec, Spot, Supply, WrittenCell};
use crate::words::message;

/// A piece with a larger box is listed, not drawn.
const MOST_DRAWN: usize = 100;
/// A larger board is written as a box even for programs, so that it keeps to the limits on files.
const MOST_LISTED: usize = 100_000;
/// No cell is written in fewer bytes.
const BYTES_PER_CELL: usize = 8;

/// A puzzle file. Cells are lists of coordinates, but a board of over 100,000 may be a size less some cells.
impl Serialize for PuzzleSpec {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        File::new(self, false).serialize(serializer)
    }
}

pub(super) fn write(spec: PuzzleSpec, format: FileFormat, meter: &Meter) -> Result<String> {
    // What is written must be readable again.
    let is_toml = format == FileFormat::Toml;
    let limit = if is_toml { limits::TOML_BYTES } else { limits::FILE_BYTES };
    let too_long =
        || Error::input(message!(written_past_limit, format = format.to_string(), limit = limit >> 20));
    let file = File::new(&spec, true);
    let listed = file.boxed.as_ref().map_or(spec.board.cells.len(), |(_, holes)| holes.len());
    if BYTES_PER_CELL * (listed + spec.optional.len()) > limit {
        return Err(too_long());
    }
    let text = text(meter, |out| {
        Ok(file.serialize(&mut serde_json::Serializer::with_formatter(out, Layout::new(is_toml)))?)
    })?;
    if text.len() > limit { Err(too_long()) } else { Ok(text) }
}

struct File<'a> {
    spec: &'a PuzzleSpec,
    /// Whether small pieces are drawn.
    is_for_people: bool,
    /// The size of the board's box and the cells that it lacks, if the board is written so.
    boxed: Option<(String, Vec<Cell>)>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum WrittenShape<'a> {
    Text(String),
    List(&'a CellList),
    Table { cells: &'a CellList },
}

#[derive(Serialize)]
struct WrittenPiece<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    shape: WrittenShape<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<Supply>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colours: Option<Colours<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<serde_json::Value>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Colours<'a> {
    Picture(String),
    List(Marks<'a, char>),
}

/// Each cell's coordinates, and then its mark.
struct Marks<'a, T>(&'a [(WrittenCell, T)]);

impl<T: Serialize> Serialize for Marks<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let entry = |(cell, mark): &(WrittenCell, T)| {
            Vec::from_iter(cell.coordinates().iter().map(|&at| json!(at)).chain([json!(mark)]))
        };
        serializer.collect_seq(self.0.iter().map(entry))
    }
}

struct Labels<'a>(&'a [(String, WrittenCell)]);

impl Serialize for Labels<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, cell)| (name, cell)))
    }
}

impl Serialize for File<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let (spec, mut file) = (self.spec, serializer.serialize_map(None)?);
        macro_rules! put {
            ($key:expr, $value:expr, if $is_stated:expr) => {
                if $is_stated {
                    file.serialize_entry($key, &$value)?;
                }
            };
        }
        let (board, holes) = match &self.boxed {
            Some((size, holes)) => (WrittenShape::Text(size.clone()), &holes[..]),
            None => (self.listed(&spec.board), &[][..]),
        };
        let hole = |&cell| Spot::Cell(WrittenCell { cell, dimensions: spec.board.dimensions });
        let remove = holes.iter().map(hole).chain(spec.remove.iter().copied());
        put!("format", if spec.newer_key().is_some() { FORMAT } else { 1 }, if true);
        put!("title", spec.title, if spec.title.is_some());
        put!("grid", spec.grid.map(Grid::name), if spec.grid.is_some());
        put!("board", board, if !spec.board.cells.is_empty());
        put!("remove", List(remove), if holes.len() + spec.remove.len() > 0);
        put!("optional", spec.optional, if !spec.optional.is_empty());
        put!("labels", Labels(&spec.labels), if !spec.labels.is_empty());
        put!("colours", self.colours(&spec.colours), if !spec.colours.is_empty());
        put!("values", Marks(&spec.values), if !spec.values.is_empty());
        put!("moves", spec.moves.map(|moves| moves.to_string()), if spec.moves.is_some());
        put!("gaps", spec.gaps, if spec.gaps.is_some());
        spec.rules.iter().try_for_each(|(key, value)| file.serialize_entry(key, value))?;
        put!("pieces", List(spec.pieces.iter().map(|piece| self.piece(piece))), if !spec.pieces.is_empty());
        put!("given", List(spec.given.iter().map(PlacedPiece::of)), if !spec.given.is_empty());
        put!(IMPORTED, spec.imported, if spec.imported.is_some());
        file.end()
    }
}

impl<'a> File<'a> {
    fn new(spec: &'a PuzzleSpec, is_for_people: bool) -> Self {
        let has_boxes = spec.grid.is_some_and(Grid::has_boxes);
        let is_wanted = is_for_people || spec.board.cells.len() > MOST_LISTED;
        Self { spec, is_for_people, boxed: (has_boxes && is_wanted).then(|| boxed(&spec.board)).flatten() }
    }

    fn piece(&self, piece: &'a PieceSpec) -> WrittenPiece<'a> {
        let shape = match &piece.shape {
            ShapeSpec::BuiltIn(word) => WrittenShape::Text(word.clone()),
            ShapeSpec::Cells(list) => {
                let is_drawn = self.is_for_people && self.spec.grid == Some(Grid::Square);
                is_drawn.then(|| drawing(&list.cells)).flatten().map_or(self.listed(list), WrittenShape::Text)
            }
        };
        WrittenPiece {
            name: piece.name.as_deref(),
            shape,
            count: piece.supply,
            colours: (!piece.colours.is_empty()).then(|| self.colours(&piece.colours)),
            moves: piece.moves.map(|moves| moves.to_string()),
            value: Some(piece.value).filter(|&value| value != 0),
            group: piece.groups.first_key_value().map(|(name, &copies)| {
                let is_whole =
                    piece.groups.len() == 1 && copies >= piece.supply.map_or(u32::MAX, |supply| supply.most);
                if is_whole { json!(name) } else { json!(piece.groups) }
            }),
        }
    }

    fn colours(&self, colours: &'a [(WrittenCell, char)]) -> Colours<'a> {
        let letters = FxHashMap::from_iter(colours.iter().map(|&(written, letter)| (written.cell, letter)));
        let Bounds { low, high } = Bounds::around(letters.keys().copied().chain([[0; 3]]));
        let is_drawn = self.is_for_people
            && self.spec.grid == Some(Grid::Square)
            && low == [0; 3]
            && (Bounds { low, high }).volume() <= MOST_DRAWN.max(4 * letters.len())
            && letters.values().all(char::is_ascii_alphabetic);
        let row = |row| String::from_iter((0..=high[1]).map(|at| letters.get(&[row, at, 0]).unwrap_or(&'.')));
        match is_drawn {
            true => Colours::Picture(Vec::from_iter((0..=high[0]).map(row)).join("/")),
            false => Colours::List(Marks(colours)),
        }
    }

    /// In a table where a bare list could be read as rows of 0 and 1.
    fn listed(&self, cells: &'a CellList) -> WrittenShape<'a> {
        let is_settled = self.spec.moves.is_some()
            && self.spec.grid.is_some_and(|grid| grid.dimensions() >= cells.dimensions);
        let is_like_rows = cells.cells.iter().flatten().all(|coordinate| matches!(coordinate, 0 | 1));
        if is_like_rows && !is_settled { WrittenShape::Table { cells } } else { WrittenShape::List(cells) }
    }
}

impl PuzzleSpec {
    /// Whether it keeps facts from a BurrTools file that its other keys do not state.
    pub fn is_imported(&self) -> bool {
        self.imported.is_some()
    }

    /// One of its keys that a reader of format 1 does not know.
    pub(crate) fn newer_key(&self) -> Option<&str> {
        let on_piece = |has: fn(&PieceSpec) -> bool| self.pieces.iter().any(has);
        let on_given = |has: fn(&GivenSpec) -> bool| self.given.iter().any(has);
        let others = [
            ("colours", !self.colours.is_empty() || on_piece(|piece| !piece.colours.is_empty())),
            ("colours", on_given(|given| !given.colours.is_empty())),
            ("values", !self.values.is_empty()),
            ("value", on_piece(|piece| piece.value != 0)),
            ("moves", on_piece(|piece| piece.moves.is_some())),
            ("group", on_piece(|piece| !piece.groups.is_empty())),
            (IMPORTED, self.imported.is_some()),
            ("grid", self.grid.is_some_and(Grid::is_odd_solid)),
            ("unrolled", on_given(|given| !given.unrolled.is_empty())),
        ];
        let rules = self.rules.keys().map(String::as_str).filter(|&key| key != fault_free::KEY);
        rules.chain(others.into_iter().filter_map(|(key, is_used)| is_used.then_some(key))).next()
    }
}

/// `None` unless a box less some cells is shorter than the list.
fn boxed(board: &CellList) -> Option<(String, Vec<Cell>)> {
    let bounds = Bounds::around(board.cells.iter().copied());
    if bounds.low != [0; 3] || bounds.volume() > (2 * board.cells.len()).min(limits::BOARD_CELLS) {
        return None;
    }
    let sides = Vec::from_iter(bounds.sides().iter().take(board.dimensions).map(usize::to_string));
    let mut sorted = board.cells.clone();
    sorted.sort();
    if sorted.windows(2).any(|pair| pair[0] == pair[1]) {
        return None;
    }
    let mut own = sorted.into_iter().peekable();
    Some((sides.join("x"), bounds.cells().filter(|cell| own.next_if_eq(cell).is_none()).collect()))
}

/// `None` if it is large, or has an empty row or column that a reader might take for spacing.
fn drawing(cells: &[Cell]) -> Option<String> {
    let bounds = Bounds::around(cells.iter().copied());
    let is_unbroken =
        |axis: usize| (0..=bounds.high[axis]).all(|line| cells.iter().any(|cell| cell[axis] == line));
    let mark = |row, column| if cells.contains(&[row, column, 0]) { 'x' } else { '.' };
    let row = |row| String::from_iter((0..=bounds.high[1]).map(|column| mark(row, column)));
    (bounds.volume() <= MOST_DRAWN && is_unbroken(0) && is_unbroken(1))
        .then(|| Vec::from_iter((0..=bounds.high[0]).map(row)).join("/"))
}
