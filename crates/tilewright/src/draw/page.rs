//! Figures and words at their places on paper, measured in points from the top left.

use super::colour::Colour;
use super::figure::Figure;

pub(super) const POINTS_PER_MILLIMETRE: f64 = 72.0 / 25.4;
/// A square cell comes out about 10 mm wide.
const POINTS_PER_UNIT: f64 = 1.4;
/// Readers refuse a larger page.
const LONGEST_SIDE: f64 = 14_400.0;

pub(super) struct Page {
    pub(super) size: [f64; 2],
    pub(super) marks: Vec<Mark>,
}

pub(super) enum Mark {
    Figure {
        figure: Figure,
        corner: [f64; 2],
        scale: [f64; 2],
    },
    /// `start` is the left end of the baseline.
    Words {
        text: String,
        start: [f64; 2],
        size: f64,
        colour: Colour,
    },
}

impl Page {
    /// Just large enough for the figure.
    pub(super) fn around(figure: Figure) -> Self {
        let scale = POINTS_PER_UNIT.min(LONGEST_SIDE / figure.size[0].max(figure.size[1]) as f64);
        let size = figure.size.map(|side| (side as f64 * scale).max(3.0));
        Self { size, marks: vec![Mark::Figure { figure, corner: [0.0; 2], scale: [scale; 2] }] }
    }
}
