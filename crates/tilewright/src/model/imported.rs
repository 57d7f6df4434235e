//! What a BurrTools file means beyond the puzzle that is read from it.

use rustc_hash::FxHashMap;

use crate::lattice::Cell;

/// None of it changes which shapes fit where. It changes what BurrTools counts as different.
#[derive(Clone, Debug, Default)]
pub(crate) struct Imported {
    /// What BurrTools tells apart in one tiling, if anything, and how to do without that.
    pub(crate) told_apart: Option<String>,
    /// Whether colours keep some piece from being the mirror image of one that its shape mirrors.
    pub(crate) has_one_handed_colours: bool,
    /// A number for the colour and the state of each voxel of the result. Empty if the board shows all that.
    pub(crate) marks: FxHashMap<Cell, u8>,
    pub(crate) has_colours: bool,
    /// `maxHoles`, as the file states it.
    pub(crate) most_holes: Option<u32>,
}
