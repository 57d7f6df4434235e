//! The arguments that describe a puzzle.

use std::fs::File;

use clap::Args;
use tilewright::{Encoding, Grid, Moves, PuzzleBuilder, message, plain_signs};

use super::piped::standard_input;
use super::{RuleOptions, date};
use crate::files;
use crate::outcome::Result;
use crate::wording::worded;

pub const STANDARD_INPUT: &str = "standard input";

pub const PIECES_HELP: &str = "\
A name (T4), family (pentominoes), brick (2x3), drawing (\"xx/x.\") or file of drawings,
each with an optional supply (:2, :1..3, :1+, :any)";

#[derive(Args)]
pub struct PuzzleOptions {
    /// A size (6x10, 3x4x5), a named board (hexagon:4, aztec:8), a drawing ("xxx/x.x"),
    /// a puzzle that `catalog` lists, a file with a drawing or a whole puzzle
    /// (TOML, JSON, BurrTools, Polycube or DLX), or - for standard input
    #[arg(verbatim_doc_comment)]
    board: String,
    #[arg(value_name = "PIECE", help = PIECES_HELP)]
    pieces: Vec<String>,
    /// Take cells off, counting from 0 at the top left: 3,4 or "0,0 7,7", a block 3..4,3..4, or labels; repeatable
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true, help_heading = "Puzzle")]
    remove: Vec<String>,
    /// On a calendar, take off the month, the day and any weekday: 12-25, 2026-12-25 or today
    #[arg(long, value_name = "DATE", help_heading = "Puzzle")]
    date: Option<String>,
    /// How many cells stay empty: 2, 0..2 or any
    #[arg(long, value_name = "SUPPLY", allow_negative_numbers = true, help_heading = "Puzzle")]
    gaps: Option<String>,
    /// Pieces already in place, as a lettered picture or a JSON tiling
    #[arg(long, value_name = "FILE", help_heading = "Puzzle")]
    given: Option<String>,
    #[command(flatten)]
    rules: RuleOptions,
    /// Which problem of a BurrTools or Polycube file, from 1 [default: 1]
    #[arg(long, value_name = "N", help_heading = "Puzzle")]
    problem: Option<usize>,
    /// The file holds rows of 0 and 1: choose rows with exactly one 1 in each column
    #[arg(long, help_heading = "Puzzle")]
    matrix: bool,
    #[command(flatten)]
    piece_options: PieceOptions,
}

// The flags that matter even without a board.
#[derive(Args)]
pub struct PieceOptions {
    /// free (turn and flip), rotate or fixed [default: free; rotate on the cube grid]
    #[arg(long, help_heading = "Puzzle")]
    moves: Option<Moves>,
    /// square, cube, hex, triangle, prism, sphere, rhombic or tetra-octa [default: what the board and pieces need]
    #[arg(long, help_heading = "Puzzle")]
    grid: Option<Grid>,
    /// The mark that is a cell in drawings; every other mark is then a gap
    #[arg(long, value_name = "MARK", value_parser = mark, help_heading = "Puzzle")]
    cell: Option<char>,
    /// A drawing in a file of pieces is one piece, even if it falls into several parts
    #[arg(long, help_heading = "Puzzle")]
    one_piece: bool,
    /// The encoding of input files, such as gbk, big5 or windows-1252
    /// [default: UTF-8, or what a byte order mark or an XML declaration says]
    #[arg(long, value_name = "NAME", help_heading = "Puzzle")]
    encoding: Option<Encoding>,
}

impl PieceOptions {
    pub fn builder(&self, pieces: &[String]) -> PuzzleBuilder {
        let mut builder = pieces
            .iter()
            .fold(PuzzleBuilder::new().open_files_with(files::open), |builder, word| builder.pieces(word));
        if let Some(moves) = self.moves {
            builder = builder.moves(moves);
        }
        if let Some(grid) = self.grid {
            builder = builder.grid(grid);
        }
        if let Some(mark) = self.cell {
            builder = builder.cell_mark(mark);
        }
        builder.one_piece(self.one_piece).encoding(self.encoding.unwrap_or_default())
    }
}

impl PuzzleOptions {
    pub fn builder(&self) -> Result<PuzzleBuilder> {
        if self.board == "-" && self.given.as_deref() == Some("-") {
            return Err(message!(both_piped_given).into());
        }
        let (board, pieces) = self.board_and_pieces();
        let builder = self.piece_options.builder(pieces).matrix(self.matrix);
        let mut builder = if board == "-" {
            builder.read(STANDARD_INPUT, standard_input())?
        } else {
            builder.board(&board)
        };
        builder = self.remove.iter().fold(builder, |builder, cell| builder.remove(cell));
        if let Some(date) = &self.date {
            builder = builder.date(&date::spelt_out(date));
        }
        if let Some(gaps) = &self.gaps {
            builder = builder.gaps(gaps);
        }
        if let Some(number) = self.problem {
            builder = builder.problem(number);
        }
        builder = self.rules.apply(builder);
        builder = match self.given.as_deref() {
            None => builder,
            Some("-") => builder.read_given(STANDARD_INPUT, standard_input())?,
            Some(path) => builder.read_given(path, open(path)?)?,
        };
        Ok(builder)
    }

    /// Whether the first argument names pieces, and can be no board.
    pub fn begins_with_piece(&self) -> bool {
        self.piece_options.builder(&[]).names_pieces(&self.board)
    }

    /// With the first argument as one more piece.
    pub fn as_pieces(&self) -> Result<PuzzleBuilder> {
        let on_board =
            [self.date.is_some(), self.gaps.is_some(), self.given.is_some(), self.problem.is_some()];
        if on_board.contains(&true) || !self.rules.is_empty() || self.matrix || !self.remove.is_empty() {
            return Err(message!(flags_need_a_board).into());
        }
        Ok(self.piece_options.builder(&[std::slice::from_ref(&self.board), &self.pieces].concat()))
    }

    pub fn encoding(&self) -> Encoding {
        self.piece_options.encoding.unwrap_or_default()
    }

    pub fn uses_standard_input(&self) -> bool {
        self.board == "-" || self.given.as_deref() == Some("-")
    }

    /// Joins an unquoted `6 x 10`, which the shell has split.
    fn board_and_pieces(&self) -> (String, &[String]) {
        let is_number = |word: &str| plain_signs(word).parse::<u64>().is_ok();
        let (mut board, mut pieces) = (self.board.clone(), self.pieces.as_slice());
        while let [times, side, rest @ ..] = pieces
            && is_number(&self.board)
            && matches!(&*plain_signs(times), "x" | "X" | "×" | "*")
            && is_number(side)
        {
            (board, pieces) = (format!("{board}x{side}"), rest);
        }
        (board, pieces)
    }
}

pub fn open(path: &str) -> Result<File> {
    files::open(path.as_ref()).map_err(|cause| files::unreadable(path.as_ref(), &cause))
}

fn mark(text: &str) -> std::result::Result<char, String> {
    // Emoji are often typed with a variation selector after them.
    let mark = text.trim_end_matches(['\u{fe0e}', '\u{fe0f}']).parse().ok();
    mark.filter(|mark: &char| !mark.is_whitespace()).ok_or_else(|| worded(&message!(expected_mark)))
}
