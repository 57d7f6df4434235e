//! The shapes of a BurrTools file.

use super::xml::Tag;
use crate::error::Result;
use crate::formats::figure::{Figure, Role};
use crate::words::{message, quoted};

/// BurrTools has no higher colour. 0 is no colour.
pub(super) const LAST_COLOUR: u32 = 63;

/// A `voxel` element. It is only decoded if the chosen problem uses it.
pub(super) struct Voxels<'a> {
    pub(super) tag: Tag<'a>,
    pub(super) marks: String,
}

impl Voxels<'_> {
    /// The cells, as `[y, x, z]`, and the colour of each.
    pub(super) fn decode(&self, role: Role) -> Result<(Figure, Vec<u8>)> {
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
            let colour = if digits.is_empty() { Some(0) } else { digits.parse::<u32>().ok() };
            let colour = colour.filter(|&colour| colour <= LAST_COLOUR).ok_or_else(|| {
                origin.error(message!(voxel_colour, digits = quoted(digits), last = LAST_COLOUR))
            })?;
            if mark != "_" {
                let cell = [place / x % y, place % x, place / x / y].map(|coordinate| coordinate as i32);
                figure.cells.push(cell);
                figure.optional.extend((mark == "+").then_some(cell));
                colours.push(colour as u8);
            }
        }
        if role == Role::Piece && !figure.optional.is_empty() {
            return Err(origin.error(message!(voxels_variable_in_piece)));
        }
        Ok((figure, colours))
    }
}
