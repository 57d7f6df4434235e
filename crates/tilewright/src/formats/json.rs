//! Tilings, numbers and cells as JSON.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::lattice::Cell;
use crate::model::Tiling;
use crate::number::Number;
use crate::spec::{CellList, Spot, Supply, WrittenCell};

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
        one_line(self)
    }
}

impl Serialize for Tiling {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let dimensions = self.grid.dimensions();
        let placements = self.placements.iter();
        serializer.collect_seq(placements.map(|placed| PlacedPiece {
            piece: Some(placed.piece()),
            cells: &placed.cells,
            dimensions,
        }))
    }
}

/// A piece of a tiling, or a given one.
pub(super) struct PlacedPiece<'a> {
    pub(super) piece: Option<&'a str>,
    pub(super) cells: &'a [Cell],
    pub(super) dimensions: usize,
}

impl Serialize for PlacedPiece<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Placement", 1 + usize::from(self.piece.is_some()))?;
        self.piece.iter().try_for_each(|piece| object.serialize_field("piece", piece))?;
        let cells = self.cells.iter().map(|&cell| WrittenCell { cell, dimensions: self.dimensions });
        object.serialize_field("cells", &List(cells))?;
        object.end()
    }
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
    #[inline]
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
