//! Tilings, numbers and cells as JSON.

use std::io;

use serde::{Serialize, Serializer};
use serde_json::ser::{CompactFormatter, Formatter};

use crate::lattice::Cell;
use crate::model::Tiling;
use crate::number::Number;
use crate::spec::{CellList, GivenSpec, Spot, Supply, WrittenCell};

pub(super) fn one_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("names and numbers can always be written to memory")
}

/// A list that is made as it is written.
pub(super) struct List<I>(pub(super) I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

impl Tiling {
    /// One line: `[{"piece":"L3","cells":[[0,0],[0,1],[1,0]]},…]`.
    pub fn to_json(&self) -> String {
        if self.placements.iter().any(|placed| placed.pose.is_some()) {
            return one_line(self);
        }
        let room: usize = self.placements.iter().map(|placed| 32 + 12 * placed.cells.len()).sum();
        let mut json = Vec::with_capacity(room + 2);
        self.write_json(&mut json).expect("memory can always be written to");
        String::from_utf8(json).expect("JSON is UTF-8")
    }

    /// The same as through serde, whose layers took half the time of a long list.
    fn write_json(&self, json: &mut Vec<u8>) -> io::Result<()> {
        let dimensions = self.grid.dimensions();
        json.push(b'[');
        for (number, placed) in self.placements.iter().enumerate() {
            CompactFormatter.begin_array_value(json, number == 0)?;
            json.extend_from_slice(br#"{"piece":"#);
            serde_json::to_writer(&mut *json, placed.piece())?;
            json.extend_from_slice(br#","cells":["#);
            for (number, cell) in placed.cells.iter().enumerate() {
                CompactFormatter.begin_array_value(json, number == 0)?;
                for (axis, &coordinate) in cell[..dimensions].iter().enumerate() {
                    json.push(if axis == 0 { b'[' } else { b',' });
                    match coordinate {
                        0..=9 => json.push(b'0' + coordinate as u8),
                        _ => CompactFormatter.write_i32(json, coordinate)?,
                    }
                }
                json.push(b']');
            }
            json.extend_from_slice(b"]}");
        }
        json.push(b']');
        Ok(())
    }
}

impl Serialize for Tiling {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let dimensions = self.grid.dimensions();
        serializer.collect_seq(self.placements.iter().map(|placed| PlacedPiece {
            piece: Some(placed.piece()),
            cells: Cells(&placed.cells, dimensions),
            unrolled: placed.unrolled().map(|cells| Cells(cells, dimensions)),
            colours: placed.colours().map(letters),
        }))
    }
}

/// A piece of a tiling, or a given one.
#[derive(Serialize)]
pub(super) struct PlacedPiece<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    piece: Option<&'a str>,
    cells: Cells<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unrolled: Option<Cells<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colours: Option<String>,
}

impl<'a> PlacedPiece<'a> {
    pub(super) fn of(GivenSpec { piece, cells, unrolled, colours }: &'a GivenSpec) -> Self {
        Self {
            piece: piece.as_deref(),
            cells: Cells(&cells.cells, cells.dimensions),
            unrolled: (!unrolled.is_empty()).then_some(Cells(unrolled, cells.dimensions)),
            colours: (!colours.is_empty()).then(|| letters(colours)),
        }
    }
}

/// Each is written with so many coordinates.
struct Cells<'a>(&'a [Cell], usize);

impl Serialize for Cells<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|cell| &cell[..self.1.min(3)]))
    }
}

fn letters(colours: &[Option<char>]) -> String {
    colours.iter().map(|colour| colour.unwrap_or('.')).collect()
}

/// A string of decimal digits, since readers of JSON round large numbers.
impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A number if it is exact, and otherwise text.
impl Serialize for Supply {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.least == self.most { self.least.serialize(serializer) } else { serializer.collect_str(self) }
    }
}

impl Serialize for WrittenCell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.coordinates().serialize(serializer)
    }
}

impl Serialize for CellList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.written())
    }
}

impl Serialize for Spot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Cell(cell) => cell.serialize(serializer),
            Self::Block(..) => serializer.collect_str(self),
        }
    }
}
