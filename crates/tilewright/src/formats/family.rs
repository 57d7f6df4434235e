//! Families of pieces, and the names of their members.

use super::names::{self, Named};
use super::words::{is_number, plain, quoted};
use crate::error::{Error, Result};
use crate::lattice::{Bounds, Cell, Grid, Moves, Shape, polyforms};
use crate::limits;

/// The members of each flat family are called by these words, in order of size.
const FLAT: [(Grid, [&str; 10]); 3] = [
    (
        Grid::Square,
        [
            "monomino",
            "domino",
            "tromino",
            "tetromino",
            "pentomino",
            "hexomino",
            "heptomino",
            "octomino",
            "nonomino",
            "decomino",
        ],
    ),
    (
        Grid::Hex,
        [
            "monohex", "dihex", "trihex", "tetrahex", "pentahex", "hexahex", "heptahex", "octahex",
            "nonahex", "decahex",
        ],
    ),
    (
        Grid::Triangle,
        [
            "moniamond",
            "diamond",
            "triamond",
            "tetriamond",
            "pentiamond",
            "hexiamond",
            "heptiamond",
            "octiamond",
            "noniamond",
            "deciamond",
        ],
    ),
];
const OTHER_WORDS: [(&str, Grid, usize); 5] = [
    ("triomino", Grid::Square, 3),
    ("monoiamond", Grid::Triangle, 1),
    ("lozenge", Grid::Triangle, 2),
    ("enneahex", Grid::Hex, 9),
    ("enneiamond", Grid::Triangle, 9),
];
const PREFIXES: [&str; 10] = ["mono", "di", "tri", "tetra", "penta", "hexa", "hepta", "octa", "nona", "deca"];
/// Past this size there are more polycubes than a puzzle may have pieces.
const LARGEST_POLYCUBE: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Family {
    Flat(Grid, usize),
    OneSided(Grid, usize),
    Polycubes(usize),
    Soma,
}

impl Family {
    /// `None` if the word names no family; an error if it names one that cannot be used.
    pub(super) fn parse(word: &str) -> Result<Option<Self>> {
        let lower = plain(word).to_lowercase();
        let (is_one_sided, plural) =
            lower.strip_prefix("one-sided-").map_or((false, &*lower), |rest| (true, rest));
        let is = |singular: &str| matches!(plural.strip_prefix(singular), Some("" | "s" | "es"));
        if let Some((_, grid, size)) = flat_words().chain(OTHER_WORDS).find(|(name, ..)| is(name)) {
            return Ok(Some(if is_one_sided { Self::OneSided(grid, size) } else { Self::Flat(grid, size) }));
        }
        let refuse = |why: &str| Err(Error::input(format!("{} {why}", quoted(word))));
        let cubes = PREFIXES.iter().position(|prefix| is(&format!("{prefix}cube")));
        match cubes.map(|at| Self::Polycubes(at + 1)).or(is("soma").then_some(Self::Soma)) {
            Some(_) if is_one_sided => refuse("is no family: only flat pieces can be one-sided"),
            Some(Self::Polycubes(size)) if size > LARGEST_POLYCUBE => {
                refuse(&format!("is past the limit of {} pieces", limits::PIECES))
            }
            family => Ok(family),
        }
    }

    /// Every family's name, for suggestions.
    pub(super) fn spellings() -> impl Iterator<Item = String> {
        let plurals = flat_words()
            .map(|(name, grid, _)| name.to_owned() + if grid == Grid::Triangle { "s" } else { "es" });
        let flat = plurals.flat_map(|plural| [format!("one-sided-{plural}"), plural]);
        flat.chain(PREFIXES[..LARGEST_POLYCUBE].iter().map(|prefix| format!("{prefix}cubes")))
            .chain(["soma", "lozenges"].map(String::from))
    }

    pub(super) fn grid(self) -> Grid {
        match self {
            Self::Flat(grid, _) | Self::OneSided(grid, _) => grid,
            Self::Polycubes(_) | Self::Soma => Grid::Cube,
        }
    }

    pub(super) fn members(self) -> Vec<Named> {
        match self {
            Self::Flat(grid, size) => flat(grid, size),
            Self::OneSided(grid, size) => {
                flat(grid, size).into_iter().flat_map(|named| both_hands(grid, named)).collect()
            }
            Self::Polycubes(size) => {
                let solids =
                    polyforms(Grid::Cube, size, Moves::Rotate).into_iter().filter(|shape| !is_flat(shape));
                flat(Grid::Square, size)
                    .into_iter()
                    .chain(numbered(&format!("{}cube", PREFIXES[size - 1]), solids))
                    .collect()
            }
            Self::Soma => {
                let is_box =
                    |shape: &Shape| Bounds::around(shape.cells().iter().copied()).volume() == shape.size();
                let small = [3, 4].into_iter().flat_map(|size| Self::Polycubes(size).members());
                small.filter(|(_, shape)| !is_box(shape)).collect()
            }
        }
    }
}

fn flat_words() -> impl Iterator<Item = (&'static str, Grid, usize)> {
    FLAT.into_iter()
        .flat_map(|(grid, names)| names.into_iter().zip(1..).map(move |(name, size)| (name, grid, size)))
}

/// The piece with a built-in name, or with a name that its family gives it (`hexomino-7`, `F5'`), and its grid.
pub(super) fn member(name: &str) -> Result<Option<(Named, Grid)>> {
    let name = &*plain(name);
    if let Some(named) = names::find(name) {
        return Ok(Some((named, Grid::Square)));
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
        _ => names::find(unprimed).map(|(_, shape)| Family::Flat(Grid::Square, shape.size())),
    };
    Ok(match family {
        Some(Family::Flat(grid, size)) if unprimed != name => Some(Family::OneSided(grid, size)),
        family => family,
    })
}

/// The hex or triangle grid, if a list of pieces names a family of that grid or a member of one.
pub(super) fn implied_grid(pieces: &str) -> Option<Grid> {
    let pieces = plain(pieces);
    let names = pieces.split([',', ':']).flat_map(str::split_whitespace);
    let families = names.filter_map(|name| Family::parse(name).ok()?.or_else(|| family_of(name).ok()?));
    families.map(Family::grid).find(|grid| grid.is_staggered())
}

fn is_flat(shape: &Shape) -> bool {
    Bounds::around(shape.cells().iter().copied()).sides().contains(&1)
}

fn flat(grid: Grid, size: usize) -> Vec<Named> {
    let named: Vec<Named> = names::of_size(size).filter(|(name, _)| !names::is_other_hand(name)).collect();
    if grid == Grid::Square && !named.is_empty() {
        return named;
    }
    let stem = flat_words().find(|word| (word.1, word.2) == (grid, size)).map_or("", |word| word.0);
    numbered(stem, polyforms(grid, size, Moves::Free)).collect()
}

fn numbered(stem: &str, shapes: impl IntoIterator<Item = Shape>) -> impl Iterator<Item = Named> {
    (1..).zip(shapes).map(move |(number, shape)| (format!("{stem}-{number}"), shape))
}

/// A piece, and its mirror image if no turn gives that.
fn both_hands(grid: Grid, (name, shape): Named) -> impl Iterator<Item = Named> {
    let mirror = |[row, column, third]: Cell| match grid {
        Grid::Square | Grid::Cube => [row, -column, third],
        Grid::Hex | Grid::Triangle => [row, -row - column - third, third],
    };
    let mirrored = Shape::new(grid, shape.placed().map(mirror));
    let differs = !shape.orientations(grid, Moves::Rotate).contains(&mirrored);
    let other = differs.then(|| {
        let built_in = names::of_size(shape.size()).find(|(_, own)| grid == Grid::Square && *own == mirrored);
        built_in.unwrap_or_else(|| (format!("{name}'"), mirrored))
    });
    [(name, shape)].into_iter().chain(other)
}
