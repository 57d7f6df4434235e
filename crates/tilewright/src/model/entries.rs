//! The shapes that a spec lists, one by one.

use rustc_hash::FxHashMap;

use super::spots::check_cells;
use super::values;
use crate::error::{Error, Result};
use crate::lattice::{Cell, Grid, Moves, Shape};
use crate::limits;
use crate::spec::family::{self, Family};
use crate::spec::names::Named;
use crate::spec::{CellList, PieceSpec, PuzzleSpec, ShapeSpec, Supply};
use crate::words::{Message, message, none_of, quoted};

/// How a shape was asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Member(Family),
    BuiltInName,
    Cells,
}

/// One listed shape. A family has one for each member.
pub(super) struct Entry {
    pub(super) name: Option<String>,
    /// Whether the name is not just the built-in one.
    pub(super) is_renamed: bool,
    pub(super) shape: Shape,
    pub(super) form: Form,
    pub(super) supply: Option<Supply>,
    pub(super) moves: Option<Moves>,
    pub(super) value: i64,
    /// Its position among the pieces of the spec.
    pub(super) listed: usize,
}

/// Holds pieces to the limits on their number and on their cells.
pub(crate) fn check_stock(pieces: usize, cells: usize) -> Result<()> {
    if pieces > limits::PIECES {
        return Err(Error::input(message!(pieces_past_limit, limit = limits::PIECES)));
    }
    if cells > limits::ORIENTED_CELLS {
        return Err(Error::input(message!(orientations_past_limit, limit = limits::ORIENTED_CELLS)));
    }
    Ok(())
}

/// The grid, which the names may imply, and every listed shape.
pub(super) fn entries(spec: &PuzzleSpec) -> Result<(Grid, Vec<Entry>)> {
    let (mut entries, mut cell_count) = (Vec::new(), 0);
    // The grid that each name is made for, and the shapes that wait for the grid, by their entries.
    let (mut named, mut drawn) = (Vec::new(), Vec::new());
    for (listed, piece) in spec.pieces.iter().enumerate() {
        let blame = |error: Error| error.in_spec("pieces", listed);
        let (supply, moves, value) =
            (piece.supply, piece.moves, values::checked(piece.value).map_err(blame)?);
        let is_renamed = piece.name.is_some();
        let entry = |name, shape, form| Entry { name, is_renamed, shape, form, supply, moves, value, listed };
        if piece.name.as_ref().is_some_and(|name| name.trim().is_empty()) {
            return Err(blame(Error::input(message!(empty_piece_name))));
        }
        if piece.groups.keys().any(|name| name.trim().is_empty()) {
            return Err(blame(Error::input(message!(group_without_name))));
        }
        match &piece.shape {
            ShapeSpec::Cells(list) => {
                cell_count += list.cells.len();
                drawn.push((entries.len(), list));
                entries.push(entry(piece.name.clone(), Shape::any_cell(), Form::Cells));
            }
            ShapeSpec::BuiltIn(word) => {
                let (members, form, grid) = built_in(word).map_err(blame)?;
                if piece.name.is_some() && members.len() > 1 {
                    return Err(blame(Error::input(message!(one_name_for_family))));
                }
                if !piece.colours.is_empty() && members.len() > 1 {
                    return Err(blame(Error::input(message!(colours_on_family))));
                }
                named.push((entries.len(), grid));
                for (name, shape) in members {
                    cell_count += shape.size();
                    let shape = match piece.colours.is_empty() {
                        true => shape,
                        false => coloured(&shape.in_corner(), piece, grid).map_err(blame)?,
                    };
                    entries.push(entry(piece.name.clone().or(Some(name)), shape, form));
                }
            }
        }
        check_stock(entries.len(), cell_count).map_err(blame)?;
    }

    let is_board_solid = spec.board.dimensions == 3;
    let is_solid = is_board_solid
        || drawn.iter().any(|(_, list)| list.dimensions == 3)
        || named.iter().any(|(_, grid)| grid.is_solid());
    let implied = named.iter().map(|&(_, grid)| grid).find(|grid| !grid.has_boxes());
    let grid = spec.grid.or(implied).unwrap_or(if is_solid { Grid::Cube } else { Grid::Square });
    if let Some(&(at, own)) =
        named.iter().find(|(_, own)| ![grid, grid.flat()].contains(own) && own.flat() != grid)
    {
        let (what, own, grid) = (entries[at].cited(), own.name(), grid.name());
        return Err(entries[at].error(message!(needs_other_grid, what, own, grid)));
    }
    if is_solid && grid.has_boxes() && !grid.is_solid() {
        let what = if is_board_solid { "board" } else { "piece" };
        return Err(Error::input(message!(solid_on_flat_grid, what, grid = grid.name())));
    }
    for (at, own) in named.into_iter().filter(|&(_, own)| own.sorts().len() > 1 && own != grid) {
        let listed = entries[at].listed;
        for entry in entries[at..].iter_mut().take_while(|entry| entry.listed == listed) {
            entry.shape = entry.shape.lifted(own, grid);
        }
    }
    for (at, list) in drawn {
        let listed = entries[at].listed;
        entries[at].shape =
            shape(list, &spec.pieces[listed], grid).map_err(|error| error.in_spec("pieces", listed))?;
    }
    Ok((grid, entries))
}

/// The shapes that a word stands for, and the grid that they are made for.
fn built_in(word: &str) -> Result<(Vec<Named>, Form, Grid)> {
    if let Some((member, grid)) = family::member(word)? {
        return Ok((vec![member], Form::BuiltInName, grid));
    }
    if let Some(family) = Family::parse(word)? {
        return Ok((family.members(), Form::Member(family), family.grid()));
    }
    let known = Vec::from_iter(family::known_names());
    Err(Error::input(none_of(
        message!(a_piece).into(),
        word,
        &Vec::from_iter(known.iter().map(String::as_str)),
    )))
}

fn shape(list: &CellList, piece: &PieceSpec, grid: Grid) -> Result<Shape> {
    if list.cells.is_empty() {
        return Err(Error::input(message!(piece_without_cells)));
    }
    if list.cells.len() > limits::PIECE_CELLS {
        return Err(Error::input(message!(piece_too_large, limit = limits::PIECE_CELLS)));
    }
    check_cells(&list.cells, list.dimensions, grid)?;
    let shape = Shape::new(grid, list.cells.iter().copied());
    if shape.size() < list.cells.len() {
        return Err(Error::input(message!(some_cell_twice)));
    }
    if piece.colours.is_empty() { Ok(shape) } else { coloured(&list.cells, piece, grid) }
}

impl Entry {
    pub(super) fn error(&self, message: Message) -> Error {
        Error::input(message).in_spec("pieces", self.listed)
    }

    pub(super) fn cited(&self) -> Message {
        self.name
            .as_deref()
            .map_or_else(|| message!(a_drawn_piece), |name| message!(verbatim, text = quoted(name)))
    }

    /// Whether it says more than a shape and a supply.
    pub(super) fn has_traits(&self) -> bool {
        self.moves.is_some() || self.value != 0 || self.shape.has_colours()
    }

    /// A built-in name replaces what came from a family, and on top of a puzzle file, whose pieces are the first
    /// `own`, all that came from the file. The two must have one shape.
    pub(super) fn replaces(&self, other: &Self, own: usize) -> bool {
        self.form == Form::BuiltInName
            && match (self.listed < own, other.listed < own) {
                (false, true) => true,
                (true, false) => false,
                _ => other.is_member(),
            }
    }

    pub(super) fn is_member(&self) -> bool {
        matches!(self.form, Form::Member(_))
    }

    pub(super) fn is_one_sided(&self) -> bool {
        matches!(self.form, Form::Member(Family::OneSided(..)))
    }
}

/// The shape of some cells, with the colours that their piece states.
fn coloured(cells: &[Cell], piece: &PieceSpec, grid: Grid) -> Result<Shape> {
    let mut colours = FxHashMap::from_iter(cells.iter().map(|&cell| (cell, None)));
    for &(written, colour) in &piece.colours {
        let cell = written.to_string();
        let slot = colours
            .get_mut(&written.cell)
            .ok_or_else(|| Error::input(message!(colour_off_piece, cell = &cell)))?;
        if slot.replace(checked_colour(colour)?).is_some() {
            return Err(Error::input(message!(cell_stated_twice, key = "colours", cell)));
        }
    }
    Ok(Shape::coloured(grid, colours.into_iter().collect()))
}

pub(super) fn checked_colour(colour: char) -> Result<char> {
    match colour.is_alphanumeric() {
        true => Ok(colour),
        false => Err(Error::input(message!(colour_is_no_letter, mark = quoted(&colour.to_string())))),
    }
}
