//! `tilewright pieces`.

use clap::Args;
use tilewright::message;
use tilewright_api::{Question, Subject};

use crate::context::Context;
use crate::options::{CommonOptions, MeshOptions, PIECES_HELP, PieceOptions};
use crate::outcome::{Exit, Result};
use crate::output::Format;

const EXAMPLES: &str = "\
Examples:
  tilewright pieces pentominoes
  tilewright pieces one-sided-hexominoes -o hexominoes.svg
  tilewright pieces soma --json
  tilewright pieces soma --cell-size 20 -o soma.stl";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Pieces {
    #[arg(value_name = "FAMILY", required = true, help = PIECES_HELP)]
    pieces: Vec<String>,
    #[command(flatten)]
    piece_options: PieceOptions,
    #[command(flatten)]
    mesh: MeshOptions,
    #[command(flatten)]
    pub common: CommonOptions,
}

impl Pieces {
    pub fn run(&self, context: &Context) -> Result {
        let question =
            self.mesh.question(context.output.format())?.map_or(Question::Pieces {}, |mesh| mesh(None));
        let (grid, pieces) = self.piece_options.builder(&self.pieces).build_pieces().or_else(|error| {
            let [name] = &self.pieces[..] else { return Err(error) };
            let puzzle = self.piece_options.builder(&[]).board(name).build().map_err(|_| error)?;
            Ok((puzzle.grid(), puzzle.pieces().to_vec()))
        })?;
        if context.output.format() != Format::Json {
            context.note(message!(pieces_on_grid, count = pieces.len(), grid = grid.to_string()));
        }
        let subject = Subject::Pieces(grid, pieces);
        context.output.answer(&subject, &context.ask(&subject, question)?).map(|()| Exit::Answered)
    }
}
