//! The palette, and the choice of a colour for each piece.

use std::collections::BTreeSet;
use std::fmt;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::lattice::{Cell, Grid, subtract};
use crate::model::{Placement, Puzzle};

/// `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub(super) struct Colour(u32);

/// Masataka Okabe and Kei Ito's seven colours for colour-blind readers, then five of Paul Tol's.
const HUES: [u32; 12] = [
    0x56b4e9, 0xe69f00, 0x009e73, 0xcc79a7, 0xf0e442, 0xd55e00, 0x0072b2, 0xccddaa, 0xaa4499, 0xbbccee,
    0xee99aa, 0x994455,
];

/// Per cent of the way to white, or to black if negative. Lightness survives every colour blindness.
const SHADES: [i32; 6] = [0, 50, -28, 75, 25, -45];
/// For hues with little room to get paler.
const PALE_SHADES: [i32; 6] = [0, -22, 50, -40, -11, -55];

/// Past this many painted cells, those that no piece can touch any more are forgotten.
const PAINTED_KEPT: usize = 1 << 12;

impl Colour {
    pub(super) const INK: Self = Self(0x222222);
    pub(super) const FAINT_INK: Self = Self(0x666666);
    pub(super) const PAPER: Self = Self(0xffffff);
    pub(super) const UNCOVERED: Self = Self(0xeeeeee);
    /// Not white, as a hole is.
    pub(super) const LIGHT_CELL: Self = Self(0xfaf0d7);

    pub(super) fn grey(lightness: u8) -> Self {
        Self(0x010101 * u32::from(lightness))
    }

    /// The colour that a kind of piece has unless a neighbour has it already.
    pub(super) fn of_kind(kind: usize) -> Self {
        let hue = Self(HUES[kind % HUES.len()]);
        let shades = if hue.channels().iter().all(|&channel| channel > 160) { PALE_SHADES } else { SHADES };
        hue.shaded(shades[kind / HUES.len() % SHADES.len()])
    }

    /// Blue for a positive weight and red for a negative one, the darker the nearer to `heaviest`.
    pub(super) fn of_weight(weight: i64, heaviest: i64) -> Self {
        if weight == 0 {
            return Self::LIGHT_CELL;
        }
        let hue = Self(if weight < 0 { HUES[5] } else { HUES[6] });
        hue.shaded(80 - (80 * weight.abs() / heaviest) as i32)
    }

    /// The colour whose English name starts with the letter, or that `k` stands for in print.
    pub(super) fn of_initial(letter: char, is_blue: bool) -> Option<Self> {
        Some(match letter {
            'b' if is_blue => Self(0x1f5fd0),
            'b' | 'k' => Self::INK,
            'w' => Self::PAPER,
            'r' => Self(0xd62728),
            'g' => Self(0x2ca04c),
            'y' => Self(0xffdd22),
            'o' => Self(0xff8c1a),
            'p' | 'v' => Self(0x8040b0),
            'c' => Self(0x30d0e0),
            'm' => Self(0xe040c0),
            _ => return None,
        })
    }

    pub(super) fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// The colour for text on this one.
    pub(super) fn ink(self) -> Self {
        if self.lightness() < 120 { Self::PAPER } else { Self::INK }
    }

    pub(super) fn lightness(self) -> u8 {
        let [red, green, blue] = self.channels().map(u32::from);
        ((299 * red + 587 * green + 114 * blue) / 1000) as u8
    }

    pub(super) fn paled(self) -> Self {
        self.shaded(55)
    }

    /// Per cent of the way to white, or to black if negative.
    pub(super) fn shaded(self, per_cent: i32) -> Self {
        let goal = if per_cent < 0 { 0 } else { 255 };
        let mix =
            |channel: u8| (i32::from(channel) + (goal - i32::from(channel)) * per_cent.abs() / 100) as u8;
        let [red, green, blue] = self.channels().map(mix);
        Self(u32::from_be_bytes([0, red, green, blue]))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// A colour for each placement, unlike those of all that touch it.
///
/// `kinds` holds each placement's kind, or `None` where the kind needs no colour of its own.
pub(super) fn assign(puzzle: &Puzzle, placements: &[Placement], kinds: &[Option<usize>]) -> Vec<Colour> {
    let (grid, mut painted) = (puzzle.grid, FxHashMap::default());
    let (mut taken, mut room) = (FxHashSet::default(), PAINTED_KEPT);
    let is_in_order =
        puzzle.wrap.is_none() && placements.is_sorted_by_key(|placement| placement.cells.first());
    let paint = |(number, (placement, &kind)): (usize, (&Placement, &Option<usize>))| {
        // The more hues there are, the easier a piece is to follow from layer to layer.
        let kind = kind.or(grid.is_solid().then_some(number % HUES.len()));
        if is_in_order
            && painted.len() > room
            && let Some(first) = placement.cells.first()
        {
            // No later piece reaches back past the row above, and a small table stays in the cache.
            painted.retain(|cell: &Cell, _| cell[0] >= first[0] - 1);
            room = room.max(2 * painted.len());
        }
        let around = placement.cells.iter().flat_map(|&cell| grid.neighbours(cell));
        taken.clear();
        taken.extend(around.filter_map(|cell| painted.get(&puzzle.home(cell)).copied()));
        let colour = choices(kind).find(|colour| !taken.contains(colour)).unwrap_or(Colour::PAPER);
        painted.extend(placement.cells.iter().map(|&cell| (cell, colour)));
        colour
    };
    placements.iter().zip(kinds).enumerate().map(paint).collect()
}

/// A colour for each way in which a two-cell piece lies, which shows the frozen regions of a random tiling. Squares
/// are taken as a chessboard, so a domino has four ways.
pub(super) fn by_direction(grid: Grid, placements: &[Placement]) -> Vec<Colour> {
    let way = |placement: &Placement| {
        let first = placement.cells[0];
        (subtract(placement.cells[1], first), grid.has_boxes() && (first[0] + first[1]) % 2 == 0)
    };
    let ways = BTreeSet::from_iter(placements.iter().map(way));
    placements.iter().map(|placement| Colour::of_kind(ways.range(..way(placement)).count())).collect()
}

/// Best first. Cubes and pieces in several parts can touch any number of others, so all colours follow.
fn choices(kind: Option<usize>) -> impl Iterator<Item = Colour> {
    let own_shades = kind.into_iter().flat_map(|kind| (0..SHADES.len()).map(move |n| kind + n * HUES.len()));
    let palette = own_shades.chain(0..HUES.len() * SHADES.len()).map(Colour::of_kind);
    palette.chain((1..1 << 24).map(|n: u32| Colour(n.wrapping_mul(0x9e3779) & 0xffffff)))
}
