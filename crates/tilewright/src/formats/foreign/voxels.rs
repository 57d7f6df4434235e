//! The shapes of a BurrTools file.

use super::xml::Tag;
use crate::error::Result;
use crate::formats::figure::{Figure, Role};
use crate::formats::voxels::{self, COLOURS};
use crate::lattice::Grid;
use crate::spec::WrittenCell;
use crate::words::{message, quoted};

/// A `voxel` element. It is only decoded if the chosen problem uses it.
pub(super) struct Voxels<'a> {
    pub(super) tag: Tag<'a>,
    pub(super) marks: String,
}

impl Voxels<'_> {
    /// The cells, and the colours that some have.
    pub(super) fn decode(&self, grid: Grid, role: Role) -> Result<(Figure, Vec<(WrittenCell, char)>)> {
        let Self { tag, marks } = self;
        let origin = tag.origin;
        if let Some(kind) = tag.number("type")?.filter(|&kind| kind != 0) {
            return Err(origin.error(message!(voxel_type, kind)));
        }
        let [x, y, z] =
            [tag.required("x")?, tag.required("y")?, tag.required("z")?].map(|side| side as usize);
        let is_mark = |sign: char| matches!(sign, '_' | '#' | '+');
        let is_known = |sign: char| is_mark(sign) || sign.is_ascii_digit() || sign.is_ascii_whitespace();
        if let Some(sign) = marks.chars().find(|&sign| !is_known(sign)) {
            return Err(origin.error(message!(voxel_mark, mark = quoted(&sign.to_string()))));
        }
        let (found, empty) = (marks.matches(is_mark).count(), marks.matches('_').count());
        if found != x.saturating_mul(y).saturating_mul(z) {
            return Err(origin.error(message!(voxel_count, x, y, z, found)));
        }
        if found == empty {
            return Err(origin.error(message!(voxels_all_empty)));
        }
        role.check_size(found - empty).map_err(|error| origin.blame(error))?;
        let (mut figure, mut colours) = (Figure { is_solid: true, ..Figure::default() }, Vec::new());
        let after_each = marks.split(is_mark).skip(1).map(str::trim);
        for (place, (mark, digits)) in marks.matches(is_mark).zip(after_each).enumerate() {
            let (number, last) =
                (if digits.is_empty() { Ok(0) } else { digits.parse() }, COLOURS.chars().count());
            let number = number.ok().filter(|&number| number <= last);
            let number =
                number.ok_or_else(|| origin.error(message!(voxel_colour, digits = quoted(digits), last)))?;
            if mark != "_" {
                let [x, y, z] = [place % x, place / x % y, place / x / y].map(|coordinate| coordinate as i32);
                let cell = voxels::cell(grid, [x, y, z]);
                let cell =
                    cell.ok_or_else(|| origin.error(message!(voxel_off_grid, x, y, z, grid = grid.name())))?;
                figure.cells.push(cell);
                figure.optional.extend((mark == "+").then_some(cell));
                let colour = number.checked_sub(1).and_then(|place| COLOURS.chars().nth(place));
                colours.extend(colour.map(|colour| (WrittenCell { cell, dimensions: 3 }, colour)));
            }
        }
        if role == Role::Piece && !figure.optional.is_empty() {
            return Err(origin.error(message!(voxels_variable_in_piece)));
        }
        Ok((figure, colours))
    }
}
