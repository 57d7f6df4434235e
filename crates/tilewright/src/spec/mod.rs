//! A puzzle as plain data: what a puzzle file says, before any of it is checked.

mod cells;
pub(crate) mod family;
mod imported;
pub(crate) mod names;
mod supply;

use std::collections::BTreeMap;

use serde_json::Value;

pub use cells::{CellList, Spot, WrittenCell};
pub(crate) use imported::Imported;
pub use supply::Supply;

use crate::lattice::{Cell, Grid, Moves};

/// What a puzzle file says, as plain data. [`build`](Self::build) checks it and makes the puzzle.
///
/// With serde it is a puzzle file in JSON, which may lack its board or its pieces.
///
/// ```
/// let mut spec: tilewright::PuzzleSpec = serde_json::from_str(r#"{"board": "5x6", "pieces": "dominoes"}"#)?;
/// spec.rules.insert("fault_free".into(), true.into());
/// assert_eq!(*spec.build()?.count(&Default::default())?.tilings(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PuzzleSpec {
    /// Any text.
    pub title: Option<String>,
    /// If it is left out, it follows from the board and the pieces.
    pub grid: Option<Grid>,
    /// Before any cell is removed. It is empty if there is no board.
    pub board: CellList,
    /// Cells to take off the board.
    pub remove: Vec<Spot>,
    /// Cells that may stay empty.
    pub optional: Vec<Spot>,
    /// Names for cells of the board.
    pub labels: Vec<(String, WrittenCell)>,
    /// A letter for each cell of the board that has a colour.
    pub colours: Vec<(WrittenCell, char)>,
    /// What cells of the board are worth if a piece covers them.
    pub values: Vec<(WrittenCell, i64)>,
    /// If they are left out, they are `Free` on flat grids and `Rotate` on the cube grid.
    pub moves: Option<Moves>,
    /// How many cells stay empty besides optional ones. If it is left out, none do, or any under the rule `maximal`.
    pub gaps: Option<Supply>,
    /// The value of each rule, by its [key](crate::RuleKind::key).
    pub rules: BTreeMap<String, Value>,
    /// Those of one shape become one piece.
    pub pieces: Vec<PieceSpec>,
    /// Pieces that are already in place.
    pub given: Vec<GivenSpec>,
    /// Set if it was read from a BurrTools file.
    pub(crate) imported: Option<Box<Imported>>,
}

/// A piece or a family of pieces, as it is listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PieceSpec {
    /// What tilings call it, if not by its built-in name.
    pub name: Option<String>,
    /// Its shape.
    pub shape: ShapeSpec,
    /// If it is left out, it is `any` for the only piece, and otherwise 1.
    pub supply: Option<Supply>,
    /// A letter for each of its cells that has a colour.
    pub colours: Vec<(WrittenCell, char)>,
    /// In place of the puzzle's.
    pub moves: Option<Moves>,
    /// What each copy is worth.
    pub value: i64,
    /// The pieces of one group need not come apart from each other. For each group that it is in: at most how many
    /// of its copies are.
    pub groups: BTreeMap<String, u32>,
}

/// A piece of that shape, with nothing else stated.
impl From<ShapeSpec> for PieceSpec {
    fn from(shape: ShapeSpec) -> Self {
        Self {
            name: None,
            shape,
            supply: None,
            colours: Vec::new(),
            moves: None,
            value: 0,
            groups: BTreeMap::new(),
        }
    }
}

/// The shape of a [`PieceSpec`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShapeSpec {
    /// The name of a piece, such as `T4`, or of a family, such as `pentominoes`.
    BuiltIn(String),
    /// Its cells, anywhere on the grid.
    Cells(CellList),
}

/// A piece that is already in place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GivenSpec {
    /// Its name, which must agree with its shape.
    pub piece: Option<String>,
    /// The cells of the board that it covers.
    pub cells: CellList,
    /// Where each of those lies on the unrolled plane of a wrapped board. It may be empty if that leaves no doubt.
    pub unrolled: Vec<Cell>,
    /// The colour that the piece shows on each. It may be empty if that leaves no doubt.
    pub colours: Vec<Option<char>>,
}
