//! Finds what BurrTools tells apart among the pieces of a problem, where Tilewright sees only shapes.

use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::lattice::{Bounds, Cell, Grid, Moves, Shape, Turn, subtract};
use crate::spec::ToldApart;

/// A piece that the problem has copies of.
pub(super) struct Part {
    /// What messages call it.
    pub(super) name: String,
    pub(super) cells: Vec<Cell>,
    pub(super) colours: Vec<u8>,
    /// Whether the problem lists this very shape more than once.
    pub(super) is_repeated: bool,
}

impl Part {
    /// Whether its box can be turned to lie in the other.
    pub(super) fn fits(&self, room: Bounds) -> bool {
        let [mut own, mut room] =
            [Bounds::around(self.cells.iter().copied()), room].map(|bounds| bounds.sides());
        own.sort_unstable();
        room.sort_unstable();
        own.iter().zip(room).all(|(&own, room)| own <= room)
    }

    fn shape(&self) -> Shape {
        Shape::new(Grid::Cube, self.cells.iter().copied())
    }

    /// Its coloured cells after a turn, up to sliding.
    fn turned(&self, turn: Turn) -> Vec<(Cell, u8)> {
        let cells = self.cells.iter().map(|&cell| turn.apply(cell));
        let mut voxels = Vec::from_iter(cells.zip(self.colours.iter().copied()));
        voxels.sort_unstable();
        let first = voxels[0].0;
        voxels.iter_mut().for_each(|(cell, _)| *cell = subtract(*cell, first));
        voxels
    }

    fn has_colours_that_tell_turns_apart(&self) -> bool {
        let ways =
            || FxHashSet::from_iter(Grid::Cube.turns(Moves::Rotate).map(|turn| self.turned(turn))).len();
        self.colours.iter().any(|&colour| colour != self.colours[0])
            && ways() > self.shape().orientations(Grid::Cube, Moves::Rotate).len()
    }
}

/// Why one tiling would be several assemblies.
pub(super) fn told_apart(parts: &[Part]) -> Option<ToldApart> {
    let mut by_shape: FxHashMap<Shape, &Part> = FxHashMap::default();
    parts.iter().find_map(|part| {
        let name = || part.name.clone();
        match by_shape.entry(part.shape().canonical(Grid::Cube, Moves::Rotate)) {
            Entry::Occupied(first) => Some(ToldApart::Twins(first.get().name.clone(), name())),
            _ if part.is_repeated => Some(ToldApart::Copies(name())),
            _ if part.has_colours_that_tell_turns_apart() => Some(ToldApart::ColouredTurns(name())),
            Entry::Vacant(slot) => {
                slot.insert(part);
                None
            }
        }
    })
}

/// Whether two parts, or one and itself, are mirror images by their shapes but not by their colours.
pub(super) fn has_one_handed_colours(parts: &[Part]) -> bool {
    let least = |part: &Part, is_mirrored: bool| {
        let turns = || Grid::Cube.turns(Moves::Free).filter(|turn| turn.is_rotation() != is_mirrored);
        let shape = part.shape();
        (turns().map(|turn| shape.turned(turn)).min(), turns().map(|turn| part.turned(turn)).min())
    };
    let by_shape = FxHashMap::from_iter(parts.iter().map(|part| least(part, false)));
    parts
        .iter()
        .map(|part| least(part, true))
        .any(|(shape, coloured)| by_shape.get(&shape).is_some_and(|other| *other != coloured))
}
