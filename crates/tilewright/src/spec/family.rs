//! Families of pieces, and the names of their members.

use rustc_hash::FxHashSet;

use super::names::{self, Named};
use crate::error::{Error, Result};
use crate::lattice::{Bounds, Grid, Moves, Shape, polyforms};
use crate::limits;
use crate::words::{is_number, message, plain, quoted};

/// Past this size there are more solids than a puzzle may have pieces.
const LARGEST_SOLID: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    /// Every shape of one size.
    Whole(Grid, usize),
    OneSided(Grid, usize),
    Soma,
}

impl Family {
    /// `None` if the word names no family; an error if it names one that cannot be used.
    pub(crate) fn parse(word: &str) -> Result<Option<Self>> {
        let lower = plain(word).to_lowercase();
        let (is_one_sided, plural) =
            lower.strip_prefix("one-sided-").map_or((false, &*lower), |rest| (true, rest));
        let is = |singular: &str| matches!(plural.strip_prefix(singular), Some("" | "s" | "es"));
        let whole = Grid::ALL.into_iter().find_map(|grid| {
            let mut all = stems(grid).chain(grid.families().other_names.iter().copied());
            all.find(|(name, _)| is(name)).map(|(_, size)| Self::Whole(grid, size))
        });
        match whole.or(is("soma").then_some(Self::Soma)) {
            Some(family) if is_one_sided && family.grid().is_solid() => {
                Err(Error::input(message!(family_of_one_sided_solids, typed = quoted(word))))
            }
            Some(Self::Whole(grid, size)) if is_one_sided => Ok(Some(Self::OneSided(grid, size))),
            Some(Self::Whole(grid, size)) if grid.is_solid() && size > LARGEST_SOLID => {
                Err(Error::input(message!(family_too_large, typed = quoted(word), limit = limits::PIECES)))
            }
            family => Ok(family),
        }
    }

    /// Every family's name, for suggestions.
    pub(crate) fn spellings() -> impl Iterator<Item = String> {
        let plurals =
            |grid: Grid| stems(grid).map(move |(name, _)| [name, grid.families().plural_ending].concat());
        let all = Grid::ALL
            .into_iter()
            .flat_map(plurals)
            .flat_map(|plural| [format!("one-sided-{plural}"), plural]);
        all.filter(|name| Self::parse(name).is_ok()).chain(["soma", "lozenges"].map(String::from))
    }

    pub(crate) fn grid(self) -> Grid {
        match self {
            Self::Whole(grid, _) | Self::OneSided(grid, _) => grid,
            Self::Soma => Grid::Cube,
        }
    }

    pub(crate) fn members(self) -> Vec<Named> {
        match self {
            Self::Whole(grid, size) => whole(grid, size),
            Self::OneSided(grid, size) => {
                whole(grid, size).into_iter().flat_map(|named| both_hands(grid, named)).collect()
            }
            Self::Soma => {
                let is_box =
                    |shape: &Shape| Bounds::around(shape.cells().iter().copied()).volume() == shape.size();
                let small = [3, 4].into_iter().flat_map(|size| whole(self.grid(), size));
                small.filter(|(_, shape)| !is_box(shape)).collect()
            }
        }
    }
}

/// Every built-in name and every family's name, for suggestions.
pub(crate) fn known_names() -> impl Iterator<Item = String> {
    names::all().map(String::from).chain(Family::spellings())
}

/// What the members of each size are called.
fn stems(grid: Grid) -> impl Iterator<Item = (&'static str, usize)> {
    grid.families().names.iter().copied().zip(1..)
}

/// The piece with a built-in name, or with a name that its family gives it (`hexomino-7`, `F5'`), and its grid.
pub(crate) fn member(name: &str) -> Result<Option<(Named, Grid)>> {
    let name = &*plain(name);
    if let Some(named) = names::find(name) {
        return Ok(Some((named, names::GRID)));
    }
    let Some(family) = family_of(name)? else { return Ok(None) };
    let found = family.members().into_iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
    Ok(found.map(|named| (named, family.grid())))
}

/// The only family that could have a member of this name.
fn family_of(name: &str) -> Result<Option<Family>> {
    let unprimed = name.strip_suffix('\'').unwrap_or(name);
    let family = match unprimed.rsplit_once('-') {
        Some((family, number)) if is_number(number) => Family::parse(family)?,
        _ => names::find(unprimed).map(|(_, shape)| Family::Whole(names::GRID, shape.size())),
    };
    Ok(match family {
        Some(Family::Whole(grid, size)) if unprimed != name => Some(Family::OneSided(grid, size)),
        family => family,
    })
}

/// The hex or triangle grid, if a list of pieces names a family of that grid or a member of one.
pub(crate) fn implied_grid(pieces: &str) -> Option<Grid> {
    let pieces = plain(pieces);
    let names = pieces.split([',', ':']).flat_map(str::split_whitespace);
    let families = names.filter_map(|name| Family::parse(name).ok()?.or_else(|| family_of(name).ok()?));
    families.map(Family::grid).find(|grid| !grid.has_boxes())
}

/// The members that lie in one layer keep the names that they have there. The rest are numbered.
fn whole(grid: Grid, size: usize) -> Vec<Named> {
    let built_in = Vec::from_iter(names::of_size(size).filter(|(name, _)| !names::is_other_hand(name)));
    if grid == names::GRID && !built_in.is_empty() {
        return built_in;
    }
    let flat = if grid.flat() == grid { Vec::new() } else { whole(grid.flat(), size) };
    let mut members =
        Vec::from_iter(flat.into_iter().map(|(name, shape)| (name, Shape::new(grid, shape.placed()))));
    let (stem, moves) = (grid.families().names[size - 1], grid.default_moves());
    let known = FxHashSet::from_iter(members.iter().map(|(_, shape)| shape.canonical(grid, moves)));
    let others = polyforms(grid, size, moves).into_iter().filter(|shape| !known.contains(shape));
    members.extend((1..).zip(others).map(|(number, shape)| (format!("{stem}-{number}"), shape)));
    members
}

/// A piece, and its mirror image if no turn gives that.
fn both_hands(grid: Grid, (name, shape): Named) -> impl Iterator<Item = Named> {
    let mirrored = shape.turned(grid.mirror());
    let differs = !shape.orientations(grid, Moves::Rotate).contains(&mirrored);
    let other = differs.then(|| {
        let built_in = names::of_size(shape.size()).find(|(_, own)| grid == names::GRID && *own == mirrored);
        built_in.unwrap_or_else(|| (format!("{name}'"), mirrored))
    });
    [(name, shape)].into_iter().chain(other)
}
