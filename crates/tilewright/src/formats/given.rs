//! Pieces that are already in place: a lettered picture or a JSON tiling.

use rustc_hash::FxHashMap;

use super::document::{self, Node};
use super::figure::Role;
use super::source::{Origin, Source};
use super::{drawing, names, words};
use crate::error::Result;
use crate::lattice::{Cell, Shape};
use crate::model::Puzzle;

pub(super) struct Placed<'a> {
    pub(super) name: Option<String>,
    /// In ascending order.
    pub(super) cells: Vec<Cell>,
    /// Whether the cells were typed with layers.
    pub(super) is_solid: bool,
    pub(super) origin: Origin<'a>,
}

pub(super) fn is_json(source: &Source) -> bool {
    let is_like_json = source.has_ending("json") || source.text.trim_start().starts_with(['[', '{']);
    is_like_json && !drawing::is_matrix(&source.text)
}

/// A file with a picture, a tiling, or the whole JSON answer of `solve`.
pub(super) fn from_source(source: &Source) -> Result<Vec<Placed<'_>>> {
    if is_json(source) {
        return document::read_json(source, |root| from_node(root.get("tiling").unwrap_or(root)));
    }
    from_picture(&source.text, |offset| source.at(offset)).map_err(|error| source.blame(error))
}

pub(super) fn from_node<'a>(node: Node<'a, '_>) -> Result<Vec<Placed<'a>>> {
    if let Some(picture) = node.as_text() {
        return node.locate(from_picture(&picture, |_| node.origin()));
    }
    let what = "a lettered picture, or a tiling: a list of tables with `piece` and `cells`";
    node.as_list().ok_or_else(|| node.expected(what))?.map(placed).collect()
}

fn placed<'a>(node: Node<'a, '_>) -> Result<Placed<'a>> {
    let [name, cells] = node.record(["piece", "cells"])?;
    let mut figure =
        cells.ok_or_else(|| node.origin().error("this piece has no `cells`"))?.figure(Role::Piece)?;
    figure.cells.sort_unstable();
    let name = name.map(Node::text).transpose()?;
    Ok(Placed { name, cells: figure.cells, is_solid: figure.is_solid, origin: node.origin() })
}

fn from_picture<'a>(text: &str, origin: impl Fn(usize) -> Origin<'a>) -> Result<Vec<Placed<'a>>> {
    let placed = |(mut cells, offset): (Vec<Cell>, usize)| {
        cells.sort_unstable();
        Placed { name: None, cells, is_solid: false, origin: origin(offset) }
    };
    Ok(drawing::lettered(text)?.into_iter().map(placed).collect())
}

impl Placed<'_> {
    /// A name that is stated must agree with the shape, or one of the two is a slip.
    pub(super) fn check_name(&self, puzzle: &Puzzle, by_name: &FxHashMap<String, usize>) -> Result<()> {
        let Some(name) = &self.name else { return Ok(()) };
        let shape = Shape::new(puzzle.grid, self.cells.iter().copied());
        let agrees = match (by_name.get(&name.to_lowercase()), names::find(name)) {
            (Some(&piece), _) => puzzle.pieces[piece].orientations.contains(&shape),
            (None, Some((_, built_in))) => built_in.orientations(puzzle.grid, puzzle.moves).contains(&shape),
            (None, None) => {
                let known: Vec<&str> = puzzle.pieces.iter().map(|piece| piece.name()).collect();
                return Err(self.origin.blame(words::unknown("given piece", name, &known)));
            }
        };
        if agrees {
            return Ok(());
        }
        Err(self.origin.error(format!(
            "the given piece at {} does not have the shape of {}, with moves `{}`",
            puzzle.grid.spell(self.cells[0]),
            words::quoted(name),
            puzzle.moves
        )))
    }
}
