//! The colours and the values of cells, as a puzzle file states them.

use super::document::Node;
use super::drawing::{self, Content, below_title, layers};
use super::encoding::plain_lines;
use super::reading;
use super::staggered::Overlay;
use crate::error::Result;
use crate::spec::WrittenCell;
use crate::words::message;

/// The key in either spelling.
pub(super) fn either<'a, 't>(
    colours: Option<Node<'a, 't>>,
    colors: Option<Node<'a, 't>>,
) -> Result<Option<Node<'a, 't>>> {
    match colours.and(colors) {
        Some(second) => Err(second.origin().error(message!(colours_in_two_spellings))),
        None => Ok(colours.or(colors)),
    }
}

/// A picture that is laid over some cells, or a list such as `[[0, 0, "b"]]`.
pub(super) fn colours(node: Node, overlay: Option<Overlay>) -> Result<Vec<(WrittenCell, char)>> {
    let Some(text) = node.as_text() else {
        let letter = |last: Node| last.as_text()?.parse().ok();
        return cells_with(node, &letter).ok_or_else(|| node.expected(message!(some_colours)))?;
    };
    let text = plain_lines(&text);
    let letters = overlay.map_or_else(|| drawing::letters(&text), |overlay| overlay.letters(&text));
    let dimensions = dimensions(&text, overlay);
    let written = |(cell, letter)| (WrittenCell { cell, dimensions }, letter);
    Ok(node.locate(letters.map_err(|flaw| flaw.located(&text)))?.into_iter().map(written).collect())
}

/// How many coordinates the cells of a picture have.
pub(super) fn dimensions(picture: &str, overlay: Option<Overlay>) -> usize {
    let has_layers = || layers::has_layers(below_title(picture, Content::Picture), Content::Picture, None);
    overlay.map_or_else(|| reading::dimensions(has_layers()), |overlay| overlay.grid.dimensions())
}

pub(super) fn values(node: Node) -> Result<Vec<(WrittenCell, i64)>> {
    cells_with(node, &|last| last.as_integer()).ok_or_else(|| node.expected(message!(some_values)))?
}

/// `None` unless each item is the coordinates of a cell and one thing more.
fn cells_with<T>(node: Node, read: &dyn Fn(Node) -> Option<T>) -> Option<Result<Vec<(WrittenCell, T)>>> {
    let entry = |item: Node| {
        let parts = item.as_short_list().filter(|parts| parts.len() > 2)?;
        let (&last, coordinates) = parts.split_last()?;
        let coordinates: Vec<i64> =
            coordinates.iter().map(|part| part.as_integer()).collect::<Option<_>>()?;
        let extra = read(last)?;
        Some(item.locate(WrittenCell::new(&coordinates)).map(|cell| (cell, extra)))
    };
    node.as_list()?.map(entry).collect()
}
