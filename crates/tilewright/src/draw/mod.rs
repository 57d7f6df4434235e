//! One scene, rendered as text, SVG, PNG, PDF or TikZ.
//!
//! `compose` turns puzzles into a `scene`, which says what to show but not where. `text` sets a scene in
//! characters; `figure` sets it in paths and words, which `svg`, `pdf` and `tikz` write and `png` rasterises.

mod colour;
mod compose;
#[cfg(any(feature = "pdf", feature = "png"))]
mod curves;
mod figure;
mod frame;
mod heat;
mod holes;
mod lattice;
mod markings;
mod marks;
mod mesh;
#[cfg(feature = "pdf")]
mod page;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "png")]
mod png;
mod proof;
mod scene;
mod seams;
mod sending;
mod steps;
mod style;
mod svg;
#[cfg(test)]
mod tests;
mod text;
mod tikz;
mod tromino;
#[cfg(any(feature = "pdf", feature = "png"))]
mod typesetter;
mod words;
mod worksheet;

use crate::engines::construct::TrominoBoard;
use crate::error::Error;
use crate::lattice::Grid;
use crate::model::{Piece, Proof, Puzzle, Tiling};
use crate::questions::Packing;
use crate::words::{Wording, message};
use figure::Figure;
pub use mesh::{Meshes, Surface};
use scene::{Panel, Scene, Sight};
pub use style::Style;
pub use worksheet::{Paper, Worksheet};

#[cfg(any(feature = "pdf", feature = "png"))]
const FONT: &[u8] = include_bytes!("../../assets/TilewrightSans.ttf");

/// A drawing of a board, of tilings or of pieces, ready to be written in any format.
///
/// Its serde form is for another process of the same version, and has its words in English.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Picture {
    scene: Scene,
}

impl Picture {
    /// One tiling of the puzzle.
    pub fn of_tiling(puzzle: &Puzzle, tiling: &Tiling) -> Self {
        Self { scene: compose::tiling(puzzle, tiling).seen(Sight::Both) }
    }

    /// A packing, with how much it covers written under it.
    pub fn of_packing(puzzle: &Puzzle, packing: &Packing) -> Self {
        let mut scene = compose::tiling(puzzle, packing.tiling()).seen(Sight::Both);
        scene.notes.insert(0, packing.summary_message().into());
        Self { scene }
    }

    /// The board before it is tiled, with its given pieces, optional cells and labels.
    pub fn of_board(puzzle: &Puzzle) -> Self {
        Self { scene: compose::board(puzzle).seen(Sight::Both) }
    }

    /// The board with the weights of a proof, above its sentences. Of a large board only a part is drawn.
    pub fn of_proof(puzzle: &Puzzle, proof: &Proof) -> Self {
        Self { scene: proof::scene(puzzle, proof) }
    }

    /// Each piece under its name.
    pub fn of_pieces(grid: Grid, pieces: &[Piece]) -> Self {
        Self { scene: compose::pieces(grid, pieces).seen(Sight::Both) }
    }

    /// A contact sheet of tilings, numbered from 1.
    pub fn of_tilings(puzzle: &Puzzle, tilings: &[Tiling]) -> Self {
        Self::of_later_tilings(puzzle, tilings, 1)
    }

    /// The same, numbered from `first`.
    pub fn of_later_tilings(puzzle: &Puzzle, tilings: &[Tiling], first: usize) -> Self {
        Self { scene: compose::sheet(puzzle, tilings, first).seen(Sight::Both) }
    }

    /// The window of a divide-and-conquer tiling, with a colour for each step. It fails past 2^20 cells.
    pub fn of_trominoes(board: &TrominoBoard) -> Result<Self, Error> {
        Self::of_first_trominoes(board, board.piece_count())
    }

    /// The same while only the first `count` pieces are in place.
    pub fn of_first_trominoes(board: &TrominoBoard, count: u128) -> Result<Self, Error> {
        tromino::tiling(board, count).map(|scene| Self { scene })
    }

    /// The same before the first step and after each. It fails past 2^20 cells in all.
    pub fn of_tromino_steps(board: &TrominoBoard) -> Result<Self, Error> {
        tromino::steps(board).map(|scene| Self { scene })
    }

    /// Words its captions and legends for one front end, and not in the default way.
    #[must_use]
    pub fn with_wording(mut self, wording: &Wording) -> Self {
        self.scene.wording = wording.clone();
        for Panel { labels, worded_labels, .. } in &mut self.scene.panels {
            labels.extend(worded_labels.iter().map(|(cell, label)| (*cell, wording.say(label))));
        }
        self
    }

    /// Draws it in another style than colour.
    #[must_use]
    pub fn with_style(mut self, style: Style) -> Self {
        self.scene.style = style;
        self
    }

    /// Lines of box-drawing characters, each ending in a line break.
    pub fn to_text(&self) -> String {
        text::render(&self.scene, false)
    }

    /// [`Self::to_text`] with the escape codes for 24-bit colour on a terminal.
    pub fn to_ansi(&self) -> String {
        match self.scene.style {
            Style::Outline => self.to_text(),
            _ => text::render(&self.scene.repainted(), true),
        }
    }

    /// An SVG document with one outlined path for each piece.
    pub fn to_svg(&self) -> String {
        svg::document(&Figure::new(&self.scene, |_| true))
    }

    /// A TikZ picture, in a LaTeX file that can be compiled by itself or read with `\input`.
    pub fn to_tikz(&self) -> String {
        tikz::document(&Figure::new(&self.scene, |_| true))
    }

    /// A PNG file, scaled down if need be to 32 million pixels and 16,384 a side.
    ///
    /// Letters that the built-in fonts lack come from the system's fonts.
    ///
    /// # Errors
    /// If no font has one of its letters, or the library was built without its `png` feature.
    pub fn to_png(&self) -> Result<Vec<u8>, Error> {
        #[cfg(feature = "png")]
        return png::render(&self.scene);
        #[cfg(not(feature = "png"))]
        Err(lacks("png"))
    }

    /// A PDF file of one page, which is as large as the picture.
    ///
    /// Letters that the built-in fonts lack come from the system's fonts. Every letter is embedded.
    ///
    /// # Errors
    /// If no font has one of its letters, or the library was built without its `pdf` feature.
    pub fn to_pdf(&self) -> Result<Vec<u8>, Error> {
        #[cfg(feature = "pdf")]
        {
            let fonts = pdf::Fonts::new(typesetter::Typesetter::default())?;
            let figure = Figure::new(&self.scene, |_| true);
            pdf::document(self.scene.title.as_deref(), &[page::Page::around(figure)], fonts)
        }
        #[cfg(not(feature = "pdf"))]
        Err(lacks("pdf"))
    }
}

#[cfg_attr(all(feature = "pdf", feature = "png"), expect(dead_code))]
fn lacks(feature: &str) -> Error {
    Error::input(message!(picture_lacks_feature, feature))
}
