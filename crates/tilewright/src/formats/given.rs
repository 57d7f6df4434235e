//! Pieces that are already in place: a lettered picture or a JSON tiling.

use super::document::{self, Node};
use super::encoding::plain_lines;
use super::figure::{Figure, Role};
use super::reading::dimensions;
use super::source::{Origin, Source};
use super::staggered::Overlay;
use super::{drawing, paint};
use crate::error::Result;
use crate::lattice::{Cell, Grid};
use crate::model::Wrap;
use crate::sorting::Arrange;
use crate::spec::{CellList, GivenSpec};
use crate::words::message;

pub(super) struct Placed<'a> {
    /// Its cells are in ascending order.
    pub(super) spec: GivenSpec,
    pub(super) origin: Origin<'a>,
}

impl<'a> Placed<'a> {
    pub(super) fn new(mut cells: Vec<Cell>, dimensions: usize, origin: Origin<'a>) -> Self {
        cells.sort_unstable();
        Self { spec: GivenSpec { cells: CellList { cells, dimensions }, ..GivenSpec::default() }, origin }
    }
}

/// What a picture is laid over.
#[derive(Clone, Copy)]
pub(super) struct Ground<'b> {
    pub(super) grid: Option<Grid>,
    pub(super) overlay: Option<Overlay<'b>>,
    pub(super) wrap: Option<Wrap>,
}

pub(super) fn is_json(source: &Source) -> bool {
    let is_like_json = source.has_ending("json") || source.text.trim_start().starts_with(['[', '{']);
    is_like_json && !drawing::is_matrix(&source.text)
}

/// A file with a picture, a tiling, or the whole JSON answer of `solve`.
pub(super) fn from_source<'a>(source: &'a Source, ground: Ground) -> Result<Vec<Placed<'a>>> {
    if is_json(source) {
        return document::read_json(source, |root| from_node(root.get("tiling").unwrap_or(root), ground));
    }
    from_picture(&source.text, ground, |offset| source.at(offset)).map_err(|error| source.blame(error))
}

pub(super) fn from_node<'a>(node: Node<'a, '_>, ground: Ground) -> Result<Vec<Placed<'a>>> {
    if let Some(picture) = node.as_text() {
        return node.locate(from_picture(&picture, ground, |_| node.origin()));
    }
    node.as_list().ok_or_else(|| node.expected(message!(some_placed_pieces)))?.map(placed).collect()
}

fn placed<'a>(node: Node<'a, '_>) -> Result<Placed<'a>> {
    let [name, cells, unrolled, colours, colors] =
        node.record(["piece", "cells", "unrolled", "colours", "colors"])?;
    let Figure { cells, is_solid, .. } =
        cells.ok_or_else(|| node.origin().error(message!(placed_without_cells)))?.figure(Role::Piece)?;
    let mut order = Vec::from_iter(0..cells.len());
    order.arrange_by_key(|&at| cells[at]);
    let mut placed = Placed::new(cells, dimensions(is_solid), node.origin());
    placed.spec.piece = name.map(Node::text).transpose()?;
    if let Some(node) = unrolled {
        let cells = Some(node.figure(Role::Piece)?.cells).filter(|cells| cells.len() == order.len());
        let cells = cells.ok_or_else(|| node.expected(message!(some_unrolled_cells)))?;
        placed.spec.unrolled = order.iter().map(|&at| cells[at]).collect();
    }
    if let Some(node) = paint::either(colours, colors)? {
        let letters =
            Some(Vec::from_iter(node.text()?.chars())).filter(|letters| letters.len() == order.len());
        let letters = letters.ok_or_else(|| node.expected(message!(some_colours_of_cells)))?;
        placed.spec.colours =
            order.iter().map(|&at| Some(letters[at]).filter(|&letter| letter != '.')).collect();
    }
    Ok(placed)
}

fn from_picture<'a>(
    text: &str,
    ground: Ground,
    origin: impl Fn(usize) -> Origin<'a>,
) -> Result<Vec<Placed<'a>>> {
    let text = plain_lines(text);
    let home = |cell| ground.wrap.map_or(cell, |wrap| wrap.home(cell));
    let grid = ground.grid.filter(|grid| grid.is_solid()).unwrap_or(Grid::Cube);
    let patches = ground
        .overlay
        .map_or_else(|| drawing::lettered(&text, grid, &home), |overlay| overlay.lettered(&text));
    let dimensions = paint::dimensions(&text, ground.overlay);
    let placed = |(cells, offset)| Placed::new(cells, dimensions, origin(offset));
    Ok(patches.map_err(|flaw| flaw.located(&text))?.into_iter().map(placed).collect())
}
