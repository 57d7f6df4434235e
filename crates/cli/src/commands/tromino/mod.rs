//! `tilewright tromino`.

mod print;
mod read;

use std::io::{self, BufReader, IsTerminal};

use clap::Args;
use tilewright::{Picture, TrominoBoard, message};

use crate::context::Context;
use crate::limits::{self, Grace};
use crate::options::CommonOptions;
use crate::outcome::{Exit, Failure, Result};
use crate::wording::worded;
use print::Printer;

const EXAMPLES: &str = "\
Examples:
  tilewright tromino 3 2 5
  tilewright tromino 8x8 2 5 --steps -o lesson.png
  tilewright tromino 60 0 0 --window 1000,2000,4,4
  echo 2 3 3 | tilewright tromino";

/// Terabytes of labels. Whoever asks for more has mistaken K for the side.
const MOST_CELLS: u128 = 1 << 40;

#[derive(Args)]
#[command(after_help = EXAMPLES, override_usage = "tilewright tromino [OPTIONS] [K ROW COL]")]
pub struct Tromino {
    /// The board, with a side of 2^K or as a size like 8x8, then its hole, counted from 0.
    /// Without them, reads such lines from standard input
    #[arg(value_name = "K ROW COL", allow_negative_numbers = true)]
    board: Vec<String>,
    /// Show only this part of the board, which lets K go up to 63
    #[arg(long, value_name = "R,C,HEIGHT,WIDTH", value_parser = read::window, allow_hyphen_values = true)]
    window: Option<[u64; 4]>,
    /// Show the board after each level of the recursion
    #[arg(long)]
    steps: bool,
    #[command(flatten)]
    pub common: CommonOptions,
}

impl Tromino {
    pub fn run(&self, context: &Context) -> Result {
        let is_image = context.output.format().is_image();
        if self.board.is_empty() {
            if is_image {
                return Err(message!(trominoes_one_picture).into());
            }
            context.output.streaming(&context.budget, || self.batch(context))??;
            return Ok(Exit::Answered);
        }
        let board = self.read(&self.board.join(" "))?;
        context.note(message!(
            trominoes_summary,
            side = board.side(),
            pieces = board.piece_count().to_string()
        ));
        if is_image {
            let draw = if self.steps { Picture::of_tromino_steps } else { Picture::of_trominoes };
            context.output.picture(draw(&board)?)?;
        } else {
            limits::with_grace(Grace::ToStop, || Printer::new(&context.output, self, true).board(&board))?;
        }
        Ok(Exit::Answered)
    }

    fn batch(&self, context: &Context) -> Result<()> {
        if io::stdin().is_terminal() {
            context.note(message!(trominoes_prompt));
        }
        let mut printer = Printer::new(&context.output, self, false);
        for (line, number) in read::lines(BufReader::new(limits::stdin())).zip(1u64..) {
            let blame = |failure: Failure| Failure {
                message: worded(&message!(trominoes_in_line, number, cause = failure.message)),
                place: Some((number as usize, 1)),
                ..failure
            };
            let line = line.map_err(blame)?;
            if !line.is_empty() {
                printer.board(&self.read(&line).map_err(blame)?)?;
            }
        }
        Ok(())
    }

    fn read(&self, text: &str) -> Result<TrominoBoard> {
        let mut board = read::board(text)?;
        if let Some([row, column, height, width]) = self.window {
            board = board.with_window([row, column], [height, width])?;
        }
        if board.cells_shown() > MOST_CELLS {
            return Err(message!(trominoes_too_many_cells, order = board.order(), side = board.side()).into());
        }
        Ok(board)
    }
}
