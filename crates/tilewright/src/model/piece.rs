//! A shape with its name, its orientations and its supply.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Supply;
use crate::lattice::{Cell, Grid, Moves, Shape};

/// One kind of piece. Its copies are never told apart.
#[derive(Clone, Debug)]
pub struct Piece {
    pub(crate) name: Arc<str>,
    /// As it was drawn.
    pub(crate) shape: Shape,
    /// In ascending order. Two pieces share one only if a rule tells them apart.
    pub(crate) orientations: Vec<Shape>,
    pub(crate) supply: Supply,
    pub(crate) moves: Moves,
    pub(crate) value: i64,
    /// At most how many of its copies each group has.
    pub(crate) groups: BTreeMap<String, u32>,
    /// If it was listed under other names than its own: each name, with its part of the supply.
    pub(crate) entries: Vec<(Arc<str>, Supply)>,
}

impl Piece {
    pub(crate) fn new(
        name: Arc<str>,
        shape: Shape,
        orientations: Vec<Shape>,
        moves: Moves,
        supply: Supply,
    ) -> Self {
        Self {
            name,
            shape,
            orientations,
            supply,
            moves,
            value: 0,
            groups: BTreeMap::new(),
            entries: Vec::new(),
        }
    }

    /// What each copy is worth.
    pub fn value(&self) -> i64 {
        self.value
    }

    /// If it has colours: that of each of its [`cells`](Self::cells).
    pub fn colours(&self) -> Option<&[Option<char>]> {
        self.shape.has_colours().then(|| self.shape.colours())
    }

    /// The name that tilings call it by.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its cells in ascending order, slid so that the least row, column and layer are 0.
    pub fn cells(&self) -> Vec<Cell> {
        self.shape.in_corner()
    }

    pub(crate) fn size(&self) -> usize {
        self.shape.size()
    }

    /// Whether these moves give it exactly the orientations that it has.
    pub(crate) fn has_moves(&self, grid: Grid, moves: Moves) -> bool {
        self.shape.orientations(grid, moves) == self.orientations
    }

    /// Whether it lies wherever the offsets of an orientation lead to cells of the board. One cell that turns into
    /// every sort does.
    pub(crate) fn lies_by_offsets(&self) -> bool {
        !self.shape.needs_its_sort()
            || (self.size() == 1 && self.orientations.len() == self.shape.sort_count())
    }
}

/// The number of a piece that each orientation belongs to.
pub(crate) fn by_orientation(pieces: &[Piece]) -> FxHashMap<&Shape, usize> {
    let numbered = pieces.iter().enumerate();
    numbered.flat_map(|(number, piece)| piece.orientations.iter().map(move |shape| (shape, number))).collect()
}
