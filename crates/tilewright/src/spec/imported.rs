//! What a BurrTools file says beyond the puzzle that is read from it.

use serde::{Deserialize, Serialize};

use crate::lattice::Cell;

/// None of it changes the tilings. A puzzle that has it joins mirror images as BurrTools does.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Imported {
    /// Variable voxels that `maxHoles="0"` fills, in ascending order. A symmetry must still keep them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) filled: Vec<Cell>,
    /// The red, green and blue of each colour.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) palette: Vec<[u8; 3]>,
    /// `maxHoles`, as the file states it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) most_holes: Option<u32>,
}
