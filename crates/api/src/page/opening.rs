//! Reads a puzzle for the page to edit. The builder is never allowed files, so no call can name one.

use std::collections::HashSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use tilewright::{CatalogEntry, Grid, Moves, PuzzleBuilder, PuzzleSpec, Spot, message};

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
}

impl Opening {
    /// Whether the page can hold a built-in puzzle.
    pub fn can_open(entry: &CatalogEntry) -> bool {
        Self { catalog: Some(entry.name().to_owned()), ..Self::default() }.spec().is_ok()
    }

    /// The puzzle with every cell listed, or the board alone if that is all that there is.
    pub fn spec(&self) -> Result<PuzzleSpec> {
        let builder = self.builder()?;
        let mut spec = builder.spec()?;
        if spec.board.cells.is_empty() || !spec.pieces.is_empty() || !spec.given.is_empty() {
            // The page says itself when the areas differ, as they do on a calendar until a date is taken off.
            let is_exact = spec.gaps.is_none_or(|gaps| gaps.to_string() == "0");
            let puzzle = match builder.build() {
                Err(error) if is_exact => builder.gaps("any").build().or(Err(error)),
                built => built,
            }?;
            spec = within_limit(puzzle)?.to_plain_spec();
            spec.gaps = spec.gaps.filter(|_| !is_exact);
        }
        if let Some(key) = spec.newer_key() {
            let is_shown = spec.grid.is_some_and(Grid::is_solid) && !spec.pieces.is_empty();
            return if is_shown { Ok(spec) } else { refuse(message!(page_lacks_key, key)) };
        }
        drop_unlabelled_holes(&mut spec);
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
                builder.encoding(encoding.unwrap_or_default()).read(&self.name, &content[..])?
            }
            (.., Err(cause)) => return refuse(message!(page_damaged_file, cause = cause.to_string())),
        })
    }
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
