//! Reads a puzzle for the page to edit. The builder is never allowed files, so no call can name one.

use std::collections::HashSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use tilewright::{Argument, CatalogEntry, Grid, Message, Moves, PuzzleBuilder, PuzzleSpec, Spot, message};

use super::{check_size, within_limit};
use crate::error::{Result, refuse};

/// A built-in puzzle, a board in words, or else a file.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Opening {
    catalog: Option<String>,
    board: Option<String>,
    grid: Option<String>,
    name: String,
    base64: String,
    encoding: Option<String>,
    cell: Option<char>,
    problem: Option<usize>,
}

impl Opening {
    /// Whether the page can hold a built-in puzzle.
    pub fn can_open(entry: &CatalogEntry) -> bool {
        Self { catalog: Some(entry.name().to_owned()), ..Self::default() }.spec().is_ok()
    }

    /// The puzzle with every cell listed, or the board alone if that is all that there is.
    pub fn spec(&self) -> Result<PuzzleSpec> {
        self.read().or_else(|error| match error.message() {
            // Any text that is nothing else is tried as a drawing, so the cause alone may make no sense.
            cause if !self.name.is_empty() && is_about_drawing(&cause) => {
                refuse(message!(page_no_puzzle, cause))
            }
            _ => Err(error),
        })
    }

    fn read(&self) -> Result<PuzzleSpec> {
        let builder = self.builder()?;
        let mut spec = builder.spec()?;
        if spec.board.cells.is_empty() || !spec.pieces.is_empty() || !spec.given.is_empty() {
            // The page says itself when the areas differ, as they do on a calendar until a date is taken off.
            let stated = spec.gaps;
            let is_exact = stated.is_none_or(|gaps| gaps.to_string() == "0");
            let puzzle = match builder.build() {
                Err(error) if is_exact => builder.gaps("any").build().or(Err(error)),
                built => built,
            }?;
            spec = within_limit(puzzle)?.to_plain_spec();
            spec.gaps = if is_exact { stated } else { spec.gaps };
        }
        match spec.grid.filter(|_| is_guest(&spec)) {
            Some(grid) if spec.pieces.is_empty() => {
                return refuse(message!(page_lacks_grid, grid = grid.to_string()));
            }
            Some(_) => return Ok(spec),
            // The seams of a wrapped board lie round its removed cells too.
            None if spec.rules.contains_key("wrap") => {}
            None => drop_unlabelled_holes(&mut spec),
        }
        check_size(spec.board.cells.len().saturating_sub(spec.remove.len()))?;
        spec.moves.get_or_insert(if spec.grid.is_some_and(Grid::is_solid) {
            Moves::Rotate
        } else {
            Moves::Free
        });
        Ok(spec)
    }

    fn builder(&self) -> Result<PuzzleBuilder> {
        let grid = self.grid.as_deref().map(str::parse).transpose()?;
        let builder = grid.into_iter().fold(PuzzleBuilder::new(), PuzzleBuilder::grid);
        Ok(match (&self.catalog, &self.board, BASE64_STANDARD.decode(&self.base64)) {
            (Some(name), ..) => builder.board(CatalogEntry::find(name)?.name()),
            (_, Some(board), _) => builder.board(board),
            (.., Ok(content)) => {
                let encoding = self.encoding.as_deref().map(str::parse).transpose()?;
                let builder = self.cell.into_iter().fold(builder, PuzzleBuilder::cell_mark);
                let builder = self.problem.into_iter().fold(builder, PuzzleBuilder::problem);
                builder.encoding(encoding.unwrap_or_default()).read(&self.name, &content[..])?
            }
            (.., Err(cause)) => return refuse(message!(page_damaged_file, cause = cause.to_string())),
        })
    }
}

/// The drawing is the whole file, and not a key of a puzzle file, whose errors have a place of their own.
fn is_about_drawing(message: &Message) -> bool {
    let inner =
        |(_, argument): &(_, Argument)| matches!(argument, Argument::Message(it) if is_about_drawing(it));
    let is_in_key = |(_, argument): &(_, Argument)| matches!(argument, Argument::Message(it) if it.id() == "place_in_file");
    let parts = message.arguments();
    message.id().starts_with("drawing_") || !parts.iter().any(is_in_key) && parts.iter().any(inner)
}

/// Whether it is on a grid that the page cannot draw, or keeps facts from BurrTools that an edit would make wrong.
pub fn is_guest(spec: &PuzzleSpec) -> bool {
    spec.is_imported()
        || !matches!(spec.grid, None | Some(Grid::Square | Grid::Hex | Grid::Triangle | Grid::Cube))
}

/// On the page a removed cell is one that a click puts back, which only a labelled one is.
fn drop_unlabelled_holes(spec: &mut PuzzleSpec) {
    let labelled: HashSet<_> = spec.labels.iter().map(|(_, written)| written.cell).collect();
    let mut holes = HashSet::new();
    spec.remove.retain(|spot| match spot {
        Spot::Cell(written) if !labelled.contains(&written.cell) => {
            holes.insert(written.cell);
            false
        }
        _ => true,
    });
    spec.board.cells.retain(|cell| !holes.contains(cell));
    spec.optional.retain(|spot| !matches!(spot, Spot::Cell(written) if holes.contains(&written.cell)));
}
