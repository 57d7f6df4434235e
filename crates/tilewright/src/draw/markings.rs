//! The colours and values that rules give to single cells.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::colour::Colour;
use super::scene::{Panel, Region, Role};
use crate::lattice::Cell;
use crate::model::Piece;

/// A colour of a puzzle, and what shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct Swatch {
    pub(super) letter: char,
    pub(super) fill: Colour,
}

#[derive(Clone, Copy, Debug, Default, serde::Serialize, serde::Deserialize)]
pub(super) struct Marking {
    /// Of the piece that lies on the cell.
    pub(super) own: Option<Swatch>,
    /// Of the board.
    pub(super) under: Option<Swatch>,
    pub(super) value: i64,
}

impl Marking {
    /// What goes with a piece that is taken off the board.
    pub(super) fn of_piece(self) -> Self {
        Self { own: self.own, ..Self::default() }
    }
}

/// A different fill for each letter.
pub(super) struct Palette(BTreeMap<char, Colour>);

impl Palette {
    pub(super) fn new(pieces: &[Piece], of_board: impl IntoIterator<Item = char>) -> Self {
        let of_pieces = pieces.iter().flat_map(|piece| piece.shape.colours().iter().flatten().copied());
        let letters = BTreeSet::from_iter(of_pieces.chain(of_board));
        let has = |initial: char| letters.iter().any(|letter| letter.eq_ignore_ascii_case(&initial));
        // As in RGB and CMYK.
        let is_blue = has('k') || !has('w') && (has('g') || has('y'));
        let mut fills = BTreeMap::new();
        // A small letter has the first claim to a colour.
        for &letter in letters.iter().rev() {
            let known = Colour::of_initial(letter.to_ascii_lowercase(), is_blue);
            let free = known.filter(|known| fills.values().all(|taken| taken != known));
            fills.extend(free.map(|fill| (letter, fill)));
        }
        let others = Vec::from_iter(letters.into_iter().filter(|letter| !fills.contains_key(letter)));
        // Those hues of pieces come first that are least like the colours with initials.
        let first = if fills.is_empty() { 0 } else { 7 };
        fills.extend(others.into_iter().zip((first..).map(Colour::of_kind)));
        Self(fills)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn mark_piece(
        &self,
        cells: &[Cell],
        colours: &[Option<char>],
        markings: &mut FxHashMap<Cell, Marking>,
    ) {
        for (&cell, letter) in cells.iter().zip(colours) {
            if let Some(letter) = *letter {
                markings.entry(cell).or_default().own = Some(self.swatch(letter));
            }
        }
    }

    pub(super) fn swatch(&self, letter: char) -> Swatch {
        Swatch { letter, fill: self.0.get(&letter).copied().unwrap_or(Colour::UNCOVERED) }
    }
}

impl Swatch {
    /// Black and white need no letter.
    pub(super) fn square(self) -> Option<char> {
        match (self.letter, self.fill) {
            ('b', Colour::INK) => Some('■'),
            ('w', Colour::PAPER) => Some('□'),
            _ => None,
        }
    }
}

impl Marking {
    /// The colour that faces up.
    pub(super) fn top(self, role: Role) -> Option<Swatch> {
        if role == Role::Uncovered { self.under } else { self.own }
    }

    /// To follow the mark of a cell in text. `check` reads it back.
    pub(super) fn in_text(self, role: Role) -> String {
        let colour = match (self.top(role).and_then(Swatch::square), self.own, self.under) {
            (Some(square), ..) => square.to_string(),
            (None, Some(own), _) => format!(":{}", own.letter),
            (None, None, Some(under)) => format!("({})", under.letter),
            (None, None, None) => String::new(),
        };
        colour + &self.signed_value()
    }

    /// What the fills of a figure leave unsaid.
    pub(super) fn in_figure(self, role: Role) -> String {
        let is_unsaid = |swatch: &Swatch| swatch.square().is_none();
        let colour = match self.top(role) {
            Some(top) => Some(top).filter(is_unsaid).map(|top| top.letter.to_string()),
            None => self.under.filter(is_unsaid).map(|under| format!("({})", under.letter)),
        };
        colour.unwrap_or_default() + &self.signed_value()
    }

    fn signed_value(self) -> String {
        if self.value == 0 { String::new() } else { format!("{:+}", self.value) }
    }
}

impl Panel {
    /// A shaded cell has none, since its fill and its text stand for something else.
    pub(super) fn marking(&self, region: &Region, cell: Cell) -> Marking {
        let shows = !matches!(region.role, Role::Shaded | Role::Hole);
        self.markings.get(&cell).filter(|_| shows).copied().unwrap_or_default()
    }

    pub(super) fn has_marking(&self, passes: &dyn Fn(Marking, Role) -> bool) -> bool {
        let has = |region: &Region| {
            region.cells.iter().any(|&cell| passes(self.marking(region, cell), region.role))
        };
        !self.markings.is_empty() && self.regions.iter().any(has)
    }
}
