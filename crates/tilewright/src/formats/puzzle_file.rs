//! Reads puzzle files, which have the same keys in TOML and in JSON.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, de};

use super::array::Arrays;
use super::document::{self, Node};
use super::figure::Role;
use super::reader::Reader;
use super::reading::{Reading, Request};
use super::source::Source;
use super::spots::Labels;
use super::staggered::Overlay;
use super::{drawing, given, paint};
use crate::error::Result;
use crate::lattice::Grid;
use crate::limits;
use crate::model::{RuleKind, Wrap};
use crate::spec::{PuzzleSpec, ShapeSpec, Spot, Supply, family};
use crate::words::message;

/// The newest. A file that needs none of its keys is written as format 1.
pub(super) const FORMAT: i64 = 2;
/// Each rule has a key too.
const KEYS: [&str; 14] = [
    "format", "title", "grid", "board", "remove", "optional", "labels", "pieces", "moves", "gaps", "given",
    "colours", "colors", "values",
];
/// Holds what a BurrTools file says beyond its puzzle. A file that is exported has it only where it changes a count.
pub(super) const IMPORTED: &str = "burrtools";

fn keys() -> impl Iterator<Item = &'static str> {
    KEYS.into_iter().chain(RuleKind::all().iter().map(RuleKind::key)).chain([IMPORTED])
}

/// Reads any puzzle file in JSON, also one with no board or no pieces.
impl<'de> Deserialize<'de> for PuzzleSpec {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        let source = Source::new("puzzle", serde_json::Value::deserialize(deserializer)?.to_string());
        let reading = document::read_json(&source, |root| reading(root, Reader::default()));
        reading.map(|reading| reading.spec).map_err(de::Error::custom)
    }
}

/// `None` if by its ending and its content the source is no puzzle file.
pub(super) fn read(source: &Source, reader: Reader) -> Result<Option<Reading<'_>>> {
    // A puzzle file stands alone: nothing in it names another file.
    let reader = Reader { opener: None, ..reader };
    let sets_key =
        |line: &str| line.split_once('=').is_some_and(|(key, _)| keys().any(|own| own == key.trim()));
    if drawing::is_nested_list(&source.text) && !source.text.contains('=') {
        Ok(None)
    } else if source.has_ending("json") || source.text.trim_start().starts_with('{') {
        document::read_json(source, |root| reading(root, reader)).map(Some)
    } else if source.has_ending("toml") || source.text.lines().any(sets_key) {
        document::read_toml(source, |root| reading(root, reader)).map(Some)
    } else {
        Ok(None)
    }
}

fn reading<'a>(root: Node<'a, '_>, reader: Reader) -> Result<Reading<'a>> {
    // Before the other keys, which a newer format may add to.
    root.get("format").map_or(Ok(()), check_format)?;
    let all = Vec::from_iter(keys());
    let nodes = root.values_under(&all)?;
    let value = |key: &str| nodes[all.iter().position(|&own| own == key)?];
    let [
        format,
        title,
        grid,
        board,
        remove,
        optional,
        labels,
        pieces,
        moves,
        gaps,
        given,
        colours,
        colors,
        values,
    ] = KEYS.map(value);
    let grid = grid.map(|node| node.locate(node.text()?.parse())).transpose()?;
    let reader = Reader { grid: reader.grid.or(grid).or_else(|| implied_grid(pieces?)), ..reader };
    // `convert` and `design` state the format, and the studio lists labels even if there are none.
    let is_settled = grid.is_some() && moves.is_some();
    let (is_converted, is_from_studio) = (is_settled && format.is_some(), is_settled && labels.is_some());
    let arrays = Arrays { grid: reader.grid, is_converted, is_from_studio };
    let figure = |board: Node| match board.as_text() {
        Some(text) => board.locate(reader.board(&text)),
        None => arrays.figure(board, Role::Board),
    };
    let mut reading = board.map(figure).transpose()?.map(Reading::of_board).unwrap_or_default();
    reading.note("board", None, board.unwrap_or(root).origin());
    // Stored files must open, and one that we wrote may have any area.
    reading.inverse = None;
    let spec = &mut reading.spec;
    spec.title = title.map(Node::text).transpose()?;
    spec.grid = grid.or(reader.unboxed());
    spec.moves = moves.map(|node| node.locate(node.text()?.parse())).transpose()?;
    spec.gaps = gaps.map(supply).transpose()?;
    spec.imported = value(IMPORTED).map(Node::data).transpose()?;
    for (key, node) in RuleKind::all().iter().filter_map(|rule| Some((rule.key(), value(rule.key())?))) {
        reading.spec.rules.insert(key.to_owned(), node.data()?);
        reading.note(key, None, node.origin());
    }
    let mut named = Vec::new();
    if let Some(labels) = labels {
        for (name, _, cell) in labels.as_fields().ok_or_else(|| labels.expected(message!(some_labels)))? {
            reading.note("labels", named.len(), cell.origin());
            named.push((name, cell.cell()?));
        }
    }
    let labels = Labels::new(&named);
    add_spots(remove, "remove", |spec| &mut spec.remove, &labels, &mut reading)?;
    add_spots(optional, "optional", |spec| &mut spec.optional, &labels, &mut reading)?;
    reading.spec.labels = named;
    let overlay = Overlay::of(reader.staggered(), &reading.spec.board.cells);
    let wrap = Wrap::of(&reading.spec).map_err(|error| reading.blame(error))?;
    let given = given
        .map(|node| given::from_node(node, given::Ground { grid: reader.grid, overlay, wrap }))
        .transpose()?;
    if let Some(node) = paint::either(colours, colors)? {
        reading.spec.colours = paint::colours(node, overlay)?;
        reading.note("colours", None, node.origin());
    }
    if let Some(node) = values {
        reading.spec.values = paint::values(node)?;
        reading.note("values", None, node.origin());
    }
    given.into_iter().flatten().for_each(|placed| reading.add_given(placed));
    for piece in pieces.into_iter().flat_map(Node::one_or_more) {
        add_piece(piece, reader, arrays, &mut reading)?;
    }
    Ok(reading)
}

/// The hex or triangle grid, if some piece is of one of its families.
fn implied_grid(pieces: Node) -> Option<Grid> {
    let word = |piece: Node| piece.get("shape").or(piece.get("name")).unwrap_or(piece).as_text();
    pieces.one_or_more().take(limits::PIECES).find_map(|piece| family::implied_grid(&word(piece)?))
}

fn check_format(node: Node) -> Result<()> {
    match node.as_integer() {
        Some(1..=FORMAT) => Ok(()),
        Some(newer) if newer > FORMAT => {
            Err(node.origin().error(message!(file_is_newer, newer, known = FORMAT)))
        }
        _ => Err(node.expected(message!(format_number, known = FORMAT))),
    }
}

fn add_spots<'a>(
    nodes: Option<Node<'a, '_>>,
    key: &'static str,
    list: fn(&mut PuzzleSpec) -> &mut Vec<Spot>,
    labels: &Labels,
    reading: &mut Reading<'a>,
) -> Result<()> {
    for node in nodes.into_iter().flat_map(Node::one_or_more) {
        let spots = match node.as_text() {
            Some(text) => node.locate(labels.spots(&text, key))?,
            None => vec![Spot::Cell(node.cell()?)],
        };
        for spot in spots {
            let position = list(&mut reading.spec).len();
            reading.note(key, position, node.origin());
            list(&mut reading.spec).push(spot);
        }
    }
    Ok(())
}

fn supply(node: Node) -> Result<Supply> {
    let text = node.as_text().or_else(|| node.as_integer().map(|count| count.to_string()));
    node.locate(text.ok_or_else(|| node.expected(message!(some_supply)))?.parse())
}

fn add_piece<'a>(
    piece: Node<'a, '_>,
    reader: Reader,
    arrays: Arrays,
    reading: &mut Reading<'a>,
) -> Result<()> {
    let origin = piece.origin();
    if let Some(text) = piece.as_text() {
        return piece.locate(reader.pieces(&text, origin, reading));
    }
    if piece.as_list().is_some() {
        return add_shape(None, Some(piece), Request { supply: None, origin }, (reader, arrays), reading);
    }
    let [name, shape, count, colours, colors, moves, value, group] =
        piece.record(["name", "shape", "count", "colours", "colors", "moves", "value", "group"])?;
    let first = reading.spec.pieces.len();
    add_shape(
        name,
        shape,
        Request { supply: count.map(supply).transpose()?, origin },
        (reader, arrays),
        reading,
    )?;
    for added in &mut reading.spec.pieces[first..] {
        added.moves = moves.map(|node| node.locate(node.text()?.parse())).transpose()?;
        added.groups = group.map(groups).transpose()?.unwrap_or_default();
        added.value = value
            .map_or(Ok(0), |node| node.as_integer().ok_or_else(|| node.expected(message!(some_value))))?;
        if let Some(node) = paint::either(colours, colors)? {
            let cells = match &added.shape {
                ShapeSpec::Cells(list) => list.cells.clone(),
                ShapeSpec::BuiltIn(word) => {
                    family::member(word)?.map_or(Vec::new(), |((_, shape), _)| shape.in_corner())
                }
            };
            added.colours = paint::colours(node, Overlay::of(reader.staggered(), &cells))?;
        }
    }
    Ok(())
}

/// A name puts all the copies in that group.
fn groups(node: Node) -> Result<BTreeMap<String, u32>> {
    match node.as_text().or_else(|| node.as_integer().map(|number| number.to_string())) {
        Some(name) => Ok([(name, u32::MAX)].into()),
        None => node.data().map_err(|_| node.expected(message!(some_groups))),
    }
}

fn add_shape<'a>(
    name: Option<Node<'a, '_>>,
    shape: Option<Node<'a, '_>>,
    request: Request<'a>,
    (reader, arrays): (Reader, Arrays),
    reading: &mut Reading<'a>,
) -> Result<()> {
    let Some(shape) = shape else {
        let is_built_in =
            name.map_or(Ok(false), |name| name.locate(reader.built_in(&name.text()?, request, reading)))?;
        return if is_built_in { Ok(()) } else { Err(request.origin.error(message!(piece_without_shape))) };
    };
    shape.locate(match shape.as_text() {
        // Under `shape`, a lone `x` is a drawing and not half a name.
        Some(text) if text.trim().eq_ignore_ascii_case("x") && reader.staggered().is_none() => {
            reader.shape("1x1", request, reading)
        }
        Some(text) => reader.shape(&text, request, reading),
        None => reading.add_figure(None, arrays.figure(shape, Role::Piece)?, request),
    })?;
    if let (Some(name), Some(added)) = (name, reading.spec.pieces.last_mut()) {
        added.name = Some(name.text()?);
    }
    Ok(())
}
