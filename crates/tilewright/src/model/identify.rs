//! Finds which piece somebody means by some cells, and how it lies there.

use rustc_hash::FxHashMap;

use super::{Placement, Puzzle, by_orientation};
use crate::error::{Error, Result};
use crate::lattice::{Cell, Shape, subtract};
use crate::spec::GivenSpec;
use crate::words::{message, printable};

pub(crate) struct Identifier<'p> {
    puzzle: &'p Puzzle,
    owners: FxHashMap<&'p Shape, usize>,
}

impl<'p> Identifier<'p> {
    pub(crate) fn new(puzzle: &'p Puzzle) -> Self {
        Self { puzzle, owners: by_orientation(&puzzle.pieces) }
    }

    /// Every piece that can lie as stated, by its number and under its own name. A stated name decides between pieces,
    /// and so do the board's colours.
    pub(crate) fn candidates(&self, stated: &GivenSpec) -> Vec<(usize, Placement)> {
        let (puzzle, cells) = (self.puzzle, &stated.cells.cells);
        if puzzle.has_plain_placements() && stated.unrolled.is_empty() && stated.colours.is_empty() {
            let piece = self.owners.get(&Shape::new(puzzle.grid, cells.iter().copied()));
            let placed =
                |&piece: &usize| (piece, Placement::new(puzzle.pieces[piece].name.clone(), cells.clone()));
            return Vec::from_iter(piece.map(placed));
        }
        let on_plane = if stated.unrolled.is_empty() { cells } else { &stated.unrolled };
        let colours = stated.colours.iter().copied().chain(std::iter::repeat(None));
        let wanted = Placement::laid("".into(), puzzle.wrap, &mut on_plane.iter().copied().zip(colours));
        let is_home = on_plane.iter().map(|&cell| puzzle.home(cell)).eq(cells.iter().copied());
        let agrees = |placed: &Placement| {
            is_home
                && (stated.unrolled.is_empty() || placed.unrolled() == wanted.unrolled())
                && (stated.colours.is_empty() || placed.colours() == wanted.colours())
        };
        let mut found = self.on(&wanted.cells);
        found.retain(|(_, placed)| agrees(placed));
        let suits = |placed: &Placement| {
            let mut colours = placed.cells.iter().zip(placed.colours().unwrap_or_default());
            colours
                .all(|(cell, own)| own.zip(puzzle.colours.get(cell)).is_none_or(|(own, &under)| own == under))
        };
        let is_called =
            |piece: usize| stated.piece.as_ref().and_then(|name| puzzle.pieces[piece].own_name(name));
        prefer(&mut found, &|(piece, _)| is_called(*piece).is_some());
        prefer(&mut found, &|(_, placed)| suits(placed));
        // Where a piece can lie on the same cells with and without crossing a seam, it says so if it crosses.
        prefer(&mut found, &|(_, placed)| placed.unrolled().is_none());
        found
    }

    /// The only candidate, if there is any. With `any_pose`, it is enough that they are all one piece.
    pub(crate) fn one(&self, stated: &GivenSpec, any_pose: bool) -> Result<Option<(usize, Placement)>> {
        let mut found = self.candidates(stated).into_iter();
        let Some((piece, first)) = found.next() else { return Ok(None) };
        let (at, name) = (self.puzzle.grid.spell(first.cells[0]), printable(&first.piece));
        match found.rfind(|other| !any_pose || other.0 != piece) {
            None => Ok(Some((piece, first))),
            Some((other, _)) if other == piece => Err(Error::input(message!(unclear_pose, at, name))),
            Some((_, other)) => {
                Err(Error::input(message!(unclear_piece, at, name, other = printable(&other.piece))))
            }
        }
    }

    /// All the ways in which a piece covers just these cells, which are ascending.
    fn on(&self, cells: &[Cell]) -> Vec<(usize, Placement)> {
        let (puzzle, mut found) = (self.puzzle, Vec::new());
        let Some(&first) = cells.first() else { return found };
        for (number, piece) in
            puzzle.pieces.iter().enumerate().filter(|(_, piece)| piece.size() == cells.len())
        {
            for shape in &piece.orientations {
                // On a wrapped board, any cell of the shape may be the one that falls on the first.
                for &offset in &shape.cells()[..if puzzle.wrap.is_some() { shape.size() } else { 1 }] {
                    let origin = subtract(first, offset);
                    if shape.at(origin).all(|cell| cells.binary_search(&puzzle.home(cell)).is_ok()) {
                        let placed = (number, puzzle.placement(number, shape, origin));
                        found.extend((placed.1.cells == cells && !found.contains(&placed)).then_some(placed));
                    }
                }
            }
        }
        found
    }
}

/// Keeps those that pass a test, if any does.
fn prefer<T>(all: &mut Vec<T>, passes: &dyn Fn(&T) -> bool) {
    if all.iter().any(passes) {
        all.retain(passes);
    }
}
