//! Puzzle files, which have the same keys in TOML and in JSON.

use super::arguments::Reader;
use super::array::Arrays;
use super::document::{self, Node};
use super::draft::Draft;
use super::entry::{Entries, Request};
use super::figure::Role;
use super::source::Source;
use super::spots::Spot;
use super::staggered::Overlay;
use super::{drawing, family, given, words};
use crate::error::Result;
use crate::lattice::Grid;
use crate::limits;
use crate::model::Supply;

const FORMAT: i64 = 1;
const KEYS: [&str; 12] = [
    "format",
    "title",
    "grid",
    "board",
    "remove",
    "optional",
    "labels",
    "pieces",
    "moves",
    "gaps",
    "fault_free",
    "given",
];

/// `None` if by its ending and its content the source is no puzzle file.
pub(super) fn read(source: &Source, reader: Reader) -> Result<Option<Draft<'_>>> {
    // A puzzle file stands alone: nothing in it names another file.
    let reader = Reader { opener: None, ..reader };
    let sets_key = |line: &str| line.split_once('=').is_some_and(|(key, _)| KEYS.contains(&key.trim()));
    if drawing::is_nested_list(&source.text) && !source.text.contains('=') {
        Ok(None)
    } else if source.has_ending("json") || source.text.trim_start().starts_with('{') {
        document::read_json(source, |root| draft(root, reader)).map(Some)
    } else if source.has_ending("toml") || source.text.lines().any(sets_key) {
        document::read_toml(source, |root| draft(root, reader)).map(Some)
    } else {
        Ok(None)
    }
}

fn draft<'a>(root: Node<'a, '_>, reader: Reader) -> Result<Draft<'a>> {
    // Before the other keys, which a newer format may add to.
    root.get("format").map_or(Ok(()), check_format)?;
    let [format, title, grid, board, remove, optional, labels, pieces, moves, gaps, fault_free, given] =
        root.record(KEYS)?;
    let board = board.ok_or_else(|| root.origin().error("the key `board` is missing"))?;
    let grid = grid.map(|node| node.locate(node.text()?.parse())).transpose()?;
    let reader = Reader { grid: reader.grid.or(grid).or_else(|| implied_grid(pieces?)), ..reader };
    // `convert` and `design` state the format, and the studio lists labels even if there are none.
    let is_generated = grid.is_some() && moves.is_some() && (format.is_some() || labels.is_some());
    let arrays = Arrays { grid: reader.grid, is_generated };
    let mut draft = Draft {
        title: title.map(Node::text).transpose()?,
        grid,
        board: match board.as_text() {
            Some(text) => board.locate(reader.board(&text))?,
            None => arrays.figure(board, Role::Board)?,
        },
        removed: spots(remove)?,
        optional: spots(optional)?,
        moves: moves.map(|node| node.locate(node.text()?.parse())).transpose()?,
        gaps: gaps.map(supply).transpose()?,
        fault_free: fault_free.map_or(Ok(false), Node::boolean)?,
        ..Draft::default()
    };
    // Stored files must open, and one that we wrote may have any area.
    draft.board.inverse = None;
    draft.entries.staggered = reader.staggered();
    draft.given = match (given, reader.staggered()) {
        (Some(node), Some(grid)) => Overlay { grid, board: &draft.board.cells }.read_node(node)?,
        (Some(node), None) => given::from_node(node)?,
        (None, _) => Vec::new(),
    };
    if let Some(labels) = labels {
        for (name, _, cell) in
            labels.as_fields().ok_or_else(|| labels.expected("a table of labels and their cells"))?
        {
            draft.labels.push((name, cell.cell()?, cell.origin()));
        }
    }
    if let Some(pieces) = pieces {
        for piece in pieces.one_or_more() {
            add_piece(piece, reader, arrays, &mut draft.entries)?;
        }
    }
    Ok(draft)
}

/// The hex or triangle grid, if some piece is of one of its families.
fn implied_grid(pieces: Node) -> Option<Grid> {
    let word = |piece: Node| piece.get("shape").or(piece.get("name")).unwrap_or(piece).as_text();
    pieces.one_or_more().take(limits::PIECES).find_map(|piece| family::implied_grid(&word(piece)?))
}

fn check_format(node: Node) -> Result<()> {
    match node.as_integer() {
        Some(FORMAT) => Ok(()),
        Some(newer) if newer > FORMAT => Err(node
            .origin()
            .error(format!("format {newer} needs a newer Tilewright; this one reads format {FORMAT}"))),
        _ => Err(node.expected(&format!("the format number {FORMAT}"))),
    }
}

fn spots<'a>(list: Option<Node<'a, '_>>) -> Result<Vec<Spot<'a>>> {
    let spot = |node: Node<'a, '_>| match node.as_text() {
        Some(text) => Ok(Spot::Text(text, node.origin())),
        None => Ok(Spot::Cell(node.cell()?, node.origin())),
    };
    list.into_iter().flat_map(Node::one_or_more).map(spot).collect()
}

fn supply(node: Node) -> Result<Supply> {
    let text = node.as_text().or_else(|| node.as_integer().map(|count| count.to_string()));
    node.locate(words::supply(
        &text.ok_or_else(|| node.expected("a supply, such as 2, \"1..3\", \"1+\" or \"any\""))?,
    ))
}

fn add_piece<'a>(
    piece: Node<'a, '_>,
    reader: Reader,
    arrays: Arrays,
    entries: &mut Entries<'a>,
) -> Result<()> {
    let origin = piece.origin();
    if let Some(text) = piece.as_text() {
        return piece.locate(reader.pieces(&text, origin, entries));
    }
    if piece.as_list().is_some() {
        return piece.locate(entries.add_figure(
            None,
            arrays.figure(piece, Role::Piece)?,
            Request { supply: None, origin },
        ));
    }
    let [name, shape, count] = piece.record(["name", "shape", "count"])?;
    let request = Request { supply: count.map(supply).transpose()?, origin };
    let Some(shape) = shape else {
        let is_built_in =
            name.map_or(Ok(false), |name| name.locate(entries.add_built_in(&name.text()?, request)))?;
        return if is_built_in { Ok(()) } else { Err(origin.error("this piece has no `shape`")) };
    };
    let listed = entries.list.len();
    shape.locate(match shape.as_text() {
        // Under `shape`, a lone `x` is a drawing and not half a name.
        Some(text) if text.trim().eq_ignore_ascii_case("x") && reader.staggered().is_none() => {
            reader.shape("1x1", request, entries)
        }
        Some(text) => reader.shape(&text, request, entries),
        None => entries.add_figure(None, arrays.figure(shape, Role::Piece)?, request),
    })?;
    let Some(name) = name else { return Ok(()) };
    match (&mut entries.list[listed..], name.text()?) {
        (_, text) if text.trim().is_empty() => Err(name.expected("a name that is not empty")),
        ([entry], text) => {
            entry.name = Some(text);
            Ok(())
        }
        _ => Err(name.origin().error("one name cannot serve a whole family; leave it out")),
    }
}
