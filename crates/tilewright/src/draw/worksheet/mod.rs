//! Puzzles to print: each board with its pieces to cut out, and the answers on pages of their own.

#[cfg(feature = "pdf")]
mod flow;
#[cfg(feature = "pdf")]
mod instructions;
#[cfg(feature = "pdf")]
mod pages;

use std::str::FromStr;

use super::Style;
use crate::error::{Error, Result};
use crate::model::{Puzzle, Tiling};
use crate::questions::{Design, Rating};
use crate::words::{Wording, message};

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.to_lowercase().as_str() {
            "a4" => Ok(Self::A4),
            "letter" => Ok(Self::Letter),
            _ => {
                Err(Error::input(message!(worksheet_unknown_paper, typed = text.escape_debug().to_string())))
            }
        }
    }
}

/// Puzzles to print, with their pieces to cut out and an answer key.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Worksheet {
    paper: Paper,
    cell_size: Option<f64>,
    exercises: Vec<Exercise>,
    style: Style,
    wording: Wording,
}

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "pdf"), expect(dead_code))]
struct Exercise {
    puzzle: Puzzle,
    tiling: Tiling,
    rating: Option<Rating>,
}

impl Worksheet {
    /// No puzzles yet, on A4, with cells as large as suits the page.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the paper.
    pub fn with_paper(mut self, paper: Paper) -> Self {
        self.paper = paper;
        self
    }

    /// Prints true to size: this many millimetres along a square's or triangle's side, or between a
    /// hexagon's opposite sides.
    pub fn with_cell_size(mut self, millimetres: f64) -> Self {
        self.cell_size = Some(millimetres);
        self
    }

    /// Draws it in another style than colour.
    pub fn with_style(mut self, style: Style) -> Self {
        self.style = style;
        self
    }

    /// Words it for one front end, and not in the default way.
    pub fn with_wording(mut self, wording: &Wording) -> Self {
        self.wording = wording.clone();
        self
    }

    /// Adds a design, with its difficulty.
    pub fn with_design(self, design: &Design) -> Self {
        self.with_rated_puzzle(
            design.puzzle(),
            design.tiling(),
            Some(Rating::Unique(Some(design.difficulty()))),
        )
    }

    /// Adds any puzzle. The tiling is its answer, and says which pieces there are to cut out.
    pub fn with_puzzle(self, puzzle: &Puzzle, tiling: &Tiling) -> Self {
        self.with_rated_puzzle(puzzle, tiling, None)
    }

    /// The same, and says what [`Puzzle::rating`] has found.
    pub fn with_rated_puzzle(mut self, puzzle: &Puzzle, tiling: &Tiling, rating: Option<Rating>) -> Self {
        self.exercises.push(Exercise { puzzle: puzzle.clone(), tiling: tiling.clone(), rating });
        self
    }

    /// The PDF file.
    ///
    /// # Errors
    ///
    /// If there is no puzzle, a tiling is not of its puzzle, a puzzle cannot be shown on the paper, no
    /// font has one of its letters, or the library was built without its `pdf` feature.
    pub fn to_pdf(&self) -> Result<Vec<u8>> {
        #[cfg(feature = "pdf")]
        return pages::document(self);
        #[cfg(not(feature = "pdf"))]
        Err(super::lacks("pdf"))
    }
}
