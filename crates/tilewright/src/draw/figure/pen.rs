//! What the items of a figure look like, in every format.

use crate::draw::colour::Colour;

/// What an item is, which decides its look. Later pens draw over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::draw) enum Pen {
    /// The extent of a layer, which shows how the layers stack.
    Backdrop,
    Uncovered,
    Piece,
    /// A colour of the board or of a piece.
    Swatch,
    Hatching,
    Eraser,
    /// Between cells.
    Ruling,
    /// A cross through a hole, a frame round its label, or an arrow.
    Sign,
    Dot,
    Ring,
    /// Stands for a dark cell where there are no fills.
    Block,
    /// Of a solid. Faces and edges keep the order in which they were drawn.
    Face,
    Edge,
    /// Text that belongs to one cell, row or column, with its size in tenths of a unit.
    Detail(i64),
    /// Other text, likewise.
    Heading(i64),
    /// Likewise, but flush left where the others are centred.
    Prose(i64),
}

#[derive(Clone, Copy)]
pub(in crate::draw) struct Stroke {
    pub(in crate::draw) colour: Colour,
    pub(in crate::draw) width: f32,
    pub(in crate::draw) opacity: f32,
    /// The lengths of a dash and a gap, or nothing.
    pub(in crate::draw) dashes: &'static [f32],
}

/// Of the pen for hatching, each with how far it is shifted. Light and dark together show on any colour.
pub(in crate::draw) const STRIPES: [(Stroke, f32); 2] =
    [(solid(Colour::PAPER, 1.0, 0.5), 0.0), (solid(Colour::INK, 0.5, 0.5), 1.0)];
/// From one pair of stripes to the next, along a row.
pub(in crate::draw) const STRIPE_PITCH: f32 = 7.0;

const fn solid(colour: Colour, width: f32, opacity: f32) -> Stroke {
    Stroke { colour, width, opacity, dashes: &[] }
}

impl Pen {
    /// What it fills with, unless an item has its own fill, and what it then outlines with.
    pub(in crate::draw) fn look(self, outline: f32) -> (Option<Colour>, Option<Stroke>) {
        let (outline, faint) = (solid(Colour::INK, outline, 1.0), solid(Colour::FAINT_INK, 0.5, 1.0));
        match self {
            Self::Backdrop => (None, Some(Stroke { dashes: &[1.0, 1.5], ..faint })),
            Self::Uncovered | Self::Piece | Self::Hatching => (None, Some(outline)),
            Self::Ruling => (None, Some(solid(Colour::INK, 0.4, 0.2))),
            Self::Face => (None, Some(solid(Colour::INK, 0.3, 0.25))),
            Self::Edge => (None, Some(solid(Colour::INK, 0.8, 1.0))),
            Self::Swatch => (None, Some(solid(Colour::INK, 0.3, 1.0))),
            Self::Eraser => (Some(Colour::PAPER), None),
            Self::Block => (Some(Colour::INK), None),
            Self::Dot => (Some(Colour::FAINT_INK), None),
            Self::Sign => (None, Some(solid(Colour::INK, 0.8, 1.0))),
            Self::Ring => (None, Some(faint)),
            Self::Detail(_) | Self::Heading(_) | Self::Prose(_) => (Some(Colour::INK), None),
        }
    }

    /// Its class in SVG and its style in TikZ.
    pub(in crate::draw) fn name(self) -> &'static str {
        match self {
            Self::Backdrop => "layers",
            Self::Sign => "signs",
            Self::Uncovered => "uncovered",
            Self::Piece => "pieces",
            Self::Hatching => "given",
            Self::Ruling => "ruling",
            Self::Swatch => "colours",
            Self::Eraser => "eraser",
            Self::Dot => "dots",
            Self::Block => "dark",
            Self::Ring => "optional",
            Self::Face => "faces",
            Self::Edge => "edges",
            Self::Detail(_) | Self::Heading(_) => "words",
            Self::Prose(_) => "prose",
        }
    }

    pub(in crate::draw) fn is_centred(self) -> bool {
        !matches!(self, Self::Prose(_))
    }

    /// The size of its text.
    pub(in crate::draw) fn size(self) -> Option<f32> {
        match self {
            Self::Detail(tenths) | Self::Heading(tenths) | Self::Prose(tenths) => Some(tenths as f32 / 10.0),
            _ => None,
        }
    }
}
