//! Answers to be checked: a JSON tiling or proof, a lettered picture, or a picture as Tilewright prints it.

use std::io::Read;
use std::sync::Arc;

use super::encoding::Encoding;
use super::given::{self, Ground, Placed};
use super::source::{Origin, Source};
use super::staggered::Overlay;
use super::{document, load, outlined, plan, proof};
use crate::error::{Error, Result};
use crate::model::{Answer, Claim, Identifier, Piece, Placement, Plan, Puzzle, Tiling};
use crate::spec::names;
use crate::words::{message, quoted};

impl Answer {
    /// Reads a tiling of `puzzle` as a lettered picture, as JSON, or as
    /// [`Picture::to_text`](crate::Picture::to_text) draws it; or a proof or a plan as JSON.
    /// Errors call the content by `name`.
    ///
    /// # Errors
    ///
    /// If it cannot be read without doubt. An answer that is merely wrong is no error.
    pub fn read(puzzle: &Puzzle, name: &str, content: impl Read) -> Result<Self> {
        Self::read_encoded(puzzle, name, content, Encoding::default())
    }

    /// As [`read`](Self::read), for content that is not UTF-8 and has no byte order mark.
    ///
    /// # Errors
    ///
    /// If it cannot be read without doubt.
    pub fn read_encoded(puzzle: &Puzzle, name: &str, content: impl Read, encoding: Encoding) -> Result<Self> {
        let source = load::read(name, Ok(content), encoding)?;
        let is_json = given::is_json(&source) && !outlined::is_one(&source.text);
        if is_json {
            let claim = document::read_json(&source, |root| {
                let node = root.get("proof").or(root.get("kind").map(|_| root));
                node.map(|node| proof::claim(node, puzzle.grid)).transpose()
            })?;
            if let Some(claim) = claim {
                return Ok(Self { claim });
            }
        }
        let identifier = Identifier::new(puzzle);
        let placement = |placed: Placed| {
            check_dimensions(puzzle, &placed, &source)?;
            let found = identifier.one(&placed.spec, true).map_err(|error| placed.origin.blame(error))?;
            let piece = found.as_ref().map(|&(piece, _)| &puzzle.pieces[piece]);
            let name = name_of(puzzle, piece, placed.spec.piece.as_deref());
            Ok(match found {
                Some((_, found)) => Placement { piece: name, ..found },
                None => Placement::as_stated(name, placed.spec),
            })
        };
        let placements: Vec<_> =
            pieces(puzzle, &source)?.into_iter().map(placement).collect::<Result<_>>()?;
        let stated = is_json.then(|| document::read_json(&source, |root| plan::read(root, placements.len())));
        Ok(match stated.transpose()?.flatten() {
            Some(stated) => {
                Self { claim: Claim::Plan(Plan::new(puzzle.grid, placements, stated.moves), stated.levels) }
            }
            None => Tiling::new(puzzle.grid, placements).into(),
        })
    }
}

fn pieces<'a>(puzzle: &Puzzle, source: &'a Source) -> Result<Vec<Placed<'a>>> {
    // Outlines are looked for first, since a picture's title may start with a bracket.
    if outlined::is_one(&source.text) {
        let placed = |spec| Placed { spec, origin: Origin::default() };
        let pieces = outlined::pieces(puzzle, &source.text).map_err(|error| source.blame(error))?;
        return Ok(pieces.into_iter().map(placed).collect());
    }
    let ground = {
        let grid = Some(puzzle.grid);
        Ground { grid, overlay: Overlay::of(grid, puzzle.cells()), wrap: puzzle.wrap }
    };
    if !given::is_json(source) {
        return given::from_source(source, ground);
    }
    document::read_json(source, |root| {
        match plan::holder(root).get("tiling").or(root.as_list().map(|_| root)) {
            Some(tiling) => given::from_node(tiling, ground),
            None => Err(root.origin().error(message!(answer_without_tiling))),
        }
    })
}

fn check_dimensions(puzzle: &Puzzle, placed: &Placed, source: &Source) -> Result<()> {
    let bounds = puzzle.board.bounds();
    let mismatch = match (placed.spec.cells.dimensions == 3, puzzle.grid) {
        (true, grid) if grid.dimensions() == 2 => message!(answer_with_layers),
        (false, grid) if grid.sorts().len() > 1 && !grid.is_solid() => {
            message!(answer_without_pointing)
        }
        (false, _) if (bounds.low[2], bounds.high[2]) != (0, 0) => {
            message!(answer_without_layers)
        }
        _ => return Ok(()),
    };
    Err(source.blame(Error::input(mismatch)))
}

/// The puzzle's name for the piece, unless a name is stated that means something else.
fn name_of(puzzle: &Puzzle, piece: Option<&Piece>, stated: Option<&str>) -> Arc<str> {
    let means = |piece: &Piece, stated: &str| {
        names::find(stated).is_some_and(|(_, shape)| {
            shape.orientations(puzzle.grid, puzzle.moves).contains(&piece.orientations[0].outline())
        })
    };
    if let Some(name) = piece.zip(stated).and_then(|(piece, stated)| piece.own_name(stated)) {
        return name.clone();
    }
    match (piece, stated) {
        (Some(piece), None) => piece.name.clone(),
        (Some(piece), Some(stated)) if means(piece, stated) => piece.name.clone(),
        (_, stated) => quoted(stated.unwrap_or_default()).into(),
    }
}
