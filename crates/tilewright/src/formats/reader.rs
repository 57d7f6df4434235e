//! The options that settle how words and drawings are read.

use std::fs::File;
use std::io;
use std::path::Path;

use super::encoding::Encoding;
use crate::lattice::Grid;

pub(super) type Opener = fn(&Path) -> io::Result<File>;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reader {
    pub(super) encoding: Encoding,
    /// `None` if no file may be opened.
    pub(super) opener: Option<Opener>,
    /// A drawing in a file of pieces is one piece, even in several parts.
    pub(super) keeps_parts: bool,
    pub(super) cell_mark: Option<char>,
    /// The grid that is stated, or that a family implies.
    pub(super) grid: Option<Grid>,
}

impl Reader {
    /// The grid, unless that is squares or cubes.
    pub(super) fn unboxed(self) -> Option<Grid> {
        self.grid.filter(|grid| !grid.has_boxes())
    }

    /// The grid, if its layers are hexagons or triangles.
    pub(super) fn staggered(self) -> Option<Grid> {
        self.grid.filter(|grid| grid.is_staggered())
    }
}
