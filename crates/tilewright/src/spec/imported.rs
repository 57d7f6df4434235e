//! What a BurrTools file means beyond the puzzle that is read from it.

use serde::{Deserialize, Serialize};

use crate::lattice::Cell;

/// None of it changes which shapes fit where. It changes what BurrTools counts as different.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Imported {
    pub(crate) told_apart: Option<ToldApart>,
    /// Whether colours keep some piece from being the mirror image of one that its shape mirrors.
    pub(crate) has_one_handed_colours: bool,
    /// A number for the colour and the state of each voxel of the result. Empty if the board shows all that.
    pub(crate) marks: Vec<(Cell, u8)>,
    pub(crate) has_colours: bool,
    /// `maxHoles`, as the file states it.
    pub(crate) most_holes: Option<u32>,
}

/// Why one tiling is several assemblies in BurrTools, with the names of the pieces.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ToldApart {
    Twins(String, String),
    Copies(String),
    ColouredTurns(String),
}
